"""The rule: what it declares, and how a move's text becomes a run of the kernel."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from puzzlet.plugin import (
    CELL,
    HOLE,
    NO_CELL,
    Context,
    Emitted,
    Fact,
    Facts,
    GridError,
    IllegalMove,
    Map,
    Message,
    Method,
    Move,
    Rule,
    Signal,
    Step,
    Table,
    emit,
    write_map,
)
from puzzlet_rules.pattern_rewrite.core.machine import Action, Machine, Outcome
from puzzlet_rules.pattern_rewrite.facts import FACTS, BoardFacts, FactTable
from puzzlet_rules.pattern_rewrite.generator import deal
from puzzlet_rules.pattern_rewrite.language.directions import Directions
from puzzlet_rules.pattern_rewrite.language.rulebook import Rulebook
from puzzlet_rules.pattern_rewrite.language.things import EMPTY, Things
from puzzlet_rules.pattern_rewrite.settings import Settings
from puzzlet_rules.pattern_rewrite.state import Firing, State

MOST_CELLS = 10_000
_SENT = Signal(
    "Any name that a rule gives to `send`. It tells of the last cell that the rule changed, or else its first.",
    {"cell": CELL, "thing": "thing", "value": int},
    hideable=("cell", "thing", "value"),
)
_TEMPLATES = {
    path.stem: path.read_text("utf-8")
    for path in sorted(Path(__file__).with_name("templates").glob("*.yaml"))
}


class PatternRewrite(Rule[Settings, State]):
    """Things and moves of your own, written as patterns of cells and what they become."""

    type = "pattern-rewrite"
    template = _TEMPLATES["sokoban"]
    templates = _TEMPLATES
    verbs = {
        "VERB [CELL] [DIRECTION] [STEPS]": "One of `moves`, with what it `takes`: `go left`, `jump D2 down`."
    }
    fact_info = FACTS
    signals = {"*": _SENT}
    methods = {
        "put": Method(
            "Puts a token on a cell or a rectangle, or in place of a thing or group. The board then settles.",
            {"where": "where", "token": "token"},
        )
    }
    view = ".view.view:PatternView"
    solver = ".solver.solver:PatternSolver"
    bots = ".bots:PatternBots"
    edits = ".edits:PatternEdits"
    brushes = ".brushes:PatternBrushes"

    @classmethod
    def board_table(cls, settings: Settings) -> Table | None:
        shown = settings.board or settings.goal
        return shown.table(is_compact(shown, settings)) if shown else None

    def setup(self) -> None:
        settings, grid = self.settings, self.grid
        self.things = Things(settings, self.fault)
        if grid.count > MOST_CELLS:
            self.fault(
                f"A pattern-rewrite board has at most {MOST_CELLS:,} cells, not {grid.count:,}.", "board"
            )
        if self.faults:
            return
        try:
            self.directions = Directions(grid)
        except ValueError as error:
            self.fault(str(error), "type")
            return
        self.goal = self._read_map(settings.goal)
        self.drawn = self._read_map(settings.board) if settings.board else self.goal
        self.book = Rulebook(settings, self.things, self.directions, self.fault)
        self.machine = Machine(self.book, grid)
        self.fact_table = FactTable(self.things, len(grid.cells), self.goal)
        self.verbs = {verb.name: verb.help for verb in self.book.verbs}
        self.signals = {pattern.signal: _SENT for pattern in self.book.patterns if pattern.signal}
        self.plays_with_chance = any(pattern.has_chance for pattern in self.book.in_play)
        self._token = cache(self.things.write)

    def _read_map(self, source: Map | None) -> tuple[int, ...]:
        cells = [0] * self.grid.count
        table = source and self.table(source, is_compact(source, self.settings))
        known: dict[str, int] = {}
        for cell in self.grid.cells if table else ():
            assert table
            if (token := table.tokens[cell]) not in known:
                try:
                    known[token] = self.things.read(token)
                except ValueError as error:
                    known[token] = 0
                    self.fault(str(error), table.place(cell), cell=cell)
            cells[cell] = known[token]
        return tuple(cells)

    def fact_names(self) -> Iterable[str]:
        return self.fact_table.names

    def describe(self, fact: str) -> Fact | None:
        return self.fact_table.describe(fact)

    def spell(self, vocabulary: str, word: str) -> str:
        if vocabulary == "token" or (vocabulary == "thing" and word.lower() not in self.things.groups):
            return self.things.write(self.things.read(word))
        if vocabulary == "where":
            self._cells_at(word, self.drawn)
            return word
        if vocabulary == "thing":
            raise ValueError(f"`{word}` is a group, and a signal tells of one thing.")
        return super().spell(vocabulary, word)

    # Playing

    def start(self, context: Context) -> State:
        return State(deal(self.machine, self.drawn, self.settings.scramble, context.chance))

    def freeze(self, state: State) -> dict[str, Any]:
        is_dealt = self.settings.scramble or any(
            each.has_chance for each in (*self.book.start, *self.book.settle)
        )
        board = write_map(self.tokens(state), self.grid.columns)
        return {"board": board, "start": None, "scramble": None} if is_dealt else {}

    def moves(self, state: State) -> Iterator[Move]:
        return map(self.move_for, self.machine.legal(state.cells))

    def move_for(self, action: Action) -> Move:
        """A move as it is written."""
        words = [self.grid.name(action.cell)] if action.cell != NO_CELL else []
        words += [self.directions.names[action.direction]] if action.direction >= 0 else []
        return Move(self.book.verbs[action.verb].name, (*words, *[str(action.steps)] * (action.steps > 1)))

    def action_for(self, move: Move) -> Action:
        """The reverse of `move_for`. Raises `IllegalMove` if the move is not written as its verb asks."""
        number = list(self.verbs).index(move.verb)
        verb, words = self.book.verbs[number], list(move.arguments)
        count = verb.takes_cell + bool(verb.directions)
        steps = words.pop() if verb.far and len(words) == count + 1 else "1"
        if len(words) != count or not (steps.isdecimal() and len(steps) < 6 and int(steps)):
            example = next(each for each in self.machine.candidates if each[0] == number)
            raise IllegalMove("Write this move like `{example}`.", example=self.move_for(Action(*example)))
        try:
            cell = self.grid.cell(words[0]) if verb.takes_cell else NO_CELL
            direction = self.directions.number(words[-1]) if verb.directions else -1
        except (GridError, ValueError) as error:
            raise IllegalMove(str(error)) from None
        if (verb.directions and direction not in verb.directions) or int(steps) > self.machine.longest_line:
            raise IllegalMove("Nothing can move that way.")
        return Action(number, cell, direction, int(steps))

    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        action = self.action_for(move)
        if outcome := self.machine.play(state.cells, action, context.chance):
            return self._step(outcome)
        raise IllegalMove(
            Message("Nothing can move that way." if action.direction >= 0 else "Nothing would change.")
        )

    def put(self, state: State, context: Context, where: str, token: str) -> Step[State]:
        """The method `put`. `_` on a cell clears its main layer."""
        things, cells = self.things, list(state.cells)
        bits, named = things.read(token), things.masks.get(where.lower())
        gone = things.layers_of(bits) | (named or (0 if bits else things.main))
        for cell in self._cells_at(where, state.cells):
            cells[cell] = cells[cell] & ~gone | bits
        changed = [
            (cell, old, new)
            for cell, (old, new) in enumerate(zip(state.cells, cells, strict=True))
            if old != new
        ]
        outcome = self.machine.settle(cells, context.chance)
        return self._step(outcome._replace(firings=[Firing(-1, -1, 0, changed, []), *outcome.firings]))

    def _cells_at(self, where: str, cells: Sequence[int]) -> list[int]:
        if where.lower() not in self.things.masks and any(map(str.isdecimal, where)):
            return self.grid.region(where)
        mask = self.things.mask(where)
        return [cell for cell, held in enumerate(cells) if held & mask]

    def _step(self, outcome: Outcome) -> Step[State]:
        return Step(State(outcome.cells), [self._signal(*each) for each in outcome.signals], outcome.firings)

    def _signal(self, rule: int, cell: int, bit: int) -> Emitted:
        thing = next(iter(self.things.within(bit)), None)
        word, value = (str(thing.word), thing.value) if thing else (EMPTY, 0)
        return emit(self.book.patterns[rule].signal, cell=self.grid.name(cell), thing=word, value=value)

    def explain(self, step: Step[State]) -> list[tuple[str, list[int]]]:
        """Each rule that fired, with its line and direction, and the cells that it covered."""
        found = []
        for firing in (each for each in step.effects if each.rule >= 0):
            pattern = self.book.patterns[firing.rule]
            line = f"line {place.line}: " if (place := pattern.text.place) else ""
            way = f" ({self.directions.names[firing.direction]})" if firing.cells[1:] else ""
            found.append((f"{line}{pattern.text}{way}", [cell for cell, _, _ in firing.cells]))
        return found

    def facts(self, state: State) -> Facts:
        return BoardFacts(self.fact_table, state.cells)

    def tokens(self, state: State) -> list[str]:
        present = self.grid.present.tolist()
        return [self._token(held) if here else HOLE for held, here in zip(state.cells, present, strict=True)]


def is_compact(source: Map, settings: Settings) -> bool:
    """Whether a map with no blanks is a character a cell, rather than one column of longer tokens."""
    words = {word.lower() for word in settings.things}
    words |= {
        kind.lower() for keys in settings.things.values() if not isinstance(keys, str) for kind in keys.kinds
    }
    return not any("+" in line or (len(line) > 1 and line.lower() in words) for line in source.lines)
