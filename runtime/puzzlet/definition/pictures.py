"""Finding the pictures that parts and story pages name, and reporting names that are no picture's."""

from collections.abc import Iterable, Iterator, Mapping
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
from puzzlet.source import as_text

_MOST_NAMES = 1_000


def named_picture(name: str, theme: Theme | None) -> Path | None:
    """The theme's image of this name, or else the stock picture."""
    return (theme.images.get(name) if theme else None) or stock_pictures().get(name.lower())


def picture_files(
    pictures: Iterable[PictureName], nodes: list[NodeSpec], theme: Theme | None, report: Report
) -> set[Path]:
    """Every file that these settings can show. `nodes` have the vars that their names may read."""
    files: set[Path] = set()
    pictures = list(pictures)
    sources = _sources(nodes) if pictures else {}
    for picture in pictures:
        if picture.name is None:
            files.update(filter(None, [picture.file]))
            continue
        names = _names(picture.name.expression.root, sources)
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


def _names(wording: Term, sources: Mapping[str, list[Term]]) -> set[str] | None:
    """Every name that a wording can spell, or None if it depends on more than text written in the file."""
    assert isinstance(wording, Apply)
    pieces = [_texts(piece, sources) for piece in wording.operands]
    known = [piece for piece in pieces if piece is not None]
    return set(map("".join, islice(product(*known), _MOST_NAMES))) if len(known) == len(pieces) else None


def _texts(start: Term, sources: Mapping[str, list[Term]]) -> set[str] | None:
    texts, waiting, followed = set(), [start], set()
    while waiting:
        match waiting.pop():
            case Constant(str(text)):
                texts.add(text)
            case Name(name) if name in sources:
                waiting += () if name in followed else sources[name]
                followed.add(name)
            case Apply("if", (_, *branches)):
                waiting += branches
            case _:
                return None
    return texts


def _sources(nodes: list[NodeSpec]) -> dict[str, list[Term]]:
    """For each var, its first value and all that is assigned to it."""
    sources: dict[str, list[Term]] = {}
    for node in nodes:
        for name, value in node.vars.items():
            sources.setdefault(node.prefix + name, []).append(Constant(value, as_text(value)))
        for statement in (each for one in node.connections for each in one.statements if not each.is_call):
            sources.setdefault(statement.target.name, []).append(statement.values[0].root)
    return sources
