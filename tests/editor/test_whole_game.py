"""A game is made, balanced and built from the welcome screen, by real mouse. Only titles and numbers are typed."""

import urllib.request
import webbrowser
import zipfile

import pytest

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from puzzlet_tools.editor.model.completions import names_of
from tests.editor.driving import title_of

pytestmark = pytest.mark.window


def new_level(designer, title, kind, start=None):
    designer.click("New level (Ctrl+N)")
    designer.type(title)
    designer.click(kind)
    if start:
        designer.click(start)
    designer.click("Create")


def label(designer, name):
    return names_of(designer.session.rule_editor).offer(name).label


def tune(designer, button):
    designer.verdict()
    designer.click(button)
    mode = designer.canvas.mode
    designer.until(lambda: mode.failure, "the candidates", patience=300)
    assert mode.found, mode.failure
    designer.look(button)
    designer.click("Take it")


def make_a_match_level(designer):
    new_level(designer, "Jelly jar", "match-cascade")
    designer.click("Cover")
    designer.click("Mirror")
    designer.click("Mirror both ways")
    designer.paint("B3", "C3")
    designer.look("jelly")
    designer.click("Add the goal")
    designer.click("Goals tab")
    designer.click("What", 0)
    designer.look("goal list")
    designer.click(label(designer, "cleared.R"))
    designer.fill_in("Amount", "20", 0)
    designer.fill_in("Win rate", "60")
    tune(designer, "Tune to its aim")


def make_a_wires_level(designer):
    new_level(designer, "Two ways", "rotate-connect")
    designer.click("Mirror")
    designer.click("No mirror")
    designer.paint("A2", "B2", "B1", "D1", "D2", "E2")
    designer.paint("B2", "B3", "D3", "D2")
    for brush, cell in ("Source", "A2"), ("Sink", "E2"):
        designer.click(brush)
        designer.paint(cell)
    designer.click("Scramble", 0)
    assert designer.verdict().unique is False
    tune(designer, "Make unique")


def add_part(designer, kind):
    designer.click("Add to the scene")
    designer.click(kind)


def make_a_scene(designer):
    new_level(designer, "The lair", "scene", title_of("match-cascade"))
    add_part(designer, "Picture")
    designer.click("Image")
    designer.look("pictures")
    designer.click("slime")
    add_part(designer, "Bar")
    add_part(designer, "Button")
    designer.fill_in("Text", "Strike")
    designer.click("Logic tab")
    for signal, damage in ("board_1.matched", "10"), ("button1.pressed", "5"):
        for name in "Add a connection", signal, "Add an action", "bar1_value":
            designer.click(name)
        designer.fill_in("Value", damage)
    designer.click("Add an action")
    designer.click("picture1.shake")
    designer.look("logic")
    designer.click("Goals tab")
    designer.click("What")
    designer.click(label(designer, "bar1_value"))
    for name in "For", "board_1", "Remove", "Remove":
        designer.click(name)
    designer.click("Screen")
    designer.look("screen")
    button, board = (designer.canvas.mode.items[name].rect for name in ("button1", "board_1"))
    designer.carry((button.x, button.y), (board.x, board.bottom + 5))
    designer.look("screen arranged")
    designer.click("Tall")
    designer.look("screen tall")
    designer.click("Edit")


def test_a_whole_game_is_made_tuned_and_built(designer, tmp_path, monkeypatch):
    visited = []
    monkeypatch.setattr(webbrowser, "open", visited.append)
    monkeypatch.chdir(tmp_path)
    designer.click("New game")
    designer.fill_in("Path", "Sweets")
    make_a_match_level(designer)
    make_a_wires_level(designer)
    make_a_scene(designer)
    designer.click("Sweets")
    designer.look("overview")
    for name in "Build", "Save", "Build it":
        designer.click(name)
    dialog = designer.editor.dialogs[0]
    designer.until(lambda: dialog.built or dialog.failure, "the build", patience=300)
    assert dialog.built, dialog.failure
    designer.look("built")
    designer.click("Open in a browser")

    jelly, wires, lair = (puzzlet.load(level) for level in read_catalogue(tmp_path / "Sweets").levels)
    assert [term.names for term in jelly.spec.win.terms()] == [{"cleared.R"}, {"remaining.jelly"}]
    assert puzzlet.playtest(jelly, 1000, "player", seed=5000, jobs=1).win_rate == pytest.approx(0.6, abs=0.08)
    assert puzzlet.solve(wires).unique
    game = lair.start()
    game.play(",".join(["press button1"] * 20))
    assert game.status == "won"
    assert "index.html" in zipfile.ZipFile(tmp_path / "Sweets.zip").namelist()
    assert b"<title>Sweets" in urllib.request.urlopen(visited[0]).read()
