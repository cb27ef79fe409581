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


def write(folder, files):
    """Write files, given by their paths in a folder, and return the folder."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), "utf-8")
    return folder
