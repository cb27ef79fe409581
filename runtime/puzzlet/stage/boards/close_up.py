"""A board on a picture, brought forward because it is too small to play where it is."""

from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import Art, Camera, Layer, Look, Painter, Rect, faded
from puzzlet.stage.kit.quads import cover

_HEADER, _PADDING = 44, 10
_EASY_UNIT, _EASY_SIDE = 56, 300
_WORTH_IT = 1.3


def close_up_rect(board: ViewHost, scene: Rect) -> Rect:
    """Where a board goes when it is brought forward."""
    room = scene._replace(height=scene.height - _HEADER + _PADDING).inset(_PADDING, _PADDING)
    return room.fitting(min(max(board.aspect, 0.6), 2.2))


def is_too_small(board: ViewHost, scene: Rect) -> bool:
    """Whether a finger would miss its cells, and a close-up would help."""
    is_easy = board.view.camera.scale >= _EASY_UNIT and max(board.rect.size) >= _EASY_SIDE
    here, forward = (rect.fitting(board.aspect).width for rect in (board.rect, close_up_rect(board, scene)))
    return not is_easy and forward > here * _WORTH_IT


class CloseUpFrame:
    """The shade over the rest of the scene, and the card with the board's title and a cross."""

    def __init__(self, look: Look) -> None:
        self._look, self._art, self._camera = look, Art(look, CloseUpFrame), Camera(look)
        self._layer = Layer(self._camera, screen=True)
        self._shown: object = None

    def draw(self, scene: Rect, board: ViewHost) -> None:
        colors = self._look.colors
        if (scene, board.rect, board.title) != self._shown:
            self._shown = scene, board.rect, board.title
            self._camera.frame(scene, (0, 0, 1, 1))
            rect = board.rect
            size = round(rect.width + 2 * _PADDING), round(rect.height + _PADDING + _HEADER)
            card = Rect(rect.left - _PADDING - scene.x, rect.bottom - _PADDING - scene.y, *size)
            self._layer.empty()
            self._layer.add(self._art.picture(size, size, self._card), (card.x, card.y))
            title = self._art.text(board.title, 18, colors.text, room=card.width - 2 * _HEADER)
            self._layer.add(title, (round(card.x), round(card.top - _HEADER / 2)))
        with self._camera.active():
            cover(faded(colors.background, 0.6), "tint")
            self._layer.draw()

    def _card(self, painter: Painter) -> None:
        colors, (width, height) = self._look.colors, painter.size
        painter.rect((0, 0), (width, height), colors.outline, radius=18)
        painter.rect((0, 0), (width - 4, height - 4), colors.panel, radius=16)
        x, y = (width - _HEADER) / 2, (height - _HEADER) / 2
        painter.lines([[(x - 7, y - 7), (x + 7, y + 7)], [(x - 7, y + 7), (x + 7, y - 7)]], colors.text, 3)
