"""A level with some changes made to it. Its text is always the designer's, with the net changes spliced in."""

import re
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.edits_api import Aim, Change, Edits
from puzzlet.analysis.move_limits import without_move_limit
from puzzlet.analysis.problem import Problem
from puzzlet.definition.editing import EditError, LevelText, Spot, apply_edits, get
from puzzlet.engine.node_tree import Node
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.engine.world import World
from puzzlet.faults import PuzzleError
from puzzlet.plugin.brushes import Draft, Edit, Layer, Paint, Set
from puzzlet.plugin.rule import SettingPath

TOP = Spot()


class Reword(NamedTuple):
    """Replace whole words in one of a node's own texts, so that several edits can share a condition."""

    path: SettingPath
    old: str
    new: str


class Painted(NamedTuple):
    """One cell of one map."""

    spot: Spot
    path: SettingPath
    cell: int


@dataclass(frozen=True)
class Revision:
    """The net changes to a level, as plain data."""

    changes: tuple[tuple[Spot, Change], ...] = ()
    """In order, without their `Paint`s."""
    tokens: Mapping[Painted, str] = field(default_factory=dict)

    @property
    def cost(self) -> float:
        return len(self.tokens) + sum(change.cost for _, change in self.changes)

    @property
    def cells(self) -> set[tuple[Spot, int]]:
        named = {(spot, cell) for spot, change in self.changes for cell in change.cells}
        return named | {(each.spot, each.cell) for each in self.tokens}

    @property
    def edits(self) -> list[tuple[Spot, Edit | Reword]]:
        """One `Paint` for each map, and then the other edits."""
        maps: dict[tuple[Spot, SettingPath], dict[int, str]] = {}
        for (spot, path, cell), token in self.tokens.items():
            maps.setdefault((spot, path), {})[cell] = token
        paints = [(spot, Paint(path, tokens)) for (spot, path), tokens in maps.items()]
        return [*paints, *((spot, edit) for spot, change in self.changes for edit in change.edits)]

    @property
    def key(self) -> object:
        """Equal for revisions that make the same edits."""
        return repr(self.changes), frozenset(self.tokens.items())


def spot_of(node: Node, rule: str | None = None) -> Spot:
    """Where a node, or one of its rules, is edited."""
    return Spot(tuple(node.name.split(".")) if node.name else (), rule)


def reworded(text: str, old: str, new: str) -> str:
    """The text with the last `old` that is not part of a longer name or number replaced."""
    found = list(re.finditer(rf"(?<![A-Za-z0-9_.]){re.escape(old)}(?![A-Za-z0-9_]|\.\d)", text))
    return text[: found[-1].start()] + new + text[found[-1].end() :] if found else text


class Version:
    """Raises `PuzzleError` if the level does not load or deal."""

    def __init__(
        self, source: LevelText, first: "Version | None" = None, revision: Revision | None = None
    ) -> None:
        self.source, self.first, self.revision = source, first or self, revision or Revision()
        self.puzzle = load(*source.source)

    @cached_property
    def unlimited(self) -> Puzzle:
        """The puzzle with no limit on moves."""
        return without_move_limit(self.puzzle)

    @cached_property
    def world(self) -> World:
        """The start of the usual deal."""
        return self.puzzle.start().world

    @cached_property
    def _rules(self) -> dict[Spot, tuple[Node, int]]:
        return {
            spot_of(node, rule.type): (node, index)
            for node, state in zip(self.world.scene.nodes, self.world.nodes, strict=True)
            for index, rule in enumerate(state.rules)
            if not rule.drives
        }

    @property
    def spots(self) -> list[Spot]:
        """The rules that can be changed."""
        return list(self._rules)

    @cached_property
    def drafts(self) -> dict[Spot, Draft]:
        """Each rule as it is written."""
        return {
            spot: Draft(
                state.rules[index].grid, board.rules[index].data, state.rules[index], state.states[index]
            )
            for spot, (node, index) in self._rules.items()
            if (state := self.world.nodes[node.index]) and (board := node.spec.board_spec)
        }

    def guarded(self, spot: Spot) -> AbstractContextManager[None]:
        """Within this, an error in the component's code becomes a fault that names it."""
        node, index = self._rules[spot]
        assert node.spec.board_spec
        return node.spec.board_spec.rules[index].guarded()

    def edits(self, spot: Spot, aim: Aim, budget: Budget, **known: Any) -> Edits[Any]:
        """What a rule's component offers for this version."""
        (node, index), draft = self._rules[spot], self.drafts[spot]
        scene = self.unlimited.scene(self.world.seed)
        problem = Problem[Any](replace(self.world, scene=scene), scene.nodes[node.index], index, budget)
        with self.guarded(spot):
            kind = problem.rule.extra(problem.rule.edits) if problem.rule.edits else Edits
        edits: Edits[Any] = kind(problem, draft, self.first.drafts[spot], aim, **known)
        edits.loads = lambda change: self.changed([(spot, change)]) is not None  # type: ignore[method-assign]
        return edits

    @cached_property
    def _maps(self) -> dict[Spot, dict[SettingPath, tuple[Layer, list[str]]]]:
        return {
            spot: {
                each.path: (each, draft.tokens(each)) for each in self.edits(spot, Aim(), Budget(0)).layers
            }
            for spot, draft in self.drafts.items()
        }

    def revision_with(self, changes: Iterable[tuple[Spot, Change]]) -> Revision:
        """This version's net changes, and these."""
        others, tokens = list(self.revision.changes), dict(self.revision.tokens)
        for spot, change in changes:
            for paint in (each for each in change.edits if isinstance(each, Paint)):
                tokens |= {Painted(spot, paint.path, cell): token for cell, token in paint.tokens.items()}
            if rest := [each for each in change.edits if not isinstance(each, Paint)]:
                others.append((spot, change._replace(edits=rest)))
        maps = self.first._maps if tokens else {}
        net = {at: token for at, token in tokens.items() if token != maps[at.spot][at.path][1][at.cell]}
        return Revision(tuple(others), net)

    def changed(self, changes: Iterable[tuple[Spot, Change]]) -> "Version | None":
        """The version with these changes too. None if it has a fault."""
        return self.revised(self.revision_with(changes))

    def revised(self, revision: Revision) -> "Version | None":
        """The designer's level with this revision. None if it has a fault."""
        first, source = self.first, self.first.source
        variant = first.puzzle.definition.variants.index(first.world.scene.root.spec)
        try:
            for spot, edit in revision.edits:
                own = 0 if spot.node else variant
                if isinstance(edit, Reword):
                    text = str(get(source.merged_node(spot, own).data, edit.path))
                    edit = Set(edit.path, reworded(text, edit.old, edit.new), "puzzle")
                grid = first.drafts[spot].grid if spot.rule else None
                layers = [layer for layer, _ in first._maps[spot].values()] if isinstance(edit, Paint) else []
                source = source.with_text(apply_edits(source, [edit], spot, own, grid, layers))
            version = Version(source, first, revision)
            return version if version.world else None
        except (PuzzleError, EditError):
            return None
