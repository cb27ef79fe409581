"""Where new pieces come in, and the queues that they come from. `core/gravity.py` brings them in."""

import re

from puzzlet.plugin import GridError, Text, column_name, quoted, suggest
from puzzlet_rules.match_cascade.core.layout import CODES, EMPTY, RANDOM, VOID
from puzzlet_rules.match_cascade.legend import is_one_token
from puzzlet_rules.match_cascade.reader import Reader

_AND_SO_ON = ("...", "…")


def read(level: Reader) -> None:
    """Each column has a queue, which all its spawn cells share. A spawn cell may have one of its own."""
    layout, settings = level.layout, level.settings
    layout.spawns = [0] * layout.cells
    for cell in level.flow.starts if settings.spawn is None else level.rule.cells(settings.spawn):
        layout.spawns[cell] = 1 + cell % layout.columns
    layout.queues = [[] for _ in range(layout.columns)]
    layout.endless = [int(settings.refill == "random")] * layout.columns
    given: set[int] = set()
    for name, text in settings.refill.items() if isinstance(settings.refill, dict) else ():
        queue = _queue_named(level, name)
        if queue in given:
            level.fault(f"{quoted(name)} already has a queue.", name)
        elif queue is not None:
            given.add(queue)
            layout.queues[queue], layout.endless[queue] = _read_queue(level, text)
    layout.refills, layout.refills_at_random = settings.refill != "none", any(layout.endless)
    layout.shuffles = settings.when_stuck == "shuffle" if settings.when_stuck else layout.refills_at_random
    has_random = any(token % CODES == RANDOM for queue in layout.queues for token in queue)
    layout.has_chance |= layout.refills_at_random or layout.shuffles or has_random
    level.board.taken = [0] * len(layout.queues)


def _queue_named(level: Reader, name: Text) -> int | None:
    layout, columns = level.layout, [column_name(column) for column in range(level.grid.columns)]
    if name.strip().upper() in columns:
        column = columns.index(name.strip().upper())
        if any(level.grid.present[column :: layout.columns]) and not any(
            layout.spawns[column :: layout.columns]
        ):
            level.fault(f"No pieces come in on column {columns[column]}. Give it a cell in `spawn`.", name)
        return column
    try:
        cell = level.grid.cell(name)
    except GridError:
        level.fault(f"There is no column {quoted(name)}.{suggest(name, columns[:50])}", name)
        return None
    if not layout.spawns[cell]:
        level.fault(f"No pieces come in at {level.grid.name(cell)}. Add it to `spawn`.", name, cell=cell)
    if layout.spawns[cell] <= layout.columns:
        layout.queues.append([])
        layout.endless.append(0)
        layout.spawns[cell] = len(layout.queues)
    return layout.spawns[cell] - 1


def _read_queue(level: Reader, text: Text) -> tuple[list[int], int]:
    """Its tokens, and 1 if it goes on at random."""
    names, written = level.legend.numbers, text.rstrip()
    if written.strip().lower() == "random" and "random" not in names and not names.keys() >= set("random"):
        return [], 1
    ending = next((each for each in _AND_SO_ON if written.endswith(each)), "")
    queue: list[int] = []
    for word in re.finditer(r"\S+", written.removesuffix(ending)):
        for offset, each in enumerate([word[0]] if is_one_token(word[0], level.settings) else word[0]):
            try:
                if level.legend.read(each) in (EMPTY, VOID):
                    raise ValueError(f"A queue holds pieces and blockers, not {quoted(each)}.")
                queue.append(level.legend.read_placed(each))
            except ValueError as error:
                level.fault(str(error), text.part(word.start() + offset))
                return queue, 0
    return queue, int(bool(ending))
