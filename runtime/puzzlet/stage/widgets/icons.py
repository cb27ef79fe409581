"""Icons, as strokes and shapes on a square of 24 units."""

import math

import numpy as np

from puzzlet.stage import platform
from puzzlet.stage.kit import WHITE, Image

Points = list[tuple[float, float]]


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Points:
    angles = (math.radians(start + (end - start) * step / 32) for step in range(33))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _path(*numbers: float) -> Points:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _spokes(count: int, radii: tuple[float, ...], y: float = 12) -> Points:
    total = count * len(radii)
    polar = ((radii[step % len(radii)], math.tau * step / total) for step in range(total + 1))
    return [(12 + radius * math.sin(angle), y - radius * math.cos(angle)) for radius, angle in polar]


def _square(x: float, y: float, width: float, height: float) -> Points:
    return _path(x, y, x + width, y, x + width, y + height, x, y + height, x, y)


def _mirrored(strokes: list[Points]) -> list[Points]:
    return [[(24 - x, y) for x, y in stroke] for stroke in strokes]


_STAR = _spokes(5, (10, 5.1), 12.9)
_UNDO = [_path(9, 4.5, 4.5, 9, 9, 13.5), [(4.5, 9), *_arc(14.5, 14.2, 5.2, -90, 90), (9, 19.4)]]
_LEFT = [_path(15, 5, 8, 12, 15, 19)]

# Each is its strokes, and its filled shapes.
ICONS: dict[str, tuple[list[Points], list[Points]]] = {
    "star": ([], [_STAR]),
    "no-star": ([_STAR], []),
    "undo": (_UNDO, []),
    "redo": (_mirrored(_UNDO), []),
    "restart": ([[*_arc(12, 12, 8, 160, -140), (4, 9)], _path(4, 4, 4, 9, 9, 9)], []),
    "deal": ([_square(4, 4, 16, 16)], [_arc(at, at, 0.4) for at in (8.3, 12, 15.7)]),
    "hint": (
        [[(9.3, 16.5), *_arc(12, 9.2, 6.2, 132, 408), (14.7, 16.5), (9.3, 16.5)], _path(10, 20.7, 14, 20.7)],
        [],
    ),
    "pause": ([], [_square(7, 6, 2, 12), _square(15, 6, 2, 12)]),
    "play": ([], [_path(8, 5.5, 18.5, 12, 8, 18.5, 8, 5.5)]),
    "levels": ([_square(x, y, 6, 6) for x in (4, 14) for y in (4, 14)], []),
    "settings": ([_spokes(6, (9.6, 9.4, 7.2, 6.9, 7.2, 9.4)), _arc(12, 12, 2.8)], []),
    "help": ([_arc(12, 12, 9.5), [*_arc(12, 9.6, 2.8, 190, 410), (12, 13.2)], _path(12, 17, 12, 17)], []),
    "quit": ([_arc(12, 13, 8, -50, 230), _path(12, 3, 12, 12)], []),
    "left": (_LEFT, []),
    "right": (_mirrored(_LEFT), []),
    "check": ([_path(5, 12.5, 10, 17.5, 19, 7)], []),
    "close": ([_path(6, 6, 18, 18), _path(18, 6, 6, 18)], []),
    "goal": ([_arc(12, 12, 8.5)], []),
    "met": ([_arc(12, 12, 9.5), _path(7.8, 12.3, 10.8, 15.3, 16.2, 9)], []),
    "lock": ([[(8, 11), *_arc(12, 7.5, 4, 180, 360), (16, 11)]], [_square(6, 11.5, 12, 8.5)]),
    "warning": (
        [_path(12, 3.5, 21.5, 20, 2.5, 20, 12, 3.5), _path(12, 10, 12, 13.5), _path(12, 16.8, 12, 16.8)],
        [],
    ),
    "speech": ([_path(4, 5, 20, 5, 20, 16, 11, 16, 7, 20, 7, 16, 4, 16, 4, 5)], []),
    "info": ([_arc(12, 12, 9.5), _path(12, 11.3, 12, 16.5), _path(12, 7.6, 12, 7.6)], []),
    "save": (
        [_path(12, 3.5, 12, 15), _path(7, 10.5, 12, 15.5, 17, 10.5), _path(4, 16, 4, 20, 20, 20, 20, 16)],
        [],
    ),
    "cup": (
        [
            [(7, 4), (17, 4), *_arc(12, 9.5, 5, 0, 180), (7, 4)],
            _path(12, 15, 12, 20, 8, 20, 16, 20),
            _arc(6.5, 8.5, 3, 90, 270),
            _arc(17.5, 8.5, 3, -90, 90),
        ],
        [],
    ),
}


def draw_icon(name: str, pixels: int) -> Image:
    """The icon in white, so many pixels a side."""
    (strokes, shapes), unit = ICONS[name], pixels / 24
    canvas = platform.current.painting.canvas((max(pixels, 1), max(pixels, 1)))
    for points in shapes:
        canvas.polygon(np.array(points) * unit, WHITE, 0)
    canvas.lines([np.array(points) * unit for points in (*strokes, *shapes)], 2 * unit, True, WHITE, 0)
    return canvas.image()
