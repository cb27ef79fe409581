"""The view: a camera that follows the tower up, the sliding slab, and what each drop looks like."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from puzzlet.plugin import Move
from puzzlet.stage.kit import (
    Bounds,
    Change,
    Key,
    Particles,
    Picture,
    Point,
    Pointer,
    Surface,
    Tweens,
    View,
    faded,
    overshoot,
    shade,
    tr,
)
from puzzlet_rules.slice_stack.rule import SliceStack
from puzzlet_rules.slice_stack.state import Landing, Slab, State, Tower
from puzzlet_rules.slice_stack.view.art import Scenery
from puzzlet_rules.slice_stack.view.boxes import (
    COLOUR,
    HAZE,
    SIZE,
    Boxes,
    Tone,
    box,
    draw_boxes,
    table,
    trim_roofs,
)
from puzzlet_rules.slice_stack.view.camera import UP, Shot, Spot, flat, following, overview
from puzzlet_rules.slice_stack.view.input import drop_on_key, drop_on_press
from puzzlet_rules.slice_stack.view.offcuts import Offcuts

_WHITE = (1.0, 1.0, 1.0)
_FADE_IN_MS = 140
_MOST_RINGS = 4
_MIST = 0.36
_SKY_BANDS, _SKY_LAG = 8, 8


@dataclass(eq=False)
class _Halo:
    tower: Tower
    reach: float
    share: float = 0.0


class StackView(View[SliceStack, State]):
    fills = True
    controls = (("Click, Space or Enter", "Drop the slab"),)

    def bounds(self) -> Bounds:
        return -1, -1, 1, 1

    def build(self) -> None:
        settings = self.rule.settings
        self._thickness, self._unit = settings.thickness, max(self.grid.extent)
        self._girth = math.sqrt(math.prod(self.grid.extent))
        self._scenery = Scenery(
            self.look, f"{settings.speed.expression} {settings.axes} {settings.thickness}"
        )
        self._sky = Surface(self.camera, upside_down=True)
        self._sky_bands: dict[int, tuple[Point, float, int]] = dict.fromkeys(
            range(_SKY_BANDS), ((0, 0), 0, 0)
        )
        """What each band of the sky shows. The one that was drawn longest ago comes first."""
        self._sky_shot: object = None
        self._counter = self.layer(screen=True).add(self.art.text("0", 1))
        self.particles = Particles(self.look, self.camera, screen=True)
        self._ornament = Tweens()

    def show(self, state: State) -> None:
        self.offcuts = Offcuts(self._unit, self._thickness)
        self._ornament.clear()
        self._seconds = 0.0
        self._halos: list[_Halo] = []
        self.hinted: float | None = None
        self._flash, self._growth = 0.0, (0.0, 0.0)
        self._slabs = table([self._slab(floor.top, floor.height) for floor in state.tower.downward()][:-1])
        self._level, self.shot = float(state.tower.height), self._wanted()
        self._counted: tuple[int, int] | None = None

    # Where things are

    def _top(self, tower: Tower) -> Spot:
        return tower.top.centre[0], tower.height * self._thickness, tower.top.centre[1]

    def _slab(self, slab: Slab, level: int, haze: float = 0) -> tuple[float, ...]:
        (x, z), (length, width) = slab
        size = length, self._thickness, width
        return box(
            (x, (level - 0.5) * self._thickness, z), size, self._scenery.slab(level), haze=(haze, haze)
        )

    def _following(self) -> Shot:
        return following(
            self._top(self.state.tower), self.grid.extent, self.rule.settings.travel, self._thickness
        )

    def _wanted(self) -> Shot:
        if self.host.status == "playing":
            return self._following()
        return overview(self._top(self.state.tower), self.grid.extent, self._following())

    @property
    def scale(self) -> float:
        """Points in a world unit."""
        return self.shot.scale(*self.camera.rect.size)

    def on_screen(self, spot: Spot) -> Point:
        """In points from the centre of the rectangle."""
        x, y = flat(spot)
        return (x - self.shot.x) * self.scale, (y - self.shot.y) * self.scale

    def pixel(self, spot: Spot) -> Point:
        """In the window's points."""
        x, y = self.on_screen(spot)
        return self.camera.rect.x + x, self.camera.rect.y + y

    # Changes

    def animate(self, change: Change[State]) -> None:
        landing: Landing | None = change.effects
        if landing is None:
            return
        tower, level, self.hinted = change.after.tower, change.before.tower.height + 1, None
        if not change.after.missed:
            self._slabs = np.concatenate([table([self._slab(tower.top, level)]), self._slabs])
        if landing.perfect:
            self._celebrate(change.before.tower, tower, change.after.combo)
            return
        self._ornament.to(self, 0, _flash=0, _growth=(0, 0))
        self.host.sound("miss" if change.after.missed else "cut")
        if not self.look.reduced_motion:
            self.offcuts.release(landing, tower, level, self._scenery.slab(level))
        if change.after.missed:
            self.tweens.after(0.6, lambda: None)

    def _celebrate(self, before: Tower, tower: Tower, combo: int) -> None:
        self.host.sound("snap", combo - 1)
        width, height = self.camera.rect.size
        words = tr("Perfect") + (f" ×{combo}" if combo > 1 else "")
        size = math.ceil(min(height * 0.05, width * 0.07) * (1 + 0.05 * min(combo, 8)))
        self.particles.clear()
        self.particles.word(words, (0, height * 0.27), shade(self.look.colors.star, 0.45), size, 1.1)
        for ring in range(1 if self.look.reduced_motion else min(combo, _MOST_RINGS)):
            halo = _Halo(tower, 0 if self.look.reduced_motion else self._girth * (0.36 - 0.08 * ring))
            self._halos.append(halo)
            self._ornament.to(halo, 0.9, delay=0.12 * ring, share=1, then=partial(self._halos.remove, halo))
        if self.look.reduced_motion:
            return
        (length, breadth), (x, y, z) = tower.top.size, self._top(tower)
        self._flash, self._growth = 0.75, (before.top.size[0] - length, before.top.size[1] - breadth)
        self._ornament.to(self, 0.45, _flash=0)
        self._ornament.to(self, 0.35, ease=overshoot, _growth=(0, 0))
        for side in (-1, 1) if combo > 1 else ():
            at = self.on_screen((x + side * length / 2, y, z - side * breadth / 2))
            colour, count = self.look.colors.star, min(2 + combo, 10)
            self.particles.burst(
                at, colour, count, speed=height / 4, size=16, gravity=height / 4, shape="spark"
            )

    def ended(self, won: bool) -> None:
        height, at = self.camera.rect.height, self.on_screen(self._top(self.state.tower))
        for colour in self.look.palette if won else ():
            self.particles.burst(
                at, colour, 10, speed=height * 0.7, size=16, life=1.5, gravity=height / 2, shape="shard"
            )

    def fact_picture(self, fact: str) -> Picture | None:
        if fact == "missed":
            return None
        count, is_perfect = 3 if fact == "height" else 1, fact in ("combo", "best_combo", "perfects")
        paint = partial(self._scenery.paint_slabs, count=count, is_perfect=is_perfect)
        return self.art.picture(("slabs", count, is_perfect, self._scenery.slab(0)), 1.0, paint)

    def hint(self, move: Move) -> None:
        self.hinted = self.rule.offset(self.state, self.hint_wait)

    def update(self, seconds: float) -> None:
        self._ornament.update(seconds)
        self.offcuts.update(seconds)
        wanted, share = self._wanted(), 1 - math.exp(-seconds * 4)
        if self.look.reduced_motion or self.shot.is_near(wanted):
            share = 1
        self.shot = self.shot.toward(wanted, share)
        self._level += (self.state.tower.height - self._level) * share
        self._seconds += 0 if self.look.reduced_motion else seconds

    @property
    def busy(self) -> bool:
        return self.tweens.busy or not self.shot.is_near(self._wanted(), 0.01)

    @property
    def animating(self) -> bool:
        settling = self._ornament.busy or bool(self.offcuts.falling) or self.shot != self._wanted()
        return self.host.active or self.busy or settling

    # Drawing

    def draw(self) -> None:
        scenery, level, (width, height) = self._scenery, self._level, self.camera.rect.size
        climbed = level * self._thickness / self._following().height
        self._draw_sky(level, climbed)
        cubes = scenery.cubes(self.shot, width / height, level, climbed, self._seconds)
        boxes = np.concatenate([cubes, self._from_the_back(height / self.scale)])
        highlight = 0.9 if self.look.theme.outlines else 0.22
        draw_boxes(self._sky, boxes, self.camera.pixels, scenery.sky(level), self.shot, highlight)
        self._count(height)
        super().draw()

    def _draw_sky(self, level: float, climbed: float) -> None:
        """It changes slowly. So without a graphics card, only one band is drawn in each frame of a climb."""
        pixels, (left, bottom, right, top) = self.camera.pixels, self.camera.visible
        wanted, step = (pixels, round(level, 1), round(climbed * pixels[1] / 4)), (top - bottom) / _SKY_BANDS
        stale = [band for band, shown in self._sky_bands.items() if shown != wanted]
        # After a jump, bands from before it would show as a tear.
        is_near = all(
            shown[0] == pixels and abs(shown[2] - wanted[2]) <= _SKY_LAG for shown in self._sky_bands.values()
        )
        if self._sky.is_slow and is_near and self.shot != self._wanted():
            stale = stale[:1] if self.shot != self._sky_shot else []
        self._sky_shot = self.shot
        for band in stale:
            with self._sky.redrawing(
                (left, bottom + band * step, right, bottom + (band + 1) * step), clear=False
            ):
                self._scenery.draw_sky(self._sky, pixels, level, climbed)
            del self._sky_bands[band]
            self._sky_bands[band] = wanted
        self._sky.draw(opaque=True)

    def _from_the_back(self, seen: float) -> Boxes:
        """All the boxes, in an order in which each may cover those before. `seen` is the picture's height."""
        # Below the picture's foot all is lost in mist, which begins to gather well above it.
        x, _, z = self._top(self.state.tower)
        lowest = (self.shot.y - seen * 0.53 - flat((x, 0, z))[1]) / UP[1]
        clear = lowest + seen * _MIST / UP[1]
        boxes = np.concatenate([table(list(self.offcuts.boxes())), self._tower(lowest)])
        ends = boxes[:, 1:2] + boxes[:, 4:5] * (0.5, -0.5)
        boxes[:, HAZE] = np.clip((clear - ends) / (clear - lowest), 0, 1)
        boxes = np.concatenate([boxes, table(self._sliding() + self._rings())])
        # The camera looks down, so a higher box is never hidden by a lower one. The base counts as one slab.
        heights = boxes[:, 1] + np.maximum(boxes[:, 4] - self._thickness, 0) / 2
        heights[: len(self.offcuts.falling)] = self.offcuts.drawn_at()
        return boxes[heights.argsort(kind="stable")]

    def _tower(self, lowest: float) -> Boxes:
        """The slabs from the top down to a height, and the base if that is in sight."""
        slabs = self._slabs[: max(1, self.state.tower.height - math.floor(lowest / self._thickness))].copy()
        slabs[:1, COLOUR] += (1 - slabs[:1, COLOUR]) * self._flash
        length, width = self.grid.extent
        base = box((0, lowest / 2, 0), (length, -lowest, width), self._scenery.base())
        boxes = np.concatenate([slabs, table([base] if lowest < 0 else [])])
        trim_roofs(boxes)
        boxes[:1, SIZE] += self._growth[0], 0, self._growth[1]
        return boxes

    def _sliding(self) -> list[tuple[float, ...]]:
        state = self.state
        if self.host.status != "playing" or state.missed:
            return []
        slab = state.tower.top.shifted(self.rule.axis(state), self.rule.offset(state, self.host.lag))
        age = state.elapsed + self.host.lag
        haze = max(0.0, 1 - age / _FADE_IN_MS) * 0.8 if age and state.tower.height else 0
        return [self._slab(slab, state.tower.height + 1, haze)]

    def _rings(self) -> list[tuple[float, ...]]:
        rows, colour = [], _WHITE if self.look.dark else self._scenery.slab(self._level)
        for halo in self._halos:
            x, y, z = self._top(halo.tower)
            gap, band = halo.reach * halo.share, self._girth * 0.035 * (1 - 0.7 * halo.share)
            if halo.share:
                rows += _frame(
                    (x, y - self._thickness, z), halo.tower.top.size, gap, band, colour, 1 - halo.share
                )
        if self.hinted is not None:
            red, green, blue = (channel / 255 for channel in self.look.colors.hint[:3])
            slab = self.state.tower.top.shifted(self.rule.axis(self.state), self.hinted)
            at = slab.centre[0], (self.state.tower.height + 1) * self._thickness, slab.centre[1]
            rows += _frame(at, slab.size, 0, self._girth * 0.025, (red, green, blue), 0.9)
        return rows

    def _count(self, height: float) -> None:
        count, size = self.state.tower.height, math.ceil(height * 0.12)
        if self._counted != (count, size):
            self._counted = count, size
            self._counter.picture = self.art.text(str(count), size, faded(self.look.colors.text, 0.92))
        # At the end the camera pulls back, and the top of the tower takes its place.
        self._counter.position = 0, height * 0.41
        self._counter.visible = count > 0 and self.host.status == "playing"

    # Input

    def press(self, pointer: Pointer) -> bool:
        return drop_on_press(self.host, pointer)

    def key(self, key: Key) -> bool:
        return drop_on_key(self.host, key)


def _frame(
    centre: Spot, inner: Point, gap: float, band: float, colour: Tone, opacity: float
) -> list[tuple[float, ...]]:
    """Four flat strips around a rectangle."""
    (x, y, z), length, width = centre, inner[0] + 2 * gap, inner[1] + 2 * gap
    strips = [((x + side * (length + band) / 2, y, z), (band, 0, width)) for side in (-1, 1)]
    strips += [((x, y, z + side * (width + band) / 2), (length + 2 * band, 0, band)) for side in (-1, 1)]
    return [box(at, size, colour, opacity=opacity) for at, size in strips]
