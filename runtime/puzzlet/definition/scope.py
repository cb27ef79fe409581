"""What the names in a node's scripts refer to."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Literal

from puzzlet.definition.boards import AnyRule, Board, RuleSpec
from puzzlet.definition.screen import AnyPart
from puzzlet.definition.spec import NODE_FACTS, NODE_METHODS, NODE_SIGNALS, PRESSED
from puzzlet.faults import PuzzleError, quoted, suggest
from puzzlet.plugin import Chance, Context, Method, Rule, Signal, Wording
from puzzlet.plugin.declarations import ValueType
from puzzlet.script import Name, Type, Value, Vocabulary

Kind = Literal["name", "var", "signal", "method"]
Parameters = dict[str, Type | Vocabulary]


class Zeros(dict[str, Value]):
    """Facts before the first deal: those that do not exist yet are 0."""

    def __missing__(self, name: str) -> Value:
        return 0


@dataclass(eq=False)
class Names:
    """The names of one variant of one node."""

    prefix: str
    parent: "Names | None"
    vars: Mapping[str, Value] = field(default_factory=dict)
    rules: list[RuleSpec] = field(default_factory=list)
    board: Board | None = None
    children: dict[str, list["Names"]] = field(default_factory=dict)
    parts: dict[str, AnyPart] = field(default_factory=dict)
    has_score: bool = False
    incomplete: bool = False
    """A fault has hidden some of its names, so an unknown one is not reported as a further fault."""

    def outward(self) -> Iterator["Names"]:
        """These names, then the parent's, and so on to the top."""
        yield self
        if self.parent:
            yield from self.parent.outward()

    def declares(self, name: str) -> bool:
        """Whether a var in reach has this name, and so hides a fact or an argument that allows it."""
        return any(name in names.vars for names in self.outward())

    def boards(self) -> list[Board]:
        """Its own board with cells, or else those below it: where a button can pick a cell."""
        if self.board:
            return [self.board] if self.board.grid.tiling else []
        return [board for variants in self.children.values() for board in variants[0].boards()]

    @cached_property
    def hideable(self) -> set[str]:
        """The facts and arguments that a var or a child may take the name of."""
        found = set(PRESSED.hideable) if self.parts else set()
        for spec, _ in self._components():
            found |= {
                name.partition(".")[0] for name, fact in spec.component.fact_info.items() if fact.hideable
            }
            found |= {name for signal in spec.component.signals.values() for name in signal.hideable}
        return found

    def first_facts(self) -> Zeros:
        """The vars in reach, by their full names and as this node writes them."""
        return Zeros(
            (prefix + name, value)
            for names in reversed(list(self.outward()))
            for name, value in names.vars.items()
            for prefix in ("", names.prefix)
        )

    def _components(self) -> Iterator[tuple[RuleSpec, AnyRule | None]]:
        for index, spec in enumerate(self.rules):
            rule = self.board.rules[index] if self.board else None
            if not (rule and rule.drives):
                yield spec, rule

    @cached_property
    def facts(self) -> dict[str, Type]:
        facts = {
            name: Type.of(fact.type) for name, fact in NODE_FACTS.items() if name != "score" or self.has_score
        }
        for spec, rule in self._components():
            if rule is None:
                facts |= {name: Type.of(fact.type) for name, fact in spec.component.fact_info.items()}
                self.incomplete |= not spec.component.fact_info
                continue
            with spec.guarded():
                if rule.fact_info:
                    # A family has one type, and wording a label for each of its members would be slow.
                    described = (
                        (name, Rule.describe(rule, name) or rule.describe(name)) for name in rule.fact_names()
                    )
                    facts |= {name: Type.of(fact.type if fact else float) for name, fact in described}
                else:
                    sample = rule.facts(rule.start(Context(Chance(0), self.first_facts())))
                    facts |= {name: Type.of(type(value)) for name, value in sample.items()}
        return {
            name: kind for name, kind in facts.items() if not (name in self.hideable and self.declares(name))
        }

    def _parameters(self, member: Signal | Method, rule: AnyRule | None) -> Parameters:
        def kind(declared: ValueType) -> Type | Vocabulary:
            if isinstance(declared, type):
                return Type.UNKNOWN if declared is Wording else Type.of(declared)
            return Vocabulary(partial(rule.spell, declared) if rule else str)

        hidden = list(filter(self.declares, member.hideable)) if isinstance(member, Signal) else []
        return {name: kind(declared) for name, declared in member.arguments.items() if name not in hidden}

    def _declared(self, shared: Mapping[str, Any], attribute: str) -> dict[str, Parameters]:
        groups = [(getattr(rule or spec.component, attribute), rule) for spec, rule in self._components()]
        return {
            name: self._parameters(member, rule)
            for group, rule in [*groups, (shared, None)]
            for name, member in group.items()
        }

    def _part_signals(self) -> dict[str, Parameters]:
        picked = self._parameters(PRESSED, next((board.rules[0] for board in self.boards()), None))
        presses = {name: part.press for name, part in self.parts.items() if part.press}
        return {f"{name}.pressed": picked if press.picks_cell else {} for name, press in presses.items()}

    def _part_methods(self) -> dict[str, Parameters]:
        return {
            f"{name}.{method}": self._parameters(declared, None)
            for name, part in self.parts.items()
            for method, declared in part.methods.items()
        }

    @cached_property
    def tables(self) -> dict[Kind, Mapping[str, Any]]:
        """For each kind of name, this node's own: with a type, or with parameters."""
        variables = {name: Type.of(type(value)) for name, value in self.vars.items()}
        return {
            "var": variables,
            "name": self.facts | variables,
            "signal": self._declared(NODE_SIGNALS, "signals") | self._part_signals(),
            "method": self._declared(NODE_METHODS, "methods") | self._part_methods(),
        }

    def known(self, kind: Kind) -> Iterator[str]:
        """The names of this kind, here and below, as this node writes them."""
        yield from self.tables[kind]
        for child, variants in self.children.items():
            yield from (f"{child}.{name}" for name in variants[0].known(kind))

    def _lookup(self, kind: Kind, name: str) -> tuple[str, Any] | None:
        head, dot, rest = name.partition(".")
        if dot and head in self.children:
            found = [variant._lookup(kind, rest) for variant in self.children[head]]
            return found[0] if all(found) else None
        table = self.tables[kind]
        # The member of a family may be a cell or a kind, in any letter case: `at.c` is `at.C1` on a line.
        for spelling in name, f"{head}.{rest.upper()}", f"{head}.{rest.upper()}1":
            one_row = self.board is not None and self.board.grid.rows == 1
            if spelling in table and (one_row or spelling.lower() == name.lower()):
                return self.prefix + spelling, table[spelling]
        if kind == "name" and dot and (member := self._member(head, rest)):
            return member
        return (name, None) if self.incomplete or f"{head}.*" in table or "*" in table else None

    def _member(self, family: str, word: str) -> tuple[str, Type] | None:
        """A fact of a family whose members are not listed."""
        for spec, rule in self._components():
            if rule and (fact := spec.component.fact_info.get(f"{family}.*")) and fact.members:
                with contextlib.suppress(ValueError):
                    return f"{self.prefix}{family}.{rule.spell(fact.members, word)}", Type.of(fact.type)
        return None

    def optional_arguments(self, method: str) -> int:
        """How many of its last arguments a call of a rule's method, here or below, may leave out."""
        head, dot, rest = method.partition(".")
        if dot and head in self.children:
            return self.children[head][0].optional_arguments(rest)
        declared = (spec.component.methods.get(method) for spec, _ in self._components())
        return next((each.optional for each in declared if each), 0)

    def part_method(self, name: str) -> Method | None:
        """The declaration of a method, if it is a part's, here or below."""
        head, _, rest = name.partition(".")
        if head in self.children:
            return self.children[head][0].part_method(rest)
        return self.parts[head].methods.get(rest) if head in self.parts else None

    def find(self, kind: Kind, name: Name) -> tuple[str, Any]:
        """The full name, with its type or parameters, or None for those if a fault has hidden them."""
        if found := self._lookup(kind, name.name):
            return found
        for outer in self.outward() if kind in ("name", "var") else ():
            if name.name in outer.vars:
                return outer.prefix + name.name, Type.of(type(outer.vars[name.name]))
        message = f"Unknown {kind} {quoted(name.name)}."
        if kind == "var" and self._lookup("name", name.name):
            message = f"{quoted(name.name)} is a fact, which only the rules change. Assign to one of `vars`."
        elif name.name in self.known(kind):
            message = f"{quoted(name.name)} is missing from some variants of that child."
        else:
            close = (each for each in self.known(kind) if abs(len(each) - len(name.name)) < 12)
            message += suggest(name.name, [each for each, _ in zip(close, range(3000), strict=False)])
        raise PuzzleError.at(name.text.place, message)


@dataclass(frozen=True)
class NodeScope:
    """The scope of one expression: a node's names, behind the arguments of the signal that is running."""

    names: Names
    arguments: Parameters | None = field(default_factory=dict)

    def resolve(self, name: Name) -> tuple[str, Type | Vocabulary]:
        """The full name and its type. Raises `PuzzleError` if it is unknown."""
        if self.arguments and name.name in self.arguments:
            return "$" + name.name, self.arguments[name.name]
        try:
            full, kind = self.names.find("name", name)
        except PuzzleError as error:
            if self.arguments is None:
                return name.name, Type.UNKNOWN
            if (hint := suggest(name.name, self.arguments)).startswith(" Did"):
                raise PuzzleError.at(name.text.place, f"Unknown name {quoted(name.name)}.{hint}") from error
            raise
        return full, kind or Type.UNKNOWN


@dataclass(frozen=True)
class VisibleScope:
    """The scope of a child's `visible`: its parent's names, and then its own."""

    child: Names

    def resolve(self, name: Name) -> tuple[str, Type | Vocabulary]:
        assert self.child.parent
        own, parents = NodeScope(self.child), NodeScope(self.child.parent)
        # Once the parent is won or lost its children take no moves, so these can only mean the child.
        if name.name in ("won", "lost"):
            return own.resolve(name)
        try:
            return parents.resolve(name)
        except PuzzleError:
            if name.name not in self.child.tables["name"]:
                raise
            return own.resolve(name)
