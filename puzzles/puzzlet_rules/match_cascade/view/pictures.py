"""Which picture and colour each thing on a board has, given its settings and the theme."""

import colorsys
import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

from puzzlet.stage.kit import (
    WHITE,
    Art,
    Cells,
    Look,
    Painter,
    Picture,
    Point,
    Radial,
    Rgba,
    faded,
    inset,
    star,
)
from puzzlet_rules.match_cascade.legend import KINDLESS
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import Piece
from puzzlet_rules.match_cascade.view import art, obstacle_art, shapes
from puzzlet_rules.match_cascade.view.sdf_painter import Relief

_USUAL_COLOURS = dict(
    zip(
        "RBGLDHYPOCWJ",
        "red blue green yellow purple pink yellow purple orange cyan snow gray".split(),
        strict=True,
    )
)
_BADGE: Rgba = (28, 28, 48, 255)
_ALARM: Rgba = (226, 40, 50, 255)
_SHORT_FUSE = 3
_FIGURE = 0.38
"""The width of a badge's figure, for a cell's radius."""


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
    """Each is made once, and painted when it is first shown."""

    def __init__(self, rule: MatchCascade, look: Look, cells: Cells, store: Art) -> None:
        self._rule, self._settings, self._look, self._art = rule, rule.settings, look, store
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
        self._kinds[KINDLESS] = self._kinds["?"] = art.KindLook(art.KINDLESS, "circle", False, None)
        self.colours[KINDLESS] = _rgba(art.KINDLESS)
        self._blockers = {str(name): each for name, each in rule.settings.blockers.items()}
        self.styles = {name: obstacle_art.blocker_style(each) for name, each in self._blockers.items()}
        """Of each blocker and cover, by name."""
        self.styles |= {
            str(name): obstacle_art.cover_style(each) for name, each in rule.settings.covers.items()
        }
        for at, (name, style) in enumerate(self.styles.items()):
            self.colours[name] = _rgba(
                obstacle_art.colour_of(style, [*self.styles.values()][:at].count(style))
            )
            if style == "pot" and (kinds := self._shown_on(name)):
                self.colours[name] = self.colour(kinds[0])
        self._images = {
            **images,
            **{f"blocker-{name}": each.image for name, each in self._blockers.items() if each.image},
        }
        self._pieces: dict[Piece, Picture] = {}
        self._keys: dict[Picture, Hashable] = {}
        """What each picture depends on, for the keys of those that are painted on it."""

    def colour(self, piece: Piece) -> Rgba:
        """The colour of its sparks."""
        return self.colours.get(piece.kind or piece.blocker or "", self._look.colors.muted)

    def _modelled(
        self,
        key: Hashable,
        model: Callable[[Relief], None],
        name: str = "",
        count: int = 1,
        reach: float = art.REACH,
    ) -> Picture:
        """`name` is that of an image which takes its place. A `count` above 1 goes on a badge."""
        file, rim = self._images.get(name), self._look.theme.outlines

        def paint(painter: Painter) -> None:
            if file:
                painter.image(file, size=((1.9 + 2 * max(0, reach - art.REACH)) * self.radius,) * 2)
            else:
                relief = Relief(painter.pixels[0], reach, _tone(self._look.colors.text) if rim else None)
                model(relief)
                painter.image(relief.image())
            if count > 1:
                self._badge(painter, str(count), (0.5 * self.radius, -0.5 * self.radius))

        return self._keyed(
            (key, name, count, file, _stamp(file)),
            self._art.picture((key, name, count, file, _stamp(file)), 2 * reach * self.radius, paint),
        )

    def _keyed(self, key: Hashable, picture: Picture) -> Picture:
        self._keys[picture] = key
        return picture

    def _badge(
        self, painter: Painter, text: str, at: Point = (0, 0), grow: float = 1, fill: Rgba = _BADGE
    ) -> None:
        """Its figures fill it, so that they can be read on a phone. A longer number makes it reach to the left."""
        size, longer = grow * self.radius, _FIGURE * grow * self.radius * (len(text) - 1)
        ends = [(at[0] - longer * 0.8, at[1]), at]
        painter.line(ends, WHITE, 0.78 * size)
        painter.line(ends, fill, 0.7 * size)
        painter.text(text, (at[0] - longer * 0.4, at[1]), 0.68 * size, WHITE)

    def _with(self, base: Picture, key: Hashable, paint: Callable[[Painter], None]) -> Picture:
        """A picture with something small painted on it, which is far quicker than modelling it again."""

        def paint_both(painter: Painter) -> None:
            _stamp_on(painter, base)
            paint(painter)

        side = max(base.size[0], 2 * art.REACH * self.radius)
        return self._keyed(
            (self._keys[base], key), self._art.picture((self._keys[base], key), side, paint_both)
        )

    def badge(self, text: str) -> Picture:
        width = (0.85 + 2 * _FIGURE * (len(text) - 1)) * self.radius
        return self._art.picture(
            ("badge", text), (width, 0.85 * self.radius), partial(self._badge, text=text)
        )

    def is_made(self, piece: Piece) -> bool:
        """Whether its picture has been asked for before."""
        return piece in self._pieces

    def piece(self, piece: Piece) -> Picture:
        """A piece or a blocker, with its fuse and the covers that ride on it."""
        if piece not in self._pieces:
            hides = piece.kind and any(self.styles[name] == "fog" for name in piece.riders)
            picture = (
                self._hidden() if hides else self._blocker(piece) if piece.blocker else self._kind(piece)
            )
            if piece.fuse is not None and not hides:
                at, fill = (
                    (0.5 * self.radius, -0.5 * self.radius),
                    _ALARM if piece.fuse <= _SHORT_FUSE else _BADGE,
                )
                number = partial(self._badge, text=str(piece.fuse), at=at, grow=1.15, fill=fill)
                picture = self._with(picture, ("fuse", piece.fuse), number)
            for name in (name for name in piece.riders if self.styles[name] != "fog"):
                rider = self.cover(name, 1)
                picture = self._with(picture, self._keys[rider], partial(_stamp_on, picture=rider))
            self._pieces[piece] = picture
        return self._pieces[piece]

    def icon(self, piece: Piece) -> Picture:
        """A piece or a blocker with no number on it, to stand for all of its name."""
        return self._blocker(piece, is_plain=True) if piece.blocker else self._kind(piece)

    def _hidden(self) -> Picture:
        mark = partial(
            Painter.text, text="?", centre=(0, 0), size=1.1 * self.radius, fill=(206, 208, 226, 255)
        )
        return self._with(self._modelled("hidden", art.hidden), "?", mark)

    def _kind(self, piece: Piece) -> Picture:
        if piece.kind == "?" and not piece.special:
            return self._keyed("?", self._art.text("?", 1.5 * self.radius, self._look.colors.muted))
        look = self._kinds[piece.kind or ""]
        special = next(
            (each for name, each in self._settings.specials.items() if name == piece.special), None
        )
        clears = None if special is None else "fuse" if special.fuse else special.clears
        angles = self.lines(special.clears if special else "", piece.axis)
        body = "gem" if look.colour == art.KINDLESS else self._body
        key = look, _stamp(look.image), body, clears, tuple(angles)
        model = partial(art.piece, body=body, look=look, clears=clears, angles=angles)
        name = f"special-{piece.special}" if piece.kind == KINDLESS else ""
        return self._modelled(key, model, name, reach=art.REACH if clears else art.PLAIN_REACH)

    def lines(self, clears: str, axis: int) -> list[float]:
        """The directions of the lines that a special clears, in radians clockwise from the right."""
        if clears in ("cross", "wide-cross"):
            return self._angles
        return {"row": [0.0], "column": [math.pi / 2], "line": [self._angles[axis]]}.get(clears, [])

    def _shown_on(self, name: str) -> list[Piece]:
        """What a blocker bears a small picture of: the kinds that hit it, or else what it makes or leaves."""
        each, rule = self._blockers[name], self._rule
        kinds = (
            [] if isinstance(each.hit_by, str) else [word for word in each.hit_by if word.lower() != "blast"]
        )
        words = kinds[:3] or [word for word in (each.makes, each.leaves) if word][:1]
        return [piece for word in words if (piece := rule.piece_of(rule.legend.read_placed(word)))]

    def _blocker(self, piece: Piece, is_plain: bool = False) -> Picture:
        name = piece.blocker or ""
        each, style, tone = self._blockers[name], self.styles[name], _tone(self.colours[name])
        count = 1 if each.exits or each.hit_by == "nothing" or is_plain else piece.hits
        shown = [] if is_plain else self._shown_on(name)
        if style == "cake":
            corners = self._body_corners(each.size, piece.main_cell)
            reach = art.REACH + max(abs(part) for corner in corners for part in corner)
            model = partial(obstacle_art.cake, corners=corners, colour=tone)
            picture = self._modelled((tone, corners), model, f"blocker-{name}", reach=reach)
        else:
            nature = tone, style, 1 - piece.hits / each.hits
            picture = self._modelled(
                nature,
                lambda relief: obstacle_art.blocker(relief, self._cell, *nature),
                f"blocker-{name}",
                1 if shown else count,
            )
        if not (shown or (style == "cake" and count > 1)):
            return picture
        minis = [self._blocker(each, True) if each.blocker else self._kind(each) for each in shown]
        key = count, *(self._keys[mini] for mini in minis)
        return self._with(
            picture, key, partial(self._label, minis=minis, count=count, is_large=style == "cake")
        )

    def _label(self, painter: Painter, minis: Sequence[Picture], count: int, is_large: bool) -> None:
        for at, mini in enumerate(minis):
            grow = (0.44 if len(minis) == 1 else 0.3) * (1.5 if is_large else 1)
            centre = (
                (at - (len(minis) - 1) / 2) * 1.75 * grow * self.radius,
                -0.16 * self.radius * (not is_large),
            )
            painter.circle(centre, 1.1 * grow * self.radius, _BADGE)
            _stamp_on(painter, mini, centre, grow)
        if count > 1 and is_large:
            self._badge(painter, str(count), (0, -1.05 * self.radius * bool(minis)), grow=1.2)
        elif count > 1:
            self._badge(painter, str(count), (0.6 * self.radius, -0.6 * self.radius))

    def _body_corners(self, size: Sequence[int], main: int) -> tuple[Point, ...]:
        """The centres of a large blocker's corner cells, from its middle and in the units of `art`."""
        columns, rows = min(size[0], self._rule.grid.columns) - 1, min(size[1], self._rule.grid.rows) - 1
        cells = [
            row * self._rule.grid.columns + column
            for column, row in ((0, 0), (columns, 0), (columns, rows), (0, rows))
        ]
        points = self._rule.grid.centres[[main + cell for cell in cells]]
        return tuple(
            (x, y) for x, y in ((points - (points[0] + points[2]) / 2) / self.radius).round(4).tolist()
        )

    def cover(self, name: str, layers: int) -> Picture:
        """A cover with so many layers."""
        nature = _tone(self.colours[name]), self.styles[name], min(layers, 3)
        return self._modelled(
            nature, lambda relief: obstacle_art.cover(relief, self._cell, *nature), f"cover-{name}"
        )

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

    def sight(self) -> Picture:
        """A ring with four ticks, which marks a target."""
        size = 0.8 * self.radius

        def paint(painter: Painter) -> None:
            painter.circle((0, 0), size, WHITE, stroke=0.06)
            ticks = [
                [(x * size * 0.7, y * size * 0.7), (x * size * 1.25, y * size * 1.25)] for x, y in star(4, 1)
            ]
            painter.lines(ticks, WHITE, 0.06)

        return self._art.picture("sight", 2.8 * size, paint)

    def bar(self) -> Picture:
        """One unit long, from left to right."""
        return self._art.picture(
            "bar", (1.0, 0.11), lambda painter: painter.rect((0, 0), (1, 0.1), WHITE, radius=0.05)
        )


def _stamp_on(painter: Painter, picture: Picture, at: Point = (0, 0), grow: float = 1) -> None:
    size = picture.size[0] * grow, picture.size[1] * grow
    painter.image(picture.pixels(grow * painter.pixels[0] / painter.size[0]), at, size)
