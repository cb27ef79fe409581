"""From settings to the tables that the rules run on, with a fault for all that cannot work."""

import itertools
import re
from typing import Any, get_args

from puzzlet.grids.cell_names import column_name
from puzzlet.plugin import HOLE, Rule, Table, quoted, suggest
from puzzlet.source import Text
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.layout import Layout
from puzzlet_rules.match_cascade.geometry import cells_around
from puzzlet_rules.match_cascade.legend import Legend, is_one_token
from puzzlet_rules.match_cascade.settings import Reach, Settings
from puzzlet_rules.match_cascade.state import State

_SHAPES = {"square": t.SQUARE, "line4": t.LINE4, "corner": t.CORNER, "line5": t.LINE5}
_MOST_LAYERS = 20
_FAULTS_A_MAP = 10


def is_compact(settings: Settings) -> bool:
    return not any(
        is_one_token(line, settings) for line in (settings.pieces.lines if settings.pieces else ())
    )


def board_table(settings: Settings) -> Table | None:
    if settings.pieces:
        return settings.pieces.table(is_compact(settings))
    return next((cover.layers.table(compact=True) for cover in settings.covers.values()), None)


class Reader:
    def __init__(self, rule: Rule[Settings, Any], legend: Legend) -> None:
        self.rule, self.legend = rule, legend
        self.settings, self.grid, self.fault = rule.settings, rule.grid, rule.fault

    def layout(self) -> Layout:
        settings, first = self.settings, self.legend.first
        around, sides = cells_around(self.grid), len(self.grid.shapes[0])
        if settings.diagonal and settings.input != "drag":
            self.fault("`diagonal` is only for `input: drag`.", "diagonal")
        elif settings.diagonal and len(around) == sides:
            self.fault(f"`{self.grid.type}` has no diagonals: cells that touch share a side.", "diagonal")
        refills = {"none": t.NO_REFILL, "random": t.RANDOM_REFILL}
        refill = t.QUEUES if isinstance(settings.refill, dict) else refills[settings.refill]
        traits = self._traits()
        return Layout(
            cells=self.grid.count,
            columns=self.grid.columns,
            axes=sides // 2,
            step_ways=len(around) if settings.diagonal else sides,
            input=("drag", "swap", "tap").index(settings.input),
            match=settings.match,
            squares=bool(traits[t.MAKES][t.SQUARE]),
            refill=refill,
            shuffles=settings.when_stuck == "shuffle" if settings.when_stuck else refill == t.RANDOM_REFILL,
            has_exits=any(traits[t.EXITS]),
            kinds=first["blockers"] - 1,
            first_cover=first["covers"],
            first_special=first["specials"],
            things=len(self.legend.things),
            around=around.tolist(),
            traits=traits,
            queues=self._queues(),
        )

    def _traits(self) -> list[list[int]]:
        settings, first = self.settings, self.legend.first
        traits = [[0] * t.CODES for _ in range(t.MAKES + 1)]
        weights = [kind.weight for kind in self.legend.kinds.values()]
        if not any(weights):
            self.fault("At least one kind needs a `weight` above 0.", "kinds")
        totals = list(itertools.accumulate(weights))
        for number, total in enumerate(totals, 1):
            traits[t.SHARE][number] = round(t.ALL_SHARES * (total / (totals[-1] or 1)))
        traits[t.LOOSE][: first["blockers"]] = [1] * first["blockers"]
        for number, (name, blocker) in enumerate(settings.blockers.items(), first["blockers"]):
            traits[t.LOOSE][number], traits[t.EXITS][number] = int(blocker.falls), int(blocker.exits)
            if blocker.exits and not blocker.falls:
                self.fault(f"{quoted(name)} never falls, so it cannot reach its exit.", name)
        for number, cover in enumerate(settings.covers.values(), first["covers"]):
            traits[t.HOLDS][number] = int(cover.holds)
        for number, (name, special) in enumerate(settings.specials.items(), first["specials"]):
            traits[t.CLEARS][number] = get_args(Reach).index(special.clears)
            if special.origin and traits[t.MAKES][_SHAPES[special.origin]]:
                self.fault(f"Another special is already made from `{special.origin}`.", name)
            elif special.origin:
                traits[t.MAKES][_SHAPES[special.origin]] = number
        return traits

    def _queues(self) -> list[int]:
        columns = {column_name(column): column for column in range(self.grid.columns)}
        queues: dict[int, list[int]] = {}
        for name, text in self.settings.refill.items() if isinstance(self.settings.refill, dict) else ():
            column = columns.get(name.strip().upper())
            if column is None:
                self.fault(f"There is no column {quoted(name)}.{suggest(name, list(columns)[:50])}", name)
            elif column in queues:
                self.fault(f"Column {column_name(column)} already has a queue.", name)
            else:
                queues[column] = self._queue(text)
        parts = [queues.get(column, []) for column in columns.values()]
        return [*itertools.accumulate(map(len, parts), initial=len(parts) + 1), *itertools.chain(*parts)]

    def _queue(self, text: Text) -> list[int]:
        queue: list[int] = []
        for word in re.finditer(r"\S+", text):
            whole = is_one_token(word[0], self.settings)
            for offset, token in enumerate([word[0]] if whole else word[0]):
                try:
                    kind, extra = self.legend.read(token)
                    if kind in (t.EMPTY, t.VOID):
                        raise ValueError(f"A queue holds pieces and blockers, not {quoted(token)}.")
                except ValueError as error:
                    self.fault(str(error), text.part(word.start() + offset))
                    return queue
                queue.append(kind + t.CODES * extra)
        return queue

    def drawn(self, layout: Layout) -> State:
        """The board as it is written, with `RANDOM` in the cells that are still to be dealt."""
        kind, extra = self._pieces()
        tally, held, covers = [0] * (t.CLEARED + 2 * layout.things), [0] * layout.cells, []
        for number, cover in enumerate(self.settings.covers.values(), layout.first_cover):
            layers = self._layers(self.rule.table(cover.layers, compact=True))
            covers.append(layers)
            tally[t.REMAINING + 2 * number] = sum(layers)
            if cover.holds:
                held = [sofar + more for sofar, more in zip(held, layers, strict=True)]
        return State(kind, extra, bytes(held), (0,) * layout.columns, tuple(tally), tuple(covers))

    def _pieces(self) -> tuple[bytes, bytes]:
        pieces, present = self.settings.pieces, self.grid.present.tolist()
        table = self.rule.table(pieces, is_compact(self.settings)) if pieces else None
        tokens = table.tokens if table else ["?"] * self.grid.count
        codes, faults = {HOLE: (t.VOID, 0)}, 0
        for cell, token in enumerate(tokens):
            if token not in codes:
                try:
                    codes[token] = self.legend.read(token)
                except ValueError as error:
                    codes[token], faults = (t.EMPTY, 0), faults + 1
                    if table and faults <= _FAULTS_A_MAP:
                        self.fault(str(error), table.place(cell), cell=cell)
        cells = (codes[token if here else HOLE] for token, here in zip(tokens, present, strict=True))
        kind, extra = zip(*cells, strict=True)
        return bytes(kind), bytes(extra)

    def _layers(self, table: Table | None) -> bytes:
        counts = {str(count): count for count in range(_MOST_LAYERS + 1)} | {HOLE: 0, "_": 0}
        if table is None:
            return bytes(self.grid.count)
        wrong = (cell for cell, token in enumerate(table.tokens) if token not in counts)
        for cell in itertools.islice(wrong, _FAULTS_A_MAP):
            message = f"Layers are a number from 0 to {_MOST_LAYERS}, not {quoted(table.tokens[cell])}."
            self.fault(message, table.place(cell), cell=cell)
        pairs = zip(table.tokens, self.grid.present.tolist(), strict=True)
        return bytes(counts.get(token, 0) * here for token, here in pairs)
