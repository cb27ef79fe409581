"""Shortest solutions and generation for linked-move: `python -m tests.benchmarks.linked_move`.

Times are CPU time of `puzzlet.solve` or `Puzzle.start` on a loaded puzzle, replay included, with the kernel
compiled. Boards are drawn from a seed: each piece pulls two others, and the start is random. Many such boards
cannot be won, and proving that is the slowest case, so they are kept. A goal is met if the worst board meets
it and every verdict is proved. Memory is the peak of the whole process so far.
"""

import argparse
import random
import resource
import statistics
import time

from rich.console import Console
from rich.table import Table

import puzzlet
from tests.linked_move.boards import LETTERS, LIMITS, level

LIGHTS = {"range": [0, 1], "limit": "wrap", "links": "neighbours"}
MOST_MEGABYTES = 500


def random_board(chance, pieces, size, limit, amounts):
    names = LETTERS[:pieces]
    links = {
        name: {other: chance.choice(amounts) for other in chance.sample(names.replace(name, ""), 2)}
        for name in names
    }
    start = [chance.randrange(size) for _ in names]
    return level(range=[0, size - 1], start=start, target=size // 2, links=links, limit=limit)


def timed(job, *arguments):
    started = time.process_time()
    result = job(*arguments)
    return (time.process_time() - started) * 1000, result


def solving_jobs(chance):
    for limit in LIMITS:
        boards = [random_board(chance, 10, 5, limit, [1, -1, 1, -1, 2, -2]) for _ in range(8)]
        yield f"10 pillars of 5, {limit}", boards, 2000
    for limit in LIMITS:
        yield f"7 plates of 7, {limit}", [random_board(chance, 7, 7, limit, [1, -1]) for _ in range(30)], 50
    for side in 5, 25, 100, 256:
        yield f"Lights {side}×{side}", [level({"size": [side, side]}, start=1, **LIGHTS)], None


def dealing_jobs():
    yield "5 pillars, 6 moves", level({"type": "line", "size": 5}, generate={"moves": 6})
    yield "8 pillars, 12 moves", level({"type": "line", "size": 8}, generate={"moves": 12})
    yield "lights 5×5, 10 moves", level({"size": [5, 5]}, generate={"moves": 10}, **LIGHTS)
    yield "lights 50×50, 300 moves", level({"size": [50, 50]}, generate={"moves": 300}, **LIGHTS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    seed = parser.parse_args().seed
    puzzlet.solve(random_board(random.Random(0), 8, 5, "clamp", [1, -1]))
    table = Table("Job", "Won", "Proved", "Median ms", "Worst ms", "MB", "Goal", box=None)

    def add(job, times, won="", proved="", goal=None, complete=True):
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        met = goal and complete and max(times) < goal and megabytes < MOST_MEGABYTES
        figures = f"{statistics.median(times):.1f}", f"{max(times):.1f}", f"{megabytes:.0f}"
        table.add_row(job, won, proved, *figures, f"{goal} ms: {'met' if met else 'MISSED'}" if goal else "")

    for job, boards, goal in solving_jobs(random.Random(seed)):
        times, results = zip(*(timed(puzzlet.solve, board, 60) for board in boards), strict=True)
        won = sum(each.verdict == "solvable" for each in results)
        proved = sum(bool(each.optimal) or each.verdict == "unsolvable" for each in results)
        add(job, times, f"{won}/{len(boards)}", f"{proved}/{len(boards)}", goal, proved == len(boards))
    for job, puzzle in dealing_jobs():
        add(f"Deal {job}", [timed(puzzle.start, seed + each)[0] for each in range(10)])
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
