"""From a line such as `repeat down block _ -> _ block` to a `Pattern`, or to a fault with its cure."""

import re
from collections.abc import Iterator
from typing import Any

from puzzlet.plugin import Located, quoted, suggest
from puzzlet_rules.pattern_rewrite.language.cells import CellReader, Scope, wrong
from puzzlet_rules.pattern_rewrite.language.directions import NAMES, Directions
from puzzlet_rules.pattern_rewrite.language.patterns import Pattern, Result, Term
from puzzlet_rules.pattern_rewrite.language.results import ResultReader
from puzzlet_rules.pattern_rewrite.language.things import WORDS, Things

MOST_TERMS = 32
_MOST_CHARACTERS = 1000
_MODES = ("everywhere", "somewhere", "repeat")
_TURNS = ("forward", "back")
_OPTIONS = (*_MODES, *_TURNS, "here", *NAMES)


def lines_of(rules: Located | list[Located]) -> Iterator[Located]:
    """The rules in a list or a block of text, without comments."""
    for item in [rules] if isinstance(rules, str) else rules:
        for row in item.rows():
            if text := row.partition("#")[0].rstrip():
                yield row.part(0, len(text))


def _words(text: Located, start: int, end: int) -> list[Located]:
    return [text.part(*word.span()) for word in re.compile(r"\S+").finditer(text, start, end)]


class Parser:
    def __init__(self, things: Things, directions: Directions) -> None:
        self.things, self.directions = things, directions
        self._cells, self._right = CellReader(things), ResultReader(things)

    def parse(self, text: Located, scope: Scope) -> Pattern:
        """Raises a `PuzzleError` at the first mistake."""
        before, after = self._sides(text)
        options = []
        while before and before[0].lower() in _OPTIONS:
            options.append(before.pop(0))
        signal = _signal(after)
        edges = _strip_edges(before)
        _strip_edges(after)
        if not before or not (after or signal):
            raise wrong(text, "A rule has cells on both sides of `->`, such as `P _ -> _ P`.")
        self._check_first_word(before, after)
        left, right = ([self._cells.cell(word, scope) for word in words] for words in (before, after))
        terms = [self._cells.term(left, index) for index in range(len(left))]
        if right:
            results = self._right.results(text, left, right)
        else:
            terms = [term._replace(lifts=0) for term in terms]
            results = [Result(index, 0, ()) for index in range(len(terms))]
        how = self._options(options, scope)
        pattern = Pattern(text, edges=edges, terms=terms, results=results, signal=signal, **how)
        _leave_in_place(pattern, terms, results)
        if not signal and not any(term.lifts for term in terms) and _changes_nothing(pattern):
            raise wrong(text, "This rule changes nothing. Write on the right what the cells become.")
        return pattern

    def _sides(self, text: Located) -> tuple[list[Located], list[Located]]:
        if len(text) > _MOST_CHARACTERS:
            raise wrong(text, f"A rule may have at most {_MOST_CHARACTERS:,} characters.")
        arrows = list(re.finditer("->|→", text))
        if not arrows:
            raise wrong(text, "A rule needs `->` between the cells and what they become: `P _ -> _ P`.")
        if arrows[1:]:
            cure = (
                "Put `-` before each, or `|` after the key's colon." if text.folded else "Write one a line."
            )
            raise wrong(text.part(arrows[1].start()), f"Here are two rules in one. {cure}")
        before = _words(text, 0, arrows[0].start())
        if len(before) > MOST_TERMS:
            raise wrong(text, f"A rule may have at most {MOST_TERMS} cells. Use a run, such as `C...`.")
        return before, _words(text, arrows[0].end(), len(text))

    def _check_first_word(self, before: list[Located], after: list[Located]) -> None:
        word = before[0]
        if len(before) > len(after) and word.isalpha() and word.lower() not in (*self.things.masks, *WORDS):
            advice = suggest(word, [*_OPTIONS, *self.things.words.values()])
            cure = " Declare it under `things`, or use `everywhere`, `somewhere` or `repeat`."
            raise wrong(word, f"Unknown word {quoted(word)}.{advice or cure}")

    def _options(self, words: list[Located], scope: Scope) -> dict[str, Any]:
        modes = [word for word in words if word.lower() in _MODES]
        if modes[1:]:
            raise wrong(modes[1], f"A rule is either {quoted(modes[0])} or {quoted(modes[1])}. Keep one.")
        directions, names = [], [word.lower() for word in words]
        for word, name in zip(words, names, strict=True):
            if name == "here" and not scope.has_cell:
                raise wrong(word, "`here` is the picked cell. It needs a move with `takes: cell` or `both`.")
            if name in _TURNS and not scope.has_direction:
                raise wrong(
                    word, f"{quoted(word)} needs a move that takes a direction. Write one, such as `down`."
                )
            if name in NAMES:
                try:
                    directions.append(self.directions.number(name))
                except ValueError as error:
                    raise wrong(word, str(error)) from None
        turns = tuple(name for name in _TURNS if name in names)
        if scope.in_move and scope.has_direction and not directions:
            turns = turns or ("forward",)
        return {
            "mode": modes[0].lower() if modes else "once",
            "directions": tuple(sorted(set(directions))),
            "turns": turns,
            "here": "here" in names or (scope.is_first and scope.has_cell),
        }


def _signal(words: list[Located]) -> str:
    """Takes `send NAME` off the end."""
    if words and words[-1].lower() == "send":
        raise wrong(words[-1], "`send` needs the signal's name after it, such as `send opened`.")
    if len(words) < 2 or words[-2].lower() != "send":
        return ""
    name = words.pop()
    words.pop()
    if not name.isidentifier() or name in ("started", "played", "tick", "won", "lost"):
        raise wrong(name, f"{quoted(name)} cannot be a signal's name. Choose a word such as `opened`.")
    return str(name)


def _strip_edges(words: list[Located]) -> tuple[bool, bool]:
    first = bool(words and words[0].lower() == "edge" and words.pop(0))
    return first, bool(words and words[-1].lower() == "edge" and words.pop())


def _leave_in_place(pattern: Pattern, terms: list[Term], results: list[Result]) -> None:
    """A thing that is lifted and put straight back is not touched, so the solver knows that it is fixed."""
    for index, result in enumerate(results):
        staying = [put for put in result.puts if put.how == "carry" and put.source == index]
        if staying and pattern.is_aligned(index):
            kept = sum(put.things for put in staying)
            terms[index] = terms[index]._replace(lifts=terms[index].lifts & ~kept)
            others = tuple(put for put in result.puts if put not in staying)
            results[index] = Result(result.like, result.clears & ~kept, others)


def _changes_nothing(pattern: Pattern) -> bool:
    def was_clear(term: Term, result: Result) -> bool:
        return not result.clears & ~term.forbids or any(
            test.or_empty and not test.things for test in term.tests
        )

    return not pattern.puts and all(map(was_clear, pattern.terms, pattern.results))
