"""What a designer writes."""

from collections.abc import Iterator
from typing import Literal

from puzzlet.plugin import CellName, Color, Exports, ImageFile, Located, Map, export

Origin = Literal["line4", "line5", "corner", "square"]
Reach = Literal["row", "column", "line", "cross", "area", "kind", "homing", "nothing"]


class Kind(Exports):
    name: str | None = export("What players call it, as in “Fire cleared”.", None)
    color: Color | None = export("Its colour, in place of the theme's.", None)
    image: ImageFile | None = export("A picture, in place of its shape.", None)
    weight: float = export("How often it is dealt, beside the other kinds. With 0, never.", 1, ge=0)


class Special(Exports):
    origin: Origin | None = export(
        "The shape of combo that makes it. With `square`, a block of four is a match too. "
        "Left out, it appears only where it is drawn.",
        None,
        alias="from",
    )
    clears: Reach = export(
        "What it clears when it goes off. `line` is along the run that made it, and `homing` is the cell that "
        "helps the goals most."
    )
    kindless: bool = export(
        "Whether it has no kind. It matches nothing, and goes off when it is played.", False
    )
    times: int = export("How often it goes off, once a round.", 1, ge=1, le=9)
    fuse: int | None = export(
        "The moves until `fuse_ended` is sent, unless it is cleared first.", None, ge=1, le=99
    )


class Cover(Exports):
    layers: Map | None = export(
        "A map of how many layers lie on each cell. Left out, only scripts lay it.", None
    )
    holds: bool = export("Whether the piece under it cannot move until the last layer is gone.", False)
    spreads: bool = export("Whether a clear that takes it in covers its other cells. It never wears.", False)
    rides: bool = export("Whether it moves with its piece, and goes when that is cleared.", False)
    hides: bool = export("Whether players and bots cannot see the piece under it.", False)
    locks: bool = export("Whether `put` and `convert` leave the piece under it alone.", False)


class Blocker(Exports):
    hits: int = export("How many hits break it. A clear beside it is a hit.", 1, ge=1, le=99)
    falls: bool = export("Whether it falls and can be moved. If not, pieces rest on it.", True)
    exits: bool | list[CellName] = export(
        "Whether it takes no hits, and is collected where its fall ends. Or the cells where it is collected.",
        False,
    )
    hit_by: Literal["any", "blast", "nothing"] | list[Located] = export(
        "What hits it: `any` clear beside it or blast, only a `blast`, `nothing`, or a list of the kinds whose "
        "clearing beside it does. The list may have `blast` too.",
        "any",
    )
    spreads: bool = export(
        "Whether it takes the place of a piece beside it, after a move that broke none.", False
    )
    makes: Located | None = export("A token that it puts beside itself when it is hit.", None)
    leaves: Located | None = export("A token that it leaves when it breaks.", None)
    image: ImageFile | None = export("A picture, in place of the one that shows what it does.", None)
    size: list[int] = export(
        "The columns and rows that it lies on. A large one never falls.", [1, 1], min_length=2, max_length=2
    )

    @property
    def is_large(self) -> bool:
        return self.size != [1, 1]


class Drop(Exports):
    origin: list[CellName] | None = export(
        "The spawn cells where it comes in. Left out, any.", None, alias="from"
    )
    every: int = export("The fewest moves from one to the next.", 1, ge=1, le=9_999)
    at_once: int | None = export("None comes while this many are on the board.", None, ge=1)
    total: int | None = export("How many come in all.", None, ge=1)


class Settings(Exports):
    input: Literal["drag", "swap", "tap"] = export(
        "How pieces are played: `drag` one along a path, `swap` two neighbours, or `tap` a group.", "drag"
    )
    kinds: list[Located] | dict[Located, Kind] = export(
        "The kinds of piece: a list of letters, or a mapping from each letter to its look and weight.",
        ["R", "B", "G", "L", "D", "H"],
    )
    pieces: Map | None = export(
        "The board at the start. `?` is a random piece, `_` an empty cell, `R:striped` a special and "
        "`crate` a blocker. Left out, all are `?`.",
        None,
    )
    match: int = export("The shortest run that clears, or for `tap` the smallest group.", 3, ge=2, le=99)
    min_group: int | None = export(
        "The fewest pieces in a combo that clears. Left out, `match`.", None, ge=2, le=99
    )
    gravity: Literal["down", "up", "left", "right"] | Map = export(
        "Which way pieces fall: one way for the whole board, or a map of `v`, `^`, `<` and `>`.", "down"
    )
    slide: bool = export(
        "Whether a gap that nothing can fall into takes a piece from diagonally behind it.", False
    )
    spawn: list[CellName] | None = export(
        "The cells where new pieces come in. Left out, where each line of fall begins.", None
    )
    portals: dict[CellName, CellName] = export(
        "With `{A3: C1}`, a piece that would fall out of A3 goes on at C1.", {}
    )
    walls: list[Located] = export("Pairs of neighbours that no piece passes between, such as `B2-B3`.", [])
    belts: list[list[CellName]] | list[CellName] = export(
        "Paths of cells. After each move their pieces move on one cell, and the last goes to the first.", []
    )
    refill: Literal["random", "none"] | dict[Located, Located] = export(
        "Where new pieces come from: `random`, `none`, or a queue for each column, such as `{A: RRB}`. "
        "The first letter lands lowest. A queue may be `random`, or end in `...` to go on at random.",
        "random",
    )
    drops: dict[Located, Drop] = export("Tokens that are mixed into random refill, such as keys.", {})
    when_stuck: Literal["shuffle", "lose"] | None = export(
        "What happens when no move is left. The default is `shuffle` with random refill, and otherwise `lose`.",
        None,
    )
    max_steps: int = export("The most steps in one drag.", 50, ge=1, le=10_000)
    diagonal: bool = export("Whether a drag may step to a cell that touches only at a corner.", False)
    drag_seconds: float | None = export("How long a drag may last. It binds only in the window.", None, gt=0)
    specials: dict[Located, Special] = export("Pieces that larger combos make, and that clear more.", {})
    covers: dict[Located, Cover] = export("Layers on cells. A clear on the cell wears one away.", {})
    blockers: dict[Located, Blocker] = export("Things that take up a cell and match nothing.", {})

    def traits(self) -> Iterator[str]:
        """The settings that are written, such as `slide` and `blockers.spreads`."""
        for name in self.model_fields_set:
            yield name
            value = getattr(self, name)
            for member in value.values() if isinstance(value, dict) else ():
                yield from (f"{name}.{each}" for each in getattr(member, "model_fields_set", ()))
