"""Many games of one level, played side by side."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlet.analysis.kit import Problem, count_work
from puzzlet.plugin import pack, places, unpack, vm
from puzzlet_rules.match_cascade.core.board import REAL, Board, Work, new_work
from puzzlet_rules.match_cascade.core.layout import DRAG
from puzzlet_rules.match_cascade.move_runner import packed
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.state import State

Numbers = NDArray[np.int64]

_BYTES_AT_ONCE = 64 << 20
_CELLS_WEIGHED_A_MOVE = 2_000_000
_MOVES_A_CALL = 16_384
_CELLS_A_MICROSECOND = 70


class OutOfTime(Exception):
    """The budget has expired."""


class Games(NamedTuple):
    """A row for each game: its packed board, its program's memory, and its streams of chance."""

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
        return np.flatnonzero(self.memories[:, vm.STATUS] == vm.PLAYING)


class Moves(NamedTuple):
    games: Numbers
    """For each move, the index of the game that it is for. They are in rising order."""
    tickets: Numbers
    """A random number, to break ties and to imagine chance with."""
    paths: Numbers
    """As `kernels` describes them."""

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

    def by_game(self) -> "Moves":
        """Moves that were joined, in the order that `games` must have."""
        return self.take(np.argsort(self.games, kind="stable"))

    def best(self, costs: NDArray[np.float64], most: int = 1) -> Numbers:
        """The indices of each game's cheapest moves."""
        order = np.lexsort((self.tickets, costs, self.games))
        return order[np.arange(len(order)) - np.searchsorted(self.games, self.games) < most]


class Arena:
    """Plays moves by the rules and by the level's scripts. Raises `OutOfTime` once the budget has expired."""

    def __init__(self, problem: Problem[MatchCascade], program: Program) -> None:
        self.problem, self.rule, self.program, self.budget = problem, problem.rule, program, problem.budget
        self.layout = layout = self.rule.layout
        self.work = 0
        """The cells of all boards played so far: a measure of effort that is the same on every machine."""
        self.lists_every_move = True
        """False once a board had more moves than it is worth weighing."""
        self._most_moves = min(
            layout.cells * layout.step_ways + 1, max(32, _CELLS_WEIGHED_A_MOVE // layout.cells)
        )
        work = pack(new_work(layout, layout.cells * layout.step_ways))
        queue = np.zeros((1024 + 4 * layout.cells if program.handlers else 1, vm.MOST_ARGUMENTS + 1))
        self._work, self._level = (
            unpack(Work, work),
            (packed(layout), work, program.tables, program.code, queue),
        )
        board = pack(self.rule.drawn.thaw())
        self.at = places(Board, board)
        """Where each part of a board is in its row of `Games.boards`."""
        self.room = max(1, _BYTES_AT_ONCE // (8 * (len(board) + len(program.memory))))
        """How many games may be held at once."""

    def games(self, state: State, size: int = 1) -> Games:
        """So many games in one position, with no chance yet."""
        return Games(
            np.tile(pack(state.thaw()), (size, 1)),
            np.tile(self.program.memory, (size, 1)),
            np.zeros((size, k.DEAL + 1), np.int64),
        )

    def position(self, bot: int = 0) -> Games:
        """The problem's own game, with its real chance."""
        games = self.games(self.problem.state)
        games.streams[0] = self.problem.context().chance.state, self.problem.script_chance, bot, 0
        vm.run_each(self.program.code, games.memories, vm.ON_ASSESS, np.zeros(1, np.int64))
        return games

    def text(self, path: Numbers) -> str:
        """A path as a move."""
        if path[0] > 0:
            return str(self.rule.move_along(path[1 : 1 + path[0]].tolist()))
        button = -1 - int(path[0])
        cell = f" {self.rule.grid.name(int(path[1]))}" if self.program.picks_cell[button] else ""
        return f"press {self.program.buttons[button]}{cell}"

    def moves(self, games: Games, which: Numbers, wanted: int = k.EVERY_MOVE, steps: int = 1) -> Moves:
        """Every swap, tap, one-step drag and press of these games, or what else is `wanted`.

        A random drag has up to `steps`.
        """
        most, parts = self._most_moves, list[Numbers]()
        each = most + self.layout.cells * len(self.program.buttons)
        while len(which) or not parts:
            size = len(which) if wanted == k.ONE_AT_RANDOM else min(each * len(which), each + _MOVES_A_CALL)
            rows = np.zeros((size, 4 + (steps if self.layout.input == DRAG else 1)), np.int64)
            done, count = k.find_moves(self._level, tuple(games), which, rows, wanted, most)
            parts.append(rows[:count])
            which = which[done:]
        rows = np.concatenate(parts)
        if (
            wanted == k.EVERY_MOVE
            and len(rows) >= most
            and np.bincount(rows[:, 0], rows[:, 2] > 0).max() == most
        ):
            self.lists_every_move = False
        return Moves(rows[:, 0].copy(), rows[:, 1], rows[:, 2:])

    def presses(self, games: Games, which: Sequence[int]) -> list[Moves]:
        """These games' presses, as one part or none."""
        return [self.moves(games, np.array(which, np.int64), k.PRESSES)] if self.program.buttons else []

    def weigh(self, games: Games, moves: Moves, sight: int = REAL) -> NDArray[np.float64]:
        """For each move, the columns of its result that `kernels` names."""
        return self._play(games, moves.games, games.blank(1), 0, moves, sight)

    def after(self, games: Games, moves: Moves, sight: int = REAL) -> tuple[Games, NDArray[np.float64]]:
        """A new game for each move, and what `weigh` would give."""
        children = games.blank(len(moves.games))
        return children, self._play(games, moves.games, children, np.arange(children.size), moves, sight)

    def play(self, games: Games, moves: Moves) -> None:
        """Play each move in its own game."""
        self._play(games, -1, games, moves.games, moves, REAL)

    def _play(
        self,
        source: Games,
        parents: Numbers | int,
        target: Games,
        children: Numbers | int,
        moves: Moves,
        sight: int,
    ) -> NDArray[np.float64]:
        jobs, results = np.empty((len(moves.games), 3), np.int64), np.empty((len(moves.games), k.SIZE + 1))
        jobs[:, 0], jobs[:, 1], jobs[:, 2] = parents, children, -1 if sight == REAL else moves.tickets
        self._work.sight = sight
        paths, done = np.ascontiguousarray(moves.paths), 0
        while done < len(jobs):
            if self.budget.expired:
                raise OutOfTime
            done += k.play_paths(
                self._level, tuple(source), tuple(target), jobs[done:], paths[done:], results[done:]
            )
        self.work += len(jobs) * self.layout.cells
        count_work(len(jobs) * (0.5 + self.layout.cells / _CELLS_A_MICROSECOND))
        results[results[:, k.STATUS] == vm.UNSURE, k.COST] = np.inf
        return results
