"""Builds of the bundled game: `python -m tests.benchmarks.shipping [--web | --desktop]`.

Each time is the median of three runs. A warm build is the whole command, `check` included, after one that has filled
the cache. The first frame is timed from the start of navigation, from localhost, in Chromium drawing in software;
the main thread's CPU time is Chromium's own count. Each visit has a new browser with nothing cached, which is either
given three seconds to finish its own start, or none. The desktop program is timed from its start until its title
screen is on a virtual display. `web_frames` has the CPU time of a frame.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from puzzlet_tools.shipping import serve
from tests.shipping.browser import Visitor, chromium
from tests.shipping.test_desktop import unzip
from tests.support import CONTENT
from tests.support.window import Desktop, start_display, wait_for

RUNS = 3
FIRST_FRAME = "addEventListener('puzzlet-frame', () => (window.firstFrame = performance.now() / 1000))"


def show(name, figure, unit, goal=None):
    print(f"{name:<44}{figure:>7.2f} {unit:<3}" + (f" (goal: {goal})" if goal else ""), flush=True)


def timed_build(out, *options):
    command = [sys.executable, "-m", "puzzlet_tools.cli", "build", CONTENT, "-o", out, "--trust", *options]
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return time.perf_counter() - started


def first_frame(visitor, url):
    """Seconds, and the main thread's seconds of CPU."""
    visitor.page.goto("about:blank")
    visitor.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    visitor.visit(url)
    metrics = {
        each["name"]: each["value"] for each in visitor.devtools.send("Performance.getMetrics")["metrics"]
    }
    visitor.devtools.send("Performance.disable")
    return visitor.page.evaluate("firstFrame"), metrics["TaskDuration"]


def web(folder):
    out = folder / "web.zip"
    show("Web: build, with the cache as it was", timed_build(out), "s")
    show("Web: warm build", statistics.median(timed_build(out) for _ in range(RUNS)), "s", 10)
    show("Web: zip", out.stat().st_size / 1e6, "MB", 13)
    visits, at_launch = [], []
    with closing(serve(out, 0)) as server:
        for _ in range(RUNS):
            with chromium() as browser:
                visitor = Visitor(browser, script=FIRST_FRAME, stops_clock=True)
                at_launch.append(first_frame(visitor, server.url)[0])
            with chromium() as browser:
                visitor = Visitor(browser, script=FIRST_FRAME, stops_clock=True)
                visitor.page.wait_for_timeout(3000)
                visits.append([*first_frame(visitor, server.url), *first_frame(visitor, server.url)])
    first, cpu, second, _ = map(statistics.median, zip(*visits, strict=True))
    show("Web: first frame", first, "s", 4)
    show("Web: first frame, as the browser starts", statistics.median(at_launch), "s", 4)
    show("Web: first frame, main thread's CPU", cpu, "s")
    show("Web: first frame of a second visit", second, "s")


def timed_start(program):
    with closing(Desktop()) as screen:
        started = time.perf_counter()
        screen.processes.append(subprocess.Popen([program]))
        screen.window_id = wait_for(lambda: screen.xdotool("search", "--onlyvisible", "--name", ".").strip())
        wait_for(lambda: screen.screenshot().getcolors(50) is None)
        return time.perf_counter() - started


def desktop(folder):
    out = folder / "desktop.zip"
    show("Desktop: build", timed_build(out, "--for", "desktop"), "s")
    show("Desktop: zip", out.stat().st_size / 1e6, "MB", 60)
    assert start_display() is None
    program = unzip(out, folder / "desktop") / "Puzzlet"
    show("Desktop: start", statistics.median(timed_start(program) for _ in range(RUNS)), "s", 2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(PUZZLET_DATA_DIR=f"{scratch}/data", PUZZLET_CONFIG_DIR=f"{scratch}/config")
        for job in web, desktop:
            if f"--{job.__name__}" in sys.argv or len(sys.argv) == 1:
                job(Path(scratch))
