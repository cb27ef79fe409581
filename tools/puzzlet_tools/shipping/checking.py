"""Running `check` before a build, on the levels that have changed since they last passed."""

import hashlib
import pickle
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from puzzlet.analysis.check import Check, check
from puzzlet.analysis.check_game import Findings, check_game
from puzzlet.analysis.parallel import in_parallel
from puzzlet.engine.puzzle import Puzzle
from puzzlet.faults import PuzzleError
from puzzlet.folders import user_folder, write_atomically
from puzzlet_tools.shipping.engine_files import engine_files
from puzzlet_tools.shipping.game_files import GameFiles
from puzzlet_tools.shipping.listener import Listener


def _record(puzzle: Puzzle, code: str) -> Path:
    """Where a level's passed check is kept. The name changes with anything that the check depends on."""
    definition = puzzle.definition
    parts = code, definition.level.name, str(puzzle.path), puzzle.seed, definition.data
    digest = hashlib.sha256(ascii(parts).encode())
    if definition.level.in_place is None:
        digest.update(puzzle.path.read_bytes())  # A warning has a line, which a new comment moves.
    return user_folder("cache") / "build" / "checks" / digest.hexdigest()[:32]


def _recall(record: Path) -> Check | None:
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        found: Check = pickle.loads(record.read_bytes())
        return found
    return None


def _checks(puzzles: list[Puzzle], code: str, label: str, listener: Listener) -> list[Check]:
    records = [_record(puzzle, code) for puzzle in puzzles]
    checks = {record: found for record in records if (found := _recall(record))}
    due = {record: puzzle for record, puzzle in zip(records, puzzles, strict=True) if record not in checks}
    listener.step(label, 0)
    results = in_parallel(check, [(puzzle.definition.level,) for puzzle in due.values()])
    for record, result in zip(due, results, strict=True):
        checks[record] = result
        if result.passed:
            write_atomically(record, pickle.dumps(result))
        listener.step(label, len(checks) / len(records))
    return [checks[record] for record in records]


def check_levels(game: GameFiles, listener: Listener) -> list[str]:
    """The warnings. Raises `PuzzleError` if the game does not pass."""
    sources = [data for name, data in engine_files(game, "web").files.items() if name.endswith(".py")]
    code = hashlib.sha256(b"".join(sources)).hexdigest() + "".join(addon.digest for addon in game.addons)
    findings: list[Check | Findings] = []
    for catalogue, puzzles in game.games:
        checks = _checks(puzzles, code, f"Checking {catalogue.title}", listener)
        findings += checks
        if catalogue.file or len(checks) > 1:  # What one level does not use, the rest of its game may.
            findings.append(check_game(catalogue, checks))
    if faults := [fault for each in findings for fault in each.faults]:
        raise PuzzleError(*faults)
    warnings = (warning for each in findings for warning in each.warnings)
    return [str(replace(warning, message=f"Warning: {warning.message}")) for warning in warnings]
