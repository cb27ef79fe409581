"""The game's difficulty, level by level. A point that is dragged sets that level's `aim`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from imgui_bundle import imgui

from puzzlet.analysis.curve import spikes
from puzzlet.analysis.scale import GRADES, grade_of
from puzzlet.definition.editing import LevelText, apply_edits, get
from puzzlet.faults import Message
from puzzlet.plugin.brushes import Set
from puzzlet_tools.editor.files.history import FileChange
from puzzlet_tools.editor.files.workspace import Listed
from puzzlet_tools.editor.model.project import Project
from puzzlet_tools.editor.panels import verdicts
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.theme import packed

Measure = Literal["difficulty", "win_rate"]

PEOPLE: theme.Rgba = (255, 136, 200, 255)
_AXIS, _PADDING = 58, 8
_RATE_STEP = 5
_LEAST_DRAG = 4
_LINES: dict[Measure, list[tuple[float, str]]] = {
    "difficulty": [(sum(span) / 2, grade) for grade, span in GRADES.items()],
    "win_rate": [(0, "0%"), (50, "50%"), (100, "100%")],
}


class Figures(NamedTuple):
    """Of one level, each from 0 to 100."""

    measured: float | None
    aim: float | None
    people: float | None = None


def figures_of(project: Project, measure: Measure) -> list[Figures]:
    """For each level of the game."""
    return [_figures(project, listed, measure) for listed in project.workspace.levels]


def _figures(project: Project, listed: Listed, measure: Measure) -> Figures:
    check, aim = project.check_of(listed), str(get(project.aim(listed), [measure], ""))
    if measure == "difficulty":
        middles = {grade: middle for middle, grade in _LINES[measure]}
        return Figures(check.rating if check else None, middles.get(aim))
    attempts, aim = project.people.of(listed), aim.removesuffix("%")
    return Figures(
        100 * check.win_rate if check and check.win_rate is not None else None,
        float(aim) if aim.replace(".", "", 1).isdecimal() else None,
        100 * sum(each.status == "won" for each in attempts) / len(attempts) if attempts else None,
    )


def set_aim(project: Project, listed: Listed, measure: Measure, value: float | None) -> None:
    """A grade and a win rate would pull two ways, so each takes the other's place. None removes both."""
    workspace = project.workspace
    document = workspace.document(listed.path)
    source = LevelText(listed.level, {**workspace.texts, listed.path: document.text}, listed.root)
    aim = {key: each for key, each in (source.merged.get("aim") or {}).items() if key not in _LINES}
    aim |= {} if value is None else {measure: _snapped(measure, value)[1]}
    change = FileChange("Set the aim")
    change.edit_draft(document, apply_edits(source, [Set(("aim",), aim or None, "puzzle")]))
    project.level_files.history.commit(change)


def _snapped(measure: Measure, value: float) -> tuple[float, str | int]:
    """Where a dragged point comes to rest, and what is written for it."""
    if measure == "difficulty":
        return sum(GRADES[grade_of(value)]) / 2, grade_of(value)
    rate = max(_RATE_STEP, round(value / _RATE_STEP) * _RATE_STEP)
    return rate, rate


class Chart:
    """One measure, for one frame."""

    def __init__(self, project: Project, measure: Measure, height: float) -> None:
        self.project, self.measure, self.levels = project, measure, project.workspace.levels
        (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
        self.box = x, y, x + width, y + height
        self.step = (width - _AXIS - _PADDING) / max(len(self.levels), 1)
        self.draw = imgui.get_window_draw_list()

    def point(self, index: float, value: float) -> tuple[float, float]:
        """Where a level's value is drawn."""
        left, top, _, bottom = self.box
        return left + _AXIS + (index + 0.5) * self.step, bottom - _PADDING - value / 100 * (
            bottom - top - 2 * _PADDING
        )

    def show(self, figures: Sequence[Figures], open_level: Callable[[Listed], object]) -> None:
        """Draw it, and take a click or a drag."""
        left, top, right, bottom = self.box
        imgui.invisible_button(self.measure, (right - left, bottom - top))
        self._ground()
        for at, (one, other) in enumerate(pairwise(each.measured for each in figures)):
            if one is not None and other is not None and self.levels[at + 1].position:
                self.draw.add_line(
                    self.point(at, one), self.point(at + 1, other), packed(theme.ACCENT, 0.7), 1.5
                )
        radius = min(4.5, max(self.step / 2.5, 1.5))
        for at, each in enumerate(figures):
            if each.aim is not None:
                self._aim(at, each.aim, each.measured, radius + 2)
            for value, color in (each.measured, theme.ACCENT), (each.people, PEOPLE):
                if value is not None:
                    self.draw.add_circle_filled(self.point(at, value), radius, packed(color), 8)
        for at in self._spikes(figures) if self.measure == "difficulty" else ():
            self.draw.add_circle(
                self.point(at, figures[at].measured or 0), radius + 4, packed(theme.BAD), 12, 1.5
            )
        if self.levels and (imgui.is_item_hovered() or imgui.is_item_active() or imgui.is_item_deactivated()):
            self._pointer(figures, open_level)

    def _spikes(self, figures: Sequence[Figures]) -> Iterator[int]:
        starts = [at for at, each in enumerate(self.levels) if not each.position]
        for start, end in pairwise([*starts, len(figures)]):
            yield from (start + at for at in spikes([each.measured for each in figures[start:end]]))

    def _ground(self) -> None:
        left, top, right, bottom = self.box
        self.draw.add_rect_filled((left, top), (right, bottom), packed(theme.DEEP), 6)
        for value, words in _LINES[self.measure]:
            y = self.point(0, value)[1]
            self.draw.add_text((left + 6, y - 7), packed(theme.MUTED), widgets.shown(words))
        for value in (GRADES["medium"][0], GRADES["hard"][0]) if self.measure == "difficulty" else (50,):
            y = self.point(0, value)[1]
            self.draw.add_line((left + _AXIS, y), (right - _PADDING, y), packed(theme.RAISED))
        for at, listed in enumerate(self.levels):
            if at and not listed.position:
                x = self.point(at - 0.5, 0)[0]
                self.draw.add_line((x, top), (x, bottom), packed(theme.HOVERED))

    def _aim(self, at: int, value: float, measured: float | None, radius: float) -> None:
        x, y = self.point(at, value)
        if measured is not None:
            self.draw.add_line((x, y), self.point(at, measured), packed(theme.WARNING, 0.5))
        self.draw.add_quad(
            (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y), packed(theme.WARNING), 2
        )

    def _pointer(self, figures: Sequence[Figures], open_level: Callable[[Listed], object]) -> None:
        io, (_, top, _, bottom) = imgui.get_io(), self.box
        is_held = imgui.is_item_active() or imgui.is_item_deactivated()
        start = io.mouse_pos - imgui.get_mouse_drag_delta(0, 0) if is_held else io.mouse_pos
        at = max(0, min(int((start.x - self.box[0] - _AXIS) / self.step), len(self.levels) - 1))
        listed, x = self.levels[at], self.point(at, 0)[0]
        self.draw.add_rect_filled(
            (x - self.step / 2, top), (x + self.step / 2 + 1, bottom), packed(theme.TEXT, 0.07)
        )
        value = max(0, min(100 * (bottom - _PADDING - io.mouse_pos.y) / (bottom - top - 2 * _PADDING), 100))
        is_dragged = is_held and abs(io.mouse_pos.y - start.y) > _LEAST_DRAG
        words = [self.project.title(listed), verdicts.of_level(self.project, listed)[1]]
        if figures[at].people is not None:
            rate, count = f"{figures[at].people:.0f}%", len(self.project.people.of(listed))
            words.append(
                widgets.shown(Message("People win {rate} of {count} attempts", rate=rate, count=count))
            )
        if is_dragged:
            rest, written = _snapped(self.measure, value)
            self._aim(at, rest, figures[at].measured, 8)
            words.append(
                widgets.shown(
                    Message("Aim: {aim}", aim=Message(written) if isinstance(written, str) else f"{written}%")
                )
            )
        imgui.set_tooltip(widgets.shown(widgets.Own("\n".join(filter(None, words)))))
        if imgui.is_item_deactivated() and is_dragged:
            set_aim(self.project, listed, self.measure, value)
        elif imgui.is_item_deactivated():
            open_level(listed)
        elif imgui.is_mouse_clicked(imgui.MouseButton_.right):
            set_aim(self.project, listed, self.measure, None)
