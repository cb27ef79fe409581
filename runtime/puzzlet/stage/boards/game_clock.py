"""Playing a game against a real clock. Time is written down before each move and at deadlines."""

from collections.abc import Callable

from puzzlet import limits
from puzzlet.engine.clock import next_deadline
from puzzlet.engine.events import Event
from puzzlet.engine.game import Game
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import World
from puzzlet.faults import IllegalMove, PuzzleError
from puzzlet.stage.dealer import Dealer


class Listener:
    """What a scene view tells its owner."""

    dealer: Dealer | None = None
    """With one, a move whose script takes long to deal a board is put off until that has come."""

    def allows(self, move: str) -> bool:
        """Asked before each move that is not a `wait`. If not, the rules never see it."""
        return True

    def collected(self, fact: str, at: tuple[float, float]) -> None:
        """One thing that a fact counts has left a board, at this point of the window."""

    def played(self, move: str, events: list[Event]) -> None:
        """After a move or a `wait`."""

    def said(self, lines: list[str]) -> None:
        """What scripts have said, once the boards have shown what led to it."""

    def refused(self, move: str, error: IllegalMove) -> None:
        """The rules refused a move."""

    def failed(self, error: PuzzleError) -> None:
        """A script, a rule or a view has a fault. The game is as it was."""

    def sound(self, name: str, pitch: int) -> None:
        """For a view, or for a script's `sound()`."""


class GameClock:
    def __init__(self, game: Game, listener: Listener, show: Callable[[World, list[Event]], None]) -> None:
        self.game, self.listener, self._show = game, listener, show
        self.lag = 0.0
        """Milliseconds that no `wait` holds yet."""
        self._deadline: tuple[World | None, int] = None, 0
        self._stalled: World | None = None
        self._rewound = False
        self.put_off: tuple[str, int, str] | None = None
        """The move that waits for a board. Meanwhile the clock stands, and no other is played."""

    def reset(self, game: Game) -> None:
        """Follow this game from where it is, with no time owed."""
        self.game, self.lag, self._rewound = game, 0.0, True
        if self.put_off and self.listener.dealer:
            self.listener.dealer.drop_move()
        self.put_off = None

    def tick(self, seconds: float) -> None:
        """Let real time pass, and play a `wait` at each deadline in it."""
        if self.put_off:
            if not (self.listener.dealer and self.listener.dealer.holds_move):
                put_off, self.put_off = self.put_off, None
                if not self._play(*put_off) and is_wait(put_off[0]) and not self.put_off:
                    self._stalled = self.game.world
            return
        # Rounded, or a frame of exactly so many milliseconds could fall a hair short of them.
        self.lag = round(self.lag + seconds * 1000, 6)
        while self.game.status == "playing" and self.game.world is not self._stalled:
            world = self.game.world
            try:
                if self._deadline[0] is not world:
                    self._deadline = world, next_deadline(world, limits.WAIT_MS) or limits.WAIT_MS
            except PuzzleError as error:
                self.listener.failed(error)
            else:
                if self.lag < self._deadline[1]:
                    return
                if self._play(f"wait {self._deadline[1]}", self._deadline[1]):
                    continue
                if self.put_off:
                    return
            # The same fault would come again in every frame, so the clock stands until the game changes.
            self._stalled = world
        self.lag = 0.0

    def record_time(self) -> None:
        """Play the time that has passed as a `wait`."""
        # A wait takes the place of what could be redone, which is too dear where time decides nothing.
        if self.lag >= 1 and not self.put_off and not (self._rewound and not self.game.world.scene.is_timed):
            self._play(f"wait {int(self.lag)}", int(self.lag))

    def play(self, move: str) -> bool:
        """With the time that has passed before it. If the move is refused, neither is written down."""
        if self.put_off:
            return False
        if is_wait(move):
            self.lag = 0.0
        elif not self.listener.allows(move):
            return False
        waited = int(self.lag)
        return self._play(move, waited, f"wait {waited}\n" if waited else "")

    def _play(self, move: str, waited: int, before: str = "") -> bool:
        world, dealer = self.game.world, self.listener.dealer
        try:
            events = dealer.play(self.game, before + move) if dealer else self.game.play(before + move)
        except IllegalMove as error:
            self.listener.refused(move, error)
            return False
        except PuzzleError as error:
            self.listener.failed(error)
            return False
        if events is None:
            self.put_off = move, waited, before
            return False
        self.lag -= waited
        self._rewound = False
        self._show(world, events)
        self.listener.played(move, events)
        return True
