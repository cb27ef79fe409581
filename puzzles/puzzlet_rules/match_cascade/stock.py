"""Specials, covers and blockers that the editor can paint before they are declared. The first stroke declares one."""

from typing import Any

STOCK: dict[str, dict[str, dict[str, Any]]] = {
    "specials": {
        "striped": {"from": "line4", "clears": "line"},
        "bomb": {"from": "corner", "clears": "area", "times": 2},
        "rainbow": {"from": "line5", "clears": "kind", "kindless": True},
        "flier": {"from": "square", "clears": "homing"},
        "rocket": {"clears": "line", "kindless": True},
        "time_bomb": {"clears": "nothing", "fuse": 9},
    },
    "covers": {
        "jelly": {},
        "ice": {"holds": True},
        "jam": {"spreads": True},
        "cloud": {"hides": True},
        "fog": {"rides": True, "hides": True},
        "lock": {"rides": True, "locks": True},
    },
    "blockers": {
        "crate": {"hits": 2, "falls": False},
        "rock": {"hits": 1},
        "key": {"exits": True},
        "chocolate": {"falls": False, "spreads": True},
        "stone": {"falls": False, "hit_by": "nothing"},
        "safe": {"hit_by": "blast"},
        "pot": {"falls": False, "hit_by": ["R"]},
        "hive": {"hits": 5, "falls": False, "makes": "R"},
        "shell": {"leaves": "R"},
        "cake": {"hits": 4, "size": [2, 2]},
    },
}
"""`R` stands for the level's first kind."""
HELP = {
    "striped": "It clears a line.",
    "bomb": "It clears the cells around it.",
    "rainbow": "It clears every piece of one kind.",
    "flier": "It flies to the cell that helps the goals most.",
    "rocket": "It clears a line when it is played, with no match.",
    "time_bomb": "It counts the moves down. To make it lose the level, add its fuse under Lose when.",
    "jelly": "A clear on its cell wears a layer away.",
    "ice": "It holds its piece until the last layer is gone.",
    "jam": "It spreads to the other cells of a clear that takes it in.",
    "cloud": "It hides the piece on its cell.",
    "fog": "It hides its piece, and moves with it.",
    "lock": "It keeps scripts from changing its piece.",
    "crate": "It stays where it is, and clears beside it break it.",
    "rock": "It falls, and a clear beside it breaks it.",
    "key": "It is collected when it falls to an exit.",
    "chocolate": "It spreads after a move that breaks none.",
    "stone": "Nothing moves it or breaks it.",
    "safe": "Only a blast breaks it.",
    "pot": "Only clearing one kind of piece beside it breaks it.",
    "hive": "Each hit puts a piece beside it.",
    "shell": "It leaves a piece when it breaks.",
    "cake": "It lies on four cells, and takes several hits.",
}
