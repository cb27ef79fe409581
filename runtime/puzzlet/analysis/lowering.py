"""A board's whole turn, with its connections, buttons, `win` and `lose`, as one program that kernels can run.

A component's kernel runs the program with `vm.resume`. That returns at each call that is the component's to
make: it then plays the move or the method, `vm.send`s its signals, writes the facts that scripts read, and resumes.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from puzzlet.analysis.limit_terms import limit_in
from puzzlet.analysis.problem import Problem
from puzzlet.definition.spec import Statement
from puzzlet.plugin import Condition, vm
from puzzlet.script import Apply, Expression, Term, Value
from puzzlet.script.assembler import CALL, JUMP, STOP, Assembler
from puzzlet.script.tree import COMPARISONS

# A cost is about 1 for each goal that is as far off as it was at first.
_DECIDED, _DANGER, _A_POINT = 1e6, 0.3, 1e-3


class Program:
    """The scripts around one rule. What belongs to the scene's other boards is taken to stand still.

    `methods` are those of the rule that its kernel can make, and `words` the texts that it may write. With
    `from_start`, vars and moves are as the game begins, and otherwise as they are in the problem's position.
    """

    def __init__(
        self,
        problem: Problem[Any],
        methods: Sequence[str] = (),
        words: Iterable[str] = (),
        from_start: bool = False,
    ) -> None:
        self._node, self._scene, self._prefix = problem._node, problem._world.scene, problem.prefix
        self._rule, self._methods = problem.rule, methods
        given: Mapping[str, Value] = {**problem.first_vars, "moves": 0} if from_start else {}
        self.assembler = asm = Assembler(lambda name: given[name] if name in given else problem.facts[name])
        for _ in range(vm.RESERVED):
            asm.reserve()
        self._stage = asm.reserve(len(self._node.lineage) + 1)
        self.buttons = list(self._node.buttons)
        self.ready = [asm.reserve() for _ in self.buttons]
        """For each button, the slot that says whether it can be pressed."""
        self.picks_cell = [press.picks_cell for press in self._node.buttons.values()]
        self.is_free = [press.is_free for press in self._node.buttons.values()]
        self.handlers: dict[str, int] = {}
        """For each of the rule's signals that is heard, where its connections start."""
        self.arguments_read: set[str] = set()
        self._changing = {each.spec.prefix + "moves" for each in self._node.lineage}
        self._calls_outside = False
        self._write()
        self.moves = asm.slot(self._prefix + "moves")
        self.fact_slots = {own: slot for name, slot in asm.slots.items() if (own := self._own_fact(name))}
        """The rule's facts that are read, which its kernel must write before it resumes."""
        self.texts = asm.texts(words)
        """A text is held as its index here."""
        self.code, self.memory = np.array(asm.code, np.int64), np.array(asm.memory(self.texts), np.float64)
        self.is_exact = (
            problem.is_alone
            and asm.is_exact
            and not self._calls_outside
            and "tick" not in self._scene.listeners
            and not asm.slots.keys() & {"won", "lost", "stars"}
        )
        """Whether, so long as nobody waits, the kernels play the very game that the engine does."""
        read = self._deciding_names(problem)
        self.needs_waits = "seconds" in read
        """Whether time is more than a limit, so that a player may gain by waiting."""
        # Where moves are only limited, and each step of a search is one, fewer are never worse.
        ignored = set() if any(self.is_free) else {"moves"} - read
        self.deciding = sorted(asm.slots[name] for name in self._scene.reads - ignored if name in asm.slots)
        """The slots that a game's future depends on."""
        self.rolls_dice = any(each.is_random for each in self._node.spec.expressions())

    def own_costs(self) -> Iterable[tuple[int, float]]:
        """Override it to add to the cost of a position: slots from `self.assembler`, each with its weight."""
        return ()

    def fact(self, name: str) -> int:
        """For `own_costs`: the slot of one of the rule's facts."""
        return self.assembler.slot(self._prefix + name)

    def _own_fact(self, name: str) -> str | None:
        node, fact = self._scene.locate(name)
        is_own = node is self._node and fact not in node.spec.vars and self._rule.describe(fact)
        return fact if is_own else None

    def _deciding_names(self, problem: Problem[Any]) -> set[str]:
        deciding = [*problem.goals, *problem.hazards, *self._node.spec.gates()]
        for connection in problem.connections:
            deciding += filter(None, [connection.condition])
            deciding += (value for statement in connection.statements for value in statement.values)
        return {name for each in deciding for name in self._scene.with_scores(each).names}

    def _value(self, expression: Expression) -> int:
        self.arguments_read |= {name[1:] for name in expression.names if name.startswith("$")}
        return self.assembler.value(self._scene.with_scores(expression).root)

    def _holds(self, condition: Condition | Expression | None) -> int:
        if condition is None:
            return self.assembler.constant(True)
        return self._value(condition if isinstance(condition, Expression) else condition.expression)

    # The turn, in the engine's order

    def _write(self) -> None:
        asm, lineage = self.assembler, self._node.lineage
        entries = [asm.emit(JUMP) for _ in range(vm.ON_PRESS + len(self.buttons))]
        onward = []
        for entry in vm.ON_START, vm.ON_MOVE, *range(vm.ON_PRESS, len(entries)):
            entries[entry][1] = len(asm.code)
            self._begin(entry)
            onward.append(asm.emit(JUMP))
        top = len(asm.code)
        for jump in onward:
            jump[1] = top
        asm.emit(CALL, vm.HEAR)
        for number, (name, signal) in enumerate(self._rule.signals.items(), 1):
            if self._prefix + name in self._scene.listeners:
                with asm.when(asm.apply("==", vm.SIGNAL, asm.constant(number))):
                    self.handlers[name] = len(asm.code)
                    self._hear(self._prefix + name, signal.arguments)
                    asm.emit(JUMP, top)
        # No signal waits, so the turn goes on to its next stage.
        asm.copy(self._stage, asm.apply("+", self._stage, asm.constant(1)))
        for stage, node in enumerate(lineage, 1):
            if node.spec.prefix + "played" in self._scene.listeners:
                with asm.when(asm.apply("==", self._stage, asm.constant(stage))):
                    self._hear(node.spec.prefix + "played")
                    asm.emit(JUMP, top)
        self.goals = self._find_goals()
        """The terms of `win` that play on this board can change."""
        with asm.when(asm.apply("<=", self._stage, asm.constant(len(lineage) + 1))):
            if len(lineage) > 1:
                with asm.when(asm.apply("<", self._stage, asm.constant(len(lineage)))):
                    asm.emit(JUMP, top)
            asm.copy(self._stage, asm.constant(len(lineage) + 1))
            self._decide(top)
        entries[vm.ON_ASSESS][1] = len(asm.code)
        self._assess()
        asm.emit(STOP)

    def _begin(self, entry: int) -> None:
        asm, button = self.assembler, entry - vm.ON_PRESS
        asm.copy(self._stage, asm.constant(len(self._node.lineage) if entry == vm.ON_START else 0))
        if entry == vm.ON_MOVE or (button >= 0 and not self.is_free[button]):
            for node in self._node.lineage:
                moves = asm.slot(node.spec.prefix + "moves")
                asm.emit_into(moves, "+", moves, asm.constant(1))
        asm.emit(CALL, vm.PLAY)
        if entry == vm.ON_START:
            self._hear(self._prefix + "started")
        elif button >= 0:
            self._hear(f"{self._prefix}{self.buttons[button]}.pressed", ["cell"])

    def _decide(self, top: int) -> None:
        asm = self.assembler

        def end(status: int) -> None:
            asm.copy(vm.STATUS, asm.constant(status))
            self._hear(self._prefix + ("won" if status == vm.WON else "lost"))
            asm.emit(JUMP, top)

        if self.goals:
            win = Apply("and", tuple(term.root for term in self.goals), self.goals[0].text)
            with asm.when(self._value(Expression(win))):
                end(vm.WON)
        for lose in (node.spec.lose for node in self._node.lineage if node.spec.lose):
            with asm.when(self._value(lose)):
                end(vm.LOST)
        with asm.when(vm.STUCK):
            self._note_ready()
            with asm.when(asm.apply("not", asm.apply("max", asm.constant(0), *self.ready))):
                end(vm.LOST)

    def _note_ready(self) -> None:
        asm = self.assembler
        for slot, (name, press) in zip(self.ready, self._node.buttons.items(), strict=True):
            asm.copy(slot, asm.constant(False))
            visible = self._node.spec.parts[name].settings.visible
            with asm.when(self._holds(visible)), asm.when(self._holds(press.enabled)):
                asm.copy(slot, asm.constant(True))

    def _hear(self, signal: str, arguments: Iterable[str] = ()) -> None:
        asm = self.assembler
        asm.slots |= {"$" + name: slot for slot, name in enumerate(arguments, vm.SIGNAL + 1)}
        for _, connection in self._scene.listeners.get(signal, ()):
            with asm.when(self._holds(connection.condition)):
                for statement in connection.statements:
                    self._do(statement)

    def _do(self, statement: Statement) -> None:
        asm, name = self.assembler, statement.target.name
        if statement.only_shows and not any(value.is_random for value in statement.values):
            return
        values = [self._value(value) for value in statement.values]
        node, method = self._scene.locate(name)
        if not statement.is_call:
            asm.copy(asm.slot(name), values[0])
            self._changing.add(name)
        elif node is self._node and method in self._methods:
            for slot, value in enumerate(values, vm.GIVEN + 1):
                asm.copy(slot, value)
            asm.copy(vm.GIVEN, asm.constant(len(values)))
            asm.emit(CALL, self._methods.index(method))
        elif not statement.only_shows:
            self._calls_outside = True

    def _find_goals(self) -> list[Expression]:
        node = self._node
        wins = [self._scene.with_scores(each.spec.win) for each in node.lineage if each.spec.win]
        if node.spec.win:
            return wins[0].terms()
        terms = (term for win in wins for term in win.terms())
        return [term for term in terms if term.names & self._changing or any(map(self._own_fact, term.names))]

    # The cost. It orders positions, and is never part of a proof.

    def _assess(self) -> None:
        asm, scene, lineage = self.assembler, self._scene, self._node.lineage
        self._note_ready()
        parts = list(self.own_costs())
        if score := next((each.spec.score for each in lineage if each.spec.score), None):
            asm.copy(vm.SCORE, self._value(score))
            parts += [] if self.goals else [(vm.SCORE, -_A_POINT)]
        parts += [
            (self._way_to(goal.root), 1.0) for goal in self.goals if not limit_in(goal, scene, loses=False)
        ]
        for lose in (scene.with_scores(each.spec.lose) for each in lineage if each.spec.lose):
            for term in (term for term in lose.terms("or") if not limit_in(term, scene, loses=True)):
                margin = asm.apply(
                    "+", asm.apply("*", self._way_to(term.root), asm.constant(4)), asm.constant(1)
                )
                parts.append((asm.apply("/", asm.constant(1), margin), _DANGER))
        parts += [(asm.apply("==", vm.STATUS, asm.constant(vm.WON)), -_DECIDED)]
        parts += [(asm.apply("==", vm.STATUS, asm.constant(vm.LOST)), _DECIDED)]
        asm.emit_into(vm.COST, "+", *(asm.apply("*", slot, asm.constant(by)) for slot, by in parts))

    def _way_to(self, term: Term) -> int:
        """0 where a term holds. The goal that is furthest off counts for most, so that all are met together."""
        asm = self.assembler
        if isinstance(term, Apply) and term.operator in ("and", "or"):
            ways = [*map(self._way_to, term.operands)]
            return asm.apply("+" if term.operator == "and" else "min", *ways) if ways[1:] else ways[0]
        if not (isinstance(term, Apply) and term.operator in COMPARISONS):
            return asm.apply("not", asm.value(term))
        left, right = map(asm.value, term.operands)
        gap = asm.apply("+", asm.apply("abs", asm.apply("-", left, right)), asm.constant(0.25))
        scale = asm.reserve()
        with asm.when(asm.apply("not", scale)):
            asm.emit_into(scale, "max", gap, asm.constant(1))
        share = asm.apply("/", gap, scale)
        slope = asm.apply("+", asm.apply("min", share, asm.constant(2)), asm.constant(1))
        unmet = asm.apply("not", asm.apply(term.operator, left, right))
        return asm.apply("*", share, slope, asm.constant(0.5), unmet)
