"""The cells that tuning must leave alone. They are kept in the user's data folder, not in the game."""

import json
from collections.abc import Iterable
from pathlib import Path

import puzzlet
from puzzlet_tools.editor.files.document import write_file
from puzzlet_tools.editor.files.storage import read_record, record_path


class Pins:
    """Of one game, by each level's id, which a level keeps when it is renamed. A child's cell is `lock.B2`."""

    def __init__(self, game: Path) -> None:
        self._file = record_path("pins", game)
        record = read_record(self._file)
        items = record.items() if isinstance(record, dict) else ()
        self._cells = {level: frozenset(map(str, cells)) for level, cells in items if isinstance(cells, list)}

    def of(self, level: str) -> frozenset[str]:
        return self._cells.get(level, frozenset())

    def set(self, level: str, cells: frozenset[str]) -> None:
        if cells != self.of(level):
            self._cells[level] = cells
            record = {level: sorted(cells) for level, cells in self._cells.items() if cells}
            write_file(self._file, json.dumps(record).encode())


def pins_under(node: tuple[str, ...], pins: Iterable[str], game: puzzlet.Game) -> list[str]:
    """The pins on a node and its children, as that node names them. Those whose cell has gone are left out."""
    prefix, world = "".join(f"{name}." for name in node), game.world
    cells = {
        each.spec.prefix + rule.grid.name(cell)
        for each in world.scene.nodes
        for rule in world.nodes[each.index].rules
        for cell in rule.grid.cells
    }
    return sorted(name.removeprefix(prefix) for name in pins if name in cells and name.startswith(prefix))
