"""Frame times of the real game at 1280×720: `python -m tests.benchmarks.frames [PART_OF_A_LEVEL'S_NAME]`.

It opens the game's own window on Xvfb, so OpenGL is Mesa's software renderer. Every fifth bundled level, or all
whose path holds the text (`content` gives every one), is played by mouse, as `playthrough` describes. A frame is
the input, the update, the drawing of the board and the panel, the swap, and the wait until OpenGL has finished. The
game moves on a sixtieth of a second in each, however long it took. Wall time is what a player sees; CPU time, of
all threads, is what one core alone would need, and suffers less from a busy machine. 60 frames a second is 16.7 ms.
"Opening" is the longest wait for a level's first picture.

Then comes a 100×100 board of wires that is solved but for one tile. That is the worst case: any turn cuts part of
it off. "Click" is no frame, but the time from the button going down until the game and the view have the new
power. In a "surge" the tile beside the source cuts off and restores most of the board. Last, the level is changed
200 times while the resident memory is watched.
"""

import gc
import os
import resource
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice, product
from multiprocessing import get_context
from pathlib import Path

import arcade
import numpy as np
from rich.console import Console
from rich.table import Table

import puzzlet
from puzzlet.definition.addons import trust_game
from puzzlet.plugin.kernels import Policy
from puzzlet.stage.shell.level_index import Library
from tests.benchmarks.playthrough import FRAME, enter, frames
from tests.shell.driving import Player
from tests.support import CONTENT
from tests.support.stage import line_of
from tests.support.window import shared_window

BUDGET_MS = 1000 / 60
EVERY = 5
LEVEL_CHANGES = 200
SOURCE = "AX50"
LARGE = "grid: {{size: [100, 100]}}\nrules: [{{type: rotate-connect, {}, sources: [{}]}}]\nwin: {}\n"


def stopwatch(act):
    """Milliseconds of wall time and of CPU time."""
    wall, cpu = time.perf_counter(), time.process_time()
    act()
    return (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000


def timed(player, act=lambda: None):
    def frame():
        act()
        player.shell.update(FRAME)
        player.shell.draw()
        player.window.flip()
        player.window.ctx.finish()

    return stopwatch(frame)


def row(name, times, opening=None):
    wall, cpu = np.transpose(times)
    figures = [1000 / wall.mean(), np.percentile(wall, 95), cpu.mean(), np.percentile(cpu, 95), cpu.max()]
    over = str((cpu > BUDGET_MS).sum())
    return (
        name,
        str(len(times)),
        *(f"{each:.1f}" for each in figures),
        over,
        f"{opening:.0f}" if opening else "",
    )


def line_for(path):
    return line_of(puzzlet.load(path), seed=0)


def bundled(wanted, solver, every=1):
    """Each level whose path holds the text: its chapter, its name, and the arguments for `frames`."""
    first = Library(CONTENT)
    games = {"": first} | {folder.name: first.other_game(folder) for folder in first.other_games}
    found = [(game, each) for game in games for each in games[game].entries if wanted in str(each.level.path)]
    paths = [entry.level.path for _, entry in found[::every]]
    for (game, entry), path, moves in zip(
        found[::every], paths, list(solver.map(line_for, paths)), strict=True
    ):
        yield game or path.parent.name, path.stem, (game, entry.id, list(map(str, moves)))


def timed_level(player, level):
    """The times of its frames, by phase."""
    times, phases, steps = defaultdict(list), [], frames(player.shell, *level)
    while True:
        taken = timed(player, lambda: phases.append(next(steps, None)))
        if phases[-1] is None:
            return times
        times[phases[-1]].append(taken)


def bundled_levels(table, wanted, solver):
    chapters, openings = defaultdict(dict), defaultdict(dict)
    with closing(Player(CONTENT, seed=0)) as player:
        levels = list(bundled(wanted, solver, 1 if wanted else EVERY))
        gc.freeze()  # As `puzzlet play` does.
        for _ in range(100):
            player.shell.sounds.prepare()
        for chapter, name, level in levels:
            times = timed_level(player, level)
            chapters[chapter][name] = times["play"] + times["ending"]
            openings[chapter][name] = max(cpu for _, cpu in times["opening"])
    for chapter, levels in chapters.items():
        every = [frame for each in levels.values() for frame in each]
        table.add_row(*row(f"{chapter}: {len(levels)} levels", every, max(openings[chapter].values())))
        by_cost = sorted(levels, key=lambda name: -np.mean(levels[name], axis=0)[1])
        for name in by_cost if wanted else by_cost[:1]:
            table.add_row(
                *row(f"  {name}" if wanted else f"  slowest: {name}", levels[name], openings[chapter][name])
            )


def nearly_solved():
    level = puzzlet.loads(LARGE.format("generate: {unique: true}", SOURCE, "all_connected"))
    game = level.start(3)
    game.play(", ".join(puzzlet.solve(level, seed=3, seconds=60).moves[:-1]))
    return LARGE.format(f"tiles: {[' '.join(row) for row in game.board]}", SOURCE, "moves < 0")


def turn_and_back(player, cells, clicks):
    scene = player.shell.screen.board
    for cell, verb in product(cells, ("cw", "ccw")):
        clicks.append(stopwatch(partial(player.drag, *player.gesture(f"{verb} {cell}"))))
        while scene.animating:
            yield timed(player)


def large_board(table, folder, solver):
    (folder / "large.yaml").write_text(solver.submit(nearly_solved).result(), "utf-8")
    with closing(Player(folder / "large.yaml", seed=0)) as player:
        player.rest()
        scene, clicks = player.shell.screen.board, []
        view = scene.boards[""].view
        beside = view.grid.beside(view.grid.cell(SOURCE))
        artery = min(beside, key=lambda cell: view.rule.power(view.state, [cell]).powered)
        for name, cells in ("turning", view.grid.cells[700::1777]), ("surge", [artery]):
            times = list(turn_and_back(player, map(view.grid.name, cells), clicks))
            table.add_row(*row(f"100×100 wires: {name}", times))
        table.add_row(*row("100×100 wires: click", clicks))
        x, y = scene.rect.x, scene.rect.y
        # A notch of the wheel every fifth frame: in, out again, and in.
        zooms = [
            timed(player, partial(scene.on_mouse_scroll, x, y, 0, notch))
            for way in (1, -1, 1)
            for notch in (way, 0, 0, 0, 0) * 5
        ]
        while scene.animating:
            zooms.append(timed(player))
        table.add_row(*row("100×100 wires: zooming", zooms))
        scene.on_mouse_press(x, y, arcade.MOUSE_BUTTON_MIDDLE, 0)
        pans = [timed(player, lambda: scene.on_mouse_drag(x, y, 9, 5, 0, 0)) for _ in range(30)]
        table.add_row(*row("100×100 wires: panning", pans))


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def memory():
    with closing(Player(CONTENT, seed=0)) as player:
        for count, entry in enumerate(islice(cycle(player.shell.library.entries[::3]), LEVEL_CHANGES), 1):
            for _ in enter(player.shell, "", entry.id):
                timed(player)
            if count % 40 == 0:
                yield f"{resident_megabytes():.0f} MB after {count}"


def main(wanted=""):
    table = Table(
        "", "Frames", "Per second", "Wall 95%", "CPU mean", "CPU 95%", "CPU worst", "Over", "Opening"
    )
    # As in the game, solvers run in another process.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as solver:
        os.environ.update(PUZZLET_DATA_DIR=f"{folder}/data", PUZZLET_CONFIG_DIR=f"{folder}/config")
        trust_game(CONTENT)
        Policy.may_compile = False
        shared_window().set_visible(True)
        bundled_levels(table, wanted, solver)
        if not wanted:
            large_board(table, Path(folder), solver)
        Console(width=130).print(table)
        if not wanted:
            print("Level changes:", ", ".join(memory()))


if __name__ == "__main__":
    main(*sys.argv[1:])
