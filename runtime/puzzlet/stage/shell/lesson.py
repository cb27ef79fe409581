"""A level's `teach` steps: which one is due, and which move it accepts."""

import math
from collections.abc import Sequence
from itertools import takewhile

from puzzlet.definition.keys import TeachKeys
from puzzlet.definition.nodes import split_moves
from puzzlet.engine.game import Game
from puzzlet.engine.step import is_wait, step
from puzzlet.engine.world import World
from puzzlet.faults import PuzzletError


def _after(world: World, move: str) -> World | None:
    try:
        return step(world, move)[0]
    except PuzzletError:
        return None


def _waited(moves: Sequence[str]) -> int:
    """The milliseconds of the waits that these moves start with."""
    numbers = ("".join(move.split()[1:]) for move in takewhile(is_wait, moves))
    return sum(int(number) for number in numbers if number.isdecimal())


class Lesson:
    """It follows the game's history, so an undo or a restart goes back in it too."""

    def __init__(self, steps: Sequence[TeachKeys], game: Game) -> None:
        self._game, self._read = game, 0
        self._steps: list[tuple[str, list[str]]] = []
        """Each step's words, and its move with the waits before it. A step of several moves is split."""
        for each in steps:
            moves: list[str] = []
            for move in map(str, split_moves(each.move) if each.move else ()):
                moves.append(move)
                if not is_wait(move):
                    self._steps.append((each.say, moves))
                    moves = []
            if not each.move and each.say:
                self._steps.append((each.say, []))
        self._known: tuple[World | None, list[int]] = None, []
        taught = [moves[-1] for _, moves in self._steps if moves]
        words = [sorted(move.lower().split()) for move in taught]
        if any(sorted(move.lower().split()) != each for move, each in zip(self._made(), words, strict=False)):
            self.skip()  # A saved game that has gone its own way.

    def skip(self) -> None:
        """End the lesson."""
        self._steps, self._known = [], (None, [])

    def _made(self) -> list[str]:
        return [move for move in self._game.history if not is_wait(move)]

    def _ahead(self) -> list[int]:
        """The steps since the last move that was made, up to the next that is to be made."""
        world = self._game.world
        if self._steps and self._known[0] is not world:
            made, ahead = len(self._made()), []
            for index, (_, moves) in enumerate(self._steps):
                ahead += [index] * (made == 0)
                made -= bool(moves)
            move = self._steps[ahead[-1]][1][-1:] if ahead else []
            # A move that this deal refuses would leave the player with none.
            is_stuck = move and not _after(world, move[0])
            self._known = world, [] if is_stuck or world.status != "playing" else ahead
        return self._known[1]

    @property
    def due(self) -> int | None:
        """The number of the step to show."""
        return next((index for index in self._ahead() if index >= self._read or self._steps[index][1]), None)

    @property
    def words(self) -> str:
        """What the step that is due says."""
        return "" if self.due is None else self._steps[self.due][0]

    @property
    def moves(self) -> list[str]:
        """What the step that is due points out: a move, after any waits."""
        return [] if self.due is None else self._steps[self.due][1]

    def read_on(self) -> None:
        """Leave a step that only says something."""
        if self.due is not None:
            self._read = self.due + 1

    def time_left(self, lag: int) -> float:
        """The milliseconds that may pass before the clock stops for this step. `lag` is not yet in a `wait`."""
        if self.due is None or (self._is_real_time() and len(self.moves) == 1):
            return math.inf
        return max(0, _waited(self.moves) - _waited(self._game.history[::-1]) - lag)

    def _is_real_time(self) -> bool:
        return any(rule.timed for state in self._game.world.nodes for rule in state.rules)

    def allows(self, move: str, lag: int) -> bool:
        """Whether a move is the taught one, or comes to the same, as `swap B1 A1` does for `swap A1 B1`."""
        taught = self._steps[self._ahead()[-1]][1] if self._ahead() else []
        if not taught:
            return True
        if self.moves == taught and 0 < self.time_left(lag) < math.inf:
            return False
        ends = [_after(self._game.world, each) for each in (move, taught[-1])]
        return bool(ends[0] and ends[1] and ends[0].nodes == ends[1].nodes)
