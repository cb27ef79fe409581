"""Letting time pass. A wait stops at each moment when something happens, so two waits equal their sum."""

from functools import partial
from itertools import count
from typing import Any

from puzzlet.definition.boards import AnyRule
from puzzlet.engine.node_tree import Node
from puzzlet.engine.turn import Turn
from puzzlet.engine.world import World, is_running, to_seconds
from puzzlet.plugin import Context, Step
from puzzlet.script import Range, truth_range

_MOST_SPANS = 500


def wait(turn: Turn, milliseconds: int, every_tick: bool) -> None:
    """Run the clocks for so long, or until the game ends."""
    while milliseconds and turn.states[0].status == "playing":
        running = _running(turn)
        span = _until_next_event(turn, running, milliseconds, every_tick) or milliseconds
        milliseconds -= span
        for node in running:
            state = turn.states[node.index]
            turn.update(node, milliseconds=state.milliseconds + span)
            for index in (index for index, rule in enumerate(state.rules) if rule.timed):
                turn.change(node, index, partial(_wait_in_rule, span))
        for node in running:
            if turn.states[node.index].milliseconds % 1000 == 0 and _ticks(turn, node, every_tick):
                turn.send(node, "tick")
        turn.reset_loop_count()
        turn.settle()


def _wait_in_rule(milliseconds: int, rule: AnyRule, state: Any, context: Context) -> Step[Any]:
    return rule.wait(state, milliseconds, context)


def next_deadline(world: World, within: int) -> int | None:
    """Milliseconds until time alone next does something, if that is no more than `within`."""
    turn = Turn(world)
    return _until_next_event(turn, _running(turn), within, every_tick=False)


def _running(turn: Turn) -> list[Node]:
    return [node for node in turn.scene.root.subtree if is_running(node, turn.states)]


def _ticks(turn: Turn, node: Node, every_tick: bool) -> bool:
    return every_tick or node.spec.prefix + "tick" in turn.scene.listeners


def _until_next_event(turn: Turn, running: list[Node], within: int, every_tick: bool) -> int | None:
    moments = [deadline for node in running for deadline in turn.deadlines(node)]
    moments += [
        1000 - turn.states[n.index].milliseconds % 1000 for n in running if _ticks(turn, n, every_tick)
    ]
    first = min((moment for moment in moments if moment <= within), default=None)
    return _first_crossing(turn, running, first or within) or first


def _first_crossing(turn: Turn, running: list[Node], within: int) -> int | None:
    """The first millisecond at which a condition on the clock may hold.

    Bounds cannot rule out `a.seconds > b.seconds` over any span, so after many tries it names the moment
    that it has got to. A needless stop changes nothing.
    """
    spans = [(1, within)]
    for tried in count():
        if not spans:
            break
        low, high = spans.pop()
        if tried == _MOST_SPANS:
            return low
        if _may_hold(turn, running, low, high):
            if low == high:
                return low
            middle = (low + high) // 2
            spans += (middle + 1, high), (low, middle)
    return None


def _may_hold(turn: Turn, running: list[Node], low: int, high: int) -> bool:
    def bounds(name: str) -> Range:
        node, fact = turn.scene.locate(name)
        if fact == "seconds" and node in running:
            now = turn.states[node.index].milliseconds
            return to_seconds(now + low), to_seconds(now + high)
        return turn.facts[name], turn.facts[name]

    return any(
        truth_range(condition.root, bounds)[1]
        for index, conditions in turn.scene.clock_conditions.items()
        if turn.states[index].status == "playing"
        for condition in conditions
    )
