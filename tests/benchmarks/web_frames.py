"""Frame times of the web build in Chromium: `python -m tests.benchmarks.web_frames [PART_OF_A_NAME] [--phone]`.

It builds the bundled game, and plays every twelfth level (or those named) as `playthrough` describes, at 1280×720 or
as a phone of 390×844 at two pixels a point. Each figure is the main thread's CPU time in one animation frame, from
Chromium's own trace. The GPU's work is done in another process, here in software, and is not counted. The goal is 8 ms.
"""

import json
import os
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table

from puzzlet.definition.addons import trust_game
from tests.benchmarks.frames import bundled
from tests.shipping.browser import DESKTOP, PHONE, Visitor, chromium, hosting
from tests.shipping.conftest import build_unchecked
from tests.support import CONTENT, ROOT

BUDGET_MS = 8
EVERY = 12
SOURCES = "tests/support/clicks.py", "tests/benchmarks/playthrough.py"
# Each of the page's frames takes one step. The phase is written into the trace.
DRIVER = """
import js, json
for _ in range(100):  # A player's pauses give time for this.
    shell.sounds.prepare()
update = shell.update
def run(level, done):
    steps = frames(shell, *json.loads(level))
    def step(_):
        js.console.timeStamp(f"phase {(phase := next(steps, None))}")
        if phase is None:
            shell.update = update
            done()
        return update(FRAME)
    shell.update = step
"""


def timed_level(browser, visitor, level):
    """The milliseconds of its frames, by phase."""
    browser.start_tracing(page=visitor.page, categories=["devtools.timeline"])
    run = "(level) => new Promise((done) => python.globals.get('run')(level, done))"
    visitor.game.evaluate(run, json.dumps(level))
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    times, frame = defaultdict(list), None
    for event in events:
        if event["name"] == "FireAnimationFrame":
            frame = event
        elif frame and event["name"] == "TimeStamp" and "tdur" in frame:
            times[event["args"]["data"]["message"].removeprefix("phase ")].append(frame["tdur"] / 1000)
            frame = None
    return times


def install(visitor):
    for file in SOURCES:
        visitor.python((ROOT / file).read_text("utf-8").replace("from tests.", "# from tests."))
    visitor.python(DRIVER)


def row(name, cpu, opening=None):
    figures = np.mean(cpu), np.median(cpu), np.percentile(cpu, 95), np.max(cpu)
    over = f"{np.mean(np.array(cpu) > BUDGET_MS):.0%}"
    return (
        name,
        str(len(cpu)),
        *(f"{each:.1f}" for each in figures),
        over,
        f"{opening:.0f}" if opening else "",
    )


def main(*arguments):
    wanted = next((each for each in arguments if each != "--phone"), "")
    table, every = Table("", "Frames", "CPU mean", "Median", "95%", "Worst", "Over", "Opening"), []
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as solver:
        os.environ.update(PUZZLET_DATA_DIR=f"{folder}/data", PUZZLET_CONFIG_DIR=f"{folder}/config")
        trust_game(CONTENT)
        build_unchecked(CONTENT, site := Path(folder, "site"))
        with hosting(site) as host, chromium() as browser:
            visitor = Visitor(browser, PHONE if "--phone" in arguments else DESKTOP)
            visitor.visit(host.url)
            install(visitor)
            for chapter, name, level in bundled(wanted, solver, 1 if wanted else EVERY):
                times = timed_level(browser, visitor, level)
                every += (cpu := times["play"] + times["ending"])
                table.add_row(*row(f"{chapter}: {name}", cpu, max(times["opening"])))
    table.add_row(*row("All", every))
    Console(width=130).print(table)


if __name__ == "__main__":
    main(*sys.argv[1:])
