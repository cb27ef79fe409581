"""Conditions in plain words."""

import re
from contextlib import suppress

from puzzlet.definition.spec import NODE_FACTS
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World
from puzzlet.faults import PuzzleError
from puzzlet.plugin import Fact
from puzzlet.script import Apply, Constant, Expression, Name, Term, Value
from puzzlet.stage.strings import ENGLISH, tr

OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
COMPARED = {
    "==": "Get {thing} to exactly {amount}",
    "!=": "Keep {thing} off {amount}",
    "<": "Keep {thing} under {amount}",
    "<=": "Keep {thing} to {amount} or less",
    ">": "Get {thing} over {amount}",
    ">=": "Get {thing} to {amount}",
}
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "//": "÷", "%": "mod"}


def spoken(value: Value) -> str:
    """A fact's value as the player reads it."""
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if isinstance(value, str):
        return tr(value)
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def clock(seconds: int) -> str:
    """Such as `1:05`."""
    minutes, seconds = divmod(max(0, seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def _from_identifier(name: str) -> str:
    words = name.replace("_", " ").replace(".", " ").strip()
    return tr(words[:1].upper() + words[1:])


def _in_sentence(text: str) -> str:
    """Without its capital, unless it starts with such as `HP`."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def _agreeing(order: str) -> str:
    """In English, "Light 1 lamps" as "Light 1 lamp". Other languages see to it in their tables."""
    plural = re.search(r"(?<= 1 )(\w+ )?\w*?(ies|(?<=[^su])s)\b", order) if tr.language == ENGLISH else None
    return order[: plural.start(2)] + "y" * (plural[2] == "ies") + order[plural.end() :] if plural else order


def title_of(node: Node) -> str:
    """A node's title, or else its name, in the player's language."""
    return tr(node.spec.keys.title) or _from_identifier(node.name.rpartition(".")[2])


class GoalText:
    """Words for the facts and conditions of a game. `start` is its first world."""

    def __init__(self, world: World, start: World) -> None:
        self.world, self.scene, self._start = world, world.scene, start.facts

    def declaration(self, name: str) -> Fact | None:
        """How a fact is declared. None for a var."""
        node, fact = self.scene.locate(name)
        found = (rule.describe(fact) for rule in self.world.nodes[node.index].rules if not rule.drives)
        return NODE_FACTS.get(fact) or next(filter(None, found), None)

    def own_label(self, name: str) -> str | None:
        """The designer's label, if there is one. The outermost node has the last word."""
        labels = (each.spec.labels.get(name) for each in reversed(self.scene.locate(name)[0].lineage))
        return next(map(tr, filter(None, labels)), None)

    def label(self, name: str, within: Node | None = None) -> str:
        """What a fact is called. Outside `within`, a fact that several boards have gets its board's title."""
        node, fact = self.scene.locate(name)
        if own := self.own_label(name):
            return own
        if fact == "won" and node.parent:
            return tr("Solve {title}", title=title_of(node))
        declared = self.declaration(name)
        label = tr(declared.label) if declared else _from_identifier(fact)
        others = (each.spec.prefix + fact for each in self.scene.nodes if each is not node)
        is_shared = fact in NODE_FACTS or (declared and any(map(self.declaration, others)))
        return f"{title_of(node)} · {label}" if node.parent and node is not within and is_shared else label

    def comparison(self, term: Term) -> tuple[str, str, Value] | None:
        """As `Expression.comparison`. A bound such as `par * 2` or `count.C` is given as what it now is."""
        match term:
            case Apply(sign, (Name(name), bound)) if sign in COMPARED and not isinstance(bound, Constant):
                names = Expression(bound).names
                running = [self.scene.locate(each)[1] in ("moves", "seconds") for each in (name, *names)]
                is_counted = isinstance(bound, Name) and (fact := self.declaration(name)) and fact.to_reach
                if (running[0] or is_counted) and not any(running[1:]):
                    with suppress(PuzzleError):
                        return name, sign, Expression(bound).evaluate(self.world.facts)
        try:
            return Expression(term).comparison()
        except PuzzleError:
            return None  # A constant that divides by zero is reported when the condition is tested.

    def _is_truth(self, term: Term) -> bool:
        return not isinstance(term, Name) or isinstance(self.world.facts[term.name], bool)

    def condition(self, term: Term, within: Node | None = None, wanted: bool = True) -> str:
        """What the player must do so that the term is `wanted`."""
        match term:
            case Apply("not", (inner,)):
                return self.condition(inner, within, not wanted)
            case Apply("and" | "or" as joiner, operands):
                first, *others = (self.condition(each, within, wanted) for each in operands)
                both = (joiner == "and") == wanted
                for other in map(_in_sentence, others):
                    values = {"one": first, "other": other}
                    first = tr("{one}, and {other}", **values) if both else tr("{one}, or {other}", **values)
                return first
            case Apply("==" | "!=" as sign, (inner, Constant(bool(truth)))) if self._is_truth(inner):
                return self.condition(inner, within, wanted == (truth == (sign == "==")))
            case Apply(sign, (left, right)) if sign in COMPARED:
                if simple := self.comparison(term):
                    return self._bound(
                        simple[0], simple[1] if wanted else OPPOSITE[simple[1]], simple[2], within
                    )
                sides = {
                    "thing": _in_sentence(self._amount(left, within)),
                    "amount": _in_sentence(self._amount(right, within)),
                }
                return tr(COMPARED[sign if wanted else OPPOSITE[sign]], **sides)
            case Name(name) if not self._is_truth(term):
                return self._bound(name, "!=" if wanted else "==", 0, within)
        words = self._amount(term, within)
        return words if wanted else tr("Do not {order}", order=_in_sentence(words))

    def _bound(self, name: str, sign: str, bound: Value, within: Node | None) -> str:
        node, fact = self.scene.locate(name)
        value, thing = self.world.facts[name], self.label(name, within)
        if isinstance(value, int) and isinstance(bound, int) and fact != "seconds" and sign in ("<", ">"):
            sign, bound = sign + "=", bound + (1 if sign == ">" else -1)
        if isinstance(bound, str) and sign == "==":
            return tr("{thing}: {amount}", thing=thing, amount=spoken(bound))
        is_own = node is within or not node.parent
        if not self.own_label(name) and (words := self._usual_words(name, sign, bound, is_own)):
            return words if is_own else f"{title_of(node)} · {words}"
        first, fields = self._start.get(name, 0), {"thing": _in_sentence(thing), "amount": spoken(bound)}
        if sign == ">=" and "." in fact and (declared := self.declaration(name)) and declared.to_reach:
            # One of a family of things, which the designer has named.
            return _agreeing(tr("Get {amount} {thing}", **fields))
        if not isinstance(first, str) and not isinstance(bound, str):
            if first > bound and (sign == "<=" or (sign, bound) == ("==", 0)):
                return tr("Get {thing} down to {amount}", **fields)
            if bound == 0 and sign in ("==", "<="):
                return tr("No {thing}", **fields)
            if first >= bound and sign == ">=":
                return tr("Keep {thing} at {amount} or more", **fields)
        return tr(COMPARED[sign], **fields)

    def _usual_words(self, name: str, sign: str, bound: Value, is_own: bool) -> str:
        """For moves and time, or as the component words it. Nothing if there are none."""
        fact, declared, amount = self.scene.locate(name)[1], self.declaration(name), spoken(bound)
        if fact == "moves" and is_own and sign in ("<=", "==") and bound == 1:
            return tr("In one move")
        if fact == "moves" and is_own and sign == "<=":
            return tr("In {amount} moves or fewer", amount=amount)
        if fact == "seconds" and is_own and sign in ("<", "<="):
            return tr("Within {amount} seconds", amount=amount)
        if fact == "seconds" and is_own and sign in (">", ">="):
            return tr("Last {amount} seconds", amount=amount)
        if declared and sign == ">=":
            return _agreeing(tr(declared.to_reach, amount=amount))
        return tr(declared.to_empty) if declared and bound == 0 and sign in ("==", "<=") else ""

    def _amount(self, term: Term, within: Node | None, nested: bool = False) -> str:
        if isinstance(term, Constant):
            return spoken(term.value)
        if isinstance(term, Name):
            return self.label(term.name, within)
        if term.operator in (*COMPARED, "and", "or", "not"):
            return self.condition(term, within)
        parts = [self._amount(each, within, nested=True) for each in term.operands]
        match term.operator:
            case "min":
                return tr("The least of {things}", things=", ".join(map(_in_sentence, parts)))
            case "max":
                return tr("The greatest of {things}", things=", ".join(map(_in_sentence, parts)))
            case "if":
                return tr("{one} if {test}, or else {other}", test=parts[0], one=parts[1], other=parts[2])
            case "negate":
                return "−" + parts[0]
            case "abs":
                return f"|{parts[0]}|"
            case sign if sign in _SIGNS:
                joined = f" {_SIGNS[sign]} ".join(parts)
                return f"({joined})" if nested else joined
        return parts[0]
