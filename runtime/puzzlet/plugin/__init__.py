"""What a rule component is written against."""

from puzzlet.faults import IllegalMove, Message, PuzzleError, quoted, suggest
from puzzlet.grids import NO_CELL, Grid, GridError, Tiling
from puzzlet.plugin.chance import Chance, draw
from puzzlet.plugin.declarations import CELL, Fact, Method, Signal
from puzzlet.plugin.kernels import compiled, kernel, shared, shared_with
from puzzlet.plugin.maps import HOLE, Map, Table, write_map
from puzzlet.plugin.moves import Context, Emitted, Move, Proposal, Step, emit
from puzzlet.plugin.part import Part, PartSettings, Press
from puzzlet.plugin.pictures import PictureName
from puzzlet.plugin.rule import Rule
from puzzlet.plugin.settings import (
    CellName,
    Color,
    Condition,
    Exports,
    Formula,
    ImageFile,
    Located,
    Wording,
    export,
)
from puzzlet.script.expression import Facts

__all__ = [
    "CELL",
    "HOLE",
    "NO_CELL",
    "CellName",
    "Chance",
    "Color",
    "Condition",
    "Context",
    "Emitted",
    "Exports",
    "Fact",
    "Facts",
    "Formula",
    "Grid",
    "GridError",
    "IllegalMove",
    "ImageFile",
    "Located",
    "Map",
    "Message",
    "Method",
    "Move",
    "Part",
    "PartSettings",
    "PictureName",
    "Press",
    "Proposal",
    "PuzzleError",
    "Rule",
    "Signal",
    "Step",
    "Table",
    "Tiling",
    "Wording",
    "compiled",
    "draw",
    "emit",
    "export",
    "kernel",
    "quoted",
    "shared",
    "shared_with",
    "suggest",
    "write_map",
]
