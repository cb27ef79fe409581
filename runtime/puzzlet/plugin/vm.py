"""Running, within a kernel, the instructions that `puzzlet.script.assembler` makes of expressions."""

from typing import Any

import numpy as np

from puzzlet import limits
from puzzlet.plugin.chance import draw
from puzzlet.plugin.kernels import kernel, shared_with
from puzzlet.script import assembler as op

STOPPED, FAILED = -1, -2
# The first slots of the memory of an `analysis.kit.Program`. `STUCK` is for the component to set when it has no
# move. A signal's arguments follow `SIGNAL`, and a call's follow `GIVEN`, which is how many there are.
MOST_ARGUMENTS = 5
STATUS, COST, SCORE, STUCK, SIGNAL = range(5)
GIVEN = SIGNAL + MOST_ARGUMENTS + 1
RESERVED = GIVEN + MOST_ARGUMENTS + 1
# `UNSURE` is a turn that only the engine can play, such as one that runs into a fault.
PLAYING, WON, LOST, UNSURE = range(4)
# Where such a program is entered. Each button has a place of its own, from `ON_PRESS` on.
ON_START, ON_MOVE, ON_ASSESS, ON_PRESS = range(4)
# Its calls, besides the rule's methods, which count from 0. `PLAY` is to deal, or play the move, or note the press.
PLAY, HEAR = -1, -2
# `Chance.below` draws twice for a wider range than this.
_MOST_FACES = 1 << 20


@shared_with(_nrt=False, error_model="numpy")
def _power(base: float, exponent: float) -> float:
    """Infinite where the power has no value, or is far past the limit on numbers."""
    if base == 0:
        return np.inf if exponent < 0 else 0.0 if exponent else 1.0
    if (base < 0 and exponent % 1) or exponent * np.log(abs(base)) > 100:
        return np.inf
    return float(base**exponent)


@shared_with(_nrt=False, error_model="numpy", forceinline=True)
def _simple(operation: int, first: float, second: float) -> float:
    if operation == op.COPY:
        return first
    if operation == op.NOT:
        return 1.0 if first == 0 else 0.0
    if operation == op.EQUAL:
        return 1.0 if first == second else 0.0
    if operation == op.LESS:
        return 1.0 if first < second else 0.0
    if operation == op.AT_MOST:
        return 1.0 if first <= second else 0.0
    if operation == op.ADD:
        return first + second
    if operation == op.SUBTRACT:
        return first - second
    if operation == op.MULTIPLY:
        return first * second
    return min(first, second) if operation == op.MIN else max(first, second)


@shared_with(_nrt=False, error_model="numpy")
def _fallible(operation: int, first: float, second: float, stream: Any) -> float:
    """Infinite where the operation has no result."""
    if operation == op.ABS:
        return abs(first)
    if operation == op.ROUND:
        return float(np.rint(first))
    if operation == op.POWER:
        return _power(first, second)
    if operation == op.RANDOM:
        is_whole = first == int(first) and second == int(second) and 0 <= second - first < _MOST_FACES
        return first + draw(stream, int(second - first) + 1) if is_whole else np.inf
    if second == 0:
        return np.inf
    if operation == op.DIVIDE:
        return first / second
    return first // second if operation == op.FLOOR_DIVIDE else first % second


@shared_with(_nrt=False, error_model="numpy")
def run(code: Any, memory: Any, place: int, stream: Any) -> int:
    """Run from a place to `STOP`, or to a `CALL`, whose place is returned for the caller to act on.

    `FAILED` means that only the engine can tell what happens, as on a division by zero.
    """
    while True:
        operation, target = code[place, 0], code[place, 1]
        if operation <= op.CALL:
            return place if operation == op.CALL else STOPPED
        first, second = memory[code[place, 2]], memory[code[place, 3]]
        place += 1
        if operation <= op.JUMP_UNLESS:
            if operation == op.JUMP or first == 0:
                place = target
            continue
        if operation <= op.MAX:
            result = _simple(operation, first, second)
        else:
            result = _fallible(operation, first, second, stream)
        if abs(result) > limits.NUMBER:
            return FAILED
        memory[target] = result


@shared_with(_nrt=False, error_model="numpy")
def send(queue: Any, signal: int) -> int:
    """Queue one of the rule's signals, counted from 1 as they are declared. Returns its row, for its arguments.

    They go from column 1 on. Row 0 of the queue holds how many were sent and heard, and starts a turn as zeros.
    """
    queue[0, 0] += 1
    row = min(int(queue[0, 0]), len(queue) - 1)
    queue[row, 0] = signal
    return row


@shared_with(_nrt=False, error_model="numpy")
def resume(code: Any, memory: Any, place: int, stream: Any, queue: Any) -> int:
    """`run`, for a program that hears the signals of a queue. It fails if the queue was too short."""
    while queue[0, 0] < len(queue):
        place = run(code, memory, place, stream)
        if place < 0 or code[place, 1] != HEAR:
            return place
        memory[SIGNAL], place = 0, place + 1
        if queue[0, 1] < queue[0, 0]:
            queue[0, 1] += 1
            for at in range(MOST_ARGUMENTS + 1):
                memory[SIGNAL + at] = queue[int(queue[0, 1]), at]
    return FAILED


@kernel
def run_each(code: Any, memories: Any, start: int, stream: Any) -> int:
    """Run from one place on each row of memory, passing over calls. Returns how many rows failed."""
    failures = 0
    for row in range(len(memories)):
        place = start - 1
        while True:
            place = run(code, memories[row], place + 1, stream)
            if place < 0:
                break
        failures += place == FAILED
    return failures
