"""Changing a few tiles of a board with lamps, so that it has one route, or longer or shorter false trails."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from puzzlet.analysis.kit import Difficulty
from puzzlet_rules.rotate_connect.generator.routes import TRAIL_LENGTHS
from puzzlet_rules.rotate_connect.generator.workpiece import Workpiece
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.solver.decoys import HARD_TRAIL, Trails
from puzzlet_rules.rotate_connect.solver.routes import RouteSearch
from puzzlet_rules.rotate_connect.solver.shortest_path import Tracer, Way
from puzzlet_rules.rotate_connect.solver.turns_to_moves import domains_of

_ATTEMPTS = 60
_PATIENCE = 250


def rerouted(piece: Workpiece, grade: Difficulty | None, unique: bool) -> Iterator[Numbers]:
    """Solved boards. Every attempt starts from the designer's."""
    for _ in range(
        _ATTEMPTS if piece.goal.lit and piece.position.after(np.zeros(1, np.int32)).all_lit else 0
    ):
        if piece.budget.expired:
            return
        router = _Router(piece)
        if (not unique or router.block_rivals()) and (not grade or router.shape_trails(grade, unique)):
            yield router.poses


class _Router:
    def __init__(self, piece: Workpiece) -> None:
        self.piece, self.board, self.chance = piece, piece.board, piece.chance
        self.poses, self._tracer = piece.position.poses, Tracer(piece.board)
        self._follow_route()

    def _search(self) -> RouteSearch:
        return RouteSearch(
            replace(self.piece.position, poses=self.poses), self.piece.goal, list(self.board.sinks)
        )

    def _follow_route(self) -> None:
        board = self.board
        self.route = self._search().route(np.zeros(board.count, np.int32))
        self._on_route = {
            end // board.width for way in self.route.values() for end in way
        } | board.sources.keys()

    def _is_spare(self, cell: int) -> bool:
        """Whether a tile may change without touching the route."""
        orbit = [cell, *(images[cell] for images in self.piece.symmetries)]
        return bool(self.piece.editable[cell]) and self._on_route.isdisjoint(orbit)

    def _rival(self, poses: Numbers) -> tuple[int, Way] | None:
        domains = domains_of(self.board, poses, self.piece.position.free)
        ways = ((sink, self._tracer.bypass(sink, poses, domains, ends)) for sink, ends in self.route.items())
        return next(((sink, way) for sink, way in ways if way), None)

    def _with_an_end_fewer(self, cell: int) -> Numbers:
        mask = int(self.board.tables.mask[self.poses[cell]])
        side = self.chance.pick([side for side in range(self.board.width) if mask >> side & 1])
        return self.piece.with_tile(self.poses, cell, self.piece.plain(cell, mask ^ 1 << side))

    def block_rivals(self) -> bool:
        """Break every other way to a lamp, and then mend the breaks that later ones have made needless."""
        first, reach, cut = self.poses, self.chance.between(1, HARD_TRAIL), dict[int, None]()
        while rival := self._rival(self.poses):
            if self.piece.budget.expired:
                return False
            sink, cells = rival[0], rival[1].cells.tolist()
            if detour := list(filter(self._is_spare, cells)):
                cell = self.chance.pick([each for each in detour if each in cut] or detour[:reach])
                self.poses, cut[cell] = self._with_an_end_fewer(cell), None
            elif self._take_short_cut(sink, cells):
                first, cut = self.poses, {}
            else:
                return False
        for cell in cut:
            if not self.piece.budget.expired and not self._rival(
                mended := self.piece.with_tile(self.poses, cell, first[cell])
            ):
                self.poses = np.where(mended != self.poses, first, self.poses)
        return True

    def _take_short_cut(self, sink: int, rival: list[int]) -> bool:
        """The rival has no tile that may change. So break the route instead, where the rival does without it."""
        route = (end // self.board.width for end in self.route[sink])
        skipped = [cell for cell in route if cell not in rival and self.piece.editable[cell]]
        if not skipped:
            return False
        self.poses = self._with_an_end_fewer(self.chance.pick(skipped))
        turns = self._search().run(self.piece.budget.share(0.02), rivals=False).turns
        if turns is not None:
            self.poses = self.board.turned(self.poses, turns)
            self._follow_route()
        return turns is not None

    def shape_trails(self, grade: Difficulty, unique: bool) -> bool:
        """Change tiles on and beside the false trails, keeping each change that brings them nearer to the grade."""
        shortest, longest = TRAIL_LENGTHS[grade]

        def weigh(poses: Numbers) -> tuple[int, list[list[int]]]:
            trails = Trails(self.board, poses, self.piece.position.free, self.route, unique)
            too_long = [trail for trail in trails.trails.values() if len(trail) > longest]
            return len(too_long) + max(0, shortest - trails.longest), too_long or list(trails.trails.values())

        (lacking, trails), failures = weigh(self.poses), 0
        while lacking and failures < _PATIENCE and not self.piece.budget.expired:
            failures += 1
            if (poses := self._varied(trails)) is None:
                continue
            weight = weigh(poses)
            is_drift = weight[0] == lacking and failures > _PATIENCE // 3 and not self.chance.below(6)
            if (weight[0] < lacking or is_drift) and not (unique and self._rival(poses)):
                self.poses, (lacking, trails), failures = poses, weight, failures * is_drift
        return not lacking

    def _varied(self, trails: list[list[int]]) -> Numbers | None:
        """The board with another tile near a trail, or with another branch on the route."""
        piece, chance = self.piece, self.chance
        near = chance.pick(trails)[-3:] if trails and chance.below(4) else sorted(self._on_route)
        cell = chance.pick(near)
        cell = chance.pick([cell, *self.board.grid.beside(cell)])
        if self._is_spare(cell):
            return piece.with_tile(self.poses, cell, piece.random_tile(cell))
        mask = int(self.board.tables.mask[self.poses[cell]])
        branched = piece.plain(cell, mask | 1 << chance.below(int(self.board.grid.sides[cell])))
        is_plain = self.poses[cell] == piece.plain(cell, mask)
        if is_plain and piece.editable[cell] and mask.bit_count() == 2 and not piece.symmetries:
            return piece.with_tile(self.poses, cell, branched)
        return None
