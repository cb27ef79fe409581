"""Running, within a kernel, the instructions that `puzzlet.script.assembler` makes of expressions."""

from typing import Any

import numpy as np

from puzzlet import limits
from puzzlet.plugin.chance import draw
from puzzlet.plugin.kernels import kernel, shared_with
from puzzlet.script import assembler as op

STOPPED, FAILED = -1, -2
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
        if operation >= op.DIVIDE and second == 0:
            return FAILED
        if operation == op.COPY:
            result = first
        elif operation == op.NOT:
            result = 1.0 if first == 0 else 0.0
        elif operation == op.EQUAL:
            result = 1.0 if first == second else 0.0
        elif operation == op.LESS:
            result = 1.0 if first < second else 0.0
        elif operation == op.AT_MOST:
            result = 1.0 if first <= second else 0.0
        elif operation == op.ADD:
            result = first + second
        elif operation == op.SUBTRACT:
            result = first - second
        elif operation == op.MULTIPLY:
            result = first * second
        elif operation == op.MIN:
            result = second if second < first else first
        elif operation == op.MAX:
            result = second if second > first else first
        elif operation == op.ABS:
            result = abs(first)
        elif operation == op.ROUND:
            result = np.rint(first)
        elif operation == op.DIVIDE:
            result = first / second
        elif operation == op.FLOOR_DIVIDE:
            result = first // second
        elif operation == op.MODULO:
            result = first % second
        elif operation == op.POWER:
            result = _power(first, second)
        elif first == int(first) and second == int(second) and 0 <= second - first < _MOST_FACES:
            result = first + draw(stream, int(second - first) + 1)
        else:
            return FAILED
        if abs(result) > limits.NUMBER:
            return FAILED
        memory[target] = result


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
