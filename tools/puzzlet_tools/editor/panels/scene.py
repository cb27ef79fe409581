"""The scene tree: the level's nodes, their rules and their variants."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from puzzlet.definition.editing import Spot, get
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.files.workspace import written_path
from puzzlet_tools.editor.model import scene_edits
from puzzlet_tools.editor.model.revision import variant_of
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.dialogs import Prompt
from puzzlet_tools.editor.ui.file_dialog import FileDialog


class ScenePanel:
    def __init__(self, editor: EditorState, session: Session) -> None:
        self.editor, self.session = editor, session
        self._later: Callable[[], object] | None = None

    def show(self) -> None:
        if self.session.is_game_file:
            return
        self._toolbar()
        imgui.begin_child("tree")
        self._node(())
        imgui.end_child()
        if self._later:
            self._later()

    def _toolbar(self) -> None:
        spot = self.session.spot
        if widgets.icon_button("plus", "Add a child or a rule"):
            imgui.open_popup("add")
        tools = [
            ("i-cursor", "Rename the child", spot.node, self._rename),
            ("link-slash", "Remove the rule", spot.rule, self._remove_rule),
            ("trash-can", "Remove the child", spot.node, self._remove_child),
        ]
        for symbol, name, can, act in tools:
            imgui.same_line(0, 2)
            with widgets.enabled(can):
                if widgets.icon_button(symbol, name):
                    self._later = act
        imgui.set_next_window_size((240, 0))
        if imgui.begin_popup("add"):
            templates = scene_edits.templates_in(self.session.project.workspace.registry)
            widgets.heading("A child")
            for template in templates:
                if widgets.row(f"{template.name} child", symbol="cube"):
                    self._later = partial(self._add_child, template)
            if widgets.row("From a file…", symbol="file-import"):
                self.editor.dialogs.append(
                    FileDialog("Add a child", "Add", self.editor.folder, self._add_file)
                )
            widgets.heading("A rule on this board")
            for template in templates:
                is_new = template.name not in rules_in(self.session.rule_editor.data)
                if is_new and widgets.row(f"{template.name} rule", symbol="puzzle-piece"):
                    self._later = partial(self._add_rule, template)
            imgui.end_popup()

    def _node(self, names: tuple[str, ...]) -> None:
        session, spot = self.session, self.session.spot
        data = get(session.revision.merged, Spot(names).path)
        title = names[-1] if names else session.project.title(session.listed)
        base = get(session.revision.own, (*Spot(names).path, "extends"))
        is_here = spot.node == names
        color = theme.ACCENT if is_here else theme.MUTED
        rules = list(rules_in(data))
        # A child with one rule, as most have, takes one row.
        only = rules.pop() if names and len(rules) == 1 else ""
        if widgets.row(
            title, is_here and spot.rule not in rules, "cube", color, Path(str(base or only)).name
        ):
            self._later = lambda: session.choose(Spot(names))
        imgui.indent()
        for rule in rules:
            if widgets.row(rule, spot == (names, rule), "puzzle-piece"):
                self._later = partial(session.choose, Spot(names, rule))
        variants = get(data, ["variants"])
        shown = variant_of(session.shown.node(Spot(names)) if session.shown else None, session.game)
        for index in range(len(variants) if isinstance(variants, list) else 0):
            if widgets.row(f"Variant {index + 1}", False, "eye" if index == shown else "shuffle"):
                self._later = partial(session.show_variant, Spot(names), index)
        for child in names_in(data, "children"):
            with widgets.scoped(child):
                self._node((*names, child))
        imgui.unindent()

    def _add_child(self, child: scene_edits.Template | str) -> None:
        session, parent = self.session, self.session.spot.node
        # A board that is itself a child gets a sibling, which is what is wanted far more often.
        if parent and session.spot.rule:
            parent = parent[:-1]
        session.choose(Spot(parent))
        name, edits = scene_edits.adding_child(session.rule_editor, child)
        session.edit(edits, "Add a child")
        session.choose(Spot((*parent, name)))

    def _add_file(self, path: Path) -> None:
        self._add_child(written_path(path, self.session.document.path.parent))

    def _add_rule(self, template: scene_edits.Template) -> None:
        self.session.change(scene_edits.adding_rule(self.session.rule_editor, template), "Add a rule")
        self.session.choose(self.session.spot._replace(rule=template.name))

    def _remove_rule(self) -> None:
        self.session.change(scene_edits.removing_rule(self.session.rule_editor), "Remove a rule")

    def _remove_child(self) -> None:
        *parent, name = self.session.spot.node
        self.session.choose(Spot(tuple(parent)))
        self.session.edit(scene_edits.removing_child(self.session.rule_editor, name), "Remove a child")

    def _rename(self) -> None:
        session = self.session
        *parent, old = session.spot.node

        def rename(new: str) -> None:
            session.choose(Spot(tuple(parent)))
            if new != old:
                session.change(
                    scene_edits.renamed(session.rule_editor, "children", old, new), "Rename a child"
                )
            session.choose(Spot((*parent, new)))

        self.editor.dialogs.append(
            Prompt("Rename", "The scripts of its parent follow the new name.", old, rename)
        )
