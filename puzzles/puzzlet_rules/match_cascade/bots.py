"""Bots. They weigh moves on a board where nothing falls in, or what falls in is a guess."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from puzzlet.analysis.kit import Bots, Outcome, Person, Problem, Skill, Streams
from puzzlet.plugin import Chance, compiled, vm
from puzzlet_rules.match_cascade.core.board import GUESSED, NOTHING
from puzzlet_rules.match_cascade.core.layout import DRAG
from puzzlet_rules.match_cascade.rule import MatchCascade
from puzzlet_rules.match_cascade.solver import kernels as k
from puzzlet_rules.match_cascade.solver.batch import Arena, Games, Moves, Numbers, OutOfTime
from puzzlet_rules.match_cascade.solver.drag.candidates import propose
from puzzlet_rules.match_cascade.solver.program import Program
from puzzlet_rules.match_cascade.solver.search import listed, proposed, search

STEPS_A_SECOND = 12
"""How fast the quickest hand drags."""

_MOVES_LOOKED_INTO, _GUESSES = 5, 3
_PLAN_WIDTH, _PLAN_DRAG_WIDTH, _PLAN_DEPTH = 64, 4, 200
_GAMES_AT_ONCE = 256
# Costs that put a move after all that were noticed, and a press before all moves but a win.
_OVERLOOKED, _AT_ONCE = 1e8, -100
# A booster that picks a cell is kept until it does this much better than the best move.
_PRICE_OF_A_PRESS = 0.08
# The milliseconds that a person takes for a move, with its cascade.
_PACE = {"swap": 2_500, "tap": 1_500, "drag": 8_000}


class Habits(NamedTuple):
    """How a bot plays."""

    notices: float
    """The chance that it sees a move that clears three cells. Larger ones are harder to miss."""
    looks_ahead: float
    """The share of its moves on which it weighs the reply too."""
    drag_width: int
    drag_steps: int
    steps_a_second: float = STEPS_A_SECOND

    @classmethod
    def of(cls, who: Skill | Person) -> "Habits":
        if isinstance(who, str):
            return _HABITS[who]
        skill = who.skill
        drags = round(2 ** (7 * skill**2)), round(3 + 50 * skill**2.5), STEPS_A_SECOND * (1 + 2 * skill) / 3
        return cls(min(1, 0.01 + 2 * skill**2), max(0, 2.5 * skill - 1.5), *drags)


_HABITS = {"random": Habits(0, 0, 0, 50), "greedy": Habits(1, 0, 4, 12), "expert": Habits(1, 1, 128, 60)}


def steps_in_time(rule: MatchCascade, steps_a_second: float = STEPS_A_SECOND) -> int:
    """The longest drag that `max_steps` and `drag_seconds` allow."""
    return max(1, int(min(rule.settings.max_steps, (rule.settings.drag_seconds or np.inf) * steps_a_second)))


class BatchBot:
    """Chooses moves for many games at once. What it does in one never depends on the others."""

    def __init__(self, arena: Arena, who: Skill | Person) -> None:
        layout, settings = arena.layout, arena.rule.settings
        self._arena, self._habits = arena, Habits.of(who)
        self._steps = min(self._habits.drag_steps, steps_in_time(arena.rule, self._habits.steps_a_second))
        self._drags = layout.input == DRAG and settings.max_steps > 1
        self._sight = NOTHING if layout.refills else GUESSED
        sees_all = not (layout.refills or layout.has_chance or layout.hiding or arena.program.rolls_dice)
        self._can_plan = sees_all and bool(arena.program.goals) and self._habits.looks_ahead > 0
        self._plans: dict[bytes, list[Numbers]] = {}
        self._lines: dict[int, list[Numbers]] = {}

    def play_out(self, games: Games, most_moves: int) -> Iterator[Moves]:
        """Play the games to their ends, giving each round of moves once it is played."""
        self._lines.clear()
        last_move = games.memories[:, self._arena.program.moves] + most_moves
        # Free presses are no moves, and there may be several to each.
        for _ in range(most_moves * (1 + sum(self._arena.program.is_free))):
            playing = games.playing
            if not len(
                playing := playing[games.memories[playing, self._arena.program.moves] < last_move[playing]]
            ):
                return
            moves = self.choose(games, playing)
            self._arena.play(games, moves)
            yield moves

    def choose(self, games: Games, which: Numbers) -> Moves:
        """A move for each of these games that has one."""
        arena = self._arena
        if not self._habits.notices:
            return arena.moves(games, which, k.ONE_AT_RANDOM, self._steps)
        planned = {
            game: line for game in which.tolist() if self._can_plan and (line := self._planned(games, game))
        }
        chosen = [
            Moves(np.array([game], np.int64), np.zeros(1, np.int64), line.pop()[None])
            for game, line in planned.items()
        ]
        others = which[~np.isin(which, list(planned))] if planned else which
        if len(others):
            chosen.append(
                self._best(
                    games, self._drags_of(games, others) if self._drags else arena.moves(games, others)
                )
            )
        return Moves.joined(chosen).by_game() if planned else chosen[0]

    def _drags_of(self, games: Games, which: Numbers) -> Moves:
        # A random move is always among them, which also moves the bot's chance on.
        arena = self._arena
        parts = [arena.moves(games, which, k.ONE_AT_RANDOM, self._steps)]
        whims = dict(zip(parts[0].games.tolist(), parts[0].tickets.tolist(), strict=True))
        parts += arena.presses(games, which.tolist())
        for game in which.tolist():
            parts += propose(arena, games, game, self._habits.drag_width, self._steps, 1 + whims.get(game, 0))
        return Moves.joined(parts).by_game()

    def _best(self, games: Games, moves: Moves) -> Moves:
        habits, results = self._habits, self._arena.weigh(games, moves, self._sight)
        costs = results[:, k.COST] + self._press_costs(games, moves, results)
        if habits.notices < 1 and not self._drags:
            # Where every move is overlooked, the player looks on until the most striking one turns up.
            odds = -np.log1p(-habits.notices) * (np.maximum(results[:, k.SIZE], 3) / 3) ** 3
            looks_needed = -np.log1p(-moves.tickets / k.TICKETS) / odds
            costs = np.where(looks_needed < 1, costs, _OVERLOOKED * (1 + looks_needed))
        if habits.looks_ahead and not self._drags and len(costs):
            best = moves.best(costs, _MOVES_LOOKED_INTO)
            moves, costs = moves.take(best), costs[best]
            ahead = np.flatnonzero(self._thinks(games, moves.games) & (costs < _OVERLOOKED))
            outlooks = [self._outlook(games, moves.take(ahead), guess) for guess in range(_GUESSES)]
            costs[ahead] += np.mean(outlooks, axis=0) - results[best[ahead], k.COST]
        return moves.take(moves.best(costs))

    def _thinks(self, games: Games, which: Numbers | int) -> np.ndarray:
        """Whether the bot looks ahead in these games, this time."""
        return games.streams[which, k.BOT] % 1009 < 1009 * self._habits.looks_ahead  # type: ignore[no-any-return]

    def _press_costs(self, games: Games, moves: Moves, results: np.ndarray) -> np.ndarray | float:
        """What makes a bot keep a booster for a good moment, and use a free skill that does no harm at once."""
        program = self._arena.program
        if not program.buttons:
            return 0
        button, is_press = np.maximum(-1 - moves.paths[:, 0], 0), moves.paths[:, 0] < 0
        is_free, picks = (np.array(each)[button] & is_press for each in (program.is_free, program.picks_cell))
        now = games.memories[moves.games, vm.COST]
        # Half the time only, so that a button that is always ready does not take every turn.
        is_skill = is_free & ~picks & (results[:, k.BARE_COST] <= now + 1e-6) & (moves.tickets % 2 == 0)
        return np.where(is_skill, _AT_ONCE, is_free * _PRICE_OF_A_PRESS)

    def _outlook(self, games: Games, moves: Moves, guess: int) -> np.ndarray:
        """The cost after each move, on one guess at what falls in, plus the cost after the best reply to that."""
        arena = self._arena
        children, results = arena.after(games, moves._replace(tickets=moves.tickets + guess), GUESSED)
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
            if key not in self._plans and self._thinks(games, game):
                source = (
                    proposed(arena, self._habits.drag_width, self._steps) if self._drags else listed(arena)
                )
                found = search(
                    arena, root, source, _PLAN_DRAG_WIDTH if self._drags else _PLAN_WIDTH, _PLAN_DEPTH
                )
                self._plans[key] = found.line[::-1] if found.won else []
            self._lines[game] = list(self._plans[key]) if self._thinks(games, game) else []
        return self._lines[game]


class MatchBots(Bots[MatchCascade]):
    weighs_presses = True

    def choose(
        self, problem: Problem[MatchCascade], skill: Skill | Person, chance: Chance
    ) -> Sequence[str] | None:
        arena = Arena(problem, Program(problem))
        with compiled():
            games = arena.position(chance.below(k.TICKETS))
            try:
                moves = BatchBot(arena, skill).choose(games, np.zeros(1, np.int64))
            except OutOfTime:
                moves = arena.moves(games, np.zeros(1, np.int64), k.ONE_AT_RANDOM)
        return [arena.text(path) for path in moves.paths]

    def play_batch(
        self, problem: Problem[MatchCascade], skill: Skill | Person, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        program = Program(problem, from_start=True)
        if not program.is_exact or program.needs_waits:
            return None
        arena, outcomes = Arena(problem, program), list[Outcome]()
        bot, size = BatchBot(arena, skill), max(1, min(_GAMES_AT_ONCE, arena.room // _MOVES_LOOKED_INTO))
        with compiled():
            for first in range(0, len(streams.deal), size):
                try:
                    games = deal(arena, Streams(*(each[first : first + size] for each in streams)))
                    for _ in bot.play_out(games, most_moves):
                        pass
                except OutOfTime:
                    return None
                ends = games.memories[:, [vm.STATUS, program.moves, vm.SCORE]].tolist()
                # An outcome with no moves has the engine play that game.
                outcomes += [
                    Outcome(
                        status == vm.WON, int(moves) * (status != vm.UNSURE), score if problem.score else None
                    )
                    for status, moves, score in ends
                ]
        return outcomes

    def choose_as(
        self, problem: Problem[MatchCascade], person: Person, chance: Chance
    ) -> Sequence[str] | None:
        return self.choose(problem, person, chance)

    def play_batch_as(
        self, problem: Problem[MatchCascade], person: Person, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        return self.play_batch(problem, person, streams, most_moves)

    def pace(self, problem: Problem[MatchCascade]) -> int:
        return _PACE[problem.rule.settings.input]


def deal(arena: Arena, streams: Streams) -> Games:
    """A new game for each set of streams, with its `started` connections run."""
    games = arena.games(arena.rule.drawn._replace(wanted=arena.problem.state.wanted), len(streams.deal))
    games.streams[:] = np.column_stack([streams.play, streams.script, streams.bot, streams.deal])
    nothing = np.zeros((games.size, 2), np.int64)
    arena.play(games, Moves(np.arange(games.size, dtype=np.int64), nothing[:, 0], nothing))
    return games
