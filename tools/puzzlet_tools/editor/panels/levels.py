"""The game's chapters and levels."""

from collections.abc import Callable
from functools import partial

from imgui_bundle import imgui

from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.storage import Deleted, trash_of
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.panels import verdicts
from puzzlet_tools.editor.panels.chapter_titles import chapter_title
from puzzlet_tools.editor.panels.new_level import NewLevelDialog
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.dialogs import Prompt
from puzzlet_tools.editor.ui.pictures import Pictures
from puzzlet_tools.editor.ui.widgets import Own


class LevelsPanel:
    def __init__(self, editor: EditorState, project: Project, pictures: Pictures, is_new: bool) -> None:
        """`is_new` says that another level has just been opened, which is then brought into view."""
        self.pictures, self._is_new = pictures, is_new
        self.editor, self.project, self.workspace = editor, project, project.workspace

    @property
    def _open(self) -> Listed | None:
        session = self.editor.session
        return session.listed if session and not session.is_game_file else None

    def show(self) -> None:
        self._toolbar()
        if file := self.workspace.catalogue.file:
            is_open = self.editor.session is not None and self.editor.session.is_game_file
            findings = self.project.game_findings()
            color = theme.BAD if findings.faults else theme.WARNING if findings.warnings else theme.MUTED
            note = widgets.shown("Overview") + " •" * any(each.is_changed for each in self.workspace.shared)
            if widgets.row(Own(self.workspace.catalogue.title), is_open, "gamepad", color, Own(note)):
                self.editor.later(lambda: self.editor.show(self.workspace.find(file)))
        imgui.begin_child("levels")
        has_chapters = bool(self.workspace.catalogue.keys.chapters)
        for number, chapter in enumerate(self.workspace.catalogue.chapters):
            with widgets.scoped(number):
                title = chapter_title(chapter.title, number)
                if not has_chapters or self._chapter(number, title):
                    for listed in self.workspace.in_chapter(number):
                        self._level(listed)
        unlisted = [self._open.path] if self._open and self._open.chapter < 0 else []
        if paths := dict.fromkeys([*self.workspace.bases, *unlisted]):
            widgets.heading("Not in the game")
        for path in paths:
            with widgets.scoped(path):
                self._level(self.workspace.find(path))
        imgui.end_child()

    def _actions(self, listed: Listed) -> list[tuple[str, str, bool, Callable[[], object]]]:
        level_files, place = self.project.level_files, listed.position
        last = len(self.workspace.in_chapter(listed.chapter)) - 1
        return [
            ("clone", "Duplicate", True, lambda: self.editor.show(level_files.duplicate(listed))),
            ("i-cursor", "Rename", True, lambda: self._rename(listed)),
            ("arrow-up", "Move up", place > 0, lambda: self._move(listed, listed.chapter, place - 1)),
            ("arrow-down", "Move down", place < last, lambda: self._move(listed, listed.chapter, place + 1)),
            ("trash-can", "Delete", True, lambda: self.editor.delete(listed)),
        ]

    def _toolbar(self) -> None:
        if widgets.icon_button("plus", "New level (Ctrl+N)"):
            self.editor.dialogs.append(NewLevelDialog(self.editor, self.pictures))
        imgui.same_line(0, 2)
        if widgets.icon_button("folder-plus", "New chapter"):
            self.editor.dialogs.append(
                Prompt(
                    "New chapter",
                    "Its title.",
                    widgets.shown("Chapter"),
                    self.project.level_files.add_chapter,
                )
            )
        for symbol, name, can, act in self._actions(self._open) if self._open else ():
            imgui.same_line(0, 2)
            with widgets.enabled(can):
                if widgets.icon_button(symbol, name):
                    self.editor.later(act)
        imgui.same_line(0, 2)
        if widgets.icon_button("trash-can-arrow-up", "Bring back a deleted level"):
            imgui.open_popup("trash")
        imgui.set_next_window_size((280, 0))
        if imgui.begin_popup("trash"):
            deleted = trash_of(self.workspace.folder)
            for each in deleted:
                with widgets.scoped(each.record):
                    if widgets.row(Own(each.title), symbol="trash-can-arrow-up", note=each.path.name):
                        self.editor.later(partial(self._restore, each))
            if not deleted:
                widgets.paragraph("No level of this game has been deleted.")
            imgui.end_popup()

    def _chapter(self, number: int, title: str) -> bool:
        if self._is_new and self._open and self._open.chapter == number:
            imgui.set_next_item_open(True)
        is_unfolded = imgui.tree_node_ex(
            "###chapter", imgui.TreeNodeFlags_.span_avail_width | imgui.TreeNodeFlags_.no_tree_push_on_open
        )
        x, y = imgui.get_item_rect_min()
        self._drop_target(number, 0)
        if imgui.begin_popup_context_item("chapter"):
            level_files, count = self.project.level_files, len(self.workspace.catalogue.chapters)
            retitle = partial(level_files.rename_chapter, number)
            items: list[tuple[str, bool, Callable[[], object]]] = [
                (
                    "New level here…",
                    True,
                    lambda: self.editor.dialogs.append(NewLevelDialog(self.editor, self.pictures, number)),
                ),
                (
                    "Rename…",
                    True,
                    lambda: self.editor.dialogs.append(Prompt("Rename", "Its title.", title, retitle)),
                ),
                ("Move up", number > 0, lambda: level_files.move_chapter(number, number - 1)),
                ("Move down", number < count - 1, lambda: level_files.move_chapter(number, number + 1)),
                (
                    "Remove",
                    not self.workspace.in_chapter(number),
                    lambda: level_files.remove_chapter(number),
                ),
            ]
            for name, can, act in items:
                if widgets.menu_item(name, can=can):
                    self.editor.later(act)
            imgui.end_popup()
        with widgets.lettered("bold"):
            imgui.get_window_draw_list().add_text(
                (x + 24, y), theme.packed(theme.MUTED), widgets.shown(title)
            )
        return is_unfolded

    def _level(self, listed: Listed) -> None:
        project, is_open = self.project, self._open is not None and self._open.key == listed.key
        if not is_open and not imgui.is_rect_visible((1, 18)):
            imgui.dummy((1, 18))
            return
        badge, note = (
            verdicts.of_level(project, listed) if listed.chapter >= 0 or is_open else (verdicts.BASE, "")
        )
        document = self.workspace.documents.get(listed.path)
        note = Own(note + " •" * bool(document and document.is_changed))
        with widgets.scoped(listed.position):
            if (
                widgets.row(Own(project.title(listed)), is_open, badge.icon, badge.color, note)
                and not is_open
            ):
                self.editor.later(lambda: self.editor.show(listed))
            if is_open and self._is_new:
                widgets.bring_into_view()
            if imgui.is_item_hovered() and listed.chapter >= 0:
                widgets.tip(verdicts.findings(project, listed))
            if listed.chapter >= 0 and imgui.begin_drag_drop_source():
                imgui.set_drag_drop_payload_py_id("level", self.workspace.levels.index(listed))
                widgets.text(Own(project.title(listed)))
                imgui.end_drag_drop_source()
            self._drop_target(listed.chapter, listed.position)
            if imgui.begin_popup_context_item("level"):
                for _, name, can, act in self._actions(listed):
                    if widgets.menu_item(name, can=can):
                        self.editor.later(act)
                if widgets.menu_item("Make it a base", can=listed.chapter >= 0 and not listed.root):
                    self.editor.later(partial(self.editor.make_base, listed))
                widgets.tip("It leaves the game, and other levels can be based on it.")
                imgui.end_popup()

    def _drop_target(self, chapter: int, position: int) -> None:
        if chapter >= 0 and imgui.begin_drag_drop_target():
            if payload := imgui.accept_drag_drop_payload_py_id("level"):
                self.editor.later(
                    partial(self._move, self.workspace.levels[payload.data_id], chapter, position)
                )
            imgui.end_drag_drop_target()

    def _move(self, listed: Listed, chapter: int, position: int) -> None:
        self.editor.show(self.project.level_files.move(listed, chapter, position))

    def _restore(self, deleted: Deleted) -> None:
        self.editor.show(self.project.level_files.restore(deleted))

    def _rename(self, listed: Listed) -> None:
        def rename(title: str) -> None:
            self.editor.show(self.project.level_files.rename(listed, title))

        help = "The title that players see. The file's name follows it, and players keep their stars."
        self.editor.dialogs.append(Prompt("Rename", help, self.project.title(listed), rename))
