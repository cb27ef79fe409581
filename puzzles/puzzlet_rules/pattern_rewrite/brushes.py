"""The editor's tools: a brush that paints things, and one that paints where they belong."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from puzzlet.plugin import CELL
from puzzlet.plugin.brushes import Brush, Brushes, Choice, Edit, Layer, Option, Paint, Stroke
from puzzlet_rules.pattern_rewrite.language.things import EMPTY, Thing
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite, is_compact
from puzzlet_rules.pattern_rewrite.solver.changes import Changes, union


class PatternBrushes(Brushes):
    title = "Your own rules"
    shown_with = {"start": None, "settle": None, "scramble": None}

    @property
    def _rule(self) -> PatternRewrite | None:
        return self.draft.rule if isinstance(self.draft.rule, PatternRewrite) else None

    def _layer(self, name: str) -> Layer:
        source = self._rule and getattr(self._rule.settings, name)
        return Layer(
            (name,), EMPTY, compact=bool(self._rule and source and is_compact(source, self._rule.settings))
        )

    def layers(self) -> Sequence[Layer]:
        # With only a goal, the board is that goal.
        names = (
            ["goal"] if "goal" in self.draft.data and "board" not in self.draft.data else ["board", "goal"]
        )
        return [self._layer(name) for name in names]

    def _things(self) -> list[Choice]:
        things = self._rule.things.all if self._rule else []
        return [Choice(str(each.word), each.label, each.keys.color) for each in things]

    def words(self, vocabulary: str) -> Sequence[Choice]:
        others = {"thing": [], "token": [Choice(EMPTY, "Empty")], "where": super().words(CELL)}
        return [*self._things(), *others[vocabulary]] if vocabulary in others else super().words(vocabulary)

    def brushes(self) -> Sequence[Brush]:
        if not (things := self._things()):
            return []
        option = Option("Thing", choices=things)
        helps = {
            "board": ("Thing", "Paint a thing. Right-click to take the highest away.", "paintbrush"),
            "goal": (
                "Goal map",
                "Paint where a thing belongs, for `arranged`. Right-click to erase.",
                "flag",
            ),
        }
        return [
            Brush(name, help, partial(self._paint, layer), [option], icon, layer.path)
            for layer in self.layers()
            for name, help, icon in [helps[str(layer.path[0])]]
        ]

    def _paint(self, layer: Layer, stroke: Stroke) -> list[Edit]:
        assert self._rule
        things, tokens = self._rule.things, self.draft.tokens(layer)
        thing = next(things.within(things.mask(stroke.options["Thing"])))
        held = {cell: self._read(tokens[cell]) for cell in range(self.grid.count)}
        cells, painted = stroke.cells, {}
        if not stroke.erase and self._is_only_one(thing):
            cells, painted = (
                cells[-1:],
                {cell: each & ~thing.bit for cell, each in held.items() if each & thing.bit},
            )
        for cell in cells:
            if stroke.erase:
                highest = max(things.within(held[cell]), key=lambda each: each.layer, default=None)
                painted[cell] = held[cell] & ~(highest.bit if highest else 0)
            else:
                painted[cell] = held[cell] & ~things.layers[thing.layer] | thing.bit
        return [Paint(layer.path, {cell: things.write(each) for cell, each in painted.items()})]

    def _read(self, token: str) -> int:
        assert self._rule
        with suppress(ValueError):
            return self._rule.things.read(token)
        return 0

    def _is_only_one(self, thing: Thing) -> bool:
        """Whether it is what the player steers, and alone: painting it then moves it."""
        assert self._rule
        return (
            thing.bit == self._rule.book.steered
            and sum(bool(held & thing.bit) for held in self._rule.drawn) <= 1
        )

    def goals(self) -> Sequence[str]:
        if (rule := self._rule) is None:
            return ()
        changes, present, found = Changes(rule.book), union(set(rule.drawn)), []
        for name, (upper, lower) in rule.fact_table.tallies.items():
            if not (upper & present and lower & present):
                continue
            if upper == lower and upper & changes.lost and not upper & changes.made:
                found.append(f"{name} == 0")
            elif upper != lower and upper & changes.carried and not lower & changes.loose:
                found += [f"{name} >= count.{name.split('.')[1]}"] * (
                    upper != rule.book.steered or upper == changes.carried & present
                )
        return ["arranged"] * any(rule.goal) + found
