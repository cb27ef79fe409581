"""`extends`, `variants` and `choices`."""

import json

import pytest

import puzzlet
from tests.support import puzzle, write

BASE = """
    id: base
    title: Base
    grid: {type: line, size: 2}
    rules:
      - type: linked-move
        start: [1, 1]
        links: {A: {B: 1}}
    vars: {a: 1, b: 2}
    connections: [{signal: played, do: a = a * 2}]
    win: aligned
    stars: [moves <= 1]
    solution: down A
"""


def extended(tmp_path, text):
    write(tmp_path, {"parts/_base.yaml": BASE, "level.yaml": "extends: parts/_base.yaml\n" + text})
    return puzzlet.load(tmp_path / "level.yaml")


def test_mappings_merge_connections_append_and_null_removes(tmp_path):
    level = extended(
        tmp_path, "vars: {b: null, c: 5}\nconnections: [{signal: played, do: a += c}]\nstars: null"
    )
    game = level.start()
    game.play("down A")
    assert (game.facts["a"], "b" in game.facts, game.facts["stars"]) == (7, False, 1)
    assert (level.title, level.id, level.spec.solution) == ("Base", "level.yaml", ("down A",))


def test_rules_merge_by_type_and_drop_the_inherited_solution(tmp_path):
    level = extended(tmp_path, "rules: [{type: Linked-Move, start: [2, 2]}]")
    game = level.start()
    game.play("down A")
    assert (game.board, level.spec.solution) == ([["1", "1"]], ())


def test_a_fault_in_an_inherited_value_points_at_its_own_file(tmp_path):
    with pytest.raises(puzzlet.PuzzleError) as caught:
        extended(tmp_path, "vars: {a: null}")
    assert {(fault.place.file, fault.place.line) for fault in caught.value.faults} == {
        (str(tmp_path / "parts" / "_base.yaml"), 9)
    }


def test_a_level_knows_every_file_that_it_was_read_from(tmp_path):
    assert {path.name for path in extended(tmp_path, "").definition.files} == {"level.yaml", "_base.yaml"}


@pytest.mark.parametrize("back", ["extends: a.yaml", "children: {x: {extends: a.yaml}}"])
def test_a_cycle_is_a_located_fault(tmp_path, back):
    write(tmp_path, {"a.yaml": "extends: b.yaml", "b.yaml": back})
    with pytest.raises(puzzlet.PuzzleError, match=r"\.yaml:1:\d+: .* in a cycle"):
        puzzlet.load(tmp_path / "a.yaml")


def test_the_seed_picks_a_variant():
    level = puzzle("""
        rules: [{type: linked-move, start: [1]}]
        win: aligned
        variants:
          - {}
          - rules: [{type: linked-move, start: [2]}]
            variants: [{}, {rules: [{type: linked-move, start: [-1]}]}]
    """)
    boards = [level.start(seed).board[0][0] for seed in range(30)]
    assert set(boards) == {"1", "2", "-1"}
    assert boards == [level.start(seed).board[0][0] for seed in range(30)]


def test_a_choice_overrides_keys_and_the_first_answer_is_the_default():
    level = puzzle("""
        grid: line
        rules: [{type: linked-move, start: 1}]
        win: aligned
        choices:
          Size: {Small: {grid: {size: 2}}, Large: {grid: {size: 5}}}
    """)
    assert level.choices == {"Size": ["Small", "Large"]}
    assert [each.start().facts["pieces"] for each in (level, level.choose({"Size": "Large"}))] == [2, 5]


@pytest.mark.parametrize(
    "title", ["No", "1.0", "null", "a: b # c", "[x]", "\x1b[31m<b>", "*a", "two\nlines", " 光 "]
)
def test_text_stays_text_when_it_is_written_as_yaml(title):
    typed = json.dumps(title)
    level = puzzle(f"title: {typed}\nvars: {{v: {typed}}}\nrules: [{{type: slice-stack}}]\nscore: height")
    again = puzzlet.loads(level.to_yaml())
    assert (again.title, again.start().facts["v"]) == (title, title)
