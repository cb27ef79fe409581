"""A tile, and its token in each notation."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from puzzlet.plugin import Grid, Map, quoted

Notation = Literal["numbers", "compass", "box"]

BLANK = "o"
_COMPASS = "nesw"
_BOX = "o╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the mask of the open sides, north being the lowest bit."""
_BOX_MASKS = {
    character: mask
    for style in (_BOX, "o╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "ooo╚o║╔╠o╝═╩╗╣╦╬", "ooo╰oo╭oo╯oo╮ooo")
    for mask, character in enumerate(style)
    if character != BLANK
}
_COMPACT = {*_BOX_MASKS, *"oO."}


class End(NamedTuple):
    """Where a wire meets a side, counted from 0. With no colours it has them all."""

    side: int
    colours: tuple[str, ...] = ()


Wire = tuple[End, ...]
Tile = tuple[Wire, ...]
"""Wires that do not touch each other, in the order that `tidy` gives. A blank has none."""


def tidy(wires: Iterable[Iterable[End]]) -> Tile:
    """The one form of a tile, so that tiles which look alike are equal."""
    return tuple(sorted(filter(None, (tuple(sorted(wire)) for wire in wires))))


def plain_tile(mask: int) -> Tile:
    """One wire with no colour, open on the sides whose bits are set."""
    return tidy([[End(side) for side in range(mask.bit_length()) if mask >> side & 1]])


def open_sides(ends: Iterable[End]) -> int:
    """A mask with a bit for each end's side."""
    return sum(1 << end.side for end in ends)


def turned(tile: Tile, by: int, sides: int) -> Tile:
    """Clockwise, if `by` is positive."""
    return tidy([End((end.side + by) % sides, end.colours) for end in wire] for wire in tile)


def has_compass(grid: Grid) -> bool:
    """Whether compass letters and box-drawing characters can name the sides."""
    return grid.tiling is not None and [len(shape) for shape in grid.tiling.shapes] == [4]


def is_compact(tiles: Map) -> bool:
    """Whether the map is box-drawing with no blanks, and so is read a character a cell."""
    return not tiles.has_blanks and all(_COMPACT.issuperset(line) for line in tiles.lines)


def colour_name(text: str) -> str:
    """The one spelling of a colour. Raises `ValueError` if it is not a word."""
    name = text.strip().lower()
    if not re.fullmatch(r"#?\w+", name):
        raise ValueError(f"{quoted(text)} is not a colour. Write one word, such as red.")
    return name


def parse_tile(token: str, sides: int, compass: bool = True) -> Tile:
    """Raises `ValueError`, with a message for the designer."""
    if token.lower() == BLANK:
        return ()
    wires: list[list[End]] = []
    seen: set[int] = set()
    for wire in token.split("/"):
        wires.append([])
        for part in wire.split("-"):
            openings, colon, names = part.partition(":")
            if not openings or (colon and not all(names.split("+"))):
                raise ValueError(
                    f"{quoted(token)} is not a whole tile. Write, say, `13` or `13:red/24:blue`."
                )
            colours = tuple(sorted(set(map(colour_name, names.split("+"))))) if colon else ()
            for character in openings.lower():
                for side in _sides_named(character, token, sides, compass and sides == 4):
                    if side in seen:
                        raise ValueError(f"{quoted(token)} opens on side {side + 1} twice.")
                    seen.add(side)
                    wires[-1].append(End(side, colours))
    return tidy(wires)


def _sides_named(character: str, token: str, sides: int, compass: bool) -> list[int]:
    if character in "123456789"[:sides]:
        return [int(character) - 1]
    if character in _COMPASS or character in _BOX_MASKS:
        if not compass:
            raise ValueError(
                f"{quoted(token)} is for square grids. Here, number the sides from 1 to {sides}."
            )
        mask = _BOX_MASKS.get(character) or 1 << _COMPASS.index(character)
        return [side for side in range(4) if mask >> side & 1]
    letters = ", the letters n, e, s and w, or a box-drawing character" if compass else ""
    raise ValueError(
        f"{quoted(token)} is not a tile: this cell has no side {quoted(character)}. "
        f"Write side numbers from 1 to {sides}{letters}. `o` is a tile with no wire."
    )


def write_tile(tile: Tile, notation: Notation = "numbers", colours: bool = True) -> str:
    """`compass` and `box` are for squares. A tile that needs several box characters gets letters instead."""
    wires = []
    for wire in tile:
        parts: dict[tuple[str, ...], list[int]] = {}
        for end in wire:
            parts.setdefault(end.colours if colours else (), []).append(end.side)
        if notation == "box" and len(tile) == 1 and list(parts) == [()]:
            return _BOX[open_sides(wire)]
        names = "123456789" if notation == "numbers" else _COMPASS
        wires.append(
            "-".join(
                "".join(names[side] for side in sides) + (":" + "+".join(shared) if shared else "")
                for shared, sides in parts.items()
            )
        )
    return "/".join(wires) or BLANK


def notation_of(tokens: Iterable[str]) -> Notation:
    """The notation that a map's first wire is written in."""
    for token in tokens:
        first = token[:1].lower()
        if first not in ("", BLANK, "."):
            return "box" if first in _BOX_MASKS else "compass" if first in _COMPASS else "numbers"
    return "numbers"
