"""What a move did, for a view to show. It is worked out only when asked for, by playing the move again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from puzzlet.plugin import Chance
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core import phases
from puzzlet_rules.match_cascade.core.blasts import blast_from
from puzzlet_rules.match_cascade.core.board import is_blocker
from puzzlet_rules.match_cascade.core.layout import Layout
from puzzlet_rules.match_cascade.legend import Legend
from puzzlet_rules.match_cascade.move_runner import Run, Start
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
    origin: int
    """Where it goes off: its own cell, or that to which a homing special has carried it."""


class Cleared(NamedTuple):
    """One round. `before` differs from the last state only where a combination has made specials."""

    chain: int
    before: State
    combos: list[Combo]
    blasts: list[Blast]
    chosen: list[int]
    """The cells that a script cleared."""
    worn: list[tuple[int, str]]
    """Each cell and cover that lost layers."""
    hit: list[int]
    """The cells of blockers that took a hit. Those that broke are gone from `state`."""
    points: int
    state: State


class Leg(NamedTuple):
    """A part of one piece's way down."""

    source: int
    """A cell, or for a new piece `-1 - spawn cell`."""
    cell: int
    is_fall: bool
    """Whether it follows the line of fall. If not, it is one step to another lane."""


class Fell(NamedTuple):
    """All falls and slides up to the next clear or collection."""

    legs: list[Leg]
    """In the order in which they happened."""
    state: State

    @property
    def falls(self) -> list[tuple[int, int]]:
        """From and to, for what was on the board."""
        origins: dict[int, int] = {}
        for source, cell, _ in self.legs:
            origins[cell] = origins.pop(source, source)
        return [(source, cell) for cell, source in origins.items() if source >= 0]


class Collected(NamedTuple):
    cells: list[int]
    state: State


class Shuffled(NamedTuple):
    moves: list[tuple[int, int]]
    """From and to. A cell that has changed and is no one's `to` was dealt a new piece."""
    state: State


class Converted(NamedTuple):
    """A script has changed these cells' pieces or covers."""

    cells: list[int]
    state: State


class Conveyed(NamedTuple):
    """The belts have moved."""

    moves: list[tuple[int, int]]
    state: State


class Spread(NamedTuple):
    moves: list[tuple[int, int]]
    """From a blocker to the cell that it has taken."""
    state: State


class FusesEnded(NamedTuple):
    cells: list[int]
    state: State


Stage = Cleared | Fell | Collected | Shuffled | Converted | Conveyed | Spread | FusesEnded


@dataclass(frozen=True, eq=False)
class Effects:
    layout: Layout
    legend: Legend
    before: State
    chance: int
    start: Start
    path: Sequence[int] = ()
    """The cells of the drag, swap or tap. A method has none."""

    def stages(self) -> Iterator[Stage]:
        """What follows once the path has been played, in order, each with the board after it."""
        run = Run(self.layout, self.before, Chance(self.chance), self.start)
        last, legs, struck = run.state, list[Leg](), (list[Blast](), list[int]())
        if run.cells:
            yield Converted(run.cells, last)
        for phase in run.phases():
            if phase in (phases.FALL, phases.SLIDE):
                legs += [Leg(*move, phase == phases.FALL) for move in run.moves]
                if phase == phases.FALL and legs:
                    last = run.state
            elif phase != phases.COLLECT or run.cells:
                if legs:
                    yield Fell(legs, last)
                    legs = []
                if phase == phases.STRIKE and run.work.phase == phases.CLEAR:
                    last, struck = run.state, self._struck(run)
                elif (
                    stage := self._round(run, last, *struck)
                    if phase == phases.CLEAR
                    else _stage(run, phase, last)
                ):
                    last = stage.state
                    yield stage

    def _struck(self, run: Run) -> tuple[list[Blast], list[int]]:
        """The blasts of a round that is about to clear, and what a script chose."""
        work, cells, by_origin, blasts = run.work, run.cells, defaultdict(list), []
        for cell in cells:
            by_origin[blast_from(work.cause[cell])].append(cell)
        for cell in cells if work.reach else ():
            if work.reach[cell] != t.NO_REACH:
                special, axis = divmod(run.board.extra[cell], t.MOST_AXES)
                name, origin = self.legend.things[special].name, work.target[cell] if work.target else cell
                blasts.append(Blast(cell, name, _REACHES[work.reach[cell]], axis, by_origin[cell], origin))
        return blasts, by_origin[self.layout.cells]

    def _round(self, run: Run, before: State, blasts: list[Blast], chosen: list[int]) -> Cleared:
        work, cells, after, combos = run.work, run.cells, run.state, []
        for at in range(work.combo_count):
            members = cells[work.combo_start[at] : work.combo_start[at] + work.combo_size[at]]
            name = self.legend.things[work.combo_kind[at]].name
            combos.append(Combo(name, members, work.made_at[at] if work.made[at] else None))
        covers = zip(self.legend.settings.covers, before.layers, after.layers, strict=True)
        worn = [(cell, str(name)) for name, old, new in covers for cell in cells if old[cell] > new[cell]]
        hit = [cell for cell in cells if is_blocker(self.layout, before.kind[cell])]
        return Cleared(
            work.round, before, combos, blasts, chosen, worn, hit, after.points - before.points, after
        )


def _stage(run: Run, phase: int, last: State) -> Stage | None:
    if phase in (phases.SHUFFLE, phases.HALT):
        state = run.state
        return Shuffled(_pair_off(last, state), state) if state[:2] != last[:2] else None
    if phase in (phases.STRIKE, phases.CHECK) or not run.cells:
        return None
    if phase in (phases.BELTS, phases.SPREAD):
        return (Conveyed if phase == phases.BELTS else Spread)(run.moves, run.state)
    return (Collected if phase == phases.COLLECT else FusesEnded)(run.cells, run.state)


def _pair_off(before: State, after: State) -> list[tuple[int, int]]:
    old, new = (list(zip(state.kind, state.extra, strict=True)) for state in (before, after))
    changed = [cell for cell in range(len(old)) if old[cell] != new[cell]]
    left = defaultdict(list)
    for cell in changed:
        left[old[cell]].append(cell)
    return [(left[new[cell]].pop(), cell) for cell in changed if left[new[cell]]]
