"""The form for `variants` and `choices`. While one is open, every edit to its node goes into it."""

from itertools import count
from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import REMOVE, DataPath, assign, get
from puzzlet.definition.editing.splice import rename_key
from puzzlet.faults import Message
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.widgets import BUTTON, Own


def title_of(override: DataPath) -> str:
    """Of a variant or an answer, by its path."""
    if override[0] == "choices":
        return Own(f"{override[1]}: {override[2]}")
    return Message("Variant {number}", number=int(override[-1]) + 1)


def show(context: PanelContext) -> None:
    session = context.session
    at = (*session.spot.path, "variants")
    variants = get(session.revision.own, at)
    variants = variants if isinstance(variants, list) else []
    widgets.paragraph("Variants differ a little from the level, and chance picks one for each game.")
    for index, variant in enumerate(variants):
        with widgets.scoped(index):
            imgui.align_text_to_frame_padding()
            widgets.text(title_of((*at, index)))
            _buttons(session, (*at, index), variant, len(variants))
    if widgets.button("Add a variant", "plus"):
        # With only one there would be nothing to pick from, so the level as it is becomes the first.
        _write(session, at, [*(variants or [{}]), {}], "Add a variant")
        session.edit_within((*at, max(len(variants), 1)))
    if not session.spot.node:
        imgui.separator()
        _choices(session)


def _write(session: Session, path: DataPath, value: Any, label: str) -> None:
    session.change(assign(session.document.text, (*session.listed.root, *path), value), label)


def _buttons(session: Session, path: DataPath, override: Any, siblings: int) -> None:
    is_open = session.revision.override == path
    imgui.same_line()
    widgets.text(Own(", ".join(_changed_keys(override))[:28]), theme.MUTED)
    if widgets.at_the_end("pen", "Edit it", 1, on=is_open):
        session.edit_within(() if is_open else path)
    if widgets.at_the_end("xmark", "Remove"):
        session.edit_within(())
        _write(session, path if siblings > 1 else path[:-1], REMOVE, "Remove")


def _changed_keys(override: Any) -> list[str]:
    keys = dict(override) if isinstance(override, dict) else {}
    rules = keys.pop("rules", None)
    return [
        *(key for rule in (rules if isinstance(rules, list) else ()) for key in rule if key != "type"),
        *keys,
    ]


def _choices(session: Session) -> None:
    choices = get(session.revision.own, ["choices"])
    choices = choices if isinstance(choices, dict) else {}
    widgets.paragraph("A choice is a question that the player answers before playing, such as the size.")
    for question, answers in choices.items():
        with widgets.scoped(question):
            _name(session, ("choices", question), "Question", -BUTTON * 2 - 4)
            if widgets.at_the_end("plus", "Add an answer", 1):
                _write(session, ("choices", question, _free("Answer {number}", answers)), {}, "Add an answer")
            if widgets.at_the_end("xmark", "Remove the question"):
                _write(session, ("choices", question) if len(choices) > 1 else ("choices",), REMOVE, "Remove")
            imgui.indent()
            for answer, override in answers.items() if isinstance(answers, dict) else ():
                with widgets.scoped(answer):
                    _name(session, ("choices", question, answer), "Answer", 110)
                    _buttons(session, ("choices", question, answer), override, len(answers))
            imgui.unindent()
    if widgets.button("Add a question", "plus"):
        answers = {widgets.shown(Message("Answer {number}", number=number)): {} for number in (1, 2)}
        _write(session, ("choices", _free("Question {number}", choices)), answers, "Add a question")


def _free(template: str, taken: Any) -> str:
    names = (widgets.shown(Message(template, number=number)) for number in count(1))
    return next(name for name in names if get(taken, [name]) is None)


def _name(session: Session, path: DataPath, label: str, width: float) -> None:
    imgui.set_next_item_width(width)
    if name := widgets.settled_text(label, str(path[-1])):
        session.edit_within(())
        session.change(rename_key(session.document.text, (*session.listed.root, *path), name), "Rename")
