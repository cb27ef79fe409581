"""What a component offers `tune`: changes to try, and knobs that make a level easier or harder."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, Protocol

from puzzlet.analysis.problem import Component, Problem
from puzzlet.analysis.solver_api import Difficulty
from puzzlet.faults import IllegalMove
from puzzlet.plugin import Chance
from puzzlet.plugin.brushes import Brushes, Draft, Edit, Layer, Paint

_CHANGES_OFFERED = 300
_LONGEST_WALK = 6


@dataclass(frozen=True)
class Aim:
    """What a level is tuned to. Every aim asks that it can be won."""

    par: tuple[int, int] | None = None
    """The least and the most."""
    unique: bool | None = None
    difficulty: Difficulty | None = None
    win_rate: float | None = None
    """In percent, for the `player` bot."""
    rating: tuple[float, float] | None = None
    """The least and the most."""


class Change(NamedTuple):
    """Edits that are made together. Each repainted cell costs 1, and `tune` looks for the lowest cost."""

    edits: Sequence[Edit]
    cells: Sequence[int] = ()
    """The cells that edits other than `Paint` are about."""
    cost: float = 1
    """What those other edits cost, if there are any."""


class Knob(NamedTuple):
    """Settings in both directions, the nearest first. Each is a change from the level as it is written."""

    easier: Sequence[Change]
    harder: Sequence[Change]


class MoveLimit(NamedTuple):
    """The knob for the limit on moves. It stays within these bounds, or by default within half and double."""

    least: int | None = None
    most: int | None = None


class GoalAmounts(NamedTuple):
    """The knob that scales the amounts in `win`, such as the 20 of `cleared.R >= 20`, and then vars such as health."""

    least: float = 0.5
    most: float = 2


class Solved(Protocol):
    """What the solver says of the level as it is now, with no limit on moves."""

    @property
    def verdict(self) -> str: ...
    @property
    def moves(self) -> Sequence[str]: ...
    @property
    def par(self) -> int | None: ...
    @property
    def unique(self) -> bool | None: ...
    @property
    def difficulty(self) -> Difficulty | None: ...


@dataclass
class Edits(Generic[Component]):
    """Named by `Rule.edits`. A new one is made for each version of a level that `tune` goes on from.

    Nothing that it offers is trusted. Each change is loaded and then solved or played, and one that has a
    fault, touches a kept cell or spoils a symmetry is dropped.
    """

    problem: Problem[Component]
    """The start of this version, with no limit on moves. Stop looking once its budget has expired."""
    draft: Draft
    first: Draft
    """The level as the designer wrote it."""
    aim: Aim
    keep: frozenset[int] = frozenset()
    symmetries: Sequence[Sequence[int]] = ()
    """For each mirror or turn that is to be kept, the image of every cell."""
    solution: Solved | None = None
    """Given for `changes`, and not for `knobs`."""
    way: int = 0
    """1 if the level is to be harder or longer, -1 if easier or shorter, and otherwise 0."""

    @property
    def rule(self) -> Component:
        return self.problem.rule

    @cached_property
    def layers(self) -> Sequence[Layer]:
        """The maps that `Paint` may change: those of the component's brushes."""
        brushes = self.rule.extra(self.rule.brushes) if self.rule.brushes else Brushes
        return brushes(self.draft).layers()

    def orbit(self, cell: int) -> list[int]:
        """A cell and its mirror images, or nothing if one of them is kept."""
        cells = list(dict.fromkeys([cell, *(images[cell] for images in self.symmetries)]))
        return cells if self.keep.isdisjoint(cells) else []

    def is_symmetric(self, images: Sequence[int]) -> bool:
        """Whether the level is the same once every cell has gone to its image."""
        maps = map(self.draft.tokens, self.layers)
        return all(tokens[cell] == tokens[images[cell]] for tokens in maps for cell in self.draft.grid.cells)

    def is_whole(self) -> bool:
        """Whether this version may be kept. `tune` takes back single cells, which could cut a piece in two."""
        return True

    def knobs(self) -> Iterable[Knob | MoveLimit | GoalAmounts]:
        """For a win rate. A knob is turned only if those before it are not enough."""
        return [MoveLimit(), GoalAmounts()]

    def loads(self, change: Change) -> bool:
        """Whether the level would still load. `tune` fills this in."""
        raise NotImplementedError

    def changes(self, chance: Chance) -> Iterable[Change]:
        """For all other aims: changes to this version, the most promising first. They are read one at a time."""
        kinds = self.played, self.repainted, self.swapped
        offers = (kinds[count % len(kinds)](chance) for count in range(_CHANGES_OFFERED))
        return filter(None, offers)

    def repainted(self, chance: Chance) -> Change | None:
        """A random cell, with another token of its map."""
        for layer, tokens, cell, other in self._two_cells(chance):
            return Change([Paint(layer.path, dict.fromkeys(self.orbit(cell), tokens[other]))])
        return None

    def swapped(self, chance: Chance) -> Change | None:
        """Two random cells of a map, with each other's tokens."""
        for layer, tokens, cell, other in self._two_cells(chance):
            pairs = (cell, tokens[other]), (other, tokens[cell])
            return Change(
                [Paint(layer.path, {each: token for one, token in pairs for each in self.orbit(one)})]
            )
        return None

    def _two_cells(self, chance: Chance) -> Iterator[tuple[Layer, list[str], int, int]]:
        cells = self.draft.grid.cells
        for _ in range(20 if cells and self.layers else 0):
            layer, cell, other = chance.pick(self.layers), chance.pick(cells), chance.pick(cells)
            tokens = self.draft.tokens(layer)
            if tokens[cell] != tokens[other] and self.orbit(cell):
                yield layer, tokens, cell, other

    def played(self, chance: Chance) -> Change | None:
        """Where a map spells the state, as `Rule.tokens` does: the position after a few moves.

        They are the solution's if the level is to be easier, and otherwise random.
        """
        before, problem = list(self.rule.tokens(self.problem.state)), self.problem
        layer = next((each for each in self.layers if self.draft.tokens(each) == before), None)
        if layer is None or self.solution is None or self.solution.verdict != "solvable":
            return None
        par, count = self.solution.par or 0, chance.between(1, _LONGEST_WALK)
        with suppress(IllegalMove):
            if self.way < 0 and problem.is_alone and chance.below(2):
                problem = problem.after(
                    self.solution.moves[: par - self.aim.par[1] if self.aim.par else count]
                )
            else:
                for _ in range(count):
                    moves = list(self.rule.moves(problem.state))
                    problem = problem.after([str(chance.pick(moves))] if moves else [])
        after = self.rule.tokens(problem.state)
        return Change(
            [Paint(layer.path, {cell: new for cell, new in enumerate(after) if new != before[cell]})]
        )
