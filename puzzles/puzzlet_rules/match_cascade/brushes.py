"""Painting pieces, specials, covers and blockers, with their exits, drops and refill queues."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from puzzlet.plugin import CELL, HOLE, NO_CELL, Chance, Grid, column_name, write_map
from puzzlet.plugin.brushes import (
    Action,
    Arrow,
    Brush,
    Choice,
    Delete,
    Edit,
    Entry,
    Layer,
    Mark,
    Option,
    Paint,
    Set,
    Sheet,
    Stroke,
)
from puzzlet_rules.match_cascade.core.layout import CODES
from puzzlet_rules.match_cascade.flow_brushes import FlowBrushes
from puzzlet_rules.match_cascade.geometry import side_steps
from puzzlet_rules.match_cascade.settings import Settings
from puzzlet_rules.match_cascade.stock import HELP, STOCK
from puzzlet_rules.match_cascade.vocabularies import words_of

_RANDOM, _EMPTY, _AND_SO_ON = "?", "_", "..."
_PIECES = ("pieces",)
_MOST_MARKS = 900
_USUAL_DROPS = 3

BLANK = """\
title: New level
grid: {type: square, size: [7, 7]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    slide: true
    specials:
      striped: {from: line4, clears: line}
      bomb: {from: corner, clears: area, times: 2}
      rainbow: {from: line5, clears: kind, kindless: true}
win: cleared.total >= 80
lose: moves >= 15
"""


class MatchBrushes(FlowBrushes):
    title = "Match three"
    blank = BLANK
    cell_settings = ("spawn", "portals", "walls", "belts", "drops", "blockers")

    def _settings_of(self, family: str, name: str) -> Mapping[str, Any]:
        """As they are written or, for a stock thing that is not declared yet, as they would be."""
        found = self._mapping(family).get(name, STOCK[family].get(name))
        return found if isinstance(found, Mapping) else {}

    def _has(self, family: str, name: str, setting: str) -> bool:
        return str(self._settings_of(family, name).get(setting, "false")).lower() not in (
            "false",
            "no",
            "off",
        )

    def _is_one_token(self, text: str) -> bool:
        names = [*self._mapping("blockers"), *self._mapping("specials")]
        return ":" in text or any(len(name) > 1 and name.lower() == text.lower() for name in names)

    def _pieces(self) -> Layer:
        rows = self.draft.get(*_PIECES, default="")
        words = " ".join(map(str, rows if isinstance(rows, list) else [rows])).split()
        return Layer(_PIECES, _RANDOM, compact=not any(map(self._is_one_token, set(words))))

    def layers(self) -> Sequence[Layer]:
        return [
            self._pieces(),
            *(Layer(("covers", name, "layers"), "0", True) for name in self._mapping("covers")),
            *super().layers(),
        ]

    def _kinds(self) -> list[Choice]:
        letters = self.draft.get("kinds", default=Settings().kinds)
        rule, view = self.draft.rule, self.draft.view
        labels = {thing.name: thing.label for thing in rule.legend.things} if rule else {}  # type: ignore[attr-defined]
        return [
            Choice(
                letter,
                labels.get(letter, letter),
                view.colour_of(letter) if view and letter in labels else None,
            )
            for letter in map(str, letters)
        ]

    def _named(self, family: str) -> list[Choice]:
        taken = {name.lower() for each in STOCK for name in self._mapping(each)}
        names = [*self._mapping(family), *(name for name in STOCK[family] if name not in taken)]
        return [
            Choice(str(name), name.replace("_", " ").capitalize(), help=self._help(family, name))
            for name in names
        ]

    def _help(self, family: str, name: str) -> str:
        """What a stock thing does, unless the level has given its name to something else."""
        stock, own = STOCK[family].get(name), self._settings_of(family, name)
        return HELP[name] if stock is not None and set(own) - {"layers"} <= set(stock) else ""

    def words(self, vocabulary: str) -> Sequence[Choice]:
        return words_of(self.draft.rule, vocabulary, super().words(CELL))

    def brushes(self) -> Sequence[Brush]:
        kinds, axes = self._kinds(), len(self.grid.shapes[0]) // 2
        random = Choice(_RANDOM, "Random", "muted")
        piece = Option("Kind", choices=[*kinds, random, Choice(_EMPTY, "Empty", "muted")])
        special = [
            Option("Special", choices=self._named("specials")),
            Option("Direction", 1, bounds=(1, axes)),
        ]
        cover = [Option("Cover", choices=self._named("covers")), Option("Layers", 1, bounds=(1, 9))]
        blocker = Option("Blocker", choices=self._named("blockers"))
        keys = [choice for choice in self._named("blockers") if self._has("blockers", choice.value, "exits")]
        small = [
            choice for choice in self._named("blockers") if not self._has("blockers", choice.value, "size")
        ]
        dropped = Option(
            "Drop", choices=[*keys, *(each for each in small if each not in keys), *self._named("specials")]
        )
        return [
            Brush(
                "Piece", "Paint pieces. Right-click to leave a cell to chance.", self._piece, [piece], "gem"
            ),
            Brush(
                "Special",
                "Make a piece a special. Right-click to make it plain.",
                self._special,
                special,
                "bomb",
            ),
            Brush(
                "Cover",
                "Lay a cover on cells. Right-click to take it off.",
                self._cover,
                cover,
                "layer-group",
            ),
            Brush(
                "Blocker", "Place blockers. Right-click to take one away.", self._blocker, [blocker], "cube"
            ),
            Brush(
                "Queue",
                "Click a column to add a piece to its refill queue. Right-click to take the last one back.",
                self._queue,
                [Option("Kind", choices=[*kinds, random, Choice(_AND_SO_ON, "Then random", "muted")])],
                "arrow-down",
                areas=False,
            ),
            Brush(
                "Drop",
                "Click a column to mix something into its random refill. Right-click to stop it.",
                self._drop,
                [dropped, Option("Every", 3, bounds=(1, 30))],
                "parachute-box",
            ),
            Brush(
                "Exit",
                "Mark where a key is collected. Right-click to shut an exit.",
                self._exit,
                [Option("Key", choices=keys or [Choice("", "None")])],
                "door-open",
            ),
            *super().brushes(),
        ]

    def _declared(self, family: str, name: str) -> list[Edit]:
        if name in self._mapping(family):
            return []
        others = self._mapping(family).values()
        origins = {str(each.get("from")).lower() for each in others if isinstance(each, Mapping)}
        stock = {key: value for key, value in STOCK[family][name].items() if str(value) not in origins}
        kind = str(self._kinds()[0].value)
        stock |= {
            key: kind if value == "R" else [kind] for key, value in stock.items() if value in ("R", ["R"])
        }
        return [Set((family, name), stock)]

    def _piece(self, stroke: Stroke) -> list[Edit]:
        return [
            Paint(_PIECES, dict.fromkeys(stroke.cells, _RANDOM if stroke.erase else stroke.options["Kind"]))
        ]

    def _special(self, stroke: Stroke) -> list[Edit]:
        tokens = self.draft.tokens(self._pieces())
        plain = {cell: tokens[cell].partition(":")[0] for cell in stroke.cells}
        if stroke.erase:
            specials = set(map(str.lower, self._mapping("specials")))
            return [
                Paint(
                    _PIECES,
                    {cell: _RANDOM if word.lower() in specials else word for cell, word in plain.items()},
                )
            ]
        name, direction = stroke.options["Special"], stroke.options["Direction"]
        ending = name + (f":{direction}" if direction > 1 else "")
        kinds = {str(choice.value).lower(): choice.value for choice in self._kinds()}
        shown = self.draft.rule.tokens(self.draft.state) if self.draft.rule else tokens
        painted = {
            cell: f"{kinds.get(word.lower()) or kinds.get(shown[cell].lower(), _RANDOM)}:{ending}"
            for cell, word in plain.items()
        }
        is_kindless = self._has("specials", name, "kindless")
        return [
            *self._declared("specials", name),
            Paint(_PIECES, dict.fromkeys(plain, ending) if is_kindless else painted),
        ]

    def _cover(self, stroke: Stroke) -> list[Edit]:
        name = stroke.options["Cover"]
        counts = dict.fromkeys(stroke.cells, "0" if stroke.erase else str(stroke.options["Layers"]))
        if name in self._mapping("covers"):
            return [Paint(("covers", name, "layers"), counts)]
        tokens = [counts.get(cell, "0") if here else HOLE for cell, here in enumerate(self.grid.present)]
        cover = {**STOCK["covers"][name], "layers": write_map(tokens, self.grid.columns)}
        return [] if stroke.erase else [Set(("covers", name), cover)]

    def _blocker(self, stroke: Stroke) -> list[Edit]:
        name, tokens = stroke.options["Blocker"], self.draft.tokens(self._pieces())
        if stroke.erase:
            blockers = set(map(str.lower, self._mapping("blockers")))
            cells = (
                part for cell in stroke.cells if tokens[cell].lower() in blockers for part in self._body(cell)
            )
            return [Paint(_PIECES, dict.fromkeys(cells, _RANDOM))]
        painted: dict[int, str] = {}
        size = self._settings_of("blockers", name).get("size", [1, 1])
        for cell in stroke.cells:
            body = self._block_at(cell, int(size[0]), int(size[1]))
            if not any(part in painted or len(self._body(part)) > 1 for part in body):
                painted |= dict.fromkeys(body, name)
        return [*self._declared("blockers", name), Paint(_PIECES, painted)]

    def _block_at(self, cell: int, columns: int, rows: int) -> list[int]:
        """The cells of a blocker of this size with its top left here, or none if it does not fit."""
        row, column = divmod(cell, self.grid.columns)
        if column + columns > self.grid.columns or row + rows > self.grid.rows:
            return []
        cells = [
            cell + down * self.grid.columns + across for down in range(rows) for across in range(columns)
        ]
        return cells if self.grid.present[cells].all() else []

    def _body(self, cell: int) -> list[int]:
        """The cells of the large blocker that is shown here, or else this one."""
        bodies = self.draft.rule.layout.bodies if self.draft.rule else []  # type: ignore[attr-defined]
        return next((body for body in bodies if cell in body), [cell])

    def _exit(self, stroke: Stroke) -> list[Edit]:
        """The first stroke that shuts an exit starts from the usual ones."""
        name = stroke.options["Key"]
        path = "blockers", name, "exits"
        rule: Any = self.draft.rule
        usual = rule.flow.ends if rule and not isinstance(self.draft.get(*path), list) else []
        added = [cell for cell in usual if cell not in stroke.cells] if stroke.erase else stroke.cells
        names = self.draft.names(*path, add=added, remove=stroke.cells if stroke.erase else ())
        exits = [each for each in names if self.draft.region(each)]
        return [*self._declared("blockers", name), Set(path, exits or True)] if name else []

    def _drop(self, stroke: Stroke) -> list[Edit]:
        name = stroke.options["Drop"]
        family = "blockers" if any(name == choice.value for choice in self._named("blockers")) else "specials"
        token = name if family == "blockers" or self._has(family, name, "kindless") else f"?:{name}"
        columns, spawns = {cell % self.grid.columns for cell in stroke.cells}, self._spawn_cells()
        cells = [cell for cell in stroke.cells if cell in spawns] or [
            cell for cell in spawns if cell % self.grid.columns in columns
        ]
        names = self.draft.names(
            "drops", token, "from", add=() if stroke.erase else cells, remove=cells * stroke.erase
        )
        if not names:
            return [Delete(("drops", token), prune=True)]
        pace = [] if stroke.erase else [Set(("drops", token, "every"), stroke.options["Every"])]
        return [*self._declared(family, name), Set(("drops", token, "from"), names), *pace]

    def goals(self) -> Sequence[str]:
        rule: Any = self.draft.rule
        return list(usual_goals(rule)) if rule else ()

    def turned(self, layer: Layer, token: str, sides: Sequence[int]) -> str:
        """A special that clears a line points along the line that its own is turned to."""
        parts, (_, steps) = token.split(":"), side_steps(self.grid)
        axis = int(parts.pop()) - 1 if parts[-1].isdigit() else 0
        if (
            layer.path != _PIECES
            or self._settings_of("specials", parts[-1] if parts else "").get("clears") != "line"
        ):
            return super().turned(layer, token, sides)
        axis = int((steps @ self._turned_step(steps[axis % len(steps)], sides)).argmax()) % (len(steps) // 2)
        return ":".join([*parts, *[str(axis + 1)] * (axis > 0)])

    def _queue_of(self, column: int) -> tuple[str, str]:
        """The column's key, as it is typed, and its queue."""
        name = column_name(column)
        written = self._mapping("refill").items()
        return next(((key, str(text)) for key, text in written if key.strip().upper() == name), (name, ""))

    def _queue(self, stroke: Stroke) -> Iterable[Edit]:
        if not stroke.erase and isinstance(self.draft.get("refill"), str):
            yield Delete(("refill",))
        for column in dict.fromkeys(cell % self.grid.columns for cell in stroke.cells):
            key, text = self._queue_of(column)
            last = text.split()[-1] if text.strip() else ""
            whole, goes_on = self._is_one_token(last) or last.lower() == "random", last.endswith(_AND_SO_ON)
            if stroke.erase:
                text = text.rstrip()[: -len(_AND_SO_ON) if goes_on else -len(last) if whole else -1].rstrip()
            else:
                goes_on |= last.lower() == "random" or stroke.options["Kind"] == _AND_SO_ON
                text = text.rstrip().removesuffix("random").removesuffix(_AND_SO_ON)
                text = f"{text}{' ' * whole}{stroke.options['Kind'].strip('.')}{_AND_SO_ON * goes_on}".strip()
            if text or last:
                yield Set(("refill", key), text) if text else Delete(("refill", key), prune=True)

    def sheets(self) -> Sequence[Sheet]:
        queues = enumerate(map(self._queue_of, range(self.grid.columns)))
        rows = [[column_name(column), Entry(("refill", key), text)] for column, (key, text) in queues]
        help = (
            "The first letter lands lowest. End with ... to go on at random. Once any column has a queue, a column "
            "without one gets nothing."
        )
        return [Sheet("Refill queues", ["Column", "Pieces"], rows, help)]  # type: ignore[arg-type]

    def actions(self) -> Sequence[Action]:
        def fill(chance: Chance) -> list[Edit]:
            shown = self.draft.rule.tokens(self.draft.state) if self.draft.rule else ()
            return [Paint(_PIECES, {cell: shown[cell] for cell in self._left_to_chance()})] if shown else []

        def clear(chance: Chance) -> list[Edit]:
            return [Paint(_PIECES, dict.fromkeys(self.grid.cells, _RANDOM))]

        return [
            Action(
                "Keep this deal", "Write the pieces that are shown into every random cell.", fill, "thumbtack"
            ),
            Action("All random", "Leave every cell to chance.", clear, "dice"),
        ]

    def _left_to_chance(self) -> list[int]:
        tokens = self.draft.tokens(self._pieces())
        return [cell for cell in self.grid.cells if tokens[cell] == _RANDOM]

    def overlays(self, brush: str | None, hovered: int | None) -> Iterable[Arrow | Mark]:
        cells = self._left_to_chance() if brush == "Piece" else []
        if len(cells) > _MOST_MARKS:
            cells = [cell for cell in cells if cell == hovered]
        return [*(Mark(cell, _RANDOM, "muted") for cell in cells), *super().overlays(brush, hovered)]

    def forget(self, removed: Collection[int]) -> Iterable[Edit]:
        return self.moved(
            [NO_CELL if cell in removed else cell for cell in range(self.grid.count)], self.grid
        )

    def moved(self, places: Sequence[int], grid: Grid) -> Iterable[Edit]:
        """A column's queue follows it if all that is left of the column goes to one other."""
        yield from super().moved(places, grid)
        queues: dict[str, Any] = {}
        for key, text in self._mapping("refill").items():
            cells = [
                cell
                for cell in self.grid.cells
                if column_name(cell % self.grid.columns) == key.strip().upper()
            ]
            kept = [places[cell] for cell in cells or self.draft.region(key) if places[cell] != NO_CELL]
            names = {column_name(cell % grid.columns) if cells else grid.name(cell) for cell in kept}
            if kept:
                queues[key if len(names) > 1 or key.strip().upper() in names else names.pop()] = text
        if queues != self._mapping("refill"):
            yield from self._written("refill", queues)


def usual_goals(rule: Any) -> Iterator[str]:
    """Terms of `win` that suit what is on a `MatchCascade`'s board."""
    layout, drawn = rule.layout, rule.drawn
    for number, name, cover in rule.level.covers():
        if drawn.remaining[number] and not (cover.rides or cover.hides):
            yield f"bare.{name} == 0" if cover.spreads else f"remaining.{name} == 0"
    for number, name, blocker in rule.level.blockers():
        pairs = zip(layout.drop_tokens, layout.drop_total, strict=True)
        coming = sum(total or _USUAL_DROPS for token, total in pairs if token % CODES == number)
        if (blocker.exits or coming) and drawn.remaining[number] + coming:
            yield f"cleared.{name} >= {drawn.remaining[number] + coming}"
        elif drawn.remaining[number] and layout.hit_by[number]:
            yield f"remaining.{name} == 0"
