"""Starting, idling and reloading in a real window: `python -m tests.benchmarks.window`.

Each row runs `puzzlet play` as a process of its own at 1280×720 on Xvfb, with empty saves. The process reports
each frame once it is swapped in. `First frame` is from starting the process to the first frame that shows the
title or the board, as wall time and as the CPU time of all its threads; it is the best of three runs. `First run`
does the same once with an empty cache, so with no compiled kernel and no thumbnail. `Idle` is the share of one core
used in two seconds after the window has come to rest. `Peak` is resident memory. `Reload` is from saving another
board over the file to the first frame that shows it, as the median of eight saves.
"""

import os
import queue
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console
from rich.table import Table

from puzzlet.folders import write_atomically
from tests.support import CONTENT, EXAMPLES
from tests.support.window import start_display

REPORTER = """
import time
import pyglet
pyglet.options.debug_gl = False
from puzzlet.stage.desktop.arcade_window import ArcadeWindow
from puzzlet_tools.cli import main

def play(window, shell, then, play=ArcadeWindow.play):
    flip = window.flip
    def report():
        flip()
        session = getattr(shell.screen, "session", None)
        if session or shell.library.is_game:
            print(time.time(), time.process_time(), session.game.puzzle.title if session else "", flush=True)
    window.flip = report
    play(window, shell, then)

ArcadeWindow.play = play
main()
"""
FAMILIES = "wires", "pillars", "stack", "orbs"


@contextmanager
def playing(path, folder, empty_cache=False):
    """The process, when it was started, and a queue of its frames: wall time, CPU time and title."""
    home = tempfile.mkdtemp(dir=folder)
    environment = os.environ | {"PUZZLET_DATA_DIR": home, "PUZZLET_CONFIG_DIR": home}
    environment |= {"PUZZLET_CACHE_DIR": home} if empty_cache else {}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command, frames, began = [sys.executable, "-c", REPORTER, "play", path], queue.Queue(), time.time()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:

        def listen():
            for line in process.stdout:
                wall, cpu, title = line.rstrip("\n").split(" ", 2)
                frames.put((float(wall), float(cpu), title))

        listener = threading.Thread(target=listen)
        listener.start()
        try:
            yield process, began, frames
        finally:
            process.kill()
            listener.join()


def first_frame(path, folder, empty_cache=False):
    with playing(path, folder, empty_cache) as (_, began, frames):
        wall, cpu, _ = frames.get(timeout=30)
    return wall - began, cpu


def cpu_seconds(process):
    return (
        sum(
            int(path.read_text().split()[0]) for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        )
        / 1e9
    )


def idle_share(process, frames):
    """None for a board that never stands still."""
    deadline = time.monotonic() + 4
    with suppress(queue.Empty):
        while frames.get(timeout=0.7):
            if time.monotonic() > deadline:
                return None
    time.sleep(4)  # The first idle seconds are spent on making the sounds.
    before = cpu_seconds(process)
    time.sleep(2)
    return (cpu_seconds(process) - before) / 2


def reload_seconds(path, frames):
    text = "".join(
        line for line in path.read_text().splitlines(True) if not line.startswith(("title:", "seed:"))
    )
    for number in range(8):
        time.sleep(0.2 + number / 190)  # So that saves fall at every moment between two looks at the file.
        write_atomically(path, f"{text}\ntitle: Save {number}\nseed: {number}\n".encode())
        saved = time.time()
        while (frame := frames.get(timeout=30))[2] != f"Save {number}":
            pass
        yield frame[0] - saved


def measure(path, folder):
    warm = min(first_frame(path, folder) for _ in range(3))
    cold = first_frame(path, folder, empty_cache=True)
    with playing(path, folder) as (process, _, frames):
        frames.get(timeout=30)
        idle = idle_share(process, frames)
        reloading = (
            f"{statistics.median(reload_seconds(path, frames)) * 1000:.0f} ms" if path.is_file() else ""
        )
        status = dict(
            line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines()
        )
    return (
        *(f"{wall:.2f} s ({cpu:.2f} CPU)" for wall, cpu in (warm, cold)),
        "moving" if idle is None else f"{idle:.1%}",
        f"{int(status['VmHWM'].split()[0]) / 1024:.0f} MB",
        reloading,
    )


def main():
    if reason := start_display():
        sys.exit(reason)
    table = Table("", "First frame", "First run", "Idle", "Peak", "Reload")
    with tempfile.TemporaryDirectory() as folder:
        table.add_row("the bundled game", *measure(CONTENT, folder))
        for family in FAMILIES:
            path = Path(folder, f"{family}.yaml")
            path.write_bytes((EXAMPLES / f"{family}-classic.yaml").read_bytes())
            table.add_row(family, *measure(path, folder))
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
