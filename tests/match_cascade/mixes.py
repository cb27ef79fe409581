"""Random levels with random mixes of every mechanic."""

import contextlib
import random

import puzzlet
from tests.support.orbs import level

SPECIALS = {
    "striped": {"from": "line4", "clears": "line"},
    "bomb": {"from": "corner", "clears": "area", "times": 2},
    "rainbow": {"from": "line5", "clears": "kind", "kindless": True},
    "fish": {"from": "square", "clears": "homing"},
    "rocket": {"clears": "cross", "kindless": True},
    "timer": {"clears": "nothing", "fuse": 2},
}
BLOCKERS = {
    "crate": {"hits": 2, "falls": False},
    "rock": {},
    "key": {"exits": True},
    "stone": {"falls": False, "hit_by": "nothing"},
    "safe": {"hit_by": "blast"},
    "pot": {"falls": False, "hit_by": ["R"]},
    "choc": {"falls": False, "spreads": True},
    "hive": {"hits": 3, "falls": False, "makes": "B"},
    "shell": {"leaves": "?"},
    "cake": {"size": [2, 2], "hits": 2, "leaves": "G"},
}
COVERS = {
    "jelly": {},
    "ice": {"holds": True},
    "jam": {"spreads": True},
    "fog": {"rides": True, "hides": True},
    "lock": {"rides": True, "locks": True},
}
CALLS = [
    'put("pieces", "R", 2)',
    'put("A1:C2", "?")',
    "convert(R, B)",
    'clear("G", 1)',
    'clear("A1:B2", 2)',
    'put("B", "G", moves)',
]


def some(chance, family):
    return {name: family[name] for name in family if chance.random() < 0.35}


def settings(chance, most=7):
    """Settings for `level`, which may have a fault."""
    columns, rows = chance.randint(4, most), chance.randint(3, most)
    kinds, names = list("RBGLD"[: chance.randint(3 if most < 6 else 4, 5)]), "ABCDEFG"[:columns]
    specials, blockers = some(chance, SPECIALS), some(chance, BLOCKERS)

    def cell():
        return f"{chance.choice(names)}{chance.randint(1, rows)}"

    def table(tokens):
        return [chance.choices(tokens, k=columns) for _ in range(rows)]

    things = [*(f"?:{name}" for name in specials), *(name for name in blockers if name != "cake")]
    pieces = table(["?"] * 22 + things + chance.choice([[], ["."], ["_"]]))
    if "cake" in blockers:
        pieces[1][1:3], pieces[2][1:3] = ["cake", "cake"], ["cake", "cake"]
    snake = [(">" * (columns - 1) + "v" if row % 2 else "v" + "<" * (columns - 1)) for row in range(rows)]
    row = chance.randint(1, rows)
    optional = {
        "gravity": chance.choice(["up", "left", "right", snake, ["".join(each) for each in table("vvvv>")]]),
        "spawn": [cell(), cell(), f"A1:{names[-2]}1"],
        "portals": {cell(): cell()},
        "walls": [f"B{row}-C{row}", "C1-C2", "A2-A3"],
        "belts": [[f"A{rows}:{names[-1]}{rows}"]],
        "drops": {chance.choice(things or kinds): {"every": 2, "at_once": 2, "total": chance.choice([2, 9])}},
        "min_group": 4,
    }
    queues = {name: "".join(chance.choices(kinds, k=3)) + chance.choice(["", "..."]) for name in "ABD"}
    return {
        "grid": chance.choice(["square", "square", "hex-flat", "hex"]),
        "input": chance.choice(["swap", "swap", "tap", "drag"]),
        "kinds": kinds,
        "refill": chance.choice(["random", "random", "none", queues]),
        "slide": chance.random() < 0.6,
        "pieces": "/".join(map(" ".join, pieces)),
        "specials": specials,
        "blockers": blockers,
        "covers": {
            name: {**cover, "layers": ["".join(each) for each in table("0000000012")]}
            for name, cover in some(chance, COVERS).items()
        },
        **some(chance, optional),
    }


def scripts(chance):
    """Connections and buttons that read and change cells."""
    return {
        "vars": {"sum": 0, "hammers": 2, "last": "A1"},
        "score": "points + sum",
        "parts": {
            "hammer": {"type": "button", "enabled": "hammers > 0", "pick": "cell", "free": True},
            "skill": {"type": "button", "enabled": "sum % 2 == 1", "free": chance.random() < 0.3},
        },
        "connections": [
            {"signal": "started", "do": chance.choice(CALLS)},
            {"signal": "matched", "do": ["sum += count + (5 if shape == line3 else 0)", "last = cell"]},
            {"signal": "settled", "if": "piece.B2 != piece.C3", "do": chance.choice([*CALLS, "clear(last)"])},
            {"signal": "fuse_ended", "do": ["sum -= 7", "clear(cell)"]},
            {"signal": "hammer.pressed", "do": ["hammers -= 1", "clear(cell)"]},
            {"signal": "skill.pressed", "do": ["sum += 1", chance.choice(CALLS)]},
            {"signal": "played", "do": "sum += random(0, 2)"},
            {"signal": "won", "do": chance.choice(CALLS)},
        ],
    }


def mixed_level(seed, most=7, scripted=False, **given):
    """The first level from this seed that has no fault."""
    chance = random.Random(seed)
    while True:
        with contextlib.suppress(puzzlet.PuzzleError):
            puzzle = level(**{**settings(chance, most), **given}, keys=scripts(chance) if scripted else None)
            if puzzle.start(seed).status == "playing":
                return puzzle
