"""Dealing boards without stalling a window, for the player and the editor alike.

Most deals take a few milliseconds, so each is tried on the spot. One that overruns is dropped and made again by
a worker, which sends back its boards written down.
"""

import contextvars
import sys
import time
from collections.abc import Callable
from inspect import CO_GENERATOR
from traceback import walk_stack
from types import FrameType
from typing import Any, TypeVar

from puzzlet.analysis.fair_deal import start_fairly
from puzzlet.analysis.job import Job, WorkerError
from puzzlet.definition.spec import NodeSpec
from puzzlet.engine.deals import Deal, Settled, deals_in, source
from puzzlet.engine.events import Event
from puzzlet.engine.game import Game
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.world import World
from puzzlet.faults import Place, PuzzleError
from puzzlet.plugin.kernels import Policy, compiled
from puzzlet.stage import platform

Made = TypeVar("Made")
Record = dict[str, Any]

_SLOWNESS = 3 if sys.platform == "emscripten" else 1
"""Python is slower in a browser, and a worker there takes seconds to start, so a deal is given longer."""


class _Overrun(BaseException):
    pass


def _within(seconds: float, work: Callable[[], Made]) -> Made:
    """Raises `_Overrun` at the first function call after so long, so a generator needs no checks of its own."""
    deadline, clock, tracer = time.monotonic() + seconds, time.monotonic, sys.gettrace()

    def on_call(frame: FrameType, event: str, _: object) -> None:
        nonlocal deadline
        if clock() > deadline:
            # Cutting short an import, a kernel's loading or a clean-up would leave something broken behind.
            cleans_up = frame.f_code.co_flags & CO_GENERATOR or frame.f_code.co_name.startswith("__")
            modules = (str(each.f_globals.get("__name__")) for each, _ in walk_stack(frame))
            if any(module.startswith(("importlib._bootstrap", "numba", "llvmlite")) for module in modules):
                deadline = clock() + seconds
            elif not cleans_up:
                raise _Overrun

    may_compile, Policy.may_compile = Policy.may_compile, False
    sys.settrace(on_call)
    try:
        return contextvars.copy_context().run(work)
    finally:
        sys.settrace(tracer)
        Policy.may_compile = may_compile


def _deal_in_worker(puzzle: Puzzle, seed: int | None) -> Record:
    Policy.may_compile = False  # Machine code is used if it is in the cache, but nobody waits for it.
    with compiled():
        return start_fairly(puzzle, seed).record()


def _play_in_worker(puzzle: Puzzle, record: Record, moves: str) -> Record:
    Policy.may_compile = False
    game = puzzle.resume(record)
    with compiled():
        game.play(moves)
        return game.record()


def _result(job: Job[Record], puzzle: Puzzle) -> Record:
    try:
        return job.result()
    except WorkerError as error:
        raise PuzzleError.at(Place(str(puzzle.path)), str(error)) from None


class Dealer:
    """Deals one game at a time, and the boards of its moves. `patience` is how long it may hold up the window."""

    def __init__(self, patience: float = 0.1) -> None:
        self._patience, self._worker = patience * _SLOWNESS, platform.current.jobs()
        self._coming: tuple[Puzzle, Job[Record]] | None = None
        self._for_move: tuple[tuple[World, str], Job[Record]] | None = None

    def deal(self, puzzle: Puzzle, seed: int | None) -> Game | None:
        """The game if it came at once. If not, `take` it when it is `ready`. Raises `PuzzleError`.

        With no seed, it takes a new one whose par is within the limit on moves.
        """
        self.cancel()
        try:
            return _within(self._patience, lambda: start_fairly(puzzle, seed))
        except _Overrun:
            self._coming = puzzle, self._worker.submit(_deal_in_worker, puzzle, seed)
            return None

    @property
    def busy(self) -> bool:
        """Whether a game is yet to be taken, or a move waits for a board."""
        return self._coming is not None or self.holds_move

    @property
    def ready(self) -> bool:
        return self._coming is not None and self._coming[1].done

    def take(self) -> Game:
        """The game that is ready. Raises `PuzzleError` if it could not be dealt."""
        assert self._coming
        (puzzle, job), self._coming = self._coming, None
        return puzzle.resume(_result(job, puzzle))

    def play(self, game: Game, moves: str) -> list[Event] | None:
        """As `Game.play`, but None if a script's `regenerate` overruns. Play them again once not `holds_move`."""
        asked, job = self._for_move if self._for_move and not self.holds_move else (None, None)
        self.drop_move()
        dealt = deals_in(_result(job, game.puzzle)) if job and asked == (game.world, moves) else {}
        deadline = time.monotonic() + self._patience

        def deal(spec: NodeSpec, number: int, make: Callable[[], Deal]) -> Settled:
            def made() -> Deal:
                (new := make()).frozen(spec)  # It may work out a par, which would hold up the next save.
                return new

            return dealt.get((spec.name, number)) or _within(deadline - time.monotonic(), made)

        context = contextvars.copy_context()
        context.run(source.set, deal)
        try:
            return context.run(game.play, moves)
        except _Overrun:
            job = self._worker.submit(_play_in_worker, game.puzzle, game.record(redo=False), moves)
            self._for_move = (game.world, moves), job
            return None

    @property
    def holds_move(self) -> bool:
        """Whether a move's board is still being dealt."""
        return self._for_move is not None and not self._for_move[1].done

    def drop_move(self) -> None:
        """Stop dealing for a move."""
        if self._for_move:
            self._for_move[1].cancel()
        self._for_move = None

    def cancel(self) -> None:
        """Drop whatever is being dealt."""
        self.drop_move()
        if self._coming:
            self._coming[1].cancel()
        self._coming = None

    def close(self) -> None:
        self._worker.close()
