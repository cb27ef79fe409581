"""Which picture and colour each thing on a board has, given its settings and the theme."""

import colorsys
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from puzzlet.stage.kit import WHITE, Art, Cells, Look, Painter, Picture, Point, Radial, Rgba, faded, inset
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import Piece
from puzzlet_rules.match_cascade.view import art, shapes
from puzzlet_rules.match_cascade.view.sdf_painter import Relief

_USUAL_COLOURS = dict(
    zip(
        "RBGLDHYPOCWJ",
        "red blue green yellow purple pink yellow purple orange cyan snow gray".split(),
        strict=True,
    )
)
_BADGE: Rgba = (28, 28, 48, 255)


def _tone(colour: Rgba) -> art.Tone:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


def _rgba(tone: art.Tone) -> Rgba:
    return round(tone[0] * 255), round(tone[1] * 255), round(tone[2] * 255), 255


def _stamp(file: Path | None) -> int | None:
    return file.stat().st_mtime_ns if file and file.exists() else None


def kind_colours(rule: MatchCascade, look: Look) -> dict[str, Rgba]:
    """The designer's colour, else the usual one for the letter, else one that no other kind has."""
    kinds = rule.legend.kinds
    colours = {letter: kind.color for letter, kind in kinds.items() if kind.color}
    for letter in kinds:
        usual = look.color(_USUAL_COLOURS[letter.upper()]) if letter.upper() in _USUAL_COLOURS else None
        if usual and usual not in colours.values():
            colours.setdefault(letter, usual)
    more = (_rgba(colorsys.hsv_to_rgb(n * 0.382 % 1, 0.5 + n % 2 * 0.4, 0.8)) for n in range(len(kinds)))
    spare = (each for each in (*look.palette, *more) if each not in colours.values())
    return {letter: colours.get(letter) or next(spare) for letter in kinds}


class Pictures:
    def __init__(self, rule: MatchCascade, look: Look, cells: Cells, store: Art) -> None:
        self._settings, self._look, self._art = rule.settings, look, store
        self.radius = cells.inner_radii[0]
        """From a cell's centre to its side."""
        self.corners = cells.shapes[0]
        self._cell = rule.grid.shapes[0] / self.radius
        self._angles = [math.atan2(y, x) for x, y in rule.axes]
        tapped: art.Body = "block" if len(self._cell) == 4 else "orb"
        bodies: dict[str, art.Body] = {"drag": "orb", "swap": "gem", "tap": tapped}
        self._body = bodies[rule.settings.input]
        self.colours = kind_colours(rule, look)
        """Of each kind, blocker and cover, by name."""
        outlines, images = shapes.assign(rule.legend.kinds), look.theme.images
        self._kinds = {
            letter: art.KindLook(
                _tone(self.colours[letter]), *outlines[letter], kind.image or images.get(f"kind-{letter}")
            )
            for letter, kind in rule.legend.kinds.items()
        }
        alike: list[object] = []
        for name, blocker in rule.settings.blockers.items():
            nature = blocker.falls, bool(blocker.exits)
            self.colours[name] = _rgba(art.blocker_colour(*nature, alike.count(nature)))
            alike.append(nature)
        for name, cover in rule.settings.covers.items():
            self.colours[name] = _rgba(art.cover_colour(cover.holds, alike.count(cover.holds)))
            alike.append(cover.holds)
        self._pieces: dict[Piece, Picture] = {}

    def colour(self, piece: Piece) -> Rgba:
        return self.colours.get(piece.kind or piece.blocker or "", self._look.colors.muted)

    def _modelled(
        self,
        key: object,
        model: Callable[[Relief], None],
        name: str = "",
        count: int = 1,
        reach: float = art.REACH,
    ) -> Picture:
        """`name` is that of a theme's image which takes its place. A `count` above 1 goes on a badge."""
        file, rim = self._look.theme.images.get(name), self._look.theme.outlines

        def paint(painter: Painter) -> None:
            if file:
                painter.image(file, size=(1.9 * self.radius,) * 2)
            else:
                relief = Relief(painter.pixels[0], reach, _tone(self._look.colors.text) if rim else None)
                model(relief)
                painter.image(relief.image())
            if count > 1:
                self._badge(painter, str(count), (0.5 * self.radius, -0.5 * self.radius))

        return self._art.picture((key, name, count), 2 * reach * self.radius, paint)

    def _badge(self, painter: Painter, text: str, at: Point = (0, 0)) -> None:
        painter.circle(at, 0.31 * self.radius, WHITE)
        painter.circle(at, 0.27 * self.radius, _BADGE)
        painter.text(text, at, (0.4 if len(text) < 2 else 0.64 / len(text)) * self.radius, WHITE)

    def badge(self, text: str) -> Picture:
        return self._art.picture(("badge", text), 0.7 * self.radius, partial(self._badge, text=text))

    def piece(self, piece: Piece) -> Picture:
        if piece not in self._pieces:
            self._pieces[piece] = self._blocker(piece) if piece.blocker else self._kind(piece)
        return self._pieces[piece]

    def _kind(self, piece: Piece) -> Picture:
        if (look := self._kinds.get(piece.kind or "")) is None:
            return self._art.text("?", 1.5 * self.radius, self._look.colors.muted)
        specials = {str(name): special.clears for name, special in self._settings.specials.items()}
        clears = specials.get(piece.special or "")
        angles = self.lines(clears or "", piece.axis)
        key = look, _stamp(look.image), self._body, clears, tuple(angles)
        model = partial(art.piece, body=self._body, look=look, clears=clears, angles=angles)
        return self._modelled(key, model, reach=art.REACH if clears else art.PLAIN_REACH)

    def lines(self, clears: str, axis: int) -> list[float]:
        """The directions of the lines that a special clears, in radians clockwise from the right."""
        if clears in ("cross", "wide-cross"):
            return self._angles
        return {"row": [0.0], "column": [math.pi / 2], "line": [self._angles[axis]]}.get(clears, [])

    def _blocker(self, piece: Piece) -> Picture:
        name, each = next(pair for pair in self._settings.blockers.items() if pair[0] == piece.blocker)
        nature = _tone(self.colours[name]), each.falls, bool(each.exits), piece.hits, each.hits
        count = 1 if each.exits else piece.hits
        return self._modelled(
            nature, lambda relief: art.blocker(relief, self._cell, *nature), f"blocker-{name}", count
        )

    def cover(self, name: str, holds: bool, layers: int) -> Picture:
        nature = _tone(self.colours[name]), holds, min(layers, 3)
        return self._modelled(nature, lambda relief: art.cover(relief, self._cell, *nature), f"cover-{name}")

    # These are white, to be tinted, unless they are given a colour.

    def plate(self, margin: float) -> Picture:
        def paint(painter: Painter) -> None:
            painter.polygon(inset(self.corners, -margin), WHITE, radius=1.3 * margin)

        return self._art.picture(("plate", margin), 2 * art.REACH * (self.radius + margin), paint)

    def glow(self) -> Picture:
        reach = 1.25 * self.radius
        fill = Radial(WHITE, faded(WHITE, 0), reach)
        return self._art.picture("glow", 2 * reach, lambda painter: painter.circle((0, 0), reach, fill))

    def beam(self, colour: Rgba) -> Picture:
        """One unit long, from left to right."""
        width = self.radius

        def paint(painter: Painter) -> None:
            painter.rect((0, 0), (3, 0.76 * width), colour, blur=0.1 * width)
            painter.rect((0, 0), (3, 0.34 * width), WHITE, blur=0.06 * width)

        return self._art.picture(("beam", colour), (1.0, 1.15 * width), paint)

    def bar(self) -> Picture:
        """One unit long, from left to right."""
        return self._art.picture(
            "bar", (1.0, 0.11), lambda painter: painter.rect((0, 0), (1, 0.1), WHITE, radius=0.05)
        )

    def way_out(self) -> Picture:
        arrow = [(-0.14, 0.06), (0, -0.06), (0.14, 0.06)]
        return self._art.picture("way out", 0.44, lambda painter: painter.line(arrow, WHITE, 0.07))
