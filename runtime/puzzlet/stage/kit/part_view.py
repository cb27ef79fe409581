"""The base class of a part's view."""

from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar

from puzzlet.definition.pictures import named_picture
from puzzlet.plugin import Facts, Formula, Part, PictureName, Wording
from puzzlet.stage import platform
from puzzlet.stage.kit.camera import Camera
from puzzlet.stage.kit.layer import Layer
from puzzlet.stage.kit.look import WHITE, Look, Rgba
from puzzlet.stage.kit.painter import Point
from puzzlet.stage.kit.particles import Particles
from puzzlet.stage.kit.rect import Rect
from puzzlet.stage.kit.sprites import Art, Picture
from puzzlet.stage.kit.text import width_of, wrapped
from puzzlet.stage.kit.tweens import Tweens, linear, wobble
from puzzlet.stage.strings import tr

PartType = TypeVar("PartType", bound=Part[Any])
Values = TypeVar("Values")

PressState = Literal["ready", "disabled", "pointed", "held", "picking", "edited"]

_SMALLEST_TEXT = 14
_LINE = 1.25


class PartView(Generic[PartType, Values]):
    """Draws one part within `box`, in points. `read` says what it shows, and `show` adds sprites for that."""

    height: ClassVar[float | None] = None
    """The points of height that it needs, or None if it can use all that it is given."""
    press_state: PressState = "ready"
    """For a part that can be pressed. It is `edited` in the editor, where even a hot spot must be seen."""

    def __init__(self, part: PartType, look: Look, camera: Camera, particles: Particles) -> None:
        self.part, self.look, self.particles = part, look, particles
        self.box = Rect(0, 0, 1, 1)
        self.layer, self.glow = Layer(camera, screen=True), Layer(camera, screen=True, glow=True)
        self.art, self.tweens = Art(look, (type(self).__module__, type(self).__qualname__)), Tweens()
        self._camera, self._pops = camera, 0

    def read(self, facts: Facts) -> Values:
        """All that it shows of the game, as a value that can be compared."""
        raise NotImplementedError(f"{type(self).__name__} must have `read`")

    def show(self, values: Values) -> None:
        """Add sprites to `layer`, which has been emptied."""
        raise NotImplementedError(f"{type(self).__name__} must have `show`")

    def animate(self, before: Values, after: Values) -> None:
        """A move has changed the values. `show` has just been called with the new ones."""

    def aspect(self, values: Values) -> float | None:
        """Its width over its height, if it keeps a shape."""
        return None

    @property
    def extent(self) -> Rect:
        """What its lowest sprite covers, or its box if it has none."""
        lowest = next(iter(self.layer), None)
        return Rect.around(*lowest.position, *lowest.size) if lowest else self.box

    # For `read` and `show`

    def number(self, formula: Formula, facts: Facts) -> float:
        """The value of a setting that is an expression."""
        return float(formula.expression.evaluate(facts))

    def words(self, wording: Wording | None, facts: Facts) -> str:
        """A text setting, filled in and in the player's language."""
        return wording.filled(facts, tr) if wording else ""

    def file(self, picture: PictureName | None, facts: Facts) -> Path | None:
        """The image file that a picture setting names now."""
        if picture is None or picture.name is None:
            return picture.file if picture else None
        return named_picture(picture.name.filled(facts), self.look.theme)

    def aspect_of(self, file: Path) -> float:
        """An image file's width over its height."""
        width, height = platform.current.painting.size_of(file)
        return width / height

    def image(self, file: Path, room: Point) -> Picture:
        """An image file, as large as fits."""
        fitted = Rect(0, 0, *room).fitting(self.aspect_of(file))
        size = max(round(fitted.width), 1), max(round(fitted.height), 1)
        return self.art.picture(
            (file, file.stat().st_mtime_ns, size), size, lambda painter: painter.image(file)
        )

    def write(self, text: str, box: Rect, size: float, color: Rgba, outline: Rgba | None = None) -> None:
        """Add words in the middle of a box, on several lines and smaller if they must be."""
        font, size = self.look.font, max(int(size), _SMALLEST_TEXT)
        while True:
            lines = wrapped(text, size, font, box.width * 0.96, max(int(box.height / (size * _LINE)), 1))
            if size == _SMALLEST_TEXT or all(
                width_of(line, size, font) <= box.width * 0.96 for line in lines
            ):
                break
            size = max(int(size * 0.9), _SMALLEST_TEXT)
        for index, line in enumerate(lines):
            y = box.y + ((len(lines) - 1) / 2 - index) * size * _LINE
            self.layer.add(
                self.art.text(line, size, color, outline, room=box.width), (round(box.x), round(y))
            )

    # The methods that connections call

    def shake(self) -> None:
        """Swing from side to side."""
        reach, moved = min(14.0, self.box.width / 12), 0.0

        def step(share: float) -> None:
            nonlocal moved
            for sprite in (*self.layer, *self.glow):
                sprite.center_x += (share - moved) * reach
            moved = share

        if not self.look.reduced_motion:
            self.tweens.run(0.45, step, ease=wobble)

    def flash(self) -> None:
        """Light up, and fade back."""
        for each in self.layer:
            light = self.glow.add(each.picture, each.position, color=each.color, grow=each.grow)
            light.stretch = each.stretch
            self.tweens.to(light, 0.45, ease=linear, alpha=0, then=light.kill)

    def pop(self, text: str) -> None:
        """Let words rise from it. Each starts beside the last, so that several can be read."""
        colors, self._pops = self.look.colors, self._pops + 1
        color = {"+": colors.good, "-": colors.bad}.get(
            text[:1], colors.star if text[:1].isdigit() else WHITE
        )
        aside = (0, 1, -1)[self._pops % 3] * min(self.box.width / 5, 70)
        size = min(max(self.box.height / 6, 24), 40)
        # It rises, so from a part at the very top it starts lower.
        y = min(self.box.y, self._camera.rect.height / 2 - 1.6 * size)
        self.particles.word(tr(text), (self.box.x + aside, y), color, round(size), 1.2)
