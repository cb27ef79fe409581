"""A position as a few numbers: some bits for each place on a layer that can change, and none for the rest."""

from typing import Any, NamedTuple

import numpy as np

from puzzlet_rules.pattern_rewrite.core.tables import PLACES
from puzzlet_rules.pattern_rewrite.solver.changes import Changes, Masks

_WORD_BITS = 62
# The columns of `Packing.fields`.
CELL, LAYER, WORD, SHIFT, DIGITS, FIRST_THING = range(6)


class Packing(NamedTuple):
    fields: Any
    """A row for each place that can change, in the order of the cells."""
    of_cell: Any
    """Each cell's first field, and last the number of fields."""
    of_word: Any
    """The same for each word of a key."""
    digits: Any
    """The digit that stands for each thing, by its bit modulo `PLACES`."""
    things: Any
    """The reverse: from a field's `FIRST_THING` on, the bit for each digit."""


def packing_for(changes: Changes, cells: Masks, present: list[int]) -> Packing:
    """It suits every position that can follow this one."""
    digits, things, layers, roaming = np.zeros(PLACES, np.int64), [0], [], changes.roaming(cells)
    for layer in changes.things.layers:
        if bits := [thing.bit for thing in changes.things.within(roaming & layer)]:
            layers.append((layer, len(bits).bit_length(), len(things)))
            digits[[bit % PLACES for bit in bits]] = range(1, len(bits) + 1)
            things += [0, *bits]
    fixed, fields, word, shift = (cells & ~changes.loose).tolist(), [], 0, 0
    for cell in present:
        for layer, width, first in layers:
            if not fixed[cell] & layer:
                word, shift = (word + 1, 0) if shift + width > _WORD_BITS else (word, shift)
                fields.append([cell, layer, word, shift, (1 << width) - 1, first])
                shift += width
    table = np.array(fields, np.int64).reshape(-1, 6)
    of_cell = np.searchsorted(table[:, CELL], np.arange(len(cells) + 1)).astype(np.int64)
    of_word = np.searchsorted(table[:, WORD], np.arange(word + 2)).astype(np.int64)
    return Packing(table, of_cell, of_word, digits, np.array(things, np.int64))


def pack(packing: Packing, cells: Masks) -> Masks:
    """A board's key."""
    fields, key = packing.fields, np.zeros(len(packing.of_word) - 1, np.int64)
    digits = packing.digits[(cells[fields[:, CELL]] & fields[:, LAYER]) % PLACES]
    np.bitwise_or.at(key, fields[:, WORD], digits << fields[:, SHIFT])
    return key
