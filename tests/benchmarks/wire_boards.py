"""Large wire boards in a 1280×720 window on software OpenGL: `python -m tests.benchmarks.wire_boards`.

Times are the process's CPU time. OpenGL is held to one thread, so they are what a single core would take.

- Open: building the view and drawing the first frame, with the shaders already compiled.
- Click: from the button going down until the game and the view have the new power. The board is solved but
  for one tile, which is the worst case: any turn cuts off part of it.
- Land: the step in which a tile comes to rest and power flows back.
- Play: frames while random tiles are turned and turned back. Each updates, clears, draws and waits for the GPU.
- Surge: frames while the tile beside the source cuts off and restores most of the board.
- Pan: frames while the board is dragged at three times its fitted size.
- Zoom: the frame after a notch of the wheel, in which all of the board is drawn again.

Each cell is the median and, after the slash, the 95th percentile, in milliseconds.
"""

import os
import random
import time

import numpy as np

import puzzlet
from puzzlet.grids import cell_name

BOARDS = [("square", 10), ("square", 25), ("hex", 40), ("octagonal", 50), ("square", 100), ("hex", 100)]
FRAME = 1 / 60
MIDDLE_BUTTON = 2


def timed(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return (time.process_time() - start) * 1000


def nearly_solved(grid, size):
    source = cell_name(size // 2, size // 2)
    rule = f"{{type: rotate-connect, generate: {{unique: true}}, sources: [{source}]}}"
    level = puzzlet.generate(
        puzzlet.loads(f"grid: {{type: {grid}, size: [{size}, {size}]}}\nrules: [{rule}]\nwin: all_connected"),
        seed=3,
    )
    game = level.start()
    for move in puzzlet.solve(level, seconds=60).moves[:-1]:
        game.play(move)
    rows = [" ".join(row) for row in game.board]
    return puzzlet.loads(
        f"grid: {grid}\nrules: [{{type: rotate-connect, tiles: {rows}, sources: [{source}]}}]\nwin: moves < 0"
    )


class Run:
    def __init__(self, level):
        from tests.support.stage import Stage

        self.times = {name: [] for name in ("Open", "Click", "Land", "Play", "Surge", "Pan", "Zoom")}
        for _ in range(3):
            start = time.process_time()
            self.stage = Stage(level)
            self.draw()
            self.times["Open"].append((time.process_time() - start) * 1000)
        del self.times["Open"][0]

    def draw(self):
        self.stage.window.clear()
        self.stage.scene.draw(backdrop="plain")
        self.stage.window.ctx.finish()

    def turn(self, cell, column):
        stage = self.stage
        for back in False, True:
            self.times["Click"].append(timed(stage.click, stage.view.grid.name(cell), back))
            steps = []
            while stage.scene.animating:
                steps.append(timed(stage.scene.animate, FRAME))
                self.times[column].append(steps[-1] + timed(self.draw))
            self.times["Land"] += [max(steps)] * back

    def measure(self):
        view = self.stage.view
        free = np.flatnonzero(view.rule.turnable(view.state)).tolist()
        for cell in random.Random(0).sample(free, 5):
            self.turn(cell, "Play")
        beside = [cell for cell in view.grid.beside(next(iter(view.rule.board.sources))) if cell in free]
        self.turn(min(beside, key=lambda cell: view.rule.power(view.state, [cell]).powered), "Surge")
        for _ in range(6):
            view.camera.zoom_by(1.2)
            self.times["Zoom"].append(timed(self.draw))
        for step in range(20):
            start = time.process_time()
            self.stage.scene.on_mouse_press(640, 360, MIDDLE_BUTTON, 0)
            self.stage.scene.on_mouse_drag(640, 360, *[7 if step % 10 < 5 else -7] * 2, MIDDLE_BUTTON, 0)
            self.stage.scene.on_mouse_release(640, 360, MIDDLE_BUTTON, 0)
            self.draw()
            self.times["Pan"].append((time.process_time() - start) * 1000)
        return self.times


def main():
    os.environ.update(LIBGL_ALWAYS_SOFTWARE="1", LP_NUM_THREADS="0")
    for index, (grid, size) in enumerate(BOARDS):
        times = Run(nearly_solved(grid, size)).measure()
        if not index:
            print(f"{'Board':18}" + "".join(f"{name:>14}" for name in times))
        cells = ("{:.1f} / {:.1f}".format(*np.percentile(each, [50, 95])) for each in times.values())
        print(f"{f'{grid} {size}×{size}':18}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
