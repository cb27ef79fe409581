"""Playing what moves did, one stage after another, while the game itself may be further on."""

import itertools
import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from puzzlet.stage.kit import Change, Falling, Point, Sprite, View, ease_in, ease_in_out, shade, tr
from puzzlet_rules.match_cascade.effects import (
    Blast,
    Cleared,
    Collected,
    Combo,
    Converted,
    Conveyed,
    Effects,
    Fell,
    Shuffled,
    Spread,
    Stage,
)
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.state import State
from puzzlet_rules.match_cascade.view.effects import POP_SECONDS, Flourishes
from puzzlet_rules.match_cascade.view.sprites import BoardSprites

Script = Iterator[float]
"""It yields the seconds to let pass before it goes on. 0 is until the next frame."""

STEP_SECONDS = 0.11
SWAP_SECONDS = 0.16
_COMBO_SECONDS = 0.28
_BLAST_SECONDS = 0.13
_MOST_TURNS = 14
_MOST_ANIMATED = 800
"""A stage that touches more cells than this is shown in one step."""
_GRAVITY = 62
_HURRY = 3
_LEISURELY_SECONDS = 6

Item = TypeVar("Item")


def _in_turns(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """One at a time or, where that would take more turns than this, several."""
    size = max(1, math.ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]


def _size(stage: Stage) -> int:
    match stage:
        case Cleared():
            return sum(len(combo.cells) for combo in stage.combos) + sum(
                len(each.cells) for each in stage.blasts
            )
        case Fell():
            return len(stage.legs)
        case Shuffled() | Conveyed() | Spread():
            return len(stage.moves)
    return len(stage.cells)


class Playback:
    def __init__(self, view: View[MatchCascade, State], board: BoardSprites) -> None:
        self._view, self._board, self._tweens = view, board, view.tweens
        self.flourishes = Flourishes(view, board)
        self._scripts: deque[Script] = deque()
        self.stop()

    def stop(self) -> None:
        self._scripts.clear()
        self.falling = Falling(_GRAVITY * self._board.pitch, 0 if self._view.look.reduced_motion else 0.2)
        self._entering: dict[Sprite, float] = {}
        self._pause = self._running = 0.0
        self.combos = 0
        """How many of the present move's combos have been shown."""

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
        for sprite, head in self._entering.items():
            sprite.alpha = round(255 * min(1, max(0, 1 - 1.5 * (sprite.center_y - head) / self._board.pitch)))

    def _play(self, change: Change[State], carried: bool) -> Script:
        effects: Effects | None = change.effects
        self.combos = 0
        if effects:
            yield from [STEP_SECONDS] if carried else self._carry(effects.path, change.before)
            for stage in effects.stages():
                match stage:
                    case _ if _size(stage) > _MOST_ANIMATED:
                        self._board.sync(stage.state)
                        yield POP_SECONDS
                    case Cleared():
                        yield from self._clear(stage)
                    case Fell():
                        yield from self._fall(stage)
                    case Collected():
                        yield from self._collect(stage)
                    case Shuffled():
                        yield from self._shuffle(stage)
                    case Converted():
                        yield from self._convert(stage)
                    case _:
                        self._board.sync(stage.state)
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

    # Clearing

    def _middle(self, cells: Sequence[int]) -> Point:
        """Where words about these cells go: among them, and clear of the board's sides."""
        x, y = self._view.cells.centres[list(cells)].mean(axis=0)
        left, _, right, _ = self._view.cells.bounds()
        margin = min(0.8 * self._board.pitch, (right - left) / 2)
        return min(max(x, left + margin), right - margin), y

    def _clear(self, stage: Cleared) -> Script:
        view, board, dragged = self._view, self._board, self._view.rule.settings.input == "drag"
        board.sync(stage.before)
        worn: dict[int, list[str]] = {}
        for cell, name in stage.worn:
            worn.setdefault(cell, []).append(name)
        strike = partial(self._strike, stage.state, worn)
        for combos in _in_turns(stage.combos, _MOST_TURNS if dragged else 1):
            self.combos += len(combos)
            view.host.sound("match", (self.combos if dragged else stage.chain) - 1)
            for combo in combos:
                for cell in combo.cells:
                    strike(cell, None if combo.made is None else board.centre(combo.made))
            if dragged:
                self._count(combos[-1])
                yield _COMBO_SECONDS
        for blasts in _in_turns(stage.blasts, _MOST_TURNS):
            for blast in blasts:
                self._set_off(blast, strike)
            yield _BLAST_SECONDS
        for cell in stage.hit:
            self._hit(cell, stage.state)
        struck = [cell for combo in stage.combos for cell in combo.cells]
        struck += [cell for blast in stage.blasts for cell in (blast.cell, *blast.cells)]
        if not dragged:
            self._score(stage, struck)
        if stage.blasts or not dragged:
            yield POP_SECONDS
        board.sync(stage.state, also=struck)
        for combo in stage.combos:
            if combo.made is not None:
                self.flourishes.appear(board.sprite(combo.made), board.pictures.colours[combo.kind])

    def _count(self, combo: Combo) -> None:
        colour, size = (
            shade(self._board.pictures.colours[combo.kind], 0.6),
            0.23 + 0.008 * min(self.combos, 10),
        )
        self._view.particles.word(
            tr("Combo {count}", count=self.combos), self._middle(combo.cells), colour, size, 1.2
        )

    def _score(self, stage: Cleared, struck: list[int]) -> None:
        if stage.points:
            chain = tr("Chain {count}", count=stage.chain) + "  " if stage.chain > 1 else ""
            colour = shade(self._view.look.colors.star, 0.5)
            self._view.particles.word(f"{chain}+{stage.points}", self._middle(struck), colour, 0.42)

    def _set_off(self, blast: Blast, strike: Callable[[int], None]) -> None:
        board, piece = self._board, self._board.piece(blast.cell)
        self._view.host.sound("blast")
        self.flourishes.blast(blast, board.pictures.colour(piece) if piece else self._view.look.colors.star)
        strike(blast.cell)
        for cell in blast.cells:
            distance = math.dist(board.centre(blast.cell), board.centre(cell))
            self._tweens.after(min(0.025 * distance, _BLAST_SECONDS), partial(strike, cell))

    def _strike(self, after: State, worn: dict[int, list[str]], cell: int, into: Point | None = None) -> None:
        board, piece = self._board, self._board.piece(cell)
        for name in worn.pop(cell, ()):
            self.flourishes.splinter(cell, board.pictures.colours[name], 5)
            board.refresh_covers(cell, after)
        if piece and piece.kind and (sprite := board.take(cell)):
            self.flourishes.pop(sprite, board.pictures.colour(piece), into)

    def _hit(self, cell: int, after: State) -> None:
        board, piece, left = self._board, self._board.piece(cell), self._view.rule.piece(after, cell)
        assert piece
        self._view.host.sound("hit")
        self.flourishes.splinter(cell, board.pictures.colour(piece), 4 if left else 10)
        if left and left.blocker:
            board.refresh(cell, after)
            self.flourishes.shake(cell)
        elif sprite := board.take(cell):
            self.flourishes.pop(sprite, board.pictures.colour(piece))

    # Moving

    def _fall(self, stage: Fell) -> Script:
        board, columns = self._board, self._view.grid.columns
        moved = board.move(stage.falls)
        board.sync(
            stage.state, also=[*(cell for cell, _ in stage.refills), *(cell for cell, _ in stage.falls)]
        )
        for cell, place in stage.refills:
            if sprite := board.sprite(cell):
                moved[cell], head = sprite, board.centre(board.heads[cell % columns])[1]
                sprite.center_y, self._entering[sprite] = head + place * board.pitch, head
        for cell, sprite in moved.items():
            x, y = board.centre(cell)
            if abs(sprite.center_x - x) > 1e-6:
                self._tweens.to(sprite, 0.18, ease=ease_in_out, center_x=x)
            self.falling.drop(sprite, y, landed=partial(self._view.host.sound, "land"))
        while self.falling.busy:
            yield 0
        for sprite in self._entering:
            sprite.alpha = 255
        self._entering.clear()

    def _collect(self, stage: Collected) -> Script:
        self._view.host.sound("star")
        for cell in stage.cells:
            if sprite := self._board.take(cell):
                below = sprite.center_y - 0.9 * self._board.pitch
                self._view.particles.burst(
                    sprite.position, self._view.look.colors.star, 12, size=0.26, shape="spark"
                )
                self._tweens.to(sprite, 0.35, ease=ease_in, center_y=below, alpha=0, then=sprite.kill)
        yield 0.3
        self._board.sync(stage.state)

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
