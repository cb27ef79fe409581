"""The bundled wire levels."""

import itertools

import pytest

import puzzlet
from tests.support import CONTENT

LEVELS = sorted((CONTENT / "wires").glob("*.yaml"))
FREE_PLAY = CONTENT / "free-play" / "wires.yaml"


def test_every_star_can_be_won():
    for path in LEVELS:
        level = puzzlet.load(path)
        result, game = puzzlet.solve(level, seconds=60), level.start()
        for move in result.moves:
            game.play(move)
        assert (game.status, game.facts["stars"]) == ("won", 3), path.name


@pytest.mark.parametrize("grid", puzzlet.load(FREE_PLAY).choices["Grid"])
def test_free_play_deals_whatever_is_chosen(grid):
    level = puzzlet.load(FREE_PLAY)
    others = {question: answers for question, answers in level.choices.items() if question != "Grid"}
    for answers in itertools.product(*others.values()):
        game = level.choose({"Grid": grid, **dict(zip(others, answers, strict=True))}).start(1)
        assert game.status == "playing" and game.facts["tiles"] >= 30, answers
