"""The inspector: the chosen node, its grid and its rule, or the game's own settings."""

from typing import Any

from imgui_bundle import imgui

from puzzlet.definition.editing import REMOVE, DataPath, assign, get
from puzzlet.definition.grid_types import PLANE, find_tiling, grid_type_names
from puzzlet.definition.keys import ChapterKeys, GameKeys, GridKeys, PuzzleKeys
from puzzlet.definition.theme import BUILT_IN
from puzzlet.plugin import HOLE, write_map
from puzzlet.plugin.brushes import Scope, Set
from puzzlet_tools.editor.model import completions, grid_edits
from puzzlet_tools.editor.model.fields import Field, fields_of
from puzzlet_tools.editor.model.session import Session
from puzzlet_tools.editor.ui import forms, theme, widgets
from puzzlet_tools.editor.ui.forms import Form


def form_for(session: Session, scope: Scope) -> Form:
    rule_editor = session.rule_editor

    def write(path: DataPath, value: Any, is_typing: bool) -> None:
        name = next(step for step in path if isinstance(step, str))
        session.edit([Set(path, value, scope)], forms.titled(name), (scope, path) if is_typing else None)

    def offers(path: DataPath, field: Field) -> Any:
        if path == ("theme",):
            return lambda: [completions.Offer(name, "") for name in BUILT_IN]
        uses_names = (field.format == "expression" and scope != "grid") or path == ("show",)
        return (lambda: completions.values(rule_editor)) if uses_names else None

    def blank_map() -> str:
        grid = rule_editor.draft.grid if rule_editor.draft else None
        return (
            write_map(["0" if each else HOLE for each in grid.present], grid.columns)
            if grid and grid.count
            else "0"
        )

    data = {
        "rule": rule_editor.settings,
        "grid": get(rule_editor.data, ["grid"], {}),
        "puzzle": rule_editor.data,
    }[scope]
    return Form(data, write, offers, blank_map=blank_map)


def section(title: str, *, unfolded: bool = True) -> bool:
    with widgets.colored(imgui.Col_.header, theme.RAISED), widgets.lettered("bold"):
        return imgui.collapsing_header(title, imgui.TreeNodeFlags_.default_open if unfolded else 0)


def show(session: Session) -> None:
    if session.revision.own is None:
        widgets.paragraph("The YAML cannot be read. Mend it in the YAML panel.")
        return
    if session.is_game_file:
        _game(session)
        return
    spot, keys = session.spot, fields_of(PuzzleKeys)
    with widgets.scoped(spot):
        form_for(session, "puzzle").show(keys, ["title", "enabled" if spot.node else "description"])
        component = session.project.workspace.registry.rule(spot.rule) if spot.rule else None
        if component and section("Grid"):
            _grid(session, component.default_grid)
        if component and section(component.type):
            widgets.tip(" ".join((component.__doc__ or "").split()))
            form_for(session, "rule").show(fields_of(component.settings_class))
        if not spot.node and section("More", unfolded=False):
            form_for(session, "puzzle").show(keys, ["seed", "theme", "id", "solution"])


def _grid(session: Session, usual: str) -> None:
    rule_editor, keys = session.rule_editor, fields_of(GridKeys)
    form = form_for(session, "grid")
    if usual == PLANE:
        form.show(keys, ["size"])
        return
    forms.label("Type", keys["type"].help)
    registry = session.project.workspace.registry
    kinds = [name for name in grid_type_names(registry) if name != PLANE]
    shown = "a tiling of its own" if "tiling" in form.data else str(form.data.get("type", usual))
    picked = widgets.choose("Type", shown, kinds)
    if picked and (tiling := find_tiling(picked, registry)):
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
            if wanted := _stepper(name, size[axis]):
                session.change(
                    grid_edits.resized(rule_editor, *((size[0], wanted) if axis else (wanted, size[1]))),
                    "Resize",
                )
    form.show(keys, ["wrap", *["skew"] * ("skew" in form.data)])


def _stepper(name: str, value: int) -> int | None:
    """A typed size counts only on Enter: on the way to 25, a size of 2 would cut the board down."""
    forms.label(name, "A1 stays where it is. Cells that no longer fit are dropped.")
    imgui.set_next_item_width(-(widgets.BUTTON + 2) * 3)
    typed = widgets.settled_text(name, str(value))
    wanted = int(typed) if typed and typed.isdecimal() and len(typed) < 9 else None
    for symbol, word, step in ("minus", "Fewer", -1), ("plus", "More", 1):
        imgui.same_line(0, 2)
        if widgets.icon_button(symbol, f"{word} {name.lower()}"):
            wanted = value + step
    return wanted


def _game(session: Session) -> None:
    def write(path: DataPath, value: Any, is_typing: bool) -> None:
        text = assign(
            session.document.text, path, REMOVE if value is None else value, before=["chapters", "levels"]
        )
        session.change(text, forms.titled(str(path[-1])), path if is_typing else None)

    form = Form(session.revision.own or {}, write)
    form.show(fields_of(GameKeys), ["title", "description", "theme", "id"])
    chapters = form.data.get("chapters")
    for number in range(len(chapters) if isinstance(chapters, list) else 0):
        with widgets.scoped(number):
            if section(f"Chapter {number + 1}"):
                form.show(fields_of(ChapterKeys), ["title", "description", "unlock"], ("chapters", number))
