"""The canvas: the level, drawn by the runtime's own views, under the mouse and the overlays."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import arcade
import numpy as np
from imgui_bundle import imgui

from puzzlet.definition.editing import EditError, Spot
from puzzlet.definition.screen import OWN_BOARD
from puzzlet.definition.theme import Theme, load_theme
from puzzlet.plugin.brushes import Arrow, Handle, Mark
from puzzlet.stage import platform
from puzzlet.stage.boards import SceneView, ViewHost
from puzzlet.stage.boards.ground import Ground
from puzzlet.stage.kit import Look, Rect, projected
from puzzlet.stage.saves.settings import SettingsFile
from puzzlet.stage.saves.store import Store
from puzzlet.stage.sound import Sounds
from puzzlet_tools.editor.canvas import scene_marks
from puzzlet_tools.editor.canvas.geometry import Geometry, flipped
from puzzlet_tools.editor.canvas.mode import CanvasMode, Reporter
from puzzlet_tools.editor.canvas.overlays import HANDLE_RADIUS, Overlays
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.model.paint_tools import HOLES, Buttons
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme
from puzzlet_tools.editor.ui.backend import Event
from puzzlet_tools.editor.ui.pictures import Pictures, Texture

_MARGIN = 22
_ZOOM_STEP = 1.25
_PICTURE_PIXELS = 48


class _NotedImages(dict[str, Path]):
    """A theme's images. It notes the names that views ask for, so that the Theme panel can offer them."""

    asked: set[str]

    def get(self, name: str, default: Any = None) -> Any:
        self.asked.update(filter(None, [name]))
        return super().get(name, default)


class Canvas:
    """It draws the open level, and turns the mouse into strokes, unless a mode has taken its place."""

    def __init__(self, editor: EditorState) -> None:
        self.editor, editor.find_view = editor, self._view_of
        self.image_names: set[str] = set()
        """Those by which a theme can replace the pictures that have been drawn."""
        self.look, self.pictures = Look(self._noting_images(load_theme())), Pictures()
        self.shows_connections = True
        self.shows_one_board = False
        """Whether a child that is chosen fills the canvas, in place of its scene."""
        self._ground = Ground()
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
            self._session, self._scene, self.flagged = session, None, None
            self.start(None)
        if session is None or session.game is None:
            return None
        only = ".".join(session.spot.node) or None if self.shows_one_board else None
        if self._scene and self._scene.only != only:
            self._scene = None
        if self._scene is None or self._scene.game is not session.game:
            wanted = session.game.puzzle.definition.theme or load_theme()
            ratio = arcade.get_window().get_pixel_ratio()
            if (wanted, ratio) != (self.look.theme, self.look.pixel_ratio):
                self.look, self._scene = Look(self._noting_images(wanted), pixel_ratio=ratio), None
            if self._scene:
                self._scene.refresh(session.game)
            else:
                listener = Reporter(session)
                self._scene = SceneView(session.game, self.rect, self.look, listener, editing=True, only=only)
        return self._scene

    def toggle_alone(self) -> None:
        """Show the chosen child by itself, or go back to its scene."""
        self.shows_one_board ^= True
        session = self.editor.open_session
        session.choose(session.spot)  # Its brushes must get the new view.

    def _noting_images(self, wanted: Theme) -> Theme:
        images = _NotedImages(wanted.images)
        images.asked = self.image_names
        return wanted.model_copy(update={"images": images})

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

    def fact_picture(self, name: str) -> Texture | None:
        """The picture that a board's view has for a fact, which is named as the chosen node names it."""
        session, scene = self.editor.session, self.scene
        node = session.rule_editor.node if session else None
        if scene is None or node is None or (node.spec.prefix + name) not in scene.game.world.facts:
            return None
        owner, fact = scene.game.world.scene.locate(node.spec.prefix + name)
        picture = board.view.fact_picture(fact) if (board := scene.boards.get(owner.name)) else None
        if picture is None:
            return None
        return self.pictures.get(
            (owner.name, fact, picture), lambda: picture.pixels(_PICTURE_PIXELS / max(picture.size))
        )

    def play_sound(self, name: str) -> None:
        """Play one of the theme's sounds."""
        self._set_up_sounds()
        self.sounds.play(name)

    def _set_up_sounds(self) -> None:
        settings = SettingsFile(Store()).current
        self.sounds.files, self.sounds.volume = (
            self.look.theme.sounds,
            0 if settings.muted else settings.volume,
        )

    def start(self, mode: Callable[[Session, "Canvas"], CanvasMode] | None) -> None:
        """Put a mode in the board's place. None goes back to painting."""
        session = self.editor.session
        if self.mode:
            self.mode.close()
        self.mode = None
        if mode is None:
            return
        if session and session.is_being_dealt:
            raise EditError("The board is still being dealt.")
        if session is None or self.scene is None or session.revision.game is None:
            raise EditError("The level cannot be played until its problems are mended.")
        self._set_up_sounds()
        self.mode = mode(session, self)

    # The camera

    def zoom(self, factor: float) -> None:
        """A factor of 0 shows the whole board."""
        if geometry := self.geometry:
            geometry.camera.zoom_by(factor)

    def reveal(self, name: str) -> None:
        """Mark a cell, and bring it into sight."""
        self.flagged = name
        if (geometry := self.geometry) and not geometry.is_laid_out and name in geometry.grid.names:
            geometry.camera.reveal(*(geometry.grid.centres[geometry.grid.names.index(name)] * (1, -1)))

    # Frames

    def update(self, seconds: float) -> bool:
        """Whether it needs another frame."""
        scene, mode = self.scene, self.mode
        if mode and mode.revision is not mode.session.revision:
            mode.revision = mode.session.revision
            # While the level has faults, a mode that follows edits goes on showing what last loaded.
            if not mode.follows_edits:
                mode.is_over = True
            elif mode.revision.game:
                mode.restart()
                return True
        if mode and mode.is_over:
            self.start(None)
            return True
        if mode:
            return mode.update(seconds)
        if scene and scene.animating:
            scene.update(seconds)
            return True
        return False

    def place(self, area: Rect) -> None:
        """Give it its part of the window."""
        self.area = area
        for view, rect in (
            (self.scene, self.rect),
            (self.mode and self.mode.view, self.mode and self.mode.frame()),
        ):
            if view and rect and view.rect != rect:
                view.resize(rect)

    def draw(self) -> None:
        """Draw the boards, without the overlays."""
        if scene := self.scene:
            backdrop, ratio = self.editor.open_session.backdrop, self.look.pixel_ratio
            with projected((0, 0, 1, 1), self.area, ratio):
                left, bottom, right, top = platform.current.gpu.viewport
                self._ground.draw(self.look, (right - left, top - bottom), backdrop, under_boards=True)
            (self.mode.view if self.mode else scene).draw(backdrop=(self.look, self.area, backdrop))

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
        items = scene_marks.items_of(scene)
        item = items.get(scene_marks.item_at(items, self._mouse))
        if board is None and item and item.name in item.parent.spec.parts:
            session.choose(item.spot, item.name)
            return True
        session.part = None
        if board is None or board is self._board_of(session.spot):
            return False
        session.choose(Spot(tuple(filter(None, board.node.name.split("."))), board.view.rule.type))
        self.editor.paint_tool.selection = []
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
        """Draw all that lies over the boards."""
        session, scene, geometry = self.editor.session, self.scene, self.geometry
        if self.mode:
            self.mode.overlay()
            return
        if session is None or scene is None:
            return
        if len(items := scene_marks.items_of(scene)) > 1:
            self._mark_scene(session, scene, items)
        if geometry is None:
            return
        overlays = Overlays(geometry, self.look)
        if len(scene.boards) == 1:
            overlays.rulers(self.hovered)
        self._mark_cells(session, overlays)
        self._mark_pointer(session, overlays)
        marks = self._items(session, geometry)
        hot = self._handle_under(geometry, marks)
        pinned = session.cells_named(session.pinned)
        overlays.cells(pinned, theme.MUTED, 0.18, 1)
        overlays.items([*marks, *(Mark(cell, icon="map-pin", color="muted") for cell in pinned)], hot)
        if hot or self.editor.paint_tool.tool == "pan":
            imgui.set_mouse_cursor(imgui.MouseCursor_.hand)

    def _mark_scene(self, session: Session, scene: SceneView, items: dict[str, scene_marks.Item]) -> None:
        scene_marks.mark_what_is_off(scene.game.world, items)
        chosen = items.get(".".join([*session.spot.node, session.part or OWN_BOARD]))
        if chosen and (session.part or len(scene.boards) > 1):
            scene_marks.outline(chosen.rect, theme.ACCENT)
        if self.shows_connections and not self.editor.paint_tool.is_dragging:
            # A board's own arrows would lie over it all the while that it is painted.
            pointed = scene_marks.item_at(items, self._mouse).removesuffix(OWN_BOARD)
            part = ".".join([*session.spot.node, session.part]) if session.part else ""
            scene_marks.draw_connections(scene.game.world, items, pointed or part)

    def _mark_cells(self, session: Session, overlays: Overlays) -> None:
        grid, paint_tool, solution = overlays.grid, self.editor.paint_tool, session.project.analysis.solution
        if paint_tool.brush(session.rule_editor) is HOLES:
            overlays.cells(np.flatnonzero(~grid.present), (*theme.MUTED[:3], 110), 0, 1)
        if solution and solution.marked and not session.spot.node:
            color = theme.BAD if solution.verdict == "unsolvable" else theme.WARNING
            if self._marked[0] is not solution:
                self._marked = solution, session.cells_named(solution.marked)
            overlays.cells(self._marked[1], color, 0.16, 1.5)
        if self.flagged in grid.names:
            overlays.cells([grid.names.index(self.flagged)], theme.BAD, 0.3, 3)
        if selected := paint_tool.selected(grid):
            overlays.region(selected, theme.ACCENT)

    def _mark_pointer(self, session: Session, overlays: Overlays) -> None:
        """The cells that a click would change, in every mirror."""
        grid, paint_tool, cell = overlays.grid, self.editor.paint_tool, self.hovered
        color = (*self.look.colors.cursor[:3], 170)
        if cell is None or cell >= grid.count or paint_tool.tool == "pan":
            return
        if paint_tool.tool == "stamp" and (clip := paint_tool.clip):
            for placement in filter(None, paint_tool.stamp_placements(grid, [cell])):
                if not overlays.geometry.is_laid_out and (
                    ghost := self.pictures.of_board(clip.source, self.look)
                ):
                    overlays.ghost(*ghost, placement)
                overlays.region([each.cell for each in placement.values()], color)
        elif grid.present[cell] or paint_tool.brush(session.rule_editor) is HOLES:
            images = paint_tool.images(grid) if paint_tool.tool in ("draw", "rectangle", "fill") else []
            overlays.cells({cell, *(image[cell].cell for image in images if cell in image)}, color, 0.12)
