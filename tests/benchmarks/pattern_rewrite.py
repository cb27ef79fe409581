"""The pattern-rewrite search: `python -m tests.benchmarks.pattern_rewrite [--peer PROGRAM] [--boards FILE]`.

Times are CPU time of `puzzlet.solve` on a loaded puzzle, replay and rating included, with the kernel compiled.
The Sokoban boards are drawn from `--seed`, and kept if they can be won and take at least 20 moves.

The peer is bvoq/puzzlescriptmis. `PROGRAM` is a build of it that reads a PuzzleScript game on standard input,
runs `bfsSolver` on each level, and prints a line for each: the moves, the positions and the CPU seconds.
`FILE` has a JSON object a line, with a board's `xsb` and its shortest `length`.
"""

import argparse
import json
import math
import random
import resource
import subprocess
import sys
import time
from pathlib import Path

import puzzlet
from puzzlet.analysis.component_calls import problems_in
from puzzlet.analysis.kit import Budget
from puzzlet.plugin import compiled
from puzzlet_rules.pattern_rewrite.solver.search import Search, space_for
from tests.pattern_rewrite.boards import random_xsb, sokoban, template

PUZZLESCRIPT = """title Sokoban
OBJECTS
Background
black

Target
red

Wall
brown

Player
blue

Crate
orange

LEGEND
- = Background
# = Wall
@ = Player
$ = Crate
. = Target
* = Crate and Target
+ = Player and Target

SOUNDS

COLLISIONLAYERS
Background
Target
Player, Wall, Crate

RULES
[ > Player | Crate ] -> [ > Player | > Crate ]

WINCONDITIONS
all Crate on Target

LEVELS
"""
ENGLISH = "/".join(
    [". . o o o . ."] * 2 + ["o o o o o o o", "o o o _ o o o", "o o o o o o o"] + [". . o o o . ."] * 2
)
RINK = "P _ _ _ R _ _ _/_ B _ _ _ _ B _/_ _ _ s _ _ _ R/R _ B _ _ B _ _/_ _ _ _ s _ _ _/_ R _ _ B _ R R/_ _ _ _ _ _ R x"
JAM = "A A _ B _ C _ ./D _ _ B _ C E ./D X X _ F _ E out/_ G G _ F _ _ ./H _ I I _ J _ ./H _ _ K K J _ ."
HEAP = "W R _ B _ G _ Y _ P W/W B _ G _ Y _ P _ R W/W W _ W _ W _ W _ W W/W G _ Y _ P _ R _ B W/W W W W W W W W W W W"
LARGE = {
    "ice": lambda: template("ice", RINK),
    "pegs": lambda: template("pegs", ENGLISH),
    "2048": lambda: template("2048"),
    "flood": lambda: template("flood"),
    "sixteen": lambda: template("sixteen", deep=("scramble: 4", "scramble: 40")),
    "rush-hour": lambda: template("rush-hour", JAM),
    "pairs": lambda: template("pairs", HEAP),
}


def timed(job, *arguments, **keys):
    started = time.process_time()
    result = job(*arguments, **keys)
    return time.process_time() - started, result


def survey(puzzle, most):
    """Positions and seconds of a plain breadth-first search, which skips no dead position."""
    problem = next(problems_in(puzzle.start(1).world, Budget(math.inf)))
    with compiled():
        search = Search(space_for(problem), problem.state.cells, 1, seeks_win=False)
        seconds, found = timed(search.run, problem.budget, most=most)
    return found.positions, seconds


def fresh_boards(seed, count):
    chance, boards = random.Random(seed), []
    while len(boards) < count:
        xsb = random_xsb(chance, chance.randint(8, 9), chance.randint(7, 8), 3)
        if (puzzlet.solve(sokoban(xsb), proving=0).par or 0) >= 20:
            boards.append({"xsb": xsb})
    return boards


def compare(name, boards, peer):
    ours = [timed(puzzlet.solve, sokoban(board["xsb"]), 600) for board in boards]
    lengths, seconds = [solution.par for _, solution in ours], sum(each for each, _ in ours)
    assert all(solution.optimal for _, solution in ours)
    assert lengths == [board.get("length", length) for board, length in zip(boards, lengths, strict=True)]
    print(
        f"{name}: {len(boards)} boards of {min(lengths)} to {max(lengths)} moves, proved shortest in {seconds:.3f} s"
    )
    if peer:
        game = PUZZLESCRIPT + "\n\n".join(board["xsb"].replace(" ", "-") for board in boards) + "\n"
        out = subprocess.run([peer], input=game, capture_output=True, text=True, check=True).stdout
        moves, positions, times = zip(*(map(float, line.split()) for line in out.splitlines()), strict=True)
        assert list(moves) == lengths
        ratios = [theirs / mine for theirs, (mine, _) in zip(times, ours, strict=True)]
        print(f"  the peer: {sum(times):.2f} s, {sum(positions) / sum(times):,.0f} positions a second")
        print(
            f"  we are {sum(times) / seconds:.0f} times as fast: {min(ratios):.0f} to {max(ratios):.0f} a board"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--boards", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--positions", type=int, default=10_000_000)
    options = parser.parse_args()
    puzzlet.solve(template("sokoban"))
    if options.boards:
        lines = options.boards.read_text("utf-8").splitlines()
        compare(options.boards.name, [*map(json.loads, lines)], options.peer)
    compare("fresh boards", fresh_boards(options.seed, options.count), options.peer)
    for name, puzzle in LARGE.items():
        positions, seconds = survey(puzzle(), 200_000)
        print(f"{name}: {positions / seconds:,.0f} positions a second, over {positions:,}")
    positions, seconds = survey(
        sokoban(random_xsb(random.Random(options.seed), 12, 11, 6)), options.positions
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1 << 20 if sys.platform == "darwin" else 1 << 10
    )
    print(
        f"sokoban 12×11: {positions / seconds:,.0f} positions a second; {positions:,} in {peak:,.0f} MB, all told"
    )


if __name__ == "__main__":
    main()
