"""The one way in which a world changes."""

import unicodedata
from typing import Any

from puzzlet import limits
from puzzlet.definition.boards import AnyRule
from puzzlet.engine import clock
from puzzlet.engine.deals import DEAL_ATTEMPTS, Deals
from puzzlet.engine.events import Event, Signalled
from puzzlet.engine.node_tree import Node, Scene
from puzzlet.engine.turn import Turn, first_state
from puzzlet.engine.world import World, ready_buttons
from puzzlet.faults import IllegalMove, quoted, suggest
from puzzlet.plugin import Context, Move, Step


def begin(scene: Scene, seed: int, settled: Deals) -> tuple[World, list[Event]]:
    """The first world."""
    blank = World(scene, seed, settled, tuple(first_state(node, seed) for node in scene.nodes))
    for attempt in range(DEAL_ATTEMPTS):
        turn = Turn(blank)
        for node in scene.root.subtree:
            turn.deal(node, fresh=True, attempt=attempt)
            turn.send(node, "started")
        by_chance = {
            node
            for node, state in zip(scene.nodes, turn.states, strict=True)
            if state.deal and state.deal.used_chance
        }
        turn.settle()
        won = (event.node for event in turn.events if isinstance(event, Signalled) and event.signal == "won")
        if settled or not any(by_chance.intersection(node.subtree) for node in won):
            break
    return turn.finish(), turn.events


def step(world: World, text: str, *, every_tick: bool = False) -> tuple[World, list[Event]]:
    """Play one move. Raises `IllegalMove` if it is refused, and `PuzzleError` if a script or plugin fails.

    Ticks that no connection hears are skipped, unless `every_tick` asks for them.
    """
    if world.status != "playing":
        raise IllegalMove(f"The game is already {world.status}.")
    turn = Turn(world)
    move = Move.parse(text)
    if move.verb == "wait":
        clock.wait(turn, _milliseconds(move), every_tick)
    else:
        _dispatch(turn, move)
    return turn.finish(), turn.events


def is_wait(text: str) -> bool:
    """Whether a move only lets time pass."""
    return Move.parse(text).verb == "wait"


def _milliseconds(move: Move) -> int:
    number = move.arguments[0] if len(move.arguments) == 1 else ""
    if not (number.isascii() and number.isdigit()):
        raise IllegalMove("`wait` takes a whole number of milliseconds, such as `wait 1500`.")
    if len(number) > 20 or int(number) > limits.WAIT_MS:
        raise IllegalMove(f"One `wait` may be at most {limits.WAIT_MS:,} milliseconds.")
    return int(number)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _descend(node: Node, path: list[str]) -> Node:
    for name in path:
        child = next((each for key, each in node.children.items() if key.casefold() == _fold(name)), None)
        if child is None:
            raise IllegalMove(f"There is no child {quoted(name)}.{suggest(name, node.children)}")
        node = child
    return node


def _refuse_if_inactive(world: World, node: Node) -> None:
    for each in node.lineage:
        state = world.nodes[each.index]
        if not state.enabled or state.status != "playing":
            why = "disabled" if state.status == "playing" else f"already {state.status}"
            raise IllegalMove(f"{quoted(each.name) if each.parent else 'The puzzle'} is {why}.")
    if not world.is_active(node):
        raise IllegalMove("`{name}` is not visible.", name=node.name)


def _dispatch(turn: Turn, move: Move) -> None:
    """Give a move to the button or the rule that it is for."""
    world = turn.world
    *path, verb = move.verb.split(".")
    node, own = _descend(world.scene.root, path), Move(verb, move.arguments)
    _refuse_if_inactive(world, node)
    if verb == "press" and (button := _button_named(node, own)):
        return _press(turn, *button, own.arguments[1:])
    for index, rule in enumerate(world.nodes[node.index].rules):
        if not rule.drives and (verb in rule.verbs or not rule.verbs):
            return _play(turn, node, index, own)
    if verb == "press" and world.scene.has_buttons:
        name = next(iter(move.arguments), "")
        known = [each.spec.prefix + button for each in world.scene.nodes for button in each.buttons]
        raise IllegalMove(f"There is no button {quoted(name)}.{suggest(name, known)}")
    verbs = [
        each.spec.prefix + known
        for each in world.scene.nodes
        for rule in world.nodes[each.index].rules
        for known in (() if rule.drives else rule.verbs)
    ]
    verbs += ["press", "wait"] if world.scene.has_buttons else ["wait"]
    raise IllegalMove(f"Unknown move {quoted(move.verb)}.{suggest(move.verb, verbs)}")


def _button_named(node: Node, move: Move) -> tuple[Node, str] | None:
    """The button, here or below, that a press names: `room.press key` may be written `press room.key`."""
    wanted = _fold(node.spec.prefix + next(iter(move.arguments), ""))
    buttons = ((each, name) for each in node.subtree for name in each.buttons)
    return next(((each, name) for each, name in buttons if _fold(each.spec.prefix + name) == wanted), None)


def _press(turn: Turn, node: Node, name: str, arguments: tuple[str, ...]) -> None:
    _refuse_if_inactive(turn.world, node)
    if name not in ready_buttons(node, turn.facts):
        raise IllegalMove("`{name}` cannot be pressed now.", name=name)
    press, picked = node.buttons[name], {}
    written = Move(f"press {name}", arguments)
    if press.picks_cell and (owner := node.picked_board):
        _refuse_if_inactive(turn.world, owner)
        grid = turn.states[owner.index].rules[0].grid
        picked["cell"] = grid.name(written.cell(grid))
    elif arguments:
        raise IllegalMove(f"`{written.verb}` takes nothing after it.")
    if not press.is_free:
        _count_move(turn, node)
    turn.send(node, f"{name}.pressed", picked)
    _finish_move(turn, node)


def _count_move(turn: Turn, node: Node) -> None:
    for each in node.lineage:
        turn.update(each, moves=turn.states[each.index].moves + 1)


def _finish_move(turn: Turn, node: Node) -> None:
    for each in node.lineage:
        turn.run_signals()
        turn.send(each, "played")
    turn.settle()


def _play(turn: Turn, node: Node, index: int, move: Move) -> None:
    _count_move(turn, node)
    drivers = [(at, rule.drives) for at, rule in enumerate(turn.states[node.index].rules) if rule.drives]

    def act(rule: AnyRule, state: Any, context: Context) -> Step[Any]:
        proposal = rule.propose(state, move) if drivers else None
        if proposal is None:
            return rule.apply(state, move, context)
        for at, layer in drivers:
            if layer == proposal.layer:
                proposal = turn.ask(node, at, lambda driver, own, sofar=proposal: driver.drive(own, sofar))  # type: ignore[misc]
        return rule.commit(state, proposal, context)

    turn.change(node, index, act, move)
    _finish_move(turn, node)
