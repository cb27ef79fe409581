"""The inspector: the chosen part, or the chosen node with its grid and its rule, or the game's own settings."""

from imgui_bundle import imgui

from puzzlet.definition.editing import get
from puzzlet.definition.grid_types import PLANE, find_tiling, grid_type_names
from puzzlet.definition.keys import ChapterKeys, GameKeys, GridKeys, PuzzleKeys
from puzzlet.grids import Grid, Tiling
from puzzlet.plugin.brushes import Number
from puzzlet_tools.editor.model import grid_edits, scene_edits
from puzzlet_tools.editor.model.fields import fields_of
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.panels import inheritance, overrides
from puzzlet_tools.editor.panels.chapter_titles import chapter_title
from puzzlet_tools.editor.panels.context import PanelContext
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.pictures import card
from puzzlet_tools.editor.ui.widgets import BUTTON, section

_GRID_NAMES = {
    "square": "Squares",
    "hex": "Hexagons",
    "hex-flat": "Flat hexagons",
    "line": "One row",
    "triangle": "Triangles",
    "octagonal": "Octagons",
    "cube": "Cubes",
    "etrat": "Strips",
    "trihexagonal": "Stars of six",
    "snubsquare": "Tilted squares",
    "rhombitrihexagonal": "Rosettes",
}
_GRID_CARD = 98, 64
_EDGES: dict[grid_edits.Edge, tuple[str, str]] = {
    "left": ("Take off at the left", "Add at the left"),
    "right": ("Take off at the right", "Add at the right"),
    "top": ("Take off at the top", "Add at the top"),
    "bottom": ("Take off at the bottom", "Add at the bottom"),
}


def show(context: PanelContext) -> None:
    session = context.session
    if session.is_game_file:
        _game(context)
        return
    spot, keys, form = session.spot, fields_of(PuzzleKeys), context.form()
    registry, rule_editor = session.project.workspace.registry, session.rule_editor
    if kind := registry.part(str(get(form.data, ["parts", str(session.part), "type"], ""))):
        with widgets.scoped((spot.node, session.part)):
            widgets.heading(widgets.Own(session.part))
            widgets.paragraph(scene_edits.help_of(kind))
            fields = fields_of(kind.settings_class)
            form.show(
                fields,
                sorted(fields, key=lambda name: name in ("at", "visible")),
                ("parts", str(session.part)),
            )
        return
    with widgets.scoped(spot):
        form.show(keys, ["title", "enabled", "visible"] if spot.node else ["title", "description"])
        inheritance.of_node(context)
        component = registry.rule(spot.rule) if spot.rule else None
        if component and section("Grid"):
            _grid(context, component.default_grid)
        if component and section((rule_editor.brushes and rule_editor.brushes.title) or component.type):
            widgets.tip(scene_edits.help_of(component))
            for number in rule_editor.brushes.numbers() if rule_editor.brushes else ():
                _number(session, number)
            context.form("rule").show(fields_of(component.settings_class))
        if section("Variants and choices", unfolded=False):
            overrides.show(context)
        if not spot.node and section("More", unfolded=False):
            form.show(keys, ["seed", "id", "solution"])


def _number(session: Session, number: Number) -> None:
    forms.label(number.label, number.help)
    typed = widgets.settled_text(number.label, f"{number.value:g}")
    if typed and typed.replace(",", ".").removeprefix("-").replace(".", "", 1).isdecimal():
        session.edit(number.edits(float(typed.replace(",", "."))), number.label)


def _grid(context: PanelContext, usual: str) -> None:
    session, keys, form = context.session, fields_of(GridKeys), context.form("grid")
    rule_editor = session.rule_editor
    if usual == PLANE:
        form.show(keys, ["size"])
        return
    forms.label("Type", keys["type"].help)
    current = "A tiling of its own" if "tiling" in form.data else str(form.data.get("type", usual))
    with widgets.dropdown("Type", _GRID_NAMES.get(current, current), 3 * _GRID_CARD[0] + 32) as is_open:
        if is_open and (tiling := _pick_tiling(session, current)):
            imgui.close_current_popup()
            session.change(grid_edits.retyped(rule_editor, tiling), "Grid type")
    size, written = grid_edits.size_of(rule_editor), form.data.get("size", [])
    is_formula = not all(
        str(side).isdecimal() for side in (written if isinstance(written, list) else [written])
    )
    if size is None or is_formula:
        form.show(keys, ["size"])
    else:
        assert rule_editor.draft and rule_editor.draft.grid.tiling
        for axis, name in enumerate(
            ["Columns"] if rule_editor.draft.grid.tiling.one_row else ["Columns", "Rows"]
        ):
            _size(session, name, axis, size)
    form.show(keys, ["wrap", *["skew"] * ("skew" in form.data)])


def _pick_tiling(session: Session, current: str) -> Tiling | None:
    registry, picked = session.project.workspace.registry, None
    names = sorted(grid_type_names(registry), key=lambda name: [*_GRID_NAMES, name].index(name))
    for index, tiling in enumerate(
        filter(None, (find_tiling(name, registry) for name in names if name != PLANE))
    ):
        if index % 3:
            imgui.same_line()
        corner = imgui.get_cursor_screen_pos()
        if card(
            tiling.name,
            _GRID_NAMES.get(tiling.name, tiling.name),
            _GRID_CARD,
            lambda: None,
            tiling.name == current,
        ):
            picked = tiling
        widgets.tip(widgets.Own(tiling.name))
        _draw_tiling(tiling, corner.x + 4, corner.y + 4)
    return picked


def _draw_tiling(tiling: Tiling, left: float, top: float) -> None:
    grid, draw = Grid(tiling, 12, 1 if tiling.one_row else 12), imgui.get_window_draw_list()
    width, height = _GRID_CARD[0] - 8, _GRID_CARD[1] - 6
    draw.push_clip_rect((left, top), (left + width, top + height), True)
    for cell in grid.cells:
        corners = (
            (grid.outline(cell) - grid.centres.mean(axis=0)) * 19 + (left + width / 2, top + height / 2)
        ).tolist()
        draw.add_polyline([*map(tuple, corners)], theme.packed(theme.MUTED), 1, imgui.ImDrawFlags_.closed)
    draw.pop_clip_rect()


def _size(session: Session, name: str, axis: int, size: tuple[int, int]) -> None:
    """A typed size counts only on Enter: on the way to 25, a size of 2 would cut the board down."""
    forms.label(
        name, "Type a size, or add and take off lines at either edge. Cells that no longer fit are dropped."
    )
    first, last = list(_EDGES)[2 * axis : 2 * axis + 2]
    _edge(session, first)
    imgui.set_next_item_width(-(BUTTON + 2) * 3)
    typed = widgets.settled_text(name, str(size[axis]))
    if typed and typed.isdecimal() and len(typed) < 9:
        wanted = (size[0], int(typed)) if axis else (int(typed), size[1])
        session.change(grid_edits.resized(session.rule_editor, *wanted), "Resize")
    imgui.same_line(0, 2)
    _edge(session, last)
    imgui.new_line()


def _edge(session: Session, edge: grid_edits.Edge) -> None:
    fewer, more = _EDGES[edge]
    buttons = [("minus", fewer, -1), ("plus", more, 1)]
    for symbol, name, step in buttons[::-1] if edge in ("left", "top") else buttons:
        if widgets.icon_button(symbol, name):
            session.change(grid_edits.resized_at(session.rule_editor, edge, step), "Resize")
        imgui.same_line(0, 2)


def _game(context: PanelContext) -> None:
    form = context.form()
    form.show(fields_of(GameKeys), ["title", "description", "icon"])
    inheritance.of_defaults(context, ())
    chapters = form.data.get("chapters")
    for number, chapter in enumerate(chapters if isinstance(chapters, list) else ()):
        with widgets.scoped(number):
            if section(chapter_title(get(chapter, ["title"]), number)):
                form.show(fields_of(ChapterKeys), ["title", "description", "backdrop"], ("chapters", number))
                inheritance.of_defaults(context, ("chapters", number))
    if section("More", unfolded=False):
        form.show(fields_of(GameKeys), ["id"])
