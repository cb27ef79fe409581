"""Where things can get to on a board: keys to their exits, and new pieces to the cells that need them."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator

from puzzlet.plugin import Rows, quoted
from puzzlet_rules.match_cascade.core.board import is_blocker
from puzzlet_rules.match_cascade.core.layout import CODES, TAP
from puzzlet_rules.match_cascade.reader import Reader

# What a step costs a key. One that the player must make is the hardest to come by.
_FALL, _SLIDE, _PLAYED = 1, 2, 4

Step = tuple[int, int, int]
"""From a cell, to a cell, at a cost."""


def _lasting(level: Reader) -> set[int]:
    """The cells of blockers that never move and never break."""
    layout = level.layout
    kinds = {
        kind
        for kind in range(CODES)
        if is_blocker(layout, kind) and not (layout.loose[kind] or layout.hit_by[kind])
    }
    return {cell for cell, kind in enumerate(level.board.kind) if kind in kinds} if kinds else set()


def _drifts(level: Reader, diagonals: Rows) -> Iterator[Step]:
    """The steps that pieces take by themselves."""
    yield from ((cell, level.flow.ahead[cell], _FALL) for cell in level.grid.cells)
    yield from ((source, cell, _SLIDE) for hand in diagonals for cell, source in enumerate(hand))
    lasting = _lasting(level)
    for belt in level.layout.belts:
        moving = [cell for cell in belt if cell not in lasting]
        yield from ((cell, after, _SLIDE) for cell, after in itertools.pairwise(moving + moving[:1]))


def _costs(level: Reader, starts: Iterable[int], steps: Iterable[Step]) -> dict[int, int]:
    """The least cost of getting to each cell that can be got to."""
    open_cells, onward = set(level.grid.cells) - _lasting(level), defaultdict(list)
    for source, cell, cost in steps:
        onward[source].append((cost, cell))
    costs, heap = dict[int, int](), [(0, cell) for cell in sorted(starts)]
    while heap:
        total, cell = heapq.heappop(heap)
        if cell in open_cells and cell not in costs:
            costs[cell] = total
            for cost, other in onward[cell]:
                heapq.heappush(heap, (total + cost, other))
    return costs


def exit_distances(level: Reader, blocker: int) -> dict[int, int]:
    """For each cell from which a blocker can get to an exit, about how many clears that takes."""
    layout, steps = level.layout, list(_drifts(level, level.layout.diagonals))
    if layout.input != TAP:
        steps += [(cell, way[cell], _PLAYED) for way in layout.steps for cell in level.grid.cells]
    exits = (cell for cell in layout.exit_cells if layout.exits_at[cell] & layout.exits[blocker])
    return _costs(level, exits, ((cell, source, cost) for source, cell, cost in steps))


def check_exits(level: Reader) -> None:
    """Report each key that is drawn, or dropped, where it can reach no exit."""
    layout, settings = level.layout, level.settings
    for number, name, blocker in level.blockers():
        if not blocker.exits or (blocker.exits is True and not (settings.walls or _lasting(level))):
            continue
        reached = exit_distances(level, number)
        for cell in (
            cell for cell in level.grid.cells if level.board.kind[cell] == number and cell not in reached
        ):
            level.fault_on_map(f"{quoted(name)} can reach no exit from {level.grid.name(cell)}.", cell)
            break
        for text, token, allowed in zip(settings.drops, layout.drop_tokens, layout.drop_from, strict=True):
            cell = next((cell for cell in level.grid.cells if allowed[cell] and cell not in reached), -1)
            if token % CODES == number and cell >= 0 and cell not in _lasting(level):
                message = f"{quoted(name)} can reach no exit from {level.grid.name(cell)}, where it drops."
                level.fault(message, text, cell=cell)


def never_refilled(level: Reader, slide: bool) -> list[int]:
    """The cells that no new piece can get to, with or without `slide`."""
    layout = level.layout
    spawns = (
        cell
        for cell, queue in enumerate(layout.spawns)
        if queue and (layout.endless[queue - 1] or layout.queues[queue - 1])
    )
    reached = _costs(level, spawns, _drifts(level, level.flow.diagonals() if slide else []))
    lasting = _lasting(level)
    return [cell for cell in level.grid.cells if cell not in reached and cell not in lasting]
