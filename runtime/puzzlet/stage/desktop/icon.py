"""The icon of a window, and of a built game."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageOps


def icon_image(file: Path | None, side: int) -> Image.Image:
    """An image fitted into a square, or else Puzzlet's own icon."""
    if file:
        with Image.open(file) as chosen:
            return ImageOps.pad(ImageOps.exif_transpose(chosen).convert("RGBA"), (side, side))
    image = Image.new("RGBA", (4 * side, 4 * side))
    for index, color in enumerate(("#43d17f", "#459fff", "#ff5d62", "#ffd04a")):
        x, y = 12 + index % 2 * 124, 12 + index // 2 * 124
        box = [each * side / 64 for each in (x, y, x + 108, y + 108)]
        ImageDraw.Draw(image).rounded_rectangle(box, 30 * side / 64, color)
    return image.reduce(4)
