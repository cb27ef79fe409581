"""Pictures in panels. They are made when first shown, a few each frame, and kept as textures."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import arcade
import numpy as np
from imgui_bundle import imgui
from PIL import Image as Pillow

import puzzlet
from puzzlet.definition.theme import load_theme
from puzzlet.faults import PuzzletError
from puzzlet.grids import Point
from puzzlet.stage.boards import thumbnail
from puzzlet.stage.boards.scene_view import SceneLayout
from puzzlet.stage.boards.snapshot import Offscreen
from puzzlet.stage.kit import Image, Look, Rect
from puzzlet_tools.editor.model.rule_editor import RuleEditor
from puzzlet_tools.editor.ui import theme, widgets

_KEPT = 500
_SCREEN_HEIGHT = 400
_SECONDS_A_FRAME = 0.004
_PAUSE_SECONDS = 0.12


class Texture(NamedTuple):
    """A picture on the GPU, with its size in pixels."""

    handle: Any
    size: Point

    @property
    def ref(self) -> imgui.ImTextureRef:
        return imgui.ImTextureRef(self.handle.glo.value)

    def draw(self, corner: Point, box: Point) -> None:
        """In the middle of a box, as large as fits."""
        scale = min(box[0] / self.size[0], box[1] / self.size[1])
        width, height = self.size[0] * scale, self.size[1] * scale
        x, y = round(corner[0] + (box[0] - width) / 2), round(corner[1] + (box[1] - height) / 2)
        imgui.get_window_draw_list().add_image(self.ref, (x, y), (x + width, y + height))


class Pictures:
    """Each method gives None for a picture that cannot be made, or that must wait for the next frame."""

    def __init__(self) -> None:
        self.is_behind = False
        self._textures: OrderedDict[Hashable, Texture | None] = OrderedDict()
        self._looks = [Look(), Look()]
        self._spent = self._idle_from = 0.0
        self._board: tuple[object, tuple[Texture, Callable[[int], list[Point]]] | None] = None, None

    def new_frame(self, *, waits: bool) -> None:
        """While a list is scrolled it `waits`, and makes no picture, so that the list stays smooth."""
        self._idle_from = time.monotonic() + _PAUSE_SECONDS if waits else self._idle_from
        self.is_behind, self._spent = False, math.inf if time.monotonic() < self._idle_from else 0.0

    def has_time(self) -> bool:
        """Whether another picture may be made in this frame. If not, there will be another frame."""
        self.is_behind |= self._spent > _SECONDS_A_FRAME
        return not self.is_behind

    def has(self, key: Hashable) -> bool:
        return key in self._textures

    def get(self, key: Hashable, make: Callable[[], Image | None]) -> Texture | None:
        """The picture of a key, which must hold all that `make` depends on."""
        if key not in self._textures:
            if not self.has_time():
                return None
            started, image = time.perf_counter(), None
            with suppress(OSError, ValueError, PuzzletError):
                image = make()
            self._textures[key] = None if image is None else _uploaded(image)
            self._spent += time.perf_counter() - started
            if len(self._textures) > _KEPT:
                self._textures.popitem(last=False)
        self._textures.move_to_end(key)
        return self._textures[key]

    def of_file(self, path: Path, side: int) -> Texture | None:
        """An image file, made no larger than it is shown."""

        def read() -> Image:
            with Pillow.open(path) as image:
                image.thumbnail((2 * side, 2 * side))
                return np.asarray(image.convert("RGBA"))

        return self.get((path, side), read)

    def of_game(self, key: Hashable, size: Point, start: Callable[[], puzzlet.Game | None]) -> Texture | None:
        """A level as it begins, in its own theme."""

        def draw() -> Image | None:
            if (game := start()) is None:
                return None
            wanted, ratio = (
                game.puzzle.definition.theme or load_theme(),
                arcade.get_window().get_pixel_ratio(),
            )
            pixels, top = (round(size[0] * ratio), round(size[1] * ratio)), game.world.scene.root
            # Parts and frames have a least size in points, so a scene is drawn as a whole screen made small.
            is_scene = bool(top.spec.parts or top.children)
            ratio *= size[1] / _SCREEN_HEIGHT if is_scene else 1
            if (wanted, ratio) != (self._looks[is_scene].theme, self._looks[is_scene].pixel_ratio):
                self._looks[is_scene] = Look(wanted, pixel_ratio=ratio)
            return thumbnail(game, pixels, self._looks[is_scene])

        return self.get(key, draw)

    def of_board(self, source: RuleEditor, look: Look) -> tuple[Texture, Callable[[int], list[Point]]] | None:
        """A board, and what gives the corners of each of its cells in fractions of the picture."""
        if source.game is None or source.draft is None or source.node is None:
            return None
        grid, name = source.draft.grid, source.node.name
        if self._board[0] is not source:
            side = min(2048, 96 * max(grid.columns, grid.rows) + 96)
            scene = SceneLayout(
                source.game, Rect(0, 0, *[side / look.pixel_ratio] * 2), look, editing=True, only=name
            )
            texture, camera = (
                _uploaded(Offscreen((side, side)).capture(scene.draw)),
                scene.boards[name].view.camera,
            )

            def corners(cell: int) -> list[Point]:
                points = (camera.to_screen(x, -y) for x, y in grid.outline(cell).tolist())
                return [(x / scene.rect.width, 1 - y / scene.rect.height) for x, y in points]

            self._board = source, (texture, corners)
        return self._board[1]


def _uploaded(image: Image) -> Texture:
    size = image.shape[1], image.shape[0]
    return Texture(arcade.get_window().ctx.texture(size, data=image.tobytes()), size)


def card(
    name: str,
    words: str,
    size: Point,
    picture: Callable[[], Texture | None],
    chosen: bool = False,
    lines: int = 1,
) -> bool:
    """A button with a picture over its words. The picture is asked for only while the card is in sight."""
    (x, y), (width, height) = imgui.get_cursor_screen_pos(), size
    with widgets.lit(chosen, theme.DEEP):
        clicked = imgui.button(f"###{name}", (width, height + 22 * lines))
    if imgui.is_item_visible():
        if texture := picture():
            texture.draw((x + 3, y + 3), (width - 6, height - 6))
        words = widgets.fitted(words, width - 6)
        left = x + (width - imgui.calc_text_size(words).x) / 2
        imgui.get_window_draw_list().add_text((left, y + height + 2), theme.packed(theme.TEXT), words)
    return clicked
