"""Small match-cascade levels, and random ones for property tests."""

import json

from hypothesis import assume
from hypothesis import strategies as st

import puzzlet


def level(pieces=None, *, grid="square", win=None, lose="moves >= 99", keys=None, **settings):
    """`pieces` has its rows between slashes. Unless it is given, nothing refills."""
    rule = {"type": "match-cascade", "refill": "none", **settings}
    if pieces:
        rule["pieces"] = [row.strip() for row in pieces.split("/")]
    data = {"grid": grid, "rules": [rule], "win": win, "lose": lose, **(keys or {})}
    return puzzlet.loads(json.dumps({key: value for key, value in data.items() if value is not None}))


def played(pieces, moves, **settings):
    game = level(pieces, **settings).start()
    game.play(moves)
    return game


def rows(game):
    wide = any(len(token) > 1 for row in game.board for token in row)
    return "/".join((" " if wide else "").join(row) for row in game.board)


def rule_of(game):
    return game.world.nodes[0].rules[0]


def state_of(game):
    return game.world.nodes[0].states[0]


def loaded(**settings):
    """For a property test: a level that cannot be dealt is no example."""
    try:
        puzzle = level(**settings)
        puzzle.start()
    except puzzlet.PuzzleError as error:
        assume("No start could be dealt" not in str(error))
        raise
    return puzzle


SPECIALS = {
    "striped": {"from": "line4", "clears": "line"},
    "bomb": {"from": "corner", "clears": "area"},
    "rainbow": {"from": "line5", "clears": "kind"},
    "fish": {"from": "square", "clears": "cross"},
}


@st.composite
def settings(
    draw, *, plain=False, inputs=("swap", "tap", "drag"), refills=("random", "none", "queue"), most=7
):
    """Settings for `level`. A plain level has only pieces and holes."""
    columns, height = draw(st.integers(4, most)), draw(st.integers(3, most))
    chance = draw(st.randoms(use_true_random=True))
    kinds = list("RBGLD"[: draw(st.integers(3 if most < 6 else 4, 5))])
    tokens = ["?"] * 20 + ["."] * draw(st.sampled_from([0, 3]))
    found = {
        "grid": draw(st.sampled_from(["square", "square", "hex-flat", "hex"])),
        "input": draw(st.sampled_from(inputs)),
        "kinds": kinds,
        "refill": draw(st.sampled_from(refills)),
    }
    if found["refill"] == "queue":
        found["refill"] = {name: "".join(chance.choices(kinds, k=3)) for name in "ABD"}
    if not plain:
        names = draw(st.lists(st.sampled_from(list(SPECIALS)), unique=True))
        found["specials"] = {name: SPECIALS[name] for name in names}
        found["blockers"] = {"crate": {"hits": 2, "falls": False}, "rock": {}, "key": {"exits": True}}
        tokens += [f"R:{name}" for name in names] + draw(
            st.lists(st.sampled_from(["crate", "rock", "key", "_"]), max_size=2)
        )
        layers = ["".join(chance.choices("0000000012", k=columns)) for _ in range(height)]
        found["covers"] = {"ice": {"layers": layers, "holds": draw(st.booleans())}}
    found["pieces"] = "/".join(" ".join(chance.choices(tokens, k=columns)) for _ in range(height))
    return found
