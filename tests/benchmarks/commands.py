"""Each command from start to exit: `python -m tests.benchmarks.commands [--cold]`.

Times are wall time, the median of three runs after one that warms the caches. Memory is the peak of the largest
process. `--cold` also compiles every kernel into an empty cache.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.definition.test_limits import PAST
from tests.support import CONTENT, EXAMPLES, write

NET = """
    grid: {size: [100, 100]}
    rules: [{type: rotate-connect, generate: {unique: true}, sources: [AY51], fixed: []}]
    win: all_connected
"""


def run(arguments, folder, status=0, **variables):
    """Seconds, CPU seconds and megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(
        [Path(sys.executable).with_name("puzzlet"), *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "", **variables},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, code, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(code)
    assert process.returncode == status, arguments
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def show(name, figures):
    print("{:<44}{:>8.2f} s{:>8.2f} s CPU{:>6.0f} MB".format(name, *figures), flush=True)


def main(folder):
    write(folder, {"net.yaml": NET})
    small, swap = EXAMPLES / "first-light.yaml", EXAMPLES / "swap.yaml"
    jobs = {
        "--help": ["--help"],
        "run, small": ["run", small, "--moves", "cw B1"],
        "solve, small": ["solve", small],
        "generate, 100×100": ["generate", "net.yaml", "--out", ".", "--force"],
        "run, 100×100": ["run", "net-1.yaml", "--moves", "cw B1"],
        "solve, 100×100": ["solve", "net-1.yaml"],
        "export net, 100×100": ["export", "net", "net-1.yaml"],
        "playtest, 1,000 greedy games on 9×9": ["playtest", swap, "--games", "1000"],
        "new": ["new", "new.yaml", "--force"],
        "schema": ["schema"],
    }
    for name, arguments in jobs.items():
        runs = [run(arguments, folder) for _ in range(4)][1:]
        show(name, map(statistics.median, zip(*runs, strict=True)))
    show("check, all that is bundled", run(["check", CONTENT], folder))
    refusals = {
        name: run(["run", write(folder, {"past.yaml": text}) / "past.yaml"], folder, status=1)
        for name, (text, _) in PAST.items()
    }
    slowest = max(refusals, key=refusals.get)
    show(f"slowest of {len(PAST)} refusals past a limit: {slowest}", refusals[slowest])
    if "--cold" in sys.argv:
        show(
            "compile, from an empty cache", run(["compile"], folder, PUZZLET_CACHE_DIR=str(folder / "cache"))
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
