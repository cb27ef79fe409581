"""A loaded puzzle, from which games are started."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from puzzlet.definition.catalogue import Level
from puzzlet.definition.loader import Definition, check_definition, choices_in, read_definition
from puzzlet.definition.spec import NodeSpec
from puzzlet.definition.yaml_writer import to_yaml
from puzzlet.engine.deals import Deals, deals_in
from puzzlet.engine.events import Dealt
from puzzlet.engine.game import Game
from puzzlet.engine.node_tree import Node, Scene


def load(path: str | os.PathLike[str] | Level, texts: Mapping[Path, str] | None = None) -> "Puzzle":
    """Load a puzzle file, or a level of a game. Raises `PuzzleError` with every fault in it.

    `texts` holds unsaved drafts, which are read in place of the files at their paths.
    """
    return Puzzle(read_definition(path if isinstance(path, Level) else Path(path), texts))


def loads(text: str, path: str | os.PathLike[str] = "puzzle.yaml") -> "Puzzle":
    """Load a puzzle from text, as if it were saved at `path`."""
    return load(path, {Path(path): text})


class Puzzle:
    def __init__(self, definition: Definition, fixed: tuple[int, Deals] | None = None) -> None:
        self.definition = definition
        self._fixed = fixed
        self._scene: Scene | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process checks the definition again, and so imports the plugins for itself."""
        definition = self.definition
        return _rebuild, (definition.level, self.data if self._fixed else definition.data, definition.chosen)

    @property
    def spec(self) -> NodeSpec:
        """The top node: of the first variant, unless the puzzle is fixed."""
        return self.scene(0).root.spec if self._fixed else self.definition.variants[0]

    @property
    def path(self) -> Path:
        return self.definition.level.path

    @property
    def id(self) -> str:
        return self.spec.keys.id or self.definition.level.name

    @property
    def title(self) -> str:
        return self.spec.keys.title or Path(self.id).stem

    @property
    def description(self) -> str:
        return self.spec.keys.description

    @property
    def seed(self) -> int | None:
        """The seed that the definition fixes, if any. `daily` is today's date, as in 20270131."""
        seed = self._fixed[0] if self._fixed else self.spec.keys.seed
        return int(datetime.date.today().strftime("%Y%m%d")) if seed == "daily" else seed

    @property
    def choices(self) -> dict[str, list[str]]:
        """The questions that the player may answer before playing, each with its answers."""
        return {question: list(answers) for question, answers in choices_in(self.definition.data).items()}

    def choose(self, answers: Mapping[str, str]) -> "Puzzle":
        """This puzzle with these answers to its `choices`."""
        old = self.definition
        return Puzzle(
            replace(check_definition(old.level, old.data, {**old.chosen, **answers}), files=old.files)
        )

    def scene(self, seed: int) -> Scene:
        """The tree of nodes, with the variants that this seed picks."""
        if self._scene is None or (self._scene.has_variants and not self._fixed):
            self._scene = Scene(self.definition.variants, self._fixed[0] if self._fixed else seed)
        return self._scene

    def start(self, seed: int | None = None) -> Game:
        """A new game. With no seed given here or in the definition, the seed is 0."""
        return Game(self, (self.seed or 0) if seed is None else seed, self._fixed[1] if self._fixed else {})

    def resume(self, record: Mapping[str, Any]) -> Game:
        """The game that `Game.record` wrote down, with its undo and redo."""
        game = Game(self, record["seed"], deals_in(record))
        for move in record["moves"]:
            game.play(move)
        for _ in range(record["undone"]):
            game.undo()
        return game

    def fixed(self, seed: int | None = None) -> "Puzzle":
        """This puzzle with one seed's variants and first deal in place of chance."""
        return self.fixed_as(self.start(seed))

    def fixed_as(self, game: Game) -> "Puzzle":
        """This puzzle with a game's variants and first deal in place of chance."""
        first = [event for event in game.opening if isinstance(event, Dealt) and event.deal.number == 0]
        puzzle = Puzzle(self.definition, (game.seed, {(each.node.name, 0): each.deal for each in first}))
        puzzle._scene = game.world.scene
        return puzzle

    @cached_property
    def data(self) -> dict[str, Any]:
        """The definition in one piece, with nothing left to extend."""
        if self._fixed is None:
            return self.definition.data
        data = self._fixed_data(self.scene(0).root, self._fixed[1])
        if self._fixed[0] != (self.definition.variants[0].keys.seed or 0):
            data.pop("solution", None)
        data.pop("id", None)
        return data | {"seed": self._fixed[0]}

    def _fixed_data(self, node: Node, deals: Deals) -> dict[str, Any]:
        spec = node.spec
        data = {key: value for key, value in spec.data.items() if key != "choices"}
        if node.children:
            data["children"] = {name: self._fixed_data(child, deals) for name, child in node.children.items()}
        deal: Any = deals.get((node.name, 0))
        # A board that is dealt again in play keeps its generator. The seed fixes it all the same.
        redealt = any(each.spec.prefix + "regenerate" in self.scene(0).calls for each in node.lineage)
        if deal and spec.board_spec and not redealt:
            pairs = zip(spec.board_spec.rules, deal.frozen(spec), strict=True)
            merged = ({**rule.data, **overrides} for rule, overrides in pairs)
            data["rules"] = [
                {key: value for key, value in rule.items() if value is not None} for rule in merged
            ]
        return data

    def to_yaml(self, folder: Path | None = None) -> str:
        """One self-contained file. Paths to images and themes are relative to `folder`, if it is given."""
        return to_yaml(self.data, folder)


def _rebuild(level: Level, data: dict[str, Any], chosen: Mapping[str, str]) -> Puzzle:
    return Puzzle(check_definition(level, data, chosen))
