"""Pictures of pieces, specials, blockers and covers. One unit is the distance from a cell's centre to its side."""

import colorsys
import math
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from puzzlet_rules.match_cascade.view.sdf_painter import BLACK, WHITE, Field, Paint, Relief, mixed, ramp
from puzzlet_rules.match_cascade.view.shapes import SHAPES, Outline, softened

REACH = 1.16
"""Half the width of a picture: enough for the corners of a hexagon."""
PLAIN_REACH = 1.0
"""Enough for a plain piece. A software renderer pays for the clear pixels too."""

Body = Literal["orb", "gem", "block"]
Tone = tuple[float, float, float]

_GOLD = (1.0, 0.76, 0.18)


class KindLook(NamedTuple):
    colour: Tone
    shape: str
    dot: bool
    image: Path | None


def piece(picture: Relief, body: Body, look: KindLook, clears: str | None, angles: list[float]) -> None:
    """`clears` is what a special does, and `angles` are the directions of the lines that it clears."""
    outline = SHAPES[look.shape]()
    if clears in ("area", "kind"):
        _aura(picture, clears)
    scale = 0.76 if clears in ("area", "kind") else 1.0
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
        picture.fill(picture.disc(0.17), _darker(look.colour))


def _darker(colour: Tone, share: float = 0.5) -> Paint:
    return tuple(channel**1.6 * share for channel in colour)


def _emblem(picture: Relief, distance: Field, colour: Tone) -> None:
    if picture.rim:
        picture.fill(distance - 0.05, WHITE)
        picture.fill(distance, BLACK)
        return
    picture.fill(np.minimum(picture.lowered(distance, 0.04), distance) - 0.04, _darker(colour, 0.6), 0.8)
    picture.fill(distance, mixed(WHITE, colour, ramp(picture.y, -0.4, 0.9) * 0.45))


def _stripes(picture: Relief, body: Field, angle: float, colour: Tone, wide: bool) -> None:
    """Bands along the line that goes, with an arrow at each end."""
    along = picture.x * math.cos(angle) + picture.y * math.sin(angle)
    across = np.abs(picture.y * math.cos(angle) - picture.x * math.sin(angle))
    bands = across - 0.1 if wide else np.minimum(across, np.abs(across - 0.36)) - 0.075
    picture.fill(np.maximum(bands, body + 0.05), WHITE, 0.92)
    arrows = np.maximum(0.78 - np.abs(along), (np.abs(along) - 1.05 + across) * 0.707)
    picture.fill(arrows - 0.045, _darker(colour))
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
    hues = (turn[..., None] / (2 * np.pi) + np.array([0, 2 / 3, 1 / 3], np.float32)) % 1
    picture.shadow(radius - 0.97)
    picture.fill(radius - 0.99, WHITE)
    picture.fill(radius - 0.95, 0.25 + 0.75 * np.clip(np.abs(hues * 6 - 3) - 1, 0, 1))
    picture.fill(radius - 0.72, (0.14, 0.11, 0.24))
    for x, y in ((-0.6, -0.6), (0.6, 0.6), (0.6, -0.6), (-0.6, 0.6)):
        picture.fill((np.sqrt(np.abs(picture.x - x)) + np.sqrt(np.abs(picture.y - y)) - 0.52) * 0.5, WHITE)


def blocker_colour(falls: bool, exits: bool, variant: int) -> Tone:
    """`variant` tells apart blockers that behave alike."""
    return _turned(_GOLD if exits else (0.55, 0.58, 0.66) if falls else (0.8, 0.56, 0.3), variant)


def _turned(colour: Tone, variant: int) -> Tone:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    return colorsys.hsv_to_rgb((hue + 0.38 * variant) % 1, max(saturation, 0.35 * bool(variant)), value)


def blocker(
    picture: Relief, cell: Outline, colour: Tone, falls: bool, exits: bool, hits: int, most: int
) -> None:
    """A key that must get out, a rock that falls, or a crate that stays where it is."""
    if exits:
        _key(picture, colour)
        return
    distance = _rock(picture, colour) if falls else _crate(picture, cell, colour)
    cracks = [
        [(-0.2, -1), (-0.05, -0.55), (-0.3, -0.25), (-0.02, 0.08), (-0.16, 0.4)],
        [(1, -0.2), (0.55, -0.1), (0.36, -0.34), (-0.02, 0.08)],
        [(-1, 0.5), (-0.6, 0.3), (-0.16, 0.4), (0.05, 0.9)],
    ]
    for crack in cracks[: math.ceil(len(cracks) * (most - hits) / most)]:
        groove = np.maximum(picture.line(*crack) - 0.035, distance)
        picture.fill(picture.lowered(groove, 0.04), WHITE, 0.35)
        picture.fill(groove, _darker(colour, 0.25))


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
        picture.fill(picture.disc(radius, x, y), _darker(colour, 0.9))
    return distance


def _crate(picture: Relief, cell: Outline, colour: Tone) -> Field:
    distance = picture.polygon(cell * 0.84) - 0.1
    grain = 0.5 + 0.5 * np.sin(picture.y * 34 + 2 * np.sin(picture.x * 3 + picture.y * 9))
    picture.shadow(distance)
    picture.fill(distance, mixed(_darker(colour, 0.8), colour, 0.25 + 0.18 * grain))
    picture.fill(np.maximum(np.abs((picture.y + 0.24) % 0.48 - 0.02) - 0.02, distance), _darker(colour, 0.4))
    brace = np.maximum(np.abs(picture.x + picture.y) * 0.707 - 0.15, distance + 0.1)
    frame = np.abs(distance + 0.14) - 0.14
    for plank in (brace, frame):
        picture.fill(np.maximum(picture.lowered(plank, 0.05), distance), BLACK, 0.3)
        picture.solid(plank, mixed(colour, _darker(colour), 0.08 * grain), 0.1, gloss=0.1)
    for x, y in cell * (1 - 0.22 * 1.1):
        picture.fill(picture.disc(0.045, x, y), _darker(colour, 0.35))
    return distance


def cover_colour(holds: bool, variant: int) -> Tone:
    return _turned((0.62, 0.88, 1.0) if holds else (0.96, 0.42, 0.78), variant)


def cover(picture: Relief, cell: Outline, colour: Tone, holds: bool, layers: int) -> None:
    """Ice that lies over a piece and holds it, or jelly that lies under it."""
    distance, thick = picture.polygon(cell * 0.78) - 0.19, min(layers, 3) - 1
    edge = ramp(distance, -0.3, 0)
    if holds:
        picture.fill(distance, colour, 0.26 + 0.13 * thick + 0.4 * edge)
        slant = picture.x + picture.y
        streaks = np.minimum(np.abs(slant + 0.75) - 0.16, np.abs(slant + 0.36) - 0.05) * 0.707
        picture.fill(np.maximum(streaks, distance + 0.06), WHITE, 0.42)
        picture.fill(np.abs(distance + 0.03) - 0.03, mixed(WHITE, colour, ramp(picture.y, -1, 1)), 0.95)
        picture.fill(np.abs(distance) - 0.012, _darker(colour, 0.7), 0.8)
    else:
        picture.fill(
            distance, mixed(colour, _darker(colour, 0.9), 0.3 * thick), 0.5 + 0.18 * thick + 0.14 * edge
        )
        picture.fill(np.abs(distance + 0.03) - 0.03, mixed(WHITE, colour, ramp(picture.y, -2.2, 0.6)), 0.9)
        if thick:
            picture.fill(np.abs(distance + 0.15) - 0.018, WHITE, 0.6)
