"""A whole game's check and playtest, on one core: `python -m tests.benchmarks.difficulty`. Times are CPU time."""

import json
import random
import tempfile
import time
from pathlib import Path

import puzzlet
from puzzlet.analysis.curve import playtest_level
from puzzlet.definition.catalogue import read_catalogue
from tests.support import CONTENT, write

SPECIALS = {
    "striped": {"from": "line4", "clears": "line"},
    "bomb": {"from": "corner", "clears": "area"},
    "rainbow": {"from": "line5", "clears": "kind"},
}


def match_level(number):
    """From 7×7 to 9×9, with jelly, crates or a kind to collect, and 18 to 30 moves."""
    chance = random.Random(number)
    side = chance.randint(7, 9)
    rule = {"type": "match-cascade", "input": "swap", "kinds": list("RBGLD"), "specials": SPECIALS}
    if number % 3 == 0:
        rule["covers"] = {"jelly": {"layers": ["".join(chance.choices("0011", k=side)) for _ in range(side)]}}
    elif number % 3 == 1:
        rule["pieces"] = [" ".join(chance.choices(["?"] * 9 + ["crate"], k=side)) for _ in range(side)]
        rule["blockers"] = {"crate": {"hits": 2}}
    win = ["remaining.jelly == 0", "remaining.crate == 0", f"cleared.R >= {40 + number}"][number % 3]
    level = {
        "grid": {"size": [side, side]},
        "rules": [rule],
        "win": win,
        "lose": f"moves >= {chance.randint(18, 30)}",
    }
    return json.dumps(level)


def timed(name, job, levels):
    started = time.process_time()
    results = [job(level) for level in levels]
    print(f"{name:<40} {len(levels):>4} levels {time.process_time() - started:>6.1f} s")
    return results


def main():
    with tempfile.TemporaryDirectory() as folder:
        levels = read_catalogue(write(Path(folder), {f"{n}.yaml": match_level(n) for n in range(30)})).levels
        puzzlet.check(levels[0])  # Loads the kernels.
        rows = timed("playtest, a generated match game", playtest_level, levels)
        print(
            f"  {sum(row.played.games for row in rows):,} games, {sum(row.played.moves for row in rows):,} moves"
        )
        timed("check, the same", puzzlet.check, levels)
    for game in CONTENT, *sorted((CONTENT / "games").iterdir()):
        timed(f"check, {game.name}", puzzlet.check, read_catalogue(game).levels)


if __name__ == "__main__":
    main()
