"""Pictures of pieces and specials. One unit is the distance from a cell's centre to its side."""

import math
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from puzzlet_rules.match_cascade.view.sdf_painter import BLACK, WHITE, Field, Paint, Relief, mixed, ramp
from puzzlet_rules.match_cascade.view.shapes import SHAPES

REACH = 1.16
"""Half the width of a picture: enough for the corners of a hexagon."""
PLAIN_REACH = 1.0
"""Enough for a plain piece. A software renderer pays for the clear pixels too."""

Body = Literal["orb", "gem", "block"]
Tone = tuple[float, float, float]

KINDLESS = (0.46, 0.52, 0.68)
_RINGED = ("area", "kind", "homing", "fuse", "nothing")


class KindLook(NamedTuple):
    colour: Tone
    shape: str
    dot: bool
    image: Path | None


def piece(picture: Relief, body: Body, look: KindLook, clears: str | None, angles: list[float]) -> None:
    """`clears` is what a special does, or `fuse`, and `angles` are the directions of the lines that it clears."""
    outline = SHAPES[look.shape]()
    if clears in _RINGED:
        {"homing": _wings, "fuse": _bomb, "nothing": _halo}.get(clears, partial(_aura, clears=clears))(
            picture
        )
    scale = 0.62 if clears == "fuse" else 0.76 if clears in _RINGED else 1.0
    if look.colour == KINDLESS and clears == "kind":
        _sprinkles(picture)
        return
    if look.image:
        picture.paste(look.image, 1.8 * scale)
        distance = picture.disc(0.8 * scale)
    elif body == "gem":
        distance = picture.polygon(outline * 0.82 * scale) - 0.04
        picture.shadow(distance)
        picture.solid(distance, look.colour, 0.42 * scale)
    else:
        distance = picture.disc(0.9 * scale) if body == "orb" else picture.box(0.9 * scale, 0.9 * scale, 0.34)
        picture.shadow(distance)
        picture.solid(distance, look.colour, (0.8 if body == "orb" else 0.3) * scale, 0.8)
    if not look.image:
        sheen = np.maximum(distance + 0.11 * scale, picture.disc(1.25, -0.45 * scale, -1.25 - 0.12 * scale))
        picture.fill(sheen, WHITE, ramp(picture.y, -0.05, -0.9 * scale) * (0.2 if body == "block" else 0.42))
    for angle in angles:
        _stripes(picture, distance, angle, look.colour, wide=body != "gem" or bool(angles[1:]))
    if body != "gem" and not look.image:
        _emblem(picture, picture.polygon(outline * 0.47 * scale) - 0.015, look.colour)
    if look.dot and not look.image:
        picture.fill(picture.disc(0.17), darker(look.colour))


def darker(colour: Tone, share: float = 0.5) -> Paint:
    """A deeper shade of a colour."""
    return tuple(channel**1.6 * share for channel in colour)


def _emblem(picture: Relief, distance: Field, colour: Tone) -> None:
    if picture.rim:
        picture.fill(distance - 0.05, WHITE)
        picture.fill(distance, BLACK)
        return
    picture.fill(np.minimum(picture.lowered(distance, 0.04), distance) - 0.04, darker(colour, 0.6), 0.8)
    picture.fill(distance, mixed(WHITE, colour, ramp(picture.y, -0.4, 0.9) * 0.45))


def _stripes(picture: Relief, body: Field, angle: float, colour: Tone, wide: bool) -> None:
    """Bands along the line that goes, with an arrow at each end."""
    along = picture.x * math.cos(angle) + picture.y * math.sin(angle)
    across = np.abs(picture.y * math.cos(angle) - picture.x * math.sin(angle))
    bands = across - 0.1 if wide else np.minimum(across, np.abs(across - 0.36)) - 0.075
    picture.fill(np.maximum(bands, body + 0.05), WHITE, 0.92)
    arrows = np.maximum(0.78 - np.abs(along), (np.abs(along) - 1.05 + across) * 0.707)
    picture.fill(arrows - 0.045, darker(colour))
    picture.fill(arrows, WHITE)


def _aura(picture: Relief, clears: str) -> None:
    """A burst for a special that clears an area, and a rainbow for one that clears a kind."""
    turn, radius = np.arctan2(picture.y, picture.x), picture.disc(0)
    if clears == "area":
        burst = (radius - 0.8 - 0.24 * np.abs((turn * 6 / np.pi) % 1 * 2 - 1)) * 0.7
        picture.fill(burst - 0.02, (0.5, 0.16, 0.02))
        picture.fill(burst + 0.01, mixed((1.0, 0.98, 0.8), (1.0, 0.55, 0.1), ramp(radius, 0.6, 1.0)))
        picture.fill(radius - 0.7, (0.16, 0.1, 0.2))
        return
    hues = np.stack([(turn / (2 * np.pi) + ahead) % 1 for ahead in (0, 2 / 3, 1 / 3)])
    picture.shadow(radius - 0.97)
    picture.fill(radius - 0.99, WHITE)
    picture.fill(radius - 0.95, 0.25 + 0.75 * np.clip(np.abs(hues * 6 - 3) - 1, 0, 1))
    picture.fill(radius - 0.72, (0.14, 0.11, 0.24))
    for x, y in ((-0.6, -0.6), (0.6, 0.6), (0.6, -0.6), (-0.6, 0.6)):
        picture.fill((np.sqrt(np.abs(picture.x - x)) + np.sqrt(np.abs(picture.y - y)) - 0.52) * 0.5, WHITE)


def _sprinkles(picture: Relief) -> None:
    """The middle of a special that has no kind of its own, and takes any."""
    picture.solid(picture.disc(0.68), (0.3, 0.2, 0.36), 0.6)
    tones = (
        (1.0, 0.3, 0.3),
        (1.0, 0.85, 0.2),
        (0.3, 0.85, 0.4),
        (0.3, 0.65, 1.0),
        (0.8, 0.45, 1.0),
        (1.0, 0.6, 0.8),
    )
    for at, tone in enumerate(tones):
        picture.fill(
            picture.disc(0.12, 0.4 * math.sin(at * math.pi / 3), 0.4 * math.cos(at * math.pi / 3)), tone
        )
    picture.fill(picture.disc(0.12), WHITE)


def _wings(picture: Relief) -> None:
    """For a special that flies to its target."""
    for side in -1, 1:
        tips = (1.02, -0.72), (1.06, -0.26), (0.94, 0.16)
        feathers = (
            np.minimum.reduce([picture.line((0.3 * side, 0.2), (x * side * 0.9, y)) for x, y in tips]) - 0.15
        )
        picture.shadow(feathers)
        picture.solid(feathers, (0.93, 0.96, 1.0), 0.14)


def _bomb(picture: Relief) -> None:
    """For a special with a fuse."""
    picture.fill(picture.line((0.55, -0.62), (0.7, -0.86), (0.9, -0.88)) - 0.05, (0.9, 0.78, 0.5))
    body = np.minimum(picture.disc(0.88), picture.line((0.3, -0.3), (0.56, -0.6)) - 0.2)
    picture.fill(body - 0.04, (0.85, 0.87, 0.95))
    picture.solid(body, (0.2, 0.21, 0.28), 0.5)
    spark = np.sqrt(np.abs(picture.x - 0.9)) + np.sqrt(np.abs(picture.y + 0.88))
    picture.fill((spark - 0.56) * 0.5, (1.0, 0.55, 0.1))
    picture.fill((spark - 0.4) * 0.5, (1.0, 0.98, 0.7))


def _halo(picture: Relief) -> None:
    """For a special that clears nothing, and is there for scripts to count."""
    picture.solid(np.abs(picture.disc(0.84)) - 0.09, (1.0, 0.8, 0.25), 0.09)


def hidden(picture: Relief) -> None:
    """A piece whose kind cannot be seen. A question mark goes on it."""
    picture.shadow(picture.disc(0.9))
    picture.solid(picture.disc(0.9), (0.27, 0.27, 0.35), 0.8, 0.5)
