"""The sprites of a board, and bringing them into line with a state."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from puzzlet.stage.kit import Point, Sprite, View, shade
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import Piece, State
from puzzlet_rules.match_cascade.view.pictures import Pictures

QUEUE_SHOWN = 3
QUEUE_SCALE = 0.46


def _differing(old: Iterable[bytes], new: Iterable[bytes]) -> list[int]:
    rows = [np.frombuffer(a, np.uint8) != np.frombuffer(b, np.uint8) for a, b in zip(old, new, strict=True)]
    return np.flatnonzero(np.any(rows, axis=0)).tolist() if rows else []


class BoardSprites:
    """`shown` is the state in the picture, which is behind the game's while a cascade plays."""

    def __init__(self, view: View[MatchCascade, State]) -> None:
        self._view, self.centre = view, view.cells.centre
        self.pictures = Pictures(view.rule, view.look, view.cells, view.art)
        self.pitch = 2 * self.pictures.radius
        """From the centre of a cell to that of the next."""
        self._ground, self._under = view.layer(still=True), view.layer(still=True)
        self.marks, self.pieces, self._over, self._badges, self._queues = (
            view.layer(kept=True) for _ in range(5)
        )
        self.above = view.layer()
        self._sprites: dict[int, Sprite] = {}
        self._covers: dict[int, list[Sprite]] = {}
        self._touched: set[int] = set()
        self._taken: set[Sprite] = set()
        self.shown: State | None = None
        self.heads = {cell % view.grid.columns: cell for cell in reversed(view.grid.cells)}
        """The top cell of each column that has any."""
        self._lay_ground()

    def _lay_ground(self) -> None:
        view, colors = self._view, self._view.look.colors
        view.cells.plate(self._ground)
        view.cells.lay(self._ground)
        if any(blocker.exits for blocker in view.rule.settings.blockers.values()):
            for cell in {cell % view.grid.columns: cell for cell in view.grid.cells}.values():
                x, y = self.centre(cell)
                colour = shade(colors.star, 0 if view.look.dark else -0.25)
                self._ground.add(self.pictures.way_out(), (x, y - self.pitch / 2 - 0.28), color=colour)

    # Pieces

    def piece(self, cell: int) -> Piece | None:
        return self._view.rule.piece(self.shown, cell) if self.shown else None

    def sprite(self, cell: int) -> Sprite | None:
        """For an animation. Whatever that does to it, `reset` puts right."""
        self._touched.add(cell)
        return self._sprites.get(cell)

    def take(self, cell: int) -> Sprite | None:
        """Give a sprite up, for the caller to see off."""
        if sprite := self.sprite(cell):
            self._taken.add(self._sprites.pop(cell))
        return sprite

    def move(self, moves: Iterable[tuple[int, int]]) -> dict[int, Sprite]:
        """Hand sprites from cell to cell, all at once, but leave them where they are drawn."""
        moved = {to: sprite for source, to in moves if (sprite := self.take(source))}
        for cell in moved:
            if replaced := self.take(cell):
                replaced.kill()
        self._sprites |= moved
        return moved

    def refresh(self, cell: int, state: State) -> None:
        piece = self._view.rule.piece(state, cell)
        if piece and cell in self._sprites:
            self._sprites[cell].picture = self.pictures.piece(piece)
        elif piece:
            self._sprites[cell] = self.pieces.add(self.pictures.piece(piece), self.centre(cell))
        elif cell in self._sprites:
            self._sprites.pop(cell).kill()

    def sync(self, state: State, also: Iterable[int] = ()) -> None:
        """Give each cell the pictures that it has in this state. `also` are cells whose sprites have gone."""
        old, cells = self.shown, self._view.grid.cells
        for cell in (*_differing(old[:2], state[:2]), *also) if old else cells:
            self.refresh(cell, state)
        for cell in _differing(old.layers, state.layers) if old else cells if state.layers else ():
            self.refresh_covers(cell, state)
        if not old or old.taken != state.taken:
            self.show_queues(state)
        self.shown = state

    def reset(self, state: State) -> None:
        """Show a state, whatever animations were cut short."""
        touched = sorted(self._touched)
        for sprite in (*self._taken, *filter(None, (self._sprites.pop(cell, None) for cell in touched))):
            sprite.kill()
        self.marks.empty()
        self.above.empty()
        self.sync(state, also=touched)
        for cell in touched:
            self.refresh_covers(cell, state)
        self.rest()

    def rest(self) -> None:
        """Every animation has run to its end, so there is nothing to put right."""
        self._touched.clear()
        self._taken.clear()

    # Covers and queues

    def refresh_covers(self, cell: int, state: State) -> None:
        rule, (x, y) = self._view.rule, self.centre(cell)
        for sprite in self._covers.pop(cell, ()):
            sprite.kill()
        covers: dict[str, Any] = dict(rule.settings.covers.items())
        sprites, corner = [], -0.28 * self.pitch
        for name, layers in rule.covers(state, cell).items():
            holds = covers[name].holds
            sprites.append(
                (self._over if holds else self._under).add(self.pictures.cover(name, holds, layers), (x, y))
            )
            if layers > 1:
                at = x + corner, y + (-corner if holds else corner)
                sprites.append(self._badges.add(self.pictures.badge(str(layers)), at, grow=0.85))
        self._covers[cell] = sprites
        self._touched.add(cell)

    def show_queues(self, state: State) -> None:
        """What waits above each column, the next piece lowest."""
        view, rule = self._view, self._view.rule
        self._queues.empty()
        for column in self.heads if isinstance(rule.settings.refill, dict) else ():
            waiting = rule.queue(state, column)
            for place, token in enumerate(waiting[:QUEUE_SHOWN]):
                piece = rule.piece_of(rule.legend.read(token)) or Piece("?")
                self._queues.add(self.pictures.piece(piece), self._in_queue(column, place), grow=QUEUE_SCALE)
            if more := len(waiting[QUEUE_SHOWN:]):
                label = view.art.text(f"+{more}", 0.22 * self.pitch, view.look.colors.muted)
                self._queues.add(label, self._in_queue(column, QUEUE_SHOWN - 0.15))

    def _in_queue(self, column: int, place: float) -> Point:
        x, y = self.centre(self.heads[column])
        return x, y + self.pitch * (0.92 + QUEUE_SCALE * place)
