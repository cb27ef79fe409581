"""A move from start to rest, one phase at a time, so that a caller can look on between them.

STRIKE → CLEAR → FALL ⇄ (COLLECT, SLIDE) → STRIKE, until nothing is struck. After a move, BELTS then stirs the
board once more, SPREAD and FUSES follow, and CHECK looks for a legal move.
"""

from typing import Any

from puzzlet import limits
from puzzlet_rules.match_cascade.core.blasts import strike_round
from puzzlet_rules.match_cascade.core.board import NOTHING, Board, Work, exchange, forget
from puzzlet_rules.match_cascade.core.clear import clear_round
from puzzlet_rules.match_cascade.core.gravity import calm_refills, fall, stir_all
from puzzlet_rules.match_cascade.core.layout import LIVELY_ROUNDS, SWAP, Layout, lean
from puzzlet_rules.match_cascade.core.shuffle import has_move, rearrange
from puzzlet_rules.match_cascade.mechanics.belts import turn_belts
from puzzlet_rules.match_cascade.mechanics.drops import count_down_drops, mix_in_drops
from puzzlet_rules.match_cascade.mechanics.exits import collect
from puzzlet_rules.match_cascade.mechanics.fuses import burn_fuses, end_fuses
from puzzlet_rules.match_cascade.mechanics.slides import slide
from puzzlet_rules.match_cascade.mechanics.spreading_blockers import spread_blockers

# `HALT` stops a cascade that will not die down. The last two are ends: at rest, and a board that cannot be dealt.
STRIKE, CLEAR, FALL, COLLECT, SLIDE, BELTS, SPREAD, FUSES, CHECK = range(9)
DEAL, SHUFFLE, HALT, SETTLED, UNDEALT = range(9, 14)
MOST_ROUNDS = limits.SETTLE_STEPS


@lean
def begin(work: Work, phase: int) -> None:
    """Start at a phase, with no move: for a deal, or after a script's call."""
    work.phase, work.after_rest = phase, CHECK
    work.first = work.last = -1
    work.round = work.broken = 0


@lean
def begin_move(layout: Layout, board: Board, work: Work, path: Any, length: int) -> None:
    """Carry the first cell's piece along a legal path. A swap is a path of two cells."""
    for at in range(1, length):
        exchange(layout, board, path[at - 1], path[at])
    board.last_combos = board.chain = board.waiting = 0
    begin(work, STRIKE)
    work.last = path[length - 1]
    work.first = path[0] if layout.input == SWAP else work.last
    if len(layout.belts) or len(layout.spreading_blockers) or layout.carries:
        work.after_rest = BELTS
    burn_fuses(board)
    count_down_drops(board)


@lean
def advance(layout: Layout, board: Board, work: Work) -> int:
    """Run the phase that is due, and return the next."""
    if work.phase == STRIKE:
        work.phase = _strike(layout, board, work)
    elif work.phase == CLEAR:
        clear_round(layout, board, work)
        stir_all(work)
        work.phase = FALL
    elif work.phase <= SLIDE:
        work.phase = _move_pieces(layout, board, work)
    elif work.phase <= CHECK:
        work.phase = _end_move(layout, board, work)
    elif rearrange(layout, board, work, work.phase == DEAL) or work.phase == HALT:
        work.phase = SPREAD if work.phase == HALT and work.after_rest != CHECK else CHECK
    else:
        work.phase = UNDEALT if work.phase == DEAL else SETTLED
    return work.phase


@lean
def _strike(layout: Layout, board: Board, work: Work) -> int:
    is_first = work.last >= 0 or work.chosen_count > 0
    strike_round(layout, board, work)
    work.first = work.last = -1
    if work.count and work.round == MOST_ROUNDS:
        forget(work, work.count)
        return HALT
    if work.count:
        return CLEAR
    # Gaps that were drawn close on the first move, even if it matches nothing.
    stir_all(work)
    return FALL if is_first else work.after_rest


@lean
def _move_pieces(layout: Layout, board: Board, work: Work) -> int:
    if work.phase == FALL:
        fall(layout, board, work)
        if work.round >= LIVELY_ROUNDS:
            calm_refills(layout, board, work)
        mix_in_drops(layout, board, work)
        if len(layout.exit_cells):
            return COLLECT
    elif work.phase == COLLECT:
        collect(layout, board, work)
        if work.count:
            stir_all(work)
            return FALL
    else:
        slide(layout, board, work)
        return FALL if work.count else STRIKE
    return SLIDE if len(layout.lane_at) else STRIKE


@lean
def _end_move(layout: Layout, board: Board, work: Work) -> int:
    if work.phase == BELTS:
        turn_belts(layout, board, work)
        stir_all(work)
        work.after_rest = SPREAD
        return FALL if work.count else SPREAD
    if work.phase == SPREAD:
        spread_blockers(layout, board, work)
        return FUSES
    if work.phase == FUSES:
        end_fuses(board, work)
        return CHECK
    board.stuck = int(work.sight != NOTHING and not has_move(layout, board, work))
    return SHUFFLE if board.stuck and layout.shuffles else SETTLED
