"""What a component gives the level editor. `Rule.brushes` names a subclass of `Brushes`.

Nothing here draws or writes a file: a brush reads a `Draft` and returns edits, as plain data.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from puzzlet.grids import NO_CELL, Grid, Point
from puzzlet.plugin.chance import Chance
from puzzlet.plugin.declarations import CELL
from puzzlet.plugin.draft import Delete, Draft, Edit, Insert, Layer, Paint, Scope, Set
from puzzlet.plugin.maps import Map
from puzzlet.plugin.rule import SettingPath

__all__ = [
    "Action", "Anchor", "Arrow", "Brush", "Brushes", "Choice", "Delete", "Draft", "Edit", "Entry", "Handle",
    "Insert", "Layer", "Mark", "Number", "Option", "Paint", "Pixel", "Plot", "Scope", "Set", "Sheet", "Stroke",
    "Tint", "stars_for",
]  # fmt: skip

_MOST_CELLS_OFFERED = 200

Tint = str | tuple[int, ...]
"""A colour: RGB or RGBA, a name such as `red`, or the editor's `accent`, `good`, `bad` or `muted`."""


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
    help: str = ""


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

    def words(self, vocabulary: str) -> Sequence[Choice]:
        """What to offer for an argument of a signal or a method. It is asked with a draft that has no `data`."""
        cells = self.grid.cells[:_MOST_CELLS_OFFERED] if vocabulary == CELL else ()
        return [Choice(name, name) for name in map(self.grid.short_name, cells)]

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
                yield Set((name,), self.draft.with_cells_moved(value, places, grid))

    def turned(self, layer: Layer, token: str, sides: Sequence[int]) -> str:
        """A token as it is written once its cell is flipped or rotated, so that side `n` becomes `sides[n]`."""
        return token

    def regridded(self, grid: Grid) -> Iterable[Edit]:
        """Carry what names a cell's sides over to another type of grid, whose cells keep their names."""
        return ()
