"""The small parts that panels are made of.

They translate the words that they are given, except the designer's `Own`. A widget's id stays its English.
Users' text is never used as a label, where `##` means something.
"""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from imgui_bundle import imgui, implot

from puzzlet.faults import printable
from puzzlet.grids import Point
from puzzlet.stage.strings import tr
from puzzlet_tools.editor.ui import theme
from puzzlet_tools.editor.ui.theme import Rgba, icon, packed, vector

BUTTON = 22.0
"""The side of a square button."""
_LINE_COLORS = (theme.ACCENT, theme.WARNING, theme.GOOD, theme.BAD)


class Own(str):
    """The designer's own words, or a name from a file. They are shown as they are."""


def shown(words: str) -> str:
    """Words as they are drawn: in the editor's language, and safe to draw."""
    if type(words) is str:
        return _translated(words, tr.language)
    return printable(words) if isinstance(words, Own) else _with_quotes(printable(tr(words)))


@lru_cache(maxsize=2048)
def _translated(words: str, language: str) -> str:
    return _with_quotes(printable(tr(words)))


def _with_quotes(words: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", words)


def fitted(words: str, width: float) -> str:
    """As `shown`, on one line, and cut short with an ellipsis where that is wider than `width`."""
    line = shown(words).replace("\n", " ")
    if imgui.calc_text_size(line).x <= width:
        return line
    length = bisect(range(len(line)), width, key=lambda end: imgui.calc_text_size(line[:end] + "…").x)
    return line[: max(length - 1, 0)].rstrip() + "…"


def labelled(words: str) -> str:
    """A label for Dear ImGui that shows the translation, and has the English as its id."""
    return f"{shown(words).replace('##', '# #')}###{printable(words).replace('#', '')}"


def toggled(name: str, flip: bool = False) -> bool:
    """A truth that the panel remembers under this name. It starts false."""
    storage, key = imgui.get_state_storage(), imgui.get_id(name)
    storage.set_bool(key, storage.get_bool(key) != flip)
    return storage.get_bool(key)


@contextmanager
def scoped(key: object) -> Iterator[None]:
    """Widgets within have ids of their own."""
    imgui.push_id(ascii(key))
    yield
    imgui.pop_id()


@contextmanager
def colored(role: imgui.Col_, color: Rgba) -> Iterator[None]:
    """Widgets within have this colour for one role."""
    imgui.push_style_color(role, vector(color))
    yield
    imgui.pop_style_color()


@contextmanager
def lit(on: object, off: Rgba = theme.RAISED) -> Iterator[None]:
    """Buttons within stand out if they are `on`, under the pointer too."""
    imgui.push_style_color(imgui.Col_.button, vector(theme.CHOSEN if on else off))
    imgui.push_style_color(imgui.Col_.button_hovered, vector(theme.CHOSEN if on else theme.HOVERED))
    yield
    imgui.pop_style_color(2)


@contextmanager
def lettered(font: str, size: float = 0) -> Iterator[None]:
    """Text within has this font and size."""
    imgui.push_font(theme.font(font), size)
    yield
    imgui.pop_font()


@contextmanager
def enabled(condition: object) -> Iterator[None]:
    """Widgets within are greyed out unless the condition holds."""
    imgui.begin_disabled(not condition)
    yield
    imgui.end_disabled()


def text(words: str, color: Rgba = theme.TEXT) -> None:
    """One line."""
    imgui.text_colored(vector(color), shown(words))


def paragraph(words: str, color: Rgba = theme.MUTED) -> None:
    """Text that wraps."""
    imgui.push_text_wrap_pos(0)
    text(words, color)
    imgui.pop_text_wrap_pos()


def heading(words: str) -> None:
    """Words on a dividing line."""
    with lettered("bold"), colored(imgui.Col_.text, theme.MUTED):
        imgui.separator_text(shown(words).replace("##", "# #"))


def tip(words: str) -> None:
    """For the last item."""
    flags = imgui.HoveredFlags_.for_tooltip | imgui.HoveredFlags_.allow_when_disabled
    if words and imgui.is_item_hovered(flags) and imgui.begin_tooltip():
        imgui.push_text_wrap_pos(340)
        text(words)
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def button(label: str, symbol: str = "", help: str = "", *, on: bool = False, width: float = 0) -> bool:
    """Returns whether it was clicked. One that is `on` stands out."""
    with lit(on):
        clicked = imgui.button(f"{icon(symbol)}  " * bool(symbol) + labelled(label), (width, 0))
    tip(help)
    return clicked


def icon_button(symbol: str, name: str, *, on: bool = False, side: float = BUTTON) -> bool:
    """`name` is its tooltip."""
    with lit(on, theme.CLEAR):
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (0, 4))
        clicked = imgui.button(f"{icon(symbol)}###{name}", (side, side))
        imgui.pop_style_var()
    tip(name)
    return clicked


def row(
    words: str,
    chosen: bool = False,
    symbol: str = "",
    color: Rgba = theme.MUTED,
    note: str = "",
    width: float = 0,
) -> bool:
    """A line of a list: an icon, a text, and a note at the right."""
    (x, y), size = imgui.get_cursor_screen_pos(), (width, 18)
    width = width or imgui.get_content_region_avail().x
    with colored(imgui.Col_.header_hovered, theme.CHOSEN if chosen else theme.HOVERED):
        clicked = imgui.selectable(f"###{printable(words).replace('#', '')}", chosen, 0, size)[0]
    if imgui.is_item_visible():
        draw = imgui.get_window_draw_list()
        if symbol:
            draw.add_text(
                (x + 9 - imgui.calc_text_size(icon(symbol)).x / 2, y + 2), packed(color), icon(symbol)
            )
        note = shown(note)
        note_width = imgui.calc_text_size(note).x + 6 if note else 0
        indent = 24 if symbol else 2
        draw.add_text((x + indent, y + 2), packed(theme.TEXT), fitted(words, width - note_width - indent))
        draw.add_text(
            (x + width - note_width + 4, y + 2), packed(theme.TEXT if chosen else theme.MUTED), note
        )
    return clicked


def tall_row(words: str, details: str, symbol: str = "", color: Rgba = theme.MUTED) -> bool:
    """A line of a list whose words wrap, with more words in grey under them."""
    (x, y), indent = imgui.get_cursor_screen_pos(), 24 if symbol else 2
    width, lines = imgui.get_content_region_avail().x - indent, (shown(words), shown(details))
    upper, lower = (imgui.calc_text_size(each, wrap_width=width).y if each else 0 for each in lines)
    clicked = imgui.selectable(f"###{printable(words).replace('#', '')}", False, 0, (0, upper + lower + 2))[0]
    draw, font = imgui.get_window_draw_list(), (imgui.get_font(), imgui.get_font_size())
    draw.add_text((x + 2, y), packed(color), icon(symbol) if symbol else "")
    draw.add_text(*font, (x + indent, y), packed(theme.TEXT), lines[0], width)
    draw.add_text(*font, (x + indent, y + upper), packed(theme.MUTED), lines[1], width)
    return clicked


def bring_into_view() -> None:
    """Scroll to the last item, unless all of it is in sight."""
    top = imgui.get_window_pos().y
    if imgui.get_item_rect_min().y < top or imgui.get_item_rect_max().y > top + imgui.get_window_height():
        imgui.set_scroll_here_y()


def section(title: str, *, unfolded: bool = True) -> bool:
    """A heading that folds what follows it. Returns whether that is to be shown."""
    with colored(imgui.Col_.header, theme.RAISED), lettered("bold"):
        return imgui.collapsing_header(labelled(title), imgui.TreeNodeFlags_.default_open if unfolded else 0)


def menu_item(name: str, note: str = "", *, can: object = True) -> bool:
    """Returns whether it was picked."""
    return imgui.menu_item(labelled(name), shown(note), False, bool(can))[0]


def at_the_end(symbol: str, name: str, place: int = 0, *, on: bool = False) -> bool:
    """An icon button at the right end of the line, or so many buttons before that."""
    imgui.same_line(0, 2)
    room = imgui.get_content_region_avail().x - BUTTON - place * (BUTTON + 2)
    imgui.set_cursor_pos_x(imgui.get_cursor_pos_x() + room)
    return icon_button(symbol, name, on=on)


@contextmanager
def dropdown(name: str, current: str, width: float = 0) -> Iterator[bool]:
    """A box that shows `current`, and whether its list is open. The list may be wider than the box."""
    imgui.set_next_window_size_constraints((width, 0), (max(width, 500), 400))
    is_narrow = imgui.calc_item_width() < 60
    is_open = imgui.begin_combo(
        f"##{name}", shown(current), imgui.ComboFlags_.no_arrow_button if is_narrow else 0
    )
    yield is_open
    if is_open:
        imgui.end_combo()


@contextmanager
def popup(name: str, opens: object, width: float) -> Iterator[bool]:
    """A list under the pointer, and whether it is open."""
    if opens:
        imgui.open_popup(name)
    imgui.set_next_window_size_constraints((width, 0), (width, 460))
    is_open = imgui.begin_popup(name)
    yield is_open
    if is_open:
        imgui.end_popup()


def flow_on(width: float) -> None:
    """Stay on the line if an item of this width still fits."""
    imgui.same_line()
    if imgui.get_content_region_avail().x < width:
        imgui.new_line()


def choose(
    name: str, current: str, options: Sequence[str] | Mapping[str, str], width: float = 0
) -> str | None:
    """A drop-down list of values, or of values with their words. Returns what was picked."""
    picked, words = None, options if isinstance(options, Mapping) else {each: each for each in options}
    with dropdown(name, words.get(current, current), width) as is_open:
        for option in words if is_open else ():
            if row(words[option], option == current):
                picked = option
    return picked


def settled_text(name: str, value: str, hint: str = "") -> str | None:
    """A text box whose change counts only on Enter, or when it is left."""
    typed = imgui.input_text_with_hint(
        f"##{name}", shown(hint), value, imgui.InputTextFlags_.auto_select_all
    )[1]
    return typed.strip() if imgui.is_item_deactivated_after_edit() and typed.strip() != value else None


def text_area(name: str, value: str, hint: str = "", *, has_lines: bool = False) -> str | None:
    """A text box that wraps and grows. Enter starts a new line if it `has_lines`. Returns a changed text."""
    (x, y), width = imgui.get_cursor_screen_pos(), imgui.calc_item_width()
    # Dear ImGui keeps room for a scroll bar, and a last letter makes an empty last line count.
    height = (
        imgui.calc_text_size(value + "|", wrap_width=width - 32).y + imgui.get_font_size() * has_lines + 8
    )
    flags = imgui.InputTextFlags_.word_wrap | (
        0 if has_lines else imgui.InputTextFlags_.ctrl_enter_for_new_line
    )
    draw = imgui.get_window_draw_list()
    draw.add_rect_filled((x, y), (x + width, y + height), packed(theme.DEEP), 4)
    draw.add_text((x + 7, y + 4), packed(theme.MUTED), "" if value else fitted(hint, width - 14))
    with colored(imgui.Col_.frame_bg, theme.CLEAR):
        changed, typed = imgui.input_text_multiline(f"##{name}", value, (width, height), flags)
    return typed if changed else None


def plot(name: str, axes: tuple[str, str], lines: Mapping[str, Sequence[Point]], height: float) -> None:
    """Lines by name, from 0 upward. With no name for the second axis, they are percentages."""
    flags = implot.Flags_.no_title | implot.Flags_.no_menus | implot.Flags_.no_box_select
    if implot.begin_plot(name, (-1, height), flags | (implot.Flags_.no_legend if len(lines) < 2 else 0)):
        x_label, y_label = map(shown, axes)
        implot.setup_axes(x_label, y_label, implot.AxisFlags_.auto_fit, implot.AxisFlags_.lock)
        if not y_label:
            implot.setup_axis_format(implot.ImAxis_.y1, "%g%%")
        top = max((y for points in lines.values() for _, y in points), default=1)
        implot.setup_axis_limits(implot.ImAxis_.y1, 0, top * 1.1 or 1, implot.Cond_.always)
        implot.setup_legend(implot.Location_.north_east)
        for index, (label, points) in enumerate(lines.items()):
            xs, ys = np.array(points, float).reshape(-1, 2).T.copy()
            color = vector(_LINE_COLORS[index % len(_LINE_COLORS)])
            implot.plot_line(shown(label), xs, ys, implot.Spec(line_color=color, line_weight=2))
        implot.end_plot()
