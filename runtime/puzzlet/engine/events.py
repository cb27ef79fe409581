"""What happened during a step, in order: for views to animate, and for `run --trace` to print."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlet.definition.spec import Connection
from puzzlet.engine.deals import Deal
from puzzlet.engine.node_tree import Node
from puzzlet.plugin import Move, Rule, Step
from puzzlet.script import Value


class Changed(NamedTuple):
    """A rule's state changed: by a move or, where `move` is None, by a method or by time."""

    node: Node
    rule: int
    before: Any
    step: Step[Any]
    move: Move | None
    by: Rule[Any, Any]


class Dealt(NamedTuple):
    """A node's board was dealt, or reset to its deal."""

    node: Node
    deal: Deal


class Signalled(NamedTuple):
    node: Node
    signal: str
    arguments: Mapping[str, Value]


class Fired(NamedTuple):
    """A connection of this node ran, for the last signal."""

    node: Node
    connection: Connection


class Assigned(NamedTuple):
    name: str
    before: Value
    after: Value


class Said(NamedTuple):
    node: Node
    text: str


class Sounded(NamedTuple):
    node: Node
    name: str


class PartCalled(NamedTuple):
    """A connection asked a part of this node to show something, such as `shake` or `pop`."""

    node: Node
    part: str
    method: str
    arguments: tuple[Value, ...]


Event = Changed | Dealt | Signalled | Fired | Assigned | Said | Sounded | PartCalled
