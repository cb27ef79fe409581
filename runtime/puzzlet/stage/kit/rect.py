"""Rectangles on the screen, with y upward."""

from typing import Any, NamedTuple, Self


class Rect(NamedTuple):
    """In points."""

    left: float
    bottom: float
    width: float
    height: float

    @classmethod
    def of(cls, rect: Any) -> Self:
        """From any rectangle with these four members, such as arcade's."""
        return cls(rect.left, rect.bottom, rect.width, rect.height)

    @classmethod
    def between(cls, left: float, bottom: float, right: float, top: float) -> Self:
        """The rectangle with these sides."""
        return cls(left, bottom, right - left, top - bottom)

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Self:
        """The rectangle with this centre and size."""
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def x(self) -> float:
        """Of the centre."""
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        """Of the centre."""
        return self.bottom + self.height / 2

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def inset(self, across: float, up: float) -> "Rect":
        """With so much taken from each side."""
        return Rect.around(self.x, self.y, max(self.width - 2 * across, 1), max(self.height - 2 * up, 1))

    def fitting(self, aspect: float) -> "Rect":
        """The largest rectangle of this width over height, in the middle."""
        width = min(self.width, self.height * aspect)
        return Rect.around(self.x, self.y, width, width / aspect)

    def part(self, left: float, top: float, width: float, height: float) -> "Rect":
        """A rectangle given in fractions of this one, from its top left corner."""
        bottom = self.top - (top + height) * self.height
        return Rect(self.left + left * self.width, bottom, width * self.width, height * self.height)

    def overlaps(self, other: "Rect") -> bool:
        """Whether they share more than an edge."""
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
        )

    def point_in_rect(self, point: tuple[float, float]) -> bool:
        """Whether the point is inside it, or on its edge."""
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top
