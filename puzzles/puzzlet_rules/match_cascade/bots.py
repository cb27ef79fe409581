"""Bots. They weigh moves on a board where nothing falls in, or what falls in is a guess."""

from collections.abc import Iterator, Sequence

import numpy as np

from puzzlet.analysis.kit import Bots, Outcome, Problem, Skill, Streams
from puzzlet.plugin import Chance, compiled
from puzzlet_rules.match_cascade.core import layout as t
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.batch import Arena, Games, Moves, Numbers, OutOfTime
from puzzlet_rules.match_cascade.solver.drag.candidates import propose
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.solver.search import listed, proposed, search

# For a drag: the width of the beam, and the most steps.
_DRAGS = {"greedy": (4, 12), "expert": (128, 60)}
_MOVES_LOOKED_INTO, _GUESSES = 5, 3
_PLAN_WIDTH, _PLAN_DRAG_WIDTH, _PLAN_DEPTH = 64, 4, 200
_GAMES_AT_ONCE = 256


class BatchBot:
    def __init__(self, arena: Arena, skill: Skill) -> None:
        self._arena, self._skill = arena, skill
        self._drags = arena.layout.input == t.DRAG and arena.rule.settings.max_steps > 1
        self._sight = t.GUESSED if arena.layout.refill == t.NO_REFILL else t.NOTHING
        self._sees_all = arena.layout.refill == t.NO_REFILL and not (
            arena.layout.shuffles or arena.program.rolls_dice
        )
        self._plans: dict[bytes, list[Numbers]] = {}
        self._lines: dict[int, list[Numbers]] = {}

    def play_out(self, games: Games, most_moves: int) -> Iterator[Moves]:
        """Play the games to their ends, giving each round of moves once it is played."""
        self._lines.clear()
        for _ in range(most_moves):
            if not len(playing := games.playing):
                return
            moves = self.choose(games, playing)
            self._arena.play(games, moves)
            yield moves

    def choose(self, games: Games, which: Numbers) -> Moves:
        """A move for each of these games that has one."""
        arena = self._arena
        if self._skill == "random":
            return arena.moves(games, which, pick=True)
        plans = self._skill == "expert" and self._sees_all and arena.program.has_goals
        if not (self._drags or plans):
            return self._best(games, arena.moves(games, which))
        chosen = []
        for game in which.tolist():
            line = self._planned(games, game) if plans else []
            chosen.append(
                Moves(np.array([game]), np.zeros(1, np.int64), line.pop()[None])
                if line
                else self._alone(games, game)
            )
        return Moves.joined(chosen)

    def _alone(self, games: Games, game: int) -> Moves:
        arena = self._arena
        # A random move is always among them, which also moves the bot's chance on.
        parts = [arena.moves(games, np.array([game]), pick=self._drags)]
        if self._drags:
            width, steps = _DRAGS[self._skill]
            steps = min(steps, arena.rule.settings.max_steps)
            parts += propose(arena, games, game, width, steps, whim=1 + int(parts[0].tickets.sum()))
        return self._best(games, Moves.joined(parts))

    def _best(self, games: Games, moves: Moves) -> Moves:
        arena = self._arena
        costs = arena.weigh(games, moves, self._sight)[:, k.COST]
        if self._skill == "expert" and not self._drags and len(costs):
            moves = moves.take(moves.best(costs, _MOVES_LOOKED_INTO))
            costs = np.sum([self._outlook(games, moves, guess) for guess in range(_GUESSES)], axis=0)
        return moves.take(moves.best(costs))

    def _outlook(self, games: Games, moves: Moves, guess: int) -> np.ndarray:
        """The cost after each move, on one guess at what falls in, plus the cost after the best reply to that."""
        arena = self._arena
        children, results = arena.after(games, moves._replace(tickets=moves.tickets + guess), t.GUESSED)
        replies = arena.moves(children, children.playing)
        costs = arena.weigh(children, replies, self._sight)[:, k.COST]
        best, later = replies.best(costs), results[:, k.COST].copy()
        later[replies.games[best]] = costs[best]
        return 0.3 * results[:, k.COST] + later

    def _planned(self, games: Games, game: int) -> list[Numbers]:
        """Where nothing is hidden, what is left of a winning line, last move first. It is sought once a game."""
        if game not in self._lines:
            arena, root = self._arena, games.take([game])
            root.streams[:] = 0
            key = root.boards.tobytes() + root.memories.tobytes()
            if key not in self._plans:
                steps = min(_DRAGS["expert"][1], arena.rule.settings.max_steps)
                source = proposed(arena, _DRAGS["expert"][0], steps) if self._drags else listed(arena)
                found = search(
                    arena, root, source, _PLAN_DRAG_WIDTH if self._drags else _PLAN_WIDTH, _PLAN_DEPTH
                )
                self._plans[key] = found.line[::-1] if found.won else []
            self._lines[game] = list(self._plans[key])
        return self._lines[game]


class MatchBots(Bots[MatchCascade]):
    def choose(self, problem: Problem[MatchCascade], skill: Skill, chance: Chance) -> Sequence[str] | None:
        arena = Arena(problem, Program(problem))
        with compiled():
            games = arena.position(chance.below(k.TICKETS))
            try:
                moves = BatchBot(arena, skill).choose(games, np.zeros(1, np.int64))
            except OutOfTime:
                moves = arena.moves(games, np.zeros(1, np.int64), pick=True)
        return [arena.text(path) for path in moves.paths]

    def play_batch(
        self, problem: Problem[MatchCascade], skill: Skill, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        program = Program(problem, {**problem.node.spec.vars, "moves": 0})
        if not program.is_exact or program.needs_waits:
            return None
        arena, outcomes = Arena(problem, program), list[Outcome]()
        player, size = BatchBot(arena, skill), max(1, min(_GAMES_AT_ONCE, arena.room // _MOVES_LOOKED_INTO))
        with compiled():
            for first in range(0, len(streams.deal), size):
                try:
                    games = deal(arena, Streams(*(each[first : first + size] for each in streams)))
                    for _ in player.play_out(games, most_moves):
                        pass
                except OutOfTime:
                    return None
                ends = games.memories[:, [k.STATUS, program.moves, k.SCORE]].tolist()
                # An outcome with no moves has the engine play that game.
                outcomes += [
                    Outcome(
                        status == k.WON, int(moves) * (status != k.UNSURE), score if problem.score else None
                    )
                    for status, moves, score in ends
                ]
        return outcomes


def deal(arena: Arena, streams: Streams) -> Games:
    games = arena.games(arena.rule.drawn, len(streams.deal))
    games.streams[:] = np.column_stack([streams.deal, streams.script, streams.bot])
    nothing = np.zeros((games.size, 1), np.int64)
    arena.play(games, Moves(np.arange(games.size), nothing[:, 0], nothing))
    games.streams[:, k.PLAY] = streams.play
    return games
