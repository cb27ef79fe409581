"""The tools: from presses and drags on cells to strokes, and from strokes to steps of undo."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from puzzlet.engine.game import fresh_seed
from puzzlet.grids import Grid, Point
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Action, Brush, Handle, Option, Pixel, Stroke
from puzzlet_tools.editor.model import clipboard, shaping
from puzzlet_tools.editor.model.easel import Easel
from puzzlet_tools.editor.model.session import Session

Tool = Literal["draw", "rectangle", "fill", "pick", "select", "stamp", "pan"]

HOLES = Brush(
    "Holes",
    "Drag to cut cells out of the board. Start on a hole, or use the right button, to put them back.",
    lambda _: (),
    icon="scissors",
)


class Pointer(NamedTuple):
    pixel: Pixel
    cell: int | None = None
    """It may be a hole."""
    point: Point | None = None
    """In the grid's geometry, where the view lays cells out by that."""


class Buttons(NamedTuple):
    erase: bool = False
    shift: bool = False
    ctrl: bool = False


@dataclass(eq=False)
class _Drag:
    easel: Easel
    """As it was when the button went down."""
    buttons: Buttons
    handle: Handle | None
    pixels: list[Pixel] = field(default_factory=list)
    cells: list[int] = field(default_factory=list)
    sides: list[int] = field(default_factory=list)
    frozen: Easel | None = None
    has_news: bool = False


class Painter:
    """It outlasts a level, so that the tool, the brush and what was copied carry over to the next."""

    def __init__(self) -> None:
        self.tool: Tool = "draw"
        self.clip: clipboard.Clip | None = None
        self.corners: tuple[tuple[int, int], tuple[int, int]] | None = None
        """Of the selection, as rows and columns, which outlast a reload and a resize."""
        self._names: dict[str | None, str] = {}
        self._options: dict[tuple[str | None, str], Any] = {}
        self._drag: _Drag | None = None
        self._listed: tuple[Easel | None, Sequence[Brush]] = None, ()

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def brushes(self, easel: Easel) -> Sequence[Brush]:
        if self._listed[0] is not easel:
            has_cells = easel.brushes is not None and easel.brushes.grid.count > 0
            self._listed = easel, [*(easel.brushes.brushes() if easel.brushes else ()), *[HOLES] * has_cells]
        return self._listed[1]

    def brush(self, easel: Easel) -> Brush | None:
        brushes, name = self.brushes(easel), self._names.get(easel.spot.rule)
        return next((each for each in brushes if each.name == name), next(iter(brushes), None))

    def choose(self, easel: Easel, brush: Brush) -> None:
        self._names[easel.spot.rule] = brush.name
        if self.tool not in ("rectangle", "fill") or not brush.areas:
            self.tool = "draw"

    def option(self, easel: Easel, option: Option) -> Any:
        """Brushes share an option of the same label, as long as each offers its value."""
        values = [choice.value for choice in option.choices]
        default = values[0] if values and option.default is None else option.default
        value = self._options.get((easel.spot.rule, option.label), default)
        if values:
            return value if value in values else default
        if option.bounds:
            return max(option.bounds[0], min(value if isinstance(value, int) else 0, option.bounds[1]))
        return value if type(value) is type(default) else default

    def set_option(self, easel: Easel, option: Option, value: Any) -> None:
        self._options[easel.spot.rule, option.label] = value

    def selected(self, grid: Grid) -> list[int]:
        if self.corners is None or not grid.count:
            return []
        rows, columns = zip(*self.corners, strict=True)
        if min(rows) >= grid.rows or min(columns) >= grid.columns:
            return []
        first, last = (
            min(r, grid.rows - 1) * grid.columns + min(c, grid.columns - 1) for r, c in self.corners
        )
        return shaping.rectangle(grid, first, last)

    def select(self, grid: Grid, first: int, last: int) -> None:
        self.corners = divmod(first, grid.columns), divmod(last, grid.columns)

    def copy(self, session: Session) -> None:
        easel = session.easel
        if easel.draft and (cells := self.selected(easel.draft.grid)):
            self.clip = clipboard.copied(easel.frozen(), cells)
            session.notices.say(f"Copied {len(self.clip.sides)} cells.")

    def clear(self, session: Session) -> None:
        if session.easel.draft and (cells := self.selected(session.easel.draft.grid)):
            easel = session.easel.frozen()
            session.change(easel.edited(clipboard.cleared(easel, cells)), "Clear")

    def act(self, session: Session, action: Action) -> None:
        easel = session.easel.frozen() if action.freezes else session.easel
        assert easel.brushes
        run = next((each.run for each in easel.brushes.actions() if each.name == action.name), action.run)
        session.change(easel.edited(run(Chance.named(fresh_seed()))), action.name)

    # Drags

    def press(
        self, session: Session, pointer: Pointer, buttons: Buttons, handle: Handle | None = None
    ) -> None:
        if session.easel.draft:
            self._drag = _Drag(session.easel, buttons, handle)
            if self.tool == "select" and handle is None:
                self.corners = None
            self.move(pointer)

    def move(self, pointer: Pointer) -> None:
        """Nothing changes until `flush`, so many moves in one frame cost one edit."""
        if (drag := self._drag) is None:
            return
        assert drag.easel.draft
        grid, cell = drag.easel.draft.grid, pointer.cell
        drag.pixels.append(pointer.pixel)
        drag.has_news = True
        if cell is None or cell >= grid.count or drag.cells[-1:] == [cell]:
            return
        for each in shaping.between(grid, drag.cells[-1], cell) if drag.cells else [cell]:
            seen = pointer.point if each == cell else None
            came_from = grid.centres[drag.cells[-1] if drag.cells else each]
            drag.sides.append(shaping.nearest_side(grid, each, seen or tuple(came_from)))
            drag.cells.append(each)

    def flush(self, session: Session) -> None:
        drag = self._drag
        if drag is None or not drag.has_news:
            return
        drag.has_news = False
        assert drag.easel.draft
        if drag.handle:
            easel = self._base(drag, drag.handle.freezes)
            text = easel.edited(drag.handle.drag(drag.pixels[0], drag.pixels[-1]))
            session.change(text if drag.pixels[1:] else drag.easel.sketch.text, drag.handle.label, drag)
        elif drag.cells and self.tool in ("select", "pick"):
            self.select(drag.easel.draft.grid, drag.cells[0], drag.cells[-1])
        elif drag.cells and self.tool == "stamp" and self.clip and not drag.buttons.erase:
            easel = self._base(drag, True)
            session.change(easel.edited(clipboard.stamped(easel, self.clip, drag.cells)), "Paste", drag)
        elif drag.cells and self.tool in ("draw", "rectangle", "fill") and (brush := self.brush(drag.easel)):
            session.change(self._stroked(drag, brush), brush.name, drag)

    def release(self, session: Session) -> None:
        drag = self._drag
        try:
            self.flush(session)
        finally:
            self._drag = None
            session.document.end_gesture()
        if drag and drag.cells and not drag.handle and self.tool == "pick":
            self.copy(session)
            self.tool, self.corners = "stamp", None
        elif drag and drag.buttons.erase and self.tool == "stamp":
            self.tool = "draw"

    def cancel(self, session: Session) -> None:
        if drag := self._drag:
            self._drag = None
            session.change(drag.easel.sketch.text, "", drag)

    @staticmethod
    def _base(drag: _Drag, freezes: bool) -> Easel:
        if freezes and drag.frozen is None:
            drag.frozen = drag.easel.frozen()
        return drag.frozen or drag.easel

    def _stroked(self, drag: _Drag, brush: Brush) -> str:
        easel = self._base(drag, brush.freezes and brush is not HOLES)
        assert easel.draft and easel.brushes
        grid, cells, is_area = easel.draft.grid, drag.cells, self.tool != "draw" and brush.areas
        if is_area and self.tool == "rectangle":
            cells = shaping.rectangle(grid, cells[0], cells[-1])
        elif is_area and cells[0] in (selected := self.selected(grid)):
            cells = selected
        elif is_area:
            bounding = [each for each in easel.layers if each.path == brush.layer] or easel.layers
            cells = shaping.flood(
                grid, easel.draft.tokens(bounding[0]) if bounding else [""] * grid.count, cells[0]
            )
        if brush is HOLES:
            return shaping.with_holes(
                easel, cells, cut=grid.present[drag.cells[0]] and not drag.buttons.erase
            )
        kept = [at for at, cell in enumerate(cells) if grid.present[cell]]
        if not kept:
            return drag.easel.sketch.text
        if easel is not drag.easel:
            brush = next(each for each in easel.brushes.brushes() if each.name == brush.name)
        stroke = Stroke(
            [cells[at] for at in kept],
            () if is_area else [drag.sides[at] for at in kept],
            () if is_area else tuple(drag.pixels),
            {option.label: self.option(easel, option) for option in brush.options},
            *drag.buttons,
            area=is_area,
        )
        text = easel.edited(brush.stroke(stroke))
        # A stroke that changes nothing does not fix a generated board either.
        return drag.easel.sketch.text if text == easel.sketch.text else text
