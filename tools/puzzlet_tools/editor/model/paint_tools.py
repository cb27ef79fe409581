"""The tools: from presses and drags on cells to strokes, and from strokes to steps of undo."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from puzzlet.definition.editing import EditError
from puzzlet.engine.game import fresh_seed
from puzzlet.faults import Message
from puzzlet.grids import Grid, Point
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Action, Brush, Handle, Option, Pixel, Stroke
from puzzlet_tools.editor.model import clipboard, grid_edits, placement
from puzzlet_tools.editor.model.placement import ACROSS, DOWN, HALF, Placement, Turn
from puzzlet_tools.editor.model.rule_editor import RuleEditor
from puzzlet_tools.editor.model.session import Session

Tool = Literal["draw", "rectangle", "fill", "pick", "select", "stamp", "pan"]

MIRRORS: dict[str, tuple[Turn, ...]] = {
    "No mirror": (),
    "Mirror left and right": (ACROSS,),
    "Mirror top and bottom": (DOWN,),
    "Mirror both ways": (ACROSS, DOWN, HALF),
    "Mirror through the middle": (HALF,),
}
HOLES = Brush(
    "Holes",
    "Drag to cut cells out of the board. Start on a hole, or use the right button, to put them back.",
    lambda _: (),
    icon="scissors",
)
PIN = Brush(
    "Pin",
    "Pin cells that tuning must leave as they are. Right-click to take a pin out.",
    lambda _: (),
    icon="map-pin",
    freezes=False,
)


class PaintPointer(NamedTuple):
    """Where the mouse is on a board."""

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
    moving: Sequence[int] = ()
    """The selection, if the drag began in it."""
    has_news: bool = False


class PaintTool:
    """It outlasts a level, so that the tool, the brush and what was copied carry over to the next."""

    def __init__(self) -> None:
        self.tool: Tool = "draw"
        self.clip: clipboard.Clip | None = None
        self.mirror = "No mirror"
        """A key of `MIRRORS`."""
        self.selection: list[tuple[int, int]] = []
        """As rows and columns, which outlast a reload and a resize."""
        self._names: dict[str | None, str] = {}
        self._options: dict[tuple[str | None, str], Any] = {}
        self._drag: _Drag | None = None
        self._listed: tuple[RuleEditor | None, Sequence[Brush]] = None, ()

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    def brushes(self, rule_editor: RuleEditor) -> Sequence[Brush]:
        """The rule's own, and those that every board has."""
        if self._listed[0] is not rule_editor:
            has_cells = rule_editor.brushes is not None and rule_editor.brushes.grid.count > 0
            self._listed = (
                rule_editor,
                [*(rule_editor.brushes.brushes() if rule_editor.brushes else ()), *[HOLES, PIN] * has_cells],
            )
        return self._listed[1]

    def brush(self, rule_editor: RuleEditor) -> Brush | None:
        """The one that was last chosen for this type of rule."""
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
        """The selection's cells, holes included."""
        return [
            row * grid.columns + column
            for row, column in self.selection
            if row < grid.rows and column < grid.columns
        ]

    def select(self, grid: Grid, cells: Iterable[int]) -> None:
        self.selection = [divmod(cell, grid.columns) for cell in sorted(cells)]

    def copy(self, session: Session) -> None:
        """Make the selection the stamp."""
        rule_editor = session.rule_editor
        if rule_editor.draft and (cells := self.selected(rule_editor.draft.grid)):
            self.clip = clipboard.Clip(rule_editor.frozen(), cells)
            count = rule_editor.draft.grid.present[cells].sum()
            session.notices.say(Message("Cells copied: {count}.", count=count))

    def clear(self, session: Session) -> None:
        """Empty the selected cells."""
        if session.rule_editor.draft and (cells := self.selected(session.rule_editor.draft.grid)):
            rule_editor = session.rule_editor.frozen()
            session.change(
                rule_editor.edited(session.unlocked(clipboard.cleared(rule_editor, cells))), "Clear"
            )

    def turn(self, session: Session, turn: Turn | None) -> None:
        """Flip, or with None rotate, the stamp, the selection or else the whole board."""
        assert session.rule_editor.draft
        grid = session.rule_editor.draft.grid
        label, turn = ("Flip", turn) if turn else ("Rotate", placement.smallest_rotation(grid))
        if self.tool == "stamp" and self.clip:
            self.clip = self.clip._replace(turn=self.clip.turn.then(turn))
            return
        if not (placed := placement.turned_in_place(grid, self.selected(grid) or range(grid.count), turn)):
            raise EditError("Turned that way, these cells do not fit on the board.")
        session.change(
            grid_edits.with_cells_moved(session.rule_editor.frozen(), placed, session.locked), label
        )
        self.select(grid, (each.cell for each in placed.values() if self.selection))

    def stamp_placements(self, grid: Grid, corners: Sequence[int]) -> list[Placement]:
        """Where the stamp lands from each of these cells, mirrors included."""
        placements = [self.clip.placed(grid, corner) for corner in corners] if self.clip else []
        return placements + [
            {
                cell: placement.Landing(
                    image[to.cell].cell, [image[to.cell].sides[side] for side in to.sides]
                )
                for cell, to in each.items()
                if to.cell in image and grid.present[image[to.cell].cell]
            }
            for image in self.images(grid)
            for each in placements
        ]

    def images(self, grid: Grid) -> list[Placement]:
        """Where each mirror shows each cell."""
        return [placement.mirrored(grid, turn) for turn in MIRRORS[self.mirror] if grid.count]

    def act(self, session: Session, action: Action) -> None:
        """Run one of the rule's actions."""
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
        """Begin a drag, on a handle or with the tool."""
        if session.rule_editor.draft:
            self._drag = _Drag(session.rule_editor, buttons, handle)
            if self.tool == "select" and handle is None:
                selected = self.selected(session.rule_editor.draft.grid)
                if pointer.cell in selected and not buttons.erase:
                    self._drag.moving = selected
                else:
                    self.selection = []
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
        """Bring the draft up to date with the drag so far."""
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
        elif drag.moving:
            self._move_selection(session, drag)
        elif drag.cells and self.tool in ("select", "pick"):
            grid = drag.rule_editor.draft.grid
            self.select(grid, grid_edits.rectangle(grid, drag.cells[0], drag.cells[-1]))
        elif drag.cells and self.tool == "stamp" and self.clip and not drag.buttons.erase:
            rule_editor = self._base(drag, True)
            placements = self.stamp_placements(drag.rule_editor.draft.grid, drag.cells)
            edits = session.unlocked(clipboard.stamped(rule_editor, self.clip, placements))
            session.change(rule_editor.edited(edits), "Paste", drag)
        elif (
            drag.cells
            and self.tool in ("draw", "rectangle", "fill")
            and (brush := self.brush(drag.rule_editor))
        ):
            session.change(self._stroked(session, drag, brush), brush.name, drag)

    def release(self, session: Session) -> None:
        """End the drag, as one step of undo."""
        drag = self._drag
        try:
            self.flush(session)
        finally:
            self._drag = None
            session.document.end_gesture()
        if drag and drag.rule_editor.brushes:
            session.offer_goal(drag.rule_editor.brushes.goals())
        if drag and drag.cells and not drag.handle and self.tool == "pick":
            self.copy(session)
            self.tool, self.selection = "stamp", []
        elif drag and drag.buttons.erase and self.tool == "stamp":
            self.tool = "draw"

    def cancel(self, session: Session) -> None:
        """End the drag, and take it back."""
        if drag := self._drag:
            self._drag = None
            session.change(drag.rule_editor.revision.text, "", drag)

    @staticmethod
    def _base(drag: _Drag, freezes: bool) -> RuleEditor:
        if freezes and drag.frozen is None:
            drag.frozen = drag.rule_editor.frozen()
        return drag.frozen or drag.rule_editor

    def _move_selection(self, session: Session, drag: _Drag) -> None:
        assert drag.rule_editor.draft
        grid, text = drag.rule_editor.draft.grid, drag.rule_editor.revision.text
        if placed := placement.dragged(grid, drag.moving, drag.cells[0], drag.cells[-1]):
            if any(cell != to.cell for cell, to in placed.items()):
                text = grid_edits.with_cells_moved(self._base(drag, True), placed, session.locked)
            session.change(text, "Move", drag)
            self.select(grid, (each.cell for each in placed.values()))

    def _area(self, rule_editor: RuleEditor, brush: Brush, path: Sequence[int]) -> Sequence[int]:
        assert rule_editor.draft
        grid = rule_editor.draft.grid
        if self.tool == "rectangle":
            return grid_edits.rectangle(grid, path[0], path[-1])
        if path[0] in (selected := self.selected(grid)):
            return selected
        bounding = [each for each in rule_editor.layers if each.path == brush.layer] or rule_editor.layers
        return grid_edits.flood(
            grid, rule_editor.draft.tokens(bounding[0]) if bounding else [""] * grid.count, path[0]
        )

    def _stroked(self, session: Session, drag: _Drag, brush: Brush) -> str:
        rule_editor = first = self._base(drag, brush.freezes and brush is not HOLES)
        assert rule_editor.draft
        grid, is_area = rule_editor.draft.grid, self.tool != "draw" and brush.areas
        cells = self._area(rule_editor, brush, drag.cells) if is_area else drag.cells
        if brush in (PIN, HOLES):
            images = self.images(grid)
            cells = [*cells, *(image[cell].cell for image in images for cell in cells if cell in image)]
        if brush is PIN:
            names, project = (
                {session.cell_name(cell) for cell in cells if grid.present[cell]},
                session.project,
            )
            pinned = session.pinned - names if drag.buttons.erase else session.pinned | names
            project.pins.set(project.id_of(session.listed), pinned)
            return drag.rule_editor.revision.text
        if brush is HOLES:
            return grid_edits.with_holes(
                rule_editor, cells, grid.present[drag.cells[0]] and not drag.buttons.erase
            )
        options = {option.label: self.option(rule_editor, option) for option in brush.options}
        sides, pixels = ((), ()) if is_area else (drag.sides, tuple(drag.pixels))
        text = rule_editor.revision.text
        strokes = self._with_images(
            grid, brush, Stroke(cells, sides, pixels, options, *drag.buttons, is_area)
        )
        # Each is painted on what the one before has left. The designer's own comes last, so it wins a clash.
        for stroke in reversed(list(strokes)):
            if text != rule_editor.revision.text:
                rule_editor = rule_editor.beside(str(rule_editor.spot.rule), text)
            paint = next(each.stroke for each in self.brushes(rule_editor) if each.name == brush.name)
            text = rule_editor.edited(session.unlocked(paint(stroke), tells=True))
        # A stroke that changes nothing does not fix a generated board either.
        return drag.rule_editor.revision.text if text == first.revision.text else text

    def _with_images(self, grid: Grid, brush: Brush, stroke: Stroke) -> Iterator[Stroke]:
        """The stroke and its mirror images, without holes. One that repeats another is left out."""
        seen = set()
        for image in None, *self.images(grid):
            steps = [
                (image[cell].cell, image[cell].sides[side]) if image else (cell, side)
                for cell, side in zip(stroke.cells, stroke.sides or [0] * len(stroke.cells), strict=True)
                if image is None or cell in image
            ]
            steps = [step for step in steps if grid.present[step[0]]]
            key = frozenset(steps if len(steps) == 1 and not brush.areas else (cell for cell, _ in steps))
            if steps and key not in seen:
                seen.add(key)
                cells, sides = zip(*steps, strict=True)
                yield replace(stroke, cells=list(cells), sides=list(sides) if stroke.sides else ())
