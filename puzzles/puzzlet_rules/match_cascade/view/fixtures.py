"""What is built into a board and never changes: belts, walls, portals, exits, spawn cells and the way things fall."""

import itertools
import math

from puzzlet.stage.kit import WHITE, Layer, Painter, Picture, Point, Radial, Rgba, View, faded, inset, shade
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State
from puzzlet_rules.match_cascade.view.sprites import BoardSprites

_INK: Rgba = (24, 24, 40, 255)
_RUBBER: Rgba = (38, 42, 56, 255)
_RAIL: Rgba = (255, 196, 60, 255)
_STEEL: Rgba = (186, 196, 216, 255)
_PORTALS: tuple[Rgba, ...] = (
    (60, 226, 255, 255),
    (255, 120, 236, 255),
    (150, 255, 110, 255),
    (255, 170, 70, 255),
)


def _heading(start: Point, end: Point) -> float:
    """The angle of a sprite whose picture points down, to point from one place to another."""
    return math.degrees(math.atan2(start[0] - end[0], start[1] - end[1]))


def _between(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


class Fixtures:
    """Pictures here point down, and are turned to suit."""

    def __init__(self, view: View[MatchCascade, State], board: BoardSprites) -> None:
        self._view, self._board, self._rule, self._pitch = view, board, view.rule, board.pitch

    def lay(self, ground: Layer, over: Layer) -> None:
        """`ground` is under the pieces, and `over` above them."""
        self._belts(ground, over)
        self._falls(ground)
        self._walls(over)
        self._spawns(over)
        self._portals(over)
        self._exits(ground, over)

    def _at_edge(
        self, layer: Layer, picture: Picture, cell: int, cells_on: float, colour: Rgba = WHITE
    ) -> None:
        angle = _heading(self._board.centre(cell), self._board.beyond(cell, 1))
        layer.add(picture, self._board.beyond(cell, cells_on), angle=angle, color=colour)

    def _arrow(self, outlined: bool) -> Picture:
        def paint(painter: Painter) -> None:
            points = [(-0.14, 0.06), (0, -0.06), (0.14, 0.06)]
            if outlined:
                painter.line(points, _INK, 0.12)
            painter.line(points, WHITE, 0.07)

        return self._view.art.picture(("arrow", outlined), 0.44, paint)

    def _belts(self, ground: Layer, over: Layer) -> None:
        corners, centre = self._board.pictures.corners, self._board.centre

        def paint(painter: Painter) -> None:
            painter.polygon(inset(corners, 0.01), _RAIL, radius=0.1)
            painter.polygon(inset(corners, 0.045), _RUBBER, radius=0.07)

        def paint_ribs(painter: Painter) -> None:
            painter.lines([[(-0.3, y / 8), (0.3, y / 8)] for y in range(-3, 4)], shade(_RUBBER, 0.16), 0.04)

        tile = self._view.art.picture("belt", self._view.cells.size(0), paint)
        ribs = self._view.art.picture("belt ribs", 0.9, paint_ribs)
        for belt in self._rule.layout.belts:
            steps = list(itertools.pairwise(map(centre, belt)))
            is_loop = len(belt) > 2 and belt[0] in self._view.grid.beside(belt[-1])
            steps.append((centre(belt[-1]), centre(belt[0]) if is_loop else self._board.past_belt(belt, -1)))
            for start, end in steps:
                ground.add(tile, start)
                ground.add(ribs, start, angle=_heading(start, end))
            for start, end in (
                steps if is_loop else [(self._board.past_belt(belt, 0), centre(belt[0])), *steps]
            ):
                over.add(self._arrow(True), _between(start, end), angle=_heading(start, end), color=_RAIL)

    def _falls(self, ground: Layer) -> None:
        """Where things do not simply fall down, a small arrow lies between each cell and the next."""
        colour = faded(self._view.look.colors.text, 0.55)
        for cell in self._view.grid.cells if self._rule.settings.gravity != "down" else ():
            if self._rule.flow.ahead[cell] < self._view.grid.count and cell not in self._rule.flow.portals:
                self._at_edge(ground, self._arrow(False), cell, 0.5, colour)

    def _walls(self, over: Layer) -> None:
        side = math.dist(*self._board.pictures.corners[:2])

        def paint(painter: Painter) -> None:
            painter.rect((0, 0), (side + 0.1, 0.17), _INK, radius=0.08)
            painter.rect((0, 0), (side + 0.06, 0.125), _STEEL, radius=0.06)
            painter.rect((0, 0), (side - 0.1, 0.035), WHITE, radius=0.015)

        picture = self._view.art.picture("wall", (side + 0.16, 0.22), paint)
        for cell, other in sorted(pair for pair in self._rule.flow.walls if pair[0] < pair[1]):
            start, end = self._board.centre(cell), self._board.centre(other)
            over.add(picture, _between(start, end), angle=_heading(start, end))

    def _spawns(self, over: Layer) -> None:
        """A spout on each cell that is chosen by name, with what it drops."""
        rule, layout, width = self._rule, self._rule.layout, self._pitch

        def paint(painter: Painter) -> None:
            spout = [(-0.42 * width, 0.1), (0.42 * width, 0.1), (0.3 * width, -0.09), (-0.3 * width, -0.09)]
            painter.polygon(spout, _INK, radius=0.04, stroke=0.05)
            painter.polygon(spout, _STEEL, radius=0.04)
            painter.rect((0, -0.05), (0.46 * width, 0.04), _INK, radius=0.02)

        named = [
            (token, cells)
            for token, cells, drop in zip(
                layout.drop_tokens, layout.drop_from, rule.settings.drops.values(), strict=True
            )
            if drop.origin
        ]
        for cell in (cell for cell, queue in enumerate(layout.spawns) if queue and layout.refills):
            pieces = [rule.piece_of(token) for token, cells in named if cells[cell]]
            if pieces or rule.settings.spawn is not None:
                self._at_edge(over, self._view.art.picture("spout", (width, 0.3), paint), cell, -0.54)
            for at, piece in enumerate(filter(None, pieces)):
                x, y = self._board.beyond(cell, -0.8)
                aside = (at - (len(pieces) - 1) / 2) * 0.36 * width
                over.add(self._board.pictures.icon(piece), (x + aside, y), grow=0.42)

    def _portals(self, over: Layer) -> None:
        """The two ends of a portal have one colour and, where there are several, one number."""
        width, portals = self._pitch, self._rule.flow.portals

        def ring(colour: Rgba) -> Picture:
            def paint(painter: Painter) -> None:
                painter.ellipse((0, 0), (0.9 * width, 0.24), colour, blur=0.045)
                painter.ellipse((0, 0), (0.8 * width, 0.19), Radial(_INK, shade(colour, -0.55), 0.4 * width))
                painter.ellipse((0, 0), (0.8 * width, 0.19), shade(colour, 0.55), stroke=0.04)

            return self._view.art.picture(("portal", colour), (1.15 * width, 0.46), paint)

        for number, (entrance, way_out) in enumerate(portals.items()):
            colour = _PORTALS[number % len(_PORTALS)]
            for cell, edge in (entrance, 0.52), (way_out, -0.52):
                self._at_edge(over, ring(colour), cell, edge)
                if len(portals) > 1:
                    label = self._view.art.text(str(number + 1), 0.34, WHITE, _INK)
                    over.add(label, self._board.beyond(cell, edge))

    def _exits(self, ground: Layer, over: Layer) -> None:
        look, ends = self._view.look, set(self._rule.flow.ends)
        for cell in self._rule.layout.exit_cells:
            if cell in ends:
                colour = shade(look.colors.star, 0 if look.dark else -0.25)
                self._at_edge(ground, self._arrow(False), cell, 0.5 + 0.28 / self._pitch, colour)
            else:
                ground.add(
                    self._view.cells.frame(cell, 0.05), self._board.centre(cell), color=look.colors.star
                )
                self._at_edge(over, self._arrow(True), cell, 0.5, look.colors.star)
