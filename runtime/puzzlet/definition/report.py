"""Collecting the faults of one load, so that all are reported in one pass."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from puzzlet import limits
from puzzlet.definition.yaml_hints import full_width_cure
from puzzlet.faults import Fault, Place, PuzzleError
from puzzlet.source import place_of


class Report:
    """Keeps the first fault at each place: a later one there is only its consequence."""

    def __init__(self) -> None:
        self._faults: dict[object, Fault] = {}
        self.count = 0
        """Rises with every fault, repeats included, to tell whether a part was sound."""

    def add(self, at: object, message: str) -> None:
        """`at` is a `Place`, or a value that was read from a file."""
        self.extend(Fault(message, at if isinstance(at, Place) else place_of(at)))

    def extend(self, *faults: Fault) -> None:
        """Add faults. Past the most that are shown, the load stops."""
        for fault in faults:
            self.count += 1
            if fault.place and "full-width" not in fault.message:
                fault = replace(fault, message=fault.message + full_width_cure(fault.place.line_text))
            self._faults.setdefault(fault.place or fault.message, fault)
            if len(self._faults) > limits.FAULTS_SHOWN:
                self.raise_if_any()

    def add_missing(self, at: object, message: str) -> None:
        """A fault of omission. It stands at the start of a mapping, beside any fault in the first key."""
        self.count += 1
        self._faults.setdefault((place_of(at), message), Fault(message, place_of(at)))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Add the faults that this block raises, and go on after it."""
        try:
            yield
        except PuzzleError as error:
            self.extend(*error.faults)

    def raise_if_any(self) -> None:
        """Raise a `PuzzleError` with all the faults, in the order of their places."""
        if self._faults:
            raise PuzzleError(
                *sorted(dict.fromkeys(self._faults.values()), key=lambda fault: fault.place or Place(""))
            )
