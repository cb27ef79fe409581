"""Finding drops that win, by real play: so it serves any goal, limit or script."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, count, zip_longest
from typing import NamedTuple

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import IllegalMove, PuzzleError
from puzzlet.script import Constant, walk
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.timing import Aim, delay, drop_after, snapping

Position = Problem[SliceStack]

_PATIENCE = 12
_WIDEST_BEAM = 400
_MOST_MARKS = 6
_IDLE_PASSES = 60
_CUTS = (0.12, 0.25, 0.4, 0.6, 0.85)
_HURRIED_SNAPS = (0.3, 0.6, 0.8, 0.9, 1.0)
_HURRIED_CUTS = (0.02, 0.04, 0.06, 0.08, 0.1, 0.13, 0.16, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 0.9)


class Line(NamedTuple):
    """A position, and the last of the drops that led to it."""

    position: Position
    distance: float = 0.0
    aim: Aim = Aim()
    moves: tuple[str, ...] = ()
    before: "Line | None" = None

    def steps(self) -> list["Line"]:
        """The line after each of its drops, the first first."""
        line, steps = self, []
        while line.before:
            steps.append(line)
            line = line.before
        return steps[::-1]

    def all_moves(self) -> list[str]:
        """The waits and drops from the start."""
        return [move for step in self.steps() for move in step.moves]


class Planner:
    """`most_drops` bounds the work by drops tried, for callers whose result must not depend on the clock."""

    def __init__(self, problem: Position, most_drops: float = float("inf")) -> None:
        self.problem, self._drops_left = problem, most_drops
        self.start = self.nearest = Line(problem, problem.distance)
        conditions = [problem.win, problem.lose, *(each.condition for each in problem.connections)]
        written = [condition for condition in conditions if condition]
        self._hurried = not problem.is_plain or any("seconds" in each.names for each in written)
        numbers = (term.value for each in written for term in walk(each.root) if isinstance(term, Constant))
        self._numbers = [each for each in dict.fromkeys(numbers) if not isinstance(each, str | bool)]

    @property
    def exhausted(self) -> bool:
        return self._drops_left <= 0 or self.problem.budget.expired

    def has_arrived(self, position: Position) -> bool:
        """A child with no `win` is done once its parent's terms about it hold, or it opens another board."""
        if position.status != "playing" or self.problem.has_own_win or self.problem.is_alone:
            return position.status == "won"
        if win := self.problem.win:
            return bool(win.evaluate({name: position.fact(name) for name in win.names}))
        return position.active_nodes != self.problem.active_nodes

    def dropped(self, position: Position, aim: Aim, error: int = 0) -> tuple[Position, list[str]] | None:
        """The position after a drop, or after the wait if that is enough. None if it loses or is refused."""
        self._drops_left -= 1
        moves = drop_after(delay(position.rule, position.state, aim) + error)
        try:
            for played, move in enumerate(moves, 1):
                position = position.after([move])
                if self.has_arrived(position):
                    return position, moves[:played]
        except (IllegalMove, PuzzleError):
            return None
        return (position, moves) if position.status == "playing" else None

    def _extended(self, line: Line, aim: Aim) -> Line | None:
        if (outcome := self.dropped(line.position, aim)) is None:
            return None
        position, moves = outcome
        longer = Line(position, position.distance, aim, tuple(moves), line)
        if longer.distance < self.nearest.distance:
            self.nearest = longer
        return longer

    def steady(self) -> Line | None:
        """The win by the plainest habit, which is to snap every slab, if that is one."""
        return self._search(next(self._habits()), 1, _PATIENCE)

    def plan(self) -> Line | None:
        """Steady habits first, since they leave the most room for error. Then ever wider searches."""
        for attempt in count():
            patience, width = _PATIENCE * 3**attempt, min(3 ** (attempt + 1), _WIDEST_BEAM)
            searches = [partial(self._search, habit, 1, patience) for habit in self._habits()]
            for search in (*searches, partial(self._search, self._choices, width, patience)):
                if found := search():
                    return found
            if self.exhausted or (width == _WIDEST_BEAM or not (self.problem.win or self.problem.is_alone)):
                break
        return None

    def _habits(self) -> Iterator[Callable[[Position], list[Aim]]]:
        def early(snap: float, cut: float, position: Position) -> list[Aim]:
            rule, state = position.rule, position.state
            edge = max(0.0, rule.settings.tolerance - state.speed / 1000)
            return [Aim(-snap * edge - cut * state.tower.top.size[rule.axis(state)])]

        comparisons = filter(None, (goal.comparison() for goal in self.problem.goals))
        if any(name == "seconds" and sign in (">", ">=") for name, sign, _ in comparisons):
            yield lambda position: [Aim(passes=_IDLE_PASSES)]
        yield lambda position: [snapping(position.rule, position.state)]
        if self._hurried:
            yield from (partial(early, snap, 0) for snap in _HURRIED_SNAPS)
            yield from (partial(early, 0, cut) for cut in _HURRIED_CUTS)

    def _choices(self, position: Position) -> list[Aim]:
        """Snaps, cuts of several depths, cuts to the sizes and offsets that the conditions name, and a miss."""
        rule, state = position.rule, position.state
        size, tolerance = state.tower.top.size[rule.axis(state)], rule.settings.tolerance
        other, step = state.tower.top.size[1 - rule.axis(state)], state.speed / 1000
        marks = [abs(number) for number in self._numbers if 0 < abs(number) < size][:_MOST_MARKS]
        areas = [number / other for number in self._numbers if 0 < number / other < size][:_MOST_MARKS]
        cuts = [2 * tolerance + step, tolerance + step, *(size * share for share in _CUTS), size - other]
        cuts += [size - kept + nudge for kept in (*marks, *areas) for nudge in (0, step, -step)]
        sides = (-1, 1) if self._hurried else (-1,)
        aims = [snapping(rule, state), Aim()]
        aims += [Aim(side * cut, keep=size - cut) for cut in cuts if tolerance < cut < size for side in sides]
        if self._hurried:
            aims += [Aim(min(0.0, step - tolerance)), Aim(passes=2), Aim(passes=_IDLE_PASSES)]
            aims += [Aim(side * mark) for mark in marks if self.problem.connections for side in sides]
        return [*dict.fromkeys(aims), Aim(-rule.settings.travel)]

    def _search(self, choices: Callable[[Position], list[Aim]], width: int, patience: int) -> Line | None:
        """A beam search, which gives up after `patience` drops that come no nearer to a win."""
        beam, best, idle = [self.start], self.start.distance, 0
        while beam and idle < patience:
            onward = []
            for line, aim in ((each, aim) for each in beam for aim in choices(each.position)):
                if self.exhausted:
                    return None
                if longer := self._extended(line, aim):
                    if self.has_arrived(longer.position):
                        return longer
                    onward.append(longer)
            beam = _varied(onward, width) if onward[1:] else onward
            nearest = min((line.distance for line in beam), default=best)
            best, idle = (nearest, 0) if nearest < best - 1e-9 else (best, idle + 1)
        return None


def _varied(lines: Iterable[Line], width: int) -> list[Line]:
    """Take in turn the nearest to a win, the largest, the soonest, and the nearest for each value of the vars
    and each count of snaps: the way to a win often leads away from it at first."""

    def area(line: Line) -> float:
        length, breadth = line.position.state.tower.top.size
        return float(length * breadth)

    def likeness(line: Line) -> object:
        state = line.position.state
        sizes = tuple(round(size, 3) for size in state.tower.top.size)
        return sizes, state.perfects, state.combo, round(line.distance, 6), line.position.fact("seconds")

    ranked = sorted(lines, key=lambda line: (line.distance, -area(line)))
    ranked = list({likeness(line): line for line in ranked}.values())
    by_snaps = {(line.position.state.perfects, line.position.state.combo): line for line in ranked[::-1]}
    by_vars = {tuple(line.position.vars.values()): line for line in ranked[::-1]}
    soonest = sorted(ranked, key=lambda line: line.position.fact("seconds"))
    turns = zip_longest(ranked, by_vars.values(), sorted(ranked, key=area)[::-1], by_snaps.values(), soonest)
    return list({id(line): line for line in chain.from_iterable(turns) if line}.values())[:width]
