"""Templates, and changes to a scene's tree: children and rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from puzzlet.definition.editing import REMOVE, EditError, assign, emit, get, outline_of
from puzzlet.definition.editing.level_text import names_in, rules_in
from puzzlet.definition.editing.splice import rename_key
from puzzlet.plugin.brushes import Delete, Edit, Set
from puzzlet.plugin.registry import Registry
from puzzlet_tools.editor.model.rule_editor import RuleEditor, brushes_of

_SCRIPT_KEYS = ("win", "lose", "score", "stars", "show", "connections")


class Template(NamedTuple):
    name: str
    help: str
    example: str
    blank: str = ""


def templates_in(registry: Registry) -> list[Template]:
    found = []
    for name, rule in registry.rules().items():
        blank = ""
        with suppress(Exception):  # Brushes that cannot be imported are reported when they are chosen.
            blank = brushes_of(rule).blank
        if rule.template:
            found.append(Template(name, " ".join((rule.__doc__ or "").split()), rule.template, blank))
    return found


def scene_template(first: Template) -> Template:
    scene = {"children": {"first": _as_child(first)}, "win": "first.won"}
    text = "".join(line + "\n" for line in emit.entries(scene, 0))
    return Template("scene", "Several boards, joined by signals. Add children in the Scene panel.", text)


def _as_child(template: Template) -> dict[str, Any]:
    data = outline_of(template.example).data()
    return {key: value for key, value in data.items() if key not in ("title", "description", "stars")}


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
    if _needs_all_children(rule_editor):
        edits.append(Set(("win",), " and ".join(f"{each}.won" for each in [*names, name]), "puzzle"))
    return name, edits


def removing_child(rule_editor: RuleEditor, name: str) -> Iterator[Edit]:
    yield Delete(("children", name), "puzzle", prune=True)
    if _needs_all_children(rule_editor):
        others = [f"{each}.won" for each in names_in(rule_editor.data, "children") if each != name]
        yield Set(("win",), " and ".join(others) or None, "puzzle")


def renamed(rule_editor: RuleEditor, group: str, old: str, new: str) -> str:
    """The text with a child or a var renamed, in its node's scripts too."""
    if not new.isidentifier():
        raise EditError("A name is letters, digits and `_`, and does not start with a digit.")
    home = (*rule_editor.revision.root, *rule_editor.spot.path)
    text = rename_key(rule_editor.revision.text, (*home, group, old), new)
    use = re.compile(rf""""[^"]*"|'[^']*'|(?<![\w.])({re.escape(old)})(?![\w(])""")

    def follow(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: follow(each) for key, each in value.items()}
        if isinstance(value, list):
            return [follow(each) for each in value]
        return value and use.sub(lambda found: new if found[1] else found[0], value)

    own = get(outline_of(text).data(), home)
    for key in own.keys() & {*_SCRIPT_KEYS, *(["solution"] if group == "children" else [])}:
        text = assign(text, (*home, key), follow(own[key]))
    return rename_key(text, (*home, "labels", old), new) if get(own, ["labels", old]) else text


def adding_rule(rule_editor: RuleEditor, template: Template) -> str:
    """The first rule of a node brings its template's board. A further one shares the board that is there."""
    if not rules_in(rule_editor.data):
        child = _as_child(template)
        return rule_editor.edited(
            Set((key,), child[key], "puzzle") for key in child if key not in rule_editor.data
        )
    home = (*rule_editor.revision.root, *rule_editor.spot.path, "rules")
    own = get(outline_of(rule_editor.revision.text).data(), home) or []
    return assign(rule_editor.revision.text, home, [*own, {"type": template.name}])


def removing_rule(rule_editor: RuleEditor) -> str:
    home = (*rule_editor.revision.root, *rule_editor.spot.path)
    text = rule_editor.revision.text
    own = rules_in(get(outline_of(text).data(), home))
    if rule_editor.spot.rule in own:
        text = assign(text, (*home, "rules", *([own[rule_editor.spot.rule]] if len(own) > 1 else [])), REMOVE)
    if rule_editor.spot in rule_editor.revision.with_text(text).spots():
        raise EditError("This rule is inherited. Remove it in the file that has it.")
    return text
