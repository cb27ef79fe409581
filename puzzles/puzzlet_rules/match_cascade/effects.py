"""What a move did, for a view to show. It is worked out only when asked for, by playing the move again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from puzzlet.plugin import Chance
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.layout import Layout
from puzzlet_rules.match_cascade.core.phases import CLEAR, COLLECT, FALL, SHUFFLE, STRIKE
from puzzlet_rules.match_cascade.legend import Legend
from puzzlet_rules.match_cascade.move_runner import Run
from puzzlet_rules.match_cascade.settings import Reach
from puzzlet_rules.match_cascade.state import State

_REACHES = (*get_args(Reach), "wide-cross", "wide-area", "everything")


class Combo(NamedTuple):
    kind: str
    cells: list[int]
    made: int | None
    """The cell on which it leaves a special."""


class Blast(NamedTuple):
    cell: int
    special: str
    clears: str
    """As in the settings or, for two that combine, also `wide-cross`, `wide-area` or `everything`."""
    axis: int
    cells: list[int]
    """What it struck that nothing had struck before it."""


class Cleared(NamedTuple):
    """One round. `before` differs from the last state only where a combination has made specials."""

    chain: int
    before: State
    combos: list[Combo]
    blasts: list[Blast]
    worn: list[tuple[int, str]]
    """Each cell and cover that lost a layer."""
    hit: list[int]
    """The cells of blockers that took a hit. Those that broke are gone from `state`."""
    points: int
    state: State


class Fell(NamedTuple):
    falls: list[tuple[int, int]]
    """From and to, the lowest of each column first."""
    refills: list[tuple[int, int]]
    """Each new thing's cell, and its place in its column's line: 1 comes in first."""
    state: State


class Collected(NamedTuple):
    cells: list[int]
    state: State


class Shuffled(NamedTuple):
    moves: list[tuple[int, int]]
    """From and to. A cell that has changed and is no one's `to` was dealt a new piece."""
    state: State


class Converted(NamedTuple):
    cells: list[int]
    state: State


Stage = Cleared | Fell | Collected | Shuffled | Converted


@dataclass(frozen=True, eq=False)
class Effects:
    layout: Layout
    legend: Legend
    before: State
    chance: int
    start: int | Sequence[int]
    converted: Converted | None = None

    @property
    def path(self) -> Sequence[int]:
        """The cells of the drag, swap or tap. A method has none."""
        return () if isinstance(self.start, int) else self.start

    def stages(self) -> Iterator[Stage]:
        """What follows once the path has been played, in order, each with the board after it."""
        if self.converted:
            yield self.converted
        run = Run(self.layout, self.before, Chance(self.chance), self.start)
        last = run.state
        for phase in run.phases():
            cells = run.listed(t.CELLS, t.CELL_COUNT)
            if phase == STRIKE and run.phase == CLEAR:
                last = run.state
                combos, blasts = self._combos(run, cells), self._blasts(run, last, cells)
                continue
            if not (phase == SHUFFLE or (cells and phase in (CLEAR, FALL, COLLECT))):
                continue
            state = run.state
            if phase == CLEAR:
                yield self._round(last, state, cells, combos, blasts)
            elif phase == FALL:
                moves = [(int(run.work[t.SOURCE][cell]), cell) for cell in cells]
                refills = [(cell, -source) for source, cell in moves if source < 0]
                yield Fell([move for move in moves if move[0] >= 0], refills, state)
            elif phase == COLLECT:
                yield Collected(cells, state)
            elif state[:2] != last[:2]:
                yield Shuffled(_pair_off(last, state), state)
            last = state

    def _combos(self, run: Run, cells: list[int]) -> list[Combo]:
        combos, start = [], 0
        for at, size in enumerate(run.listed(t.COMBO_SIZE, t.COMBO_COUNT)):
            made = int(run.work[t.MADE_AT][at]) if run.work[t.MADE][at] else None
            kind = self.legend.things[run.work[t.COMBO_KIND][at]].name
            combos.append(Combo(kind, cells[start : start + size], made))
            start += size
        return combos

    def _blasts(self, run: Run, state: State, cells: list[int]) -> list[Blast]:
        struck = defaultdict(list)
        for cell in cells:
            struck[t.BESIDE - 1 - int(run.work[t.CAUSE][cell])].append(cell)
        combined, centre = divmod(int(run.work[t.NOTES][t.COMBINED]), self.layout.cells)
        blasts = []
        for cell in cells:
            special, axis = divmod(state.extra[cell], t.MOST_AXES)
            spent = combined >= 0 and cell != centre and cell in self.path and state.tally[t.CHAIN] == 0
            if special and state.kind[cell] <= self.layout.kinds and not spent:
                reach = (
                    combined if combined >= 0 and cell == centre else self.layout.traits[t.CLEARS][special]
                )
                blasts.append(
                    Blast(cell, self.legend.things[special].name, _REACHES[reach], axis, struck[cell])
                )
        return blasts

    def _round(
        self, before: State, after: State, cells: list[int], combos: list[Combo], blasts: list[Blast]
    ) -> Cleared:
        covers = zip(self.legend.settings.covers, before.layers, after.layers, strict=True)
        worn = [(cell, str(name)) for name, old, new in covers for cell in cells if old[cell] != new[cell]]
        blockers = (cell for cell in cells if before.kind[cell] > self.layout.kinds)
        hit = [cell for cell in blockers if before.extra[cell] != after.extra[cell]]
        points = after.tally[t.POINTS] - before.tally[t.POINTS]
        return Cleared(after.tally[t.CHAIN], before, combos, blasts, worn, hit, points, after)


def _pair_off(before: State, after: State) -> list[tuple[int, int]]:
    old, new = (list(zip(state.kind, state.extra, strict=True)) for state in (before, after))
    changed = [cell for cell in range(len(old)) if old[cell] != new[cell]]
    left = defaultdict(list)
    for cell in changed:
        left[old[cell]].append(cell)
    return [(left[new[cell]].pop(), cell) for cell in changed if left[new[cell]]]
