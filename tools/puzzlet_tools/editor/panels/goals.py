"""What wins, what loses and what earns stars, and what the designer aims at."""

from dataclasses import replace
from functools import partial

from imgui_bundle import imgui

from puzzlet.definition.editing import DataPath, get
from puzzlet.definition.editing.level_text import names_in
from puzzlet.definition.editing.values import spelled
from puzzlet.definition.keys import AimKeys, ChapterKeys, PuzzleKeys
from puzzlet.faults import Message
from puzzlet.plugin.brushes import Edit, Set
from puzzlet_tools.editor.model.completions import Offer
from puzzlet_tools.editor.model.conditions import joined, row_of, rows_of
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.panels.chapter_titles import chapter_title
from puzzlet_tools.editor.panels.condition_rows import ConditionRows
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.forms import Form

_ALLOWANCES = {"true": "Any number", "false": "None at all", "3": "A few"}
_NOT_SET = "not set"
_STARS = Offer("stars", "The stars that the player has earned in the whole game.", "Stars")


def show(context: PanelContext) -> None:
    session, keys = context.session, fields_of(PuzzleKeys)
    if session.is_game_file:
        _chapters(context.form())
        return
    context.pick_node()
    brushes, form = session.rule_editor.brushes, context.form()
    with widgets.scoped(session.spot.node):
        wins = replace(
            context.rows(partial(_write_win, context)), suggested=brushes.goals() if brushes else ()
        )
        wins.show("Win when", "The level is won once all of these hold.", form.data.get("win"))
        form.show_fault(form.data.get("win"))
        imgui.separator()
        loses = context.rows(partial(form.write, ("lose",)), "lose")
        loses.show("Lose when", "The level is lost once any of these holds.", form.data.get("lose"), "or")
        form.show_fault(form.data.get("lose"))
        _hidden_endings(context)
        imgui.separator()
        _stars(context, form)
        if not session.spot.node and widgets.section("Aim"):
            form.show(fields_of(AimKeys), at=("aim",))
        if not session.spot.node and widgets.section("Help for the player", unfolded=False):
            allowances(form)
        if widgets.section("What the player sees", unfolded=False):
            form.show(keys, ["score", "show", "goals", "labels"])


def add_goal(context: PanelContext, term: str) -> None:
    """Add a term to the chosen node's `win`."""
    _write_win(
        context,
        joined([*rows_of(context.session.rule_editor.data.get("win"), "and"), row_of(term)], "and"),
        False,
    )


def _write_win(context: PanelContext, text: str | None, is_typing: bool) -> None:
    """The designer's own words for the goals are one for each term, and so come and go with them."""
    data, edits = context.session.rule_editor.data, list[Edit]([Set(("win",), text, "puzzle")])
    old, new, words = rows_of(data.get("win"), "and"), rows_of(text, "and"), data.get("goals")
    if isinstance(words, list) and len(old) == len(words) != len(new) and not is_typing:
        known = dict(zip(old, words, strict=True))
        wanted = [
            known.get(row) or (context.names.offer(row.name) or Offer("", label=row.text)).label
            for row in new
        ]
        edits.append(Set(("goals",), wanted or None, "puzzle"))
    context.session.offered_goal = ""
    context.session.edit(edits, "Win", "win" if is_typing else None)


def _stars(context: PanelContext, form: Form) -> None:
    stars = form.data.get("stars")
    stars = stars if isinstance(stars, list) else []

    def write(index: int, text: str | None, is_typing: bool) -> None:
        form.write(
            ("stars",), [*stars[:index], *filter(None, [text]), *stars[index + 1 :]] or None, is_typing
        )

    help = fields_of(PuzzleKeys)["stars"].help
    for index in range(len(stars) + 1):
        title = Message("Star {number}", number=index + 2)
        context.rows(partial(write, index), "stars").show(title, help, get(stars, [index]))
        form.show_fault(get(stars, [index]))


def _hidden_endings(context: PanelContext) -> None:
    """A child stops taking moves at its own `win` or `lose`, which is easily overlooked where the node has others."""
    data = context.session.rule_editor.data
    for name in names_in(data, "children"):
        child = data["children"][name]
        is_awaited = not get(child, ["win"]) or f"{name}.won" in str(data)
        if not is_awaited or get(child, ["lose"]):
            words = "{board} also ends by goals of its own. Pick it under For to see them."
            widgets.paragraph(Message(words, board=name), theme.MUTED if is_awaited else theme.WARNING)


def allowances(form: Form, at: DataPath = ()) -> None:
    """The rows for how many undos and hints the player gets. Among `defaults`, each can be left to the levels."""
    offered = {_NOT_SET: "Not set here", **_ALLOWANCES} if at else _ALLOWANCES
    for key in "undo", "hints":
        path, name = (*at, key), forms.titled(key)
        value = spelled(get(form.data, path, _NOT_SET if at else "true")).lower()
        forms.label(name, fields_of(PuzzleKeys)[key].help, get(form.data, path) is not None)
        if value.isdecimal():
            imgui.set_next_item_width(50)
            if (typed := widgets.settled_text(f"{key} count", value)) and typed.isdecimal():
                form.write(path, typed, False)
            imgui.same_line(0, 3)
            imgui.set_next_item_width(-widgets.BUTTON - 2)
        if picked := widgets.choose(name, "3" if value.isdecimal() else value, offered):
            form.write(path, None if picked == _NOT_SET else picked, False)


def _chapters(form: Form) -> None:
    chapters, keys = form.data.get("chapters"), fields_of(ChapterKeys)
    if not isinstance(chapters, list):
        widgets.paragraph(
            "Add a chapter in the Levels panel. It can then stay locked until the player has enough stars."
        )
        return
    for number, chapter in enumerate(chapters):
        with widgets.scoped(number):
            if widgets.section(chapter_title(get(chapter, ["title"]), number)):
                write = partial(form.write, ("chapters", number, "unlock"))
                rows = ConditionRows(write, lambda: [_STARS], {"stars": _STARS}.get)
                rows.show("Opens when", keys["unlock"].help, get(chapter, ["unlock"]))
                form.show_fault(get(chapter, ["unlock"]))
                form.show(keys, ["order"], ("chapters", number))
