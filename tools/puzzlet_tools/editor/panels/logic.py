"""The chosen node's vars and connections. A connection is built from lists."""

from dataclasses import replace
from itertools import count
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import REMOVE, DataPath, assign, get
from puzzlet.definition.editing.splice import move_item
from puzzlet.definition.keys import ConnectionKeys, PuzzleKeys
from puzzlet.faults import Message
from puzzlet_tools.editor.model import scene_edits, statements
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.statements import Statement
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_CHANGES = {"+=": "Add", "-=": "Take off", "=": "Set to"}
_LIST_WIDTH = 380


class LogicPanel:
    def __init__(self) -> None:
        self._begun: tuple[object, str] = None, ""
        """The node and the signal of a new connection. It is written once it has something to do."""

    def show(self, context: PanelContext) -> None:
        session = context.session
        if session.is_game_file:
            widgets.paragraph("Open a level to give it variables and connections.")
            return
        context.pick_node()
        with widgets.scoped(session.spot.node):
            if widgets.section("Variables"):
                _vars(context)
            if widgets.section("Connections"):
                self._connections(context)

    def _connections(self, context: PanelContext) -> None:
        """Connections append, so a file holds only its own. Those that it inherits are listed before them."""
        session = context.session
        at: DataPath = (*session.spot.path, "connections")
        own, merged = get(session.revision.own, at) or [], get(session.revision.merged, at) or []
        if not isinstance(own, list) or not isinstance(merged, list):
            return
        home, node = (*session.listed.root, *at), (session.listed.key, session.spot.node)
        for each in merged[: len(merged) - len(own)]:
            widgets.paragraph(
                Message(
                    "Inherited: on {signal}, {do}",
                    signal=get(each, ["signal"]),
                    do=str(get(each, ["do"])).strip(),
                )
            )
        for index, connection in enumerate(own):
            with widgets.scoped(index):
                _Connection(context, home, index, connection, len(own)).show()
        if self._begun[0] == node:
            forms.label("On", fields_of(ConnectionKeys)["signal"].help)
            widgets.text(Own(self._begun[1]))
            is_given_up = widgets.at_the_end("xmark", "Remove the connection")
            with widgets.popup(
                "do", widgets.button("Add an action", "plus", on=True), _LIST_WIDTH
            ) as is_open:
                first = _pick_statement(context, self._begun[1]) if is_open else None
            if first:
                new = {"signal": self._begun[1], "do": str(first)}
                session.change(
                    assign(session.document.text, home, [*own, new], ["win", "lose", "score"]),
                    "Add a connection",
                )
            self._begun = (None, "") if first or is_given_up else self._begun
            return
        help = "When something happens, change a variable, a board or a part."
        with widgets.popup("on", widgets.button("Add a connection", "plus", help), _LIST_WIDTH) as is_open:
            if is_open and (signal := _pick_signal(context)):
                self._begun = node, signal


def _vars(context: PanelContext) -> None:
    session, form = context.session, context.form()

    def rename(path: DataPath, name: str) -> None:
        session.change(
            scene_edits.renamed(session.rule_editor, "vars", str(path[-1]), name), "Rename a variable"
        )

    replace(form, rename=rename).items(("vars",), fields_of(PuzzleKeys)["vars"])
    if widgets.button(
        "Add a variable", "plus", "A number that connections change, such as a monster's life."
    ):
        form.write(
            ("vars", next(name for at in count(1) if (name := f"number{at}") not in context.names.vars)),
            0,
            False,
        )


def _offered(name: str, help: str) -> bool:
    note = widgets.shown(help)
    clicked = widgets.row(Own(name), note=Own(note if len(note) < 36 else note[:34] + "…"))
    widgets.tip(help)
    return clicked


def _pick_signal(context: PanelContext) -> str | None:
    picked = [name for name, signal in context.names.signals.items() if _offered(name, signal.help)]
    return next(iter(picked), None)


def _pick_statement(context: PanelContext, signal: str) -> Statement | None:
    names = context.names
    picked = [
        statements.changing(name, value)
        for name, value in names.vars.items()
        if _offered(name, "Change this variable.")
    ]
    picked += [
        statements.calling(name, method, names.signals.get(signal))
        for name, method in names.methods.items()
        if _offered(name, method.help)
    ]
    return next(iter(picked), None)


class _Connection:
    def __init__(self, context: PanelContext, home: DataPath, index: int, data: Any, count: int) -> None:
        self.context, self.session, self.home, self.index, self.count = (
            context,
            context.session,
            home,
            index,
            count,
        )
        self.data, self.signal, self.written = data, str(get(data, ["signal"], "")), get(data, ["do"]) or ""
        lines = self.written if isinstance(self.written, list) else str(self.written).splitlines()
        self.lines = [str(line) for line in lines if str(line).strip()]

    def _write(self, key: str, value: Any, is_typing: bool = False) -> None:
        path = (*self.home, self.index, key)
        text = assign(self.session.document.text, path, REMOVE if value is None else value, ["do"])
        self.session.change(text, "Connection", path if is_typing else None)

    def _write_lines(self, lines: list[str], is_typing: bool = False) -> None:
        if lines:
            self._write("do", lines if isinstance(self.written, list) else "\n".join(lines), is_typing)
        else:
            doomed = (*self.home, self.index) if self.count > 1 else self.home
            self.session.change(assign(self.session.document.text, doomed, REMOVE), "Remove the connection")

    def show(self) -> None:
        keys, session = fields_of(ConnectionKeys), self.session
        forms.label("On", keys["signal"].help)
        imgui.set_next_item_width(-(BUTTON + 2) * 2)
        with widgets.dropdown("On", Own(self.signal), _LIST_WIDTH) as is_open:
            if is_open and (signal := _pick_signal(self.context)):
                self._write("signal", signal)
        with widgets.enabled(self.index):
            if widgets.at_the_end("arrow-up", "Run it earlier", 1):
                session.change(
                    move_item(session.document.text, self.home, self.index, self.index - 1), "Run it earlier"
                )
        if widgets.at_the_end("xmark", "Remove the connection"):
            self._write_lines([])
        rows = self.context.rows(
            lambda text, is_typing: self._write("if", text, is_typing), signal=self.signal
        )
        rows.show("Only if", keys["if"].help, get(self.data, ["if"]))
        self._actions(keys["do"].help)
        imgui.separator()

    def _actions(self, help: str) -> None:
        imgui.align_text_to_frame_padding()
        widgets.text("Do")
        widgets.tip(help)
        flips = widgets.at_the_end("code", "Show the statements", 1, on=widgets.toggled("as text"))
        with widgets.popup("do", widgets.at_the_end("plus", "Add an action"), _LIST_WIDTH) as is_open:
            if is_open and (new := _pick_statement(self.context, self.signal)):
                self._write_lines([*self.lines, str(new)])
        if widgets.toggled("as text", flips):
            size = -1, imgui.get_text_line_height() * (len(self.lines) + 1) + 8
            changed, typed = imgui.input_text_multiline("##Statements", "\n".join(self.lines), size)
            if changed and typed.strip():
                self._write_lines([line.strip() for line in typed.splitlines() if line.strip()], True)
            return
        for index, line in enumerate(self.lines):
            with widgets.scoped(index):
                changed_line, is_typing = self._line(line), imgui.is_any_item_active()
                is_removed = widgets.at_the_end("xmark", "Remove the action")
            if is_removed or changed_line != line:
                self._write_lines(
                    [*self.lines[:index], *[changed_line] * (not is_removed), *self.lines[index + 1 :]],
                    is_typing,
                )

    def _line(self, line: str) -> str:
        imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + BUTTON + 3)
        room = imgui.get_content_region_avail().x - BUTTON - 2
        if (old := statements.statement_of(line)) is None:
            imgui.set_next_item_width(room)
            return widgets.settled_text("Statement", line) or line
        boxes = len(old.values) + bool(old.sign)
        width = room * 0.6 / max(boxes, 1) - 3
        imgui.set_next_item_width(room * 0.4 if boxes else room)
        with widgets.dropdown("Action", Own(old.target), _LIST_WIDTH) as is_open:
            picked = _pick_statement(self.context, self.signal) if is_open else None
        new = old
        if old.sign:
            imgui.same_line(0, 3)
            imgui.set_next_item_width(width)
            new = new._replace(sign=widgets.choose("Change", old.sign, _CHANGES) or old.sign)
        method = self.context.names.methods.get(old.target)
        hints = [*(method.arguments if method else ()), *[""] * len(old.values)]
        new = new._replace(
            values=tuple(_value(at, value, hints[at], width) for at, value in enumerate(old.values))
        )
        # A value that is half typed is not written.
        return (
            str(picked) if picked else str(new) if new != old and statements.statement_of(str(new)) else line
        )


def _value(index: int, value: str, hint: str, width: float) -> str:
    """A text is typed without its quotes. Anything else is an expression, and is shown in another colour."""
    text = statements.plain_text(value)
    imgui.same_line(0, 3)
    imgui.set_next_item_width(width)
    with (
        widgets.scoped(index),
        widgets.colored(imgui.Col_.text, theme.ACCENT if text is None else theme.TEXT),
    ):
        changed, typed = imgui.input_text_with_hint(
            "##Value", hint, value if text is None else text, imgui.InputTextFlags_.auto_select_all
        )
    return (
        value if not changed else (typed.strip() or value) if text is None else statements.quoted_text(typed)
    )
