"""Puzzlet, a puzzle engine. Nothing here imports arcade or needs a display.

Each name is imported when it is first used, so that a command starts at once.
"""

import importlib
from typing import TYPE_CHECKING, Any

from puzzlet.faults import IllegalMove, PuzzleError, PuzzletError

if TYPE_CHECKING:
    from puzzlet.analysis.check import check
    from puzzlet.analysis.generate import generate
    from puzzlet.analysis.playtest import playtest
    from puzzlet.analysis.solve import solve
    from puzzlet.analysis.tune import tune
    from puzzlet.engine.game import Game
    from puzzlet.engine.puzzle import Puzzle, load, loads

_HOMES = {
    "Game": "engine.game",
    "Puzzle": "engine.puzzle",
    "check": "analysis.check",
    "generate": "analysis.generate",
    "load": "engine.puzzle",
    "loads": "engine.puzzle",
    "playtest": "analysis.playtest",
    "solve": "analysis.solve",
    "tune": "analysis.tune",
}

__all__ = [
    "Game",
    "IllegalMove",
    "Puzzle",
    "PuzzleError",
    "PuzzletError",
    "check",
    "generate",
    "load",
    "loads",
    "playtest",
    "solve",
    "tune",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'puzzlet' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"puzzlet.{_HOMES[name]}"), name)
    return value
