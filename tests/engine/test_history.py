"""Properties of every game, on every component and on a scene that uses every kind of script."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzzlet
from tests.support import EXAMPLES

BUSY = """
vars: {luck: 0, ticks: 0}
children:
  tower: {rules: [{type: slice-stack}], win: height >= 9}
  orbs: {extends: swap.yaml, grid: {size: [5, 5]}}
  lock: {extends: pillars-classic.yaml, enabled: false, lose: seconds >= 2.5}
connections:
  - {signal: tick, do: "luck += random(0, 9)"}
  - {signal: lock.tick, do: ticks += 1}
  - {signal: orbs.matched, if: kind == "R", do: lock.enable()}
  - {signal: lock.lost, do: [lock.regenerate(), orbs.shuffle()]}
  - {signal: tower.lost, do: tower.reset()}
win: luck >= 90
"""
NAMES = [
    "busy",
    "vault",
    "geared-wires",
    "wires-classic",
    "pillars-classic",
    "stack-classic",
    "jelly",
    "swap",
]
every_puzzle = pytest.mark.parametrize("name", NAMES)
SEEDS = st.integers(0, 5)
TURNS = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 2500)), max_size=6)
few = settings(max_examples=12)


@cache
def load(name):
    path = EXAMPLES / f"{name}.yaml"
    return puzzlet.loads(BUSY, path) if name == "busy" else puzzlet.load(path)


def seen(game):
    """All that a player sees, and the state of chance."""
    world = game.world
    return (
        game.facts,
        [world.board(node) for node in world.scene.nodes],
        [each.chances for each in world.nodes],
    )


def play(name, seed, turns):
    """A game, and what was seen at its start and after each move or wait."""
    game = load(name).start(seed)
    sights = [seen(game)]
    for pick, milliseconds in turns:
        for is_wait in True, False:
            if game.status == "playing":
                moves = list(game.world.moves())
                game.play(f"wait {milliseconds}" if is_wait else moves[pick % len(moves)])
                sights.append(seen(game))
    return game, sights


@every_puzzle
@few
@given(SEEDS, TURNS)
def test_undo_restores_everything_and_a_replay_gives_the_same(name, seed, turns):
    game, sights = play(name, seed, turns)
    history = game.history
    for sight in sights[-2::-1]:
        assert game.undo() and seen(game) == sight
    assert not game.undo()
    fresh = load(name).start(seed)
    for move, sight in zip(history, sights[1:], strict=True):
        fresh.play(move)
        assert game.redo() and seen(game) == seen(fresh) == sight


@every_puzzle
@few
@given(SEEDS, TURNS, st.integers(0, 4000), st.integers(0, 4000))
def test_two_waits_equal_their_sum(name, seed, turns, first, second):
    games = [play(name, seed, turns)[0] for _ in range(2)]
    for game, waits in zip(games, ([first, second], [first + second]), strict=True):
        for wait in waits:
            if game.status == "playing":
                game.play(f"wait {wait}")
    assert seen(games[0]) == seen(games[1])


@every_puzzle
@few
@given(SEEDS, TURNS)
def test_a_record_resumes_with_its_undo_and_redo(name, seed, turns):
    game, sights = play(name, seed, turns)
    game.undo()
    resumed = load(name).resume(json.loads(json.dumps(game.record())))
    assert seen(resumed) == seen(game)
    resumed.redo()
    assert seen(resumed) == sights[-1]


@every_puzzle
@few
@given(SEEDS, TURNS)
def test_a_fixed_level_written_as_yaml_plays_the_same(name, seed, turns):
    game, sights = play(name, seed, turns)
    fixed = puzzlet.loads(load(name).fixed(seed).to_yaml()).start()
    for move in game.history:
        fixed.play(move)
    assert seen(fixed) == sights[-1]


def test_a_list_with_a_refused_move_plays_none_of_it():
    game = load("vault").start()
    with pytest.raises(puzzlet.IllegalMove):
        game.play("power.cw B1, lock.up A")
    assert game.history == []


def test_undo_can_take_a_move_with_the_waits_around_it():
    game = load("vault").start()
    game.play("wait 5, power.cw B1, wait 7, power.cw C1, wait 9")
    assert game.undo(skip_waits=True)
    assert game.history == ["wait 5", "power.cw B1"]
