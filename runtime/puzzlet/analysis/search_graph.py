"""The graph that the general search walks: when two worlds are one position, and what leads on from each."""

import math
from collections.abc import Container, Hashable, Iterator, Sequence

from puzzlet import limits
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.limit_terms import limit_in
from puzzlet.engine.clock import next_deadline
from puzzlet.engine.node_tree import Node, Scene
from puzzlet.engine.step import step
from puzzlet.engine.world import World
from puzzlet.faults import Fault, IllegalMove, PuzzleError, PuzzletError
from puzzlet.plugin import Chance, Context
from puzzlet.script import Expression


class SearchGraph:
    def __init__(self, world: World) -> None:
        scene = self._scene = world.scene
        rules = [rule for state in world.nodes for rule in state.rules if not rule.drives]
        self.faults: dict[Fault, None] = {}
        """Script faults that some move runs into. Such a move changes nothing."""
        self.waiting_matters = scene.is_timed and (
            any(rule.timed for rule in rules)
            or any(scene.locate(signal)[1] == "tick" for signal in scene.listeners)
            or any(name.endswith(".seconds") for name in scene.reads)
            or not _only_limits(scene, "seconds")
        )
        self.is_complete = not self.waiting_matters and all(rule.lists_every_move for rule in rules)
        """Whether every way to play is in the graph, so that a search of all of it is a proof."""
        self._read = scene.reads - ({"moves"} if _only_limits(scene, "moves") else set())
        self._read_of = [
            frozenset(fact for owner, fact in map(scene.locate, self._read) if owner is node)
            for node in scene.nodes
        ]
        self._is_bare = (
            len(scene.nodes) == len(world.nodes[0].rules) == 1
            and not (scene.listeners or scene.plays_with_chance or self.waiting_matters)
            and "moves" not in self._read
        )
        """Whether a position is no more than one rule's state."""
        self._last_move = _last_winning_move(scene)

    def key(self, world: World) -> Hashable:
        """Leaves out what nothing reads. Of two worlds with one key, that with fewer moves is no worse."""
        if self._is_bare:
            return world.nodes[0].rules[0].search_key(world.nodes[0].states[0], self._read_of[0])
        parts: list[Hashable] = []
        for node, state in zip(self._scene.nodes, world.nodes, strict=True):
            read = self._read_of[node.index]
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
            after = None if budget and budget.expired else self.play(world, move)
            if after is None:
                return world, list(moves[:played])
            world = after
        return world, list(moves)

    def successors(
        self, world: World, within: Node | None = None, seen: Container[Hashable] = ()
    ) -> Iterator[tuple[str, World | None]]:
        """Each move with its world: None if it is refused, and perhaps if it leads to a key in `seen`.

        No move is passed over in silence, so that the caller can watch its budget between any two.
        """
        if world.nodes[0].moves > self._last_move:
            return
        if self._is_bare and seen:
            yield from self._bare_successors(world, seen)
            return
        for move in world.moves(within):
            yield move, self.play(world, move)
        if self.waiting_matters:
            yield (wait := self.next_wait(world)), self.play(world, wait)

    @staticmethod
    def next_wait(world: World) -> str:
        return f"wait {next_deadline(world, limits.WAIT_MS) or 250}"

    def _bare_successors(self, world: World, seen: Container[Hashable]) -> Iterator[tuple[str, World | None]]:
        """Most moves lead back to a known position, and the rule alone shows that sooner than a whole step."""
        (rule,), (state,) = world.nodes[0].rules, world.nodes[0].states
        context, spec = (
            Context(Chance(world.nodes[0].chances[0]), world.facts),
            self._scene.root.spec.board_spec,
        )
        assert spec
        with spec.rules[0].guarded():
            for move in rule.moves(state):
                try:
                    known = rule.search_key(rule.apply(state, move, context).state, self._read_of[0]) in seen
                except PuzzletError:
                    known = False  # The step will meet this too, and deal with it.
                yield ("", None) if known else (str(move), self.play(world, str(move)))


def _last_winning_move(scene: Scene) -> float:
    """Past this many moves `win` can never hold, though the game goes on."""
    win = scene.root.spec.win
    comparisons = filter(None, (term.comparison() for term in (win.terms() if win else ())))
    bounds = (
        float(bound) for name, sign, bound in comparisons if name == "moves" and sign in ("<", "<=", "==")
    )
    return min(bounds, default=math.inf)


def _only_limits(scene: Scene, fact: str) -> bool:
    """Whether the top node's `moves` or `seconds` is read only as a limit, so that less is never worse."""
    root = scene.root.spec
    if fact not in scene.reads:
        return True
    # Where a script can take back the end of the game, reaching a limit may do the player good.
    plays_on = scene.calls & {"reset", "regenerate"} and scene.listeners.keys() & {"won", "lost"}
    if plays_on or any(scene.locate(name)[1] == "stars" for name in scene.reads):
        return False

    def is_limit(term: Expression, loses: bool) -> bool:
        limit = limit_in(term, scene, loses=loses)
        return limit is not None and limit.name == fact and limit.is_fixed

    others = [
        each
        for node in scene.nodes
        for each in node.spec.expressions()
        if each is not root.win and each is not root.lose
    ]
    others += [term for term in (root.win.terms() if root.win else ()) if not is_limit(term, False)]
    others += [term for term in (root.lose.terms("or") if root.lose else ()) if not is_limit(term, True)]
    return not any(fact in scene.with_scores(each).names for each in others)
