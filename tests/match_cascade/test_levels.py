"""The bundled chapters."""

import re

import pytest

import puzzlet
from tests.support import CONTENT

LEVELS = sorted(path for chapter in ("orbs", "sweets") for path in (CONTENT / chapter).glob("*.yaml"))


@pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)
def test_three_stars_can_be_won(path):
    level = puzzlet.load(path)
    stars = "".join(f" and {star}" for star in level.spec.stars)
    harder = puzzlet.loads(
        re.sub(r"(?m)^(win: .*)(\ngoals: .*)?", rf"\1{stars}", path.read_text("utf-8")), path
    )
    assert str(harder.spec.win) != str(level.spec.win)
    game = level.start()
    game.play(",".join(puzzlet.solve(harder, seconds=60, proving=0).moves))
    assert game.facts["stars"] == 3
