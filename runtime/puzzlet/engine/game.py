"""A game in progress: a first world, and the history of moves from it."""

import secrets
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlet.definition.nodes import split_moves
from puzzlet.engine.deals import Deals, record_deal
from puzzlet.engine.events import Dealt, Event
from puzzlet.engine.step import begin, is_wait, step
from puzzlet.engine.world import Status, World
from puzzlet.faults import IllegalMove
from puzzlet.script import Value

if TYPE_CHECKING:
    from puzzlet.engine.puzzle import Puzzle


def fresh_seed() -> int:
    """A seed that nobody can foresee."""
    return secrets.randbelow(10**9)


class Entry(NamedTuple):
    move: str
    world: World
    dealt: tuple[Dealt, ...]


class Game:
    def __init__(self, puzzle: "Puzzle", seed: int, settled: Deals) -> None:
        self.puzzle = puzzle
        self._begin(seed, settled)

    def _begin(self, seed: int, settled: Deals) -> None:
        world, events = begin(self.puzzle.scene(seed), seed, settled)
        self.seed = seed
        self.opening: list[Event] = events
        """What happened before the first move."""
        self._entries = [_entry("", world, events)]
        self._now = 0

    @property
    def world(self) -> World:
        return self._entries[self._now].world

    @property
    def status(self) -> Status:
        return self.world.status

    @property
    def facts(self) -> dict[str, Value]:
        """Facts and vars, the children's included."""
        return dict(self.world.facts)

    @property
    def board(self) -> list[list[str]]:
        """The first rule's tokens, row by row."""
        return self.world.board(self.world.scene.root)

    @property
    def history(self) -> list[str]:
        """The moves and waits that led here."""
        return [entry.move for entry in self._entries[1 : self._now + 1]]

    def play(self, moves: str, *, every_tick: bool = False) -> list[Event]:
        """Play a move, or a list of them. If any raises `IllegalMove` or `PuzzleError`, none is played."""
        world, entries, events = self.world, [], []
        for move in split_moves(moves):
            world, happened = step(world, move, every_tick=every_tick)
            entries.append(_entry(move, world, happened))
            events += happened
        if not entries:
            raise IllegalMove("There is no move here. A move is a verb and its arguments.")
        self._entries[self._now + 1 :] = entries
        self._now += len(entries)
        return events

    def undo(self, *, skip_waits: bool = False) -> bool:
        """Take back the last move or wait. With `skip_waits`, the last move and the waits around it."""
        now = self._now
        while skip_waits and now and is_wait(self._entries[now].move):
            now -= 1
        if now == 0:
            return False
        now -= 1
        while skip_waits and now and is_wait(self._entries[now].move):
            now -= 1
        self._now = now
        return True

    def redo(self, *, skip_waits: bool = False) -> bool:
        """Play again what was undone. With `skip_waits`, go on to the next move that is not a wait."""
        for later in range(self._now + 1, len(self._entries)):
            if not (skip_waits and is_wait(self._entries[later].move)):
                self._now = later
                return True
        return False

    def restart(self) -> None:
        """Go back to the start of this deal. Redo still has the moves."""
        self._now = 0

    def new_deal(self, seed: int | None = None) -> None:
        """Start again from another seed. The history is dropped."""
        self._begin(fresh_seed() if seed is None else seed, {})

    def record(self, *, redo: bool = True) -> dict[str, Any]:
        """JSON data from which `Puzzle.resume` makes this game again, whatever generators do by then.

        Without `redo`, the moves that were undone are left out, and so are the boards that they dealt.
        """
        entries = self._entries if redo else self._entries[: self._now + 1]
        dealt = {(each.node.name, each.deal.number): each for entry in entries for each in entry.dealt}
        return {
            "seed": self.seed,
            "deals": [
                {"node": node, "number": number, **record_deal(each.node.spec, each.deal)}
                for (node, number), each in dealt.items()
            ],
            "moves": [entry.move for entry in entries[1:]],
            "undone": len(entries) - 1 - self._now,
        }


def _entry(move: str, world: World, events: list[Event]) -> Entry:
    return Entry(move, world, tuple(event for event in events if isinstance(event, Dealt)))
