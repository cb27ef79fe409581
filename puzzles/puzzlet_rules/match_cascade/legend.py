"""The things on a board, by name and by number, and the tokens that stand for them in maps."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from puzzlet.plugin import HOLE, quoted, suggest
from puzzlet_rules.match_cascade.core.layout import CODES, EMPTY, MOST_AXES, RANDOM, VOID
from puzzlet_rules.match_cascade.settings import Kind, Settings

Family = Literal["kinds", "blockers", "covers", "specials"]

KINDLESS = "*"
"""What stands for the kind of a piece that has none."""

_MOST = {"kinds": 26, "blockers": 12, "covers": 12, "specials": 12}
_RESERVED = ("total", "pieces")
_SIGNS = {"_": EMPTY, "?": RANDOM, HOLE: VOID}
_SIGN_OF = {code: sign for sign, code in _SIGNS.items()}
_USUAL_NAMES = {
    name[0]: name for name in "Red Blue Green Light Dark Heart Jammer Purple Yellow Orange White".split()
}


class Thing(NamedTuple):
    name: str
    family: Family
    label: str


class Legend:
    """Made from the settings. Names that cannot work are reported to `fault`."""

    def __init__(self, settings: Settings, axes: int, fault: Callable[..., None]) -> None:
        self.settings, self._axes, self._fault = settings, axes, fault
        given = settings.kinds
        self.kinds: dict[str, Kind] = {
            letter: given[letter] if isinstance(given, dict) else Kind() for letter in given
        }
        """Each kind's look and weight, in order."""
        self.things = [Thing("", "kinds", "Pieces")]
        """By number. Kinds come first, from 1."""
        self.numbers: dict[str, int] = {}
        """By name, in small letters."""
        self.first: dict[Family, int] = {}
        families: tuple[Family, ...] = ("kinds", "blockers", "covers", "specials")
        for family in families:
            self.first[family] = len(self.things)
            names = list(getattr(settings, family))
            if len(names) > _MOST[family]:
                fault(f"There may be at most {_MOST[family]} `{family}`.", family)
            for name in names[: _MOST[family]]:
                self._add(name, family)
        self.kindless = len(self.things)
        self._hits = {name.lower(): blocker.hits for name, blocker in settings.blockers.items()}
        self._lone = {name.lower() for name, special in settings.specials.items() if special.kindless}
        if not given:
            fault("There must be at least one kind.", "kinds")

    def _add(self, name: str, family: Family) -> None:
        if family == "kinds" and not (len(name) == 1 and name.isalpha()):
            self._fault(f"A kind is one letter, not {quoted(name)}. Give a longer word as its `name`.", name)
        elif not name.isidentifier() or name in _SIGNS:
            self._fault(f"{quoted(name)} cannot be a name. Use letters, digits and `_`.", name)
        elif name.lower() in self.numbers or name.lower() in _RESERVED:
            self._fault(f"The name {quoted(name)} is already taken.", name)
        if family == "kinds":
            label = self.kinds[name].name or _USUAL_NAMES.get(name.upper(), name)
        else:
            label = name.replace("_", " ")
        self.numbers[name.lower()] = len(self.things)
        self.things.append(Thing(str(name), family, label[:1].upper() + label[1:]))

    def number(self, word: str, *families: Family) -> int:
        """Raises `ValueError` unless the word names a thing of one of these families."""
        number = self.numbers.get(word.lower(), 0)
        if number and self.things[number].family in families:
            return number
        known = [thing.name for thing in self.things[1:] if thing.family in families]
        what = " or ".join(family.removesuffix("s") for family in families)
        advice = suggest(word, known) if known else f" Declare it under `{families[0]}`."
        raise ValueError(f"Unknown {what} {quoted(word)}.{advice}")

    def read(self, text: str) -> int:
        """A word of a map as a token. Raises `ValueError`."""
        if text in _SIGNS:
            return _SIGNS[text]
        word, *rest = (f"?:{text}" if text.partition(":")[0].lower() in self._lone else text).split(":", 2)
        if not rest:
            if self.things[self.numbers.get(word.lower(), 0)].family == "specials":
                raise ValueError(f"{quoted(word)} is a special, so it needs a kind. Write `?:{word}`.")
            return self.number(word, "kinds", "blockers") + CODES * self._hits.get(word.lower(), 0)
        axes = [str(axis + 1) for axis in range(self._axes)]
        if rest[1:] and rest[1] not in axes:
            raise ValueError(f"A special's direction is {' or '.join(axes)}, not {quoted(rest[1])}.")
        kind = RANDOM if word == "?" else self.number(word, "kinds")
        extra = self.number(rest[0], "specials") * MOST_AXES + (axes.index(rest[1]) if rest[1:] else 0)
        return (self.kindless if rest[0].lower() in self._lone else kind) + CODES * extra

    def read_placed(self, text: str) -> int:
        """A token for something that comes onto the board in play. Raises `ValueError`."""
        token = self.read(text.strip())
        if token in (EMPTY, VOID):
            raise ValueError(f"Expected a piece or a blocker, not {quoted(text)}.")
        if any(
            each.is_large and name.lower() == text.strip().lower()
            for name, each in self.settings.blockers.items()
        ):
            raise ValueError(f"{quoted(text)} lies on several cells, so it can only be drawn in `pieces`.")
        return token

    def write(self, kind: int, extra: int, direction: bool = False) -> str:
        """What a cell holds, as a map has it. `direction` adds that of a special."""
        name = "" if kind == self.kindless else _SIGN_OF.get(kind) or self.things[kind].name
        if not extra or self.first["blockers"] <= kind < self.first["covers"]:
            return name
        special, axis = divmod(extra, MOST_AXES)
        return ":".join(
            filter(None, [name, self.things[special].name, str(axis + 1) * (direction and axis > 0)])
        )


def is_one_token(text: str, settings: Settings) -> bool:
    """Whether text with no blanks is a special or a blocker, which must not be read a letter at a time."""
    names = [*settings.blockers, *(name for name, special in settings.specials.items() if special.kindless)]
    return ":" in text or any(len(name) > 1 and name.lower() == text.lower() for name in names)
