"""Functions that are written once, and run either as plain Python or compiled by numba.

They run as Python unless they are called inside `with compiled():`, as solvers, generators and bots do. Even
then a window never compiles: see `Policy`. Both ways must give the same result: keep integers within 63 bits,
and widen what is read from a narrow array with `int()`.
"""

import hashlib
import pickle
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass
from functools import cache, cached_property, update_wrapper
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, Generic, ParamSpec, TypeVar

from puzzlet.folders import user_folder

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])

_STEPS_WORTH_LOADING = 6_000
_USUAL_OPTIONS: dict[str, Any] = {"inline": "never", "forceinline": False, "no_cfunc_wrapper": True}
"""Left unset, `forceinline` is taken from the caller, and all the copies that follow are slow to compile."""

_compiling = ContextVar("compiling", default=False)
_shared: dict[Any, dict[str, Any]] = {}
_known_to_numba: set[Any] = set()


class Policy:
    """What this process does about a kernel that has not been compiled yet."""

    may_compile = True
    """A window turns this off: it then uses machine code only from the cache, and Python otherwise."""
    announce: Callable[[str], None] | None = None
    """Called with a kernel's name just before it is compiled."""
    seconds_preparing = 0.0
    """Time spent so far on compiling kernels or loading them, which no time limit counts."""
    steps_paced = 0


@cache
def has_compiler() -> bool:
    """Whether numba is installed. It is not in a build, nor on a machine for which it has no wheel."""
    return find_spec("numba") is not None


@contextmanager
def compiled(when: bool = True) -> Iterator[None]:
    """Run kernels as machine code within this block."""
    token = _compiling.set(when or _compiling.get())
    try:
        yield
    finally:
        _compiling.reset(token)


@contextmanager
def paced(steps: int) -> Iterator[None]:
    """`compiled`, for a job of about so many steps of 50 µs in Python.

    Small jobs run as Python until together they have cost as much as loading numba would.
    """
    Policy.steps_paced += steps
    with compiled(Policy.may_compile and Policy.steps_paced > _STEPS_WORTH_LOADING):
        yield


def shared(function: Function) -> Function:
    """Mark a plain function that kernels may call. Python calls it as it is."""
    _shared[function] = {}
    return function


def shared_with(**options: Any) -> Callable[[Function], Function]:
    """`shared`, with options for numba such as `forceinline=True`."""

    def mark(function: Function) -> Function:
        _shared[function] = options
        return function

    return mark


class Kernel(Generic[Arguments, Result]):
    """An entry from Python into code that may be compiled. It calls only `shared` functions."""

    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self.python = shared(function)
        update_wrapper(self, function)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return self._best_form(args)(*args, **kwargs)
        except (EOFError, pickle.UnpicklingError):
            # A crash or a full disk has cut numba's cache short. The kernel has not run yet.
            shutil.rmtree(self._reach[1], ignore_errors=True)
            self.__dict__.pop("_machine_code", None)
            return self._best_form(args)(*args, **kwargs)

    @property
    def runs_compiled(self) -> bool:
        """Whether a call made now would run as machine code. If not, Python reads lists faster than arrays."""
        return _compiling.get() and has_compiler() and (Policy.may_compile or self.is_cached())

    def _best_form(self, args: tuple[Any, ...]) -> Callable[Arguments, Result]:
        if not self.runs_compiled:
            return self.python
        if "_machine_code" not in self.__dict__:
            self._prepare(args)
        return self._machine_code

    def _prepare(self, args: tuple[Any, ...]) -> None:
        started = time.monotonic()
        dispatcher: Any = self._machine_code
        if len(args) == self.python.__code__.co_argcount:
            dispatcher.compile(tuple(map(dispatcher.typeof_pyval, args)))
        Policy.seconds_preparing += time.monotonic() - started

    @cached_property
    def _reach(self) -> tuple[list[Any], Path, set[type]]:
        """The functions that this one calls, a cache folder named after all of their code, and their records.

        numba's own cache notices edits only to the kernel's file, not to a callee or constant in another.
        """
        functions, constants, records = [self.python], [], set()
        for function in functions:
            for value in _globals_used(function):
                if isinstance(value, FunctionType) and value in _shared and value not in functions:
                    functions.append(value)
                elif isinstance(value, int | float | tuple):
                    constants.append(repr(value))
                elif isinstance(value, type) and is_dataclass(value):
                    records.add(value)
                    constants.append(repr([(field.name, field.type) for field in fields(value)]))
        digest = hashlib.sha256(repr((constants, sys.version)).encode())
        for file in sorted({function.__code__.co_filename for function in functions}):
            digest.update(file.encode() + Path(file).read_bytes())
        name = f"{self.python.__name__}-{digest.hexdigest()[:16]}"
        return functions, user_folder("cache") / "kernels" / name, records

    def is_cached(self) -> bool:
        """Whether its machine code can be had without compiling."""
        return "_machine_code" in self.__dict__ or (has_compiler() and any(self._reach[1].glob("*/*.nbc")))

    @cached_property
    def _machine_code(self) -> Callable[Arguments, Result]:
        if Policy.announce and not self.is_cached():
            Policy.announce(self.python.__name__)
        import numba
        from numba.extending import register_jitable

        from puzzlet.plugin import records_numba

        functions, folder, records = self._reach
        for record in records:
            records_numba.register(record)
        for function in functions:
            if function not in _known_to_numba:
                register_jitable(**(_USUAL_OPTIONS | _shared[function]))(function)
                _known_to_numba.add(function)
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            return numba.njit(cache=True, nogil=True)(self.python)  # type: ignore[no-any-return]
        finally:
            numba.config.CACHE_DIR = usual


def kernel(function: Callable[Arguments, Result]) -> Kernel[Arguments, Result]:
    """Mark a function that runs as Python, or as machine code within `compiled()`."""
    return Kernel(function)


def _globals_used(function: Any) -> Iterator[Any]:
    def names(code: CodeType) -> list[str]:
        inner = [name for each in code.co_consts if isinstance(each, CodeType) for name in names(each)]
        return [*code.co_names, *inner]

    used = names(function.__code__)
    for name in used:
        value = function.__globals__.get(name)
        if isinstance(value, ModuleType):
            yield from (vars(value).get(attribute) for attribute in used)
        yield value
