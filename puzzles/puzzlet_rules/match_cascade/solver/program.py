"""A level's scripts as the runtime lowers them, with the tables that join them to the board."""
# ruff: noqa: RUF009

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from puzzlet.analysis import kit
from puzzlet.analysis.kit import Problem
from puzzlet.plugin import Row, Rows, pack, places
from puzzlet_rules.match_cascade import facts
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.board import Board
from puzzlet_rules.match_cascade.core.combos import SHAPES
from puzzlet_rules.match_cascade.core.layout import empty
from puzzlet_rules.match_cascade.routes import exit_distances
from puzzlet_rules.match_cascade.rule import MatchCascade

METHODS = ("put", "cover", "clear", "convert", "shuffle")
"""In the order of `core.methods`."""
UNKNOWN = -(1 << 60)
"""What a text stands for where it names nothing."""
UNIT = 1e-9
"""The cost of 1 in `Tables.worth`."""

# A cost is about 1 for each goal that is as far off as it was at first.
_A_POINT, _A_POINT_WITH_NO_GOAL, _STRANDED, _SPECIAL = 1e-7, 1e-4, 1.0, 0.02
_HIDDEN_PART, _DROPPED_PART, _SPREADER, _FUSE = 0.6, 0.45, 0.02, 0.5


@dataclass(slots=True)
class Tables:
    """A text is its rank among the program's texts."""

    fact_slots: Row
    fact_places: Row
    """For each fact that is read: its slot in memory, and its index in a packed board."""
    piece_slots: Row
    piece_cells: Row
    # From numbers to texts
    token_texts: Rows
    """By kind or blocker, and then by special."""
    cell_texts: Row
    shape_texts: Row
    # From texts to numbers, or `UNKNOWN`
    wheres: Row
    tokens: Row
    hears_matched: bool
    hears_settled: bool
    hears_fuses: bool
    reads_cell: bool
    reads_shape: bool
    # Buttons
    ready_slots: Row
    picks_cell: Row
    # The part of the way to a win that no fact shows, in `UNIT`s
    worth: Row = empty()
    """By thing: the cost of a special in hand, or of a blocker's hit still to go. Empty if nothing counts."""
    worth_at: Rows = empty()
    """By thing, for a blocker that exits: its cost on each cell."""
    fuse_worth: int = 0


@lru_cache(4)
def _meanings(read: Callable[[str], int], texts: tuple[str, ...]) -> Row:
    def meaning(text: str) -> int:
        try:
            return read(text)
        except ValueError:
            return UNKNOWN

    return list(map(meaning, texts))


class Program(kit.Program):
    """`tables` is a packed `Tables`."""

    def __init__(self, problem: Problem[MatchCascade], from_start: bool = False) -> None:
        self._match, self._problem = problem.rule, problem
        # Without chance of its own, a shuffle takes its chance from a digest that only the engine works out.
        super().__init__(
            problem, METHODS if problem.rule.plays_with_chance else METHODS[:-1], self._words(), from_start
        )
        self.tables = pack(self._tables())

    def _words(self) -> Iterator[str]:
        """This is asked for once the scripts have been lowered."""
        yield from SHAPES
        yield from (text for row in self._token_words() for text in row)
        yield from self._match.grid.names if "cell" in self.arguments_read else ()

    def _token_words(self) -> list[list[str]]:
        layout, write = self._match.layout, self._match.legend.write
        reads_pieces = any(name.startswith("piece.") for name in self.fact_slots)
        extras = [
            special * t.MOST_AXES * (special >= layout.first_special)
            for special in range(layout.kindless if reads_pieces else 1)
        ]
        return [[write(kind, extra) for extra in extras] for kind in range(layout.kindless + 1)]

    def _tables(self) -> Tables:
        rule, ranks = self._match, {text: rank for rank, text in enumerate(self.texts)}
        at = places(Board, pack(rule.drawn.thaw()))
        numbers = {
            slot: rule.fact_sources[name]
            for name, slot in self.fact_slots.items()
            if name in rule.fact_sources
        }
        cells = {slot: facts.cell_of_fact(rule.grid, name) for name, slot in self.fact_slots.items()}
        pieces = {slot: cell for slot, cell in cells.items() if cell is not None}
        calls = self._problem.scripts_call_methods
        tables = Tables(
            fact_slots=list(numbers),
            fact_places=[facts.read(at, source) for source in numbers.values()],
            piece_slots=list(pieces),
            piece_cells=list(pieces.values()),
            token_texts=[[ranks[text] for text in row] for row in self._token_words()],
            cell_texts=[ranks[name] for name in rule.grid.names] if "cell" in self.arguments_read else [],
            shape_texts=[ranks[shape] for shape in SHAPES],
            wheres=_meanings(rule.where, tuple(self.texts)) if calls else [],
            tokens=_meanings(rule.legend.read_placed, tuple(self.texts)) if calls else [],
            hears_matched="matched" in self.handlers,
            hears_settled="settled" in self.handlers,
            hears_fuses="fuse_ended" in self.handlers,
            reads_cell="cell" in self.arguments_read,
            reads_shape="shape" in self.arguments_read,
            ready_slots=self.ready,
            picks_cell=list(map(int, self.picks_cell)),
        )
        self._weigh_things(tables)
        return tables

    # The guide. It orders positions, and is never part of a proof.

    def own_costs(self) -> Iterable[tuple[int, float]]:
        """Points break ties. A kind that must go, of which too few are left to match and no more come, is bad."""
        asm, rule = self.assembler, self._match
        yield self.fact("points"), -(_A_POINT if self.goals or self._problem.score else _A_POINT_WITH_NO_GOAL)
        emptied = {goal.comparison() for goal in self.goals}
        for kind in () if rule.layout.refills else rule.legend.kinds:
            names = (f"{self._problem.prefix}remaining.{name}" for name in ("pieces", kind))
            if any((name, sign, 0) in emptied for name in names for sign in ("==", "<=")):
                left = self.fact(f"remaining.{kind}")
                yield asm.apply("min", left, asm.apply("<", left, asm.constant(rule.layout.match))), _STRANDED

    def _weigh_things(self, tables: Tables) -> None:
        rule, layout = self._match, self._match.layout
        worth, worth_at = [0] * layout.kindless, [list[int]() for _ in range(layout.kindless)]
        for number, _, special in rule.level.specials():
            worth[number] = -round(_SPECIAL / UNIT) if self.goals and special.clears != "nothing" else 0
        for number, _, blocker in rule.level.blockers():
            if self.is_wanted(number) and blocker.exits:
                worth_at[number] = self._key_costs(number)
            elif self.is_wanted(number):
                worth[number] = round(
                    _HIDDEN_PART / UNIT / (blocker.hits * max(rule.drawn.kind.count(number), 1))
                )
            elif blocker.spreads:
                worth[number] = round(_SPREADER / UNIT / blocker.hits)
        if tables.hears_fuses or "fuses_ended" in self.fact_slots:
            tables.fuse_worth = round(_FUSE / UNIT)
        if any(worth) or any(worth_at) or tables.fuse_worth:
            tables.worth, tables.worth_at = worth, worth_at

    def _key_costs(self, key: int) -> Row:
        """One that drops counts as a gain from the start, so that a search does not put off its coming."""
        level, layout = self._match.level, self._match.layout
        distances = exit_distances(level, key)
        furthest = max(distances.values(), default=0) + 1
        totals = [
            total or 2
            for token, total in zip(layout.drop_tokens, layout.drop_total, strict=True)
            if token % t.CODES == key
        ]
        each = (
            (_DROPPED_PART if totals else _HIDDEN_PART)
            / UNIT
            / furthest
            / max(level.board.remaining[key] + sum(totals), 1)
        )
        return [
            round(each * (distances.get(cell, 2 * furthest) + 1 - furthest * bool(totals)))
            for cell in range(layout.cells)
        ]

    def is_wanted(self, thing: int) -> bool:
        """Whether a goal is about this blocker or cover."""
        name = self._match.legend.things[thing].name
        names = {f"{self._problem.prefix}{family}.{name}" for family in ("cleared", "remaining", "bare")}
        return any(goal.names & names for goal in self.goals)
