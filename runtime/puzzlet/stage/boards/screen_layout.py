"""Giving each visible part, child and board of a scene its rectangle: by `layout`, by `at`, or by default."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from puzzlet.definition.screen import OWN_BOARD, Layout
from puzzlet.engine.node_tree import Node
from puzzlet.plugin import Condition
from puzzlet.stage.boards.board_frames import BORDERS
from puzzlet.stage.boards.layout import arrange
from puzzlet.stage.boards.part_host import PartHost
from puzzlet.stage.boards.view_host import ViewHost
from puzzlet.stage.kit import Point, Rect

Item = PartHost | Node | tuple[ViewHost, ...]
"""A part, a child, or the views of a node's own board."""

_GAP = 8
_NARROWEST = 400
_SIDE_BUTTONS = 150
_USUAL_HEIGHT = 700


class ScreenLayout:
    def __init__(
        self,
        top: Node,
        rect: Rect,
        boards: Sequence[ViewHost],
        parts: Mapping[str, PartHost],
        shows: Callable[[Condition | None], bool],
        focus: ViewHost | None,
    ) -> None:
        self._parts, self._shows, self._focus = parts, shows, focus
        self._own: dict[Node, tuple[ViewHost, ...]] = {}
        for board in boards:
            self._own[board.node] = (*self._own.get(board.node, ()), board)
        self._is_tall, self._scale = rect.height > rect.width, max(1, min(rect.size) / _USUAL_HEIGHT)
        self.boards: dict[ViewHost, Rect] = {}
        self.parts: dict[PartHost, Rect] = {}
        self.nodes: dict[str, Rect] = {}
        """By node name: its whole area. A node within a plain group of boards has none."""
        self.pictures: dict[str, Rect] = {}
        """By node name: the rectangle of which `at` gives fractions."""
        self.on_pictures: set[ViewHost] = set()
        self._place(top, rect)

    def _place(self, item: Item, rect: Rect) -> None:
        if isinstance(item, PartHost):
            self.parts[item] = rect.fitting(item.aspect) if item.aspect else rect
        elif isinstance(item, Node) and _is_composed(item):
            self._compose(item, rect)
        else:
            boards = self._boards_in(item)
            focus = boards.index(self._focus) if self._focus in boards else 0
            panels = arrange([each.aspect for each in boards], rect, focus, self._least(boards))
            self.boards.update(zip(boards, panels, strict=True))
        if isinstance(item, Node):
            self.nodes[item.name] = rect

    def _least(self, boards: list[ViewHost]) -> Point:
        """The size of frame in which a finger can play the one of these that has the focus."""
        if not (self._focus and self._focus in boards and self._focus.finger_scale):
            return 0, 0
        (left, bottom, right, top), scale = self._focus.bounds, self._focus.finger_scale
        return (right - left) * scale + BORDERS[0], (top - bottom) * scale + BORDERS[1]

    def _boards_in(self, item: Item) -> list[ViewHost]:
        if not isinstance(item, Node):
            return [] if isinstance(item, PartHost) else list(item)
        children = (child for child in item.children.values() if self._shows(child.spec.keys.visible))
        return [*self._own.get(item, ()), *(board for child in children for board in self._boards_in(child))]

    def _compose(self, node: Node, rect: Rect) -> None:
        items: dict[str, Item] = {name: self._parts[node.spec.prefix + name] for name in node.spec.parts}
        items |= {OWN_BOARD: self._own[node]} if node in self._own else {}
        items |= {name + "." * (name in items): child for name, child in node.children.items()}
        shown = {name: item for name, item in items.items() if self._shows(_visible(item))}
        arranged = [item for item in shown.values() if not _at(item)]
        if layouts := node.spec.layouts:
            layout = layouts.tall if self._is_tall else layouts.wide
            for name, area in self._by_map(layout, items, rect).items():
                if name in shown:
                    self._place(shown[name], area)
        else:
            self._by_default(arranged, rect)
        backgrounds = (
            self.parts[each] for each in arranged if isinstance(each, PartHost) and each.part.is_background
        )
        picture = self.pictures[node.name] = next(backgrounds, rect)
        for item in shown.values():
            if fractions := _at(item):
                self._place(item, picture.part(*fractions))
                self.on_pictures.update(self._boards_in(item))

    def _height(self, item: Item) -> float | None:
        height = item.view.height if isinstance(item, PartHost) else None
        return height and height * self._scale

    def _aspect(self, item: Item) -> float | None:
        if isinstance(item, PartHost):
            return item.aspect
        boards = self._boards_in(item)
        is_plain = not (isinstance(item, Node) and _is_composed(item))
        return boards[0].aspect if is_plain and len(boards) == 1 else None

    def _fixed_rows(self, layout: Layout, items: Mapping[str, Item]) -> list[float | None]:
        """The height of each row that is there for bars, labels and buttons. The other rows share the rest."""
        needs: list[list[float | None]] = [[] for _ in range(layout.rows)]
        spanning = []
        for name, area in layout.areas.items():
            height, rows = self._height(items[name]), range(area.row, area.row + area.rows)
            if area.rows == 1:
                needs[area.row].append(height and height + _GAP)
            else:
                spanning.append(rows)
        fixed = [max(filter(None, row)) if row and all(row) else None for row in needs]
        # Rows beside a board or a picture stay equal if they are all that it has.
        equal = {row for rows in spanning if all(fixed[row] for row in rows) for row in rows}
        return [None if row in equal else height for row, height in enumerate(fixed)]

    def _by_map(self, layout: Layout, items: Mapping[str, Item], rect: Rect) -> dict[str, Rect]:
        fixed = self._fixed_rows(layout, items)
        heights = _shared(fixed, rect.height + _GAP)
        for name, area in layout.areas.items():
            aspect, rows = self._aspect(items[name]), slice(area.row, area.row + area.rows)
            if aspect and area.columns == layout.columns and not isinstance(items[name], PartHost):
                # The other things line up with a board that spans the whole width.
                wanted = (sum(heights[rows]) - _GAP) * aspect
                if wanted > rect.width and None in fixed[: area.row] + fixed[rows.stop :]:
                    fixed[rows] = [(rect.width / aspect + _GAP) / area.rows] * area.rows
                    heights = _shared(fixed, rect.height + _GAP, most=1)
                rect = Rect.around(rect.x, rect.y, min(rect.width, max(wanted, _NARROWEST)), rect.height)
                break
        tops = [rect.y + sum(heights) / 2 - _GAP / 2 - above for above in accumulate(heights, initial=0.0)]
        width = (rect.width + _GAP) / layout.columns
        return {
            name: _positive(
                rect.left + area.column * width,
                tops[area.row + area.rows] + _GAP,
                area.columns * width - _GAP,
                tops[area.row] - tops[area.row + area.rows] - _GAP,
            )
            for name, area in layout.areas.items()
        }

    def _by_default(self, items: list[Item], rect: Rect) -> None:
        """Pictures, then labels and bars, then boards, then buttons. A wide screen has the boards beside those."""
        parts = [each for each in items if isinstance(each, PartHost)]
        boards: list[Item] = [each for each in items if not isinstance(each, PartHost)]
        buttons: list[Item] = [each for each in parts if each.part.press]
        pictures: list[Item] = [each for each in parts if not (each.part.press or self._height(each))]
        lines: list[list[Item]] = [[each] for each in parts if self._height(each) and not each.part.press]
        if not boards or self._is_tall or not (pictures or buttons):
            self._stack([pictures, *lines, boards, *_in_rows(buttons, rect.width)], rect)
            return
        side = rect.width * 0.4 if pictures else min(_SIDE_BUTTONS * self._scale, rect.width / 4)
        aspect = self._aspect(boards[0]) if len(boards) == 1 else None
        main = min(rect.width - side - _GAP, max(rect.height * (aspect or 99), _NARROWEST))
        left = rect.x - (side + _GAP + main) / 2
        if pictures:
            self._stack([pictures, *lines, *_in_rows(buttons, side)], rect._replace(left=left, width=side))
            self._stack([boards], rect._replace(left=left + side + _GAP, width=main))
        else:
            self._stack([*lines, boards], rect._replace(left=left, width=main))
            self._stack([[each] for each in buttons], rect._replace(left=left + main + _GAP, width=side))

    def _stack(self, rows: list[list[Item]], rect: Rect) -> None:
        """Rows from the top down. Boards get the height that they can use, up to most of it."""
        rows = [row for row in rows if row]
        fixed = [(height := self._height(row[0])) and height + _GAP for row in rows]
        heights, free = _shared(fixed, rect.height + _GAP), fixed.count(None)
        for index in reversed(range(len(rows))):
            if fixed[index] is None:
                aspect = self._aspect(rows[index][0]) if len(rows[index]) == 1 else None
                room = heights[index] * (1.35 if free > 1 and not isinstance(rows[index][0], PartHost) else 1)
                fixed[index], free = min(room, rect.width / aspect + _GAP) if aspect else room, free - 1
                heights = _shared(fixed, rect.height + _GAP, most=1)
        top = rect.y + sum(heights) / 2 - _GAP / 2
        for row, height in zip(rows, heights, strict=True):
            area, top = _positive(rect.left, top - height + _GAP, rect.width, height - _GAP), top - height
            for item, place in zip(row, self._across(row, area), strict=True):
                self._place(item, place)

    def _across(self, row: list[Item], area: Rect) -> list[Rect]:
        if self._height(row[0]):
            width = (area.width + _GAP) / len(row)
            return [
                _positive(area.left + at * width, area.bottom, width - _GAP, area.height)
                for at in range(len(row))
            ]
        focus = next((at for at, item in enumerate(row) if self._focus in self._boards_in(item)), 0)
        return arrange(
            [self._aspect(item) or 1.2 for item in row], area, focus, self._least(self._boards_in(row[focus]))
        )


def _is_composed(node: Node) -> bool:
    """Whether the designer has arranged anything in it. If not, its boards share its rectangle as equals."""
    return any(
        each.spec.parts or each.spec.layouts or (each.spec.keys.at and each is not node)
        for each in node.subtree
    )


def _visible(item: Item) -> Condition | None:
    return (
        None
        if isinstance(item, tuple)
        else (item.spec.keys if isinstance(item, Node) else item.part.settings).visible
    )


def _at(item: Item) -> tuple[float, float, float, float] | None:
    return (
        None
        if isinstance(item, tuple)
        else (item.spec.keys if isinstance(item, Node) else item.part.settings).at
    )


def _shared(fixed: Sequence[float | None], total: float, most: float = 0.55) -> list[float]:
    """Heights: each that is None gets an equal share of what the others leave, which is never too little."""
    wanted, free = sum(filter(None, fixed)), fixed.count(None)
    shrink = min(1, total * (most if free else 1) / wanted) if wanted else 1
    return [each * shrink if each else (total - wanted * shrink) / free for each in fixed]


def _in_rows(buttons: list[Item], width: float) -> list[list[Item]]:
    count = -(-len(buttons) // max(int(width // 88), 1))
    return [buttons[len(buttons) * row // count : len(buttons) * (row + 1) // count] for row in range(count)]


def _positive(left: float, bottom: float, width: float, height: float) -> Rect:
    return Rect(left, bottom, max(width, 1), max(height, 1))
