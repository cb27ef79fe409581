"""A position, and what a move did on the way to it."""

from typing import NamedTuple


class State(NamedTuple):
    cells: tuple[int, ...]
    """For each cell, a bit for each thing in it."""


class Carried(NamedTuple):
    """Things that went `steps` cells along the direction of a firing, or against it if that is negative."""

    things: int
    start: int
    end: int
    steps: int


class Firing(NamedTuple):
    """One application of a rule. Those with the same `beat` belong to one pass over the board."""

    rule: int
    beat: int
    direction: int
    cells: list[tuple[int, int, int]]
    """Each cell that the rule covered, with what it held before and after."""
    carried: list[Carried]
