"""A row of buttons at the foot of a board, for the moves that cells alone do not tell apart."""

from itertools import takewhile

from puzzlet.plugin import Move
from puzzlet.stage.kit import Art, Camera, Layer, Linear, Look, Painter, Point, Rect, ink_on, shade

_HEIGHT, _WIDTH, _GAP = 42, 150, 8
MORE = Move("…")


class Buttons:
    def __init__(self, look: Look, camera: Camera) -> None:
        self._look, self._camera, self._art = look, camera, Art(look, Buttons)
        self._layer = Layer(camera, screen=True)
        self._moves: list[Move] = []
        self._first = 0
        self._same_words = 0
        self._drawn: object = None

    def offer(self, moves: list[Move]) -> None:
        """Show a button for each of these moves."""
        self._first = self._first if moves == self._moves else 0
        self._moves = moves
        columns = zip(*(str(move).split()[:-1] for move in moves), strict=False)
        self._same_words = len(list(takewhile(lambda words: len(set(words)) == 1, columns)))

    def _label(self, move: Move) -> str:
        """Without the words that every button would begin with."""
        return " ".join(str(move).split()[self._same_words * (move is not MORE and len(self._moves) > 1) :])

    @property
    def shown(self) -> list[Move]:
        needed = 48 + 9 * max((len(self._label(move)) for move in self._moves[:100]), default=0)
        room = min(max(int(self._camera.rect.width // needed), 2), 9)
        return self._moves if len(self._moves) <= room else [*self._moves[self._first :][: room - 1], MORE]

    def turn_page(self) -> None:
        """Show the next few, where there are too many for one row."""
        self._first += len(self.shown) - 1
        self._first *= self._first < len(self._moves)

    def places(self, count: int) -> list[Rect]:
        """From the centre of the board's rectangle."""
        step = min(_WIDTH, self._camera.rect.width / max(count, 1))
        height = min(_HEIGHT, max(self._camera.rect.height // 14 * 2, 24))
        y = height / 2 + _GAP / 2 - self._camera.rect.height / 2
        return [
            Rect.around((index - (count - 1) / 2) * step, y, max(step - _GAP, 1), height)
            for index in range(count)
        ]

    def at(self, point: Point) -> Move | None:
        """The move whose button lies over this point of the board."""
        (x, y), rect = self._camera.to_screen(*point), self._camera.rect
        pairs = zip(self.shown, self.places(len(self.shown)), strict=True)
        return next((move for move, place in pairs if place.point_in_rect((x - rect.x, y - rect.y))), None)

    def draw(self) -> None:
        shown = self.shown
        if (shown, self._camera.rect) != self._drawn:
            self._drawn = shown, self._camera.rect
            self._layer.empty()
            ink = ink_on(self._look.colors.accent)
            for number, (move, place) in enumerate(zip(shown, self.places(len(shown)), strict=True), 1):
                size = place.width, place.height
                self._layer.add(self._art.picture(size, size, self._paint), (place.x, place.y))
                self._layer.add(self._art.text(str(number), 11, ink), (place.left + 11, place.top - 12))
                self._layer.add(
                    self._art.text(self._label(move), 17, ink, room=place.width - 26), (place.x, place.y + 1)
                )
        self._layer.draw()

    def _paint(self, painter: Painter) -> None:
        color, (width, height) = self._look.colors.accent, painter.size
        painter.rect((0, -1), (width - 2, height - 4), shade(color, -0.35), radius=12)
        painter.rect((0, 1.5), (width - 2, height - 5), Linear(shade(color, 0.12), color), radius=12)
