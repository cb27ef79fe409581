"""A list of sprites that follows the zoom, and knows what has changed in it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import numpy as np

from puzzlet.stage import platform
from puzzlet.stage.kit.camera import Camera
from puzzlet.stage.kit.draw_command import NOTHING, Boxes, DrawCommand
from puzzlet.stage.kit.look import WHITE, Rgba
from puzzlet.stage.kit.painter import Point
from puzzlet.stage.kit.quads import COLOR, COLUMNS, Quads, Rows, boxes_of
from puzzlet.stage.kit.sprites import Picture, Sprite
from puzzlet.stage.platform.gpu import Blend, Bounds

_NO_ROWS: Rows = np.zeros((0, COLUMNS), np.float32)


class Layer:
    """Sprites that are drawn together, in the order added. With `screen`, they are placed and sized in
    points from the centre of the board's rectangle. With `glow`, they add light. The lowest layers, if
    they are `still`, are painted once and copied under whatever moves over them. Layers over the last
    one that is `kept` are drawn again in each frame, and cause no repainting of what lies under them."""

    def __init__(
        self,
        camera: Camera,
        *,
        screen: bool = False,
        glow: bool = False,
        still: bool = False,
        kept: bool = False,
    ) -> None:
        self._camera, self._screen, self._still, self._kept = camera, screen, still, kept
        self._blend: Blend = "add" if glow else "over"
        self.visible, self.color, self.alpha = True, WHITE, 255.0
        self._sprites: dict[Sprite, int] = {}
        """In order, each with its row in `_quads`, or -1 if it has none yet."""
        self.edited: set[Sprite] = set()
        """Those that have come, gone or changed since the last drawing."""
        self._quads, self._setting = Quads(_NO_ROWS), tuple[float, ...]()
        self._unnoted: list[Rows] = []
        """Rows that differ from the last command's: as they were, and as they are."""
        self._noted: tuple[Bounds | None, Boxes] | None = None

    def add(
        self, picture: Picture, at: Point = (0, 0), *, color: Rgba = WHITE, angle: float = 0, grow: float = 1
    ) -> Sprite:
        """A new sprite. `color` tints it. `sprite.kill()` takes it away."""
        sprite = Sprite(picture, at, color, angle, grow)
        self.append(sprite)
        return sprite

    def append(self, sprite: Sprite) -> None:
        """Put a sprite over all the others here, taking it from wherever it was."""
        sprite.kill()
        sprite.layer, self._sprites[sprite] = self, -1

    def remove(self, sprite: Sprite) -> None:
        """Take a sprite away."""
        del self._sprites[sprite]
        self.edited.add(sprite)
        sprite.layer = None

    def empty(self) -> None:
        """Take every sprite away."""
        for sprite in self:
            self.remove(sprite)

    clear = empty

    def extend(self, sprites: Iterable[Sprite]) -> None:
        """Append each of these."""
        for sprite in sprites:
            self.append(sprite)

    def sort(self, *, key: Callable[[Sprite], Any], reverse: bool = False) -> None:
        """Change the order in which the sprites are drawn."""
        self.extend(sorted(self, key=key, reverse=reverse))

    def __iter__(self) -> Iterator[Sprite]:
        return iter(list(self._sprites))

    def __len__(self) -> int:
        return len(self._sprites)

    def __contains__(self, sprite: object) -> bool:
        return sprite in self._sprites

    def __getitem__(self, index: int) -> Sprite:
        return list(self._sprites)[index]

    def draw(self) -> None:
        """Draw it now or, while the camera is noting commands, note one."""
        camera = self._camera
        if not (self._sprites and self.visible):
            return
        self._update(camera.detail(self._screen))
        if camera.commands is None:
            self._quads.draw(camera.in_points if self._screen else platform.current.gpu.bounds, self._blend)
            if self._unnoted:  # The next command, if there ever is one, repaints all of it.
                self._unnoted, self._noted = [], self._noted and (None, self._noted[1])
        else:
            camera.commands.append(self._command(camera.in_points if self._screen else camera.visible))

    def _update(self, detail: float) -> None:
        """Only the sprites that were edited are asked for their rows."""
        tint = *self.color[:3], self.color[3] * self.alpha / 255
        if (detail, *tint) != self._setting:
            self._setting = detail, *tint
            self.edited.update(self._sprites)
        if not self.edited:
            return
        sprites, old = self._sprites, self._quads.rows
        edited = [sprite for sprite in self.edited if sprite in sprites]
        rows = np.array([sprite.row(detail) for sprite in edited], np.float32).reshape(-1, COLUMNS)
        if tint != WHITE:
            rows[:, COLOR] *= np.array(tint, np.float32) / 255
        places = [sprites[sprite] for sprite in edited]
        if len(old) != len(sprites) or -1 in places:
            stayed = np.fromiter(sprites.values(), np.intp, len(sprites))
            # A row of zeros at the end stands for those that are new.
            old = np.concatenate([old, np.zeros((1, COLUMNS), np.float32)])
            self._unnoted.append(np.delete(old, stayed, axis=0))
            old, sprites = old[stayed], dict(zip(sprites, range(len(sprites)), strict=True))
            places = [sprites[sprite] for sprite in edited]
        new, was = old.copy(), old[places]
        new[places], differs = rows, (was != rows).any(axis=1)
        self._unnoted += was[differs], rows[differs]
        self._sprites, self._quads = sprites, Quads(new)
        self.edited.clear()

    def _command(self, bounds: Bounds) -> DrawCommand:
        noted, changed = self._noted, NOTHING
        if not noted or noted[0] != bounds:
            covers = boxes_of(self._quads.rows, bounds)
            changed = np.concatenate([covers, noted[1] if noted else NOTHING])
        elif self._unnoted:
            rows, count = np.concatenate([self._quads.rows, *self._unnoted]), len(self._quads.rows)
            boxes = boxes_of(rows, bounds)
            covers, changed = boxes[:count], boxes[count:][rows[count:, 2] != 0]
        else:
            covers = noted[1]
        self._unnoted, self._noted = [], (bounds, covers)
        paint = partial(self._quads.draw, bounds, self._blend)
        return DrawCommand(self, covers, changed, paint, self._still, self._kept)
