"""Many games of one level, played side by side."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.analysis.kit import Problem
from puzzlet.plugin.vm import run_each
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.move_runner import as_arrays
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.state import State

Numbers = NDArray[np.int64]

_BYTES_AT_ONCE = 64 << 20
_CELLS_WEIGHED_A_MOVE = 2_000_000
_MOVES_A_CALL = 16_384
_LONGEST_WANDER = 50


class OutOfTime(Exception):
    pass


class Games(NamedTuple):
    boards: Numbers
    memories: NDArray[np.float64]
    streams: Numbers

    @property
    def size(self) -> int:
        return len(self.boards)

    def take(self, which: Numbers | list[int]) -> "Games":
        return Games(self.boards[which], self.memories[which], self.streams[which])

    def blank(self, size: int) -> "Games":
        return Games._make(np.empty((size, *part.shape[1:]), part.dtype) for part in self)

    @property
    def playing(self) -> Numbers:
        return np.flatnonzero(self.memories[:, k.STATUS] == k.PLAYING)


class Moves(NamedTuple):
    games: Numbers
    """For each move, the index of the game that it is for. They are in rising order."""
    tickets: Numbers
    """A random number, to break ties and to imagine chance with."""
    paths: Numbers
    """Its number of cells, and then the cells."""

    def take(self, which: Numbers | slice) -> "Moves":
        return Moves(self.games[which], self.tickets[which], self.paths[which])

    @staticmethod
    def joined(parts: list["Moves"]) -> "Moves":
        games, tickets, paths = zip(*parts, strict=True)
        table, done = np.zeros((sum(map(len, games)), max(part.shape[1] for part in paths)), np.int64), 0
        for part in paths:
            table[done : done + len(part), : part.shape[1]] = part
            done += len(part)
        return Moves(np.concatenate(games), np.concatenate(tickets), table)

    def best(self, costs: NDArray[np.float64], most: int = 1) -> Numbers:
        """The indices of each game's cheapest moves."""
        order = np.lexsort((self.tickets, costs, self.games))
        return order[np.arange(len(order)) - np.searchsorted(self.games, self.games) < most]


class Arena:
    """Plays moves by the rules and by the level's scripts. Raises `OutOfTime` once the budget has expired."""

    def __init__(self, problem: Problem[MatchCascade], program: Program) -> None:
        self.problem, self.rule, self.program, self.budget = problem, problem.rule, program, problem.budget
        self.layout = layout = as_arrays(self.rule.layout)
        self.work = 0
        """The cells of all boards played so far: a measure of effort that is the same on every machine."""
        self.lists_every_move = True
        """False once a board had more moves than it is worth weighing."""
        self._scratch = np.zeros((t.NOTES + 1, layout.width), np.int64)
        self._combos = np.zeros((program.hears_combos * (1024 + 4 * layout.cells), 3), np.int64)
        self._found = np.zeros(2 * (layout.cells * layout.step_ways + 1), np.int64)
        rows = t.LAYERS + len(self.rule.settings.covers)
        self.room = max(1, _BYTES_AT_ONCE // (8 * (rows * layout.width + len(program.memory))))
        """How many games may be held at once."""

    def games(self, state: State, size: int = 1) -> Games:
        board = np.array(state.thaw(self.layout), np.int64)
        return Games(
            np.tile(board, (size, 1, 1)),
            np.tile(self.program.memory, (size, 1)),
            np.zeros((size, 3), np.int64),
        )

    def position(self, bot: int = 0) -> Games:
        """The problem's own game, with its real chance."""
        games = self.games(self.problem.state)
        chances = self.problem.world.nodes[self.problem.node.index].chances
        games.streams[0] = chances[self.problem.index], chances[-1], bot
        run_each(self.program.code, games.memories, k.ON_ASSESS, np.zeros(1, np.int64))
        return games

    def text(self, path: Numbers) -> str:
        return str(self.rule.move_along(path[1 : 1 + path[0]].tolist()))

    def moves(self, games: Games, which: Numbers, pick: bool = False) -> Moves:
        """Every swap, tap or one-step drag of these games, or with `pick` one random move for each."""
        found = (
            self._found if pick else self._found[: 2 * max(32, _CELLS_WEIGHED_A_MOVE // self.layout.cells)]
        )
        most = len(found) // 2
        steps = (
            min(self.rule.settings.max_steps, _LONGEST_WANDER) if pick and self.layout.input == t.DRAG else 1
        )
        parts: list[Numbers] = []
        while len(which) or not parts:
            rows = np.zeros(
                (len(which) if pick else min(most * len(which), most + _MOVES_A_CALL), 4 + steps), np.int64
            )
            done, count = k.find_moves(
                self.layout, games.boards, games.streams, which, self._scratch, found, rows, pick
            )
            parts.append(rows[:count])
            which = which[done:]
        rows = np.concatenate(parts)
        if not pick and len(rows) >= most and np.bincount(rows[:, 0]).max() == most:
            self.lists_every_move = False
        return Moves(rows[:, 0].copy(), rows[:, 1], rows[:, 2:])

    def weigh(self, games: Games, moves: Moves, sight: int = t.REAL) -> NDArray[np.float64]:
        """For each move, the `STATUS` and the `COST` that it would lead to."""
        return self._play(games, moves.games, games.blank(1), 0, moves, sight)

    def after(self, games: Games, moves: Moves, sight: int = t.REAL) -> tuple[Games, NDArray[np.float64]]:
        """A new game for each move, and what `weigh` would give."""
        children = games.blank(len(moves.games))
        return children, self._play(games, moves.games, children, np.arange(children.size), moves, sight)

    def play(self, games: Games, moves: Moves) -> None:
        self._play(games, -1, games, moves.games, moves, t.REAL)

    def _play(
        self,
        source: Games,
        parents: Numbers | int,
        target: Games,
        children: Numbers | int,
        moves: Moves,
        sight: int,
    ) -> NDArray[np.float64]:
        jobs, results = np.empty((len(moves.games), 3), np.int64), np.empty((len(moves.games), 2))
        jobs[:, 0], jobs[:, 1], jobs[:, 2] = parents, children, -1 if sight == t.REAL else moves.tickets
        self._scratch[t.NOTES, t.SIGHT] = sight
        paths, done = np.ascontiguousarray(moves.paths), 0
        while done < len(jobs):
            if self.budget.expired:
                raise OutOfTime
            done += k.play_paths(
                self.layout,
                self.program.code,
                self.program.worth,
                tuple(source),
                tuple(target),
                jobs[done:],
                paths[done:],
                (self._scratch, self._combos, results[done:]),
            )
        self.work += len(jobs) * self.layout.cells
        results[results[:, k.STATUS] == k.UNSURE, k.COST] = np.inf
        return results
