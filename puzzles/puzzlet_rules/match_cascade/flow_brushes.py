"""Brushes for the way that pieces travel: gravity, spawn cells, portals, walls and belts."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from puzzlet.plugin import HOLE, NO_CELL, write_map
from puzzlet.plugin.brushes import (
    Arrow,
    Brush,
    Brushes,
    Choice,
    Delete,
    Edit,
    Layer,
    Mark,
    Option,
    Paint,
    Set,
    Stroke,
)
from puzzlet_rules.match_cascade.flow import ARROWS, STEPS
from puzzlet_rules.match_cascade.mechanics.belts import as_belts

_GRAVITY = Layer(("gravity",), "v", compact=True)


class FlowBrushes(Brushes):
    """The part of `MatchBrushes` that needs to know nothing of the pieces."""

    def _mapping(self, setting: str) -> Mapping[str, Any]:
        value = self.draft.get(setting)
        return value if isinstance(value, Mapping) else {}

    def _list(self, setting: str) -> list[Any]:
        value = self.draft.get(setting)
        return value if isinstance(value, list) else []

    def _written(self, setting: str, value: Any) -> list[Edit]:
        return [Set((setting,), value) if value else Delete((setting,))]

    def layers(self) -> Sequence[Layer]:
        return [] if self._one_way() else [_GRAVITY]

    def brushes(self) -> Sequence[Brush]:
        ways = [
            Choice("", "Along the stroke"),
            *(Choice(arrow, way.capitalize()) for way, arrow in ARROWS.items()),
        ]
        return [
            Brush(
                "Gravity",
                "Drag the way that pieces should fall, or choose a way and paint it. Right-click for down.",
                self._gravity,
                [Option("Way", choices=ways)],
                "arrows-up-down-left-right",
            ),
            Brush(
                "Spawn",
                "Mark where new pieces come in. Right-click to stop them.",
                self._spawn,
                icon="faucet",
            ),
            Brush(
                "Portal",
                "Drag from the cell that pieces leave to the one where they go on. Right-click an end to remove it.",
                self._portal,
                icon="right-to-bracket",
                areas=False,
            ),
            Brush(
                "Wall",
                "Click near a cell's side to build a wall there. Right-click to remove it.",
                self._wall,
                icon="border-none",
                areas=False,
            ),
            Brush(
                "Belt",
                "Drag along the path of a belt. Right-click a belt to remove it.",
                self._belt,
                icon="forward",
                areas=False,
            ),
        ]

    def _one_way(self) -> str | None:
        """The arrow of every cell, unless gravity is a map."""
        return ARROWS.get(str(self.draft.get("gravity", default="down")).strip().lower())

    def _gravity(self, stroke: Stroke) -> list[Edit]:
        chosen, arrows = "v" if stroke.erase else stroke.options["Way"], dict[int, str]()
        for cell, onward in itertools.pairwise(() if chosen or stroke.area else stroke.cells):
            (row, column), (to_row, to_column) = (divmod(each, self.grid.columns) for each in (cell, onward))
            along = ">" if to_column > column else "<"
            arrows[cell] = arrows[onward] = along if to_row == row else "v" if to_row > row else "^"
        arrows = dict.fromkeys(stroke.cells, chosen) if chosen else arrows
        way = self._one_way()
        old = [way if here else HOLE for here in self.grid.present] if way else self.draft.tokens(_GRAVITY)
        tokens = [arrows.get(cell, token) for cell, token in enumerate(old)]
        for word, arrow in ARROWS.items():
            if set(tokens) <= {arrow, HOLE}:
                return self._written("gravity", word * (word != "down"))
        return [
            Set(_GRAVITY.path, write_map(tokens, self.grid.columns)) if way else Paint(_GRAVITY.path, arrows)
        ]

    def _spawn_cells(self) -> list[int]:
        if self.draft.get("spawn") is None and self.draft.rule:
            return self.draft.rule.flow.starts  # type: ignore[attr-defined,no-any-return]
        return list(self.draft.cells("spawn"))

    def _spawn(self, stroke: Stroke) -> list[Edit]:
        """The first stroke starts from the cells that spawn by default, so that it changes only its own."""
        added, removed = ([], stroke.cells) if stroke.erase else (stroke.cells, [])
        kept = [cell for cell in self._spawn_cells() if cell not in removed]
        return [Set(("spawn",), self.draft.names("spawn", add=[*kept, *added], remove=removed))]

    def _portal(self, stroke: Stroke) -> list[Edit]:
        first, last, region = stroke.cells[0], stroke.cells[-1], self.draft.region
        if stroke.erase:
            pairs = self._mapping("portals").items()
            gone = [name for name, end in pairs if {*region(name), *region(str(end))} & set(stroke.cells)]
            return [Delete(("portals", name), prune=True) for name in gone]
        name = next(
            (name for name in self._mapping("portals") if region(name) == [first]), self.grid.name(first)
        )
        return [Set(("portals", name), self.grid.name(last))] if first != last else []

    def _wall(self, stroke: Stroke) -> list[Edit]:
        walls = {
            frozenset(cell for end in str(name).split("-") for cell in self.draft.region(end)): name
            for name in self._list("walls")
        }
        # Later cells are entered through a side that is not meant, so they take the first one's.
        for cell in stroke.cells if stroke.sides else ():
            if (other := int(self.grid.neighbours[cell, stroke.sides[0]])) == NO_CELL:
                continue
            if stroke.erase:
                walls.pop(frozenset((cell, other)), None)
            else:
                walls.setdefault(
                    frozenset((cell, other)), "-".join(map(self.grid.name, sorted((cell, other))))
                )
        return self._written("walls", list(walls.values()))

    def _belt(self, stroke: Stroke) -> list[Edit]:
        """A new belt replaces any that it crosses."""
        path = list(dict.fromkeys(stroke.cells))
        if len(path) < 2 and not stroke.erase:
            return []
        kept = [
            belt
            for belt in as_belts(self._list("belts"))
            if not any(cell in path for name in belt for cell in self.draft.region(str(name)))
        ]
        return self._written("belts", kept if stroke.erase else [*kept, list(map(self.grid.name, path))])

    def overlays(self, brush: str | None, hovered: int | None) -> Iterable[Arrow | Mark]:
        if brush == "Spawn":
            return [Mark(cell, icon="faucet") for cell in self._spawn_cells()]
        pairs = self._mapping("portals").items() if brush == "Portal" else ()
        ends = ([*self.draft.region(name), *self.draft.region(str(end))] for name, end in pairs)
        return [Arrow(cells[0], cells[1]) for cells in ends if len(cells) == 2]

    def _turned_step(self, step: tuple[float, float], sides: Sequence[int]) -> tuple[float, float]:
        """The step across the side to which that nearest to this step is turned."""
        corners = self.grid.shapes[0]
        normals = [tuple(corners[side] + corners[(side + 1) % len(corners)]) for side in range(len(corners))]
        nearest = max(
            range(len(normals)), key=lambda side: normals[side][0] * step[0] + normals[side][1] * step[1]
        )
        return normals[sides[nearest]]

    def turned(self, layer: Layer, token: str, sides: Sequence[int]) -> str:
        if layer.path != _GRAVITY.path or token.lower() not in STEPS:
            return token
        x, y = self._turned_step(STEPS[token.lower()], sides)
        return max(STEPS, key=lambda arrow: STEPS[arrow][0] * x + STEPS[arrow][1] * y)
