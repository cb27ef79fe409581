"""One component's board in a position, as its solver and its bots see it."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.heuristic import Distance
from puzzlet.analysis.limit_terms import Limit, assigned_vars, joined, limit_in, limits_of
from puzzlet.definition.spec import Connection
from puzzlet.engine.node_tree import Node
from puzzlet.engine.step import step
from puzzlet.engine.world import Status, World
from puzzlet.plugin import Chance, Context, Facts, Rule
from puzzlet.script import Expression, Name, Value

Component = TypeVar("Component", bound=Rule[Any, Any])


class Problem(Generic[Component]):
    """Names in `win`, `lose` and `goals`, and the moves that go in and out, lack the node's own name."""

    def __init__(self, world: World, node: Node, index: int, budget: Budget, guide: Distance | None = None):
        self._world, self._node, self._guide = world, node, guide
        self.index = index
        """The rule's place among its node's rules."""
        self.budget = budget
        self.proving = math.inf
        """The most seconds that a solver with a win in hand should spend on shortening it, or showing it shortest."""
        self.rule: Component = world.nodes[node.index].rules[index]  # type: ignore[assignment]
        self.state: Any = world.nodes[node.index].states[index]

    def with_budget(self, budget: Budget) -> "Problem[Component]":
        """The same position with another limit on time."""
        return Problem(self._world, self._node, self.index, budget, self._guide)

    # The position

    @property
    def status(self) -> Status:
        """The node's, unless the whole game is over."""
        world = self._world
        return world.status if world.status != "playing" else world.nodes[self._node.index].status

    def fact(self, name: str) -> Value:
        """A fact or var of this node."""
        return self._world.facts[self.prefix + name]

    @property
    def facts(self) -> Facts:
        """Every fact and var of the scene, by its full name."""
        return self._world.facts

    @property
    def vars(self) -> dict[str, Value]:
        """This node's vars as they are now."""
        return dict(self._world.nodes[self._node.index].vars)

    @property
    def first_vars(self) -> dict[str, Value]:
        """This node's vars as the file declares them."""
        return dict(self._node.spec.vars)

    @property
    def drivers(self) -> list[tuple[Rule[Any, Any], Any]]:
        """The rules on this board that extend other rules' moves, each with its state."""
        node = self._world.nodes[self._node.index]
        return [(rule, state) for rule, state in zip(node.rules, node.states, strict=True) if rule.drives]

    @property
    def active_nodes(self) -> tuple[str, ...]:
        """The names of the nodes that take moves now. The top node's is empty."""
        return tuple(node.name for node in self._world.scene.nodes if self._world.is_active(node))

    def context(self) -> Context:
        """What the rule's next move would get. For a bot, its chance is not the game's."""
        chance = Chance(self._world.nodes[self._node.index].chances[self.index])
        return Context(chance, self.facts, self.prefix)

    @property
    def script_chance(self) -> int:
        """The state of the stream that `random` in this node's connections draws from."""
        return self._world.nodes[self._node.index].chances[-1]

    def after(self, moves: Iterable[str]) -> "Problem[Component]":
        """The position after real play, scripts and all. Raises `IllegalMove`."""
        world = self._world
        for move in moves:
            world = step(world, self.in_full(move))[0]
        return Problem(world, self._node, self.index, self.budget, self.guide)

    def listed_moves(self) -> list[str]:
        """The rule's moves, as the whole game takes them."""
        assert self._node.spec.board_spec
        with self._node.spec.board_spec.rules[self.index].guarded():
            return [self.prefix + str(move) for move in self.rule.moves(self.state)]

    def in_full(self, move: str) -> str:
        """A move on this board, as the whole game takes it."""
        return move if move.startswith("wait ") else self.prefix + move

    @cached_property
    def guide(self) -> Distance:
        """What measures `distance`. SearchGraph that come from `after` share it, so that they compare."""
        return self._guide or Distance(self._world)

    @property
    def distance(self) -> float:
        """How far the whole game is from a win, whatever its goal and scripts. Lower is better."""
        return self.guide(self._world)

    # The goal

    def _local(self, expression: Expression) -> Expression:
        def shorten(name: Name) -> Name:
            # A name from outside the node gets a mark, so that it is never taken for one of the rule's.
            inside = name.name.startswith(self.prefix)
            return replace(name, name=name.name.removeprefix(self.prefix) if inside else "^" + name.name)

        return self._world.scene.with_scores(expression).substituted(shorten)

    @cached_property
    def _full_win(self) -> Expression | None:
        node, scene = self._node, self._world.scene
        if node.spec.win:
            return node.spec.win
        terms = tuple(
            term.root
            for outer in node.lineage
            for term in (outer.spec.win.terms() if outer.spec.win else ())
            if term.names and all(scene.locate(name)[0] is node for name in term.names)
        )
        return joined("and", terms)

    @cached_property
    def win(self) -> Expression | None:
        """`score` in it is replaced by what that stands for. A child that has no `win` of its own takes
        those terms of its ancestors' that are only about it."""
        return self._full_win and self._local(self._full_win)

    @cached_property
    def lose(self) -> Expression | None:
        """This node's own `lose`."""
        return self._node.spec.lose and self._local(self._node.spec.lose)

    @cached_property
    def score(self) -> Expression | None:
        """This node's own `score`."""
        return self._node.spec.score and self._local(self._node.spec.score)

    @cached_property
    def goals(self) -> list[Expression]:
        """The top-level `and` terms of `win`, other than a limit on moves, or on time that is not needed."""
        return self._without_limits(self._full_win, loses=False)

    @cached_property
    def hazards(self) -> list[Expression]:
        """The top-level `or` terms of `lose`, other than those same limits."""
        return self._without_limits(self._node.spec.lose, loses=True)

    def _without_limits(self, condition: Expression | None, loses: bool) -> list[Expression]:
        scene = self._world.scene

        def is_limit(term: Expression) -> bool:
            limit = limit_in(term, scene, loses=loses)
            if limit is None or not self._binds(limit):
                return False
            return limit.fact == "moves" or (not self.rule.timed and bool(term.evaluate(self.facts)) != loses)

        terms = scene.with_scores(condition).terms("or" if loses else "and") if condition else []
        return [self._local(term) for term in terms if not is_limit(term)]

    def _binds(self, limit: Limit) -> bool:
        return limit.is_fixed and limit.owner in self._node.lineage

    def _left(self, fact: str) -> float:
        limits = (limit for node in self._node.lineage for limit in limits_of(self._world.scene, node))
        binding = (limit for limit in limits if limit.fact == fact and self._binds(limit))
        return min((limit.left(self.facts) for limit in binding), default=math.inf)

    @cached_property
    def moves_left(self) -> int | None:
        """The most further moves in which this node can be won, if there is a limit that cannot change."""
        left = self._left("moves")
        return None if left == math.inf else int(left)

    @cached_property
    def seconds_left(self) -> float | None:
        """The same for a limit on time."""
        left = self._left("seconds")
        return None if left == math.inf else left

    # The puzzle around the board

    @property
    def prefix(self) -> str:
        """What this node's full names start with: nothing at the top, and otherwise such as `vault.lock.`."""
        return self._node.spec.prefix

    @property
    def is_child(self) -> bool:
        """Whether this node has a parent."""
        return self._node.parent is not None

    @property
    def has_own_win(self) -> bool:
        """Whether `win` is written on this node, rather than taken from its ancestors."""
        return self._node.spec.win is not None

    @property
    def has_chance(self) -> bool:
        """Whether another seed may give another game."""
        return self._world.has_chance

    def reads(self, name: str) -> bool:
        """Whether a condition, a script, a star or a score reads this fact or var of the node."""
        scene, full = self._world.scene, self.prefix + name
        shown = (each for node in scene.nodes for each in (*node.spec.stars, node.spec.score) if each)
        return full in scene.reads or any(full in each.names for each in shown)

    @property
    def scripts_call_methods(self) -> bool:
        """Whether a connection may change a board, so that a move that is legal now may not be later."""
        return self._world.scene.has_board_calls

    @property
    def connections(self) -> tuple[Connection, ...]:
        """This node's own connections."""
        return self._node.spec.connections

    @property
    def is_alone(self) -> bool:
        """Whether this rule is all of the puzzle: there is no other rule, no driver and no other node."""
        return len(self._world.nodes) == 1 and len(self._world.nodes[0].rules) == 1

    @cached_property
    def is_plain(self) -> bool:
        """Whether the rule alone decides `win`: no script changes the board or anything that `win` reads,
        there is no button, and waiting does not help.

        Only then are a solver's proofs believed. Vars that `win` reads are then constants.
        """
        scene = self._world.scene
        if not self.is_alone or scene.has_board_calls or scene.has_buttons or scene.has_visible:
            return False
        if not self.rule.timed and any("seconds" in term.names for term in (*self.goals, *self.hazards)):
            return False
        deciding = filter(None, [self.win, *map(scene.with_scores, self._node.spec.formulas)])
        assigned = assigned_vars(scene)
        return not any(expression.names & assigned for expression in deciding)
