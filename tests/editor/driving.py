"""The editor in a real window of this process, worked by a real mouse and keyboard."""

import os
import time
from pathlib import Path

from imgui_bundle import imgui

from tests.editor.bench import AtTheEditor
from tests.support.window import PATIENCE, WINDOW

_WIDGETS = [
    *("button", "selectable", "checkbox", "radio_button", "menu_item", "collapsing_header", "slider_int"),
    *("invisible_button", "color_edit3"),
    *("input_text", "input_text_with_hint", "input_text_multiline"),
]
_SIZE = 1440, 900
_OPENERS = ("begin_menu", "begin_combo")


def title_of(kind):
    from puzzlet.definition.addons import registry_for
    from puzzlet_tools.editor.model.scene_edits import templates_in

    return next(each.title for each in templates_in(registry_for(None)) if each.name == kind)


class Designer(AtTheEditor):
    """It finds a widget by its label, from where Dear ImGui put it in the last frame."""

    def __init__(self, window, desktop, patch):
        from puzzlet_tools.editor.window import EditorWindow

        self.window, self.desktop = window, desktop
        self.places, self._placing = {}, {}
        self._beyond = {}
        """For a place that is scrolled out of sight: where to turn the wheel, and which way."""
        for name in (*_WIDGETS, *_OPENERS, "begin", "render"):
            patch(imgui, name, self._watching(name, getattr(imgui, name)))
        desktop.show(window)
        self._resize(window, _SIZE)
        self.app = EditorWindow(window)
        self.editor, self.canvas = self.app.editor, self.app.canvas
        self.clock_runs = True
        """If not, time passes only where a step asks for it."""
        self.settle()

    @staticmethod
    def _resize(window, size):
        """News of earlier sizes may still be on its way, and would be taken for the latest."""
        for _ in range(2):
            window.set_size(*size)
            window.get_location()
            window.dispatch_events()
        window.flip()
        assert window.size == size

    def _watching(self, name, function):
        def watched(*args, **kwargs):
            result = function(*args, **kwargs)
            if name == "render":
                self.places, self._placing = self._placing, {}
            elif not (name in _OPENERS and result):
                (left, top), (right, bottom) = imgui.get_item_rect_min(), imgui.get_item_rect_max()
                label = args[0].rpartition("##")[2].lstrip("#")
                key = f"{label} tab" if name == "begin" else label
                point = min((left + right) / 2, left + 40), self.window.height - (top + bottom) / 2
                self._placing.setdefault(key, []).append(point)
                if name != "begin":
                    (x, y), height = imgui.get_window_pos(), imgui.get_window_height()
                    if (top < y or bottom > y + height) and imgui.get_scroll_max_y():
                        self._beyond[point] = (
                            (x + 4, self.window.height - y - height / 2),
                            4 if top < y else 5,
                        )
            return result

        return watched

    def close(self):
        self.app.close()
        self._resize(self.window, WINDOW)
        self.window.set_visible(False)

    @property
    def notice(self):
        return self.editor.notices.current.text if self.editor.notices.current else ""

    def step(self, seconds=None):
        self.window.dispatch_events()
        drew = self.app.update(self.clock_runs / 60 if seconds is None else seconds)
        if self.editor.notices.crash:
            raise self.editor.notices.crash
        return drew

    def until(self, condition, what="the condition", patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not (value := condition()):
            assert time.monotonic() < deadline, f"Timed out waiting for {what}. {self.notice}"
            if not self.step():
                time.sleep(0.005)
        return value

    def settle(self):
        """xdotool has returned, so the server has the events: a round trip brings them all here."""
        self.window.get_location()
        self.step()
        self.until(lambda: not self.app.backend.waiting)
        self.until(lambda: not (self.session and self.session.is_being_dealt), "a deal")
        for _ in range(3):
            self.step()

    def open(self, path):
        self.editor.open(path)
        self.settle()

    def click(self, label, nth=-1, button=1):
        self.until(
            lambda: label in self.places or self.app._wake(), f"`{label}` among {list(self.places)[::-1]}"
        )
        while (point := self.places[label][nth]) in self._beyond:
            over, wheel = self._beyond.pop(point)
            self.drag([over], wheel)
        self.drag([point], button)

    def drag(self, points, button=1):
        self.desktop.drag(points, button)
        self.settle()

    def key(self, *names):
        self.desktop.key(*names)
        self.settle()

    def type(self, text):
        self.desktop.type(text)
        self.settle()

    def fill_in(self, label, text, nth=-1):
        self.click(label, nth)
        self.key("ctrl+a")
        self.type(text)
        self.key("Return")

    def at(self, name):
        """The middle of a cell of the chosen board, in the window."""
        geometry = self.canvas.geometry
        x, y = geometry.place(geometry.grid.names.index(name))
        return x, self.window.height - y

    def paint(self, *names, button=1):
        self.drag([self.at(name) for name in names], button)

    def carry(self, start, end):
        """A drag with a frame at each step, as a hand makes it."""
        self.desktop.move(*start)
        self.settle()
        self.desktop.xdotool("mousedown", 1)
        for share in 0, 0.5, 1:
            self.desktop.move(*(one + (other - one) * share for one, other in zip(start, end, strict=True)))
            self.settle()
        self.desktop.xdotool("mouseup", 1)
        self.settle()

    def drop(self, label, *files):
        """Files from the system's file manager, on a widget."""
        self.window.dispatch_event("on_file_drop", *self.places[label][-1], list(map(str, files)))
        self.settle()

    def verdict(self):
        analysis = self.editor.project.analysis
        self.until(lambda: analysis.solution or analysis.failure or not analysis.is_busy, "a verdict", 300)
        assert analysis.solution, analysis.failure or self.session.faults
        self.step()
        return analysis.solution

    def look(self, name):
        """Keep a picture of the window, if `PUZZLET_PICTURES` names a folder for them."""
        if folder := os.environ.get("PUZZLET_PICTURES"):
            self.until(lambda: not self.step())
            self.picture().save(Path(folder, f"{name}.png"))

    def picture(self):
        import arcade

        self.app.draw()
        image = arcade.get_image().convert("RGB")
        self.window.flip()
        return image
