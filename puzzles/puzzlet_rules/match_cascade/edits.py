"""What `tune` may change on a match board: the limit, goals, kinds and blockers, or the pieces of a drawn one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain

from puzzlet.analysis.kit import Change, Edits, GoalAmounts, Knob, MoveLimit
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Edit, Layer, Paint, Set
from puzzlet_rules.match_cascade.recolour import clearings
from puzzlet_rules.match_cascade.rule import MatchCascade

_FEWEST_MOVES, _MOST_MOVES = 10, 35
_FEWEST_DRAGS, _MOST_DRAGS = 2, 20
_FEWEST_KINDS, _MOST_KINDS = 4, 6
_SPARE_KINDS = "RBGLDHPY"
_MOST_HITS = 3
_RANDOM = "?"
_OFFERS = 100


class MatchEdits(Edits[MatchCascade]):
    def is_symmetric(self, images: Sequence[int]) -> bool:
        """Where the designer leaves some pieces to chance, their kinds are no part of the pattern."""
        pieces, *covers = (self.draft.tokens(layer) for layer in self.layers)
        if _RANDOM in self.first.tokens(self.layers[0]):
            plain = {_RANDOM, *map(str.lower, self.rule.legend.kinds)}
            pieces = ["" if token.lower() in plain else token for token in pieces]
        return all(
            tokens[cell] == tokens[images[cell]]
            for tokens in (pieces, *covers)
            for cell in self.rule.grid.cells
        )

    def knobs(self) -> Iterable[Knob | MoveLimit | GoalAmounts]:
        is_drag = self.rule.settings.input == "drag"
        limit = MoveLimit(_FEWEST_DRAGS, _MOST_DRAGS) if is_drag else MoveLimit(_FEWEST_MOVES, _MOST_MOVES)
        return [limit, GoalAmounts(), self._kinds(), self._hits(), *self._covers(), self._blockers()]

    def _kinds(self) -> Knob:
        """Fewer kinds match more often. One that the level names cannot go, which `loads` finds out."""
        kinds, written = list(map(str, self.rule.legend.kinds)), self.draft.get("kinds")
        if not self.rule.layout.refills_at_random:
            return Knob([], [])

        def change(letters: Sequence[str]) -> Change:
            looks = (
                {each: written.get(each, {}) for each in letters} if isinstance(written, Mapping) else None
            )
            return Change([Set(("kinds",), looks or list(letters))])

        easier, left = [], kinds
        for kind in kinds[::-1]:
            fewer = [each for each in left if each != kind]
            if len(fewer) >= _FEWEST_KINDS and self.loads(change(fewer)):
                easier.append(change(left := fewer))
        spare = [letter for letter in _SPARE_KINDS if letter.lower() not in self.rule.legend.numbers]
        return Knob(
            easier, [change(kinds + spare[:count]) for count in range(1, _MOST_KINDS - len(kinds) + 1)]
        )

    def _cells_with(self, blocker: str) -> list[int]:
        tokens = self.draft.tokens(self.layers[0])
        return [cell for cell in self.rule.grid.cells if tokens[cell].lower() == blocker.lower()]

    def _breakable(self) -> dict[str, int]:
        """The blockers that hits break, each with how many."""
        blockers = self.rule.settings.blockers.items()
        return {
            str(name): each.hits for name, each in blockers if not each.exits and each.hit_by != "nothing"
        }

    def _hits(self) -> Knob:
        hits = {name: count for name, count in self._breakable().items() if self._cells_with(name)}
        hits = {name: count for name, count in hits.items() if self.keep.isdisjoint(self._cells_with(name))}

        def steps(way: int) -> list[Change]:
            edits = (
                [
                    Set(("blockers", name, "hits"), count + way * by)
                    for name, count in hits.items()
                    if 1 <= count + way * by <= max(count, _MOST_HITS)
                ]
                for by in (1, 2)
            )
            return _added_up([each for each in edits if each])

        return Knob(steps(-1), steps(1))

    def _orbits(self, cells: Iterable[int]) -> list[list[int]]:
        """The cells with their mirror images, the outermost first: those are the hardest to reach."""
        grid = self.rule.grid
        away = ((grid.centres - grid.centres[grid.present].mean(axis=0)) ** 2).sum(axis=1)
        orbits = {tuple(sorted(self.orbit(cell))) for cell in cells} - {()}
        return sorted(map(list, orbits), key=lambda orbit: (-round(away[orbit[0]], 6), orbit))

    def _covers(self) -> Iterator[Knob]:
        """A layer more on cells that have one. A layer less on the thick ones, and then on up to half the rest."""
        for layer, cover in zip(self.layers[1:], self.rule.settings.covers.values(), strict=False):
            counts = [int(token) if token.isdecimal() else 0 for token in self.draft.tokens(layer)]
            thin, thick = (
                self._orbits(cell for cell, count in enumerate(counts) if count and (count > 1) == is_thick)
                for is_thick in (False, True)
            )

            def changed(
                orbits: list[list[int]], by: int, layer: Layer = layer, counts: list[int] = counts
            ) -> list[Change]:
                return _added_up(
                    [[Paint(layer.path, {cell: str(counts[cell] + by) for cell in each})] for each in orbits]
                )

            if not cover.spreads:
                yield Knob(changed(thick + thin[: len(thin) // 2], -1), changed(thin[::-1], 1))

    def _blockers(self) -> Knob:
        """Up to half of them go, or half as many again come beside the others."""
        grid, path, tokens = self.rule.grid, self.layers[0].path, self.draft.tokens(self.layers[0])
        small = (name for name in self._breakable() if not self.rule.settings.blockers[name].is_large)  # type: ignore[index]
        cells = [cell for name in small for cell in self._cells_with(name)]
        beside = {
            other: tokens[cell] for cell in cells for other in grid.beside(cell) if tokens[other] == _RANDOM
        }
        # A blocker in the top row would cut a column off from new pieces.
        spots = [orbit for orbit in self._orbits(beside) if min(orbit) >= grid.columns]
        taken = self._orbits(cells) if self.rule.layout.refills_at_random else []

        def first(orbits: list[list[int]]) -> list[list[int]]:
            return [
                each
                for each, count in zip(orbits, accumulate(map(len, orbits)), strict=True)
                if 2 * count <= len(cells)
            ]

        return Knob(
            _added_up([[Paint(path, dict.fromkeys(each, _RANDOM))] for each in first(taken)]),
            _added_up(
                [[Paint(path, dict.fromkeys(each, beside.get(each[0], _RANDOM)))] for each in first(spots)]
            ),
        )

    def changes(self, chance: Chance) -> Iterable[Change]:
        """A board that refills at random is a matter of win rates, and has no other changes."""
        if self.rule.layout.refills_at_random or self.solution is None:
            return ()
        dealt = self.rule.tokens(self.problem.state)
        is_first = self.solution.verdict != "solvable" and self.draft is self.first
        singles = (self._recoloured(dealt, chance) for _ in range(_OFFERS))
        return chain(self._clearable(dealt, chance) if is_first else (), singles)

    def _clearable(self, dealt: Sequence[str], chance: Chance) -> Iterator[Change]:
        things, path = self.rule.legend.things, self.layers[0].path
        for kinds, moves in clearings(self.problem, lambda cell: self.orbit(cell) == [cell], chance):
            tokens = [
                things[kinds[cell]].name if cell in kinds else token for cell, token in enumerate(dealt)
            ]
            paint = Paint(path, self._repainted(tokens))
            yield Change([paint])
            # On a large board the solver may never find the line again.
            if self.problem.is_alone and not self.rule.plays_with_chance:
                yield Change([paint, Set(("solution",), ", ".join(map(str, moves)), "puzzle")])

    def _repainted(self, tokens: Sequence[str]) -> dict[int, str]:
        """Those that differ from the deal, or are left to chance: a board can be proved only once it is drawn."""
        written, dealt = self.draft.tokens(self.layers[0]), self.rule.tokens(self.problem.state)
        cells = self.rule.grid.cells
        return {
            cell: tokens[cell] for cell in cells if tokens[cell] != dealt[cell] or _RANDOM in written[cell]
        }

    def _recoloured(self, dealt: Sequence[str], chance: Chance) -> Change:
        tokens, kinds = list(dealt), self.rule.legend.kinds
        plain = [cell for cell in self.rule.grid.cells if tokens[cell] in kinds]
        if plain:
            kind = tokens[chance.pick(plain)]
            for cell in self.orbit(chance.pick(plain)):
                tokens[cell] = kind
        return Change([Paint(self.layers[0].path, self._repainted(tokens))])


def _added_up(steps: Sequence[Sequence[Edit]]) -> list[Change]:
    """Each step with all those before it."""
    return [Change(list(chain(*steps[:count]))) for count in range(1, len(steps) + 1)]
