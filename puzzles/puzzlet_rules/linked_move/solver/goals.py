"""What `win` and `lose` ask of the pieces."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from puzzlet.analysis.kit import Problem
from puzzlet.script import Expression, Value
from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.state import MEASURED


def _is_about_position(name: str) -> bool:
    return name in MEASURED or name.startswith("at.")


class Goal:
    """The terms of `win` that depend on the position. Other facts that they read are constants."""

    def __init__(self, problem: Problem[LinkedMove]) -> None:
        self._rule = problem.rule
        steady = {"pieces", "par", *problem.vars}
        names = {name for term in (*problem.goals, *problem.hazards) for name in term.names}
        self._constants: Mapping[str, Value] = {
            name: problem.fact(name) for name in names & {*steady, "jams"}
        }
        # No shortest solution jams, so a term about jams alone that holds now is no obstacle.
        self.terms = [
            term
            for term in problem.goals
            if not (term.names <= {*steady, "jams"} and term.evaluate(self._constants))
        ]
        self.is_covered = bool(self.terms) and all(
            _is_about_position(name) or name in steady for term in self.terms for name in term.names
        )
        # A script may change a var that `lose` reads, so only hazards without any are avoided.
        self.hazards = [
            term for term in problem.hazards if all(map(_is_about_position, term.names - {"pieces"}))
        ]

    def _asks_alignment(self, term: Expression) -> bool:
        pieces = len(self._rule.grid.cells)
        known = term.names - set(self._constants)
        if known == {"aligned"}:
            return [self._holds(term, {"aligned": value}) for value in (True, False)] == [True, False]
        if known == {"on_target"}:
            return all(
                self._holds(term, {"on_target": count}) == (count == pieces) for count in range(pieces + 1)
            )
        return term.comparison() in (("distance", "==", 0), ("distance", "<=", 0), ("distance", "<", 1))

    def _holds(self, term: Expression, facts: Mapping[str, Value]) -> bool:
        return bool(term.evaluate({**self._constants, **facts}))

    @cached_property
    def is_alignment(self) -> bool:
        """Whether it is `aligned`, in these words or others."""
        return self.is_covered and all(map(self._asks_alignment, self.terms))

    @cached_property
    def pins(self) -> dict[int, int] | None:
        """If it only asks for some pieces to be at given positions: their cells and heights."""
        pins: dict[int, int] = {}
        for term in self.terms:
            name, sign, value = term.comparison() or ("", "", 0)
            if (
                not name.startswith("at.")
                or sign != "=="
                or value not in range(self._rule.low, self._rule.high + 1)
            ):
                return None
            height = int(value) - self._rule.low
            if pins.setdefault(self._rule.grid.cell(name[3:]), height) != height:
                return None
        return pins

    def judge(self, heights: Numbers) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """For each row of heights, whether it wins, and whether it is a hazard."""
        names = sorted(
            {name for term in (*self.terms, *self.hazards) for name in term.names} - set(self._constants)
        )
        columns = self._columns(names, heights)
        # The conditions are evaluated once for each set of values that occurs.
        kinds = np.zeros(len(heights), np.int64)
        for column in columns:
            kinds = kinds * (np.ptp(column) + 1) + column - column.min()
            if kinds.max() > 1 << 30:
                kinds = np.unique(kinds, return_inverse=True)[1]
        _, examples, kinds = np.unique(kinds, return_index=True, return_inverse=True)
        verdicts = []
        for row in examples.tolist():
            facts = {name: int(column[row]) for name, column in zip(names, columns, strict=True)}
            wins = all(self._holds(term, facts) for term in self.terms)
            verdicts.append((wins, not wins and any(self._holds(term, facts) for term in self.hazards)))
        won, lost = np.array(verdicts)[kinds].T
        return won, lost

    def _columns(self, names: Sequence[str], heights: Numbers) -> list[Numbers]:
        rule, measured = self._rule, {}
        if set(names) & MEASURED:
            target = None if rule.target is None else rule.target[rule.grid.present]
            on_target, distance = rule.track.measure(heights, target)
            measured = dict(
                zip(
                    ("aligned", "on_target", "distance"),
                    ((distance == 0).astype(np.int64), on_target, distance),
                    strict=True,
                )
            )
        return [
            measured[name]
            if name in measured
            else rule.low + heights[:, rule.grid.cells.index(rule.grid.cell(name[3:]))]
            for name in names
        ]
