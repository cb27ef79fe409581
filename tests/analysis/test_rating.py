"""One rating and one grade for a level, and the bot that stands for a person."""

import json
import pickle
from itertools import pairwise
from operator import attrgetter

import pytest
from PIL import Image

import puzzlet
from puzzlet.analysis.attempts import Attempt, write_report
from puzzlet.analysis.bots import Bot
from puzzlet.analysis.curve import spikes
from puzzlet.analysis.kit import Person
from puzzlet.analysis.people import fit_skill, read_people
from puzzlet.analysis.rating import rate
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.plugin import Chance
from tests.support import CONTENT, puzzle, write

SWAPS = "grid: {size: [7, 7]}\nrules: [{type: match-cascade, input: swap, kinds: [R, B, G, L, D]}]\n"
SWAPS += "win: cleared.B >= 20\n"
LOCK = "rules: [{type: linked-move, start: [2, -1], links: {A: {B: -1}}}]\nwin: aligned\n"


def net(size, grade="easy"):
    rule = f"{{type: rotate-connect, generate: {{difficulty: {grade}}}, sources: [A1]}}"
    return f"grid: {{size: [{size}, {size}]}}\nrules: [{rule}]\nwin: all_connected\n"


def rating(text):
    return puzzlet.solve(puzzle(text), seconds=60).rating


def rises(values):
    return all(low < high for low, high in pairwise(values))


def test_the_rating_counts_both_reasoning_and_work():
    assert rises([rating(net(size)) for size in (3, 5, 9, 20)])
    assert rises([rating(net(7, grade)) for grade in ("easy", "medium", "hard")])
    assert rises([rating(SWAPS + f"lose: moves >= {limit}") for limit in (25, 12, 8, 5)])


@pytest.mark.parametrize("text", [net(5), SWAPS + "lose: moves >= 10", LOCK])
def test_the_rating_is_the_levels_whoever_asks_about_whichever_deal(text):
    results = [puzzlet.solve(puzzle(text), 60, seed) for seed in (None, 31)] + [
        puzzlet.check(puzzle(text), 60, 2)
    ]
    results.append(pickle.loads(pickle.dumps(puzzlet.solve(puzzle(text), 60, proving=0))))
    assert len({(each.rating, each.difficulty) for each in results}) == 1 and 0 < results[0].rating < 100


@pytest.mark.parametrize("name", ["vault", "geared", "sliding-tiles"])
def test_a_recorded_solution_does_not_change_the_rating(name):
    [path] = CONTENT.glob(f"workshop/*-{name}.yaml")
    solved = puzzlet.solve(puzzlet.load(path), 60)
    text = path.read_text("utf-8").partition("\nsolution:")[0] + f"\nsolution: {', '.join(solved.moves)}"
    assert puzzlet.check(puzzlet.loads(text, path)).rating == solved.rating == rate(puzzlet.load(path)).value


def test_a_level_with_nothing_to_work_out_is_easy():
    assert (
        puzzlet.solve(puzzle(f"rules: [{{type: linked-move, start: {[2] * 10}}}]\nwin: aligned")).difficulty
        == "easy"
    )


def test_a_level_that_greedy_always_wins_is_not_hard():
    counter = "vars: {n: 0}\nconnections: [{signal: moved, do: n += 1}]\nwin: n >= 90"
    assert puzzlet.solve(puzzle(LOCK.replace("win: aligned", counter)), 60, proving=0).difficulty == "medium"


@pytest.mark.parametrize(
    "text",
    [
        SWAPS + "lose: moves >= 10",
        LOCK + "lose: moves >= 4",
        "rules: [{type: slice-stack}]\nwin: perfects >= 2\nlose: moves >= 3",
    ],
)
def test_the_player_wins_more_with_more_skill(text):
    assert rises(
        [puzzlet.playtest(puzzle(text), 150, "player", skill=each, jobs=1).win_rate for each in (0, 0.5, 1)]
    )


@pytest.mark.parametrize("text", [SWAPS, LOCK])
def test_moves_take_time(text):
    timed, counted = puzzle(text + "lose: seconds >= 10"), puzzle(text + "lose: moves >= 9")
    slow, usual, instant = (
        puzzlet.playtest(timed, 40, "random", pace=pace, jobs=1) for pace in (5000, 1000, 0)
    )
    assert slow.wins < usual.wins == puzzlet.playtest(counted, 40, "random", jobs=1).wins < instant.wins


@pytest.mark.parametrize(
    "text",
    [
        SWAPS + "vars: {limit: 8}\nlose: moves >= limit",
        SWAPS + "vars: {limit: 8}\nlose: moves >= limit\nconnections: [{signal: started, do: limit += 0}]",
        SWAPS + "vars: {limit: 20}\nlose: limit <= moves\nconnections: [{signal: won, do: limit += 1}]",
    ],
)
def test_a_limit_is_found_through_a_var(text):
    def limit(level):
        return puzzlet.playtest(puzzle(level), 100, wanted_rate=0.8, jobs=1).move_limit

    assert limit(text) == limit(SWAPS + "lose: moves >= 8") > 8


def test_a_limit_on_a_childs_moves_is_found():
    child = ", ".join(SWAPS.splitlines())
    scene = puzzle(f"children: {{board: {{{child}}}}}\nwin: board.won\nlose: board.moves >= 8")
    assert 9 <= puzzlet.playtest(scene, 6, wanted_rate=0.8, jobs=1).move_limit <= 15


def test_a_spike_stands_above_both_neighbours():
    assert spikes([10, 45, None, 15, 40, 42, 90]) == {1}


def test_a_game_has_a_line_for_each_level_and_a_chart(command, tmp_path):
    limits = {"1": 25, "2": 5, "3": 25}
    write(
        tmp_path / "game",
        {f"{n}.yaml": SWAPS + f"lose: moves >= {limits[n]}\naim: {{win_rate: 98}}" for n in limits},
    )
    result = command("playtest", "game", "--chart", "curve.png", "--jobs", 1)
    assert [line.endswith("MISSES ITS AIM  SPIKE") for line in result.out.splitlines()[-3:]] == [
        False,
        True,
        False,
    ]
    assert Image.open(tmp_path / "curve.png").getcolors(10**6)[50:]
    rows = map(json.loads, command("playtest", "game", "--json", "--games", 9, "--jobs", 1).out.splitlines())
    assert [(row["games"], row["bot"], row["spike"]) for row in rows] == [
        (9, "player", n == "2") for n in limits
    ]


def attempt_by_bot(level, seed, skill):
    game = level.start(seed)
    attempt, bot = Attempt.begin(game), Bot(game.world, Person(skill), Chance(seed))
    while game.status == "playing":
        game.play(",".join(bot.choose(game.world)))
        attempt.note(game, 1000 * len(game.history) + seed)
    return attempt


@pytest.mark.parametrize("skill", [0.2, 0.8])
def test_the_skill_that_is_fitted_is_that_of_those_who_played(tmp_path, skill):
    level = puzzle(LOCK + "lose: moves >= 4")
    attempts = [attempt_by_bot(level, seed, skill) for seed in range(100)]
    people, left_out = read_people(
        [write(tmp_path, {"a": write_report("", attempts)}) / "a"], {level.id: level}
    )
    low, high = fit_skill(people, {level.id: level}).interval
    assert left_out == [] and low <= skill <= high < low + 0.5


def test_old_and_damaged_reports_are_named_and_left_out(command, tmp_path):
    text = LOCK + "id: lock\nlose: moves >= 4\n"
    game = puzzle(text + "title: Words do not matter").start()
    attempt = Attempt.begin(game)
    for at, act in enumerate(
        [lambda: game.play("up B"), game.undo, lambda: game.play("down A, down A, down B")]
    ):
        act()
        attempt.note(game, 1000 * at)
    attempt.note_hint(3000)
    good = write_report("", [attempt])
    reports = {
        "good.json": "\ufeff" + good,
        "again.json": good,
        "old.json": write_report("", [attempt_by_bot(puzzle(text.replace("4", "5")), 0, 1)]),
        "cut.json": good[:90],
        "changed.json": good.replace("down B", "up B"),
    }
    write(tmp_path, {"lock.yaml": text, **reports})
    result = command("playtest", "lock.yaml", "--games", 9, "--reports", *reports, "missing.json")
    assert (
        result.status == 0
        and "people      100% (1 of 1 won; median 3 moves in 3 s; 1 undo; 1 hint)" in result.out
    )
    assert [line.partition(":")[0] for line in result.err.splitlines()] == [
        *list(reports)[2:],
        "missing.json",
    ]
    assert "another version" in result.err


@pytest.mark.parametrize(
    "chapter",
    [each for each in read_catalogue(CONTENT).chapters if each.title != "Free play"],
    ids=attrgetter("title"),
)
def test_the_bundled_chapters_get_harder(chapter):
    """The first level has the lesson, and near neighbours keep the order in which they bring in their ideas."""
    values = [found.value for level in chapter.levels[1:] if (found := rate(puzzlet.load(level)))]
    assert [(at, value) for at, value in enumerate(values) if value < max(values[: at + 1]) - 8] == []


def test_a_board_that_needs_a_guess_is_not_hard_if_greedy_always_guesses_right():
    rule = "{type: rotate-connect, sources: [C3], generate: {unique: true, difficulty: hard}}"
    level = puzzlet.loads(f"grid: {{size: [7, 7]}}\nrules: [{rule}]\nwin: all_connected")
    lucky, usual = level.fixed(4), level.fixed(0)
    assert puzzlet.playtest(lucky, 20, "greedy").win_rate == 1
    assert (puzzlet.solve(lucky).difficulty, puzzlet.solve(usual).difficulty) == ("medium", "hard")
