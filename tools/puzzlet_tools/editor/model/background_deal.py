"""The editor's deals, remembered so that undo and edits to a title or the stars deal nothing again."""

from typing import Any

import puzzlet
from puzzlet.stage.dealer import Dealer

_NO_PART_IN_A_DEAL = frozenset(
    [
        "title",
        "description",
        "theme",
        "id",
        "stars",
        "goals",
        "show",
        "labels",
        "solution",
        "intro",
        "outro",
        "teach",
        "aim",
        "layout",
    ]
)
_PATIENCE_SECONDS = 0.03
"""A deal that comes this soon is shown in the same frame as its edit."""
_REMEMBERED = 32


def _generates(puzzle: puzzlet.Puzzle, seed: int) -> bool:
    boards = (node.spec.board_spec for node in puzzle.scene(seed).nodes)
    return any("generate" in rule.data for board in boards if board for rule in board.rules)


class RememberingDealer:
    """Deals generated boards in another process, and keeps the last few."""

    def __init__(self) -> None:
        self._dealer = Dealer(_PATIENCE_SECONDS)
        self._known: dict[str, dict[str, Any]] = {}
        self._coming = ""

    @property
    def has_news(self) -> bool:
        return self._dealer.ready

    def start(self, puzzle: puzzlet.Puzzle, seed: int) -> puzzlet.Game | None:
        """None while it is being dealt: ask again when there is news. Raises `PuzzleError`."""
        if not _generates(puzzle, seed):
            return puzzle.start(seed)
        data, dealer = puzzle.definition.data, self._dealer
        key = repr(
            (
                seed,
                puzzle.path,
                puzzle.definition.chosen,
                [item for item in data.items() if item[0] not in _NO_PART_IN_A_DEAL],
            )
        )
        if key not in self._known:
            if key == self._coming and dealer.busy:
                game = dealer.take() if dealer.ready else None
            else:
                game, self._coming = dealer.deal(puzzle, seed), key
            if game is None:
                return None
            self._known[key] = game.record()
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
        return puzzle.resume(self._known[key])

    def close(self) -> None:
        self._dealer.close()
