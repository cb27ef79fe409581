"""The view of a component that has none: its tokens as pieces, and its listed moves as clicks."""

from collections import defaultdict
from typing import Any

import numpy as np

from puzzlet.plugin import HOLE, Move, Rule
from puzzlet.stage.boards.buttons import MORE, Buttons
from puzzlet.stage.boards.move_picker import MovePicker
from puzzlet.stage.kit import (
    WHITE,
    Bounds,
    Change,
    Fill,
    Gesture,
    Key,
    Linear,
    Painter,
    Picture,
    Pointer,
    Rgba,
    Sprite,
    View,
    ease_in_out,
    faded,
    ink_on,
    inset,
    mix,
    overshoot,
    shade,
    there_and_back,
    wobble,
)

_EMPTY = (HOLE, "_", "?", "")
_PEG = "o"
_MOST_ANIMATED = 400


class DefaultView(View[Rule[Any, Any], Any]):
    kit_only = True
    controls = (
        ("Click", "Play a cell, or pick the cells of a move in turn"),
        ("Right-click", "Play a cell's second move"),
        ("Arrows, Space", "Move the cursor, and play its cell"),
        ("1 to 9", "Press a button"),
    )

    def bounds(self) -> Bounds:
        left, bottom, right, top = self.cells.bounds(0.3)
        moves = MovePicker(self.rule.moves(self.state), self.cells_in)
        crowded = any(not moves.by_click([cell]) and moves.ending_at([cell]) for cell in self.grid.cells[:64])
        return left, bottom - (top - bottom) * 0.18 * bool(crowded or moves.ending_at([])), right, top

    def build(self) -> None:
        ground = self.layer(still=True)
        if len(self.grid.cells) <= _MOST_ANIMATED:
            self.cells.plate(ground)
        self.cells.lay(ground)
        self._pieces, self._marks, self._words = self.layer(), self.layer(), self.layer(screen=True)
        self._hovered = self.layer()
        self._buttons = Buttons(self.look, self.camera)
        self._tokens = [HOLE] * self.grid.count
        self._sprites: dict[int, Sprite] = {}
        self._listed: MovePicker | None = None
        self._pressed: int | None = None

    def adopt(self, rule: Rule[Any, Any]) -> bool:
        return True

    # Pictures

    def _color(self, token: str) -> Rgba:
        colors = self.look.colors
        if token.isdecimal() and len(token) < 9:
            # Numbers run through the colours, so that their order can be seen at a glance.
            ramp = colors.cyan, colors.blue, colors.purple, colors.pink, colors.orange, colors.yellow
            step, share = divmod(int(token) / max(len(self.grid.cells), 1) * 5 % 5, 1)
            return mix(ramp[int(step)], ramp[int(step) + 1], share)
        if len(token) == 1:
            initials = {"r": "red", "g": "green", "b": "blue", "y": "yellow", "p": "purple", _PEG: "orange"}
            return self.look.color(initials.get(token.lower(), token))
        return self.look.color(token)

    def _picture(self, cell: int, token: str) -> Picture:
        shape, color = int(self.grid.shape_of[cell]), self._color(token)
        corners, radius = self.cells.shapes[shape], self.cells.inner_radii[shape]

        def paint(painter: Painter) -> None:
            layers: list[tuple[float, Fill, float]] = [
                (-0.05, self.look.colors.shadow, 0.025),
                (-0.025, shade(color, -0.35), 0),
                (0.02, Linear(shade(color, 0.22), shade(color, -0.06)), 0),
            ]
            for lift, fill, blur in layers:
                if token == _PEG:
                    painter.circle((0, lift), radius * 0.66, fill, blur=blur)
                else:
                    painter.polygon(
                        np.add(inset(corners, radius * 0.17), (0, lift)), fill, radius=radius * 0.3, blur=blur
                    )
            if token == _PEG:
                painter.ellipse(
                    (-radius * 0.16, radius * 0.34),
                    (radius * 0.5, radius * 0.28),
                    faded(WHITE, 0.5),
                    blur=0.02,
                )
            else:
                label = token if len(token) <= 10 else token[:9] + "…"
                wide = sum(2 if letter >= "\u2e80" else 1 for letter in label)
                painter.text(label, (0, 0.02), radius * min(0.84, 2.3 / wide), ink_on(shade(color, 0.08)))

        return self.art.picture((shape, token, color), self.cells.size(cell, 0.04), paint, f"token.{token}")

    def _add(self, cell: int) -> Sprite:
        sprite = self._pieces.add(self._picture(cell, self._tokens[cell]), self.cells.centre(cell))
        self._sprites[cell] = sprite
        return sprite

    def _read(self, state: Any) -> tuple[list[int], list[str]]:
        """Take the new tokens. Returns the cells that changed, and the old tokens."""
        old, self._tokens = self._tokens, [str(token) for token in self.rule.tokens(state)]
        self._listed = None
        self._mark()
        self._words.empty()
        self._hovered.empty()
        facts = list(self.rule.facts(state).items())[:8] if not self.grid.count else []
        for row, (name, value) in enumerate(facts):
            fact = self.rule.describe(name)
            line = self.art.text(f"{fact.label if fact else name}: {value}", 24, self.look.colors.text)
            self._words.add(line, (0, (len(facts) / 2 - row) * 38))
        return [cell for cell in self.grid.cells if old[cell] != self._tokens[cell]], old

    def show(self, state: Any) -> None:
        self._read(state)
        self._pieces.empty()
        self._sprites.clear()
        for cell in self.grid.cells:
            if self._tokens[cell] not in _EMPTY:
                self._add(cell)

    def animate(self, change: Change[Any]) -> None:
        """A token that has left one cell and come to another slides there. Others shrink away and grow."""
        self.tweens.finish()
        changed, old = self._read(change.after)
        if change.move:
            self.host.sound("slide")
        if len(changed) > _MOST_ANIMATED:
            self.show(change.after)
            return
        named = self.cells_in(change.move) if change.move else []
        leaving: dict[str, list[Sprite]] = defaultdict(list)
        for cell in sorted(changed, key=lambda cell: cell not in named):
            if cell in self._sprites:
                leaving[old[cell]].append(self._sprites.pop(cell))
        # Where many cells swap two tokens, as lights do, nothing has really travelled.
        arrivals = [cell for cell in changed if self._tokens[cell] not in _EMPTY]
        for cell in arrivals:
            token, sprite = self._tokens[cell], self._add(cell)
            if leaving[token] and (len(named) > 1 or old.count(token) == 1):
                source = leaving[token].pop(0)
                sprite.position = source.position
                source.kill()
                self.tweens.to(sprite, 0.16, ease=ease_in_out, position=self.cells.centre(cell))
            else:
                sprite.grow = 0.2
                self.tweens.to(sprite, 0.22, ease=overshoot, grow=1)
        for sprite in (sprite for sprites in leaving.values() for sprite in sprites):
            self.tweens.to(sprite, 0.2, grow=0.2, alpha=0, then=sprite.kill)

    def ended(self, won: bool) -> None:
        cells = list(self._sprites)[:_MOST_ANIMATED] if won and not self.look.reduced_motion else []
        for order, cell in enumerate(cells):
            delay = 0.35 * order / len(cells)
            self.tweens.to(self._sprites[cell], 0.3, ease=there_and_back, delay=delay, grow=1.14)
            self.particles.burst(self.cells.centre(cell), self._color(self._tokens[cell]), 6, shape="spark")

    def refused(self, move: Move) -> None:
        self.tweens.finish()
        for cell in [] if self.look.reduced_motion else self.cells_in(move):
            if sprite := self._sprites.get(cell):
                self.tweens.to(sprite, 0.3, ease=wobble, center_x=sprite.center_x + 0.06)

    def hint(self, move: Move) -> None:
        cells = self.cells_in(move)
        self.highlight.cells(cells)
        if self._choice.by_click(cells)[:1] != [move] or not cells:
            hint, (x, y) = self.look.colors.hint, self.cells.centre(cells[0]) if cells else self.camera.centre
            self.highlight.layer.add(self.art.text(str(move), 0.26, hint, ink_on(hint)), (x, y + 0.35))

    def draw(self) -> None:
        super().draw()
        if self.host.active:
            self._buttons.draw()

    # Input

    @property
    def _choice(self) -> MovePicker:
        if self._listed is None:
            self._listed = MovePicker(self.rule.moves(self.state), self.cells_in)
        return self._listed

    def _mark(self) -> None:
        chosen, accent = self._choice.chosen, self.look.colors.accent
        self._buttons.offer(self._choice.ending_at(chosen))
        self._marks.empty()
        dot = self.art.picture("dot", 0.3, lambda painter: painter.circle((0, 0), 0.12, WHITE))
        for cell in chosen:
            self._marks.add(self.cells.frame(cell), self.cells.centre(cell), color=accent)
        for cell in self._choice.following(chosen) if chosen else ():
            self._marks.add(dot, self.cells.centre(cell), color=accent)

    def activate(self, cell: int, secondary: bool) -> None:
        idle = not self._choice.chosen
        move, verbs = self._choice.pick(cell, secondary), list(self.rule.verbs)
        if move:
            self.host.play(move)
        elif self._choice.chosen:
            self.host.sound("pick")
        elif idle and verbs and self._tokens[cell] != "_":
            # The rule has the words for why this cannot be played, or has not listed it.
            self.host.play(Move(verbs[min(secondary, len(verbs) - 1)], (self.grid.name(cell),)))
        self._mark()

    def _push(self, move: Move) -> None:
        if move is MORE:
            self._buttons.turn_page()
        else:
            self.host.play(move)

    def press(self, pointer: Pointer) -> bool:
        self._pressed = pointer.cell
        if move := self._buttons.at((pointer.x, pointer.y)):
            self._pressed = None
            self._push(move)
            return True
        return super().press(pointer)

    def drag(self, pointer: Pointer) -> None:
        cell, chosen = pointer.cell, self._choice.chosen
        if not chosen or cell is None or cell == self._pressed:
            return
        # The last cell of a move waits for the release, as the mouse may only be passing over it.
        if cell in self._choice.following(chosen) and not self._choice.by_click([*chosen, cell]):
            self._pressed = cell
            self.activate(cell, pointer.secondary)

    def release(self, pointer: Pointer) -> None:
        chosen = self._choice.chosen
        if not chosen or self._pressed is None:
            return
        if pointer.cell != self._pressed and (move := self._buttons.at((pointer.x, pointer.y))):
            self._push(move)
        elif pointer.cell not in (None, self._pressed) and pointer.cell in self._choice.following(chosen):
            self.activate(pointer.cell, pointer.secondary)

    def cancel(self) -> None:
        self._choice.chosen = []
        self._mark()

    def hover(self, pointer: Pointer | None) -> None:
        self._hovered.empty()
        if (
            pointer
            and pointer.cell is not None
            and pointer.cell in self._choice.following(self._choice.chosen)
        ):
            glow = faded(self.look.colors.cursor, 0.55)
            self._hovered.add(
                self.cells.frame(pointer.cell, 0.03), self.cells.centre(pointer.cell), color=glow
            )

    def key(self, key: Key) -> bool:
        shown = self._buttons.shown
        only_buttons = (
            key.name in ("space", "enter") and not self._choice.chosen and not self._choice.following([])
        )
        number = int(key.name) if key.name.isdecimal() else int(only_buttons)
        if 1 <= number <= len(shown):
            self._push(shown[number - 1])
            return True
        return super().key(key)

    def gesture(self, move: Move) -> Gesture:
        cells = self.cells_in(move)
        points, clicks, offered = (
            list(map(self.cells.centre, cells)),
            self._choice.by_click(cells),
            self._choice.ending_at(cells),
        )
        if move in offered and not (cells and clicks):
            place, rect = self._buttons.places(len(offered))[offered.index(move)], self.camera.rect
            points.append(self.camera.to_board(rect.x + place.x, rect.y + place.y))
        return Gesture(points, move in clicks[1:])
