"""How a component declares its facts, signals and methods, for checking, the window and the manual."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ValueType = type | str
"""`int`, `float`, `bool` or `str`, or the name of a vocabulary that `Rule.spell` knows."""

CELL = "cell"


@dataclass(frozen=True)
class Fact:
    """`label` is for players: a noun for a number ("Lamps lit"), an order for a truth ("Light every lamp").

    `progress` names two number facts, done and wanted, that show how near a truth is. A fact declared as
    `cleared.*` stands for a family, whose members `Rule.fact_names` lists. Where they are too many to list,
    `members` names their vocabulary, such as `CELL`. A `fixed` fact keeps the value that it was dealt with, so
    a limit such as `moves >= par + 4` counts in proofs. A designer's var may take the name of a `hideable`
    fact: declare so each fact that you add to a released component.

    `to_reach` words a goal of at least `{amount}` ("Make a chain of {amount}"), and `to_empty` one of none
    left ("Break every crate").
    """

    type: type
    label: str
    help: str = ""
    progress: tuple[str, str] | None = None
    fixed: bool = False
    hideable: bool = False
    to_reach: str = ""
    to_empty: str = ""
    members: str = ""


@dataclass(frozen=True)
class Signal:
    """`hideable` lists the arguments whose names a designer's vars may take, as for a `Fact`."""

    help: str
    arguments: Mapping[str, ValueType] = field(default_factory=dict)
    hideable: tuple[str, ...] = ()


@dataclass(frozen=True)
class Method:
    """Declares the rule's Python method of the same name: `(state, context, *arguments) -> Step`.

    A call may leave out the last `optional` arguments.
    """

    help: str
    arguments: Mapping[str, ValueType] = field(default_factory=dict)
    optional: int = 0
