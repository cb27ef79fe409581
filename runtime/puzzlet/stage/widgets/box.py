"""Rectangles for laying a screen out, with y downward."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle from its top left corner. The `cut_` methods return a strip, and the rest."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        """Whether the point is inside it."""
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Smaller by so much on each side."""
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float = 0) -> "Box":
        """The same size, elsewhere."""
        return Box(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float) -> "Box":
        """A box of this size with the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def fitted(self, aspect: float) -> "Box":
        """The largest box in the middle of this one whose width is so many times its height."""
        width = min(self.width, self.height * aspect)
        return self.centred(width, width / aspect)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, and the rest."""
        rest = Box(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Box(self.x, self.y, self.width, height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip along the bottom, and the rest."""
        rest = Box(self.x, self.y, self.width, self.height - height - gap)
        return Box(self.x, self.bottom - height, self.width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip along the left, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Box(self.x, self.y, width, self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip along the right, and the rest."""
        rest = Box(self.x, self.y, self.width - width - gap, self.height)
        return Box(self.right - width, self.y, width, self.height), rest

    def cells(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal parts, row by row."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Box(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]
