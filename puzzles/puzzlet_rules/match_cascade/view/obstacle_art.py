"""Pictures of blockers and covers. Each looks like what it does, whatever it is called."""

import colorsys
import math
from collections.abc import Sequence

import numpy as np

from puzzlet_rules.match_cascade.settings import Blocker, Cover
from puzzlet_rules.match_cascade.view.art import Tone, darker
from puzzlet_rules.match_cascade.view.sdf_painter import BLACK, WHITE, Field, Relief, mixed, ramp
from puzzlet_rules.match_cascade.view.shapes import Outline, softened

_COLOURS: dict[str, Tone] = {
    "key": (1.0, 0.76, 0.18),
    "rock": (0.55, 0.58, 0.66),
    "crate": (0.8, 0.56, 0.3),
    "cake": (1.0, 0.62, 0.74),
    "chocolate": (0.48, 0.27, 0.15),
    "stone": (0.42, 0.45, 0.53),
    "safe": (0.45, 0.62, 0.72),
    "pot": (0.8, 0.5, 0.35),
    "hive": (0.98, 0.72, 0.22),
    "ice": (0.62, 0.88, 1.0),
    "jelly": (0.96, 0.42, 0.78),
    "jam": (0.76, 0.12, 0.36),
    "cloud": (0.84, 0.87, 0.96),
    "fog": (0.6, 0.6, 0.7),
    "padlock": (1.0, 0.8, 0.3),
    "bubble": (0.7, 0.92, 1.0),
}


def blocker_style(blocker: Blocker) -> str:
    """Which picture says most about a blocker."""
    styles = {
        "key": blocker.exits,
        "cake": blocker.is_large,
        "chocolate": blocker.spreads,
        "stone": blocker.hit_by == "nothing" and not blocker.falls,
        "safe": blocker.hit_by in ("blast", "nothing"),
        "pot": blocker.hit_by != "any",
        "hive": blocker.makes,
        "rock": blocker.falls,
    }
    return next((style for style, fits in styles.items() if fits), "crate")


def cover_style(cover: Cover) -> str:
    """Which picture says most about a cover."""
    styles = {
        "fog": cover.hides and cover.rides,
        "cloud": cover.hides,
        "ice": cover.holds,
        "padlock": cover.locks,
        "bubble": cover.rides,
    }
    return next((style for style, fits in styles.items() if fits), "jam" if cover.spreads else "jelly")


def colour_of(style: str, variant: int) -> Tone:
    """`variant` tells apart things of one style."""
    hue, saturation, value = colorsys.rgb_to_hsv(*_COLOURS[style])
    return colorsys.hsv_to_rgb((hue + 0.38 * variant) % 1, max(saturation, 0.35 * bool(variant)), value)


def blocker(picture: Relief, cell: Outline, colour: Tone, style: str, worn: float) -> None:
    """`worn` is the share of its hits that it has taken."""
    if style == "key":
        _key(picture, colour)
        return
    bodies = {
        "crate": _crate,
        "chocolate": _chocolate,
        "stone": _stone,
        "safe": _safe,
        "pot": _pot,
        "hive": _hive,
    }
    distance = bodies[style](picture, cell, colour) if style in bodies else _rock(picture, colour)
    cracks = [
        [(-0.2, -1), (-0.05, -0.55), (-0.3, -0.25), (-0.02, 0.08), (-0.16, 0.4)],
        [(1, -0.2), (0.55, -0.1), (0.36, -0.34), (-0.02, 0.08)],
        [(-1, 0.5), (-0.6, 0.3), (-0.16, 0.4), (0.05, 0.9)],
    ]
    for crack in cracks[: math.ceil(len(cracks) * worn)]:
        groove = np.maximum(picture.line(*crack) - 0.035, distance)
        picture.fill(picture.lowered(groove, 0.04), WHITE, 0.35)
        picture.fill(groove, darker(colour, 0.25))


def _key(picture: Relief, colour: Tone) -> None:
    bow = np.abs(picture.disc(0.33, 0, -0.42)) - 0.17
    teeth = [picture.line((0, y), (0.36, y)) - 0.1 for y in (0.4, 0.72)]
    distance = np.minimum.reduce([bow, picture.line((0, -0.05), (0, 0.76)) - 0.14, *teeth])
    picture.tint(ramp(picture.disc(0), 1.1, 0.2) * 0.4, colour)
    picture.shadow(distance)
    picture.solid(distance, colour, 0.17)


def _rock(picture: Relief, colour: Tone) -> Field:
    corners = [(-0.45, -0.86), (0.4, -0.9), (0.9, -0.3), (0.84, 0.55), (0.3, 0.9), (-0.66, 0.8), (-0.93, 0)]
    distance = picture.polygon(softened(np.array(corners), 0.12, 1))
    picture.shadow(distance)
    picture.solid(distance, colour, 0.4, gloss=0.15)
    for radius, x, y in ((0.13, -0.3, -0.2), (0.08, 0.28, -0.36), (0.1, -0.1, 0.36)):
        picture.fill(picture.disc(radius, x, y + 0.03), WHITE, 0.25)
        picture.fill(picture.disc(radius, x, y), darker(colour, 0.9))
    return distance


def _crate(picture: Relief, cell: Outline, colour: Tone) -> Field:
    distance = picture.polygon(cell * 0.84) - 0.1
    grain = 0.5 + 0.5 * np.sin(picture.y * 34 + 2 * np.sin(picture.x * 3 + picture.y * 9))
    picture.shadow(distance)
    picture.fill(distance, mixed(darker(colour, 0.8), colour, 0.25 + 0.18 * grain))
    picture.fill(np.maximum(np.abs((picture.y + 0.24) % 0.48 - 0.02) - 0.02, distance), darker(colour, 0.4))
    brace = np.maximum(np.abs(picture.x + picture.y) * 0.707 - 0.15, distance + 0.1)
    frame = np.abs(distance + 0.14) - 0.14
    for plank in (brace, frame):
        picture.fill(np.maximum(picture.lowered(plank, 0.05), distance), BLACK, 0.3)
        picture.solid(plank, mixed(colour, darker(colour), 0.08 * grain), 0.1, gloss=0.1)
    for x, y in cell * (1 - 0.22 * 1.1):
        picture.fill(picture.disc(0.045, x, y), darker(colour, 0.35))
    return distance


def _chocolate(picture: Relief, cell: Outline, colour: Tone) -> Field:
    distance = picture.polygon(cell * 0.86) - 0.12
    picture.solid(distance, darker(colour, 1.0), 0.15, gloss=0.3)
    squares = np.maximum(distance + 0.13, 0.06 - np.minimum(np.abs(picture.x), np.abs(picture.y)))
    picture.solid(squares, colour, 0.2, gloss=0.6)
    return distance


def _stone(picture: Relief, cell: Outline, colour: Tone) -> Field:
    """Brickwork, which nothing breaks."""
    distance = picture.polygon(cell * 0.93) - 0.06
    course = np.floor((picture.y + 1) * 1.5)
    joints = np.minimum(
        np.abs((picture.y + 4 / 3) % (2 / 3) - 1 / 3), np.abs((picture.x + course / 2) % 1 - 0.5)
    )
    picture.fill(distance, darker(colour, 0.55))
    picture.solid(np.maximum(distance + 0.03, 0.025 - joints), colour, 0.14, gloss=0.05)
    return distance


def _safe(picture: Relief, cell: Outline, colour: Tone) -> Field:
    """Riveted steel, with a mark like that of a blast."""
    distance = picture.polygon(cell * 0.76) - 0.18
    picture.shadow(distance)
    picture.solid(distance, colour, 0.2, gloss=0.7)
    turn = np.arctan2(picture.y, picture.x)
    burst = (picture.disc(0.3) - 0.24 * np.abs((turn * 4 / np.pi) % 1 * 2 - 1)) * 0.6
    picture.fill(picture.disc(0.62), darker(colour, 0.5))
    picture.fill(burst, mixed((1.0, 0.95, 0.6), (1.0, 0.55, 0.1), ramp(picture.disc(0), 0.1, 0.5)))
    for x, y in cell * 0.68:
        picture.fill(picture.disc(0.085, x, y), darker(colour, 0.5))
        picture.fill(picture.disc(0.055, x - 0.01, y - 0.01), mixed(colour, WHITE, 0.6))
    return distance


def _pot(picture: Relief, cell: Outline, colour: Tone) -> Field:
    """It has the colour of a kind that breaks it, and those kinds are shown on it."""
    belly, lip = picture.disc(0.8, 0, 0.14), picture.line((-0.42, -0.76), (0.42, -0.76)) - 0.15
    distance = np.minimum(np.maximum(belly, picture.y - 0.88), picture.box(0.4, 0.8, 0.1))
    picture.shadow(distance)
    picture.solid(distance, mixed(colour, (0.6, 0.45, 0.35), 0.3), 0.5, gloss=0.4)
    picture.solid(lip, mixed(colour, WHITE, 0.25), 0.14, gloss=0.4)
    return np.asarray(np.minimum(distance, lip))


def _hive(picture: Relief, cell: Outline, colour: Tone) -> Field:
    """What it makes is shown in its door."""
    coils = [
        picture.line((-half, y), (half, y)) - 0.26
        for half, y in ((0.62, 0.66), (0.68, 0.24), (0.56, -0.2), (0.26, -0.62))
    ]
    picture.shadow(np.minimum.reduce(coils))
    for coil in coils:
        picture.solid(coil, colour, 0.24, gloss=0.4)
    return np.asarray(np.minimum.reduce(coils))


def cake(picture: Relief, corners: Sequence[tuple[float, float]], colour: Tone) -> None:
    """A blocker on several cells, given the centres of those at its corners."""
    distance = picture.polygon(np.array(corners)) - 0.92
    picture.shadow(distance)
    picture.solid(distance, (0.86, 0.62, 0.36), 0.3, gloss=0.2)
    icing = distance + 0.2 + 0.05 * np.sin(picture.x * 7) * np.sin(picture.y * 7)
    picture.solid(icing, colour, 0.3, gloss=0.6)
    for x, y in dict.fromkeys(corners):
        picture.solid(picture.disc(0.36, x * 0.85, y * 0.85), (1.0, 0.97, 0.92), 0.3, gloss=0.3)
        picture.solid(picture.disc(0.2, x * 0.85, y * 0.85 - 0.04), (0.9, 0.12, 0.2), 0.2)


def cover(picture: Relief, cell: Outline, colour: Tone, style: str, layers: int) -> None:
    """Jelly and jam lie under a piece, and the others over it."""
    if style in ("ice", "jelly"):
        _sheet(picture, cell, colour, style == "ice", layers)
    else:
        {"jam": _jam, "fog": _cloud, "cloud": _cloud, "padlock": _padlock, "bubble": _bubble}[style](
            picture, cell, colour
        )


def _sheet(picture: Relief, cell: Outline, colour: Tone, holds: bool, layers: int) -> None:
    distance, thick = picture.polygon(cell * 0.78) - 0.19, min(layers, 3) - 1
    edge = ramp(distance, -0.3, 0)
    if holds:
        picture.fill(distance, colour, 0.26 + 0.13 * thick + 0.4 * edge)
        slant = picture.x + picture.y
        streaks = np.minimum(np.abs(slant + 0.75) - 0.16, np.abs(slant + 0.36) - 0.05) * 0.707
        picture.fill(np.maximum(streaks, distance + 0.06), WHITE, 0.42)
        picture.fill(np.abs(distance + 0.03) - 0.03, mixed(WHITE, colour, ramp(picture.y, -1, 1)), 0.95)
        picture.fill(np.abs(distance) - 0.012, darker(colour, 0.7), 0.8)
    else:
        picture.fill(
            distance, mixed(colour, darker(colour, 0.9), 0.3 * thick), 0.5 + 0.18 * thick + 0.14 * edge
        )
        picture.fill(np.abs(distance + 0.03) - 0.03, mixed(WHITE, colour, ramp(picture.y, -2.2, 0.6)), 0.9)
        if thick:
            picture.fill(np.abs(distance + 0.15) - 0.018, WHITE, 0.6)


def _jam(picture: Relief, cell: Outline, colour: Tone) -> None:
    distance = picture.polygon(cell * 0.74) - 0.23 + 0.025 * np.sin(picture.x * 9) * np.sin(picture.y * 9)
    picture.solid(distance, darker(colour, 0.85), 0.16, gloss=0.9)
    for x, y in cell * 0.74:
        picture.fill(picture.disc(0.035, x, y), (1.0, 0.85, 0.5))


def _cloud(picture: Relief, cell: Outline, colour: Tone) -> None:
    """Nothing of the piece may show round it."""
    picture.fill(picture.polygon(cell * 0.8) - 0.2, darker(colour, 0.75))
    for radius, x, y in (
        (0.52, 0.36, -0.34),
        (0.5, -0.38, -0.3),
        (0.46, 0.46, 0.42),
        (0.46, -0.46, 0.44),
        (0.52, 0, 0.16),
    ):
        picture.fill(
            picture.disc(radius, x, y),
            mixed(WHITE, darker(colour, 0.9), ramp(picture.y, y - radius, y + 1.4 * radius)),
        )


def _padlock(picture: Relief, cell: Outline, colour: Tone) -> None:
    shackle = np.abs(picture.line((-0.56, -0.7), (-0.56, -0.4)) - 0.17) - 0.065
    body = picture.line((-0.7, -0.38), (-0.42, -0.38)) - 0.21
    picture.fill(np.minimum(shackle, body) - 0.05, (0.1, 0.1, 0.16))
    picture.fill(shackle, (0.88, 0.9, 0.96))
    picture.solid(body, colour, 0.15)
    picture.fill(picture.line((-0.56, -0.44), (-0.56, -0.32)) - 0.05, (0.2, 0.14, 0.05))


def _bubble(picture: Relief, cell: Outline, colour: Tone) -> None:
    distance = picture.disc(0.99)
    picture.fill(distance, colour, 0.12 + 0.6 * ramp(distance, -0.3, 0))
    picture.fill(np.abs(distance + 0.02) - 0.025, WHITE, 0.9)
    picture.fill(picture.line((-0.66, -0.36), (-0.56, -0.54), (-0.38, -0.67)) - 0.06, WHITE, 0.9)
