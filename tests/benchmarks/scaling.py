"""How time and memory grow with the input: `python -m tests.benchmarks.scaling`.

Each job is done through the Python API at a large usual size, and at ten times that. Time is CPU time, the least of
three runs. Memory is Python's traced peak, from a run of its own.
"""

import math
import time
import tracemalloc

import puzzlet
from puzzlet.plugin import write_map

PILLARS = "rules: [{type: linked-move, start: [1, 2]}]\n"


def drawn(rule, setting, tokens, cells, rest=""):
    side = math.isqrt(cells)
    rows = write_map(
        [tokens[(cell + cell // side) % len(tokens)] for cell in range(side**2)], side
    ).splitlines()
    block = "".join(f"    {row}\n" for row in rows)
    return f"grid: square\nscore: moves\nrules:\n- type: {rule}\n{rest}  {setting}: |\n{block}"


def starting(text):
    return lambda: puzzlet.loads(text).start()


def playing(text, moves):
    level = puzzlet.loads(text)
    return lambda: level.start().play(moves)


def wires(cells):
    return drawn("rotate-connect", "tiles", ["ne", "ew", "nes", "s", "sw"], cells, "  sources: [A1]\n")


def scene(nodes):
    return "score: moves\nchildren:\n" + "".join(
        f"  c{n}: {{{PILLARS[:-1]}, win: aligned}}\n" for n in range(nodes)
    )


def script(lines):
    head = PILLARS + "score: moves\nvars:\n" + "".join(f"  v{n}: 0\n" for n in range(lines))
    return head + "connections:\n" + "".join(f"- {{signal: moved, do: v{n} += by}}\n" for n in range(lines))


def resuming(moves):
    game = puzzlet.loads(wires(625)).start()
    game.play("cw B2," * moves)
    return lambda: game.puzzle.resume(game.record())


JOBS = {
    "Load wires, cells": (1000, lambda n: starting(wires(n))),
    "Load linked pieces, cells": (
        1000,
        lambda n: starting(drawn("linked-move", "start", "012", n, "  links: neighbours\n")),
    ),
    "Load match pieces, cells": (1000, lambda n: starting(drawn("match-cascade", "pieces", "RGB", n))),
    "Load a scene, nodes": (90, lambda n: starting(scene(n))),
    "A move in a scene, nodes": (90, lambda n: playing(scene(n), "c0.down A, wait 5000")),
    "Load a script, connections": (200, lambda n: starting(script(n))),
    "A move with a script, connections": (200, lambda n: playing(script(n), "down A")),
    "Play, moves": (500, lambda n: playing(wires(625), "cw B2," * n)),
    "Resume a saved game, moves": (500, resuming),
    "Wait, ticks": (
        360,
        lambda n: playing(
            PILLARS + "vars: {t: 0}\nscore: t\nconnections: [{signal: tick, do: t += 1}]", f"wait {n}000"
        ),
    ),
}


def measure(job):
    times = []
    for _ in range(3):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times) * 1000, peak / 1e6


if __name__ == "__main__":
    for name, (size, make) in JOBS.items():
        (ms, mb), (more_ms, more_mb) = measure(make(size)), measure(make(size * 10))
        print(
            f"{name:<36}{size:>6} → {size * 10:<6}{ms:>7.1f} → {more_ms:>6.1f} ms (×{more_ms / ms:>4.1f})"
            f"{mb:>7.1f} → {more_mb:>5.1f} MB (×{more_mb / mb:>4.1f})"
        )
