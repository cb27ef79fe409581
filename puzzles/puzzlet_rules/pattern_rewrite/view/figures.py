"""Stock pictures of things that stand in a cell. Each is painted for a cell of width 1."""

from puzzlet.stage.kit import BLACK, WHITE, Linear, Painter, Point, Rgba, faded, ink_on, mix, shade, star

_INK: Rgba = (28, 30, 44, 255)
_SKIN: Rgba = (255, 208, 166, 255)
_BEAK: Rgba = (255, 166, 54, 255)
_GLASS = Linear((74, 96, 132, 255), (30, 40, 62, 255))


def _shadow(painter: Painter, y: float = -0.36, width: float = 0.62) -> None:
    painter.ellipse((0, y), (width, 0.17), faded(BLACK, 0.35), blur=0.025)


def _eyes(painter: Painter, at: Point, apart: float) -> None:
    for side in -apart, apart:
        painter.ellipse((at[0] + side, at[1]), (0.062, 0.088), _INK)
        painter.circle((at[0] + side + 0.01, at[1] + 0.02), 0.013, WHITE)


def keeper(painter: Painter, color: Rgba, facing: Point) -> None:
    """A worker in a hard hat."""
    x, hat = facing[0] * 0.06, (255, 200, 60, 255)
    _shadow(painter, -0.39)
    for side in -1, 1:
        painter.rect((side * 0.105, -0.37), (0.17, 0.11), shade(color, -0.65), radius=0.05)
        painter.circle((side * 0.245 + x, -0.17), 0.065, shade(_SKIN, -0.08))
    painter.rect((0, -0.19), (0.42, 0.33), Linear(shade(color, 0.12), shade(color, -0.25)), radius=0.12)
    painter.rect((x, -0.22), (0.18, 0.11), faded(WHITE, 0.28), radius=0.03)
    is_away = facing[1] > 0.9
    painter.circle((0, 0.11), 0.235, (128, 82, 52, 255) if is_away else Linear(_SKIN, shade(_SKIN, -0.1)))
    if not is_away:
        _eyes(painter, (x, 0.07), 0.085)
        painter.line([(x - 0.045, -0.025), (x, -0.045), (x + 0.045, -0.025)], (168, 84, 66, 255), 0.022)
    dome = [(-0.25, 0.18), (-0.24, 0.43), (0.24, 0.43), (0.25, 0.18)]
    painter.polygon(dome, Linear(shade(hat, 0.3), hat), radius=0.17)
    painter.rect((x / 2, 0.33), (0.08, 0.2), shade(hat, 0.5), radius=0.03)
    painter.rect((x, 0.195), (0.57, 0.075), shade(hat, -0.14), radius=0.035)


def penguin(painter: Painter, color: Rgba, facing: Point) -> None:
    """A penguin in a scarf of this colour."""
    x, coat = facing[0] * 0.06, Linear((66, 78, 110, 255), (28, 34, 54, 255))
    _shadow(painter, -0.38, 0.68)
    for side in -1, 1:
        painter.ellipse((side * 0.14, -0.38), (0.22, 0.11), _BEAK)
        painter.polygon([(side * 0.22, 0.08), (side * 0.43, -0.26), (side * 0.22, -0.2)], coat, radius=0.06)
    painter.ellipse((0, 0.02), (0.62, 0.82), coat)
    if facing[1] <= 0.9:
        painter.ellipse((x, -0.14), (0.42, 0.46), Linear(WHITE, (214, 226, 242, 255)))
        for side in -1, 1:
            painter.circle((x + side * 0.085, 0.19), 0.115, WHITE)
        _eyes(painter, (x * 1.3, 0.2), 0.085)
        painter.polygon([(x * 1.5 - 0.075, 0.14), (x * 1.5 + 0.075, 0.14), (x * 2, 0.04)], _BEAK, radius=0.02)
    painter.line([(-0.27, 0.03), (-0.12, -0.02), (0.12, -0.02), (0.27, 0.03)], color, 0.085)
    painter.line([(0.16, -0.03), (0.19, -0.17)], shade(color, -0.15), 0.085)


def crate(painter: Painter, color: Rgba, facing: Point) -> None:
    """A braced wooden box."""
    dark = shade(color, -0.42)
    painter.rect((0, -0.035), (0.86, 0.86), faded(BLACK, 0.4), radius=0.08, blur=0.02)
    painter.rect((0, 0), (0.86, 0.86), Linear(shade(color, 0.2), shade(color, -0.1)), radius=0.07)
    painter.rect((0, 0), (0.6, 0.6), Linear(shade(color, -0.32), shade(color, -0.18)), radius=0.02)
    painter.lines([[(x, -0.29), (x, 0.29)] for x in (-0.15, 0, 0.15)], faded(dark, 0.7), 0.014)
    for side in -1, 1:
        brace = [(-0.27, -0.27 * side), (0.27, 0.27 * side)]
        painter.line(brace, dark, 0.135)
        painter.line(brace, shade(color, 0.08), 0.105)
    painter.rect((0, 0), (0.86, 0.86), dark, radius=0.07, stroke=0.022)
    for x, y in (-1, -1), (-1, 1), (1, -1), (1, 1):
        painter.circle((x * 0.36, y * 0.36), 0.022, dark)


def rock(painter: Painter, color: Rgba, facing: Point) -> None:
    """A boulder."""
    _shadow(painter, -0.32, 0.84)
    outline = [(-0.43, -0.33), (-0.39, 0.08), (-0.17, 0.38), (0.15, 0.35), (0.38, 0.1), (0.44, -0.33)]
    painter.polygon(outline, Linear(shade(color, 0.05), shade(color, -0.35)), radius=0.11)
    with painter.inside():
        painter.polygon([(0.08, 0.08), (0.5, 0.2), (0.5, -0.5), (0.16, -0.5)], faded(BLACK, 0.18))
        painter.polygon([(-0.5, 0.12), (-0.14, 0.02), (0.08, 0.1), (0.4, 0.17), (0, 0.7)], shade(color, 0.3))


def ice_block(painter: Painter, color: Rgba, facing: Point) -> None:
    """A cube of ice."""
    painter.rect((0, -0.04), (0.84, 0.84), faded(BLACK, 0.3), radius=0.12, blur=0.02)
    painter.rect((0, 0), (0.84, 0.84), shade(color, -0.28), radius=0.12)
    painter.rect((0, 0.07), (0.8, 0.68), Linear(shade(color, 0.65), color), radius=0.1)
    painter.lines([[(-0.27, 0.1), (-0.08, 0.3)], [(-0.26, -0.08), (0.1, 0.3)]], faded(WHITE, 0.85), 0.04)


def peg(painter: Painter, color: Rgba, facing: Point) -> None:
    """A marble."""
    painter.circle((0.025, -0.06), 0.35, faded(BLACK, 0.45), blur=0.03)
    painter.circle((0, 0), 0.355, Linear(shade(color, 0.15), shade(color, -0.5)))
    painter.ellipse((0.04, -0.2), (0.36, 0.16), faded(shade(color, 0.5), 0.6), blur=0.04)
    painter.circle((-0.08, 0.11), 0.16, faded(WHITE, 0.35), blur=0.05)
    painter.ellipse((-0.11, 0.17), (0.14, 0.1), faded(WHITE, 0.9), blur=0.008)


def gem(painter: Painter, color: Rgba, facing: Point) -> None:
    """A cut stone."""
    _shadow(painter, -0.34, 0.42)
    painter.polygon([(-0.34, 0.1), (-0.19, 0.29), (0.19, 0.29), (0.34, 0.1), (0, -0.33)], shade(color, -0.2))
    painter.polygon([(-0.34, 0.1), (-0.19, 0.29), (0.19, 0.29), (0.34, 0.1)], shade(color, 0.3))
    painter.polygon([(-0.14, 0.1), (0, 0.29), (0.14, 0.1)], shade(color, 0.65))
    painter.polygon([(-0.14, 0.1), (0.14, 0.1), (0, -0.33)], shade(color, 0.1))


def key(painter: Painter, color: Rgba, facing: Point) -> None:
    """A key."""
    for ink, drop, more in (shade(color, -0.5), -0.02, 0.03), (color, 0, 0):
        painter.circle((-0.2, drop), 0.135, ink, stroke=0.085 + more)
        teeth = [[(x, drop), (x, drop - 0.13)] for x in (0.18, 0.33)]
        painter.lines([[(-0.05, drop), (0.34, drop)], *teeth], ink, 0.085 + more)


def door(painter: Painter, color: Rgba, facing: Point) -> None:
    """A locked door."""
    painter.rect((0, 0), (0.96, 0.96), shade(color, -0.6), radius=0.06)
    painter.rect((0, 0), (0.8, 0.84), Linear(color, shade(color, -0.3)), radius=0.06)
    painter.lines([[(x, -0.41), (x, 0.41)] for x in (-0.22, 0.22)], faded(BLACK, 0.25), 0.016)
    painter.circle((0, 0.07), 0.085, _INK)
    painter.polygon([(0, 0.1), (0.075, -0.17), (-0.075, -0.17)], _INK)


def goal(painter: Painter, color: Rgba, facing: Point) -> None:
    """A target on the floor."""
    painter.circle((0, 0), 0.27, faded(color, 0.2))
    painter.circle((0, 0), 0.27, color, stroke=0.05)
    painter.circle((0, 0), 0.1, color)


def exit_sign(painter: Painter, color: Rgba, facing: Point) -> None:
    """Chevrons that point to the right."""
    for x, opacity in (-0.2, 0.45), (0.03, 0.7), (0.26, 1):
        painter.line([(x - 0.1, 0.22), (x + 0.08, 0), (x - 0.1, -0.22)], faded(color, opacity), 0.085)


def hole(painter: Painter, color: Rgba, facing: Point) -> None:
    """An opening in the floor, with water of this colour in it."""
    painter.ellipse((0, -0.01), (0.86, 0.76), faded(WHITE, 0.75))
    painter.ellipse((0, 0), (0.76, 0.66), shade(color, -0.65))
    painter.ellipse((0, -0.045), (0.7, 0.56), Linear(shade(color, -0.4), color))
    ripples = [
        [(x - 0.1, y), (x - 0.03, y + 0.025), (x + 0.03, y - 0.015), (x + 0.1, y + 0.01)]
        for x, y in ((-0.1, 0), (0.1, -0.14))
    ]
    painter.lines(ripples, faded(WHITE, 0.6), 0.025)


def dot(painter: Painter, color: Rgba, facing: Point) -> None:
    """A small mark over whatever is in the cell."""
    painter.circle((0, -0.01), 0.2, faded(BLACK, 0.25))
    painter.circle((0, 0), 0.19, color)


def car(painter: Painter, color: Rgba, length: int) -> None:
    """A car that faces right, or from three cells on a lorry."""
    half = length / 2 - 0.07
    painter.rect((0, 0), (2 * half, 0.82), faded(BLACK, 0.5), radius=0.2, blur=0.03)
    for x in (-half * 0.6, half * 0.6, *[-half * 0.3] * (length > 2)):
        painter.rect((x, 0), (0.3, 0.86), _INK, radius=0.05)
    body = Linear(shade(color, 0.16), shade(color, -0.2))
    if length > 2:
        painter.rect((half - 0.42, 0), (0.84, 0.74), body, radius=0.18)
        painter.rect((half - 0.27, 0), (0.17, 0.58), _GLASS, radius=0.06)
        middle, long = -0.37, 2 * half - 0.74
        painter.rect((middle, 0), (long, 0.8), shade(color, -0.3), radius=0.06)
        painter.rect(
            (middle, 0), (long - 0.07, 0.73), Linear(shade(color, 0.4), shade(color, 0.05)), radius=0.04
        )
        ribs = [-half + long * step / (2 * length) for step in range(1, 2 * length)]
        painter.lines([[(x, -0.28), (x, 0.28)] for x in ribs], faded(shade(color, -0.4), 0.45), 0.022)
    else:
        painter.rect((0, 0), (2 * half, 0.78), body, radius=0.24)
        painter.rect((-half * 0.12, 0), (half * 1.16, 0.62), _GLASS, radius=0.17)
        painter.rect((-half * 0.17, 0), (half * 0.68, 0.54), Linear(shade(color, 0.36), color), radius=0.09)
        for side in -1, 1:
            painter.rect((-half + 0.045, side * 0.21), (0.05, 0.14), (150, 24, 30, 255), radius=0.02)
    for side in -1, 1:
        painter.ellipse((half - 0.07, side * 0.22), (0.08, 0.15), (255, 246, 196, 255))


def symbol(painter: Painter, number: int, radius: float, color: Rgba) -> None:
    """One of eight shapes, so that colour is never the only difference between two things."""
    corners, inner, turn = (
        (24, 1, 0),
        (4, 1, 0),
        (3, 1, 0),
        (5, 0.5, 0),
        (4, 1, 45),
        (6, 1, 0),
        (3, 1, 180),
        (4, 0.45, 0),
    )[number % 8]
    reach = radius * (0.85 if corners > 5 else 1.1)
    painter.polygon(
        star(corners, reach, reach * inner if inner < 1 else None, turn), color, radius=radius * 0.12
    )


def numeral(painter: Painter, word: str, color: Rgba) -> None:
    """A tile's word, as large as fits."""
    painter.text(
        word[:8], (0, 0.015), min(0.46, 1.12 / max(len(word[:8]), 1)), mix(ink_on(color), color, 0.06)
    )
