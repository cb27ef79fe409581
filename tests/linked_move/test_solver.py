import itertools
from math import prod

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.search import search
from puzzlet.plugin import compiled
from puzzlet_rules.linked_move.solver import bfs
from puzzlet_rules.linked_move.solver.algebra import solve_modular
from puzzlet_rules.linked_move.solver.effort import NEVER, Effort
from puzzlet_rules.linked_move.solver.large_boards import beam, reckon
from puzzlet_rules.linked_move.solver.model import Machine
from tests.linked_move.boards import LIMITS, Model, level, models
from tests.support import EXAMPLES

LIGHTS = {"range": [0, 1], "limit": "wrap", "links": "neighbours"}


def assert_agrees(result, wins):
    assert result.verdict == ("solvable" if wins else "unsolvable")
    if wins:
        assert (result.par, result.optimal) == (min(wins.values()), True)
        assert result.unique in (None, len(wins) == 1)
    else:
        assert result.reason


def machine_of(model):
    node = model.level().start().world.nodes[0]
    rule, board = node.rules[0], node.states[0]
    signs = [1 if verb == "up" else -1 for verb in model.directions]
    return Machine.of(rule.grid, rule.track, signs, board.links, board.locked), board.array.astype(np.int64)


@pytest.mark.parametrize("limit", LIMITS)
@settings(max_examples=100)
@given(data=st.data())
def test_verdicts_agree_with_trying_everything(limit, data):
    model = data.draw(models(limits=[limit]))
    assert_agrees(puzzlet.solve(model.level()), model.wins())


@given(models(pieces=(2, 3), sizes=(2, 4)))
def test_verdicts_agree_with_the_general_search(model):
    own, general = puzzlet.solve(model.level()), search(model.level().start().world, Budget(60))
    assert (own.verdict, len(own.moves)) == (general.verdict, len(general.moves))


@pytest.mark.parametrize(
    ("win", "won"),
    [
        ("at.A1 == 1 and at.B1 == 0", lambda position: position[:2] == (1, 0)),
        ("at.A1 + at.B1 == 3", lambda position: position[0] + position[1] == 3),
        (
            "at.A1 > at.B1 + 1 or at.B1 == 2",
            lambda position: position[0] > position[1] + 1 or position[1] == 2,
        ),
    ],
)
@given(model=models())
def test_other_goals_with_a_hazard(win, won, model):
    result = puzzlet.solve(model.level(win, lose="at.A1 == -1"))
    assert_agrees(result, model.wins(won, lambda position: position[0] == -1))


@given(models(), st.integers(1, 4))
def test_a_limit_on_moves_is_part_of_the_proof(model, limit):
    wins = {position: depth for position, depth in model.wins().items() if depth <= limit}
    assert_agrees(puzzlet.solve(model.level(lose=f"moves >= {limit}")), wins)


@settings(max_examples=150)
@given(models(limits=["clamp", "block"]))
def test_the_methods_for_large_boards_claim_nothing_false(model):
    assume(model.target != "same" and model.start != model.target)
    machine, start = machine_of(model)
    assume(machine.move_count)
    goal, shortest = np.array(model.target) - model.range[0], min(model.wins().values(), default=NEVER)
    for method in reckon, beam:
        found = method(machine, start, goal, Effort(20_000))
        assert found.at_least <= shortest <= found.length
        heights = start.tolist()
        assert all(machine.play(heights, press) for press in found.plan or ())
        assert found.plan is None or heights == goal.tolist()


@settings(max_examples=100)
@given(st.sampled_from([2, 3, 4, 6, 8, 12]), st.data())
def test_modular_equations_have_exactly_the_solutions_found(modulus, data):
    numbers = np.array(data.draw(st.lists(st.integers(0, modulus - 1), min_size=12, max_size=12)))
    matrix, side = numbers[:9].reshape(3, 3), numbers[9:]
    every = np.array(list(itertools.product(range(modulus), repeat=3)))
    expected = sorted(every[((every @ matrix.T - side) % modulus == 0).all(axis=1)].tolist())
    rows, columns = np.nonzero(matrix)
    found = solve_modular(rows, columns, matrix[rows, columns], 3, side[None], modulus, Effort())
    assert found.solvable[0] == bool(expected)
    if expected:
        times = np.array(list(itertools.product(*map(range, found.orders))), int).reshape(
            prod(found.orders), -1
        )
        assert sorted(((found.particular[0] + times @ found.idle) % modulus).tolist()) == expected


@pytest.mark.parametrize("limit", LIMITS)
def test_the_kernel_reaches_what_numpy_does_in_the_same_order(limit):
    links = {"A": {"B": 2, "F": -1}, "C": {"D": -1, "A": 1}, "E": {"C": 1}, "F": {"E": -2}}
    machine, start = machine_of(Model([0, 4], [1, 2, 3, 0, 4, 2], [0] * 6, links, limit, [], ["up", "down"]))
    by_numpy, by_kernel = (bfs.Search(bfs.Space(machine), start, Effort()) for _ in range(2))
    tables = by_kernel.space.tables
    stacked, head = (np.concatenate(tables), np.array([len(table) for table in tables])), 0
    parents = np.zeros_like(by_kernel.queue)
    while head < (end := by_numpy.tail):
        by_numpy.advance(head, end)
        with compiled():
            assert (
                bfs.expand(*stacked, by_kernel.marks.bits, by_kernel.queue, parents, head, end, end)
                == by_numpy.tail
            )
        head = end
    assert head > 1000
    assert by_kernel.queue[:head].tolist() == by_numpy.queue[:head].tolist()


@pytest.mark.parametrize(("side", "presses"), [(3, 5), (4, 4), (5, 15), (6, 28), (7, 33), (9, 25), (19, 141)])
def test_the_known_shortest_solutions_of_lights_out(side, presses):
    result = puzzlet.solve(level({"size": [side, side]}, start=1, **LIGHTS), seconds=60)
    assert (result.par, result.optimal) == (presses, True)


def test_a_board_far_too_large_to_search():
    result = puzzlet.solve(level({"size": [100, 100]}, start=1, **LIGHTS), seconds=60)
    assert (result.verdict, result.optimal) == ("solvable", True)


@pytest.mark.parametrize(
    ("settings", "reason", "marked"),
    [
        ({"start": [1, 1], "fixed": ["B"]}, "Nothing can move B, which must move.", ["B1"]),
        (
            {"start": [1, 0], "links": {"A": {"B": 1}, "B": {"A": 1}}, "range": [0, 1], "limit": "wrap"},
            "No move changes whether the sum of the positions of A and B is odd or even",
            ["A1", "B1"],
        ),
        ({"start": [1, -1], "directions": ["up"]}, "A can never be on its target", ["A1"]),
    ],
)
def test_an_impossible_level_is_explained(settings, reason, marked):
    result = puzzlet.solve(level(**settings))
    assert (result.verdict, result.reason[: len(reason)], result.marked) == ("unsolvable", reason, marked)


def test_with_no_time_the_verdict_is_unknown():
    result = puzzlet.solve(level({"size": [60, 60]}, start=1, **LIGHTS), seconds=0)
    assert (result.verdict, result.optimal) == ("unknown", None)


def test_a_script_that_unlocks_a_piece_is_not_overlooked():
    script = [{"signal": "moved", "if": "at.A1 == 2", "do": 'unlock("B")'}]
    result = puzzlet.solve(level(start=[0, 1], fixed=["B"], more={"connections": script}), seconds=60)
    assert (result.verdict, result.par) == ("solvable", 5)


@pytest.mark.parametrize(("name", "par"), [("vault", 7), ("geared-wires", 4), ("lights-out", 15)])
def test_the_examples(name, par):
    result = puzzlet.solve(puzzlet.load(EXAMPLES / f"{name}.yaml"), seconds=60)
    assert (result.par, result.optimal) == (par, True)


def test_moves_that_look_like_mistakes_make_a_level_harder():
    easy = level(start=[1, -1, 2], links={"A": {"B": -1}})
    hard = level({"size": [5, 5]}, start=1, **LIGHTS)
    assert [puzzlet.solve(each).difficulty for each in (easy, hard)] == ["easy", "hard"]


def test_a_second_winning_arrangement_within_the_limit_is_shown_up():
    result = puzzlet.solve(level(start=[0, 1], target="same", more={"lose": "moves >= 3"}))
    assert (result.par, result.unique) == (1, False)
