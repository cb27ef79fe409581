"""Templates, and changes to a scene's tree: children and rules."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from puzzlet.plugin.brushes import Delete, Edit, Set
from puzzlet.plugin.registry import Registry
from puzzlet_tools.editor.model.easel import Easel, brushes_of
from puzzlet_tools.editor.model.sketch import children_in, rules_in
from puzzlet_tools.editor.text import rendering
from puzzlet_tools.editor.text.outline import EditError, outline_of
from puzzlet_tools.editor.text.splicing import assign, rename_key
from puzzlet_tools.editor.text.values import REMOVE, get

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
    text = "".join(line + "\n" for line in rendering.entries(scene, 0))
    return Template("scene", "Several boards, joined by signals. Add children in the Scene panel.", text)


def _as_child(template: Template) -> dict[str, Any]:
    data = outline_of(template.example).data()
    return {key: value for key, value in data.items() if key not in ("title", "description", "stars")}


def _needs_all_children(easel: Easel) -> bool:
    """Whether `win` is still the one that adding children wrote."""
    terms = [term.strip() for term in str(easel.data.get("win", "")).split(" and ") if term]
    return terms == [f"{name}.won" for name in children_in(easel.data)]


def adding_child(easel: Easel, child: Template | str) -> tuple[str, list[Edit]]:
    """From a template, or one that extends a file. Returns its name too."""
    stem = child.name.split("-")[0] if isinstance(child, Template) else "part"
    names = children_in(easel.data)
    name = next(each for number in count(1) if (each := f"{stem}{number}") not in names)
    edits: list[Edit] = [
        Set(
            ("children", name),
            _as_child(child) if isinstance(child, Template) else {"extends": child},
            "puzzle",
        )
    ]
    if _needs_all_children(easel):
        edits.append(Set(("win",), " and ".join(f"{each}.won" for each in [*names, name]), "puzzle"))
    return name, edits


def removing_child(easel: Easel, name: str) -> Iterator[Edit]:
    yield Delete(("children", name), "puzzle", prune=True)
    if _needs_all_children(easel):
        others = [f"{each}.won" for each in children_in(easel.data) if each != name]
        yield Set(("win",), " and ".join(others) or None, "puzzle")


def renamed(easel: Easel, group: str, old: str, new: str) -> str:
    """The text with a child or a var renamed, in its node's scripts too."""
    if not new.isidentifier():
        raise EditError("A name is letters, digits and `_`, and does not start with a digit.")
    home = (*easel.sketch.listed.root, *easel.spot.path)
    text = rename_key(easel.sketch.text, (*home, group, old), new)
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


def adding_rule(easel: Easel, template: Template) -> str:
    """The first rule of a node brings its template's board. A further one shares the board that is there."""
    if not rules_in(easel.data):
        child = _as_child(template)
        return easel.edited(Set((key,), child[key], "puzzle") for key in child if key not in easel.data)
    home = (*easel.sketch.listed.root, *easel.spot.path, "rules")
    own = get(outline_of(easel.sketch.text).data(), home) or []
    return assign(easel.sketch.text, home, [*own, {"type": template.name}])


def removing_rule(easel: Easel) -> str:
    home = (*easel.sketch.listed.root, *easel.spot.path)
    text = easel.sketch.text
    own = rules_in(get(outline_of(text).data(), home))
    if easel.spot.rule in own:
        text = assign(text, (*home, "rules", *([own[easel.spot.rule]] if len(own) > 1 else [])), REMOVE)
    if easel.spot in easel.sketch.with_text(text).spots():
        raise EditError("This rule is inherited. Remove it in the file that has it.")
    return text
