"""Finding the pictures that parts and story pages name, and reporting names that are no picture's."""

from collections.abc import Iterable, Iterator
from itertools import islice, product
from pathlib import Path

from puzzlet.definition.keys import pages
from puzzlet.definition.report import Report
from puzzlet.definition.spec import NodeSpec
from puzzlet.definition.theme import Theme
from puzzlet.media import stock_pictures
from puzzlet.plugin import Exports, PictureName
from puzzlet.plugin.pictures import unknown_picture
from puzzlet.script import Apply, Constant, Name, Term

_MOST_NAMES = 1_000


def named_picture(name: str, theme: Theme | None) -> Path | None:
    """The theme's image of this name, or else the stock picture."""
    return (theme.images.get(name) if theme else None) or stock_pictures().get(name.lower())


def picture_files(
    pictures: Iterable[PictureName], nodes: list[NodeSpec], theme: Theme | None, report: Report
) -> set[Path]:
    """Every file that these settings can show. `nodes` have the vars that their names may read."""
    files: set[Path] = set()
    for picture in pictures:
        if picture.name is None:
            files.update(filter(None, [picture.file]))
            continue
        names = _texts(picture.name.expression.root, nodes, frozenset())
        if names is None:
            files.update(stock_pictures().values())
        for name in sorted(names or ()):
            if path := named_picture(name, theme):
                files.add(path)
            elif name:
                report.add(picture.name.place, unknown_picture(name))
    return {path.resolve() for path in files}


def scene_picture_files(variants: Iterable[NodeSpec], theme: Theme | None, report: Report) -> set[Path]:
    """Every file that the parts and the pages of a puzzle can show."""
    nodes = list(_all_nodes(variants))
    settings: list[Exports] = [part.settings for node in nodes for part in node.parts.values()]
    settings += [page for node in nodes for page in (*pages(node.keys.intro), *pages(node.keys.outro))]
    pictures = (value for each in settings for _, value in each if isinstance(value, PictureName))
    return picture_files(pictures, nodes, theme, report)


def _all_nodes(variants: Iterable[NodeSpec]) -> Iterator[NodeSpec]:
    for node in variants:
        yield node
        for child in node.children.values():
            yield from _all_nodes(child)


def _texts(term: Term, nodes: list[NodeSpec], followed: frozenset[str]) -> set[str] | None:
    """Every text that a term can be, or None if it depends on more than text written in the file."""
    if isinstance(term, Constant):
        return {term.value} if isinstance(term.value, str) else None
    if isinstance(term, Name):
        sources = [] if term.name in followed else list(_values_of(term, nodes))
        if not sources and term.name not in followed:
            return None
        return _texts(Apply("if", (term, *sources), term.text), nodes, followed | {term.name})
    if term.operator not in ("if", "text"):
        return None
    found = [_texts(each, nodes, followed) for each in term.operands[term.operator == "if" :]]
    known = [each for each in found if each is not None]
    if len(known) < len(found):
        return None
    return (
        set().union(*known)
        if term.operator == "if"
        else set(map("".join, islice(product(*known), _MOST_NAMES)))
    )


def _values_of(var: Name, nodes: list[NodeSpec]) -> Iterator[Term]:
    """A var's first value, and all that is assigned to it."""
    for node in nodes:
        yield from (
            Constant(value, var.text) for name, value in node.vars.items() if node.prefix + name == var.name
        )
        for connection in node.connections:
            yield from (
                each.values[0].root
                for each in connection.statements
                if each.target.name == var.name and not each.is_call
            )
