"""A playtest as a picture: the win rate that each limit on moves would give, and the spread of results."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from puzzlet.analysis.playtest_report import Playtest

_SCALE = 2
"""Drawn larger and shrunk, for smooth edges."""
_PANEL = 500, 400
_PAPER, _INK, _RULE, _BAR, _MARK = "#ffffff", "#222a38", "#dde2ea", "#2f7bd9", "#d9622f"

Projection = Callable[[float, float], tuple[float, float]]


def save_chart(report: Playtest, path: Path) -> None:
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
    draw.text((at[0] * _SCALE, at[1] * _SCALE), text, _INK, ImageFont.load_default(size * _SCALE), anchor)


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
    last = max(outcome.moves for outcome in report.unlimited or report.outcomes) + 1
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
