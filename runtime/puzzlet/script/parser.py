"""Text to tree. Python's parser reads the syntax; nothing that it returns is ever compiled or run."""

import ast
import re
import warnings

from puzzlet import limits
from puzzlet.faults import PuzzleError, quoted, suggest
from puzzlet.script.expression import Expression
from puzzlet.script.tree import (
    COMPARISONS,
    FUNCTION_ARGUMENTS,
    Apply,
    Assignment,
    Call,
    Constant,
    Name,
    Term,
    walk,
)
from puzzlet.source import Text, as_text

_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not",
    ast.USub: "negate",
}
_STRING = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]+)\}|[{}]")
_SLIPS = [
    ("[“”‘’「」]", 'Curly quotes do not mark text here. Use straight ones: "like this".'),
    ("[，：（）＝＜＞！]", "This is a full-width character. Type the plain one: , : ( ) = < >"),
    ("&&?", "Write `and` for `&&`."),
    (r"\|\|?", "Write `or` for `||`."),
    ("!(?!=)", "Write `not` for `!`."),
    (r"\^", "Write `**` for a power."),
    ("=>|≥", "Write `>=` for at least."),
    ("=<|≤", "Write `<=` for at most."),
    ("===|<>|≠", "Write `==` for equal, and `!=` for not equal."),
    (r"\b(AND|OR|NOT|And|Or|Not)\b", "Write `and`, `or` and `not` in small letters."),
]
_LONE_EQUALS = (r"(?<![=!<>+\-])=(?!=)", "Write `==` to compare. A single `=` only assigns, in `do`.")


def parse_expression(text: str) -> Expression:
    """Raises `PuzzleError`, at the place of the mistake if `text` came from a file."""
    reader = _Reader(as_text(text))
    tree = reader.parse("eval")
    assert isinstance(tree, ast.Expression)
    return Expression(reader.term(tree.body))


def parse_wording(text: str) -> Expression:
    """Text in which each `{expression}` stands for its value. `{{` and `}}` stand for one brace."""
    text, pieces, start = as_text(text), [], 0
    for found in _BRACES.finditer(text):
        words = text.part(start, found.start() + (found[0] in ("{{", "}}")))
        pieces.append(_words(words))
        if found[1]:
            pieces.append(parse_expression(text.part(*found.span(1))).root)
        elif found[0] not in ("{{", "}}"):
            message = "Braces hold an expression, as in `{moves}`. For a brace itself, write two."
            raise PuzzleError.at(text.part(found.start()).place, message)
        start = found.end()
    return Expression(Apply("text", (*pieces, _words(text.part(start))), text))


def _words(text: Text) -> Term:
    return Constant(str(text), text)


def parse_statement(text: str) -> Assignment | Call:
    """One line of `do`. Raises `PuzzleError` at the place of a mistake."""
    reader = _Reader(as_text(text))
    tree = reader.parse("exec")
    assert isinstance(tree, ast.Module)
    match tree.body:
        case [ast.Assign(targets=[target], value=value)]:
            return Assignment(reader.name(target), reader.term(value))
        case [ast.AugAssign(target=target, op=ast.Add() | ast.Sub() as operator, value=value)]:
            name = reader.name(target)
            return Assignment(
                name, Apply(_OPERATORS[type(operator)], (name, reader.term(value)), reader.text)
            )
        case [ast.Expr(ast.Call(func=method, args=arguments, keywords=[]))]:
            return Call(reader.name(method), tuple(map(reader.term, arguments)))
    raise PuzzleError.at(
        reader.text.place,
        "A line of `do` holds one assignment to a var (`=`, `+=`, `-=`) or one call, such as `reset()`.",
    )


class _Reader:
    def __init__(self, text: Text) -> None:
        self.text = text.part(len(text) - len(text.lstrip()), len(text.rstrip()))
        if len(self.text) > limits.EXPRESSION_CHARACTERS:
            message = f"An expression may have at most {limits.EXPRESSION_CHARACTERS:,} characters."
            raise PuzzleError.at(text.place, message)
        # Text in quotes is masked, so that only the syntax around it is searched and tidied.
        self.masked = _STRING.sub(lambda found: "_" * len(found.group()), self.text)
        self.code = "".join(
            " " if mask.isspace() or letter == "\n" else letter
            for letter, mask in zip(self.text, self.masked, strict=True)
        )

    def parse(self, mode: str) -> ast.AST:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.code, mode=mode)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self._diagnosis(mode, getattr(error, "offset", None) or 1) from None

    def _diagnosis(self, mode: str, offset: int) -> PuzzleError:
        for pattern, cure in [*_SLIPS, *([_LONE_EQUALS] if mode == "eval" else [])]:
            if found := re.search(pattern, self.masked):
                return PuzzleError.at(self.text.part(found.start()).place, cure)
        place = self.text.place
        rest = place.line_text[place.column - 1 + len(self.text) :].lstrip() if place else ""
        unclosed = self.masked.count("(") != self.masked.count(")")
        if rest.startswith("#") and re.search("[\"']", self.masked):
            message = "YAML reads ` #` as the start of a comment. Write `do: |`, and this on the next line."
        elif (
            unclosed
            and (rest.startswith(",") or self.masked.count("(") < self.masked.count(")"))
            and (place and "[" in place.line_text)
        ):
            message = "YAML splits a list in [ ] at every comma. Put the whole expression in quotes."
        elif self.text.folded and mode == "exec":
            message = "YAML has joined these lines into one. Write `do: |` to keep a statement a line."
        else:
            cause = "Its brackets do not match." if unclosed else "Check its operators and quotes."
            message = f"{quoted(self.text)} cannot be read. {cause}"
            place = self.text.part(max(0, min(offset, len(self.text)) - 1)).place
        return PuzzleError.at(place, message)

    def _span(self, node: ast.expr) -> Text:
        encoded = self.code.encode()
        return self.text.part(
            len(encoded[: node.col_offset].decode()), len(encoded[: node.end_col_offset].decode())
        )

    def name(self, node: ast.expr) -> Name:
        parts, inner = [], node
        while isinstance(inner, ast.Attribute):
            parts.append(inner.attr)
            inner = inner.value
        if not isinstance(inner, ast.Name):
            raise PuzzleError.at(self._span(node).place, f"Expected a name, not {quoted(self._span(node))}.")
        return Name(".".join([inner.id, *reversed(parts)]), self._span(node))

    def term(self, node: ast.expr, depth: int = 0) -> Term:
        text = self._span(node)
        if depth > limits.EXPRESSION_DEPTH:
            raise PuzzleError.at(
                text.place, f"An expression may nest at most {limits.EXPRESSION_DEPTH} deep."
            )

        def apply(operator: str, *operands: ast.expr) -> Apply:
            return Apply(operator, tuple(self.term(operand, depth + 1) for operand in operands), text)

        match node:
            case ast.Constant(value=int() | float() as number) if abs(number) > limits.NUMBER:
                raise PuzzleError.at(text.place, f"A number may be at most {limits.NUMBER:,}.")
            case ast.Constant(value=int() | float() | str() as value):
                return Constant(value, text)
            case ast.Name(id=word) if word.lower() in ("true", "false"):
                return Constant(word.lower() == "true", text)
            case ast.Name() | ast.Attribute():
                return self.name(node)
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.term(operand, depth + 1)
            case ast.UnaryOp(op=unary, operand=operand) if type(unary) in _OPERATORS:
                return apply(_OPERATORS[type(unary)], operand)
            case ast.BinOp(op=binary, left=left, right=right) if type(binary) in _OPERATORS:
                return apply(_OPERATORS[type(binary)], left, right)
            case ast.BoolOp(op=joiner, values=values):
                return apply(_OPERATORS[type(joiner)], *values)
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return apply("if", test, body, otherwise)
            case ast.Compare(ops=operators) if all(type(each) in _OPERATORS for each in operators):
                operands = apply("and", node.left, *node.comparators).operands
                return _chain([_OPERATORS[type(each)] for each in operators], operands, text)
            case ast.Call(func=function, args=arguments, keywords=[]):
                return apply(_function(self.name(function), len(arguments)), *arguments)
            case ast.BinOp(op=ast.BitAnd() | ast.BitOr() | ast.BitXor()):
                raise self._diagnosis("exec", 1)
        raise PuzzleError.at(
            text.place,
            f"{quoted(text)} is not allowed. An expression has numbers, text, names, + - * / // % **, "
            "comparisons, and, or, not, `a if c else b`, min, max, abs and round.",
        )


def _chain(operators: list[str], operands: tuple[Term, ...], text: Text) -> Term:
    """`a < b < c` becomes `a < b and b < c`, which is only the same while `b` is cheap and certain."""
    for middle in operands[1:-1]:
        if any(
            isinstance(part, Apply) and part.operator in ("random", *COMPARISONS) for part in walk(middle)
        ):
            raise PuzzleError.at(middle.text.place, "Write this chain as two comparisons, joined by `and`.")
    pairs = tuple(Apply(operator, operands[at : at + 2], text) for at, operator in enumerate(operators))
    return pairs[0] if len(pairs) == 1 else Apply("and", pairs, text)


def _function(function: Name, given: int) -> str:
    if function.name not in FUNCTION_ARGUMENTS:
        message = f"Unknown function {quoted(function.name)}.{suggest(function.name, FUNCTION_ARGUMENTS)}"
        raise PuzzleError.at(function.text.place, message)
    least, most = FUNCTION_ARGUMENTS[function.name]
    if not least <= given <= most:
        wanted = str(least) if least == most else f"{least} to {most}"
        raise PuzzleError.at(
            function.text.place, f"`{function.name}` takes {wanted} argument(s), not {given}."
        )
    return function.name
