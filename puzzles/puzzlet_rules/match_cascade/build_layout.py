"""From settings to the layout and the first board, with a fault for all that cannot work."""

import itertools
from typing import Any, get_args

from puzzlet.plugin import HOLE, Map, Rule, Table, quoted
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.board import Board, is_blocker
from puzzlet_rules.match_cascade.core.layout import Layout
from puzzlet_rules.match_cascade.core.methods import MOST_LAYERS
from puzzlet_rules.match_cascade.flow import Flow, is_misspelt
from puzzlet_rules.match_cascade.geometry import cells_around
from puzzlet_rules.match_cascade.legend import Legend, is_one_token
from puzzlet_rules.match_cascade.mechanics import (
    belts,
    drops,
    exits,
    fuses,
    hiding,
    homing,
    large_blockers,
    leftovers,
    min_group,
    refills,
    repeats,
    riding,
    slides,
    spreading_blockers,
    spreading_covers,
    walls,
)
from puzzlet_rules.match_cascade.reader import Reader
from puzzlet_rules.match_cascade.settings import Reach, Settings

# In the order in which they are read: one may need what an earlier one has filled in.
_MECHANICS = (
    *(refills, slides, belts, drops, exits, large_blockers, leftovers, spreading_blockers),
    *(fuses, homing, repeats, riding, hiding, spreading_covers, min_group),
)
_SHAPES = {"square": t.SQUARE, "line4": t.LINE4, "corner": t.CORNER, "line5": t.LINE5}
_FAULTS_A_MAP = 10


def _is_compact(settings: Settings) -> bool:
    return not any(
        is_one_token(line, settings) for line in (settings.pieces.lines if settings.pieces else ())
    )


def board_table(settings: Settings) -> Table | None:
    """The map that gives the board's size: `pieces`, or else a cover's or gravity's."""
    if settings.pieces:
        return settings.pieces.table(_is_compact(settings))
    maps = [cover.layers for cover in settings.covers.values() if cover.layers]
    if isinstance(settings.gravity, Map) and not is_misspelt(settings.gravity):
        maps.append(settings.gravity)
    return maps[0].table(compact=True) if maps else None


def read_level(rule: Rule[Settings, Any], legend: Legend) -> Reader:
    """The layout, the flow, and the board as it is drawn, with `RANDOM` in the cells still to be dealt."""
    layout = _bare_layout(rule, legend)
    counts = [0] * (layout.kindless + 1)
    level = Reader(
        rule, legend, layout, Board([], [], [0] * (layout.cells + 1), [], [], [], counts, list(counts))
    )
    for read in _read_kinds, _read_blockers, _read_specials, _read_pieces, _read_covers, walls.read:
        read(level)
    level.flow = Flow(rule, layout.around, level.walls)
    layout.lanes = level.flow.lanes
    for mechanic in _MECHANICS:
        mechanic.read(level)
    _count_things(level)
    return level


def _bare_layout(rule: Rule[Settings, Any], legend: Legend) -> Layout:
    settings, grid = rule.settings, rule.grid
    around, sides = cells_around(grid).tolist(), len(grid.shapes[0])
    if settings.diagonal and settings.input != "drag":
        rule.fault("`diagonal` is only for `input: drag`.", "diagonal")
    elif settings.diagonal and len(around) == sides:
        rule.fault(f"`{grid.type}` has no diagonals: cells that touch share a side.", "diagonal")
    return Layout(
        cells=grid.count,
        columns=grid.columns,
        axes=sides // 2,
        input=("drag", "swap", "tap").index(settings.input),
        match=settings.match,
        kinds=legend.first["blockers"] - 1,
        first_cover=legend.first["covers"],
        first_special=legend.first["specials"],
        kindless=legend.kindless,
        has_short_lines=any((grid.present.reshape(grid.rows, -1).sum(axis=way) == 3).any() for way in (0, 1)),
        around=around,
        steps=around if settings.diagonal else around[:sides],
    )


def _read_kinds(level: Reader) -> None:
    totals = list(itertools.accumulate(kind.weight for kind in level.legend.kinds.values()))
    if not totals[-1]:
        level.fault("At least one kind needs a `weight` above 0.", "kinds")
    for number, total in enumerate(totals, 1):
        level.layout.shares[number] = round(t.ALL_SHARES * (total / (totals[-1] or 1)))
    for kind in (t.EMPTY, *range(1, level.layout.kinds + 1), level.layout.kindless):
        level.layout.loose[kind] = 1


def _read_blockers(level: Reader) -> None:
    layout = level.layout
    for number, _, blocker in level.blockers():
        layout.loose[number] = int(blocker.falls)
        if isinstance(blocker.hit_by, str):
            layout.hit_by[number] = {"any": -1, "blast": t.BY_BLAST, "nothing": 0}[blocker.hit_by]
            continue
        for word in blocker.hit_by:
            try:
                kind = 0 if word.lower() == "blast" else level.legend.number(word, "kinds")
                layout.hit_by[number] |= t.BY_BLAST << kind
            except ValueError as error:
                level.fault(str(error), word)


def _read_specials(level: Reader) -> None:
    layout = level.layout
    layout.reach[: layout.first_special] = [t.NO_REACH] * layout.first_special
    for number, name, special in level.specials():
        layout.reach[number], layout.is_kindless[number] = (
            get_args(Reach).index(special.clears),
            special.kindless,
        )
        if special.origin and layout.made_from[_SHAPES[special.origin]]:
            level.fault(f"Another special is already made from `{special.origin}`.", name)
        elif special.origin:
            layout.made_from[_SHAPES[special.origin]] = number


def _read_pieces(level: Reader) -> None:
    settings, grid = level.settings, level.grid
    level.pieces = level.rule.table(settings.pieces, _is_compact(settings)) if settings.pieces else None
    words = level.pieces.tokens if level.pieces else ["?"] * grid.count
    known, faults = {HOLE: t.VOID}, 0
    for word in dict.fromkeys(words):
        try:
            known[word] = level.legend.read(word)
        except ValueError as error:
            known[word], faults = t.EMPTY, faults + 1
            if faults <= _FAULTS_A_MAP:
                level.fault_on_map(str(error), words.index(word))
    tokens = [
        known[word] if here else t.VOID for word, here in zip(words, grid.present.tolist(), strict=True)
    ]
    level.board.kind = [token % t.CODES for token in tokens] + [t.VOID]
    level.board.extra = [token // t.CODES for token in tokens] + [0]


def _read_covers(level: Reader) -> None:
    counts = {str(count): count for count in range(MOST_LAYERS + 1)} | {HOLE: 0, "_": 0}
    for number, _, cover in level.covers():
        level.layout.holds[number], level.layout.locks[number] = int(cover.holds), int(cover.locks)
        table = level.rule.table(cover.layers, compact=True) if cover.layers else None
        words = table.tokens if table else ["0"] * level.grid.count
        wrong = (cell for cell, word in enumerate(words) if word not in counts)
        for cell in itertools.islice(wrong, _FAULTS_A_MAP):
            message = f"Layers are a number from 0 to {MOST_LAYERS}, not {quoted(words[cell])}."
            level.fault(message, table.place(cell) if table else None, cell=cell)
        pairs = zip(words, level.grid.present.tolist(), strict=True)
        level.board.layers.append([counts.get(word, 0) * here for word, here in pairs] + [0])


def _count_things(level: Reader) -> None:
    """Fill in what follows from the drawn board. Pieces are counted when they are dealt."""
    layout, board = level.layout, level.board
    for number, _, blocker in level.blockers():
        board.remaining[number] = board.kind.count(number) // max(1, blocker.size[0] * blocker.size[1])
    for (number, _, cover), layers in zip(level.covers(), board.layers, strict=True):
        board.remaining[number] = sum(layers)
        if cover.holds:
            board.held = [held + more for held, more in zip(board.held, layers, strict=True)]
    if layout.carries:
        board.repeats = [0] * len(board.kind)
        specials = (
            extra // t.MOST_AXES * (not is_blocker(layout, kind))
            for kind, extra in zip(board.kind, board.extra, strict=True)
        )
        board.fuse = [layout.fuses[special] + bool(layout.fuses[special]) for special in specials]
