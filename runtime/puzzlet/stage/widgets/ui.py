"""Controls on a canvas, worked by mouse or by keyboard alone."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from puzzlet.stage.kit import Look, faded, ink_on, mix, shade
from puzzlet.stage.platform import key
from puzzlet.stage.widgets.box import Box
from puzzlet.stage.widgets.ui_painter import UiPainter

Action = Callable[[], object]

_ARROWS = {key.LEFT: (-1, 0), key.RIGHT: (1, 0), key.UP: (0, -1), key.DOWN: (0, 1)}
_CONFIRM = (key.ENTER, key.NUM_ENTER, key.SPACE)


class Target(NamedTuple):
    """A part of the screen that takes clicks."""

    name: str
    box: Box
    action: Action
    adjust: Callable[[int], object] | None = None
    """What Left and Right do, in place of moving the focus."""
    takes_focus: bool = True


class Ui(UiPainter):
    """Input goes to the controls that were painted last."""

    def __init__(self, look: Look, sound: Callable[[str], object]) -> None:
        super().__init__(look)
        self._sound = sound
        self.now = 0.0
        self.stale = True
        """Set this when what should be painted has changed."""
        self.moving = False
        self.targets: dict[str, Target] = {}
        self.focus = ""
        self.by_keyboard = False
        self._hover = self._pressed = ""
        self._live = True
        self._eased: dict[Hashable, tuple[float, float, float]] = {}
        self._eased_before = self._eased

    def paint(self, pixels: tuple[int, int], painter: Action) -> None:
        """Lay the screen out again, by calling `painter`."""
        self._eased_before = self._eased
        self.start(pixels)
        self.stale = self.moving = False
        self.targets, self._eased, self._live = {}, {}, True
        painter()
        if self.focus not in self.targets and (first := self._focusable()):
            self.focus, self.stale = first[0].name, True

    def begin_page(self, focus: str) -> None:
        """Other controls are about to be painted, so the mouse is over none of the old ones."""
        self.focus, self._hover, self._pressed, self.stale = focus, "", "", True

    def behind(self, is_behind: bool) -> None:
        """What is painted behind a dialog takes no input."""
        self._live = not is_behind

    # Motion

    def progress(self, start: float, seconds: float) -> float:
        """From 0 to 1 over so many seconds, with repainting until then."""
        if self.look.reduced_motion:
            return 1
        done = (self.now - start) * self.look.speed / seconds
        self.moving |= done < 1
        return max(0, min(1, done))

    def eased(self, name: Hashable, goal: float, seconds: float = 0.14) -> float:
        """A value that glides to each new goal."""
        origin, old_goal, start = self._eased_before.get(name, (goal, goal, -1e9))
        value = origin + (old_goal - origin) * (1 - (1 - self.progress(start, seconds)) ** 3)
        self._eased[name] = (origin, goal, start) if goal == old_goal else (value, goal, self.now)
        self.moving |= goal != old_goal
        return goal if self.look.reduced_motion else value

    # Controls

    def target(self, target: Target, radius: float = 12) -> float:
        """Make a part of the screen a control. Returns how much it should be lit, from 0 to 1."""
        if not self._live:
            return 0
        self.targets[target.name] = target
        has_focus = self.by_keyboard and self.focus == target.name
        if has_focus:
            self.border(target.box.inset(-4.5), self.colors.cursor, radius + 4.5, 2.5)
        return self.eased(target.name, has_focus or (self._hover == target.name and not self.by_keyboard))

    def button(
        self, name: str, label: str, box: Box, action: Action, icon: str = "", *, primary: bool = False
    ) -> None:
        """A button with a label, an icon or both. `name` tells it from the others."""
        lit = self.target(Target(name, box, action))
        box = box.inset(1.5 * (self._pressed == name))
        color = shade(self.colors.accent, 0.16 * lit) if primary else self.raised(1.2 + 1.4 * lit)
        ink = ink_on(self.colors.accent) if primary else self.colors.text
        if primary or self.look.dark:
            self.plate(box, color)
        else:
            # A pale grey would be lost on a pale background.
            self.fill(box, self.raised(1.2 * lit), 12)
            self.border(box, self.colors.outline, 12)
        size = 19 if box.height > 50 else 16
        if label and self.width(label, 15, "bold") + size + 33 > box.width:
            icon = ""
        lead = (size + 13) * bool(icon)
        content = box.centred(min(box.width - 14, lead + self.width(label, size, "bold")), box.height)
        if icon:
            self.icon(icon, (content.x + size / 2 + 1, box.centre[1]) if label else box.centre, size + 4, ink)
        self.text(label, content.cut_left(lead)[1], size, ink, "bold", "centre")

    def tool(
        self,
        name: str,
        label: str,
        box: Box,
        action: Action | None,
        icon: str,
        shortcut: str | None = None,
        count: int | None = None,
    ) -> None:
        """An icon over its label. One with a `shortcut` is not tabbed to, and shows that while pointed at."""
        lit = self.target(Target(name, box, action, takes_focus=shortcut is None)) if action else 0
        self.plate(box.inset(1.5 * (self._pressed == name)), self.raised(1 + 1.6 * lit if action else 0.4))
        ink = self.colors.text if action else faded(self.colors.muted, 0.5)
        self.icon(icon, (box.centre[0], box.centre[1] - 10), 21, ink)
        caption = box.centred(box.width - 2, 18).moved(0, 14)
        words = shortcut if shortcut and lit > 0.5 else label
        self.text(words, caption, 14, self.colors.muted if action else ink, "bold", "centre")
        if count is not None:
            width = max(20, self.width(str(count), 14, "bold") + 8)
            badge, color = (
                Box(box.centre[0] + 11, box.y - 2, width, 20),
                self.colors.accent if count else self.raised(3),
            )
            self.fill(badge, color, 10)
            self.text(str(count), badge, 14, ink_on(color), "bold", "centre")

    def stepper(
        self,
        name: str,
        label: str,
        box: Box,
        options: Sequence[str],
        chosen: int,
        choose: Callable[[int], object],
    ) -> None:
        """A row in which arrows go round a list of options."""

        def step(by: int) -> None:
            choose((chosen + by) % len(options))

        lit = self.target(Target(name, box, lambda: step(1), step))
        self.plate(box, self.raised(0.8 + 0.9 * lit))
        control, caption = box.inset(4).cut_right(box.width * 0.5 if box.width > 440 else box.width - 8)
        back, middle = control.cut_left(44)
        forth, middle = middle.cut_right(44)
        for icon, part, action in ("left", back, lambda: step(-1)), ("right", forth, lambda: step(1)):
            lit = self.target(Target(f"{name} {icon}", part.inset(-1), action, takes_focus=False))
            self.icon(icon, part.centre, 18, mix(self.colors.accent, self.colors.text, lit))
        if caption.width:
            self.text(label, caption.inset(12, 0), 16)
        else:
            caption, middle = middle.cut_top(18)
            self.text(label, caption, 14, self.colors.muted, align="centre")
        self.text(options[chosen], middle.moved(0, -3), 16, None, "bold", "centre")
        marks = middle.cut_bottom(3)[0].centred(min(middle.width, 15 * len(options)), 3)
        for index, mark in enumerate(marks.cells(len(options), gap=3) if len(options) <= 16 else ()):
            self.fill(mark, self.colors.accent if index == chosen else faded(self.colors.text, 0.18), 2)

    def stars(self, box: Box, earned: int, most: int, size: float) -> None:
        """From the right end of the box. Those not earned are hollow."""
        if most > 5:
            self.text(f"{earned}/{most}", box.cut_right(size + 3)[1], size * 0.8, None, "bold", "right")
            earned, most = min(earned, 1), 1
        for index in range(most):
            centre = box.right - (most - index - 0.5) * (size + 1), box.centre[1]
            color = self.colors.star if index < earned else faded(self.colors.muted, 0.6)
            self.icon("star" if index < earned else "no-star", centre, size, color)

    # Input, in units. Each returns whether it was used.

    def _at(self, x: float, y: float) -> str:
        return next((each.name for each in reversed(self.targets.values()) if each.box.holds(x, y)), "")

    def _focusable(self) -> list[Target]:
        return [each for each in self.targets.values() if each.takes_focus]

    def point(self, x: float, y: float) -> bool:
        """The mouse is here."""
        name = self._at(x, y)
        self.stale |= name != self._hover or (self.by_keyboard and bool(name))
        self._hover = name
        if name:
            self.by_keyboard = False
            self.focus = name if self.targets[name].takes_focus else self.focus
        return bool(name)

    def press(self, x: float, y: float) -> bool:
        """The button has gone down here."""
        self.point(x, y)
        self._pressed, self.by_keyboard = self._hover, False
        self.stale |= bool(self._pressed)
        return bool(self._pressed)

    def cancel_press(self) -> None:
        """The press has turned out to be a swipe."""
        self._pressed, self.stale = "", True

    def release(self, x: float, y: float) -> bool:
        """The button has come up. If that is on the control where it went down, the control acts."""
        pressed, self._pressed = self._pressed, ""
        self.stale |= bool(pressed)
        if pressed and pressed == self._at(x, y):
            self._sound("click")
            self.targets[pressed].action()
        return bool(pressed)

    def key(self, symbol: int, modifiers: int) -> bool:
        """Move the focus, or work the control that has it."""
        targets = self._focusable()
        current = next((each for each in targets if each.name == self.focus), None)
        if current is None or symbol not in (*_ARROWS, *_CONFIRM, key.TAB):
            return False
        self.stale = self.by_keyboard = True
        self._sound("click")
        if symbol in _CONFIRM:
            current.action()
        elif symbol == key.TAB:
            step = -1 if modifiers & key.MOD_SHIFT else 1
            self.focus = targets[(targets.index(current) + step) % len(targets)].name
        elif current.adjust and _ARROWS[symbol][0]:
            current.adjust(_ARROWS[symbol][0])
        else:
            self.focus = _neighbour(current, targets, _ARROWS[symbol]).name
        return True


def _neighbour(current: Target, targets: list[Target], way: tuple[int, int]) -> Target:
    """The nearest control in a direction. One that is in line comes before a nearer one that is not."""

    def distance(other: Target) -> float:
        here, there = current.box, other.box
        across = max(there.x - here.right, here.x - there.right)
        down = max(there.y - here.bottom, here.y - there.bottom)
        gap, aside = (across, down) if way[0] else (down, across)
        offset = [b - a for a, b in zip(here.centre, there.centre, strict=True)]
        if gap < 0 or offset[0] * way[0] + offset[1] * way[1] <= 0:
            return float("inf")
        return gap + 8 * max(0, aside) + 0.01 * abs(offset[1] if way[0] else offset[0])

    return min([current, *targets], key=distance)
