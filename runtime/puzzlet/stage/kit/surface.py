"""Drawing off the screen: for a depth buffer, or to keep what seldom changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np

from puzzlet.stage import platform
from puzzlet.stage.kit.camera import Bounds, Camera
from puzzlet.stage.kit.draw_command import NOTHING, WHOLE, Boxes, DrawCommand, upside_down
from puzzlet.stage.kit.gpu_memory import ledger
from puzzlet.stage.kit.look import Rgba
from puzzlet.stage.kit.quads import SQUARE
from puzzlet.stage.platform.gpu import Area, Blend, Shader, Texture

_CLEAR: Rgba = 0, 0, 0, 0
_LAY = Shader(
    """uniform vec4 part, box; uniform vec2 upward; in vec2 corner; noperspective out vec2 uv;
    void main() {
        uv = mix(part.xy, part.zw, corner) * vec2(1.0, upward.x) * 0.5 + 0.5;
        gl_Position = vec4(mix(box.xy, box.zw, corner) * vec2(1.0, upward.y), 0.0, 1.0);
    }""",
    "uniform sampler2D image; noperspective in vec2 uv; out vec4 color; void main() { color = texture(image, uv); }",
    "corner:2",
)


def _boxes(bounds: Bounds | None, within: Bounds) -> Boxes:
    """Where some bounds, or an array of them, lie within others. None is the whole."""
    if bounds is None:
        return WHOLE
    left, bottom, right, top = within
    shares = (np.reshape(bounds, (-1, 4)) - (left, bottom) * 2) / ((right - left, top - bottom) * 2)
    return np.asarray((shares * 2 - 1).clip(-1, 1), np.float32)


class Surface:
    """An image of the size of the board's rectangle.

    `upside_down` says that the view's own shaders draw it so. `draw(opaque=True)` is then a plain copy,
    which costs a software renderer next to nothing.
    """

    def __init__(self, camera: Camera, *, depth: bool = False, upside_down: bool = False) -> None:
        self._camera, self._depth, self._upside_down = camera, depth, upside_down
        self._buffer: Texture | None = None
        self._spare: Texture | None = None
        self._shows: object = None
        self._gpu = platform.current.gpu
        self.triangles = self._gpu.draw
        """While `drawing`: draws with a `Shader` of the view's own."""
        self._changed, self._covered = WHOLE, NOTHING

    @property
    def is_slow(self) -> bool:
        """Whether there is no graphics card. A frame then has time to shade only a part of the board."""
        return self._gpu.is_software

    def _sized(self, buffer: Texture | None) -> Texture:
        if buffer is None or buffer.size != self._camera.pixels:
            buffer = ledger.add(self._gpu.target(self._camera.pixels, depth=self._depth))
            with self._gpu.drawing(buffer):
                self._gpu.clear(_CLEAR)
        return buffer

    @contextmanager
    def drawing(self, background: Rgba | None = _CLEAR, changes: Bounds | None = None) -> Iterator[None]:
        """Send all drawing to it. It is cleared first, unless `background` is None.

        `changes` promises that it will differ only within these bounds, or within an array of them.
        """
        self._buffer, commands = self._sized(self._buffer), self._camera.commands
        changed = np.concatenate([self._changed, _boxes(changes, self._camera.visible)])
        self._changed = changed if len(self._changed) < 4096 else WHOLE
        self._camera.commands = None
        try:
            with self._gpu.drawing(self._buffer):
                if background:
                    self._gpu.clear(background)
                yield
        finally:
            self._camera.commands = commands

    def shift(self, right: int, up: int) -> None:
        """Move the image by whole pixels. What comes in at the edges is clear."""
        old, self._buffer = self._sized(self._buffer), self._sized(self._spare)
        up = -up if self._upside_down else up
        # A copy that sticks out of its target takes the slow way, so this is clipped first.
        left, bottom = max(-right, 0), max(-up, 0)
        end, top = old.size[0] - max(right, 0), old.size[1] - max(up, 0)
        with self.drawing():
            if left < end and bottom < top:
                self._gpu.copy(
                    old, (left, bottom, end, top), (left + right, bottom + up, end + right, top + up)
                )
        self._spare = old

    def follow(self, seen: Bounds) -> None:
        """Stretch an image that showed these bounds to where they now are: a quick, rough zoom."""
        old, self._buffer = self._sized(self._buffer), self._sized(self._spare)
        visible = self._camera.visible
        # A copy that stretches would have the driver compile a shader of its own, and hold up the frame.
        with self.drawing():
            self._stretch(old, _boxes(visible, seen), _boxes(seen, visible), "over", self._upside_down)
        self._spare = old

    def _stretch(self, image: Texture, part: Boxes, box: Boxes, blend: Blend, turned: bool) -> None:
        upward = 1 - 2 * self._upside_down, 1 - 2 * turned
        uniforms = {"part": part[0].tolist(), "box": box[0].tolist(), "upward": upward}
        self._gpu.draw(_LAY, SQUARE, None, uniforms, image=image, blend=blend, fan=True)

    def _pixels_of(self, bounds: Bounds) -> Area:
        box = _boxes(bounds, self._camera.visible)[0]
        shares = (box[[0, 3, 2, 1]] * (1, -1, 1, -1) if self._upside_down else box) / 2 + 0.5
        left, bottom, right, top = (shares * (self._camera.pixels * 2)).round().astype(int).tolist()
        return left, bottom, right, top

    @contextmanager
    def redrawing(self, bounds: Bounds, *, clear: bool = True) -> Iterator[None]:
        """Let nothing be drawn outside these bounds. They are cleared first, unless `clear` is false."""
        with self.drawing(None, bounds), self._gpu.drawing(clip=self._pixels_of(bounds)):
            if clear:
                self._gpu.clear(_CLEAR)
            yield

    def draw(self, *, opaque: bool = False, within: Bounds | None = None) -> None:
        """Lay it over the board's rectangle, or only over some bounds. `opaque` replaces what is there."""
        box = _boxes(within, self._camera.visible)
        if self._camera.commands is None:
            self._lay(box, opaque, None, False)
            return
        changed = self._changed if np.array_equal(box, self._covered) else WHOLE
        self._camera.commands.append(
            DrawCommand(self, box, changed, partial(self._lay, box, opaque), still=True)
        )
        self._changed, self._covered = NOTHING, box

    def _lay(self, box: Boxes, opaque: bool, _: object, turned: bool) -> None:
        gpu, buffer = self._gpu, self._buffer
        if buffer and opaque and self._upside_down and box is WHOLE:
            gpu.copy(buffer, (0, 0, *buffer.size), gpu.viewport if turned else upside_down(gpu.viewport))
        elif buffer:
            self._stretch(buffer, box, box, "replace" if opaque else "over", turned)

    def keep(self, draw: Callable[[], object], version: object = None) -> None:
        """Show what `draw` draws, calling it again only once the camera has moved or `version` differs."""
        shows = self._camera.visible, self._camera.pixels, version
        if shows != self._shows:
            self._shows = shows
            with self.drawing():
                draw()
        self.draw()
