"""What a designer writes."""

from typing import Literal

from puzzlet.plugin import Color, Exports, ImageFile, Located, Map, export

Look = Literal[
    "block", "tile", "paint", "wall", "rock", "crate", "keeper", "penguin", "peg", "car", "gem", "key",
    "door", "goal", "exit", "hole", "ice", "snow", "dot", "hidden",
]  # fmt: skip
Rules = Located | list[Located]


class ThingKeys(Exports):
    """A thing or, with `kinds`, a group of things that share these keys."""

    name: str | None = export("What players call it.", None)
    kinds: list[Located] = export("Makes this a group of these things. Rules can name the whole group.", [])
    layer: Located | None = export("Its layer. A cell holds one thing on each. Default: `main`.", None)
    look: Look | None = export("Its stock picture. Default: its `name`, if that is a look.", None)
    color: Color | None = export("Its colour, in place of the theme's.", None)
    image: ImageFile | None = export("A picture, in place of its look.", None)
    joined: bool | None = export("Whether cells of it that touch are one piece, which moves whole.", None)
    weight: int | None = export("How often `random(…)` picks it. Default: 1.", None, ge=1, le=1000)


class MoveKeys(Exports):
    """One kind of move. It is legal where one of its rules applies."""

    takes: Literal["direction", "cell", "both", "nothing"] = export("What the player picks.", "direction")
    first: Rules = export(
        "The first of these rules that fits is applied, from the picked cell. One must.", []
    )
    then: Rules = export("Rules that are applied next, each in turn.", [])
    directions: list[Located] | None = export("The directions that it may take. Default: all.", None)
    far: bool = export("Whether several steps in one direction count as one move.", False)
    help: str = export("What it does, for the player.", "")


class Settings(Exports):
    things: dict[Located, str | ThingKeys] = export(
        "The things, by the word that stands for each in maps and rules. `C: Crate` only gives a name."
    )
    layers: list[Located] = export("The layers, lowest first.", ["floor", "main", "top"], max_length=8)
    board: Map | None = export(
        "The board at the start. `_` is an empty cell, and `C+x` two things. Default: `goal`, or empty.", None
    )
    goal: Map | None = export("Where things belong, for the fact `arranged`. `_` may hold anything.", None)
    moves: dict[Located, MoveKeys] = export("The moves, by their verbs.", min_length=1, max_length=9)
    after: Rules = export("Rules that follow every move, each in turn.", [])
    settle: Rules = export("Rules that come last, and are run over and over until nothing changes.", [])
    start: Rules = export("Rules that are run once, when the board is dealt.", [])
    scramble: int = export("How many random moves are made when the board is dealt.", 0, ge=0, le=1000)
    ground: Literal["plain", "ice", "wood", "road"] = export("What the bare cells look like.", "plain")
