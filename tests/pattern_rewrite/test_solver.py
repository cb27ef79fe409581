import random
from collections import deque

import pytest

import puzzlet
from puzzlet.analysis.component_calls import problems_in
from puzzlet.analysis.kit import Budget
from puzzlet.plugin import Chance, kernels
from puzzlet_rules.pattern_rewrite import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver import search
from puzzlet_rules.pattern_rewrite.solver.solver import PatternSolver
from tests.pattern_rewrite.boards import Sokoban, level, random_xsb, sokoban, template, text_of
from tests.support import write

RULES = [
    "P _ -> _ P",
    "P C _ -> _ P C",
    "C P _ -> _ C P",
    "P C... _ -> _ P C...",
    "P _... -> _... P",
    "P any -> _ P",
    "P C -> C P",
    "P C -W -> _ P C",
    "P+x _ -> _ P+x",
    "P W -> P _",
    "P A -> P C",
    "P J J... _ -> _ P J J...",
    "P J _ -> _ P J",
    "P t -> P next(t)",
    "P _ -> W P",
    "P C _ -> _ P random(C|A)",
    "P _ edge -> C P",
]
LATER = [
    "right C _ -> _ C",
    "everywhere $t $t -> _ _",
    "C+x -> W",
    "somewhere A _ -> _ A",
    "repeat left A _ -> _ A",
]
GOALS = [
    "on.C.x == count.C",
    "on.C.x >= 1",
    "on.C.x > 1",
    "on.P.x == 1",
    "count.x == on.C.x",
    "on.J.x >= 1",
    "arranged",
]


def shortest_by_play(puzzle):
    """The length of the shortest win, by the kernel as Python and with no packing or pruning."""
    node = puzzle.start().world.nodes[0]
    rule, start = node.rules[0], (node.states[0], node.chances[0])
    lengths, waiting = {start: 0}, deque([start])
    while waiting and len(lengths) < 400:
        state, stream = position = waiting.popleft()
        if puzzle.spec.win.evaluate(rule.facts(state)):
            return lengths[position]
        for action in rule.machine.legal(state.cells):
            cells = rule.machine.play(state.cells, action, chance := Chance(stream))[0]
            if (after := (state._replace(cells=cells), chance.state)) not in lengths:
                lengths[after] = lengths[position] + 1
                waiting.append(after)
    return "too many" if waiting else None


@pytest.mark.parametrize("seed", range(10))
def test_sokoban_is_solved_as_a_plain_search_solves_it(seed):
    xsb = random_xsb(random.Random(seed), 7, 6, 2)
    solution, length = puzzlet.solve(sokoban(xsb)), Sokoban(xsb).shortest()
    expected = ("unsolvable", None, None) if length is None else ("solvable", length, True)
    assert (solution.verdict, solution.par, solution.optimal) == expected


def test_random_games_are_solved_as_playing_every_move_solves_them():
    lengths = []
    for chance in map(random.Random, range(150)):
        tokens = [*"PCx", *chance.choices(["_"] * 9 + [*"WWCxAJJ.", "C+x"], k=9)]
        chance.shuffle(tokens)
        puzzle = level(
            "/".join(" ".join(tokens[at : at + 4]) for at in (0, 4, 8)),
            move={"first": [*chance.sample(RULES, 2), *RULES[: chance.randrange(3)]]},
            after=chance.sample(LATER, chance.randrange(2)),
            goal=["_ _ _ _", "_ C P _", "_ _ _ _"],
            grid=chance.choice(["square", "hex", "{wrap: true}"]),
            win=chance.choice(GOALS),
        )
        if (length := shortest_by_play(puzzle)) != "too many":
            solution = puzzlet.solve(puzzle)
            assert (solution.verdict, solution.par) == (
                "unsolvable" if length is None else "solvable",
                length,
            )
            lengths.append(length)
    assert lengths.count(None) > 20 and sum(1 for each in lengths if each and each > 2) > 15


@pytest.mark.parametrize("name", ["sokoban", "ice", "pegs", "pairs", "sixteen"])
def test_without_a_compiler_the_search_finds_the_same(name, monkeypatch):
    with_one = puzzlet.solve(template(name), 60)
    monkeypatch.setattr(kernels, "has_compiler", lambda: False)
    without = puzzlet.solve(template(name), 60)
    assert (without.moves, without.optimal, without.details) == (with_one.moves, True, with_one.details)


def test_the_limit_and_lose_are_weighed():
    assert (
        puzzlet.solve(level("P _ _ x", "P _ -> _ P", win="on.P.x == 1 and moves <= 2")).verdict
        == "unsolvable"
    )
    detour = level("P A x/_ _ _", "P any -> _ P", win="on.P.x == 1", more="lose: count.A == 0")
    assert (puzzlet.solve(detour).par, puzzlet.solve(detour).optimal) == (4, True)


def test_a_crate_that_can_never_arrive_ends_the_search_at_once():
    solution = puzzlet.solve(
        sokoban("\n".join(["#" * 9, "#$      #", *["# $ . $ #"] * 2, "#@  ... #", "#" * 9]))
    )
    assert (solution.verdict, solution.details["positions"]) == ("unsolvable", 1)


def test_a_search_that_runs_out_of_room_proves_nothing(monkeypatch):
    monkeypatch.setitem(search._MOST_BYTES, True, 30_000)
    solution = puzzlet.solve(template("sixteen", deep=("scramble: 4", "scramble: 40")), seconds=0.5)
    assert solution.verdict != "unsolvable" and not solution.optimal


def test_a_game_with_chance_is_won_for_its_seed():
    solution = puzzlet.solve(template("2048", goal=(">= 2048", ">= 256")), seed=3, proving=0)
    assert solution.verdict == "solvable" and 110 < solution.par < 200


def test_check_warns_of_what_no_level_uses(command, tmp_path):
    things = {"P": "Keeper", "C": "Crate", "W": "Wall", "x": {"layer": "floor"}}
    rules = {"first": ["P _ -> _ P", "P C _ -> _ P C", "P W -> W P"]}
    base = text_of("P _ x/W . C", move=rules, things=things | {"Z": "Spare"}, win="on.P.x == 1")
    other = "extends: a.yaml\nrules: [{type: pattern-rewrite, board: P C x _}]"
    write(tmp_path / "game", {"a.yaml": base})
    alone = command("check", "game").err
    write(tmp_path / "game", {"b.yaml": other})
    together = command("check", "game").err
    assert "No level uses the rule `P C _ -> _ P C`" in alone and "No level uses `Z`" in alone
    assert together.count("No level uses") == 1 and "No level uses `Z`" in together


def test_check_warns_of_a_move_that_never_settles():
    puzzle = level(
        "x P C _ _", move={"first": ["P _ -> _ P", "P C -> P A"]}, settle=["A _ -> _ A"], win="on.P.x == 1"
    )
    assert any("`A _ -> _ A` never settles" in each.message for each in puzzlet.check(puzzle).warnings)


@pytest.mark.parametrize("name", PatternRewrite.templates)
def test_each_template_is_short_and_can_be_won(name, command):
    assert command("new", "a.yaml", "--type", name).status == 0
    text = PatternRewrite.templates[name]
    rules = text[text.index("  - type") : text.index("\nwin:")].splitlines()
    assert len([line for line in rules if not line.startswith("      ") or ":" in line or "->" in line]) <= 25
    puzzle = template(name, short=(">= 2048", ">= 64")) if name == "2048" else puzzlet.load("a.yaml")
    assert puzzlet.solve(puzzle, 60, proving=0).verdict == "solvable"


@pytest.mark.parametrize(("pushes", "verdict", "par"), [(6, "solvable", 7), (7, "unsolvable", None)])
def test_a_win_that_scripts_decide_is_proved_by_the_kernel(pushes, verdict, par):
    script = "vars: {n: 0}\nconnections: [{signal: pushed, do: n += 1}]\nlose: moves >= 7"
    board = "/".join(["P _ C _ _ _ _ _ _", *["_ _ _ _ _ _ _ _ _"] * 3])
    rules = {"first": ["P _ -> _ P", "P C _ -> _ P C send pushed"]}
    puzzle = level(board, move=rules, win=f"n >= {pushes}", more=script)
    solution = puzzlet.solve(puzzle, 60)
    assert (solution.verdict, solution.par) == (verdict, par)
    problem = next(problems_in(puzzle.start().world, Budget(60)))
    assert PatternSolver().solve(problem).follows_scripts
