"""How everything should look and move: the theme, and the player's settings."""

import zlib
from dataclasses import dataclass, field

from puzzlet.definition.theme import Colors, Theme, load_theme
from puzzlet.media import parse_color
from puzzlet.stage.kit.atlas import BitmapCache
from puzzlet.stage.platform.painting import Font
from puzzlet.stage.platform.painting import Rgba as Rgba

WHITE: Rgba = (255, 255, 255, 255)
BLACK: Rgba = (0, 0, 0, 255)
PALETTE = ("red", "blue", "green", "yellow", "purple", "pink", "orange", "cyan")
_REDUCED_MOTION_SPEED = 3
_PIXELS_KEPT = 4_000_000


def mix(first: Rgba, second: Rgba, share: float) -> Rgba:
    """`share` of the way from the first colour to the second."""
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue, alpha


def shade(color: Rgba, amount: float) -> Rgba:
    """Toward white for an amount up to 1, and toward black for one down to -1."""
    return (*mix(color, WHITE if amount > 0 else BLACK, abs(amount))[:3], color[3])


def faded(color: Rgba, opacity: float) -> Rgba:
    """The colour, with its alpha multiplied by `opacity`."""
    return (*color[:3], round(color[3] * opacity))


def is_dark(color: Rgba) -> bool:
    """Whether white is easier to read on this colour than black."""
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2] < 140


def ink_on(color: Rgba) -> Rgba:
    """A colour for words and marks that can be read on this one."""
    return WHITE if is_dark(color) else (16, 20, 31, 255)


@dataclass(eq=False)
class Look:
    """`reduced_motion` and `speed` may be changed at any time. Another theme needs another `Look`."""

    theme: Theme = field(default_factory=load_theme)
    reduced_motion: bool = False
    speed: float = 1.0
    pixel_ratio: float = 1.0
    """Pixels in a point."""
    bitmaps: BitmapCache = field(default_factory=lambda: BitmapCache(_PIXELS_KEPT), init=False, repr=False)
    """The pictures that were painted last, so that the next board need not paint them again."""

    @property
    def colors(self) -> Colors:
        return self.theme.colors

    @property
    def font(self) -> Font:
        return self.theme.fonts.text or "bold"

    @property
    def pace(self) -> float:
        """Seconds of animation in a real second."""
        return self.speed * (_REDUCED_MOTION_SPEED if self.reduced_motion else 1)

    @property
    def dark(self) -> bool:
        return is_dark(self.colors.background)

    @property
    def palette(self) -> list[Rgba]:
        return [getattr(self.colors, name) for name in PALETTE]

    def color(self, name: str) -> Rgba:
        """A colour for any word: the theme's of that name, else CSS's, else always the same of the palette."""
        name = name.lower()
        if name in PALETTE:
            return self.palette[PALETTE.index(name)]
        return parse_color(name) or self.palette[zlib.crc32(name.encode(errors="replace")) % len(PALETTE)]
