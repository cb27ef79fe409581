"""The editor's handles for size and travel, its preview, and plots of the timing window."""

from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from puzzlet.plugin import Chance, Context, Move, PuzzleError
from puzzlet.plugin.brushes import Arrow, Brushes, Edit, Handle, Number, Pixel, Plot, Set
from puzzlet_rules.slice_stack.bots import TIMING_ERROR
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.state import State, along
from puzzlet_rules.slice_stack.timing import Aim, delay, drop_after, window

_PLOTTED_HEIGHT = 40
_PREVIEW_ERRORS = (0, -130, 0, 0, 0, 110, -90, 0)
_LATE = TIMING_ERROR["greedy"]
_SMALLEST = 0.2


class StackBrushes(Brushes):
    title = "Stack"

    def goals(self) -> Sequence[str]:
        return ["height >= 20", "best_combo >= 5", "perfects >= 10"]

    def numbers(self) -> Sequence[Number]:
        """For a speed that is a number or `start + height * gain`. Typing replaces any other formula."""
        rule = self.draft.rule
        speeds = [state.speed for state, _ in self._drops([0, 0])]
        if not isinstance(rule, SliceStack) or len(speeds) < 2:
            return []
        start, gain = round(speeds[0], 3), round(speeds[1] - speeds[0], 3)

        def speed(start: float, gain: float) -> list[Edit]:
            formula = f"{start:g} {'-' if gain < 0 else '+'} height * {abs(gain):g}"
            return [Set(("speed",), formula if gain else _plain(start))]

        help = "Units a second. Typing here replaces any other formula for `speed`."
        return [
            Number("Speed at start", start, lambda value: speed(value, gain), help),
            Number("Speed gained per slab", gain, partial(speed, start), help),
        ]

    def _drops(self, errors: Iterable[int]) -> Iterator[tuple[State, int]]:
        """Each state as its slab appears, and the wait after which it is dropped, off by one of the errors.
        Scripts are not run, so a var in `speed` counts as 0."""
        rule, state = self.draft.rule, self.draft.state
        if not isinstance(rule, SliceStack):
            return
        seconds = 0.0
        with suppress(PuzzleError):
            for moves, error in enumerate(errors, 1):
                wait = max(1, delay(rule, state, Aim()) + error)
                yield state, wait
                seconds += wait / 1000
                facts = ChainMap({"moves": moves, "seconds": seconds}, defaultdict(float))
                context = Context(Chance(0), facts)
                state = rule.apply(rule.wait(state, wait, context).state, Move("drop"), context).state
                if state.missed:
                    return

    def preview(self) -> Sequence[str]:
        return [move for _, wait in self._drops(_PREVIEW_ERRORS) for move in drop_after(wait)]

    def plots(self) -> Sequence[Plot]:
        rule = self.draft.rule
        if not isinstance(rule, SliceStack):
            return []
        habits = {"On time": 0, f"{_LATE} ms late": _LATE}
        games = {
            name: [state for state, _ in self._drops([late] * _PLOTTED_HEIGHT)]
            for name, late in habits.items()
        }
        reaches = {
            "Time in which a drop snaps": lambda state: rule.settings.tolerance,
            "Time in which a drop lands": lambda state: min(
                state.tower.top.size[rule.axis(state)], rule.settings.travel
            ),
        }
        return [
            Plot(
                title,
                "Height",
                "Milliseconds",
                {
                    name: [(state.tower.height, window(reach(state), state.speed)) for state in states]  # type: ignore[no-untyped-call]
                    for name, states in games.items()
                },
            )
            for title, reach in reaches.items()
        ]

    def overlays(self, brush: str | None, hovered: int | None) -> Iterable[Arrow | Handle]:
        rule, view = self.draft.rule, self.draft.view
        if not isinstance(rule, SliceStack) or view is None or view.state.tower.height:
            return

        def at(axis: int, distance: float, height: float = 0) -> Pixel:
            x, z = along((0, 0), axis, distance)
            return Pixel(*view.pixel((x, height, z)))

        for axis, name in enumerate(("Length", "Width")):
            size = self.grid.extent[axis]
            drag = partial(self._resized, axis, (at(axis, 0), at(axis, 0.5)))
            yield Handle(at(axis, size / 2), f"{name} {size:g}", drag)
        axis, travel, height = rule.axes[0], rule.settings.travel, rule.settings.thickness
        yield Arrow(at(axis, -travel, height), at(axis, travel, height), color="muted")
        drag = partial(self._travelled, travel, (at(axis, 0), at(axis, -1)))
        yield Handle(at(axis, -travel, height), f"Travel {travel:g}", drag, "good")

    def _resized(self, axis: int, unit: tuple[Pixel, Pixel], start: Pixel, end: Pixel) -> list[Edit]:
        size = along(self.grid.extent, axis, _dragged(self.grid.extent[axis], unit, start, end))
        return [Set(("size",), [_plain(each) for each in size], "grid")]

    def _travelled(self, travel: float, unit: tuple[Pixel, Pixel], start: Pixel, end: Pixel) -> list[Edit]:
        return [Set(("travel",), _plain(_dragged(travel, unit, start, end)))]

    def stars(self, par: int) -> Sequence[str]:
        return [f"perfects >= {max(1, par // 3)}", f"perfects >= {max(1, 2 * par // 3)}"]


def _dragged(value: float, unit: tuple[Pixel, Pixel], start: Pixel, end: Pixel) -> float:
    """The value after a drag, to a tenth. `unit` is a drag that adds 1."""
    x, y = unit[1].x - unit[0].x, unit[1].y - unit[0].y
    added = ((end.x - start.x) * x + (end.y - start.y) * y) / (x * x + y * y)
    return max(_SMALLEST, round(value + added, 1)) if end != start else value


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
