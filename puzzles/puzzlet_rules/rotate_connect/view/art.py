"""The pictures that lie over the wires."""

import math

import numpy as np

from puzzlet.stage.kit import (
    PALETTE,
    WHITE,
    Art,
    Linear,
    Look,
    Painter,
    Picture,
    Point,
    Radial,
    Rgba,
    arc,
    faded,
    ink_on,
    mix,
    shade,
    star,
)

_BOLT = np.array([(0.16, 0.62), (-0.4, -0.1), (-0.05, -0.1), (-0.16, -0.62), (0.4, 0.12), (0.05, 0.12)])
_SIGNS = (
    star(3, 1.25),
    star(24, 0.92),
    star(4, 1.12, turn=45),
    star(5, 1.3, 0.6),
    star(4, 1.2),
    star(3, 1.25, turn=180),
    star(4, 1.35, 0.45),
    star(4, 1.35, 0.45, turn=45),
)
"""A shape for each colour, in the order of the palette."""


class WireArt:
    """`colours` are those of the board. Sizes are radii, unless they are named otherwise."""

    def __init__(self, art: Art, look: Look, colours: list[str]) -> None:
        self._art, self._look, self._colors = art, look, look.colors
        spare = [index for index, name in enumerate(PALETTE) if name not in colours]
        others = [name for name in colours if name not in PALETTE]
        self._signs = dict(zip(others, [*spare, *range(len(PALETTE), 99)], strict=False))
        self._signs |= {name: index for index, name in enumerate(PALETTE)}
        self._dark = shade(self._colors.board, -0.3) if look.dark else self._colors.text

    def tint(self, colour: str | None) -> Rgba:
        return self._look.color(colour) if colour else self._colors.live

    def _key(self, *colours: str | None) -> tuple[object, ...]:
        return tuple((name, self._signs.get(name or "")) for name in colours)

    def _sign(self, painter: Painter, colour: str, at: Point, size: float, fill: Rgba) -> None:
        if (index := self._signs[colour]) < len(_SIGNS):
            painter.polygon(np.array(_SIGNS[index]) * size + at, fill, radius=size * 0.18)
        else:
            painter.text(str(index - len(_SIGNS) + 1), at, size * 2.4, fill)

    def source(self, colour: str | None, size: float) -> Picture:
        def paint(painter: Painter) -> None:
            tint, body = self.tint(colour), (1.5 * size, 1.9 * size)
            painter.rect((0, -0.16 * size), body, self._colors.shadow, radius=0.3 * size, blur=0.1 * size)
            for grow, cap, fill in (
                (0.16 * size, self._dark, self._dark),
                (0, shade(self._colors.piece, 0.4), Linear(shade(tint, 0.25), shade(tint, -0.14))),
            ):
                painter.rect(
                    (0, 0.9 * size), (0.66 * size + grow, 0.4 * size + grow), cap, radius=0.14 * size
                )
                outline = body[0] + grow, body[1] * 0.94 + grow
                painter.rect((0, -0.08 * size), outline, fill, radius=0.34 * size + grow / 2)
            painter.line(
                [(-0.54 * size, 0.5 * size), (-0.54 * size, -0.6 * size)], faded(WHITE, 0.4), 0.1 * size
            )
            if colour:
                self._sign(painter, colour, (0, -0.1 * size), 0.36 * size, self._dark)
            else:
                painter.polygon(_BOLT * size + (0, -0.08 * size), self._dark, radius=0.04 * size)

        return self._art.picture(("source", *self._key(colour), size), 2.7 * size, paint, "source")

    def sink(self, colour: str | None, size: float, lit: bool) -> Picture:
        def paint(painter: Painter) -> None:
            tint, metal, middle = self.tint(colour), self._colors.piece, (0, 0.22 * size)
            glass = np.array([*arc(middle, 0.86 * size, -138, 138), (0.38 * size, -0.7 * size)])
            glass = np.vstack([glass, (-0.38 * size, -0.7 * size)])
            painter.circle((0, 0.05 * size), 0.95 * size, self._colors.shadow, blur=0.1 * size)
            painter.polygon(glass, self._dark, stroke=0.18 * size)
            painter.rect((0, -0.86 * size), (0.88 * size, 0.62 * size), self._dark, radius=0.26 * size)
            if lit:
                painter.polygon(glass, Radial(shade(tint, 0.9), tint, 0.95 * size, middle))
            else:
                dull = mix(self._colors.cell, tint if colour else self._colors.dead, 0.3)
                painter.polygon(glass, Linear(shade(dull, 0.1), shade(dull, -0.1)))
                painter.polygon(glass, tint if colour else metal, stroke=0.075 * size)
            base = Linear(shade(metal, 0.3), shade(metal, -0.3), (-0.3 * size, 0), (0.4 * size, 0))
            painter.rect((0, -0.86 * size), (0.72 * size, 0.46 * size), base, radius=0.18 * size)
            painter.line([(-0.34 * size, -0.86 * size), (0.34 * size, -0.82 * size)], self._dark, 0.06 * size)
            ink = shade(tint, -0.4) if lit else tint if colour else faded(metal, 0.8)
            if colour:
                self._sign(painter, colour, middle, 0.32 * size, ink)
            else:
                coil = [
                    (-0.14, -0.6),
                    (-0.32, 0.26),
                    (-0.14, 0.1),
                    (0, 0.3),
                    (0.14, 0.1),
                    (0.32, 0.26),
                    (0.14, -0.6),
                ]
                painter.line(np.array(coil) * size, ink, 0.07 * size)
            painter.line(arc(middle, 0.64 * size, -75, -30), faded(WHITE, 0.9 if lit else 0.4), 0.1 * size)

        key = "sink", *self._key(colour), size, lit
        return self._art.picture(key, 2.7 * size, paint, "sink-lit" if lit else "sink")

    def halo(self, size: float) -> Picture:
        """White, to tint."""

        def paint(painter: Painter) -> None:
            painter.circle((0, 0), 1.15 * size, faded(WHITE, 0.55), blur=0.4 * size)
            for turn in range(-120, 121, 40):
                ray = [arc((0, 0.22 * size), each * size, turn, turn)[0] for each in (1.2, 1.48)]
                painter.line(ray, WHITE, 0.1 * size)

        return self._art.picture(("halo", size), 4.6 * size, paint)

    def sleeve(self, colours: tuple[str, ...], size: float) -> Picture:
        """What a wire's end is tagged with: a bead for each of its colours."""
        bead = size if len(colours) == 1 else size * 0.8

        def paint(painter: Painter) -> None:
            for index, colour in enumerate(colours):
                at = (index - (len(colours) - 1) / 2) * 1.9 * bead, 0
                painter.circle(at, bead * 1.2, self._dark)
                painter.circle(at, bead, self.tint(colour))
                self._sign(painter, colour, at, bead * 0.52, ink_on(self.tint(colour)))

        extent = (2 * len(colours) + 1) * bead, 3 * bead
        return self._art.picture(("sleeve", *self._key(*colours), size), extent, paint)

    def wall(self, length: float, width: float) -> Picture:
        def paint(painter: Painter) -> None:
            stone, blocks = self._colors.piece, max(2, round(length / width / 2.6))
            painter.rect((0, 0), (length, width * 1.9), self._colors.shadow, blur=width * 0.25)
            painter.rect((0, 0), (length, width * 1.6), self._dark, radius=width * 0.4)
            pitch = (length - width * 0.25) / blocks
            for index in range(blocks):
                at, block = ((index - (blocks - 1) / 2) * pitch, 0), (pitch - width * 0.25, width * 1.15)
                painter.rect(at, block, Linear(shade(stone, 0.6), shade(stone, -0.4)), radius=width * 0.25)

        return self._art.picture(("wall", length, width), (length + 2 * width, 3 * width), paint, "wall")

    def edge_mark(self, joined: bool, size: float) -> Picture:
        """The player's note on an edge: a ring where a wire must cross, and a cross where none may."""

        def paint(painter: Painter) -> None:
            color = self._colors.good if joined else self._colors.bad
            for fill, width in (self._dark, size * 0.95), (color, size * 0.5):
                if joined:
                    painter.circle((0, 0), size, fill, stroke=width)
                else:
                    painter.lines(
                        [[(-size * 0.8, y), (size * 0.8, -y)] for y in (size * 0.8, -size * 0.8)], fill, width
                    )

        return self._art.picture(("mark", joined, size), 3.4 * size, paint)

    def gear(self, size: float) -> Picture:
        def paint(painter: Painter) -> None:
            teeth = [arc((0, 0), size * (1 if step % 4 < 2 else 0.7), step * 11.25)[0] for step in range(32)]
            painter.polygon(teeth, self._dark, stroke=size * 0.35)
            painter.polygon(teeth, self._colors.accent)
            painter.circle((0, 0), size * 0.3, self._dark)

        return self._art.picture(("gear", size), 2.6 * size, paint)

    def arrow(self, clockwise: bool, size: float) -> Picture:
        """White, to tint."""

        def paint(painter: Painter) -> None:
            mirror, tip = (1 if clockwise else -1, 1), math.radians(75)
            head = np.array(star(3, size * 0.26, turn=165)) + np.array([math.sin(tip), math.cos(tip)]) * size
            for fill, extra in (faded(self._dark, 0.85), size * 0.1), (WHITE, 0):
                painter.line(np.array(arc((0, 0), size, -75, 70)) * mirror, fill, size * 0.11 + extra)
                painter.polygon(head * mirror, fill, radius=size * 0.05, stroke=extra)

        return self._art.picture(("arrow", clockwise, size), 3 * size, paint)
