"""Small games for the tests to play."""

from textwrap import dedent

from tests.support import write

LEVEL = """\
title: Two steps
grid: {type: line, size: 2}
rules:
  - type: linked-move
    start: [-1, -1]
    links: {}
win: aligned
lose: moves >= 6
stars: [moves <= 4, moves <= 2]
"""
WIN = "up A", "up B"
WIN_SLOWLY = "down A", "up A", *WIN

GAME = {
    "game.yaml": """
        title: Trial
        chapters:
          - {title: First, levels: [one.yaml, two.yaml]}
          - {title: Second, unlock: stars >= 3, levels: [three.yaml]}
        """,
    "one.yaml": LEVEL,
    "two.yaml": "extends: one.yaml\ntitle: Again",
    "three.yaml": "extends: one.yaml\ntitle: Last",
}


def level(folder, more="", text=LEVEL):
    return write(folder, {"level.yaml": text + dedent(more)}) / "level.yaml"
