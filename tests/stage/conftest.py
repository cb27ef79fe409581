from pathlib import Path
from textwrap import dedent

import pytest

import puzzlet
from puzzlet.definition.addons import trust_game

TOYS = Path(__file__).parent / "toys"


@pytest.fixture
def toy():
    """Loads a puzzle that may use the rules in `toys`."""
    trust_game(TOYS)
    return lambda text: puzzlet.loads(dedent(text).lstrip("\n"), TOYS / "level.yaml")


@pytest.fixture
def staged(toy, window):
    from tests.support.stage import Stage

    return lambda text, **options: Stage(toy(text), **options)
