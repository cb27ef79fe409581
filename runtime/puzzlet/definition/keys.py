"""The keys of a puzzle and of a game, declared as a component declares its settings."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from puzzlet import limits
from puzzlet.plugin import Exports, Formula, Located, Map, export
from puzzlet.plugin.settings import scalar

FORMAT = 1


def _mapping(value: object) -> object:
    if not isinstance(value, dict):
        raise PydanticCustomError("dict_type", "a mapping")
    return value


def _known_format(version: int) -> int:
    if version != FORMAT:
        raise ValueError(f"This Puzzlet reads format {FORMAT}, not {version}. A newer one may read it.")
    return version


def _unchecked(schema: dict[str, Any]) -> tuple[PlainValidator, WithJsonSchema]:
    """A mapping that keeps its places, and is checked by another model once its kind is known."""
    return PlainValidator(_mapping), WithJsonSchema({"type": "object", **schema})


RuleData = Annotated[dict[str, Any], *_unchecked({"format": "rule"})]
PuzzleData = Annotated[dict[str, Any], *_unchecked({"format": "puzzle"})]
Condition = Annotated[
    Located,
    PlainValidator(lambda value: scalar(value, "an expression")),
    WithJsonSchema({"type": ["string", "number", "boolean"], "format": "expression"}),
]
Format = Annotated[int, AfterValidator(_known_format)]
Point = tuple[float, float]


class TilingKeys(Exports):
    """A periodic tiling. Polygons that share an edge are neighbours."""

    polygons: list[list[list[Point]]] = export(
        "One repeat, as rows of polygons. Corners run clockwise with y downward; side 1 starts at the first.",
        max_length=limits.TILING_POLYGONS,
    )
    across: Point = export("The step from a repeat to the next on its right.")
    down: Point = export("The step from a repeat to the next below it.")
    one_row: bool = export("Whether a board is always a single row.", False)


class GridKeys(Exports):
    """The board."""

    type: Located | None = export("The grid type. Default: the one that the first rule prefers.", None)
    size: Formula | list[Formula] | None = export(
        "Columns and rows. Leave it out where a map shows it.", None
    )
    shape: Map | None = export("A map of `x` and `.` that cuts holes in the board.", None)
    wrap: bool = export("Join opposite edges.", False)
    skew: int | None = export(
        "With `wrap`: leaving by the top comes in this many columns further right.", None, ge=-256, le=256
    )
    tiling: TilingKeys | None = export("In place of `type`: a tiling of your own.", None)


class ConnectionKeys(Exports):
    """What to do when a signal is sent."""

    signal: Located = export("The signal. A child's carries its name: `lock.won`.")
    condition: Condition | None = export("Only if this holds.", None, alias="if")
    do: Located | list[Located] = export("Statements, one a line: assignments to vars, and calls of methods.")


class PuzzleKeys(Exports):
    """A puzzle, or one node of a scene."""

    format: Format = export("The format's version.", FORMAT)
    title: str = export("The name that players see.", "")
    description: str = export("A line or two for the player.", "")
    id: str | None = export("What saved progress is filed under. Default: the file's path in its game.", None)
    extends: Located | None = export("A file whose keys this puzzle starts from.", None)
    grid: Located | GridKeys | None = export("The board. `grid: hex` is short for `{type: hex}`.", None)
    rules: list[RuleData] = export("The rule components on this board, one of each type at most.", [])
    win: Condition | None = export("The game is won once this holds.", None)
    lose: Condition | None = export("The game is lost once this holds and `win` does not.", None)
    score: Condition | None = export("An expression. The game shows it and keeps the best.", None)
    stars: list[Condition] = export("A win gives one star, and one more for each of these that holds.", [])
    goals: list[str] = export("Your own words for the goals: one for each top-level `and` term of `win`.", [])
    show: list[Located] = export("Facts and vars to show during play.", [])
    labels: dict[Located, str] = export("Your own names for facts and vars, as the player sees them.", {})
    seed: int | Literal["daily"] | None = export("Fixes all chance. `daily` changes at local midnight.", None)
    variants: list[PuzzleData] = export("Overrides, merged as for `extends`. The seed picks one.", [])
    choices: dict[str, dict[str, PuzzleData]] = export(
        "What the player may choose before playing: for each question, its answers and their overrides.", {}
    )
    vars: dict[Located, Located] = export("Numbers, truths and text that connections may change.", {})
    connections: list[ConnectionKeys] = export("What to do when signals are sent, in this order.", [])
    children: dict[Located, PuzzleData] = export("Further puzzles in this scene, by name.", {})
    enabled: bool = export("A disabled node refuses moves, and its clock stands still.", True)
    theme: Located | None = export("A built-in theme's name, or a theme file.", None)
    solution: Located | list[Located] | None = export("A winning list of moves, which `check` replays.", None)


class ChapterKeys(Exports):
    """A group of levels."""

    title: str = export("The name that players see.", "")
    description: str = export("A line for the player.", "")
    defaults: PuzzleData = export("Keys that every level of the chapter starts from.", {})
    unlock: Condition | None = export("A condition on the player's `stars`.", None)
    levels: list[Located | PuzzleData] = export("Paths, globs, or puzzles in place.")


class GameKeys(Exports):
    """A game: the file `game.yaml`."""

    format: Format = export("The format's version.", FORMAT)
    title: str = export("The game's name. Default: its folder's.", "")
    description: str = export("A line for the title screen.", "")
    id: str | None = export("What saved progress is filed under. Default: the game's folder.", None)
    theme: Located | None = export("A built-in theme's name, or a theme file.", None)
    defaults: PuzzleData = export("Keys that every level starts from.", {})
    chapters: list[ChapterKeys] | None = export("The chapters. Default: all puzzles in the folder.", None)


class AddonKeys(Exports):
    """An addon: the file `addons/NAME/plugin.yaml` in a game."""

    name: str = export("The name that the user sees when asked to trust it. Default: its folder's.", "")
    description: str = export("What it adds.", "")
    version: str = export("Its version, for people to read.", "")
    script: Located | None = export("The Python file that holds its rules and tilings.", None)
    grids: dict[str, TilingKeys] = export("Grid types that it adds, by name.", {})
