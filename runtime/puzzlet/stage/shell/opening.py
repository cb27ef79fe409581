"""Getting a level from its files to a game: trust, choices, the saved game, and each reload after that."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from puzzlet.definition.addons import untrusted_addons
from puzzlet.definition.catalogue import SUFFIXES
from puzzlet.definition.loading import LoadError
from puzzlet.engine.game import Game, fresh_seed
from puzzlet.engine.puzzle import Puzzle, load
from puzzlet.faults import PuzzleError, PuzzletError
from puzzlet.stage.saves.progress import Slot, fingerprint
from puzzlet.stage.shell.dialogs import Choices, ask_trust
from puzzlet.stage.shell.library import Entry
from puzzlet.stage.shell.screen import in_background
from puzzlet.stage.shell.thumbnails import component_folders
from puzzlet.stage.shell.watching import Watch
from puzzlet.stage.strings import tr

if TYPE_CHECKING:
    from puzzlet.stage.shell.app import Shell

_INSTANT_SECONDS = 0.1


class Opener:
    """Calls `begin` with each game that should take the place of the last."""

    def __init__(
        self, shell: "Shell", entry: Entry, begin: Callable[[Game], None], give_up: Callable[[], None]
    ) -> None:
        self._shell, self.entry, self._begin, self._give_up = shell, entry, begin, give_up
        self.slot = Slot(shell.progress, entry.id)
        self.game: Game | None = None
        self.dealing: Future[tuple[Game, str]] | None = None
        self._watch = Watch([entry.level.path.resolve()])
        self._puzzle: Puzzle | None = None
        self._is_new = True

    def update(self) -> None:
        if self._is_new:
            self._is_new = False
            self._load()
        elif changes := self._watch.changes():
            shell, game_file = self._shell, self.entry.level.game_file
            shell.notices.show_error(None)
            if set(changes) & {path.resolve() for path in tr.files}:
                shell.use_language()
            if any(path.suffix not in SUFFIXES for path in changes):
                shell.wear(self._puzzle.definition.theme if self._puzzle else None, afresh=True)
            self._load(relist=bool(game_file and game_file.resolve() in changes))
        if self.dealing and self.dealing.done():
            dealt, self.dealing = self.dealing, None
            try:
                self.game, news = dealt.result()
            except PuzzleError as error:
                self._shell.notices.show_error(error)
                return
            self._begin(self.game)
            if news:
                self._shell.notices.add(news)

    def _load(self, relist: bool = False, may_ask: bool = True) -> None:
        shell = self._shell
        try:
            if relist:
                shell.library.read()
                self.entry = shell.library.current(self.entry)
            puzzle = load(self.entry.level)
        except PuzzleError as error:
            self._watch.include(error.files if isinstance(error, LoadError) else ())
            if may_ask and not shell.dialogs and (addons := untrusted_addons(self.entry.level.folder)):
                again = partial(self._load, may_ask=False)
                shell.open_dialog(
                    ask_trust(shell, addons, lambda: (shell.thumbnails.forget(), again()), again)
                )
            else:
                shell.notices.show_error(error)
            return
        self._puzzle = puzzle
        self._watch.follow([*puzzle.definition.files, *(path.resolve() for path in tr.files)])
        for folder in component_folders(puzzle):
            tr.add_component(folder)
        if self.game:
            self._deal(partial(_carried_over, self.game, self.game.record(), puzzle, shell.seed))
        elif not puzzle.choices:
            self._start({})
        elif not any(isinstance(each, Choices) for each in shell.dialogs):
            self.ask_choices()

    def ask_choices(self) -> None:
        assert self._puzzle
        shell = self._shell
        saved = (each.answers for _, each in shell.progress.saved_games(self.entry.id))
        answers = self.game.puzzle.definition.chosen if self.game else next(saved, {})
        cancel = (lambda: None) if self.game else self._give_up
        heading = self.entry.id, self._puzzle.title
        shell.open_dialog(Choices(shell, heading, self._puzzle.choices, answers, self._start, cancel))

    def _start(self, answers: Mapping[str, str]) -> None:
        assert self._puzzle
        shell, puzzle = self._shell, self._puzzle
        if self.game and answers == self.game.puzzle.definition.chosen and self.game.status == "playing":
            return
        slot = self.slot = Slot(shell.progress, self.entry.id)
        saved = shell.progress.saved_games(self.entry.id)

        def resume_or_start() -> tuple[Game, str]:
            chosen = puzzle.choose(answers) if answers else puzzle
            seed = chosen.seed if shell.seed is None else shell.seed
            if game := slot.resume(saved, chosen, seed):
                return game, tr("Your game goes on from where you left it.") if game.history else ""
            news = tr("This level has changed, so it starts again.") if slot.was_outdated else ""
            return chosen.start(fresh_seed() if seed is None else seed), news

        self._deal(resume_or_start)

    @property
    def can_redeal(self) -> bool:
        game = self.game
        return bool(game and game.world.has_chance and game.puzzle.seed is None and self._shell.seed is None)

    def redeal(self) -> None:
        assert self.game
        puzzle = self.game.puzzle
        self._deal(lambda: (puzzle.start(fresh_seed()), ""))

    def _deal(self, work: Callable[[], tuple[Game, str]]) -> None:
        self.dealing = in_background(work)
        wait([self.dealing], _INSTANT_SECONDS)
        self._shell.ui.stale = True


def _carried_over(
    old: Game, record: Mapping[str, object], puzzle: Puzzle, seed: int | None
) -> tuple[Game, str]:
    """After an edit to its wording a game goes on. After any other it starts again, on the same seed."""
    chosen = old.puzzle.definition.chosen
    if answers := {key: chosen[key] for key, options in puzzle.choices.items() if chosen.get(key) in options}:
        puzzle = puzzle.choose(answers)
    if fingerprint(puzzle) == fingerprint(old.puzzle):
        with suppress(PuzzletError):
            return puzzle.resume(record), ""
    return puzzle.start(next(each for each in (seed, puzzle.seed, old.seed) if each is not None)), ""
