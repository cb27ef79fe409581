"""Changing the kinds of a few pieces, so that a board with no random refill can be cleared.

It is a beam search over play, in which a move may first give a piece or two another kind. Each piece is followed
back to where it began, and may take only a kind that would not have matched on the way.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import Chance, Context, IllegalMove, Move, PuzzleError, Step
from puzzlet_rules.match_cascade.effects import Cleared, Conveyed, Fell, Shuffled
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State

_WIDTHS = (2, 3, 4, 6, 8, 12, 16, 24, 32, 48)
_ENDGAME, _WIDER_AT_THE_END = 16, 4
_MOVES_TRIED = 10
_FOR_A_PIECE, _FOR_AN_OPEN_SIDE = 0.4, 0.2
"""Beside 1 for a changed piece. Open sides count, since pieces that stand apart cannot be brought together."""
_FIXED = -1

Kinds = Mapping[int, int]
"""New kinds, by the cell on which each piece began."""
Moment = tuple[Sequence[int], bytes]
"""A board on which matches were looked for: where each cell's piece began, or `_FIXED`, and its kind."""


@dataclass
class _Line:
    """A game so far. `before` and `step` are of its last move."""

    state: State
    kinds: Kinds
    moves: tuple[Move, ...] = ()
    before: "_Line | None" = None
    step: Step[State] | None = None
    path: Sequence[int] = ()

    @cached_property
    def moments(self) -> list[Moment]:
        """All so far, the present last. Only the lines that the search keeps pay for working them out."""
        if self.before is None or self.step is None:
            return [(range(len(self.state.kind)), self.state.kind)]
        moments = list(self.before.moments)
        began = _carried(moments[-1][0], list(zip(self.path, self.path[::-1], strict=True)))
        for stage in self.step.effects.stages():
            if isinstance(stage, Cleared):
                moments.append((began, stage.before.kind))
                matched = {cell for combo in stage.combos for cell in combo.cells}
                began = [
                    _FIXED if cell in matched or not stage.state.kind[cell] else each
                    for cell, each in enumerate(began)
                ]
            elif isinstance(stage, Fell | Conveyed | Shuffled):
                began = _carried(began, stage.falls if isinstance(stage, Fell) else stage.moves)
        return [*moments, (began, self.state.kind)]


def _carried(began: Sequence[int], moves: Sequence[tuple[int, int]]) -> list[int]:
    after = list(began)
    for source, _ in moves:
        after[source] = _FIXED
    for source, cell in moves:
        after[cell] = began[source]
    return after


def clearings(
    problem: Problem[MatchCascade], may_change: Callable[[int], bool], chance: Chance
) -> Iterator[tuple[Kinds, Sequence[Move]]]:
    """New kinds for some cells, each time with the moves that should then win."""
    search = _Search(problem, may_change, chance)
    lines = (search.run(width) for width in _WIDTHS)
    return ((line.kinds, line.moves) for line in lines if line)


class _Search:
    def __init__(
        self, problem: Problem[MatchCascade], may_change: Callable[[int], bool], chance: Chance
    ) -> None:
        self.problem, self.rule, self.chance, self.layout = problem, problem.rule, chance, problem.rule.layout
        self._kinds = range(1, len(self.rule.legend.kinds) + 1)
        self._is_tap, grid = self.rule.settings.input == "tap", self.rule.grid
        self._beside = [grid.beside(cell) for cell in range(grid.count)]
        self._changeable = {cell for cell in grid.cells if may_change(cell) and not problem.state.extra[cell]}
        self._shapes = list(self._every_shape())

    def _every_shape(self) -> Iterator[tuple[list[int], list[int]]]:
        """The cells whose pieces would match if they were alike, with the cells of the move."""
        grid, least = self.rule.grid, self.rule.settings.match
        for first, axis in product(grid.cells, range(self.layout.axes)):
            run = [first]
            while (
                len(run) < least + 2
                and (onward := self.layout.around[axis][run[-1]]) in self._beside[run[-1]]
            ):
                run = [*run, onward]
                if len(run) >= least and self._is_tap:
                    yield run, run[:1]
                elif len(run) >= least:
                    swaps = ((gap, other) for gap in run for other in self._beside[gap] if other not in run)
                    yield from (
                        ([other if cell == gap else cell for cell in run], [other, gap])
                        for gap, other in swaps
                    )

    def _is_won(self, state: State) -> bool:
        facts = self.rule.facts(state)
        goals = [goal for goal in self.problem.goals if all(name in facts for name in goal.names)]
        return all(goal.evaluate(facts) for goal in goals) if goals else not self._pieces(state)

    def _pieces(self, state: State) -> set[int]:
        return {cell for cell, kind in enumerate(state.kind) if kind in self._kinds}

    def _cost(self, line: _Line) -> float:
        pieces = self._pieces(line.state)
        open_sides = sum(other not in pieces for cell in pieces for other in self._beside[cell])
        return (
            len(line.kinds)
            + _FOR_A_PIECE * len(pieces)
            + _FOR_AN_OPEN_SIDE * open_sides
            + self.chance.fraction() / 2
        )

    def run(self, width: int) -> _Line | None:
        """The first line that wins, keeping so many after each move."""
        beam = [_Line(self.problem.state, {})]
        while beam and len(beam[0].moves) < self.rule.grid.count:
            onward: dict[bytes, _Line] = {}
            for line in beam:
                if self.problem.budget.expired:
                    return None
                for each in self._onward(line):
                    onward.setdefault(each.state.kind, each)
            if won := [line for line in onward.values() if self._is_won(line.state)]:
                return min(won, key=lambda line: len(line.kinds))
            alive = (
                line for line in onward.values() if len(self._pieces(line.state)) >= self.rule.settings.match
            )
            is_late = len(self._pieces(beam[0].state)) <= _ENDGAME
            beam = sorted(alive, key=self._cost)[: width * (_WIDER_AT_THE_END if is_late else 1)]
        return None

    def _onward(self, line: _Line) -> Iterator[_Line]:
        """The moves that need the fewest changes."""
        kinds, pieces, options, count = line.state.kind, self._pieces(line.state), [], 0
        for cells, path in self._shapes:
            if pieces.issuperset(cells):
                own = [kinds[cell] for cell in cells]
                for kind in set(own):
                    if (changes := len(cells) - own.count(kind)) <= 2 and (
                        self._is_tap or kinds[path[1]] != kind
                    ):
                        options.append((changes + self.chance.fraction(), kind, cells, path))
        tried = set()
        for _, kind, cells, path in sorted(options):
            changed = tuple(cell for cell in cells if kinds[cell] != kind)
            if (key := (changed, kind, frozenset(path))) not in tried and (
                after := self._played(line, changed, kind, path)
            ):
                yield after
                if (count := count + 1) >= _MOVES_TRIED * (2 if len(pieces) <= _ENDGAME else 1):
                    return
            tried.add(key)

    def _played(self, line: _Line, changed: Sequence[int], kind: int, path: list[int]) -> _Line | None:
        pieces = [line.moments[-1][0][cell] for cell in changed]
        kinds = {**line.kinds, **dict.fromkeys(pieces, kind)}
        if not self._changeable.issuperset(pieces) or any(
            self._spoils(line, kinds, piece) for piece in pieces
        ):
            return None
        cells, remaining = bytearray(line.state.kind), list(line.state.remaining)
        for cell in changed:
            remaining[cells[cell]] -= 1
            remaining[kind] += 1
            cells[cell] = kind
        state, move = (
            line.state._replace(kind=bytes(cells), remaining=tuple(remaining)),
            self.rule.move_along(path),
        )
        with suppress(IllegalMove, PuzzleError):
            step = self.rule.apply(state, move, Context(Chance(0)))
            return _Line(step.state, kinds, (*line.moves, move), line, step, path)
        return None

    def _spoils(self, line: _Line, kinds: Kinds, piece: int) -> bool:
        """Whether a piece, with its new kind, would have changed what has been played."""
        if not self._is_tap:
            return any(self._matches(moment, kinds, piece) for moment in line.moments)
        while line.before:
            (began, old), after = line.moments[len(line.before.moments)], line.moments[-1][0]
            gone = (cell for cell in self._beside[began.index(piece)] if began[cell] not in after)
            if any(kinds.get(began[cell], old[cell]) == kinds[piece] for cell in gone):
                return True
            line = line.before
        return False

    def _matches(self, moment: Moment, kinds: Kinds, piece: int) -> bool:
        (began, old), layout = moment, self.layout
        cell = began.index(piece)

        def reach(way: int) -> int:
            count, other = 0, layout.around[way][cell]
            while other < len(old) and kinds.get(began[other], old[other]) == kinds[piece]:
                count, other = count + 1, layout.around[way][other]
            return count

        least = self.rule.settings.match
        return any(1 + reach(axis) + reach(axis + layout.axes) >= least for axis in range(layout.axes))
