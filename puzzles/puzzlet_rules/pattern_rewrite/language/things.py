"""The things of a level. Each has a bit, so a cell, a group and a layer are each one number."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, get_args

from puzzlet.plugin import HOLE, quoted, suggest
from puzzlet_rules.pattern_rewrite.language.directions import NAMES
from puzzlet_rules.pattern_rewrite.settings import Look, Settings, ThingKeys

MOST_THINGS = 60
MAIN = "main"
EMPTY = "_"
WORDS = {*NAMES, *"any edge picked send here everywhere somewhere repeat forward back _".split()}


class Thing(NamedTuple):
    word: str
    bit: int
    layer: int
    """Its place among the layers that are used, lowest first."""
    keys: ThingKeys
    """Its own keys, over those of its group."""
    is_named: bool
    """Whether its `name` is its own, and not its group's."""

    @property
    def value(self) -> int:
        """The number that its word spells, or 0."""
        return int(self.word) if self.word.isdecimal() and len(self.word) < 13 else 0

    @property
    def label(self) -> str:
        """What players call it."""
        name = self.keys.name
        return self.word if name is None else name if self.is_named else f"{name} {self.word}"

    @property
    def look(self) -> str:
        """The stock picture that it asks for, or else the one that suits it."""
        names = (self.keys.look, (self.keys.name or "").lower(), self.word.lower())
        by_layer = {"floor": "goal", "top": "dot"}.get(_layer_of(self.keys), "block")
        usual = "tile" if self.word.isdecimal() else by_layer
        return next((name for name in names if name and name in get_args(Look)), usual)


def _layer_of(keys: ThingKeys) -> str:
    return (keys.layer or MAIN).lower()


class Things:
    """Mistakes in the declarations go to `fault`."""

    def __init__(self, settings: Settings, fault: Callable[..., None]) -> None:
        self._fault = fault
        declared: dict[str, ThingKeys] = {
            word: ThingKeys(name=keys) if isinstance(keys, str) else keys
            for word, keys in settings.things.items()
        }
        self.words: dict[str, str] = {}
        """Every thing and group as it was first typed, by its word in small letters."""
        members = self._members(declared)
        layers = self._layers_used([*members.values()], [name.lower() for name in settings.layers])
        places = {name: place for place, name in enumerate(layers)}
        own_names = {word.lower() for word, keys in declared.items() if keys.name}
        self.all = [
            Thing(self.words[word], 1 << number, places.get(_layer_of(keys), 0), keys, word in own_names)
            for number, (word, keys) in enumerate(list(members.items())[:MOST_THINGS])
        ]
        self.layers = [sum(thing.bit for thing in self.all if thing.layer == at) for at in range(len(layers))]
        self.main_layer = places[MAIN]
        self.main = self.layers[self.main_layer]
        self.joined = sum(thing.bit for thing in self.all if thing.keys.joined)
        self.masks = {thing.word.lower(): thing.bit for thing in self.all}
        """The bits of every thing and group, by its word in small letters."""
        self.labels = {thing.word.lower(): thing.label for thing in self.all}
        self.groups: dict[str, list[Thing]] = {}
        """Each group's things, in the order in which it lists them."""
        by_word = {thing.word.lower(): thing for thing in self.all}
        for word, keys in declared.items():
            if keys.kinds:
                kinds = dict.fromkeys(kind.lower() for kind in keys.kinds)
                group = self.groups[word.lower()] = [by_word[kind] for kind in kinds if kind in by_word]
                self.masks[word.lower()] = sum(thing.bit for thing in group)
                self.labels[word.lower()] = keys.name or word.capitalize()

    def _members(self, declared: dict[str, ThingKeys]) -> dict[str, ThingKeys]:
        """The keys of each thing that is no group, by its word in small letters."""
        for word in declared:
            if word.lower() in self.words:
                self._fault(
                    f"{quoted(word)} is declared twice: letter case does not tell things apart.", word
                )
            self._name(word)
        groups = {word.lower() for word, keys in declared.items() if keys.kinds}
        found: dict[str, dict[str, Any]] = {}
        for word, keys in declared.items():
            given = {key: value for key, value in keys if value is not None and key != "kinds"}
            if not keys.kinds:
                found[word.lower()] = found.get(word.lower(), {}) | given
            for kind in keys.kinds:
                if kind.lower() in groups:
                    cure = (
                        "List its things here instead, or rename one: letter case does not tell words apart."
                    )
                    self._fault(f"{quoted(kind)} is a group. {cure}", kind)
                else:
                    self._name(kind)
                    found[kind.lower()] = given | found.get(kind.lower(), {})
        if len(found) > MOST_THINGS:
            self._fault(f"There may be at most {MOST_THINGS} things, and here are {len(found):,}.", "things")
        return {word: ThingKeys.model_construct(**keys) for word, keys in found.items()}

    def _name(self, word: str) -> None:
        if word.lower() in WORDS:
            self._fault(f"{quoted(word)} already has a meaning in rules. Choose another word.", word)
        elif not re.fullmatch(r"\w+", word):
            self._fault(f"{quoted(word)} cannot stand for a thing. Use letters, digits and `_`.", word)
        self.words.setdefault(word.lower(), word)

    def _layers_used(self, members: list[ThingKeys], layers: list[str]) -> list[str]:
        if MAIN not in layers:
            self._fault("`layers` must include `main`, the layer that `_` is about.", "layers")
            layers = [*layers[:7], MAIN]
        named = {keys.layer.lower(): keys.layer for keys in members if keys.layer}
        for name, typed in named.items():
            if name not in layers:
                self._fault(
                    f"Unknown layer {quoted(typed)}.{suggest(name, layers)} Or add it to `layers`.", typed
                )
        return [name for name in dict.fromkeys(layers) if name == MAIN or name in named]

    def within(self, mask: int) -> Iterator[Thing]:
        """The things whose bits are set."""
        while mask:
            yield self.all[(mask & -mask).bit_length() - 1]
            mask &= mask - 1

    def layers_of(self, mask: int) -> int:
        """Every thing that shares a layer with one of these."""
        return sum(layer for layer in self.layers if layer & mask)

    def mask(self, word: str) -> int:
        """The bits of a thing or a group. Raises `ValueError` with a cure."""
        if word.lower() not in self.masks:
            advice = suggest(word, self.words.values()) or " Declare it under `things`."
            raise ValueError(f"Unknown thing {quoted(word)}.{advice}")
        return self.masks[word.lower()]

    def read(self, token: str) -> int:
        """A map's token, such as `C+x`, as bits. Raises `ValueError` with a cure."""
        bits = 0
        for word in () if token in (EMPTY, HOLE) else token.split("+"):
            if word.lower() in self.groups:
                example = ", ".join(thing.word for thing in self.groups[word.lower()][:3])
                raise ValueError(f"{quoted(word)} is a group. Write one of its things, such as {example}.")
            if self.layers_of(bit := self.mask(word)) & bits:
                raise ValueError(f"{quoted(token)} has two things of one layer. Give one another `layer`.")
            bits |= bit
        return bits

    def write(self, bits: int) -> str:
        """The token for a cell, with its highest layer first."""
        things = sorted(self.within(bits), key=lambda thing: -thing.layer)
        return "+".join(thing.word for thing in things) or EMPTY
