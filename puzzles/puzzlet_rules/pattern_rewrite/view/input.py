"""Swipes, drags, taps and keys, as moves."""

import heapq
import math
from collections import deque
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from puzzlet.plugin import NO_CELL, Chance, PuzzleError
from puzzlet.stage.kit import DIRECTIONS, Key, Point, Pointer
from puzzlet_rules.pattern_rewrite.core.machine import Action, Outcome
from puzzlet_rules.pattern_rewrite.view.motion import Piece, Track

if TYPE_CHECKING:
    from puzzlet_rules.pattern_rewrite.view.view import PatternView

_LETTERS = {"w": "up", "a": "left", "s": "down", "d": "right"}
_SWIPE_POINTS = 18
_CELLS_TO_PLAN_A_WALK = 150_000


class Reach(NamedTuple):
    """How far a picked piece can be moved in one direction."""

    action: Action
    """With as many steps as it can take."""
    tracks: dict[Piece, Track]
    stride: float
    """The length of one step."""

    def end(self, steps: int, start: Point, vector: Point) -> Point:
        return start[0] + vector[0] * self.stride * steps, start[1] + vector[1] * self.stride * steps


class Input:
    def __init__(self, view: "PatternView") -> None:
        self._view, self._rule = view, view.rule
        self.vectors: list[Point] = [(x, -y) for x, y in view.rule.directions.vectors.tolist()]
        self._down: Pointer | None = None
        self._is_drag = False
        self._held: tuple[Reach, float] | None = None
        """What is being dragged, and by how many steps."""
        self._reaches: dict[int, Reach] = {}
        self.selected: int | None = None
        self.walk = deque[Action]()
        """The steps that are left of a walk to a tapped cell."""
        self.begin = 0.0
        """The share of the move being played that a drag has already shown."""

    def _verb(self, takes_cell: bool, takes_direction: bool) -> int | None:
        verbs = self._rule.book.verbs
        fitting = (at for at in self._view.bar.chosen if verbs[at].takes_cell == takes_cell)
        return next((at for at in fitting if bool(verbs[at].directions) == takes_direction), None)

    def _outcome(self, action: Action, cells: tuple[int, ...] | None = None) -> Outcome | None:
        try:
            return self._rule.machine.play(cells or self._view.state.cells, action, Chance(0))
        except PuzzleError:
            return Outcome(cells or self._view.state.cells, [], [])  # Playing it reports the fault.

    def play(self, action: Action) -> bool:
        """A move that the rules refuse only nudges the board: walking into a wall needs no message."""
        verb = self._rule.book.verbs[action.verb]
        is_allowed = action.direction in (verb.directions or [-1])
        if is_allowed and self._rule.machine.can_start(self._view.state.cells, action):
            return self._view.host.play(self._rule.move_for(action))
        self._view.nudge(action)
        return False

    def _nearest(self, x: float, y: float, second: bool = False) -> int:
        """The direction nearest to a vector, or the next nearest. Of two as near, the clockwise one is first."""
        scores = [
            (-round((x * dx + y * dy) / math.hypot(x, y), 3), x * dy - y * dx) for dx, dy in self.vectors
        ]
        first, other = sorted(range(len(scores)), key=scores.__getitem__)[:2]
        return other if second and scores[other][0] < -0.1 else first

    # A piece that is picked, and then moved

    def reaches(self, verb: int, cell: int) -> dict[int, Reach]:
        """Where the piece on a cell can go, by direction."""
        found, kind, top = {}, self._rule.book.verbs[verb], len(self._rule.things.layers)
        for direction in kind.directions:
            steps, firings = 0, None
            while steps < (self._rule.machine.longest_line if kind.far else 1):
                if (outcome := self._outcome(Action(verb, cell, direction, steps + 1))) is None:
                    break
                steps, firings = steps + 1, outcome[1]
            if firings is not None:
                tracks = self._view.pieces.motion(firings).tracks
                own = (
                    tracks.get(each)
                    for layer in range(top)
                    if (each := self._view.pieces.at.get((cell, layer)))
                )
                track = next(filter(None, own), None)
                length = sum(math.hypot(*stride) for _, stride, _ in track.steps) if track else 0
                found[direction] = Reach(Action(verb, cell, direction, steps), tracks, length / steps or 1)
        return found

    def _targets(self) -> dict[Point, Action]:
        assert self.selected is not None
        start = self._view.cells.centre(self.selected)
        return {
            reach.end(steps, start, self.vectors[direction]): reach.action._replace(steps=steps)
            for direction, reach in self._reaches.items()
            for steps in range(1, reach.action.steps + 1)
        }

    def select(self, cell: int | None) -> None:
        """Pick a cell and mark where it can go, or with None put it down."""
        self._hold(None, 0)
        verb = self._verb(True, True)
        self._reaches = self.reaches(verb, cell) if cell is not None and verb is not None else {}
        self.selected = cell if self._reaches else None
        self._view.mark(self.selected, list(self._targets()) if self._reaches else [])

    def _hold(self, reach: Reach | None, steps: float) -> None:
        pieces = self._view.pieces
        if self._held and self._held[0] is not reach:
            pieces.place(self._held[0].tracks, 0)
        self._held = (reach, steps) if reach else None
        if reach:
            pieces.raise_up(reach.tracks)
            pieces.place(reach.tracks, steps / reach.action.steps)

    def _drop(self) -> None:
        """Play what has been dragged far enough, and let the rest glide back."""
        held, self._held = self._held, None
        self.select(None)
        if held is None:
            return
        (reach, done), view = held, self._view
        steps = min(int(done + (0.7 if done < 1 else 0.5)), reach.action.steps)
        self.begin = done / steps if steps else 0
        if not (steps and view.host.play(self._rule.move_for(reach.action._replace(steps=steps)))):
            view.tweens.run(
                0.1, lambda share: view.pieces.place(reach.tracks, (1 - share) * done / reach.action.steps)
            )
        self.begin = 0

    # The pointer

    def press(self, pointer: Pointer) -> bool:
        view = self._view
        self.walk.clear()
        if button := view.bar.button_at(pointer.x, pointer.y):
            self.select(None)
            if action := view.bar.press(button, view.state.cells):
                self.play(action)
            return True
        takes_swipes = self._verb(False, True) is not None
        if pointer.secondary or (pointer.cell is None and not takes_swipes and self.selected is None):
            return False
        self._down, self._is_drag = pointer, False
        return True

    def drag(self, pointer: Pointer) -> None:
        down, view = self._down, self._view
        if down is None:
            return
        x, y = pointer.x - down.x, pointer.y - down.y
        swiping = self._verb(False, True)
        least = min(_SWIPE_POINTS / view.camera.scale, 0.45) / (3 if swiping is None else 1)
        if not self._is_drag and math.hypot(x, y) < least:
            return
        if swiping is not None:
            self._down = None
            self.play(Action(swiping, NO_CELL, self._nearest(x, y)))
        elif self._verb(True, True) is not None:
            if not self._is_drag:
                self._is_drag = True
                view.pieces.finish()
                self.select(down.cell)
                view.mark(None, [])
            pulls = [(x * self.vectors[way][0] + y * self.vectors[way][1], way) for way in self._reaches]
            pull, way = max(pulls, default=(0, 0))
            reach = self._reaches[way] if pull > 0.6 * math.hypot(x, y) or (pull > 0 and self._held) else None
            self._hold(reach, min(pull / reach.stride, reach.action.steps) if reach else 0)

    def release(self, pointer: Pointer) -> None:
        down, self._down = self._down, None
        if down and self._is_drag:
            self._drop()
        elif down and self.selected is not None and (action := self._target_near(down)):
            self.select(None)
            self.play(action)
        elif down and down.cell is not None and pointer.cell == down.cell:
            self.tap(down.cell)
        elif down:
            self.select(None)

    def _target_near(self, pointer: Pointer) -> Action | None:
        gap, action = min((math.dist(at, pointer[:2]), action) for at, action in self._targets().items())
        return action if gap < 0.55 else None

    def tap(self, cell: int) -> None:
        """Play on a cell, pick it up, or walk toward it."""
        view = self._view
        if (verb := self._verb(True, False)) is not None:
            self.play(Action(verb, cell, -1))
        elif (verb := self._verb(True, True)) is not None:
            view.pieces.finish()
            was_selected = cell == self.selected
            self.select(None if was_selected else cell)
            if self.selected is not None:
                view.host.sound("pick")
            elif not was_selected:
                view.nudge(Action(verb, cell, -1))
        elif (verb := self._verb(False, True)) is not None and (hero := view.hero()) not in (None, cell):
            assert hero is not None
            x, y = np.subtract(view.cells.centre(cell), view.cells.centre(hero)).tolist()
            self.walk.extend(self._way_to(verb, hero, cell) or [Action(verb, NO_CELL, self._nearest(x, y))])
            self.walk_on()

    def _way_to(self, verb: int, hero: int, goal: int) -> list[Action]:
        """Moves that take the hero to a cell, one cell at a time, and change nothing else."""
        rule, centre, cells = self._rule, self._view.cells.centre, self._view.state.cells
        waiting: list[tuple[float, int, list[Action], tuple[int, ...]]] = [(0, hero, [], cells)]
        done: set[int] = set()
        while waiting and len(done) < max(40, _CELLS_TO_PLAN_A_WALK // len(cells)):
            _, here, way, cells = heapq.heappop(waiting)
            if here == goal:
                return way
            for direction in rule.book.verbs[verb].directions if here not in done else ():
                action, there = Action(verb, NO_CELL, direction), int(rule.directions.steps[direction][here])
                if there in done or not (outcome := self._outcome(action, cells)):
                    continue
                after, firings = outcome.cells, outcome.firings
                changed = {cell for each in firings for cell, old, new in each.cells if old != new}
                if changed == {here, there} and after[here] | after[there] == cells[here] | cells[there]:
                    estimate = len(way) + 1 + math.dist(centre(there), centre(goal))
                    heapq.heappush(waiting, (estimate, there, [*way, action], after))
            done.add(here)
        return []

    def walk_on(self) -> None:
        """Take the next step of a walk."""
        if self.walk and not (self._view.host.active and self.play(self.walk.popleft())):
            self.walk.clear()

    def cancel(self) -> None:
        self._down = None
        self.walk.clear()
        self.select(None)

    # Keys

    def key(self, key: Key) -> bool:
        """Returns False for the keys of the cursor, which are the kit's."""
        view, name = self._view, _LETTERS.get(key.name, key.name)
        if key.ctrl:
            return False
        if name.isdecimal() and 0 < int(name) <= len(view.bar.buttons):
            return self.press(Pointer(*view.bar.buttons[int(name) - 1].at, None))
        if name in ("space", "enter") and self._held:
            self._drop()
            return True
        if name not in DIRECTIONS:
            return False
        self.walk.clear()
        direction, verb = self._nearest(*DIRECTIONS[name], key.shift), self._verb(False, True)
        # Where the arrows must move the cursor, the letters still take the direction.
        if verb is not None and (key.name in _LETTERS or self._verb(True, False) is None):
            self.play(Action(verb, NO_CELL, direction))
            return True
        if self.selected is None:
            return False
        self._push(direction)
        return True

    def _push(self, direction: int) -> None:
        """An arrow key on the picked piece. A `far` move grows by a step, and waits for Space."""
        view, reach, held = self._view, self._reaches.get(direction), self._held
        if held and held[0] is not reach:
            self._hold(held[0] if held[1] > 1 else None, held[1] - 1)
        elif reach is None:
            view.host.sound("refuse")
        elif self._rule.book.verbs[reach.action.verb].far:
            self._hold(reach, min((held[1] if held else 0) + 1, reach.action.steps))
        else:
            assert self.selected is not None
            end = view.cells.at(*reach.end(1, view.cells.centre(self.selected), self.vectors[direction]))
            self.select(None)
            if self.play(reach.action) and end is not None:
                view.cursor.place(end)
