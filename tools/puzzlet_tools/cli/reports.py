"""Results as lines of text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from puzzlet.engine.events import Assigned, Changed, Dealt, Event, Fired, PartCalled, Said, Signalled, Sounded
from puzzlet.engine.game import Game
from puzzlet.plugin import write_map
from puzzlet.script import Value

if TYPE_CHECKING:
    from puzzlet.analysis.check import Check
    from puzzlet.analysis.solve import Solution

_MOST_FAMILY_MEMBERS = 30


def written(value: Value) -> str:
    """A value as a script would write it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f'"{value}"'
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def board_lines(game: Game) -> Iterator[str]:
    for node in game.world.scene.nodes:
        if rows := game.world.board(node):
            if node.parent:
                yield f"{node.name}:"
            yield from write_map([token for row in rows for token in row], len(rows[0])).splitlines()


def fact_lines(game: Game) -> Iterator[str]:
    """A family with a member for each cell would bury the rest, and the board has shown it."""
    facts = game.facts
    sizes = Counter(name.rpartition(".")[0] for name in facts)
    nodes = {node.name for node in game.world.scene.nodes}
    for name, value in facts.items():
        if (family := name.rpartition(".")[0]) in nodes or sizes[family] <= _MOST_FAMILY_MEMBERS:
            yield f"{name}: {written(value)}"


def trace_lines(move: str, events: Sequence[Event], everything: bool) -> Iterator[str]:
    if not everything:
        yield from (f'says: "{event.text}"' for event in events if isinstance(event, Said))
        return
    yield move
    for event in events:
        match event:
            case Changed(step=step, by=rule):
                for text, cells in rule.explain(step):
                    yield f"  {text} at {' '.join(map(rule.grid.name, cells))}"
            case Signalled(node, signal, arguments):
                listed = ", ".join(f"{name}={written(value)}" for name, value in arguments.items())
                yield f"  signal {node.spec.prefix}{signal}" + (f"({listed})" if listed else "")
            case Fired(_, connection):
                statements = "; ".join(str(each.text) for each in connection.statements)
                yield f"    connection at {connection.signal.text.place}: {statements}"
            case Assigned(name, before, after) if before != after:
                yield f"      {name}: {written(before)} -> {written(after)}"
            case Said(_, text):
                yield f'      says: "{text}"'
            case Sounded(_, name):
                yield f"      sound: {name}"
            case PartCalled(node, part, method, values):
                yield f"      {node.spec.prefix}{part}.{method}({', '.join(map(written, values))})"
            case Dealt(node, deal) if deal.number:
                yield f"      {node.name or 'the board'} is dealt"


def _qualities(result: "Solution | Check") -> list[str]:
    return [
        *(["shortest"] if result.optimal else []),
        *{True: ["unique"], False: ["not unique"], None: []}[result.unique],
        *([] if result.rating is None else [f"{result.difficulty}, rating {int(result.rating)}"]),
        *(["not rated in time"] if result.rating is None and result.verdict == "solvable" else []),
    ]


def solution_lines(solution: "Solution") -> Iterator[str]:
    """What `solve` prints."""
    length = [f"{solution.par} move{'' if solution.par == 1 else 's'}"] if solution.par is not None else []
    notes = ", ".join([*length, *_qualities(solution), f"{solution.seconds:.3f} s"])
    yield f"{solution.file}: {solution.verdict} ({notes})"
    if solution.reason:
        yield f"  {solution.reason}"
    if solution.marked:
        what = "ambiguous" if solution.verdict == "solvable" else "look at"
        yield f"  {what}: {' '.join(solution.marked[:60])}{' …' if solution.marked[60:] else ''}"
    for name, value in solution.details.items():
        yield f"  {name.replace('_', ' ')}: {value}"
    if solution.moves:
        yield f"  {', '.join(solution.moves)}"


def check_line(result: "Check", name: str, width: int, passed: bool, is_game: bool) -> str:
    """One line of `check`'s table."""
    verdict = "the game" if is_game else result.verdict or ("for score" if result.passed else "invalid")
    par = "" if result.par is None else f"par {result.par}"
    notes = [*_qualities(result), *([f"{result.seeds} seeds"] if result.seeds > 1 else [])]
    mark = "FAIL" if not passed else "warn" if result.warnings else "ok  "
    return f"{mark}  {name:<{width}}  {verdict:<10}  {par:<8}  {', '.join(notes)}".rstrip()
