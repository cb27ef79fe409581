"""Drawing a scene into an image."""

from collections.abc import Callable
from dataclasses import replace

from puzzlet.engine.game import Game
from puzzlet.stage import platform
from puzzlet.stage.boards.scene_view import SceneLayout
from puzzlet.stage.kit import Image, Look, Rect, Rgba

_SCENE_WIDTH = 720


class Offscreen:
    """A target that can be read back."""

    def __init__(self, pixels: tuple[int, int]) -> None:
        self._target = platform.current.gpu.target(pixels)

    def capture(self, draw: Callable[[], object], background: Rgba = (0, 0, 0, 0)) -> Image:
        """What `draw` draws over this background."""
        gpu = platform.current.gpu
        with gpu.drawing(self._target):
            gpu.clear(background)
            draw()
            image = gpu.read()[::-1].copy()
        alpha = image[..., 3]
        partly = (alpha > 0) & (alpha < 255)
        image[partly, :3] = (image[partly, :3] * (255 / alpha[partly, None]) + 0.5).clip(0, 255)
        return image


def thumbnail(game: Game, pixels: tuple[int, int], look: Look) -> Image:
    """The game as it is, on a clear ground."""
    nodes = game.world.scene.nodes
    if len(nodes) > 1 or nodes[0].spec.parts:
        # Words and frames are sized in points, so a scene is laid out large and shown small.
        look = replace(look, pixel_ratio=pixels[0] / _SCENE_WIDTH)
    scene = SceneLayout(game, Rect(0, 0, *(side / look.pixel_ratio for side in pixels)), look)
    return Offscreen(pixels).capture(scene.draw)
