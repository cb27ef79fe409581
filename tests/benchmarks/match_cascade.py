"""The best drag and random swaps, each beside a peer.

    python -m tests.benchmarks.match_cascade [--fire PROGRAM] [--gym PYTHON] [--boards FILE] [--prizes FILE]

All times are CPU time on one core, through the public API, with kernels already compiled.

Drags: each 6×5 board is solved with `puzzlet.solve` for as many combos as its pieces allow in one drag, with no
refill. The time includes the engine's replay. FILE has a board a line, as 30 letters of RBGLDH; without it, 20
boards are drawn from a seed that the search was not tuned on. PROGRAM is Fire.cpp of koduma/puzzdra_solver, built
with `g++ -O2 -fopenmp`, with the lines in `main` that read a board from standard input in place of the random
board, and leaving the loop at the end of input. It runs on one thread, and its start-up is subtracted.

Swaps: games of 30 random legal swaps on 9×9 with six kinds and specials, dealing included. PYTHON is an
interpreter that has tile-match-gym 1.0.6. The same games are then played on a 9×9 board with every mechanic.

Prizes: FILE is the README of koduma/puzzdra_solver. Each of its prize boards is solved for 30 s, and the drag's
steps are set beside the fewest known.
"""

import argparse
import os
import random
import re
import resource
import subprocess
import time
from pathlib import Path

import puzzlet
from puzzlet.analysis.precompile import warm_up

KINDS = "RBGLDH"
SWAPS = """
grid: {size: [9, 9]}
rules:
  - type: match-cascade
    input: swap
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area}
      rainbow: {from: line5, clears: kind}
lose: moves >= 30
score: points
"""
EVERY_MECHANIC = """
rules:
  - type: match-cascade
    input: swap
    slide: true
    min_group: 3
    gravity: [vvvvvvvvv, vvvvvvvvv, vvvvvvvvv, vvvvvvvvv, vvvvvvvvv, vvvvvvvvv, vvvvvvvvv, vvvvvvvv<, vvvvvvvvv]
    pieces: |
      ?    ? ?     ? ?     ?    ?    ? ?
      ?    ? ?     ? ?     ?    ?    ? ?
      ?    ? crate ? ?     ?    ?    ? ?
      ?    ? ?     ? stone ?    ?    ? ?
      ?    ? ?     ? ?     ?    ?    ? ?
      ?    ? ?     ? ?     cake cake ? ?
      ?    ? hive  ? ?     cake cake ? ?
      ?    ? ?     ? ?     ?    ?    ? ?
      choc ? safe  ? pot   ?    ?    ? ?
    spawn: ["A1:H1"]
    portals: {B9: I1}
    walls: [A4-A5, G2-H2]
    belts: [["B5:H5"]]
    refill: {A: RBG..., B: random, C: random, D: random, E: random, F: random, G: random, H: random}
    drops: {key: {from: [D1], every: 5, at_once: 2}, "?:timer": {every: 6, at_once: 2}}
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area, times: 2}
      rainbow: {from: line5, clears: kind, kindless: true}
      flier: {from: square, clears: homing}
      timer: {clears: nothing, fuse: 9}
    blockers:
      crate: {hits: 3, falls: false, leaves: R}
      stone: {falls: false, hit_by: nothing}
      safe: {hit_by: blast}
      pot: {hit_by: [R], falls: false}
      choc: {falls: false, spreads: true}
      hive: {hits: 20, falls: false, makes: G}
      cake: {hits: 9, size: [2, 2]}
      key: {exits: true}
    covers:
      jam:
        spreads: true
        layers: [000000000, 000000000, 000000000, 000000000, 000010000, 000000000, 000000000, 000000000, 000000000]
      fog:
        rides: true
        hides: true
        layers: [000000000, 010000010, 000000000, 000000000, 000000000, 000000000, 000000000, 010000010, 000000000]
      ice:
        holds: true
        layers: [000000000, 000000000, 000000200, 000000000, 000000000, 000000000, 000000000, 000200000, 000000000]
lose: moves >= 30
score: points
"""
GYM = """
import random, time
from tile_match_gym.tile_match_env import TileMatchEnv
env = TileMatchEnv(9, 9, 6, 30, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"], seed=1)
def play(games):
    for _ in range(games):
        info = env.reset()[1]
        for _ in range(30):
            info = env.step(random.choice(info["effective_actions"]))[4]
play(5)
start = time.process_time()
play(100)
print(3000 / (time.process_time() - start))
"""


def most_combos(board):
    return sum(board.count(kind) // 3 for kind in KINDS)


def drag_puzzle(board, combos, more=""):
    rows = ", ".join(board[at : at + 6] for at in range(0, 30, 6))
    return puzzlet.loads(
        f"rules: [{{type: match-cascade, {more}refill: none, max_steps: 150, pieces: [{rows}]}}]\n"
        f"win: last_combos >= {combos}\nlose: moves >= 1"
    )


def our_drags(boards):
    combos = steps = seconds = 0
    for board in boards:
        puzzle = drag_puzzle(board, most_combos(board))
        start = time.process_time()
        result = puzzlet.solve(puzzle, seconds=20, proving=0)
        seconds += time.process_time() - start
        if result.moves:
            game = puzzle.start()
            game.play(result.moves[0])
            combos, steps = combos + game.facts["combos"], steps + result.details["steps"]
    return combos, steps / len(boards), seconds / len(boards)


def fire_drags(program, boards):
    def run(text):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        environment = os.environ | {"OMP_NUM_THREADS": "1"}
        output = subprocess.check_output([program], input=text, text=True, env=environment)
        return output, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    output, seconds = run("\n".join(boards).translate(str.maketrans(KINDS, "012345")))
    combos, steps = (
        sum(map(int, re.findall(label + r"(\d+)", output))) for label in ("Normal:", "path_length=")
    )
    return combos, steps / len(boards), (seconds - run("")[1]) / len(boards)


def prizes(readme):
    print(f"\n{'Prize board':32}{'best known':>12}{'steps':>8}{'over':>8}{'first, s':>10}")
    for digits, best, combos in re.findall(r"layout=(\d{30})\s+:\D+(\d+),(\d+)combo", readme):
        board = digits.translate(str.maketrans("01234567", "RBGLDHJP"))
        puzzle = drag_puzzle(board, combos, "kinds: [R, B, G, L, D, H, J, P], ")
        start = time.process_time()
        puzzlet.solve(puzzle, seconds=30, proving=0)
        first, steps = time.process_time() - start, puzzlet.solve(puzzle, seconds=30).details.get("steps", 0)
        print(f"{digits:32}{best:>12}{steps:8}{steps / int(best) - 1:8.0%}{first:10.2f}", flush=True)


def our_swaps(bot, games, level=SWAPS):
    puzzle = puzzlet.loads(level)
    start = time.process_time()
    return puzzlet.playtest(puzzle, games=games, bot=bot, jobs=1).moves / (time.process_time() - start)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for option in "--fire", "--gym", "--boards", "--prizes":
        parser.add_argument(option, type=Path)
    options = parser.parse_args()
    chance = random.Random(2027)
    boards = ["".join(chance.choices(KINDS, k=30)) for _ in range(20)]
    if options.boards:
        boards = [line.split()[0] for line in options.boards.read_text().splitlines()]
    start = time.process_time()
    warm_up(only="match-cascade")
    print(f"Compiling or loading the kernels: {time.process_time() - start:.1f} s\n")

    drags = {"Puzzlet": our_drags(boards)} | (
        {"Fire.cpp": fire_drags(options.fire, boards)} if options.fire else {}
    )
    print(
        f"{'Most combos':16}{f'of {sum(map(most_combos, boards))}':>8}{'steps':>8}{'ms a board':>12}{'ratio':>8}"
    )
    for name, (combos, steps, seconds) in drags.items():
        print(f"{name:16}{combos:8}{steps:8.1f}{seconds * 1000:12.0f}{seconds / drags['Puzzlet'][2]:8.1f}")

    swaps = {"Puzzlet": our_swaps("random", 10_000)}
    swaps["Every mechanic"] = our_swaps("random", 4_000, EVERY_MECHANIC)
    if options.gym:
        swaps["tile-match-gym"] = float(
            subprocess.check_output([options.gym, "-c", GYM], text=True).split()[-1]
        )
    print(f"\n{'Random swaps':16}{'moves a second':>28}{'ratio':>8}")
    for name, rate in swaps.items():
        print(f"{name:16}{rate:28,.0f}{swaps['Puzzlet'] / rate:8.1f}")
    for bot, games in ("greedy", 500), ("expert", 50):
        print(f"{f'Puzzlet, {bot}':16}{our_swaps(bot, games):28,.0f}")
    if options.prizes:
        prizes(options.prizes.read_text("utf-8"))


if __name__ == "__main__":
    main()
