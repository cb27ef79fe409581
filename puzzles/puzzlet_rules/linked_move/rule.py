"""The rule: reading its settings, and playing a move."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from puzzlet.plugin import (
    CELL,
    HOLE,
    Context,
    Fact,
    Facts,
    Formula,
    IllegalMove,
    Message,
    Method,
    Move,
    Proposal,
    PuzzleError,
    Rule,
    Signal,
    Step,
    Table,
    Text,
    emit,
    quoted,
    suggest,
)
from puzzlet_rules.linked_move.links import Links
from puzzlet_rules.linked_move.settings import (
    MOST_GENERATED_MOVES,
    MOST_LINKS,
    MOST_POSITIONS,
    SIGNS,
    STRONGEST_LINK,
    Generate,
    Positions,
    Settings,
    positions_data,
    whole_number,
)
from puzzlet_rules.linked_move.state import (
    MEASURED,
    STOPPED,
    Heights,
    LinkedFacts,
    Shift,
    State,
    Track,
    fact_names,
)

_MOST_FAULTS_IN_A_MAP = 10
_FIXED, _LOCKED = "{cell} is fixed: only links can move it.", "{cell} is locked: only links can move it."
_TOO_HIGH, _TOO_LOW = "{cell} cannot go that far up.", "{cell} cannot go that far down."
_ONE_WAY = {"up": "Pieces only go up here.", "down": "Pieces only go down here."}


class LinkedMove(Rule[Settings, State]):
    """Moving one piece moves others. Bring them all to their targets."""

    type = "linked-move"
    template = """\
title: New pillars
description: Bring the top of every pillar to the red line.
grid: {type: line}
rules:
  - type: linked-move
    range: [-2, 2]
    start: [1, -1, 2, 0]
    links:
      A: {B: -1}
      C: {D: 1}
win: aligned
"""
    verbs = {
        "up": "`up C` raises that piece by one, and moves those that it is linked to.",
        "down": "`down C` is the reverse.",
    }
    fact_info = {
        "pieces": Fact(int, "Pieces", "How many pieces there are."),
        "on_target": Fact(
            int,
            "Pieces in place",
            "Pieces on their targets. With `same`, the most that agree.",
            to_reach="Put {amount} of the pieces in place",
        ),
        "distance": Fact(
            int, "Steps away", "Steps from the targets, summed.", to_empty="Line up every piece"
        ),
        "aligned": Fact(
            bool, "Line up every piece", "Every piece is on its target.", ("on_target", "pieces")
        ),
        "jams": Fact(int, "Jams", "Moves that have jammed.", to_empty="Never jam it"),
        "par": Fact(
            int,
            "Par",
            "On a generated board: the moves of the shortest win known when it was dealt.",
            fixed=True,
            hideable=True,
        ),
        "at.*": Fact(int, "Position", "`at.C1` is that piece's position."),
    }
    signals = {
        "moved": Signal("A piece has moved, by this many steps.", {"cell": CELL, "by": int}),
        "jammed": Signal("The move of this piece has jammed.", {"cell": CELL}),
    }
    methods = {
        "lock": Method("Keep the player from moving a piece. Links still move it.", {"cell": CELL}),
        "unlock": Method("Let the player move a piece, even a `fixed` one.", {"cell": CELL}),
    }

    view = ".view:LinkedView"
    brushes = ".brushes:LinkedBrushes"
    solver = ".solver.solver:LinkedSolver"
    bots = ".bots:LinkedBots"
    edits = ".edits:LinkedEdits"

    # Loading

    @classmethod
    def board_table(cls, settings: Settings) -> Table | None:
        written = () if settings.drives else filter(None, (settings.start, settings.target))
        readings = (positions.read(*sorted(settings.range)) for positions in written)
        return next((each for each in readings if isinstance(each, Table)), None)

    def setup(self) -> None:
        settings = self.settings
        self.links = self._read_links()
        if settings.drives:
            self.drives = settings.drives.lower()
            return
        self.low, self.high = settings.range
        if not 0 < self.high - self.low < MOST_POSITIONS:
            self.fault(f"`range` is [lowest, highest], with from 2 to {MOST_POSITIONS} positions.", "range")
            return
        self.track = Track(self.high - self.low + 1, settings.limit)
        self.directions = list(dict.fromkeys(settings.directions))
        self.fixed = frozenset(self.cells(settings.fixed))
        self.drawn = self._read_positions("start", settings.start) if settings.start else None
        self.target = self._read_positions("target", settings.target)
        """For each cell, its height in a win. None stands for `same`."""
        if settings.generate:
            self._check_generator(settings.generate)
        elif settings.start is None:
            self.fault("linked-move needs `start`, or `generate` to deal one.")

    def _check_generator(self, generate: Generate) -> None:
        if self.settings.start and self.settings.links is not None:
            self.fault("`generate` has nothing to deal. Leave out `start`, `links` or both.", "generate")
        if isinstance(generate.moves, list) and len(generate.moves) != 2:
            self.fault("`moves` is one number, or [least, most].", "generate", "moves")

    def _read_positions(self, key: str, positions: Positions) -> Heights | None:
        heights = np.zeros(self.grid.count, np.uint8)
        try:
            table = positions.read(self.low, self.high)
        except PuzzleError as error:
            self.faults.extend((fault, ()) for fault in error.faults)
            return heights
        if not isinstance(table, Table):
            if key == "target" and table.lower() == "same":
                return None
            if (height := self._height(table)) is not None:
                heights[self.grid.present] = height
            elif key not in self.settings.model_fields_set:
                self.fault("`target` is 0 unless it is given, and that is outside this `range`.", "range")
            else:
                self.fault(self._bad_position(table) + suggest(table, ["same"] * (key == "target")), key)
        elif (table.columns, table.rows) != (self.grid.columns, self.grid.rows):
            sizes = f"{table.columns}×{table.rows}, and the board is {self.grid.columns}×{self.grid.rows}"
            self.fault(f"`{key}` is {sizes}.", key)
        else:
            known = {token: self._height(token) for token in set(table.tokens)}
            wrong = [cell for cell in self.grid.cells if known[table.tokens[cell]] is None]
            for cell in wrong[:_MOST_FAULTS_IN_A_MAP]:
                self.fault(self._bad_position(table.tokens[cell]), table.place(cell), cell=cell)
            heights[self.grid.present] = [known[table.tokens[cell]] or 0 for cell in self.grid.cells]
        return heights

    def _height(self, token: str) -> int | None:
        number = whole_number(token)
        return number - self.low if number is not None and self.low <= number <= self.high else None

    def _bad_position(self, token: str) -> str:
        return f"A position is a whole number from {self.low} to {self.high}, not {quoted(token)}."

    def _read_links(self) -> Links:
        written, grid = self.settings.links, self.grid
        if isinstance(written, str):
            return Links.within(grid, written)
        table: dict[int, dict[int, int]] = {}
        near, room = cache(partial(Links.within, grid)), MOST_LINKS
        for name, links in (written or {}).items():
            sources = self.cells([name])
            if isinstance(links, str):
                pulls = [near(links).written(source) for source in sources]
                room -= max(sum(map(len, pulls)), len(sources))
            else:
                shared, count = self._read_pulls(links, room // max(len(sources), 1))
                pulls, room = [shared] * len(sources), room - max(count, 1) * max(len(sources), 1)
            if room < 0:
                self.fault(f"There are too many links: at most {MOST_LINKS:,}.", name)
                return Links.from_table(grid, {})
            for source, own in zip(sources, pulls, strict=True):
                table.setdefault(source, {}).update(own)
        return Links.from_table(grid, table)

    def _read_pulls(self, links: Mapping[Text, int], most: int) -> tuple[dict[int, int], int]:
        """One piece's links, and how many are written. It stops once there are more than `most`."""
        pulls: dict[int, int] = {}
        count = 0
        for name, amount in links.items():
            if abs(amount) > STRONGEST_LINK:
                self.fault(f"A link moves a piece by {STRONGEST_LINK:,} steps at most.", name)
            cells = self.cells([name])
            pulls.update(dict.fromkeys(cells, amount))
            if (count := count + len(cells)) > most:
                break
        return pulls, count

    def fact_names(self) -> Iterable[str]:
        return fact_names(self.grid, self.settings.generate is not None or self.settings.par is not None)

    def describe(self, fact: str) -> Fact | None:
        if fact.startswith("at."):
            name = fact[3:].removesuffix("1") if self.grid.rows == 1 else fact[3:]
            return Fact(int, Message("Position of {cell}", cell=name), self.fact_info["at.*"].help)
        if fact == "aligned" and self.settings.look == "switches":
            return Fact(bool, "Set every switch", progress=("on_target", "pieces"))
        return super().describe(fact)

    # Playing

    def start(self, context: Context) -> State:
        if self.drives:
            return State(b"", self.links, frozenset())
        if self.settings.generate is None:
            assert self.drawn is not None
            state = State(self.drawn.tobytes(), self.links, self.fixed, par=self.settings.par)
        else:
            state = self._generated(self.settings.generate, context)
        has_own_goal = any(name.startswith("at.") or name == "jams" for name in context.wanted)
        has_target = "target" in self.settings.model_fields_set or context.wanted & {*MEASURED, "score"}
        return state._replace(shows_target=bool(has_target or not has_own_goal))

    def _generated(self, generate: Generate, context: Context) -> State:
        from puzzlet_rules.linked_move.generator.deal import deal

        formulas = [generate.moves] if isinstance(generate.moves, Formula) else generate.moves or []
        lengths = [context.whole(formula, 1, MOST_GENERATED_MOVES) for formula in formulas]
        place = formulas[0].place if formulas else generate.place
        if lengths != sorted(lengths):
            raise PuzzleError.at(place, f"`moves` is [least, most], and {lengths[0]} is above {lengths[1]}.")
        return deal(self, lengths, context.whole(generate.strength, 1, STRONGEST_LINK), context.chance, place)

    def shifts(self, state: State, cell: int, sign: int) -> list[Shift]:
        """What a move would do to each piece that it pulls."""
        heights, land = state.heights, self.track.land
        return [
            Shift(other, sign * amount, heights[other], land(heights[other] + sign * amount))
            for other, amount in state.links.pulls(cell)
        ]

    def refusal(self, state: State, cell: int, shifts: Sequence[Shift]) -> str | None:
        """Why the move with these shifts cannot be played, if it cannot."""
        name = self.grid.short_name
        if cell in state.locked:
            return Message(_FIXED if cell in self.fixed else _LOCKED, cell=name(cell))
        stopped = next((shift for shift in shifts if shift.after == STOPPED), None)
        if stopped and self.track.limit == "block":
            return Message(_TOO_HIGH if stopped.asked > 0 else _TOO_LOW, cell=name(stopped.cell))
        if all(shift.after == shift.before for shift in shifts):
            return "That move would change nothing."
        return None

    def moves(self, state: State) -> Iterable[Move]:
        for cell in () if self.drives else self.grid.cells:
            for verb in self.directions:
                if not self.refusal(state, cell, self.shifts(state, cell, SIGNS[verb])):
                    yield Move(verb, (self.grid.short_name(cell),))

    def checked_shifts(self, state: State, move: Move) -> list[Shift]:
        """The shifts of a move. Raises `IllegalMove` if it cannot be played."""
        cell = move.cell(self.grid)
        if move.verb not in self.directions:
            raise IllegalMove(_ONE_WAY[self.directions[0]])
        shifts = self.shifts(state, cell, SIGNS[move.verb])
        if reason := self.refusal(state, cell, shifts):
            raise IllegalMove(reason)
        return shifts

    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        """The step's effects are the move's shifts."""
        shifts, name = self.checked_shifts(state, move), self.grid.name
        if any(shift.after == STOPPED for shift in shifts):
            jammed = emit("jammed", cell=name(move.cell(self.grid)))
            return Step(state._replace(jams=state.jams + 1), [jammed], shifts)
        heights, signals = bytearray(state.heights), []
        for cell, asked, before, after in shifts:
            if after != before:
                heights[cell] = after
                signals.append(
                    emit("moved", cell=name(cell), by=asked if self.track.wraps else after - before)
                )
        return Step(state._replace(heights=bytes(heights)), signals, shifts)

    def facts(self, state: State) -> Facts:
        return LinkedFacts(self.grid, self.track, self.low, self.target, state)

    def search_key(self, state: State, read: frozenset[str]) -> State:
        return state if "jams" in read or not state.jams else state._replace(jams=0)

    def aim(self, state: State) -> bytes:
        """The heights to make for: the targets or, with `same`, the height that most pieces have."""
        if self.target is not None:
            return self.target.tobytes()
        return bytes([np.bincount(state.array[self.grid.present]).argmax()]) * self.grid.count

    def tokens(self, state: State) -> Sequence[str]:
        pairs = zip(state.heights, self.grid.present.tolist(), strict=True)
        return [str(self.low + height) if present else HOLE for height, present in pairs]

    def lock(self, state: State, context: Context, cell: str) -> Step[State]:
        """The method `lock`."""
        return Step(state._replace(locked=state.locked | {self.grid.cell(cell)}))

    def unlock(self, state: State, context: Context, cell: str) -> Step[State]:
        """The method `unlock`."""
        return Step(state._replace(locked=state.locked - {self.grid.cell(cell)}))

    def drive(self, state: State, proposal: Proposal) -> Proposal:
        changes: Counter[int] = Counter()
        for source, by in proposal.changes.items():
            # The piece that was asked for stays in the proposal, so that its owner can still refuse it.
            changes[source] += 0
            for cell, amount in state.links.pulls(source):
                changes[cell] += by * amount
        return proposal._replace(changes=dict(changes))

    def freeze(self, state: State) -> dict[str, Any]:
        if self.drives or self.settings.generate is None:
            return {}
        frozen: dict[str, Any] = {"generate": None, "par": state.par}
        if self.settings.start is None:
            frozen["start"] = positions_data(self.tokens(state), self.grid)
        if self.settings.links is None:
            frozen["links"] = state.links.to_data(self.grid)
        return frozen
