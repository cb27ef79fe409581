"""The inner loops of the search and of the bots."""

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
_GAP_WEIGHT, _ROUGHNESS_WEIGHT, _COST_WEIGHT = 3.0, 0.7, 30.0
_AN_ENDING = 1e8
"""What a win or a loss counts for in a sum of distances."""
_LOW = (1 << 31) - 1
# `Store.counters`
SIZE, WINNER, AT, MOVE, STUCK, SEEKS_WIN, FOLLOWS_SCRIPTS, UNSURE = range(8)
AT_RANDOM = -1
"""In place of the number of futures that a bot imagines."""


class Store(NamedTuple):
    """The positions that have been found, by number.

    After the board's words, a key has the rule's stream if play has chance or scripts decide. In the second
    case the scripts' stream and their `deciding` slots follow.
    """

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
    loaded_floats: Any
    key_floats: Any
    """The same two, read as floats."""


@inline
def _hash(keys: Any, start: int, words: int) -> int:
    mixed = 0
    for word in range(start, start + words):
        mixed = (mixed ^ keys[word] & _LOW) * 0x5BD1E995
        mixed = ((mixed ^ mixed >> 31 ^ keys[word] >> 31) & _LOW) * 0x2C1B3C6D
        mixed = (mixed ^ mixed >> 31) & _LOW
    return mixed


@inline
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


@inline
def _number_in(table: Any, goal: Any, held: int) -> int:
    found = 0
    for layer in range(table[t.HEADER][t.LAYER_COUNT]):
        if held & table[t.LAYERS][layer]:
            found = max(found, goal.values[(held & table[t.LAYERS][layer]) % t.PLACES])
    return found


@inline
def _judge(table: Any, work: Any, goal: Any) -> tuple[float, float]:
    """How far from a win the move that was just made has come, and the weight of things that are dead."""
    memory, distance, dead, numbers, highest, roughness = goal.memory, LOSS, 0.0, work[t.PLANNED], 0, 0
    _account_move(table, work, goal, True)
    for cell in range(len(goal.wanted) if len(goal.values) else 0):
        numbers[cell] = _number_in(table, goal, work[t.BOARD][cell])
        highest = max(highest, numbers[cell])
    for pair in range(len(goal.neighbours)):
        roughness += abs(numbers[goal.neighbours[pair][0]] - numbers[goal.neighbours[pair][1]])
    memory[g.HIGHEST] = highest
    if vm.run(goal.code, memory, 0, work[t.STREAM]) == vm.STOPPED:
        if memory[g.WON]:
            distance = WIN
        elif not memory[g.LOST]:
            memory[g.GAP] = 0.0
            vm.run(goal.code, memory, int(memory[g.GAP_CODE]), work[t.STREAM])
            dead = (memory[g.WEIGHT] + g.DEAD / 2) // g.DEAD * g.DEAD
            distance = memory[g.WEIGHT] - dead + _GAP_WEIGHT * memory[g.GAP] + _ROUGHNESS_WEIGHT * roughness
    _account_move(table, work, goal, False)
    return distance, dead


@lean
def _run_scripts(work: Any, goal: Any, script: Any, distance: float) -> float:
    """Follow the move that was just judged with its scripts. Returns its distance in their light."""
    memory, queue, sent = script.memory, script.queue, work[t.SIGNALS]
    for slot in range(len(memory)):
        memory[slot] = script.before[slot]
    queue[0, 0] = queue[0, 1] = 0
    place = vm.resume(script.code, memory, vm.ON_MOVE, script.dice, queue)
    for at in range(len(goal.facts)):
        memory[script.facts[at]] = goal.memory[goal.facts[at]]
    for at in range(0, min(work[t.REGISTERS][t.SIGNALS_SIZE], t.SIGNALS_ROOM), 3):
        if not script.signals[sent[at]]:
            continue
        row, thing = vm.send(queue, script.signals[sent[at]]), sent[at + 2] % t.PLACES
        queue[row, 1] = script.cells[sent[at + 1]]
        queue[row, 2], queue[row, 3] = script.things[thing, 0], script.things[thing, 1]
    place = vm.resume(script.code, memory, place + 1, script.dice, queue)
    if place != vm.STOPPED or work[t.REGISTERS][t.SIGNALS_SIZE] > t.SIGNALS_ROOM:
        memory[vm.STATUS] = vm.UNSURE
    work[t.REGISTERS][t.SPENT] += len(script.code) * (1 + int(queue[0, 0]))
    if memory[vm.STATUS] != vm.PLAYING:
        return WIN if memory[vm.STATUS] == vm.WON else LOSS
    return _COST_WEIGHT * float(memory[vm.COST]) + (distance if abs(distance) < LOSS else 0.0)


@inline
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


@lean
def _judge_by_scripts(
    table: Any, work: Any, packing: Any, goal: Any, script: Any, store: Any
) -> tuple[float, float]:
    """`_judge`, from the scripts' part of `store.loaded` to that of `store.key`."""
    first = len(packing.of_word) + 1
    script.dice[0] = store.loaded[first - 1]
    for at in range(len(script.deciding)):
        script.before[script.deciding[at]] = store.loaded_floats[first + at]
    distance, dead = _judge(table, work, goal)
    distance = _run_scripts(work, goal, script, distance)
    store.key[first - 1] = script.dice[0]
    for at in range(len(script.deciding)):
        store.key_floats[first + at] = script.memory[script.deciding[at]]
    store.counters[UNSURE] |= int(script.memory[vm.STATUS] == vm.UNSURE)
    return distance, dead


@inline
def _keep(
    table: Any, work: Any, packing: Any, goal: Any, script: Any, store: Any, parent: int, move: int
) -> None:
    _pack_move(work, packing, store.loaded, store.key)
    distance, dead, has_scripts = 0.0, 0.0, store.counters[FOLLOWS_SCRIPTS]
    if has_scripts:
        distance, dead = _judge_by_scripts(table, work, packing, goal, script, store)
    slot = _free_slot(store)
    # A script that hears of a win may set its vars back to what they were in another position.
    if slot < 0 and distance != WIN:
        return
    if not has_scripts:
        distance, dead = _judge(table, work, goal)
    # A survey goes on through dead positions, which play can reach too, and stops only where the game does.
    if distance < LOSS and (not dead if store.counters[SEEKS_WIN] else distance != WIN):
        number, words = store.counters[SIZE], len(store.key)
        for word in range(words):
            store.keys[number * words + word] = store.key[word]
        store.parents[number], store.moves[number], store.distances[number] = parent, move, distance
        store.slots[slot] = store.counters[SIZE] = number + 1
        store.counters[WINNER] = number if distance == WIN else 0


@inline
def _play_next(rules: Any, work: Any, counters: Any, last: int, stream: int) -> int:
    """Make the first legal move after `last`, or after 0 the first of all, and return it. -1 if there is none."""
    table, lines, candidates, longest = rules
    number, steps = last // MOST_STEPS, last % MOST_STEPS + 1
    while number < len(candidates):
        verb, cell, way = candidates[number][0], candidates[number][1], candidates[number][2]
        is_far = table[table[t.HEADER][t.VERBS] + verb][t.FAR]
        if is_listed(table, lines, work, verb, cell) if steps == 1 else is_far and steps <= longest:
            work[t.STREAM][0] = stream
            is_legal = play(table, lines, work, verb, cell, way, steps, False)
            counters[STUCK] = work[t.REGISTERS][t.STUCK] or counters[STUCK]
            if is_legal:
                return number * MOST_STEPS + steps
            take_back(work)
        number, steps = number + 1, 1
    return -1


@lean
def _expand(
    rules: Any, work: Any, packing: Any, goal: Any, script: Any, store: Any, frontier: Any, effort: int
) -> None:
    table, counters, registers, words = rules[0], store.counters, work[t.REGISTERS], len(store.key)
    while counters[AT] < len(frontier):
        parent = frontier[counters[AT]]
        _load(table, work, packing, goal, store.loaded, store.keys, parent * words)
        stream = store.loaded[min(words, len(packing.of_word)) - 1]
        while counters[MOVE] >= 0:
            if counters[WINNER] or registers[t.SPENT] > effort or counters[SIZE] == len(store.parents):
                return
            counters[MOVE] = _play_next(rules, work, counters, counters[MOVE], stream)
            if counters[MOVE] >= 0 and not registers[t.STUCK]:
                _keep(table, work, packing, goal, script, store, parent, counters[MOVE])
            take_back(work)
        counters[AT], counters[MOVE] = counters[AT] + 1, 0


@kernel
def expand(
    rules: Any, work: Any, packing: Any, goal: Any, script: Any, store: Any, frontier: Any, effort: int
) -> None:
    """Add what follows each position of the frontier, going on from the counters `AT` and `MOVE`.

    It returns early at a win, when the store is full, and once the register `SPENT` has passed `effort`.
    """
    _expand(rules, work, packing, goal, script, store, frontier, effort)


@kernel
def rehash(keys: Any, words: int, size: int, slots: Any) -> None:
    """Fill an empty hash table."""
    for number in range(size):
        slot = _hash(keys, number * words, words) & len(slots) - 1
        while slots[slot]:
            slot = (slot + 1) & len(slots) - 1
        slots[slot] = number + 1


@lean
def _outlook(rules: Any, work: Any, packing: Any, goal: Any, store: Any, stream: int) -> float:
    """The distance after the move that was just made, and the best reply to it. The move is taken back."""
    table, (distance, dead) = rules[0], _judge(rules[0], work, goal)
    _pack_move(work, packing, store.loaded, store.key)
    take_back(work)
    if abs(distance) < LOSS and not dead:
        _load(table, work, packing, goal, store.loaded, store.key, 0)
        distance, reply = LOSS, _play_next(rules, work, store.counters, 0, stream)
        while reply >= 0:
            own, dead = _judge(table, work, goal)
            distance = min(distance, own + dead)
            take_back(work)
            reply = _play_next(rules, work, store.counters, reply, stream)
        _load(table, work, packing, goal, store.loaded, store.keys, 0)
    return max(-_AN_ENDING, min(distance, _AN_ENDING))


@lean
def _choose(rules: Any, work: Any, packing: Any, goal: Any, store: Any, own: Any, futures: int) -> int:
    """Any legal move; with 0 futures, one that looks best and leads where it has been least often; or the one
    with the best outlook over so many. -1 if there is none."""
    table, registers, words = rules[0], work[t.REGISTERS], len(packing.of_word) - 1
    best, chosen, ties, imagined, move = 2 * LOSS, -1, 0, draw(own, 1 << 31), 0
    enough = registers[t.SPENT] + t.MOST_EFFORT
    while chosen < 0 or registers[t.SPENT] < enough:
        move, cost = _play_next(rules, work, store.counters, move, imagined), 0.0
        if move < 0:
            break
        if futures == 0:
            _pack_move(work, packing, store.loaded, store.key)
            distance, dead = _judge(table, work, goal)
            cost = (
                distance + dead + store.slots[_hash(store.key, 0, words) & len(store.slots) - 1] * _AN_ENDING
            )
        for future in range(futures):
            if future:
                _make(rules, work, move, imagined + future)
            cost += _outlook(rules, work, packing, goal, store, imagined + futures + future)
        take_back(work)
        ties = 1 if cost < best else ties + 1 if cost == best else ties
        if cost <= best and draw(own, ties) == 0:
            best, chosen = cost, move
    return chosen


@inline
def _make(rules: Any, work: Any, move: int, stream: int) -> None:
    table, lines, candidates, _ = rules
    chosen, work[t.STREAM][0] = candidates[move // MOST_STEPS], stream
    play(table, lines, work, chosen[0], chosen[1], chosen[2], move % MOST_STEPS, False)


@kernel
def play_game(
    rules: Any, work: Any, packing: Any, goal: Any, script: Any, store: Any, streams: Any, habits: Any
) -> bool:
    """Play on from the store's first position, which follows the game. Returns whether that is over.

    `streams` are the game's and the bot's. `habits` are its futures, how many moves in 1,000 it makes at random,
    the most moves, and the effort after which to return. The counter `AT` is how many it has written into
    `store.moves`. `WINNER`, `STUCK` and `UNSURE` tell how the game ended.
    """
    table, counters, (futures, slips, most, effort) = rules[0], store.counters, habits
    _load(table, work, packing, goal, store.loaded, store.keys, 0)
    while counters[AT] < most and work[t.REGISTERS][t.SPENT] <= effort:
        store.slots[_hash(store.loaded, 0, len(packing.of_word) - 1) & len(store.slots) - 1] += 1
        care = AT_RANDOM if slips and draw(streams[1], 1000) < slips else futures
        move = _choose(rules, work, packing, goal, store, streams[1], care)
        if move < 0:
            return True
        store.moves[counters[AT]] = move
        counters[AT] += 1
        _make(rules, work, move, streams[0][0])
        counters[STUCK], streams[0][0] = work[t.REGISTERS][t.STUCK], work[t.STREAM][0]
        distance = _judge(table, work, goal)[0]
        if len(script.memory):
            distance = _run_scripts(work, goal, script, distance)
            counters[UNSURE] = int(script.memory[vm.STATUS] == vm.UNSURE)
            for slot in range(len(script.memory)):
                script.before[slot] = script.memory[slot]
        _pack_move(work, packing, store.loaded, store.keys[: len(store.key)])
        take_back(work)
        _load(table, work, packing, goal, store.loaded, store.keys, 0)
        if abs(distance) == LOSS or counters[STUCK]:
            counters[WINNER] = int(distance == WIN)
            return True
    return counters[AT] == most  # type: ignore[no-any-return]
