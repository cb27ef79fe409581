"""The dialog that starts a level from a template."""

import re
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

import puzzlet
from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import SUFFIXES, Level
from puzzlet.faults import Message
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.document import Document, FileError, write_file
from puzzlet_tools.editor.files.level_files import file_name, named
from puzzlet_tools.editor.model.bases import extending, given_by_defaults
from puzzlet_tools.editor.model.scene_edits import Template, scene_template, templates_in
from puzzlet_tools.editor.panels.chapter_titles import chapter_title
from puzzlet_tools.editor.ui import dialogs, theme, widgets
from puzzlet_tools.editor.ui.file_dialog import FileDialog
from puzzlet_tools.editor.ui.pictures import Pictures, Texture, card

_CARD, _COLUMNS = (154, 96), 4
_START_CARD, _START_COLUMNS = (122, 66), 5
_HEIGHT = 486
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
        self.name, self.start = path.stem if path else widgets.shown("Untitled"), ""
        workspace, session = editor.project and editor.project.workspace, editor.session
        self.chapters = (
            workspace.catalogue.chapters if workspace and workspace.catalogue.keys.chapters else ()
        )
        empty = (number for number, each in enumerate(self.chapters) if not each.levels)
        self.chapter = (
            next(empty, max(session.listed.chapter, 0) if session else 0) if chapter is None else chapter
        )
        found = templates_in(workspace.registry if workspace else registry_for(None))
        self.kinds = [*found, scene_template(found)]
        # Levels mostly come in runs of one kind.
        self.kind = next((each.name for each in found if session and each.name == session.spot.rule), "")

    def _templates(self) -> list[Template]:
        """Where the game has bases, a level can start from one. No other kind loads under `defaults` with rules."""
        if self.editor.project is None or self.path:
            return self.kinds
        workspace = self.editor.project.workspace
        given, folder = (
            given_by_defaults(workspace, self.chapter),
            self.editor.project.level_files.folder_for(self.chapter),
        )
        starts = {
            path.stem.strip("_"): "" if path in given else extending(path, folder)
            for path in [*given[-1:], *workspace.bases]
        }
        if not starts:
            return self.kinds
        help = "It has all that one of this game's bases has, until you change it."
        base = Template("base", help, next(iter(starts.values())), "", "From a base", starts)
        has_rules = any(
            re.search(r"^rules:", workspace.document(path).text, re.M) for path in given if path.is_file()
        )
        return [base] if has_rules else [*self.kinds, base]

    def body(self) -> None:
        widgets.text("Title", theme.MUTED)
        self.name = dialogs.focused_text("Title of the level", self.name)
        if len(self.chapters) > 1:
            imgui.set_next_item_width(-1)
            names = {
                str(number): chapter_title(each.title, number) for number, each in enumerate(self.chapters)
            }
            self.chapter = int(widgets.choose("Chapter", str(self.chapter), names) or self.chapter)
        templates = self._templates()
        self.template = next((each for each in templates if each.name == self.kind), templates[0])
        # Its height is fixed, or the cards would move under the pointer as the kind changes.
        imgui.begin_child("kinds", (0, min(_HEIGHT, imgui.get_io().display_size.y - 200)))
        widgets.heading("Kind")
        for index, template in enumerate(templates):
            if index % _COLUMNS:
                imgui.same_line()
            picture = partial(self._picture, template.example + _SCENE_PICTURE * (template.name == "scene"))
            if card(template.name, template.title, _CARD, picture, template is self.template):
                self.kind = template.name
        widgets.paragraph(self.template.help)
        widgets.heading("Start from")
        starts = self._starts()
        usual = (
            name for name, text in starts.items() if text == (self.template.blank or self.template.example)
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
        project, chapter = self.editor.project, self.chapter
        path = (project.level_files.folder_for(chapter) if project else Path()) / "_example.yaml"
        if project and not text:
            base = given_by_defaults(project.workspace, chapter)[-1]
            text = extending(base, path.parent)
        key = text, path, project and "extends" in text and Document.edits
        level = Level(path.name, path, project.workspace.folder if project else Path())
        texts = {**(project.workspace.texts if project else {}), path.absolute(): text}
        return self.pictures.of_game(key, _CARD, lambda: puzzlet.load(level, texts).start())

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
