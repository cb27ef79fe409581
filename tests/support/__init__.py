"""What many tests share."""

from pathlib import Path
from textwrap import dedent

import pytest

import puzzlet

ROOT = Path(__file__).parents[2]
CONTENT = ROOT / "content"
EXAMPLES = ROOT / "tests" / "examples"


def puzzle(text):
    return puzzlet.loads(dedent(text).lstrip("\n"))


def faults(text):
    """The faults of a definition, each as `line:column: message`."""
    with pytest.raises(puzzlet.PuzzleError) as caught:
        puzzle(text)
    return [f"{fault.place.line}:{fault.place.column}: {fault.message}" for fault in caught.value.faults]
