"""What `tune` may change on a board of linked pieces: the start first, and then the links."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from puzzlet.analysis.kit import Change, Edits
from puzzlet.plugin import Chance, Move
from puzzlet.plugin.brushes import Paint, Set
from puzzlet_rules.linked_move.brushes import LinkedBrushes
from puzzlet_rules.linked_move.generator.scramble import starts_at
from puzzlet_rules.linked_move.links import Links, Numbers
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.solver.effort import Effort
from puzzlet_rules.linked_move.solver.goals import Goal
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.shortest import goals_for

_STARTS_OFFERED, _LINKS_OFFERED, _NEAREST = 120, 150, 6
_WORK = 1_500_000
_FOR_A_LINK = 12
"""As much as so many changed pieces, so that links change only where no start will do."""
_LONGEST_DEALT = 40
_ALL_IN_REACH = 8


class LinkedEdits(Edits[LinkedMove]):
    def is_symmetric(self, images: Sequence[int]) -> bool:
        if self.rule.settings.generate or not super().is_symmetric(images):
            return False
        links, fixed, to = self.rule.links, self.rule.fixed, np.array(images)
        mirrored = Links(len(images), to[links.sources], to[links.cells], links.amounts)
        return mirrored == links and {images[cell] for cell in fixed} == fixed

    def changes(self, chance: Chance) -> Iterable[Change]:
        if self.rule.settings.generate:
            return self._lengths()
        # A link comes with its own best start, so only the designer's links need the count of all positions.
        exact, reach = self._nearest_starts(self.rule.links) if self.draft is self.first else ([], None)
        starts = [Change([paint]) for paint in exact]
        # Where every position was counted and none is far enough, only other links can help.
        nudges = () if reach is not None else (self._nudged(chance) for _ in range(_STARTS_OFFERED))
        links = (self._relinked(chance) for _ in range(_LINKS_OFFERED))
        return filter(None, chain(starts, nudges, links))

    def _lengths(self) -> Iterator[Change]:
        """For a generated board: the lengths to ask for, the nearest to the present one first."""
        par, now = self.aim.par, (self.solution and self.solution.par) or 1
        if par:
            yield Change([Set(("generate", "moves"), par[0] if par[0] == par[1] else list(par))])
        least, most = par or (1, _LONGEST_DEALT)
        for length in sorted(
            range(least, min(most, least + _LONGEST_DEALT) + 1), key=lambda each: abs(each - now)
        ):
            if (length - now) * self.way >= 0 and self.first.data == self.draft.data:
                yield Change([Set(("generate", "moves"), length)])

    def _painted(self, heights: dict[int, int]) -> Paint:
        return Paint(("start",), {cell: str(self.rule.low + height) for cell, height in heights.items()})

    @cached_property
    def _first_heights(self) -> Numbers:
        return self.first.state.array[self.rule.grid.present].astype(np.int64)  # type: ignore[no-any-return]

    def _nearest_starts(self, links: Links) -> tuple[list[Paint], int | None]:
        """The starts most like the designer's that have the par that was asked for.

        If it is proved that there is none, those of the greatest par that there is, and that par.
        """
        rule, par = self.rule, self.aim.par
        if not par or not self.solution or not Goal(self.problem).is_alignment:
            return [], None
        signs = [SIGNS[verb] for verb in rule.directions]
        machine = Machine.of(rule.grid, rule.track, signs, links, rule.fixed)
        wanted = min(max(self.solution.par or 0, par[0]), par[1])
        found = starts_at(machine, goals_for(machine, rule.target), wanted, Effort(_WORK))
        if found is None:
            return [], None
        (starts, length), piece_of = found, np.cumsum(rule.grid.present) - 1
        kept = piece_of[sorted(self.keep)]
        starts = starts[(starts[:, kept] == self._first_heights[kept]).all(axis=1)]
        for images in self.symmetries:
            starts = starts[(starts == starts[:, piece_of[np.array(images)[machine.cells]]]).all(axis=1)]
        gaps = np.abs(starts - self._first_heights)
        order = np.lexsort((gaps.sum(axis=1), (gaps > 0).sum(axis=1)))[
            : _STARTS_OFFERED if self.aim.difficulty else _NEAREST
        ]
        paints = [
            self._painted(dict(zip(rule.grid.cells, start, strict=True))) for start in starts[order].tolist()
        ]
        return paints, length if length < wanted or not paints else None

    def _nudged(self, chance: Chance) -> Change | None:
        """One piece elsewhere, or the start after some moves."""
        if chance.below(2) and not self.symmetries and (played := self.played(chance)):
            return played
        rule, heights = self.rule, list(self.problem.state.heights)
        cell, sign = chance.pick(rule.grid.cells), chance.pick((-1, 1))
        helpful = [
            move
            for move in map(Move.parse, self.solution.moves if self.solution else ())
            if move.verb in SIGNS
        ]
        if self.way < 0 and helpful and chance.below(2):
            move = chance.pick(helpful)
            cell, sign = move.cell(rule.grid), SIGNS[move.verb]
        if chance.below(2) and (self.symmetries or self.keep):
            # A move and its mirror images leave a board as solvable and as symmetric as it was.
            for other, amount in (pull for each in self.orbit(cell) for pull in rule.links.pulls(each)):
                heights[other] += sign * amount
            track = rule.track if rule.track.wraps else rule.track._replace(limit="clamp")
            return Change([self._painted({each: track.land(heights[each]) for each in rule.grid.cells})])
        return Change([self._painted(dict.fromkeys(self.orbit(cell), chance.below(rule.track.size)))])

    def _relinked(self, chance: Chance) -> Change | None:
        """One link added, changed or taken away, with the start that suits it best."""
        rule, grid = self.rule, self.rule.grid
        source = chance.pick(grid.cells)
        near = grid.cells if len(grid.cells) <= _ALL_IN_REACH else grid.beside(source)
        others = [cell for cell in {*near, *rule.links.written(source)} if cell != source]
        if not others or isinstance(self.draft.get("links"), str):
            return None
        other = chance.pick(sorted(others))
        amount = chance.pick((0, 1) if rule.track == (2, "wrap") else (0, 1, -1, 1, -1, 2, -2))
        pairs = {(source, other), *((images[source], images[other]) for images in self.symmetries)}
        table = {cell: rule.links.written(cell) for cell in grid.cells}
        if table[source].get(other, 0) == amount or not self.keep.isdisjoint(chain(*pairs)):
            return None
        for cell, pulled in pairs:
            table[cell][pulled] = amount
        paints, _ = self._nearest_starts(Links.from_table(grid, table))
        edits = [edit for pair in sorted(pairs) for edit in LinkedBrushes(self.draft).link(*pair, amount)]
        return Change([*paints[:1], *edits], [*chain(*pairs)], _FOR_A_LINK * len(pairs))
