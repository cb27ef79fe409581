"""A puzzle's connections and conditions, and a guide toward its win, as one program for the kernels."""

from collections.abc import Iterable, Mapping

import numpy as np

from puzzlet.analysis.kit import Problem, Statement
from puzzlet.script import Apply, Expression, Term, Value
from puzzlet.script.assembler import CALL, JUMP, STOP, Assembler
from puzzlet.script.tree import COMPARISONS
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k

# A cost is about 1 for each goal that is as far off as it was at first.
_DECIDED, _DANGER, _STRANDED, _SPECIAL, _HIDDEN_PART, _A_POINT = 1e6, 0.3, 1.0, 0.02, 0.6, 1e-7
_ARGUMENTS = {"$kind": k.KIND, "$count": k.COUNT, "$chain": k.CHAIN}


class Program:
    """Names are in full. What belongs to the scene's other boards is taken to stand still.

    `values` replaces the values that facts and vars have in the problem's position.
    """

    def __init__(self, problem: Problem[MatchCascade], values: Mapping[str, Value] | None = None) -> None:
        self._problem, self._rule, self._scene = problem, problem.rule, problem.world.scene
        self._prefix = prefix = problem.node.spec.prefix
        given, facts = values or {}, problem.world.facts
        self._asm = asm = Assembler(lambda name: given[name] if name in given else facts[name])
        for _ in range(k.NAMES):
            asm.reserve()
        for thing in self._rule.legend.things[: self._rule.layout.kinds + 1]:
            asm.reserve(thing.name)
        self.facts = k.NAMES + self._rule.layout.kinds + 1
        """The slot at which the tally starts."""
        for value in problem.state.tally:
            asm.reserve(value)
        asm.slots |= _ARGUMENTS | {
            prefix + name: self.facts + at for name, at in self._rule.fact_slots.items()
        }
        self.hears_combos = prefix + "matched" in self._scene.listeners
        self._changing = {*asm.slots, *(node.spec.prefix + "moves" for node in problem.node.lineage)}
        self._calls_outside = False
        self._write()
        self.moves = asm.slot(prefix + "moves")
        self.code, self.memory = np.array(asm.code, np.int64), np.array(asm.memory())
        self.is_exact = (
            problem.is_alone
            and asm.is_exact
            and not self._calls_outside
            and "tick" not in self._scene.listeners
            and not asm.slots.keys() & {"won", "lost", "stars"}
        )
        """Whether, so long as nobody waits, the kernels play the very game that the engine does."""
        deciding = [*problem.goals, *problem.hazards]
        for connection in problem.connections:
            deciding += filter(None, [connection.condition])
            deciding += (value for statement in connection.statements for value in statement.values)
        read = {name for each in deciding for name in self._scene.with_scores(each).names}
        self.needs_waits = "seconds" in read
        """Whether time is more than a limit, so that a player may gain by waiting."""
        self.deciding = self.slots(self._scene.reads - ({"moves"} - read))
        """The slots that a game's future depends on. Where moves are only limited, fewer are never worse."""
        self.has_goals = bool(self._goals)
        self.rolls_dice = any(each.is_random for each in problem.node.spec.expressions())
        self.worth = self._worth()
        """By thing, the cost of a blocker's hit or row still to go, or of a special. Entry 0 says if any counts."""

    def slots(self, names: Iterable[str]) -> list[int]:
        return sorted(self._asm.slots[name] for name in names if name in self._asm.slots)

    def _value(self, expression: Expression) -> int:
        return self._asm.value(self._scene.with_scores(expression).root)

    def _write(self) -> None:
        asm, node = self._asm, self._problem.node
        entries = [asm.emit(JUMP) for _ in range(k.ON_ASSESS + 1)]
        entries[k.ON_MOVE][1] = len(asm.code)
        for each in node.lineage:
            moves = asm.slot(each.spec.prefix + "moves")
            asm.copy(moves, asm.apply("+", moves, asm.constant(1)))
        asm.emit(STOP)
        entries[k.ON_MATCH][1] = len(asm.code)
        self._hear(self._prefix + "matched")
        asm.emit(STOP)
        entries[k.ON_START][1] = len(asm.code)
        self._hear(self._prefix + "started")
        started = asm.emit(JUMP)
        entries[k.ON_REST][1] = len(asm.code)
        self._hear(self._prefix + "settled")
        for each in node.lineage:
            self._hear(each.spec.prefix + "played")
        started[1] = len(asm.code)
        self._goals = self._find_goals()
        endings = [(k.WON, self._all(self._goals))] if self._goals else []
        endings += [(k.LOST, each.spec.lose) for each in node.lineage if each.spec.lose]
        decided = []
        for status, condition in [*endings, (k.LOST, None)]:
            with asm.when(self._value(condition) if condition else self.facts + t.STUCK):
                asm.copy(k.STATUS, asm.constant(status))
                self._hear(self._prefix + ("won" if status == k.WON else "lost"))
                decided.append(asm.emit(JUMP))
        for jump in [*decided, entries[k.ON_ASSESS]]:
            jump[1] = len(asm.code)
        self._assess()
        asm.emit(STOP)

    def _hear(self, signal: str) -> None:
        asm = self._asm
        for _, connection in self._scene.listeners.get(signal, ()):
            with asm.when(self._value(connection.condition) if connection.condition else asm.constant(True)):
                for statement in connection.statements:
                    self._do(statement, signal)

    def _do(self, statement: Statement, signal: str) -> None:
        asm, name = self._asm, statement.target.name
        values = [self._value(value) for value in statement.values]
        if not statement.is_call:
            asm.copy(asm.slot(name), values[0])
            self._changing.add(name)
        elif name == self._prefix + "convert":
            asm.emit(CALL, k.CONVERTS, *values)
        elif name == self._prefix + "shuffle" and self._rule.plays_with_chance and signal != "started":
            asm.emit(CALL, k.SHUFFLES)
        elif name.rpartition(".")[2] not in ("say", "sound"):
            self._calls_outside = True
        # A board is dealt with its own stream of chance, and a call at the start would need the other.
        self._calls_outside |= name == "convert" and signal == "started"

    def _find_goals(self) -> list[Expression]:
        """The node's `win`, or else those terms of its ancestors' that play on this board can change."""
        node = self._problem.node
        wins = [self._scene.with_scores(each.spec.win) for each in node.lineage if each.spec.win]
        if node.spec.win:
            return wins[0].terms()
        return [term for win in wins for term in win.terms() if term.names & self._changing]

    @staticmethod
    def _all(terms: list[Expression]) -> Expression:
        return Expression(Apply("and", tuple(term.root for term in terms), terms[0].text))

    # The guide. It orders positions, and is never part of a proof.

    def _assess(self) -> None:
        asm, node = self._asm, self._problem.node
        score = next((each.spec.score for each in node.lineage if each.spec.score), None)
        if score:
            asm.copy(k.SCORE, self._value(score))
        parts = [(self.facts + t.POINTS, -_A_POINT)]
        parts += [(self._way_to(goal.root), 1.0) for goal in self._goals if not self._is_limit(goal)]
        if not self._goals:
            parts.append((k.SCORE if score else self.facts + t.POINTS, -1e-3))
        for term in (term for each in node.lineage if each.spec.lose for term in each.spec.lose.terms("or")):
            if not self._is_limit(term):
                margin = asm.apply("*", self._way_to(self._scene.with_scores(term).root), asm.constant(4))
                parts.append(
                    (asm.apply("/", asm.constant(1), asm.apply("+", margin, asm.constant(1))), _DANGER)
                )
        parts += [(stranded, _STRANDED) for stranded in self._stranded()]
        parts += [(asm.apply("==", k.STATUS, asm.constant(k.WON)), -_DECIDED)]
        parts += [(asm.apply("==", k.STATUS, asm.constant(k.LOST)), _DECIDED)]
        asm.copy(k.COST, asm.apply("+", *(asm.apply("*", slot, asm.constant(by)) for slot, by in parts)))

    @staticmethod
    def _is_limit(term: Expression) -> bool:
        return all(name.rpartition(".")[2] in ("moves", "seconds") for name in term.names)

    def _way_to(self, term: Term) -> int:
        """0 where a term holds. The goal that is furthest off counts for most, so that all are met together."""
        asm = self._asm
        if isinstance(term, Apply) and term.operator in ("and", "or"):
            return asm.apply("+" if term.operator == "and" else "min", *map(self._way_to, term.operands))
        if not (isinstance(term, Apply) and term.operator in COMPARISONS):
            return asm.apply("not", asm.value(term))
        left, right = map(asm.value, term.operands)
        gap, scale = (
            asm.apply("+", asm.apply("abs", asm.apply("-", left, right)), asm.constant(0.25)),
            asm.reserve(),
        )
        with asm.when(asm.apply("not", scale)):
            asm.copy(scale, asm.apply("max", gap, asm.constant(1)))
        share = asm.apply("/", gap, scale)
        slope = asm.apply("+", asm.apply("min", share, asm.constant(2)), asm.constant(1))
        return asm.apply(
            "*", share, slope, asm.constant(0.5), asm.apply("not", asm.apply(term.operator, left, right))
        )

    def _stranded(self) -> list[int]:
        """Where a kind must go and no more of it comes: whether too few are left to match."""
        asm, layout, found = self._asm, self._rule.layout, []
        emptied = {goal.comparison() for goal in self._goals}
        for number, thing in enumerate(self._rule.legend.things[1 : layout.kinds + 1], 1):
            names = (f"{self._prefix}remaining.{name}" for name in ("pieces", thing.name))
            wanted = any((name, sign, 0) in emptied for name in names for sign in ("==", "<="))
            if wanted and layout.refill == t.NO_REFILL:
                left = self.facts + t.REMAINING + 2 * number
                few = asm.apply("<", left, asm.constant(layout.match))
                found.append(asm.apply("min", left, few))
        return found

    def _worth(self) -> np.ndarray:
        layout, drawn = self._rule.layout, self._rule.drawn
        worth = np.zeros(layout.things)
        if self._goals:
            worth[layout.first_special :] = -_SPECIAL
        for number in range(layout.kinds + 1, layout.first_cover):
            if self.is_wanted(number):
                name = self._rule.legend.things[number].name
                each = (
                    layout.cells // layout.columns
                    if layout.traits[t.EXITS][number]
                    else self._rule.legend.read(name)[1]
                )
                worth[number] = _HIDDEN_PART / (each * max(drawn.kind.count(number), 1))
        worth[0] = worth.any()
        return worth

    def is_wanted(self, thing: int) -> bool:
        """Whether a goal is about this blocker or cover."""
        name = self._rule.legend.things[thing].name
        facts = {f"{self._prefix}{family}.{name}" for family in ("cleared", "remaining")}
        return any(goal.names & facts for goal in self._goals)
