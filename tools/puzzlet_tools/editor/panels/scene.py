"""The scene tree: the level's nodes, with their rules, parts and variants."""

from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from puzzlet.definition.editing import Spot, get
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet.faults import Message
from puzzlet.folders import relative_path
from puzzlet.media import stock_pictures
from puzzlet_tools.editor.model import renaming, scene_edits
from puzzlet_tools.editor.model.revision import variant_of
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.dialogs import Prompt
from puzzlet_tools.editor.ui.file_dialog import FileDialog
from puzzlet_tools.editor.ui.widgets import Own

_PART_ICONS = {"picture": "image", "label": "font", "bar": "bars-progress", "button": "hand-pointer"}


class ScenePanel:
    def __init__(self, context: PanelContext, is_new: bool) -> None:
        """`is_new` says that something else has just been chosen, which is then brought into view."""
        self._is_new = is_new
        self.editor, self.session = context.editor, context.session
        self.registry = self.session.project.workspace.registry

    def show(self) -> None:
        if self.session.is_game_file:
            return
        self._toolbar()
        imgui.begin_child("tree")
        self._node(())
        imgui.end_child()

    def _toolbar(self) -> None:
        spot, part = self.session.spot, self.session.part
        adds = widgets.icon_button("plus", "Add to the scene")
        tools = [
            ("i-cursor", "Rename the part or child", part or spot.node, self._rename),
            ("link-slash", "Remove the rule", spot.rule and not part, self._remove_rule),
            ("trash-can", "Remove the part or child", part or spot.node, self._remove),
        ]
        for symbol, name, can, act in tools:
            imgui.same_line(0, 2)
            with widgets.enabled(can):
                if widgets.icon_button(symbol, name):
                    self.editor.later(act)
        with widgets.popup("add", adds, 260) as is_open:
            if is_open:
                self._things_to_add()

    def _things_to_add(self) -> None:
        templates = scene_edits.templates_in(self.registry)
        widgets.heading("A part of the screen")
        for kind, part in self.registry.parts().items():
            if widgets.row(forms.titled(kind), symbol=_PART_ICONS.get(kind, "shapes")):
                self.editor.later(partial(self._add_part, kind))
            widgets.tip(scene_edits.help_of(part))
        widgets.heading("Another board")
        for template in templates:
            if widgets.row(template.title, symbol="cube"):
                self.editor.later(partial(self._add_child, template))
            widgets.tip(template.help)
        if widgets.row("From a file…", symbol="file-import"):
            self.editor.dialogs.append(FileDialog("Add a child", "Add", self.editor.folder, self._add_file))
        widgets.heading("Another rule on this board")
        for template in templates:
            is_new = template.name not in rules_in(self.session.rule_editor.data)
            if is_new and widgets.row(
                Message("With {rule}", rule=Message(template.title)), symbol="puzzle-piece"
            ):
                self.editor.later(partial(self._add_rule, template))

    def _node(self, names: tuple[str, ...]) -> None:
        session, spot = self.session, self.session.spot
        data = get(session.revision.merged, Spot(names).path)
        title = names[-1] if names else session.project.title(session.listed)
        base = get(session.revision.own, (*Spot(names).path, "extends"))
        is_here, rules = spot.node == names and not session.part, list(rules_in(data))
        # A child with one rule, as most have, takes one row.
        only = rules.pop() if names and len(rules) == 1 else ""
        note = Own(Path(str(base)).name) if base else self._title_of(only)
        if self._row(
            Own(title),
            is_here and spot.rule not in rules,
            "cube",
            theme.ACCENT if spot.node == names else theme.MUTED,
            note,
        ):
            self.editor.later(lambda: session.choose(Spot(names)))
        imgui.indent()
        for rule in rules:
            if self._row(self._title_of(rule), is_here and spot.rule == rule, "puzzle-piece"):
                self.editor.later(partial(session.choose, Spot(names, rule)))
        for part in names_in(data, "parts"):
            symbol = _PART_ICONS.get(str(get(data, ["parts", part, "type"])), "shapes")
            if self._row(Own(part), (spot.node, session.part) == (names, part), symbol):
                self.editor.later(partial(session.choose, Spot(names), part))
        variants, shown = get(data, ["variants"]), session.shown
        on_show = variant_of(shown.node(Spot(names)), shown.game) if shown else 0
        for index in range(len(variants) if isinstance(variants, list) else 0):
            if widgets.row(
                Message("Variant {number}", number=index + 1), False, "eye" if index == on_show else "shuffle"
            ):
                self.editor.later(partial(session.show_variant, Spot(names), index))
        for child in names_in(data, "children"):
            with widgets.scoped(child):
                self._node((*names, child))
        imgui.unindent()

    def _row(
        self, words: str, chosen: bool, symbol: str, color: theme.Rgba = theme.MUTED, note: str = ""
    ) -> bool:
        clicked = widgets.row(words, chosen, symbol, color, note)
        if chosen and self._is_new:
            widgets.bring_into_view()
        return clicked

    def _title_of(self, rule: str) -> str:
        return next(
            (each.title for each in scene_edits.templates_in(self.registry) if each.name == rule), rule
        )

    def _choose_parent(self) -> tuple[str, ...]:
        """A board that is itself a child gets a sibling, which is what is wanted far more often."""
        spot = self.session.spot
        parent = spot.node[:-1] if spot.rule and not self.session.part else spot.node
        self.session.choose(Spot(parent))
        return parent

    def _add_child(self, child: scene_edits.Template | str) -> None:
        session, parent = self.session, self._choose_parent()
        name, edits = scene_edits.adding_child(session.rule_editor, child)
        session.edit(edits, "Add a child")
        session.choose(Spot((*parent, name)))

    def _add_part(self, kind: str) -> None:
        session, parent, stock = self.session, self._choose_parent(), stock_pictures()
        picture = "dragon" if "dragon" in stock else next(iter(stock), "")
        name, edits = scene_edits.adding_part(session.rule_editor, self.registry, kind, picture)
        session.edit(edits, "Add a part")
        session.choose(Spot(parent), name)
        imgui.set_window_focus("###Inspector")

    def _add_file(self, path: Path) -> None:
        self._add_child(relative_path(path, self.session.document.path.parent))

    def _add_rule(self, template: scene_edits.Template) -> None:
        self.session.change(scene_edits.adding_rule(self.session.rule_editor, template), "Add a rule")
        self.session.choose(self.session.spot._replace(rule=template.name))

    def _remove_rule(self) -> None:
        self.session.change(scene_edits.removing_rule(self.session.rule_editor), "Remove the rule")

    def _remove(self) -> None:
        session, part = self.session, self.session.part
        *parent, name = (*session.spot.node, part) if part else session.spot.node
        session.choose(Spot(tuple(parent)))
        session.change(
            scene_edits.removed(session.rule_editor, "parts" if part else "children", name), "Remove"
        )

    def _rename(self) -> None:
        session, part = self.session, self.session.part
        *parent, old = (*session.spot.node, part) if part else session.spot.node

        def rename(typed: str) -> None:
            new = renaming.identifier(typed)
            session.choose(Spot(tuple(parent)))
            if new != old:
                session.change(
                    renaming.renamed(session.rule_editor, "parts" if part else "children", old, new),
                    "Rename",
                )
            session.choose(Spot((*parent,) if part else (*parent, new)), new if part else None)

        self.editor.dialogs.append(
            Prompt("Rename", "The scripts and the layout follow the new name.", old, rename)
        )
