"""A node's screen: its parts, and the layout that places them with its board and its children."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from puzzlet.definition.boards import settings_in, why_unknown
from puzzlet.definition.inheritance import rule_type
from puzzlet.definition.keys import LayoutKeys
from puzzlet.definition.report import Report
from puzzlet.definition.validation import validate
from puzzlet.faults import quoted, suggest
from puzzlet.plugin import HOLE, Map, Part, Table
from puzzlet.plugin.registry import Registry

OWN_BOARD = "board"
GAPS = ("_", HOLE)

AnyPart = Part[Any]


class Area(NamedTuple):
    """A block of a layout's cells."""

    column: int
    row: int
    columns: int
    rows: int


@dataclass(frozen=True)
class Layout:
    columns: int
    rows: int
    areas: Mapping[str, Area]
    """By the name of a part or a child, or `board`."""


class Layouts(NamedTuple):
    wide: Layout
    tall: Layout


def read_part(data: dict[str, Any], registry: Registry, report: Report) -> AnyPart | None:
    """A part with its settings. After a fault in them it has the rest, or is None."""
    name = rule_type(data)
    if name is None:
        report.add_missing(data, f"A part needs a `type`.{suggest('', registry.parts())}")
        return None
    kind = registry.part(name)
    if kind is None:
        why = why_unknown(name, registry.parts(), registry)
        report.add(data["type"], f"Unknown part type {quoted(data['type'])}.{why}")
        return None
    settings = validate(kind.settings_class, settings_in(data), report)
    return kind(settings) if settings else None


def read_layouts(
    written: Map | LayoutKeys, arranged: Collection[str], placed: Collection[str], report: Report
) -> Layouts | None:
    """`arranged` holds the names that a layout must give a place, and `placed` those that have `at`."""
    maps = [written] if isinstance(written, Map) else [each for each in (written.wide, written.tall) if each]
    with report.catching():
        layouts = [_layout(each.table(), arranged, placed, report) for each in maps]
        return Layouts(layouts[0], layouts[-1]) if layouts else None
    return None


def _layout(table: Table, arranged: Collection[str], placed: Collection[str], report: Report) -> Layout:
    cells: dict[str, list[int]] = {}
    for cell, name in enumerate(table.tokens):
        if name in arranged or name not in GAPS:
            cells.setdefault(name, []).append(cell)
    areas = {name: _bounds(own, table.columns) for name, own in cells.items()}
    faults = list(_layout_faults(cells, areas, arranged, placed))
    for cell, message in faults:
        report.add(table.place(cell), message)
    if not faults and (missing := [name for name in arranged if name not in cells]):
        cure = "Add it here" + ("." if missing[0] == OWN_BOARD else ", or give it `at`.")
        report.add(table.place(0), f"This layout has no place for {quoted(missing[0])}. {cure}")
    return Layout(table.columns, table.rows, areas)


def _layout_faults(
    cells: Mapping[str, list[int]],
    areas: Mapping[str, Area],
    arranged: Collection[str],
    placed: Collection[str],
) -> Iterator[tuple[int, str]]:
    for name, own in cells.items():
        if name in placed:
            yield own[0], f"{quoted(name)} is placed by its `at`. Remove that, or take it out of the layout."
        elif name == OWN_BOARD and name not in arranged:
            yield own[0], "`board` is this node's own board, and it has no `rules`. Name a child instead."
        elif name not in arranged:
            yield own[0], f"There is no part or child {quoted(name)}.{suggest(name, arranged)}"
        elif len(own) != areas[name].columns * areas[name].rows:
            yield own[-1], f"The cells of {quoted(name)} must form one rectangle."


def _bounds(cells: list[int], width: int) -> Area:
    rows, columns = [cell // width for cell in cells], [cell % width for cell in cells]
    return Area(min(columns), rows[0], max(columns) - min(columns) + 1, rows[-1] - rows[0] + 1)
