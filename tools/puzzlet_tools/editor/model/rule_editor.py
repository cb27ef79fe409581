"""One rule of a revision, with its component's brushes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import puzzlet
from puzzlet.definition.editing import EditError, Spot, apply_edits, get
from puzzlet.definition.editing.level_text import rules_in
from puzzlet.engine.deals import Deals
from puzzlet.faults import PuzzleError
from puzzlet.plugin.brushes import Brushes, Draft, Edit, Layer, Paint, Set
from puzzlet.plugin.registry import RuleClass
from puzzlet_tools.editor.model.revision import LevelRevision, variant_of

ViewFinder = Callable[[Spot], Any]


def brushes_of(component: RuleClass) -> type[Brushes]:
    """A component's brushes, or the plain ones that paint tokens."""
    return component.extra(component.brushes) if component.brushes else Brushes


def canvas_game(revision: LevelRevision) -> puzzlet.Game:
    """A revision that loads, with what is drawn shown in place of a deal where its brushes ask for that."""
    game = revision.game
    assert game
    deals = {}
    # Brushes that cannot be imported are reported when they are chosen.
    with suppress(Exception):
        for node, state in zip(game.world.scene.nodes, game.world.nodes, strict=True):
            rules = node.spec.board_spec.rules if node.spec.board_spec else ()
            overrides = [
                {
                    key: value
                    for key, value in brushes_of(each.component).shown_with.items()
                    if key in each.data
                }
                for each in rules
            ]
            if state.deal and any(overrides):
                deals[node.name, 0] = {"size": state.deal.size, "rules": overrides}
    with suppress(PuzzleError):
        return restarted(game, deals) if deals else game
    return game


def restarted(game: puzzlet.Game, overrides: Deals | None = None) -> puzzlet.Game:
    """Another game from the start of one that nobody has played, without dealing its boards again."""
    states = zip(game.world.scene.nodes, game.world.nodes, strict=True)
    deals = {(node.name, state.deal.number): state.deal for node, state in states if state.deal}
    return puzzlet.Game(game.puzzle, game.seed, {**deals, **(overrides or {})})


class RuleEditor:
    """`shown` is the last revision that loaded, and `game` its picture. They stand in for one with faults."""

    def __init__(
        self,
        revision: LevelRevision,
        shown: LevelRevision | None,
        game: puzzlet.Game | None,
        spot: Spot,
        find_view: ViewFinder = lambda _: None,
    ) -> None:
        self.revision, self.shown, self.game, self.spot = revision, shown, game, spot
        self._find_view = find_view
        self.node = shown.node(spot) if shown else None
        self.variant = variant_of(self.node, shown.game if shown else None)
        self.data = revision.merged_node(spot, self.variant).data

    @property
    def settings(self) -> Mapping[str, Any]:
        index = rules_in(self.data).get(str(self.spot.rule))
        return {} if index is None else self.data["rules"][index]

    @cached_property
    def draft(self) -> Draft | None:
        if self.game and self.node:
            state = self.game.world.nodes[self.node.index]
            for rule, value in zip(state.rules, state.states, strict=True):
                if rule.type == self.spot.rule:
                    return Draft(rule.grid, self.settings, rule, value, self._find_view(self.spot))
        return None

    @cached_property
    def brushes(self) -> Brushes | None:
        draft = self.draft
        return brushes_of(type(draft.rule))(draft) if draft and draft.rule else None

    @cached_property
    def layers(self) -> Sequence[Layer]:
        return self.brushes.layers() if self.brushes else ()

    def value(self, layer: Layer) -> Any:
        """A layer's setting, as it is typed."""
        return get(self.settings, layer.path)

    def edited(self, edits: Iterable[Edit]) -> str:
        """The level's text after these edits."""
        edits = list(edits)
        paints = self.draft and any(isinstance(edit, Paint) for edit in edits)
        grid = self.draft.grid if self.draft else None
        return apply_edits(self.revision, edits, self.spot, self.variant, grid, self.layers if paints else ())

    def on(self, text: str) -> "RuleEditor":
        """The same rule in another version of the text, which must load."""
        revision = self.revision.with_text(text)
        if revision.is_being_dealt:
            raise EditError("The board is still being dealt.")
        if revision.game is None:
            raise EditError(revision.loaded.faults[0].message)
        return RuleEditor(revision, revision, canvas_game(revision), self.spot, self._find_view)

    def beside(self, rule: str, text: str) -> "RuleEditor":
        """Another rule of this board, in a version of the text that need not load."""
        spot = self.spot._replace(rule=rule)
        return RuleEditor(self.revision.with_text(text), self.shown, self.game, spot, self._find_view)

    def freezing(self) -> list[Edit]:
        """The edits that write down the board as it is shown."""
        if not (self.draft and self.draft.rule and self.shown and self.node):
            return []
        settings = self.draft.rule.freeze(self.draft.state)
        # A rule that was read back from a record has nothing left to freeze.
        assert self.game
        state = self.game.world.nodes[self.node.index]
        if state.deal and state.deal.read_from:
            settings = {**state.deal.read_from[state.rules.index(self.draft.rule)], **settings}
        return [Set((key,), value) for key, value in settings.items()]

    def frozen(self) -> "RuleEditor":
        """Ready to be painted on: a generated board is written down first."""
        return self.on(self.edited(self.freezing())) if self.brushes and self.brushes.is_generated else self
