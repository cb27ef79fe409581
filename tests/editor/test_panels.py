"""Goals, the screen, stories, themes and the overview, by real mouse and keys."""

import json

import pytest
from PIL import Image, ImageChops

import puzzlet
from puzzlet.analysis.attempts import Attempt, write_report
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.stage.strings import tr
from puzzlet_tools.editor.model import statements
from puzzlet_tools.editor.model.completions import names_of
from puzzlet_tools.editor.panels import verdicts
from tests.editor.bench import WIRES

pytestmark = pytest.mark.window

PILLARS = "rules:\n  - {type: linked-move, start: [1, 0, -1]}\nwin: aligned\n"
ROOM = PILLARS + "parts:\n  room: {type: picture, image: study}\n  go: {type: button, text: Go}\n"
JELLY = "grid: {size: [2, 2]}\nrules:\n  - {type: match-cascade, covers: {jelly: {layers: [10, 01]}}}\n"
GAME = "title: Mine\nchapters:\n  - levels: [a.yaml, b.yaml]\n"


@pytest.fixture
def opened(designer, tmp_path):
    def open_files(text, **others):
        for name, each in {"a": text, **others}.items():
            (tmp_path / f"{name}.yaml").write_text(each, "utf-8")
        designer.open(tmp_path / "a.yaml")
        return designer

    return open_files


def keys(designer):
    assert designer.session.revision.game, designer.session.faults
    return designer.session.revision.merged


def test_a_goal_that_is_picked_from_the_list_is_to_clear_the_jelly(opened):
    designer = opened(JELLY + "win: points >= 50\ngoals: [Score]\n")
    designer.click("Goals tab")
    designer.click("Add to Win when")
    designer.click(names_of(designer.session.rule_editor).offer("remaining.jelly").label)
    assert keys(designer)["win"].replace("<=", "==") == "points >= 50 and remaining.jelly == 0"
    designer.click("Remove", 0)
    assert (keys(designer)["win"].startswith("remaining.jelly"), len(keys(designer)["goals"])) == (True, 1)


def test_what_no_row_can_show_stays_as_it_is_typed(opened):
    designer = opened(WIRES + "lose: moves  *  2 > 9 or moves >= 4\n")
    designer.click("Goals tab")
    designer.fill_in("Amount", "7")
    assert designer.text == WIRES + "lose: moves  *  2 > 9 or moves >= 7\n"


def test_another_level_of_the_list_has_its_handles_at_once(opened):
    designer = opened(WIRES, b=PILLARS)
    designer.click("b")
    view = designer.canvas.scene.boards[""].view
    assert designer.session.rule_editor.draft.view is view
    designer.drag(
        [view.camera.to_screen(*view.skin.spot(1, 0)), view.camera.to_screen(*view.skin.spot(1, 1))]
    )
    assert designer.session.game.board[0][1] != "0"


def test_escape_closes_a_menu_and_then_a_dialog(opened):
    designer = opened(WIRES)
    designer.click("Help")
    designer.key("Escape")
    assert "Shortcuts" not in designer.places
    designer.click("Help")
    designer.click("Shortcuts")
    assert designer.editor.dialogs
    designer.key("Escape")
    assert not designer.editor.dialogs


def test_a_wrong_theme_is_the_games_problem_and_is_mended_from_the_list(opened):
    designer = opened(WIRES, b=PILLARS, game=GAME + "theme: drak\n")
    project = designer.editor.project
    assert verdicts.of_level(project, designer.session.listed)[0] is verdicts.HELD_UP
    assert "dark" in project.game_findings().faults[0].message
    designer.click("Theme tab")
    designer.click("Start from")
    designer.click("Light")
    assert designer.session.revision.game


def test_a_colour_and_a_dropped_image_make_a_theme_in_the_game(opened, tmp_path, tmp_path_factory):
    Image.new("RGB", (8, 8), "red").save(art := tmp_path_factory.mktemp("art") / "bulb.png")
    designer = opened(WIRES, b=PILLARS, game=GAME)
    designer.click("Theme tab")
    designer.click("background", 0)
    x, y = designer.places["background"][0]
    designer.drag([(x + 60, y - 60)])
    designer.key("Escape")
    designer.click("Colours")
    designer.drop("sink", art)
    designer.key("ctrl+s")
    theme = puzzlet.load(tmp_path / "b.yaml").definition.theme
    assert theme.images["sink"].resolve() == tmp_path / "images" / "bulb.png"
    assert theme.colors.background == designer.canvas.look.colors.background != (16, 20, 31, 255)


def middle(designer, name, across=0.5, up=0.5):
    rect = designer.canvas.mode.items[name].rect
    return rect.left + rect.width * across, rect.bottom + rect.height * up


def test_a_button_is_dragged_beside_the_board_and_then_onto_the_picture(opened):
    designer = opened(ROOM)
    designer.click("Screen")
    designer.carry(middle(designer, "go"), middle(designer, "board", 0.95))
    designer.click("Tall")
    designer.carry(middle(designer, "go"), middle(designer, "board", 0.5, 0.03))
    wide, tall = (each.areas for each in designer.session.game.puzzle.spec.layouts)
    assert (wide["go"].column > wide["board"].column, tall["go"].row > tall["board"].row) == (True, True)
    designer.carry(middle(designer, "go"), middle(designer, "room"))
    assert [float(each) for each in keys(designer)["parts"]["go"]["at"]] == pytest.approx(
        [0.35, 0.35, 0.3, 0.3], abs=0.02
    )
    designer.carry(middle(designer, "go", 0.97, 0.03), middle(designer, "room", 0.8, 0.2))
    assert float(keys(designer)["parts"]["go"]["at"][2]) == pytest.approx(0.45, abs=0.03)
    assert "go" not in str(keys(designer)["layout"])


def test_a_page_is_written_and_a_lesson_is_recorded_by_playing(opened):
    designer = opened(WIRES)
    designer.click("Story tab")
    designer.click("Add a page before play")
    designer.click("Words of the page")
    designer.type("Who goes there")
    designer.click("Picture of the page")
    designer.click("dragon")
    assert keys(designer)["intro"] == [{"text": "Who goes there", "image": "dragon"}]
    designer.click("Record steps")
    designer.paint("B1")
    designer.click("Keep the steps")
    designer.click("Words of the step")
    designer.type("Turn it")
    assert keys(designer)["teach"] == [{"say": "Turn it", "move": "cw B1"}]


def test_edits_go_into_the_answer_that_is_open(opened):
    designer = opened(WIRES)
    for name in "Grid", "Variants and choices", "Add a question", "Edit it":
        designer.click(name)
    designer.paint("B2", "C2")
    puzzle = puzzlet.loads(designer.text)
    assert puzzle.start().board == puzzlet.loads(WIRES).start().board
    assert (
        puzzle.choose({"Question 1": "Answer 2"}).start().board
        == designer.session.game.board
        != puzzle.start().board
    )


def test_the_stamp_shows_a_ghost_of_what_it_holds(opened):
    designer = opened(WIRES)
    designer.key("i")
    designer.paint("B1")
    designer.desktop.move(*(at := designer.at("B2")))
    designer.settle()
    box = at[0] - 20, designer.window.height - at[1] - 20, at[0] + 20, designer.window.height - at[1] + 20
    ghost = designer.picture().crop(box)
    designer.key("z")
    turned = designer.picture().crop(box)
    assert ImageChops.difference(ghost, turned).getbbox()
    designer.paint("B2")
    assert designer.session.game.board[1][1] == "24"


def test_a_point_of_the_curve_is_dragged_and_an_attempt_is_watched(opened, tmp_path):
    designer = opened(WIRES, b=PILLARS, game=GAME)
    game = puzzlet.load(tmp_path / "b.yaml").start()
    attempt = Attempt.begin(game)
    for at, move in enumerate(["down A", "up C"], 1):
        game.play(move)
        attempt.note(game, 20 * at)
    (report := tmp_path / "report.json").write_text(write_report(read_catalogue(tmp_path).title, [attempt]))
    designer.click("Mine")
    x, y = designer.places["difficulty"][0]
    designer.carry((x + 100, y), (x + 100, y + 45))
    assert "aim: {difficulty: hard}" in designer.editor.project.workspace.texts[tmp_path / "a.yaml"]
    designer.key("ctrl+z")
    assert not designer.editor.project.workspace.changed
    designer.drop("difficulty", report)
    designer.until(lambda: "win_rate" in designer.places, "people on the chart")
    designer.click("b card")
    designer.click("Won")
    designer.until(lambda: designer.canvas.mode.game.status == "won", "the attempt's end")


def test_the_language_is_changed_from_the_menu(opened, tmp_path):
    designer = opened(WIRES)
    before = designer.picture().crop((0, 0, 300, 22))
    designer.click("View")
    designer.click("Traditional Chinese")
    try:
        assert ImageChops.difference(before, designer.picture().crop((0, 0, 300, 22))).getbbox()
        designer.click("Goals tab")
        assert "Add to Win when" in designer.places
    finally:
        tr.use("en")


def test_every_action_that_is_offered_loads_as_it_is_first_written(opened):
    designer = opened(JELLY + "win: points >= 50\n")
    names = names_of(designer.session.rule_editor)
    calls = [str(statements.calling(name, names, "matched")) for name in names.methods]
    puzzlet.loads(designer.text + f"connections: [{{signal: matched, do: {json.dumps(calls)}}}]")
    assert {"convert", "sound"} <= names.methods.keys() and 'sound("")' not in calls


def test_a_chosen_child_is_shown_alone_and_painted_there(opened):
    child = "  {}: {{rules: [{{type: rotate-connect, tiles: [e w, o o], sources: [A1]}}]}}\n"
    designer = opened("win: one.all_lit\nchildren:\n" + child.format("one") + child.format("two"))
    designer.click("two")
    designer.key("a")
    assert list(designer.canvas.scene.boards) == ["two"]
    designer.paint("A2", "B2")
    tiles = [each["rules"][0]["tiles"] for each in keys(designer)["children"].values()]
    assert tiles == [["e w", "o o"], ["e w", "e w"]]
    designer.key("a")
    assert list(designer.canvas.scene.boards) == ["one", "two"]
