"""Sliding tiles: an example addon. Play, undo, saves, hints and the inspector all come from the runtime."""

from collections.abc import Iterable
from typing import Any

from puzzlet.plugin import (
    CELL,
    Context,
    Exports,
    Fact,
    Facts,
    IllegalMove,
    Map,
    Move,
    Rule,
    Signal,
    Step,
    emit,
    export,
    write_map,
)

GAP = "_"
Board = tuple[str, ...]


class Settings(Exports):
    tiles: Map = export("The numbered tiles. `_` is the gap.")
    shuffle: int = export("How many random slides mix the tiles before play.", 0, ge=0, le=1000)


class Slide(Rule[Settings, Board]):
    """Slide tiles into the gap until they are in order."""

    type = "sliding-tiles"
    verbs = {"slide": "`slide B2` moves that tile into the gap beside it."}
    signals = {"slid": Signal("A tile has left this cell.", {"cell": CELL})}
    fact_info = {
        "tiles": Fact(int, "Tiles"),
        "in_place": Fact(int, "Tiles in place"),
        "ordered": Fact(bool, "Put the tiles in order", progress=("in_place", "tiles")),
    }
    template = "rules:\n  - type: sliding-tiles\n    tiles: |\n      1 2 3\n      _ 4 5\nwin: ordered\n"

    def setup(self) -> None:
        self.drawn = tuple(self.settings.tiles.table().tokens)
        self.order = [str(number) for number in range(1, len(self.grid.cells))]
        if sorted(self.drawn[cell] for cell in self.grid.cells) != sorted([*self.order, GAP]):
            self.fault(f"Use each number from 1 to {len(self.order)} once, and one `_`.", "tiles")
        # A search asks about many thousands of boards a second, so all that it can be told in advance is.
        self.homes = dict(zip(self.order, self.grid.cells, strict=False))
        self.slides = {
            gap: {Move("slide", (self.grid.name(cell),)): cell for cell in self.grid.beside(gap)}
            for gap in self.grid.cells
        }

    def start(self, context: Context) -> Board:
        board, gaps = self.drawn, [-1]
        for _ in range(self.settings.shuffle):
            gaps.append(board.index(GAP))
            # Sliding straight back would undo the last step.
            onward = [cell for cell in self.grid.beside(gaps[-1]) if cell != gaps[-2]] or self.grid.beside(
                gaps[-1]
            )
            board = self.slid(board, context.chance.pick(onward)) if onward else board
        return board

    def slid(self, board: Board, cell: int) -> Board:
        tiles = list(board)
        tiles[board.index(GAP)], tiles[cell] = board[cell], GAP
        return tuple(tiles)

    def moves(self, board: Board) -> Iterable[Move]:
        return self.slides[board.index(GAP)]

    def apply(self, board: Board, move: Move, context: Context) -> Step[Board]:
        slides = self.slides[board.index(GAP)]
        cell = slides[move] if move in slides else move.cell(self.grid)
        if cell not in slides.values():
            raise IllegalMove("{cell} is not beside the gap.", cell=self.grid.name(cell))
        return Step(self.slid(board, cell), [emit("slid", cell=self.grid.names[cell])])

    def facts(self, board: Board) -> Facts:
        in_place = sum(board[cell] == tile for tile, cell in self.homes.items())
        return {"tiles": len(self.order), "in_place": in_place, "ordered": in_place == len(self.order)}

    def estimate(self, board: Board) -> float:
        """Each tile needs at least a slide for every row and column that it is away from home."""
        width = self.grid.columns
        places = ((cell, self.homes[tile]) for cell, tile in enumerate(board) if tile in self.homes)
        return sum(
            abs(cell % width - home % width) + abs(cell // width - home // width) for cell, home in places
        )

    def tokens(self, board: Board) -> Board:
        return board

    def freeze(self, board: Board) -> dict[str, Any]:
        return {"tiles": write_map(board, self.grid.columns), "shuffle": None}
