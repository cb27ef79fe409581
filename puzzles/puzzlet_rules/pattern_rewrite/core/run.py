"""Finding where rules fit, and running the rules of a move."""

from typing import Any

from puzzlet.plugin import NO_CELL, draw
from puzzlet_rules.pattern_rewrite.core import tables as t
from puzzlet_rules.pattern_rewrite.core.rewrite import find_piece, flush, found_by, inline, lean, rewrite

_ROUND = -2
"""In place of the next cell, where a line that wraps has come back to its start."""
_ALL = 1 << 40


@inline
def _fits(table: Any, work: Any, term: Any, cell: int) -> bool:
    if cell < 0:
        return False
    held = work[t.BOARD][cell]
    if held & term[t.FORBIDS] or (term[t.NEEDS] and not held & term[t.NEEDS]):
        return False
    for row in range(term[t.TESTS], term[t.TESTS + 1]):
        test = table[row]
        found = held & test[t.THINGS]
        if test[t.TEST] >= t.SAME:
            if (found == found_by(work, test[t.SOURCE], 0) & test[t.THINGS]) != (test[t.TEST] == t.SAME):
                return False
        elif not found and (test[t.TEST] == t.HAS or held & table[t.HEADER][t.MAIN]):
            return False
    return True


@lean
def _apply_at(table: Any, lines: Any, work: Any, row: int, start: int, way: int, trial: bool) -> bool:
    """Apply a rule from one cell, with its runs as long as will do."""
    rule, steps, line, starts = table[row], lines[way], work[t.LINE], work[t.STARTS]
    terms, length, count = rule[t.TERMS], rule[t.LENGTH], table[t.HEADER][t.DIRECTIONS]
    if rule[t.FLAGS] & t.EDGE_BEFORE and lines[(way + count // 2) % count][start] != NO_CELL:
        return False
    line[0], term, at = start, 0, 0
    while work[t.REGISTERS][t.EFFORT] < t.MOST_EFFORT:
        before = at
        while term < length:
            starts[term] = at
            is_run = table[terms + term][t.IS_RUN]
            while (is_run or at == starts[term]) and _fits(table, work, table[terms + term], line[at]):
                cell = steps[line[at]]
                at += 1
                line[at] = _ROUND if cell == start else cell
            if at == starts[term] and not is_run:
                break
            term += 1
        starts[term] = at
        work[t.REGISTERS][t.EFFORT] += 10 + 5 * (at - before)
        ends_well = term == length and not (rule[t.FLAGS] & t.EDGE_AFTER and line[at] != NO_CELL)
        if ends_well and rewrite(table, lines, work, row, way, trial):
            return True
        # Shorten the last run that has a cell to give up.
        while term and not (table[terms + term - 1][t.IS_RUN] and starts[term] > starts[term - 1]):
            term -= 1
        if not term:
            break
        at = starts[term] - 1
    return False


@inline
def _ways(table: Any, work: Any, rule: Any) -> int:
    ways: int = rule[t.WAYS]
    way, count = work[t.REGISTERS][t.WAY], table[t.HEADER][t.DIRECTIONS]
    if way >= 0 and ways & t.FORWARD:
        ways |= 1 << way
    if way >= 0 and ways & t.BACK:
        ways |= 1 << (way + count // 2) % count
    return ways


@inline
def _sweep(table: Any, lines: Any, work: Any, row: int, trials: int, most: int) -> int:
    """Go over the board once. The first `trials` matches are only counted. Returns how many there were."""
    rule, board, registers = table[row], work[t.BOARD], work[t.REGISTERS]
    count, ways, found = table[t.HEADER][t.DIRECTIONS], _ways(table, work, rule), 0
    first = table[rule[t.TERMS]]
    needs, here = 0 if first[t.IS_RUN] else first[t.NEEDS], rule[t.FLAGS] & t.HERE
    # Most places are ruled out by a glance at their second cell.
    second = table[rule[t.TERMS] + 1]
    has_second = rule[t.LENGTH] > 1 and not first[t.IS_RUN] and not second[t.IS_RUN]
    then_needs, then_forbids = second[t.NEEDS], second[t.FORBIDS]
    one_cell = here and not registers[t.PICK_STAMP]
    for way in range(count):
        if not ways >> way & 1:
            continue
        steps, order, size = lines[way], lines[count + way], 1 if one_cell else table[t.HEADER][t.CELLS]
        registers[t.EFFORT] += size
        for at in range(size):
            cell = registers[t.CELL] if one_cell else order[at]
            if needs and not board[cell] & needs:
                continue
            if has_second:
                held = board[steps[cell]]
                if steps[cell] < 0 or held & then_forbids or (then_needs and not held & then_needs):
                    continue
            if here and not one_cell and work[t.PICKED_PIECE][cell] != registers[t.PICK_STAMP]:
                continue
            if _apply_at(table, lines, work, row, cell, way, found < trials):
                found += 1
                if rule[t.MODE] != t.EVERYWHERE:
                    flush(work)
                if found == most:
                    return found
    flush(work)
    return found


@inline
def _is_stuck(work: Any, row: int, rounds: int) -> bool:
    registers = work[t.REGISTERS]
    if not registers[t.STUCK] and (rounds > t.MOST_ROUNDS or registers[t.EFFORT] >= t.MOST_EFFORT):
        registers[t.STUCK] = row
    return registers[t.STUCK] != 0  # type: ignore[no-any-return]


@lean
def _run_rule(table: Any, lines: Any, work: Any, row: int, trial: bool) -> bool:
    registers, mode = work[t.REGISTERS], table[row][t.MODE]
    trials, most = (_ALL if trial else 0), (1 if trial or mode == t.ONCE else _ALL)
    if mode == t.SOMEWHERE and not trial:
        places = _sweep(table, lines, work, row, _ALL, _ALL)
        trials = draw(work[t.STREAM], places) if places else 0
        most = trials + 1
    applied, rounds = False, 0
    while True:
        writes = registers[t.WRITES]
        applied |= _sweep(table, lines, work, row, trials, most) > 0
        registers[t.BEAT] += 1
        rounds += 1
        if _is_stuck(work, row, rounds) or mode != t.REPEAT or writes == registers[t.WRITES]:
            return applied


@inline
def _run_rules(table: Any, lines: Any, work: Any, start: int, end: int, just_one: bool, trial: bool) -> bool:
    applied = False
    for row in range(start, end):
        applied |= _run_rule(table, lines, work, row, trial)
        if (applied and just_one) or work[t.REGISTERS][t.STUCK]:
            break
    return applied


@inline
def finish(table: Any, lines: Any, work: Any, start: int, end: int) -> None:
    """Run a span of rules, and then those of `settle` until nothing changes."""
    registers = work[t.REGISTERS]
    _run_rules(table, lines, work, start, end, False, False)
    last, rounds, idle_at = 1, 0, work[t.IDLE_AT]
    while last and not _is_stuck(work, last, rounds):
        last, rounds = 0, rounds + 1
        for row in range(table[t.SPANS][t.SETTLE], table[t.SPANS][t.SETTLE + 1]):
            writes = registers[t.WRITES]
            if rounds > 1 and idle_at[row - t.RULES] == writes and not table[row][t.FLAGS] & t.ALWAYS:
                continue
            _run_rule(table, lines, work, row, False)
            last = row if writes != registers[t.WRITES] else last
            # A `repeat` ends with a sweep that changes nothing.
            idle_at[row - t.RULES] = registers[t.WRITES] if table[row][t.MODE] == t.REPEAT else writes


@inline
def _pick(table: Any, lines: Any, work: Any, cell: int) -> None:
    registers, held = work[t.REGISTERS], work[t.BOARD][cell]
    registers[t.CELL], registers[t.PICKED], registers[t.PICK_STAMP] = cell, held & table[t.HEADER][t.MAIN], 0
    thing = held & table[t.HEADER][t.JOINED]
    if thing:
        size = find_piece(table, lines, work, cell, thing)
        registers[t.PICK_STAMP] = registers[t.STAMP]
        for at in range(size):
            work[t.PICKED_PIECE][work[t.PIECE][at]] = registers[t.STAMP]


@inline
def play(table: Any, lines: Any, work: Any, verb: int, cell: int, way: int, steps: int, trial: bool) -> bool:
    """Make a move on the board in `work`, and say whether it is legal. A trial of one step changes nothing.

    `STUCK` then holds the row of a rule that did not settle, or 0. `SPENT` adds up the effort of earlier moves.
    """
    move, registers = table[table[t.HEADER][t.VERBS] + verb], work[t.REGISTERS]
    registers[t.SPENT] += registers[t.EFFORT] + 100
    registers[t.WAY], registers[t.EFFORT], registers[t.STUCK], registers[t.SIGNALS_SIZE] = way, 0, 0, 0
    has_first, takes_cell = move[t.FIRST] < move[t.FIRST + 1], cell >= 0
    for _ in range(steps):
        if takes_cell:
            if cell < 0:
                return False
            _pick(table, lines, work, cell)
            cell = lines[way][cell] if way >= 0 else cell
        if has_first and not _run_rules(table, lines, work, move[t.FIRST], move[t.FIRST + 1], True, trial):
            return False
        if not _run_rules(table, lines, work, move[t.THEN], move[t.THEN + 1], trial, trial) and not has_first:
            return False
    if not trial:
        finish(table, lines, work, table[t.SPANS][t.AFTER], table[t.SPANS][t.AFTER + 1])
    return True


@inline
def is_listed(table: Any, lines: Any, work: Any, verb: int, cell: int) -> bool:
    """False where a move is plainly illegal, or where the same move is listed for an earlier cell."""
    if cell < 0:
        return True
    move, board, count = table[table[t.HEADER][t.VERBS] + verb], work[t.BOARD], table[t.HEADER][t.DIRECTIONS]
    if move[t.LISTED] == t.EACH_THING:
        main, at = table[t.HEADER][t.MAIN], 0
        while (board[lines[count][at]] ^ board[cell]) & main:
            at += 1
        return lines[count][at] == cell  # type: ignore[no-any-return]
    thing = board[cell] & table[t.HEADER][t.JOINED]
    if thing and move[t.LISTED] == t.EACH_PIECE:
        for way in range(count):
            if 0 <= lines[way][cell] < cell and board[lines[way][cell]] & board[cell] & thing == thing:
                return False
    return bool(thing or not move[t.PICKS] or board[cell] & move[t.PICKS])
