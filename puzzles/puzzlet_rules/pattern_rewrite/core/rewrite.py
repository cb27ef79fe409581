"""Applying a rule to the cells that it has matched: first as a plan, and then on the board."""

from typing import Any

from puzzlet.plugin import draw, shared_with
from puzzlet_rules.pattern_rewrite.core import tables as t

lean = shared_with(_nrt=False, error_model="numpy")
inline = shared_with(_nrt=False, error_model="numpy", forceinline=True)


@inline
def found_by(work: Any, term: int, offset: int) -> int:
    """What the cell that a term matched holds, or with a term of -1 what the player picked."""
    if term < 0:
        return work[t.REGISTERS][t.PICKED]  # type: ignore[no-any-return]
    return work[t.BOARD][work[t.LINE][work[t.STARTS][term] + offset]]  # type: ignore[no-any-return]


@inline
def layers_of(table: Any, things: int) -> int:
    """Every thing that shares a layer with one of these."""
    found = 0
    for layer in range(table[t.HEADER][t.LAYER_COUNT]):
        if table[t.LAYERS][layer] & things:
            found |= table[t.LAYERS][layer]
    return found


@lean
def find_piece(table: Any, lines: Any, work: Any, cell: int, thing: int) -> int:
    """Fill `PIECE` with the cells of a thing that are joined to this one, and stamp them. Returns how many."""
    board, piece, seen = work[t.BOARD], work[t.PIECE], work[t.SEEN]
    work[t.REGISTERS][t.STAMP] += 1
    stamp = work[t.REGISTERS][t.STAMP]
    piece[0], seen[cell], size, done = cell, stamp, 1, 0
    while done < size:
        for way in range(table[t.HEADER][t.DIRECTIONS]):
            other = lines[way][piece[done]]
            if other >= 0 and board[other] & thing and seen[other] != stamp:
                piece[size], seen[other] = other, stamp
                size += 1
        done += 1
    work[t.REGISTERS][t.EFFORT] += 4 * size
    return size


@inline
def _note_carry(work: Any, things: int, start: int, end: int, steps: int) -> None:
    carries, at = work[t.CARRIES], work[t.REGISTERS][t.CARRY_SIZE]
    carries[at], carries[at + 1], carries[at + 2], carries[at + 3] = things, start, end, steps
    work[t.REGISTERS][t.CARRY_SIZE] = at + 4


@inline
def _things_put(table: Any, work: Any, put: Any, offset: int, trial: bool) -> int:
    how, first, last = put[t.HOW], put[t.CHOICES], put[t.CHOICES + 1] - 1
    if how == t.NEW:
        return put[t.THINGS]  # type: ignore[no-any-return]
    if how == t.RANDOM:
        number = 0 if trial else draw(work[t.STREAM], table[last][1])
        while table[first][1] <= number:
            first += 1
        return table[first][0]  # type: ignore[no-any-return]
    things: int = found_by(work, put[t.SOURCE], offset) & put[t.THINGS]
    if how != t.NEXT:
        return things
    while first < last and not table[first][0] & things:
        first += 1
    return table[first][1]  # type: ignore[no-any-return]


@inline
def _plan(table: Any, work: Any, rule: Any, trial: bool) -> None:
    """Work out what each matched cell becomes."""
    board, line, starts, planned = work[t.BOARD], work[t.LINE], work[t.STARTS], work[t.PLANNED]
    terms, length = rule[t.TERMS], rule[t.LENGTH]
    for term in range(length):
        for at in range(starts[term], starts[term + 1]):
            work[t.PLAN][at] = line[at]
            planned[line[at]] = board[line[at]] & ~table[terms + term][t.LIFTS]
    at = 0
    work[t.REGISTERS][t.CARRY_SIZE] = 0
    for row in range(terms + length, terms + 2 * length):
        result = table[row]
        like = result[t.LIKE]
        for step in range(starts[like + 1] - starts[like]):
            held = planned[line[at]] & ~result[t.CLEARS]
            for each in range(result[t.PUTS], result[t.PUTS + 1]):
                put = table[each]
                offset = step if put[t.SOURCE] == like else 0
                things = _things_put(table, work, put, offset, trial)
                held = held & ~layers_of(table, things) | things
                if put[t.HOW] == t.CARRY and things and starts[put[t.SOURCE]] + offset != at:
                    source = starts[put[t.SOURCE]] + offset
                    _note_carry(work, things, line[source], line[at], at - source)
            planned[line[at]] = held
            at += 1
    work[t.REGISTERS][t.PLAN_SIZE] = at


@inline
def _include(work: Any, cell: int, stamp: int) -> None:
    if work[t.IN_PLAN][cell] < stamp:
        registers = work[t.REGISTERS]
        work[t.IN_PLAN][cell], work[t.PLANNED][cell] = stamp, work[t.BOARD][cell]
        work[t.PLAN][registers[t.PLAN_SIZE]] = cell
        registers[t.PLAN_SIZE] += 1


@lean
def _move_pieces(table: Any, lines: Any, work: Any, way: int) -> bool:
    """Add to the plan the other cells of each joined piece that it moves. False if one has no room."""
    registers, carries, planned = work[t.REGISTERS], work[t.CARRIES], work[t.PLANNED]
    registers[t.STAMP] += 1
    stamp, matched, count = registers[t.STAMP], registers[t.CARRY_SIZE], table[t.HEADER][t.DIRECTIONS]
    for at in range(registers[t.PLAN_SIZE]):
        work[t.IN_PLAN][work[t.PLAN][at]] = stamp + 1
    for at in range(0, matched, 4):
        thing = carries[at] & table[t.HEADER][t.JOINED]
        if thing and work[t.SEEN][carries[at + 1]] <= stamp:
            for each in range(find_piece(table, lines, work, carries[at + 1], thing)):
                cell = work[t.PIECE][each]
                if work[t.IN_PLAN][cell] <= stamp:
                    _include(work, cell, stamp)
                    planned[cell] &= ~thing
                    _note_carry(work, thing, cell, cell, carries[at + 3])
    registers[t.STAMP] += 1
    for at in range(matched, registers[t.CARRY_SIZE], 4):
        thing, cell, steps = carries[at], carries[at + 1], carries[at + 3]
        for _ in range(abs(steps)):
            cell = lines[way if steps > 0 else (way + count // 2) % count][cell]
            if cell < 0:
                return False
            _include(work, cell, stamp)
            if planned[cell] & layers_of(table, thing) & ~thing:
                return False
        if planned[cell] & thing:
            return False
        planned[cell] |= thing
        carries[at + 2] = cell
    return True


@lean
def _log(work: Any, rule: int, way: int) -> None:
    registers, log = work[t.REGISTERS], work[t.LOG]
    at, cells, carried = registers[t.LOG_SIZE], registers[t.PLAN_SIZE], registers[t.CARRY_SIZE]
    log[at], log[at + 1], log[at + 2], log[at + 3], log[at + 4] = rule, registers[t.BEAT], way, cells, carried
    at += 5
    for each in range(cells):
        cell = work[t.PLAN][each]
        log[at], log[at + 1], log[at + 2] = cell, work[t.BOARD][cell], work[t.PLANNED][cell]
        at += 3
    for each in range(carried):
        log[at + each] = work[t.CARRIES][each]
    registers[t.LOG_SIZE] = at + carried


@lean
def _send(table: Any, work: Any, rule: int) -> None:
    """Note a signal. It tells of the last cell that gains a thing, or else that changes, or else of the first."""
    registers, board, planned = work[t.REGISTERS], work[t.BOARD], work[t.PLANNED]
    cell, has_gained = work[t.PLAN][0], False
    for each in range(registers[t.PLAN_SIZE]):
        other = work[t.PLAN][each]
        gains = planned[other] & ~board[other] != 0
        if gains or (planned[other] != board[other] and not has_gained):
            cell, has_gained = other, gains
    things = planned[cell] & ~board[cell] or board[cell] & ~planned[cell] or planned[cell]
    top, at = 0, registers[t.SIGNALS_SIZE]
    for layer in range(table[t.HEADER][t.LAYER_COUNT]):
        top = things & table[t.LAYERS][layer] or top
    if registers[t.LOGGING] or at < t.SIGNALS_ROOM:
        work[t.SIGNALS][at], work[t.SIGNALS][at + 1], work[t.SIGNALS][at + 2] = rule, cell, top
    registers[t.SIGNALS_SIZE] = at + 3


@inline
def rewrite(table: Any, lines: Any, work: Any, row: int, way: int, trial: bool) -> bool:
    """Whether a rule applies to its match. Unless this is a trial, its changes then wait for `flush`."""
    rule, registers = table[row], work[t.REGISTERS]
    board, plan, planned = work[t.BOARD], work[t.PLAN], work[t.PLANNED]
    _plan(table, work, rule, trial)
    if table[t.HEADER][t.JOINED] and not _move_pieces(table, lines, work, way):
        return False
    size = registers[t.PLAN_SIZE]
    registers[t.EFFORT] += 100 + 20 * size
    applies: bool = size > 0 and rule[t.FLAGS] & t.ALWAYS != 0
    for at in range(size):
        if planned[plan[at]] != board[plan[at]]:
            if work[t.IS_WAITING][plan[at]]:
                return False
            applies = True
    if trial or not applies:
        return applies
    for at in range(size):
        cell = plan[at]
        if planned[cell] != board[cell]:
            work[t.WAITING][registers[t.WAITING_SIZE]] = cell
            work[t.IS_WAITING][cell], work[t.WRITTEN][cell] = 1, planned[cell]
            registers[t.WAITING_SIZE] += 1
    work[t.FIRED][row - t.RULES] = 1
    if rule[t.FLAGS] & t.SENDS:
        _send(table, work, row - t.RULES)
    if registers[t.LOGGING]:
        _log(work, row - t.RULES, way)
    return True


@inline
def flush(work: Any) -> None:
    """Write the changes that wait onto the board."""
    registers, board = work[t.REGISTERS], work[t.BOARD]
    for at in range(registers[t.WAITING_SIZE]):
        cell = work[t.WAITING][at]
        if not work[t.IS_CHANGED][cell]:
            work[t.IS_CHANGED][cell], work[t.OLD][cell] = 1, board[cell]
            work[t.CHANGED][registers[t.CHANGED_SIZE]] = cell
            registers[t.CHANGED_SIZE] += 1
        board[cell], work[t.IS_WAITING][cell] = work[t.WRITTEN][cell], 0
    registers[t.WRITES] += registers[t.WAITING_SIZE]
    registers[t.WAITING_SIZE] = 0


@inline
def take_back(work: Any) -> None:
    """Undo every change since this was last called."""
    for at in range(work[t.REGISTERS][t.CHANGED_SIZE]):
        cell = work[t.CHANGED][at]
        work[t.BOARD][cell], work[t.IS_CHANGED][cell] = work[t.OLD][cell], 0
    work[t.REGISTERS][t.CHANGED_SIZE] = 0
