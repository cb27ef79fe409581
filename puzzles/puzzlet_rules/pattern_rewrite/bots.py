"""Bots. They look ahead with chance of their own, so they never know what the game will draw."""

from collections.abc import Sequence

from puzzlet.analysis.kit import Bots, Outcome, Person, Problem, Skill, Streams
from puzzlet.plugin import Chance, Context, compiled
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver.search import Search, space_for

_EXPERT_WIDTHS = (512, 8192)
_WIDTH_WITH_CHANCE = 8
_DEPTH_WITH_CHANCE = 10
_IMAGINED_FUTURES = 3
_LONGEST_GAME = 5_000


class PatternBots(Bots[PatternRewrite]):
    def choose(self, problem: Problem[PatternRewrite], skill: Skill, chance: Chance) -> Sequence[str] | None:
        if skill != "expert":
            return None
        for width in [_WIDTH_WITH_CHANCE] if problem.rule.plays_with_chance else _EXPERT_WIDTHS:
            won, moves = _plan(problem, chance, width, float("inf"))
            if won:
                break
        return moves or None

    def choose_as(
        self, problem: Problem[PatternRewrite], person: Person, chance: Chance
    ) -> Sequence[str] | None:
        """Skill buys more lines in mind, and more moves along each. Now and then it does not look at all."""
        if chance.fraction() < 0.25 * (1 - person.skill) ** 2:
            return [str(chance.pick(list(problem.rule.moves(problem.state))))]
        attention = person.skill + 0.4 * (chance.fraction() - 0.5)
        width, deepest = round(2 ** (9 * attention**2)), 2 ** (1 + 5.5 * attention)
        if problem.rule.plays_with_chance:
            width, deepest = min(width, _WIDTH_WITH_CHANCE), 1 + _DEPTH_WITH_CHANCE * attention**2
        won, moves = _plan(problem, chance, width, deepest)
        return moves[: None if won else (len(moves) + 1) // 2] or None

    def play_batch(
        self, problem: Problem[PatternRewrite], skill: Skill, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        rule, own = problem.rule, problem.rule.fact_table.names.keys() - problem.vars.keys()
        is_covered = problem.is_plain and not problem.connections and problem.score is None
        if skill == "expert" or not is_covered or not all(term.names <= own for term in problem.hazards):
            return None
        most, outcomes = min(most_moves, most_moves if problem.moves_left is None else problem.moves_left), []
        with compiled():
            for deal, play, bot in zip(
                streams.deal.tolist(), streams.play.tolist(), streams.bot.tolist(), strict=True
            ):
                state = rule.start(Context(Chance(deal)))
                space, facts = space_for(problem, state.cells), {**problem.facts, **rule.facts(state)}
                # The engine deals again after a deal that is already won.
                if space is None or any(term.evaluate(facts) for term in problem.hazards):
                    return None
                if all(term.evaluate(facts) for term in problem.goals):
                    return None
                search = Search(space, state.cells, play)
                outcomes.append(Outcome(*search.play_simply(skill == "greedy", play, bot, most)))
                if search.stuck:
                    return None
        return outcomes

    def most_moves(self, problem: Problem[PatternRewrite]) -> int:
        """Numbers that merge grow by a few a move, so a tile of 2048 takes about half as many moves."""
        bounds = (term.comparison() for term in problem.goals)
        wanted = [
            int(each[2]) for each in bounds if each and each[0] == "highest" and not isinstance(each[2], str)
        ]
        return min(max(wanted, default=0), _LONGEST_GAME)

    def pace(self, problem: Problem[PatternRewrite]) -> int:
        return 2000 if any(verb.takes_cell for verb in problem.rule.book.verbs) else 700


def _plan(
    problem: Problem[PatternRewrite], chance: Chance, width: int, deepest: float
) -> tuple[bool, list[str]]:
    """Whether it has seen a sure win, and the moves to it or to the best position that it saw."""
    has_chance = problem.rule.plays_with_chance
    deepest = min(deepest, _DEPTH_WITH_CHANCE if has_chance else deepest, problem.moves_left or deepest)
    with compiled():
        if (space := space_for(problem)) is None:
            return False, []
        futures = [
            Search(space, problem.state.cells, chance.below(1 << 31)).run(
                problem.budget, width=width, deepest=deepest
            )
            for _ in range(_IMAGINED_FUTURES if has_chance else 1)
        ]
    if not has_chance:
        return futures[0].won, futures[0].moves
    firsts = [move for found in futures for move in found.moves[:1]]
    return False, sorted(firsts, key=firsts.count)[-1:]
