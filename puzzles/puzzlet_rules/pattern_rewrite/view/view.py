"""The view: it joins the pieces, the row of buttons and the input."""

import math
from collections.abc import Sequence
from functools import cached_property

from puzzlet.plugin import NO_CELL, IllegalMove, Move
from puzzlet.stage.kit import (
    WHITE,
    Bounds,
    Change,
    Gesture,
    Key,
    Painter,
    Picture,
    Point,
    Pointer,
    View,
    ease_in,
    faded,
    there_and_back,
)
from puzzlet_rules.pattern_rewrite.core.machine import Action
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.state import State
from puzzlet_rules.pattern_rewrite.view.art import TURNING, ThingArt
from puzzlet_rules.pattern_rewrite.view.bar import Bar
from puzzlet_rules.pattern_rewrite.view.input import Input
from puzzlet_rules.pattern_rewrite.view.pieces import Pieces

_MOST_CHEERING = 24
_MOST_LEANING = 100


class PatternView(View[PatternRewrite, State]):
    kit_only = True

    @cached_property
    def bar(self) -> Bar:
        return Bar(self.rule, self.cells)

    def bounds(self) -> Bounds:
        return self.bar.bounds()

    def build(self) -> None:
        self._things = ThingArt(self.rule, self.art, self.cells, self.look)
        self._things.lay_ground(self.layer(still=True))
        self.pieces = Pieces(self, self._things)
        self.bar.build(self, self._things)
        self._marks = self.layer()
        self.input = Input(self)
        self.controls = self._controls()

    def _controls(self) -> list[tuple[str, str]]:
        lines = []
        for verb in self.rule.book.verbs:
            does = verb.help or verb.name.replace("_", " ").capitalize()
            if verb.takes_cell and verb.directions:
                lines += [("Drag", does), ("Space, then arrow keys", does)]
            elif verb.directions:
                lines += [("Swipe, arrow keys or WASD", does)]
                lines += [("Click a cell", "Go toward it")] * (
                    self.hero() is not None and not self.bar.must_choose
                )
            else:
                lines += [("Click" if verb.takes_cell else "Its button", does)]
        lines += [("Shift+arrow key", "The other diagonal")] * (len(self.rule.directions.names) > 4)
        return lines + [("1 to 9", "Press a button")] * bool(self.bar.buttons)

    @property
    def smallest_target(self) -> float:
        takes_cells = any(verb.takes_cell for verb in self.rule.book.verbs)
        if takes_cells and not any(button.thing for button in self.bar.buttons):
            return super().smallest_target
        return min((min(button.size) for button in self.bar.buttons), default=float("inf"))

    def hero(self) -> int | None:
        """The cell of the thing that the player steers, if there is just one."""
        things = self.rule.book.steered
        cells = [cell for cell, held in enumerate(self.state.cells) if held & things]
        return cells[0] if len(cells) == 1 else None

    # Showing

    def show(self, state: State) -> None:
        self.input.cancel()
        self.pieces.show(state.cells)
        self.bar.refresh(state.cells)

    def animate(self, change: Change[State]) -> None:
        begin = self.input.begin
        self.input.select(None)
        if change.move:
            self.pieces.finish()
        self.pieces.play(change.effects or (), begin)
        self.bar.refresh(change.after.cells)
        if self.camera.zoom > 1 and (hero := self.hero()) is not None:
            self.camera.reveal(*self.cells.centre(hero))

    def update(self, seconds: float) -> None:
        self.pieces.update(seconds)
        if not self.pieces.busy:
            self.input.walk_on()

    @property
    def busy(self) -> bool:
        return self.pieces.busy

    @property
    def suspense(self) -> int:
        return int(self.pieces.waiting)

    @property
    def animating(self) -> bool:
        return self.busy or bool(self.input.walk)

    def fact_picture(self, fact: str) -> Picture | None:
        things, tally = self.rule.things, self.rule.fact_table.tallies.get(fact)
        return self._things.picture(next(things.within(tally.upper))) if tally else None

    def mark(self, cell: int | None, targets: Sequence[Point]) -> None:
        """Outline the picked cell, and dot the places to which it can go."""

        def paint(painter: Painter) -> None:
            painter.circle((0, 0), 0.15, faded(self.look.colors.shadow, 0.8))
            painter.circle((0, 0), 0.115, WHITE)

        self._marks.empty()
        if cell is not None:
            self._marks.add(self.cells.frame(cell), self.cells.centre(cell), color=self.look.colors.accent)
        for at in targets:
            self._marks.add(self.art.picture("target", 0.34, paint), at, color=self.look.colors.hint)

    def nudge(self, action: Action) -> None:
        """Show that a move cannot be made: whatever would have moved leans that way."""
        self.pieces.finish()
        cell = action.cell if action.cell != NO_CELL else self.hero()
        x, y = self.input.vectors[action.direction] if action.direction >= 0 else (0, 0.5)
        main = self.rule.things.main_layer
        leaning = [
            piece for place, piece in self.pieces.at.items() if place[1] == main and cell in (None, place[0])
        ]
        if leaning:
            self.host.sound("refuse")
        for piece in leaning if len(leaning) <= _MOST_LEANING else ():
            if self._things.looks[piece.thing.bit] in TURNING and action.direction >= 0:
                self.pieces.turn(piece, (x, y))
            if piece.sprite:
                to = piece.sprite.center_x + 0.07 * x, piece.sprite.center_y + 0.07 * y
                self.tweens.to(piece.sprite, 0.12, ease=there_and_back, position=to)

    def refused(self, move: Move) -> None:
        self.host.sound("refuse")

    def ended(self, won: bool) -> None:
        self.input.cancel()
        if not won:
            return
        things, looks = self.rule.things, self._things.looks
        shown = [tally for name, tally in self.rule.fact_table.tallies.items() if self.host.shows(name)]
        cheering = [
            cell
            for cell, held in enumerate(self.state.cells)
            if any(held & upper and held & lower for upper, lower in shown) or (held and not shown)
        ]
        for cell in cheering[:: len(cheering) // _MOST_CHEERING + 1]:
            self.particles.burst(self.cells.centre(cell), self.look.colors.star, 6)
        for piece in self.pieces.at.values():
            if looks[piece.thing.bit] in TURNING:
                self.pieces.turn(piece, (0, -1))
        for (cell, _), sign in self.pieces.at.items():
            car = self.pieces.at.get((cell, things.main_layer))
            if looks[sign.thing.bit] == "exit" and sign.sprite and car and looks[car.thing.bit] == "car":
                angle = math.radians(sign.sprite.angle)
                for piece in (
                    each for each in self.pieces.at.values() if each.thing is car.thing and each.sprite
                ):
                    assert piece.sprite
                    to = (
                        piece.sprite.center_x + 2 * math.cos(angle),
                        piece.sprite.center_y - 2 * math.sin(angle),
                    )
                    self.tweens.to(piece.sprite, 0.45, ease=ease_in, position=to, alpha=0)

    def _way(self, move: Move) -> tuple[Action, list[Point]]:
        """Where a move starts and, if it has a direction, where it leads."""
        action = self.rule.action_for(move)
        cell = action.cell if action.cell != NO_CELL else self.hero()
        if action.direction < 0:
            own = [each.at for each in self.bar.buttons if each.verb == action.verb]
            return action, own[:1] if action.cell == NO_CELL else [self.cells.centre(action.cell)]
        (x, y), (left, bottom, right, top) = self.input.vectors[action.direction], self.cells.bounds()
        start = ((left + right - x) / 2, (bottom + top - y) / 2) if cell is None else self.cells.centre(cell)
        self.pieces.finish()
        reach = (
            self.input.reaches(action.verb, action.cell).get(action.direction)
            if action.cell != NO_CELL
            else None
        )
        return action, [
            start,
            reach.end(action.steps, start, (x, y)) if reach else (start[0] + x, start[1] + y),
        ]

    def hint(self, move: Move) -> None:
        try:
            action, points = self._way(move)
        except IllegalMove:
            return
        if action.cell != NO_CELL:
            self.highlight.cells([action.cell])
        if points[1:]:
            self.highlight.path(points)
            self.highlight.layer[-1].grow = 1.3 if action.cell != NO_CELL or self.hero() is not None else 3
        if (action.cell == NO_CELL) == (action.direction < 0):
            self.highlight.ring(points[-1], 0.3)
        for button in self.bar.buttons:
            is_its_thing = button.thing and self.state.cells[action.cell] & button.thing.bit
            if is_its_thing or (self.bar.must_choose and button.verb == action.verb not in self.bar.chosen):
                self.highlight.ring(button.at, button.size[1] * 0.7)

    def gesture(self, move: Move) -> Gesture:
        return Gesture(self._way(move)[1])

    # Input

    def activate(self, cell: int, secondary: bool) -> None:
        self.input.tap(cell)

    def press(self, pointer: Pointer) -> bool:
        return self.input.press(pointer)

    def drag(self, pointer: Pointer) -> None:
        self.input.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.input.release(pointer)

    def cancel(self) -> None:
        self.input.cancel()

    def key(self, key: Key) -> bool:
        takes_cells = any(self.rule.book.verbs[verb].takes_cell for verb in self.bar.chosen)
        if not takes_cells and key.name in ("space", "enter"):
            return bool(self.bar.buttons) and self.input.key(Key("1"))
        return self.input.key(key) or (takes_cells and super().key(key))
