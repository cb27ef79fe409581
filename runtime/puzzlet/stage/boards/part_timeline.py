"""Showing what a move did to the parts one connection at a time: the blow, then the answer to it."""

from collections import ChainMap, deque
from collections.abc import Iterator
from itertools import pairwise

from puzzlet.engine.events import Assigned, Event, Fired, PartCalled
from puzzlet.engine.world import World
from puzzlet.plugin import Facts
from puzzlet.script import Value

_PAUSE = 0.4
_LONGEST = 2.4
"""Seconds for all of one move, however many connections it has run."""


class PartTimeline:
    def __init__(self, world: World) -> None:
        self.world = world
        self._older_vars: dict[str, Value] = {}
        self._groups: deque[list[Event]] = deque()
        self._pause = self._wait = 0.0

    @property
    def facts(self) -> Facts:
        """The world's facts, with each var as far as it has been shown."""
        return ChainMap(self._older_vars, self.world.facts)  # type: ignore[arg-type]

    @property
    def busy(self) -> bool:
        return bool(self._groups)

    def begin(self, world: World, events: list[Event]) -> None:
        """Start on the events that led to this world. What is left of earlier ones is dropped."""
        assigned = [event for event in events if isinstance(event, Assigned)]
        self.world, self._older_vars = world, {event.name: event.before for event in reversed(assigned)}
        starts = [index for index, event in enumerate(events) if isinstance(event, Fired)]
        ends = [
            end
            for start, end in pairwise([*starts, len(events)])
            if any(isinstance(event, PartCalled) for event in events[start:end])
        ]
        self._groups = deque(events[start:end] for start, end in pairwise([0, *ends, len(events)]))
        self._pause, self._wait = min(_PAUSE, _LONGEST / len(self._groups)), 0.0

    def advance(self, seconds: float) -> Iterator[list[Event]]:
        """The groups of events whose time has come. `facts` follows each as it is given."""
        self._wait -= seconds
        while self._groups and self._wait <= 0:
            group = self._groups.popleft()
            self._older_vars.update((each.name, each.after) for each in group if isinstance(each, Assigned))
            if not self._groups:
                self._older_vars.clear()
            self._wait += self._pause
            yield group
