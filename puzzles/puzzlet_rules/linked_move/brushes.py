"""Editing linked pieces: their starts and targets, their links, and which are fixed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from puzzlet.plugin import HOLE, Chance
from puzzlet.plugin.brushes import (
    Action,
    Anchor,
    Arrow,
    Brush,
    Brushes,
    Delete,
    Edit,
    Entry,
    Handle,
    Layer,
    Mark,
    Option,
    Paint,
    Pixel,
    Set,
    Sheet,
    Stroke,
)
from puzzlet_rules.linked_move.generator.deal import deal_start
from puzzlet_rules.linked_move.links import Links
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.settings import positions_data, whole_number

if TYPE_CHECKING:
    from puzzlet_rules.linked_move.view.skin import Skin

_MOST_ARROWS = 20
_MOST_IN_A_MATRIX = 12
_MOST_ROWS = 200
_MOST_WITH_HANDLES = 40


class LinkedBrushes(Brushes):
    title = "Pillars and switches"
    blank = "grid: {type: line}\nrules:\n  - type: linked-move\n    start: [0, 0, 0, 0, 0]\nwin: aligned\n"
    cell_settings = ("links", "fixed")

    @property
    def _drives(self) -> bool:
        return "drives" in self.draft.data

    @cached_property
    def _rule(self) -> LinkedMove | None:
        return self.draft.rule if isinstance(self.draft.rule, LinkedMove) else None

    @cached_property
    def _skin(self) -> "Skin | None":
        return None if self._drives else getattr(self.draft.view, "skin", None)

    @cached_property
    def _range(self) -> tuple[int, int]:
        low, high = (whole_number(str(self.draft.get("range", end, default=""))) for end in (0, 1))
        return (low, high) if low is not None and high is not None and low < high else (-2, 2)

    @property
    def _rest(self) -> str:
        """The position of a new or erased piece: 0, or the nearest to that."""
        return str(min(max(0, self._range[0]), self._range[1]))

    def layers(self) -> Sequence[Layer]:
        compact = self._range[0] >= 0 and self._range[1] <= 9
        keys = () if self._drives else ("start",) if self._asks_same else ("start", "target")
        return [Layer((key,), self._rest, compact, uniform=True) for key in keys]

    @property
    def _asks_same(self) -> bool:
        return str(self.draft.get("target")).lower() == "same"

    def brushes(self) -> Sequence[Brush]:
        link = Brush(
            "Link",
            "Drag from a piece to one that it should move. Drag with the right button to unlink them.",
            self._link,
            [Option("Amount", 1, bounds=(-9, 9))],
            "link",
            areas=False,
        )
        if self._drives:
            return [link]
        slides = self._skin is not None and self._skin.slides
        options = [] if slides else [Option("Position", self._range[1], bounds=self._range)]
        start, target = (
            Brush(
                key.capitalize(),
                f"{'Drag a piece to' if slides else 'Paint'} its {key}. Right-click to reset it.",
                partial(self._position, key),
                options,
                icon,
                layer=(key,) if key == "start" or not self._asks_same else None,
                areas=not slides,
            )
            for key, icon in (("start", "arrows-up-down"), ("target", "bullseye"))
        )
        help = "Keep the player from moving a piece. Right-click to free it."
        return [start, target, link, Brush("Fixed", help, self._fix, icon="lock")]

    def actions(self) -> Sequence[Action]:
        actions = [
            Action(
                "Link neighbours",
                "Replace all links: each piece moves those beside it.",
                lambda _: [Set(("links",), "neighbours")],
                "diagram-project",
            ),
            Action("Clear links", "Remove every link.", lambda _: [Delete(("links",))], "link-slash"),
        ]
        scramble = Action(
            "Scramble", "Deal a start from which the targets can be reached.", self._scramble, "dice"
        )
        return actions if self._drives else [scramble, *actions]

    def goals(self) -> Sequence[str]:
        return [] if self._drives else ["aligned"]

    # Positions

    def _set(self, key: str, tokens: Mapping[int, str]) -> list[Edit]:
        if key == "start" or not self._asks_same:
            return [Paint((key,), tokens)]
        rest = [self._rest if present else HOLE for present in self.grid.present]
        return [Set((key,), positions_data([tokens.get(*each) for each in enumerate(rest)], self.grid))]

    def _drag(self, key: str, cell: int, origin: Pixel, pointer: Pixel) -> list[Edit]:
        assert self._skin
        return self._set(key, {cell: str(self._range[0] + self._skin.height_at(cell, pointer))})

    def _position(self, key: str, stroke: Stroke) -> list[Edit]:
        if stroke.erase or "Position" in stroke.options:
            token = self._rest if stroke.erase else str(stroke.options["Position"])
            return self._set(key, dict.fromkeys(stroke.cells, token))
        return self._drag(key, stroke.cells[0], stroke.pixels[0], stroke.pixels[-1])

    def _fix(self, stroke: Stroke) -> list[Edit]:
        add, remove = ((), set(stroke.cells)) if stroke.erase else (stroke.cells, set())
        names = self.draft.names("fixed", add=add, remove=remove)
        return [Set(("fixed",), names) if names else Delete(("fixed",))]

    def _scramble(self, chance: Chance) -> list[Edit]:
        if self._rule and (state := deal_start(self._rule, self.draft.state.links, chance)):
            return [Set(("start",), positions_data(self._rule.tokens(state), self.grid))]
        return []

    # Links

    def _key(self, cell: int, *path: str) -> str:
        """The cell's name as it is typed among the keys at this path, or as it would be."""
        return self._typed_keys(path).get(cell) or self.grid.short_name(cell)

    def _typed_keys(self, path: Sequence[str]) -> dict[int, str]:
        written = self.draft.get(*path)
        names = [name for name in written if ":" not in name] if isinstance(written, Mapping) else []
        return {cell: name for name in names for cell in self.draft.region(name)}

    def _is_spelled_out(self, source: int) -> bool:
        """Whether each of this piece's links is a key of its own, with no rectangle or `neighbours`."""
        links = self.draft.get("links", default={})
        if not isinstance(links, Mapping):
            return False
        own = links.get(self._key(source, "links"), {})
        wide = any(":" in name and source in self.draft.region(name) for name in links)
        return isinstance(own, Mapping) and not wide and not any(":" in name for name in own)

    def _link(self, stroke: Stroke) -> Iterable[Edit]:
        source, cell = stroke.cells[0], stroke.cells[-1]
        return (
            () if source == cell else self.link(source, cell, 0 if stroke.erase else stroke.options["Amount"])
        )

    def link(self, source: int, cell: int, amount: int) -> Iterator[Edit]:
        """The edits that set one link, or with 0 take it away, however the links are written."""
        key = self._key(source, "links")
        if isinstance(reach := self.draft.get("links"), str):
            everything = f"{self.grid.short_name(0)}:{self.grid.short_name(self.grid.count - 1)}"
            yield Set(("links",), {everything: str(reach)})
        if isinstance(reach := self.draft.get("links", key), str):
            near = Links.within(self.grid, "around" if reach.lower() == "around" else "neighbours")
            yield Set(("links", key), dict.fromkeys(map(self.grid.short_name, near.written(source)), 1))
        path = "links", key, self._key(cell, "links", key)
        # A link that is written for many pieces at once is cancelled by a later one of 0.
        yield Delete(path, prune=True) if not amount and self._is_spelled_out(source) else Set(path, amount)

    def _links(self, sources: Sequence[int]) -> Iterator[tuple[int, int, int]]:
        for source in sources if self.draft.state is not None else ():
            for cell, amount in self.draft.state.links.written(source).items():
                yield source, cell, amount

    # Showing

    def _anchor(self, cell: int) -> Anchor:
        return Pixel(*self._skin.anchor(cell, self.draft.state.heights[cell])) if self._skin else cell

    def overlays(self, brush: str | None, hovered: int | None) -> Iterator[Arrow | Mark | Handle]:
        links = list(islice(self._links(self.grid.cells), _MOST_ARROWS + 1))
        if len(links) > _MOST_ARROWS:
            links = list(islice(self._links([] if hovered is None else [hovered]), _MOST_ARROWS))
        for source, cell, amount in links:
            color = "muted" if hovered not in (None, source) else "accent" if amount > 0 else "orange"
            if source == cell:
                yield Mark(self._anchor(cell), f"×{amount}", color)
            else:
                yield Arrow(self._anchor(source), self._anchor(cell), f"{amount:+}", color)
        skin, key = self._skin, "target" if brush == "Target" else "start"
        if (
            skin
            and skin.slides
            and brush in ("Start", "Target")
            and len(self.grid.cells) <= _MOST_WITH_HANDLES
        ):
            for cell in self.grid.cells:
                height = skin.target(cell) if key == "target" else self.draft.state.heights[cell]
                if height is not None:
                    at, color = Pixel(*skin.spot(cell, height)), "bad" if key == "target" else "accent"
                    yield Handle(at, brush or "", partial(self._drag, key, cell), color, freezes=True)

    def _entry(self, source: int, cell: int, amount: int | None) -> Entry | str:
        text, key = "" if amount is None else str(amount), self._key(source, "links")
        path = "links", key, self._key(cell, "links", key)
        return Entry(path, text) if self._is_spelled_out(source) else text

    def sheets(self) -> Sequence[Sheet]:
        name, cells = self.grid.short_name, self.grid.cells
        links = list(islice(self._links(cells), _MOST_ROWS))
        rows: list[list[Any]]
        if len(cells) > _MOST_IN_A_MATRIX:
            rows = [[name(link[0]), name(link[1]), self._entry(*link)] for link in links]
            help = f"The first {_MOST_ROWS} links." if len(links) == _MOST_ROWS else ""
            return [Sheet("Links", ["Piece", "Moves", "By"], rows, help, freezes=True)]
        amounts = {(source, cell): amount for source, cell, amount in links}
        rows = [
            [name(source), *(self._entry(source, cell, amounts.get((source, cell))) for cell in cells)]
            for source in cells
        ]
        help = "As the piece of a row goes up by one, each column's piece moves by this much."
        return [Sheet("Links", ["", *map(name, cells)], rows, help, freezes=True)]

    def outline(self, cell: int) -> Sequence[Pixel] | None:
        corners = self._skin and self._skin.outline(cell)
        return [Pixel(*corner) for corner in corners] if corners else None
