"""A person's attempts at levels: noting them during play, and the report file that holds them."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PrivateAttr, ValidationError

from puzzlet import limits
from puzzlet.engine.game import Game
from puzzlet.engine.puzzle import Puzzle
from puzzlet.engine.step import is_wait
from puzzlet.engine.world import Status
from puzzlet.faults import Place, PuzzleError

_RULE_KEYS = ("grid", "rules", "win", "lose", "vars", "connections", "enabled", "visible", "seed")
_PART_KEYS = ("type", "enabled", "visible", "pick", "free")

_Count = Annotated[int, Field(ge=0, le=limits.NUMBER)]
Action = tuple[_Count, Literal["move"], str] | tuple[_Count, Literal["undo", "hint"], _Count]
"""The milliseconds since the attempt began; then a move, the number of moves and waits taken back, or a hint."""


def level_version(puzzle: Puzzle) -> str:
    """A digest of all that decides how a level plays. New titles, stories or layouts leave it as it is."""

    def rules_of(data: dict[str, Any]) -> dict[str, Any]:
        parts = (data.get("parts") or {}).items()
        return {key: data.get(key) for key in _RULE_KEYS} | {
            "children": {name: rules_of(child) for name, child in (data.get("children") or {}).items()},
            "variants": [rules_of(variant) for variant in data.get("variants") or ()],
            "buttons": {
                name: [part.get(key) for key in _PART_KEYS]
                for name, part in parts
                if part.get("type") == "button"
            },
        }

    variants = [rules_of(spec.data) for spec in puzzle.definition.variants]
    return hashlib.sha256(json.dumps(variants, sort_keys=True).encode()).hexdigest()[:16]


class Attempt(BaseModel):
    """One deal of one level, from its start until the player won, lost or left."""

    level: str
    version: str
    choices: dict[str, str]
    seed: int
    actions: list[Action] = []
    status: Status = "playing"
    """How it stood at the last note. `playing` means that the player gave up."""
    _history: list[str] = PrivateAttr(default_factory=list)

    @classmethod
    def begin(cls, game: Game) -> "Attempt":
        """Start noting a game. Moves that it has already, as a resumed one does, are noted at 0 ms."""
        puzzle = game.puzzle
        chosen = dict(puzzle.definition.chosen)
        attempt = cls(level=puzzle.id, version=level_version(puzzle), choices=chosen, seed=game.seed)
        attempt.note(game, 0)
        return attempt

    def resume(self, game: Game) -> bool:
        """Go on noting, if this attempt was left in mid-game just where that game stands."""
        puzzle, history = game.puzzle, list[str]()
        if (self.level, self.seed, self.status) != (puzzle.id, game.seed, "playing"):
            return False
        for _, kind, what in self.actions:
            if isinstance(what, str):
                history.append(what)
            elif kind == "undo":
                del history[max(0, len(history) - what) :]
        is_same = (self.version, self.choices) == (level_version(puzzle), dict(puzzle.definition.chosen))
        # Time that passed after its last move has been written down since.
        rest = game.history[len(history) :]
        if goes_on := bool(
            is_same and history and game.history[: len(history)] == history and all(map(is_wait, rest))
        ):
            self._history = history
        return goes_on

    def note(self, game: Game, milliseconds: int) -> None:
        """Note whatever was played or taken back since the last note."""
        before, now = self._history, game.history
        pairs = enumerate(zip(before, now, strict=False))
        kept = next((index for index, (old, new) in pairs if old != new), min(len(before), len(now)))
        if kept < len(before):
            self.actions.append((milliseconds, "undo", len(before) - kept))
        self.actions += [(milliseconds, "move", move) for move in now[kept:]]
        self._history, self.status = now, game.status

    def note_hint(self, milliseconds: int) -> None:
        """Note that the player asked for a hint."""
        self.actions.append((milliseconds, "hint", 1))

    def count(self, kind: str) -> int:
        """How many actions are of this kind."""
        return sum(action[1] == kind for action in self.actions)

    def replay(self, puzzle: Puzzle) -> Iterator[tuple[int, Game]]:
        """The time and the game at the start, and after each action. It is one `Game`, changed in place.

        Raises a `PuzzletError` if the level refuses a move.
        """
        if self.choices != puzzle.definition.chosen:
            puzzle = puzzle.choose(self.choices)
        game = puzzle.start(self.seed)
        yield 0, game
        for milliseconds, kind, what in self.actions:
            if isinstance(what, str):
                game.play(what)
            elif kind == "undo" and not all(game.undo() for _ in range(what)):
                raise PuzzleError.at(None, "It takes back a move that was never played.")
            yield milliseconds, game


class PlayReport(BaseModel):
    """What one player's report file holds."""

    puzzlet_report: Literal[1]
    game: str
    attempts: list[Attempt]


def write_report(game_id: str, attempts: Iterable[Attempt]) -> str:
    """The text of a report file."""
    return PlayReport(puzzlet_report=1, game=game_id, attempts=list(attempts)).model_dump_json() + "\n"


def read_report(path: Path) -> PlayReport:
    """Read a report file. Raises a `PuzzleError` that names it, if it cannot be read or is damaged."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise PuzzleError.at(Place(str(path)), f"A report may be at most {limits.FILE_BYTES:,} bytes.")
        return PlayReport.model_validate(json.loads(data))
    except OSError as error:
        raise PuzzleError.at(Place(str(path)), f"This report cannot be read: {error.strerror}.") from None
    except (ValueError, ValidationError, RecursionError):
        raise PuzzleError.at(Place(str(path)), "This is not a playtest report, or it is damaged.") from None
