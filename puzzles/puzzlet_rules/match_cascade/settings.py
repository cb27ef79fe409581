"""What a designer writes."""

from typing import Literal

from puzzlet.plugin import Color, Exports, ImageFile, Located, Map, export

Origin = Literal["line4", "line5", "corner", "square"]
Reach = Literal["row", "column", "line", "cross", "area", "kind"]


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
    clears: Reach = export("What it clears when it goes off. `line` is along the run that made it.")


class Cover(Exports):
    layers: Map = export("A map of how many layers lie on each cell.")
    holds: bool = export("Whether the piece under it cannot move until the last layer is gone.", False)


class Blocker(Exports):
    hits: int = export("How many hits break it. A clear beside it is a hit.", 1, ge=1, le=99)
    falls: bool = export("Whether it falls and can be moved. If not, pieces rest on it.", True)
    exits: bool = export("Whether it takes no hits, and is collected at the foot of its column.", False)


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
    refill: Literal["random", "none"] | dict[Located, Located] = export(
        "Where new pieces come from: `random`, `none`, or a queue for each column, such as `{A: RRB}`. "
        "The first letter lands lowest.",
        "random",
    )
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
