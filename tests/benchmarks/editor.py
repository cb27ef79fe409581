"""How quickly the editor answers a stroke: `python -m tests.benchmarks.editor`.

The editor runs in a real 1440x900 window on software OpenGL, with every panel in its usual place. A wire is
drawn across a generated board, one cell a step. Each step is timed from the mouse event, through the edit to
the YAML and the load, until the board is drawn and OpenGL has finished. The panels follow in the next frame.
 The verdict is timed from
the same event, with the worker process running and its kernels compiled. Last, frames are drawn without a
pause while the solver and the bots work on a match level, beside the same frames with nothing to analyse.

A game of 300 levels, copies of the bundled wires and pillars, is then opened, and timed until its first frame.
Its overview is scrolled in bursts for ten seconds, while its pictures are made and its verdicts come in.

`cpu` is the window's process, the rasteriser's threads included. It is the steadier figure on a busy machine.
No peer is run: no other editor gives a verdict.
"""

import gc
import os
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

import puzzlet
from puzzlet.definition.editing import REMOVE, assign
from tests.support import CONTENT, EXAMPLES
from tests.support.window import Desktop, shared_window

STEPS = 16
GOALS = {25: "16", 100: "50"}


def wires(folder, size):
    recipe = f"grid: {{size: [{size}, {size}]}}\nrules:\n  - type: rotate-connect\n    sources: [A1]\n"
    recipe += "    generate: {unique: true}\nwin: all_connected\n"
    path = folder / f"{size}" / "wires.yaml"
    path.parent.mkdir()
    path.write_text(puzzlet.generate(puzzlet.loads(recipe), seed=size).to_yaml())
    return path


def frame(designer):
    """The milliseconds that a frame takes: on the clock, and of the process's CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    designer.app.update(1 / 60)
    designer.app.draw()
    designer.window.ctx.finish()
    return (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000


def stroke(designer):
    """For each step: its frame, the next one, and the milliseconds until its verdict."""
    backend, analysis = designer.app.backend, designer.editor.project.analysis
    frames, panels, verdicts = [], [], []
    points = [designer.at(designer.canvas.geometry.grid.name(cell)) for cell in _row(designer)]
    backend.on_mouse_motion(*points[0])
    backend.on_mouse_press(*points[0], 1, 0)
    designer.settle()
    frame(designer)
    for point in points[1:]:
        designer.until(lambda: not analysis.is_busy)
        frame(designer)
        before, started = designer.text, time.perf_counter()
        backend.on_mouse_motion(*point)
        took, following = frame(designer), frame(designer)
        while analysis.solution is None:
            designer.app.update(0)
            time.sleep(0.001)
        if designer.text != before:
            frames.append(took)
            panels.append(following)
            verdicts.append(((time.perf_counter() - started) * 1000, None))
    backend.on_mouse_release(*points[-1], 1, 0)
    designer.settle()
    return frames, panels, verdicts


def _row(designer):
    first = designer.canvas.geometry.grid.columns * 12 + 2
    return range(first, first + STEPS + 1)


def hovering(designer, goes_on):
    frames = []
    while goes_on(len(frames)):
        designer.app.backend.on_mouse_motion(600 + len(frames) % 100, 500)
        frames.append(frame(designer))
        time.sleep(max(0, (1000 / 60 - frames[-1][0]) / 1000))
    return frames


def large_game(folder):
    levels = [path for kind in ("wires", "pillars") for path in sorted((CONTENT / kind).glob("[0-9]*.yaml"))]
    texts = (assign(path.read_text("utf-8"), ("id",), REMOVE) for path in cycle(levels))
    texts = (text for text in texts if "extends" not in text)
    for number, text in zip(range(300), texts, strict=False):
        (path := folder / f"{number // 30}" / f"{number:03}.yaml").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    chapters = "".join(f"  - levels: [{number}/*.yaml]\n" for number in range(10))
    (folder / "game.yaml").write_text(f"title: Large\nchapters:\n{chapters}")
    return folder


def overview(designer, folder):
    wall, cpu = time.perf_counter(), time.process_time()
    designer.editor.open(folder)
    frame(designer)
    row(
        "300 levels opened",
        [((time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000)],
        "2000",
    )
    designer.editor.show_overview()
    designer.settle()
    frame(designer)
    end = time.monotonic() + 10

    def scrolling(count):
        if count % 60 < 15:
            designer.app.backend.on_mouse_scroll(600, 300, 0, -0.3)
        return time.monotonic() < end

    frames = list(enumerate(hovering(designer, scrolling)))
    row("Overview, scrolling", [each for count, each in frames if count % 60 < 15], "16.7")
    row("Overview, making pictures", [each for count, each in frames if count % 60 >= 15], "")
    designer.editor.show(designer.editor.project.workspace.levels[0])
    designer.settle()
    frame(designer)
    row("Frame, a level among 300", hovering(designer, lambda count: count < 300), "16.7")
    print(f"Levels checked meanwhile: {designer.editor.project.survey.count}")


def row(name, samples, goal):
    walls, cpus = zip(*samples, strict=True)
    cpu = "" if None in cpus else f"{statistics.median(cpus):>8.1f}{max(cpus):>10.1f}"
    print(f"{name:<34}{statistics.median(walls):>8.1f}{max(walls):>8.1f}{cpu:>18}{goal:>7}")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ.update(PUZZLET_DATA_DIR=f"{scratch}/data", PUZZLET_CONFIG_DIR=f"{scratch}/config")
        window = shared_window()
        from tests.editor.driving import Designer

        designer = Designer(window, Desktop(), lambda *_: None)
        gc.freeze()  # As `puzzlet edit` does.
        print(f"{'ms':<34}{'median':>8}{'worst':>8}{'cpu':>8}{'worst cpu':>10}{'goal':>7}")
        for size, goal in GOALS.items():
            designer.open(wires(folder, size))
            designer.verdict()
            frame(designer)
            frames, panels, verdicts = stroke(designer)
            row(f"Stroke shown, {size}x{size}", frames, goal)
            row(f"Panels follow, {size}x{size}", panels, goal)
            row(f"Verdict, {size}x{size}", verdicts, "100" if size == 25 else "")
            designer.editor.save()
        (folder / "jelly.yaml").write_bytes((EXAMPLES / "jelly.yaml").read_bytes())
        designer.open(folder / "jelly.yaml")
        project = designer.editor.project
        designer.until(lambda: not project.analysis.is_busy and project.check_of(designer.session.listed))
        hovering(designer, lambda count: count < 10)
        row("Frame, nothing to analyse", hovering(designer, lambda count: count < 120), "16.7")
        project.analysis.run_bots("expert")
        row("Frame, during analysis", hovering(designer, lambda _: project.analysis.is_busy), "16.7")
        overview(designer, large_game(folder / "large"))
        designer.close()


if __name__ == "__main__":
    main()
