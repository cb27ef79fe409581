"""Changing a level as little as it takes to meet an aim."""

from puzzlet.analysis.edits_api import Aim
from puzzlet.analysis.tune.game import tune_game
from puzzlet.analysis.tune.level import aim_of, candidates, tune
from puzzlet.analysis.tune.result import CannotTune, Tuned

__all__ = ["Aim", "CannotTune", "Tuned", "aim_of", "candidates", "tune", "tune_game"]
