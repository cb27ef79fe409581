"""Belts: when a move has settled, each piece on one moves on a cell, and the last goes to the first."""

import itertools
from typing import Any

from puzzlet_rules.match_cascade.core.board import Board, Work, exchange, is_free, note_cell
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def as_belts(written: list[Any]) -> list[Any]:
    """One belt may be written without the outer list."""
    return [written] if written and isinstance(written[0], str) else written


def read(level: Reader) -> None:
    """A belt must be a path of neighbours that no wall and no other belt crosses."""
    name, used, sides = level.grid.name, set[int](), 2 * level.layout.axes
    for index, written in enumerate(as_belts(level.settings.belts)):
        path = [(cell, text) for text in written for cell in level.path(text)]
        if len(path) < 2 and not level.faults:
            level.fault("A belt needs two cells or more.", "belts", index)
        for cell, text in path:
            if cell in used:
                level.fault(f"{name(cell)} is on a belt already.", text, cell=cell)
            used.add(cell)
        for (cell, _), (after, text) in itertools.pairwise(path):
            if cell != after and all(way[cell] != after for way in level.layout.steps[:sides]):
                why = "a wall parts it from" if after in level.grid.beside(cell) else "it is not beside"
                level.fault(f"A belt cannot go on to {name(after)}: {why} {name(cell)}.", text, cell=after)
        level.layout.belts.append([cell for cell, _ in path])


@lean
def turn_belts(layout: Layout, board: Board, work: Work) -> None:
    """What cannot move stays, and the rest passes it. It lists each cell that gets something, with its source."""
    work.count = 0
    for belt in layout.belts:
        end = later = -1
        for at in range(len(belt) - 1, -1, -1):
            if not is_free(layout, board, belt[at]):
                continue
            if later >= 0:
                exchange(layout, board, belt[at], later)
                note_cell(work, later, belt[at])
            else:
                end = belt[at]
            later = belt[at]
        if later != end:
            note_cell(work, later, end)
