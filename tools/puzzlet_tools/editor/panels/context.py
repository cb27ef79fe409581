"""What the panels of an open level share: forms and condition rows that write to it, and its pictures."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import REMOVE, DataPath, Spot, assign, get
from puzzlet.definition.pictures import named_picture
from puzzlet.faults import Fault
from puzzlet.folders import relative_path
from puzzlet.media import stock_pictures
from puzzlet.plugin import HOLE, write_map
from puzzlet.plugin.brushes import Scope, Set
from puzzlet_tools.editor.canvas.canvas import Canvas
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.assets import IMAGES, copied_in
from puzzlet_tools.editor.model.completions import Names, names_of
from puzzlet_tools.editor.model.conditions import Purpose
from puzzlet_tools.editor.model.fields import Field
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels.condition_rows import ConditionRows
from puzzlet_tools.editor.panels.source import is_in
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.file_dialog import FileDialog
from puzzlet_tools.editor.ui.forms import Form
from puzzlet_tools.editor.ui.pictures import Texture, card
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_CONDITIONS = ("visible", "enabled")
_CARD = 76, 62
_CARDS_IN_A_ROW = 5


def _assigned(session: Session, path: DataPath, value: Any) -> str:
    """The game's file with a value set or, for None, removed. A mapping that this leaves empty goes too."""
    while value is None and path[1:] and list(get(session.revision.own, path[:-1]) or ()) == [path[-1]]:
        path = path[:-1]
    return assign(session.document.text, path, REMOVE if value is None else value, ["chapters", "levels"])


@dataclass
class PanelContext:
    """Made for each panel in each frame."""

    editor: EditorState
    canvas: Canvas
    session: Session

    @property
    def names(self) -> Names:
        return names_of(self.session.rule_editor)

    @property
    def faults(self) -> list[Fault]:
        """Those that lie in the open file."""
        return [fault for fault in self.session.faults if is_in(fault, self.session.document.path)]

    def form(self, scope: Scope = "puzzle") -> Form:
        """For the chosen rule, its grid or its node. On the game's row, for the game's own keys."""
        session, rule_editor = self.session, self.session.rule_editor

        def write(path: DataPath, value: Any, is_typing: bool) -> None:
            label, gesture = forms.titled(str(path[0])), (scope, path) if is_typing else None
            if session.is_game_file:
                session.change(_assigned(session, path, value), label, gesture)
            else:
                session.edit([Set(path, value, scope)], label, gesture)

        def offers(path: DataPath, field: Field) -> Any:
            uses_names = (field.format == "expression" and scope != "grid") or path == ("show",)
            return self.names.values if uses_names else None

        def blank_map() -> str:
            grid = rule_editor.draft.grid if rule_editor.draft else None
            return (
                write_map(["0" if each else HOLE for each in grid.present], grid.columns)
                if grid and grid.count
                else "0"
            )

        if session.is_game_file:
            return Form(session.revision.own or {}, write, faults=self.faults, special=self._special)
        data = {
            "rule": rule_editor.settings,
            "grid": get(rule_editor.data, ["grid"], {}),
            "puzzle": rule_editor.data,
        }
        return Form(data[scope], write, offers, None, blank_map, self._color_of, self.faults, self._special)

    def _color_of(self, name: str) -> theme.Rgba:
        with suppress(ValueError):
            return self.canvas.look.color(name)
        return theme.MUTED

    def top_form(self) -> Form:
        """For the keys that only a whole level has, whichever node is chosen."""
        session = self.session

        def write(path: DataPath, value: Any, is_typing: bool) -> None:
            session.edit_top(
                [Set(path, value, "puzzle")], forms.titled(str(path[0])), path if is_typing else None
            )

        return Form(session.revision.merged, write, faults=self.faults, special=self._special)

    def pick_node(self) -> None:
        """In a scene, a row that says which node the panel is about, and offers the others."""
        session, game = self.session, self.session.game
        if game and len(nodes := game.world.scene.nodes) > 1:
            forms.label("For")
            names = {
                node.name: Own(node.name) or "The whole level"
                for node in sorted(nodes, key=lambda each: each.name)
            }
            if (picked := widgets.choose("For", ".".join(session.spot.node), names)) is not None:
                session.choose(Spot(tuple(filter(None, picked.split(".")))))

    def rows(
        self, write: Callable[[str | None, bool], None], purpose: Purpose = "win", signal: str = ""
    ) -> ConditionRows:
        """For a condition of the chosen node, or of its connection to a signal."""
        names = self.names
        return ConditionRows(
            write,
            lambda: names.values(signal),
            lambda name: names.offer(name, signal),
            self.canvas.fact_picture,
            (),
            purpose,
        )

    def _special(self, form: Form, path: DataPath, field: Field) -> bool:
        value, title = get(form.data, path), forms.titled(str(path[-1]))
        if field.format == "expression" and path[-1] in _CONDITIONS:
            self.rows(partial(form.write, path), "allow").show(title, field.help, value)
        elif field.format in ("picture", "image"):
            forms.label(title, field.help, value is not None)
            self.pick_picture(title, value, lambda name: form.write(path, name, False))
            if (
                value is not None
                and not field.required
                and widgets.at_the_end("rotate-left", "Back to the default")
            ):
                form.write(path, None, False)
        else:
            return False
        return True

    def picture(self, name: object, side: int) -> Texture | None:
        """A file, as the open one names it, or a stock picture."""
        file = self.session.document.path.parent / str(name)
        path = file if file.suffix else named_picture(str(name), self.canvas.look.theme)
        return self.canvas.pictures.of_file(path, side) if name and path else None

    def pick_picture(self, title: str, value: object, write: Callable[[str], None]) -> None:
        """A button that shows a picture, and offers others. An image file may be dropped on it."""
        folder = self.session.document.path.parent

        def use(file: Path) -> None:
            write(relative_path(copied_in(file, self.session.project.workspace.folder), folder))

        (x, y), width = imgui.get_cursor_screen_pos(), imgui.calc_item_width()
        with widgets.colored(imgui.Col_.button, theme.DEEP):
            clicked = imgui.button(f"###{title}", (width, BUTTON))
        if imgui.is_item_hovered() and (dropped := self.editor.take_dropped(IMAGES)):
            use(dropped[0])
        if texture := self.picture(value, _CARD[0]):
            texture.draw((x + 2, y), (BUTTON, BUTTON))
        words = widgets.fitted(Own(Path(str(value)).name) if value else "Pick a picture…", width - 32)
        imgui.get_window_draw_list().add_text(
            (x + (28 if texture else 7), y + 4), theme.packed(theme.TEXT if value else theme.MUTED), words
        )
        with widgets.popup(title, clicked, (_CARD[0] + 6) * _CARDS_IN_A_ROW + 28) as is_open:
            wants_file = is_open and widgets.row("From a file…", symbol="file-import")
            if is_open and (name := self._stock_picture(value, title == "Backdrop")):
                write(name)
                imgui.close_current_popup()
        if wants_file:
            help = "It is copied into the game."
            self.editor.dialogs.append(
                FileDialog("Pick a picture", "Use", None, use, help=help, suffixes=IMAGES)
            )

    def _stock_picture(self, current: object, is_backdrop: bool) -> str | None:
        """The sort that it has now comes first, and then those that suit."""
        picked, kinds = None, dict[str, list[str]]()
        for name, path in stock_pictures().items():
            kinds.setdefault(path.parent.name, []).append(name)
        for kind, names in sorted(
            kinds.items(), key=lambda item: (current not in item[1], (item[0] == "backdrops") != is_backdrop)
        ):
            widgets.heading(forms.titled(kind))
            for index, name in enumerate(names):
                if index % _CARDS_IN_A_ROW:
                    imgui.same_line()
                if card(name, Own(name), _CARD, partial(self.picture, name, _CARD[0]), name == current):
                    picked = name
        return picked
