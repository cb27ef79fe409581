import itertools

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import problems_in
from puzzlet.analysis.hints import hint
from puzzlet.analysis.search import search
from puzzlet_rules.match_cascade.solver.bounds import fact_ranges
from puzzlet_rules.match_cascade.solver.solver import MatchSolver
from tests.support import EXAMPLES, orbs, puzzle
from tests.support.orbs import level, loaded, rule_of

GOALS = [
    "cleared.total >= 9",
    "remaining.R == 0",
    "chain >= 2",
    "combos == 3 and cleared.B == 0",
    "points > 150",
]


def problem_of(game):
    return next(problems_in(game.world, Budget(60)))


def won(level, seed=None):
    result, game = puzzlet.solve(level, seconds=60, seed=seed, proving=0.1), level.start(seed)
    assert result.verdict == "solvable", result.reason
    game.play(",".join(result.moves))
    assert game.status == "won"
    return result


@given(orbs.settings(most=4), st.sampled_from(GOALS), st.sampled_from(["", " or cleared.G > 3"]))
def test_the_solver_agrees_with_the_general_search(settings, goal, hazard):
    limit = 2 if settings["input"] == "drag" else 3
    game = loaded(**settings, max_steps=1, win=goal, lose=f"moves >= {limit}{hazard}").start()
    if game.status == "playing":
        own, general = MatchSolver().solve(problem_of(game)), search(game.world, Budget(60))
        assert (own.verdict, len(own.moves), own.optimal) == (
            general.verdict,
            len(general.moves),
            general.optimal,
        )


@examples(max_examples=15)
@given(
    orbs.settings(most=4, inputs=["drag"], refills=["none"]),
    st.sampled_from(["combos >= 2", "cleared.R >= 4"]),
)
def test_a_short_drag_is_impossible_only_if_every_path_fails(settings, goal):
    game = loaded(**settings, max_steps=3, win=goal, lose="moves >= 1").start()
    rule, wins = rule_of(game), False
    paths = [[cell] for cell in rule.grid.cells]
    for _ in range(3):
        paths = [[*path, cell] for path in paths for cell in rule.steps_from(path[-1])]
        for path in paths:
            if not wins and not rule.refusal(orbs.state_of(game), path):
                wins = problem_of(game).after([str(rule.move_along(path))]).status == "won"
    assert MatchSolver().solve(problem_of(game)).verdict == ("solvable" if wins else "unsolvable")


@given(orbs.settings(most=5), st.randoms(use_true_random=True))
def test_no_fact_ever_leaves_its_proved_range(settings, chance):
    game, ranges = loaded(**settings).start(), []
    while game.status == "playing" and len(ranges) < 12:
        ranges.append(fact_ranges(problem_of(game)))
        game.play(chance.choice(list(game.world.moves())))
        facts = game.facts
        for name, (low, high) in itertools.chain(*map(dict.items, ranges)):
            assert low <= facts[name] <= high, name


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("remaining.pieces == 0", "`remaining.pieces` is from 2 to 12"),
        ("last_combos >= 4", "`last_combos` is at most 3"),
        ("cleared.L >= 1", "`cleared.L` stays at 0"),
    ],
)
def test_counting_says_why_a_level_is_impossible(goal, words):
    result = puzzlet.solve(level("RBGR/GLBL/RBGR", win=goal))
    assert result.verdict == "unsolvable"
    assert words in result.reason


def test_a_drag_that_was_not_found_is_unknown_and_not_impossible():
    board = level("RBGLDH/HDLGBR/RBGLDH/HDLGBR/RBGLDH", max_steps=14, win="chain >= 6", lose="moves >= 1")
    result = puzzlet.solve(board, seconds=0.5)
    assert result.verdict == "unknown"


def test_a_win_that_needs_a_wait_is_not_called_impossible():
    board = level("RRBR/GLDH/GGLG", input="swap", win="combos >= 1 and seconds >= 1")
    assert puzzlet.solve(board).verdict == "solvable"


@pytest.mark.parametrize(
    "settings", [{}, {"diagonal": True}, {"grid": "hex-flat"}, {"grid": "hex"}], ids=lambda each: str(each)
)
def test_one_drag_makes_many_combos_on_every_grid(settings):
    board = level("RBGLDH/GRHDLB/LDRBHG/BHLGRD/RGBHDR", win="last_combos >= 7", lose="moves >= 1", **settings)
    result = won(board)
    assert result.optimal
    assert result.details["steps"] == len(result.moves[0].split()) - 2 <= 40


@pytest.mark.parametrize(
    "settings",
    [
        {"grid": {"size": [30, 30]}, "win": "last_combos >= 9"},
        {"grid": {"size": [7, 6]}, "kinds": list("ABCDEFGHIJ"), "win": "cleared.J >= 3 and combos >= 4"},
        {"grid": {"size": [6, 5]}, "match": 4, "kinds": list("RBGL"), "win": "last_combos >= 5"},
        {"grid": {"size": [6, 5]}, "win": "chain >= 4"},
        {"pieces": "RRBRBBGGLGLLRBGLRBGL", "win": "combos >= 1"},
        {"pieces": "R/R/B/B/R/G/B/G/L/G/L/R/B/G/L/R", "win": "combos >= 1"},
        {
            "covers": {"jelly": {"layers": ["100001", *["000000"] * 3, "100001"]}},
            "win": "remaining.jelly == 0",
        },
    ],
    ids=["a large board", "many kinds", "longer runs", "a chain", "one row", "one column", "covers"],
)
def test_a_drag_goes_for_what_the_level_asks(settings):
    won(level(**settings, lose="moves >= 1"), seed=1)


@pytest.mark.parametrize("name", ["swap", "jelly", "orbs-classic"])
def test_the_examples_are_won(name):
    won(puzzlet.load(EXAMPLES / f"{name}.yaml"))


def test_a_tighter_limit_is_graded_harder():
    settings = {"grid": {"size": [7, 7]}, "input": "swap", "refill": "random", "win": "cleared.total >= 100"}
    easy, tighter, hard = (won(level(**settings, lose=f"moves >= {limit}")) for limit in (30, 15, 8))
    assert (easy.difficulty, hard.difficulty) == (
        "easy",
        "hard",
    ) and easy.rating < tighter.rating < hard.rating


def test_a_child_plays_for_its_parents_goal():
    won(
        puzzle("""
        vars: {dragon: 40}
        children:
          orbs: {grid: {size: [6, 5]}, rules: [{type: match-cascade}]}
        connections:
          - {signal: orbs.matched, if: kind == "G", do: dragon -= count}
        win: dragon <= 0
        lose: moves >= 9
        """)
    )


def test_a_level_that_deals_new_boards_is_won():
    keys = {
        "vars": {"floor": 0},
        "connections": [{"signal": "settled", "if": "combos >= 8", "do": ["floor += 1", "regenerate()"]}],
    }
    won(level(grid={"size": [6, 5]}, refill="random", win="floor >= 3", lose="moves >= 9", keys=keys))


def test_hints_alone_win_a_game():
    board = puzzlet.load(EXAMPLES / "jelly.yaml")
    game = board.start(4)
    while game.status == "playing":
        game.play(*hint(board, game.record()).moves)
    assert game.status == "won"


def test_hints_are_short_drags_where_those_win_too():
    board = level(grid={"size": [6, 5]}, refill="random", win="combos >= 14", lose="moves >= 6")
    game = board.start(2)
    while game.status == "playing":
        game.play(*hint(board, game.record()).moves)
    assert game.status == "won"
    assert max(len(move.split()) - 2 for move in game.history) <= 10


def test_every_piece_of_eight_kinds_is_cleared_in_one_drag():
    pieces = "RBGLDH/JPRBGL/DHJPRB/GLDHJP/RBRBRB"
    board = level(pieces, kinds=list("RBGLDHJP"), max_steps=100, win="last_combos >= 10", lose="moves >= 1")
    assert puzzlet.solve(board, seconds=90, proving=0).verdict == "solvable"


def test_a_drag_that_needs_a_wide_beam_is_found():
    board = level(
        "BGLLGL/BDGRBD/RGRLHG/RBHHRG/DRLBLB", max_steps=37, win="last_combos >= 10", lose="moves >= 1"
    )
    assert puzzlet.solve(board, seconds=90, proving=0).verdict == "solvable"


def test_a_booster_is_used_where_nothing_else_wins():
    keys = {
        "vars": {"hammers": 1},
        "parts": {"hammer": {"type": "button", "enabled": "hammers > 0", "pick": "cell", "free": True}},
        "connections": [{"signal": "hammer.pressed", "do": ["hammers -= 1", "clear(cell)"]}],
    }
    blockers, goal = {"safe": {"hit_by": "blast"}}, "cleared.safe == 1 and combos == 1"
    board = level(
        "R R safe / G B R / L D B",
        input="tap",
        match=2,
        blockers=blockers,
        win=goal,
        lose="moves >= 2",
        keys=keys,
    )
    assert "press hammer C1" in MatchSolver().solve(problem_of(board.start())).moves
    assert puzzlet.playtest(board, 5, "greedy", jobs=1).wins == 5


def warnings_of(board):
    return " ".join(map(str, MatchSolver().warnings(problem_of(board.start(0)))))


def test_cells_that_can_never_be_refilled_are_warned_of():
    settings = {"pieces": "? ? ? ? / ? stone ? ? / ? ? ? ? / ? ? ? ?", "refill": "random"}
    stone = {"stone": {"falls": False, "hit_by": "nothing"}}
    assert "B3, B4 can never be refilled. Write `slide: true`" in warnings_of(
        level(**settings, blockers=stone)
    )
    assert warnings_of(level(**settings, blockers=stone, slide=True)) == ""
    assert warnings_of(level(**settings, blockers={"stone": {"falls": False}})) == ""


def test_a_board_whose_moves_are_often_damped_is_warned_of():
    settings = {"grid": {"type": "hex", "size": [12, 12]}, "input": "swap", "refill": "random"}
    assert "has to be damped" in warnings_of(level(**settings, kinds=list("RBG")))
    assert warnings_of(level(**settings)) == ""


def test_drops_that_come_too_slowly_for_the_goal_are_a_proof():
    def verdict(every):
        settings = {"blockers": {"rock": {}}, "drops": {"rock": {"every": every}}, "refill": "random"}
        board = level(
            grid={"size": [5, 5]},
            input="tap",
            match=2,
            win="cleared.rock >= 3",
            lose="moves >= 12",
            **settings,
        )
        return puzzlet.solve(board, seed=1).verdict

    assert (verdict(3), verdict(6)) == ("solvable", "unsolvable")


def test_a_win_that_drag_seconds_leaves_no_time_for_is_warned_of():
    settings = {"grid": {"size": [6, 5]}, "win": "last_combos >= 7", "lose": "moves >= 1"}
    assert "allows 6 steps" in warnings_of(level(**settings, drag_seconds=0.5))
    assert warnings_of(level(**settings, drag_seconds=4)) == ""
