"""How the built-in parts look."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from puzzlet.plugin import Facts
from puzzlet.stage.kit import (
    WHITE,
    Linear,
    Painter,
    PartView,
    Rect,
    Rgba,
    faded,
    ink_on,
    mix,
    overshoot,
    shade,
)
from puzzlet_rules.parts import Bar, Button, Label, Picture

_INK: Rgba = (20, 14, 30, 255)
_GREYED: Rgba = (150, 150, 160, 150)


def _whole(box: Rect, widest: float, tallest: float) -> Rect:
    """The middle of a box, no larger than this, and on whole points so that edges are sharp."""
    width, height = (
        max(int(min(side, most)) // 2 * 2, 8) for side, most in zip(box.size, (widest, tallest), strict=True)
    )
    return Rect.around(round(box.x), round(box.y), width, height)


class PictureView(PartView[Picture, Path | None]):
    def read(self, facts: Facts) -> Path | None:
        return self.file(self.part.settings.image, facts)

    def aspect(self, file: Path | None) -> float | None:
        return self.aspect_of(file) if file else None

    def show(self, file: Path | None) -> None:
        if file:
            self.layer.add(self.image(file, self.box.size), (self.box.x, self.box.y))

    def animate(self, before: Path | None, after: Path | None) -> None:
        for sprite in self.layer if not self.look.reduced_motion else ():
            sprite.grow, sprite.alpha = 0.6 if self.part.settings.at else 1, 0
            self.tweens.to(sprite, 0.35, ease=overshoot, grow=1, alpha=255)


class LabelView(PartView[Label, str]):
    height = 40

    def read(self, facts: Facts) -> str:
        return self.words(self.part.settings.text, facts)

    def show(self, text: str) -> None:
        if not text.strip():
            return
        box, colors = self.box, self.look.colors
        self.write(text, box.inset(10, 1), min(box.height * 0.5, 22), colors.text)
        lines = list(self.layer)
        width = min(max(line.size[0] for line in lines) + 20, box.width)
        height = min(lines[0].center_y - lines[-1].center_y + lines[0].size[1] + 6, box.height)
        # In steps, so that a number that changes does not need a new plate each time.
        plate = _whole(box, -(-width // 16) * 16, height)
        self.layer.add(self.art.picture(plate.size, plate.size, self._plate), (plate.x, plate.y))
        self.layer.extend(lines)

    def _plate(self, painter: Painter) -> None:
        painter.rect((0, 0), painter.size, faded(self.look.colors.panel, 0.88), radius=14)


class Amount(NamedTuple):
    share: float
    text: str


class BarView(PartView[Bar, Amount]):
    height = 32

    def read(self, facts: Facts) -> Amount:
        settings = self.part.settings
        value, most = self.number(settings.value, facts), self.number(settings.max, facts)
        usual = f"{max(round(value), 0):,} / {round(most):,}"
        text = self.words(settings.text, facts) if settings.text else usual
        return Amount(min(max(value / most, 0), 1) if most > 0 else 0, text)

    def show(self, amount: Amount) -> None:
        box, written = _whole(self.box, 900, 32), self.part.settings.color
        color = self.look.color(written) if isinstance(written, str) else written
        self.layer.add(self.art.picture(box.size, box.size, self._trough), (box.x, box.y))
        self._room = box.inset(4, 4)
        size = 4, max(self._room.height, 2)
        self._trail, self._fill = (
            self.layer.add(self.art.picture((each, size), size, partial(_gloss, each)))
            for each in (WHITE, color)
        )
        self._reach(amount.share, amount.share)
        self.write(amount.text, box, box.height * 0.55, WHITE, _INK)

    def animate(self, before: Amount, after: Amount) -> None:
        """What is lost stays white for a moment, so that the size of a blow can be seen."""

        def step(share: float) -> None:
            now = before.share + (after.share - before.share) * share
            self._reach(min(now, after.share), max(now, after.share))

        step(0)
        self.tweens.run(0.45, step, delay=0.2)

    def _reach(self, fill: float, trail: float) -> None:
        for sprite, share in (self._fill, fill), (self._trail, trail):
            width = self._room.width * share
            sprite.position, sprite.stretch = (self._room.left + width / 2, self._room.y), (width / 4, 1)
        self._trail.visible = trail > fill

    def _trough(self, painter: Painter) -> None:
        width, height = painter.size
        painter.rect((0, 0), (width, height), self.look.colors.outline, radius=8)
        painter.rect((0, 0), (width - 4, height - 4), _INK, radius=6)


def _gloss(color: Rgba, painter: Painter) -> None:
    height = painter.size[1]
    painter.rect((0, 0), (12, height + 2), Linear(shade(color, 0.05), shade(color, -0.25)))
    painter.rect((0, height * 0.3), (12, height * 0.2), faded(WHITE, 0.3))


class Face(NamedTuple):
    text: str
    file: Path | None
    badge: str


class ButtonView(PartView[Button, Face]):
    height = 64

    def read(self, facts: Facts) -> Face:
        settings = self.part.settings
        badge = f"{self.number(settings.count, facts):,.0f}" if settings.count else ""
        return Face(self.words(settings.text, facts), self.file(settings.image, facts), badge)

    def show(self, face: Face) -> None:
        box, state = self.box, self.press_state
        if face.text or (face.file and not self.part.settings.at):
            box = _whole(box, 190 if face.text else 96, 96)
            self._show_plate(face, box)
        elif face.file:
            grow = {"pointed": 1.08, "picking": 1.08, "held": 0.94}.get(state, 1)
            tint = _GREYED if state == "disabled" else WHITE
            self.layer.add(self.image(face.file, box.size), (box.x, box.y), color=tint, grow=grow)
        elif state not in ("ready", "disabled"):
            box = _whole(box, *box.size)
            self.layer.add(self.art.picture(("spot", box.size), box.size, self._spot), (box.x, box.y))
        if face.badge:
            self._show_badge(face.badge, box)

    def _show_plate(self, face: Face, box: Rect) -> None:
        colors, state = self.look.colors, self.press_state
        color = {
            "disabled": mix(colors.panel, colors.muted, 0.3),
            "picking": colors.star,
            "pointed": shade(colors.accent, 0.15),
        }.get(state, colors.accent)
        sunk = 3 if state in ("held", "picking") else 0
        picture = self.art.picture((color, sunk, box.size), box.size, partial(_plate, color, sunk))
        self.layer.add(picture, (box.x, box.y))
        room = Rect.around(box.x, box.y + 2 - sunk, box.width - 10, box.height - 10)
        if face.file:
            place, room = _shared(room) if face.text else (room, room)
            tint = _GREYED if state == "disabled" else WHITE
            self.layer.add(self.image(face.file, place.size), (place.x, place.y), color=tint)
        ink = colors.muted if state == "disabled" else ink_on(color)
        self.write(face.text, room, min(room.height * 0.6, 19), ink)

    def _show_badge(self, text: str, box: Rect) -> None:
        colors = self.look.colors
        color = colors.outline if self.press_state == "disabled" else colors.bad
        words = self.art.text(text, 15, WHITE if color == colors.bad else colors.text)
        size = max(words.size[0] + 6, 24), 24

        def paint(painter: Painter) -> None:
            painter.rect((0, 0), size, colors.panel, radius=16)
            painter.rect((0, 0), (size[0] - 4, size[1] - 4), shade(color, -0.15), radius=14)

        at = round(box.right - size[0] / 2), round(box.top - 8)
        self.layer.add(self.art.picture(("badge", color, size), size, paint), at)
        self.layer.add(words, at)

    def _spot(self, painter: Painter) -> None:
        size = painter.size[0] - 3, painter.size[1] - 3
        painter.rect((0, 0), size, faded(WHITE, 0.14), radius=10)
        painter.rect((0, 0), size, faded(WHITE, 0.6), radius=10, stroke=2)


def _shared(room: Rect) -> tuple[Rect, Rect]:
    """Places for a button's picture and its words: side by side where it is wide, and otherwise stacked."""
    if room.width >= 2.4 * room.height:
        side = min(room.height, 44)
        return Rect(room.left + 2, room.y - side / 2, side, side), Rect(
            room.left + side, room.bottom, room.width - side, room.height
        )
    return Rect(room.left, room.bottom + 18, room.width, max(room.height - 18, 4)), room._replace(height=19)


def _plate(color: Rgba, sunk: float, painter: Painter) -> None:
    width, height = painter.size
    painter.rect((0, -1.5), (width, height - 3), shade(color, -0.4), radius=16)
    painter.rect((0, 2.5 - sunk), (width, height - 5), Linear(shade(color, 0.18), color), radius=16)
