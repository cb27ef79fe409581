"""From turns of tiles to the player's moves. A domain is a set of turns: bit n is n sides clockwise."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet import limits
from puzzlet.analysis.kit import Difficulty, Verdict
from puzzlet.plugin import Grid
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import Flags, Numbers
from puzzlet_rules.rotate_connect.power import Power

Turns = NDArray[np.integer]
"""For each cell, how many sides clockwise it is to turn."""


class Prices:
    """What turns cost in moves. Each table is indexed first by the tile's period."""

    def __init__(self, clockwise: bool, anticlockwise: bool) -> None:
        period, turn = np.ogrid[: limits.POLYGON_SIDES + 1, : limits.POLYGON_SIDES]
        back = turn - period
        goes_back = (turn > 0) & anticlockwise & ((-back < turn) | (not clockwise))
        self.steps: Numbers = np.where(goes_back, back, turn).astype(np.int32)
        """By turn, the moves that make it: negative if they go anticlockwise."""
        self.of_turn: Numbers = np.abs(self.steps)
        allowed = np.arange(1 << limits.POLYGON_SIDES)[:, None] >> turn & 1
        offers = np.where(allowed, self.of_turn[:, None, :], limits.POLYGON_SIDES)
        self.cheapest: Numbers = offers.argmin(axis=2).astype(np.int32)
        """By domain, its cheapest turn."""
        self.least: Numbers = offers.min(axis=2).astype(np.int32)
        """By domain, the price of that turn."""


_prices = cache(Prices)


def prices_for(directions: Collection[str]) -> Prices:
    """The prices where the player has these verbs."""
    return _prices("cw" in directions, "ccw" in directions)


@dataclass(frozen=True)
class Position:
    """A board as a search sees it. Turns are counted from these poses."""

    board: Layout
    poses: Numbers
    free: Flags
    prices: Prices

    @cached_property
    def periods(self) -> Numbers:
        return self.board.tables.period.take(self.poses)

    @cached_property
    def domains(self) -> Numbers:
        return domains_of(self.board, self.poses, self.free)

    def after(self, turns: Turns) -> Power:
        """The power once the tiles have turned."""
        return Power(self.board, self.board.turned(self.poses, turns))

    def price(self, turns: Turns) -> int:
        """How many moves the turns take."""
        return int(self.prices.of_turn[self.periods, turns].sum())

    def moves(self, turns: Turns, order: NDArray[np.intp] | None = None) -> list[str]:
        """The moves that make the turns, cell by cell in `order`."""
        steps = self.prices.steps[self.periods, turns]
        return write_moves(self.board.grid, steps, np.flatnonzero(steps) if order is None else order)


def domains_of(board: Layout, poses: Numbers, free: Flags) -> Numbers:
    """Every turn that gives a tile another look."""
    return np.where(free, (1 << board.tables.period.take(poses)) - 1, 1).astype(np.int32)


@dataclass
class Finding:
    """What a search has shown."""

    verdict: Verdict
    turns: Turns | None = None
    order: NDArray[np.intp] | None = None
    """The cells that matter, in the order in which a person would turn them."""
    at_least: int = 0
    """No win has fewer moves."""
    is_direct: bool = False
    """Whether it is proved that these turns, in this order, win no sooner than at their end."""
    unique: bool | None = None
    rival: Turns | None = None
    difficulty: Difficulty | None = None
    reason: str = ""
    marked: Sequence[int] = ()
    details: dict[str, Any] = field(default_factory=dict)


def write_moves(grid: Grid, steps: Numbers, order: NDArray[np.intp]) -> list[str]:
    """`steps` holds each cell's moves, negative if they go anticlockwise."""
    cells = order.repeat(np.abs(steps[order]))
    names, verbs = grid.names, ("ccw ", "cw ")
    return [
        verbs[way] + names[cell]
        for way, cell in zip((steps[cells] > 0).tolist(), cells.tolist(), strict=True)
    ]
