"""rotate-connect beside its peers: `python -m tests.benchmarks.wires [--net PATH] [--hexapipes PATH]`.

`--net` is Net from Simon Tatham's collection, as Debian's `sgt-puzzles` installs it. `--hexapipes` is a
JavaScript module that exports `Generator` and `HexaGrid` from gereleth/hexapipes, and is run by `node`.

Every figure is the mean CPU time for a board, with kernels compiled and the definition loaded. A peer's
start-up is taken off, and node first warms up on boards that are not counted.

- Generate: `puzzlet.generate`, against `--generate`. Net gets 20 s for a board, and is then stopped.
- Solve: `puzzlet.solve` on freshly loaded boards that Net made, proved unique and shortest, and replayed,
  against `--test-solve` on the same boards. The kernel row is deduction alone, from nothing. Net cannot time
  its solver apart, so that row takes the share of its whole that a profile gives it.
- Turn: `Game.play` and then every fact, on a scrambled board and on one that is nearly solved.
- Load: `puzzlet.loads` and `start`, of a drawn board.
"""

import argparse
import random
import resource
import statistics
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.table import Table

import puzzlet
from puzzlet.analysis.precompile import warm_up
from puzzlet.grids import cell_name
from puzzlet.plugin import compiled
from puzzlet_rules.rotate_connect.solver.deducer import Deducer
from puzzlet_rules.rotate_connect.solver.deduction import HARD, SOLVED
from puzzlet_rules.rotate_connect.solver.goals import CONNECTED
from puzzlet_tools.formats import import_level
from tests.rotate_connect.boards import rule_and_state, wires

NET_SOLVER_SHARE = 5.7 / 32
PATIENCE = 20
HEXAPIPES = """
const {Generator, HexaGrid} = await import(process.argv[1]);
const run = count => { for (let i = 0; i < count; i++) new Generator(new HexaGrid(40, 40, false)).generate(); };
run(10);
const before = process.cpuUsage();
run(30);
const spent = process.cpuUsage(before);
console.log((spent.user + spent.system) / 30e3);
"""


def mean_ms(job, inputs):
    started = time.process_time()
    for each in inputs:
        job(each)
    return (time.process_time() - started) * 1000 / len(inputs)


def child_ms(*command):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True, timeout=PATIENCE)
    return (spent() - before) * 1000


def net_ms(net, count, *arguments):
    if not net.exists():
        return None
    start_up = min(child_ms(net, "--generate", "1", "3x3") for _ in range(3))
    return (child_ms(net, "--generate", str(count), *arguments) - start_up) / count


def network(kind, side, generate="{unique: true}", wrap="false"):
    grid = f"{{type: {kind}, size: [{side}, {side}], wrap: {wrap}}}"
    return wires(grid=grid, generate=generate, sources=[cell_name(side // 2, side // 2)], fixed=[])


def lamp(side, generate):
    far = cell_name(side - 1, side - 1)
    return wires(
        None, "all_lit", f"{{size: [{side}, {side}]}}", generate=generate, sources=["A1"], sinks=[far]
    )


def generating_ms(puzzle, seeds):
    return mean_ms(lambda seed: puzzlet.generate(puzzle, seed), seeds)


def against_peers(net, hexapipes, seed):
    for side, count, peer_count, goal in (
        (25, 400, 400, 2),
        (50, 200, 60, 5),
        (100, 60, 15, 10),
        (200, 20, 1, 100),
    ):
        ours = generating_ms(network("square", side), range(seed, seed + count))
        yield f"Generate Net {side}×{side}", ours, net_ms(net, peer_count, f"{side}x{side}#{seed}"), goal
    if net.exists():
        yield from solving_rows(net, seed)
    theirs = None
    if hexapipes:
        command = "node", "--input-type=module", "-e", HEXAPIPES, hexapipes.resolve().as_uri()
        theirs = float(subprocess.check_output(command))
    yield "Generate hex 40×40", generating_ms(network("hex", 40), range(seed, seed + 200)), theirs, 10


def solving_rows(net, seed):
    boards = subprocess.check_output([net, "--generate", "8", f"100x100#{seed}"], text=True).split()
    puzzles = [puzzlet.loads(import_level("net", board)) for board in boards]
    theirs = statistics.mean(net_ms(net, 15, "--test-solve", board) for board in boards)

    def solve(puzzle):
        result = puzzlet.solve(puzzle)
        assert (result.verdict, result.unique, result.optimal) == ("solvable", True, True)

    def deduce(position):
        rule, state = position
        poses = rule.poses(state)
        assert Deducer(rule.board, poses, rule.turnable(state), CONNECTED).deduce(poses, HARD) == SOLVED

    yield "Solve Net 100×100", mean_ms(solve, puzzles), theirs, 2
    positions = [rule_and_state(puzzle.start()) for puzzle in puzzles]
    yield "  its kernel", mean_ms(deduce, positions * 5), theirs * NET_SOLVER_SHARE, 2


def on_its_own(seed):
    text = puzzlet.generate(network("square", 100), seed).to_yaml()
    yield "Load 100×100", mean_ms(lambda each: puzzlet.loads(each).start(), [text] * 10), 50
    game, dice = puzzlet.loads(text).start(), random.Random(seed)
    moves = [f"cw {cell_name(dice.randrange(100), dice.randrange(100))}" for _ in range(100)]
    yield "Turn on 100×100, scrambled", mean_ms(lambda move: (game.play(move), game.facts), moves), 16
    game.restart()
    game.play(", ".join(puzzlet.solve(game.puzzle).moves[:-9]))
    turn_and_back = mean_ms(lambda move: (game.play(move), game.facts, game.undo()), moves)
    yield "Turn on 100×100, nearly solved", turn_and_back, 16
    for job, puzzle in {
        "Net 7×7, hard": network("square", 7, "{difficulty: hard}"),
        "Net 100×100, easy": network("square", 100, "{difficulty: easy}"),
        "Net 100×100, ambiguous": network("square", 100, "{}"),
        "hex 60×60 that wraps": network("hex", 60, wrap="true"),
        "lamp 8×8, medium, 3 decoys": lamp(8, "{unique: true, difficulty: medium, decoys: 3}"),
        "lamp 25×25, one route": lamp(25, "{unique: true}"),
        "lamp 100×100, maze": lamp(100, "{style: maze}"),
    }.items():
        seeds = range(seed, seed + 5)
        yield f"Generate {job}", generating_ms(puzzle, seeds), None
        yield "  solve it", mean_ms(puzzlet.solve, [puzzlet.generate(puzzle, each) for each in seeds]), None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--net", type=Path, default=Path("/usr/games/sgt-net"))
    parser.add_argument("--hexapipes", type=Path)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    table = Table("Job", "Puzzlet ms", "Peer ms", "Faster", "Goal", box=None)
    table.add_row(
        "Compile or load the kernels", f"{mean_ms(lambda _: warm_up(only='rotate-connect'), [0]):.0f}"
    )
    with compiled():
        for job, ours, theirs, goal in against_peers(options.net, options.hexapipes, options.seed):
            if theirs is None:
                table.add_row(job, f"{ours:.2f}", "no peer")
            else:
                verdict = f"{goal}×: {'met' if theirs / ours >= goal else 'MISSED'}"
                table.add_row(job, f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}×", verdict)
        for job, ours, most in on_its_own(options.seed):
            table.add_row(
                job, f"{ours:.2f}", "", "", f"{most} ms: {'met' if ours < most else 'MISSED'}" if most else ""
            )
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
