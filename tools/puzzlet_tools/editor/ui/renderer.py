"""Drawing Dear ImGui's triangles. The panels are kept in a picture, and only what changes is drawn again.

A software renderer pays for every pixel that it shades, and copies between like buffers almost free.
"""

import ctypes
from typing import Any, NamedTuple

import arcade
import numpy as np
from arcade.gl import BufferDescription, Framebuffer, Geometry, Texture2D
from imgui_bundle import imgui
from numpy.typing import NDArray
from pyglet import gl

from puzzlet.stage.boards.damage_cache import patches_over
from puzzlet.stage.desktop.gpu import DesktopGpu
from puzzlet.stage.kit.draw_command import upside_down
from puzzlet.stage.kit.gpu_memory import ledger
from puzzlet_tools.editor.ui import theme

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in points."""

_VERTEX = """#version 330
uniform vec2 size;
uniform float downward;
in vec2 position;
in vec2 in_uv;
in vec4 in_color;
out vec2 uv;
out vec4 tint;
void main() {
    uv = in_uv;
    tint = in_color;
    gl_Position = vec4((position / size * 2.0 - 1.0) * vec2(1.0, downward), 0.0, 1.0);
}
"""
_FRAGMENT = """#version 330
uniform sampler2D image;
in vec2 uv;
in vec4 tint;
out vec4 color;
void main() { color = tint * texture(image, uv); }
"""
_WORDS_IN_A_VERTEX = 5
_GPU = DesktopGpu()


class _Command(NamedTuple):
    clip: Box
    texture: int
    first: int
    length: int


class _Batch:
    """One window's triangles."""

    def __init__(self, vertices: bytes, indices: bytes, commands: list[_Command]) -> None:
        self.vertices, self.indices, self.commands = vertices, indices, commands
        corners = np.frombuffer(vertices, np.float32).reshape(-1, _WORDS_IN_A_VERTEX)
        triangles = np.frombuffer(indices, f"u{imgui.INDEX_SIZE}").reshape(-1, 3)
        self.triangles: NDArray[np.float32] = corners.take(triangles, axis=0)
        points = self.triangles[:, :, :2]
        first, second, third = points[:, 0], points[:, 1], points[:, 2]
        low, high = np.minimum(np.minimum(first, second), third), np.maximum(np.maximum(first, second), third)
        self.boxes: NDArray[np.float32] = np.concatenate([low, high], axis=1)

    def damage(self, old: "_Batch") -> list[NDArray[np.float32]]:
        """The boxes of the triangles between the first and the last that differ, as they were and as they are."""
        if [each[:2] for each in self.commands] != [each[:2] for each in old.commands]:
            return [self.boxes, old.boxes]
        new_words, old_words = (
            each.triangles.view(np.uint32).reshape(len(each.boxes), -1) for each in (self, old)
        )
        shared = min(len(new_words), len(old_words))
        differs = (new_words[:shared] != old_words[:shared]).any(axis=1)
        if len(new_words) == len(old_words):
            return [self.boxes[differs], old.boxes[differs]]
        head = int(np.append(differs, True).argmax())
        from_the_end = (
            new_words[head:][::-1][: shared - head] != old_words[head:][::-1][: shared - head]
        ).any(axis=1)
        tail = int(np.append(from_the_end, True).argmax())
        return [each.boxes[head : len(each.boxes) - tail] for each in (self, old)]

    def indices_in(self, command: _Command, box: Box) -> bytes:
        """Those of a command's triangles that reach into a box."""
        span = slice(command.first // 3, (command.first + command.length) // 3)
        left, top, right, bottom = self.boxes[span].T
        inside = (left < box[2]) & (right > box[0]) & (top < box[3]) & (bottom > box[1])
        return bytes(np.frombuffer(self.indices, f"V{3 * imgui.INDEX_SIZE}")[span][inside].tobytes())


class Renderer:
    def __init__(self, window: arcade.Window) -> None:
        self._window, context = window, window.ctx
        self._program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._vertices, self._indices = (
            context.buffer(reserve=imgui.VERTEX_SIZE, usage="stream") for _ in range(2)
        )
        layout = BufferDescription(self._vertices, "2f 2f 4f1", ["position", "in_uv", "in_color"])
        self._geometry: Geometry = context.geometry(
            [layout], self._indices, index_element_size=imgui.INDEX_SIZE
        )
        self._fonts: dict[int, Texture2D] = {}
        self._batches: dict[str, _Batch] = {}
        self._picture: Framebuffer | None = None
        """It is upside down, as Dear ImGui's coordinates are."""
        self._board: tuple[Box | None, theme.Rgba] | None = None
        imgui.get_io().backend_flags |= imgui.BackendFlags_.renderer_has_textures

    def draw_panels(self, board: Box | None, ground: theme.Rgba) -> None:
        """Fill the window. The board's box gets only its `ground`: then comes the board, and then `draw_over`."""
        window, before = self._window, self._batches
        self._update_fonts()
        self._batches = dict(
            self._read(each) for each in imgui.get_draw_data().cmd_lists if each.idx_buffer.size()
        )
        size, ratio = window.get_framebuffer_size(), window.get_pixel_ratio()
        whole = np.array([(0, 0, *window.size)], np.float32)
        if self._picture is None or self._picture.size != size or (board, ground) != self._board:
            self._picture, self._board, boxes = _GPU.target(size), (board, ground), whole
            ledger.add(self._picture)
        elif list(before) != list(self._batches):
            boxes = whole
        else:
            changed = (
                new.damage(old)
                for old, new in zip(before.values(), self._batches.values(), strict=True)
                if new is not old
            )
            boxes = np.concatenate([whole[:0], *(each for parts in changed for each in parts)])
        if board:
            boxes = boxes[~((boxes[:, :2] >= board[:2]) & (boxes[:, 2:] <= board[2:])).all(axis=1)]
        areas = (boxes * ratio + (-1, -1, 2, 2)).clip(0, size * 2).astype(np.int64)
        with self._picture.activate():
            for left, top, right, bottom in patches_over(areas[(areas[:, 2:] > areas[:, :2]).all(axis=1)]):
                self._picture.clear(color=theme.PANEL, viewport=(left, top, right - left, bottom - top))
                self._draw((left / ratio, top / ratio, right / ratio, bottom / ratio), self._picture)
                if board:
                    x, y = max(left, round(board[0] * ratio)), max(top, round(board[1] * ratio))
                    across, down = (
                        min(right, round(board[2] * ratio)) - x,
                        min(bottom, round(board[3] * ratio)) - y,
                    )
                    if across > 0 and down > 0:
                        self._picture.clear(color=ground, viewport=(x, y, across, down))
        _GPU.copy(self._picture, (0, 0, *self._picture.size), upside_down(_GPU.viewport))

    def draw_over(self, board: Box) -> None:
        """Draw what lies over the board."""
        self._draw(board, self._window.ctx.screen)

    def _read(self, source: imgui.ImDrawList) -> tuple[str, _Batch]:
        vertices = ctypes.string_at(
            source.vtx_buffer.data_address(), source.vtx_buffer.size() * imgui.VERTEX_SIZE
        )
        indices = ctypes.string_at(
            source.idx_buffer.data_address(), source.idx_buffer.size() * imgui.INDEX_SIZE
        )
        commands = [
            _Command(
                (clip.x, clip.y, clip.z, clip.w), each.tex_ref.get_tex_id(), each.idx_offset, each.elem_count
            )
            for each in source.cmd_buffer
            for clip in [each.clip_rect]
        ]
        name = source._owner_name
        old = self._batches.get(name)
        is_same = old and (old.vertices, old.indices, old.commands) == (vertices, indices, commands)
        return name, old if old and is_same else _Batch(vertices, indices, commands)

    def _update_fonts(self) -> None:
        status = imgui.ImTextureStatus
        for atlas in imgui.get_platform_io().textures:
            if atlas.status == status.want_create:
                texture: Any = self._window.ctx.texture((atlas.width, atlas.height))
                self._fonts[texture.glo.value] = texture
                atlas.set_tex_id(texture.glo.value)
            if atlas.status in (status.want_create, status.want_updates):
                self._fonts[atlas.tex_id].write(atlas.get_pixels_array().tobytes())
                atlas.set_status(status.ok)
            elif atlas.status == status.want_destroy:
                self._fonts.pop(atlas.tex_id, None)
                atlas.set_tex_id(0)
                atlas.set_status(status.destroyed)

    def _draw(self, within: Box, target: Framebuffer) -> None:
        context, ratio = self._window.ctx, self._window.get_pixel_ratio()
        self._program["size"], self._program["downward"] = self._window.size, -1 if target.is_default else 1
        context.blend_func = context.SRC_ALPHA, context.ONE_MINUS_SRC_ALPHA, context.ZERO, context.ONE
        gl.glActiveTexture(gl.GL_TEXTURE0)
        with context.enabled_only(context.BLEND):
            for batch in self._batches.values():
                is_uploaded = False
                for command in batch.commands:
                    box: Any = (
                        *map(max, command.clip[:2], within[:2]),
                        *map(min, command.clip[2:], within[2:]),
                    )
                    left, top, right, bottom = (round(each * ratio) for each in box)
                    if left >= right or top >= bottom or not (indices := batch.indices_in(command, box)):
                        continue
                    if not is_uploaded:
                        is_uploaded = True
                        self._vertices.orphan(len(batch.vertices))
                        self._vertices.write(batch.vertices)
                    self._indices.orphan(len(indices))
                    self._indices.write(indices)
                    low = round(self._window.height * ratio) - bottom if target.is_default else top
                    gl.glScissor(left, low, right - left, bottom - top)
                    gl.glBindTexture(gl.GL_TEXTURE_2D, command.texture)
                    self._geometry.render(self._program, vertices=len(indices) // imgui.INDEX_SIZE)
        target.scissor = None
        context.blend_func = context.BLEND_DEFAULT
