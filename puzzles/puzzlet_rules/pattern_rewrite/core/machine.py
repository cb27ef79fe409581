"""Lowering rules to the kernel's tables, and running the kernel as Python."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import accumulate
from operator import or_
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.plugin import NO_CELL, Chance, Grid, PuzzleError, quoted
from puzzlet_rules.pattern_rewrite.core import run
from puzzlet_rules.pattern_rewrite.core import tables as t
from puzzlet_rules.pattern_rewrite.core.rewrite import take_back
from puzzlet_rules.pattern_rewrite.language.patterns import Pattern, Put, Result, Term, Verb
from puzzlet_rules.pattern_rewrite.language.rulebook import Rulebook
from puzzlet_rules.pattern_rewrite.state import Carried, Firing

_MODES = {"once": t.ONCE, "everywhere": t.EVERYWHERE, "somewhere": t.SOMEWHERE, "repeat": t.REPEAT}
_HOWS = {"new": t.NEW, "carry": t.CARRY, "copy": t.COPY, "next": t.NEXT, "random": t.RANDOM}


class Action(NamedTuple):
    """A move, as numbers. `cell` and `direction` are -1 where the verb takes none."""

    verb: int
    cell: int
    direction: int
    steps: int = 1


class Outcome(NamedTuple):
    cells: tuple[int, ...]
    firings: list[Firing]
    signals: list[list[int]]
    """For each: its rule's number, its cell, and its thing's bit or 0."""


class Machine:
    """A rulebook on a grid. It holds nothing that changes in play."""

    def __init__(self, book: Rulebook, grid: Grid) -> None:
        self.book, self.grid, self.table = book, grid, _Lowering(book, grid).table
        padding = [NO_CELL] * (grid.count - len(grid.cells))
        orders = [order + padding for order in book.directions.orders.tolist()]
        self.lines: list[list[int]] = [*book.directions.steps.tolist(), *orders]
        self.candidates = [
            (number, cell, direction)
            for number, verb in enumerate(book.verbs)
            for cell in (grid.cells if verb.takes_cell else [NO_CELL])
            for direction in verb.directions or [-1]
        ]
        """Every verb, cell and direction that may be a move."""

    @cached_property
    def arrays(self) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
        """`table`, `lines` and `candidates`, for compiled code."""
        table, lines, moves = (np.array(rows, np.int64) for rows in (self.table, self.lines, self.candidates))
        return table, lines, moves

    def work(self, cells: Sequence[int], as_matrix: bool = False) -> Any:
        """The kernel's `work` for a board. Only as lists can it keep a log."""
        width = max(len(cells) + 1, len(self.book.patterns), 40)
        carries = 4 * width * (len(self.book.things.layers) + 1)
        if as_matrix:
            matrix = np.zeros((t.LOG + 1, max(carries, t.SIGNALS_ROOM)), np.int64)
            matrix[t.BOARD, : len(cells)] = cells
            return matrix
        rows: list[Any] = [[0] * width for _ in range(t.LOG)]
        rows[t.BOARD], rows[t.CARRIES], rows[t.SIGNALS] = list(cells), {}, {}
        return [*rows, {}]

    def legal(self, cells: Sequence[int]) -> Iterator[Action]:
        """The legal moves. Of those that are the same from several cells, it lists one."""
        table, lines, work = self.table, self.lines, self.work(cells)
        for verb, cell, direction in self.candidates:
            if not (
                run.is_listed(table, lines, work, verb, cell) and self._tries(work, verb, cell, direction)
            ):
                continue
            yield Action(verb, cell, direction)
            for steps in range(2, self.longest_line + 1) if self.book.verbs[verb].far else ():
                is_legal = run.play(table, lines, work, verb, cell, direction, steps, False)
                take_back(work)
                if not is_legal:
                    break
                yield Action(verb, cell, direction, steps)

    def can_start(self, cells: Sequence[int], action: Action) -> bool:
        """Whether the first step of a move is legal."""
        return self._tries(self.work(cells), *action[:3])

    def _tries(self, work: Any, verb: int, cell: int, direction: int) -> bool:
        # A move that is too much work to judge counts as legal, so that playing it names the rule.
        is_legal = run.play(self.table, self.lines, work, verb, cell, direction, 1, True)
        return is_legal or bool(work[t.REGISTERS][t.STUCK])

    @property
    def longest_line(self) -> int:
        """The most steps of a `far` move."""
        return max(self.grid.columns, self.grid.rows)

    def play(self, cells: Sequence[int], action: Action, chance: Chance) -> Outcome | None:
        """The board after a move, with the rules that fired. None if the move is illegal."""
        work = self._logging(cells, chance)
        is_legal = run.play(self.table, self.lines, work, *action, False)
        outcome = self._outcome(work, chance)
        return outcome if is_legal else None

    def settle(self, cells: Sequence[int], chance: Chance, *, dealing: bool = False) -> Outcome:
        """The board once it has settled, after the rules of `start` if it is being dealt."""
        work, (start, end) = self._logging(cells, chance), self.table[t.SPANS][t.START : t.START + 2]
        work[t.REGISTERS][t.WAY] = -1
        run.finish(self.table, self.lines, work, start, end if dealing else start)
        return self._outcome(work, chance)

    def never_settles(self, row: int) -> PuzzleError:
        """The fault for the rule that the register `STUCK` names."""
        text = self.book.patterns[row - t.RULES].text
        return PuzzleError.at(
            text.place,
            f"The rule {quoted(text)} never settles: it was stopped after {t.MOST_ROUNDS:,} rounds, or as much "
            "work. Give it a direction, and see that no rule undoes what it does.",
        )

    def _logging(self, cells: Sequence[int], chance: Chance) -> Any:
        work = self.work(cells)
        work[t.STREAM][0], work[t.REGISTERS][t.LOGGING] = chance.state, 1
        return work

    def _outcome(self, work: Any, chance: Chance) -> Outcome:
        if row := work[t.REGISTERS][t.STUCK]:
            raise self.never_settles(row)
        chance.stream[0] = work[t.STREAM][0]
        log, firings, at = list(work[t.LOG].values()), [], 0
        while at < len(log):
            rule, beat, direction, size, carries = log[at : at + 5]
            middle = at + 5 + 3 * size
            cells = [(log[each], log[each + 1], log[each + 2]) for each in range(at + 5, middle, 3)]
            at = middle + carries
            carried = [Carried(*log[each : each + 4]) for each in range(middle, at, 4)]
            firings.append(Firing(rule, beat, direction, cells, carried))
        sent = list(work[t.SIGNALS].values())
        return Outcome(tuple(work[t.BOARD]), firings, [sent[at : at + 3] for at in range(0, len(sent), 3)])


class _Lowering:
    def __init__(self, book: Rulebook, grid: Grid) -> None:
        self.book, things = book, book.things
        self.rows = {pattern: t.RULES + number for number, pattern in enumerate(book.patterns)}
        self.table: list[list[int]] = [[]] * (t.RULES + len(book.patterns))
        for pattern, row in self.rows.items():
            self.table[row] = self._rule(pattern)
        verbs = self._add([self._verb(verb) for verb in book.verbs])[0]
        count = len(book.directions.names)
        self.table[t.HEADER] = [len(grid.cells), count, len(things.layers), things.main, things.joined, verbs]
        self.table[t.LAYERS] = things.layers
        self.table[t.SPANS] = [*self._span(book.after), *self._span(book.settle), *self._span(book.start)]
        self.table = [[*map(int, row), *[0] * (t.WIDTH - len(row))] for row in self.table]

    def _add(self, rows: list[list[int]]) -> tuple[int, int]:
        self.table += rows
        return len(self.table) - len(rows), len(self.table)

    def _span(self, patterns: Sequence[Pattern]) -> tuple[int, int]:
        return (self.rows[patterns[0]], self.rows[patterns[-1]] + 1) if patterns else (0, 0)

    def _verb(self, verb: Verb) -> list[int]:
        needs = [0 if each.terms[0].is_run else _needs(each.terms[0]) for each in verb.first]
        picks = reduce(or_, needs, 0) if all(needs) else 0
        if self.book.picks_a_thing(verb):
            listed = t.EACH_THING
        else:
            # With joined things on other layers, the cells of one piece may differ in what is picked.
            listed = t.EVERY_CELL if self.book.things.joined & ~self.book.things.main else t.EACH_PIECE
        return [*self._span(verb.first), *self._span(verb.then), verb.far, picks, listed]

    def _rule(self, pattern: Pattern) -> list[int]:
        ways = sum(1 << way for way in pattern.directions)
        ways |= t.FORWARD * ("forward" in pattern.turns) | t.BACK * ("back" in pattern.turns)
        if not ways:
            is_one_cell = len(pattern.terms) == 1 and not pattern.has_runs and not any(pattern.edges)
            count = len(self.book.directions.names)
            # Cells are tried from the furthest ahead, so the last direction starts at the top left.
            ways = 1 << count - 1 if is_one_cell else (1 << count) - 1
        always = bool(pattern.signal) or any(put.how == "random" for put in pattern.puts)
        flags = t.HERE * pattern.here | t.ALWAYS * always | t.SENDS * bool(pattern.signal)
        flags |= t.EDGE_BEFORE * pattern.edges[0] | t.EDGE_AFTER * pattern.edges[1]
        rows = [*map(self._term, pattern.terms), *map(self._result, pattern.results)]
        return [_MODES[pattern.mode], ways, flags, self._add(rows)[0], len(pattern.terms)]

    def _term(self, term: Term) -> list[int]:
        needs, forbids, tests = _needs(term), term.forbids, []
        for test in term.tests:
            if test.like is not None:
                tests.append([t.SAME if test.wanted else t.DIFFERS, test.things, test.like])
            elif test.or_empty and not test.things & ~self.book.things.main:
                forbids |= self.book.things.main & ~test.things
            elif test.or_empty or test.things != needs:
                tests.append([t.HAS_OR_EMPTY if test.or_empty else t.HAS, test.things])
        return [term.is_run, needs, forbids, term.lifts, *self._add(tests)]

    def _result(self, result: Result) -> list[int]:
        return [result.like, result.clears, *self._add([self._put(put) for put in result.puts])]

    def _put(self, put: Put) -> list[int]:
        seconds = [*put.choices[1:], *put.choices[:1]]
        if put.how == "random":
            weights = {thing.bit: thing.keys.weight for thing in self.book.things.within(put.things)}
            seconds = list(accumulate(weights.get(bit) or 1 for bit in put.choices))
        choices = self._add([list(pair) for pair in zip(put.choices, seconds, strict=True)])
        return [_HOWS[put.how], put.things, put.source, *choices]


def _needs(term: Term) -> int:
    """The fewest things of which a cell must have one to fit a term, or 0."""
    masks = (test.things for test in term.tests if test.wanted and not test.or_empty and test.like != -1)
    return min(masks, key=int.bit_count, default=0)
