"""The sprites of a board, and bringing them into line with a state."""

from collections.abc import Iterable, Iterator

import numpy as np

from puzzlet.stage.kit import Point, Sprite, View
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import Piece, State
from puzzlet_rules.match_cascade.view.pictures import Pictures

QUEUE_SHOWN = 3
QUEUE_SCALE = 0.46


def _differing(old: Iterable[bytes], new: Iterable[bytes]) -> list[int]:
    rows = [np.frombuffer(a, np.uint8) != np.frombuffer(b, np.uint8) for a, b in zip(old, new, strict=True)]
    return np.flatnonzero(np.any(rows, axis=0)).tolist() if rows else []


def _piece_rows(rule: MatchCascade, state: State) -> list[bytes]:
    """All that the picture of a piece depends on."""
    riding = [state.layers[cover - rule.layout.first_cover] for cover in rule.layout.riding]
    return [state.kind, state.extra, *filter(None, [state.fuse]), *riding]


def queue_cells(rule: MatchCascade) -> dict[int, int]:
    """For each queue that has anything written in it, the spawn cell at which it is shown."""
    layout = rule.layout
    cells = {queue - 1: cell for cell, queue in reversed(list(enumerate(layout.spawns))) if queue}
    return {queue: cell for queue, cell in cells.items() if layout.queues[queue]}


class BoardSprites:
    """`shown` is the state in the picture, which is behind the game's while a cascade plays."""

    def __init__(self, view: View[MatchCascade, State]) -> None:
        self._view, self.centre = view, view.cells.centre
        self.pictures = Pictures(view.rule, view.look, view.cells, view.art)
        self.pitch = 2 * self.pictures.radius
        """From the centre of a cell to that of the next."""
        self.ground, self._under = view.layer(still=True), view.layer(still=True)
        self.marks, self.pieces, self._over, self._badges, self._queues = (
            view.layer(kept=True) for _ in range(5)
        )
        self.built_in = view.layer(kept=True)
        self.above = view.layer()
        self._sprites: dict[int, Sprite] = {}
        self._covers: dict[int, list[Sprite]] = {}
        self._touched: set[int] = set()
        self._taken: set[Sprite] = set()
        self.shown: State | None = None
        self._queue_cells = queue_cells(view.rule)
        view.cells.plate(self.ground)
        view.cells.lay(self.ground)

    # Places

    def beyond(self, cell: int, cells_on: float) -> Point:
        """The point that lies so many cells on from a cell's centre, the way that it falls."""
        (x, y), (across, down) = self.centre(cell), self._view.rule.flow.ways[cell].tolist()
        return x + across * cells_on * self.pitch, y - down * cells_on * self.pitch

    def past_belt(self, belt: list[int], end: int) -> Point:
        """The point one cell on from an end of a belt, which is 0 or -1."""
        (x, y), (inner_x, inner_y) = self.centre(belt[end]), self.centre(belt[1 if end == 0 else -2])
        return 2 * x - inner_x, 2 * y - inner_y

    def body(self, cell: int, state: State) -> list[int]:
        """The cells of what is on this one. The first has the sprite."""
        layout = self._view.rule.layout
        return layout.bodies[layout.body_at[cell]] if layout.large[state.kind[cell]] else [cell]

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
        """Give a cell the sprite that it has in a state."""
        body = self.body(cell, state)
        piece = self._view.rule.piece(state, cell) if cell == body[0] else None
        was_large = self.shown is not None and len(self.body(cell, self.shown)) > 1
        if cell in self._sprites and (not piece or was_large != (len(body) > 1)):
            self._sprites.pop(cell).kill()
        if piece and cell in self._sprites:
            self._sprites[cell].picture = self.pictures.piece(piece)
        elif piece:
            (left, top), (right, bottom) = self.centre(body[0]), self.centre(body[-1])
            self._sprites[cell] = self.pieces.add(
                self.pictures.piece(piece), ((left + right) / 2, (top + bottom) / 2)
            )

    def changed(self, state: State) -> list[int]:
        """The cells whose pieces look different in a state."""
        rule = self._view.rule
        return (
            _differing(_piece_rows(rule, self.shown), _piece_rows(rule, state))
            if self.shown
            else list(rule.grid.cells)
        )

    def paint_ahead(self, state: State) -> Iterator[float]:
        """Paint the pictures that a state needs, a frame apart, since several at once would drop a frame."""
        for cell in self.changed(state):
            if (piece := self._view.rule.piece(state, cell)) and not self.pictures.is_made(piece):
                self.pictures.piece(piece).bitmap(self._view.camera.detail())
                yield 0

    def sync(self, state: State, also: Iterable[int] = ()) -> None:
        """Give each cell the pictures that it has in this state. `also` are cells whose sprites have gone."""
        old, cells = self.shown, self._view.grid.cells
        for cell in (*self.changed(state), *also):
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
        sprites, corner = [], -0.3 * self.pitch
        for name, layers in rule.covers(state, cell).items():
            if rule.layout.rides[rule.legend.numbers[name.lower()]]:
                continue
            is_over = self.pictures.styles[name] not in ("jelly", "jam")
            sprites.append(
                (self._over if is_over else self._under).add(self.pictures.cover(name, layers), (x, y))
            )
            if layers > 1:
                at = x + corner, y + (-corner if is_over else corner)
                sprites.append(self._badges.add(self.pictures.badge(str(layers)), at))
        self._covers[cell] = sprites
        self._touched.add(cell)

    def show_queues(self, state: State) -> None:
        """What waits behind each spawn cell, the next piece nearest."""
        view, rule = self._view, self._view.rule
        self._queues.empty()
        for queue, cell in self._queue_cells.items():
            waiting = rule.queue(state, queue)
            for place, token in enumerate(waiting[:QUEUE_SHOWN]):
                piece = rule.piece_of(rule.legend.read(token)) or Piece("?")
                self._queues.add(self.pictures.piece(piece), self._in_queue(cell, place), grow=QUEUE_SCALE)
            if more := len(waiting[QUEUE_SHOWN:]):
                label = view.art.text(f"+{more}", 0.22 * self.pitch, view.look.colors.muted)
                self._queues.add(label, self._in_queue(cell, QUEUE_SHOWN - 0.15))

    def _in_queue(self, cell: int, place: float) -> Point:
        return self.beyond(cell, -0.92 - QUEUE_SCALE * place)
