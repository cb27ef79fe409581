"""How far a position is from a win: a guide for searches and bots, and never part of a proof."""

from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Facts
from puzzlet.script import Apply, Expression, Name, Term


class Distance:
    """0 for a win. Each unmet term of `win` adds up to about 1. With no `win`, a higher score is nearer."""

    def __init__(self, world: World, node: Node | None = None) -> None:
        self._scene = world.scene
        self._node = node or world.scene.root
        self._operands: dict[int, Expression] = {}
        self._scales: dict[int, float] = {}
        self(world)

    def __call__(self, world: World) -> float:
        spec, facts = self._node.spec, world.facts
        if spec.win:
            won = world.nodes[self._node.index].status == "won"
            return 0.0 if won else self._of(spec.win.root, world, facts)
        return -float(spec.score.evaluate(facts)) if spec.score else 0.0

    def _value(self, term: Term, facts: Facts) -> float:
        if id(term) not in self._operands:
            self._operands[id(term)] = Expression(term)
        value = self._operands[id(term)].evaluate(facts)
        return hash(value) if isinstance(value, str) else value

    def _of(self, term: Term, world: World, facts: Facts) -> float:
        try:
            if self._value(term, facts):
                return 0.0
        except PuzzleError:
            return 1.0  # In `moves > 0 and points / moves > 9`, play never comes to divide by zero.
        match term:
            case Apply("and", operands):
                return sum(self._of(each, world, facts) for each in operands)
            case Apply("or", operands):
                return min(self._of(each, world, facts) for each in operands)
            case Apply("<" | "<=" | ">" | ">=" | "==", (left, right)):
                gap = abs(self._value(left, facts) - self._value(right, facts)) + 1e-6
                return gap / self._scales.setdefault(id(term), max(gap, 1))
            case Name(name):
                return self._of_fact(name, world, facts)
        return 1.0

    def _of_fact(self, name: str, world: World, facts: Facts) -> float:
        node, fact = self._scene.locate(name)
        if fact == "won" and node.spec.win and node.parent:
            return 0.1 + self._of(node.spec.win.root, world, facts)
        state = world.nodes[node.index]
        for rule, value in zip(state.rules, state.states, strict=True):
            if (info := rule.describe(fact)) and (left := rule.estimate(value)) is not None:
                return 0.1 + left / self._scales.setdefault(id(rule), max(left, 1))
            if info and info.progress:
                done, wanted = (float(facts[node.spec.prefix + each]) for each in info.progress)
                return 0.1 + (wanted - done) / max(wanted, 1)
        return 1.0
