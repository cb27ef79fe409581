"""What the renderer should show of a board: each wire's course and colour, and when power reaches it."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from puzzlet.stage.kit import Look, Rgba, mix, shade
from puzzlet_rules.rotate_connect.layout import Layout
from puzzlet_rules.rotate_connect.poses import EVERY_COLOUR, Flags
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.view.shapes import Shapes
from puzzlet_rules.rotate_connect.view.wire_renderer import DASHED, FRAMED, GLARE_SECONDS, HATCHED, ROW, unit

Whole = NDArray[np.int64]

_SECONDS_A_TILE = 0.05
_LONGEST_FLOW = 0.75
_LONGEST_FADE = 0.25
_LONG_AGO = -9.0


def colour_names(board: Layout, bits: int) -> list[str]:
    return [name for index, name in enumerate(board.colours) if bits >> index & 1]


class Circuit:
    """Arrays are by cell, and by wire within the cell."""

    def __init__(self, board: Layout, shapes: Shapes, look: Look) -> None:
        self._board, self._shapes, self._look = board, shapes, look
        self.rows = np.zeros((board.count, board.poses.most_wires), ROW)
        self.rows["start"], self.rows["seconds"] = _LONG_AGO, 1
        self.now, self.settles = 0.0, _LONG_AGO
        """The view's clock, and when the last change of colour will be over."""
        self._is_terminal = ((board.gives | board.takes) != 0)[:, None]
        self._wire_of = np.zeros((board.count, board.width), np.int32)
        self._courses = np.full(self.rows.shape, -1, np.int64)
        self._inks = np.full(self.rows.shape, -1, np.int64)
        self._faces = np.full(board.count, -1)
        self._troubled: Flags = np.zeros(board.count, np.bool_)

    def _by_wire(self, by_side: NDArray[np.generic]) -> Whole:
        """The values at each wire's ends, joined by `or`."""
        merged = np.zeros(self.rows.shape, np.int64)
        for wire, column in enumerate(merged.T):
            for side, values in enumerate(by_side.T):
                column |= values * (self._wire_of[:, side] == wire)
        return merged

    def lay(self, power: Power) -> None:
        """Put the wires where they are."""
        board, sides = self._board, 1 << np.arange(self._board.width)
        self._wire_of = board.tables.wire.take(power.poses, axis=0)
        ends = self._by_wire(np.broadcast_to(sides, self._wire_of.shape))
        joined, alone = ends & (power.joined @ sides)[:, None], ~ends[:, 1:].any(axis=1, keepdims=True)
        courses = (
            board.grid.shape_of[:, None] << 20 | ends << 11 | joined << 2 | self._is_terminal * 2 | alone
        )
        changed = courses != self._courses
        kinds, kind = np.unique(courses[changed], return_inverse=True)
        strands = [
            self._shapes.each[key >> 20].strand(key >> 11 & 511, key >> 2 & 511, bool(key & 2), bool(key & 1))
            for key in kinds.tolist()
        ]
        self.rows["strand"][changed] = np.reshape(strands, (-1, 10))[kind]
        self._courses = courses

    def warn(self, power: Power | None) -> None:
        """Mark the loops and the closed islands, or none."""
        self.rows["striped"], self._troubled[:] = 0, False
        if power:
            if power.loops:
                self.rows["striped"] = looped = self._by_wire(power.looped)
                self._troubled |= looped.any(axis=1)
            if not power.all_lit:
                self._troubled[np.flatnonzero(power.island) // self._board.width] = True

    def face(self, held: Flags, pinned: Collection[int], lifted: Collection[int]) -> None:
        """Colour the tiles. `held` ones cannot turn, and `lifted` ones would with a click."""
        faces = held + self._troubled * 2
        faces[list(pinned)] |= 4
        faces[list(lifted)] |= 8
        changed = np.flatnonzero(faces != self._faces)
        for key in np.unique(faces[changed]).tolist():
            cells = changed[faces[changed] == key]
            self.rows["face"][cells, 0] = unit(self._face_color(*(bool(key >> bit & 1) for bit in range(4))))
            self.rows["pattern"][cells, 0] = (
                HATCHED if key & 1 else FRAMED if key & 4 else DASHED if key & 2 else 0
            )
        self._faces = faces

    def _face_color(self, held: bool, troubled: bool, pinned: bool, lifted: bool) -> Rgba:
        colors = self._look.colors
        color = colors.cell
        for applies, toward, share in (
            (held, colors.board, 0.6),
            (pinned, colors.accent, 0.14),
            (troubled, colors.bad, 0.24),
            (lifted, colors.text if self._look.dark else colors.accent, 0.11),
        ):
            color = mix(color, toward, share * applies)
        if "cell" in self._look.theme.images:
            # The theme's tile lies beneath, and only a tint goes over it.
            return (*color[:3], 150 * (color != colors.cell))
        return color

    def colour(self, power: Power, origin: int | None = None) -> None:
        """Colour the wires by their power: at once, or spreading from a change at `origin`."""
        board, rows = self._board, self.rows
        inks = self._by_wire(power.live) + power.exists * np.int64(1 << 31)
        if board.poses.has_colours:
            own = board.tables.colours.take(power.poses, axis=0)
            inks |= self._by_wire(own * (own != EVERY_COLOUR)) << 32
        cells, wires = changed = np.nonzero(inks != self._inks)
        was_live, self._inks = (self._inks[changed] & 0x7FFFFFFF) != 0, inks
        kinds, kind = np.unique(inks[changed], return_inverse=True)
        begun = rows["start"][changed] + rows["seconds"][changed] / 2 <= self.now
        rows["was"][cells[begun], wires[begun]] = rows["becomes"][cells[begun], wires[begun]]
        rows["becomes"][changed] = np.reshape([self._ink(key) for key in kinds.tolist()], (-1, 4))[kind]
        if origin is None or self._look.reduced_motion:
            rows["start"], self.settles = _LONG_AGO, _LONG_AGO
            return
        live = (inks[changed] & 0x7FFFFFFF) != 0
        self._flow(power, cells[live], wires[live])
        self._fade(cells[~live], wires[~live], origin, was_live[~live])

    def _ink(self, key: int) -> tuple[float, ...]:
        colors, charge = self._look.colors, key & 0x7FFFFFFF
        if not key:
            return 0, 0, 0, 0
        sources, own = colour_names(self._board, charge & EVERY_COLOUR), colour_names(self._board, key >> 32)
        tint = self._look.color(own[0]) if len(own) == 1 else None
        if not charge:
            return *unit(mix(colors.dead, shade(tint, -0.25), 0.7) if tint else colors.dead)[:3], 0
        if len(sources) > 1:
            return *unit(colors.text)[:3], 1
        return *unit(self._look.color(sources[0]) if sources else tint or colors.live)[:3], 1

    def _flow(self, power: Power, cells: Whole, wires: Whole) -> None:
        """Light these wires one after another, each from the side that is nearest to a source."""
        if not len(cells):
            return
        board, distance = self._board, power.distance
        mine = self._wire_of[cells] == wires[:, None]
        steps = (distance[cells] * mine).max(axis=1)
        before = distance.take(board.opposite.reshape(distance.shape)[cells])
        feeds = mine & power.joined[cells] & (before < steps[:, None])
        entries = self._shapes.middles[board.grid.shape_of[cells], feeds.argmax(axis=1)]
        steps -= steps.min()
        pace = min(_SECONDS_A_TILE, _LONGEST_FLOW / (int(steps.max()) + 1))
        self._schedule(cells, wires, steps * pace, pace * 1.15, entries * feeds.any(axis=1, keepdims=True))

    def _fade(self, cells: Whole, wires: Whole, origin: int, was_live: Flags) -> None:
        if len(cells):
            centres = self._board.grid.centres
            away = np.hypot(*(centres[cells] - centres[origin]).T)
            delays = away * min(0.012, _LONGEST_FADE / (away.max() + 1))
            self._schedule(cells, wires, np.where(was_live, delays, _LONG_AGO), 0.01, np.zeros(2))

    def _schedule(
        self,
        cells: Whole,
        wires: Whole,
        delays: NDArray[np.float64],
        seconds: float,
        entries: NDArray[np.float64],
    ) -> None:
        self.rows["start"][cells, wires], self.rows["seconds"][cells, wires] = self.now + delays, seconds
        self.rows["entry"][cells, wires] = entries
        self.settles = max(self.settles, self.now + float(delays.max()) + seconds)

    def surge(self, power: Power) -> None:
        """Send a flash along every live wire."""
        self.rows["was"] = self.rows["becomes"]
        self._flow(power, *np.nonzero(self._inks & 0x7FFFFFFF))

    def arrival(self, cell: int) -> float:
        """Seconds until this cell's latest change is half done."""
        row = self.rows[cell]
        return max(0.0, float((row["start"] + row["seconds"] / 2).max()) - self.now)

    @property
    def glaring(self) -> bool:
        return self.now <= self.settles + GLARE_SECONDS
