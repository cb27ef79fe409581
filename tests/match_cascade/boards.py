"""Boards that between them have everything that the view draws."""

import json

import puzzlet

SPECIALS = {
    "striped": {"from": "line4", "clears": "line"},
    "bomb": {"from": "corner", "clears": "area"},
    "rainbow": {"from": "line5", "clears": "kind"},
}
CROWDED = {
    "kinds": list("RBGL"),
    "pieces": [
        "? ? key ? ? .",
        "? R:striped B:bomb ? ? ?",
        "? ? G:rainbow ? rock ?",
        "? ? ? . ? ?",
        "? crate ? ? L:striped:2 ?",
        "? ? ? ? ? ?",
    ],
    "specials": SPECIALS,
    "blockers": {"crate": {"hits": 2, "falls": False}, "rock": {}, "key": {"exits": True}},
    "covers": {
        "jelly": {"layers": ["000000"] * 4 + ["101210"] * 2},
        "ice": {"holds": True, "layers": ["000000"] * 3 + ["200001"] + ["000000"] * 2},
    },
}


def board(grid="square", puzzle=None, **settings):
    rules = [{"type": "match-cascade", **settings}]
    return puzzlet.loads(json.dumps({"grid": grid, "rules": rules, "score": "points", **(puzzle or {})}))
