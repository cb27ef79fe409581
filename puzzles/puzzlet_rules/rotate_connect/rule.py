"""The rule: reading a board, and turning its tiles."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from puzzlet.plugin import (
    CELL,
    HOLE,
    Context,
    Fact,
    IllegalMove,
    Method,
    Move,
    Proposal,
    PuzzleError,
    Rule,
    Signal,
    Step,
    Table,
    Text,
    emit,
    place_of,
    quoted,
    write_map,
)
from puzzlet_rules.rotate_connect.generator.scramble import scramble
from puzzlet_rules.rotate_connect.layout import CannotDeal, Layout
from puzzlet_rules.rotate_connect.poses import MOST_COLOURS, Flags, Numbers
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.settings import Generate, Settings
from puzzlet_rules.rotate_connect.state import Origin, State
from puzzlet_rules.rotate_connect.tiles import (
    Notation,
    Tile,
    colour_name,
    has_compass,
    is_compact,
    notation_of,
    parse_tile,
    write_tile,
)

LAYER = "turn"
NO_COLOUR = "any"
STEPS = {"cw": 1, "ccw": -1}
MOST_SPECIAL_TILES = 2_000
_ONE_WAY = {"cw": "Tiles here turn only with `cw`.", "ccw": "Tiles here turn only with `ccw`."}

_TEMPLATE = """\
title: Wires
description: Turn the wires until the lamp is lit.
grid: {type: square}
rules:
  - type: rotate-connect
    tiles: |
      e  ns nw o
      o  sw nw o
      o  nw ns w
    sources: [A1]
    sinks: [D3]
win: all_lit
"""


class RotateConnect(Rule[Settings, State]):
    """Turn tiles until power flows from the sources to the sinks."""

    type = "rotate-connect"
    template = _TEMPLATE
    layers = (LAYER,)
    view = ".view:WiresView"
    solver = ".solver.solver:WiresSolver"
    bots = ".bots:WiresBots"
    edits = ".edits:WiresEdits"
    brushes = ".brushes:WiresBrushes"
    verbs = {
        "cw": "`cw B2` turns that tile clockwise by one side.",
        "ccw": "`ccw B2` turns that tile anticlockwise by one side.",
    }
    fact_info = {
        "tiles": Fact(int, "Tiles", "Tiles that have a wire."),
        "powered": Fact(
            int, "Tiles powered", "Tiles in which every wire is live.", to_reach="Power {amount} tiles"
        ),
        "sinks": Fact(int, "Lamps", "The number of sinks."),
        "lit": Fact(
            int,
            "Lamps lit",
            "Sinks that a source of the right colour reaches.",
            to_reach="Light {amount} of the lamps",
        ),
        "leaks": Fact(int, "Loose ends", "Wire ends that connect to nothing.", to_empty="Leave no loose end"),
        "loops": Fact(int, "Loops", "Independent cycles, live or dead.", to_empty="Make no loop"),
        "shorts": Fact(
            int,
            "Short circuits",
            "Networks that join sources of different colours.",
            to_empty="Keep the colours apart",
        ),
        "all_lit": Fact(bool, "Light every lamp", "There are sinks, and all are lit.", ("lit", "sinks")),
        "all_connected": Fact(
            bool,
            "Connect every tile",
            "Every tile is powered, with no leak and no loop.",
            ("powered", "tiles"),
        ),
        "par": Fact(
            int,
            "Par",
            "On a generated or scrambled board: the moves of the shortest win known when it was dealt.",
            fixed=True,
            hideable=True,
        ),
    }
    signals = {
        "turned": Signal("This tile has turned.", {"cell": CELL}),
        "sink_lit": Signal("This sink has come on.", {"cell": CELL}),
        "sink_darkened": Signal("This sink has gone out.", {"cell": CELL}),
    }
    methods = {
        "lock": Method("Stop this tile from turning.", {"cell": CELL}),
        "unlock": Method("Undo `lock`. A `fixed` tile stays fixed.", {"cell": CELL}),
    }

    # Loading

    @classmethod
    def board_table(cls, settings: Settings) -> Table | None:
        return settings.tiles.table(is_compact(settings.tiles)) if settings.tiles else None

    def setup(self) -> None:
        settings = self.settings
        if settings.tiles and settings.generate:
            self.fault("Give `tiles` or `generate`, not both.", "generate")
        elif not settings.tiles and not settings.generate:
            self.fault("This rule needs `tiles`, or `generate` in their place.")
        elif settings.generate and not settings.sources and settings.sinks:
            self.fault("`generate` needs `sources`, to grow the wires from.", "generate")
        if settings.generate and (settings.generate.decoys.constant or 0) < 0:
            self.fault("`decoys` cannot be negative.", "generate", "decoys")
        elif settings.generate and settings.generate.decoys.constant != 0 and not settings.sinks:
            self.fault("`decoys` are false routes to a lamp, so they need `sinks`.", "generate", "decoys")
        self._colours: dict[str, None] = {}
        sources, sinks = self._terminals(settings.sources), self._terminals(settings.sinks)
        if both := sources.keys() & sinks.keys():
            self.fault(
                f"{self.grid.name(min(both))} cannot be both a source and a sink.", "sinks", cell=min(both)
            )
        fixed = [*sources, *sinks] if settings.fixed is None else self.cells(settings.fixed)
        walls = [pair for pair in map(self._wall, settings.walls) if pair]
        table = self.table(settings.tiles, is_compact(settings.tiles)) if settings.tiles else None
        keys = list(zip(table.tokens, self.grid.sides.tolist(), strict=True)) if table else []
        tiles = self._tiles(table, keys) if table else {}
        if len(self._colours) > MOST_COLOURS:
            self.fault(
                f"A board may have at most {MOST_COLOURS} colours, and this has {len(self._colours):,}."
            )
        if self.faults:
            return
        kinds = [(tile, sides) for (_, sides), tile in tiles.items()]
        self.board = Layout(self.grid, kinds, list(self._colours), sources, sinks, fixed, walls)
        self.notation: Notation = notation_of(table.tokens) if table else "numbers"
        pose_of = {key: self.board.poses.pose(tile, key[1]) for key, tile in tiles.items()}
        self.drawn = np.fromiter(map(pose_of.__getitem__, keys), np.int32)
        """The poses of `tiles`."""
        if table:
            self.drawn = np.where(self.grid.present, self.drawn, 1 << self.grid.sides)
        # States hold no power, so that history stays small. The last few are asked about again and again.
        self._settled_power = lru_cache(4)(self._power_of)
        self._found_par = lru_cache(4)(self._find_par)

    def fact_names(self) -> Iterable[str]:
        has_par = self.settings.generate or self.settings.scramble or self.settings.par is not None
        return [name for name in self.fact_info if has_par or name != "par"]

    def _terminals(self, written: Sequence[Text] | Mapping[Text, Text]) -> dict[int, str | None]:
        if not isinstance(written, Mapping):
            return dict.fromkeys(self.cells(written))
        found: dict[int, str | None] = {}
        for name, text in written.items():
            try:
                colour = colour_name(text)
            except ValueError as error:
                self.fault(str(error), place_of(text))
                continue
            found.update(dict.fromkeys(self.cells([name]), None if colour == NO_COLOUR else colour))
            if colour != NO_COLOUR:
                self._colours[colour] = None
        return found

    def _wall(self, text: Text) -> tuple[int, int] | None:
        at = text.find("-")
        if text.count("-") != 1:
            self.fault(
                f"{quoted(text)} is not a wall. Join two neighbours with a dash: B2-C2.", place_of(text)
            )
            return None
        first, second = self.cell(text.part(0, at)), self.cell(text.part(at + 1))
        if first is None or second is None:
            return None
        if second not in self.grid.beside(first):
            self.fault(
                f"A wall goes between neighbours, and {quoted(text)} are not.", place_of(text), cell=first
            )
        return first, second

    def _tiles(self, table: Table, keys: list[tuple[str, int]]) -> dict[tuple[str, int], Tile]:
        """The tile for each token and number of sides that occur."""
        tiles: dict[tuple[str, int], Tile] = {}
        distinct, compass = dict.fromkeys(keys), has_compass(self.grid)
        if sum(not token.isalnum() for token, _ in distinct) > MOST_SPECIAL_TILES:
            self.fault(
                f"At most {MOST_SPECIAL_TILES:,} different tiles may have colours or crossings.", "tiles"
            )
            return {}
        for token, sides in distinct:
            try:
                tile = tiles[token, sides] = () if token == HOLE else parse_tile(token, sides, compass)
                self._colours.update((name, None) for wire in tile for end in wire for name in end.colours)
            except ValueError as error:
                cell = keys.index((token, sides))
                self.fault(str(error), table.place(cell), cell=cell)
                if len(self.faults) > 100:
                    break
        return tiles

    # Reading a state

    def poses(self, state: State) -> Numbers:
        """Each cell's pose now."""
        return self.board.turned(state.start_poses, state.turns)

    def tile(self, state: State, cell: int) -> Tile:
        """A cell's tile as it is turned now."""
        return self.board.poses.tile(int(self.power(state).poses[cell]))

    def power(self, state: State, turning: Collection[int] = ()) -> Power:
        """With `turning`, the power while those tiles are in mid-turn and conduct nothing."""
        return Power(self.board, self.poses(state), turning) if turning else self._settled_power(state)

    def _power_of(self, state: State) -> Power:
        has_par = state.origin or self.settings.par is not None
        return Power(self.board, self.poses(state), par=partial(self._par, state) if has_par else None)

    def _par(self, state: State) -> int:
        return self._found_par(state.dealt, state.origin) if state.origin else self.settings.par or 0

    def _find_par(self, dealt: bytes, origin: Origin) -> int:
        from puzzlet_rules.rotate_connect.generator.par import find_par

        start, solved = np.frombuffer(dealt, np.int32), np.frombuffer(origin.solved, np.int32)
        return find_par(self, State.deal(start), solved, origin.wanted)

    def facts(self, state: State) -> Power:
        return self._settled_power(state)

    def turnable(self, state: State) -> Flags:
        """For each cell, whether it can turn: it has a wire, and is neither fixed nor locked."""
        free = (self.board.tables.wires.take(state.start_poses) > 0) & ~self.board.fixed
        if state.locked:
            free[list(state.locked)] = False
        return free

    def written(self, state: State, notation: Notation = "numbers", colours: bool = True) -> list[str]:
        """Each cell's token."""
        poses = np.where(self.grid.present, self.poses(state), 0).tolist()
        token_of = {pose: write_tile(self.board.poses.tile(pose), notation, colours) for pose in set(poses)}
        return list(map((token_of | {0: HOLE}).__getitem__, poses))

    def tokens(self, state: State) -> list[str]:
        return self.written(state, colours=False)

    def key(self, state: State) -> Hashable:
        return self.poses(state).tobytes(), state.locked

    def freeze(self, state: State) -> dict[str, Any]:
        if not self.settings.generate and not self.settings.scramble:
            return {}
        tiles = write_map(self.written(state, self.notation), self.grid.columns)
        return {"tiles": tiles, "generate": None, "scramble": None, "par": self._par(state)}

    # Playing

    def start(self, context: Context) -> State:
        if not self.settings.generate and not self.settings.scramble:
            return State.deal(self.drawn)
        request = self.settings.generate
        try:
            solved = self._generated(request, context) if request else self.drawn
            start = scramble(self.board, solved, context.chance)
            return replace(start, origin=Origin(solved.tobytes(), context.wanted))
        except CannotDeal as error:
            asked = request or self.settings.tiles
            raise PuzzleError.at(asked.place if asked else None, str(error)) from None

    def _generated(self, request: Generate, context: Context) -> Numbers:
        # Drawn levels, which are most, do not pay for importing the generator.
        from puzzlet_rules.rotate_connect.generator.make_board import make_board

        decoys = context.whole(request.decoys, 0, self.grid.count)
        return make_board(self.board, request, decoys, context.wanted, context.chance)

    def moves(self, state: State) -> Iterator[Move]:
        names, verbs = self.grid.names, dict.fromkeys(self.settings.directions)
        for cell in np.flatnonzero(self.turnable(state)).tolist():
            for verb in verbs:
                yield Move(verb, (names[cell],))

    def can_move(self, state: State) -> bool:
        return bool(self.turnable(state).any())

    def refusal(self, state: State, cell: int) -> str | None:
        """Why a tile cannot turn, if it cannot: a template for a message."""
        if not self.board.tables.wires[state.start_poses[cell]]:
            return "{cell} has no wire, and does not turn."
        if self.board.fixed[cell]:
            return "{cell} is fixed, and does not turn."
        return "{cell} is locked, and does not turn." if cell in state.locked else None

    def propose(self, state: State, move: Move) -> Proposal:
        if move.verb not in self.settings.directions:
            raise IllegalMove(_ONE_WAY[self.settings.directions[0]])
        cell = move.cell(self.grid)
        if why := self.refusal(state, cell):
            raise IllegalMove(why, cell=self.grid.name(cell))
        return Proposal(LAYER, {cell: STEPS[move.verb]})

    def apply(self, state: State, move: Move, context: Context) -> Step[State]:
        return self.commit(state, self.propose(state, move), context)

    def commit(self, state: State, proposal: Proposal, context: Context) -> Step[State]:
        """The step's `effects` map each cell that turned to its number of sides clockwise."""
        changes = {cell: by for cell, by in proposal.changes.items() if by and not self.refusal(state, cell)}
        after = self.turn(state, list(changes), list(changes.values()))
        signals = [emit("turned", cell=self.grid.name(cell)) for cell in changes]
        if self.board.sinks:
            was, now = self.power(state).lit_cells, self.power(after).lit_cells
            for cell in sorted(was ^ now):
                signals.append(
                    emit("sink_lit" if cell in now else "sink_darkened", cell=self.grid.name(cell))
                )
        return Step(after, signals, changes)

    def turn(self, state: State, cells: Iterable[int], by: Iterable[int]) -> State:
        """Turn each of these cells, which may repeat, by so many sides clockwise."""
        turns, which = state.turns.astype(int), np.asarray(cells, int)
        np.add.at(turns, which, np.asarray(by, int))
        turns[which] %= self.grid.sides[which]
        return state.with_turns(turns)

    def lock(self, state: State, context: Context, cell: str) -> Step[State]:
        """The method `lock`."""
        return Step(replace(state, locked=state.locked | {self.grid.cell(cell)}))

    def unlock(self, state: State, context: Context, cell: str) -> Step[State]:
        """The method `unlock`."""
        return Step(replace(state, locked=state.locked - {self.grid.cell(cell)}))
