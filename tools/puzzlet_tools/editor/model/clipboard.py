"""Copying cells, with their tokens and with what the settings say of them, and putting them down elsewhere."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlet.definition.editing import EditError
from puzzlet.grids import Grid
from puzzlet.grids.cell_names import parse_cell
from puzzlet.plugin.brushes import Edit, Paint, Set
from puzzlet.plugin.rule import SettingPath
from puzzlet_tools.editor.model.rule_editor import RuleEditor

Position = tuple[int, int]
"""A column and a row of the board that was copied from."""


class Clip(NamedTuple):
    rule: str
    corner: Position
    sides: Mapping[Position, int]
    tokens: Mapping[SettingPath, Mapping[Position, str]]
    settings: Mapping[str, Any]
    """The settings that name cells, cut down to the cells that were copied."""

    def cells_at(self, grid: Grid, corner: int) -> dict[Position, int]:
        """Where it lands. A token means nothing on a polygon of another number of sides."""
        across, down = corner % grid.columns - self.corner[0], corner // grid.columns - self.corner[1]
        inside = (at for at in self.sides if at[0] + across < grid.columns and at[1] + down < grid.rows)
        landed = {at: (at[1] + down) * grid.columns + at[0] + across for at in inside}
        return {
            at: cell
            for at, cell in landed.items()
            if grid.present[cell] and grid.sides[cell] == self.sides[at]
        }


def copied(rule_editor: RuleEditor, cells: Collection[int]) -> Clip:
    assert rule_editor.draft and rule_editor.brushes
    grid, brushes = rule_editor.draft.grid, rule_editor.brushes
    places = {cell: (cell % grid.columns, cell // grid.columns) for cell in cells if grid.present[cell]}
    layers = {layer.path: rule_editor.draft.tokens(layer) for layer in rule_editor.layers}
    left_over = (each for each in brushes.forget(set(grid.cells) - places.keys()) if isinstance(each, Set))
    return Clip(
        str(rule_editor.spot.rule),
        (min(cell % grid.columns for cell in cells), min(cells) // grid.columns),
        {at: int(grid.sides[cell]) for cell, at in places.items()},
        {path: {at: tokens[cell] for cell, at in places.items()} for path, tokens in layers.items()},
        {name: each.value for each in left_over for name in brushes.cell_settings if each.path == (name,)},
    )


def stamped(rule_editor: RuleEditor, clip: Clip, corners: Sequence[int]) -> list[Edit]:
    assert rule_editor.draft
    if clip.rule != rule_editor.spot.rule:
        raise EditError(f"What was copied belongs to a {clip.rule} board.")
    grid = rule_editor.draft.grid
    landings = [clip.cells_at(grid, corner) for corner in corners]
    edits: list[Edit] = [
        Paint(path, {cell: tokens[at] for landed in landings for at, cell in landed.items()})
        for path, tokens in clip.tokens.items()
        if any(layer.path == path for layer in rule_editor.layers)
    ]
    for name, copy in clip.settings.items():
        value = rule_editor.settings.get(name)
        for landed in landings:
            value = _joined(value, _moved(copy, _renamer(grid, landed)))
        edits.append(Set((name,), value))
    return edits


def _renamer(grid: Grid, landed: Mapping[Position, int]) -> Callable[[str], str | None]:
    """For `B2`, `B2:D4` or `B2-C2`: its name where it lands, or None if a part of it does not."""

    def rename(name: str) -> str | None:
        try:
            return re.sub(
                r"\w+", lambda part: grid.short_name(landed[parse_cell(part[0], one_row=True)]), name
            )
        except (KeyError, ValueError):
            return None

    return rename


def _moved(value: Any, rename: Callable[[str], str | None]) -> Any:
    if isinstance(value, Mapping):
        return {new: _moved(each, rename) for key, each in value.items() if (new := rename(key))}
    return list(filter(None, map(rename, value))) if isinstance(value, list) else value


def _joined(old: Any, added: Any) -> Any:
    if isinstance(old, Mapping) and isinstance(added, Mapping):
        return {**old, **added}
    if isinstance(old, list) and isinstance(added, list):
        return old + [each for each in added if each not in old]
    return old or added or old


def cleared(rule_editor: RuleEditor, cells: Collection[int]) -> list[Edit]:
    assert rule_editor.draft and rule_editor.brushes
    present = {cell for cell in cells if rule_editor.draft.grid.present[cell]}
    blanks = [Paint(layer.path, dict.fromkeys(present, layer.blank)) for layer in rule_editor.layers]
    return [*rule_editor.brushes.forget(present), *blanks]
