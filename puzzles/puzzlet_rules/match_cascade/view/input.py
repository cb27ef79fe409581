"""Turning the mouse and the keys into drags, swaps and taps."""

import math
from typing import TYPE_CHECKING

from puzzlet.plugin import Move
from puzzlet.stage.kit import DIRECTIONS, Key, Point, Pointer, Sprite, faded, shade, there_and_back
from puzzlet_rules.match_cascade.core.matches import smallest_tap
from puzzlet_rules.match_cascade.view.playback import STEP_SECONDS, SWAP_SECONDS

if TYPE_CHECKING:
    from puzzlet_rules.match_cascade.view.view import MatchView

_CURSOR_HELP = "Arrow keys", "Move the cursor"
SLANT_HELP = "Shift and an arrow key", "Go the slanting way, clockwise from the arrow"
_FEW_STEPS = 20


class Hand:
    """What the three ways of playing share. `held` is the cell that the player has picked."""

    controls: tuple[tuple[str, str], ...] = ()
    animating = False

    def __init__(self, view: "MatchView") -> None:
        self.view, self.board = view, view.board
        self.held: int | None = None

    def activate(self, cell: int) -> None: ...

    def go(self, cell: int) -> None:
        """An arrow key leads from the held cell to this one."""

    def press(self, pointer: Pointer, cell: int) -> None:
        self.activate(cell)

    def drag(self, pointer: Pointer) -> None: ...

    def release(self) -> None: ...

    def hover(self, cell: int | None) -> None:
        if self.held is None:
            self.mark([cell] if cell is not None and self.can_hold(cell) else [], 0.35)

    def update(self, seconds: float) -> None: ...

    def cancel(self) -> None:
        self.held = None
        self.mark([])

    def refused(self, cells: list[int]) -> None:
        if not self.view.playback.backlog:
            for cell in cells:
                self.view.playback.flourishes.shake(cell)

    def can_hold(self, cell: int) -> bool:
        rule, state = self.view.rule, self.view.state
        return rule.piece(state, cell) is not None and rule.is_free(state, cell)

    def mark(self, cells: list[int], opacity: float = 1) -> None:
        marks, colour = self.board.marks, faded(self.view.look.colors.cursor, opacity)
        marks.empty()
        for cell in cells:
            marks.add(self.view.cells.frame(cell, 0.04), self.board.centre(cell), color=colour)

    def key(self, key: Key) -> bool:
        """Returns whether the key went to a piece that is held."""
        if self.held is None or key.name not in (*DIRECTIONS, "backspace", "escape"):
            return False
        if key.name not in DIRECTIONS:
            self.cancel()
            return True
        # Leaning a little one way, or with Shift well the other, reaches all of six or eight neighbours.
        dx, dy = DIRECTIONS[key.name]
        heading = math.atan2(dx, dy) + math.radians(40 if key.shift else -10)
        if (cell := self.toward(self.held, heading, math.radians(25))) is not None:
            self.go(cell)
        return True

    def toward(self, cell: int, heading: float, within: float) -> int | None:
        """The neighbour that lies this way. Angles are clockwise from straight up."""
        x, y = self.board.centre(cell)
        for other in self.view.rule.steps_from(cell):
            to_x, to_y = self.board.centre(other)
            if math.cos(math.atan2(to_x - x, to_y - y) - heading) > math.cos(within):
                return other
        return None


class Tap(Hand):
    controls = (
        ("Click a group", "Clear it"),
        _CURSOR_HELP,
        ("Space or Enter", "Clear the group at the cursor"),
    )

    def activate(self, cell: int) -> None:
        self.view.host.play(self.view.rule.move_along([cell]))

    def hover(self, cell: int | None) -> None:
        rule, state = self.view.rule, self.view.state
        piece = None if cell is None else rule.piece(state, cell)
        if (
            cell is None
            or not piece
            or self.view.playback.backlog
            or piece.is_hidden
            or rule.refusal(state, [cell])
        ):
            self.mark([])
            return
        group = rule.group_at(state, cell)
        seen = [each for each in group if not (rule.piece(state, each) or piece).is_hidden]
        self.mark([cell], 0.35)
        colour = faded(shade(self.board.pictures.colour(piece), 0.35), 0.75)
        for each in seen if len(group) >= smallest_tap(rule.layout) else [cell]:
            self.board.marks.add(self.board.pictures.plate(0.02), self.board.centre(each), color=colour)


class Swap(Hand):
    controls = (
        ("Drag a piece to a neighbour, or click both", "Swap them"),
        _CURSOR_HELP,
        ("Space, then an arrow key", "Swap that way"),
    )
    _pressed: Point | None = None

    def activate(self, cell: int) -> None:
        if self.held is not None and cell in self.view.rule.steps_from(self.held):
            self.go(cell)
        elif cell == self.held:
            self.cancel()
        elif self.can_hold(cell):
            self.held = cell
            self.mark([cell])
            self.view.host.sound("pick")
        else:
            self.cancel()
            self.refused([cell])

    def press(self, pointer: Pointer, cell: int) -> None:
        # A piece that is picked already may still be dragged. It is put down if the mouse does not move.
        self._pressed, self._again = (pointer.x, pointer.y), cell == self.held
        if not self._again:
            self.activate(cell)

    def drag(self, pointer: Pointer) -> None:
        if self.held is None or self._pressed is None:
            return
        dx, dy = pointer.x - self._pressed[0], pointer.y - self._pressed[1]
        within = math.pi / len(self.board.pictures.corners)
        cell = self.toward(self.held, math.atan2(dx, dy), within)
        if cell is not None and math.hypot(dx, dy) > 0.4 * self.board.pitch:
            self.go(cell)

    def release(self) -> None:
        if self._pressed and self._again:
            self.cancel()
        self._pressed = None

    def go(self, cell: int) -> None:
        assert self.held is not None
        move = self.view.rule.move_along([self.held, cell])
        self.cancel()
        self.view.host.play(move)

    def refused(self, cells: list[int]) -> None:
        if len(cells) < 2 or self.view.look.reduced_motion or not all(map(self.can_hold, cells)):
            super().refused(cells)
        elif not self.view.playback.backlog:
            self.view.tweens.finish()
            for cell, other in (cells, cells[::-1]):
                if sprite := self.board.sprite(cell):
                    there = self.board.centre(other)
                    self.view.tweens.to(sprite, 2.2 * SWAP_SECONDS, ease=there_and_back, position=there)


class Drag(Hand):
    """The held piece follows the pointer, and a faint copy of it keeps its place on the board."""

    controls = (
        ("Drag a piece", "Carry it through the board, and push the others aside"),
        _CURSOR_HELP,
        ("Space or Enter", "Pick a piece up, or let it go"),
        ("Backspace", "Put it back"),
    )

    def __init__(self, view: "MatchView") -> None:
        super().__init__(view)
        self.path: list[int] = []
        self.carried = False
        """True while the move is being played: the pieces are in their new places already."""
        self._parts: list[Sprite] = []
        self._pointer: Point = 0, 0
        self._seconds = 0.0

    @property
    def animating(self) -> bool:  # type: ignore[override]
        return len(self.path) > 1 and self.view.rule.settings.drag_seconds is not None

    def activate(self, cell: int) -> None:
        if self.path:
            self.release()
            return
        self.view.catch_up()
        if not self.can_hold(cell) or not (ghost := self.board.sprite(cell)):
            self.refused([cell])
            return
        self.held, self.path, self._seconds = cell, [cell], 0
        above, pictures, colors = self.board.above, self.board.pictures, self.view.look.colors
        self._parts = [
            above.add(pictures.glow(), color=colors.shadow, grow=1.25),
            above.add(ghost.picture, grow=1.18),
            above.add(pictures.bar(), color=colors.outline),
            above.add(pictures.bar()),
            above.add(pictures.badge("0")),
        ]
        ghost.alpha, self._pointer = 70, self.board.centre(cell)
        self.view.host.sound("pick")
        self.view.drag_hint.follow(self.path)
        self.mark([])
        self._place()

    def press(self, pointer: Pointer, cell: int) -> None:
        self.cancel()
        self.activate(cell)
        self._pointer = pointer.x, pointer.y
        self._place()

    def drag(self, pointer: Pointer) -> None:
        """Follow the straight line from where the pointer last was, so that no cell is skipped."""
        left, bottom, right, top = self.view.cells.bounds()
        (x, y), end = self._pointer, (min(max(pointer.x, left), right), min(max(pointer.y, bottom), top))
        samples = math.ceil(math.dist((x, y), end) / self.board.pitch * 8)
        for sample in range(1, samples + 1):
            self._pointer = x + (end[0] - x) * sample / samples, y + (end[1] - y) * sample / samples
            while (cell := self._next_cell()) is not None and self._step(cell):
                pass
        self._place()

    def _next_cell(self) -> int | None:
        if self.held is None:
            return None
        rule = self.view.rule

        def distance(cell: int) -> float:
            return math.dist(self._pointer, self.board.centre(cell)) / self.board.pitch

        free = [cell for cell in rule.steps_from(self.held) if rule.is_free(self.view.state, cell)]
        nearest = min(free, key=distance, default=self.held)
        # To go diagonally the pointer must be able to pass the corners of cells without entering them.
        entered = not rule.settings.diagonal or distance(nearest) < 0.42 or distance(self.held) > 1.1
        return nearest if entered and distance(nearest) < distance(self.held) - 0.1 else None

    def go(self, cell: int) -> None:
        if self.view.rule.is_free(self.view.state, cell) and self._step(cell):
            self._pointer = self.board.centre(cell)
            self.view.cursor.place(cell)
            self._place()

    def _step(self, cell: int) -> bool:
        last = self.path[-1]
        # A step straight back restores the board, so it gives the step back too.
        if len(self.path) > 2 and cell == self.path[-2]:
            self.path.pop()
        elif len(self.path) > self.view.rule.settings.max_steps:
            return False
        else:
            self.path.append(cell)
        self.held = cell
        self.view.drag_hint.follow(self.path)
        self.view.playback.exchange(last, cell, STEP_SECONDS)
        self.view.host.sound("swap")
        return True

    def _place(self) -> None:
        if self.held is None:
            return
        settings, pitch, colors = self.view.rule.settings, self.board.pitch, self.view.look.colors
        shadow, piece, track, bar, badge = self._parts
        # Where it cannot follow, it strains toward the pointer from its cell.
        (x, y), (to_x, to_y) = self.board.centre(self.held), self._pointer
        share = min(1, pitch / max(math.hypot(to_x - x, to_y - y), 1e-6))
        x, y = piece.position = x + (to_x - x) * share, y + (to_y - y) * share
        shadow.position = x, y - 0.14 * pitch
        left = 1 - self._seconds / (settings.drag_seconds or math.inf)
        track.visible = bar.visible = settings.drag_seconds is not None
        track.position, bar.position = (x, y + 0.68 * pitch), (x - (1 - left) / 2, y + 0.68 * pitch)
        bar.stretch, bar.color = (left, 1), colors.good if left > 0.3 else colors.bad
        steps = settings.max_steps + 1 - len(self.path)
        badge.position, badge.visible = (x + 0.42 * pitch, y + 0.36 * pitch), steps <= _FEW_STEPS
        if badge.visible:
            badge.picture = self.board.pictures.badge(str(steps))

    def update(self, seconds: float) -> None:
        if self.animating:
            self._seconds += seconds / self.view.look.pace
            if self._seconds >= (self.view.rule.settings.drag_seconds or 0):
                self.release()
            self._place()

    def release(self) -> None:
        if self.held is None:
            return
        path, view, dropped_at = self.path, self.view, self._parts[1].position
        if ghost := self.board.sprite(self.held):
            ghost.alpha, ghost.position = 255, dropped_at
            view.tweens.to(ghost, STEP_SECONDS, position=self.board.centre(self.held))
        self._let_go()
        if len(path) > 1:
            self.board.shown = view.rule.preview(view.state, path)
            self._play(view.rule.move_along(path))

    def _play(self, move: Move) -> None:
        self.carried = True
        played = self.view.host.play(move)
        self.carried = False
        if not played:
            self.view.show(self.view.state)

    def _let_go(self) -> None:
        for part in self._parts:
            part.kill()
        self.held, self.path, self._parts = None, [], []
        self.view.drag_hint.follow(self.path)

    def cancel(self) -> None:
        if self.path:
            self._let_go()
            self.view.tweens.clear()
            self.board.reset(self.board.shown or self.view.state)
        super().cancel()


HANDS: dict[str, type[Hand]] = {"drag": Drag, "swap": Swap, "tap": Tap}
