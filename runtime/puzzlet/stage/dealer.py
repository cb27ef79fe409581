"""Starting games without stalling a window, for the player and the editor alike.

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
from typing import Any

from puzzlet.analysis.fair_deal import start_fairly
from puzzlet.analysis.job import Job, WorkerError
from puzzlet.engine.game import Game
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import Place, PuzzleError
from puzzlet.plugin.kernels import Policy, compiled
from puzzlet.stage import platform

_SLOWNESS = 3 if sys.platform == "emscripten" else 1
"""Python is slower in a browser, and a worker there takes seconds to start, so a deal is given longer."""


class _Overrun(BaseException):
    pass


def _within(seconds: float, work: Callable[[], Game]) -> Game | None:
    """Give the work up at its first function call after so long. A plugin's generator need do nothing for it."""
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
    except _Overrun:
        return None
    finally:
        sys.settrace(tracer)
        Policy.may_compile = may_compile


def _deal_in_worker(puzzle: Puzzle, seed: int | None) -> dict[str, Any]:
    Policy.may_compile = False  # Machine code is used if it is in the cache, but nobody waits for it.
    with compiled():
        return start_fairly(puzzle, seed).record()


class Dealer:
    """Deals one game at a time. `patience` is how many seconds it may hold up the window."""

    def __init__(self, patience: float = 0.1) -> None:
        self._patience, self._worker = patience * _SLOWNESS, platform.current.jobs()
        self._coming: tuple[Puzzle, Job[dict[str, Any]]] | None = None

    def deal(self, puzzle: Puzzle, seed: int | None) -> Game | None:
        """The game if it came at once. If not, `take` it when it is `ready`. Raises `PuzzleError`.

        With no seed, it takes a new one whose par is within the limit on moves.
        """
        self.cancel()
        game = _within(self._patience, lambda: start_fairly(puzzle, seed))
        if game is None:
            self._coming = puzzle, self._worker.submit(_deal_in_worker, puzzle, seed)
        return game

    @property
    def busy(self) -> bool:
        """Whether a game is yet to be taken."""
        return self._coming is not None

    @property
    def ready(self) -> bool:
        return self._coming is not None and self._coming[1].done

    def take(self) -> Game:
        """The game that is ready. Raises `PuzzleError` if it could not be dealt."""
        assert self._coming
        (puzzle, job), self._coming = self._coming, None
        try:
            return puzzle.resume(job.result())
        except WorkerError as error:
            raise PuzzleError.at(Place(str(puzzle.path)), str(error)) from None

    def cancel(self) -> None:
        """Drop the deal that is under way, if any."""
        if self._coming:
            self._coming[1].cancel()
        self._coming = None

    def close(self) -> None:
        self._worker.close()
