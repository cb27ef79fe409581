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
