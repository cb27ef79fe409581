"""The row under the board: buttons for moves that the board alone cannot offer, and the goal in small."""

from typing import TYPE_CHECKING, NamedTuple

from puzzlet.plugin import NO_CELL
from puzzlet.stage.kit import Bounds, Cells, Painter, Point, Sprite, ink_on, tr
from puzzlet_rules.pattern_rewrite.core.machine import Action
from puzzlet_rules.pattern_rewrite.language.things import Thing
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver.changes import union
from puzzlet_rules.pattern_rewrite.view.art import Pose, ThingArt

if TYPE_CHECKING:
    from puzzlet_rules.pattern_rewrite.view.view import PatternView

_MARGIN = 0.3
_MOST_SWATCHES = 9
_LARGEST_GOAL_SHOWN = 400


class Button(NamedTuple):
    """It plays a verb that takes nothing, or one on a thing, or else makes a verb the one that the board takes."""

    verb: int
    thing: Thing | None
    at: Point
    size: Point


class Bar:
    def __init__(self, rule: PatternRewrite, cells: Cells) -> None:
        self._rule, self._cells, verbs = rule, cells, rule.book.verbs
        on_board = [number for number, verb in enumerate(verbs) if verb.takes_cell or verb.directions]
        kinds = sorted((verbs[number].takes_cell, bool(verbs[number].directions)) for number in on_board)
        # A swipe and a tap cannot be mistaken for each other.
        self.must_choose = len(kinds) > 1 and kinds != [(False, True), (True, False)]
        self.chosen = on_board[:1] if self.must_choose else on_board
        """The verbs that the board takes now."""
        wanted: list[tuple[int, Thing | None]] = [
            (number, None) for number in range(len(verbs)) if self.must_choose or number not in on_board
        ]
        if (
            len(verbs) == 1
            and not verbs[0].directions
            and verbs[0].takes_cell
            and rule.book.picks_a_thing(verbs[0])
        ):
            made = (
                put.things
                for pattern in rule.book.patterns
                for put in pattern.puts
                if put.how in ("new", "random")
            )
            things = list(rule.things.within(union({*rule.drawn, *made}) & rule.things.main))
            wanted += [(0, thing) for thing in things] if len(things) <= _MOST_SWATCHES else []
        left, bottom, right, top = cells.bounds()
        unit = max(right - left, top - bottom, 5) / 7
        widths = [unit * (0.9 if thing else 2) for _, thing in wanted]
        x, y = (
            (left + right - sum(widths) - 0.2 * unit * (len(wanted) - 1)) / 2,
            bottom - _MARGIN - 0.6 * unit,
        )
        self.buttons = []
        for (verb, thing), width in zip(wanted, widths, strict=True):
            self.buttons.append(Button(verb, thing, (x + width / 2, y), (width, 0.9 * unit)))
            x += width + 0.2 * unit
        self._floor = y - 0.6 * unit if wanted else bottom - _MARGIN
        self._goal_scale = 0.37 if any(rule.goal) and rule.grid.count <= _LARGEST_GOAL_SHOWN else 0
        self._sprites: list[Sprite] = []

    def bounds(self) -> Bounds:
        """The board with this row."""
        left, bottom, right, top = self._cells.bounds(_MARGIN)
        reach = self.buttons[0].at[0] - self.buttons[0].size[0] / 2 if self.buttons else left
        spare = max(0, left - reach)
        return left - spare, self._floor - self._goal_scale * (top - bottom), right + spare, top

    def build(self, view: "PatternView", art: ThingArt) -> None:
        layer, colors = view.layer(), view.look.colors
        for button in self.buttons:
            if button.thing:
                self._sprites.append(layer.add(art.picture(button.thing), button.at, grow=button.size[0]))
                continue

            def paint(painter: Painter, size: Point = button.size) -> None:
                painter.rect((0, 0), size, colors.accent, radius=size[1] / 3)

            name = tr(self._rule.book.verbs[button.verb].name.replace("_", " ").capitalize())
            words = view.art.text(
                name, button.size[1] * 0.42, ink_on(colors.accent), room=button.size[0] * 0.85
            )
            self._sprites.append(
                layer.add(view.art.picture(("button", button.size), button.size, paint), button.at)
            )
            layer.add(words, button.at)
        left, _, right, top = self._cells.bounds()
        for cell in self._rule.grid.cells if self._goal_scale else ():
            (x, y), scale, middle = self._cells.centre(cell), self._goal_scale, (left + right) / 2
            at = middle + (x - middle) * scale, self._floor - 0.05 + (y - top) * scale
            layer.add(self._cells.tile(cell), at, grow=scale)
            for thing in sorted(self._rule.things.within(self._rule.goal[cell]), key=lambda each: each.layer):
                layer.add(art.picture(thing, Pose(int(self._rule.grid.shape_of[cell]))), at, grow=scale)

    def refresh(self, cells: tuple[int, ...]) -> None:
        """Dim the things that are gone, and the verbs that are not chosen."""
        present, verbs = union(set(cells)), self._rule.book.verbs
        for button, sprite in zip(self.buttons, self._sprites, strict=True):
            is_choice = not button.thing and (verbs[button.verb].takes_cell or verbs[button.verb].directions)
            is_dim = (
                button.verb not in self.chosen
                if is_choice
                else button.thing and not present & button.thing.bit
            )
            sprite.alpha = 90 if is_dim else 255

    def button_at(self, x: float, y: float) -> Button | None:
        return next(
            (
                each
                for each in self.buttons
                if max(abs(x - each.at[0]) / each.size[0], abs(y - each.at[1]) / each.size[1]) <= 0.6
            ),
            None,
        )

    def press(self, button: Button, cells: tuple[int, ...]) -> Action | None:
        """The move that a button makes, if it makes one."""
        verb = self._rule.book.verbs[button.verb]
        if button.thing:
            cell = next((cell for cell, held in enumerate(cells) if held & button.thing.bit), None)
            return None if cell is None else Action(button.verb, cell, -1)
        if not verb.takes_cell and not verb.directions:
            return Action(button.verb, NO_CELL, -1)
        self.chosen = [button.verb]
        self.refresh(cells)
        return None
