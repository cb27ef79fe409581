"""Moves, with the scripts that follow them, for many games in one call."""

from typing import Any

from puzzlet.plugin import draw, kernel
from puzzlet.plugin.vm import FAILED, STOPPED, run
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.layout import Layout, Row, Rows, lean
from puzzlet_rules.match_cascade.core.matches import is_free, list_moves, swap_matches
from puzzlet_rules.match_cascade.core.phases import (
    CHECK,
    CLEAR,
    DEAL,
    SETTLED,
    SHUFFLE,
    advance,
    begin_move,
)
from puzzlet_rules.match_cascade.core.shuffle import recount

# The first slots of a game's memory. From `NAMES` come the kinds' names, by number, and then the tally.
STATUS, COST, SCORE, KIND, COUNT, CHAIN, NAMES = range(7)
# `UNSURE` is a move that only the engine can play, such as one that runs into a fault.
PLAYING, WON, LOST, UNSURE = range(4)
# A game's streams of chance.
PLAY, SCRIPT, BOT = range(3)
# The methods that a program calls, and the places at which it is entered.
CONVERTS, SHUFFLES = range(2)
ON_START, ON_MOVE, ON_MATCH, ON_REST, ON_ASSESS = range(5)

TICKETS = 1 << 31
_BLIND_TRIES = 100
_LOOKS_A_CALL = 500_000


@kernel
def play_paths(
    layout: Layout, code: Rows, worth: Row, source: Any, target: Any, jobs: Rows, paths: Rows, spare: Any
) -> int:
    """Each job copies a game of `source` to one of `target`, plays a path there, and notes how it ends.

    A job is those two indices and a seed. A negative first index copies nothing, and a negative seed keeps the
    game's own chance. It stops after a short while, and returns how many jobs are done.
    """
    work, combos, results = spare
    looks = 0
    for job in range(len(jobs)):
        if looks > _LOOKS_A_CALL:
            return job
        parent, child, seed = jobs[job, 0], jobs[job, 1], jobs[job, 2]
        board, memory, streams = target[0][child], target[1][child], target[2][child]
        if parent >= 0:
            for row in range(len(board)):
                copy_row(board[row], source[0][parent, row])
            copy_row(memory, source[1][parent])
            copy_row(streams, source[2][parent])
        if seed >= 0:
            streams[PLAY], streams[SCRIPT] = seed, seed + TICKETS
        play_path(layout, code, board, memory, streams, paths[job], work, combos)
        looks += layout.cells * (1 + board[t.TALLY, t.CHAIN])
        results[job, STATUS], results[job, COST] = memory[STATUS], memory[COST]
        if memory[STATUS] == PLAYING and worth[0]:
            results[job, COST] += promise(layout, board, worth)
    return len(jobs)


@lean
def copy_row(target: Row, source: Row) -> None:
    for at in range(len(target)):
        target[at] = source[at]


@lean
def play_path(
    layout: Layout, code: Rows, board: Rows, memory: Row, streams: Row, path: Row, work: Rows, combos: Rows
) -> None:
    """A path is its length and then its cells. One of no length deals the board."""
    notes, tally, dice = work[t.NOTES], board[t.TALLY], streams[SCRIPT:]
    notes[t.PHASE] = DEAL
    if path[0]:
        begin_move(layout, board, work, path[1:], path[0])
        run(code, memory, ON_MOVE, dice)
    # The board settles, and the program runs for each combo and then for the move. A call settles it again.
    made = heard = 0
    place = STOPPED
    while place != FAILED:
        while notes[t.PHASE] < SETTLED:
            for combo in range(notes[t.COMBO_COUNT] if notes[t.PHASE] == CLEAR and len(combos) else 0):
                if made < len(combos):
                    combos[made, 0], combos[made, 1] = work[t.COMBO_KIND, combo], work[t.COMBO_SIZE, combo]
                    combos[made, 2] = tally[t.CHAIN] + 1
                made += 1
            advance(layout, board, work, streams)
        if notes[t.PHASE] != SETTLED or made > len(combos):
            break
        if heard > made and place == STOPPED:
            return
        for at in range(t.CLEARED + 2 * layout.things):
            memory[NAMES + layout.kinds + 1 + at] = tally[at]
        if place != STOPPED:
            place += 1
        elif heard < made:
            memory[KIND] = memory[NAMES + combos[heard, 0]]
            memory[COUNT], memory[CHAIN] = combos[heard, 1], combos[heard, 2]
            place, heard = ON_MATCH, heard + 1
        else:
            place, heard = ON_REST if path[0] else ON_START, heard + 1
        place = run(code, memory, place, dice)
        if place >= 0:
            notes[t.PHASE] = SHUFFLE if code[place, 1] == SHUFFLES else CHECK
            if code[place, 1] == CONVERTS and not convert(layout, board, memory, code[place]):
                place = FAILED
    memory[STATUS] = UNSURE


@lean
def convert(layout: Layout, board: Rows, memory: Row, call: Row) -> bool:
    """False unless both of the call's arguments are kinds, spelled as they were declared."""
    old = new = 0
    for kind in range(1, layout.kinds + 1):
        old = kind if memory[NAMES + kind] == memory[call[2]] else old
        new = kind if memory[NAMES + kind] == memory[call[3]] else new
    for cell in range(layout.cells if old and new else 0):
        if board[t.KIND, cell] == old:
            board[t.KIND, cell] = new
    recount(layout, board)
    return old > 0 and new > 0


@lean
def promise(layout: Layout, board: Rows, worth: Row) -> float:
    """The part of the way to a win that no fact shows: hits and rows still to go, less specials in hand."""
    total = 0.0
    for cell in range(layout.cells):
        kind, extra = board[t.KIND, cell], board[t.EXTRA, cell]
        if extra == 0:
            continue
        if kind <= layout.kinds:
            total += worth[extra // t.MOST_AXES]
        else:
            total += worth[kind] * (
                (layout.cells - cell) / layout.columns if layout.traits[t.EXITS, kind] else extra
            )
    return total


@kernel
def find_moves(
    layout: Layout, boards: Any, streams: Rows, games: Row, work: Rows, found: Row, moves: Rows, pick: bool
) -> tuple[int, int]:
    """Write each game's moves, or with `pick` a random one, as the game, a random ticket and a path.

    It stops when `moves` might not hold another game's, and returns the numbers of games done and of moves.
    """
    count = 0
    for done in range(len(games)):
        if count + (1 if pick else len(found) // 2) > len(moves):
            return done, count
        game = games[done]
        count += moves_of(layout, boards[game], streams[game, BOT:], game, work, found, moves[count:], pick)
    return len(games), count


@lean
def moves_of(
    layout: Layout, board: Rows, stream: Row, game: int, work: Rows, found: Row, moves: Rows, pick: bool
) -> int:
    first = end = 0
    # Trying swaps blindly until one is legal is as fair as listing them all, and far quicker.
    for _ in range(_BLIND_TRIES if pick and layout.input == t.SWAP else 0):
        cell = draw(stream, layout.cells)
        other = layout.around[draw(stream, layout.step_ways), cell]
        movable = is_free(layout, board, cell) and is_free(layout, board, other)
        if movable and swap_matches(layout, board, cell, other):
            found[0], found[1], end = cell, other, 1
            break
    if end == 0:
        end = list_moves(layout, board, work, found, len(found) // 2)
        if pick and end:
            first = draw(stream, end)
            end = first + 1
    for at in range(first, end):
        move = moves[at - first]
        move[0], move[1], move[2] = game, draw(stream, TICKETS), 2
        move[3], move[4] = found[2 * at], found[2 * at + 1]
        # Where there is room for a longer path, a drag wanders on.
        for _ in range(draw(stream, len(move) - 4) if len(move) > 5 else 0):
            other = layout.around[draw(stream, layout.step_ways), move[2 + move[2]]]
            if is_free(layout, board, other):
                move[2] += 1
                move[2 + move[2]] = other
    return end - first
