"""The match-cascade rule."""

import itertools
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any

from puzzlet.plugin import (
    Chance,
    Context,
    Fact,
    Facts,
    IllegalMove,
    Move,
    PuzzleError,
    Rule,
    Step,
    Table,
    emit,
    write_map,
)
from puzzlet.source import place_of
from puzzlet_rules.match_cascade import declarations
from puzzlet_rules.match_cascade.build_layout import Reader, board_table
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.matches import exchange, gather, is_free, list_moves, swap_matches
from puzzlet_rules.match_cascade.core.phases import CHECK, CLEAR, DEAL, MOST_ROUNDS, SETTLED, SHUFFLE
from puzzlet_rules.match_cascade.core.shuffle import recount
from puzzlet_rules.match_cascade.effects import Converted, Effects
from puzzlet_rules.match_cascade.geometry import side_steps, why_unplayable
from puzzlet_rules.match_cascade.legend import Legend
from puzzlet_rules.match_cascade.move_runner import Run
from puzzlet_rules.match_cascade.settings import Settings
from puzzlet_rules.match_cascade.state import Piece, State

_MOST_CELLS_DEALT_AT_LOAD = 400


class MatchCascade(Rule[Settings, State]):
    """Line pieces up. They clear, those above fall, new ones come in, and that repeats until nothing matches."""

    type = "match-cascade"
    template = declarations.TEMPLATE
    verbs = declarations.VERBS
    fact_info = declarations.FACTS
    signals = declarations.SIGNALS
    methods = declarations.METHODS
    view = ".view:MatchView"
    brushes = ".brushes:MatchBrushes"
    solver = ".solver.solver:MatchSolver"
    bots = ".bots:MatchBots"

    # Loading

    @classmethod
    def board_table(cls, settings: Settings) -> Table | None:
        return board_table(settings)

    def setup(self) -> None:
        self.legend = Legend(self.settings, len(self.grid.shapes[0]) // 2, self.fault)
        if reason := why_unplayable(self.grid):
            self.fault(reason, "type")
        if self.faults:
            return
        reader = Reader(self, self.legend)
        self.layout = layout = reader.layout()
        self.drawn = reader.drawn(layout)
        refills_by_chance = (
            layout.refill == t.RANDOM_REFILL or t.RANDOM in layout.queues[layout.columns + 1 :]
        )
        self.plays_with_chance = refills_by_chance or layout.shuffles
        dealt_kinds = sum(kind.weight > 0 for kind in self.legend.kinds.values())
        if dealt_kinds == 1 and layout.refill == t.RANDOM_REFILL and layout.input != t.TAP:
            self.fault(
                "With one kind, random refills would match for ever. Add a kind, or a `refill`.", "kinds"
            )
        elif not self.faults and t.RANDOM in self.drawn.kind and layout.cells <= _MOST_CELLS_DEALT_AT_LOAD:
            try:
                self.start(Context(Chance(0)))
            except PuzzleError as error:
                self.fault(error.faults[0].message, "pieces" if self.settings.pieces else "type")

    @cached_property
    def fact_slots(self) -> dict[str, int]:
        """Where in the tally each fact is."""
        slots = {"combos": t.COMBOS, "last_combos": t.LAST_COMBOS, "chain": t.CHAIN, "points": t.POINTS}
        things = list(enumerate(self.legend.things))
        slots |= {f"cleared.{thing.name or 'total'}": t.CLEARED + 2 * at for at, thing in things}
        on_board = things[: self.legend.first["specials"]]
        return slots | {f"remaining.{thing.name or 'pieces'}": t.REMAINING + 2 * at for at, thing in on_board}

    def fact_names(self) -> Iterable[str]:
        return self.fact_slots

    def describe(self, fact: str) -> Fact | None:
        if fact in self.fact_info or fact not in self.fact_slots:
            return self.fact_info.get(fact)
        family, _, name = fact.partition(".")
        thing = self.legend.things[self.legend.numbers[name.lower()]]
        word = "left" if family == "remaining" else "set off" if thing.family == "specials" else "cleared"
        if word == "cleared" and any(
            name == key and each.exits for key, each in self.settings.blockers.items()
        ):
            word = "collected"
        return Fact(int, f"{thing.label} {word}", self.fact_info[family + ".*"].help)

    def spell(self, vocabulary: str, word: str) -> str:
        if vocabulary == declarations.KIND:
            return self.legend.things[self.legend.number(word, "kinds")].name
        return super().spell(vocabulary, word)

    # Playing

    def start(self, context: Context) -> State:
        return self._settle(self.drawn, context.chance, DEAL).state

    def moves(self, state: State) -> Iterable[Move]:
        layout = self.layout
        found = [0] * (2 * layout.cells * layout.step_ways)
        count = list_moves(layout, state.thaw(layout), layout.scratch(), found, len(found))
        return [self.move_along(found[2 * at : 2 * at + 2]) for at in range(count)]

    def move_along(self, path: Sequence[int]) -> Move:
        """The move that plays these cells."""
        cells = path[:1] if self.layout.input == t.TAP else path
        return Move(self.settings.input, tuple(self.grid.name(cell) for cell in cells))

    @property
    def lists_every_move(self) -> bool:
        return self.settings.input != "drag" or self.settings.max_steps == 1

    def can_move(self, state: State) -> bool:
        return not state.tally[t.STUCK]

    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        if move.verb != self.settings.input:
            raise IllegalMove(f"This board is played with `{self.settings.input}`, not `{move.verb}`.")
        path = move.cells(self.grid, {"drag": None, "swap": 2, "tap": 1}[self.settings.input])
        if move.verb == "drag" and len(path) < 2:
            raise IllegalMove("`drag` takes a path of two cells or more.")
        if reason := self.refusal(state, path):
            raise IllegalMove(reason)
        step = self._settle(state, context.chance, path)
        return Step(step.state, [*step.signals, emit("settled")], step.effects)

    def refusal(self, state: State, path: Sequence[int]) -> str | None:
        """Why this drag so far, swap or tap is not legal, or None if it is."""
        layout, name, first = self.layout, self.grid.name, path[0]
        if state.kind[first] == t.EMPTY and (layout.input != t.SWAP or state.kind[path[-1]] == t.EMPTY):
            return f"{name(first)} is empty."
        if layout.input == t.TAP:
            if state.kind[first] > layout.kinds:
                return f"{name(first)} is not a piece."
            size = gather(layout, state.thaw(layout)[t.KIND], layout.scratch(), 0, first, 1)
            legal = size >= layout.match or state.extra[first]
            return None if legal else f"The group at {name(first)} has {size}, and needs {layout.match}."
        if len(path) - 1 > self.settings.max_steps:
            return f"A drag may have at most {self.settings.max_steps} steps, and this has {len(path) - 1}."
        for cell, other in itertools.pairwise(path):
            if other not in self.steps_from(cell):
                return f"{name(cell)} and {name(other)} are not neighbours."
        for cell in path:
            if not self.is_free(state, cell):
                return f"{name(cell)} is fixed in place."
        if layout.input == t.SWAP and path[1:] and not swap_matches(layout, state.thaw(layout), *path):
            return "That swap matches nothing."
        return None

    def _settle(
        self, state: State, chance: Chance, start: int | Sequence[int], converted: Converted | None = None
    ) -> Step[State]:
        effects = Effects(self.layout, self.legend, state, chance.state, start, converted)
        run, signals, chain = Run(self.layout, state, chance, start), [], 0
        for phase in run.phases():
            if phase == CLEAR:
                chain += 1
                kinds, sizes = (run.listed(row, t.COMBO_COUNT) for row in (t.COMBO_KIND, t.COMBO_SIZE))
                for kind, size in zip(kinds, sizes, strict=True):
                    signals.append(
                        emit("matched", kind=self.legend.things[kind].name, count=size, chain=chain)
                    )
        if run.phase != SETTLED:
            pieces = self.settings.pieces
            raise PuzzleError.at(
                pieces.place if pieces else place_of(next(iter(self.settings.kinds))),
                "No start could be dealt that has a legal move and no match. Change the kinds or the board."
                if start == DEAL
                else f"This move never settles: pieces still match after {MOST_ROUNDS:,} rounds. "
                "Add a kind, or make the board smaller.",
            )
        return Step(run.state, signals, effects)

    def facts(self, state: State) -> Facts:
        return {name: state.tally[slot] for name, slot in self.fact_slots.items()}

    def search_key(self, state: State, read: frozenset[str]) -> Hashable:
        counts = tuple(state.tally[slot] for name, slot in self.fact_slots.items() if name in read)
        return state._replace(tally=counts)

    def tokens(self, state: State) -> Sequence[str]:
        return list(map(cache(self.legend.write), state.kind, state.extra))

    def freeze(self, state: State) -> dict[str, Any]:
        if state[:2] == self.drawn[:2]:
            return {}
        tokens = map(cache(self.legend.write), state.kind, state.extra, itertools.repeat(True))
        return {"pieces": write_map(list(tokens), self.grid.columns)}

    # Methods

    def convert(self, state: State, context: Context, kind: str, to: str) -> Step[State]:
        old, new = self.legend.number(kind, "kinds"), self.legend.number(to, "kinds")
        board = state._replace(kind=state.kind.replace(bytes([old]), bytes([new]))).thaw(self.layout)
        recount(self.layout, board)
        after = State.of(self.layout, board)
        cells = [cell for cell, code in enumerate(state.kind) if code == old != new]
        return self._settle(after, context.chance, CHECK, Converted(cells, after))

    def shuffle(self, state: State, context: Context) -> Step[State]:
        # A level that has no other chance stays the same for every seed, so its solution needs none.
        chance = context.chance if self.plays_with_chance else Chance.named(state)
        return self._settle(state, chance, SHUFFLE)

    # For views

    def piece(self, state: State, cell: int) -> Piece | None:
        """What a cell holds. None for an empty cell or a hole. In `drawn`, a cell to be dealt has kind `?`."""
        code, extra, things = state.kind[cell], state.extra[cell], self.legend.things
        if code in (t.EMPTY, t.VOID, t.RANDOM):
            return Piece("?") if code == t.RANDOM else None
        if code > self.layout.kinds:
            return Piece(blocker=things[code].name, hits=extra)
        special, axis = divmod(extra, t.MOST_AXES)
        return Piece(things[code].name, things[special].name or None, axis)

    def covers(self, state: State, cell: int) -> dict[str, int]:
        """The layers that are left on a cell, by cover."""
        pairs = zip(self.settings.covers, state.layers, strict=True)
        return {str(name): layers[cell] for name, layers in pairs if layers[cell]}

    def queue(self, state: State, column: int) -> list[str]:
        """The tokens that still wait above a column, the next first."""
        queues = self.layout.queues
        waiting = queues[queues[column] + state.taken[column] : queues[column + 1]]
        return [self.legend.write(code % t.CODES, code // t.CODES, True) for code in waiting]

    @cached_property
    def axes(self) -> list[tuple[float, float]]:
        """The step from a cell to the next along each line, y being downward."""
        return [(x, y) for x, y in side_steps(self.grid)[1][: self.layout.axes].tolist()]

    def steps_from(self, cell: int) -> list[int]:
        """The cells that one step of a drag or a swap can reach, whatever is on them."""
        ways = self.layout.around[: self.layout.step_ways]
        return [way[cell] for way in ways if way[cell] < self.layout.cells and self.grid.present[way[cell]]]

    def is_free(self, state: State, cell: int) -> bool:
        return bool(is_free(self.layout, state, cell))

    def preview(self, state: State, path: Sequence[int]) -> State:
        """The board with the first cell's piece carried along a path, before anything clears."""
        board = [bytearray(state.kind), bytearray(state.extra)]
        for cell, other in itertools.pairwise(path):
            exchange(board, cell, other)
        return state._replace(kind=bytes(board[t.KIND]), extra=bytes(board[t.EXTRA]))
