"""Lowering expressions to instructions, so that one kernel can run the scripts of any puzzle.

Memory is a row of floats, which hold every whole number within the limit exactly. Text is held as its rank
among all the texts of the program, so it compares as it should. `puzzlet.plugin.vm` runs the result.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from puzzlet.script.tree import Constant, Name, Term, Value

# An instruction is `(operation, target, first, second)`. The last three are slots, or a jump's target a place.
STOP, CALL, JUMP, JUMP_UNLESS, COPY, NOT, EQUAL, LESS, AT_MOST = range(9)
ADD, SUBTRACT, MULTIPLY, MIN, MAX, ABS, ROUND, RANDOM, POWER, DIVIDE, FLOOR_DIVIDE, MODULO = range(9, 21)

_OPERATIONS = {
    "not": NOT,
    "==": EQUAL,
    "<": LESS,
    "<=": AT_MOST,
    "+": ADD,
    "-": SUBTRACT,
    "*": MULTIPLY,
    "min": MIN,
    "max": MAX,
    "abs": ABS,
    "round": ROUND,
    "random": RANDOM,
    "**": POWER,
    "/": DIVIDE,
    "//": FLOOR_DIVIDE,
    "%": MODULO,
}


class Assembler:
    """`value_of` gives the value that a name has at first."""

    def __init__(self, value_of: Callable[[str], Value]) -> None:
        self.code: list[list[int]] = []
        self.slots: dict[str, int] = {}
        self.is_exact = True
        """False once something was lowered that may differ in its last digit: `round` to some decimals."""
        self._value_of = value_of
        self._values: list[Value] = []
        self._constants: dict[Value, int] = {}

    def reserve(self, value: Value = 0) -> int:
        """A new slot. Slots are numbered from 0, in the order in which they are asked for."""
        self._values.append(value)
        return len(self._values) - 1

    def slot(self, name: str) -> int:
        """The slot that holds a name's value."""
        if name not in self.slots:
            self.slots[name] = self.reserve(self._value_of(name))
        return self.slots[name]

    def constant(self, value: Value) -> int:
        """The slot that holds a constant."""
        if value not in self._constants:
            self._constants[value] = self.reserve(value)
        return self._constants[value]

    def texts(self, others: Iterable[str] = ()) -> list[str]:
        """All texts of the program, and any others that may be written into its memory, by rank."""
        return sorted({*others, *(value for value in self._values if isinstance(value, str))})

    def memory(self, texts: Sequence[str] = ()) -> list[float]:
        """What the slots hold at first."""
        ranks = {text: rank for rank, text in enumerate(texts or self.texts())}
        return [float(ranks[value] if isinstance(value, str) else value) for value in self._values]

    def emit(self, operation: int, target: int = 0, first: int = 0, second: int = 0) -> list[int]:
        """Add an instruction, and return it, so that a jump's target can be set later."""
        self.code.append([operation, target, first, second])
        return self.code[-1]

    def copy(self, target: int, source: int) -> None:
        self.emit(COPY, target, source)

    @contextmanager
    def when(self, test: int) -> Iterator[None]:
        """What is emitted in this block runs only if the slot holds a true value."""
        jump = self.emit(JUMP_UNLESS, 0, test)
        yield
        jump[1] = len(self.code)

    def apply(self, operator: str, first: int, *others: int) -> int:
        """Emit an operator, other than `and`, `or` and `if`, on slots. Returns the slot of its result."""
        match operator, others:
            case "!=", _:
                return self.apply("not", self.apply("==", first, *others))
            case ((">" | ">="), (second,)):
                return self.apply(operator.replace(">", "<"), second, first)
            case "text", _:
                return first  # Words for the player are only shown, so their value is never read.
            case "negate", _:
                return self.apply("-", self.constant(0), first)
            case "round", (_,):
                self.is_exact = False
                return first
        return self.emit_into(self.reserve(), operator, first, *others)

    def emit_into(self, result: int, operator: str, first: int, *others: int) -> int:
        """Emit one of the machine's own operations, with its result in a given slot. Returns that."""
        for second in others or (first,):
            self.emit(_OPERATIONS[operator], result, first, second)
            first = result
        return result

    def value(self, term: Term) -> int:
        """Emit what works out a term. Returns the slot of its result."""
        if isinstance(term, Constant):
            return self.constant(term.value)
        if isinstance(term, Name):
            return self.slot(term.name)
        if term.operator not in ("and", "or", "if"):
            return self.apply(term.operator, *map(self.value, term.operands))
        result = self.reserve()
        if term.operator == "if":
            with self.when(self.value(term.operands[0])):
                self.copy(result, self.value(term.operands[1]))
                exits = [self.emit(JUMP)]
            self.copy(result, self.value(term.operands[2]))
        else:
            needs_all, exits = term.operator == "and", []
            self.copy(result, self.constant(not needs_all))
            for operand in term.operands:
                test = self.value(operand)
                exits.append(self.emit(JUMP_UNLESS, 0, test if needs_all else self.apply("not", test)))
            self.copy(result, self.constant(needs_all))
        for jump in exits:
            jump[1] = len(self.code)
        return result
