"""Changing the kinds of a few pieces, so that a board with no random refill can be cleared.

It plays the board, finds out which pieces are left at the end, and gives one of them a kind that it lay beside.
The same moves are then played again as far as they go, and the ending is searched anew.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import Chance, Context, IllegalMove, Move, PuzzleError
from puzzlet_rules.match_cascade.effects import Cleared, Conveyed, Fell, Shuffled
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State

_ATTEMPTS = 20
_PATIENCE = 250
_POSITIONS_AT_FIRST, _POSITIONS_AGAIN = 300, 12
_FOR_A_CHANGE = 0.2
"""What a changed piece counts for, beside one that is left over."""
_MOST_TAKEN_BACK = 4


class _Game(NamedTuple):
    start: State
    moves: tuple[Move, ...]
    end: State


def clearable_starts(
    problem: Problem[MatchCascade], orbit: Callable[[int], list[int]], chance: Chance
) -> Iterator[State]:
    """Starts that the rule alone can win. `orbit` gives the cells that change with one, or none if it may not."""
    search = _Recolouring(problem, orbit, chance)
    for _ in range(_ATTEMPTS):
        start = search.with_enough_of_each_kind()
        if problem.rule.settings.input == "drag":
            # A drag can bring any pieces together, so there it is the counts that matter.
            yield start
        elif not problem.budget.expired and (found := search.run(start)):
            yield found


class _Recolouring:
    def __init__(
        self, problem: Problem[MatchCascade], orbit: Callable[[int], list[int]], chance: Chance
    ) -> None:
        self.problem, self.rule, self.orbit, self.chance = problem, problem.rule, orbit, chance
        self._first: State = problem.state
        self._kinds = range(1, len(self.rule.legend.kinds) + 1)
        self._context = Context(Chance(0))

    def _left(self, state: State) -> int:
        return sum(state.kind.count(kind) for kind in self._kinds)

    def _is_won(self, state: State) -> bool:
        facts = self.rule.facts(state)
        goals = [goal for goal in self.problem.goals if all(name in facts for name in goal.names)]
        return all(goal.evaluate(facts) for goal in goals) if goals else not self._left(state)

    def _cost(self, game: _Game) -> float:
        changed = sum(old != new for old, new in zip(self._first.kind, game.start.kind, strict=True))
        return self._left(game.end) + _FOR_A_CHANGE * changed

    def _recoloured(self, start: State, cell: int, kind: int) -> State:
        """The start as it was, if the piece may not change or would lie in a run."""
        kinds, remaining = bytearray(start.kind), list(start.remaining)
        cells = [each for each in self.orbit(cell) if kinds[each] in self._kinds]
        for each in cells:
            remaining[kinds[each]] -= 1
            remaining[kind] += 1
            kinds[each] = kind
        if self.rule.settings.input != "tap" and any(self._is_in_a_run(kinds, each) for each in cells):
            return start
        return start._replace(kind=bytes(kinds), remaining=tuple(remaining))

    def _is_in_a_run(self, kinds: Sequence[int], cell: int) -> bool:
        layout = self.rule.layout

        def reach(way: int) -> int:
            count, other = 0, layout.around[way][cell]
            while other < len(kinds) and kinds[other] == kinds[cell]:
                count, other = count + 1, layout.around[way][other]
            return count

        return any(
            1 + reach(axis) + reach(axis + layout.axes) >= self.rule.settings.match
            for axis in range(layout.axes)
        )

    def with_enough_of_each_kind(self) -> State:
        """The first start, with the pieces of a kind that is too rare to match given other kinds."""
        start, counts = self._first, Counter(kind for kind in self._first.kind if kind in self._kinds)
        common = [kind for kind, count in counts.items() if count >= self.rule.settings.match] or list(
            counts
        )[:1]
        for cell, kind in enumerate(self._first.kind):
            if kind in counts and kind not in common:
                start = self._recoloured(start, cell, self.chance.pick(common))
        return start

    def _played(self, start: State, moves: Sequence[Move], positions: int) -> _Game:
        """These moves as far as they are legal, and the best ending that a short search finds."""
        line, states = list[Move](), [start]
        for move in moves:
            with suppress(IllegalMove, PuzzleError):
                states.append(self.rule.apply(states[-1], move, self._context).state)
                line.append(move)
        best = _Game(start, tuple(line), states[-1])
        waiting: list[tuple[_Game, Move | None]] = [(best, None)]
        while waiting and not self.problem.budget.expired:
            game, last = waiting.pop()
            if last:
                game = _Game(start, (*game.moves, last), self.rule.apply(game.end, last, self._context).state)
                positions -= 1
            if self._is_won(game.end):
                return game
            best = min(best, game, key=lambda each: self._left(each.end))
            onward = list(self.rule.moves(game.end)) if len(game.moves) < len(start.kind) else []
            self.chance.shuffle(onward)
            waiting += [(game, move) for move in onward]
            if not onward and positions <= 0:
                break
        return best

    def _offers(self, game: _Game) -> list[tuple[int, int]]:
        """For the pieces that are left over: where each began, with a kind that might have cleared it."""
        state, began = game.start, dict(enumerate(range(len(game.start.kind))))
        beside, offers = self.rule.grid.beside, []
        for move in game.moves:
            step, cells = self.rule.apply(state, move, self._context), move.cells(self.rule.grid)
            _carry(began, list(zip(cells, cells[::-1], strict=True)))
            for stage in step.effects.stages():
                if isinstance(stage, Cleared):
                    near = (
                        (cell, other)
                        for combo in stage.combos
                        for cell in combo.cells
                        for other in beside(cell)
                    )
                    offers += [(began.get(other, -1), stage.before.kind[cell]) for cell, other in near]
                elif isinstance(stage, Fell | Conveyed | Shuffled):
                    _carry(began, stage.falls if isinstance(stage, Fell) else stage.moves)
            state = step.state
        left = {began.get(cell, -1): kind for cell, kind in enumerate(state.kind) if kind in self._kinds}
        offers = [offer for offer in offers if offer[0] in left]
        offers += [(cell, self.chance.pick(list(left.values()))) for cell in [*left] * 4]
        return [(cell, kind) for cell, kind in offers if cell >= 0 and kind != game.start.kind[cell]]

    def run(self, start: State) -> State | None:
        """None after so many changes in a row that were no better."""
        chance, game, failures = self.chance, self._played(start, (), _POSITIONS_AT_FIRST), 0
        offers = self._offers(game)
        while not self._is_won(game.end):
            if failures > _PATIENCE or self.problem.budget.expired:
                return None
            start = game.start
            for _ in range(chance.pick((0, 1, 1, 1, 2, 2, 3)) if offers else 0):
                start = self._recoloured(start, *chance.pick(offers))
            kept = max(0, len(game.moves) - chance.between(0 if start != game.start else 1, _MOST_TAKEN_BACK))
            other = self._played(start, game.moves[:kept], _POSITIONS_AGAIN)
            failures = 0 if self._cost(other) < self._cost(game) else failures + 1
            if (
                self._is_won(other.end)
                or self._cost(other) <= self._cost(game) + chance.fraction() * failures / 100
            ):
                game, offers = other, self._offers(other)
        return game.start


def _carry(began: dict[int, int], moves: Sequence[tuple[int, int]]) -> None:
    """Follow pieces that move all at once, each from a cell to another."""
    began |= {to: began.get(source, -1) for source, to in moves}
