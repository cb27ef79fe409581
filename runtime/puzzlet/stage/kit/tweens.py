"""Eased changes over time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Easing = Callable[[float], float]
Action = Callable[[], object]


def linear(t: float) -> float:
    """At an even speed."""
    return t


def ease_in(t: float) -> float:
    """Starts slowly."""
    return t**3


def ease_out(t: float) -> float:
    """Ends slowly."""
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    """Starts and ends slowly."""
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Goes a little too far, and comes back."""
    return 1 + 2.4 * (t - 1) ** 3 + 1.4 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    """Ends where it began."""
    return math.sin(math.pi * t) if t < 1 else 0


def wobble(t: float) -> float:
    """Swings to both sides, and ends where it began."""
    return math.sin(5 * math.pi * t) * (1 - t)


def _between(start: Any, end: Any, share: float, name: str) -> Any:
    if isinstance(start, tuple):
        return tuple(_between(a, b, share, name) for a, b in zip(start, end, strict=True))
    value = end if share == 1 else start + (end - start) * share
    return min(max(round(value), 0), 255) if name in ("color", "alpha") else value


@dataclass(eq=False)
class _Tween:
    start: float
    seconds: float
    ease: Easing
    step: Callable[[float], object] | None
    then: Action | None
    target: object = None
    ends: dict[str, Any] = field(default_factory=dict)
    starts: dict[str, Any] | None = None


class Tweens:
    """Changes that are under way or waiting, on one clock."""

    def __init__(self) -> None:
        self._now = 0.0
        self._tweens: dict[_Tween, None] = {}
        self._owners: dict[tuple[int, str], _Tween] = {}

    @property
    def busy(self) -> bool:
        return bool(self._tweens)

    def to(
        self,
        target: object,
        seconds: float,
        *,
        ease: Easing = ease_out,
        delay: float = 0,
        then: Action | None = None,
        **ends: Any,
    ) -> None:
        """Move attributes, numbers or tuples, to these values. On starting it takes them from other tweens."""
        self._tweens[_Tween(self._now + delay, seconds, ease, None, then, target, ends)] = None

    def run(
        self,
        seconds: float,
        step: Callable[[float], object],
        *,
        ease: Easing = ease_out,
        delay: float = 0,
        then: Action | None = None,
    ) -> None:
        """Call `step` each frame with the eased share of the time that has passed."""
        self._tweens[_Tween(self._now + delay, seconds, ease, step, then)] = None

    def after(self, delay: float, then: Action) -> None:
        """Call `then` after so many seconds."""
        self._tweens[_Tween(self._now + delay, 0, linear, None, then)] = None

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._now += seconds
        for tween in sorted(self._tweens, key=lambda each: each.start):
            if tween.start <= self._now and tween in self._tweens:
                self._advance(tween)

    def _advance(self, tween: _Tween) -> None:
        if tween.starts is None:
            tween.starts = {name: getattr(tween.target, name) for name in tween.ends}
            self._owners.update({(id(tween.target), name): tween for name in tween.ends})
        done = self._now >= tween.start + tween.seconds
        share = tween.ease(1 if done else (self._now - tween.start) / tween.seconds)
        for name, end in tween.ends.items():
            if self._owners.get((id(tween.target), name)) is tween:
                setattr(tween.target, name, _between(tween.starts[name], end, share, name))
                if done:
                    del self._owners[id(tween.target), name]
        if tween.step:
            tween.step(share)
        if done:
            self._tweens.pop(tween, None)
            if tween.then:
                tween.then()

    def finish(self) -> None:
        """Jump to the end of every tween, and of those that they start."""
        while self._tweens:
            self._now = max(self._now, min(each.start + each.seconds for each in self._tweens))
            self.update(0)

    def clear(self) -> None:
        """Drop every tween where it is. Their `then` is not called."""
        self._tweens.clear()
        self._owners.clear()
