"""Bots that play as people do. The expert is left to the runtime, which has it follow the solver."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from puzzlet.analysis.kit import Bots, Outcome, Problem, Skill, Streams, count_work
from puzzlet.plugin import Chance, Context, Move, PuzzleError
from puzzlet_rules.linked_move.rule import LinkedMove
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.solver.goals import Goal
from puzzlet_rules.linked_move.state import STOPPED, LinkedFacts, Shift, State

_MOVES_WEIGHED = 60
_WORK_ON_A_MOVE = 10
_SLIPS = 0.1
_MOVES_AT_ONCE = 10


class LinkedBots(Bots[LinkedMove]):
    """`random` plays any legal move. `greedy` plays the one that leaves the pieces nearest to their targets,
    keeps away from positions that it has been in, and now and then tries something else."""

    def choose(self, problem: Problem[LinkedMove], skill: Skill, chance: Chance) -> Sequence[str] | None:
        if not _is_covered(problem, skill):
            return None
        # Several at once let it remember where it has been. A script may change what is legal in between.
        count = 1 if skill == "random" or problem.scripts_call_methods else _MOVES_AT_ONCE
        return [str(move) for move, _ in islice(_play(problem.rule, problem.state, skill, chance), count)]

    def play_batch(
        self, problem: Problem[LinkedMove], skill: Skill, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        rule, win, lose, score = problem.rule, problem.win, problem.lose, problem.score
        names = {name for each in filter(None, (win, lose, score)) for name in each.names}
        known = {"moves", "par", *problem.vars, *LinkedFacts.PLAIN}
        if problem.connections or any(name not in known and not name.startswith("at.") for name in names):
            return None
        if not _is_covered(problem, skill):
            return None

        def outcome(first: State, chance: Chance) -> Outcome:
            own, onward, state = {**problem.vars, "moves": 0}, _play(rule, first, skill, chance), first
            for moves in range(most_moves + 1):
                own["moves"] = moves
                facts = ChainMap(own, rule.facts(state))  # type: ignore[arg-type]
                won = bool(win and win.evaluate(facts))
                if (
                    won
                    or (lose and lose.evaluate(facts))
                    or moves == most_moves
                    or not (step := next(onward, None))
                ):
                    break
                state = step[1]
            return Outcome(won, moves, float(score.evaluate(facts)) if score else None)

        deals = {
            deal: rule.start(Context(Chance(deal), problem.facts)) for deal in set(streams.deal.tolist())
        }
        try:
            return [
                outcome(deals[deal], Chance(bot))
                for deal, bot in zip(streams.deal.tolist(), streams.bot.tolist(), strict=True)
            ]
        except PuzzleError:
            return None  # The engine refuses a move that divides by zero, and plays on.


def _is_covered(problem: Problem[LinkedMove], skill: Skill) -> bool:
    try:
        return skill == "random" or (skill == "greedy" and Goal(problem).is_alignment)
    except PuzzleError:
        return False  # A term divides by zero, though an earlier one may keep play from ever meeting that.


def _play(rule: LinkedMove, state: State, skill: Skill, chance: Chance) -> Iterator[tuple[Move, State]]:
    """Each move with the board after it, until there is no legal one."""
    options = [(cell, verb) for cell in rule.grid.cells for verb in rule.directions]
    visited, context = set[int](), Context(Chance(0))

    def legal() -> Iterator[tuple[int, str, list[Shift]]]:
        """In a random order, shuffled only as far as it is read."""
        for at in range(len(options)):
            other = chance.between(at, len(options) - 1)
            options[at], options[other] = options[other], options[at]
            cell, verb = options[at]
            if not rule.refusal(state, cell, shifts := rule.shifts(state, cell, SIGNS[verb])):
                yield cell, verb, shifts

    def cost(option: tuple[int, str, list[Shift]]) -> tuple[bool, int]:
        heights, change = bytearray(state.heights), 0
        for cell, _, before, after in option[2]:
            if after == STOPPED:
                return True, 1 << 30
            heights[cell] = after
            change += steps[abs(after - aim[cell])] - steps[abs(before - aim[cell])]
        return hash(bytes(heights)) in visited, change

    steps = rule.track.steps(np.arange(rule.track.size)).tolist()
    while True:
        count_work(_WORK_ON_A_MOVE * (1 if skill == "random" else min(len(options), _MOVES_WEIGHED)))
        if skill == "random" or chance.fraction() < _SLIPS:
            option = next(legal(), None)
        else:
            aim = rule.aim(state)
            option = min(islice(legal(), _MOVES_WEIGHED), key=cost, default=None)
        if option is None:
            return
        visited.add(hash(state.heights))
        move = Move(option[1], (rule.grid.short_name(option[0]),))
        state = rule.apply(state, move, context).state
        yield move, state
