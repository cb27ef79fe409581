"""The small parts that panels are made of. Users' text is never used as a label, where `##` means something."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
from imgui_bundle import imgui, implot

from puzzlet.faults import printable
from puzzlet.grids import Point
from puzzlet_tools.editor.ui import theme
from puzzlet_tools.editor.ui.theme import Rgba, icon, packed, vector

BUTTON = 22.0
"""The side of a square button."""
_LINE_COLORS = (theme.ACCENT, theme.WARNING, theme.GOOD, theme.BAD)


@contextmanager
def scoped(key: object) -> Iterator[None]:
    imgui.push_id(ascii(key))
    yield
    imgui.pop_id()


@contextmanager
def colored(role: imgui.Col_, color: Rgba) -> Iterator[None]:
    imgui.push_style_color(role, vector(color))
    yield
    imgui.pop_style_color()


@contextmanager
def lettered(font: str, size: float = 0) -> Iterator[None]:
    imgui.push_font(theme.font(font), size)
    yield
    imgui.pop_font()


@contextmanager
def enabled(condition: object) -> Iterator[None]:
    imgui.begin_disabled(not condition)
    yield
    imgui.end_disabled()


def text(words: str, color: Rgba = theme.TEXT) -> None:
    imgui.text_colored(vector(color), printable(words))


def paragraph(words: str, color: Rgba = theme.MUTED) -> None:
    imgui.push_text_wrap_pos(0)
    text(words.replace("`", ""), color)
    imgui.pop_text_wrap_pos()


def heading(words: str) -> None:
    with lettered("bold"), colored(imgui.Col_.text, theme.MUTED):
        imgui.separator_text(printable(words).replace("##", "# #"))


def tip(words: str) -> None:
    """For the last item."""
    flags = imgui.HoveredFlags_.for_tooltip | imgui.HoveredFlags_.allow_when_disabled
    if words and imgui.is_item_hovered(flags) and imgui.begin_tooltip():
        imgui.push_text_wrap_pos(340)
        text(words.replace("`", ""))
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def button(label: str, symbol: str = "", help: str = "", *, on: bool = False, width: float = 0) -> bool:
    with colored(imgui.Col_.button, theme.CHOSEN if on else theme.RAISED):
        clicked = imgui.button(f"{icon(symbol)}  {label}###{label}" if symbol else label, (width, 0))
    tip(help)
    return clicked


def icon_button(symbol: str, name: str, *, on: bool = False, side: float = BUTTON) -> bool:
    """`name` is its tooltip."""
    with colored(imgui.Col_.button, theme.CHOSEN if on else theme.CLEAR):
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (0, 4))
        clicked = imgui.button(f"{icon(symbol)}###{name}", (side, side))
        imgui.pop_style_var()
    tip(name)
    return clicked


def row(
    words: str, chosen: bool = False, symbol: str = "", color: Rgba = theme.MUTED, note: str = ""
) -> bool:
    """A line of a list: an icon, a text, and a note at the right."""
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
    clicked = imgui.selectable(f"###{printable(words).replace('#', '')}", chosen, 0, (0, 18))[0]
    if imgui.is_item_visible():
        draw = imgui.get_window_draw_list()
        if symbol:
            draw.add_text(
                (x + 9 - imgui.calc_text_size(icon(symbol)).x / 2, y + 2), packed(color), icon(symbol)
            )
        note_width = imgui.calc_text_size(note).x + 6 if note else 0
        draw.push_clip_rect((x, y), (x + width - note_width, y + 20), True)
        draw.add_text(
            (x + (24 if symbol else 2), y + 2), packed(theme.TEXT), printable(words).replace("\n", " ")
        )
        draw.pop_clip_rect()
        draw.add_text(
            (x + width - note_width + 4, y + 2), packed(theme.TEXT if chosen else theme.MUTED), note
        )
    return clicked


def flow_on(width: float) -> None:
    """Stay on the line if an item of this width still fits."""
    imgui.same_line()
    if imgui.get_content_region_avail().x < width:
        imgui.new_line()


def choose(name: str, current: str, options: Sequence[str]) -> str | None:
    """A drop-down list. Returns what was picked."""
    picked = None
    if imgui.begin_combo(f"##{name}", printable(current), imgui.ComboFlags_.height_large):
        for option in options:
            if row(option, option == current):
                picked = option
        imgui.end_combo()
    return picked


def settled_text(name: str, value: str, hint: str = "") -> str | None:
    """A text box whose change counts only on Enter, or when it is left."""
    typed = imgui.input_text_with_hint(f"##{name}", hint, value, imgui.InputTextFlags_.auto_select_all)[1]
    return typed.strip() if imgui.is_item_deactivated_after_edit() and typed.strip() != value else None


def plot(name: str, axes: tuple[str, str], lines: Mapping[str, Sequence[Point]], height: float) -> None:
    flags = implot.Flags_.no_title | implot.Flags_.no_menus | implot.Flags_.no_box_select
    if implot.begin_plot(name, (-1, height), flags | (implot.Flags_.no_legend if len(lines) < 2 else 0)):
        implot.setup_axes(*axes, implot.AxisFlags_.auto_fit, implot.AxisFlags_.lock)
        top = max((y for points in lines.values() for _, y in points), default=1)
        implot.setup_axis_limits(implot.ImAxis_.y1, 0, top * 1.1 or 1, implot.Cond_.always)
        implot.setup_legend(implot.Location_.north_east)
        for index, (label, points) in enumerate(lines.items()):
            xs, ys = np.array(points, float).reshape(-1, 2).T.copy()
            color = vector(_LINE_COLORS[index % len(_LINE_COLORS)])
            implot.plot_line(label, xs, ys, implot.Spec(line_color=color, line_weight=2))
        implot.end_plot()
