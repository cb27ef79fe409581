"""The editor in a real window, by real mouse and keys."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import ImageChops

import puzzlet
from puzzlet.plugin import Move
from puzzlet.stage.desktop.keyboard import Keyboard
from puzzlet.stage.platform import key
from puzzlet_tools.editor.panels import verdicts
from tests.editor.bench import WIRES
from tests.editor.driving import title_of
from tests.support import CONTENT, EXAMPLES
from tests.support.window import wait_for

pytestmark = pytest.mark.window


@pytest.fixture
def game(designer, tmp_path):
    designer.click("New game")
    designer.fill_in("Path", str(tmp_path / "my game"))
    assert designer.editor.project
    return tmp_path / "my game"


def new_level(designer, kind):
    designer.key("ctrl+n")
    designer.type("Mine")
    designer.click(kind)
    designer.click("Create")


def opened(designer, tmp_path, text=WIRES):
    (path := tmp_path / "level.yaml").write_text(text, "utf-8")
    designer.open(path)
    return path


def save_and_win(designer):
    """It plays the solver's moves with the mouse, and checks that this leaves the draft and the file alone."""
    moves = designer.verdict().moves
    designer.key("ctrl+s")
    path, draft = designer.session.document.path, designer.text
    assert path.read_text("utf-8") == draft
    designer.clock_runs = False
    designer.key("F5")
    playtest = designer.canvas.mode
    view = playtest.view.boards[""].view
    for move in moves:
        if move.startswith("wait"):
            designer.step(int(move.split()[1]) / 1000)
        else:
            gesture = view.gesture(Move.parse(move))
            designer.drag(
                [view.camera.to_screen(*at) for at in gesture.points], 3 if gesture.secondary else 1
            )
            while playtest.view.busy and not view.rule.timed:
                designer.step(0.1)
    assert playtest.game.status == "won", (moves, playtest.game.history)
    assert (designer.text, designer.session.game.history) == (draft, [])
    designer.click("Keep as solution")
    designer.key("ctrl+s")
    assert designer.canvas.mode is None
    assert puzzlet.load(path).spec.solution
    assert puzzlet.check(path).passed


def test_wires_from_nothing(designer, game):
    new_level(designer, "rotate-connect")
    assert verdicts.of_level(designer.editor.project, designer.session.listed)[0] is verdicts.UNDRAWN
    designer.paint("A1", "C1", "C3", "D3")
    for brush, cell in ("Source", "A1"), ("Sink", "D3"), ("Turn", "B1"), ("Turn", "C3"):
        designer.click(brush)
        designer.paint(cell)
    assert designer.verdict().par == 2
    designer.click("Set stars")
    assert designer.session.revision.merged["stars"] == ["moves <= 3", "moves <= 2"]
    save_and_win(designer)
    assert puzzlet.check(game / "mine.yaml").title == "Mine"


def test_pillars_from_nothing(designer, game):
    new_level(designer, "linked-move")
    view = designer.canvas.scene.boards[""].view
    designer.drag([view.camera.to_screen(*view.skin.spot(0, height)) for height in (2, 4)])
    designer.click("Link")
    designer.paint("A1", "C1")
    designer.click("Tables tab")
    designer.fill_in("links.B.E", "-1")
    assert designer.session.rule_editor.settings["links"] == {"A": {"C": "1"}, "B": {"E": "-1"}}
    assert designer.session.game.board == [["2", "0", "0", "0", "0"]]
    assert designer.window.caption.startswith("*mine.yaml")
    save_and_win(designer)


def test_orbs_from_nothing(designer, game):
    new_level(designer, "match-cascade")
    designer.paint("A1", "B1")
    designer.paint("C2")
    designer.click("Goals tab")
    designer.fill_in("Amount", "3", 0)
    assert designer.session.game.board[0][:2] == ["R", "R"]
    save_and_win(designer)


def test_stack_from_nothing(designer, game):
    new_level(designer, "slice-stack")
    length = next(iter(designer.session.rule_editor.brushes.overlays(None, None))).at
    designer.drag([length, (length.x + 20, length.y - 10), (length.x + 40, length.y - 20)])
    assert designer.session.rule_editor.draft.grid.extent[0] > 3
    designer.fill_in("Tolerance", "0.3")
    designer.click("Preview")
    designer.until(lambda: designer.canvas.mode.game.facts["height"] == 2)
    designer.click("Goals tab")
    designer.fill_in("Amount", "2", 0)
    designer.click("Edit")
    save_and_win(designer)


def board_picture(designer):
    designer.desktop.move(5, 5)
    designer.settle()
    designer.verdict()
    area, height = designer.canvas.area, designer.window.height
    return designer.picture().crop((area.left, height - area.top, area.right, height - area.bottom))


def test_undo_takes_the_stroke_out_of_the_picture(designer, tmp_path):
    opened(designer, tmp_path)
    before = board_picture(designer)
    designer.paint("B2", "B1")
    assert ImageChops.difference(before, board_picture(designer)).getbbox()
    designer.key("ctrl+z")
    assert designer.text == WIRES
    assert ImageChops.difference(before, board_picture(designer)).getbbox() is None


def test_typed_yaml_reaches_the_board_and_a_problem_leads_to_its_line(designer, tmp_path):
    text = (
        WIRES.replace("\n", "\r\n").replace("e  ns", "e\tns").replace("corridor.", "corridor. 😀\u3000走廊  ")
    )
    opened(designer, tmp_path, text)
    designer.drag([(700, 100)])
    designer.key("ctrl+End")
    designer.type("lose: movs > 3")
    assert designer.text == text + "lose: movs > 3"
    designer.key("ctrl+Home")
    designer.click("Problems tab")
    designer.click("Unknown name `movs`. Did you mean `moves`?")
    cursor = designer.app.source.box.get_main_cursor_position()
    assert (cursor.line, cursor.index) == (12, 6)
    designer.key("Right", "Right", "Right", "e")
    assert str(designer.session.revision.game.puzzle.spec.lose) == "moves > 3"


def test_a_problem_leads_to_its_cell(designer, tmp_path):
    opened(designer, tmp_path)
    designer.session.change(WIRES.replace("o  sw", "o  sq"), "Typing")
    designer.click("Problems tab")
    designer.click(designer.session.faults[0].message)
    assert designer.canvas.flagged == "C2"


def test_the_inspector_resizes_and_typing_is_one_step_of_undo(designer, tmp_path):
    opened(designer, tmp_path)
    designer.fill_in("Title", "Hall")
    designer.fill_in("Columns", "12")
    designer.click("Add at the bottom")
    designer.click("Scramble", 0 if designer.places["Scramble"][0][0] > 700 else 1)
    assert (len(designer.session.game.board), designer.session.game.board[1][:4]) == (
        3,
        [".", "o", "34", "4"],
    )
    assert "scramble: true" in designer.text
    designer.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert designer.text == WIRES.replace("Corridor'", "Hall'")
    designer.key("ctrl+z")
    assert designer.text == WIRES


def test_vars_and_connections_are_made_from_the_names_offered(designer, tmp_path):
    opened(designer, tmp_path)
    designer.click("Logic tab")
    designer.click("Add a number")
    designer.click("Add a connection")
    designer.click("turned")
    assert "connections" not in designer.text
    designer.click("Add an action")
    designer.click("number1")
    designer.fill_in("Value", "5")
    designer.fill_in("name", "turns")
    assert "connections:\n  - signal: turned\n    do: turns += 5\n" in designer.text
    game = designer.session.revision.game.puzzle.start()
    game.play("cw B1")
    assert game.facts["turns"] == 5


def test_select_copy_paste_zoom_and_pan(designer, tmp_path):
    opened(designer, tmp_path, (EXAMPLES / "net.yaml").read_text("utf-8"))
    board = designer.session.game.board
    designer.key("s")
    designer.paint("B2", "C3")
    designer.key("ctrl+c", "ctrl+v")
    designer.paint("K11")
    assert [row[10:12] for row in designer.session.game.board[10:12]] == [row[1:3] for row in board[1:3]]
    camera = designer.canvas.geometry.camera
    for _ in range(4):
        designer.drag([designer.at("M13")], 4)
    x, y = designer.at("M13")
    designer.drag([(x, y), (x + 30, y), (x + 60, y)], 2)
    assert camera.zoom > 2
    assert designer.at("M13")[0] == pytest.approx(x + 60, abs=1)


def test_a_candidate_is_picked_and_its_solution_is_stepped_through(designer, tmp_path):
    opened(designer, tmp_path, (EXAMPLES / "pillars-classic.yaml").read_text("utf-8"))
    designer.key("ctrl+g")
    candidate = designer.editor.dialogs[0].candidates.all[1]
    designer.until(lambda: candidate.game, "a candidate")
    designer.click("candidate 2")
    assert "generate" not in designer.text
    assert designer.session.game.board == candidate.game.board
    par = designer.verdict().par
    designer.key("F6", *["Right"] * par)
    assert designer.canvas.mode.game.status == "won"
    designer.key("Left")
    assert designer.canvas.mode.game.facts["moves"] == par - 1


def test_a_game_is_put_in_order(designer, game):
    for kind in "rotate-connect", "scene":
        new_level(designer, kind)
    designer.click("Add to the scene")
    designer.click(title_of("slice-stack"))
    assert list(designer.canvas.scene.boards) == ["board_1", "board_2"]
    designer.key("ctrl+s")
    designer.click("Move up")
    designer.click("Rename")
    designer.fill_in("Name", "opening")
    designer.click("Delete")
    assert sorted(os.listdir(game)) == ["game.yaml", "mine.yaml"]
    designer.click("Bring back a deleted level")
    designer.click("opening", 0)
    assert [each.path.name for each in designer.editor.project.workspace.levels] == [
        "opening.yaml",
        "mine.yaml",
    ]


def test_a_level_is_dragged_to_another_place_and_closing_asks(designer, tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.yaml").write_text(WIRES.replace("'Corridor'", f"Level {name}"))
    designer.open(tmp_path)
    designer.paint("B2", "B1")
    (x, start), (_, end) = (designer.places[f"Level {name}"][0] for name in "ca")
    designer.desktop.move(x, start)
    designer.desktop.xdotool("mousedown", 1)
    for y in start, start + 8, end - 2, end:
        designer.desktop.move(x, y)
        designer.settle()
    designer.desktop.xdotool("mouseup", 1)
    designer.settle()
    assert "levels: [c.yaml, a.yaml, b.yaml]" in (tmp_path / "game.yaml").read_text()
    designer.window.dispatch_event("on_close")
    designer.click("Cancel")
    assert not designer.editor.wants_to_quit
    assert [each.path.name for each in designer.editor.project.workspace.changed] == ["a.yaml"]


def test_an_addon_gets_an_inspector_a_brush_and_a_verdict(designer, tmp_path):
    shutil.copytree(CONTENT / "addons", tmp_path / "addons")
    opened(designer, tmp_path, "rules:\n  - type: sliding-tiles\n    tiles: [1 2 3, _ 4 5]\nwin: ordered\n")
    assert designer.verdict().par == 2
    designer.fill_in("Shuffle", "3")
    designer.paint("B1")
    assert "tiles: [1 1 3, _ 4 5]\n    shuffle: 3\n" in designer.text


def test_an_idle_editor_draws_nothing(designer, tmp_path):
    opened(designer, tmp_path)
    designer.until(lambda: designer.editor.project.check_of(designer.session.listed))
    designer.until(lambda: not any(designer.step() for _ in range(50)), "fifty steps with no frame")


def test_the_command_recovers_work_after_a_kill(desktop, tmp_path):
    (path := tmp_path / "關卡.yaml").write_text(WIRES, "utf-8")
    recovery = Path(os.environ["PUZZLET_DATA_DIR"]) / "editor" / "recovery"

    def start(caption):
        process = desktop.launch("edit", path)
        wait_for(
            lambda: desktop.xdotool("getwindowname", desktop.window_id).startswith(caption), "the caption"
        )
        return process

    process = start("關卡")
    desktop.key("ctrl+a", "Delete")
    copy = wait_for(lambda: next(recovery.glob("*.json"), None), "a recovery copy")
    process.kill()
    process.wait()
    draft = json.loads(copy.read_text())["text"]
    assert path.read_text("utf-8") == WIRES != draft
    process = start("*關卡")
    desktop.key("ctrl+s", "ctrl+q")
    assert process.wait(90) == 0
    assert (path.read_text("utf-8"), list(recovery.iterdir())) == (draft, [])


def test_what_is_drawn_again_in_parts_equals_what_is_drawn_afresh(designer, tmp_path):
    opened(designer, tmp_path)
    steps = [
        ("paint", "B2", "B1"),
        ("click", "Logic tab"),
        ("click", "File"),
        ("key", "Escape"),
        ("click", "Sink"),
    ]
    for action, *arguments in steps:
        designer.picture()
        getattr(designer, action)(*arguments)
        in_parts = designer.picture()
        designer.app._renderer._picture = None
        assert ImageChops.difference(in_parts, designer.picture()).getbbox() is None, action


def test_brushes_that_raise_are_reported_and_take_nothing_down(designer, tmp_path, monkeypatch):
    def broken(*_):
        raise ZeroDivisionError("in a brush")

    opened(designer, tmp_path)
    monkeypatch.setattr(designer, "step", lambda: designer.window.dispatch_events() or designer.app.update(0))
    for method in "overlays", "actions":
        monkeypatch.setattr(type(designer.session.rule_editor.brushes), method, broken)
    designer.fill_in("Title", "Hall")
    assert "ZeroDivisionError: in a brush" in designer.notice
    assert designer.text == WIRES.replace("Corridor'", "Hall'")


def test_every_panel_shows_every_bundled_level(designer, tmp_path):
    shutil.copytree(CONTENT, tmp_path / "game")
    designer.open(tmp_path / "game")
    for turn, tabs in enumerate(
        [(), ("Goals tab", "Tables tab"), ("Logic tab", "Problems tab"), ("Story tab",), ("Theme tab",)]
    ):
        for tab in tabs:
            designer.click(tab)
        for listed in designer.editor.project.workspace.levels[turn::5]:
            designer.editor.show(listed)
            designer.step()
            assert (designer.session.revision.loaded.faults, designer.notice) == ((), "")
    assert not designer.editor.project.workspace.changed


def test_other_keyboards_neither_crash_it_nor_quit_it_and_can_undo(designer, tmp_path, monkeypatch):
    opened(designer, tmp_path)
    designer.paint("B2", "B1")

    def press(system, symbol, modifiers):
        monkeypatch.setattr(designer.window, "_keyboard", Keyboard(system, lambda: None))
        for event in "on_key_press", "on_key_release":
            designer.window.dispatch_event(event, symbol, modifiers)
        designer.settle()

    press("darwin", None, 0)
    for symbol in key.Q, key.Z:
        press("win32", symbol, key.MOD_CTRL | key.MOD_ALT)
    assert (designer.editor.dialogs, designer.session.document.is_changed) == ([], True)
    press("linux", 52 << 32, key.MOD_CTRL)
    assert designer.text == WIRES


def test_playtest_on_the_games_row_plays_the_game(designer, game, monkeypatch):
    started = []
    new_level(designer, "linked-move")
    monkeypatch.setattr("puzzlet_tools.editor.commands.project.play_game", started.append)
    designer.click("my game")
    designer.key("F5")
    assert (started, designer.notice) == ([game], "")
