"""The sprites of the things on the board, and how they glide, fall, appear and vanish."""

import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from puzzlet.stage.kit import Falling, Sprite, ease_in, ease_out, linear, overshoot, there_and_back
from puzzlet_rules.pattern_rewrite.state import Firing
from puzzlet_rules.pattern_rewrite.view.art import TURNING, Pose, ThingArt
from puzzlet_rules.pattern_rewrite.view.motion import Motion, Piece, Place, Track, along, stages_of

if TYPE_CHECKING:
    from puzzlet_rules.pattern_rewrite.view.view import PatternView

_MOST_STAGES = 24
_MOST_BURSTS = 12
_MOST_ANIMATED = 600
"""A stage that touches more cells than this is shown at once."""


class Pieces:
    def __init__(self, view: "PatternView", art: ThingArt) -> None:
        self._view, self._art, self._rule, self._cells = view, art, view.rule, view.cells
        self._layers = [view.layer() for _ in view.rule.things.layers]
        self._falling, self._stages = Falling(), deque[list[Firing]]()
        self._ghosts: dict[Piece, Sprite] = {}
        self._begin, self._is_hurrying = 0.0, False
        self._is_showing = False
        """Whether the next stage must wait. It need not for a piece that is only swelling or growing."""
        self.at: dict[Place, Piece] = {}
        tallies = view.rule.fact_table.tallies
        self._shown = {name: tally for name, tally in tallies.items() if view.host.shows(name)}

    @property
    def busy(self) -> bool:
        return bool(self._stages) or self._falling.busy or self._view.tweens.busy

    @property
    def waiting(self) -> bool:
        """Whether something that a move has set off is yet to be shown."""
        return bool(self._stages)

    def show(self, cells: Sequence[int]) -> None:
        """Show a board at once. Pieces that are right already keep their sprites."""
        self._falling.clear()
        self._stages.clear()
        self._is_showing = False
        old, self.at = self.at, {}
        for cell, held in enumerate(cells):
            for thing in self._rule.things.within(held):
                piece = old.get((cell, thing.layer))
                self.at[cell, thing.layer] = piece if piece and piece.thing is thing else Piece(thing, cell)
        kept = {piece.sprite for piece in self.at.values()}
        for sprite in [sprite for layer in self._layers for sprite in layer if sprite not in kept]:
            sprite.kill()
        self._ghosts.clear()
        for (cell, _), piece in self.at.items():
            piece.cell = cell
            self._rest(piece)

    # Pictures

    def _holds(self, cell: int, piece: Piece) -> bool:
        other = self.at.get((cell, piece.thing.layer))
        return other is not None and other.thing is piece.thing

    def _links(self, piece: Piece) -> int:
        grid, cell = self._rule.grid, piece.cell
        beside = grid.neighbours[cell].tolist()[: grid.sides[cell]]
        same = [
            self._holds(other, piece) and not seam
            for other, seam in zip(beside, grid.seams[cell], strict=False)
        ]
        links = sum(is_same << side for side, is_same in enumerate(same))
        for side in range(len(same)) if piece.thing.keys.joined else ():
            if same[side] and same[side - 1]:
                diagonal = int(grid.neighbours[beside[side], (side - 1) % len(same)])
                links |= (len(same) != 4 or self._holds(diagonal, piece)) << 16 + side
        return links

    def _car(self, piece: Piece) -> tuple[int, int] | None:
        """The direction and the length of the straight piece that starts in this cell, or None further on."""
        steps, half = self._rule.directions.steps, len(self._rule.directions.names) // 2
        for way in range(half) if piece.thing.keys.joined else ():
            if self._holds(int(steps[way + half][piece.cell]), piece):
                return None
            cell, length = int(steps[way][piece.cell]), 1
            while self._holds(cell, piece):
                cell, length = int(steps[way][cell]), length + 1
            if length > 1:
                return way, length
        return half // 2, 1

    def _dress(self, piece: Piece) -> Sprite:
        """Give a piece the picture that suits its place."""
        thing, look = piece.thing, self._art.looks[piece.thing.bit]
        pose, angle, is_seen = Pose(int(self._rule.grid.shape_of[piece.cell])), 0.0, True
        piece.offset = 0, 0
        if look == "car":
            way, length = (car := self._car(piece)) or (0, 1)
            x, y = (self._rule.directions.vectors[way] * (1, -1)).tolist()
            pose, angle, is_seen = Pose(length=length), math.degrees(math.atan2(-y, x)), car is not None
            piece.offset = x * (length - 1) / 2, y * (length - 1) / 2
        elif look == "exit":
            (x, y), (left, bottom, right, top) = self._cells.centre(piece.cell), self._cells.bounds()
            angle = min((right - x, 0), (y - bottom, 90), (x - left, 180), (top - y, 270))[1]
        elif look in TURNING:
            pose = pose._replace(facing=piece.facing)
        elif look == "wall" or thing.keys.joined:
            pose = pose._replace(links=self._links(piece))
        elif look == "crate":
            under = sum(
                each.thing.bit for layer in range(thing.layer) if (each := self.at.get((piece.cell, layer)))
            )
            pose = pose._replace(
                is_home=any(thing.bit & up and under & low for up, low in self._shown.values())
            )
        picture = self._art.picture(thing, pose)
        sprite = piece.sprite = piece.sprite or self._layers[thing.layer].add(picture)
        sprite.picture, sprite.angle, sprite.visible = picture, angle, is_seen
        return sprite

    def _scale(self, piece: Piece) -> float:
        return self._art.scale(piece.thing, int(self._rule.grid.shape_of[piece.cell]))

    def _rest(self, piece: Piece) -> None:
        sprite, (x, y) = self._dress(piece), self._cells.centre(piece.cell)
        sprite.position, sprite.alpha = (x + piece.offset[0], y + piece.offset[1]), 255
        sprite.grow, sprite.stretch = self._scale(piece), (1, 1)

    # Moving

    def motion(self, firings: Sequence[Firing]) -> Motion:
        """What the first stage of these firings would do."""
        return Motion(self._rule, self._cells, self.at, next(stages_of(self._rule, firings), []))

    def place(self, tracks: dict[Piece, Track], share: float) -> None:
        """Show pieces part of the way along their tracks."""
        for piece, track in tracks.items():
            if (sprite := piece.sprite) is None or not track.steps:
                continue
            (x, y), other, part = along(track, share)
            sprite.position = x + piece.offset[0], y + piece.offset[1]
            sprite.alpha = round(255 * min(1, max(0, 1.6 * (1 - part) - 0.6))) if other else 255
            if other and part > 0:
                if piece not in self._ghosts:
                    self._ghosts[piece] = self._layers[piece.thing.layer].add(
                        sprite.picture, angle=sprite.angle
                    )
                ghost = self._ghosts[piece]
                ghost.position, ghost.alpha = other, round(255 * min(1, max(0, 1.6 * part - 0.6)))
            elif piece in self._ghosts:
                self._ghosts.pop(piece).kill()

    def raise_up(self, pieces: Iterable[Piece]) -> None:
        """Draw these over the others of their layers."""
        for piece in pieces:
            if piece.sprite:
                self._layers[piece.thing.layer].append(piece.sprite)

    def play(self, firings: Sequence[Firing], begin: float = 0) -> None:
        """Show what these firings did, after all that waits. A drag has already done `begin` of the first."""
        stages = list(stages_of(self._rule, firings))
        if len(stages) > _MOST_STAGES:
            stages[_MOST_STAGES:] = [[firing for stage in stages[_MOST_STAGES:] for firing in stage]]
        self._stages.extend(stages)
        self._begin = begin
        self.update(0)

    def update(self, seconds: float) -> None:
        self._falling.update(seconds)
        while self._stages and not self._falling.busy and not self._is_showing:
            self._start(self._stages.popleft())

    def finish(self) -> None:
        """Skip to the end of all that is being shown."""
        self._is_hurrying = True
        while self.busy:
            self._view.tweens.finish()
            self._falling.finish()
            self.update(0)
        self._is_hurrying = False

    def _start(self, stage: list[Firing]) -> None:
        motion, tweens = Motion(self._rule, self._cells, self.at, stage), self._view.tweens
        begin, self._begin, self.at = self._begin, 0, motion.pieces
        for piece, heir in motion.heirs.items():
            self._send_to(motion, piece, motion.cell_of(heir))
        for piece, track in motion.tracks.items():
            piece.cell = track.end
            if self._art.looks[piece.thing.bit] in TURNING and piece.sprite and track.steps:
                self.turn(piece, track.steps[-1][1])
        if self._is_hurrying or len(motion.touched) > _MOST_ANIMATED:
            self._collect(motion)
            self._end(motion)
            return
        moving = {piece: track for piece, track in motion.tracks.items() if piece.sprite and track.steps}
        self.raise_up(moving)
        falling = [piece for piece, track in moving.items() if track.falls and _is_straight(track)]
        gliding = {piece: track for piece, track in moving.items() if piece not in falling}
        for piece in falling:
            assert piece.sprite
            landed = partial(self._view.host.sound, "land") if piece is falling[0] else None
            self._falling.drop(
                piece.sprite, self._cells.centre(piece.cell)[1] + piece.offset[1], landed=landed
            )
        longest = max((len(track.steps) for track in gliding.values()), default=0)
        seconds = min(0.075 + 0.035 * longest, 0.5) if longest else 0
        if gliding:
            self._view.host.sound("slide", 3 if len(gliding) == 1 else 0)
            ease = linear if longest == 1 and not begin else ease_out
            tweens.run(seconds, lambda share: self.place(gliding, begin + (1 - begin) * share), ease=ease)
        for piece, track in gliding.items() if len(gliding) == 1 else ():
            passed = {self._cells.at(*end) for _, _, end in track.steps[:-1]}
            if any(each.cell in passed and each.thing.layer == piece.thing.layer for each in motion.gone):
                tweens.to(piece.sprite, seconds, ease=there_and_back, grow=1.3 * self._scale(piece))
        self._is_showing = True
        tweens.after(seconds, partial(self._exchange, motion, falling))

    def _send_to(self, motion: Motion, piece: Piece, cell: int) -> None:
        """A piece that merges goes straight to where its heir ends up."""
        if cell != motion.cell_of(piece):
            start, end = self._cells.centre(piece.cell), self._cells.centre(cell)
            count = max(1, round(math.dist(start, end)))
            stride = (end[0] - start[0]) / count, (end[1] - start[1]) / count
            points = [(start[0] + stride[0] * step, start[1] + stride[1] * step) for step in range(count + 1)]
            motion.tracks[piece] = Track(
                cell, [(points[at], stride, points[at + 1]) for at in range(count)], False
            )

    def turn(self, piece: Piece, stride: tuple[float, float]) -> None:
        """Make a piece that has a face look this way."""
        length = math.hypot(*stride) or 1
        piece.facing = round(stride[0] / length), round(stride[1] / length, 1)
        self._dress(piece)

    def _exchange(self, motion: Motion, falling: list[Piece]) -> None:
        """Once the pieces have arrived: take away those that are gone, and bring in the new."""
        view, tweens = self._view, self._view.tweens
        self._collect(motion)
        parents, wait = Counter(motion.heirs.values()), 0.0
        covered_in: dict[Piece, float] = {}
        """By new piece, the seconds until it hides the old ones."""
        born = [piece for piece in motion.born if piece not in motion.gone]
        first_beat = min(motion.born.values(), default=0)
        origin = min(
            (self._cells.centre(piece.cell) for piece in born), default=(0, 0), key=lambda at: at[0] - at[1]
        )
        self._settle_around(motion, but=[*born, *falling])
        for piece in born:
            self._rest(piece)
            assert piece.sprite
            sprite, full = piece.sprite, self._scale(piece)
            if parents[piece] > 1:
                tweens.to(sprite, 0.11, ease=there_and_back, grow=full * 1.16)
                covered_in[piece] = 0
            elif parents[piece]:
                delay = min(0.022 * math.dist(origin, sprite.position), 0.35)
                sprite.alpha, covered_in[piece] = 0, delay + 0.06
                wait = max(wait, covered_in[piece])
                tweens.to(sprite, 0.06, ease=linear, delay=delay, alpha=255)
            else:
                sprite.grow = 0.01
                tweens.to(
                    sprite,
                    0.14,
                    ease=overshoot,
                    delay=min(0.03 * (motion.born[piece] - first_beat), 0.3),
                    grow=full,
                )
        vanishing = [piece for piece in motion.gone if piece.sprite and piece not in motion.heirs]
        for number, piece in enumerate(vanishing):
            assert piece.sprite
            wait = max(wait, 0.2)
            tweens.to(piece.sprite, 0.2, ease=ease_in, grow=0.01)
            if number < _MOST_BURSTS:
                view.particles.burst(piece.sprite.position, self._art.colors[piece.thing.bit], 7, size=0.16)
        if vanishing or parents:
            highest = max((piece.thing.value for piece in parents), default=0)
            view.host.sound("match", min(highest.bit_length(), 12))
        for piece in motion.gone:
            if piece.sprite:
                tweens.after(covered_in.get(motion.heirs.get(piece, piece), wait), piece.sprite.kill)
        tweens.after(wait, lambda: setattr(self, "_is_showing", False))

    def _collect(self, motion: Motion) -> None:
        for piece in [piece for piece in motion.gone if piece not in motion.heirs][:_MOST_BURSTS]:
            for name, tally in self._shown.items():
                if tally.upper == tally.lower and tally.upper & piece.thing.bit and not self._is_hurrying:
                    self._view.host.collect(name, self._cells.centre(piece.cell))

    def _settle_around(self, motion: Motion, but: Sequence[Piece] = ()) -> None:
        for ghost in self._ghosts.values():
            ghost.kill()
        self._ghosts.clear()
        skipped, grid = set(but), self._rule.grid
        for cell in motion.touched.union(*map(grid.beside, motion.touched)):
            for layer in range(len(self._layers)):
                if (piece := self.at.get((cell, layer))) and piece not in skipped:
                    self._rest(piece)

    def _end(self, motion: Motion) -> None:
        for piece in motion.gone:
            if piece.sprite:
                piece.sprite.kill()
        self._settle_around(motion)


def _is_straight(track: Track) -> bool:
    return all(end[1] < start[1] for start, _, end in track.steps)
