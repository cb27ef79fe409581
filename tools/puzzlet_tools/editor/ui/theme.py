"""The editor's colours and fonts."""

from functools import cache
from pathlib import Path

import arcade
import imgui_bundle
from imgui_bundle import ImVec2, ImVec4, imgui, implot
from imgui_bundle.immapp import icons_fontawesome_6

from puzzlet.stage.desktop.fonts import font_file

Rgba = tuple[int, int, int, int]

PANEL: Rgba = (27, 32, 45, 255)
DEEP: Rgba = (18, 22, 32, 255)
RAISED: Rgba = (43, 51, 71, 255)
HOVERED: Rgba = (58, 69, 96, 255)
CHOSEN: Rgba = (40, 92, 146, 255)
TEXT: Rgba = (230, 235, 245, 255)
MUTED: Rgba = (146, 158, 184, 255)
ACCENT: Rgba = (86, 182, 255, 255)
GOOD: Rgba = (82, 220, 154, 255)
WARNING: Rgba = (255, 205, 77, 255)
BAD: Rgba = (255, 108, 124, 255)
ALARM: Rgba = (132, 40, 56, 245)
CLEAR: Rgba = (0, 0, 0, 0)
NAMED = {"accent": ACCENT, "good": GOOD, "bad": BAD, "muted": MUTED}

FONT_SIZE = 14.0
_FONTS = Path(imgui_bundle.__file__).parent / "assets" / "fonts"
_BOX_DRAWING = ":system:fonts/ttf/Liberation/Liberation_Mono_Regular.ttf"
_COLORS = {
    TEXT: "text input_text_cursor",
    MUTED: "text_disabled",
    PANEL: "window_bg tab_selected tab_dimmed_selected docking_empty_bg",
    DEEP: "menu_bar_bg title_bg title_bg_active title_bg_collapsed tab tab_dimmed frame_bg table_border_light",
    (23, 28, 40, 255): "frame_bg_hovered frame_bg_active",
    (33, 39, 55, 255): "popup_bg",
    RAISED: "button table_header_bg scrollbar_grab border separator table_border_strong",
    HOVERED: "button_hovered header_hovered tab_hovered scrollbar_grab_hovered scrollbar_grab_active",
    CHOSEN: "header header_active button_active text_selected_bg plot_histogram",
    ACCENT: "check_mark slider_grab slider_grab_active tab_selected_overline separator_hovered "
    "separator_active drag_drop_target docking_preview",
    CLEAR: "child_bg scrollbar_bg tab_dimmed_selected_overline resize_grip nav_cursor",
    (6, 8, 14, 170): "modal_window_dim_bg",
}


@cache
def vector(color: Rgba) -> ImVec4:
    """A colour as Dear ImGui's styles take it."""
    return ImVec4(*(part / 255 for part in color))


def packed(color: Rgba, opacity: float = 1) -> int:
    """A colour as its draw lists take it."""
    return round(color[3] * opacity) << 24 | color[2] << 16 | color[1] << 8 | color[0]


@cache
def icon(name: str) -> str:
    """A solid Font Awesome 6 icon by its name, such as `arrow-right`."""
    constant = "ICON_FA_" + name.upper().replace("-", "_")
    return str(getattr(icons_fontawesome_6, constant, icons_fontawesome_6.ICON_FA_CIRCLE))


def apply_style() -> None:
    """Give Dear ImGui the editor's colours and spacing."""
    style = imgui.get_style()
    for color, roles in _COLORS.items():
        for role in roles.split():
            style.set_color_(imgui.Col_[role], vector(color))
    style.frame_rounding = style.grab_rounding = style.tab_rounding = style.child_rounding = 4
    style.window_rounding = style.popup_rounding = 7
    style.window_padding, style.frame_padding = ImVec2(10, 9), ImVec2(7, 4)
    style.item_spacing, style.indent_spacing = ImVec2(6, 5), 14
    style.window_border_size, style.scrollbar_size, style.docking_separator_size = 0, 11, 2
    style.separator_text_border_size, style.separator_text_padding = 1, ImVec2(0, 4)
    style.window_menu_button_position = imgui.Dir.none
    style.hover_delay_short, style.disabled_alpha = 0.3, 0.4
    plots = implot.get_style()
    plots.plot_padding, plots.plot_border_size = ImVec2(2, 4), 0
    for part, color in (
        (implot.Col_.frame_bg, CLEAR),
        (implot.Col_.plot_bg, DEEP),
        (implot.Col_.axis_text, MUTED),
    ):
        plots.set_color_(part, vector(color))


class Fonts:
    """A letter that the editor's own fonts lack brings in a system font that has it."""

    def __init__(self) -> None:
        atlas = imgui.get_io().fonts
        self.text, self.bold, self.mono = (
            atlas.add_font_from_file_ttf(str(_FONTS / name), size)
            for name, size in [
                ("Roboto/Roboto-Regular.ttf", FONT_SIZE),
                ("Roboto/Roboto-Bold.ttf", FONT_SIZE),
                ("Inconsolata-Medium.ttf", FONT_SIZE),
            ]
        )
        self._files: set[str] = set()
        self._seen: set[str] = set()
        self._covered: set[int] = set()
        self._merge(str(_FONTS / "Font_Awesome_6_Free-Solid-900.otf"), 0.86)
        self._merge(str(arcade.resources.resolve(_BOX_DRAWING)), 1)

    def _merge(self, file: str, scale: float) -> None:
        self._files.add(file)
        for font in self.text, self.bold, self.mono:
            config = imgui.ImFontConfig()
            config.merge_mode, config.dst_font = True, font
            imgui.get_io().fonts.add_font_from_file_ttf(file, FONT_SIZE * scale, config)

    def cover(self, text: str) -> None:
        """Call it between frames, before the text is first drawn."""
        if not text.isascii() and hash(text) not in self._covered:
            self._covered.add(hash(text))
            for letter in set(text) - self._seen:
                self._seen.add(letter)
                lacking = letter.isprintable() and not self.mono.is_glyph_in_font(ord(letter))
                if lacking and (file := font_file(letter)) not in self._files:
                    self._merge(file, 1.2)


def font(name: str) -> imgui.ImFont:
    """`text`, `bold` or `mono`."""
    return imgui.get_io().fonts.fonts[("text", "bold", "mono").index(name)]
