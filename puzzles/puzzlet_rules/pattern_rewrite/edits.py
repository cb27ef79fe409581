"""What `tune` may change: where things start, the obstacles, and the length of a scramble. Never the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from puzzlet.analysis.kit import Change, Edits, Knob, MoveLimit
from puzzlet.plugin import NO_CELL, Chance
from puzzlet.plugin.brushes import Paint, Set
from puzzlet_rules.pattern_rewrite.language.things import Thing
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver.changes import union
from puzzlet_rules.pattern_rewrite.solver.search import changes_of

_CHANGES_OFFERED = 400
_TRIES = 20


class PatternEdits(Edits[PatternRewrite]):
    def knobs(self) -> Iterable[Knob | MoveLimit]:
        return [MoveLimit(), Knob(self._scrambles(-1), self._scrambles(1))]

    def changes(self, chance: Chance) -> Iterator[Change]:
        yield from self._scrambles(self.way or 1)
        if "board" not in self.draft.data:
            return
        kinds = self._moved, self.played, self._obstacle, self._moved, self._other_piece
        yield from filter(None, (kinds[count % len(kinds)](chance) for count in range(_CHANGES_OFFERED)))

    def _scrambles(self, way: int) -> list[Change]:
        now = self.rule.settings.scramble
        lengths = [now + way * step for step in (1, 2, 3, 4, 6, 8, 12, 20)] if now else []
        return [Change([Set(("scramble",), each)], cost=abs(each - now)) for each in lengths if each > 0]

    @cached_property
    def _pieces(self) -> list[tuple[Thing, list[int]]]:
        """Each thing that may start elsewhere, with its cells: all but the obstacles and the edge's fixtures."""
        loose, beside = changes_of(self.rule).loose, self.rule.grid.beside
        return [
            (thing, cells)
            for thing, cells in _pieces_of(self.rule)
            if not thing.bit & self._obstacles and (thing.bit & loose or len(beside(cells[0])) > 1)
        ]

    def is_whole(self) -> bool:
        """Joined pieces have shapes that the designer drew, and what play cannot take away is all still there."""
        rule, first = self.rule, self.first.rule
        assert isinstance(first, PatternRewrite)
        now, before = (
            [(thing.bit, _shape(each, cells)) for thing, cells in _pieces_of(each)] for each in (rule, first)
        )
        counts, wanted = (Counter(bit for bit, _ in each) for each in (now, before))
        may_vary = changes_of(rule).lost | changes_of(rule).made | rule.things.main & ~changes_of(rule).loose
        return {shape for bit, shape in now if bit & rule.things.joined} <= {
            shape for bit, shape in before if bit & rule.things.joined
        } and all(
            counts[bit] <= max(wanted[bit], 1) if bit & rule.things.joined else counts[bit] == wanted[bit]
            for bit in {*counts, *wanted}
            if not bit & may_vary
        )

    @property
    def _obstacles(self) -> int:
        return self.rule.things.main & union(set(self.rule.drawn)) & ~changes_of(self.rule).loose

    def _painted(self, cells: dict[int, int]) -> Change:
        changed = {cell: held for cell, held in cells.items() if held != self.rule.drawn[cell]}
        return Change(
            [Paint(("board",), {cell: self.rule.things.write(held) for cell, held in changed.items()})]
        )

    def _placed(self, thing: Thing, shape: list[int], board: dict[int, int], chance: Chance) -> Change | None:
        """The board with a piece of this shape in a random free place."""
        grid, drawn, taken = (
            self.rule.grid,
            self.rule.drawn,
            self.rule.things.layers[thing.layer] | self._obstacles,
        )
        offsets = grid.centres[shape] - grid.centres[shape[0]]
        for _ in range(_TRIES):
            start = chance.pick(grid.cells)
            found = [start, *(grid.cell_at(*at) for at in (grid.centres[start] + offsets[1:]).tolist())]
            cells = [cell for cell in found if cell is not None and not board.get(cell, drawn[cell]) & taken]
            if len(cells) == len(shape) and cells != shape:
                return self._painted(
                    board | {cell: board.get(cell, drawn[cell]) | thing.bit for cell in cells}
                )
        return None

    def _moved(self, chance: Chance) -> Change | None:
        if not self._pieces:
            return None
        thing, cells = chance.pick(self._pieces)
        return self._placed(
            thing, cells, {cell: self.rule.drawn[cell] & ~thing.bit for cell in cells}, chance
        )

    def _obstacle(self, chance: Chance) -> Change | None:
        """One more or one fewer. A rim that is all obstacles stays whole."""
        rule, obstacles = self.rule, self._obstacles
        on_rim = np.count_nonzero(rule.grid.neighbours == NO_CELL, axis=1) > 0
        is_walled = all(rule.drawn[cell] & obstacles for cell in rule.grid.cells if on_rim[cell])
        cells = [
            cell
            for cell in rule.grid.cells
            if not rule.drawn[cell] & ~obstacles and not (is_walled and on_rim[cell])
        ]
        if not (obstacles and cells):
            return None
        cell = chance.pick(cells)
        new = 0 if rule.drawn[cell] else chance.pick(list(rule.things.within(obstacles))).bit
        orbit = [each for each in self.orbit(cell) if each in cells]
        return self._painted(dict.fromkeys(orbit, new)) if orbit else None

    def _other_piece(self, chance: Chance) -> Change | None:
        """One more joined piece, of a kind that is not on the board yet, or one fewer."""
        rule = self.rule
        named = {name for term in self.problem.goals for name in term.names}
        in_goal = union(tally.upper for name, tally in rule.fact_table.tallies.items() if name in named)
        pieces = [
            (thing, cells) for thing, cells in self._pieces if thing.keys.joined and not thing.bit & in_goal
        ]
        if not pieces:
            return None
        thing, cells = chance.pick(pieces)
        if self.way <= 0:
            return self._painted({cell: rule.drawn[cell] & ~thing.bit for cell in cells})
        alike = (each for group in rule.things.groups.values() if thing in group for each in group)
        spare = next((each for each in alike if not each.bit & (union(set(rule.drawn)) | in_goal)), None)
        return spare and self._placed(spare, cells, {}, chance)


def _pieces_of(rule: PatternRewrite) -> Iterator[tuple[Thing, list[int]]]:
    for thing in rule.things.within(union(set(rule.drawn))):
        left = {cell for cell, held in enumerate(rule.drawn) if held & thing.bit}
        for start in sorted(left):
            cells = [start] if start in left else []
            for cell in cells if thing.keys.joined else ():
                cells += [other for other in rule.grid.beside(cell) if other in left and other not in cells]
            left.difference_update(cells)
            if cells:
                yield thing, cells


def _shape(rule: PatternRewrite, cells: list[int]) -> frozenset[tuple[float, ...]]:
    return frozenset(map(tuple, (rule.grid.centres[cells] - rule.grid.centres[cells[0]]).round(2).tolist()))
