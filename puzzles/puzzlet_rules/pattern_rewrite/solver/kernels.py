"""The inner loops of the search and of the simple bots."""

from typing import Any, NamedTuple

from puzzlet.plugin import draw, kernel, vm
from puzzlet_rules.pattern_rewrite.core import tables as t
from puzzlet_rules.pattern_rewrite.core.rewrite import inline, lean, take_back
from puzzlet_rules.pattern_rewrite.core.run import is_listed, play
from puzzlet_rules.pattern_rewrite.solver import goal as g
from puzzlet_rules.pattern_rewrite.solver import packing as p

WIN, LOSS = -1e30, 1e30
"""In place of a position's distance from a win."""
MOST_STEPS = 1 << 14
"""A move is kept as its candidate's number times this, and its steps."""
_GAP_WEIGHT = 3.0
_LOW = (1 << 31) - 1
# `Store.counters`
SIZE, WINNER, AT, MOVE, STUCK, SEEKS_WIN = range(6)


class Store(NamedTuple):
    """The positions that have been found, by number. A key's last word is the stream, if play has chance."""

    keys: Any
    parents: Any
    moves: Any
    distances: Any
    slots: Any
    """A hash table of positions' numbers, each plus one."""
    counters: Any
    loaded: Any
    """The key of the board in `work`."""
    key: Any
    """The key of the position that a move has led to."""


@inline
def _hash(keys: Any, start: int, words: int) -> int:
    mixed = 0
    for word in range(start, start + words):
        mixed = (mixed ^ keys[word] & _LOW) * 0x5BD1E995
        mixed = ((mixed ^ mixed >> 31 ^ keys[word] >> 31) & _LOW) * 0x2C1B3C6D
        mixed = (mixed ^ mixed >> 31) & _LOW
    return mixed


@lean
def _account(table: Any, goal: Any, cell: int, old: int, new: int) -> None:
    """Keep the goal's memory up to date as a cell changes."""
    memory, wanted = goal.memory, goal.wanted[cell]
    for number in range(len(goal.tallies)):
        upper, lower = goal.tallies[number][0], goal.tallies[number][1]
        memory[g.TALLIES + number] += int(new & upper != 0 and new & lower != 0)
        memory[g.TALLIES + number] -= int(old & upper != 0 and old & lower != 0)
    memory[g.PLACED] += int(new & wanted == wanted) - int(old & wanted == wanted)
    for layer in range(table[t.HEADER][t.LAYER_COUNT]):
        things, row = table[t.LAYERS][layer], cell * t.PLACES
        if (old ^ new) & things:
            memory[g.WEIGHT] += goal.weights[row + (new & things) % t.PLACES]
            memory[g.WEIGHT] -= goal.weights[row + (old & things) % t.PLACES]


@inline
def _account_move(table: Any, work: Any, goal: Any, forward: bool) -> None:
    for at in range(work[t.REGISTERS][t.CHANGED_SIZE]):
        cell = work[t.CHANGED][at]
        old, new = work[t.OLD][cell], work[t.BOARD][cell]
        _account(table, goal, cell, old if forward else new, new if forward else old)


@lean
def _judge(table: Any, work: Any, goal: Any) -> tuple[float, float]:
    """How far from a win the move that was just made has come, and the weight of things that are dead."""
    memory, distance, dead = goal.memory, LOSS, 0.0
    _account_move(table, work, goal, True)
    if vm.run(goal.code, memory, 0, work[t.STREAM]) == vm.STOPPED:
        if memory[g.WON]:
            distance = WIN
        elif not memory[g.LOST]:
            memory[g.GAP] = 0.0
            vm.run(goal.code, memory, int(memory[g.GAP_CODE]), work[t.STREAM])
            dead = (memory[g.WEIGHT] + g.DEAD / 2) // g.DEAD * g.DEAD
            distance = memory[g.WEIGHT] - dead + _GAP_WEIGHT * memory[g.GAP]
    _account_move(table, work, goal, False)
    return distance, dead


@lean
def _load(table: Any, work: Any, packing: Any, goal: Any, loaded: Any, keys: Any, start: int) -> None:
    board = work[t.BOARD]
    for word in range(len(packing.of_word) - 1):
        key, differs = keys[start + word], keys[start + word] ^ loaded[word]
        for number in range(packing.of_word[word], packing.of_word[word + 1] if differs else 0):
            field = packing.fields[number]
            if differs >> field[p.SHIFT] & field[p.DIGITS]:
                cell, digit = field[p.CELL], key >> field[p.SHIFT] & field[p.DIGITS]
                held = board[cell] & ~field[p.LAYER] | packing.things[field[p.FIRST_THING] + digit]
                _account(table, goal, cell, board[cell], held)
                board[cell] = held
    for word in range(len(loaded)):
        loaded[word] = keys[start + word]


@inline
def _pack_move(work: Any, packing: Any, loaded: Any, key: Any) -> None:
    for word in range(len(key)):
        key[word] = loaded[word] if word < len(packing.of_word) - 1 else work[t.STREAM][0]
    for at in range(work[t.REGISTERS][t.CHANGED_SIZE]):
        cell = work[t.CHANGED][at]
        for number in range(packing.of_cell[cell], packing.of_cell[cell + 1]):
            field = packing.fields[number]
            digit = packing.digits[(work[t.BOARD][cell] & field[p.LAYER]) % t.PLACES]
            word = field[p.WORD]
            key[word] = key[word] & ~(field[p.DIGITS] << field[p.SHIFT]) | digit << field[p.SHIFT]


@inline
def _free_slot(store: Any) -> int:
    """Where `store.key` belongs in the hash table, or -1 if it is there."""
    words, last = len(store.key), len(store.slots) - 1
    slot = _hash(store.key, 0, words) & last
    while store.slots[slot]:
        start, word = (store.slots[slot] - 1) * words, 0
        while word < words and store.keys[start + word] == store.key[word]:
            word += 1
        if word == words:
            return -1
        slot = (slot + 1) & last
    return slot


@inline
def _keep(table: Any, work: Any, packing: Any, goal: Any, store: Any, parent: int, move: int) -> None:
    _pack_move(work, packing, store.loaded, store.key)
    slot = _free_slot(store)
    if slot < 0:
        return
    distance, dead = _judge(table, work, goal)
    # A survey goes on through dead positions, which play can reach too, and stops only where the game does.
    if distance < LOSS and (not dead if store.counters[SEEKS_WIN] else distance != WIN):
        number, words = store.counters[SIZE], len(store.key)
        for word in range(words):
            store.keys[number * words + word] = store.key[word]
        store.parents[number], store.moves[number], store.distances[number] = parent, move, distance
        store.slots[slot] = store.counters[SIZE] = number + 1
        store.counters[WINNER] = number if distance == WIN else 0


@lean
def _expand(rules: Any, work: Any, packing: Any, goal: Any, store: Any, frontier: Any, effort: int) -> None:
    table, lines, candidates, longest = rules
    counters, registers, words = store.counters, work[t.REGISTERS], len(store.key)
    while counters[AT] < len(frontier):
        parent = frontier[counters[AT]]
        _load(table, work, packing, goal, store.loaded, store.keys, parent * words)
        for number in range(counters[MOVE], len(candidates)):
            if effort < 0 or counters[SIZE] + longest > len(store.parents):
                counters[MOVE] = number
                return
            verb, cell, way = candidates[number][0], candidates[number][1], candidates[number][2]
            effort -= 5
            if not is_listed(table, lines, work, verb, cell):
                continue
            for steps in range(1, (longest if table[table[t.HEADER][t.VERBS] + verb][t.FAR] else 1) + 1):
                work[t.STREAM][0] = store.loaded[words - 1]
                is_legal = play(table, lines, work, verb, cell, way, steps, False)
                effort -= registers[t.EFFORT] + 100
                if registers[t.STUCK]:
                    counters[STUCK] = registers[t.STUCK]
                elif is_legal:
                    _keep(table, work, packing, goal, store, parent, number * MOST_STEPS + steps)
                take_back(work)
                if counters[WINNER]:
                    return
                if not is_legal:
                    break
        counters[AT], counters[MOVE] = counters[AT] + 1, 0


@kernel
def expand(rules: Any, work: Any, packing: Any, goal: Any, store: Any, frontier: Any, effort: int) -> None:
    """Add what follows each position of the frontier, going on from the counters `AT` and `MOVE`.

    It returns early at a win, when the store is nearly full, and after about this much effort.
    """
    _expand(rules, work, packing, goal, store, frontier, effort)


@kernel
def rehash(keys: Any, words: int, size: int, slots: Any) -> None:
    """Fill an empty hash table."""
    for number in range(size):
        slot = _hash(keys, number * words, words) & len(slots) - 1
        while slots[slot]:
            slot = (slot + 1) & len(slots) - 1
        slots[slot] = number + 1


@lean
def _simple_move(
    rules: Any, work: Any, packing: Any, goal: Any, store: Any, own: Any, is_greedy: bool
) -> int:
    """Any legal move, or one that looks best and leads where it has been least often. -1 if there is none."""
    table, lines, candidates, longest = rules
    best, chosen, ties, imagined = 2 * LOSS, -1, 0, draw(own, 1 << 31)
    for number in range(len(candidates)):
        verb, cell, way = candidates[number][0], candidates[number][1], candidates[number][2]
        most = longest if table[table[t.HEADER][t.VERBS] + verb][t.FAR] else 1
        for steps in range(1, (most if is_listed(table, lines, work, verb, cell) else 0) + 1):
            work[t.STREAM][0] = imagined
            if not play(table, lines, work, verb, cell, way, steps, False):
                take_back(work)
                break
            cost = 0.0
            if is_greedy:
                _pack_move(work, packing, store.loaded, store.key)
                visits = store.slots[_hash(store.key, 0, len(packing.of_word) - 1) & len(store.slots) - 1]
                distance, dead = _judge(table, work, goal)
                cost = distance + dead + visits * 1e8
            take_back(work)
            ties = 1 if cost < best else ties + 1 if cost == best else ties
            if cost <= best and draw(own, ties) == 0:
                best, chosen = cost, number * MOST_STEPS + steps
    return chosen


@kernel
def play_simply(
    rules: Any, work: Any, packing: Any, goal: Any, store: Any, streams: Any, is_greedy: bool, most: int
) -> int:
    """Play from the store's first position, with the game's stream and then the bot's. Returns how many
    moves it made, which it writes into `store.moves`. The counters `WINNER` and `STUCK` tell how it ended."""
    table, lines, candidates, _ = rules
    counters, words = store.counters, len(packing.of_word) - 1
    _load(table, work, packing, goal, store.loaded, store.keys, 0)
    for made in range(most):
        store.slots[_hash(store.loaded, 0, words) & len(store.slots) - 1] += 1
        move = _simple_move(rules, work, packing, goal, store, streams[1], is_greedy)
        if move < 0:
            return made
        store.moves[made], work[t.STREAM][0], chosen = move, streams[0][0], candidates[move // MOST_STEPS]
        play(table, lines, work, chosen[0], chosen[1], chosen[2], move % MOST_STEPS, False)
        counters[STUCK], streams[0][0] = work[t.REGISTERS][t.STUCK], work[t.STREAM][0]
        distance = _judge(table, work, goal)[0]
        _pack_move(work, packing, store.loaded, store.key)
        take_back(work)
        _load(table, work, packing, goal, store.loaded, store.key, 0)
        if abs(distance) == LOSS or counters[STUCK]:
            counters[WINNER] = int(distance == WIN)
            return made + 1
    return most
