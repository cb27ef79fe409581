"""The chosen node's vars and connections. A connection is built from lists."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, takewhile
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import REMOVE, DataPath, assign, get
from puzzlet.definition.editing.splice import move_item
from puzzlet.definition.keys import ConnectionKeys
from puzzlet.faults import Message
from puzzlet.plugin.brushes import Choice
from puzzlet_tools.editor.model import renaming, statements
from puzzlet_tools.editor.model.completions import Offer
from puzzlet_tools.editor.model.fields import Field, fields_of
from puzzlet_tools.editor.model.statements import Statement
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.widgets import BUTTON, Own

_CHANGES = {"+=": "Add", "-=": "Take off", "=": "Set to"}
_TRUTHS = {"true": "Yes", "false": "No"}
_LIST_WIDTH, _CHANGE_WIDTH = 380, 96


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
            renaming.renamed(session.rule_editor, "vars", str(path[-1]), name), "Rename a variable"
        )

    def add(stem: str, value: object) -> None:
        name = next(each for at in count(1) if (each := f"{stem}{at}") not in context.names.vars)
        form.write(("vars", name), value, False)

    forms_of_a_var = Field("either", forms=(Field("text"), Field("truth")))
    replace(form, rename=rename).items(("vars",), Field("named", forms=(forms_of_a_var,)))
    if widgets.button("Add a number", "plus", "A number that connections change, such as a monster's life."):
        add("number", 0)
    imgui.same_line()
    if widgets.button("Add a yes or no", "plus", "Something that is so or not, such as having the key."):
        add("flag", False)


def _pick_signal(context: PanelContext) -> str | None:
    picked = [name for name, each in context.names.signals.items() if widgets.tall_row(Own(name), each.help)]
    return next(iter(picked), None)


def _pick_statement(context: PanelContext, signal: str) -> Statement | None:
    names = context.names
    picked = [
        statements.changing(name, value)
        for name, value in names.vars.items()
        if widgets.row(Own(name), note="Change this variable.")
    ]
    picked += [
        statements.calling(name, names, signal)
        for name, method in names.methods.items()
        if widgets.tall_row(Own(name), method.help)
    ]
    return next(iter(picked), None)


class _Connection:
    def __init__(self, context: PanelContext, home: DataPath, index: int, data: Any, count: int) -> None:
        self.context, self.session = context, context.session
        self.home, self.index, self.count = home, index, count
        self.data, self.signal, self.written = data, str(get(data, ["signal"], "")), get(data, ["do"]) or ""
        self.lines = statements.lines_of(self.written)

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
            lambda text, is_typing: self._write("if", text, is_typing), "allow", self.signal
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
            imgui.set_next_item_width(-1)
            typed = widgets.text_area("Statements", "\n".join(self.lines), has_lines=True) or ""
            if lines := [line.strip() for line in typed.splitlines() if line.strip()]:
                self._write_lines(lines, True)
            return
        for index, line in enumerate(self.lines):
            with widgets.scoped(index):
                now = self._action(line)
            if now != line:
                lines = [*self.lines[:index], *filter(None, [now]), *self.lines[index + 1 :]]
                self._write_lines(lines, bool(now) and imgui.is_any_item_active())

    def _action(self, line: str) -> str:
        """Returns the line as it is now, or nothing if it is removed."""
        names, old = self.context.names, statements.statement_of(line)
        is_number = old is not None and old.sign and type(names.vars.get(old.target, 0)) in (int, float)
        imgui.set_next_item_width(-BUTTON - 2 - _CHANGE_WIDTH * bool(is_number))
        if old is None:
            typed = widgets.settled_text("Statement", line)
            return "" if widgets.at_the_end("xmark", "Remove the action") else typed or line
        with widgets.dropdown("Action", Own(old.target), _LIST_WIDTH) as is_open:
            picked = _pick_statement(self.context, self.signal) if is_open else None
        sign = old.sign
        if is_number:
            imgui.same_line(0, 3)
            imgui.set_next_item_width(-BUTTON - 2)
            sign = widgets.choose("Change", sign, _CHANGES) or sign
        if widgets.at_the_end("xmark", "Remove the action"):
            return ""
        imgui.indent()
        new = picked or Statement(old.target, sign, self._values(old))
        imgui.unindent()
        # A value that is half typed is not written.
        return str(new) if new != old and statements.statement_of(str(new)) else line

    def _values(self, statement: Statement) -> tuple[str, ...]:
        """A row for an assignment's value, or for each argument of a call. An optional one may be empty."""
        names, target, values = self.context.names, statement.target, statement.values
        if statement.sign:
            return (self._value("Value", type(names.vars.get(target, 0)), (), values[0]) or values[0],)
        if (method := names.methods.get(target)) is None:
            return values
        new, required = [], statements.required_arguments(method)
        for at, (name, kind) in enumerate(method.arguments.items()):
            old = values[at] if at < len(values) else ""
            value = self._value(forms.titled(name), kind, names.words(target, kind), old)
            new.append(value or old * (at < required))
        return (*takewhile(bool, new), *values[len(new) :])

    def _value(self, name: str, kind: object, words: Sequence[Choice], value: str) -> str:
        """A text is typed without its quotes. Anything else is an expression, and is shown in another colour."""
        text = statements.plain_text(value)
        forms.label(name, is_set=bool(value))
        if kind is bool and value.lower() in _TRUTHS:
            return widgets.choose(name, value.lower(), _TRUTHS) or value
        imgui.set_next_item_width(-BUTTON - 2)
        with widgets.colored(imgui.Col_.text, theme.ACCENT if text is None else theme.TEXT):
            typed = widgets.text_area(name, value if text is None else text)
        with widgets.scoped(name):
            picked = forms.offer_menu(lambda: self._offers(kind, words, value))
        if typed is not None:
            return typed.strip() if text is None else statements.quoted_text(typed)
        return picked or value

    def _offers(self, kind: object, words: Sequence[Choice], value: str) -> list[Offer]:
        """Names of the right type, and words. Any name may stand for free text."""
        names = self.context.names.values(self.signal)
        if kind in (int, float):
            return [each for each in names if type(each.value) in (int, float)]
        texts = [Offer(statements.quoted_text(each.value), each.help, each.label) for each in words]
        if isinstance(kind, str) or words:
            return [each for each in names if isinstance(each.value, str) and "." not in each.text] + texts
        is_expression = statements.plain_text(value) is None and kind is str
        return [Offer('""', label="Your own words")] * is_expression + names
