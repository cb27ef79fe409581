import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlet import PuzzleError
from puzzlet.plugin import Chance, compiled
from puzzlet.plugin.vm import run_each
from puzzlet.script import Apply, Constant, Expression, Name
from puzzlet.script.assembler import STOP, Assembler
from puzzlet.source import Text

FACTS = {"a": 7, "b": -2.5, "c": 0, "big": 10**14 + 1, "word": "pear"}
TEXT = Text("an expression")


def applied(operators, operands, least, most=None):
    lists = st.lists(operands, min_size=least, max_size=most or least)
    return st.builds(Apply, st.sampled_from(operators.split()), lists.map(tuple), st.just(TEXT))


def leaves(*values):
    return st.sampled_from([Name(each, TEXT) if each in FACTS else Constant(each, TEXT) for each in values])


COMPARISONS = "== != < <= > >="
terms = st.recursive(
    leaves("a", "b", "c", "big", 1, 2, 3, -4, 0.1, 1.5, True)
    | applied(COMPARISONS, leaves("word", "pear", "apple", "quince"), 2),
    lambda inner: (
        applied(f"+ - * / // % ** random {COMPARISONS}", inner, 2)
        | applied("and or min max", inner, 2, 3)
        | applied("not negate abs round", inner, 1)
        | applied("if", inner, 3)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("is_compiled", [False, True])
@settings(max_examples=300)
@given(terms)
def test_bytecode_gives_what_the_expression_does(is_compiled, term):
    assembler = Assembler(FACTS.get)
    slot = assembler.value(term)
    assembler.emit(STOP)
    memory, ranges = np.array([assembler.memory()]), [0]
    with compiled(is_compiled):
        failed = run_each(np.array(assembler.code), memory, 0, Chance(5).stream)

    chance = Chance(5)

    def dice(low, high):
        ranges.append(high - low)
        return chance.between(low, high)

    try:
        expected = Expression(term).evaluate(FACTS, dice)
    except PuzzleError:
        assert failed
    else:
        assert failed if max(ranges) > 10**6 else (failed, memory[0, slot]) == (0, expected)


def test_rounding_to_decimals_is_not_claimed_to_be_exact():
    assembler = Assembler(FACTS.get)
    assembler.value(Apply("round", (Name("b", TEXT), Constant(1, TEXT)), TEXT))
    assert not assembler.is_exact
