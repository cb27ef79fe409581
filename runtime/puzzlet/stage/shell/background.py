"""Work that is usually instant and now and then long, such as dealing a board."""

import ctypes
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

Result = TypeVar("Result")


class _Abandoned(BaseException):
    pass


class Background(Future[Result]):
    """In a thread, which unlike the worker process starts at once. It never keeps the program from ending."""

    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], Result]) -> None:
        with suppress(_Abandoned):
            try:
                self.set_result(work())
            except Exception as error:
                self.set_exception(error)

    def abandon(self) -> None:
        """Stop it, or it would go on taking time from every frame."""
        if self.done() or not (frame := sys._current_frames().get(self._thread.ident or 0)):
            return
        packages = {
            each.f_globals.get("__name__", "").partition(".")[0] for each, _ in traceback.walk_stack(frame)
        }
        # An import or a kernel's loading that was cut short would leave a broken module behind.
        if not packages & {"importlib", "numba"}:
            thread = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Abandoned))
