"""One version of a level's text, and all that follows from it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import puzzlet
from puzzlet.definition.catalogue import Level
from puzzlet.definition.inheritance import Expander, merge, rule_type, without_nulls
from puzzlet.definition.loader import LoadError, choices_in
from puzzlet.definition.report import Report
from puzzlet.definition.yaml_reader import Files
from puzzlet.engine.node_tree import Node
from puzzlet.faults import Fault, PuzzleError
from puzzlet.source import Entries
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.dealing import Dealer, Records, read_back
from puzzlet_tools.editor.text.outline import DataPath, EditError, outline_of
from puzzlet_tools.editor.text.values import get


class Spot(NamedTuple):
    """What is being edited: a node, by the names that lead to it, and one of its rules, by type."""

    node: tuple[str, ...] = ()
    rule: str | None = None

    @property
    def path(self) -> DataPath:
        return tuple(step for name in self.node for step in ("children", name))


class Loaded(NamedTuple):
    game: puzzlet.Game | None
    faults: tuple[Fault, ...]
    files: frozenset[Path]
    """Those that it was read from, or that were missing."""
    records: Records | None = None
    """The boards that another process dealt, as settings."""


def rules_in(data: Any) -> dict[str, int]:
    """The index of each type of rule in a node's data."""
    rules = get(data, ["rules"])
    types = map(rule_type, rules if isinstance(rules, list) else ())
    return {name: index for index, name in enumerate(types) if name}


def children_in(data: Any) -> list[str]:
    children = get(data, ["children"])
    return [str(name) for name in children] if isinstance(children, dict) else []


@dataclass(frozen=True, eq=False)
class Sketch:
    listed: Listed
    texts: Mapping[Path, str]
    """The drafts that stand in for files, this level's among them."""
    seed: int | None = None
    """The deal that is shown, where the level fixes none."""
    dealer: Dealer | None = None
    """Without one, a generated board is dealt here and now."""

    @property
    def text(self) -> str:
        return self.texts[self.listed.path]

    def with_text(self, text: str) -> "Sketch":
        if text == self.text:
            return self
        return replace(self, texts={**self.texts, self.listed.path: text}, dealer=None)

    @cached_property
    def level(self) -> Level:
        """Raises `PuzzleError` for a level that is written in the game's file, if that is broken."""
        if not self.listed.root:
            return self.listed.level
        in_place = get(Files(Report(), self.texts).read(self.listed.path), self.listed.root)
        return replace(self.listed.level, in_place=in_place if isinstance(in_place, Entries) else Entries())

    @cached_property
    def loaded(self) -> Loaded:
        try:
            puzzle = puzzlet.load(self.level, self.texts)
            seed = (self.seed or 0) if puzzle.seed is None else puzzle.seed
            records = self.dealer.records(puzzle, self.level, self.texts, seed) if self.dealer else {}
            game = None if records is None else read_back(puzzle, seed, records)
            return Loaded(game, (), puzzle.definition.files, records)
        except PuzzleError as error:
            return Loaded(None, error.faults, error.files if isinstance(error, LoadError) else frozenset())

    @property
    def game(self) -> puzzlet.Game | None:
        """At its start. Nobody plays on it."""
        return self.loaded.game

    @property
    def is_being_dealt(self) -> bool:
        return self.game is None and not self.loaded.faults

    def __getstate__(self) -> dict[str, Any]:
        """A worker deals for itself."""
        return {"listed": self.listed, "texts": self.texts, "seed": self.seed, "dealer": None}

    @cached_property
    def own(self) -> dict[str, Any] | None:
        """The keys that its own text holds. None if that cannot be read."""
        try:
            data = get(outline_of(self.text).data(), self.listed.root, {})
        except EditError:
            return None
        return data if isinstance(data, dict) else None

    @cached_property
    def merged(self) -> dict[str, Any]:
        """With what it inherits, as far as faults allow."""
        if "loaded" in self.__dict__ and self.game:
            return self.game.puzzle.definition.data
        files = Files(Report(), self.texts)
        expander, data = Expander(files), Entries()
        with suppress(PuzzleError):
            own = self.level.in_place if self.listed.root else files.read(self.listed.path)
            for layer in *self.level.defaults, own:
                data = merge(data, expander.expand(layer)) if isinstance(layer, Entries) else data
            return data
        return self.own or {}

    @cached_property
    def words(self) -> str:
        """Text that it inherits, and that may need another font."""
        return str(self.merged) if "extends" in self.text else ""

    def node(self, spot: Spot) -> Node | None:
        node = self.game.world.scene.root if self.game else None
        for name in spot.node:
            node = node and node.children.get(name)
        return node

    def spots(self, under: tuple[str, ...] = ()) -> Iterator[Spot]:
        """Every rule in the scene, parents first."""
        data = get(self.merged, Spot(under).path)
        yield from (Spot(under, name) for name in rules_in(data))
        for child in children_in(data):
            yield from self.spots((*under, child))


class Stack(NamedTuple):
    """A node as the canvas shows it: its data, and the overrides that were laid over its own keys."""

    data: dict[str, Any]
    overrides: list[tuple[DataPath, dict[str, Any]]]
    """The answers to `choices` and the variant, each with its path in the node. The last is on top."""


def stack_of(sketch: Sketch, spot: Spot, variant: int) -> Stack:
    data = get(sketch.merged, spot.path)
    data = data if isinstance(data, dict) else {}
    overrides: list[tuple[DataPath, dict[str, Any]]] = [
        (("choices", question, answer), answers[answer])
        for question, answers in choices_in(data).items()
        for answer in list(answers)[:1]
    ]
    if isinstance(picked := get(data, ["variants", variant]), dict):
        overrides.append((("variants", variant), picked))
    for _, override in overrides:
        data = merge(data, override)
    data = without_nulls(data)
    if isinstance(data.get("grid"), str):
        data["grid"] = {"type": data["grid"]}
    return Stack(data, overrides)


def variant_of(node: Node | None, game: puzzlet.Game | None) -> int:
    """Which of a node's variants the seed has picked."""
    if node is None or game is None:
        return 0
    parent = node.parent
    specs = parent.spec.children[node.name.rpartition(".")[2]] if parent else game.puzzle.definition.variants
    return specs.index(node.spec)
