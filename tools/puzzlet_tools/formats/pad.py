"""A Puzzle & Dragons board: its letters row by row, alone or in a Dawnglare address."""

import re
from collections import Counter
from typing import Any

from puzzlet.plugin import write_map
from puzzlet_tools.formats import ExportBoard, ImportText

RULE = "match-cascade"
LEAVES_OUT = ("win", "lose", "score", "vars", "connections")

_SIZES = {20: (5, 4), 30: (6, 5), 42: (7, 6)}
_USUAL_KINDS = "RBGLDH"
_HAZARDS = {
    "J": {"name": "Jammer", "color": "#8fa3bf"},
    "P": {"name": "Poison", "color": "#7a3f8f"},
    "M": {"name": "Mortal poison", "color": "#4b2a63"},
    "X": {"name": "Bomb", "color": "#6b5b4d"},
    "Z": {"name": "Blank", "color": "#b9b9b9"},
}
_KINDS = _USUAL_KINDS + "".join(_HAZARDS)
_RUN = 3


def _parameter(source: ImportText, name: str) -> re.Match[str] | None:
    return re.search(rf"\b{name}=([^&#]*)", source.text, re.IGNORECASE)


def read(source: ImportText) -> dict[str, Any]:
    """A puzzle that asks for every combo that the letters allow."""
    pattern = _parameter(source, "patt")
    if not pattern and "://" in source.text:
        raise source.fault(0, "This address has no `patt=`, which holds the board.")
    start, end = pattern.span(1) if pattern else (0, source.end)
    letters = source.only(_KINDS.lower(), start, end, f"one of {', '.join(_KINDS)}").upper()
    if len(letters) not in _SIZES:
        raise source.fault(start, f"A board has 20, 30 or 42 letters, not {len(letters):,}.")
    columns, rows = _SIZES[len(letters)]
    for name, number in (("width", columns), ("height", rows)):
        if (given := _parameter(source, name)) and given[1].strip() != str(number):
            raise source.fault(given.start(1), f"With {len(letters)} letters, `{name}` is {number}.")
    rule: dict[str, Any] = {"type": RULE, "input": "drag", "refill": "none"}
    if hazards := {kind: keys for kind, keys in _HAZARDS.items() if kind in letters}:
        rule["kinds"] = {kind: {} for kind in _USUAL_KINDS} | hazards
    combos = sum(count // _RUN for count in Counter(letters).values())
    return {
        "title": f"{combos} combos",
        "description": "You have one drag, and nothing new falls in.",
        "grid": {"type": "square"},
        "rules": [rule | {"pieces": write_map(letters, columns)}],
        "win": f"combos >= {combos}",
        "lose": "moves >= 1",
    }


def write(board: ExportBoard) -> str:
    """The board's letters."""
    grid, settings = board.grid, board.rule.settings
    board.need_grid(("square",))
    if _SIZES.get(grid.count) != (grid.columns, grid.rows):
        board.refuse(f"a {grid.columns}×{grid.rows} board: it has 5×4, 6×5 and 7×6", "grid", "size")
    if settings.input != "drag":
        board.refuse_setting(f"`input: {settings.input}`", "input")
    if settings.match != _RUN:
        board.refuse_setting(f"`match: {settings.match}`", "match")
    for key in ("specials", "covers", "blockers", "diagonal"):
        if getattr(settings, key):
            board.refuse_setting(f"`{key}`", key)
    if isinstance(board.spec.data["rules"][0].get("refill"), dict):
        board.refuse_setting("refill queues", "refill")
    if wrong := [cell for cell in grid.cells if board.tokens[cell].upper() not in list(_KINDS)]:
        piece = f"`{board.tokens[wrong[0]]}` at {grid.name(wrong[0])}"
        board.refuse_setting(f"{piece}: its pieces are {', '.join(_KINDS)}", "pieces")
    board.check()
    return "".join(board.tokens).upper()
