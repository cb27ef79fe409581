"""The links that the player has tried. They are no part of the game, so undo leaves them on show."""

import math
from typing import TYPE_CHECKING

import numpy as np

from puzzlet.stage.kit import BLACK, Bounds, Layer, Linear, Painter, Picture, Point, Rgba, faded, mix, shade
from puzzlet_rules.linked_move.links import Links
from puzzlet_rules.linked_move.rule import LinkedMove

if TYPE_CHECKING:
    from puzzlet_rules.linked_move.view.skin import Skin

_ROW, _MARGIN = 0.48, 0.06
_BADGE = 0.44
_MOST_ROWS, _MOST_ON_A_LINE = 7, 26
_MOST_ARROWS = 30


def rows_for(rule: LinkedMove) -> int:
    """How many rods a line needs room for. Where there are more, those tried longest ago make way."""
    cells = rule.grid.cells
    if rule.grid.type != "line" or len(cells) > _MOST_ON_A_LINE:
        return 0
    is_dealt = rule.settings.generate and rule.settings.links is None
    return min(_MOST_ROWS, sum(bool(is_dealt or rule.links.written(cell)) for cell in cells))


def case_depth(rule: LinkedMove) -> float:
    """How far the case reaches from the pieces."""
    return rows_for(rule) * _ROW + 2 * _MARGIN


class Linkage:
    """On a line, a case beside the controls holds a rod for each piece that was tried. On a grid they are arrows."""

    def __init__(self, skin: "Skin") -> None:
        self._skin, self._rows = skin, rows_for(skin.rule)
        self._depth = case_depth(skin.rule)
        self._links: Links | None = None
        self.tried: list[int] = []
        """In the order in which they were first tried."""

    def _point(self, cell: int, depth: float) -> Point:
        (x, y), (across, up) = self._skin.foot(cell), self._skin.outward
        return x + across * depth, y + up * depth

    def around(self, bounds: Bounds) -> Bounds:
        """The bounds, with room for the case."""
        cells = self._skin.grid.cells
        if not self._rows:
            return bounds
        corners = np.array(
            [bounds[:2], bounds[2:], *(self._point(cells[end], self._depth + 0.08) for end in (0, -1))]
        )
        return (*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())

    def build(self, back: Layer, layer: Layer) -> None:
        """Add the empty case to `back`. What is tried goes on `layer`."""
        self._layer, cells = layer, self._skin.grid.cells
        if not self._rows:
            return
        (left, y), (right, top) = (self._point(cells[end], self._depth / 2) for end in (0, -1))
        span = math.dist((left, y), (right, top))
        feet = [math.dist(self._skin.foot(cells[0]), self._skin.foot(cell)) - span / 2 for cell in cells]
        size, colors = (span + self._skin.foot_width, self._depth), self._skin.colors

        def paint(painter: Painter) -> None:
            painter.rect(
                (0, 0), size, shade(colors.board, -0.25 if self._skin.view.look.dark else -0.08), radius=0.1
            )
            with painter.inside():
                for x in feet:
                    steel = Linear(
                        mix(colors.board, colors.muted, 0.5), colors.board, (x - 0.04, 0), (x + 0.06, 0)
                    )
                    painter.rect((x, 0), (0.09, size[1]), steel)
                painter.rect((0, 0), size, colors.shadow, radius=0.1, stroke=0.1, blur=0.04)
            painter.rect((0, 0), size, colors.outline, radius=0.1, stroke=0.02)

        picture = self._skin.art.picture(("case", size, tuple(feet)), (size[0] + 0.05, size[1] + 0.05), paint)
        back.add(picture, ((left + right) / 2, (y + top) / 2), angle=90 * abs(self._skin.outward[0]))

    def follow(self, links: Links) -> None:
        """Forget what was tried if the links are others now."""
        if self._links is not None and links != self._links:
            self.tried = []
        self._links = links
        self._draw()

    def note(self, cell: int) -> None:
        """The player has moved this piece, or tried to."""
        if cell not in self.tried and self._links and self._links.written(cell):
            self.tried.append(cell)
            self._draw()

    def _draw(self) -> None:
        self._layer.empty()
        skin, links, palette = self._skin, self._links, self._skin.view.look.palette
        if links is None:
            return
        if self._rows:
            untried = [cell for cell in skin.grid.cells if cell not in self.tried and links.written(cell)]
            for row, source in enumerate(sorted([*self.tried[::-1], *untried][: self._rows])):
                depth, colour = (
                    _MARGIN + (row + 0.5) * _ROW,
                    palette[skin.grid.cells.index(source) % len(palette)],
                )
                if source in self.tried:
                    self._rod(source, links.written(source), depth, colour)
                else:
                    self._layer.add(
                        skin.icons.badge("?", mix(skin.colors.muted, skin.colors.board, 0.55), _BADGE),
                        self._point(source, depth),
                    )
        # Where every piece moves those around it, one move shows the rule, and arrows would only hide the board.
        elif skin.grid.type != "line" and not isinstance(skin.rule.settings.links, str):
            pulls = [
                (source, *link)
                for source in self.tried[-_MOST_ARROWS:]
                for link in links.written(source).items()
            ]
            for source, cell, amount in pulls[-_MOST_ARROWS:]:
                self._arrow(source, cell, amount, palette[self.tried.index(source) % len(palette)])

    def _bar(self, start: Point, end: Point, colour: Rgba, width: float) -> None:
        def paint(painter: Painter) -> None:
            painter.rect((0, 0), (2, width * 1.5), faded(BLACK, 0.45))
            painter.rect((0, 0), (2, width), Linear(shade(colour, 0.35), shade(colour, -0.3)))

        (x, y), (to_x, to_y) = start, end
        picture = self._skin.art.picture(("rod", colour, width), (1.0, width * 1.5), paint)
        bar = self._layer.add(
            picture, ((x + to_x) / 2, (y + to_y) / 2), angle=-math.degrees(math.atan2(to_y - y, to_x - x))
        )
        bar.stretch = math.dist(start, end), 1

    def _amount(self, amount: int, colour: Rgba, size: float) -> Picture:
        return self._skin.icons.badge(f"{amount:+}".replace("-", "−"), colour, size)

    def _rod(self, source: int, pulls: dict[int, int], depth: float, colour: Rgba) -> None:
        ends = [self._point(pick(source, *pulls), depth) for pick in (min, max)]
        self._bar(ends[0], ends[1], colour, 0.07)
        if source not in pulls:
            self._layer.add(self._skin.icons.cog(0.19, colour), self._point(source, depth))
        for cell, amount in pulls.items():
            self._layer.add(self._amount(amount, colour, _BADGE), self._point(cell, depth))

    def _arrow(self, source: int, cell: int, amount: int, colour: Rgba) -> None:
        skin, unit = self._skin, self._skin.unit(cell)
        if source == cell:
            return
        start, end = skin.cells.centres[source], skin.cells.centres[cell]
        way = (end - start) / math.dist(start, end)
        # To one side, so that it leaves the pieces' middles and a link the other way in sight.
        aside = way[::-1] * (0.5 * unit, -0.5 * unit)
        tail, head = (
            tuple((at + aside).tolist()) for at in (start + way * unit * 0.55, end - way * unit * 0.6)
        )
        self._bar(tail, head, colour, unit * 0.07)
        self._layer.add(skin.icons.cog(unit * 0.13, colour), tail)
        self._layer.add(self._amount(amount, colour, unit * 0.36), head)
