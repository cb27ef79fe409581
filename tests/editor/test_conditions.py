"""Conditions as rows."""

import pytest

from puzzlet.script import parse_expression
from puzzlet_tools.editor.model.conditions import Row, first_row, joined, rows_of


def test_terms_become_rows_and_the_rest_stays_text():
    rows = rows_of(
        'remaining.jelly == 0 and not lost and (a or b) and moves <= (par + 1) * 2 and k == "and"', "and"
    )
    assert [row[1:] for row in rows] == [
        ("remaining.jelly", "==", "0"),
        ("lost", "not", ""),
        ("", "", ""),
        ("moves", "<=", "(par + 1) * 2"),
        ("k", "==", '"and"'),
    ]


@pytest.mark.parametrize(
    "text", ["a or b", "a if c else b", "1 < a < 3", "(a and b)", "a and (b or c)", "x > 1 and y"]
)
def test_an_added_row_leaves_the_meaning_of_the_others(text):
    both = joined([*rows_of(text, "and"), Row("z")], "and")
    meant = parse_expression(f"({text}) and z").terms()
    assert [each.root for each in parse_expression(both).terms()] == [each.root for each in meant]


def test_what_is_on_the_board_is_to_be_cleared():
    assert first_row("remaining.jelly", 12, "win").text == "remaining.jelly <= 0"
    assert first_row("moves", 0, "stars").text == "moves <= 20"
