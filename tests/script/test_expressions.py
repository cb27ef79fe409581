import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlet import PuzzleError
from puzzlet.script import parse_expression
from puzzlet.script.ranges import value_range

FACTS = {"a": 7, "b": -2, "word": "R", "lock.won": True, "龍": 3}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3", 7),
        ("a / b", -3.5),
        ("a // b", -4),
        ("a % b", -1),
        ("-a + +b", -9),
        ("b < 0 < a", True),
        ("b < a < 0", False),
        ("word == 'R' and not a < 0", True),
        ("a and b", True),
        ("a if lock.won else b", 7),
        ("min(a, b, 0) + max(a, 1) + abs(b)", 7),
        ("round(a / 3, 1)", 2.3),
        ("TRUE or 1 / 0", True),
        ("龍 *\n  2", 6),
    ],
)
def test_value(text, value):
    assert parse_expression(text).evaluate(FACTS) == value


@pytest.mark.parametrize(
    "text",
    ["a << 2", "[a]", "a.b()", "lambda: 1", "f'{a}'", "(a := 1)", "a in b", "a is b", "1j", "None", "b'x'"],
)
def test_the_rest_of_python_is_refused(text):
    with pytest.raises(PuzzleError):
        parse_expression(text)


@pytest.mark.parametrize(
    ("text", "comparison"),
    [("moves >= 2 * 6", ("moves", ">=", 12)), ("3 > moves", ("moves", "<", 3)), ("a > b", None)],
)
def test_a_comparison_with_a_constant_is_recognised(text, comparison):
    assert parse_expression(text).comparison() == comparison


@pytest.mark.parametrize(
    ("text", "value"), [("2 ** 10", 1024), ("2 ** -1", 0.5), ("-2 ** 2", -4), ("9 ** 0.5", 3)]
)
def test_a_power_is_worked_out(text, value):
    assert parse_expression(text).evaluate({}) == value


@pytest.mark.parametrize("text", ["10 ** 10 ** 10", "0 ** -1", "(-8) ** 0.5"])
def test_a_power_with_no_usable_value_is_a_fault(text):
    with pytest.raises(PuzzleError):
        parse_expression(text).evaluate({})


FORMS = [
    f"({{}} {sign} {{}})"
    for sign in ["+", "-", "*", "/", "//", "%", "**", "<", "<=", ">", ">=", "==", "!=", "and", "or"]
]
FORMS += ["(not {})", "(-{})", "abs({})", "round({})", "min({}, {})", "max({}, {})", "({} if {} else {})"]
EXPRESSIONS = st.recursive(
    st.sampled_from(["a", "b", "0", "1", "3", "0.5"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner, inner),
    max_leaves=15,
)
TRIPLES = st.lists(st.integers(-6, 6), min_size=3, max_size=3).map(sorted)


@settings(max_examples=500)
@given(EXPRESSIONS, TRIPLES, TRIPLES)
def test_a_range_holds_every_value_that_its_names_allow(text, a, b):
    expression = parse_expression(text)
    low, high = value_range(expression.root, {"a": (a[0], a[2]), "b": (b[0], b[2])}.get)
    try:
        value = expression.evaluate({"a": a[1], "b": b[1]})
    except PuzzleError as error:
        assert any(cause in str(error) for cause in ("divides by zero", "no value", "too large"))
    else:
        assert low <= value <= high
