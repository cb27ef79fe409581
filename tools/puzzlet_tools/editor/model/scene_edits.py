"""Templates, and changes to a scene's tree: children and rules."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple

from puzzlet.definition.editing import REMOVE, EditError, apply_edits, assign, emit, get, outline_of
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet.definition.screen import OWN_BOARD
from puzzlet.plugin.brushes import Delete, Edit, Set
from puzzlet.plugin.registry import Registry
from puzzlet_tools.editor.model import layouts
from puzzlet_tools.editor.model.conditions import joined, rows_of
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.rule_editor import RuleEditor, brushes_of
from puzzlet_tools.editor.model.statements import lines_of


class Template(NamedTuple):
    """A kind of level, with the texts that one can start from."""

    name: str
    help: str
    example: str
    blank: str = ""
    title: str = ""
    others: Mapping[str, str] = {}
    """Further examples by name, where the component plays several games."""


def help_of(plugin: type) -> str:
    """The first paragraph of a rule's or a part's docstring."""
    return " ".join((plugin.__doc__ or "").split("\n\n")[0].split())


@lru_cache(maxsize=2)
def templates_in(registry: Registry) -> list[Template]:
    """One for each component that has an example."""
    found = []
    for name, rule in registry.rules().items():
        blank = title = ""
        with suppress(Exception):  # Brushes that cannot be imported are reported when they are chosen.
            blank, title = brushes_of(rule).blank, brushes_of(rule).title
        if rule.template:
            found.append(Template(name, help_of(rule), rule.template, blank, title or name, rule.templates))
    return found


def scene_template(templates: Sequence[Template]) -> Template:
    """It starts with one child, of any of these kinds."""

    def text(first: Template) -> str:
        return "".join(
            line + "\n"
            for line in emit.entries({"children": {"board_1": _as_child(first)}, "win": "board_1.won"}, 0)
        )

    help = "Boards, pictures, bars and buttons, joined by connections. Add them in the Scene panel."
    return Template(
        "scene", help, text(templates[0]), "", "Scene", {each.title: text(each) for each in templates}
    )


def _as_child(template: Template) -> dict[str, Any]:
    data = outline_of(template.example).data()
    return {
        key: value
        for key, value in data.items()
        if key not in ("title", "description", "stars", "aim", "intro", "outro", "teach")
    }


def _needs_all_children(rule_editor: RuleEditor) -> bool:
    """Whether `win` is still the one that adding children wrote."""
    terms = [term.strip() for term in str(rule_editor.data.get("win", "")).split(" and ") if term]
    return terms == [f"{name}.won" for name in names_in(rule_editor.data, "children")]


def adding_child(rule_editor: RuleEditor, child: Template | str) -> tuple[str, list[Edit]]:
    """From a template, or one that extends a file. Returns its name too."""
    names = names_in(rule_editor.data, "children")
    name = next(each for number in count(1) if (each := f"board_{number}") not in names)
    edits: list[Edit] = [
        Set(
            ("children", name),
            _as_child(child) if isinstance(child, Template) else {"extends": child},
            "puzzle",
        )
    ]
    edits += _making_room(rule_editor, name, layouts.rows_for({}, name))
    if _needs_all_children(rule_editor):
        edits.append(Set(("win",), " and ".join(f"{each}.won" for each in [*names, name]), "puzzle"))
    return name, edits


def removed(rule_editor: RuleEditor, group: str, name: str) -> str:
    """The text without a child or a part, nor the goals, connections and actions of its node that name it."""
    data, use = rule_editor.data, re.compile(rf"\s*(not\s+)?{re.escape(name)}\.")
    edits = [
        Delete((group, name), "puzzle", prune=True),
        *layouts.changing_all(data, partial(layouts.without, name)),
    ]
    rows = rows_of(data.get("win"), "and")
    if len(kept := [at for at, row in enumerate(rows) if not use.match(row.text)]) < len(rows):
        edits.append(Set(("win",), joined([rows[at] for at in kept], "and"), "puzzle"))
        edits.append(
            Set(("goals",), [words for at in kept if (words := get(data, ["goals", at]))] or None, "puzzle")
        )
    text, home = (
        rule_editor.edited(edits),
        (*rule_editor.revision.root, *rule_editor.spot.path, "connections"),
    )
    connections = get(outline_of(text).data(), home)
    for at, connection in reversed(list(enumerate(connections if isinstance(connections, list) else ()))):
        written = get(connection, ["do"]) or ""
        lines = lines_of(written)
        left = (
            []
            if use.match(str(get(connection, ["signal"])))
            else [each for each in lines if not use.match(each)]
        )
        if not left:
            is_last = len(get(outline_of(text).data(), home)) == 1
            text = assign(text, home if is_last else (*home, at), REMOVE)
        elif left != lines:
            text = assign(text, (*home, at, "do"), left if isinstance(written, list) else "\n".join(left))
    return text


def _making_room(rule_editor: RuleEditor, name: str, rows: int) -> list[Edit]:
    return layouts.changing_all(rule_editor.data, partial(layouts.inserted, name, None, "bottom", rows))


def adding_part(
    rule_editor: RuleEditor, registry: Registry, kind: str, picture: str
) -> tuple[str, list[Edit]]:
    """A part that shows something at once, and its name. A number that it needs is given a var of its own."""
    taken = {*layouts.items_in(rule_editor.data), *names_in(rule_editor.data, "vars")}
    name = next(each for number in count(1) if (each := f"{kind.replace('-', '_')}{number}") not in taken)
    part: dict[str, Any] = {"type": kind}
    edits: list[Edit] = []
    fields = fields_of(registry.parts()[kind].settings_class)
    for key, field in fields.items():
        if field.required and field.format == "expression":
            part[key] = f"{name}_{key}"
            edits.append(Set(("vars", part[key]), 100, "puzzle"))
        elif field.required:
            part[key] = picture if field.format == "picture" else field.starter() or kind.capitalize()
    if len(part) == 1 and "text" in fields:
        part["text"] = kind.capitalize()
    rows = layouts.rows_for({"parts": {name: part}}, name)
    return name, [*edits, Set(("parts", name), part, "puzzle"), *_making_room(rule_editor, name, rows)]


def adding_rule(rule_editor: RuleEditor, template: Template) -> str:
    """The first rule of a node brings its template's board. A further one shares the board that is there."""
    if not rules_in(rule_editor.data):
        child = _as_child(template)
        edits = [Set((key,), child[key], "puzzle") for key in child if key not in rule_editor.data]
        return rule_editor.edited([*edits, *_making_room(rule_editor, OWN_BOARD, layouts.rows_for({}, ""))])
    home = (*rule_editor.revision.root, *rule_editor.spot.path, "rules")
    own = get(outline_of(rule_editor.revision.text).data(), home) or []
    return assign(rule_editor.revision.text, home, [*own, {"type": template.name}])


def removing_rule(rule_editor: RuleEditor) -> str:
    """The text without the chosen rule."""
    home = (*rule_editor.revision.root, *rule_editor.spot.path)
    text = rule_editor.revision.text
    own = rules_in(get(outline_of(text).data(), home))
    if rule_editor.spot.rule in own:
        text = assign(text, (*home, "rules", *([own[rule_editor.spot.rule]] if len(own) > 1 else [])), REMOVE)
    if rule_editor.spot in rule_editor.revision.with_text(text).spots():
        raise EditError("This rule is inherited. Remove it in the file that has it.")
    if len(rules_in(rule_editor.data)) == 1:
        edits = layouts.changing_all(rule_editor.data, partial(layouts.without, OWN_BOARD))
        return apply_edits(rule_editor.revision.with_text(text), edits, rule_editor.spot)
    return text
