"""Copying cells, with their tokens and with what the settings say of them, and putting them down elsewhere."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlet.definition.editing import EditError
from puzzlet.faults import Message
from puzzlet.grids import NO_CELL, Grid
from puzzlet.plugin.brushes import Brushes, Edit, Paint, Set
from puzzlet_tools.editor.model.placement import NONE, Placement, Turn, placed_at
from puzzlet_tools.editor.model.rule_editor import RuleEditor


class Clip(NamedTuple):
    """What was copied, and how it has been turned since."""

    source: RuleEditor
    """The board that was copied from, as it was then."""
    cells: Sequence[int]
    """With the holes among them, which keep the shape's corner where it was."""
    turn: Turn = NONE

    @property
    def brushes(self) -> Brushes:
        assert self.source.brushes
        return self.source.brushes

    def placed(self, grid: Grid, corner: int) -> Placement:
        """Where it lands with its corner on a cell, without the holes of either board."""
        source = self.brushes.grid
        landed = placed_at(source, self.cells, self.turn, grid, corner).items()
        return {cell: each for cell, each in landed if source.present[cell] and grid.present[each.cell]}


def stamped(rule_editor: RuleEditor, clip: Clip, placements: Sequence[Placement]) -> list[Edit]:
    """The edits that put a clip down in each of these places."""
    assert rule_editor.draft
    if clip.source.spot.rule != rule_editor.spot.rule:
        raise EditError(Message("What was copied belongs to a {rule} board.", rule=clip.source.spot.rule))
    grid, brushes = rule_editor.draft.grid, clip.brushes
    edits: list[Edit] = []
    for layer in clip.source.layers:
        if any(each.path == layer.path for each in rule_editor.layers):
            tokens = brushes.draft.tokens(layer)
            landings = (each for placement in placements for each in placement.items())
            edits.append(
                Paint(
                    layer.path,
                    {to.cell: brushes.turned(layer, tokens[cell], to.sides) for cell, to in landings},
                )
            )
    settings = dict(rule_editor.settings)
    for placement in placements:
        places = [
            placement[cell].cell if cell in placement else NO_CELL for cell in range(brushes.grid.count)
        ]
        for edit in Brushes.moved(brushes, places, grid):
            if isinstance(edit, Set) and edit.value:
                name = str(edit.path[0])
                settings[name] = _joined(settings.get(name), edit.value)
                edits.append(Set(edit.path, settings[name]))
    return edits


def _joined(old: Any, added: Any) -> Any:
    if isinstance(old, Mapping) and isinstance(added, Mapping):
        return {
            **old,
            **{
                key: _joined(old[key], each) if key in old and not isinstance(each, str) else each
                for key, each in added.items()
            },
        }
    if isinstance(old, list) and isinstance(added, list):
        return old + [each for each in added if each not in old]
    return old or added


def cleared(rule_editor: RuleEditor, cells: Collection[int]) -> list[Edit]:
    """The edits that empty these cells."""
    assert rule_editor.draft and rule_editor.brushes
    present = {cell for cell in cells if rule_editor.draft.grid.present[cell]}
    blanks = [Paint(layer.path, dict.fromkeys(present, layer.blank)) for layer in rule_editor.layers]
    return [*rule_editor.brushes.forget(present), *blanks]
