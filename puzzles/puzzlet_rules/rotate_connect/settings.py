"""What a designer writes."""

from typing import Any, Literal, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from puzzlet.plugin import CellName, Exports, Formula, Located, Map, export, place_of

Grade = Literal["easy", "medium", "hard"]
Verb = Literal["cw", "ccw"]


class Generate(Exports):
    style: Literal["maze", "tree"] = export(
        "`maze` is a depth-first maze, with long corridors. `tree` branches often, as in Net.", "tree"
    )
    unique: bool = export(
        "Whether there must be only one solution: one route if `win` is about lamps, and otherwise one "
        "arrangement of all tiles.",
        False,
    )
    difficulty: Grade | None = export(
        "The grade that the solver must give it. This makes it unique too.", None
    )
    decoys: Formula = export(
        "At least so many wrong turns off the route run on for three tiles or more before they fail. "
        "This needs sinks, and makes it unique too.",
        0,
    )
    _place: Any = None

    @model_validator(mode="wrap")
    @classmethod
    def _keep_place(cls, data: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        request = validate(data)
        request._place = request._place or place_of(data)
        return request

    @property
    def place(self) -> Any:
        """Where it is written, for a request that cannot be met."""
        return self._place


class Settings(Exports):
    tiles: Map | None = export(
        "The tiles as the player first sees them. A token names the open sides: `13`, and on squares `ns` or "
        "`│`. `o` is blank, `ns/ew` crosses, `ns:red` is coloured, and `n:red-s:blue` joins two colours.",
        None,
    )
    sources: list[CellName] | dict[CellName, Located] = export(
        "Where power comes from: a list of cells, or a mapping from cell to colour (`any` for none).", []
    )
    sinks: list[CellName] | dict[CellName, Located] = export(
        "The lamps: a list of cells, or a mapping from cell to colour (`any` for none). A coloured sink is "
        "lit only by a source of that colour, or of none.",
        [],
    )
    fixed: list[CellName] | None = export(
        "Cells that never turn. Where it is left out: the sources and sinks.", None
    )
    walls: list[Located] = export("Pairs of neighbours that never connect, such as `B2-C2`.", [])
    directions: list[Verb] = export(
        "The ways in which the player may turn a tile.", ["cw", "ccw"], min_length=1
    )
    scramble: bool = export(
        "Whether `tiles` shows the solved board, which the seed turns to a start that is not solved.", False
    )
    generate: Generate | None = export("In place of `tiles`: deal a new board from the seed.", None)
    par: int | None = export(
        "The fact `par` of a drawn board. `puzzlet generate` writes it, and a dealt board needs none.",
        None,
        ge=0,
    )
