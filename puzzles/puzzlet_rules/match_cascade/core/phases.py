"""A move from start to rest, one phase at a time, so that a caller can look on between them."""

from puzzlet import limits
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.core.blasts import strike_round
from puzzlet_rules.match_cascade.core.clear import calm_refills, clear_round, collect, fall
from puzzlet_rules.match_cascade.core.layout import Layout, Row, Rows, lean
from puzzlet_rules.match_cascade.core.matches import exchange, forget
from puzzlet_rules.match_cascade.core.shuffle import has_move, rearrange

# The phases. The last three are ends: at rest, a cascade that never stops, and a board that cannot be dealt.
DEAL, STRIKE, CLEAR, FALL, COLLECT, CHECK, SHUFFLE, SETTLED, ENDLESS, UNDEALT = range(10)
MOST_ROUNDS = limits.SETTLE_STEPS


@lean
def begin_move(layout: Layout, board: Rows, work: Rows, path: Row, length: int) -> None:
    """Carry the first cell's piece along a legal path. A swap is a path of two cells."""
    for at in range(1, length):
        exchange(board, path[at - 1], path[at])
    tally, notes = board[t.TALLY], work[t.NOTES]
    tally[t.LAST_COMBOS] = tally[t.CHAIN] = tally[t.WAITING] = 0
    notes[t.PHASE], notes[t.LAST] = STRIKE, path[length - 1]
    notes[t.FIRST] = path[0] if layout.input == t.SWAP else path[length - 1]


@lean
def advance(layout: Layout, board: Rows, work: Rows, stream: Row) -> int:
    """Run the phase that is due, and return the next."""
    tally, notes = board[t.TALLY], work[t.NOTES]
    phase, following = notes[t.PHASE], SETTLED
    if phase == STRIKE:
        strike_round(layout, board, work)
        # Gaps that were drawn close on the first move, even if it matches nothing.
        following = CLEAR if notes[t.CELL_COUNT] else FALL if notes[t.LAST] >= 0 else CHECK
        notes[t.FIRST] = notes[t.LAST] = -1
        if following == CLEAR and tally[t.CHAIN] == MOST_ROUNDS:
            forget(work, notes[t.CELL_COUNT])
            following = ENDLESS
    elif phase == CLEAR:
        clear_round(layout, board, work)
        following = FALL
    elif phase == FALL:
        fall(layout, board, work, stream)
        if layout.refill == t.RANDOM_REFILL and tally[t.CHAIN] >= t.LIVELY_ROUNDS:
            calm_refills(layout, board, work, stream)
        following = COLLECT if layout.has_exits else STRIKE
    elif phase == COLLECT:
        collect(layout, board, work)
        following = FALL if notes[t.CELL_COUNT] else STRIKE
    elif phase == CHECK:
        tally[t.STUCK] = int(notes[t.SIGHT] != t.NOTHING and not has_move(layout, board, work))
        following = SHUFFLE if tally[t.STUCK] and layout.shuffles else SETTLED
    elif rearrange(layout, board, work, stream, phase == DEAL):
        following = CHECK
    elif phase == DEAL:
        following = UNDEALT
    notes[t.PHASE] = following
    return following
