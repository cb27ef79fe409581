"""Arranging the screen: boards and parts are dragged into a layout, or onto a picture."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from imgui_bundle import imgui

from puzzlet.definition.editing import get
from puzzlet.definition.screen import OWN_BOARD
from puzzlet.grids import Point
from puzzlet.plugin.brushes import Edit, Set
from puzzlet.stage.kit import Rect
from puzzlet_tools.editor.canvas import scene_marks
from puzzlet_tools.editor.canvas.geometry import flipped
from puzzlet_tools.editor.canvas.mode import CanvasMode, Host
from puzzlet_tools.editor.canvas.overlays import badge
from puzzlet_tools.editor.canvas.scene_marks import Item, corners
from puzzlet_tools.editor.model import layouts
from puzzlet_tools.editor.model.layouts import Cells, Shape, Side
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import theme, widgets
from puzzlet_tools.editor.ui.backend import Event

_ASPECTS: dict[Shape, float] = {"wide": 1.35, "tall": 0.58}
"""Of the room that the goals leave for the scene, on a monitor and on a phone."""
_EDGE = 0.25
_CORNER = 14
_LEAST_DRAG = 5
_LEAST_SHARE, _FIRST_SHARE = 0.03, 0.3
_STRETCHES = [("Narrower", True, -1), ("Wider", True, 1), ("Shorter", False, -1), ("Taller", False, 1)]


class Drop(NamedTuple):
    """Where the dragged thing would go."""

    rect: Rect
    words: str
    target: str = ""
    side: Side | None = None
    picture: Rect | None = None


class ScreenMode(CanvasMode):
    """Each drop is one edit to a node's `layout`, or to an `at`."""

    has_clock, follows_edits = False, True

    def __init__(self, session: Session, host: Host) -> None:
        self.shape: Shape = "wide"
        super().__init__(session, host)
        self._held: Item | None = None
        self._pressed = self._mouse = 0.0, 0.0
        self._is_resizing = False

    def frame(self) -> Rect:
        return self.host.rect.fitting(_ASPECTS[self.shape])

    @property
    def items(self) -> dict[str, Item]:
        return scene_marks.items_of(self.view)

    def _under(self, point: Point) -> Item | None:
        """A child that is just one board is dragged as the child."""
        found = (each for each in reversed(self.items.values()) if each.rect.point_in_rect(point))
        return next(
            (
                each
                for each in found
                if each.name != OWN_BOARD or not each.parent.parent or each.parent.spec.parts
            ),
            None,
        )

    @property
    def _chosen(self) -> Item | None:
        names = self.session.spot.node
        return self.items.get(
            ".".join([*names, self.session.part] if self.session.part else names or [OWN_BOARD])
        )

    def take(self, event: Event) -> None:
        self._mouse = (event.x, event.y) if event.kind != "key" else self._mouse
        if event.kind == "press":
            self._held, self._pressed = self._under(self._mouse), self._mouse
            if item := self._held:
                self._is_resizing = (
                    self._is_placed(item)
                    and max(item.rect.right - event.x, event.y - item.rect.bottom) < _CORNER
                )
                self._choose(item)
        elif event.kind == "release" and (item := self._held):
            drop, self._held = self._drop(item), None
            if drop:
                self._edit(item, self._edits(item, drop))

    def _choose(self, item: Item) -> None:
        if item.name in item.parent.children:
            self.session.choose(item.spot._replace(node=(*item.spot.node, item.name)))
        else:
            self.session.choose(item.spot, item.name if item.name in item.parent.spec.parts else None)

    def _edit(self, item: Item, edits: list[Edit]) -> None:
        self.session.choose(item.spot)
        self.session.edit(edits, "Arrange the screen")
        self._choose(item)

    @staticmethod
    def _at_path(item: Item) -> tuple[str, ...]:
        return "parts" if item.name in item.parent.spec.parts else "children", item.name, "at"

    def _is_placed(self, item: Item) -> bool:
        return get(item.parent.spec.data, self._at_path(item)) is not None

    def _drop(self, item: Item) -> Drop | None:
        (x, y), (from_x, from_y) = self._mouse, self._pressed
        if max(abs(x - from_x), abs(y - from_y)) < _LEAST_DRAG:
            return None
        picture, parts = self.view.layout.pictures.get(item.parent.name), item.parent.spec.parts
        picture_name = next(
            (name for name, part in parts.items() if part.is_background and not part.settings.at), ""
        )
        can_be_placed = item.name not in (OWN_BOARD, picture_name)
        if picture and self._is_placed(item) and (self._is_resizing or picture.point_in_rect((x, y))):
            return Drop(self._moved(item.rect, picture), "", picture=picture)
        siblings = (
            each for each in self.items.values() if each.parent is item.parent and not self._is_placed(each)
        )
        target = next(
            (each for each in siblings if each.name != item.name and each.rect.point_in_rect((x, y))), None
        )
        if target is None:
            return None
        if (
            picture
            and can_be_placed
            and target.name == picture_name
            and _nearest_edge(picture, x, y)[0] > _EDGE / 2
        ):
            width, height = picture.width * _FIRST_SHARE, picture.height * _FIRST_SHARE
            return Drop(
                _within(Rect.around(x, y, width, height), picture),
                "On the picture",
                picture=picture,
            )
        share, side = _nearest_edge(target.rect, x, y)
        if share > _EDGE and not self._is_placed(item):
            return Drop(target.rect, "Change places", target.name)
        return Drop(_strip(target.rect, side), "Put it here", target.name, side)

    def _moved(self, rect: Rect, picture: Rect) -> Rect:
        across, up = self._mouse[0] - self._pressed[0], self._mouse[1] - self._pressed[1]
        if not self._is_resizing:
            return _within(Rect(rect.left + across, rect.bottom + up, rect.width, rect.height), picture)
        width = min(max(rect.width + across, picture.width * _LEAST_SHARE), picture.right - rect.left)
        height = min(max(rect.height - up, picture.height * _LEAST_SHARE), rect.top - picture.bottom)
        return Rect(rect.left, rect.top - height, width, height)

    def _edits(self, item: Item, drop: Drop) -> list[Edit]:
        data, name = item.parent.spec.data, item.name
        if picture := drop.picture:
            left, top = (
                round(each, 3)
                for each in (
                    (drop.rect.left - picture.left) / picture.width,
                    (picture.top - drop.rect.top) / picture.height,
                )
            )
            width, height = drop.rect.width / picture.width, drop.rect.height / picture.height
            at = [abs(left), abs(top), round(min(width, 1 - left), 3), round(min(height, 1 - top), 3)]
            return [
                Set(self._at_path(item), at, "puzzle"),
                *layouts.changing_all(data, partial(layouts.without, name)),
            ]
        if drop.side is None:
            return [self._changing(item, partial(layouts.swapped, name, drop.target))]
        side, is_placed = drop.side, self._is_placed(item)

        def insert(cells: Cells) -> Cells:
            rest = layouts.without(name, cells)
            across = max(
                1,
                round(
                    layouts.span(drop.target, rest, across=True)
                    / (2 if name in item.parent.spec.parts else 1)
                ),
            )
            return layouts.inserted(
                name,
                drop.target,
                side,
                across if side in ("left", "right") else layouts.rows_for(data, name),
                rest,
            )

        return [
            *[Set(self._at_path(item), None, "puzzle")] * is_placed,
            self._changing(item, insert, both=is_placed),
        ]

    def _changing(self, item: Item, change: Callable[[Cells], Cells], *, both: bool = False) -> Edit:
        """Change the layout on show. A node that has none starts from how it is arranged now, wide and tall."""
        maps = {}
        for shape in _ASPECTS:
            if not (cells := layouts.cells_in(item.parent.spec.data, shape)):
                self.view.resize(self.host.rect.fitting(_ASPECTS[shape]))
                siblings = (each for each in self.items.values() if each.parent is item.parent)
                cells = layouts.traced(
                    {each.name: each.rect for each in siblings if not self._is_placed(each)}
                )
            maps[shape] = change(cells) if both or shape == self.shape else cells
        self.view.resize(self.frame())
        return layouts.writing(maps["wide"], maps["tall"])

    def controls(self) -> None:
        shapes: list[tuple[Shape, str, str]] = [
            ("wide", "Wide", "display"),
            ("tall", "Tall", "mobile-screen"),
        ]
        for shape, words, symbol in shapes:
            if widgets.button(
                words, symbol, "Each way of holding a screen can have its own layout.", on=shape == self.shape
            ):
                self.shape = shape
            imgui.same_line()
        item = self._chosen
        with widgets.enabled(item and not self._is_placed(item)):
            for words, across, step in _STRETCHES:
                if widgets.button(words) and item:
                    self._edit(
                        item,
                        [self._changing(item, partial(layouts.stretched, item.name, step, across=across))],
                    )
                imgui.same_line(0, 2)

    def overlay(self) -> None:
        items, draw, chosen = self.items, imgui.get_window_draw_list(), self._chosen
        draw.add_rect(*corners(self.frame(), 9), theme.packed(theme.MUTED), 14, 2)
        scene_marks.mark_what_is_off(self.game.world, items)
        for item in items.values():
            scene_marks.outline(
                item.rect.inset(3, 3),
                theme.ACCENT if item == chosen else (*theme.MUTED[:3], 90),
            )
        if chosen and self._is_placed(chosen):
            draw.add_circle_filled(
                flipped(chosen.rect.right - 4, chosen.rect.bottom + 4), 6, theme.packed(theme.ACCENT)
            )
        if self._held is None:
            scene_marks.draw_connections(self.game.world, items, scene_marks.item_at(items, self._mouse))
        elif drop := self._drop(self._held):
            draw.add_rect_filled(*corners(drop.rect), theme.packed(theme.ACCENT, 0.35), 6)
            if drop.words:
                badge(flipped(self._mouse[0], self._mouse[1] + 18), widgets.shown(drop.words), theme.ACCENT)

    def status(self) -> None:
        widgets.text(
            "Drag a thing to another's edge, onto it to change places, or onto a picture.", theme.MUTED
        )


def _nearest_edge(rect: Rect, x: float, y: float) -> tuple[float, Side]:
    """How far inside a point is, as a share of the rectangle, and from which side."""
    across, up = (x - rect.left) / rect.width, (y - rect.bottom) / rect.height
    shares: list[tuple[float, Side]] = [
        (across, "left"),
        (1 - across, "right"),
        (up, "bottom"),
        (1 - up, "top"),
    ]
    return min(shares)


def _strip(rect: Rect, side: Side) -> Rect:
    width, height = (
        (rect.width * _EDGE, rect.height) if side in ("left", "right") else (rect.width, rect.height * _EDGE)
    )
    return Rect(
        rect.right - width if side == "right" else rect.left,
        rect.top - height if side == "top" else rect.bottom,
        width,
        height,
    )


def _within(rect: Rect, room: Rect) -> Rect:
    left = min(max(rect.left, room.left), room.right - rect.width)
    return Rect(left, min(max(rect.bottom, room.bottom), room.top - rect.height), rect.width, rect.height)
