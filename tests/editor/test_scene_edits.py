"""Adding, renaming and removing a level's children, parts and vars, with all that names them."""

import pytest

from puzzlet.definition.editing import Spot
from puzzlet_tools.editor.model import renaming, scene_edits
from tests.editor.bench import WIRES

SCENE = """\
vars: {hp: 3}
parts:
  life: {type: label, text: "Life {hp}, hp"}
  go: {type: button, text: Go}
children:
  lock:
    rules: [{type: linked-move, start: [1, 0]}]
    win: aligned
    connections: [{signal: played, do: hp -= 1}]
  spare:
    vars: {hp: 9}
    rules: [{type: linked-move, start: [1, 0]}]
    win: aligned and hp > 0
connections:
  - {signal: go.pressed, do: [lock.reset(), hp += 1]}
  - {signal: lock.won, do: say("Open")}
win: lock.won and spare.won
goals: [Open the lock, Open the spare]
"""


def test_children_are_added_renamed_and_removed(bench):
    templates = scene_edits.templates_in(bench.open(WIRES, "other.yaml").project.workspace.registry)
    session = bench.open(scene_edits.scene_template(templates).example)
    for template in templates:
        session.choose(Spot())
        session.edit(scene_edits.adding_child(session.rule_editor, template)[1], "Add")
    session.change(renaming.renamed(session.rule_editor, "children", "board_1", "門"), "Rename")
    session.change(scene_edits.removed(session.rule_editor, "children", "board_3"), "Remove")
    win = "門.won and board_2.won and board_4.won and board_5.won and board_6.won"
    assert str(session.revision.game.puzzle.spec.win) == win


def test_a_renamed_var_is_followed_but_not_in_quotes(bench):
    script = (
        'vars: {hp: 3}\nconnections:\n- signal: played\n  do: |\n    hp -= 1\n    say("hp")\nlose: hp < 1\n'
    )
    session = bench.open(WIRES + script)
    session.change(renaming.renamed(session.rule_editor, "vars", "hp", "life"), "Rename")
    assert bench.text == WIRES + script.replace("hp", "life").replace('"life"', '"hp"')


def test_a_renamed_var_is_followed_into_children_that_have_none_of_that_name(bench):
    session = bench.open(SCENE)
    session.choose(Spot())
    session.change(renaming.renamed(session.rule_editor, "vars", "hp", "hit points"), "Rename")
    wanted = SCENE.replace("{hp: 3}", "{hit_points: 3}").replace("{hp}", "{hit_points}")
    assert bench.text == wanted.replace("hp -=", "hit_points -=").replace("hp +=", "hit_points +=")


@pytest.mark.parametrize(
    ("group", "name", "goals", "signals"),
    [("children", "lock", ["Open the spare"], ["go.pressed"]), ("parts", "go", None, ["lock.won"])],
)
def test_what_is_removed_takes_its_goals_and_connections_along(bench, group, name, goals, signals):
    session = bench.open(SCENE)
    session.choose(Spot())
    before = session.revision.merged["goals"]
    session.change(scene_edits.removed(session.rule_editor, group, name), "Remove")
    keys = session.revision.merged
    assert session.revision.game, session.faults
    assert (keys["goals"], [each["signal"] for each in keys["connections"]]) == (goals or before, signals)
