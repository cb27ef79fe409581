"""The rule: where the slab is at each millisecond, and what a drop leaves of it."""

import math
from collections.abc import Iterable

from puzzlet.plugin import Context, Fact, Facts, IllegalMove, Move, Rule, Signal, Step, emit
from puzzlet_rules.slice_stack.settings import Settings
from puzzlet_rules.slice_stack.state import EPSILON, Landing, Slab, State, Tower

SLOWEST = 0.05
"""No slab is slower than this, so one whose `speed` has run down to nothing still comes over the tower."""

TEMPLATE = """\
title: Tower
description: Drop each slab when it is over the tower.
grid: {type: plane, size: [3, 3]}
rules:
  - type: slice-stack
    speed: min(3.8, 6 / max(length, width))
    tolerance: 0.1
win: height >= 10
score: height
"""


class SliceStack(Rule[Settings, State]):
    """A slab slides over the tower. Drop it, and the overhang is cut off and falls."""

    type = "slice-stack"
    template = TEMPLATE
    default_grid = "plane"
    timed = True
    view = ".view:StackView"
    brushes = ".brushes:StackBrushes"
    solver = ".solver.solver:StackSolver"
    bots = ".bots:StackBots"
    edits = ".edits:StackEdits"
    verbs = {"drop": "`drop` lets the slab fall where it is now. Time passes with `wait`."}
    fact_info = {
        "height": Fact(
            int, "Height", "Slabs placed, not counting the base.", to_reach="Build {amount} slabs high"
        ),
        "length": Fact(
            float, "Length", "The top slab's size along x.", to_reach="Keep the length at {amount} or more"
        ),
        "width": Fact(
            float, "Width", "The top slab's size along z.", to_reach="Keep the width at {amount} or more"
        ),
        "combo": Fact(
            int, "Combo", "Snaps in a row, up to now.", to_reach="Make {amount} perfect drops in a row"
        ),
        "best_combo": Fact(
            int,
            "Best combo",
            "The most snaps in a row so far.",
            to_reach="Make {amount} perfect drops in a row",
        ),
        "perfects": Fact(int, "Perfect drops", "Snaps in all.", to_reach="Make {amount} perfect drops"),
        "missed": Fact(bool, "Miss the tower", "Whether a slab has missed the tower."),
    }
    signals = {
        "placed": Signal(
            "A slab has landed. `offset` is how far it was from the centre, negative on the side where it "
            "appeared, and `perfect` is whether it snapped.",
            {"offset": float, "perfect": bool},
        ),
        "slab_missed": Signal("A slab has missed the tower."),
    }

    def setup(self) -> None:
        self.axes = ["xz".index(axis) for axis in self.settings.axes]
        speed = self.settings.speed.constant
        if speed is not None and speed <= 0:
            self.fault("`speed` must be above 0, or the slab never reaches the tower.", "speed")

    def axis(self, state: State) -> int:
        """The axis along which the slab now slides."""
        return self.axes[state.tower.height % len(self.axes)]

    def offset(self, state: State, later: float = 0) -> float:
        """How far the sliding slab is from the top slab's centre, now or so many milliseconds later."""
        travel = self.settings.travel
        covered = state.speed * (state.elapsed + later) / 1000 % (4 * travel)
        return covered - travel if covered <= 2 * travel else 3 * travel - covered

    def snaps(self, offset: float) -> bool:
        """Whether a drop that is this far off centre snaps into place."""
        return abs(offset) <= self.settings.tolerance + EPSILON

    def start(self, context: Context) -> State:
        return self._launched(State(Tower(Slab((0.0, 0.0), self.grid.extent))), context)

    def _launched(self, state: State, context: Context) -> State:
        length, width = state.tower.top.size
        speed = context.number(self.settings.speed, {**self.facts(state), "length": length, "width": width})
        return state._replace(speed=max(float(speed), SLOWEST), elapsed=0)

    def moves(self, state: State) -> Iterable[Move]:
        return [] if state.missed else [Move("drop")]

    def wait(self, state: State, milliseconds: int, context: Context) -> Step[State]:
        return Step(state._replace(elapsed=state.elapsed + milliseconds))

    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        move.cells(self.grid, 0)
        if state.missed:
            raise IllegalMove("The last slab missed the tower, so there is no other.")
        axis, offset, top = self.axis(state), self.offset(state), state.tower.top
        size, perfect, offcut = top.size[axis], self.snaps(offset), None
        if perfect:
            combo = state.combo + 1
            state = state._replace(
                combo=combo, best_combo=max(combo, state.best_combo), perfects=state.perfects + 1
            )
            if (grow := self.settings.grow) and combo >= grow.after:
                top = top.resized(axis, min(size + grow.by, self.grid.extent[axis]))
        elif abs(offset) >= size - EPSILON:
            landing = Landing(axis, offset, False, top.shifted(axis, offset))
            return Step(state._replace(combo=0, missed=True), [emit("slab_missed")], landing)
        else:
            state = state._replace(combo=0)
            offcut = top.shifted(axis, (math.copysign(size, offset) + offset) / 2).resized(axis, abs(offset))
            top = top.shifted(axis, offset / 2).resized(axis, size - abs(offset))
        return Step(
            self._launched(state._replace(tower=state.tower.plus(top)), context),
            [emit("placed", offset=tidy(offset), perfect=perfect)],
            Landing(axis, offset, perfect, offcut),
        )

    def facts(self, state: State) -> Facts:
        length, width = state.tower.top.size
        return {
            "height": state.tower.height,
            "length": tidy(length),
            "width": tidy(width),
            "combo": state.combo,
            "best_combo": state.best_combo,
            "perfects": state.perfects,
            "missed": state.missed,
        }

    def has_lost(self, state: State) -> bool:
        return state.missed


def tidy(length: float) -> float:
    """A length as conditions see it, so that `length >= 2` holds for 1.9999999999999998."""
    return round(length, 9) + 0.0
