"""What is drawn over a scene: the chosen thing's outline, boards that are off, and connections as arrows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from imgui_bundle import imgui

from puzzlet.definition.editing import Spot
from puzzlet.definition.screen import OWN_BOARD
from puzzlet.engine.node_tree import Node
from puzzlet.engine.world import World
from puzzlet.grids import Point
from puzzlet.stage.boards import SceneView
from puzzlet.stage.kit import Rect
from puzzlet_tools.editor.canvas.geometry import flipped
from puzzlet_tools.editor.canvas.overlays import badge, draw_arrow
from puzzlet_tools.editor.ui import theme, widgets

_SHORTEST_ARROW = 24
_MOST_ARROWS = 5


class Item(NamedTuple):
    """A part, a child or a node's own board, where the scene shows it."""

    parent: Node
    name: str
    rect: Rect

    @property
    def spot(self) -> Spot:
        """Its parent's."""
        return Spot(tuple(filter(None, self.parent.name.split("."))))


def corners(rect: Rect, margin: float = 0) -> tuple[Point, Point]:
    """Top left and bottom right, as Dear ImGui counts."""
    return flipped(rect.left - margin, rect.top + margin), flipped(rect.right + margin, rect.bottom - margin)


def items_of(view: SceneView) -> dict[str, Item]:
    """By full name. What lies on top, or within another, comes later."""
    layout, items = view.layout, {}
    rects = {host.full_name: rect for host, rect in layout.parts.items()} | layout.nodes
    for board, rect in layout.boards.items():
        rects.setdefault(board.node.spec.prefix + OWN_BOARD, rect)
        rects.setdefault(board.node.name, rect)
    for node in sorted(view.game.world.scene.nodes, key=lambda each: len(each.lineage)):
        names = [*[OWN_BOARD] * bool(node.spec.board_spec), *node.spec.parts, *node.children]
        own = [
            Item(node, name, rects[node.spec.prefix + name])
            for name in names
            if node.spec.prefix + name in rects
        ]
        own.sort(key=lambda item: -item.rect.width * item.rect.height)
        items.update({node.spec.prefix + item.name: item for item in own})
    return items


def outline(rect: Rect, color: theme.Rgba, width: float = 1.5) -> None:
    """Draw a line around a thing."""
    imgui.get_window_draw_list().add_rect(*corners(rect, 2), theme.packed(color, 0.85), 8, width)


def mark_what_is_off(world: World, items: dict[str, Item]) -> None:
    """Children that begin disabled or hidden are dimmed, and say so."""
    for item in items.values():
        if (child := item.parent.children.get(item.name)) and world.is_active(item.parent):
            is_disabled = not world.nodes[child.index].enabled
            if is_disabled or world.is_hidden(child):
                imgui.get_window_draw_list().add_rect_filled(
                    *corners(item.rect), theme.packed(theme.DEEP, 0.5), 8
                )
                symbol, words = (
                    ("lock", "Disabled at the start") if is_disabled else ("eye-slash", "Hidden at the start")
                )
                at = flipped(item.rect.left + item.rect.width / 2, item.rect.bottom + 14)
                badge(at, f"{theme.icon(symbol)}  {widgets.shown(words)}", theme.RAISED)


def connections_in(world: World, items: dict[str, Item]) -> dict[tuple[str, str], list[str]]:
    """For each two things of which one acts on the other, the signals by which it does."""
    found: dict[tuple[str, str], list[str]] = {}
    for node in world.scene.nodes:
        for connection in node.spec.connections:
            source, signal = _owner(connection.signal.name, items), connection.signal.name.rpartition(".")[2]
            for statement in connection.statements:
                name = statement.target.name
                is_said = name.rpartition(".")[2] in ("say", "sound")
                for target in (
                    [_owner(name, items)] * (not is_said) if statement.is_call else _readers(name, items)
                ):
                    if (
                        source
                        and target
                        and source != target
                        and signal not in found.setdefault((source, target), [])
                    ):
                        found[source, target].append(signal)
    return found


def _owner(member: str, items: dict[str, Item]) -> str:
    owner = member.rpartition(".")[0]
    return owner or OWN_BOARD * (OWN_BOARD in items) if owner in items or not owner else ""


def _readers(var: str, items: dict[str, Item]) -> Iterator[str]:
    """The parts and children whose settings name a var."""
    use = re.compile(rf"\b{re.escape(var.rpartition('.')[2])}\b")
    for full, item in items.items():
        data = item.parent.spec.data
        settings = (data.get("parts") or {}).get(item.name) or {
            "": (data.get("children") or {}).get(item.name, {}).get("visible")
        }
        if any(use.search(str(value)) for value in settings.values()):
            yield full


def item_at(items: dict[str, Item], point: Point) -> str:
    """The full name of the topmost thing at a point of the window, or nothing."""
    return next((name for name in reversed(items) if items[name].rect.point_in_rect(point)), "")


def draw_connections(world: World, items: dict[str, Item], focus: str) -> None:
    """Those that start or end at `focus` are named. Where all would hide the scene, only those are drawn."""
    labels, found = [], connections_in(world, items)
    for (source, target), signals in found.items():
        if len(found) > _MOST_ARROWS and focus not in (source, target):
            continue
        one, other = items[source].rect, items[target].rect
        if abs(one.x - other.x) + abs(one.y - other.y) < _SHORTEST_ARROW:
            continue
        middle = draw_arrow(_near_edge(one, other), _near_edge(other, one), theme.WARNING, bows=True)
        labels += [(middle, ", ".join(signals))] * (focus in (source, target))
    for middle, words in labels:
        badge(middle, words, theme.WARNING)


def _near_edge(rect: Rect, toward: Rect) -> Point:
    """The point a little inside a rectangle that is nearest to another's middle."""
    inset_x, inset_y = min(30, rect.width / 2), min(30, rect.height / 2)
    x = min(max(toward.left + toward.width / 2, rect.left + inset_x), rect.right - inset_x)
    y = min(max(toward.bottom + toward.height / 2, rect.bottom + inset_y), rect.top - inset_y)
    return flipped(x, y)
