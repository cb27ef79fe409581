"""The editor's brushes for wires."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial

from puzzlet.analysis.kit import Budget
from puzzlet.plugin import NO_CELL, Chance, Grid, Map
from puzzlet.plugin.brushes import Action, Brush, Brushes, Choice, Delete, Edit, Layer, Option, Set, Stroke
from puzzlet_rules.rotate_connect.rule import NO_COLOUR, STEPS, RotateConnect
from puzzlet_rules.rotate_connect.solver.goals import CONNECTED, Goal
from puzzlet_rules.rotate_connect.solver.strategy import find
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position, prices_for
from puzzlet_rules.rotate_connect.tile_edits import Colours, TileEdits, steps, visits
from puzzlet_rules.rotate_connect.tiles import (
    BLANK,
    has_compass,
    is_compact,
    notation_of,
    parse_tile,
    tidy,
    write_tile,
)

_COLOUR = "Colour"
_SECONDS_TO_SOLVE = 0.5
_PALETTE = ("red", "blue", "green", "yellow", "purple", "pink", "orange", "cyan")
_OTHER = {"sources": "sinks", "sinks": "sources"}

_BLANK_LEVEL = """\
title: Wires
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      o    o    o    o    o
      o    o    o    o    o
      o    o    o    o    o
      o    o    o    o    o
      o    o    o    o    o
win: all_lit
"""


def _colours(stroke: Stroke) -> Colours:
    name = stroke.options.get(_COLOUR, NO_COLOUR)
    return () if name == NO_COLOUR else (name,)


class WiresBrushes(Brushes):
    title = "Wires"
    blank = _BLANK_LEVEL
    cell_settings = ("sources", "sinks", "fixed", "walls")
    shown_with = {"scramble": None}

    @cached_property
    def _layer(self) -> Layer:
        compact = False
        with suppress(ValueError, TypeError):
            compact = is_compact(Map(self.draft.get("tiles")))
        return Layer(("tiles",), BLANK, compact)

    def layers(self) -> Sequence[Layer]:
        return [self._layer]

    def brushes(self) -> Sequence[Brush]:
        rule = self.draft.rule
        names = dict.fromkeys([*_PALETTE, *(rule.board.colours if isinstance(rule, RotateConnect) else ())])
        choices = [Choice(NO_COLOUR, "None"), *(Choice(name, name.title(), name) for name in names)]
        colour = [Option(_COLOUR, choices=choices)]
        undo = "Right-click to remove."
        return [
            Brush(
                "Wire",
                "Drag across cells to draw, or click near a side to open or close it. "
                "Right-drag to cut, or right-click to clear a tile.",
                partial(self._draw, apart=False),
                colour,
                "pen",
                areas=False,
            ),
            Brush(
                "Crossing",
                "Drag a wire over others without joining them.",
                partial(self._draw, apart=True),
                colour,
                "shuffle",
                areas=False,
            ),
            Brush("Source", f"Place a battery. {undo}", partial(self._place, "sources"), colour, "bolt"),
            Brush("Sink", f"Place a lamp. {undo}", partial(self._place, "sinks"), colour, "lightbulb"),
            Brush(
                "Turn", "Click to turn a tile. Right-click turns it back.", self._turn, icon="rotate-right"
            ),
            Brush(
                "Colour",
                f"Click to colour a tile, or drag along a wire. Shift-click colours one end. {undo}",
                self._dye,
                [Option(_COLOUR, choices=choices[1:])],
                "palette",
            ),
            Brush(
                "Wall",
                f"Click near a side, or drag across it. {undo}",
                self._wall,
                icon="grip-lines-vertical",
                areas=False,
                freezes=False,
            ),
            Brush("Fixed", f"Stop tiles from turning. {undo}", self._fix, icon="thumbtack", freezes=False),
            Brush("Erase", "Take the wires off tiles.", self._erase, icon="eraser"),
        ]

    def actions(self) -> Sequence[Action]:
        return [
            Action(
                "Scramble",
                "Keep the map solved, and let each play turn its tiles afresh.",
                self._scramble,
                "dice",
            ),
            Action(
                "Fix one start",
                "Turn the map's tiles at random, so that every play starts alike.",
                self._mix,
                "shuffle",
            ),
        ]

    def goals(self) -> Sequence[str]:
        colours = set(self.draft.cells("sources").values()) - {None, NO_COLOUR}
        return [
            "all_lit" if self.draft.cells("sinks") else "all_connected",
            *["shorts == 0"] * (len(colours) > 1),
        ]

    def turned(self, layer: Layer, token: str, sides: Sequence[int]) -> str:
        with suppress(ValueError):
            tile = parse_tile(token, len(sides), has_compass(self.grid))
            moved = tidy([end._replace(side=sides[end.side]) for end in wire] for wire in tile)
            return token if moved == tile else write_tile(moved, notation_of([token]))
        return token

    def regridded(self, grid: Grid) -> Iterable[Edit]:
        yield from self._tiles().regridded(grid)
        if isinstance(walls := self.draft.get("walls"), list):
            ends = [[cell for name in wall.split("-") for cell in self.draft.region(name)] for wall in walls]
            kept = [
                wall for wall, cells in zip(walls, ends, strict=True) if cells[-1] in grid.beside(cells[0])
            ]
            yield Set(("walls",), kept or None)

    def _tiles(self) -> TileEdits:
        return TileEdits(self.draft, self._layer)

    def _draw(self, stroke: Stroke, apart: bool) -> Iterable[Edit]:
        tiles, first = self._tiles(), stroke.cells[0]
        if len(stroke.cells) == 1 and stroke.erase:
            tiles.clear(first)
        elif len(stroke.cells) == 1 and stroke.sides:
            if stroke.sides[0] in tiles.sides(first):
                tiles.cut(first, stroke.sides)
            else:
                tiles.lay(first, stroke.sides, _colours(stroke))
        for cell, sides in visits(self.grid, stroke.cells):
            if stroke.erase:
                tiles.cut(cell, sides)
            else:
                # Where a crossing starts or stops, it joins what is there.
                tiles.lay(cell, sides, _colours(stroke), apart=apart and len(sides) > 1)
        return tiles.edits()

    def _dye(self, stroke: Stroke) -> Iterable[Edit]:
        tiles, colours = self._tiles(), () if stroke.erase else _colours(stroke)
        if stroke.area or len(stroke.cells) == 1:
            for cell in stroke.cells:
                tiles.dye(cell, colours, stroke.sides if stroke.shift and stroke.sides else None)
        else:
            for cell, sides in visits(self.grid, stroke.cells):
                tiles.dye(cell, colours, sides)
        return tiles.edits()

    def _turn(self, stroke: Stroke) -> Iterable[Edit]:
        tiles = self._tiles()
        for cell in set(stroke.cells):
            tiles.turn(cell, -1 if stroke.erase else 1)
        return tiles.edits()

    def _erase(self, stroke: Stroke) -> Iterable[Edit]:
        tiles = self._tiles()
        for cell in stroke.cells:
            tiles.clear(cell)
        return tiles.edits()

    def _scramble(self, chance: Chance) -> Iterable[Edit]:
        """A map that was turned by hand is first put back to its solution, if one is soon found."""
        tiles, rule = self._tiles(), self.draft.rule
        if isinstance(rule, RotateConnect) and not rule.settings.generate:
            position = Position(rule.board, rule.drawn, ~rule.board.fixed, prices_for(STEPS))
            for goal in CONNECTED, Goal(lit=True, no_shorts=True), Goal(sealed=True):
                if (found := find(position, goal, Budget(_SECONDS_TO_SOLVE))) and found.turns is not None:
                    for cell in found.turns.nonzero()[0].tolist():
                        tiles.turn(cell, int(found.turns[cell]))
                    break
        return [*tiles.edits(), Set(("scramble",), True)]

    def _mix(self, chance: Chance) -> Iterable[Edit]:
        tiles, fixed = self._tiles(), set(self._fixed())
        free = [cell for cell in self.grid.cells if cell not in fixed]
        for _ in range(20):
            for cell in free:
                tiles.turn(cell, chance.below(int(self.grid.sides[cell])))
            if edits := tiles.edits():
                # The map no longer shows the answer, which is what `scramble` would say of it.
                return [*edits, Delete(("scramble",))]
        return []

    def _place(self, key: str, stroke: Stroke) -> Iterable[Edit]:
        cells = dict.fromkeys(stroke.cells, stroke.options.get(_COLOUR, NO_COLOUR))
        if stroke.erase:
            return self._terminals(key, remove=cells)
        return [*self._terminals(_OTHER[key], remove=cells), *self._terminals(key, add=cells)]

    def _terminals(self, key: str, add: Mapping[int, str] = {}, remove: Mapping[int, str] = {}) -> list[Edit]:
        had = {cell: colour or NO_COLOUR for cell, colour in self.draft.cells(key).items()}
        has = {cell: colour for cell, colour in {**had, **add}.items() if cell not in remove}
        if has == had:
            return []
        recoloured = {cell for cell in add if had.get(cell) != add[cell]}
        names = self.draft.names(key, add=add, remove={*remove, *recoloured})
        if not names:
            return [Delete((key,))]
        if set(has.values()) == {NO_COLOUR} and not isinstance(self.draft.get(key), Mapping):
            return [Set((key,), names)]
        colours = [[has[cell] for cell in self.draft.region(name)] or [NO_COLOUR] for name in names]
        return [Set((key,), {name: each[0] for name, each in zip(names, colours, strict=True)})]

    def _fixed(self) -> list[int]:
        keys = ("fixed",) if "fixed" in self.draft.data else tuple(_OTHER)
        return [cell for key in keys for cell in self.draft.cells(key)]

    def _fix(self, stroke: Stroke) -> Iterable[Edit]:
        had, cells = self._fixed(), set(stroke.cells)
        if cells.isdisjoint(had) if stroke.erase else cells.issubset(had):
            return []
        # Writing `fixed` for the first time must keep the sources and sinks, which were fixed without it.
        wanted = [cell for cell in had if cell not in cells] if stroke.erase else [*had, *stroke.cells]
        return [Set(("fixed",), self.draft.names("fixed", add=wanted, remove=cells if stroke.erase else ()))]

    def _wall(self, stroke: Stroke) -> Iterable[Edit]:
        grid, cells = self.grid, stroke.cells
        pairs = [(cells[index], cells[index + 1]) for index, _, _ in steps(grid, cells)]
        if len(cells) == 1 and stroke.sides:
            pairs = [(cells[0], int(grid.neighbours[cells[0], stroke.sides[0]]))]
        chosen = dict.fromkeys(tuple(sorted(pair)) for pair in pairs if NO_CELL not in pair)
        written = self.draft.get("walls")
        had = [each for each in written if isinstance(each, str)] if isinstance(written, list) else []
        sides = [
            tuple(sorted(cell for name in wall.split("-") for cell in self.draft.region(name)))
            for wall in had
        ]
        if stroke.erase:
            walls = [wall for wall, pair in zip(had, sides, strict=True) if pair not in chosen]
        else:
            walls = had + ["-".join(map(grid.short_name, pair)) for pair in chosen if pair not in sides]
        return [] if walls == had else [Set(("walls",), walls) if walls else Delete(("walls",))]
