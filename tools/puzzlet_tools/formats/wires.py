"""What Net and hexapipes share: each tile is a number, with a bit for each side that it opens on."""

from collections.abc import Sequence
from typing import Any

from puzzlet.plugin import HOLE, write_map
from puzzlet_tools.formats import ExportBoard

RULE = "rotate-connect"
GOAL = "all_connected"
SQUARE_BITS = (2, 1, 8, 4)
BLANK = "o"


def token(tile: int, bits: Sequence[int]) -> str:
    """`bits` holds the bit of each side, in the sides' order."""
    return "".join(str(side) for side, bit in enumerate(bits, 1) if tile & bit) or BLANK


def number(token: str, bits: Sequence[int]) -> int:
    """The reverse of `token`."""
    return 0 if token in (BLANK, HOLE) else sum(bits[int(side) - 1] for side in token)


def level(title: str, grid: dict[str, Any], tokens: list[str], columns: int, **more: Any) -> dict[str, Any]:
    """A puzzle of these tiles, with `more` settings."""
    rule = {"type": RULE, "tiles": write_map(tokens, columns), **more, "fixed": []}
    description = "Join every tile to the battery, with no loose end and no loop."
    return {"title": title, "description": description, "grid": grid, "rules": [rule], "win": GOAL}


def need_plain_wires(board: ExportBoard) -> None:
    """One source, one wire a tile, and every tile free to turn both ways."""
    settings, grid = board.settings, board.grid
    board.need_goal(GOAL)
    sources, sinks = settings.cells("sources"), settings.cells("sinks")
    if len(sources) != 1:
        board.refuse_setting(f"{len(sources)} sources: its game has one", "sources")
    if sinks:
        board.refuse_setting("sinks", "sinks")
    if ":" in str(settings.get("tiles")):
        board.refuse_setting("coloured wires", "tiles")
    if any(sources.values()):
        board.refuse_setting("a coloured source", "sources")
    if crossing := [cell for cell in grid.cells if "/" in board.tokens[cell]]:
        board.refuse_setting(f"crossings, such as {grid.name(crossing[0])}", "tiles")
    if fixed := settings.cells("fixed") if "fixed" in settings.data else sources:
        board.refuse_setting(f"fixed tiles, such as {grid.name(min(fixed))}. Write `fixed: []`", "fixed")
    if len(set(board.rule.settings.directions)) < 2:
        board.refuse_setting("tiles that turn only one way", "directions")
