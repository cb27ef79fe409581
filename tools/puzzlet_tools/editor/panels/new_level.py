"""The dialog that starts a level from a template."""

from functools import partial
from pathlib import Path

from imgui_bundle import imgui

import puzzlet
from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.faults import Message
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.document import FileError, write_file
from puzzlet_tools.editor.files.level_files import file_name, named
from puzzlet_tools.editor.model.scene_edits import scene_template, templates_in
from puzzlet_tools.editor.ui import dialogs, theme, widgets
from puzzlet_tools.editor.ui.file_dialog import FileDialog
from puzzlet_tools.editor.ui.pictures import Pictures, Texture, card

_CARD, _COLUMNS = (180, 110), 3
_START_CARD, _START_COLUMNS = (105, 66), 5
_SCENE_PICTURE = (
    "parts:\n  dragon: {type: picture, image: dragon}\n  life: {type: bar, value: 70, color: red}\n"
)


class NewLevelDialog(dialogs.Dialog):
    """It goes to `path`, or into a chapter of the open game. With neither, the user is asked where."""

    title = "New level"
    width: float = (_CARD[0] + 6) * _COLUMNS + 38

    def __init__(
        self, editor: EditorState, pictures: Pictures, chapter: int | None = None, path: Path | None = None
    ) -> None:
        self.editor, self.pictures, self.path = editor, pictures, path
        self.chapter = (
            chapter if chapter is not None else max(editor.session.listed.chapter, 0) if editor.session else 0
        )
        found = templates_in(editor.project.workspace.registry if editor.project else registry_for(None))
        self.templates = [*found, scene_template(found)]
        self.template = self.templates[0]
        self.name, self.start = path.stem if path else widgets.shown("Untitled"), ""

    def body(self) -> None:
        widgets.text("Title", theme.MUTED)
        self.name = dialogs.focused_text("Title of the level", self.name)
        imgui.set_next_window_size_constraints((0, 0), (self.width, imgui.get_io().display_size.y - 180))
        imgui.begin_child("kinds", (0, 0), imgui.ChildFlags_.auto_resize_y)
        widgets.heading("Kind")
        for index, template in enumerate(self.templates):
            if index % _COLUMNS:
                imgui.same_line()
            if card(
                template.name,
                template.title,
                _CARD,
                partial(self._picture, template.example + _SCENE_PICTURE * (template is self.templates[-1])),
                template is self.template,
            ):
                self.template = template
        widgets.paragraph(self.template.help)
        widgets.heading("Start from")
        starts = self._starts()
        usual = (
            name for name, text in starts.items() if text in (self.template.blank, self.template.example)
        )
        self.start = self.start if self.start in starts else next(usual, next(iter(starts)))
        for index, (name, text) in enumerate(starts.items()):
            if index % _START_COLUMNS:
                imgui.same_line()
            if card(name, name, _START_CARD, partial(self._picture, text), name == self.start):
                self.start = name
        imgui.end_child()
        self.buttons({"Create": self._create, "Cancel": None}, ready=self.name.strip())

    def _starts(self) -> dict[str, str]:
        """The texts that a level of the chosen kind can start from, by name."""
        template = self.template
        examples = {
            name[:1].upper() + name[1:].replace("-", " "): text for name, text in template.others.items()
        }
        return ({"An empty board": template.blank} if template.blank else {}) | (
            examples or {"An example": template.example}
        )

    def _picture(self, text: str) -> Texture | None:
        path = (self.editor.project.workspace.folder if self.editor.project else Path()) / "_example.yaml"
        return self.pictures.of_game(text, _CARD, lambda: puzzlet.loads(text, path).start())

    def _create(self) -> None:
        editor, title = self.editor, self.name.strip()
        text = self._starts()[self.start]

        def write(path: Path) -> None:
            path = path if path.suffix.lower() in SUFFIXES else path.with_name(path.name + ".yaml")
            if path.exists():
                raise FileError(Message("The name {file} is taken.", file=path.name))
            write_file(path, named(title, text).encode())
            editor.open(path)

        if self.path:
            write(self.path)
        elif editor.project:
            editor.show(editor.project.level_files.add(title, text, self.chapter))
        else:
            editor.dialogs.append(
                FileDialog("Where to keep it", "Create", editor.folder, write, f"{file_name(title)}.yaml")
            )
