"""The names that a node's scripts may use, each with a line of help."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS, NODE_SIGNALS
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World
from puzzlet.plugin import Method, Signal
from puzzlet_tools.editor.model.rule_editor import RuleEditor


class Offer(NamedTuple):
    text: str
    help: str


def _members(
    world: World, top: Node, kind: Literal["signals", "methods"]
) -> Iterator[tuple[str, Signal | Method]]:
    shared: Mapping[str, Signal | Method] = NODE_SIGNALS if kind == "signals" else NODE_METHODS
    for node in reversed(top.subtree):
        prefix = node.spec.prefix.removeprefix(top.spec.prefix)
        tables = [getattr(rule, kind) for rule in world.nodes[node.index].rules if not rule.drives]
        yield from ((prefix + name, each) for table in (*tables, shared) for name, each in table.items())


def signals(rule_editor: RuleEditor) -> list[Offer]:
    members = (
        _members(rule_editor.game.world, rule_editor.node, "signals")
        if rule_editor.game and rule_editor.node
        else ()
    )
    return [Offer(name, each.help) for name, each in members]


def values(rule_editor: RuleEditor, signal: str = "") -> list[Offer]:
    """Facts and vars, after the arguments of a signal."""
    if rule_editor.game is None or rule_editor.node is None:
        return []
    world, top = rule_editor.game.world, rule_editor.node
    sent = dict(_members(world, top, "signals")).get(signal)
    offers = [Offer(name, f"An argument of `{signal}`.") for name in (sent.arguments if sent else ())]
    offers += [Offer(name, "A var.") for node in top.lineage for name in node.spec.vars]
    known = {offer.text for offer in offers}
    for full in world.facts:
        node, fact = world.scene.locate(full)
        if top in node.lineage and (name := full.removeprefix(top.spec.prefix)) not in known:
            described = (rule.describe(fact) for rule in world.nodes[node.index].rules)
            declared = next(filter(None, described), NODE_FACTS.get(fact))
            offers.append(Offer(name, declared.help or declared.label if declared else ""))
    return offers


def statements(rule_editor: RuleEditor) -> list[Offer]:
    if rule_editor.game is None or rule_editor.node is None:
        return []
    variables = {name: value for node in rule_editor.node.lineage for name, value in node.spec.vars.items()}
    offers = [
        Offer(f"{name} += 1" if type(value) in (int, float) else f"{name} = {name}", "Change this var.")
        for name, value in variables.items()
    ]
    for name, method in _members(rule_editor.game.world, rule_editor.node, "methods"):
        samples = (
            "1" if kind in (int, float) else f'"{"A1" if kind == "cell" else argument}"'
            for argument, kind in method.arguments.items()
        )
        offers.append(Offer(f"{name}({', '.join(samples)})", method.help))
    return offers
