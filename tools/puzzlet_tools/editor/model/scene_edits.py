"""Templates, and changes to a scene's tree: children and rules."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple

from puzzlet.definition.editing import REMOVE, DataPath, EditError, apply_edits, assign, emit, get, outline_of
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet.definition.editing.splice import rename_key
from puzzlet.definition.screen import OWN_BOARD
from puzzlet.plugin.brushes import Delete, Edit, Set
from puzzlet.plugin.registry import Registry
from puzzlet_tools.editor.model import layouts
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.rule_editor import RuleEditor, brushes_of

_SCRIPT_KEYS = ("win", "lose", "score", "stars", "show", "connections", "visible")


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
            for line in emit.entries({"children": {"first": _as_child(first)}, "win": "first.won"}, 0)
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
    stem = child.name.split("-")[0] if isinstance(child, Template) else "part"
    names = names_in(rule_editor.data, "children")
    name = next(each for number in count(1) if (each := f"{stem}{number}") not in names)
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


def removing_child(rule_editor: RuleEditor, name: str) -> Iterator[Edit]:
    """The edits that take a child out of its parent."""
    yield Delete(("children", name), "puzzle", prune=True)
    yield from layouts.changing_all(rule_editor.data, partial(layouts.without, name))
    if _needs_all_children(rule_editor):
        others = [f"{each}.won" for each in names_in(rule_editor.data, "children") if each != name]
        yield Set(("win",), " and ".join(others) or None, "puzzle")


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


def removing_part(rule_editor: RuleEditor, name: str) -> list[Edit]:
    """The edits that take a part out of its node."""
    return [
        Delete(("parts", name), "puzzle", prune=True),
        *layouts.changing_all(rule_editor.data, partial(layouts.without, name)),
    ]


def renamed(rule_editor: RuleEditor, group: str, old: str, new: str) -> str:
    """The text with a child, a part or a var renamed, in its node's scripts and layout too."""
    if not new.isidentifier():
        raise EditError("A name is letters, digits and `_`, and does not start with a digit.")
    home = (*rule_editor.revision.root, *rule_editor.spot.path)
    text = rename_key(rule_editor.revision.text, (*home, group, old), new)
    use = re.compile(rf""""[^"]*"|'[^']*'|(?<![\w.])({re.escape(old)})(?![\w(])""")

    def in_script(value: str) -> str:
        return use.sub(lambda found: new if found[1] else found[0], value)

    def in_words(value: str) -> str:
        return re.sub(r"\{[^{}]*\}", lambda found: in_script(found[0]), value)

    own = get(outline_of(text).data(), home)
    paths: list[DataPath] = [(key,) for key in _SCRIPT_KEYS]
    paths += [("children", name, "visible") for name in names_in(own, "children")]
    if group != "vars":
        paths += [
            ("solution",),
            ("layout",),
            *(("teach", at, "move") for at in range(len(own.get("teach") or ()))),
        ]
    changes: dict[DataPath, Callable[[str], str]] = dict.fromkeys(paths, in_script)
    for name, part in rule_editor.node.spec.parts.items() if rule_editor.node else ():
        for key, field in fields_of(part.settings_class).items():
            owner = new if (group, name) == ("parts", old) else name
            changes["parts", owner, key] = in_script if field.format == "expression" else in_words
    for path, change in changes.items():
        if value := get(own, path):
            text = assign(text, (*home, *path), _with_texts(value, change))
    return rename_key(text, (*home, "labels", old), new) if get(own, ["labels", old]) else text


def _with_texts(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_texts(each, change) for key, each in value.items()}
    return (
        [_with_texts(each, change) for each in value] if isinstance(value, list) else value and change(value)
    )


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
