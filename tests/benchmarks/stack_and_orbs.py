"""Frame times of the stack and of match cascades: `python -m tests.benchmarks.stack_and_orbs`.

Each board fills a window of 1280x720, with nothing around it. A seeded player makes a move whenever the last
has been shown, so every frame has something in motion. A frame is the input, the update, the drawing and a
wait for OpenGL to finish. It is timed in CPU time over all threads, which is what one core would need: a
software renderer on more cores is quicker by the clock.
"""

import random
import statistics
import time

from rich.console import Console
from rich.table import Table

import puzzlet
from tests.match_view.boards import CROWDED, SPECIALS, board
from tests.support.window import shared_window

FRAMES = 360
FRAME_MS = 1000 / 60


def stack(height):
    from tests.support.stage import Stage

    stage = Stage(puzzlet.loads("rules: [{type: slice-stack, speed: 8, travel: 4}]\nscore: height"))
    stage.game.play("wait 500, drop, " * height + "wait 1")
    stage.scene.refresh()
    chance = random.Random(0)

    def act():
        if stage.view.host.lag >= chance.choice([460, 490, 490, 520]):
            stage.keys("space")

    return stage, act


def cascades(grid, **settings):
    from tests.support.stage import Stage

    stage, chance = Stage(board(grid, **settings)), random.Random(0)

    # Choosing is the benchmark's own work, so it is done ahead of the frames.
    moves = []
    for _ in range(12):
        moves.append(chance.choice(list(stage.game.world.moves())))
        stage.game.play(moves[-1])
    stage.game.restart()
    stage.scene.refresh()

    def act():
        if moves and not stage.scene.busy:
            stage.perform([moves.pop(0)])

    return stage, act


JOBS = {
    "Stack, from the base": lambda: stack(0),
    "Stack, 2,000 high": lambda: stack(2000),
    "Drag 6x5": lambda: cascades({"size": [6, 5]}, kinds=list("RBG")),
    "Swap 9x9, specials": lambda: cascades(
        {"size": [9, 9]}, input="swap", kinds=list("RBGLD"), specials=SPECIALS
    ),
    "Tap on hexagons, covers and blockers": lambda: cascades("hex-flat", input="tap", **CROWDED),
    "Swap 30x30": lambda: cascades({"size": [30, 30]}, input="swap"),
    "Swap 100x100": lambda: cascades({"size": [100, 100]}, input="swap"),
}


def frame_times(window, stage, act, frames):
    for _ in range(frames):
        started = time.process_time()
        act()
        stage.scene.update(FRAME_MS / 1000)
        window.clear()
        stage.scene.draw(backdrop="plain")
        window.ctx.finish()
        yield (time.process_time() - started) * 1000


def main():
    window, table = (
        shared_window(),
        Table("Board", "First frame, ms", "Median", "95%", "Worst", "Frames a second"),
    )
    for name, job in JOBS.items():
        first, *times = frame_times(window, *job(), FRAMES // 3 if "100x" in name else FRAMES)
        figures = first, statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
        table.add_row(name, *(f"{each:.1f}" for each in figures), f"{1000 / statistics.mean(times):.0f}")
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
