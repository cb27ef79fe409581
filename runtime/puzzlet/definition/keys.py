"""The keys of a puzzle and of a game, declared as a component declares its settings."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from puzzlet import limits
from puzzlet.plugin import Condition, Exports, Formula, ImageFile, Located, Map, PictureName, export
from puzzlet.plugin.part import Fractions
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
PartData = Annotated[dict[str, Any], *_unchecked({"format": "part"})]
PuzzleData = Annotated[dict[str, Any], *_unchecked({"format": "puzzle"})]
ExpressionText = Annotated[
    Located,
    PlainValidator(lambda value: scalar(value, "an expression")),
    WithJsonSchema({"type": ["string", "number", "boolean"], "format": "expression"}),
]
Format = Annotated[int, AfterValidator(_known_format)]
Point = tuple[float, float]
Count = Annotated[int, Field(ge=0)]
# As text, so that the default `True` is not taken for 1.
Allowance = Annotated[Count, BeforeValidator(lambda value: str(value) if value is True else value)] | bool
Percent = Annotated[
    float,
    Field(ge=0, le=100),
    BeforeValidator(lambda value: value.removesuffix("%") if isinstance(value, str) else value),
]


def allowance(written: int | bool) -> int | None:
    """How many undos or hints a game allows, or None for any number."""
    return None if written is True else int(written)


def _in_order(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError("Write [least, most], the smaller first.")
    return span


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
    condition: ExpressionText | None = export("Only if this holds.", None, alias="if")
    do: Located | list[Located] = export("Statements, one a line: assignments to vars, and calls of methods.")


class AimKeys(Exports):
    """What the designer intends. `check` warns of a miss, and `tune` meets it."""

    par: Count | Annotated[tuple[Count, Count], AfterValidator(_in_order)] | None = export(
        "The length of the shortest win: a number, or [least, most].", None
    )
    unique: bool | None = export("Whether there is just one solution.", None)
    difficulty: Literal["easy", "medium", "hard"] | None = export("The grade.", None)
    win_rate: Percent | None = export("The percentage of games that the `player` bot wins.", None)


class PageKeys(Exports):
    """A page of a story."""

    text: str = export("Its words.", "")
    image: PictureName | None = export("An image file, or a stock picture's name.", None)
    speaker: str = export("Who says the words.", "")


Story = str | PageKeys | list[str | PageKeys]


def pages(story: Story) -> list[PageKeys]:
    """The pages of an `intro` or an `outro`, however they are written."""
    written = story if isinstance(story, list) else [story]
    return [PageKeys(text=each) if isinstance(each, str) else each for each in written]


class TeachKeys(Exports):
    """One step of a lesson on the board."""

    say: str = export("What the player is told.", "")
    move: Located | None = export("The move that is pointed out. No other is accepted.", None)


class LayoutKeys(Exports):
    """A layout for each way of holding a screen."""

    wide: Map | None = export("For a screen that is wider than it is tall. Default: `tall`.", None)
    tall: Map | None = export("For a screen that is held upright. Default: `wide`.", None)


class PuzzleKeys(Exports):
    """A puzzle, or one node of a scene."""

    format: Format = export("The format's version.", FORMAT)
    title: str = export("The name that players see.", "")
    description: str = export("A line or two for the player.", "")
    id: str | None = export("What saved progress is filed under. Default: the file's path in its game.", None)
    extends: Located | None = export("A file whose keys this puzzle starts from.", None)
    grid: Located | GridKeys | None = export("The board. `grid: hex` is short for `{type: hex}`.", None)
    rules: list[RuleData] = export("The rule components on this board, one of each type at most.", [])
    win: ExpressionText | None = export("The game is won once this holds.", None)
    lose: ExpressionText | None = export("The game is lost once this holds and `win` does not.", None)
    score: ExpressionText | None = export("An expression. The game shows it and keeps the best.", None)
    stars: list[ExpressionText] = export(
        "A win gives one star, and one more for each of these that holds.", []
    )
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
    parts: dict[Located, PartData] = export("Pictures, labels, bars and buttons, by name.", {})
    layout: Map | LayoutKeys | None = export("A map of the names of parts and children, and `board`.", None)
    at: Fractions | None = export("A child's [left, top, width, height] on its parent's picture.", None)
    visible: Condition | None = export("A child is shown, and takes moves, only while this holds.", None)
    undo: Allowance = export("Whether the player may undo, or how many times in a game.", True)
    hints: Allowance = export("Whether the player may ask for hints, or how many in a game.", True)
    intro: Story = export("Pages that are shown before play.", [])
    outro: Story = export("Pages that are shown after a win.", [])
    teach: list[TeachKeys] = export("Steps that are shown on the board, at the start.", [])
    backdrop: ImageFile | None = export("A picture behind the boards. Default: its chapter's.", None)
    aim: AimKeys | None = export("What the designer intends, for `check` and `tune`.", None)
    theme: Located | None = export("A built-in theme's name, or a theme file.", None)
    solution: Located | list[Located] | None = export("A winning list of moves, which `check` replays.", None)


class ChapterKeys(Exports):
    """A group of levels."""

    title: str = export("The name that players see.", "")
    description: str = export("A line for the player.", "")
    defaults: PuzzleData = export("Keys that every level of the chapter starts from.", {})
    unlock: ExpressionText | None = export("A condition on the player's `stars`.", None)
    order: Literal["any", "sequence"] = export("In `sequence`, a win opens the next level.", "any")
    intro: Story = export("Pages that are shown before its first level.", [])
    outro: Story = export("Pages that are shown once all its levels are won.", [])
    backdrop: ImageFile | None = export("A picture behind its levels. Default: the game's.", None)
    levels: list[Located | PuzzleData] = export("Paths, globs, or puzzles in place.")


class GameKeys(Exports):
    """A game: the file `game.yaml`."""

    format: Format = export("The format's version.", FORMAT)
    title: str = export("The game's name. Default: its folder's.", "")
    description: str = export("A line for the title screen.", "")
    id: str | None = export("What saved progress is filed under. Default: the game's folder.", None)
    icon: ImageFile | None = export(
        "A square picture for a build: its program, tab and loading screen.", None
    )
    theme: Located | None = export("A built-in theme's name, or a theme file.", None)
    defaults: PuzzleData = export("Keys that every level starts from.", {})
    backdrop: ImageFile | None = export("A picture behind the title screen and the chapters.", None)
    chapters: list[ChapterKeys] | None = export("The chapters. Default: all puzzles in the folder.", None)


class AddonKeys(Exports):
    """An addon: the file `addons/NAME/plugin.yaml` in a game."""

    name: str = export("The name that the user sees when asked to trust it. Default: its folder's.", "")
    description: str = export("What it adds.", "")
    version: str = export("Its version, for people to read.", "")
    script: Located | None = export("The Python file that holds its rules and tilings.", None)
    grids: dict[str, TilingKeys] = export("Grid types that it adds, by name.", {})
