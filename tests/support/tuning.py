"""Tuning a level that is given as text."""

from pathlib import Path

import puzzlet
from puzzlet.analysis.tune import Aim, tune

PATH = Path("level.yaml").absolute()


def tuned(text, keep=(), **aim):
    """The result, and the puzzle that its text holds."""
    result = tune(PATH, {PATH: text}, Aim(**aim) if aim else None, keep, seconds=300)
    return result, puzzlet.loads(result.text)


def dealt(text, seed):
    return puzzlet.generate(puzzlet.loads(text), seed=seed).to_yaml()
