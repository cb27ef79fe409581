"""What a component gives the level editor. `Rule.brushes` names a subclass of `Brushes`.

Nothing here draws or writes a file: a brush reads a `Draft` and returns edits, as plain data.

    class TileBrushes(Brushes):
        def layers(self):
            return [Layer(("tiles",), blank="0")]

        def brushes(self):
            colour = Option("Colour", choices=[Choice("R", "Red"), Choice("B", "Blue")])
            return [Brush("Tile", "Click to paint. Right-click to erase.", self.paint, [colour])]

        def paint(self, stroke):
            token = "0" if stroke.erase else stroke.options["Colour"]
            return [Paint(("tiles",), dict.fromkeys(stroke.cells, token))]
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple

from puzzlet.faults import PuzzleError
from puzzlet.grids import NO_CELL, Grid, GridError, Point
from puzzlet.plugin.chance import Chance
from puzzlet.plugin.maps import HOLE, Map, Table
from puzzlet.plugin.rule import Rule, SettingPath

Scope = Literal["rule", "grid", "puzzle"]
"""Where an edit's path starts: in the rule's settings, under `grid`, or among the puzzle's own keys."""
Tint = str | tuple[int, ...]
"""A colour: RGB or RGBA, a name such as `red`, or the editor's `accent`, `good`, `bad` or `muted`."""


class Set(NamedTuple):
    """Write plain data: text, numbers, truths, lists and dicts. Mappings on the way are made as needed.

    Only what differs is rewritten, so it is fine to set a whole list in order to change one item.
    """

    path: SettingPath
    value: Any
    scope: Scope = "rule"


class Insert(NamedTuple):
    """Put an item into a list, before the index that ends the path. Past the end, it is appended."""

    path: SettingPath
    value: Any
    scope: Scope = "rule"


class Delete(NamedTuple):
    """Remove a key or an item, if it is there. With `prune`, mappings that this leaves empty go too."""

    path: SettingPath
    scope: Scope = "rule"
    prune: bool = False


class Paint(NamedTuple):
    """Set tokens, by cell, in one of the `layers`. The map keeps its layout, and is made if it is missing."""

    path: SettingPath
    tokens: Mapping[int, str]


Edit = Set | Insert | Delete | Paint


class Layer(NamedTuple):
    """A setting with a token for each cell. Holes, resize, fill, pick, copy and paste work on all layers."""

    path: SettingPath
    blank: str
    """The token of a new or erased cell, and of every cell where the setting is left out."""
    compact: bool = False
    """As for `Map.table`: whether a map with no blanks in it is read a character a cell."""
    uniform: bool = False
    """Whether it may also be one token for all cells or, on one row, a list with a token an item."""

    def is_one_for_all(self, value: Any) -> bool:
        return self.uniform and isinstance(value, str) and re.fullmatch(r"\S+", value) is not None

    def table(self, value: Any, one_row: bool) -> Table | None:
        """None if the value is no map. Raises `PuzzleError` or `ValueError` if it is a faulty one."""
        if not isinstance(value, str | list) or self.is_one_for_all(value):
            return None
        if self.uniform and one_row and isinstance(value, list) and all(map(self.is_one_for_all, value)):
            return Table(len(value), 1, [str(token) for token in value])
        return Map(value).table(self.compact)


@dataclass(frozen=True)
class Draft:
    """One rule of the level as it is written now, with what it inherits. It may have faults."""

    grid: Grid
    data: Mapping[str, Any]
    """The rule's settings as typed: every scalar is text, and defaults are not filled in."""
    rule: Rule[Any, Any] | None = None
    """The rule that the canvas shows. While the draft has faults, the last that loaded on such a grid."""
    state: Any = None
    """The state of `rule` that the canvas shows."""
    view: Any = None
    """The rule's live view, to ask for pixel positions. None where `rule` is, and where there is no window."""

    def get(self, *path: str | int, default: Any = None) -> Any:
        value: Any = self.data
        for step in path:
            is_item = isinstance(value, list) and isinstance(step, int) and step < len(value)
            is_key = isinstance(value, Mapping) and step in value
            if not (is_item or is_key):
                return default
            value = value[step]
        return value

    def tokens(self, layer: Layer) -> list[str]:
        """A token for each cell, as typed. All are blank where the map is missing or does not fit."""
        value, grid = self.get(*layer.path), self.grid
        with suppress(PuzzleError, ValueError):
            table = layer.table(value, grid.rows == 1)
            if table and (table.columns, table.rows) == (grid.columns, grid.rows):
                return table.tokens
        token = str(value) if layer.is_one_for_all(value) else layer.blank
        return [token if present else HOLE for present in grid.present.tolist()]

    def cells(self, *path: str | int) -> dict[int, Any]:
        """The cells that a list or a mapping names, rectangles included, each with its value or None."""
        value = self.get(*path)
        names = value if isinstance(value, Mapping) else dict.fromkeys(_texts(value))
        return {cell: each for name, each in names.items() for cell in self.region(name)}

    def region(self, name: str) -> list[int]:
        """The cells of a name or a rectangle, or none if it is not on the board."""
        try:
            return self.grid.region(name)
        except GridError:
            return []

    def names(self, *path: str | int, add: Iterable[int] = (), remove: Collection[int] = ()) -> list[str]:
        """A list of cells with some added and removed. Items that still hold stay as they were typed."""
        names: list[str] = []
        have: set[int] = set()
        value = self.get(*path)
        for name in value if isinstance(value, Mapping) else _texts(value):
            cells = self.region(name)
            kept = [cell for cell in cells if cell not in remove]
            names += [name] if kept == cells else map(self.grid.short_name, kept)
            have.update(kept)
        return names + [self.grid.short_name(cell) for cell in dict.fromkeys(add) if cell not in have]


def _texts(value: object) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


class Pixel(NamedTuple):
    """A position as the view has it: in its board units or, if it `fills` its rectangle, the window's points."""

    x: float
    y: float


Anchor = int | Point | Pixel
"""A cell's centre, a point in the grid's geometry (as `Grid.centres`), or a `Pixel`."""


@dataclass(frozen=True)
class Stroke:
    """All of a drag so far. A brush gets it again on every step, always with the draft as it was when the
    button went down, and returns all the edits for it. So a stroke is one step of undo."""

    cells: Sequence[int]
    """In order, with no holes and never empty. Cells that a fast mouse skipped are filled in, so each is
    beside the last unless the pointer crossed a hole. With fill and rectangle, the whole area."""
    sides: Sequence[int] = ()
    """For each of `cells`, its side nearest to where the pointer first was in it. Empty for an area."""
    pixels: Sequence[Pixel] = ()
    """Where the pointer has been: first where the button went down, last where it is. Empty for an area."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The value of each of the brush's options, by label."""
    erase: bool = False
    """Whether it is made with the right button."""
    shift: bool = False
    ctrl: bool = False
    area: bool = False
    """Whether it comes from fill or rectangle."""


class Choice(NamedTuple):
    value: Any
    label: str
    color: Tint | None = None


class Option(NamedTuple):
    """One of `choices`; else a whole number within `bounds`; else a truth or a text, as `default` is."""

    label: str
    default: Any = None
    """None stands for the first choice."""
    choices: Sequence[Choice] = ()
    bounds: tuple[int, int] | None = None


class Brush(NamedTuple):
    name: str
    help: str
    stroke: Callable[[Stroke], Iterable[Edit]]
    options: Sequence[Option] = ()
    icon: str = "paintbrush"
    """The name of a solid Font Awesome 6 icon, such as `bolt`, `lock` or `arrow-right`."""
    layer: SettingPath | None = None
    """The layer whose equal tokens bound a fill. Default: the first."""
    areas: bool = True
    """Whether it works with fill and rectangle."""
    freezes: bool = True
    """Whether a level that `is_generated` is first fixed, by `Rule.freeze`, as the canvas shows it."""


class Action(NamedTuple):
    """A button. Each click gets fresh chance."""

    name: str
    help: str
    run: Callable[[Chance], Iterable[Edit]]
    icon: str = "wand-magic-sparkles"
    freezes: bool = True


class Arrow(NamedTuple):
    start: Anchor
    end: Anchor
    label: str = ""
    color: Tint = "accent"


class Mark(NamedTuple):
    """A small badge with a few letters or an icon. One on a cell sits in its corner."""

    at: Anchor
    label: str = ""
    color: Tint = "accent"
    icon: str = ""


class Handle(NamedTuple):
    """A knob that can be dragged with any tool. `drag` gets where the drag began and where it is now.

    As with a stroke, the `drag` of the moment when the button went down serves the whole drag.
    """

    at: Anchor
    label: str
    drag: Callable[[Pixel, Pixel], Iterable[Edit]]
    color: Tint = "accent"
    freezes: bool = False


class Entry(NamedTuple):
    """A field of a sheet. Typing sets the value at `path`. Emptying it deletes the value, and prunes."""

    path: SettingPath
    text: str = ""


class Sheet(NamedTuple):
    """A table with a heading for each column, the first too. A plain text in a row cannot be edited."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Entry | str]]
    help: str = ""
    freezes: bool = False


class Plot(NamedTuple):
    """Lines by name, each a list of (x, y)."""

    title: str
    x_label: str
    y_label: str
    lines: Mapping[str, Sequence[Point]]


class Number(NamedTuple):
    """A plain field in the inspector, for a number that the file holds within a formula or a condition."""

    label: str
    value: float
    edits: Callable[[float], Iterable[Edit]]
    help: str = ""


def stars_for(par: int) -> list[str]:
    """The usual conditions for the second and third star."""
    return [f"moves <= {par + max(1, round(par * 0.3))}", f"moves <= {par}"]


class Brushes:
    """A new one is made for each draft. Override what you need: as it is, it paints tokens into maps.

    A method that raises is reported in the editor, and takes nothing else down.
    """

    title: ClassVar[str] = ""
    """The component's plain name, such as `Wires`. Default: its type."""
    blank: ClassVar[str] = ""
    """A whole puzzle, as YAML, with nothing drawn yet. It must load. Default: only `Rule.template` is offered."""
    cell_settings: ClassVar[tuple[str, ...]] = ()
    """The settings that name cells, in lists, as keys or as values, at any depth: `B2`, `B2:D4` or `B2-C2`."""
    shown_with: ClassVar[Mapping[str, Any]] = {}
    """Overrides with which the canvas shows what is drawn rather than a deal: `{"scramble": None}`."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.grid = draft, draft.grid

    @property
    def is_generated(self) -> bool:
        """Whether the board on the canvas is not written in the file."""
        return "generate" in self.draft.data

    def layers(self) -> Sequence[Layer]:
        """The maps, the one that shows the board's size and holes first. List those that are left out too."""
        settings = self.draft.rule.settings if self.draft.rule else ()
        return [Layer((name,), "_") for name, value in settings if isinstance(value, Map)]

    def brushes(self) -> Sequence[Brush]:
        def painter(layer: Layer) -> Callable[[Stroke], list[Edit]]:
            def paint(stroke: Stroke) -> list[Edit]:
                token = "" if stroke.erase else "".join(stroke.options["Token"].split())
                return [Paint(layer.path, dict.fromkeys(stroke.cells, token or layer.blank))]

            return paint

        help = "Paint this token. Right-click to erase."
        return [
            Brush(
                str(each.path[0]).capitalize(), help, painter(each), [Option("Token", "1")], layer=each.path
            )
            for each in self.layers()
        ]

    def actions(self) -> Sequence[Action]:
        return ()

    def overlays(self, brush: str | None, hovered: int | None) -> Iterable[Arrow | Mark | Handle]:
        """What to draw over the board, given the name of the chosen brush and the cell under the pointer."""
        return ()

    def goals(self) -> Sequence[str]:
        """Terms for `win` that suit this board: `remaining.jelly == 0`. One that a stroke adds is offered."""
        return ()

    def numbers(self) -> Sequence[Number]:
        return ()

    def sheets(self) -> Sequence[Sheet]:
        return ()

    def plots(self) -> Sequence[Plot]:
        """Asked once for each draft, in the window's process: keep it to a few milliseconds."""
        return ()

    def preview(self) -> Sequence[str]:
        """Moves and waits that the canvas plays over and over, in real time, while Preview is on."""
        return ()

    def stars(self, par: int) -> Sequence[str]:
        """The conditions for the second and third star, where the solver wins in `par` moves."""
        return stars_for(par)

    def outline(self, cell: int) -> Sequence[Pixel] | None:
        """For a view that does not lay cells out as the grid does: the polygon in which it shows one."""
        return None

    def forget(self, removed: Collection[int]) -> Iterable[Edit]:
        """Drop what refers to cells that a hole or a resize is about to remove. Layers need no care.

        A resize keeps A1 where it is, so the other cells keep their names.
        """
        places = [NO_CELL if cell in removed else cell for cell in range(self.grid.count)]
        return Brushes.moved(self, places, self.grid)

    def moved(self, places: Sequence[int], grid: Grid) -> Iterable[Edit]:
        """Follow cells that move, when a selection does or the board grows at its top or left.

        Each cell goes to `places[cell]` on `grid`, or is lost if that is `NO_CELL`. Layers need no care.
        """
        for name in self.cell_settings:
            if isinstance(value := self.draft.get(name), Mapping | list):
                yield Set((name,), self._renamed(value, places, grid))

    def turned(self, layer: Layer, token: str, sides: Sequence[int]) -> str:
        """A token as it is written once its cell is flipped or rotated, so that side `n` becomes `sides[n]`."""
        return token

    def regridded(self, grid: Grid) -> Iterable[Edit]:
        """Carry what names a cell's sides over to another type of grid, whose cells keep their names."""
        return ()

    def _renamed(self, value: Any, places: Sequence[int], grid: Grid) -> Any:
        def names(name: str) -> list[str]:
            cells = [cell for part in name.split("-") for cell in self.draft.region(part)]
            kept = [places[cell] for cell in cells if places[cell] != NO_CELL]
            if [*map(grid.name, kept)] == [*map(self.grid.name, cells)]:
                return [name]
            if "-" not in name:
                return [*map(grid.short_name, kept)]
            is_a_side = len(kept) == 2 and kept[1] in grid.beside(kept[0])
            return ["-".join(map(grid.short_name, kept))] * is_a_side

        def renamed(part: Any) -> Any:
            if isinstance(part, Mapping):
                inner = {key: renamed(each) for key, each in part.items()}
                kept = {
                    key: each for key, each in inner.items() if each not in ({}, None) or each == part[key]
                }
                return {name: each for key, each in kept.items() for name in names(key)}
            if isinstance(part, list):
                return [
                    new
                    for each in part
                    for new in (names(each) if isinstance(each, str) else [renamed(each)])
                ]
            # As a value, a bare letter is not taken for a cell of a line.
            return next(iter(names(part)), None) if re.fullmatch(r"[A-Za-z]+\d+", str(part)) else part

        return renamed(value)
