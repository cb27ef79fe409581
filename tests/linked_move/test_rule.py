import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet_rules.linked_move import LinkedMove
from tests.linked_move.boards import level, models, positions
from tests.support import EXAMPLES, faults

AT_THE_TOP = {"start": [0, 2, -1], "links": {"A": {"B": 1, "C": -1}}}


def signals(events):
    heard = [event for event in events if getattr(event, "signal", "") in ("moved", "jammed")]
    return [(event.signal, *event.arguments.values()) for event in heard]


def test_links_move_by_their_amounts_in_both_directions_and_do_not_chain():
    game = level(start=[1, 0, 0, 0], links={"A": {"C": -1, "D": 2}, "C": {"B": 1}}).start()
    assert signals(game.play("up A")) == [("moved", "A1", 1), ("moved", "C1", -1), ("moved", "D1", 2)]
    assert positions(game) == [2, 0, -1, 2]
    game.play("DOWN a1")
    assert positions(game) == [1, 0, 0, 0]


@pytest.mark.parametrize(
    ("limit", "after", "heard"),
    [
        ("clamp", [1, 2, -2], [("moved", "A1", 1), ("moved", "C1", -1)]),
        ("wrap", [1, -2, -2], [("moved", "A1", 1), ("moved", "B1", 1), ("moved", "C1", -1)]),
        ("jam", [0, 2, -1], [("jammed", "A1")]),
    ],
)
def test_the_ends_of_the_range(limit, after, heard):
    game = level(limit=limit, **AT_THE_TOP).start()
    assert signals(game.play("up A")) == heard
    assert (positions(game), game.facts["moves"], game.facts["jams"]) == (after, 1, limit == "jam")


@pytest.mark.parametrize(
    ("settings", "move", "reason"),
    [
        ({"limit": "block"}, "up A", "B cannot go that far up"),
        ({}, "up B", "would change nothing"),
        ({"fixed": ["A"]}, "down A", "A is fixed"),
        ({"directions": ["up"]}, "down A", "only go up"),
        ({}, "up D", "no cell"),
        ({}, "up", "takes one cell"),
    ],
)
def test_a_refused_move_changes_nothing(settings, move, reason):
    game = level(**AT_THE_TOP, **settings).start()
    with pytest.raises(puzzlet.IllegalMove, match=reason):
        game.play(move)
    assert (positions(game), game.facts["moves"]) == ([0, 2, -1], 0)


@given(models(), st.data())
def test_play_agrees_with_the_model(model, data):
    game, position = model.level(win="moves < 0").start(), tuple(model.start)
    for move in data.draw(st.lists(st.sampled_from(model.moves()), max_size=12)):
        try:
            game.play(move)
        except puzzlet.IllegalMove:
            assert model.after(position, move) == position
        position = model.after(position, move)
        assert tuple(positions(game)) == position
        assert game.facts["aligned"] == model.is_aligned(position) == (game.facts["distance"] == 0)


@pytest.mark.parametrize(
    ("settings", "on_target", "distance"),
    [
        ({"target": [2, 2, 0, 0]}, 2, 4),
        ({"target": 2, "limit": "wrap"}, 2, 2),
        ({"target": "same"}, 2, 8),
        ({"target": "same", "limit": "wrap"}, 2, 2),
    ],
)
def test_facts(settings, on_target, distance):
    facts = level(start=[2, 2, -2, -2], **settings).start().facts
    assert [facts[name] for name in ("pieces", "on_target", "distance", "at.C1")] == [
        4,
        on_target,
        distance,
        -2,
    ]


@pytest.mark.parametrize(
    ("grid", "lit"),
    [("square", 5), ("hex", 7), ("hex-flat", 7), ("triangle", 4), ("octagonal", 9), ("cube", 5)],
)
def test_neighbours_on_any_grid(grid, lit):
    board = {"type": grid, "size": [6, 6]}
    game = level(board, "moves > 1", range=[0, 1], limit="wrap", links="neighbours", start=0).start()
    game.play("up C3")
    assert sum(positions(game)) == lit


def test_a_neighbour_beyond_two_sides_moves_once():
    game = level({"type": "line", "size": 2, "wrap": True}, links="neighbours", start=-2).start()
    game.play("up A")
    assert positions(game) == [-1, -1]


@pytest.mark.parametrize(
    ("start", "top", "board"),
    [
        ("010\n1.1\n", 1, [["0", "1", "0"], ["1", ".", "1"]]),
        (["01", "10"], 1, [["0", "1"], ["1", "0"]]),
        ([10, 11], 12, [["10", "11"]]),
        ("10\n11\n", 12, [["10"], ["11"]]),
    ],
)
def test_a_map_is_read_by_character_only_where_that_cannot_mislead(start, top, board):
    assert level("square", range=[0, top], start=start).start().board == board


def test_scripts_lock_and_unlock_pieces():
    script = [{"signal": "moved", "if": 'cell == "A"', "do": 'lock("A")\nunlock("B")'}]
    game = level(start=[2, 1], fixed=["B"], more={"connections": script}).start()
    game.play("down A, down B")
    with pytest.raises(puzzlet.IllegalMove, match="A is locked"):
        game.play("down A")
    assert positions(game) == [1, 0]


def test_a_board_with_no_legal_move_left_is_lost():
    game = level(start=[1, 2], directions=["up"]).start()
    game.play("up A")
    assert game.status == "lost"


def test_gears_turn_the_tiles_that_they_are_linked_to():
    game = puzzlet.load(EXAMPLES / "geared-wires.yaml").start()
    game.play("cw B1")
    assert (game.board[0][1], game.board[1][2]) == ("24", "14")


@pytest.mark.parametrize(
    ("settings", "fault"),
    [
        ("start: [1, 0]\n    links: {A: {F: 1}}", "5:17: There is no cell"),
        ("start: [1, 3]", "4:16: A position is a whole number from -2 to 2, not `3`."),
        ("start: [1, 0]\n    target: [1, 0, 0]", "5:13: `target` is 3×1, and the board is 2×1."),
        ("start: [1, 0]\n    target: smae", "5:13: A position is a whole number"),
        ("start: [1, 2]\n    range: [1, 4]", "5:12: `target` is 0 unless it is given"),
        ("start: [1, 0]\n    range: [2, 2]", "5:12: `range` is [lowest, highest]"),
        ("start: [1, 0]\n    links: {A: {B: 5000}}", "5:17: A link moves a piece by 1,000 steps at most."),
        ("target: [1, 0]", "3:5: linked-move needs `start`"),
        ("start: [1, 0]\n    links: {}\n    generate: {}", "6:15: `generate` has nothing to deal."),
    ],
)
def test_a_setting_that_cannot_work_is_a_located_fault(settings, fault):
    [found] = faults(f"grid: line\nrules:\n  - type: linked-move\n    {settings}\nwin: aligned\n")
    assert found.startswith(fault)


def test_the_template_can_be_won():
    assert puzzlet.solve(puzzlet.loads(LinkedMove.template)).par


def test_a_small_level_is_dealt_and_solved_without_arcade_or_numba():
    script = (
        "import sys, puzzlet; assert puzzlet.solve(puzzlet.load(sys.argv[1])).optimal;"
        "assert not {'arcade', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, EXAMPLES / "pillars-classic.yaml"], check=True)


@pytest.mark.parametrize(
    "kind", ["square", "hex", "triangle", "octagonal", "cube", "trihexagonal", "snubsquare"]
)
def test_around_links_the_cells_that_share_a_corner(kind):
    shape = ["xxxxxx", "x.xxxx", "xx.xxx", "xxxxxx", "xxxxxx", "xxxxxx"]
    rule = level({"type": kind, "shape": shape}, links="around", start=1).spec.board.rules[0]
    grid = rule.grid
    for cell in grid.cells:
        gaps = {
            other: abs(grid.outline(cell)[:, None] - grid.outline(other)).sum(axis=2) for other in grid.cells
        }
        assert rule.links.written(cell) == {
            other: 1 for other in grid.cells if other != cell and gaps[other].min() < 0.01
        }


def test_around_crosses_seams_and_serves_one_piece():
    game = level({"size": [4, 4], "wrap": True}, links={"A1": "around"}, start=1).start()
    game.play("down A1, down C3")
    assert positions(game) == [0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0]


def test_exactly_a_million_links_are_allowed():
    links = {"A1:J100": {"A1:J100": 1}}
    assert len(level({"size": [10, 101]}, links=links, start=1).spec.board.rules[0].links.cells) > 10**6
    with pytest.raises(puzzlet.PuzzleError, match="at most 1,000,000"):
        level({"size": [10, 101]}, links={**links, "A101": {"B101": 1}}, start=1)
