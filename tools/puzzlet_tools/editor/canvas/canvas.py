"""The canvas: the level, drawn by the runtime's own views, under the mouse and the overlays."""

import math
from collections.abc import Sequence
from typing import Any

import arcade
import numpy as np
from imgui_bundle import imgui

from puzzlet.definition.editing import EditError, Spot
from puzzlet.definition.theme import load_theme
from puzzlet.plugin.brushes import Arrow, Handle, Mark
from puzzlet.stage.boards import SceneView, ViewHost
from puzzlet.stage.kit import Look, Rect
from puzzlet.stage.sound import Sounds
from puzzlet_tools.editor.canvas.geometry import Geometry, flipped
from puzzlet_tools.editor.canvas.overlays import HANDLE_RADIUS, Overlays
from puzzlet_tools.editor.canvas.play_modes import CanvasMode, PlayMode, Preview, Replay, Reporter
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.model.paint_tools import HOLES, Buttons
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme
from puzzlet_tools.editor.ui.backend import Event

_MARGIN = 22
_ZOOM_STEP = 1.25


class Canvas:
    def __init__(self, editor: EditorState) -> None:
        self.editor, editor.find_view = editor, self._view_of
        self.look = Look()
        self.sounds = Sounds()
        """It outlasts each playtest, whose last sound may still be playing."""
        self.area = Rect(0, 0, 100, 100)
        self.mode: CanvasMode | None = None
        self.hovered: int | None = None
        self.flagged: str | None = None
        """The name of the cell that a problem was last traced to."""
        self._scene: SceneView | None = None
        self._session: Session | None = None
        self._mouse = -1.0, -1.0
        self._held = 0
        """The button that went down on the canvas, while it is down."""
        self._is_panning = False
        self._marked: tuple[object, list[int]] = None, []

    @property
    def rect(self) -> Rect:
        area = self.area
        return Rect.around(
            area.x, area.y, max(area.width - 2 * _MARGIN, 1), max(area.height - 2 * _MARGIN, 1)
        )

    @property
    def scene(self) -> SceneView | None:
        """The level as it is drawn, brought up to date."""
        session = self.editor.session
        if session is not self._session:
            self._session, self._scene, self.mode, self.flagged = session, None, None, None
        if session is None or session.game is None:
            return None
        if self._scene is None or self._scene.game is not session.game:
            wanted = session.game.puzzle.definition.theme or load_theme()
            ratio = arcade.get_window().get_pixel_ratio()
            if (wanted, ratio) != (self.look.theme, self.look.pixel_ratio):
                self.look, self._scene = Look(wanted, pixel_ratio=ratio), None
            if self._scene:
                self._scene.refresh(session.game)
            else:
                self._scene = SceneView(session.game, self.rect, self.look, Reporter(session), editing=True)
        return self._scene

    def _board_of(self, spot: Spot) -> ViewHost | None:
        """A rule that only drives another is painted on that one's board."""
        scene, name = self.scene, ".".join(spot.node)
        return (scene.boards.get(f"{name}:{spot.rule}") or scene.boards.get(name)) if scene else None

    def _view_of(self, spot: Spot) -> Any:
        board = self._board_of(spot)
        return board.view if board and board.view.rule.type == spot.rule else None

    @property
    def geometry(self) -> Geometry | None:
        session = self.editor.session
        board = self._board_of(session.spot) if session else None
        if session is None or board is None or session.rule_editor.brushes is None:
            return None
        return Geometry(session.rule_editor.brushes, board.view)

    # Games in the board's place

    def _playable(self) -> Session:
        session = self.editor.session
        if session and session.is_being_dealt:
            raise EditError("The board is still being dealt.")
        if session is None or self.scene is None or session.revision.game is None:
            raise EditError("The level cannot be played until its problems are mended.")
        return session

    def toggle_playtest(self) -> None:
        is_playing = isinstance(self.mode, PlayMode)
        self.mode = None if is_playing else PlayMode(self._playable(), self.rect, self.look, self.sounds)

    def replay(self, moves: Sequence[str]) -> None:
        self.mode = Replay(self._playable(), self.rect, self.look, moves)

    def preview(self) -> None:
        self.mode = Preview(self._playable(), self.rect, self.look)

    # The camera

    def zoom(self, factor: float) -> None:
        """A factor of 0 shows the whole board."""
        if geometry := self.geometry:
            geometry.camera.zoom_by(factor)

    def reveal(self, name: str) -> None:
        self.flagged = name
        if (geometry := self.geometry) and not geometry.is_laid_out and name in geometry.grid.names:
            geometry.camera.reveal(*(geometry.grid.centres[geometry.grid.names.index(name)] * (1, -1)))

    # Frames

    def update(self, seconds: float) -> bool:
        """Whether it needs another frame."""
        scene, mode = self.scene, self.mode
        if mode and mode.revision is not mode.session.revision:
            if not isinstance(mode, Preview):
                self.mode = None
            elif mode.session.revision.game:
                self.preview()
            return True
        if mode:
            return mode.update(seconds)
        if scene and scene.animating:
            scene.update(seconds)
            return True
        return False

    def place(self, area: Rect) -> None:
        self.area = area
        for view in self.scene, self.mode and self.mode.view:
            if view and view.rect != self.rect:
                view.resize(self.rect)

    def draw(self) -> None:
        if scene := self.scene:
            (self.mode.view if self.mode else scene).draw(backdrop=self.look)

    def take(self, events: list[Event], is_hovered: bool) -> None:
        """`is_hovered` is about where the last of these events happened."""
        session = self.editor.session
        assert session
        for event in events:
            if event.kind == "key" and self.mode and not imgui.get_io().want_text_input:
                self.mode.take(event)
            if event.kind not in ("move", "press", "release", "scroll"):
                continue
            before, self._mouse = self._mouse, (event.x, event.y)
            is_ours = event.code == self._held if event.kind == "release" else is_hovered or self._held
            if not is_ours or (event.kind == "press" and self._held):
                continue
            self._held = {"press": event.code, "release": 0}.get(event.kind, self._held)
            if self.mode:
                self.mode.take(event)
            else:
                self._edit(session, event, before)
        self.editor.paint_tool.flush(session)
        geometry = self.geometry
        is_pointing = geometry and (is_hovered or self._held) and not self.mode
        self.hovered = geometry.pointer(*self._mouse).cell if geometry and is_pointing else None

    def _edit(self, session: Session, event: Event, before: tuple[float, float]) -> None:
        paint_tool, scene, geometry = self.editor.paint_tool, self.scene, self.geometry
        if event.kind == "release":
            self._is_panning = False
            paint_tool.release(session)
        elif (
            event.kind == "press" and scene and self._chooses_board(session, scene, event)
        ) or geometry is None:
            return
        elif event.kind == "scroll":
            geometry.camera.zoom_by(_ZOOM_STEP ** max(-20, min(event.scroll[1], 20)), self._mouse)
        elif event.kind == "move" and self._is_panning:
            geometry.camera.pan(event.x - before[0], event.y - before[1])
        elif event.kind == "move" and paint_tool.is_dragging:
            paint_tool.move(geometry.pointer(*self._mouse))
        elif event.kind == "press":
            is_middle = event.code == arcade.MOUSE_BUTTON_MIDDLE
            self._is_panning = is_middle or paint_tool.tool == "pan" or imgui.is_key_down(imgui.Key.space)
            if not self._is_panning:
                self.flagged = None
                is_right = event.code == arcade.MOUSE_BUTTON_RIGHT
                keys = (bool(event.modifiers & each) for each in (arcade.key.MOD_SHIFT, arcade.key.MOD_ACCEL))
                handle = None if is_right else self._handle_under(geometry, self._items(session, geometry))
                paint_tool.press(session, geometry.pointer(*self._mouse), Buttons(is_right, *keys), handle)

    def _chooses_board(self, session: Session, scene: SceneView, event: Event) -> bool:
        board = scene.board_at(event.x, event.y)
        if board is None or board is self._board_of(session.spot):
            return False
        session.choose(Spot(tuple(filter(None, board.node.name.split("."))), board.view.rule.type))
        self.editor.paint_tool.corners = None
        return True

    def _items(self, session: Session, geometry: Geometry) -> list[Arrow | Mark | Handle]:
        brush, cell = self.editor.paint_tool.brush(session.rule_editor), self.hovered
        is_present = cell is not None and cell < geometry.grid.count and geometry.grid.present[cell]
        return list(geometry.brushes.overlays(brush.name if brush else None, cell if is_present else None))

    def _handle_under(self, geometry: Geometry, items: list[Arrow | Mark | Handle]) -> Handle | None:
        def distance(handle: Handle) -> float:
            return math.dist(geometry.place(handle.at), flipped(*self._mouse))

        nearest = min((each for each in items if isinstance(each, Handle)), key=distance, default=None)
        return nearest if nearest and distance(nearest) <= HANDLE_RADIUS + 3 else None

    def overlay(self) -> None:
        session, paint_tool, geometry = self.editor.session, self.editor.paint_tool, self.geometry
        if session is None or geometry is None or self.mode:
            return
        grid, overlays = geometry.grid, Overlays(geometry, self.look)
        assert self.scene
        is_cutting = paint_tool.brush(session.rule_editor) is HOLES
        if len(self.scene.boards) > 1:
            rect = geometry.camera.rect
            corners = flipped(rect.left - 2, rect.top + 2), flipped(rect.right + 2, rect.bottom - 2)
            overlays.draw.add_rect(*corners, theme.packed(theme.ACCENT, 0.8), 8, 1.5)
        else:
            overlays.rulers(self.hovered)
        if is_cutting:
            overlays.cells(np.flatnonzero(~grid.present), (*theme.MUTED[:3], 110), 0, 1)
        solution = session.project.analysis.solution
        if solution and solution.marked and not session.spot.node:
            color = theme.BAD if solution.verdict == "unsolvable" else theme.WARNING
            if self._marked[0] is not solution:
                self._marked = solution, [grid.cell(name) for name in solution.marked]
            overlays.cells(self._marked[1], color, 0.16, 1.5)
        if self.flagged in grid.names:
            overlays.cells([grid.names.index(self.flagged)], theme.BAD, 0.3, 3)
        if selected := paint_tool.selected(grid):
            overlays.region(selected, theme.ACCENT)
        if self.hovered is not None and self.hovered < grid.count and paint_tool.tool != "pan":
            stamped = (
                [*paint_tool.clip.cells_at(grid, self.hovered).values()]
                if paint_tool.clip and paint_tool.tool == "stamp"
                else None
            )
            if stamped or grid.present[self.hovered] or is_cutting:
                overlays.region(stamped or [self.hovered], (*self.look.colors.cursor[:3], 170))
        items = self._items(session, geometry)
        hot = self._handle_under(geometry, items)
        overlays.items(items, hot)
        if hot or paint_tool.tool == "pan":
            imgui.set_mouse_cursor(imgui.MouseCursor_.hand)
