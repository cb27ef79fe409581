"""What a rule component is written against."""

from puzzlet.faults import IllegalMove, Message, Place, PuzzleError, quoted, suggest
from puzzlet.grids import NO_CELL, Grid, GridError, Tiling
from puzzlet.grids.cell_names import column_name
from puzzlet.plugin import vm
from puzzlet.plugin.chance import Chance, draw
from puzzlet.plugin.declarations import CELL, Fact, Method, Signal
from puzzlet.plugin.kernels import compiled, kernel, paced, shared, shared_with
from puzzlet.plugin.maps import HOLE, Map, Table, write_map
from puzzlet.plugin.moves import Context, Emitted, Move, Proposal, Step, emit
from puzzlet.plugin.part import Part, PartSettings, Press
from puzzlet.plugin.pictures import PictureName
from puzzlet.plugin.records import Row, Rows, pack, places, unpack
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
from puzzlet.source import Text, as_text, place_of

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
    "Place",
    "Press",
    "Proposal",
    "PuzzleError",
    "Row",
    "Rows",
    "Rule",
    "Signal",
    "Step",
    "Table",
    "Text",
    "Tiling",
    "Wording",
    "as_text",
    "column_name",
    "compiled",
    "draw",
    "emit",
    "export",
    "kernel",
    "paced",
    "pack",
    "place_of",
    "places",
    "quoted",
    "shared",
    "shared_with",
    "suggest",
    "unpack",
    "vm",
    "write_map",
]
