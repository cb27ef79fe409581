import pytest

import puzzlet
from tests.pattern_rewrite.boards import template


@pytest.mark.parametrize("name", ["flood", "sixteen", "2048"])
def test_a_deal_follows_its_seed_and_is_written_down_whole(name):
    puzzle = template(name)
    game = puzzle.start(5)
    assert puzzle.start(5).board == game.board != puzzle.start(6).board
    text = puzzlet.generate(puzzle, seed=5).to_yaml()
    assert (
        puzzlet.loads(text).start(9).board == game.board and "start:" not in text and "scramble" not in text
    )
    for _ in range(3):
        game.play(next(iter(game.world.moves())))
    assert puzzle.resume(game.record()).facts == game.facts


def test_a_scramble_can_be_undone_in_as_many_moves():
    pars = [puzzlet.solve(template("sixteen"), seed=seed).par for seed in range(6)]
    assert min(pars) >= 1 and max(pars) == 4
