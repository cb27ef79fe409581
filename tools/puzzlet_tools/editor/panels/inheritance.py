"""The forms for what levels share: a level's `extends`, and the `defaults` of a game or a chapter."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from puzzlet.definition.editing import REMOVE, DataPath, assign, get
from puzzlet.faults import Message
from puzzlet.folders import relative_path
from puzzlet_tools.editor.model.bases import base_in, given_by_defaults
from puzzlet_tools.editor.panels import goals
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, widgets
from puzzlet_tools.editor.ui.widgets import Own

_HELP = "It has all that this file has, except what it sets itself. To make a base, right-click a level in the list."


def of_node(context: PanelContext) -> None:
    """The row for the chosen node's `extends`."""
    session, workspace = context.session, context.session.project.workspace
    home = (*session.listed.root, *session.spot.path)

    def write(name: str | None) -> None:
        keys = [
            key
            for key in get(session.revision.own, session.spot.path, {})
            if key not in ("format", "title", "id")
        ]
        session.change(assign(session.document.text, (*home, "extends"), name or REMOVE, keys), "Based on")

    # A file that came in twice would bring its connections twice.
    given = (
        given_by_defaults(workspace, session.listed.chapter)
        if session.listed.chapter >= 0 and not session.spot.node
        else []
    )
    levels = (each.path for each in workspace.levels if not each.root)
    files = [path for path in (*workspace.bases, *levels) if path not in (session.document.path, *given)]
    _pick_base(context, get(session.revision.own, session.spot.path), files, write)
    for path in given:
        forms.label("From the game", _HELP)
        widgets.text(Own(path.name))
        _open_button(context, path)


def of_defaults(context: PanelContext, at: DataPath) -> None:
    """The rows for the `defaults` of the game, or of the chapter at a path."""
    form, workspace = context.form(), context.session.project.workspace
    at = (*at, "defaults")
    given = base_in(form.data.get("defaults"), workspace.folder) if at[1:] else None
    files = [path for path in workspace.bases if path != given]
    widgets.heading("Each of its levels")
    _pick_base(context, get(form.data, at), files, lambda name: form.write((*at, "extends"), name, False))
    goals.allowances(form, at)
    if others := [key for key in get(form.data, at) or () if key not in ("extends", "undo", "hints")]:
        widgets.paragraph(Message("The YAML also gives them: {keys}", keys=", ".join(map(str, others))))


def _pick_base(
    context: PanelContext, keys: object, files: Sequence[Path], write: Callable[[str | None], None]
) -> None:
    folder, workspace = context.session.document.path.parent, context.session.project.workspace
    current = base_in(keys, folder)
    forms.label("Based on", _HELP, current is not None)
    with widgets.dropdown("Based on", Own(current.name) if current else "Nothing") as is_open:
        if is_open and widgets.row("Nothing", current is None):
            write(None)
        for path in files if is_open else ():
            if widgets.row(Own(workspace.name_of(path)), path == current):
                write(relative_path(path, folder))
    widgets.tip(_HELP)
    if current:
        _open_button(context, current)


def _open_button(context: PanelContext, path: Path) -> None:
    with widgets.scoped(path):
        if widgets.at_the_end("pen", "Open that file"):
            context.editor.later(partial(context.editor.show, context.session.project.workspace.find(path)))
