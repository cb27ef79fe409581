"""Which picture shows each thing, and the ground under them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from puzzlet.stage.kit import (
    BLACK,
    PALETTE,
    WHITE,
    Art,
    Cells,
    Layer,
    Linear,
    Look,
    Painter,
    Picture,
    Point,
    Rgba,
    faded,
    ink_on,
    inset,
    mix,
    shade,
)
from puzzlet_rules.pattern_rewrite.language.things import Thing
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.view import figures

_FIGURES: dict[str, Callable[[Painter, Rgba, Point], None]] = {
    "keeper": figures.keeper,
    "penguin": figures.penguin,
    "crate": figures.crate,
    "rock": figures.rock,
    "peg": figures.peg,
    "gem": figures.gem,
    "key": figures.key,
    "door": figures.door,
    "goal": figures.goal,
    "exit": figures.exit_sign,
    "hole": figures.hole,
    "dot": figures.dot,
}
_USUAL_COLORS = {
    "keeper": "blue", "penguin": "red", "crate": "#d99a52", "rock": "#8791a6", "peg": "#3fb6e8",
    "key": "yellow", "door": "#b9793f", "goal": "yellow", "exit": "green", "hole": "#2a7fd4", "dot": "white",
    "wall": "#7b86a8", "ice": "#7fd0f5", "snow": "#f7fbff",
}  # fmt: skip
_BY_INITIAL = {name[0]: name for name in reversed(PALETTE)}
_CAR_COLORS = (
    "#3d8bfd #f5b83d #35b87d #9b6df2 #2ec4d6 #e8e4da #8fbf3f #5b6bd6 #c79a6b #7f8ea8 #d9a0e8 #1f8f8a"
)
_DOUBLINGS = (
    "#f1e7d8 #f3dcae #f7b267 #f79150 #f2704f #e84a4a #f2d05c #eebd3c #9bd356 #3cc48f #38b2e8 #6d7df2 #a868e8"
)
_GROUNDS = {"ice": ("#cfeafa", "#79b4d9"), "wood": ("#b9814d", "#b9814d"), "road": ("#464c5c", "#2b2f3b")}
TURNING = ("keeper", "penguin")


class Pose(NamedTuple):
    """All that a thing's picture depends on, besides the thing."""

    shape: int = 0
    links: int = 0
    """A bit for each side beyond which the same thing lies, and from bit 16 for each corner among four such."""
    facing: Point = (0, -1)
    is_home: bool = False
    """Whether it lies where a goal wants it."""
    length: int = 1


class ThingArt:
    def __init__(self, rule: PatternRewrite, art: Art, cells: Cells, look: Look) -> None:
        self.rule, self._art, self._cells, self._look = rule, art, cells, look
        self.looks = {thing.bit: thing.look for thing in rule.things.all}
        self.colors = {thing.bit: thing.keys.color or self._usual_color(thing) for thing in rule.things.all}

    def _number(self, thing: Thing) -> int:
        """Its place among the things of its look."""
        return sum(look == self.looks[thing.bit] for bit, look in self.looks.items() if bit < thing.bit)

    def _usual_color(self, thing: Thing) -> Rgba:
        look, word, color = self.looks[thing.bit], thing.word.lower(), self._look.color
        if look == "car":
            return color(_CAR_COLORS.split()[self._number(thing) % 12])
        if look == "tile" and thing.value:
            values = [each.value for each in self.rule.things.all if each.value]
            if len(values) > 2 and all(value.bit_count() == 1 for value in values):
                return color(_DOUBLINGS.split()[(thing.value.bit_length() - 2) % 13])
            row = (thing.value - 1) // self.rule.grid.columns
            return color(("red", "orange", "green", "blue", "purple", "pink", "cyan", "yellow")[row % 8])
        named = next((name for name in (word, (thing.keys.name or "").lower()) if name in PALETTE), None)
        if look in _USUAL_COLORS:
            return color(
                named or (PALETTE[self._number(thing) % 8] if self._number(thing) else _USUAL_COLORS[look])
            )
        taken = {
            _BY_INITIAL.get(each.word.lower())
            for each in self.rule.things.all
            if self.looks[each.bit] == look
        }
        free = [name for name in PALETTE if name not in taken] or PALETTE
        return color(named or _BY_INITIAL.get(word) or free[self._number(thing) % len(free)])

    def picture(self, thing: Thing, pose: Pose | None = None) -> Picture:
        """With no pose, as it is shown in a goal."""
        look, color = self.looks[thing.bit], self.colors[thing.bit]
        pose = pose or Pose(length=2 if look == "car" and thing.keys.joined else 1)
        if pose.is_home and look == "crate":
            color = mix(color, self._look.colors.good, 0.75)
        is_floor, number = thing.layer < self.rule.things.main_layer, self._number(thing)
        corners = self._cells.shapes[pose.shape]
        width, height = (2 * np.abs(corners).max(axis=0) + 0.04).tolist()

        def paint(painter: Painter) -> None:
            if thing.keys.image:
                painter.image(thing.keys.image)
            elif look == "car":
                figures.car(painter, color, pose.length)
            elif look == "ice" and not is_floor:
                figures.ice_block(painter, color, pose.facing)
            elif look in _FIGURES:
                _FIGURES[look](painter, color, pose.facing)
            elif look != "hidden":
                _fill(painter, look, corners.tolist(), color, pose.links)
                if look == "tile":
                    figures.numeral(painter, thing.word, color)
                elif look in ("block", "paint"):
                    ink = faded(WHITE, 0.9) if look == "block" else faded(ink_on(color), 0.22)
                    figures.symbol(painter, number, 0.2 if look == "block" else 0.17, ink)

        size = (pose.length + 0.04, 1.04) if look == "car" or look in _FIGURES else (width, height)
        key = look, str(thing.word), color, number, is_floor, thing.keys.image, pose
        return self._art.picture(key, size, paint, f"thing-{thing.word}")

    def scale(self, thing: Thing, shape: int) -> float:
        """How much a figure must shrink to fit a small cell."""
        return min(1, 2 * self._cells.inner_radii[shape]) if self.looks[thing.bit] in _FIGURES else 1

    def lay_ground(self, layer: Layer) -> None:
        """Add the board's plate and its bare cells."""
        cells, ground = self._cells, self.rule.settings.ground
        cells.plate(layer)
        if ground == "plain":
            cells.lay(layer)
            return
        face, plate = map(self._look.color, _GROUNDS[ground])
        for sprite in layer:
            sprite.color = plate if sprite.rgb == self._look.colors.board[:3] else shade(plate, -0.35)
        for cell in cells.grid.cells:
            shape, variety = int(cells.grid.shape_of[cell]), cell * 7 % 5 if ground == "ice" else 0

            def paint(painter: Painter, shape: int = shape, variety: int = variety) -> None:
                _ground(painter, ground, cells.shapes[shape].tolist(), face, variety)

            layer.add(
                self._art.picture((ground, shape, variety), cells.size(cell), paint, "cell"),
                cells.centre(cell),
            )


def _ground(painter: Painter, ground: str, corners: Sequence[Point], face: Rgba, variety: int) -> None:
    if ground == "wood":
        painter.circle((0, -0.015), 0.235, shade(face, 0.3))
        painter.circle((0, 0), 0.225, Linear(shade(face, -0.72), shade(face, -0.42)))
    elif ground == "road":
        painter.polygon(inset(corners, 0.018), face, radius=0.05)
    else:
        painter.polygon(
            inset(corners, 0.012), Linear(shade(face, 0.1), shade(face, -0.04 - variety / 150)), radius=0.05
        )
        _glint(painter, variety)


def _glint(painter: Painter, variety: int) -> None:
    if variety < 2:
        x = 0.2 * variety - 0.14
        painter.lines(
            [[(x - 0.1, 0), (x + 0.12, 0.22)], [(x + 0.04, -0.02), (x + 0.15, 0.09)]],
            faded(WHITE, 0.7),
            0.025,
        )


def _fill(painter: Painter, look: str, corners: Sequence[Point], color: Rgba, links: int) -> None:
    """The looks that take the shape of their cell."""
    if look == "paint":
        painter.polygon(inset(corners, -0.006), color)
    elif look == "wall":
        _wall(painter, corners, color, links)
    elif look in ("ice", "snow"):
        painter.polygon(
            inset(corners, 0.01), Linear(color, mix(color, (160, 196, 230, 255), 0.3)), radius=0.16
        )
        _glint(painter, 0 if look == "ice" else 2)
        for x, y in ((-0.2, 0.15), (0.18, 0.22), (0.05, -0.05), (-0.15, -0.24), (0.24, -0.2)) * (
            look == "snow"
        ):
            painter.line([(x - 0.06, y), (x, y + 0.03), (x + 0.06, y)], (176, 202, 230, 255), 0.025)
    elif links:
        _joined(painter, corners, color, links)
    else:
        body = inset(corners, 0.045)
        painter.polygon(body, shade(color, -0.3), radius=0.13)
        with painter.inside():
            raised = [(x, y + 0.05) for x, y in body]
            painter.polygon(raised, Linear(shade(color, 0.14), shade(color, -0.04)), radius=0.13)


def _sides(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def _wall(painter: Painter, corners: Sequence[Point], color: Rgba, links: int) -> None:
    painter.polygon(inset(corners, -0.012), shade(color, -0.42))
    with painter.inside():
        for row in range(-2, 3):
            for column in range(-2, 3):
                tint = shade(color, 0.05 * ((row * 2 + column % 2) % 3) - 0.1)
                painter.rect(
                    ((column + 0.5 * (row % 2) + 0.5) / 2, row / 3), (0.465, 0.3), tint, radius=0.035
                )
        for side, (start, end) in enumerate(_sides(corners)):
            if not links >> side & 1:
                is_top = start[1] + end[1] > 0.1
                is_foot = start[1] + end[1] < -0.1
                ink = faded(WHITE, 0.3) if is_top else faded(BLACK, 0.45 if is_foot else 0.25)
                painter.line([start, end], ink, 0.2 if is_foot else 0.09, caps=False)


def _joined(painter: Painter, corners: Sequence[Point], color: Rgba, links: int) -> None:
    """A body that reaches across each linked side, so that the cells of a piece make one shape."""
    for margin, ink in (0.045, shade(color, -0.3)), (0.085, color):
        body = inset(corners, margin)
        painter.polygon(body, ink, radius=0.12)
        for side, (start, end) in enumerate(_sides([(x, y) for x, y in body])):
            if links >> side & 1:
                angle = math.atan2(start[1] + end[1], start[0] + end[0])
                x, y = math.cos(angle), math.sin(angle)
                far, near = (margin + 0.02) + (margin > 0.05) * 0.02, -0.14
                ends = ((start, near), (start, far), (end, far), (end, near))
                painter.polygon([(at[0] + x * by, at[1] + y * by) for at, by in ends], ink)
            if links >> 16 + side & 1:
                painter.rect(corners[side], (0.3, 0.3), ink)
