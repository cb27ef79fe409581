"""Drawing the tiles and wires. The picture is kept, and only cells that change are drawn again."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Bounds, Camera, Cells, Look, Rgba, Shader, Surface, faded, mix, shade
from puzzlet_rules.rotate_connect.view.shapes import GAP, Shapes

ROW = np.dtype(
    [
        ("centre", "f4", 2),
        ("angle", "f4"),  # Radians clockwise from where the wire comes to rest.
        ("opacity", "f4"),
        ("strand", "f4", 10),  # From `Shape.strand`.
        ("striped", "f4"),
        ("pattern", "f4"),  # 0, `HATCHED`, `FRAMED` or `DASHED`.
        ("entry", "f4", 2),  # The wire changes from `was` to `becomes`, outward from here.
        ("start", "f4"),
        ("seconds", "f4"),
        ("was", "f4", 4),  # Red, green, blue and glow.
        ("becomes", "f4", 4),
        ("face", "f4", 4),
    ]
)
"""One wire. A board is an array of these, by cell and by wire within the cell."""
Rows = NDArray[np.void]
HATCHED, FRAMED, DASHED = 1, 2, 3
GLARE_SECONDS = 0.22
GHOST_OPACITY = 0.34

_MOST_ZOOMED_AT_ONCE = 150
_BANDS = 8
"""A larger board's picture is stretched by a zoom, and then drawn again in so many frames."""
_PIXELS_A_FRAME = 90_000
"""What a software renderer shades of wires in about 4 ms."""
_LATE = 1 / 30
_INPUTS = "place:4 arc:4 bend:4 style:4 front:4 was:4 becomes:4 face:4"


def unit(color: Rgba) -> tuple[float, ...]:
    return tuple(part / 255 for part in color)


@cache
def _shader(sides: int) -> Shader:
    sources = (Path(__file__).with_name(f"wire.{kind}").read_text() for kind in ("vert", "frag"))
    vertex, fragment = (f"#define SIDES {sides}\n{source}" for source in sources)
    return Shader(vertex, fragment, "corner:2", _INPUTS)


class WireRenderer:
    def __init__(self, look: Look, camera: Camera, cells: Cells, shapes: Shapes) -> None:
        self._look, self._camera, self._shapes, self._surface = look, camera, shapes, Surface(camera)
        grid = cells.grid
        self._cell, self._centre, self._boxes = shapes.slot_cells, shapes.slot_centres, shapes.slot_boxes
        self._opacity = np.where(np.arange(len(self._cell)) < len(grid.cells), 1, GHOST_OPACITY)
        self._shape, self._sides = grid.shape_of[self._cell], grid.neighbours.shape[1]
        # On a board that wraps, cells at the edges are drawn more than once.
        self._areas = np.bincount(
            self._cell, (self._boxes[:, 2:] - self._boxes[:, :2]).prod(axis=1), grid.count
        )
        self._seen, self._pixels = camera.visible, camera.pixels
        self._shown = np.zeros((0, 0), np.uint64)
        self._shown_at = 0.0
        self._outlines = [self._outline(index) for index in range(len(shapes.each))]
        self._band = self._next_cell = 0
        self._put_off = np.zeros(0, np.bool_)
        self.rough_bands = 0

    def draw(self, rows: Rows, now: float) -> None:
        words, visible = rows.view(np.uint64), self._camera.visible
        afresh, seen = words.shape != self._shown.shape, self._seen
        if not afresh and (visible, self._camera.pixels) != (seen, self._pixels):
            if self._camera.pixels != self._pixels:
                afresh = True
            elif self._scroll():
                self.rough_bands = _BANDS if self.rough_bands else 0
            elif len(self._cell) > _MOST_ZOOMED_AT_ONCE:
                self._surface.follow(seen)
                self.rough_bands = _BANDS
            else:
                afresh = True
        due = self._within(visible)
        if afresh:
            self.rough_bands, self._put_off = 0, np.zeros(len(rows), np.bool_)
        else:
            stale = self._stale(rows, words, now)
            # After a pan or a zoom out, what was beyond an edge is missing.
            cut = np.zeros(len(due), np.bool_)
            for side, outward in enumerate((-1, -1, 1, 1)):
                if (visible[side] - seen[side]) * outward > 0:
                    cut |= (self._boxes[:, side] - seen[side]) * outward > 0
            due &= stale[self._cell] | cut
        if afresh or due.any():
            slots = np.flatnonzero(due)
            with self._surface.drawing(*(() if afresh else (None, self._boxes[slots]))):
                self._render(rows, slots, now)
            self._shown = words.copy()
        if self.rough_bands and (visible == seen or not due.any()):
            self._sharpen(rows, now)
        self._seen, self._pixels, self._shown_at = visible, self._camera.pixels, now
        self._surface.draw(within=self._shapes.extent)

    def _stale(self, rows: Rows, words: NDArray[np.uint64], now: float) -> NDArray[np.bool_]:
        """The cells to draw again in this frame."""
        stale = np.asarray((words != self._shown).any(axis=1) | self._put_off)
        self._put_off = np.zeros_like(stale)
        if now == self._shown_at:
            return stale
        ends = rows["start"] + rows["seconds"] + GLARE_SECONDS * (rows["becomes"][..., 3] > 0)
        stale |= ((rows["start"] < now) & (ends >= self._shown_at)).any(axis=1)
        is_hurried = self._surface.is_slow and now - self._shown_at < _LATE
        # Cells may wait only if more frames are sure to follow.
        if is_hurried and (ends.max() > now + _LATE or rows["angle"].any()):
            return self._rationed(stale, rows)
        return stale

    def _rationed(self, stale: NDArray[np.bool_], rows: Rows) -> NDArray[np.bool_]:
        """While power spreads over much of the board, its cells take turns. One that is turning never waits."""
        cells = np.flatnonzero(stale)
        cells = np.roll(cells, -np.searchsorted(cells, self._next_cell))
        pixels = self._areas[cells].cumsum() * (self._camera.scale * self._look.pixel_ratio) ** 2
        later = cells[max(np.searchsorted(pixels, _PIXELS_A_FRAME), 2) :]
        if len(later):
            self._next_cell, self._put_off[later] = int(later[0]), rows["angle"][later, 0] == 0
        return stale & ~self._put_off

    def _within(self, bounds: Bounds) -> NDArray[np.bool_]:
        left, bottom, right, top = self._boxes.T
        return np.asarray((right > bounds[0]) & (top > bounds[1]) & (left < bounds[2]) & (bottom < bounds[3]))

    def _sharpen(self, rows: Rows, now: float) -> None:
        """The bands take turns, so that none is left to blur while a zoom goes on."""
        left, bottom, right, top = self._camera.visible
        high, low = np.linspace(top, bottom, _BANDS + 1)[self._band : self._band + 2].tolist()
        with self._surface.redrawing(band := (left, low, right, high)):
            self._render(rows, np.flatnonzero(self._within(band)), now)
        self._band, self.rough_bands = (self._band + 1) % _BANDS, self.rough_bands - 1

    def _scroll(self) -> bool:
        """Move the kept picture with the camera, if that has only panned, and by whole pixels."""
        visible = self._camera.visible
        shifts = np.subtract(self._seen, visible) * (self._pixels[0] / (visible[2] - visible[0]))
        right, up = shifts[:2].round().astype(int).tolist()
        if np.abs(shifts - (right, up) * 2).max() > 0.01:
            return False
        self._surface.shift(right, up)
        return True

    def _render(self, rows: Rows, slots: NDArray[np.intp], now: float) -> None:
        shader, look = _shader(self._sides), self._look_uniforms(now)
        for index in np.unique(self._shape[slots]).tolist():
            chosen = slots[self._shape[slots] == index]
            fan, uniforms = self._outlines[index]
            wires = rows.take(self._cell[chosen], axis=0)
            wires["centre"], wires["opacity"] = self._centre[chosen, None], self._opacity[chosen, None]
            for level, each in enumerate(wires.T):
                # The first wire brings its tile and replaces what was there. The others cross over it.
                data = each[each["becomes"].any(axis=1)] if level else each
                if len(data):
                    blend: Any = "over" if level else "replace"
                    self._surface.triangles(shader, fan, data, look | uniforms, blend=blend, fan=True)

    def _look_uniforms(self, now: float) -> dict[str, Any]:
        look, colors = self._look, self._look.colors
        strong, pixel = look.theme.outlines, 1 / (self._camera.scale * look.pixel_ratio)
        # On a light ground only the rim tells one tile from the next.
        soft = faded(mix(colors.cell, colors.outline, 0.8), 0.7)
        return {
            "bounds": self._camera.visible,
            "now": now,
            "pixel": pixel,
            "sharp": 1 / pixel,
            "width": max(self._shapes.width, min(pixel * 0.8, self._shapes.width * 1.7)),
            "glow_strength": 0 if strong else 0.42,
            "casing": unit(faded(shade(colors.board, -0.35), 0.8) if look.dark else faded(colors.text, 0.45)),
            "rim": unit(soft if look.dark and not strong else colors.outline),
            "rim_width": min(max(pixel, 0.014), 0.04),
            "pin": unit(colors.accent),
            "warning": unit(shade(colors.bad, -0.15)),
        }

    def _outline(self, index: int) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """The corners of a fan of triangles that covers one of the shapes, and the uniforms that describe it."""
        shape, spokes, walls = self._shapes.each[index], *np.zeros((2, self._sides, 3))
        spokes[: shape.sides] = np.column_stack([shape.directions, shape.lengths])
        walls[: len(shape.walls)] = shape.walls - (0, 0, GAP + shape.rounding)
        # A polygon with a dent is fanned out from its middle.
        is_dented = len(shape.walls) != shape.sides
        fan = np.vstack([(1e-4, 0), shape.corners, shape.corners[0]]) if is_dented else shape.corners
        return fan.astype(np.float32), {
            "spokes": spokes.ravel().tolist(),
            "walls": walls.ravel().tolist(),
            "skewed": shape.skewed.T.ravel().tolist(),
            "rounding": shape.rounding,
            "reach": shape.reach,
            "end_lengths": shape.end_lengths,
        }
