"""Walls between cells: no piece is played, falls or slides across one. Runs cross them."""

from puzzlet.plugin import quoted
from puzzlet_rules.match_cascade.flow import is_walled
from puzzlet_rules.match_cascade.reader import Reader


def read(level: Reader) -> None:
    """Walls take ways out of `Layout.steps`, and the flow of pieces is then built round them."""
    layout = level.layout
    for text in level.settings.walls:
        first, dash, second = text.partition("-")
        if not dash:
            level.fault(f"A wall is two cells, such as `B2-B3`, not {quoted(text)}.", text)
            continue
        cell, other = level.rule.cell(text.part(0, len(first))), level.rule.cell(text.part(len(first) + 1))
        if cell is None or other is None:
            continue
        if other not in level.grid.beside(cell):
            level.fault(f"{first.strip()} and {second.strip()} are not neighbours.", text)
        level.walls.update([(cell, other), (other, cell)])
    if level.walls:
        near = {way[cell] for cell, _ in level.walls for way in layout.around} - {layout.cells}
        layout.steps = [list(way) for way in layout.steps]
        for way in layout.steps:
            for cell in near:
                way[cell] = layout.cells if is_walled(level.grid, level.walls, cell, way[cell]) else way[cell]
