"""The outlines that tell kinds apart without colour. Each lies within -1 to 1, with y downward."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Outline = NDArray[np.float64]

_TURN = np.linspace(0, 2 * np.pi, 48, endpoint=False)


def _polar(radii: Iterable[float], first_angle: float = -np.pi / 2) -> Outline:
    lengths = np.array(list(radii))
    angles = first_angle + np.linspace(0, 2 * np.pi, len(lengths), endpoint=False)
    return np.column_stack([lengths * np.cos(angles), lengths * np.sin(angles)])


def _fitted(xs: Outline, ys: Outline, size: float = 1.0) -> Outline:
    points = np.column_stack([xs, ys])
    low, high = points.min(axis=0), points.max(axis=0)
    return np.asarray((points - (low + high) / 2) / (high - low).max() * 2 * size)


def softened(corners: Outline, cut: float = 0.2, rounds: int = 2) -> Outline:
    """The polygon with its corners rounded off, by cutting them again and again."""
    for _ in range(rounds):
        step = np.roll(corners, -1, axis=0) - corners
        corners = np.stack([corners + cut * step, corners + (1 - cut) * step], axis=1).reshape(-1, 2)
        cut = min(cut, 0.25)
    return corners


def _soft(corners: Outline, cut: float = 0.14, size: float = 1.0) -> Outline:
    xs, ys = softened(corners, cut).T
    return _fitted(xs, ys, size)


def _flame() -> Outline:
    tongues = [(0.1, -1.1), (0.42, -0.5), (0.4, -0.2), (0.74, -0.52), (0.98, 0.3), (0.6, 0.95), (0, 1.05)]
    tongues += [(-0.6, 0.95), (-0.98, 0.3), (-0.66, -0.5), (-0.42, -0.16), (-0.36, -0.66)]
    return _soft(np.array(tongues), 0.2)


def _leaf() -> Outline:
    along, across = np.cos(_TURN), 0.68 * np.sin(_TURN) * np.abs(np.sin(_TURN)) ** 0.7
    return _fitted(along + across, across - along, 0.9)


def _moon() -> Outline:
    outer, inner = np.linspace(0.2, 4.51, 26), np.linspace(3.75, 0.96, 14)
    xs = np.concatenate([np.cos(outer), 0.44 + 0.7 * np.cos(inner)])
    return _fitted(xs, np.concatenate([np.sin(outer), -0.44 + 0.7 * np.sin(inner)]), 0.92)


def _heart() -> Outline:
    ys = -13 * np.cos(_TURN) + 5 * np.cos(2 * _TURN) + 1.6 * np.cos(3 * _TURN) + 0.6 * np.cos(4 * _TURN)
    return _fitted(16 * np.sin(_TURN) * np.abs(np.sin(_TURN)) ** 1.2, ys, 0.98)


def _plus() -> Outline:
    arm = np.array([(-0.42, -1), (0.42, -1), (0.42, -0.42)])
    return _soft(np.concatenate([arm, arm[:, ::-1] * (-1, 1), -arm, arm[:, ::-1] * (1, -1)]), size=0.92)


SHAPES: dict[str, Callable[[], Outline]] = {
    "flame": _flame,
    "drop": lambda: _fitted(np.sin(_TURN) * np.sin(_TURN / 2) ** 0.8, -np.cos(_TURN)),
    "leaf": _leaf,
    "star": lambda: _soft(_polar([1, 0.56] * 5), 0.18, 1.04),
    "moon": _moon,
    "heart": _heart,
    "square": lambda: _soft(_polar([1] * 4, np.pi / 4), size=0.82),
    "diamond": lambda: _soft(_polar([1, 0.84] * 2), 0.1),
    "triangle": lambda: _soft(_polar([1] * 3), 0.12),
    "hexagon": lambda: _soft(_polar([1] * 6), 0.1, 0.96),
    "circle": lambda: _polar([0.9] * 48),
    "plus": _plus,
    "flower": lambda: _polar(0.72 + 0.26 * np.abs(np.cos(3 * _TURN))),
}
_USUAL = dict(zip("RBGLDHJPYOW", SHAPES, strict=False))


def assign(letters: Iterable[str]) -> dict[str, tuple[str, bool]]:
    """A shape for each kind, and whether it has a dot: shapes are used twice where there are many kinds.

    A well-known letter has the same shape in every level.
    """
    letters = list(letters)
    chosen = {letter: (_USUAL[letter.upper()], False) for letter in letters if letter.upper() in _USUAL}
    free = ((name, dot) for dot in (False, True) for name in SHAPES if (name, dot) not in chosen.values())
    return {letter: chosen.get(letter) or next(free) for letter in letters}
