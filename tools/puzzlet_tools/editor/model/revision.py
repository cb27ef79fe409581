"""One version of a level's text, and the game that it loads as."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import puzzlet
from puzzlet.definition.editing import LevelText, Spot
from puzzlet.definition.loader import LoadError
from puzzlet.engine.node_tree import Node
from puzzlet.faults import Fault, PuzzleError
from puzzlet_tools.editor.model.background_deal import RememberingDealer


class Loaded(NamedTuple):
    """What came of loading a revision."""

    game: puzzlet.Game | None
    faults: tuple[Fault, ...]
    files: frozenset[Path]
    """Those that it was read from, or that were missing."""


@dataclass(frozen=True, eq=False)
class LevelRevision(LevelText):
    """It loads when it is first asked for its game or its faults."""

    seed: int | None = None
    """The deal that is shown, where the level fixes none."""
    dealer: RememberingDealer | None = None
    """Without one, a generated board is dealt here and now."""

    def with_text(self, text: str) -> Self:
        return self if text == self.text else replace(super().with_text(text), dealer=None)

    def load(self) -> puzzlet.Puzzle:
        """With those of its `answers` that it still has. Raises `PuzzleError`."""
        puzzle = puzzlet.load(*self.source)
        chosen = {
            question: each for question, each in self.answers if each in puzzle.choices.get(question, ())
        }
        return puzzle.choose(chosen) if chosen else puzzle

    @cached_property
    def loaded(self) -> Loaded:
        try:
            puzzle = self.load()
            # The loader has merged it already.
            vars(self).setdefault("merged", puzzle.definition.data)
            seed = (self.seed or 0) if puzzle.seed is None else puzzle.seed
            game = self.dealer.start(puzzle, seed) if self.dealer else puzzle.start(seed)
            return Loaded(game, (), puzzle.definition.files)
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
        """What was loaded is left behind: a worker loads and deals for itself."""
        return vars(replace(self, dealer=None))

    @cached_property
    def words(self) -> str:
        """Text that it inherits, and that may need another font."""
        return str(self.merged) if "extends" in self.text else ""

    def node(self, spot: Spot) -> Node | None:
        """The spot's node in the game, if the level loads and has it."""
        node = self.game.world.scene.root if self.game else None
        for name in spot.node:
            node = node and node.children.get(name)
        return node


def variant_of(node: Node | None, game: puzzlet.Game | None) -> int:
    """Which of a node's variants the seed has picked."""
    if node is None or game is None:
        return 0
    parent = node.parent
    specs = parent.spec.children[node.name.rpartition(".")[2]] if parent else game.puzzle.definition.variants
    return specs.index(node.spec)
