import subprocess
import sys
from contextlib import closing

import pytest

import puzzlet
from puzzlet.analysis.hints import hint
from puzzlet.stage.dealer import Dealer
from tests.support import CONTENT, EXAMPLES
from tests.support.window import wait_for


@pytest.fixture(scope="module")
def impatient():
    with closing(Dealer(patience=0)) as dealer:
        yield dealer


@pytest.mark.parametrize("name", ["net", "swap", "vault", "lights-out"])
def test_a_worker_deals_the_game_that_would_have_been_dealt_on_the_spot(impatient, name):
    puzzle = puzzlet.load(EXAMPLES / f"{name}.yaml")
    assert impatient.deal(puzzle, 7) is None
    wait_for(lambda: impatient.ready)
    game, direct = impatient.take(), puzzle.start(7)
    assert (game.facts, game.record()) == (direct.facts, direct.record())
    assert game.world.has_chance == direct.world.has_chance
    assert not impatient.busy


@pytest.mark.parametrize("seed", [1, 2])
def test_a_worker_deals_the_boards_that_a_move_would_have_dealt(impatient, seed):
    puzzle = puzzlet.load(CONTENT / "free-play/endless.yaml")
    game, direct = puzzle.start(seed), puzzle.start(seed)
    held = 0
    while direct.facts["cleared"] < 4:
        for move in hint(puzzle, direct.record()).moves:
            direct.play(move)
            if impatient.play(game, move) is None:
                held += 1
                assert game.history == direct.history[:-1]
                wait_for(lambda: not impatient.busy)
                assert impatient.play(game, move)
            assert (game.facts, game.record()) == (direct.facts, direct.record())
    assert held == direct.facts["cleared"]


def test_a_quick_deal_comes_at_once_and_leaves_a_debugger_in_place():
    before = sys.gettrace()
    with closing(Dealer(patience=60)) as dealer:
        assert dealer.deal(puzzlet.load(EXAMPLES / "net.yaml"), 1).status == "playing"
        assert not dealer.busy
    assert sys.gettrace() is before


def test_a_window_never_loads_the_compiler_however_many_boards_it_deals():
    script = f"""
import sys, puzzlet
from puzzlet.plugin.kernels import Kernel, Policy
Policy.may_compile, Kernel.is_cached = False, lambda self: True
puzzle = puzzlet.load({str(EXAMPLES / "net.yaml")!r})
for seed in range(150):
    puzzle.start(seed)
sys.exit("numba" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
