"""What lies behind everything: the theme's background, or a backdrop."""

from contextlib import suppress
from pathlib import Path

from puzzlet.stage import platform
from puzzlet.stage.boards.damage_cache import DamageCache
from puzzlet.stage.kit import Image, Look, faded
from puzzlet.stage.kit.atlas import Bitmap
from puzzlet.stage.kit.quads import cover

_LARGEST_PICTURE = 2040


class Ground:
    """It keeps what it has drawn, since a copy costs less than scaling a picture."""

    def __init__(self) -> None:
        self._kept: DamageCache | None = None

    def draw(self, look: Look, pixels: tuple[int, int], backdrop: Path | None, under_boards: bool) -> bool:
        """Cover a viewport of this size with the picture. Returns whether there is one.

        Under boards, a backdrop is toned down to suit the theme. A theme's own background never is.
        """
        backdrop = None if look.theme.outlines else backdrop
        if (path := backdrop or look.theme.images.get("background")) is None:
            return False
        key = look, pixels, path, under_boards
        if self._kept and self._kept.key == key:
            self._kept.show()
            return True
        cover(look.colors.background)
        width, height = (round(side * min(1, _LARGEST_PICTURE / max(pixels))) for side in pixels)
        # The file may have changed since it was checked. The reload that follows says what is wrong.
        with suppress(OSError):
            image = platform.current.painting.resized(path, (width, height), crop=True)
            cover(Bitmap(image))
            if backdrop and under_boards:
                cover(faded(look.colors.background, _veil(image, look.dark)))
        self._kept = DamageCache(pixels, key)
        return True


def _veil(image: Image, is_dark: bool) -> float:
    """How much of the theme's background must lie over a picture for the theme's words to be read on it."""
    brightness = float(image[::16, ::16, :3].mean()) / 255
    distance = brightness if is_dark else 1 - brightness
    return max(0.2, 1 - (0.3 if is_dark else 0.2) / max(distance, 0.01))
