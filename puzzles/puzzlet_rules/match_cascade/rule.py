"""The match-cascade rule."""

import itertools
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any

from puzzlet.plugin import (
    Chance,
    Context,
    Emitted,
    Fact,
    Facts,
    GridError,
    IllegalMove,
    Message,
    Move,
    PuzzleError,
    Rule,
    Step,
    Table,
    emit,
    place_of,
    quoted,
    suggest,
    write_map,
)
from puzzlet_rules.match_cascade import declarations, facts
from puzzlet_rules.match_cascade.build_layout import board_table, read_level
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core import phases
from puzzlet_rules.match_cascade.core.board import (
    Board,
    Work,
    exchange,
    goes_off,
    is_blocker,
    is_piece,
    new_work,
)
from puzzlet_rules.match_cascade.core.combos import SHAPES, combo_cell, combo_shape
from puzzlet_rules.match_cascade.core.matches import gather, list_moves, smallest_tap, swap_matches
from puzzlet_rules.match_cascade.core.methods import (
    ALL,
    CLEAR_CELLS,
    CONVERT,
    COVER,
    MOST_LAYERS,
    PUT,
    call_method,
    rectangle,
)
from puzzlet_rules.match_cascade.effects import Effects
from puzzlet_rules.match_cascade.geometry import side_steps, why_unplayable
from puzzlet_rules.match_cascade.legend import KINDLESS, Legend
from puzzlet_rules.match_cascade.mechanics.drops import most_of
from puzzlet_rules.match_cascade.move_runner import Run, Start
from puzzlet_rules.match_cascade.routes import check_exits
from puzzlet_rules.match_cascade.settings import Settings
from puzzlet_rules.match_cascade.state import COUNTERS, Piece, State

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
    edits = ".edits:MatchEdits"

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
        self.level = read_level(self, self.legend)
        self.layout, self.flow, self.drawn = self.level.layout, self.level.flow, State.of(self.level.board)
        self.plays_with_chance = self.layout.has_chance
        self.fact_sources = facts.fact_sources(self.legend)
        if not self.faults:
            check_exits(self.level)
        dealt_kinds = sum(kind.weight > 0 for kind in self.legend.kinds.values())
        if dealt_kinds == 1 and self.layout.refills_at_random and self.layout.input != t.TAP:
            self.fault(
                "With one kind, random refills would match for ever. Add a kind, or a `refill`.", "kinds"
            )
        elif not self.faults and t.RANDOM in self.drawn.kind and self.grid.count <= _MOST_CELLS_DEALT_AT_LOAD:
            try:
                self.start(Context(Chance(0)))
            except PuzzleError as error:
                self.fault(error.faults[0].message, "pieces" if self.settings.pieces else "type")

    def fact_names(self) -> Iterable[str]:
        return self.fact_sources

    def describe(self, fact: str) -> Fact | None:
        if (cell := facts.cell_of_fact(self.grid, fact)) is not None:
            return replace(self.fact_info["piece.*"], label=Message("On {cell}", cell=self.grid.name(cell)))
        family, number = self.fact_sources.get(fact, ("", None))
        return facts.describe_thing(self.legend, family, number) if number else self.fact_info.get(fact)

    def why_unreachable(self, fact: str, least: float, calls: Collection[str]) -> str | None:
        family, number = self.fact_sources.get(fact, ("", None))
        most = most_of(self.level, number) if family == "cleared" and number and "put" not in calls else None
        if most is None or least <= most:
            return None
        name = quoted(fact.partition(".")[2])
        return f"This can never hold: the board and `drops` give only {most} of {name}. Raise its `total`."

    def spell(self, vocabulary: str, word: str) -> str:
        legend = self.legend
        if vocabulary in (declarations.KIND, declarations.COVER):
            return legend.things[
                legend.number(word, "kinds" if vocabulary == declarations.KIND else "covers")
            ].name
        if vocabulary == declarations.SHAPE and word.lower() not in SHAPES:
            raise ValueError(f"Unknown shape {quoted(word)}.{suggest(word, SHAPES)}")
        if vocabulary == declarations.TOKEN:
            legend.read_placed(word)
        elif vocabulary == declarations.WHERE:
            self.where(word)
        return word.lower() if vocabulary == declarations.SHAPE else super().spell(vocabulary, word)

    def where(self, word: str) -> int:
        """A method's first argument, as `core.methods` takes it. Raises `ValueError`."""
        name = word.strip().lower()
        if name == "pieces" or name in self.legend.numbers:
            return self.legend.numbers.get(name, 0)
        try:
            rows, columns = zip(
                *(divmod(cell, self.grid.columns) for cell in self.grid.region(word)), strict=True
            )
        except (GridError, ValueError) as error:
            if isinstance(error, GridError) and any(map(str.isdigit, word)):
                raise ValueError(str(error)) from None
            names = ["pieces", *(thing.name for thing in self.legend.things[1:])]
            raise ValueError(
                f"{quoted(word)} names no cell and nothing on the board.{suggest(word, names)}"
            ) from None
        first, last = (pick(rows) * self.grid.columns + pick(columns) for pick in (min, max))
        return rectangle(self.layout, first, last)

    # Playing

    def start(self, context: Context) -> State:
        # Homing specials go for what the goals are about.
        named = (self.fact_sources.get(name, ("", None))[1] for name in context.wanted if self.layout.behind)
        drawn = self.drawn._replace(wanted=sum({1 << thing for thing in named if thing}))
        return self._settle(drawn, context.chance, lambda _, work: phases.begin(work, phases.DEAL)).state

    def moves(self, state: State) -> Iterable[Move]:
        most = self.layout.cells * self.layout.step_ways
        work = new_work(self.layout, most)
        count = list_moves(self.layout, state.thaw(), work, most)
        return [self.move_along(work.found[2 * at : 2 * at + 2]) for at in range(count)]

    def move_along(self, path: Sequence[int]) -> Move:
        """The move that plays these cells."""
        cells = path[:1] if self.layout.input == t.TAP else path
        return Move(self.settings.input, tuple(self.grid.name(cell) for cell in cells))

    @property
    def lists_every_move(self) -> bool:
        return self.settings.input != "drag" or self.settings.max_steps == 1

    def can_move(self, state: State) -> bool:
        return not state.stuck

    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        if move.verb != self.settings.input:
            raise IllegalMove(f"This board is played with `{self.settings.input}`, not `{move.verb}`.")
        path = move.cells(self.grid, {"drag": None, "swap": 2, "tap": 1}[self.settings.input])
        if move.verb == "drag" and len(path) < 2:
            raise IllegalMove("`drag` takes a path of two cells or more.")
        if reason := self.refusal(state, path):
            raise IllegalMove(reason)
        start = partial(phases.begin_move, self.layout, path=path, length=len(path))
        step = self._settle(state, context.chance, start, path)
        return Step(step.state, [*step.signals, emit("settled")], step.effects)

    def refusal(self, state: State, path: Sequence[int]) -> Message | None:
        """Why this drag so far, swap or tap is not legal, or None if it is."""
        layout, name, first, most = self.layout, self.grid.name, path[0], self.settings.max_steps
        if state.kind[first] == t.EMPTY and (layout.input != t.SWAP or state.kind[path[-1]] == t.EMPTY):
            return Message("{cell} is empty.", cell=name(first))
        if layout.input == t.TAP:
            return self._tap_refusal(state, first)
        if len(path) - 1 > most:
            return Message(
                "A drag may have at most {most} steps, and this has {steps}.", most=most, steps=len(path) - 1
            )
        for cell, other in itertools.pairwise(path):
            if other not in self.steps_from(cell):
                touch = any(way[cell] == other for way in layout.around[: layout.step_ways])
                template = (
                    "A wall parts {cell} and {other}." if touch else "{cell} and {other} are not neighbours."
                )
                return Message(template, cell=name(cell), other=name(other))
        for cell in path:
            if not self.is_free(state, cell):
                return Message("{cell} is fixed in place.", cell=name(cell))
        if (
            layout.input == t.SWAP
            and path[1:]
            and not swap_matches(layout, state.thaw(), self._spare_work(), *path)
        ):
            return Message("That swap matches nothing.")
        return None

    def _spare_work(self) -> Work:
        """Only `min_group` needs room to tell whether a swap matches."""
        return new_work(self.layout) if self.layout.min_group else self._unused_work

    @cached_property
    def _unused_work(self) -> Work:
        return new_work(self.layout)

    def _tap_refusal(self, state: State, cell: int) -> Message | None:
        layout, name = self.layout, self.grid.name(cell)
        if not is_piece(layout, state.kind[cell]):
            return Message("{cell} is not a piece.", cell=name)
        size, least = len(self.group_at(state, cell)), smallest_tap(layout)
        if size >= least or goes_off(layout, state.thaw(), cell):
            return None
        return Message(
            "The group at {cell} has {size}, and needs {least}.", cell=name, size=size, least=least
        )

    def _settle(self, state: State, chance: Chance, start: Start, path: Sequence[int] = ()) -> Step[State]:
        effects = Effects(self.layout, self.legend, state, chance.state, start, path)
        run, signals = Run(self.layout, state, chance, start), list[Emitted]()
        for phase in run.phases():
            if run.work.phase == phases.CLEAR:
                signals += (
                    self._matched(run.board, run.work, combo) for combo in range(run.work.combo_count)
                )
            elif phase == phases.FUSES:
                signals += (emit("fuse_ended", cell=self.grid.name(cell)) for cell in run.cells)
        if run.work.phase == phases.UNDEALT:
            pieces = self.settings.pieces
            raise PuzzleError.at(
                pieces.place if pieces else place_of(next(iter(self.settings.kinds))),
                "No start could be dealt that has a legal move and no match. Change the kinds or the board.",
            )
        return Step(run.state, signals, effects)

    def _matched(self, board: Board, work: Work, combo: int) -> Emitted:
        return emit(
            "matched",
            kind=self.legend.things[work.combo_kind[combo]].name,
            count=work.combo_size[combo],
            chain=work.round + 1,
            cell=self.grid.names[combo_cell(self.layout, work, combo)],
            shape=SHAPES[combo_shape(self.layout, board, work, combo)],
        )

    def facts(self, state: State) -> Facts:
        found = facts.BoardFacts(
            {name: facts.read(state, source) for name, source in self.fact_sources.items()}
        )
        found.grid, found.legend, found.state = self.grid, self.legend, state
        return found

    def search_key(self, state: State, read: frozenset[str]) -> Hashable:
        if "shuffle()" in read and not self.plays_with_chance:
            return state  # Such a shuffle depends on the counters too.
        counts = tuple(
            facts.read(state, source) for name, source in self.fact_sources.items() if name in read
        )
        return state._replace(**dict.fromkeys(COUNTERS)), counts  # type: ignore[arg-type]

    def tokens(self, state: State) -> Sequence[str]:
        return list(map(cache(self.legend.write), state.kind, state.extra))

    def freeze(self, state: State) -> dict[str, Any]:
        if state[:2] == self.drawn[:2]:
            return {}
        tokens = map(cache(self.legend.write), state.kind, state.extra, itertools.repeat(True))
        frozen: dict[str, Any] = {"pieces": write_map(list(tokens), self.grid.columns)}
        if state.layers != self.drawn.layers:
            # A start that had no move was shuffled, and riding covers went with their pieces.
            frozen["covers"] = {
                str(name): {
                    **cover.model_dump(exclude={"layers"}, exclude_defaults=True),
                    "layers": write_map(list(map(str, layers)), self.grid.columns),
                }
                for (name, cover), layers in zip(self.settings.covers.items(), state.layers, strict=True)
            }
        return frozen

    # Methods

    def put(self, state: State, context: Context, where: str, token: str, count: int = ALL) -> Step[State]:
        return self._call(state, context, PUT, self.where(where), self.legend.read_placed(token), 0, count)

    def cover(
        self, state: State, context: Context, where: str, name: str, layers: int, count: int = ALL
    ) -> Step[State]:
        if not 0 <= layers <= MOST_LAYERS:
            raise IllegalMove(f"Layers are a number from 0 to {MOST_LAYERS}, not {layers}.")
        return self._call(
            state, context, COVER, self.where(where), self.legend.number(name, "covers"), layers, count
        )

    def clear(self, state: State, context: Context, where: str, count: int = ALL) -> Step[State]:
        return self._call(state, context, CLEAR_CELLS, self.where(where), 0, 0, count)

    def convert(self, state: State, context: Context, kind: str, to: str) -> Step[State]:
        old, new = self.legend.number(kind, "kinds"), self.legend.number(to, "kinds")
        return self._call(state, context, CONVERT, old, new, 0, ALL)

    def _call(self, state: State, context: Context, *call: int) -> Step[State]:
        return self._settle(
            state, context.chance, lambda board, work: call_method(self.layout, board, work, *call)
        )

    def shuffle(self, state: State, context: Context) -> Step[State]:
        # A level that has no other chance stays the same for every seed, so its solution needs none.
        chance = context.chance if self.plays_with_chance else Chance.named(_stream_name(state))
        return self._settle(state, chance, lambda _, work: phases.begin(work, phases.SHUFFLE))

    # For views

    def piece(self, state: State, cell: int) -> Piece | None:
        """What a cell holds. None for an empty cell or a hole."""
        layout, things = self.layout, self.legend.things
        piece = self.piece_of(state.kind[cell] + t.CODES * state.extra[cell])
        if piece and layout.large[state.kind[cell]]:
            return piece._replace(main_cell=layout.bodies[layout.body_at[cell]][0])
        if piece is None or not (layout.carries or layout.hiding):
            return piece
        over = [cover for cover, layers in enumerate(state.layers, layout.first_cover) if layers[cell]]
        return piece._replace(
            fuse=None if piece.fuse is None else max(0, state.fuse[cell] - 1),
            riders=tuple(things[cover].name for cover in over if layout.rides[cover]),
            is_hidden=piece.kind is not None and any(cover in layout.hiding for cover in over),
        )

    def piece_of(self, token: int) -> Piece | None:
        """What a token stands for."""
        (extra, kind), things = divmod(token, t.CODES), self.legend.things
        if kind in (t.EMPTY, t.VOID):
            return None
        if is_blocker(self.layout, kind):
            return Piece(blocker=things[kind].name, hits=extra)
        special, axis = divmod(extra, t.MOST_AXES)
        letter = "?" if kind == t.RANDOM else KINDLESS if kind == self.layout.kindless else things[kind].name
        return Piece(letter, things[special].name or None, axis, fuse=self.layout.fuses[special] or None)

    def covers(self, state: State, cell: int) -> dict[str, int]:
        """The layers that are left on a cell, by cover."""
        pairs = zip(self.settings.covers, state.layers, strict=True)
        return {str(name): layers[cell] for name, layers in pairs if layers[cell]}

    def queue(self, state: State, index: int) -> list[str]:
        """The tokens that still wait in a queue, the next first. The columns' queues come first."""
        waiting = self.layout.queues[index][state.taken[index] :]
        return [self.legend.write(token % t.CODES, token // t.CODES, True) for token in waiting]

    def group_at(self, state: State, cell: int) -> list[int]:
        """For `tap`: the touching pieces of a cell's kind."""
        work = new_work(self.layout)
        return work.cells[: gather(self.layout, state.thaw(), work, 0, cell, 1)]

    @cached_property
    def axes(self) -> list[tuple[float, float]]:
        """The step from a cell to the next along each line, y being downward."""
        return [(x, y) for x, y in side_steps(self.grid)[1][: self.layout.axes].tolist()]

    def steps_from(self, cell: int) -> list[int]:
        """The cells that one step of a drag or a swap can reach, whatever is on them."""
        ways = self.layout.steps
        return [way[cell] for way in ways if way[cell] < self.layout.cells and self.grid.present[way[cell]]]

    def is_free(self, state: State, cell: int) -> bool:
        """Whether what is in a cell, if anything, can move."""
        return bool(self.layout.loose[state.kind[cell]] and not state.held[cell])

    def preview(self, state: State, path: Sequence[int]) -> State:
        """The board with the first cell's piece carried along a path, before anything clears."""
        board = state.thaw()
        for cell, other in itertools.pairwise(path):
            exchange(self.layout, board, cell, other)
        return State.of(board)


def _stream_name(state: State) -> str:
    """What names the chance of a shuffle on a board that has no other. Saved games depend on its every letter."""
    counts = itertools.chain(*zip(state.cleared[:-1], state.remaining, strict=False))
    tally = (state.combos, state.last_combos, state.chain, state.points, state.stuck, state.waiting, *counts)
    rows = f"kind={state.kind!r}, extra={state.extra!r}, held={state.held!r}, taken={state.taken}"
    return f"State({rows}, tally={tally}, layers={state.layers})"
