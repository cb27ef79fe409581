"""The small pictures that all looks share: buttons, badges, padlocks and ticks."""

from puzzlet.stage.kit import (
    WHITE,
    Art,
    Linear,
    Look,
    Painter,
    Picture,
    Point,
    Rgba,
    arc,
    faded,
    ink_on,
    mix,
    shade,
)


def tick(painter: Painter, at: Point, size: float, color: Rgba) -> None:
    corners = (-0.42, 0.0), (-0.13, -0.3), (0.42, 0.3)
    painter.line([(at[0] + x * size, at[1] + y * size) for x, y in corners], color, size * 0.24)


def chevron(painter: Painter, at: Point, heading: Point, size: float, color: Rgba) -> None:
    (x, y), (dx, dy) = at, heading
    corners = (-0.5, -0.22), (0, 0.26), (0.5, -0.22)
    points = [(x + (side * dy + on * dx) * size, y + (on * dy - side * dx) * size) for side, on in corners]
    painter.line(points, color, size * 0.26)


class Icons:
    def __init__(self, art: Art, look: Look) -> None:
        self._art, self._look, self._colors = art, look, look.colors
        plain = look.colors.piece if look.theme.outlines else None
        self.stone = plain or mix(look.colors.piece, (236, 212, 170, 255), 0.62 if look.dark else 0.8)
        self.brass = plain or mix(look.colors.yellow, (196, 150, 92, 255), 0.6)

    def button(self, size: Point, heading: Point, lit: bool = False) -> Picture:
        colors, small = self._colors, min(size)
        face = colors.accent if lit else mix(colors.cell, colors.outline, 0.7 if self._look.dark else 0)
        if self._look.theme.outlines and not lit:
            face = colors.cell

        def paint(painter: Painter) -> None:
            radius = small * 0.42
            painter.rect((0, -small * 0.07), size, colors.shadow, radius=radius, blur=small * 0.05)
            painter.rect((0, 0), size, Linear(shade(face, 0.12), shade(face, -0.1)), radius=radius)
            edge = colors.outline if self._look.theme.outlines else faded(shade(face, 0.3), 0.55)
            painter.rect((0, 0), size, edge, radius=radius, stroke=small * 0.035)
            chevron(painter, (0, 0), heading, small * 0.46, ink_on(face) if lit else colors.text)

        padded = size[0] + small * 0.4, size[1] + small * 0.4
        return self._art.picture(("button", size, heading, lit), padded, paint)

    def badge(self, text: str, color: Rgba, size: float) -> Picture:
        """A pill with a few characters."""
        width = size * max(1, 0.3 + 0.42 * len(text))

        def paint(painter: Painter) -> None:
            ends = [((size - width) / 2, 0), ((width - size) / 2, 0)]
            painter.line(ends, self._colors.shadow, size * 1.08, blur=size * 0.07)
            painter.line(ends, color, size)
            painter.text(text, (0, 0), size * 0.76, ink_on(color), stroke=size * 0.015)

        return self._art.picture(("badge", text, color, size), (width + size * 0.5, size * 1.5), paint)

    def padlock(self, size: float) -> Picture:
        def paint(painter: Painter) -> None:
            color, dark = self._colors.muted, self._colors.board
            painter.circle((0, 0), size * 0.66, dark)
            bow = [(-size * 0.2, 0), *arc((0, size * 0.17), size * 0.2, -90, 90), (size * 0.2, 0)]
            painter.line(bow, color, size * 0.11)
            painter.rect((0, -size * 0.15), (size * 0.68, size * 0.5), color, radius=size * 0.12)
            painter.line([(0, -size * 0.09), (0, -size * 0.22)], dark, size * 0.11)

        return self._art.picture(("padlock", size), size * 1.4, paint)

    def gem(self, radius: float, placed: bool) -> Picture:
        """A stud that lights up, with a tick, on a piece that is in place."""

        def paint(painter: Painter) -> None:
            face = self._colors.good if placed else shade(self._colors.dead, -0.45)
            if placed:
                painter.circle((0, 0), radius * 1.3, faded(face, 0.7), blur=radius * 0.22)
            painter.circle((0, -radius * 0.1), radius * 1.05, faded(WHITE, 0.45))
            painter.circle((0, 0), radius, Linear(shade(face, 0.3 if placed else -0.4), face))
            if placed:
                tick(painter, (0, 0), radius * 1.15, ink_on(face))

        return self._art.picture(("gem", radius, placed), radius * 4, paint)

    def target(self, radius: float) -> Picture:
        """For a goal: a piece in place."""

        def paint(painter: Painter) -> None:
            good = self._colors.good
            painter.rect(
                (0, 0),
                (2 * radius, 1.7 * radius),
                Linear(shade(self.stone, 0.2), shade(self.stone, -0.2)),
                radius=0.1,
            )
            painter.circle((0, 0), radius * 0.62, shade(good, -0.45))
            painter.circle((0, 0), radius * 0.54, good)
            tick(painter, (0, 0), radius * 0.66, ink_on(good))

        return self._art.picture(("target", radius), radius * 2.1, paint)

    def cog(self, radius: float, color: Rgba) -> Picture:
        """A gear wheel."""

        def paint(painter: Painter) -> None:
            teeth = [
                point
                for start in range(0, 360, 36)
                for share, turn in ((0.78, 0), (1, 7), (1, 19), (0.78, 26))
                for point in arc((0, 0), radius * share, start + turn, start + turn + 1)[:1]
            ]
            painter.polygon(teeth, shade(color, -0.5), stroke=radius * 0.1)
            painter.polygon(teeth, color)
            painter.circle((0, 0), radius * 0.62, shade(color, 0.35), stroke=radius * 0.07)
            painter.circle((0, 0), radius * 0.54, shade(color, -0.62))

        return self._art.picture(("cog", radius, color), radius * 2.2, paint)

    def beam(self, upright: bool) -> Picture:
        """A unit length of the glowing target line, to stretch."""

        def paint(painter: Painter) -> None:
            ends = [(0, -2), (0, 2)] if upright else [(-2, 0), (2, 0)]
            painter.line(ends, faded(self._colors.bad, 0.5), 0.09, blur=0.04)
            painter.line(ends, self._colors.bad, 0.04)

        return self._art.picture(("beam", upright), (0.3, 1.0) if upright else (1.0, 0.3), paint)

    def pointer(self, size: float) -> Picture:
        """A red arrowhead that points up."""
        corners = [(0, size * 0.5), (size * 0.46, -size * 0.35), (-size * 0.46, -size * 0.35)]
        return self._art.picture(
            ("pointer", size),
            size * 1.1,
            lambda painter: painter.polygon(corners, self._colors.bad, radius=size * 0.2),
        )
