"""What `tune` may change on a stack: its speed, and then its tolerance."""

import re
from collections.abc import Callable, Iterable

from puzzlet.analysis.kit import Change, Edits, Knob
from puzzlet.plugin.brushes import Set
from puzzlet.script import Apply
from puzzlet_rules.slice_stack.rule import SliceStack

_STEPS = 150
_SLOWEST, _FASTEST = 0.25, 3
"""Times the speed as it is written."""
_WIDEST_SNAP, _NARROWEST_SNAP = 0.15, 0.01
"""As shares of the base's shorter side."""


class StackEdits(Edits[SliceStack]):
    def knobs(self) -> Iterable[Knob]:
        tolerance, side = self.rule.settings.tolerance, min(self.rule.grid.extent)

        def speeds(end: float) -> list[Change]:
            return _steps("speed", lambda share: self._speed(end**share))

        def tolerances(end: float) -> list[Change]:
            return _steps("tolerance", lambda share: round(tolerance + (end - tolerance) * share, 3))

        return [
            Knob(speeds(_SLOWEST), speeds(_FASTEST)),
            Knob(
                tolerances(max(tolerance, side * _WIDEST_SNAP)),
                tolerances(min(tolerance, side * _NARROWEST_SNAP)),
            ),
        ]

    def _speed(self, factor: float) -> float | str:
        """A number is scaled. An expression gets a factor in front, or has the one from last time scaled."""
        speed = self.rule.settings.speed
        if speed.constant is not None:
            return float(f"{speed.constant * factor:.3g}")
        if scaled := re.fullmatch(r"([0-9.]+) \* (\w*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))", str(speed)):
            return f"{float(scaled[1]) * factor:.3g} * {scaled[2]}"
        is_call = isinstance(root := speed.expression.root, Apply) and root.operator in ("min", "max")
        return f"{factor:.3g} * {speed}" if is_call else f"{factor:.3g} * ({speed})"


def _steps(key: str, value: Callable[[float], float | str]) -> list[Change]:
    values = dict.fromkeys(value(step / _STEPS) for step in range(_STEPS + 1))
    return [Change([Set((key,), each)]) for each in list(values)[1:]]
