"""The sprites over the wires: batteries, lamps, walls and the colours of wire ends."""

import math
from collections.abc import Mapping

import numpy as np

from puzzlet.stage.kit import Camera, Cells, Layer, Picture, Point, Sprite, Surface
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import PLAIN_POSES, Numbers
from puzzlet_rules.rotate_connect.view.art import WireArt
from puzzlet_rules.rotate_connect.view.shapes import Shape, Shapes
from puzzlet_rules.rotate_connect.view.wire_renderer import GHOST_OPACITY

_MANY = 2_500
"""More sprites than this are slower to draw than a kept picture of them."""


class Overlays:
    def __init__(self, board: Layout, camera: Camera, cells: Cells, shapes: Shapes, art: WireArt) -> None:
        self._board, self._cells, self._shapes, self._art = board, cells, shapes, art
        self._layers = self._halos, self._walls, self._beads, self._terminals = [
            Layer(camera) for _ in range(4)
        ]
        self._kept, self._version = Surface(camera), 0
        self._ghosts: dict[int, list[Point]] = {}
        for cell, (x, y) in zip(shapes.ghost_cells.tolist(), shapes.ghost_centres.tolist(), strict=True):
            self._ghosts.setdefault(cell, []).append((x, y))
        self._poses = np.zeros(board.count, np.int32)
        self._tags: dict[int, list[tuple[Sprite, int]]] = {}
        self._moved: set[int] = set()
        self._glowing: dict[int, Sprite] = {}
        for cell, colour in board.sources.items():
            self._place(cell, art.source(colour, self.size(cell)))
        self._lamps = {
            cell: self._place(cell, art.sink(colour, self.size(cell), False))
            for cell, colour in board.sinks.items()
        }
        self._build_walls()

    def _shape(self, cell: int) -> Shape:
        return self._shapes.each[int(self._board.grid.shape_of[cell])]

    def size(self, cell: int) -> float:
        return round(min(self._shape(cell).radius * 0.55, self._shapes.unit * 0.33), 2)

    def _place(self, cell: int, picture: Picture) -> list[Sprite]:
        sprites = [
            self._terminals.add(picture, at) for at in (self._cells.centre(cell), *self._ghosts.get(cell, ()))
        ]
        for ghost in sprites[1:]:
            ghost.alpha = round(255 * GHOST_OPACITY * 1.5)
        return sprites

    def _build_walls(self) -> None:
        grid = self._board.grid
        walled = self._board.neighbours != grid.neighbours
        # Each wall once, but at both edges of the board if it lies on a seam.
        walled &= grid.seams | (grid.neighbours > np.arange(grid.count)[:, None])
        for cell, side in np.argwhere(walled).tolist():
            shape = self._shape(cell)
            dx, dy = shape.edges[side].tolist()
            picture = self._art.wall(round(math.hypot(dx, dy), 2), self._shapes.width * 1.15)
            angle = (90 - math.degrees(math.atan2(dy, dx))) % 180 - 90
            self._walls.add(picture, self._cells.centres[cell] + shape.middles[side], angle=angle)

    def tag(self, poses: Numbers) -> None:
        """Put a bead on each coloured end."""
        special = np.where(poses >= PLAIN_POSES, poses, 0)
        for cell in np.flatnonzero(special != self._poses).tolist():
            for sprite, _ in self._tags.pop(cell, ()):
                sprite.kill()
            ends = [end for wire in self._board.poses.tile(int(poses[cell])) for end in wire if end.colours]
            size = self._shapes.width * 1.05
            self._tags[cell] = [
                (self._beads.add(self._art.sleeve(end.colours, size)), end.side) for end in ends
            ]
            self.turn({cell: 0})
        self._poses = special

    def turn(self, angles: Mapping[int, float]) -> None:
        """Carry the beads round with their wires."""
        for cell, angle in angles.items():
            (self._moved.add if angle else self._moved.discard)(cell)
            shape, (sin, cos) = self._shape(cell), (math.sin(angle), math.cos(angle))
            for sprite, side in self._tags.get(cell, ()):
                rest = shape.directions[side] * (
                    shape.lengths[side] + shape.end_lengths[0] + shape.width * 0.2
                )
                moved = shape.skewed @ [[cos, sin], [-sin, cos]] @ np.linalg.solve(shape.skewed, rest)
                sprite.position = tuple(self._cells.centres[cell] + moved)
                self._version += 1

    @property
    def lit(self) -> set[int]:
        return set(self._glowing)

    def light(self, cell: int, lit: bool) -> None:
        colour, size = self._board.sinks[cell], self.size(cell)
        for sprite in self._lamps[cell]:
            sprite.picture = self._art.sink(colour, size, lit)
        if cell in self._glowing:
            self._glowing.pop(cell).kill()
        if lit:
            halo, at = self._art.halo(size), self._cells.centre(cell)
            self._glowing[cell] = self._halos.add(halo, at, color=self._art.tint(colour))
        self._version += 1

    def swell(self, cell: int, share: float) -> None:
        self._lamps[cell][0].grow = 1 + 0.22 * share
        self._version += 1

    def rest(self) -> None:
        """Undo what an animation that was cut short has left."""
        self.turn(dict.fromkeys(self._moved, 0))
        for cell in self._lamps:
            self.swell(cell, 0)

    def draw(self) -> None:
        def draw_all() -> None:
            for layer in self._layers:
                layer.draw()

        if sum(map(len, self._layers)) > _MANY:
            self._kept.keep(draw_all, self._version)
        else:
            draw_all()
