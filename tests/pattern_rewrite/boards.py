"""Levels for the tests, and plain models of two games to hold the kernel to."""

import json
import re
from collections import deque

import puzzlet
from puzzlet_rules.pattern_rewrite import PatternRewrite

THINGS = {
    "P": "Keeper",
    "C": "Crate",
    "W": "Wall",
    "x": {"layer": "floor"},
    "t": {"kinds": ["A", "B", "D"]},
    "joint": {"kinds": ["J", "K"], "joined": True},
}
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
SIGNS = {"#": "W", " ": "_", ".": "x", "$": "C", "*": "C+x", "@": "P", "+": "P+x"}


def text_of(
    board, *rules, takes="direction", move=None, grid="square", win="moves >= 99", more="", **settings
):
    """A level whose move `go` has these rules under `then`. Rows of the board are parted by `/`."""
    go = {"takes": takes, **({"then": list(rules)} if rules else {}), **(move or {})}
    rule = {"type": "pattern-rewrite", "things": THINGS, "board": board.split("/"), "moves": {"go": go}}
    return f"grid: {grid}\nrules: [{json.dumps(rule | settings)}]\nwin: {win}\n{more}"


def level(*arguments, **keys):
    return puzzlet.loads(text_of(*arguments, **keys))


def drawn(game):
    return "/".join(" ".join(row) for row in game.board)


def template(name, board=None, **replacing):
    text = PatternRewrite.templates[name]
    if board:
        rows = "".join(f"      {row}\n" for row in board.split("/"))
        text = re.sub(r"(?m)(    board: \|\n)(      .*\n)+", lambda found: found[1] + rows, text)
    for old, new in replacing.values():
        assert old in text
        text = text.replace(old, new)
    return puzzlet.loads(text)


def sokoban(xsb):
    return template("sokoban", "/".join(" ".join(map(SIGNS.get, row)) for row in xsb.splitlines()))


def random_xsb(chance, columns, rows, crates, walls=0.15):
    """A walled room. Crates start away from the walls, so that many can be won."""
    inside = [(x, y) for y in range(1, rows - 1) for x in range(1, columns - 1)]
    signs = {spot: "#" if chance.random() < walls else " " for spot in inside}
    middle = [(x, y) for x, y in inside if 1 < x < columns - 2 and 1 < y < rows - 2]
    placed = chance.sample(middle, crates)
    others = chance.sample([spot for spot in inside if spot not in placed], crates + 1)
    signs |= dict.fromkeys(placed, "$") | dict.fromkeys(others, ".") | {others[0]: "@"}
    return "\n".join("".join(signs.get((x, y), "#") for x in range(columns)) for y in range(rows))


class Sokoban:
    def __init__(self, xsb):
        signs = {(x, y): sign for y, row in enumerate(xsb.splitlines()) for x, sign in enumerate(row)}
        self.walls, self.goals, crates, (keeper,) = (
            frozenset(spot for spot in signs if signs[spot] in of) for of in ("#", ".*+", "$*", "@+")
        )
        self.start = keeper, crates

    def after(self, position, way):
        (x, y), crates = position
        step, beyond = ((x + STEPS[way][0] * far, y + STEPS[way][1] * far) for far in (1, 2))
        if step in self.walls or (step in crates and beyond in self.walls | crates):
            return None
        return step, crates - {step} | {beyond} if step in crates else crates

    def shortest(self):
        lengths, waiting = {self.start: 0}, deque([self.start])
        while waiting:
            if (position := waiting.popleft())[1] <= self.goals:
                return lengths[position]
            for after in filter(None, (self.after(position, way) for way in STEPS)):
                if after not in lengths:
                    lengths[after] = lengths[position] + 1
                    waiting.append(after)
        return None


def slid(rows, way):
    """A 2048 board after a slide, before the new tile, and the points for it."""
    across, points, lines = way in ("left", "right"), 0, []
    for line in rows if across else zip(*rows, strict=True):
        order = 1 if way in ("left", "up") else -1
        tiles, merged = [tile for tile in line[::order] if tile], []
        while tiles:
            merged.append(tiles.pop(0))
            if tiles and tiles[0] == merged[-1]:
                merged[-1] += tiles.pop(0)
                points += merged[-1]
        lines.append((merged + [0] * (len(line) - len(merged)))[::order])
    return lines if across else [list(row) for row in zip(*lines, strict=True)], points
