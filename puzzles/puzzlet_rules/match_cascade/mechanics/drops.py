"""Drops: keys, bombs and the like, mixed into random refill."""

from puzzlet.plugin import draw, quoted
from puzzlet_rules.match_cascade.core.board import Board, Work, is_blocker, place, special_in, take_off
from puzzlet_rules.match_cascade.core.layout import CODES, MOST_AXES, RANDOM, Layout, lean
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """A drop must come in where random pieces do."""
    layout = level.layout
    for text, drop in level.settings.drops.items():
        allowed = [int(queue > 0 and layout.endless[queue - 1]) for queue in layout.spawns]
        if not any(allowed):
            level.fault(f"{quoted(text)} is mixed into random refill, and this board has none.", text)
        elif drop.origin == []:
            level.fault(f"{quoted(text)} has no cell to drop from. List some, or leave `from` out.", text)
        elif drop.origin is not None:
            named = {cell: each for each in drop.origin for cell in level.rule.cells([each])}
            for cell in (cell for cell in named if not allowed[cell]):
                message = f"No random pieces come in at {level.grid.name(cell)}, so nothing can drop there."
                level.fault(
                    message + " Name a cell where they do, or add this one to `spawn`.",
                    named[cell],
                    cell=cell,
                )
            allowed = [int(cell in named) for cell in range(layout.cells)]
        layout.drop_tokens.append(level.token(text))
        layout.drop_every.append(drop.every)
        layout.drop_at_once.append(drop.at_once or 0)
        layout.drop_total.append(drop.total or 0)
        layout.drop_from.append(allowed)
        level.board.drop_wait.append(0)
        level.board.dropped.append(0)


def most_of(level: Reader, blocker: int) -> int | None:
    """How many there can ever be of a blocker that drops. None if that is not limited, or it does not drop."""
    layout = level.layout
    totals = [
        total
        for token, total in zip(layout.drop_tokens, layout.drop_total, strict=True)
        if token % CODES == blocker
    ]
    grows = any(
        token % CODES == blocker for token in (*layout.makes, *layout.leaves, *layout.spreading_blockers)
    )
    if not (is_blocker(layout, blocker) and totals and all(totals)) or grows:
        return None
    queued = sum(token % CODES == blocker for queue in layout.queues for token in queue)
    return level.board.remaining[blocker] + queued + sum(totals)


@lean
def count_down_drops(board: Board) -> None:
    """A move begins."""
    for drop in range(len(board.drop_wait)):
        board.drop_wait[drop] = max(0, board.drop_wait[drop] - 1)


@lean
def _on_board(layout: Layout, board: Board, token: int) -> int:
    kind, count = token % CODES, 0
    if token < CODES or is_blocker(layout, kind):
        return board.remaining[0 if kind == RANDOM else kind]
    for cell in range(layout.cells):
        count += special_in(layout, board, cell) == token // CODES // MOST_AXES
    return count


@lean
def mix_in_drops(layout: Layout, board: Board, work: Work) -> None:
    """Each drop that is due takes the place of one of the random pieces that have just come in."""
    for drop in range(len(layout.drop_tokens) if work.fresh_count else 0):
        token, at_once, total = layout.drop_tokens[drop], layout.drop_at_once[drop], layout.drop_total[drop]
        if board.drop_wait[drop] or 0 < total <= board.dropped[drop]:
            continue
        chosen, count = -1, 0
        for at in range(work.fresh_count):
            if layout.drop_from[drop][-1 - work.source[work.fresh[at]]]:
                count += 1
                chosen = at if draw(work.stream, count) == 0 else chosen
        if chosen < 0 or (at_once and _on_board(layout, board, token) >= at_once):
            continue
        cell = work.fresh[chosen]
        work.fresh_count -= 1
        work.fresh[chosen] = work.fresh[work.fresh_count]
        token += board.kind[cell] - RANDOM if token % CODES == RANDOM else 0
        take_off(layout, board, cell)
        place(layout, board, work, cell, token)
        board.drop_wait[drop] = layout.drop_every[drop]
        board.dropped[drop] += total > 0
