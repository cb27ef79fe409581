"""Reading the cells of a rule, and what those on its left look for."""

import re
from typing import NamedTuple

from puzzlet.plugin import Located, PuzzleError, quoted, suggest
from puzzlet_rules.pattern_rewrite.language.patterns import PICKED, Term, Test
from puzzlet_rules.pattern_rewrite.language.things import EMPTY, WORDS, Things

_PART = re.compile(r"([+-]?)(?:(next|random)\(([^()]+)\)|(\$\w+|\w+(?:\|\w+)*))", re.IGNORECASE)
_SLIPS = {
    "!": "Write `-W` for a cell without W.",
    "~": "Write `-W` for a cell without W.",
    "*": "Write `C...` for any number of C.",
    "?": "Write `any` for any cell.",
    "[": "Write the cells with only blanks between them: `P _ -> _ P`.",
    ",": "Write the cells with only blanks between them, and one rule on each line.",
    "|": "Write alternatives with no blanks: `A|B`.",
    ".": "Write `_` for an empty cell, `edge` for the rim, and `C...` for any number of C.",
}


class Scope(NamedTuple):
    """What a rule can know of the move that it is part of."""

    has_cell: bool = False
    has_direction: bool = False
    is_first: bool = False
    in_move: bool = False


class Part(NamedTuple):
    """One of the things that `+` and `-` join in a cell."""

    text: Located
    key: str
    """The same for two parts that are written alike."""
    things: int
    or_empty: bool
    wanted: bool
    function: str

    @property
    def is_variable(self) -> bool:
        return self.key.startswith("$")


class Cell(NamedTuple):
    text: Located
    parts: list[Part]
    is_run: bool

    def has(self, key: str) -> bool:
        return any(part.key == key and part.wanted and not part.function for part in self.parts)


def wrong(at: Located, message: str) -> PuzzleError:
    """An error to raise, which points at a word."""
    return PuzzleError.at(at.place, message)


class CellReader:
    def __init__(self, things: Things) -> None:
        self.things = things

    def cell(self, word: Located, scope: Scope) -> Cell:
        """One word of a rule, such as `C+x` or `tile...`."""
        body = re.sub(r"(\.\.\.|…)$", "", word)
        parts, at = [], 0
        while at < len(body):
            found = _PART.match(body, at)
            if not found or (at and not found[1]):
                slip = next((cure for sign, cure in _SLIPS.items() if sign in body[at:]), None)
                cure = slip or "A cell is written like `C`, `_`, `A|B`, `C+x`, `C-x` or `$tile`."
                raise wrong(word.part(at), f"{quoted(word)} cannot be read. {cure}")
            name = word.part(*found.span(4 if found[4] else 3))
            if name.lower() != "any" or found[1] == "-" or found[2]:
                things, or_empty = self._things(name, scope)
                parts.append(
                    Part(name, name.lower(), things, or_empty, found[1] != "-", (found[2] or "").lower())
                )
            at = found.end()
        return Cell(word, parts, len(body) < len(word))

    def _things(self, name: Located, scope: Scope) -> tuple[int, bool]:
        """The things that a variable or a list of alternatives allows, and whether it allows `_`."""
        things, key = self.things, name.lower()
        if key == "$picked" and not scope.has_cell:
            raise wrong(name, "`$picked` is the thing on the picked cell. It needs a move that takes a cell.")
        if re.fullmatch(r"\$(picked|any\d*)", key):
            return things.main, False
        if key.startswith("$"):
            group = key[1:] if key[1:] in things.masks else key[1:].rstrip("0123456789")
            if group not in things.masks:
                known = [f"${word}" for word in (*things.groups, "any", "picked")]
                raise wrong(
                    name,
                    f"A variable is named after a group, and {quoted(name)} is not.{suggest(name, known)}",
                )
            return things.masks[group], False
        mask = 0
        for found in re.finditer(r"[^|]+", name):
            word = name.part(*found.span())
            if word.lower() in WORDS - {EMPTY}:
                raise wrong(word, _misplaced(word))
            try:
                mask |= 0 if word == EMPTY else things.mask(word)
            except ValueError as error:
                raise wrong(word, str(error)) from None
        return mask, EMPTY in name.split("|")

    def term(self, left: list[Cell], index: int) -> Term:
        """What one cell on the left looks for."""
        cell, tests, forbids, lifts = left[index], [], 0, 0
        for part in cell.parts:
            if part.function:
                raise wrong(part.text, f"`{part.function}(…)` goes on the right of `->`. Leave it out here.")
            like = _binder(left, part, index) if part.is_variable else None
            if like == index:
                like = None
                if cell.is_run:
                    raise wrong(
                        part.text,
                        f"A run cannot be first to name a variable. Write `{part.text} {cell.text}`.",
                    )
            if part.wanted or like is not None:
                tests.append(Test(part.things, part.or_empty, like, part.wanted))
                lifts |= part.things if part.wanted else 0
            else:
                forbids |= part.things
                tests += [Test(self.things.main & ~part.things)] * part.or_empty
        term = Term(tuple(tests), forbids, lifts, cell.is_run)
        self._check_possible(cell, term)
        return term

    def _check_possible(self, cell: Cell, term: Term) -> None:
        things, needed = self.things, [test for test in term.tests if test.wanted]
        for layer in things.layers:
            allowed = [
                (test.things & ~term.forbids) << 1 | test.or_empty
                for test in needed
                if not test.things & ~layer and (test.things or layer == things.main)
                if not test.or_empty or layer == things.main
            ]
            common = -1
            for each in allowed:
                common &= each
            if not common:
                cure = "A cell holds one thing on each `layer`. Write `A|B` for either of two."
                raise wrong(cell.text, f"No cell can be {quoted(cell.text)}. {cure}")


def _misplaced(word: Located) -> str:
    if word.lower() == "edge":
        return "`edge` stands alone, as the first or the last cell of a rule."
    if word.lower() == "any":
        return "`any` stands alone. Write `-_` for a cell that is not empty."
    if word.lower() == "send":
        return "`send NAME` comes last in a rule, after the `->`."
    if word.lower() == "picked":
        return "Write `$picked`, with its dollar sign."
    return f"{quoted(word)} says how a rule applies, so it goes before the first cell."


def _binder(left: list[Cell], part: Part, index: int) -> int:
    """The term that first names a variable."""
    if part.key == "$picked":
        return PICKED
    first = next((at for at, cell in enumerate(left[: index + 1]) if cell.has(part.key)), None)
    if first is None or (first == index and not part.wanted):
        raise wrong(
            part.text, f"`-{part.text}` needs {quoted(part.text)} in an earlier cell, to differ from."
        )
    return first
