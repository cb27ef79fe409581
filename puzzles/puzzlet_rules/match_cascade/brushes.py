"""Painting pieces, specials, covers and blockers, and editing refill queues."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from puzzlet.grids.cell_names import column_name
from puzzlet.plugin import HOLE, Chance, write_map
from puzzlet.plugin.brushes import (
    Action,
    Brush,
    Brushes,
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
from puzzlet_rules.match_cascade.settings import Settings

_STOCK: dict[str, dict[str, dict[str, Any]]] = {
    "specials": {
        "striped": {"from": "line4", "clears": "line"},
        "bomb": {"from": "corner", "clears": "area"},
        "rainbow": {"from": "line5", "clears": "kind"},
    },
    "covers": {"jelly": {}, "ice": {"holds": True}},
    "blockers": {"crate": {"hits": 2, "falls": False}, "rock": {"hits": 1}, "key": {"exits": True}},
}
"""What can be painted before it is declared. The first stroke declares it."""
_RANDOM, _EMPTY = "?", "_"
_PIECES = ("pieces",)
_MOST_MARKS = 900

BLANK = """\
title: New level
grid: {type: square, size: [7, 7]}
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
win: cleared.total >= 30
lose: moves >= 15
"""


class MatchBrushes(Brushes):
    blank = BLANK

    def _mapping(self, setting: str) -> Mapping[str, Any]:
        value = self.draft.get(setting)
        return value if isinstance(value, Mapping) else {}

    def _is_one_token(self, text: str) -> bool:
        return ":" in text or any(
            len(name) > 1 and name.lower() == text.lower() for name in self._mapping("blockers")
        )

    def _pieces(self) -> Layer:
        rows = self.draft.get(*_PIECES, default="")
        words = " ".join(map(str, rows if isinstance(rows, list) else [rows])).split()
        return Layer(_PIECES, _RANDOM, compact=not any(map(self._is_one_token, set(words))))

    def layers(self) -> Sequence[Layer]:
        return [
            self._pieces(),
            *(Layer(("covers", name, "layers"), "0", True) for name in self._mapping("covers")),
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
        taken = {name.lower() for each in _STOCK for name in self._mapping(each)}
        names = [*self._mapping(family), *(name for name in _STOCK[family] if name not in taken)]
        return [Choice(str(name), name.replace("_", " ").capitalize()) for name in names]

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
                [Option("Kind", choices=[*kinds, random])],
                "arrow-down",
                areas=False,
            ),
        ]

    def _declared(self, family: str, name: str) -> list[Edit]:
        if name in self._mapping(family):
            return []
        others = self._mapping(family).values()
        origins = {str(each.get("from")).lower() for each in others if isinstance(each, Mapping)}
        stock = {key: value for key, value in _STOCK[family][name].items() if value not in origins}
        return [Set((family, name), stock)]

    def _piece(self, stroke: Stroke) -> list[Edit]:
        return [
            Paint(_PIECES, dict.fromkeys(stroke.cells, _RANDOM if stroke.erase else stroke.options["Kind"]))
        ]

    def _special(self, stroke: Stroke) -> list[Edit]:
        tokens = self.draft.tokens(self._pieces())
        plain = {cell: tokens[cell].partition(":")[0] for cell in stroke.cells}
        if stroke.erase:
            return [Paint(_PIECES, plain)]
        name, direction = stroke.options["Special"], stroke.options["Direction"]
        ending = f":{name}" + (f":{direction}" if direction > 1 else "")
        kinds = {str(choice.value).lower(): choice.value for choice in self._kinds()}
        shown = self.draft.rule.tokens(self.draft.state) if self.draft.rule else tokens
        first = next(iter(kinds.values()), _RANDOM)
        painted = {
            cell: (kinds.get(token.lower()) or kinds.get(shown[cell].lower(), first)) + ending
            for cell, token in plain.items()
        }
        return [*self._declared("specials", name), Paint(_PIECES, painted)]

    def _cover(self, stroke: Stroke) -> list[Edit]:
        name = stroke.options["Cover"]
        counts = dict.fromkeys(stroke.cells, "0" if stroke.erase else str(stroke.options["Layers"]))
        if name in self._mapping("covers"):
            return [Paint(("covers", name, "layers"), counts)]
        tokens = [counts.get(cell, "0") if here else HOLE for cell, here in enumerate(self.grid.present)]
        cover = {**_STOCK["covers"][name], "layers": write_map(tokens, self.grid.columns)}
        return [] if stroke.erase else [Set(("covers", name), cover)]

    def _blocker(self, stroke: Stroke) -> list[Edit]:
        name = stroke.options["Blocker"]
        if not stroke.erase:
            return [*self._declared("blockers", name), Paint(_PIECES, dict.fromkeys(stroke.cells, name))]
        tokens, blockers = self.draft.tokens(self._pieces()), set(map(str.lower, self._mapping("blockers")))
        return [Paint(_PIECES, {cell: _RANDOM for cell in stroke.cells if tokens[cell].lower() in blockers})]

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
            whole = self._is_one_token(last)
            if stroke.erase:
                text = text.rstrip()[: -len(last) if whole else -1].rstrip()
            else:
                text += " " * whole + stroke.options["Kind"]
            if text or last:
                yield Set(("refill", key), text) if text else Delete(("refill", key), prune=True)

    def sheets(self) -> Sequence[Sheet]:
        queues = enumerate(map(self._queue_of, range(self.grid.columns)))
        rows = [[column_name(column), Entry(("refill", key), text)] for column, (key, text) in queues]
        help = (
            "The first letter lands lowest. Once any column has a queue, a column without one gets nothing."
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

    def overlays(self, brush: str | None, hovered: int | None) -> Iterable[Mark]:
        cells = self._left_to_chance() if brush == "Piece" else []
        if len(cells) > _MOST_MARKS:
            cells = [cell for cell in cells if cell == hovered]
        return [Mark(cell, _RANDOM, "muted") for cell in cells]

    def forget(self, removed: Collection[int]) -> Iterable[Edit]:
        gone = set(removed)
        for column in range(self.grid.columns):
            key, text = self._queue_of(column)
            cells = [
                cell for cell in range(column, self.grid.count, self.grid.columns) if self.grid.present[cell]
            ]
            if text and gone.issuperset(cells):
                yield Delete(("refill", key), prune=True)
