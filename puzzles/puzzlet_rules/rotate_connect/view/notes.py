"""What a player notes on the board while thinking. It is no part of the game, and undo leaves it alone."""

import re
from contextlib import suppress

from puzzlet.plugin import NO_CELL, GridError
from puzzlet.stage.kit import Cells, Layer, Sprite
from puzzlet_rules.rotate_connect.view.art import WireArt
from puzzlet_rules.rotate_connect.view.shapes import Shapes

End = tuple[int, int]
"""A cell and one of its sides."""


class Notes:
    def __init__(self, layer: Layer, cells: Cells, shapes: Shapes, art: WireArt) -> None:
        self._layer, self._cells, self._shapes, self._art = layer, cells, shapes, art
        self.pinned: set[int] = set()
        """The tiles that the player has locked."""
        self.marks: dict[End, bool] = {}
        """For each marked edge, by the lower of its two ends: whether a wire must cross it."""
        self._sprites: dict[End, list[Sprite]] = {}

    def mark(self, cell: int, side: int) -> bool:
        """Step an edge from unmarked to closed, to open, and back. Returns whether there is such an edge."""
        grid = self._cells.grid
        if side >= grid.sides[cell] or grid.neighbours[cell, side] == NO_CELL:
            return False
        ends = sorted([(cell, side), (int(grid.neighbours[cell, side]), int(grid.facing[cell, side]))])
        for sprite in self._sprites.pop(ends[0], ()):
            sprite.kill()
        if (was := self.marks.pop(ends[0], None)) is not True:
            joined = self.marks[ends[0]] = was is False
            picture = self._art.edge_mark(joined, self._shapes.width * 1.25)
            self._sprites[ends[0]] = [
                self._layer.add(
                    picture, self._cells.centres[near] + self._shapes.middles[grid.shape_of[near], at]
                )
                for near, at in (ends if grid.seams[cell, side] else ends[:1])
            ]
        return True

    def written(self) -> str:
        """`B2` is a lock. `B2-3` marks side 3 as closed, and `B2+3` as open."""
        name = self._cells.grid.name
        marks = (f"{name(cell)}{'-+'[joined]}{side + 1}" for (cell, side), joined in self.marks.items())
        return " ".join([*map(name, sorted(self.pinned)), *marks])

    def read(self, text: str) -> None:
        """What does not fit this board is left out."""
        self.clear()
        for name, sign, side in dict.fromkeys(re.findall(r"([A-Z]+[0-9]+)(?:([-+])([1-9]))?", text)):
            with suppress(GridError):
                cell = self._cells.grid.cell(name)
                if not sign:
                    self.pinned.add(cell)
                for _ in range({"": 0, "-": 1, "+": 2}[sign]):
                    self.mark(cell, int(side) - 1)

    def clear(self) -> None:
        self.pinned.clear()
        self.marks.clear()
        self._sprites.clear()
        self._layer.empty()
