import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from tests.support import faults, puzzle


def stack(settings="", goal="score: height", size="[3, 3]"):
    return puzzle(f"grid: {{type: plane, size: {size}}}\nrules: [{{type: slice-stack, {settings}}}]\n{goal}")


def played(moves, settings="speed: 2", **more):
    game = stack(settings, **more).start()
    game.play(moves)
    return game


def state(game):
    return game.world.nodes[0].states[0]


@pytest.mark.parametrize(
    ("wait", "length", "combo"),
    [(2000, 3, 1), (1950, 3, 1), (2050, 3, 1), (1949, 2.898, 0), (2500, 2, 0), (5500, 2, 0), (10000, 3, 1)],
)
def test_a_drop_snaps_within_the_tolerance_and_is_cut_outside_it(wait, length, combo):
    facts = played(f"wait {wait}, drop").facts
    assert (facts["length"], facts["width"], facts["combo"]) == (length, 3, combo)


@pytest.mark.parametrize("wait", [1, 500, 3500])
def test_a_drop_with_no_overlap_counts_and_loses(wait):
    game = played(f"wait {wait}, drop")
    assert (game.status, game.facts["missed"], game.facts["moves"]) == ("lost", True, 1)
    assert game.facts["height"] == 0


@pytest.mark.parametrize(("axes", "sizes"), [("[x]", (1, 3)), ("[z]", (3, 1)), ("[x, z]", (2, 2))])
def test_axes_are_used_in_turn(axes, sizes):
    facts = played("wait 1500, drop, wait 1500, drop", f"speed: 2, axes: {axes}").facts
    assert (facts["length"], facts["width"]) == sizes


def test_snaps_in_a_row_grow_the_slab_up_to_the_base():
    game = played("wait 1750, drop", "speed: 2, axes: [x], grow: {after: 2, by: 0.3}")
    lengths = []
    for _ in range(4):
        game.play("wait 2000, drop")
        lengths.append(game.facts["length"])
    assert lengths == [2.5, 2.8, 3, 3]


def test_speed_is_taken_when_each_slab_appears():
    game = played("wait 2000, drop, wait 1000, drop", "speed: 2 + 2 * height")
    assert (game.facts["perfects"], state(game).speed) == (2, 6)


@given(st.lists(st.integers(1, 400), min_size=1, max_size=30))
def test_the_frame_rate_does_not_move_the_slab(frames):
    in_frames = played(", ".join(f"wait {each}" for each in frames) + ", drop", "speed: 2.7")
    assert state(in_frames) == state(played(f"wait {sum(frames)}, drop", "speed: 2.7"))


@given(st.integers(520, 3480))
def test_the_slab_and_its_offcut_make_up_what_was_dropped(wait):
    game = stack("speed: 2, tolerance: 0").start()
    game.play(f"wait {wait}")
    landing, top = game.play("drop")[0].step.effects, state(game).tower.top
    parts = [part for part in (top, landing.offcut) if part]
    assert sum(part.size[0] for part in parts) == pytest.approx(3)
    assert sum(part.size[0] * part.centre[0] for part in parts) / 3 == pytest.approx(landing.offset)


def test_a_tall_tower_can_go_to_another_process():
    tower = state(played("wait 2000, drop, " * 1499 + "wait 2000, drop")).tower
    assert pickle.loads(pickle.dumps(tower)) == tower


def test_drop_takes_no_argument():
    with pytest.raises(puzzlet.IllegalMove, match="nothing after it"):
        played("drop A1")


def test_a_speed_of_nothing_is_a_located_fault():
    assert faults("rules:\n  - type: slice-stack\n    speed: 0\nscore: height") == [
        "3:12: `speed` must be above 0, or the slab never reaches the tower."
    ]
