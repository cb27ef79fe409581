"""The open level: its latest revision, the last one that loaded, and what is chosen in it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import puzzlet
from puzzlet.definition.editing import DataPath, EditError, Spot, apply_edits, get
from puzzlet.definition.editing.level_text import rules_in
from puzzlet.faults import Fault
from puzzlet.file_watch import Watch
from puzzlet.plugin import HOLE
from puzzlet.plugin.brushes import Edit, Paint
from puzzlet.plugin.rule import SettingPath
from puzzlet_tools.editor.files.level_files import pinned
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.conditions import rows_of
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.model.revision import LevelRevision, variant_of
from puzzlet_tools.editor.model.rule_editor import RuleEditor, ViewFinder, canvas_game

_SEEDS_TO_FIND_A_VARIANT = 10_000


class Session:
    """Every edit to the open level goes through `change`."""

    def __init__(self, project: Project, listed: Listed, find_view: ViewFinder) -> None:
        self.project, self.listed, self.notices = project, listed, project.notices
        self.document = project.workspace.document(listed.path)
        self.seed: int | None = None
        self.shown: LevelRevision | None = None
        self.game: puzzlet.Game | None = None
        """What the canvas draws. Nobody plays on it."""
        self._find_view = find_view
        self.locked: set[SettingPath] = set()
        """The chosen rule's layers that no tool may change."""
        self.hidden: set[SettingPath] = set()
        self.part: str | None = None
        """The chosen node's part that the Inspector shows."""
        self._answers: dict[str, str] = {}
        self._override: DataPath = ()
        self.offered_goal = ""
        """A term for `win` that the last stroke has made possible."""
        self._watch = Watch()
        self._spot = Spot()
        self._rule_editor: RuleEditor | None = None
        self.reload()

    @property
    def is_game_file(self) -> bool:
        return not self.listed.root and self.listed.path == self.project.workspace.catalogue.file

    @property
    def is_being_dealt(self) -> bool:
        return not self.is_game_file and self.revision.is_being_dealt

    @property
    def pinned(self) -> frozenset[str]:
        """The cells that tuning must leave alone, as `cell_name` gives them."""
        return self.project.pins.of(self.project.id_of(self.listed))

    @property
    def backdrop(self) -> Path | None:
        """The level's or, failing that, its chapter's or its game's."""
        keys, chapter = self.project.workspace.catalogue.keys, self.listed.chapter
        own = self.game.puzzle.spec.keys.backdrop if self.game else None
        chapters = (keys.chapters or [])[chapter : chapter + 1]
        return own or next((each.backdrop for each in chapters), None) or keys.backdrop

    def _texts(self) -> dict[Path, str]:
        return {**self.project.workspace.texts, self.document.path: self.document.text}

    def reload(self) -> None:
        """Load the draft again."""
        self.listed = self.project.workspace.find(self.document.path, self.listed.root)
        self._rule_editor = None
        self.revision = LevelRevision(
            self.listed.level,
            self._texts(),
            self.listed.root,
            self.seed,
            self.project.dealer,
            answers=tuple(self._answers.items()),
            override=self._override,
        )
        if not self.is_game_file and self.revision.game:
            self.shown, self.game = self.revision, canvas_game(self.revision)
            if self.hidden:
                self._hide_layers()
        files = frozenset() if self.is_game_file else self.revision.loaded.files
        self._watch = Watch(files - {self.document.path.resolve()})
        self.project.undrawn = self.listed.key if not self.is_game_file and self._is_undrawn() else None
        self.project.analysis.follow(None if self.is_game_file or self.project.undrawn else self.revision)

    def _is_undrawn(self) -> bool:
        """Whether it is lost at the start only because nothing has been painted yet."""
        if self.revision.game is None or self.revision.game.status != "lost":
            return False
        board = RuleEditor(self.revision, self.shown, self.game, self.spot)
        tokens = board.draft.tokens(board.layers[0]) if board.draft and board.layers else None
        return tokens is not None and set(tokens) <= {HOLE, board.layers[0].blank}

    def _hide_layers(self) -> None:
        """The canvas gets a game in which they are blank, if that still loads."""
        whole = RuleEditor(self.revision, self.shown, self.game, self.spot)
        cells = whole.draft.grid.cells if whole.draft else []
        blanks = [
            Paint(each.path, dict.fromkeys(cells, each.blank))
            for each in whole.layers
            if each.path in self.hidden
        ]
        with suppress(EditError):
            self.game = whole.on(whole.edited(blanks)).game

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
        if self._watch.changes():
            self.reload()
            return True
        self.listed = self.project.workspace.find(self.document.path, self.listed.root)
        return False

    @property
    def faults(self) -> list[Fault]:
        """Those of the text and, if it loads, those that `puzzlet check` finds."""
        if self.is_game_file:
            return self.project.game_findings().faults
        if self.revision.game is None:
            return list(self.revision.loaded.faults)
        check = None if self.project.undrawn else self.project.check_of(self.listed)
        return [*(check.faults if check else ()), *self.project.workspace.faults]

    @property
    def warnings(self) -> list[Fault]:
        """Those of `puzzlet check`."""
        found = self.project.game_findings() if self.is_game_file else self.project.check_of(self.listed)
        return found.warnings if found else []

    @property
    def spot(self) -> Spot:
        """What was chosen or, if that is not there now, the nearest thing that is."""
        merged, spot = self.revision.merged, self._spot
        while spot.node and not isinstance(get(merged, spot.path), dict):
            spot = Spot(spot.node[:-1])
        rules = rules_in(get(merged, spot.path))
        return spot if spot.rule in rules else Spot(spot.node, next(iter(rules), None))

    def choose(self, spot: Spot, part: str | None = None) -> None:
        """Turn the panels to a node, one of its rules or one of its parts."""
        self.part = part
        was_hiding, is_other = bool(self.hidden), spot != self.spot
        self._spot, self._rule_editor = spot, None
        if is_other:
            self.locked, self.hidden, self.offered_goal = set(), set(), ""
        if is_other and was_hiding:
            self.reload()

    def cell_name(self, cell: int) -> str:
        """The name, in the whole scene, of a cell of the chosen board: `B2`, or `lock.B2` on a child."""
        assert self.rule_editor.draft
        return ".".join([*self.spot.node, self.rule_editor.draft.grid.name(cell)])

    def cells_named(self, names: Iterable[str]) -> list[int]:
        """Those of these cells that are on the chosen board."""
        draft, node = self.rule_editor.draft, ".".join(self.spot.node)
        own = (cell for owner, _, cell in (name.rpartition(".") for name in names) if owner == node)
        return [cell for name in own for cell in (draft.region(name) if draft else ())]

    def unlocked(self, edits: Iterable[Edit], *, tells: bool = False) -> list[Edit]:
        """Those of the edits that leave the locked layers alone."""
        edits = list(edits)
        kept = [each for each in edits if not any(each.path[: len(path)] == path for path in self.locked)]
        if tells and kept != edits:
            self.notices.say("That layer is locked or hidden.", True)
            return []
        return kept

    def offer_goal(self, before: Iterable[str]) -> None:
        """Offer a goal that the board suits now and did not before, unless `win` already names its fact."""
        brushes, win = self.rule_editor.brushes, self.rule_editor.data.get("win")
        known = {row.name for term in (*before, win) for row in rows_of(term, "and")}
        new = (
            goal for goal in (brushes.goals() if brushes else ()) if rows_of(goal, "and")[0].name not in known
        )
        self.offered_goal = next(new, self.offered_goal)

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
        """Edit the chosen rule or node. A failure is reported, and changes nothing."""
        with self.notices.guard():
            self.change(self.rule_editor.edited(edits), label, gesture)

    def edit_top(self, edits: Iterable[Edit], label: str, gesture: object = None) -> None:
        """Edit the level's top node, whichever is chosen."""
        with self.notices.guard():
            self.change(apply_edits(self.revision, edits), label, gesture)

    def deal(self, seed: int) -> None:
        """Show another deal. The text stays as it is."""
        self.seed = seed
        self.reload()

    def edit_within(self, override: DataPath) -> None:
        """Show a variant or an answer, given by its path, and send every edit to it. An empty path ends that."""
        self._override = override
        if override[:1] == ("choices",):
            self._answers[str(override[1])] = str(override[2])
        elif override:
            self.show_variant(Spot(tuple(map(str, override[1:-2:2]))), int(override[-1]))
        self.reload()

    def show_variant(self, spot: Spot, variant: int) -> None:
        """Show a deal in which a node has this variant."""
        if (game := self.revision.game) is None or game.puzzle.seed is not None:
            self.notices.say("The level's `seed` picks the variant. Change that, or remove it.", True)
            return
        for seed in range(_SEEDS_TO_FIND_A_VARIANT):
            nodes = (each for each in game.puzzle.scene(seed).nodes if each.name == ".".join(spot.node))
            if any(variant_of(node, game) == variant for node in nodes):
                self.deal(seed)
                return
