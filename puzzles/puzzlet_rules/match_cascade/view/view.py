"""The view: it joins the board's sprites, the playback of moves, and the player's hand."""

from functools import partial

from puzzlet.plugin import Move
from puzzlet.stage.kit import Bounds, Change, Key, Picture, Pointer, Rgba, View, there_and_back
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import Piece, State
from puzzlet_rules.match_cascade.view.drag_hint import DragHint
from puzzlet_rules.match_cascade.view.fixtures import Fixtures
from puzzlet_rules.match_cascade.view.input import HANDS, SLANT_HELP, Drag
from puzzlet_rules.match_cascade.view.playback import Playback
from puzzlet_rules.match_cascade.view.sprites import QUEUE_SCALE, QUEUE_SHOWN, BoardSprites, queue_cells

_LONGEST_BACKLOG = 6
_MOST_CHEERING = 200


def _appearance(rule: MatchCascade) -> object:
    """All that the pictures and the layout depend on, besides the grid."""
    settings = rule.settings
    covers = [(name, cover.model_dump(exclude={"layers"})) for name, cover in settings.covers.items()]
    families = [list(each.items()) for each in (rule.legend.kinds, settings.specials, settings.blockers)]
    built_in = (
        rule.flow.ways.tobytes(),
        settings.spawn,
        settings.portals,
        settings.walls,
        settings.belts,
        settings.drops,
    )
    return settings.input, settings.diagonal, settings.refill, covers, families, built_in


class MatchView(View[MatchCascade, State]):
    kit_only = touch_at_once = True

    def bounds(self) -> Bounds:
        rule, pitch = self.rule, 2 * self.cells.inner_radii[0]
        # What lies outside a cell, by how far: an exit's arrow ahead of it, and its drops and queue behind it.
        reaches = [(cell, 0.2) for cell in rule.layout.exit_cells]
        for drop, allowed in zip(rule.settings.drops.values(), rule.layout.drop_from, strict=True):
            reaches += [(cell, -0.3 * pitch) for cell, here in enumerate(allowed) if here and drop.origin]
        for queue, cell in queue_cells(rule).items():
            reaches.append(
                (cell, -pitch * QUEUE_SCALE * min(len(rule.layout.queues[queue]), QUEUE_SHOWN + 0.7))
            )
        across, down = zip((0, 0), *(rule.flow.ways[cell] * reach for cell, reach in reaches), strict=True)
        left, bottom, right, top = self.cells.bounds(0.3)
        return left + min(across), bottom - max(down), right + max(across), top - min(down)

    def build(self) -> None:
        self.board = BoardSprites(self)
        Fixtures(self, self.board).lay(self.board.ground, self.board.built_in)
        self.drag_hint = DragHint(self)
        self.playback = Playback(self, self.board)
        self.hand = HANDS[self.rule.settings.input](self)
        slants = self.rule.layout.step_ways > 4 and self.rule.settings.input != "tap"
        self.controls = [*self.hand.controls, *[SLANT_HELP] * slants]
        self._hovered: int | None = None
        self.board.pictures.glow().bitmap(self.camera.detail())

    def adopt(self, rule: MatchCascade) -> bool:
        return _appearance(rule) == _appearance(self.rule)

    def colour_of(self, name: str) -> Rgba:
        return self.board.pictures.colours[name]

    def fact_picture(self, fact: str) -> Picture | None:
        number, pictures = self.rule.fact_sources.get(fact, ("", None))[1], self.board.pictures
        if not number:
            return None
        name, family, _ = self.rule.legend.things[number]
        if family == "covers":
            return pictures.cover(name, 1)
        piece = self.rule.piece_of(self.rule.legend.read(f"?:{name}" if family == "specials" else name))
        return pictures.icon(piece or Piece(name))

    def hint(self, move: Move) -> None:
        if move.verb == "drag":
            self.drag_hint.show(self.cells_in(move))
        else:
            super().hint(move)

    def show(self, state: State) -> None:
        self.hand.cancel()
        self.tweens.clear()
        self.playback.stop()
        self.board.reset(state)

    def catch_up(self) -> None:
        """Skip what is left of the animations."""
        if self.busy:
            self.show(self.state)

    def animate(self, change: Change[State]) -> None:
        if self.playback.backlog >= _LONGEST_BACKLOG:
            self.show(change.before)
        elif not self.playback.backlog and self.rule.settings.input == "swap":
            self.tweens.finish()
        self.hand.cancel()
        self.playback.add(change, isinstance(self.hand, Drag) and self.hand.carried)

    def cells_in(self, move: Move) -> list[int]:
        cells = super().cells_in(move)
        # A swap with an empty cell is made by moving the piece.
        return cells[::-1] if cells and self.rule.piece(self.state, cells[0]) is None else cells

    def refused(self, move: Move) -> None:
        self.hand.refused(self.cells_in(move))

    def ended(self, won: bool) -> None:
        self.hand.cancel()
        left, _, right, top = self.cells.bounds()
        for cell in self.grid.cells[:_MOST_CHEERING] if won and not self.look.reduced_motion else ():
            (x, y), piece, sprite = self.cells.centre(cell), self.board.piece(cell), self.board.sprite(cell)
            delay = (x - left + 0.3 * (top - y)) / (right - left) * 0.42
            if piece and sprite:
                self.tweens.to(sprite, 0.26, ease=there_and_back, delay=delay, grow=1.25)
                colour = self.board.pictures.colour(piece)
                self.tweens.after(
                    delay, partial(self.particles.burst, (x, y), colour, 2, size=0.26, shape="spark")
                )

    def update(self, seconds: float) -> None:
        playing = self.playback.backlog
        self.playback.update(seconds)
        self.hand.update(seconds)
        self.drag_hint.update(seconds)
        if not self.busy and self.hand.held is None:
            self.board.rest()
        if playing and not self.playback.backlog and self.host.active:
            self.hand.hover(self._hovered)

    @property
    def busy(self) -> bool:
        return bool(self.playback.backlog) or self.tweens.busy

    @property
    def suspense(self) -> int:
        return self.playback.backlog

    @property
    def animating(self) -> bool:
        return self.busy or self.hand.animating or self.drag_hint.animating

    # Input

    def activate(self, cell: int, secondary: bool) -> None:
        self.hand.activate(cell)

    def press(self, pointer: Pointer) -> bool:
        if pointer.cell is None or pointer.secondary:
            self.hand.cancel()
            return False
        self.hand.press(pointer, pointer.cell)
        return True

    def drag(self, pointer: Pointer) -> None:
        self._hovered = pointer.cell
        self.hand.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        self.hand.release()

    def cancel(self) -> None:
        self._hovered = None
        self.hand.cancel()

    def hover(self, pointer: Pointer | None) -> None:
        cell = pointer.cell if pointer else None
        if cell != self._hovered:
            self._hovered = cell
            self.hand.hover(cell)

    def key(self, key: Key) -> bool:
        return self.hand.key(key) or super().key(key)
