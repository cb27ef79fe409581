"""Dealing generated boards in another process, so that a large or hard one never stalls the window."""

from collections.abc import Mapping
from concurrent.futures import wait
from dataclasses import replace
from pathlib import Path
from typing import Any

import puzzlet
from puzzlet.analysis.worker import Job, Worker
from puzzlet.definition.catalogue import Level
from puzzlet.engine.deals import DealKey, record_deal
from puzzlet.faults import Fault, PuzzleError, PuzzletError

Records = dict[DealKey, dict[str, Any]]

_NO_PART_IN_A_DEAL = frozenset(
    ["title", "description", "theme", "id", "stars", "goals", "show", "labels", "solution"]
)
_PATIENCE_SECONDS = 0.03
"""A deal that comes this soon is shown in the same frame as its edit."""
_REMEMBERED = 32


def records_of(level: Level, texts: Mapping[Path, str], seed: int) -> Records:
    world = puzzlet.load(level, texts).start(seed).world
    return {
        (node.name, 0): {**record_deal(node.spec, state.deal), "used_chance": state.deal.used_chance}
        for node, state in zip(world.scene.nodes, world.nodes, strict=True)
        if state.deal and state.deal.number == 0
    }


def _generates(puzzle: puzzlet.Puzzle, seed: int) -> bool:
    boards = (node.spec.board_spec for node in puzzle.scene(seed).nodes)
    return any("generate" in rule.data for board in boards if board for rule in board.rules)


def read_back(puzzle: puzzlet.Puzzle, seed: int, records: Records) -> puzzlet.Game:
    if not records:
        return puzzle.start(seed)
    world = puzzlet.Game(puzzle, seed, records).world
    deals = {
        key: replace(state.deal, used_chance=records[key]["used_chance"])
        for node, state in zip(world.scene.nodes, world.nodes, strict=True)
        if state.deal and (key := (node.name, state.deal.number)) in records
    }
    return puzzlet.Game(puzzle, seed, deals)


class Dealer:
    """It remembers its last deals, so undo and edits to a title or the stars deal nothing again."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._known: dict[str, Records] = {}
        self._running: tuple[str, Job[Records]] | None = None

    @property
    def has_news(self) -> bool:
        return self._running is not None and self._running[1].done

    def records(
        self, puzzle: puzzlet.Puzzle, level: Level, texts: Mapping[Path, str], seed: int
    ) -> Records | None:
        """None while it is being dealt: ask again when there is news. Raises `PuzzleError`."""
        if not _generates(puzzle, seed):
            return {}
        data = puzzle.definition.data
        key = repr(
            (seed, level.path, [(name, data[name]) for name in data if name not in _NO_PART_IN_A_DEAL])
        )
        if key not in self._known:
            if self._running is None or self._running[0] != key:
                self.stop()
                self._running = key, self._worker.submit(records_of, level, texts, seed)
            job = self._running[1]
            if not wait([job.future], _PATIENCE_SECONDS).done:
                return None
            self._running = None
            try:
                self._known[key] = job.result()
            except PuzzleError:
                raise
            except PuzzletError as error:
                raise PuzzleError(Fault(str(error))) from None
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
        return self._known[key]

    def stop(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None

    def close(self) -> None:
        self._worker.close()
