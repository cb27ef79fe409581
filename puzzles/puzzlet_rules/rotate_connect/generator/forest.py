"""A solved board in the making: a tree of wires from each source."""

import heapq

import numpy as np

from puzzlet.plugin import NO_CELL, Chance, paced
from puzzlet_rules.rotate_connect.generator.grow_trees import NOBODY, ROOT, grow, swing
from puzzlet_rules.rotate_connect.layout import CannotDeal, Layout
from puzzlet_rules.rotate_connect.poses import Flags, Numbers

_TRIES_AT_SHARING = 60


class Forest:
    def __init__(self, board: Layout, depth_first: bool, chance: Chance) -> None:
        self.board, self.chance = board, chance
        # One more end would make a tile that looks the same in every turn.
        self._crowded = board.tables.ends >= np.maximum(board.tables.sides - 1, 3)
        self._lamps: Flags = board.takes != 0
        roots = list(board.sources) or [int(board.grid.present.argmax())]
        self.around = board.around
        """The board's, with a wall between the lands of different sources."""
        if len(roots) > 1 or (board.takes[board.sink_cells] & board.gives[roots[0]] == 0).any():
            land = self._grow(_claims(board, chance), depth_first=False)
            self.around = np.where(land[board.neighbours] == land[:, None], board.around, NO_CELL)
        owner = np.full(board.count, NOBODY, np.int32)
        owner[roots] = roots
        self._grow(owner, depth_first)
        if len(dark := board.sink_cells[owner[board.sink_cells] == NOBODY]):
            raise CannotDeal(
                f"Could not generate a board: walls or holes cut {board.names(dark)} off from power."
            )
        # Cells that no source reaches belong to no tree, so no wire may be swung among them.
        self.around = np.where((owner == NOBODY)[:, None], NO_CELL, self.around)

    def _grow(self, owner: Numbers, depth_first: bool) -> Numbers:
        board = self.board
        self.up: Numbers = np.full(board.count, ROOT, np.int32)
        self.poses: Numbers = 1 << board.grid.sides
        ends = np.empty(board.around.size, np.int32)
        with paced(board.count // 2):
            grow(
                self.around,
                self._crowded,
                self._lamps,
                owner,
                self.up,
                self.poses,
                ends,
                depth_first,
                self.chance.stream,
            )
        return owner

    def shake(self, cells: Numbers | list[int]) -> None:
        """Change the wires at or beside these cells."""
        cells = np.asarray(cells, np.int32)
        with paced(len(cells)):
            swing(self.around, self._crowded, self._lamps, self.up, self.poses, cells, self.chance.stream)

    def route(self) -> dict[int, list[int]]:
        """For each lamp, the ends by which power comes into each tile on the way to it."""
        board, route = self.board, {}
        for sink in board.sinks:
            cell, ends = sink, []
            while (side := self.up.item(cell)) != ROOT:
                ends.append(cell * board.width + side)
                cell = board.beside[cell][side]
            route[sink] = ends[::-1]
        return route


def _claims(board: Layout, chance: Chance) -> Numbers:
    """For each cell, the source that must have it, so that every lamp has a source of its colour."""
    for sink in board.sinks:
        if not (board.gives[board.source_cells] & board.takes[sink]).any():
            raise CannotDeal(
                f"Could not generate a board: no source has the colour of {board.names([sink])}."
            )
    for _ in range(_TRIES_AT_SHARING):
        owner = {source: source for source in board.sources}
        sinks = list(board.sinks)
        chance.shuffle(sinks)
        if all(_claim_way(board, owner, sink, chance) for sink in sinks):
            break
    else:
        raise CannotDeal(
            "Could not generate a board: no way was found to wire each lamp to a source of its colour."
        )
    for source in board.sources:
        unclaimed = [cell for cell in board.beside[source] if cell != NO_CELL and cell not in owner]
        if unclaimed and not any(owner.get(cell) == source for cell in board.beside[source]):
            owner[chance.pick(unclaimed)] = source
    claims = np.full(board.count, NOBODY, np.int32)
    claims[list(owner)] = list(owner.values())
    return claims


def _claim_way(board: Layout, owner: dict[int, int], sink: int, chance: Chance) -> bool:
    """Add a short, winding way from the lamp to the land of a source that would light it."""
    came_from, waiting = {sink: NO_CELL}, [(0, sink)]
    while waiting:
        distance, cell = heapq.heappop(waiting)
        if cell not in owner:
            for other in board.beside[cell]:
                if other != NO_CELL and other not in came_from:
                    came_from[other] = cell
                    detour = board.count if other in board.sinks and other not in owner else 0
                    heapq.heappush(waiting, (distance + chance.between(1, 4) ** 3 + detour, other))
        elif board.gives[owner[cell]] & board.takes[sink]:
            source = owner[cell]
            while cell != NO_CELL:
                owner[cell], cell = source, came_from[cell]
            return all(
                board.takes[each] & board.gives[source] for each in board.sinks if owner.get(each) == source
            )
    return False
