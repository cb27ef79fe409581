import puzzlet
from tests.slice_stack.test_rule import stack


def test_bots_differ_in_timing():
    level = stack("speed: 3, tolerance: 0.12", "win: height >= 12 and min(length, width) >= 1.9")
    wins = [puzzlet.playtest(level, games=30, bot=bot).wins for bot in ("random", "greedy", "expert")]
    assert wins[0] < wins[1] < wins[2]
