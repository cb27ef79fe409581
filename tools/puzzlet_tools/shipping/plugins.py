"""Which plugins a game uses, and what their Python imports."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from typing import NamedTuple

from puzzlet.faults import Place, PuzzleError
from puzzlet.plugin.registry import ENTRY_POINTS


def is_used(plugin: object, words: set[str]) -> bool:
    """Whether one of the words names a component, part or grid type that a plugin adds."""
    members = vars(plugin).values() if inspect.ismodule(plugin) else [plugin]
    # A built-in component that it imports to build on is not one that it adds.
    own = (
        each
        for each in members
        if not (inspect.isclass(each) and each.__module__.startswith("puzzlet_rules."))
    )
    names = (getattr(member, key, None) for member in own for key in ("type", "name"))
    return any(isinstance(name, str) and name.lower() in words for name in names)


def entry_points(words: set[str]) -> list[metadata.EntryPoint]:
    """Puzzlet's own plugins, on which others may build, and the installed ones that the words name."""
    used = []
    for entry in metadata.entry_points(group=ENTRY_POINTS):
        # The levels have loaded, so none uses a plugin that does not.
        with suppress(Exception, SystemExit):
            if (entry.dist and entry.dist.name == "puzzlet") or is_used(entry.load(), words):
                used.append(entry)
    return used


class Import(NamedTuple):
    module: str
    place: Place
    always: bool
    """Whether it runs as its file is imported, with no `if` or `try` around it."""


def imports(name: str, source: bytes) -> Iterator[Import]:
    """What a Python file imports by full name. Raises `PuzzleError` if it is not Python."""
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        raise PuzzleError.at(Place(name, error.lineno or 0), f"This is not Python: {error.msg}.") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
            place = Place(name, node.lineno, node.col_offset + 1, ast.unparse(node))
            modules = (
                [str(node.module)] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
            )
            yield from (Import(module, place, node in tree.body) for module in modules)
