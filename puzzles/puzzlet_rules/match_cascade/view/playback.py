"""Playing what moves did, one stage after another, while the game itself may be further on."""

import itertools
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from puzzlet.stage.kit import Change, Point, Sprite, View, ease_in, ease_in_out, tr
from puzzlet_rules.match_cascade.effects import (
    Cleared,
    Collected,
    Converted,
    Conveyed,
    Effects,
    Fell,
    FusesEnded,
    Shuffled,
    Spread,
    Stage,
)
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State
from puzzlet_rules.match_cascade.view.effects import POP_SECONDS, Flourishes
from puzzlet_rules.match_cascade.view.falls import Falls, ways_down
from puzzlet_rules.match_cascade.view.rounds import Rounds, Script
from puzzlet_rules.match_cascade.view.sprites import BoardSprites

STEP_SECONDS = 0.11
SWAP_SECONDS = 0.16
_MOST_ANIMATED = 800
"""A stage that touches more cells than this is shown in one step."""
_BELT_SECONDS, _SPREAD_SECONDS = 0.42, 0.45
_MOST_STAGES = 120
"""The rest of a cascade that goes on longer than this is skipped."""
_HURRY = 3
_LEISURELY_SECONDS = 6


def _size(stage: Stage) -> int:
    match stage:
        case Cleared():
            struck = [*(combo.cells for combo in stage.combos), *(blast.cells for blast in stage.blasts)]
            return len(stage.chosen) + sum(map(len, struck))
        case Fell():
            return len(stage.legs)
        case Shuffled() | Conveyed() | Spread():
            return len(stage.moves)
    return len(stage.cells)


class Playback:
    """Each change becomes a script, and they run in turn."""

    def __init__(self, view: View[MatchCascade, State], board: BoardSprites) -> None:
        self._view, self._board, self._tweens = view, board, view.tweens
        self.flourishes = Flourishes(view, board)
        self.rounds = Rounds(view, board, self.flourishes)
        self._scripts: deque[Script] = deque()
        self.stop()

    def stop(self) -> None:
        self._scripts.clear()
        self.falling = Falls(
            self._board.pitch, not self._view.look.reduced_motion, partial(self._view.host.sound, "land")
        )
        self._pause = self._running = 0.0

    @property
    def backlog(self) -> int:
        return len(self._scripts)

    def add(self, change: Change[State], carried: bool) -> None:
        """`carried` is whether the player's own drag has already moved the pieces."""
        self._scripts.append(self._play(change, carried))

    def update(self, seconds: float) -> None:
        if not self._scripts:
            return
        # Hurry when the player has moved on, and when a cascade goes on and on.
        self._running += seconds
        pace = max(self._running / _LEISURELY_SECONDS, _HURRY if self.backlog > 1 else 1)
        if pace > 1:
            self._tweens.update(seconds * (pace - 1))
        self.falling.update(seconds * pace)
        self._pause -= seconds * pace
        # Time left over is not carried on, so a script never overtakes the tweens that it has started.
        while self._scripts and self._pause < 0:
            if (pause := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
                self._running = 0
            else:
                self._pause = pause

    def _play(self, change: Change[State], carried: bool) -> Script:
        effects: Effects | None = change.effects
        self.rounds.combos = 0
        scripts: dict[type, Callable[[Any], Script]] = {
            Cleared: self.rounds.play,
            Fell: self._fall,
            Collected: self._collect,
            Shuffled: self._shuffle,
            Converted: self._convert,
            Conveyed: self._convey,
            Spread: self._spread,
            FusesEnded: self._end_fuses,
        }
        if effects:
            yield from [STEP_SECONDS] if carried else self._carry(effects.path, change.before)
            for stage in itertools.islice(effects.stages(), _MOST_STAGES):
                if _size(stage) > _MOST_ANIMATED:
                    self._board.sync(stage.state)
                    yield POP_SECONDS
                    continue
                yield from self._board.paint_ahead(
                    stage.before if isinstance(stage, Cleared) else stage.state
                )
                yield from scripts[type(stage)](stage)
        self._board.sync(change.after)

    def exchange(self, cell: int, other: int, seconds: float) -> None:
        for place, sprite in self._board.move([(cell, other), (other, cell)]).items():
            self._tweens.to(sprite, seconds, position=self._board.centre(place))

    def _carry(self, path: Sequence[int], before: State) -> Script:
        seconds = SWAP_SECONDS if len(path) == 2 else STEP_SECONDS
        for cell, other in itertools.pairwise(path):
            self._view.host.sound("swap")
            self.exchange(cell, other, seconds)
            yield seconds
        if path:
            self._board.sync(self._view.rule.preview(before, path))

    # Moving

    def _fall(self, stage: Fell) -> Script:
        board, flow = self._board, self._view.rule.flow
        ways = ways_down(stage, flow, board)
        is_steady = bool(flow.portals) or not all(leg.is_fall for leg in stage.legs)
        board.move(stage.falls)
        board.sync(stage.state, also=[*ways, *(cell for cell, _ in stage.falls)])
        for cell, stops in ways.items():
            if sprite := board.sprite(cell):
                self.falling.drop(sprite, stops, is_steady)
        while self.falling.busy:
            yield 0

    def _collect(self, stage: Collected) -> Script:
        board = self._board
        self._view.host.sound("star")
        for cell in stage.cells:
            if (piece := board.piece(cell)) and (sprite := board.take(cell)):
                self._view.particles.burst(
                    sprite.position, self._view.look.colors.star, 12, size=0.26, shape="spark"
                )
                self._tweens.to(
                    sprite, 0.35, ease=ease_in, position=board.beyond(cell, 0.9), alpha=0, then=sprite.kill
                )
                self.flourishes.send_to_goal(cell, piece.blocker)
        yield 0.3
        board.sync(stage.state)

    def _convey(self, stage: Conveyed) -> Script:
        board, belts = self._board, self._view.rule.layout.belts
        sources = {cell: source for source, cell in stage.moves}
        self._view.host.sound("swap")
        for cell, sprite in board.move(stage.moves).items():
            belt = next(belt for belt in belts if cell in belt)
            if belt.index(cell) > belt.index(sources[cell]) or cell in self._view.grid.beside(sources[cell]):
                self._tweens.to(sprite, _BELT_SECONDS, ease=ease_in_out, position=board.centre(cell))
            else:
                self._wrap_round(
                    sprite, board.past_belt(belt, -1), board.past_belt(belt, 0), board.centre(cell)
                )
        board.sync(stage.state, also=[*sources])
        yield _BELT_SECONDS + 0.05

    def _wrap_round(self, sprite: Sprite, way_out: Point, way_in: Point, end: Point) -> None:
        """Off one end of a belt, and on at the other."""
        start = sprite.position

        def carry(share: float) -> None:
            (x, y), (to_x, to_y) = (start, way_out) if share < 0.5 else (way_in, end)
            sprite.position = (x + (to_x - x) * share, y + (to_y - y) * share) if share < 1 else end
            sprite.grow = abs(1 - 2 * share)

        self._tweens.run(_BELT_SECONDS, carry, ease=ease_in_out)

    def _spread(self, stage: Spread) -> Script:
        board = self._board
        eaten = [sprite for _, cell in stage.moves if (sprite := board.take(cell))]
        board.sync(stage.state, also=[cell for _, cell in stage.moves])
        self._view.host.sound("hit", -5)
        for sprite in eaten:
            self._tweens.to(sprite, _SPREAD_SECONDS, ease=ease_in, grow=0.4, alpha=0, then=sprite.kill)
        for source, cell in stage.moves:
            if new := board.sprite(cell):
                new.position, new.grow = board.centre(source), 0.55
                self._tweens.to(new, _SPREAD_SECONDS, ease=ease_in_out, position=board.centre(cell), grow=1)
        yield _SPREAD_SECONDS + 0.05

    def _end_fuses(self, stage: FusesEnded) -> Script:
        view, board = self._view, self._board
        board.sync(stage.state)
        view.host.sound("blast", -5)
        for cell in stage.cells:
            self.flourishes.flash(board.centre(cell), view.look.colors.bad, 3)
            self.flourishes.shake(cell)
            view.particles.ring(board.centre(cell), view.look.colors.bad, 3 * board.pitch, 0.6)
        yield 0.6

    def _shuffle(self, stage: Shuffled) -> Script:
        view, board = self._view, self._board
        view.particles.word(tr("Shuffle"), view.camera.centre, view.look.colors.text, 0.8, 1.3)
        yield 0.35
        view.host.sound("shuffle")
        for cell, sprite in board.move(stage.moves).items():
            self._tweens.to(
                sprite, 0 if view.look.reduced_motion else 0.55, ease=ease_in_out, position=board.centre(cell)
            )
        board.sync(stage.state, also=[source for source, _ in stage.moves])
        yield 0.6

    def _convert(self, stage: Converted) -> Script:
        board = self._board
        board.sync(stage.state)
        for cell in stage.cells:
            if piece := board.piece(cell):
                self._view.host.sound("power")
                self.flourishes.appear(board.sprite(cell), board.pictures.colour(piece))
        if stage.cells:
            yield 0.35
