"""A deal: a node's board with its starting states, and how one is written down and read back."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from puzzlet.definition.boards import Board
from puzzlet.definition.spec import NodeSpec
from puzzlet.engine.node_tree import Node
from puzzlet.plugin import Chance, Context, Facts

DEAL_ATTEMPTS = 20
"""A generator does not know `win`, so a deal that happens to be won is made again, at most this often."""

DealKey = tuple[str, int]
"""A node's name, and how many deals it had before."""


@dataclass(frozen=True, eq=False)
class Deal:
    number: int
    board: Board
    states: tuple[Any, ...]
    used_chance: bool = False
    read_from: list[dict[str, Any]] | None = None
    """What `frozen` gave, if this deal was read back. Its rules have nothing left to freeze."""
    _overrides: list[dict[str, Any]] = field(default_factory=list, init=False)
    """What `frozen` has worked out. Every save asks for it."""

    @property
    def size(self) -> list[float]:
        grid = self.board.grid
        return list(grid.extent) if grid.tiling is None else [grid.columns, grid.rows]

    def frozen(self, spec: NodeSpec) -> list[dict[str, Any]]:
        """For each rule, the settings that give this deal without chance."""
        if self.read_from is not None:
            return self.read_from
        assert spec.board_spec
        rules = list(zip(spec.board_spec.rules, self.board.rules, self.states, strict=True))
        for rule_spec, rule, state in rules[len(self._overrides) :]:
            with rule_spec.guarded():
                self._overrides.append(rule.freeze(state))
        return self._overrides


Settled = Deal | Mapping[str, Any]
"""A deal that is made already, or written down by `record_deal`."""
Deals = Mapping[DealKey, Settled]

Source = Callable[[NodeSpec, int, Callable[[], Deal]], Settled]
source: ContextVar[Source] = ContextVar("source", default=lambda spec, number, make: make())
"""Gives a node's deal of some number, where none is settled. A window's own gives up on one that is slow to make."""


def deals_in(record: Mapping[str, Any]) -> Deals:
    """Those that `Game.record` wrote down."""
    return {(deal["node"], deal["number"]): deal for deal in record["deals"]}


def record_deal(spec: NodeSpec, deal: Deal) -> dict[str, Any]:
    """A deal as JSON data, from which `deal_board` makes it again without chance."""
    return {"size": deal.size, "rules": deal.frozen(spec), "used_chance": deal.used_chance}


def deal_board(node: Node, number: int, seed: int, facts: Facts, settled: Deals, attempt: int = 0) -> Deal:
    """Dealing has streams of its own, so a deal that is read back plays on exactly as the first did."""
    make = partial(_make, node, number, seed, facts, attempt)
    known = settled.get((node.name, number)) or source.get()(node.spec, number, make)
    return known if isinstance(known, Deal) else make(known)


def _make(
    node: Node, number: int, seed: int, facts: Facts, attempt: int, known: Mapping[str, Any] | None = None
) -> Deal:
    spec = node.spec
    board_spec, board = spec.board_spec, spec.board
    assert board_spec and board
    if known is not None:
        pairs = zip(board_spec.rules, known["rules"], strict=True)
        board_spec = replace(board_spec, rules=tuple(rule.overridden(overrides) for rule, overrides in pairs))
        board = board_spec.sized(known["size"])
    elif number and any(formula.constant is None for formula in board_spec.size):
        board = board_spec.build(Context(Chance(0), facts).number)
    states, used_chance = [], False
    for rule_spec, rule in zip(board_spec.rules, board.rules, strict=True):
        first = Chance.state_for(
            seed, spec.prefix, rule.type, "deal", f"{number}+{attempt}" if attempt else number
        )
        context = Context(Chance(first), facts, spec.prefix, node.wanted)
        with rule_spec.guarded():
            states.append(rule.start(context))
        used_chance |= context.chance.state != first
    if known is not None:
        return Deal(
            number, board, tuple(states), used_chance or bool(known.get("used_chance")), known["rules"]
        )
    return Deal(number, board, tuple(states), used_chance)
