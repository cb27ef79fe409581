"""Playtests as pictures: a level's win rate by limit and spread of results, or a game's curve of difficulty."""

import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from puzzlet.analysis.curve import Row, spikes
from puzzlet.analysis.people import People
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.scale import GRADES
from puzzlet_tools.cli.playtest_lines import bot_name

_SCALE = 2
"""Drawn larger and shrunk, for smooth edges."""
_PANEL = 500, 400
_PAPER, _INK, _RULE, _BAR, _MARK = "#ffffff", "#222a38", "#dde2ea", "#2f7bd9", "#d9622f"

_BANDS = {"easy": "#eef7ee", "medium": "#fdf7e6", "hard": "#fceeee"}
_PEOPLE = "#1f9d63"
_CURVE_HEIGHT, _LEFT, _STEP = 620, 60, 30

Projection = Callable[[float, float], tuple[float, float]]


def save_chart(report: Playtest, path: Path) -> None:
    """One level."""
    image = Image.new("RGB", (_PANEL[0] * 2 * _SCALE, _PANEL[1] * _SCALE), _PAPER)
    draw = ImageDraw.Draw(image)
    low, high = report.interval
    title = f"The {report.bot} bot won {report.win_rate:.1%} of {report.games:,} games"
    _write(draw, (_PANEL[0], 22), f"{title} (95% interval {low:.1%} to {high:.1%})", 17)
    _win_curve(draw, report)
    scores = report.scores
    _histogram(draw, scores or [outcome.moves for outcome in report.outcomes], "Score" if scores else "Moves")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.reduce(_SCALE).save(path, "PNG")


def _write(
    draw: ImageDraw.ImageDraw, at: tuple[float, float], text: str, size: int = 12, anchor: str = "mm"
) -> None:
    draw.text(
        (at[0] * _SCALE, at[1] * _SCALE), " ".join(text.split()), _INK, _font(text, size * _SCALE), anchor
    )


def _font(text: str, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if text.isascii():
        return ImageFont.load_default(size)
    from puzzlet.stage.desktop.fonts import font_for

    return font_for(text, size, "regular")


def _ticks(low: float, high: float) -> list[float]:
    rough = max(high - low, 5) / 5
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * index for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _axes(
    draw: ImageDraw.ImageDraw, panel: int, span: tuple[float, float], top: float, labels: tuple[str, str]
) -> Projection:
    left, right, upper, lower = panel * _PANEL[0] + 60, (panel + 1) * _PANEL[0] - 25, 80, _PANEL[1] - 55

    def point(x: float, y: float) -> tuple[float, float]:
        return left + (x - span[0]) / (span[1] - span[0]) * (right - left), lower - y / top * (lower - upper)

    def pixel(x: float, y: float) -> tuple[float, float]:
        return point(x, y)[0] * _SCALE, point(x, y)[1] * _SCALE

    for y in _ticks(0, top):
        draw.line([pixel(span[0], y), pixel(span[1], y)], _RULE, _SCALE)
        _write(draw, (left - 8, point(0, y)[1]), f"{y:,.0f}", anchor="rm")
    for x in _ticks(*span):
        _write(draw, (point(x, 0)[0], lower + 14), f"{x:,.0f}")
    _write(draw, ((left + right) / 2, lower + 38), labels[0], 14)
    _write(draw, (left, upper - 20), labels[1], 14, "lm")
    return pixel


def _win_curve(draw: ImageDraw.ImageDraw, report: Playtest) -> None:
    last = max(report.limits_tried or [outcome.moves for outcome in report.unlimited or report.outcomes]) + 1
    pixel = _axes(draw, 0, (0, last), 100, ("Limit on moves", "Win rate, %"))
    points, rate = [pixel(0, 0)], 0.0
    for moves, reached in report.win_curve:
        points += [pixel(moves, rate), pixel(moves, rate := reached * 100)]
    if report.wanted_rate and report.move_limit is not None:
        corner = report.move_limit, report.wanted_rate * 100
        draw.line([pixel(0, corner[1]), pixel(*corner), pixel(corner[0], 0)], _MARK, _SCALE)
    draw.line([*points, pixel(last, rate)], _BAR, 3 * _SCALE, "curve")


def _histogram(draw: ImageDraw.ImageDraw, values: Sequence[float], label: str) -> None:
    width = math.ceil((max(values) - min(values) + 1) / 24)
    counts, edges = np.histogram(values, np.arange(min(values) - 0.5, max(values) + width + 0.5, width))
    pixel = _axes(draw, 1, (edges[0] - width, edges[-1] + width), counts.max() * 1.05, (label, "Games"))
    for count, left, right in zip(counts, edges, edges[1:], strict=False):
        if count:
            draw.rectangle([pixel(left, count), pixel(right, 0)], _BAR, _PAPER, _SCALE)


def save_curve(
    title: str, chapters: Sequence[tuple[str, Sequence[Row]]], people: Mapping[str, People], path: Path
) -> None:
    """A game: its levels' ratings above their win rates, with aims, spikes and people's results marked."""
    count = sum(len(rows) for _, rows in chapters)
    width = min(max(900, _LEFT + _STEP * count + 90), 2400)
    image = Image.new("RGB", (width * _SCALE, _CURVE_HEIGHT * _SCALE), _PAPER)
    curve = _Curve(ImageDraw.Draw(image), (width - _LEFT - 80) / count, count)
    _write(curve.draw, (width / 2, 22), title, 17)
    played = next((row.played for _, rows in chapters for row in rows if row.played), None)
    curve.frame(f"Win rate of {bot_name(played.bot, played.skill)}, %" if played else "")
    first = 0
    for name, rows in chapters:
        curve.chapter(name, first, rows, people)
        first += len(rows)
    curve.legend(bool(people))
    path.parent.mkdir(parents=True, exist_ok=True)
    image.reduce(_SCALE).save(path, "PNG")


class _Curve:
    """Panel 0 has the ratings and panel 1 the win rates, each from 0 to 100, over the levels' places."""

    def __init__(self, draw: ImageDraw.ImageDraw, step: float, count: int) -> None:
        self.draw, self._step, self._count = draw, step, count

    def _point(self, panel: int, place: float, value: float) -> tuple[float, float]:
        return _LEFT + (place + 0.5) * self._step, 290 + panel * 255 - value * 2

    def _pixel(self, panel: int, place: float, value: float) -> tuple[float, float]:
        x, y = self._point(panel, place, value)
        return x * _SCALE, y * _SCALE

    def frame(self, rate_label: str) -> None:
        draw, end = self.draw, self._count - 0.5
        for grade, (least, most) in GRADES.items():
            draw.rectangle([self._pixel(0, -0.5, most), self._pixel(0, end, least)], _BANDS[grade])
            x, y = self._point(0, end, (least + most) / 2)
            _write(draw, (x + 8, y), grade, anchor="lm")
        for panel, label in enumerate(("Rating", rate_label)):
            _write(draw, (_LEFT, self._point(panel, 0, 100)[1] - (40, 18)[panel]), label, 14, "lm")
            for value in range(0, 101, 25):
                draw.line([self._pixel(panel, -0.5, value), self._pixel(panel, end, value)], _RULE, _SCALE)
                _write(draw, (_LEFT - 8, self._point(panel, 0, value)[1]), str(value), anchor="rm")
        every = math.ceil(24 / self._step)
        for place in range(every - 1, self._count, every):
            _write(draw, (self._point(1, place, 0)[0], self._point(1, place, 0)[1] + 16), str(place + 1))

    def chapter(self, name: str, first: int, rows: Sequence[Row], people: Mapping[str, People]) -> None:
        x, y = self._point(0, first - 0.5, 100)
        _write(self.draw, (x + 4, y - 14), name[: int(len(rows) * self._step / 7)], anchor="lm")
        rates = [None if row.win_rate is None else row.win_rate * 100 for row in rows]
        for panel, values in enumerate(([row.rating for row in rows], rates)):
            self.draw.line([self._pixel(panel, first - 0.5, end) for end in (0, 100)], "#aab3c2", _SCALE)
            points = [
                self._pixel(panel, first + at, value) for at, value in enumerate(values) if value is not None
            ]
            self.draw.line(points, _BAR, 2 * _SCALE, "curve")
            for point in points:
                self._mark("level", point)
        marked = spikes([row.rating for row in rows])
        for at, row in enumerate(rows):
            aim = "missed aim" if row.misses_aim else "aim"
            if at in marked and row.rating is not None:
                self._mark("spike", self._pixel(0, first + at, row.rating + 6))
            if row.aimed_difficulty:
                self._mark(aim, self._pixel(0, first + at, sum(GRADES[row.aimed_difficulty]) / 2))
            if row.aimed_rate is not None:
                self._mark(aim, self._pixel(1, first + at, row.aimed_rate * 100))
            if row.id in people and row.has_win:
                self._mark("people", self._pixel(1, first + at, people[row.id].win_rate * 100))

    def legend(self, has_people: bool) -> None:
        for index, kind in enumerate(["level", "aim", "missed aim", "spike", *["people"] * has_people]):
            x, y = _LEFT + 10 + index * 110, _CURVE_HEIGHT - 26
            self._mark(kind, (x * _SCALE, y * _SCALE))
            _write(self.draw, (x + 14, y), kind, anchor="lm")

    def _mark(self, kind: str, at: tuple[float, float]) -> None:
        if kind == "level":
            self.draw.circle(at, 3.5 * _SCALE, _BAR)
        elif kind == "spike":
            self.draw.regular_polygon((*at, 7 * _SCALE), 3, fill=_MARK)
        elif kind == "people":
            self.draw.regular_polygon((*at, 6 * _SCALE), 4, 45, fill=_PEOPLE)
        else:
            self.draw.circle(at, 7 * _SCALE, outline=_INK if kind == "aim" else _MARK, width=2 * _SCALE)
