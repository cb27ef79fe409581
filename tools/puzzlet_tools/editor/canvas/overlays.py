"""What is drawn over the board: outlines of cells, rulers, and the brushes' arrows, marks and handles."""

import math
from collections.abc import Callable, Collection, Iterable

import numpy as np
from imgui_bundle import imgui

from puzzlet.grids import Point
from puzzlet.grids.cell_names import column_name
from puzzlet.plugin.brushes import Arrow, Handle, Mark, Tint
from puzzlet.stage.kit import Look, ink_on
from puzzlet_tools.editor.canvas.geometry import Geometry, flipped
from puzzlet_tools.editor.model.placement import Placement
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.pictures import Texture
from puzzlet_tools.editor.ui.theme import Rgba, icon, packed

HANDLE_RADIUS = 9
_LEAST_RULER_STEP = 22
_ARROW_HEAD = 11
_MOST_GHOST_CELLS = 400
_LEAST_MARKED_CELL = 30
"""In points. On smaller cells, marks would hide the board."""


def color_of(tint: Tint, look: Look) -> Rgba:
    """The colour that a brush has named."""
    if isinstance(tint, str):
        return theme.NAMED.get(tint) or look.color(tint)
    red, green, blue, alpha, *_ = *tint, 255
    return red, green, blue, alpha


def badge(at: Point, words: str, color: Rgba) -> None:
    """Draw a few words on a rounded plate."""
    draw, size = imgui.get_window_draw_list(), imgui.calc_text_size(words)
    across, (x, y) = max(size.x / 2 + 5, 9), at
    draw.add_rect_filled((x - across - 1.5, y - 10.5), (x + across + 1.5, y + 10.5), packed(theme.DEEP), 10.5)
    draw.add_rect_filled((x - across, y - 9), (x + across, y + 9), packed(color), 9)
    draw.add_text((x - size.x / 2, y - size.y / 2), packed(ink_on(color)), words)


def draw_arrow(tail: Point, head: Point, color: Rgba, *, bows: bool) -> Point:
    """One that bows does so to its left, and stays clear of one in the other direction. Returns its middle."""
    draw, start, end = imgui.get_window_draw_list(), complex(*tail), complex(*head)
    if (length := abs(end - start)) < 1:
        return head
    bend, gap = (start + end) / 2 - 1j * (end - start) * 0.28 * bows, min(10, length / 5) * bows
    start, heading = start + (bend - start) / abs(bend - start) * gap, (end - bend) / abs(end - bend)
    tip = end - heading * gap
    neck = tip - heading * _ARROW_HEAD
    curve = [(each.real, each.imag) for each in (start, bend, neck)]
    draw.add_bezier_quadratic(curve[0], curve[1], curve[2], packed(theme.DEEP, 0.7), 5.5)
    draw.add_bezier_quadratic(curve[0], curve[1], curve[2], packed(color), 2.5)
    point = [(each.real, each.imag) for each in (tip, neck + heading * 6j, neck - heading * 6j)]
    draw.add_triangle_filled(point[0], point[1], point[2], packed(color))
    middle = (start + 2 * bend + neck) / 4
    return middle.real, middle.imag


class Overlays:
    """For one board, in one frame."""

    def __init__(self, geometry: Geometry, look: Look) -> None:
        self.geometry, self.grid, self.look = geometry, geometry.grid, look
        self.draw = imgui.get_window_draw_list()

    def cells(self, cells: Iterable[int], color: Rgba, fill: float = 0, width: float = 2) -> None:
        """Outline cells, and tint them if `fill` gives an opacity."""
        for outline in self.geometry.outlines(self.geometry.visible(cells)):
            corners: list[imgui.ImVec2Like] = [*outline]
            if fill:
                self.draw.add_convex_poly_filled(corners, packed(color, fill))
            if width:
                self.draw.add_polyline(corners, packed(color), width, imgui.ImDrawFlags_.closed)

    def region(self, cells: Collection[int], color: Rgba) -> None:
        """One line around them all."""
        if self.geometry.is_laid_out or len(cells) == 1:
            self.cells(cells, color, 0.12)
            return
        inside = np.zeros(self.grid.count + 1, np.bool_)
        inside[list(cells)] = True
        is_side = np.arange(self.grid.neighbours.shape[1]) < self.grid.sides[:, None]
        edges = inside[:-1, None] & is_side & (~inside[self.grid.neighbours] | self.grid.seams)
        border = self.geometry.visible(np.flatnonzero(edges.any(axis=1) & self.grid.present))
        for cell, corners in zip(border, self.geometry.outlines(border), strict=True):
            for side in np.flatnonzero(edges[cell]).tolist():
                self.draw.add_line(corners[side], corners[(side + 1) % len(corners)], packed(color), 2)
        if len(cells) < 400:
            self.cells(cells, color, 0.12, 0)

    def ghost(self, picture: Texture, corners: Callable[[int], list[Point]], placement: Placement) -> None:
        """Cells of another board's picture, faintly, where they would land. `corners` are in fractions of it."""
        landed = list(placement.items())[:_MOST_GHOST_CELLS]
        faint = packed((255, 255, 255, 255), 0.75)
        for (cell, to), outline in zip(
            landed, self.geometry.outlines([to.cell for _, to in landed]), strict=True
        ):
            source, count = corners(cell), len(to.sides)
            # A side starts at the corner of its number. A flip makes it end there.
            is_flipped = (to.sides[1] - to.sides[0]) % count != 1
            target = [outline[(side + is_flipped) % count] for side in to.sides]
            for at in range(1, count - 1):
                a, b, c = 0, at, at + 1
                self.draw.add_image_quad(
                    picture.ref,
                    target[a],
                    target[b],
                    target[c],
                    target[c],
                    source[a],
                    source[b],
                    source[c],
                    source[c],
                    faint,
                )

    def rulers(self, hovered: int | None) -> None:
        """Column letters and row numbers, as many as there is room for."""
        grid, geometry = self.grid, self.geometry
        if geometry.is_laid_out or not grid.count:
            return
        every = math.ceil(_LEAST_RULER_STEP / geometry.camera.scale)
        (window_left, window_top), reach = imgui.get_window_pos(), geometry.camera.scale * 0.8 + 9
        left, top = geometry.point(*grid.centres.min(axis=0))
        row_now, column_now = divmod(hovered, grid.columns) if hovered is not None else (-1, -1)
        top = max(top - reach, imgui.get_io().display_size.y - geometry.camera.rect.top - 8, window_top)
        for column in range(0, grid.columns, every):
            x = geometry.point(*grid.centres[column])[0]
            self._ruler_mark((x, top), column_name(column), column == column_now)
        for row in range(0, grid.rows if grid.rows > 1 else 0, every):
            y = geometry.point(*grid.centres[row * grid.columns])[1]
            self._ruler_mark((max(left - reach, window_left + 11), y), str(row + 1), row == row_now)

    def _ruler_mark(self, at: Point, words: str, is_hovered: bool) -> None:
        size, colors = imgui.calc_text_size(words), self.look.colors
        color = packed(colors.accent) if is_hovered else packed(colors.muted, 0.7)
        self.draw.add_text((at[0] - size.x / 2, at[1] - size.y / 2), color, words)

    def items(self, items: list[Arrow | Mark | Handle], hot: Handle | None) -> None:
        """Labels go over all the arrows."""
        labels = [(self._arrow(each), each) for each in items if isinstance(each, Arrow)]
        for at, arrow in labels:
            if arrow.label:
                badge(at, arrow.label, color_of(arrow.color, self.look))
        has_room = self.geometry.camera.scale >= _LEAST_MARKED_CELL or not self.grid.count
        for item in items:
            if isinstance(item, Mark) and has_room:
                self._mark(item)
            elif isinstance(item, Handle):
                self._handle(item, item is hot)

    def _arrow(self, arrow: Arrow) -> Point:
        start, end = map(self.geometry.place, (arrow.start, arrow.end))
        return draw_arrow(
            start,
            end,
            color_of(arrow.color, self.look),
            bows=isinstance(arrow.start, int) or bool(arrow.label),
        )

    def _mark(self, mark: Mark) -> None:
        x, y = self.geometry.place(mark.at)
        if not self.geometry.camera.rect.point_in_rect(flipped(x, y)):
            return
        if isinstance(mark.at, int):
            xs, ys = zip(*self.geometry.outline(mark.at) or [(x, y)], strict=True)
            x, y = x + (max(xs) - x) * 0.62, y + (min(ys) - y) * 0.62
        words = " ".join(filter(None, [mark.icon and icon(mark.icon), mark.label]))
        badge((x, y), words, color_of(mark.color, self.look))

    def _handle(self, handle: Handle, is_hot: bool) -> None:
        (x, y), radius = self.geometry.place(handle.at), HANDLE_RADIUS - 2 + 2 * is_hot
        color = color_of(handle.color, self.look)
        self.draw.add_circle_filled((x, y), radius + 2, packed(theme.TEXT))
        self.draw.add_circle_filled((x, y), radius, packed(color))
        if handle.label and (is_hot or not self.grid.count):
            badge((x, y - 23), widgets.shown(handle.label), theme.RAISED)
