import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import problems_in
from puzzlet.analysis.kit import Streams
from puzzlet.plugin import Chance, compiled, unpack, vm
from puzzlet_rules.match_cascade import move_runner
from puzzlet_rules.match_cascade.bots import BatchBot, MatchBots, deal
from puzzlet_rules.match_cascade.core.board import Board
from puzzlet_rules.match_cascade.core.layout import LIVELY_ROUNDS
from puzzlet_rules.match_cascade.solver.batch import Arena
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.state import State
from tests.support import EXAMPLES, orbs
from tests.support.orbs import level, loaded, state_of

SKILLS = ["random", "greedy", "expert"]
BATTLE = {
    "vars": {"foe": 60, "health": 20, "weak": "R"},
    "score": "points / 7 + health",
    "connections": [
        {"signal": "started", "do": "health += random(0, 3)"},
        {"signal": "matched", "do": "foe -= count * chain * (3 if kind == weak else 1) + moves // 2"},
        {"signal": "matched", "if": "count > 3 and kind != 'G'", "do": ["convert(kind, 'G')", "weak = kind"]},
        {"signal": "settled", "if": "remaining.G % 5 == 0", "do": ["shuffle()", "say('Again')"]},
        {"signal": "played", "do": "health -= random(1, 6)"},
        {"signal": "won", "do": "health += 50"},
    ],
}


def streams_for(seed):
    labels = [("match-cascade", "deal", 0), ("match-cascade", "play"), ("bot",), ("", "play")]
    return Streams(*(np.array([Chance.state_for(seed, "", *each)]) for each in labels))


def record(puzzle, skill, streams, most_moves=8):
    """A bot's game in the kernels: its moves, and how it ends."""
    problem = next(problems_in(puzzle.start().world, Budget(600)))
    arena = Arena(problem, Program(problem, from_start=True))
    games = deal(arena, streams)
    moves = [
        arena.text(path) for each in BatchBot(arena, skill).play_out(games, most_moves) for path in each.paths
    ]
    return (
        moves,
        State.of(unpack(Board, games.boards[0])),
        games.memories[0, [vm.STATUS, vm.SCORE]].tolist(),
    )


@given(orbs.settings(), st.sampled_from(SKILLS), st.integers(0, 99))
def test_compiled_games_end_as_the_engines_do(settings, skill, seed):
    puzzle = loaded(**settings, when_stuck="shuffle", win="foe <= 0", lose="health <= 0", keys=BATTLE)
    with compiled():
        moves, state, (status, score) = record(puzzle, skill, streams_for(seed))
    game = puzzle.start(seed)
    for move in moves:
        game.play(move)
    assert (state_of(game), game.facts["score"]) == (state, score)
    assert game.status == ["playing", "won", "lost"][int(status)]


@examples(max_examples=10)
@given(orbs.settings(most=5))
def test_the_kernels_give_the_same_in_python(settings):
    puzzle = loaded(**settings, win="foe <= 0", lose="health <= 0", keys=BATTLE)
    with compiled():
        fast = record(puzzle, "greedy", streams_for(1), 2)
    assert record(puzzle, "greedy", streams_for(1), 2) == fast


@pytest.mark.parametrize(("side", "kinds"), [(30, "RBGLDH"), (30, "RBGL"), (9, "RBG")])
def test_cascades_that_feed_on_specials_come_to_rest(side, kinds):
    settings = {"input": "swap", "refill": "random", "kinds": list(kinds), "specials": orbs.SPECIALS}
    puzzle = level(grid={"size": [side, side]}, **settings)
    with compiled():
        moves, state, (status, _) = record(puzzle, "greedy", streams_for(0), 25)
    assert (len(moves), status) == (25, vm.PLAYING)
    game, chains = puzzle.start(0), []
    for move in moves:
        game.play(move)
        chains.append(game.facts["chain"])
    assert state_of(game) == state
    assert max(chains) > LIVELY_ROUNDS


def test_a_large_board_plays_the_same_compiled(monkeypatch):
    def play():
        game = level(grid={"size": [12, 12]}, input="swap", refill="random", specials=orbs.SPECIALS).start()
        for _ in range(5):
            game.play(next(game.world.moves()))
        return game

    slow = play()
    with compiled():
        move_runner.warm_up_runs(orbs.rule_of(slow).layout, state_of(slow))
    monkeypatch.setattr(move_runner, "_MOST_CELLS_IN_PYTHON", 0)
    assert state_of(play()) == state_of(slow)


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("input", ["swap", "tap", "drag"])
def test_a_bot_does_not_see_coming_refills(skill, input):
    def first_move(refill, play):
        puzzle = level(
            grid={"size": [5, 5]}, input=input, kinds=list("RBGL"), refill=refill, win="points > 999"
        )
        with compiled():
            return record(puzzle, skill, streams_for(0)._replace(play=np.array([play])), 1)[0]

    assert len({str(first_move("random", play)) for play in range(5)}) == 1
    assert len({str(first_move(dict.fromkeys("ABCDE", kind * 5), 0)) for kind in "RBGL"}) == 1


@pytest.mark.parametrize(("name", "games"), [("swap", 200), ("orbs-classic", 30)])
def test_better_bots_win_more(name, games):
    puzzle = puzzlet.load(EXAMPLES / f"{name}.yaml")
    wins = [puzzlet.playtest(puzzle, games, skill, jobs=1).wins for skill in SKILLS]
    assert wins[0] < wins[1] < wins[2]


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("refill", ["random", "none"])
def test_a_game_does_not_depend_on_its_batch(skill, refill):
    puzzle = level(
        grid={"size": [5, 5]}, input="swap", refill=refill, win="remaining.R == 0", keys={"score": "points"}
    )

    def batch(seeds):
        streams = Streams(*map(np.concatenate, zip(*map(streams_for, seeds), strict=True)))
        return MatchBots().play_batch(
            next(problems_in(puzzle.start(seeds[0]).world, Budget(600))), skill, streams, 9
        )

    assert batch(range(6)) == [*batch(range(2)), *batch(range(2, 6))]


def test_where_nothing_is_hidden_the_expert_plans():
    puzzle = level("RBBR/RGGR/BGRB/BRRB", input="tap", match=2, win="remaining.pieces == 0")
    assert puzzlet.solve(puzzle).verdict == "solvable"
    assert puzzlet.playtest(puzzle, 10, "expert", jobs=1).wins == 10


def test_scripts_that_the_kernels_cannot_run_are_left_to_the_engine():
    keys = {
        "vars": {"boards": 0},
        "connections": [{"signal": "played", "do": ["boards += 1", "regenerate()"]}],
    }
    puzzle = level(grid={"size": [5, 5]}, input="swap", win="boards == 3 and combos == 0", keys=keys)
    report = puzzlet.playtest(puzzle, 4, "greedy", jobs=1)
    assert (report.wins, report.moves) == (4, 12)


SEVEN = {"grid": {"size": [7, 7]}, "input": "swap", "refill": "random", "kinds": list("RBGLD")}
ROWS = "? ? ? ? ? ? ?/" * 3


def win_rate(puzzle, bot, games=150, **more):
    return puzzlet.playtest(puzzle, games, bot, seed=0, jobs=1, **more).win_rate


@pytest.mark.parametrize(
    "settings",
    [
        {
            "pieces": ROWS * 2 + "choc ? choc ? choc ? choc",
            "blockers": {"choc": {"falls": False, "spreads": True}},
            "win": "remaining.choc == 0",
            "lose": "moves >= 15",
        },
        {
            "gravity": "left",
            "blockers": {"key": {"exits": True}},
            "drops": {"key": {"from": ["G4"], "total": 1}},
            "win": "cleared.key >= 1",
            "lose": "moves >= 16",
        },
        {
            "specials": {"bomb": {"clears": "nothing", "fuse": 6}},
            "drops": {"?:bomb": {"every": 3}},
            "win": "moves >= 12",
            "lose": "fuses_ended > 0",
        },
    ],
    ids=["chocolate", "keys", "fuses"],
)
def test_bots_go_after_what_a_mechanic_is_for(settings):
    puzzle = level(**SEVEN, **settings, slide=True)
    assert win_rate(puzzle, "greedy") > win_rate(puzzle, "random") + 0.25


def test_the_player_wins_more_with_more_skill():
    puzzle = level(**SEVEN, win="cleared.R >= 30", lose="moves >= 12")
    rates = [win_rate(puzzle, "player", skill=skill) for skill in (0, 0.25, 0.5, 1)]
    assert rates == sorted(set(rates))
    assert rates[2] < win_rate(puzzle, "greedy") < rates[3]


@pytest.mark.parametrize("input", ["swap", "drag"])
@pytest.mark.parametrize("skill", ["greedy", "expert"])
def test_a_bot_does_not_see_hidden_pieces(skill, input):
    def first_move(hidden):
        covers = {"fog": {"hides": True, "rides": True, "layers": ["00000", "00000", "00000", "00001"]}}
        puzzle = level(
            f"RBRRL/BLDBG/DGLDB/LD{'HH' if input == 'drag' else 'GH'}{hidden}",
            input=input,
            covers=covers,
            win="points > 999",
        )
        with compiled():
            return record(puzzle, skill, streams_for(0), 1)[0]

    assert first_move("H") == first_move("R")


def test_drag_seconds_bounds_a_bots_drags():
    puzzle = level(grid={"size": [6, 5]}, refill="random", drag_seconds=0.5, win="combos >= 99")
    with compiled():
        assert max(len(move.split()) - 2 for move in record(puzzle, "expert", streams_for(0), 4)[0]) == 6
