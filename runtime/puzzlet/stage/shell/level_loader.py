"""Getting a level from its files to a game: trust, choices, the saved game, and each reload after that."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from puzzlet.analysis.precompile import warm_up
from puzzlet.built import manifest
from puzzlet.definition.addons import untrusted_addons
from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.definition.loader import LoadError
from puzzlet.engine.game import Game
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.faults import PuzzleError, PuzzletError
from puzzlet.file_watch import Watch
from puzzlet.stage.saves.progress import Slot, fingerprint
from puzzlet.stage.shell.dialogs import Choices, ask_trust
from puzzlet.stage.shell.level_index import LevelEntry
from puzzlet.stage.shell.screen import Navigator
from puzzlet.stage.shell.thumbnails import component_folders, rules_of
from puzzlet.stage.strings import tr

_SLOW_SECONDS = 1.5


class LevelLoader:
    """Calls `begin` with each game that should take the place of the last."""

    def __init__(
        self, shell: Navigator, entry: LevelEntry, begin: Callable[[Game], None], give_up: Callable[[], None]
    ) -> None:
        self._shell, self.entry, self._begin, self._give_up = shell, entry, begin, give_up
        self.slot = self._slot_of_game = Slot(shell.progress, entry.id)
        self.game: Game | None = None
        self._news = ""
        """What to tell the player when the game that is being dealt begins."""
        self._watch = Watch([entry.level.path.resolve()])
        self._puzzle: Puzzle | None = None
        self._is_new = True
        self._slow_at = math.inf

    @property
    def dealing(self) -> bool:
        """Whether a game is on its way, or the next board of this one."""
        return self._shell.dealer.busy

    def update(self) -> None:
        """Load the level at first and after each change to its files, and begin a game that has been dealt."""
        if self._is_new:
            self._is_new = False
            self._load()
        elif not manifest() and (changes := self._watch.changes()):
            shell, game_file = self._shell, self.entry.level.game_file
            shell.notices.show_error(None)
            if set(changes) & {path.resolve() for path in tr.files}:
                shell.use_language()
            if any(path.suffix not in SUFFIXES for path in changes):
                shell.use_theme(self._puzzle.definition.theme if self._puzzle else None, afresh=True)
            self._load(relist=bool(game_file and game_file.resolve() in changes))
        if not self.dealing:
            self._slow_at = self._shell.ui.now + _SLOW_SECONDS
        elif self._shell.ui.now > self._slow_at:
            self._slow_at = math.inf
            self._compile_for_next_time()
        if self._shell.dealer.ready:
            self._take(self._shell.dealer.take)

    def _take(self, make: Callable[[], Game | None]) -> None:
        """Begin the game that `make` gives, if it gives one."""
        self._shell.ui.stale = True
        try:
            game = make()
        except PuzzleError as error:
            self._shell.notices.show_error(error)
            return
        if game is None:
            return
        if self.game and _board_of(self.game) != _board_of(game) and self.slot is self._slot_of_game:
            self.slot.notes, self.slot.spent = {}, {}
        was_resumed = bool(game.world.settled)
        self.slot.has_chance = game.world.has_chance or (was_resumed and self.slot.has_chance)
        self.game, self._slot_of_game = game, self.slot
        self._begin(game)
        if self._news:
            self._shell.notices.add(self._news)

    def _load(self, relist: bool = False, may_ask: bool = True) -> None:
        shell = self._shell
        try:
            if relist:
                shell.library.read()
                shell.progress.follow(shell.library.whereabouts)
                self.entry = shell.library.current(self.entry)
            puzzle = load(self.entry.level)
        except PuzzleError as error:
            self._watch.include(error.files if isinstance(error, LoadError) else ())
            if may_ask and not shell.dialogs and (addons := untrusted_addons(self.entry.level.folder)):
                again = partial(self._load, may_ask=False)
                shell.open_dialog(ask_trust(shell, addons, again))
            else:
                shell.notices.show_error(error)
            return
        self._puzzle = puzzle
        self._watch.follow([*puzzle.definition.files, *(path.resolve() for path in tr.files)])
        for folder in component_folders(puzzle):
            tr.add_component(folder)
        if self.game:
            self._open(partial(self._carried_over, self.game, puzzle))
        elif not puzzle.choices:
            self._start({})
        elif not any(isinstance(each, Choices) for each in shell.dialogs):
            self.ask_choices()

    def ask_choices(self) -> None:
        """Ask the level's `choices`, and start with the answers."""
        assert self._puzzle
        shell = self._shell
        saved = (each.answers for _, each in shell.progress.saved_games(self.entry.id))
        answers = self.game.puzzle.definition.chosen if self.game else next(saved, {})
        cancel = (lambda: None) if self.game else self._give_up
        shell.open_dialog(Choices(shell, self.entry, self._puzzle, answers, self._start, cancel))

    def _start(self, answers: Mapping[str, str]) -> None:
        assert self._puzzle
        shell, puzzle = self._shell, self._puzzle
        if self.game and answers == self.game.puzzle.definition.chosen and self.game.status == "playing":
            return
        slot = self.slot = Slot(shell.progress, self.entry.id)
        saved = shell.progress.saved_games(self.entry.id)

        def resume_or_start() -> Game | None:
            chosen = puzzle.choose(answers) if answers else puzzle
            seed = chosen.seed if shell.seed is None else shell.seed
            if game := slot.resume(saved, chosen, seed):
                self._news = tr("Your game goes on from where you left it.") if game.history else ""
                return game
            self._news = tr("This level has changed, so it starts again.") if slot.was_outdated else ""
            return shell.dealer.deal(chosen, seed)

        self._open(resume_or_start)

    @property
    def can_redeal(self) -> bool:
        """Whether another seed may be used, and would give another game."""
        game = self.game
        return bool(
            game and self._slot_of_game.has_chance and game.puzzle.seed is None and self._shell.seed is None
        )

    def redeal(self) -> None:
        """Start on a new seed."""
        assert self.game
        self._open(partial(self._shell.dealer.deal, self.game.puzzle, None))

    def abandon(self) -> None:
        """Give up any deal that is under way."""
        self._shell.dealer.cancel()

    def _compile_for_next_time(self) -> None:
        """A deal is slow when its generator runs as plain Python. The worker leaves machine code in the cache."""
        assert self._puzzle
        for kind in {rule.type for rule in rules_of(self._puzzle)}:
            self._shell.worker.submit(warm_up, self.entry.level.folder, kind)

    def _open(self, make: Callable[[], Game | None]) -> None:
        self.abandon()
        self._news, self._slow_at = "", self._shell.ui.now + _SLOW_SECONDS
        self._take(make)

    def _carried_over(self, old: Game, puzzle: Puzzle) -> Game | None:
        """After an edit to its wording a game goes on. After any other it starts again, on the same seed."""
        chosen = old.puzzle.definition.chosen
        if answers := {
            key: chosen[key] for key, options in puzzle.choices.items() if chosen.get(key) in options
        }:
            puzzle = puzzle.choose(answers)
        if fingerprint(puzzle) == fingerprint(old.puzzle):
            with suppress(PuzzletError):
                return puzzle.resume(old.record())
        seeds = self._shell.seed, puzzle.seed, old.seed
        return self._shell.dealer.deal(puzzle, next(each for each in seeds if each is not None))


def _board_of(game: Game) -> tuple[int, str]:
    return game.seed, fingerprint(game.puzzle)
