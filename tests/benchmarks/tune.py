"""How long `tune` takes, and how near it comes.

    python -m tests.benchmarks.tune [unique] [rate] [clear] [game]

Times are CPU seconds in one process, with the kernels compiled. Win rates are measured again on 10,000 other games.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import puzzlet
from puzzlet.analysis.tune import Aim, CannotTune, Tuned, tune, tune_game
from puzzlet.definition.catalogue import read_catalogue
from tests.support.tuning import PATH, dealt

WIRES = "grid: {size: [25, 25]}\nrules: [{type: rotate-connect, generate: {}, %s}]\nwin: %s"
MATCH = """\
grid: {size: [%d, 8]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    specials: {striped: {from: line4, clears: line}, bomb: {from: corner, clears: area}}
win: cleared.R >= %d and cleared.B >= 20
lose: moves >= 20
stars: [moves <= 16, moves <= 12]
aim: {win_rate: %d}
"""
NO_REFILL = """\
grid: {size: [6, 6]}
rules: [{type: match-cascade, input: swap, kinds: [R, B, G, L], refill: none}]
win: remaining.pieces == 0
"""


def timed(text, aim=None):
    started = time.process_time()
    try:
        result = tune(PATH, {PATH: text}, aim)
    except CannotTune:
        result = None
    return result, time.process_time() - started


def report(title, runs, figure):
    seconds, met = [each for _, each in runs], [result for result, _ in runs if result]
    times = f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"
    print(f"{title}: {len(met)} of {len(runs)} met, {times}, {figure(met)}", flush=True)


def cells(results):
    return f"median {statistics.median(len(each.cells) for each in results):g} cells changed"


def worst_miss(results):
    puzzles = [puzzlet.loads(each.text) for each in results]
    rates = [100 * puzzlet.playtest(each, 10_000, "player").win_rate for each in puzzles]
    misses = [abs(rate - each.spec.keys.aim.win_rate) for rate, each in zip(rates, puzzles, strict=True)]
    return f"worst miss {max(misses):.1f} points"


def unique():
    for name, recipe in (
        ("network", WIRES % ("sources: [M13], fixed: []", "all_connected")),
        ("lamp", WIRES % ("sources: [A1], sinks: [Y25]", "all_lit")),
    ):
        texts = (dealt(recipe, seed) for seed in range(10))
        texts = [text for text in texts if puzzlet.solve(puzzlet.loads(text)).unique is False]
        timed(texts[0], Aim(unique=True))
        report(f"--unique, 25x25 {name}", [timed(text, Aim(unique=True)) for text in texts], cells)


def rate():
    puzzlet.playtest(puzzlet.loads(MATCH % (8, 30, 50)), 2, "player")
    report("--win-rate, 8x8", [timed(MATCH % (8, 20 + 10 * at, 85 - 15 * at)) for at in range(5)], worst_miss)


def clear():
    report("clearable, 6x6 with no refill", [timed(dealt(NO_REFILL, seed)) for seed in range(20)], cells)


def game():
    with tempfile.TemporaryDirectory() as folder:
        for number in range(30):
            Path(folder, f"{number}.yaml").write_text(MATCH % (7 + number % 3, 20 + number, 90 - 2 * number))
        started = time.process_time()
        results = [result for _, result in tune_game(read_catalogue(Path(folder)).levels, jobs=1)]
    met = sum(isinstance(each, Tuned) for each in results)
    print(f"a game of 30 levels, on one core: {met} met, {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    for name in sys.argv[1:] or ("unique", "rate", "clear", "game"):
        {"unique": unique, "rate": rate, "clear": clear, "game": game}[name]()
