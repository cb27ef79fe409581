"""Where pieces fall: gravity, portals and walls, worked out into lanes."""

from collections import defaultdict
from collections.abc import Set
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import HOLE, Grid, Map, Rows, Rule, quoted, suggest
from puzzlet_rules.match_cascade.settings import Settings

ARROWS = {"down": "v", "up": "^", "left": "<", "right": ">"}
STEPS = {"v": (0, 1), "^": (0, -1), "<": (-1, 0), ">": (1, 0)}


def is_walled(grid: Grid, walls: Set[tuple[int, int]], cell: int, other: int) -> bool:
    """Whether walls part two cells that touch. Between corners, both ways round must be shut."""
    if max(cell, other) >= grid.count or other in grid.beside(cell):
        return (cell, other) in walls
    across = other % grid.columns - cell % grid.columns
    return all((cell, via) in walls or (via, other) in walls for via in (cell + across, other - across))


class Flow:
    """The lines of fall of a board. Off the board is the cell just past the last."""

    def __init__(self, rule: Rule[Settings, Any], around: Rows, walls: Set[tuple[int, int]]) -> None:
        self._rule, self._grid, self._around, self.walls = rule, rule.grid, around, walls
        self.ways = self._read_ways()
        """For each cell, the step that it falls by, in columns and rows."""
        self.portals = self._read_portals()
        ahead = self._next_cells()
        ahead[list(self.portals)] = list(self.portals.values())
        present, off = self._grid.present, self._grid.count
        self.ends: list[int] = np.flatnonzero(present & (ahead == off)).tolist()
        self.starts: list[int] = np.flatnonzero(
            present & (np.bincount(ahead, minlength=off + 1)[:off] == 0)
        ).tolist()
        """Where the lines of fall end and begin. A wall interrupts a line, and does not end it."""
        for cell, other in walls:
            if ahead[cell] == other and cell not in self.portals:
                ahead[cell] = off
        self.ahead: list[int] = ahead.tolist()
        """For each cell, the next one that a piece falls to."""
        self.joins: dict[int, list[int]] = {}
        """Each cell that several fall into, and those."""
        self.lanes = self._lanes(ahead)

    def _read_ways(self) -> NDArray[np.int64]:
        gravity, count = self._rule.settings.gravity, self._grid.count
        ways = np.tile(
            np.array(STEPS[ARROWS[gravity] if isinstance(gravity, str) else "v"], np.int64), (count, 1)
        )
        if isinstance(gravity, str):
            return ways
        if is_misspelt(gravity):
            word = gravity.lines[0]
            self._rule.fault(f"Unknown gravity {quoted(word)}.{suggest(word, ARROWS)}", word)
        elif table := self._rule.table(gravity, compact=True):
            for cell in self._grid.cells:
                if (arrow := table.tokens[cell].lower()) not in STEPS:
                    what = (
                        "a hole, and this cell is not one"
                        if arrow == HOLE
                        else "none of `v`, `^`, `<` and `>`"
                    )
                    self._rule.fault(f"{quoted(arrow)} is {what}.", table.place(cell), cell=cell)
                    break
                ways[cell] = STEPS[arrow]
        return ways

    def _read_portals(self) -> dict[int, int]:
        portals: dict[int, int] = {}
        for entrance, way_out in self._rule.settings.portals.items():
            cell, other = self._rule.cell(entrance), self._rule.cell(way_out)
            if cell in portals:
                self._rule.fault(f"{self._grid.name(cell)} already has a portal.", entrance, cell=cell)
            elif cell is not None and other is not None:
                portals[cell] = other
        return portals

    def _next_cells(self) -> NDArray[np.int64]:
        """Pieces fall past holes."""
        grid = self._grid
        ahead, cells = np.full(grid.count, grid.count, np.int64), np.flatnonzero(grid.present)
        places = np.column_stack([cells % grid.columns, cells // grid.columns])
        while len(cells):
            places = places + self.ways[cells]
            inside = ((places >= 0) & (places < (grid.columns, grid.rows))).all(axis=1)
            cells, places = cells[inside], places[inside]
            reached = places[:, 1] * grid.columns + places[:, 0]
            landed = grid.present[reached]
            ahead[cells[landed]] = reached[landed]
            cells, places = cells[~landed], places[~landed]
        return ahead

    def _lanes(self, ahead: NDArray[np.int64]) -> Rows:
        """From left to right, which is the order in which they are refilled."""
        grid, off = self._grid, self._grid.count
        is_sole = (np.bincount(ahead, minlength=off + 1)[ahead] == 1) & (ahead < off)
        behind = np.full(off, off, np.int64)
        behind[ahead[is_sole]] = np.flatnonzero(is_sole)
        feet = sorted(np.flatnonzero(grid.present & ~is_sole).tolist(), key=lambda cell: cell % grid.columns)
        lanes, feeder = [], behind.tolist()
        for cell in feet:
            if self.ahead[cell] < off:
                self.joins.setdefault(self.ahead[cell], []).append(cell)
            lanes.append([cell])
            while (cell := feeder[cell]) < off:
                lanes[-1].append(cell)
        if not self.is_straight and len(self.depths) < len(grid.cells):
            self._report_loop(next(cell for cell in grid.cells if cell not in self.depths))
        return lanes

    @property
    def is_straight(self) -> bool:
        """Whether everything falls one way, with no portal."""
        return isinstance(self._rule.settings.gravity, str) and not self.portals

    @cached_property
    def depths(self) -> dict[int, int]:
        """For each cell that is in no loop and leads to none, how far it is to the end of its fall."""
        feeders = defaultdict(list)
        for cell in self._grid.cells:
            feeders[self.ahead[cell]].append(cell)
        order, depths = list(feeders[self._grid.count]), dict[int, int]()
        for cell in order:
            depths[cell] = depths.get(self.ahead[cell], -1) + 1
            order += feeders[cell]
        return depths

    def _report_loop(self, cell: int) -> None:
        seen: dict[int, int] = {}
        while cell not in seen:
            seen[cell], cell = len(seen), self.ahead[cell]
        loop, settings = list(seen)[seen[cell] :], self._rule.settings
        names = " → ".join([*map(self._grid.name, loop[:8]), *["…"] * (len(loop) > 8), self._grid.name(cell)])
        portal = next((text for text in settings.portals if self._rule.cell(text) in loop), None)
        table = (
            None if portal or isinstance(settings.gravity, str) else self._rule.table(settings.gravity, True)
        )
        place = table.place(cell) if table else portal
        self._rule.fault(f"Pieces would fall for ever, round {names}.", place, cell=cell)

    def diagonals(self) -> Rows:
        """For either hand, the cell diagonally behind each cell from which a piece may slide into it."""
        grid, off = self._grid, self._grid.count
        found, cells = np.full((2, off), off, np.int64), np.arange(off)
        places = np.column_stack([cells % grid.columns, cells // grid.columns])
        for way in self._around:
            other = np.array(way[:off], np.int64)
            usable = (other < off) & grid.present & grid.present[other % off]
            other %= off
            step = grid.centres[other] - grid.centres
            usable &= ((step * self.ways).sum(axis=1) < -1e-6) & (places[other] + self.ways != places).any(
                axis=1
            )
            usable &= (self.ways[other] == self.ways).all(axis=1)
            hand = (step[:, 0] * self.ways[:, 1] > step[:, 1] * self.ways[:, 0]).astype(np.int64)
            found[hand[usable], cells[usable]] = other[usable]
        hands: Rows = found.tolist()
        near = {way[cell] for cell, _ in self.walls for way in self._around} - {off}
        for hand_row in hands:
            for cell in near:
                hand_row[cell] = off if is_walled(grid, self.walls, cell, hand_row[cell]) else hand_row[cell]
        if not (self.is_straight or self._rule.faults):
            self._cut_circuits(hands)
        return hands

    def _cut_circuits(self, hands: Rows) -> None:
        """Where slides could bring a piece back to a cell, keep only those that take it nearer to its end."""
        off = self._grid.count
        edges = [(cell, self.ahead[cell]) for cell in self._grid.cells if self.ahead[cell] < off]
        edges += [(source, cell) for row in hands for cell, source in enumerate(row) if source < off]
        circling = _after_circuits(edges) & _after_circuits([(cell, source) for source, cell in edges])
        for row in hands:
            for cell in circling:
                if row[cell] in circling and self.depths[cell] >= self.depths[row[cell]]:
                    row[cell] = off


def is_misspelt(gravity: Map) -> bool:
    """Whether what was read as a map of arrows is one word."""
    return len(gravity.lines) == 1 and gravity.lines[0].isalpha() and set(gravity.lines[0].lower()) != {"v"}


def _after_circuits(edges: list[tuple[int, int]]) -> set[int]:
    """The cells that are in a circuit, or can be reached from one."""
    onward, waiting = defaultdict(list), defaultdict[int, int](int)
    for source, cell in edges:
        onward[source].append(cell)
        waiting[cell] += 1
    done = [cell for cell in onward if not waiting[cell]]
    for source in done:
        for cell in onward[source]:
            waiting[cell] -= 1
            if not waiting[cell]:
                done.append(cell)
    return {cell for cell, count in waiting.items() if count}
