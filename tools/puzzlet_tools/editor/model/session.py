"""The open level: its latest revision, the last one that loaded, and what is chosen in it."""

from collections.abc import Iterable
from pathlib import Path

import puzzlet
from puzzlet.definition.editing import Spot, get
from puzzlet.definition.editing.level_text import rules_in
from puzzlet.faults import Fault
from puzzlet.plugin.brushes import Edit
from puzzlet_tools.editor.files.document import Stamp, stamp_of
from puzzlet_tools.editor.files.level_files import pinned
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.model.revision import LevelRevision, variant_of
from puzzlet_tools.editor.model.rule_editor import RuleEditor, ViewFinder, canvas_game

_SEEDS_TO_FIND_A_VARIANT = 10_000


class Session:
    def __init__(self, project: Project, listed: Listed, find_view: ViewFinder) -> None:
        self.project, self.listed, self.notices = project, listed, project.notices
        self.document = project.workspace.document(listed.path)
        self.seed: int | None = None
        self.shown: LevelRevision | None = None
        self.game: puzzlet.Game | None = None
        """What the canvas draws. Nobody plays on it."""
        self._find_view = find_view
        self._watched: dict[Path, Stamp] = {}
        self._spot: Spot | None = None
        self._rule_editor: RuleEditor | None = None
        self.reload()

    @property
    def is_game_file(self) -> bool:
        return not self.listed.root and self.listed.path == self.project.workspace.catalogue.file

    @property
    def is_being_dealt(self) -> bool:
        return not self.is_game_file and self.revision.is_being_dealt

    def _texts(self) -> dict[Path, str]:
        return {**self.project.workspace.texts, self.document.path: self.document.text}

    def reload(self) -> None:
        self.listed = self.project.workspace.find(self.document.path, self.listed.root)
        self.revision, self._rule_editor = (
            LevelRevision(self.listed.level, self._texts(), self.listed.root, self.seed, self.project.dealer),
            None,
        )
        if not self.is_game_file and self.revision.game:
            self.shown, self.game = self.revision, canvas_game(self.revision)
        files = frozenset() if self.is_game_file else self.revision.loaded.files
        self._watched = {path: stamp_of(path) for path in files - {self.document.path.resolve()}}
        self.project.analysis.follow(None if self.is_game_file else self.revision)

    def refresh(self) -> None:
        """Catch up with the drafts."""
        if self.project.follow_game_file() or self._texts() != self.revision.texts:
            self.reload()

    def take_deal(self) -> bool:
        """Show the board that was being dealt, if it has come."""
        dealer = self.project.dealer
        has_come = bool(dealer and dealer.has_news and self.is_being_dealt)
        if has_come:
            self.reload()
        return has_come

    def look_at_disk(self) -> bool:
        """Catch up with the files that it is read from. Returns whether any has changed."""
        if any(stamp_of(path) != stamp for path, stamp in self._watched.items()):
            self.reload()
            return True
        self.listed = self.project.workspace.find(self.document.path, self.listed.root)
        return False

    @property
    def faults(self) -> list[Fault]:
        """Those of the text and, if it loads, those that `puzzlet check` finds."""
        if self.is_game_file:
            return list(self.project.workspace.faults)
        if self.revision.game is None:
            return list(self.revision.loaded.faults)
        check = self.project.check_of(self.listed)
        return [*(check.faults if check else ()), *self.project.workspace.faults]

    @property
    def spot(self) -> Spot:
        """What was chosen or, if that is not there now, the nearest thing that is."""
        merged, spot = self.revision.merged, self._spot
        if spot is None:
            return next(self.revision.spots(), Spot())
        while spot.node and not isinstance(get(merged, spot.path), dict):
            spot = Spot(spot.node[:-1])
        rules = rules_in(get(merged, spot.path))
        return spot if spot.rule in rules else Spot(spot.node, next(iter(rules), None))

    def choose(self, spot: Spot) -> None:
        self._spot, self._rule_editor = spot, None

    @property
    def rule_editor(self) -> RuleEditor:
        if self._rule_editor is None:
            self._rule_editor = RuleEditor(self.revision, self.shown, self.game, self.spot, self._find_view)
        return self._rule_editor

    def change(self, text: str, label: str, gesture: object = None) -> None:
        """Changes with the same `gesture` are one step of undo."""
        if self.listed.root and text != self.document.text and label != "Typing":
            # A level that is written in place is named after its title, its seed and what it extends.
            text = text if self._is_named_alike(text) else pinned(self.listed, text)
        self.document.change(text, label, gesture)
        self.refresh()

    def _is_named_alike(self, text: str) -> bool:
        old, new = self.revision.own, self.revision.with_text(text).own
        return new is None or all(get(old, [key]) == get(new, [key]) for key in ("title", "seed", "extends"))

    def edit(self, edits: Iterable[Edit], label: str, gesture: object = None) -> None:
        with self.notices.guard():
            self.change(self.rule_editor.edited(edits), label, gesture)

    def deal(self, seed: int) -> None:
        """Show another deal. The text stays as it is."""
        self.seed = seed
        self.reload()

    def show_variant(self, spot: Spot, variant: int) -> None:
        if (game := self.revision.game) is None or game.puzzle.seed is not None:
            self.notices.say("The level's `seed` picks the variant. Change that, or remove it.", True)
            return
        for seed in range(_SEEDS_TO_FIND_A_VARIANT):
            nodes = (each for each in game.puzzle.scene(seed).nodes if each.name == ".".join(spot.node))
            if any(variant_of(node, game) == variant for node in nodes):
                self.deal(seed)
                return
