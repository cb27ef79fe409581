"""A level as text: its own keys, what it inherits, and the rules in its scene."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from puzzlet.definition.catalogue import Level
from puzzlet.definition.editing.spans import DataPath, EditError, outline_of
from puzzlet.definition.editing.values import get
from puzzlet.definition.inheritance import merge, rule_type, without_nulls
from puzzlet.definition.loader import choices_in, merged_data
from puzzlet.definition.report import Report
from puzzlet.definition.yaml_reader import Files, decode
from puzzlet.faults import PuzzleError
from puzzlet.source import Entries


class Spot(NamedTuple):
    """What is being edited: a node, by the names that lead to it, and one of its rules, by type."""

    node: tuple[str, ...] = ()
    rule: str | None = None

    @property
    def path(self) -> DataPath:
        """Where the node's keys are, within the level's."""
        return tuple(step for name in self.node for step in ("children", name))


class MergedNode(NamedTuple):
    """A node as it is played: its data, and the overrides that were laid over its own keys."""

    data: dict[str, Any]
    overrides: list[tuple[DataPath, dict[str, Any]]]
    """The first answers to `choices` and the variant, each with its path in the node. The last is on top."""


def rules_in(data: Any) -> dict[str, int]:
    """The index of each type of rule in a node's data."""
    rules = get(data, ["rules"])
    types = map(rule_type, rules if isinstance(rules, list) else ())
    return {name: index for index, name in enumerate(types) if name}


def names_in(data: Any, key: str) -> list[str]:
    """The names under a key of a node's data, such as `children`."""
    named = get(data, [key])
    return [str(name) for name, each in named.items() if each is not None] if isinstance(named, dict) else []


@dataclass(frozen=True, eq=False)
class LevelText:
    """One version of a level's text."""

    listed_level: Level
    texts: Mapping[Path, str]
    """The drafts that stand in for files, by absolute path, this level's among them."""
    root: DataPath = ()
    """Where its keys are in its file: nothing, unless it is written in the game's."""
    answers: tuple[tuple[str, str], ...] = field(default=(), kw_only=True)
    """Questions of `choices`, each with the answer that is laid over the level. Default: the first."""
    override: DataPath = field(default=(), kw_only=True)
    """A variant or an answer, by its path in the level, that takes every edit to its node."""

    @classmethod
    def of(cls, level: Level, texts: Mapping[Path, str] | None = None) -> Self:
        """A level that has loaded, with its text from `texts` or else from its file."""
        path, texts = Path(os.path.abspath(level.path)), dict(texts or {})
        if path not in texts:
            texts[path] = decode(path.read_bytes(), path.name)[0]
        if (keys := level.in_place) is None:
            return cls(level, texts)
        roots = (
            ("chapters", number, "levels", index)
            for number, chapter in enumerate(outline_of(texts[path]).data()["chapters"])
            for index, entry in enumerate(chapter["levels"])
            if (entry.line, entry.column) == (keys.line, keys.column)
        )
        return cls(level, texts, next(roots))

    @cached_property
    def path(self) -> Path:
        return Path(os.path.abspath(self.listed_level.path))

    @property
    def text(self) -> str:
        return self.texts[self.path]

    def with_text(self, text: str) -> Self:
        """The same level in another version of its file."""
        return self if text == self.text else replace(self, texts={**self.texts, self.path: text})

    @cached_property
    def level(self) -> Level:
        """Raises `PuzzleError` for a level that is written in the game's file, if that is broken."""
        if not self.root:
            return self.listed_level
        in_place = get(Files(Report(), self.texts).read(self.path), self.root)
        return replace(self.listed_level, in_place=in_place if isinstance(in_place, Entries) else Entries())

    @property
    def source(self) -> tuple[Level, Mapping[Path, str]]:
        """The arguments for `puzzlet.load`."""
        return self.level, self.texts

    @cached_property
    def own(self) -> dict[str, Any] | None:
        """The keys that its own text holds. None if that cannot be read."""
        try:
            data = get(outline_of(self.text).data(), self.root, {})
        except EditError:
            return None
        return data if isinstance(data, dict) else None

    @cached_property
    def merged(self) -> dict[str, Any]:
        """With what it inherits, as far as faults allow."""
        with suppress(PuzzleError):
            return merged_data(self.level, Files(Report(), self.texts))
        return self.own or {}

    def spots(self, under: tuple[str, ...] = ()) -> Iterator[Spot]:
        """Every rule in the scene, parents first."""
        data = get(self.merged, Spot(under).path)
        yield from (Spot(under, name) for name in rules_in(data))
        for child in names_in(data, "children"):
            yield from self.spots((*under, child))

    def merged_node(self, spot: Spot, variant: int = 0) -> MergedNode:
        """A node's data, with one of its variants and an answer to each choice."""
        data = get(self.merged, spot.path)
        data = data if isinstance(data, dict) else {}
        overrides: list[tuple[DataPath, dict[str, Any]]] = [
            (("choices", question, answer), answers[answer])
            for question, answers in choices_in(data).items()
            for answer in [each for each in answers if (question, each) in self.answers] or list(answers)[:1]
        ]
        if isinstance(picked := get(data, ["variants", variant]), dict):
            overrides.append((("variants", variant), picked))
        for _, override in overrides:
            data = merge(data, override)
        data = without_nulls(data)
        if isinstance(data.get("grid"), str):
            data["grid"] = {"type": data["grid"]}
        return MergedNode(data, overrides)
