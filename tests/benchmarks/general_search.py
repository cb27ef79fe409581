"""The search that serves any component or scene: `python -m tests.benchmarks.general_search`.

Times are CPU time. Each puzzle is searched breadth first through the engine, with no component's own solver,
for ten seconds at most. Where the puzzle is a single rule, the same search over that rule's `moves` and
`apply` alone is timed beside it: the ratio is what the engine and the search add.
"""

import resource
import time
from collections import deque

from rich.console import Console
from rich.table import Table

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.search import BreadthFirst
from puzzlet.analysis.search_graph import SearchGraph
from puzzlet.plugin import Chance, Context
from tests.linked_move.boards import level
from tests.support import CONTENT, EXAMPLES


def sliding(tiles):
    return puzzlet.loads(
        f"rules: [{{type: sliding-tiles, tiles: {tiles}}}]\nwin: ordered", CONTENT / "tiles.yaml"
    )


def jobs():
    yield "The vault", puzzlet.load(EXAMPLES / "vault.yaml")
    yield "Geared wires", puzzlet.load(EXAMPLES / "geared-wires.yaml")
    links = {"A": {"B": -1, "E": 1}, "B": {"C": 2}, "C": {"A": 1}, "D": {"B": 1}, "E": {"D": -2}}
    yield "5 pillars", level(start=[2, -2, 2, 2, -2], links=links)
    yield (
        "Lights 4×4, impossible",
        level(
            "square", range=[0, 1], limit="wrap", links="neighbours", start=["1000", "0000", "0000", "0000"]
        ),
    )
    yield "Sliding 3×3, 18 moves", sliding("[4 3 6, 8 7 1, _ 5 2]")
    yield "Sliding 3×3, impossible", sliding("[2 1 3, 4 5 6, 7 8 _]")


def seconds_for_the_rule_alone(world, positions):
    (rule,), (first,), context = world.nodes[0].rules, world.nodes[0].states, Context(Chance(0))
    started, seen, waiting = time.process_time(), {rule.key(first)}, deque([first])
    while waiting and positions > 0:
        state, positions = waiting.popleft(), positions - 1
        for move in rule.moves(state):
            after = rule.apply(state, move, context).state
            if (key := rule.key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return time.process_time() - started


def guided():
    """Shuffled 4×4 boards, which only the rule's estimate brings within reach."""
    puzzle = sliding("[1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 _], shuffle: 1000")
    results = []
    for seed in range(20):
        started = time.process_time()
        solution = puzzlet.solve(puzzle, 60, seed, proving=0)
        results += [(time.process_time() - started, solution.par)] if solution.par else []
    seconds, pars = map(sorted, zip(*results, strict=True))
    middle = len(results) // 2
    print(
        f"Sliding 4×4: {len(results)} of 20 solved, in a median of {seconds[middle]:.2f} s and {pars[middle]} moves;"
    )
    print(f"the slowest took {seconds[-1]:.2f} s.")


def main():
    table = Table("Puzzle", "Verdict", "Par", "Positions", "ms", "A second", "× the rule", "MB", box=None)
    for name, puzzle in jobs():
        world = puzzle.start().world
        search, started = BreadthFirst(world, SearchGraph(world), Budget(10)), time.process_time()
        answer = search.run()
        seconds, tried = time.process_time() - started, search.expanded
        is_alone = len(world.nodes) == len(world.nodes[0].rules) == 1
        table.add_row(
            name,
            answer.verdict,
            str(len(answer.moves) or ""),
            f"{tried:,}",
            f"{seconds * 1000:.0f}",
            f"{tried / seconds:,.0f}",
            f"{seconds / seconds_for_the_rule_alone(world, tried):.1f}" if is_alone else "",
            f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f}",
        )
    Console(width=110).print(table)
    guided()


if __name__ == "__main__":
    main()
