"""When to run kernels as machine code. Either way they give the same results."""

from collections.abc import Iterator
from contextlib import contextmanager

from puzzlet.plugin import compiled
from puzzlet.plugin.kernels import Policy

_WORTH_LOADING = 6_000
"""So many visits to a cell take plain Python about as long as it takes to load numba."""
_visits = 0


@contextmanager
def paced(visits: int) -> Iterator[None]:
    """For a job of about this size. Small ones run as Python until together they have cost a load of numba."""
    global _visits
    _visits += visits
    with compiled(Policy.may_compile and _visits > _WORTH_LOADING):
        yield
