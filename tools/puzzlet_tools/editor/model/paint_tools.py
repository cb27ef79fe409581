"""The tools: from presses and drags on cells to strokes, and from strokes to steps of undo."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from puzzlet.engine.game import fresh_seed
from puzzlet.grids import Grid, Point
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Action, Brush, Handle, Option, Pixel, Stroke
from puzzlet_tools.editor.model import clipboard, grid_edits
from puzzlet_tools.editor.model.rule_editor import RuleEditor
from puzzlet_tools.editor.model.session import Session

Tool = Literal["draw", "rectangle", "fill", "pick", "select", "stamp", "pan"]

HOLES = Brush(
    "Holes",
    "Drag to cut cells out of the board. Start on a hole, or use the right button, to put them back.",
    lambda _: (),
    icon="scissors",
)


class PaintPointer(NamedTuple):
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
    rule_editor: RuleEditor
    """As it was when the button went down."""
    buttons: Buttons
    handle: Handle | None
    pixels: list[Pixel] = field(default_factory=list)
    cells: list[int] = field(default_factory=list)
    sides: list[int] = field(default_factory=list)
    frozen: RuleEditor | None = None
    has_news: bool = False


class PaintTool:
    """It outlasts a level, so that the tool, the brush and what was copied carry over to the next."""

    def __init__(self) -> None:
        self.tool: Tool = "draw"
        self.clip: clipboard.Clip | None = None
        self.corners: tuple[tuple[int, int], tuple[int, int]] | None = None
        """Of the selection, as rows and columns, which outlast a reload and a resize."""
        self._names: dict[str | None, str] = {}
        self._options: dict[tuple[str | None, str], Any] = {}
        self._drag: _Drag | None = None
        self._listed: tuple[RuleEditor | None, Sequence[Brush]] = None, ()

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def brushes(self, rule_editor: RuleEditor) -> Sequence[Brush]:
        if self._listed[0] is not rule_editor:
            has_cells = rule_editor.brushes is not None and rule_editor.brushes.grid.count > 0
            self._listed = (
                rule_editor,
                [*(rule_editor.brushes.brushes() if rule_editor.brushes else ()), *[HOLES] * has_cells],
            )
        return self._listed[1]

    def brush(self, rule_editor: RuleEditor) -> Brush | None:
        brushes, name = self.brushes(rule_editor), self._names.get(rule_editor.spot.rule)
        return next((each for each in brushes if each.name == name), next(iter(brushes), None))

    def choose(self, rule_editor: RuleEditor, brush: Brush) -> None:
        self._names[rule_editor.spot.rule] = brush.name
        if self.tool not in ("rectangle", "fill") or not brush.areas:
            self.tool = "draw"

    def option(self, rule_editor: RuleEditor, option: Option) -> Any:
        """Brushes share an option of the same label, as long as each offers its value."""
        values = [choice.value for choice in option.choices]
        default = values[0] if values and option.default is None else option.default
        value = self._options.get((rule_editor.spot.rule, option.label), default)
        if values:
            return value if value in values else default
        if option.bounds:
            return max(option.bounds[0], min(value if isinstance(value, int) else 0, option.bounds[1]))
        return value if type(value) is type(default) else default

    def set_option(self, rule_editor: RuleEditor, option: Option, value: Any) -> None:
        self._options[rule_editor.spot.rule, option.label] = value

    def selected(self, grid: Grid) -> list[int]:
        if self.corners is None or not grid.count:
            return []
        rows, columns = zip(*self.corners, strict=True)
        if min(rows) >= grid.rows or min(columns) >= grid.columns:
            return []
        first, last = (
            min(r, grid.rows - 1) * grid.columns + min(c, grid.columns - 1) for r, c in self.corners
        )
        return grid_edits.rectangle(grid, first, last)

    def select(self, grid: Grid, first: int, last: int) -> None:
        self.corners = divmod(first, grid.columns), divmod(last, grid.columns)

    def copy(self, session: Session) -> None:
        rule_editor = session.rule_editor
        if rule_editor.draft and (cells := self.selected(rule_editor.draft.grid)):
            self.clip = clipboard.copied(rule_editor.frozen(), cells)
            session.notices.say(f"Copied {len(self.clip.sides)} cells.")

    def clear(self, session: Session) -> None:
        if session.rule_editor.draft and (cells := self.selected(session.rule_editor.draft.grid)):
            rule_editor = session.rule_editor.frozen()
            session.change(rule_editor.edited(clipboard.cleared(rule_editor, cells)), "Clear")

    def act(self, session: Session, action: Action) -> None:
        rule_editor = session.rule_editor.frozen() if action.freezes else session.rule_editor
        assert rule_editor.brushes
        run = next(
            (each.run for each in rule_editor.brushes.actions() if each.name == action.name), action.run
        )
        session.change(rule_editor.edited(run(Chance.named(fresh_seed()))), action.name)

    # Drags

    def press(
        self, session: Session, pointer: PaintPointer, buttons: Buttons, handle: Handle | None = None
    ) -> None:
        if session.rule_editor.draft:
            self._drag = _Drag(session.rule_editor, buttons, handle)
            if self.tool == "select" and handle is None:
                self.corners = None
            self.move(pointer)

    def move(self, pointer: PaintPointer) -> None:
        """Nothing changes until `flush`, so many moves in one frame cost one edit."""
        if (drag := self._drag) is None:
            return
        assert drag.rule_editor.draft
        grid, cell = drag.rule_editor.draft.grid, pointer.cell
        drag.pixels.append(pointer.pixel)
        drag.has_news = True
        if cell is None or cell >= grid.count or drag.cells[-1:] == [cell]:
            return
        for each in grid_edits.between(grid, drag.cells[-1], cell) if drag.cells else [cell]:
            seen = pointer.point if each == cell else None
            came_from = grid.centres[drag.cells[-1] if drag.cells else each]
            drag.sides.append(grid_edits.nearest_side(grid, each, seen or tuple(came_from)))
            drag.cells.append(each)

    def flush(self, session: Session) -> None:
        drag = self._drag
        if drag is None or not drag.has_news:
            return
        drag.has_news = False
        assert drag.rule_editor.draft
        if drag.handle:
            rule_editor = self._base(drag, drag.handle.freezes)
            text = rule_editor.edited(drag.handle.drag(drag.pixels[0], drag.pixels[-1]))
            session.change(
                text if drag.pixels[1:] else drag.rule_editor.revision.text, drag.handle.label, drag
            )
        elif drag.cells and self.tool in ("select", "pick"):
            self.select(drag.rule_editor.draft.grid, drag.cells[0], drag.cells[-1])
        elif drag.cells and self.tool == "stamp" and self.clip and not drag.buttons.erase:
            rule_editor = self._base(drag, True)
            session.change(
                rule_editor.edited(clipboard.stamped(rule_editor, self.clip, drag.cells)), "Paste", drag
            )
        elif (
            drag.cells
            and self.tool in ("draw", "rectangle", "fill")
            and (brush := self.brush(drag.rule_editor))
        ):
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
            session.change(drag.rule_editor.revision.text, "", drag)

    @staticmethod
    def _base(drag: _Drag, freezes: bool) -> RuleEditor:
        if freezes and drag.frozen is None:
            drag.frozen = drag.rule_editor.frozen()
        return drag.frozen or drag.rule_editor

    def _stroked(self, drag: _Drag, brush: Brush) -> str:
        rule_editor = self._base(drag, brush.freezes and brush is not HOLES)
        assert rule_editor.draft and rule_editor.brushes
        grid, cells, is_area = rule_editor.draft.grid, drag.cells, self.tool != "draw" and brush.areas
        if is_area and self.tool == "rectangle":
            cells = grid_edits.rectangle(grid, cells[0], cells[-1])
        elif is_area and cells[0] in (selected := self.selected(grid)):
            cells = selected
        elif is_area:
            bounding = [each for each in rule_editor.layers if each.path == brush.layer] or rule_editor.layers
            cells = grid_edits.flood(
                grid, rule_editor.draft.tokens(bounding[0]) if bounding else [""] * grid.count, cells[0]
            )
        if brush is HOLES:
            return grid_edits.with_holes(
                rule_editor, cells, cut=grid.present[drag.cells[0]] and not drag.buttons.erase
            )
        kept = [at for at, cell in enumerate(cells) if grid.present[cell]]
        if not kept:
            return drag.rule_editor.revision.text
        if rule_editor is not drag.rule_editor:
            brush = next(each for each in rule_editor.brushes.brushes() if each.name == brush.name)
        stroke = Stroke(
            [cells[at] for at in kept],
            () if is_area else [drag.sides[at] for at in kept],
            () if is_area else tuple(drag.pixels),
            {option.label: self.option(rule_editor, option) for option in brush.options},
            *drag.buttons,
            area=is_area,
        )
        text = rule_editor.edited(brush.stroke(stroke))
        # A stroke that changes nothing does not fix a generated board either.
        return drag.rule_editor.revision.text if text == rule_editor.revision.text else text
