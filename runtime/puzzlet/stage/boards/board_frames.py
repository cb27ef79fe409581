"""The frames around the boards of a scene: their names, which has the focus, and which are shut."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlet.stage.kit import WHITE, Art, Camera, Layer, Look, Painter, Rect, Rgba, arc

_HEADER = 30
_PADDING = 6
BORDERS = 2 * _PADDING, _HEADER + _PADDING
"""What a usual frame adds to its board's width and height."""
_CORNER = 12
_SMALLEST_WITH_HEADER = 110
_USUAL_SCENE = 970, 700


class BoardFrame(NamedTuple):
    rect: Rect
    title: str
    focused: bool
    status: str
    """`playing`, `won`, `lost` or `disabled`."""
    framed: bool
    """Whether it has a border and a title. A lone board, or one on a picture, has neither."""


def _scale(scene: Rect) -> float:
    """Headers grow with a large window, as the panel beside them does."""
    return max(1, round(min(scene.width / _USUAL_SCENE[0], scene.height / _USUAL_SCENE[1]) * 4) / 4)


def inside(rect: Rect, scene: Rect) -> Rect:
    """The part of a frame that is left for its board."""
    padding = min(_PADDING, min(rect.size) / 12)
    header = _HEADER * _scale(scene) if min(rect.size) >= _SMALLEST_WITH_HEADER else padding
    return Rect.between(rect.left + padding, rect.bottom + padding, rect.right - padding, rect.top - header)


def _padlock(painter: Painter, unit: float = 0.8, metal: Rgba = WHITE, keyhole: Rgba | None = None) -> None:
    shackle = [(-4 * unit, 0), *arc((0, 5 * unit), 4 * unit, -90, 90), (4 * unit, 0)]
    painter.line(shackle, metal, 2.2 * unit)
    painter.rect((0, -3 * unit), (14 * unit, 11 * unit), metal, radius=2.5 * unit)
    painter.circle((0, -2.1 * unit), 1.7 * unit, keyhole)
    painter.line([(0, -2.5 * unit), (0, -5.3 * unit)], keyhole, 1.4 * unit)


_ICONS = {
    "disabled": _padlock,
    "won": lambda painter: painter.line([(-5.5, 0), (-1.5, -4), (5.5, 4.5)], WHITE, 2.8),
    "lost": lambda painter: painter.lines([[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]], WHITE, 2.8),
    "focused": lambda painter: painter.polygon([(-4, -6), (6, 0), (-4, 6)], WHITE, radius=2),
    "playing": lambda painter: painter.circle((0, 0), 4, WHITE, stroke=1.6),
}


class BoardFrames:
    def __init__(self, look: Look) -> None:
        self._look, self._art, self._camera = look, Art(look, BoardFrames), Camera(look)
        self._layer = Layer(self._camera, screen=True)
        self._shown: object = None

    def draw(self, rect: Rect, frames: Sequence[BoardFrame]) -> None:
        """Over the boards, within the scene's rectangle."""
        if (rect, frames) != self._shown:
            self._shown = rect, frames
            self._camera.frame(rect, (0, 0, 1, 1))
            self._layer.empty()
            for frame in frames:
                at, origin = frame.rect, (self._camera.rect.x, self._camera.rect.y) * 2
                sides = zip((at.left, at.bottom, at.right, at.top), origin, strict=True)
                placed = Rect.between(*(round(side) - start for side, start in sides))
                self._add(frame._replace(rect=placed))
        if self._layer:
            with self._camera.active():
                self._layer.draw()

    def _add(self, frame: BoardFrame) -> None:
        colors, rect, scale = self._look.colors, frame.rect, _scale(self._camera.rect)
        roomy = min(rect.size) >= _SMALLEST_WITH_HEADER
        state = "focused" if frame.focused and frame.status == "playing" else frame.status
        color = {"focused": colors.accent, "won": colors.good, "lost": colors.bad}.get(state, colors.muted)
        if frame.framed:
            self._border(
                rect, colors.outline if color == colors.muted else color, 3 if state == "focused" else 1
            )
        if frame.framed and roomy:
            y, icon = rect.top - round(_HEADER * scale / 2) - 1, self._art.picture(state, 18, _ICONS[state])
            self._layer.add(icon, (rect.left + 20 * scale, y), color=color, grow=scale)
            ink = colors.text if state == "focused" else colors.muted
            title = self._art.text(frame.title, 15 * scale, ink, room=rect.width - 48 * scale)
            self._layer.add(title, (rect.left + round(30 * scale) + title.size[0] / 2, y))
        if state == "disabled":
            size = round(42 * scale) * 2 if roomy else max(min(rect.size) // 3, 2)
            self._layer.add(self._art.picture(("badge", size), size, self._badge), (rect.x, rect.y))

    def _badge(self, painter: Painter) -> None:
        colors, size = self._look.colors, painter.size[0]
        painter.circle((0, -size * 0.03), size * 0.39, colors.shadow, blur=size * 0.04)
        painter.circle((0, 0), size * 0.39, colors.panel)
        painter.circle((0, 0), size * 0.39, colors.outline, stroke=size / 50)
        _padlock(painter, size / 48, colors.text, colors.panel)

    def _border(self, rect: Rect, color: Rgba, width: int) -> None:
        """In pieces, since a software renderer pays even for the clear middle of one large picture."""
        radius = max(int(min(_CORNER, min(rect.size) / 4)), 2)
        corner = self._art.picture(
            ("corner", radius, width),
            radius,
            lambda painter: painter.circle(
                (-radius / 2, -radius / 2), radius - width / 2, WHITE, stroke=width
            ),
        )
        solid = self._art.picture("solid", 4, lambda painter: painter.rect((0, 0), (8, 8), WHITE))
        across, up = (rect.width - radius) / 2, (rect.height - radius) / 2
        for turn, (x, y) in enumerate([(across, up), (across, -up), (-across, -up), (-across, up)]):
            self._layer.add(corner, (rect.x + x, rect.y + y), color=color, angle=90 * turn)
        for side in -1, 1:
            level = self._layer.add(solid, (rect.x, rect.y + side * (rect.height - width) / 2), color=color)
            level.stretch = (rect.width - 2 * radius) / 4, width / 4
            upright = self._layer.add(solid, (rect.x + side * (rect.width - width) / 2, rect.y), color=color)
            upright.stretch = width / 4, (rect.height - 2 * radius) / 4
