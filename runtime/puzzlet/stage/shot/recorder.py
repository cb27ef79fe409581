"""Playing moves before a camera that is off the screen."""

from collections.abc import Iterator, Sequence

from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait, step
from puzzlet.faults import IllegalMove, PuzzleError
from puzzlet.stage import platform
from puzzlet.stage.boards import Listener, SceneView
from puzzlet.stage.boards.snapshot import Offscreen
from puzzlet.stage.kit import Image, Look, Rect
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.quads import cover

_FRAME_MS = 40
_LONGEST_ANIMATION_MS = 20_000
_LONGEST_WAIT_MS = 4_000
"""Of a longer wait, a GIF shows only the end."""


class _Strict(Listener):
    def refused(self, move: str, error: IllegalMove) -> None:
        raise error

    def failed(self, error: PuzzleError) -> None:
        raise error


class Recorder:
    """Takes pictures of a puzzle as moves are played."""

    def __init__(self, puzzle: Puzzle, seed: int | None, size: tuple[int, int], look: Look) -> None:
        self._game, self._look, self._canvas = puzzle.start(seed), look, Offscreen(size)
        self._scene = SceneView(self._game, Rect(0, 0, *size), look, _Strict())
        if len(self._scene.boards) > 1:
            self._scene.resize(Rect(14, 14, size[0] - 28, size[1] - 28))
        self._backdrop = None
        if file := look.theme.images.get("background"):
            self._backdrop = Bitmap(platform.current.painting.resized(file, size, crop=True))

    def _draw(self) -> None:
        if self._backdrop:
            cover(self._backdrop)
        self._scene.draw(self)

    def _frame(self) -> Image:
        return self._canvas.capture(self._draw, (*self._look.colors.background[:3], 255))

    def _settling(self, *, wholly: bool) -> Iterator[None]:
        """A step for each frame, until the picture has caught up or, `wholly`, until it is still."""
        for _ in range(_LONGEST_ANIMATION_MS // _FRAME_MS):
            if not self._scene.busy:
                break
            self._scene.animate(_FRAME_MS / 1000)
            yield
        for _ in range(3000 // _FRAME_MS if wholly else 0):
            if not self._scene.animating:
                break
            self._scene.animate(_FRAME_MS / 1000)
            yield

    def still(self, moves: Sequence[str]) -> Image:
        """The picture after these moves, once nothing moves any more."""
        for move in moves:
            self._game.play(move)
        self._scene.refresh()
        for _ in self._settling(wholly=True):
            pass
        return self._frame()

    def frames(self, moves: Sequence[str]) -> Iterator[tuple[Image, int]]:
        """Each with the milliseconds that it lasts."""
        yield self._frame(), 700
        for move, following in zip(moves, [*moves[1:], ""], strict=False):
            if is_wait(move):
                yield from self._waiting(move)
                continue
            self._scene.play(move)
            # Where a wait follows, the animation runs in its time, as it does in play.
            if not is_wait(following):
                yield from ((self._frame(), _FRAME_MS) for _ in self._settling(wholly=False))
                yield self._frame(), 160
        yield from ((self._frame(), _FRAME_MS) for _ in self._settling(wholly=True))
        yield self._frame(), 1800

    def _waiting(self, move: str) -> Iterator[tuple[Image, int]]:
        step(self._game.world, move)  # Refuses a wait that cannot be read.
        left = int(move.split()[1])
        while left and self._game.status == "playing":
            span = left - _LONGEST_WAIT_MS if left > _LONGEST_WAIT_MS else min(left, _FRAME_MS)
            left -= span
            self._scene.play(f"wait {span}")
            self._scene.animate(min(span, _FRAME_MS) / 1000)
            yield self._frame(), _FRAME_MS
