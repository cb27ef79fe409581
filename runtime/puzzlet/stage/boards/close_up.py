"""A board on a picture, brought forward because it is too small to play where it is."""

from puzzlet.stage import platform
from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import Art, Camera, Layer, Look, Painter, Rect, faded
from puzzlet.stage.kit.quads import cover
from puzzlet.stage.widgets.shapes import Shapes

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
        colors, rect, ratio = self._look.colors, board.rect, self._look.pixel_ratio
        size = round(rect.width + 2 * _PADDING), round(rect.height + _PADDING + _HEADER)
        card = Rect(rect.left - _PADDING - scene.x, rect.bottom - _PADDING - scene.y, *size)
        if (scene, rect, board.title) != self._shown:
            self._shown = scene, rect, board.title
            self._camera.frame(scene, (0, 0, 1, 1))
            self._layer.empty()
            title = self._art.text(board.title, 18, colors.text, room=card.width - 2 * _HEADER)
            cross, height = self._art.picture("cross", 20, self._cross), round(card.top - _HEADER / 2)
            self._layer.add(title, (round(card.x), height))
            self._layer.add(cross, (round(card.right - _HEADER / 2), height))
        with self._camera.active():
            cover(faded(colors.background, 0.6), "tint")
            # Painting so large a card as a picture would take several frames.
            shapes, (left, _, _, top) = Shapes(), platform.current.gpu.viewport
            x, y = left + (scene.width / 2 + card.left) * ratio, (scene.height / 2 - card.top) * ratio
            box = round(x), round(y), round(card.width * ratio), round(card.height * ratio)
            shapes.add(box, colors.panel, radius=14 * ratio)
            shapes.add(box, colors.outline, radius=14 * ratio, stroke=2 * ratio, rim=8 * ratio)
            shapes.draw(top)
            self._layer.draw()

    def _cross(self, painter: Painter) -> None:
        painter.lines([[(-7, -7), (7, 7)], [(-7, 7), (7, -7)]], self._look.colors.text, 3)
