import pytest

import puzzlet
from puzzlet.analysis.precompile import warm_up
from puzzlet.plugin import compiled, kernels
from puzzlet.plugin.kernels import Kernel
from puzzlet_rules.rotate_connect.generator import grow_trees
from puzzlet_rules.rotate_connect.solver import backtracking, deduction, shortest_path
from tests.rotate_connect.boards import GRIDS, random_board, wires
from tests.support import EXAMPLES

GRADES = ("easy", "medium", "hard")


def net(request, grid="{size: [8, 8]}", win="all_connected", **settings):
    return wires(None, win, grid, generate=f"{{{request}}}", **{"sources": "[B2]", "fixed": "[]", **settings})


def lamp(request, grid="{size: [8, 8]}", win="all_lit", **settings):
    return wires(
        None, win, grid, generate=f"{{{request}}}", **{"sources": "[A1]", "sinks": "[H8]", **settings}
    )


def solutions(puzzle, seeds=3):
    """Each level is solved from its YAML, so the solver has nothing from the generator to go by."""
    for seed in range(seeds):
        level = puzzlet.loads(puzzlet.generate(puzzle, seed).to_yaml())
        assert level.start().status == "playing"
        with compiled():
            result = puzzlet.solve(level, seconds=600)
        assert result.verdict == "solvable"
        yield result


def refusal(puzzle):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        puzzlet.generate(puzzle)
    [fault] = caught.value.faults
    return fault.place.line, fault.message


@pytest.mark.parametrize("style", ["maze", "tree"])
@pytest.mark.parametrize("wrap", ["false", "true"])
@pytest.mark.parametrize("grid", GRIDS)
def test_unique_networks_on_every_grid(grid, wrap, style):
    puzzle = net(f"unique: true, style: {style}", f"{{type: {grid}, size: [12, 12], wrap: {wrap}}}")
    assert all(result.unique for result in solutions(puzzle))


@pytest.mark.parametrize("difficulty", GRADES)
@pytest.mark.parametrize("grid", GRIDS)
def test_the_solver_gives_the_grade_that_was_asked_for(grid, difficulty):
    request, grid = f"difficulty: {difficulty}", f"{{type: {grid}, size: [12, 12]}}"
    for result in *solutions(net(request, grid), 2), *solutions(lamp(request + ", decoys: 2", grid), 2):
        assert (result.difficulty, result.unique) == (difficulty, True)
        assert result.details.get("decoys", 2) >= 2


def test_without_unique_some_boards_are_ambiguous():
    assert {result.unique for result in solutions(net(""), 12)} == {True, False}
    assert {result.unique for result in solutions(lamp("style: maze"), 12)} == {True, False}


@pytest.mark.parametrize("win", ["all_connected", "all_connected and all_lit", "leaks == 0"])
def test_the_request_is_met_for_the_goal_of_the_puzzle(win):
    assert all(result.unique for result in solutions(lamp("unique: true", "{size: [20, 20]}", win)))


@pytest.mark.parametrize("request_", ["", "style: maze", "unique: true"])
@pytest.mark.parametrize("win", ["all_lit and shorts == 0", "all_connected and all_lit and shorts == 0"])
def test_each_lamp_gets_a_source_of_its_colour(win, request_):
    terminals = {
        "sources": "{B2: red, G2: blue, D5: green}",
        "sinks": "{G7: red, B7: blue, H8: green, A4: any}",
    }
    for result in solutions(lamp(request_, win=win, **terminals)):
        assert result.unique or "unique" not in request_


def test_holes_walls_and_fixed_tiles_are_kept():
    grid = "{shape: [xxxxxx, xx..xx, xxxxxx, xxxx.., xxxx.x], wrap: true}"
    puzzle = net("unique: true", grid, walls="[A1-B1, A1-A2]", fixed="[A3:F3]")
    assert all(result.unique for result in solutions(puzzle, 6))


def test_a_cell_that_no_wire_can_reach_is_left_blank():
    game = net("", "{shape: [xxx.x, xxx..]}").start()
    assert game.board[0][4] == "o"
    assert game.facts["tiles"] == 6


def test_a_maze_has_fewer_dead_ends_than_a_tree():
    def dead_ends(style):
        board = net(f"style: {style}", "{size: [20, 20]}").start().board
        return sum(len(token) == 1 for row in board for token in row)

    assert dead_ends("maze") < 60 < dead_ends("tree")


def test_the_classic_game_can_always_be_won():
    assert len(list(solutions(puzzlet.load(EXAMPLES / "wires-classic.yaml"), 30))) == 30


def test_a_seed_gives_the_same_board_everywhere():
    puzzle = net("unique: true", "{size: [4, 2]}")
    assert [" ".join(row) for row in puzzle.start(7).board] == ["2 134 13 34", "4 124 4 3"]
    assert puzzle.start(8).board != puzzle.start(7).board


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (net("difficulty: hard", "{size: [2, 2]}"), "one solution and difficulty hard"),
        (lamp("decoys: 4", "{size: [2, 2]}", sinks="[B2]"), "one solution and 4 decoys"),
        (lamp("", walls="[H8-H7, H8-G8]"), "walls or holes cut H8 off"),
        (lamp("", sources="{A1: red}", sinks="{H8: blue}"), "no source has the colour of H8"),
        (lamp("", sources="{A1: red, H1: blue}", sinks="{H8: red, A8: blue}"), "no way was found"),
        (net("", sources="[]"), "it needs `sources`"),
        (lamp("decoys: 1", win="all_connected"), "a `win` about lamps alone"),
        (net("", "{size: [1, 1]}", sources="[A1]"), "Could not scramble"),
    ],
)
def test_a_request_that_cannot_be_met_is_a_fault_at_generate(puzzle, message):
    line, text = refusal(puzzle)
    assert line == 4
    assert message in text


def test_python_and_machine_code_agree(monkeypatch):
    def results():
        made = [net("difficulty: hard"), net("", "{type: hex, size: [6, 6], wrap: true}"), lamp("decoys: 3")]
        drawn = [random_board(seed, win, 20) for seed in range(25) for win in ("leaks == 0", "all_lit")]
        solved = [puzzlet.solve(puzzle, seconds=600) for puzzle in made + drawn]
        return [each.start().board for each in made], [
            (s.moves, s.unique, s.difficulty, s.marked) for s in solved
        ]

    with compiled():
        expected = results()
    monkeypatch.setattr(kernels, "_STEPS_WORTH_LOADING", float("inf"))
    assert results() == expected


def test_warming_up_runs_every_kernel(monkeypatch):
    modules = grow_trees, backtracking, deduction, shortest_path
    kernels = {each for module in modules for each in vars(module).values() if isinstance(each, Kernel)}
    called, call = set(), Kernel.__call__
    monkeypatch.setattr(Kernel, "__call__", lambda self, *args: (called.add(self), call(self, *args))[1])
    warm_up(only="rotate-connect")
    assert called == kernels
    assert all(len(each._machine_code.signatures) == 1 for each in kernels)


@pytest.mark.parametrize("sources", ["[B2]", "[B2, E5]"])
def test_an_island_that_no_source_reaches_stays_blank(sources):
    shape = ", ".join(["xxxxxx.xxx"] * 6)
    puzzle = net("unique: true, style: tree, difficulty: hard", f"{{shape: [{shape}]}}", sources=sources)
    for seed in range(3):
        assert {token for row in puzzle.start(seed).board for token in row[7:]} == {"o"}
    assert all(result.unique for result in solutions(puzzle))
