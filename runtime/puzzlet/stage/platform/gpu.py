"""The graphics card: what OpenGL 3.3 and WebGL 2 have in common. Colours on it are premultiplied by alpha."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, NamedTuple, Protocol

from numpy.typing import NDArray

from puzzlet.stage.platform.painting import Image, Rgba

Bounds = tuple[float, float, float, float]
"""Left, bottom, right and top."""
Area = tuple[int, int, int, int]
"""The same in pixels. With bottom and top exchanged, a copy turns the picture over."""
Blend = Literal["over", "add", "tint", "replace"]
"""`add` and `tint` are light and paint that leave the target's own alpha as it is."""
Depth = Literal["ignore", "test", "solid"]
"""A depth test also leaves out clockwise triangles. `solid` hides what is drawn behind it later."""
Uniforms = Mapping[str, float | Sequence[float]]
BLEND_FACTORS = {"over": (1, 0x303, 1, 0x303), "add": (1, 1, 0, 1), "tint": (1, 0x303, 0, 1)}
"""For `glBlendFuncSeparate`: 0x303 is one minus the source's alpha."""


class Shader(NamedTuple):
    """GLSL with no `#version` line, that is valid as both 3.30 and 3.00 ES. Uniforms are floats.

    The inputs are listed in order, each with its count of floats: `"corner:2 color:4"`.
    """

    vertex: str
    fragment: str
    per_vertex: str
    per_instance: str = ""

    def inputs(self) -> list[list[tuple[str, int]]]:
        """The names and sizes of the inputs for each vertex, and of those for each instance."""
        return [[(each[:-2], int(each[-1])) for each in listed.split()] for listed in self[2:]]


class Texture(Protocol):
    """Pixels that a shader can read. They are freed with the last reference to them."""

    @property
    def size(self) -> tuple[int, int]: ...


class Gpu(Protocol):
    bounds: Bounds
    """What the viewport shows, in the units of whatever is being drawn."""

    @property
    def context(self) -> Hashable:
        """Textures belong to this, and cannot be used once it is another."""

    @property
    def is_software(self) -> bool:
        """Whether this process itself shades each pixel, which then takes about 10 ns."""

    @property
    def viewport(self) -> Area:
        """The part of the target that is being drawn on."""

    def texture(self, size: tuple[int, int]) -> Texture:
        """A new texture, which is smoothed when scaled."""

    def write(self, texture: Texture, image: Image, x: int, y: int) -> None:
        """Put an image's first pixel at this place in a texture."""

    def target(self, size: tuple[int, int], *, depth: bool = False) -> Texture:
        """A texture that can be drawn on."""

    def drawing(
        self,
        target: Texture | None = None,
        *,
        viewport: Area | None = None,
        clip: Area | None = None,
        bounds: Bounds | None = None,
    ) -> AbstractContextManager[None]:
        """Change these for a while. A target brings its whole viewport, and a viewport clips to itself."""

    def draw(
        self,
        shader: Shader,
        vertices: NDArray[Any],
        instances: NDArray[Any] | None,
        uniforms: Uniforms,
        *,
        image: Texture | None = None,
        blend: Blend = "over",
        depth: Depth = "ignore",
        fan: bool = False,
    ) -> None:
        """Draw triangles, or a fan of them, once for each instance. The arrays hold rows of 32-bit floats."""

    def clear(self, color: Rgba) -> None:
        """Fill the clipped area, and empty its depth buffer."""

    def copy(self, source: Texture | None, area: Area, to: Area, target: Texture | None = None) -> None:
        """Copy pixels from one target to another, within the clip. None is the one being drawn on."""

    def read(self) -> Image:
        """The viewport's pixels as they are stored: premultiplied, with the bottom row first."""

    def collect(self) -> None:
        """Free the textures that nothing refers to now, without waiting for the next frame."""
