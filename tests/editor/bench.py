"""An editor with no window, on files in a test's own folder."""

from textwrap import dedent

import pytest

from puzzlet.plugin.brushes import Pixel
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.model import analysis, survey
from puzzlet_tools.editor.model.paint_tools import Buttons, PaintPointer

WIRES = """\
# A corridor.
title: 'Corridor'   # shown to players
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |   # the map
      e  ns ne .
      .  o  sw w
    sources: [A1]
    sinks:   [D2]

win: all_lit
"""


class IdleWorker:
    """Takes jobs and never runs them, so that a test of editing starts no process."""

    def submit(self, function, *args):
        return analysis.Job((function, args, {}))

    def close(self):
        pass


class AtTheEditor:
    """What is open in `self.editor`."""

    @property
    def session(self):
        return self.editor.session

    @property
    def text(self):
        return self.session.document.text


class Bench(AtTheEditor):
    def __init__(self, folder):
        self.folder, self.editor = folder, EditorState()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    def open(self, text, name="level.yaml"):
        self.editor.open(self.write(name, text))
        return self.session

    @property
    def board(self):
        assert self.session.revision.game, self.session.faults
        return self.session.game.board

    def pointer(self, name):
        grid = self.session.rule_editor.draft.grid
        cell = grid.names.index(name)
        return PaintPointer(Pixel(0, 0), cell, tuple(grid.centres[cell]))

    def press(self, brush, name, tool="draw", erase=False):
        paint_tool, rule_editor = self.editor.paint_tool, self.session.rule_editor
        if brush:
            paint_tool.choose(
                rule_editor, next(each for each in paint_tool.brushes(rule_editor) if each.name == brush)
            )
        paint_tool.tool = tool
        paint_tool.press(self.session, self.pointer(name), Buttons(erase))
        paint_tool.flush(self.session)

    def move(self, name):
        self.editor.paint_tool.move(self.pointer(name))
        self.editor.paint_tool.flush(self.session)

    def stroke(self, brush, first, *names, **how):
        self.press(brush, first, **how)
        for name in names:
            self.move(name)
        self.editor.paint_tool.release(self.session)

    def look_at_disk(self):
        self.editor._next_watch = 0
        self.editor.update()

    def answer(self, name):
        dialog = self.editor.dialogs.pop(0)
        dialog.answer(dialog.answers[name])
        if self.session:
            self.session.refresh()


@pytest.fixture
def bench(tmp_path, monkeypatch):
    for module in analysis, survey:
        monkeypatch.setattr(module, "Worker", IdleWorker)
    bench = Bench(tmp_path)
    yield bench
    bench.editor.close()
    assert bench.editor.notices.crash is None
