"""The rounded rectangles and pictures that widgets are made of, as quads."""

from functools import partial

import numpy as np

from puzzlet.stage import platform
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.draw_command import NOTHING, Boxes, DrawCommand, reaching
from puzzlet.stage.kit.quads import COLUMNS, FLAT, Quads, boxes_of
from puzzlet.stage.platform.gpu import Bounds

_WORTH_A_CALL = 50_000
"""The middle of a plain shape with so many pixels is drawn apart, as a flat colour."""
_SOLID = 1e6
_WHITE = Bitmap(np.full((2, 2, 4), 255, np.uint8))

Row = tuple[float, ...]


class Shapes:
    """In the window's pixels, from its top left."""

    def __init__(self) -> None:
        self._noted: list[Row] = []
        self.begin()

    def begin(self) -> None:
        """Forget every shape."""
        self._rows: list[Row] = []
        self._bitmaps: list[Bitmap] = []
        self._quads: Quads | None = None
        self._boxes: dict[Bounds, Boxes] = {}

    def add(
        self,
        box: tuple[float, float, float, float],
        color: tuple[float, ...],
        bitmap: Bitmap = _WHITE,
        *,
        radius: float = 0,
        stroke: float = 0,
        blur: float = 1,
        angle: float = 0,
        rim: float = 0,
    ) -> None:
        """`stroke` draws only a border, and `angle` is in radians, clockwise.

        `rim` says that nothing further than this from the edge is seen, so the middle need not be drawn.
        """
        across, down = box[2] / 2, box[3] / 2
        if across <= 0 or down <= 0:
            return
        radius = min(radius, across, down)
        row = box[0] + across, box[1] + down, across, down, angle, radius, stroke or _SOLID, blur, *color
        is_flat = bitmap is _WHITE and not rim and box[2] * box[3] > _WORTH_A_CALL
        rim = radius * 0.3 + blur if is_flat else rim
        x, y, inner_x, inner_y = 1 + blur / box[2], 1 + blur / box[3], 1 - rim / across, 1 - rim / down
        self._bitmaps.append(bitmap)
        if not rim or min(inner_x, inner_y) <= 0:
            self._rows.append((*row, -x, -y, x, y, bitmap.serial))
            return
        if is_flat:
            self._rows.append((*row, -inner_x, -inner_y, inner_x, inner_y, FLAT))
        parts = [(-x, -y, x, -inner_y), (-x, inner_y, x, y)]
        parts += [(-x, -inner_y, -inner_x, inner_y), (inner_x, -inner_y, x, inner_y)]
        self._rows += [(*row, *part, bitmap.serial) for part in parts]

    def _placed(self, height: int) -> tuple[Quads, Bounds, Boxes]:
        """The quads, what the viewport shows, and where in that each one lies."""
        self._quads = self._quads or Quads(
            np.array(self._rows, np.float32).reshape(-1, COLUMNS), rounded=True
        )
        left, bottom, right, top = platform.current.gpu.viewport
        if (bounds := (left, height - bottom, right, height - top)) not in self._boxes:
            self._boxes[bounds] = boxes_of(self._quads.rows, bounds)
        return self._quads, bounds, self._boxes[bounds]

    def draw(self, height: int) -> None:
        """Draw the part of them that lies in the viewport of a window so many pixels high."""
        quads, bounds, boxes = self._placed(height)
        if (seen := reaching(boxes, (-1, -1, 1, 1))).any():
            quads.draw(bounds, "over", seen)

    def command(self, height: int) -> DrawCommand:
        """The same for a `DamageCache`, with the places that differ from the last time that this was asked."""
        (quads, bounds, boxes), changed = self._placed(height), NOTHING
        if self._noted is not self._rows and (differing := set(self._rows) ^ set(self._noted)):
            changed = boxes_of(np.array(list(differing), np.float32), bounds)
        self._noted = self._rows
        return DrawCommand(self, boxes, changed, partial(quads.draw, bounds, "over"))
