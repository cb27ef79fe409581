"""The graph that the general search walks: when two worlds are one position, and what leads on from each."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any

from puzzlet import limits
from puzzlet.analysis.budget import Budget, count_work
from puzzlet.analysis.limit_terms import limit_in
from puzzlet.engine.clock import next_deadline
from puzzlet.engine.node_tree import Node, Scene
from puzzlet.engine.step import step
from puzzlet.engine.world import World
from puzzlet.faults import Fault, IllegalMove, PuzzleError
from puzzlet.script import Expression

_SHORT_WAIT = 250
_A_MOVE, _A_NODE, _CELLS_A_MICROSECOND = 150, 30, 10
"""The work of a move through the engine."""

Edge = tuple[object, Any, bool] | None
"""A move, the new position that it leads to, and whether that is the goal. None if it leads nowhere new: no
move is passed over in silence, so that a search can watch its budget between any two."""
Expand = Callable[[Any, int, set[Hashable]], Iterator[Edge]]
"""Takes a position, its depth, and the keys of the positions seen so far, to which it adds."""


class SearchGraph:
    """With `star`, only a win that earns it is the goal."""

    def __init__(self, world: World, star: Expression | None = None) -> None:
        scene = self._scene = world.scene
        rules = [rule for state in world.nodes for rule in state.rules if not rule.drives]
        self.star = star
        self.faults: dict[Fault, None] = {}
        """Script faults that some move runs into. Such a move changes nothing."""
        starred = scene.with_scores(star).names if star else frozenset()
        self.waiting_matters = (
            any(rule.timed for rule in rules)
            or any(scene.locate(signal)[1] == "tick" for signal in scene.listeners)
            or any(name.endswith(".seconds") for name in scene.reads | starred)
            or not _only_limits(scene, "seconds", star)
        )
        self.is_complete = not self.waiting_matters and all(rule.lists_every_move for rule in rules)
        """Whether every way to play is in the graph, so that a search of all of it is a proof."""
        self.read = (scene.reads | starred) - ({"moves"} if _only_limits(scene, "moves", star) else set())
        """The full names of the facts and vars that tell positions apart."""
        used = [*map(scene.locate, self.read), *(scene.locate(f"{name}()") for name in scene.board_calls)]
        self._read_of = [frozenset(name for owner, name in used if owner is node) for node in scene.nodes]
        self.has_free_moves = any(press.is_free for node in scene.nodes for press in node.buttons.values())
        self._move_work = _A_MOVE + _A_NODE * len(scene.nodes) + cell_count(world) // _CELLS_A_MICROSECOND
        self._last_move = _last_winning_move(world, star)

    def key(self, world: World) -> Hashable:
        """Leaves out what nothing reads. Of two worlds with one key, that with fewer moves is no worse."""
        parts: list[Hashable] = []
        for read, state in zip(self._read_of, world.nodes, strict=True):
            parts += (
                state.deal,
                state.chances,
                state.enabled,
                state.status,
                state.stars,
                state.moves if "moves" in read else 0,
                state.milliseconds if self.waiting_matters else 0,
                *(
                    rule.search_key(value, read)
                    for rule, value in zip(state.rules, state.states, strict=True)
                ),
                *(value for name, value in state.vars.items() if name in read),
            )
        return tuple(parts)

    def play(self, world: World, move: str) -> World | None:
        """The world after a move, or None if it is refused."""
        count_work(self._move_work)
        try:
            return step(world, move)[0]
        except IllegalMove:
            return None
        except PuzzleError as error:
            if error.__cause__:
                raise  # A plugin that fails has not refused the move, so no verdict may rest on it.
            self.faults.update(dict.fromkeys(error.faults))
            return None

    def follow(
        self, world: World, moves: Sequence[str], budget: Budget | None = None
    ) -> tuple[World, list[str]]:
        """The world after as many of these moves as can be played in time, and those moves."""
        for played, move in enumerate(moves):
            after = None if budget and not budget.spend(0) else self.play(world, move)
            if after is None:
                return world, list(moves[:played])
            world = after
        return world, list(moves)

    def is_goal(self, world: World) -> bool:
        """Whether the game is won, with the star if one is asked for."""
        return world.status == "won" and (self.star is None or bool(self.star.evaluate(world.facts)))

    def moves(self, world: World, within: Node | None = None) -> Iterator[str]:
        """The moves to try, all or a node's, and a wait where that may help."""
        if world.nodes[0].moves <= self._last_move:
            yield from world.moves(within)
            if self.waiting_matters:
                yield next_wait(world)

    def counted_moves(self, world: World) -> Iterator[str]:
        """`moves`, without the free presses."""
        moves = self.moves(world)
        return (move for move in moves if not is_free(self._scene, move)) if self.has_free_moves else moves

    def free_moves(self, world: World) -> Iterator[str]:
        """The presses that `moves` does not count."""
        presses = (move for node in self._scene.nodes for move in world.presses(node))
        return (move for move in presses if is_free(self._scene, move))

    def expander(
        self, moves: Callable[[World], Iterable[str]], is_goal: Callable[[World, World], bool] | None = None
    ) -> Expand:
        """The edges that these moves make. `is_goal` takes the worlds before and after a move."""

        def expand(world: World, depth: int, seen: set[Hashable]) -> Iterator[Edge]:
            for move in moves(world):
                after = self.play(world, move)
                if after and (is_goal(world, after) if is_goal else self.is_goal(after)):
                    yield move, after, True
                elif after and after.status == "playing" and (key := self.key(after)) not in seen:
                    seen.add(key)
                    yield move, after, False
                else:
                    yield None

        return expand


def cell_count(world: World) -> int:
    """The cells of all boards."""
    return sum(state.deal.board.grid.count for state in world.nodes if state.deal)


def next_wait(world: World) -> str:
    """A wait until time alone next does something, or else a short one."""
    return f"wait {next_deadline(world, limits.WAIT_MS) or _SHORT_WAIT}"


def is_free(scene: Scene, move: str) -> bool:
    """Whether a move, as `World.moves` writes it, presses a button that `moves` does not count."""
    verb, name, *_ = *move.split(), ""
    node, own = scene.locate(verb)
    return own == "press" and name in node.buttons and node.buttons[name].is_free


def _last_winning_move(world: World, star: Expression | None) -> float:
    """Past this many moves the goal can never hold, though the game goes on."""
    scene = world.scene
    terms = [term for condition in (scene.root.spec.win, star) if condition for term in condition.terms()]
    # `moves == 9` ends the hope of a win just as a limit does.
    lasts = [float(each[2]) for term in terms if (each := term.comparison()) and each[:2] == ("moves", "==")]
    found = filter(None, (limit_in(term, scene, loses=False) for term in terms))
    lasts += [limit.last(world.facts) for limit in found if limit.name == "moves" and limit.is_fixed]
    return min(lasts, default=math.inf)


def _only_limits(scene: Scene, fact: str, star: Expression | None) -> bool:
    """Whether the top node's `moves` or `seconds` is read only as a limit, so that less is never worse."""
    root = scene.root.spec
    starred = scene.with_scores(star).terms() if star else []
    if fact not in scene.reads and not any(fact in term.names for term in starred):
        return True
    # Where a script can take back the end of the game, reaching a limit may do the player good.
    plays_on = scene.calls & {"reset", "regenerate"} and scene.listeners.keys() & {"won", "lost"}
    if plays_on or any(scene.locate(name)[1] == "stars" for name in scene.reads):
        return False

    def is_limit(term: Expression, loses: bool) -> bool:
        limit = limit_in(term, scene, loses=loses)
        # Play can step past `moves == limit` if the limit changes, and then more moves are better.
        return limit is not None and limit.name == fact and (limit.is_fixed or limit.sign != "==")

    expressions = (each for node in scene.nodes for each in node.spec.expressions())
    others = [each for each in expressions if each is not root.win and each is not root.lose]
    others += [
        term for term in (*(root.win.terms() if root.win else ()), *starred) if not is_limit(term, False)
    ]
    others += [term for term in (root.lose.terms("or") if root.lose else ()) if not is_limit(term, True)]
    return not any(fact in scene.with_scores(each).names for each in others)
