"""Proofs that a goal is out of reach, from bounds on every fact after each number of drops and snaps.

No bound is ever too narrow, so where they rule a win out, there is none.
"""

import math
from collections.abc import Callable
from itertools import count

from puzzlet.analysis.kit import Problem
from puzzlet.plugin import quoted
from puzzlet.script import Expression, Range, truth_range, value_range
from puzzlet_rules.slice_stack.rule import SLOWEST, SliceStack, tidy
from puzzlet_rules.slice_stack.state import State

_SLACK = 1e-8
_ANYTHING = (-math.inf, math.inf)
_MOST_DROPS = 300

Ranges = dict[str, Range]


class Bounds:
    """For a plain problem. A case is a number of further slabs placed, and how many of them snapped."""

    def __init__(self, problem: Problem[SliceStack]) -> None:
        self.problem, self.rule = problem, problem.rule
        self.state: State = problem.state
        scripted = {each.target.name for one in problem.connections for each in one.statements}
        losing = problem.lose.terms("or") if problem.lose else []
        self._losing = [term for term in losing if not term.names & scripted]
        self._now = float(problem.fact("seconds"))
        self._budget = problem.budget.share(0.4)
        self._paces = [(0.0, math.inf)]
        """For each number of slabs, all at their top speeds: the seconds to the centre, and the least speed."""
        self._allow_for(self.state.speed)

    def _allow_for(self, top_speed: float) -> None:
        seconds, least = self._paces[-1]
        self._paces.append((seconds + self.rule.settings.travel / top_speed, min(least, top_speed)))

    def _reader(self, ranges: Ranges) -> Callable[[str], Range]:
        def bounds(name: str) -> Range:
            if name in ranges or name == "score":
                return ranges.get(name, _ANYTHING)
            return self.problem.fact(name), self.problem.fact(name)

        return bounds

    def _may(self, condition: Expression, ranges: Ranges) -> bool:
        return truth_range(condition.root, self._reader(ranges))[1]

    def _certain_loss(self, ranges: Ranges) -> Expression | None:
        reader = self._reader(ranges)
        return next((term for term in self._losing if truth_range(term.root, reader)[0]), None)

    def _ranges(self, placed: tuple[int, float], snaps: tuple[int, float], seconds: float) -> Ranges:
        state, grow = self.state, self.rule.settings.grow
        moves = int(self.problem.fact("moves"))
        most_cuts, unbroken = placed[1] - snaps[0], state.combo + snaps[1]
        uncut = most_cuts == 0
        longest_run = state.combo + snaps[0] if uncut else math.ceil(snaps[0] / (most_cuts + 1))
        ranges: Ranges = {
            "height": (state.tower.height + placed[0], state.tower.height + placed[1]),
            "moves": (moves + placed[0], moves + placed[1]),
            "perfects": (state.perfects + snaps[0], state.perfects + snaps[1]),
            "combo": (longest_run if uncut else 0, unbroken),
            "best_combo": (max(state.best_combo, longest_run), max(state.best_combo, unbroken)),
            "missed": (False, False),
            "seconds": (max(self._now, seconds - _SLACK), math.inf),
        }
        for axis, name in enumerate(("length", "width")):
            size, slides = state.tower.top.size[axis], axis in self.rule.axes
            gain = grow.by * snaps[1] if grow and slides and unbroken >= grow.after else 0
            most = min(size + gain + _SLACK, self.rule.grid.extent[axis]) if gain else size
            ranges[name] = (tidy(size) if uncut or not slides else 0, tidy(most))
        return ranges

    def _case(self, placed: int, snaps: int, seconds: float) -> Ranges:
        return self._ranges((placed, placed), (snaps, snaps), seconds)

    def _earliest(self, drops: int, snaps: int) -> float:
        """No sooner than this can so many slabs be placed. A cut saves the time to slide what is cut off."""
        if drops == 0:
            return self._now
        settings, (seconds, least_speed) = self.rule.settings, self._paces[drops]
        spare = sum(self.state.tower.top.size[axis] for axis in set(self.rule.axes))
        spare += settings.grow.by * snaps if settings.grow else 0
        cut = min(spare, (drops - snaps) * max(self.rule.grid.extent))
        saved = cut + snaps * (settings.tolerance + _SLACK)
        return self._now - self.state.elapsed / 1000 + seconds - saved / least_speed

    def _may_win(self, win: Expression, ranges: Ranges) -> bool:
        """In this case, or by the miss that follows it: `win` is tested before a miss loses."""
        least, most = ranges["moves"]
        miss: Ranges = {"moves": (int(least) + 1, float(most) + 1), "combo": (0, 0), "missed": (True, True)}
        return self._may(win, ranges) or (not self._certain_loss(ranges) and self._may(win, ranges | miss))

    def why_impossible(self) -> str | None:
        """A reason, if the goal is proved out of reach."""
        if (win := self.problem.win) is None:
            return None
        ever = self._ranges((0, math.inf), (0, math.inf), self._now)
        for term in (*win.terms(), win):
            if not self._may_win(term, ever):
                return f"{quoted(term)} can never hold{self._sizes(term, ever)}."
        cases: set[int] = {0}
        limit: Expression | None = None
        for placed in count():
            if placed > _MOST_DROPS or self._budget.expired:
                break
            onward = set()
            for snaps in cases:
                if self._may_win(win, self._case(placed, snaps, self._earliest(placed, snaps))):
                    return None
                for after in (snaps, snaps + 1):
                    # `lose` is tested all through the wait, up to the moment of the next drop.
                    loss = self._certain_loss(self._case(placed, snaps, self._earliest(placed + 1, after)))
                    limit = loss or limit
                    onward |= set() if loss else {after}
            if not onward:
                height = self.state.tower.height + placed
                return f"{quoted(limit)} ends the game first, at a height of {height} at most."
            soonest = min(self._earliest(placed + 1, snaps) for snaps in onward)
            if not self._may_win(win, self._ranges((placed + 1, math.inf), (min(onward), math.inf), soonest)):
                return f"No timing of the drops makes all of {quoted(win)} hold at once."
            cases = onward
            every = self._ranges((placed + 1, placed + 1), (min(cases), max(cases)), soonest)
            for name in ("length", "width"):
                # `speed` sees sizes that are not rounded.
                every[name] = float(every[name][0]) - _SLACK, float(every[name][1]) + _SLACK
            speed = value_range(self.rule.settings.speed.expression.root, self._reader(every))[1]
            self._allow_for(max(float(speed), SLOWEST))
        return None

    def _sizes(self, term: Expression, ever: Ranges) -> str:
        notes = []
        for axis, name in enumerate(("length", "width")):
            if name in term.names:
                verb = "is at most" if axis in self.rule.axes else "stays"
                notes.append(f"`{name}` {verb} {float(ever[name][1]):.6g}")
        return ": " + ", and ".join(notes) if notes else ""
