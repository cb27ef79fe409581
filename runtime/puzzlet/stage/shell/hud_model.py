"""How a game stands, as the play screen shows it: goals, stars, limits and counters."""

import math
from collections import ChainMap
from collections.abc import Iterator
from typing import NamedTuple

from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Formula
from puzzlet.script import Expression, Name, Value
from puzzlet.stage.shell.goal_text import GoalText, clock, spoken, title_of
from puzzlet.stage.strings import tr


class Goal(NamedTuple):
    """One term of `win`, or one star."""

    text: str
    met: bool
    tally: str = ""
    """Such as `3 / 5`."""
    fraction: float | None = None
    left: int | None = None
    """How many are still wanted, if it is a matter of counting."""
    facts: tuple[str, ...] = ()
    """The facts that count them, for which a view may have a picture."""


class Counter(NamedTuple):
    """A value that the panel shows."""

    label: str
    value: str
    left: float | None = None
    """Of a limit: the part that is not yet used."""


class HudModel:
    """`start` is the first world, from which a number that must fall is measured.

    `ahead` is the time in milliseconds that has passed since the last `wait` was recorded. `newest` is the
    game's world, where `world` is an earlier one that is still on show: moves are counted as they are made.
    """

    def __init__(self, world: World, start: World, ahead: int = 0, newest: World | None = None) -> None:
        self.world, self._start, self._words = world, start.facts, GoalText(world, start)
        self._root = world.scene.root
        self._active = [node for node in world.scene.nodes if node.parent and world.is_active(node)]
        running = [self._root, *self._active] if world.status == "playing" else []
        clocks: dict[str, Value] = {
            node.spec.prefix + "seconds": (world.nodes[node.index].milliseconds + ahead) / 1000
            for node in running
        }
        counts = (node.spec.prefix + "moves" for node in world.scene.nodes)
        moves = {name: (newest or world).facts[name] for name in counts}
        self._facts: ChainMap[str, Value] = ChainMap(clocks, moves, world.facts)  # type: ignore[arg-type]
        self._on_parts = {name for node in (self._root, *self._active) for name in _shown_by_parts(node)}
        self.goals: list[Goal] = []
        self.stars: list[Goal] = []
        self.counters: list[Counter] = []
        self.warnings: list[str] = []
        """Ways to lose that are not a number running out."""
        self.shows_time = False
        self.error: PuzzleError | None = None
        """A plugin's failure to give its facts."""
        try:
            self.goals += self._goals()
            self.stars += (
                Goal(self._words.condition(each.root), self._holds(each)) for each in self._root.spec.stars
            )
            self._count()
        except PuzzleError as error:
            self.error = error

    def _holds(self, condition: Expression) -> bool:
        try:
            return bool(condition.evaluate(self._facts))
        except PuzzleError:
            return False  # Such as `points / moves > 9` before the first move.

    def _goals(self) -> Iterator[Goal]:
        """Those of a board that is still locked come last."""
        opened = {node.spec.prefix + "won": node for node in self._active if node.spec.win}
        locked = []
        for term, goal in self._goals_of(self._root):
            name = (self._words.comparison(term.root) or ("",))[0]
            if not goal.met and term.names and all(map(self._is_locked, term.names)):
                locked.append(goal)
            elif name not in opened:
                yield goal
            elif self._root.spec.keys.goals:
                _, inner = next(self._goals_of(opened.pop(name)))
                yield inner._replace(text=goal.text, met=goal.met)
        for node in opened.values():
            for _, goal in self._goals_of(node):
                yield goal._replace(text=f"{title_of(node)} · {goal.text}")
        yield from locked

    def _is_locked(self, name: str) -> bool:
        lineage = self.world.scene.locate(name)[0].lineage
        return not all(self.world.nodes[node.index].enabled for node in lineage)

    def _goals_of(self, node: Node) -> Iterator[tuple[Expression, Goal]]:
        worded = node.spec.keys.goals
        for index, term in enumerate(node.spec.win.terms() if node.spec.win else ()):
            text = tr(worded[index]) if worded else self._words.condition(term.root, node)
            yield term, self._with_progress(Goal(text, self._holds(term)), term, is_worded=bool(worded))

    def _with_progress(self, goal: Goal, term: Expression, is_worded: bool) -> Goal:
        if not (compared := self._words.comparison(term.root)):
            return goal
        name, sign, bound = compared
        node, fact = self.world.scene.locate(name)
        value, declared, start = self._facts[name], self._words.declaration(name), self._start.get(name, 0)
        facts: tuple[str, ...] = (name,)
        if isinstance(value, bool) and declared and declared.progress and (sign == "==") == bool(bound):
            done, wanted = (node.spec.prefix + each for each in declared.progress)
            value, bound, sign, start, facts = self._facts[done], self._facts[wanted], ">=", 0, (name, done)
        if isinstance(value, bool | str) or isinstance(bound, str) or isinstance(start, str):
            return goal
        value, left = math.floor(value) if fact == "seconds" else value, None
        if sign in (">", ">=") or (sign == "==" and bound > start):
            bound += sign == ">" and isinstance(value, int)
            reached = value if sign == "==" else min(value, bound)
            tally, fraction, left = (
                f"{spoken(reached)} / {spoken(bound)}",
                _share(value, bound),
                bound - value,
            )
        elif sign != "!=" and start > bound:
            tally, fraction = (
                spoken(max(value, bound) if sign == "<=" else value),
                _share(start - value, start - bound),
            )
            left = value - bound + (sign == "<")
        else:
            tally, fraction = spoken(value), None
        # A designer who words `at.A == 4` as "First digit" does not want the 4 given away.
        if not (is_worded and sign in ("==", "!=")) and name not in self._on_parts:
            goal = goal._replace(tally=tally, fraction=fraction)
        if left is None or not isinstance(value, int) or (sign == "==" and bound):
            return goal
        return goal._replace(left=max(int(not goal.met), math.ceil(left)), facts=facts)

    def _count(self) -> None:
        spec, shown = self._root.spec, set[str]()
        for node in self._root, *self._active:
            for term in node.spec.lose.terms("or") if node.spec.lose else ():
                if limit := self._limit(term):
                    self.counters += [limit] * self._on_parts.isdisjoint(term.names)
                    shown |= term.names
                elif not any(self.world.scene.locate(name)[1] == "lost" for name in term.names):
                    self.warnings.append(self._words.condition(term.root, wanted=False))
        # Stars count what has been used, which is not what is left.
        starred = {name for star in spec.stars for name in star.names} - spec.labels.keys()
        if "moves" in shown & starred:
            self.stars = [self._with_moves(*pair) for pair in zip(self.stars, spec.stars, strict=True)]
        shown -= starred & {"seconds"}
        timed = any("seconds" in each.names for each in (*spec.stars, spec.win, spec.score) if each)
        self.shows_time = timed or any(self._is_clock(name) for name in (*shown, *self._listed()))
        names = ["score"] * bool(spec.score) + ["moves"] * self._counts_moves() + ["seconds"] * timed
        for name in dict.fromkeys(names + self._listed()):
            if name not in shown:
                value = self._facts[name]
                self.counters.append(
                    Counter(
                        self._words.label(name), clock(int(value)) if self._is_clock(name) else spoken(value)
                    )
                )

    def _with_moves(self, star: Goal, condition: Expression) -> Goal:
        return (
            star._replace(tally=tr("{count} used", count=self._facts["moves"]))
            if "moves" in condition.names
            else star
        )

    def _listed(self) -> list[str]:
        return [name for node in (self._root, *self._active) for name in node.spec.show]

    def _is_clock(self, name: str) -> bool:
        return self.world.scene.locate(name)[1] == "seconds"

    def _counts_moves(self) -> bool:
        """Where a move is a matter of timing, their number says nothing."""
        rules = [rule for state in self.world.nodes for rule in state.rules]
        return not all(rule.timed for rule in rules)

    def _limit(self, term: Expression) -> Counter | None:
        if not (compared := self._words.comparison(term.root)):
            return None
        name, sign, bound = compared
        owner, fact = self.world.scene.locate(name)
        value, start = self._facts[name], self._start.get(name, 0)
        if isinstance(value, bool | str) or isinstance(bound, str) or isinstance(start, str) or sign == "!=":
            return None
        label = self._words.label(name)
        if sign in ("<", "<=") or (sign == "==" and start > bound):
            return Counter(label, spoken(value), _share(value - bound, start - bound))
        if fact not in ("moves", "seconds"):
            bound += sign == ">" and isinstance(value, int)
            return Counter(label, f"{spoken(value)} / {spoken(bound)}", _share(bound - value, bound))
        if fact == "moves":
            bound = math.floor(bound) + 1 if sign == ">" else math.ceil(bound)
            label, left = tr("Moves left"), spoken(max(0, bound - value))
        else:
            label, left = tr("Time left"), clock(math.ceil(bound - value))
        label = self._words.own_label(name) or (f"{title_of(owner)} · {label}" if owner.parent else label)
        return Counter(label, left, _share(bound - value, bound))

    def why_lost(self) -> str:
        """A line for the player, or nothing where the board shows why."""
        lose = self._root.spec.lose
        for term in filter(self._holds, lose.terms("or") if lose else ()):
            name, sign, _ = self._words.comparison(term.root) or ("", "", 0)
            fact = self.world.scene.locate(name)[1]
            if fact in ("moves", "seconds") and sign in (">", ">=", "=="):
                return tr("Out of moves.") if fact == "moves" else tr("Out of time.")
            if isinstance(value := self._facts.get(name, True), bool):
                return ""
            return tr("{thing}: {amount}", thing=self._words.label(name), amount=spoken(value))
        state = self.world.nodes[0]
        ended = any(rule.has_lost(each) for rule, each in zip(state.rules, state.states, strict=True))
        return "" if ended else tr("No move is left.")


def _shown_by_parts(node: Node) -> Iterator[str]:
    """The facts and vars that a part always shows as they are, as a bar does its `value`."""
    for part in node.spec.parts.values():
        for _, setting in part.settings if part.settings.visible is None else ():
            if type(setting) is Formula and isinstance(setting.expression.root, Name):
                yield setting.expression.root.name


def _share(part: float, whole: float) -> float:
    return max(0.0, min(1.0, part / whole)) if whole > 0 else 1.0
