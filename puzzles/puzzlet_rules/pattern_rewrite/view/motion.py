"""From the rules that fired to what each piece does: where it goes, and which come and go."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from puzzlet.stage.kit import Cells, Point, Sprite
from puzzlet_rules.pattern_rewrite.language.things import Thing
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.state import Carried, Firing

Place = tuple[int, int]
"""A cell and a layer."""


@dataclass(eq=False)
class Piece:
    """One thing in one cell."""

    thing: Thing
    cell: int
    sprite: Sprite | None = None
    offset: Point = (0, 0)
    """From its cell to its sprite. One cell of a car shows all of it."""
    facing: Point = (0, -1)


@dataclass
class Track:
    """The way that a piece goes, a cell at a time. Each step is where it starts, its stride, and where it ends:
    across the seam of a board that wraps, it ends somewhere else than its stride leads."""

    end: int
    steps: list[tuple[Point, Point, Point]] = field(default_factory=list)
    falls: bool = True


def stages_of(rule: PatternRewrite, firings: Sequence[Firing]) -> Iterator[list[Firing]]:
    """What is shown at once: all of the move's own rules, and then each rule that follows."""
    own = sum(len(verb.first) + len(verb.then) for verb in rule.book.verbs)
    return (list(stage) for _, stage in groupby(firings, lambda each: max(each.rule, own - 1)))


class Motion:
    """What a stage does to the pieces. It changes neither them nor the mapping that it is given."""

    def __init__(
        self, rule: PatternRewrite, cells: Cells, pieces: dict[Place, Piece], stage: Iterable[Firing]
    ):
        self._rule, self._cells, self.pieces = rule, cells, dict(pieces)
        self.tracks: dict[Piece, Track] = {}
        self.born: dict[Piece, int] = {}
        """Each new piece, with the beat on which it came."""
        self.gone: list[Piece] = []
        self.heirs: dict[Piece, Piece] = {}
        """For a piece that is gone, the one that it has turned or merged into."""
        self.touched: set[int] = set()
        for firing in stage:
            self._follow(firing)

    def _follow(self, firing: Firing) -> None:
        things, pieces = self._rule.things, self.pieces
        lifted = [
            (piece, each)
            for each in firing.carried
            for thing in things.within(each.things)
            if (piece := pieces.pop((each.start, thing.layer), None))
        ]
        changed = [(cell, before, after) for cell, before, after in firing.cells if before != after]
        gone = [
            pieces.pop((cell, thing.layer))
            for cell, before, after in changed
            for thing in things.within(before & ~after)
            if (cell, thing.layer) in pieces
        ]
        for piece, each in lifted:
            gone += filter(None, [pieces.get((each.end, piece.thing.layer))])
            pieces[each.end, piece.thing.layer] = piece
            self._carry(piece, each, firing)
        born = [
            pieces.setdefault((cell, thing.layer), Piece(thing, cell))
            for cell, _, after in changed
            for thing in things.within(after)
            if (cell, thing.layer) not in pieces
        ]
        self._bequeath(gone, born)
        self.born.update(dict.fromkeys(born, firing.beat))
        self.gone += gone
        self.touched.update(cell for cell, _, _ in firing.cells)

    def _bequeath(self, gone: list[Piece], born: list[Piece]) -> None:
        in_cell = {(piece.cell, piece.thing.layer): piece for piece in born}
        for piece in gone:
            if heir := in_cell.get((self.cell_of(piece), piece.thing.layer)):
                self.heirs[piece] = heir
            elif len(born) == 1 and born[0].thing.layer == piece.thing.layer:
                self.heirs[piece] = born[0]

    def cell_of(self, piece: Piece) -> int:
        """Where a piece has got to."""
        return self.tracks[piece].end if piece in self.tracks else piece.cell

    def _carry(self, piece: Piece, carried: Carried, firing: Firing) -> None:
        directions, centre, count = self._rule.directions, self._cells.centre, carried.steps
        onward, size = directions.steps[firing.direction], len(firing.cells)
        # Around a ring, all the way back is one step on.
        if 2 * abs(count) > size > 2 and onward[firing.cells[-1][0]] == firing.cells[0][0]:
            count -= size if count > 0 else -size
        way = (
            firing.direction
            if count > 0
            else (firing.direction + len(directions.names) // 2) % len(directions.names)
        )
        vector, cell = directions.vectors[way] * (1, -1), carried.start
        track = self.tracks.setdefault(piece, Track(cell))
        for _ in range(abs(count)):
            start, cell = centre(cell), int(directions.steps[way][cell])
            stride = np.subtract(centre(cell), start)
            x, y = (stride if stride @ vector > 0.99 * np.hypot(*stride) else vector).tolist()
            track.steps.append((start, (x, y), centre(cell)))
        track.end = carried.end
        track.falls &= directions.names[way] == "down" and self._rule.book.patterns[
            firing.rule
        ].directions == (way,)


def along(track: Track, share: float) -> tuple[Point, Point | None, float]:
    """Where a piece is after this share of its track. In a seam: also where it comes in, and how far it is."""
    done = share * len(track.steps)
    index = min(max(int(done), 0), len(track.steps) - 1)
    (start, (across, up), end), part = track.steps[index], done - index
    here = start[0] + across * part, start[1] + up * part
    is_seam = abs(start[0] + across - end[0]) + abs(start[1] + up - end[1]) > 0.01
    return here, (end[0] - across * (1 - part), end[1] - up * (1 - part)) if is_seam else None, part
