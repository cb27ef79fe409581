"""A hint for a drag: a hand that walks the next few steps, from wherever the player has got to."""

import itertools
import math
from collections.abc import Sequence

from puzzlet.stage.kit import WHITE, Painter, Picture, Point, Sprite, View, ease_in_out, ink_on
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State

_STEPS_SHOWN = 5
_STEP_SECONDS, _REST_SECONDS = 0.34, 0.55
_WALKS = 4
"""After this many the hand stays at its start, so that a hint which is left alone needs no more frames."""


class DragHint:
    """It lives in the view's highlight, and ends when that is cleared."""

    def __init__(self, view: View[MatchCascade, State]) -> None:
        self._view, self._layer = view, view.highlight.layer
        self._path: Sequence[int] = ()
        self._hand: Sprite | None = None
        self._seconds = 0.0
        self.ahead: list[int] = []
        """The cells that the hand walks: where the player is, and the next few."""

    @property
    def is_shown(self) -> bool:
        return self._hand is not None and self._hand in self._layer

    @property
    def animating(self) -> bool:
        return (
            self.is_shown
            and not self._view.look.reduced_motion
            and self._seconds < _WALKS * self._walk_seconds
        )

    @property
    def _walk_seconds(self) -> float:
        return (len(self.ahead) - 1) * _STEP_SECONDS + 2 * _REST_SECONDS

    def show(self, path: Sequence[int]) -> None:
        """Start a hint for this drag."""
        self._path = path
        self._draw(())

    def follow(self, played: Sequence[int]) -> None:
        """The player's drag so far has changed. It is empty when the piece has been put back."""
        if self.is_shown:
            self._draw(played)

    def _draw(self, played: Sequence[int]) -> None:
        pairs = zip(played, self._path, strict=False)
        kept = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        # A player who has left the path is led back along their own, which undoes those steps.
        way = [*played[: kept - 1 : -1], *self._path[kept - 1 :]] if kept else list(self._path)
        self.ahead, self._seconds = way[: _STEPS_SHOWN + 1], _REST_SECONDS if kept else 0
        view, colour = self._view, self._view.look.colors.hint
        points = [view.cells.centre(cell) for cell in self.ahead]
        self._layer.empty()
        for at, (start, end) in reversed(list(enumerate(itertools.pairwise(points)))):
            angle = math.degrees(math.atan2(end[0] - start[0], end[1] - start[1]))
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            self._layer.add(self._arrow(), middle, angle=angle, grow=1 - 0.09 * at).alpha = 255 - 32 * at
        for cell in {*self.ahead[: not kept], *self.ahead[len(way) - 1 :]}:
            self._layer.add(view.cells.frame(cell, 0.06), view.cells.centre(cell), color=colour)
        self._hand = self._layer.add(view.art.picture("hand", 1.7, _paint_hand), points[0])

    def _arrow(self) -> Picture:
        colour = self._view.look.colors.hint

        def paint(painter: Painter) -> None:
            half = [(0.06, -0.36), (0.06, 0.12), (0.19, 0.12)]
            corners = [*half, (0, 0.4), *((-x, y) for x, y in reversed(half))]
            painter.polygon(corners, ink_on(colour), radius=0.03, stroke=0.05)
            painter.polygon(corners, colour, radius=0.03)

        return self._view.art.picture("hint arrow", (0.5, 0.9), paint)

    def update(self, seconds: float) -> None:
        """Walk on."""
        if not (self.animating and self._hand):
            return
        self._seconds += seconds / self._view.look.pace
        walked = (self._seconds % self._walk_seconds - _REST_SECONDS) / _STEP_SECONDS if self.animating else 0
        step, share = divmod(min(max(walked, 0), len(self.ahead) - 1), 1)
        start, end = (
            self._view.cells.centre(self.ahead[min(int(step) + on, len(self.ahead) - 1)]) for on in (0, 1)
        )
        share = ease_in_out(share)
        self._hand.position = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _paint_hand(painter: Painter) -> None:
    """Its fingertip is at the middle of the picture."""
    fingers: list[tuple[list[Point], float]] = [
        ([(0, -0.03), (0.17, -0.42)], 0.135),
        ([(0.21, -0.25), (0.27, -0.42)], 0.125),
        ([(0.33, -0.25), (0.37, -0.42)], 0.12),
        ([(0.44, -0.26), (0.47, -0.42)], 0.11),
        ([(-0.03, -0.42), (0.2, -0.6)], 0.13),
        ([(0.29, -0.53), (0.37, -0.49)], 0.33),
    ]
    for fill, more, blur in ((0, 0, 0, 110), 0.08, 0.035), ((30, 30, 50, 255), 0.055, 0), (WHITE, 0, 0):
        for points, width in fingers:
            painter.line(points, fill, width + more, blur=blur)
    creases = [
        [(0.145, -0.24), (0.19, -0.35)],
        [(0.275, -0.25), (0.3, -0.35)],
        [(0.39, -0.26), (0.41, -0.35)],
    ]
    painter.lines(creases, (30, 30, 50, 255), 0.02)
