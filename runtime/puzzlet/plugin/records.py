"""Records: dataclasses whose fields a kernel reads and writes by name.

A field is an `int`, a `bool`, a `Row` or `Rows`. Play uses the dataclass as it is. For a kernel, `pack` lays it
out in one flat array and `unpack` opens that again. Compiled, an opened record is a single pointer, so it costs
nothing to pass however many fields it has. Rows can be indexed from 0, measured and looped over, but not sliced.

The array starts with a word for each field: its value, or the distance to its row. A row follows its length,
and the items of `Rows` are distances too. So a copy of the array is a copy of the record.
"""

from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Row = list[int]
Rows = list[list[int]]
Record = TypeVar("Record")

_DEPTHS = {int: 0, bool: 0, Row: 1, Rows: 2}
_known: dict[type, dict[str, int]] = {}


def depths(cls: Any) -> dict[str, int]:
    """Each field of a record, in order: 0 for a number, 1 for a `Row` and 2 for `Rows`."""
    if cls not in _known:
        _known[cls] = {field.name: _DEPTHS[field.type] for field in fields(cls)}  # type: ignore[index]
    return _known[cls]


def pack(record: Any) -> NDArray[np.int64]:
    """A record as one flat array."""
    words = [0] * len(depths(type(record)))

    def write(at: int, value: Any, depth: int) -> None:
        if depth == 0:
            words[at] = value
            return
        start = len(words) + 1
        words[at] = start - at
        words.append(len(value))
        words.extend(value if depth == 1 else [0] * len(value))
        for index in range(len(value) if depth == 2 else 0):
            write(start + index, value[index], 1)

    for at, (name, depth) in enumerate(depths(type(record)).items()):
        write(at, getattr(record, name), depth)
    return np.array(words, np.int64)


def unpack(cls: type[Record], array: NDArray[np.int64]) -> Record:
    """The record in a packed array. Changes to it are made in the array. Kernels may call this."""
    record, words = _view_class(tuple(depths(cls).items()))(), array.data
    record._words = words
    for at, (name, depth) in enumerate(depths(cls).items()):
        if depth == 1:
            setattr(record, name, words[_span(words, at)])
        elif depth == 2:
            rows = _span(words, at)
            setattr(record, name, [words[_span(words, row)] for row in range(rows.start, rows.stop)])
    return record  # type: ignore[no-any-return]


def places(cls: type[Record], array: NDArray[np.int64]) -> Record:
    """A record whose values are their own indices in the array, for reading many packed records at once."""
    indices = array.copy()
    record = unpack(cls, indices)
    for at, depth in enumerate(depths(cls).values()):
        span = _span(array, at) if depth else slice(at, at + 1)
        for part in (_span(array, row) for row in range(span.start, span.stop)) if depth == 2 else [span]:
            indices[part] = np.arange(part.start, part.stop)
    return record


def _span(words: Any, at: int) -> slice:
    start = at + words[at]
    return slice(start, start + words[start - 1])


@cache
def _view_class(names: tuple[tuple[str, int], ...]) -> type:
    def number(at: int) -> property:
        return property(lambda self: self._words[at], lambda self, value: self._words.__setitem__(at, value))

    numbers = {name: number(at) for at, (name, depth) in enumerate(names) if depth == 0}
    return type("PackedRecord", (), numbers)
