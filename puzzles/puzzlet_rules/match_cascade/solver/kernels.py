"""Turns, with the scripts that follow each move, for many games in one call.

A path is its number of cells and then the cells. One of no length deals the board, and `[-1 - button, cell]`
is a press.
"""

from typing import Any

from puzzlet import limits
from puzzlet.plugin import draw, kernel, unpack, vm
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core import phases
from puzzlet_rules.match_cascade.core.board import REAL, Board, Work, is_blocker, is_free, special_in
from puzzlet_rules.match_cascade.core.combos import combo_cell, combo_shape
from puzzlet_rules.match_cascade.core.layout import Layout, lean
from puzzlet_rules.match_cascade.core.matches import list_moves, swap_matches
from puzzlet_rules.match_cascade.core.methods import (
    ALL,
    CLEAR_CELLS,
    CONVERT,
    COVER,
    MOST_LAYERS,
    PUT,
    call_method,
)
from puzzlet_rules.match_cascade.mechanics.hiding import blank_hidden
from puzzlet_rules.match_cascade.solver.program import UNIT, UNKNOWN, Tables

# A game's streams of chance.
PLAY, SCRIPT, BOT, DEAL = range(4)
# The columns of a move's result. `BARE_COST` is the program's own, to which `COST` adds what the board promises.
# `SIZE` is how many cells the first round strikes: how much the move catches the eye.
STATUS, COST, BARE_COST, SIZE = range(4)
# Which moves to find.
EVERY_MOVE, ONE_AT_RANDOM, PRESSES = range(3)
TICKETS = 1 << 31

_MATCHED, _SETTLED, _FUSE_ENDED = 1, 2, 3
_BLIND_TRIES = 100
_MOVES_TO_A_RANDOM_PRESS = 10
_LOOKS_A_CALL = 500_000


@kernel
def play_paths(level: Any, source: Any, target: Any, jobs: Any, paths: Any, results: Any) -> int:
    """Each job copies a game of `source` to one of `target`, plays a path there, and notes how it ends.

    A job is those two indices and a seed. A negative first index copies nothing, and a negative seed keeps the
    game's own chance. It stops after a short while, and returns how many jobs are done.
    """
    layout, work, tables = unpack(Layout, level[0]), unpack(Work, level[1]), unpack(Tables, level[2])
    code, queue, looks = level[3], level[4], 0
    for job in range(len(jobs)):
        if looks > _LOOKS_A_CALL:
            return job
        parent, child, seed = jobs[job, 0], jobs[job, 1], jobs[job, 2]
        words, memory, streams = target[0][child], target[1][child], target[2][child]
        if parent >= 0:
            _copy(words, source[0][parent])
            _copy(memory, source[1][parent])
            _copy(streams, source[2][parent])
        if seed >= 0:
            streams[PLAY], streams[SCRIPT] = seed, seed + TICKETS
        board = unpack(Board, words)
        if work.sight != REAL:
            blank_hidden(layout, board)
        results[job, SIZE] = _play_turn(
            layout, board, work, tables, code, queue, words, memory, streams, paths[job]
        )
        looks += layout.cells * (1 + board.chain)
        results[job, STATUS] = memory[vm.STATUS]
        results[job, COST] = results[job, BARE_COST] = memory[vm.COST]
        if memory[vm.STATUS] == vm.PLAYING and len(tables.worth):
            results[job, COST] += UNIT * _promise(layout, board, tables)
    return len(jobs)


@lean
def _copy(target: Any, source: Any) -> None:
    for at in range(len(target)):
        target[at] = source[at]


@lean
def _play_turn(
    layout: Layout,
    board: Board,
    work: Work,
    tables: Tables,
    code: Any,
    queue: Any,
    words: Any,
    memory: Any,
    streams: Any,
    path: Any,
) -> int:
    """Run the program, and make the calls that it asks for. Returns the move's `SIZE`."""
    length, dice, size, sent = int(path[0]), streams[SCRIPT:], 0, 0
    queue[0, 0] = queue[0, 1] = 0
    place = vm.ON_MOVE if length > 0 else vm.ON_START if length == 0 else vm.ON_PRESS - 1 - length
    while True:
        place = vm.resume(code, memory, place, dice, queue)
        if place < 0:
            break
        call, combos = code[place, 1], board.combos
        stream = DEAL if call == vm.PLAY and length == 0 else PLAY
        work.stream[0] = int(streams[stream])
        if call == vm.PLAY:
            _begin_turn(layout, board, work, tables, memory, path)
        elif not _call(layout, board, work, tables, memory, call):
            break
        size = max(size, _settle(layout, board, work, tables, queue))
        streams[stream] = work.stream[0]
        if call == vm.PLAY and length > 0 and tables.hears_settled:
            vm.send(queue, _SETTLED)
        # The engine takes so many signals from scripts' calls for a loop.
        sent += 0 if call == vm.PLAY else board.combos - combos
        if work.phase != phases.SETTLED or sent > limits.SETTLE_STEPS:
            break
        _write_facts(layout, board, tables, words, memory)
        place += 1
    if place != vm.STOPPED:
        memory[vm.STATUS] = vm.UNSURE
    return size


@lean
def _begin_turn(layout: Layout, board: Board, work: Work, tables: Tables, memory: Any, path: Any) -> None:
    if path[0] > 0:
        phases.begin_move(layout, board, work, path[1:], path[0])
        return
    phases.begin(work, phases.SETTLED if path[0] else phases.DEAL)
    if path[0] and tables.reads_cell:
        memory[vm.SIGNAL + 1] = tables.cell_texts[path[1]]


@lean
def _settle(layout: Layout, board: Board, work: Work, tables: Tables, queue: Any) -> int:
    """Run the phases, and send the signals that are heard. Returns how many cells the first round struck."""
    size = 0
    while work.phase < phases.SETTLED:
        done = work.phase
        if phases.advance(layout, board, work) == phases.CLEAR:
            size = size if work.round else work.count
            for combo in range(work.combo_count if tables.hears_matched else 0):
                row = vm.send(queue, _MATCHED)
                queue[row, 1], queue[row, 2] = (
                    tables.token_texts[work.combo_kind[combo]][0],
                    work.combo_size[combo],
                )
                queue[row, 3] = work.round + 1
                if tables.reads_cell:
                    queue[row, 4] = tables.cell_texts[combo_cell(layout, work, combo)]
                if tables.reads_shape:
                    queue[row, 5] = tables.shape_texts[combo_shape(layout, board, work, combo)]
        for at in range(work.count if done == phases.FUSES and tables.hears_fuses else 0):
            row = vm.send(queue, _FUSE_ENDED)
            queue[row, 1] = tables.cell_texts[work.cells[at]] if tables.reads_cell else 0
    return size


@lean
def _call(layout: Layout, board: Board, work: Work, tables: Tables, memory: Any, method: int) -> bool:
    """Start one of `program.METHODS`. False if its arguments are wrong, which is a fault in the engine."""
    if method > CONVERT:
        phases.begin(work, phases.SHUFFLE)
        return True
    needed, what, layers = 1 if method == CLEAR_CELLS else 3 if method == COVER else 2, 0, 0
    where = tables.wheres[int(memory[vm.GIVEN + 1])]
    most = int(memory[vm.GIVEN + needed + 1]) if memory[vm.GIVEN] > needed else ALL
    if method != CLEAR_CELLS:
        what = (tables.tokens if method == PUT else tables.wheres)[int(memory[vm.GIVEN + 2])]
    is_sound = where != UNKNOWN and what != UNKNOWN
    if method == COVER:
        layers = int(memory[vm.GIVEN + 3])
        is_sound = (
            is_sound and layout.first_cover <= what < layout.first_special and 0 <= layers <= MOST_LAYERS
        )
    elif method == CONVERT:
        is_sound = 0 < where <= layout.kinds and 0 < what <= layout.kinds
    if is_sound:
        call_method(layout, board, work, method, where, what, layers, most)
    return is_sound


@lean
def _write_facts(layout: Layout, board: Board, tables: Tables, words: Any, memory: Any) -> None:
    memory[vm.STUCK] = board.stuck
    for at in range(len(tables.fact_slots)):
        memory[tables.fact_slots[at]] = words[tables.fact_places[at]]
    for at in range(len(tables.piece_slots)):
        cell = tables.piece_cells[at]
        memory[tables.piece_slots[at]] = tables.token_texts[board.kind[cell]][special_in(layout, board, cell)]


@lean
def _promise(layout: Layout, board: Board, tables: Tables) -> int:
    """The part of the way to a win that no fact shows: hits, falls and fuses still to go, less specials in hand."""
    total = 0
    for cell in range(layout.cells):
        kind, extra = board.kind[cell], board.extra[cell]
        if extra == 0:
            continue
        if not is_blocker(layout, kind):
            total += tables.worth[extra // t.MOST_AXES]
            if tables.fuse_worth and layout.carries and board.fuse[cell]:
                total += 2 * tables.fuse_worth // board.fuse[cell]
        elif len(tables.worth_at[kind]):
            total += tables.worth_at[kind][cell]
        else:
            total += tables.worth[kind] * extra
    return total


@kernel
def find_moves(level: Any, games: Any, which: Any, moves: Any, wanted: int, most: int) -> tuple[int, int]:
    """Write the `wanted` moves of some games, each as the game, a random ticket and a path.

    A game has at most `most` moves on the board. It stops when `moves` might not hold another game's, and
    returns the numbers of games done and of moves.
    """
    layout, work, tables = unpack(Layout, level[0]), unpack(Work, level[1]), unpack(Tables, level[2])
    count, room = 0, 1 if wanted == ONE_AT_RANDOM else most + layout.cells * len(tables.ready_slots)
    for done in range(len(which)):
        if count + room > len(moves):
            return done, count
        game = which[done]
        board, own = unpack(Board, games[0][game]), moves[count:]
        work.stream[0] = int(games[2][game, BOT])
        if wanted == ONE_AT_RANDOM:
            found = _random_turn(layout, board, work, tables, games[1][game], own)
        else:
            found = list_moves(layout, board, work, most) if wanted == EVERY_MOVE else 0
            for at in range(found):
                own[at, 2], own[at, 3], own[at, 4] = 2, work.found[2 * at], work.found[2 * at + 1]
            found += _presses(layout, board, tables, games[1][game], own[found:])
        for at in range(found):
            own[at, 0], own[at, 1] = game, draw(work.stream, TICKETS)
        games[2][game, BOT] = work.stream[0]
        count += found
    return len(which), count


@lean
def _presses(layout: Layout, board: Board, tables: Tables, memory: Any, moves: Any) -> int:
    count = 0
    for button in range(len(tables.ready_slots)):
        if memory[tables.ready_slots[button]]:
            for cell in range(layout.cells if tables.picks_cell[button] else 1):
                if board.kind[cell] != t.VOID or not tables.picks_cell[button]:
                    moves[count, 2], moves[count, 3] = -1 - button, cell
                    count += 1
    return count


@lean
def _random_turn(layout: Layout, board: Board, work: Work, tables: Tables, memory: Any, moves: Any) -> int:
    found, ready = _random_move(layout, board, work, moves[0]), 0
    for button in range(len(tables.ready_slots)):
        if memory[tables.ready_slots[button]]:
            ready += 1
            if draw(work.stream, ready + _MOVES_TO_A_RANDOM_PRESS * found) == 0:
                cell = draw(work.stream, layout.cells)
                while board.kind[cell] == t.VOID:
                    cell = draw(work.stream, layout.cells)
                moves[0, 2], moves[0, 3] = -1 - button, cell
    return int(found or ready > 0)


@lean
def _random_move(layout: Layout, board: Board, work: Work, move: Any) -> bool:
    steps, cell, other = layout.steps, -1, -1
    # Trying swaps blindly until one is legal is as fair as listing them all, and far quicker.
    for _ in range(_BLIND_TRIES if layout.input == t.SWAP else 0):
        first = draw(work.stream, layout.cells)
        second = steps[draw(work.stream, len(steps))][first]
        movable = is_free(layout, board, first) and is_free(layout, board, second)
        if movable and swap_matches(layout, board, work, first, second):
            cell, other = first, second
            break
    if cell < 0:
        count = list_moves(layout, board, work, len(work.found) // 2)
        if count == 0:
            return False
        at = draw(work.stream, count)
        cell, other = work.found[2 * at], work.found[2 * at + 1]
    move[2], move[3], move[4] = 2, cell, other
    # Where there is room for a longer path, a drag wanders on.
    for _ in range(draw(work.stream, len(move) - 4) if len(move) > 5 else 0):
        other = steps[draw(work.stream, len(steps))][move[2 + move[2]]]
        if is_free(layout, board, other):
            move[2] += 1
            move[2 + move[2]] = other
    return True
