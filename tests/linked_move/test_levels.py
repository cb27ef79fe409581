"""What the bundled levels promise, beyond being winnable."""

import itertools

import pytest

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.component_calls import ask, problems_in
from tests.support import CONTENT

PILLARS = sorted((CONTENT / "pillars").glob("*.yaml"))


def bundled(name):
    [path] = CONTENT.glob(f"{name}.yaml")
    return puzzlet.load(path)


def stars_after(puzzle, moves, seed=None):
    game = puzzle.start(seed)
    game.play(", ".join(moves))
    return game.facts["stars"]


def test_the_last_star_of_the_pillars_is_for_par():
    for puzzle in map(puzzlet.load, PILLARS):
        result = puzzlet.solve(puzzle)
        assert result.optimal
        assert str(puzzle.spec.stars[-1]) == f"moves <= {result.par}"


def test_three_stars_can_be_won_in_the_workshop():
    for puzzle in map(puzzlet.load, sorted((CONTENT / "workshop").glob("*.yaml"))):
        result = puzzlet.solve(puzzle, seconds=60, proving=0)
        assert stars_after(puzzle, result.moves) == 3, puzzle.title


@pytest.mark.parametrize("name", ["pillars", "lights"])
def test_every_choice_of_free_play_deals_a_board_at_par(name):
    puzzle = bundled(f"free-play/{name}")
    for answers in itertools.product(*puzzle.choices.values()):
        chosen = puzzle.choose(dict(zip(puzzle.choices, answers, strict=True)))
        assert puzzlet.solve(chosen).par == chosen.start().facts["par"]


def test_endless_gets_harder_and_good_play_keeps_it_going():
    game, sizes = bundled("free-play/endless").start(1), []
    for cleared in range(24):
        assert game.facts["score"] == cleared
        [problem] = problems_in(game.world, Budget(60))
        moves = ask(problem, "solver", lambda solver, problem=problem: solver.solve(problem)).moves
        sizes.append((len(problem.rule.grid.cells), len(moves)))
        game.play(", ".join(map(problem.in_full, moves)))
    assert game.status == "playing"
    assert sizes[-2][0] > 4 * sizes[0][0]
    assert sizes[-1][1] > 3 * sizes[1][1]


def test_endless_ends_when_the_moves_run_out():
    game = bundled("free-play/endless").start(1)
    game.play(", ".join(["wires.cw A1"] * game.facts["spare"]))
    assert game.status == "lost"


def test_the_daily_puzzle_changes_with_the_date_and_its_stars_can_be_won():
    daily, days = bundled("free-play/daily"), range(20270101, 20270131)
    assert len({str(daily.start(day).board) for day in days}) == len(days)
    assert {stars_after(daily, puzzlet.solve(daily, seed=day).moves, day) for day in days} == {3}


def test_the_dungeons_monster_strikes_every_second_turn():
    game = bundled("workshop/*dungeon").start()
    healths = []
    for _ in range(4):
        game.play("drag A1 B1 A1")
        healths.append(game.facts["health"])
    assert healths == [100, 85, 85, 70]


def test_a_fallen_tower_does_not_end_the_escape():
    puzzle = bundled("workshop/*escape-room")
    moves, game = puzzlet.solve(puzzle, seconds=60, proving=0).moves, puzzle.start()
    first_wait = next(index for index, move in enumerate(moves) if move.startswith("wait"))
    game.play(", ".join([*moves[:first_wait], "tower.drop", *moves[first_wait:]]))
    assert (game.status, game.facts["stars"]) == ("won", 2)
