"""What `tune` may change on a wires board: its tiles, or what its generator is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice

import numpy as np

from puzzlet.analysis.kit import Change, Difficulty, Edits
from puzzlet.plugin import Chance, compiled
from puzzlet.plugin.brushes import Paint, Set
from puzzlet_rules.rotate_connect.generator.repair import (
    lamps_repaired,
    network_repaired,
    with_one_other_tile,
)
from puzzlet_rules.rotate_connect.generator.reroute import rerouted
from puzzlet_rules.rotate_connect.generator.rewire import rewired
from puzzlet_rules.rotate_connect.generator.workpiece import Workpiece
from puzzlet_rules.rotate_connect.poses import Numbers
from puzzlet_rules.rotate_connect.rule import RotateConnect
from puzzlet_rules.rotate_connect.solver.deducer import GRADES
from puzzlet_rules.rotate_connect.solver.solver import position_of
from puzzlet_rules.rotate_connect.solver.strategy import find, plainest
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position, Turns
from puzzlet_rules.rotate_connect.tiles import write_tile

_OFFERS = 40
_WORTH_COMPILING = 200


class WiresEdits(Edits[RotateConnect]):
    def is_symmetric(self, images: Sequence[int]) -> bool:
        """Tiles count as alike however they are turned."""
        if self.rule.settings.generate:
            return False
        board, poses = self.rule.board, self.rule.drawn
        shapes = map(_shape, board.tables.mask[poses].tolist(), board.grid.sides.tolist())
        traits = np.column_stack([list(shapes), board.gives != 0, board.takes != 0, board.fixed])
        return bool((traits == traits[list(images)]).all())

    def changes(self, chance: Chance) -> Iterable[Change]:
        if self.rule.settings.generate:
            return self._requests()
        with compiled(self.rule.grid.count > _WORTH_COMPILING):
            piece, turns = self._workpiece(chance)
        offers: Iterable[Numbers] = ()
        if turns is None and piece.goal.sealed:
            likely = (network_repaired(piece, as_a_tree=count % 4 == 3) for count in range(_OFFERS))
            offers = chain(with_one_other_tile(piece) if self.draft is self.first else (), likely)
        elif turns is None:
            offers = (lamps_repaired(piece) for _ in range(_OFFERS))
        elif self._grade or (self.aim.unique and self.solution and not self.solution.unique):
            grade = self._grade
            offers = (
                rewired(piece, grade) if piece.goal.sealed else rerouted(piece, grade, self._is_to_be_unique)
            )
        redrawn = (self._redrawn(poses, turns) for poses in islice(offers, _OFFERS))
        turned = (
            self._turnings(turns, chance) if turns is not None and not self.rule.settings.scramble else ()
        )
        return chain(redrawn, turned, self._single_tiles(piece))

    def _requests(self) -> Iterator[Change]:
        wishes = {"unique": self.aim.unique, "difficulty": self._grade}
        yield Change([Set(("generate", key), value) for key, value in wishes.items() if value is not None])

    @cached_property
    def _grade(self) -> Difficulty | None:
        """The grade to make for, if it is not the present one."""
        now = self.solution and self.solution.difficulty if self.aim.difficulty or self.aim.rating else None
        if self.aim.difficulty or not now:
            return self.aim.difficulty if self.aim.difficulty != now or self.aim.unique else None
        wanted = GRADES.index(now) + self.way
        return GRADES[wanted] if self.way and 0 <= wanted < len(GRADES) else None

    @property
    def _is_to_be_unique(self) -> bool:
        return bool(self.solution and self.solution.unique if self.aim.unique is None else self.aim.unique)

    def _workpiece(self, chance: Chance) -> tuple[Workpiece, Turns | None]:
        """The board as it is solved, and the turns that lead there. If there are none, as it is drawn."""
        board, drawn = self.rule.board, self.rule.drawn
        dealt, goal = position_of(self.problem)
        position = Position(board, drawn, ~board.fixed, dealt.prices)
        goal, turns = plainest(position, goal), np.zeros(board.count, np.int32)
        power = position.after(turns)
        if not (self.rule.settings.scramble and (power.all_connected if goal.sealed else power.all_lit)):
            found = find(position, goal, self.problem.budget.share(0.1))
            turns = found and found.turns  # type: ignore[assignment]
        editable = np.array([bool(self.orbit(cell)) for cell in range(board.count)]) & board.grid.present
        poses = drawn if turns is None else board.turned(drawn, turns)
        solved = Position(board, poses, position.free, position.prices)
        # A rating may also be met by turning tiles, which must get some of the time.
        budget = self.problem.budget.share(0.5 if self.aim.rating else 1)
        return Workpiece(solved, goal, editable, self.symmetries, chance, budget), turns

    def _redrawn(self, solved: Numbers, turns: Turns | None) -> Change:
        """A new tile is as far from its place as the old one was. A tile that only turns otherwise stays."""
        board, drawn, shows_answer = self.rule.board, self.rule.drawn, self.rule.settings.scramble
        poses = solved if turns is None else board.turned(solved, -turns % board.grid.sides)
        if not (shows_answer and turns is not None and not turns.any()):
            only_turned = (board.tables.after[drawn] == solved[:, None]).any(axis=1) & ~board.fixed
            poses = np.where(only_turned, drawn, poses)
        return self._painted({cell: int(poses[cell]) for cell in np.flatnonzero(poses != drawn).tolist()})

    def _painted(self, poses: dict[int, int]) -> Change:
        tiles = {cell: self.rule.board.poses.tile(pose) for cell, pose in poses.items()}
        return Change(
            [Paint(("tiles",), {cell: write_tile(tile, self.rule.notation) for cell, tile in tiles.items()})]
        )

    def _turnings(self, turns: Turns, chance: Chance) -> Iterator[Change]:
        """Start some tiles nearer to their places, or further: those that make the most difference first."""
        board, drawn, prices = self.rule.board, self.rule.drawn, position_of(self.problem)[0].prices
        par, periods = (self.solution and self.solution.par) or 0, board.tables.period[drawn]
        cells = [cell for cell in board.grid.cells if not board.fixed[cell] and cell not in self.keep]

        def gain(cell: int, by: int) -> int:
            row = prices.of_turn[periods[cell]]
            return self.way * int(row[(turns[cell] - by) % periods[cell]] - row[turns[cell] % periods[cell]])

        for attempt in range(_OFFERS if self.way else 0):
            need = abs(self.aim.par[self.way < 0] - par) if self.aim.par else 1 + par * (2 + attempt) // 8
            chance.shuffle(cells)
            options = [(gain(cell, by), cell, by) for cell in cells for by in range(1, periods[cell])]
            poses: dict[int, int] = {}
            for moves, cell, by in sorted(options, key=lambda option: -option[0]):
                if 0 < moves <= need and cell not in poses:
                    poses[cell], need = int(board.tables.after[drawn[cell], by]), need - moves
            yield self._painted(poses)

    def _single_tiles(self, piece: Workpiece) -> Iterator[Change]:
        """For goals and boards that the searches above do not suit: any other tile in any one cell."""
        cells = np.flatnonzero(piece.editable).tolist()
        for _ in range(_OFFERS if cells else 0):
            cell = piece.chance.pick(cells)
            yield self._painted(dict.fromkeys(self.orbit(cell), piece.random_tile(cell)))


@cache
def _shape(mask: int, sides: int) -> int:
    """The same number for tiles that are turns or mirror images of each other."""
    bits = f"{mask:0{sides}b}"
    return min(int(each[at:] + each[:at], 2) for each in (bits, bits[::-1]) for at in range(sides))
