"""The dialog that starts a level from a template."""

from pathlib import Path

from imgui_bundle import imgui

from puzzlet.definition.addons import registry_for
from puzzlet.definition.catalogue import SUFFIXES
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.document import FileError, write_file
from puzzlet_tools.editor.files.level_files import file_name, named
from puzzlet_tools.editor.model.scene_edits import scene_template, templates_in
from puzzlet_tools.editor.ui import dialogs, theme, widgets
from puzzlet_tools.editor.ui.file_dialog import FileDialog


class NewLevelDialog(dialogs.Dialog):
    """It goes to `path`, or into a chapter of the open game. With neither, the user is asked where."""

    title = "New level"
    width = 500

    def __init__(self, editor: EditorState, chapter: int | None = None, path: Path | None = None) -> None:
        self.editor, self.path = editor, path
        self.chapter = (
            chapter if chapter is not None else max(editor.session.listed.chapter, 0) if editor.session else 0
        )
        self.templates = templates_in(
            editor.project.workspace.registry if editor.project else registry_for(None)
        )
        self.templates.append(scene_template(self.templates[0]))
        self.template = self.templates[0]
        self.name, self.is_blank = path.stem if path else "Untitled", True

    def body(self) -> None:
        widgets.text("Title", theme.MUTED)
        self.name = dialogs.focused_text("Title of the level", self.name)
        widgets.heading("Kind")
        for template in self.templates:
            is_chosen = template is self.template
            if widgets.row(
                template.name, is_chosen, "sitemap" if template.name == "scene" else "puzzle-piece"
            ):
                self.template = template
        widgets.paragraph(self.template.help)
        widgets.heading("Start from")
        with widgets.enabled(self.template.blank):
            is_blank = self.is_blank and bool(self.template.blank)
            for label, value in ("An empty board", True), ("An example", False):
                if imgui.radio_button(label, is_blank == value):
                    self.is_blank = value
                imgui.same_line(0, 16)
        imgui.new_line()
        self.buttons({"Create": self._create, "Cancel": None}, ready=self.name.strip())

    def _create(self) -> None:
        editor, title = self.editor, self.name.strip()
        text = (self.is_blank and self.template.blank) or self.template.example

        def write(path: Path) -> None:
            path = path if path.suffix.lower() in SUFFIXES else path.with_name(path.name + ".yaml")
            if path.exists():
                raise FileError(f"{path.name} exists. Choose another name.")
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
