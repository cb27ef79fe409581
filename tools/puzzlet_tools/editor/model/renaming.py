"""Renaming a var, a part or a child, in every script and layout of the level's own text."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from puzzlet.definition.editing import DataPath, EditError, Spot, assign, get
from puzzlet.definition.editing.level_text import names_in
from puzzlet.definition.editing.splice import rename_key
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.rule_editor import RuleEditor

Names = tuple[str, ...]
Rewrite = Callable[[str], str]

_SCRIPT_KEYS = ("win", "lose", "score", "stars", "show", "connections", "visible")


def identifier(typed: str) -> str:
    """A typed name as scripts can use it: blanks become `_`."""
    if not (name := "_".join(typed.split())).isidentifier():
        raise EditError("A name is letters, digits and `_`, and does not start with a digit.")
    return name


def renamed(rule_editor: RuleEditor, group: str, old: str, typed: str) -> str:
    """The text with one of the chosen node's `vars`, `parts` or `children` renamed."""
    revision, owner, new = rule_editor.revision, rule_editor.spot.node, identifier(typed)
    text, keys = revision.text, [(*revision.root, *rule_editor.spot.path, group, old)]
    for node, at, data in _nodes(revision.own or {}, (), revision.root):
        spellings = _spellings(revision.merged, node, owner, old)
        in_script, in_words = _rewrites(spellings, old, new)
        paths: list[DataPath] = [(key,) for key in _SCRIPT_KEYS]
        if group != "vars":
            paths += [
                ("solution",),
                *(("teach", step, "move") for step in range(len(data.get("teach") or ()))),
            ]
            paths += [("layout",)] * (node == owner)
        rewrites = dict.fromkeys(paths, in_script)
        loaded = rule_editor.shown and rule_editor.shown.node(Spot(node))
        for name, part in loaded.spec.parts.items() if loaded else ():
            for key, field in fields_of(part.settings_class).items():
                rewrites["parts", name, key] = in_script if field.format == "expression" else in_words
        for path, rewrite in rewrites.items():
            if value := get(data, path):
                text = assign(text, (*at, *path), _with_texts(value, rewrite))
        if node == owner:
            keys += [(*at, key, old) for key in (group, "labels") if get(data, [key, old]) is not None]
    for path in dict.fromkeys(keys):
        text = rename_key(text, path, new)
    return text


def _nodes(data: Any, node: Names, at: DataPath) -> Iterator[tuple[Names, DataPath, dict[str, Any]]]:
    """Each place in a level's text that holds a node's keys: the nodes, their variants and the answers."""
    if not isinstance(data, dict):
        return
    yield node, at, data
    for name in names_in(data, "children"):
        yield from _nodes(data["children"][name], (*node, name), (*at, "children", name))
    overrides: list[DataPath] = [("variants", index) for index in range(len(data.get("variants") or ()))]
    for question in names_in(data, "choices"):
        overrides += [("choices", question, answer) for answer in names_in(data["choices"], question)]
    for path in overrides:
        yield from _nodes(get(data, path), node, (*at, *path))


def _spellings(level: dict[str, Any], node: Names, owner: Names, name: str) -> list[str]:
    """How a node's scripts can write a name of the owner's. They see down from each of their ancestors."""
    shared = (depth for depth in range(len(owner) + 1) if node[:depth] == owner[:depth])
    below = (get(level, Spot(node[:depth]).path) for depth in range(len(owner) + 1, len(node) + 1))
    is_hidden = any(name in names_in(data, key) for data in below for key in ("vars", "parts", "children"))
    return [".".join([*owner[depth:], name]) for depth in shared if owner[depth:] or not is_hidden]


def _rewrites(spellings: list[str], old: str, new: str) -> tuple[Rewrite, Rewrite]:
    """For a script, and for words that may hold expressions in braces."""
    names = "|".join(map(re.escape, spellings)) or "(?!)"
    use = re.compile(rf""""[^"]*"|'[^']*'|(?<![\w.])({names})(?![\w(])""")

    def in_script(text: str) -> str:
        return use.sub(
            lambda found: found[1].removesuffix(old) + new if found[1] else in_words(found[0]), text
        )

    def in_words(text: str) -> str:
        return re.sub(r"\{([^{}]*)\}", lambda found: "{" + in_script(found[1]) + "}", text)

    return in_script, in_words


def _with_texts(value: Any, rewrite: Rewrite) -> Any:
    if isinstance(value, dict):
        return {key: _with_texts(each, rewrite) for key, each in value.items()}
    return (
        [_with_texts(each, rewrite) for each in value]
        if isinstance(value, list)
        else value and rewrite(value)
    )
