"""The chosen node's conditions, vars and connections."""

from dataclasses import replace
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import REMOVE, DataPath, assign, get
from puzzlet.definition.editing.splice import move_item
from puzzlet.definition.keys import ConnectionKeys, PuzzleKeys
from puzzlet.faults import printable
from puzzlet_tools.editor.model import completions, scene_edits
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels.inspector import form_for, section
from puzzlet_tools.editor.ui import forms, widgets


def show(session: Session) -> None:
    if session.revision.own is None or session.is_game_file:
        return

    def rename(path: DataPath, name: str) -> None:
        session.change(scene_edits.renamed(session.rule_editor, "vars", str(path[-1]), name), "Rename a var")

    keys, form = fields_of(PuzzleKeys), form_for(session, "puzzle")
    with widgets.scoped(session.spot.node):
        if section("Conditions"):
            form.show(keys, ["win", "lose", "score", "stars"])
        if section("Variables"):
            replace(form, rename=rename).show(keys, ["vars"])
        if section("Connections"):
            _connections(session)
        if section("What the player sees", unfolded=False):
            form.show(keys, ["show", "goals", "labels"])


def _connections(session: Session) -> None:
    """Connections append, so a file holds only its own. Those that it inherits are listed before them."""
    at: DataPath = (*session.spot.path, "connections")
    own, merged = get(session.revision.own, at) or [], get(session.revision.merged, at) or []
    if not isinstance(own, list) or not isinstance(merged, list):
        return
    home = (*session.listed.root, *at)
    for inherited in merged[: len(merged) - len(own)]:
        widgets.paragraph(
            f"On {get(inherited, ['signal'])}: {str(get(inherited, ['do'])).strip()} (inherited)"
        )
    for index, connection in enumerate(own):
        with widgets.scoped(index):
            _connection(session, home, index, connection, len(own))
    if widgets.button("Add a connection", "plus"):
        new = {"signal": "played", "do": 'say("Well played.")'}
        session.change(
            assign(session.document.text, home, [*own, new], ["win", "lose", "score"]), "Add a connection"
        )


def _connection(session: Session, home: DataPath, index: int, connection: Any, count: int) -> None:
    rule_editor, keys = session.rule_editor, fields_of(ConnectionKeys)
    signal = str(get(connection, ["signal"], ""))

    def write(path: DataPath, value: Any, is_typing: bool) -> None:
        text = assign(
            session.document.text, (*home, index, *path), REMOVE if value is None else value, ["do"]
        )
        session.change(text, "Connection", (home, index, path) if is_typing else None)

    forms.label("On", keys["signal"].help)
    imgui.set_next_item_width(-(widgets.BUTTON + 2) * 2)
    if imgui.begin_combo("##On", printable(signal), imgui.ComboFlags_.height_large):
        for offer in completions.signals(rule_editor):
            if widgets.row(offer.text, offer.text == signal):
                write(("signal",), offer.text, False)
            widgets.tip(offer.help)
        imgui.end_combo()
    imgui.same_line(0, 2)
    with widgets.enabled(index):
        if widgets.icon_button("arrow-up", "Run it earlier"):
            session.change(move_item(session.document.text, home, index, index - 1), "Move a connection")
    imgui.same_line(0, 2)
    if widgets.icon_button("xmark", "Remove the connection"):
        doomed = (*home, index) if count > 1 else home
        session.change(assign(session.document.text, doomed, REMOVE), "Remove a connection")
    forms.Form(connection, write, lambda *_: lambda: completions.values(rule_editor, signal)).show(
        keys, ["if"]
    )

    written = get(connection, ["do"], "")
    current = "\n".join(map(str, written)) if isinstance(written, list) else str(written).rstrip("\n")
    forms.label("Do", keys["do"].help)
    size = (-(widgets.BUTTON + 2), imgui.get_text_line_height() * (current.count("\n") + 2) + 8)
    changed, typed = imgui.input_text_multiline("##Do", current, size)
    if picked := forms.offer_menu(lambda: completions.statements(rule_editor)):
        changed, typed = True, f"{current}\n{picked}"
    if changed:
        lines = [line.strip() for line in typed.splitlines() if line.strip()]
        write(("do",), lines if isinstance(written, list) else "\n".join(lines), True)
    imgui.separator()
