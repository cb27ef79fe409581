"""Reading a node's vars, expressions and connections."""

import keyword
import re
import unicodedata
from collections.abc import Iterator, Mapping

from puzzlet import limits
from puzzlet.definition.keys import ConnectionKeys
from puzzlet.definition.report import Report
from puzzlet.definition.scope import Names, NodeScope
from puzzlet.definition.spec import Connection, Statement
from puzzlet.faults import Fault, quoted
from puzzlet.plugin import Formula, PictureName, Wording
from puzzlet.plugin.settings import Exports
from puzzlet.script import (
    Apply,
    Assignment,
    Constant,
    Expression,
    Name,
    Scope,
    Term,
    Type,
    Value,
    Vocabulary,
    check,
    parse_expression,
    parse_statement,
    parse_wording,
)
from puzzlet.script.tree import FUNCTION_ARGUMENTS
from puzzlet.source import Text

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?", re.ASCII)


def identifier(text: Text, report: Report) -> str:
    """The name as Python's parser spells it in expressions."""
    name = unicodedata.normalize("NFKC", text)
    if not name.isidentifier():
        report.add(
            text, f"{quoted(text)} cannot be a name. Use letters, digits and `_`, and start with a letter."
        )
    elif keyword.iskeyword(name) or name.lower() in ("true", "false") or name in FUNCTION_ARGUMENTS:
        report.add(text, f"{quoted(text)} already has a meaning in expressions. Choose another name.")
    return name


def read_vars(written: Mapping[Text, Text], report: Report) -> dict[str, Value]:
    """The first value of each var, with the type that its spelling gives it."""
    variables: dict[str, Value] = {}
    for key, text in written.items():
        value: Value = str(text)
        if not text.style and text.lower() in ("true", "false"):
            value = text.lower() == "true"
        elif not text.style and _NUMBER.fullmatch(text):
            value = float(text)
            if abs(value) > limits.NUMBER:
                report.add(text, f"A number may be at most {limits.NUMBER:,}.")
            elif text.lstrip("+-").isdigit():
                value = int(value)
        variables[identifier(key, report)] = value
    return variables


def formulas_in(value: object) -> Iterator[Formula]:
    """Every expression within some settings, at any depth."""
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, Exports | PictureName | dict | list | tuple):
        for inner in vars(value).values() if isinstance(value, Exports | PictureName) else _members(value):
            yield from formulas_in(inner)


def _members(group: dict[object, object] | list[object] | tuple[object, ...]) -> Iterator[object]:
    return iter(group.values() if isinstance(group, dict) else group)


class ScriptReader:
    def __init__(self, names: Names, report: Report) -> None:
        self.names, self.report = names, report

    def checked(
        self, term: Term, wanted: Type | Vocabulary, scope: Scope | None = None, random: bool = False
    ) -> Expression:
        """A term with its names in full. Wrong names and types are reported."""
        faults: list[Fault] = []
        expression = Expression(check(term, scope or NodeScope(self.names), wanted, faults, random=random))
        self.report.extend(*faults)
        return expression

    def check_formulas(self, settings: object, scope: Scope | None = None) -> list[Expression]:
        """Check every expression in some settings, and give its names in full."""
        formulas = list(formulas_in(settings))
        for formula in formulas:
            formula.expression = self.checked(formula.expression.root, formula.wanted, scope)
        return [formula.expression for formula in formulas]

    def expression(
        self, text: Text | None, wanted: Type, scope: NodeScope | None = None
    ) -> Expression | None:
        """Parse and check an expression. None if there is none, or it cannot be read."""
        if text is not None:
            with self.report.catching():
                return self.checked(parse_expression(text).root, wanted, scope)
        return None

    def full_name(self, text: Text) -> str:
        """For a fact or var that is named outside an expression."""
        with self.report.catching():
            return self.names.find("name", _name(text))[0]
        return text

    def connection(self, keys: ConnectionKeys) -> Connection:
        """Check a connection's signal, condition and statements."""
        signal, arguments = _name(keys.signal), None
        with self.report.catching():
            full, arguments = self.names.find("signal", signal)
            signal = Name(full, signal.text)
        scope = NodeScope(self.names, arguments)
        statements = []
        for block in keys.do if isinstance(keys.do, list) else [keys.do]:
            for line in block.rows():
                if not line.startswith("#"):
                    with self.report.catching():
                        statements.append(self.statement(line, scope))
        return Connection(signal, self.expression(keys.condition, Type.TRUTH, scope), tuple(statements))

    def statement(self, line: Text, scope: NodeScope) -> Statement:
        """Parse and check one line of `do`."""
        parsed = parse_statement(line)
        if isinstance(parsed, Assignment):
            full, kind = self.names.find("var", parsed.target)
            if parsed.target.name in (scope.arguments or ()):
                self.report.add(parsed.target.text, f"{quoted(full)} is also an argument of this signal.")
            value = self.checked(parsed.value, kind or Type.UNKNOWN, scope, random=True)
            return Statement(Name(full, parsed.target.text), (value,), is_call=False, text=line)
        full, parameters = self.names.find("method", parsed.method)
        kinds = [Type.UNKNOWN] * len(parsed.arguments) if parameters is None else parameters.values()
        least = len(kinds) - self.names.optional_arguments(parsed.method.name) if parameters else len(kinds)
        if not least <= len(parsed.arguments) <= len(kinds):
            count = len(kinds) if least == len(kinds) else f"{least} or {len(kinds)}"
            call = f"{parsed.method.name}({', '.join(parameters)})"
            self.report.add(
                parsed.method.text, f"`{call}` takes {count} argument(s), not {len(parsed.arguments)}."
            )
        terms = list(parsed.arguments)
        if of_part := self.names.part_method(parsed.method.name):
            declared = zip(terms, of_part.arguments.values(), strict=False)
            terms = [_as_wording(term) if kind is Wording else term for term, kind in declared]
        pairs = zip(terms, kinds, strict=False)
        values = tuple(self.checked(term, kind, scope, random=True) for term, kind in pairs)
        only_shows = bool(of_part) or full.rpartition(".")[2] in ("say", "sound")
        return Statement(
            Name(full, parsed.method.text), values, is_call=True, text=line, only_shows=only_shows
        )


def _as_wording(term: Term) -> Term:
    """An argument that is shown: text in quotes may hold `{expression}`, and any other value is written out."""
    if isinstance(term, Constant) and isinstance(term.value, str):
        return parse_wording(Text(term.value).placed_like(term.text.part(1))).root
    return Apply("text", (term,), term.text)


def _name(text: Text) -> Name:
    return Name(unicodedata.normalize("NFKC", text.strip()), text)
