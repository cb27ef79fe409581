"""Bots. They look ahead with chance of their own, so they never know what the game will draw."""

from collections import ChainMap
from collections.abc import Sequence

from puzzlet.analysis.kit import Bots, Outcome, Person, Problem, Skill, Streams, count_work
from puzzlet.plugin import Chance, Context, compiled, vm
from puzzlet.script import Value
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite
from puzzlet_rules.pattern_rewrite.solver.kernels import AT_RANDOM
from puzzlet_rules.pattern_rewrite.solver.scripts import scripts_of
from puzzlet_rules.pattern_rewrite.solver.search import Habits, Search, space_for

_HABITS = {"random": Habits(AT_RANDOM), "greedy": Habits(0), "expert": Habits(12)}
_WORK_ON_A_DEAL = 500
_EXPERT_WIDTHS = (512, 8192)
_WIDTH_WITH_CHANCE = 8
_DEPTH_WITH_CHANCE = 10
_IMAGINED_FUTURES = 3
_LONGEST_GAME = 5_000


class PatternBots(Bots[PatternRewrite]):
    def choose(self, problem: Problem[PatternRewrite], skill: Skill, chance: Chance) -> Sequence[str] | None:
        if skill != "expert":
            return None
        if moves := _merging_move(problem, _HABITS[skill], chance):
            return moves
        for width in [_WIDTH_WITH_CHANCE] if problem.rule.plays_with_chance else _EXPERT_WIDTHS:
            won, moves = _plan(problem, chance, width, float("inf"))
            if won:
                break
        return moves or None

    def choose_as(
        self, problem: Problem[PatternRewrite], person: Person, chance: Chance
    ) -> Sequence[str] | None:
        """Skill buys more lines in mind, and more moves along each. Now and then it does not look at all."""
        if moves := _merging_move(problem, _habits_of(person), chance):
            return moves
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
        return _games(problem, _HABITS[skill], streams, most_moves)

    def play_batch_as(
        self, problem: Problem[PatternRewrite], person: Person, streams: Streams, most_moves: int
    ) -> Sequence[Outcome] | None:
        return _games(problem, _habits_of(person), streams, most_moves)

    def most_moves(self, problem: Problem[PatternRewrite]) -> int:
        """Numbers that merge grow by a few a move, so a tile of 2048 takes about half as many moves."""
        bounds = (term.comparison() for term in problem.goals)
        wanted = [
            int(each[2]) for each in bounds if each and each[0] == "highest" and not isinstance(each[2], str)
        ]
        return min(max(wanted, default=0), _LONGEST_GAME)

    def pace(self, problem: Problem[PatternRewrite]) -> int:
        return 2000 if any(verb.takes_cell for verb in problem.rule.book.verbs) else 700


def _habits_of(person: Person) -> Habits:
    return Habits(round(_HABITS["expert"].futures ** person.skill**2), round(200 * (1 - person.skill) ** 3))


def _merging_move(problem: Problem[PatternRewrite], habits: Habits, chance: Chance) -> list[str]:
    """The next move where numbers merge and chance brings new ones, and otherwise none."""
    with compiled():
        space = space_for(problem) if problem.rule.plays_with_chance else None
        if not (space and space.merges_numbers):
            return []
        search = Search(space, problem.state.cells, 0)
        _, made = search.play(habits, 0, chance.below(1 << 31), 1)
    return [search.move_at(0)] if made else []


def _games(
    problem: Problem[PatternRewrite], habits: Habits, streams: Streams, most_moves: int
) -> list[Outcome] | None:
    """Whole games. A bot that looks ahead plays them here only where it does so as in `_merging_move`."""
    rule, scripts = problem.rule, scripts_of(problem)
    is_heard = any(each.signal.name in ("started", "lost") for each in problem.connections)
    if not scripts or is_heard or (habits.futures > 0 and not rule.plays_with_chance):
        return None
    outcomes = []
    with compiled():
        for deal, play, bot, dice in zip(*(each.tolist() for each in streams), strict=True):
            count_work(_WORK_ON_A_DEAL)
            state = rule.start(Context(Chance(deal)))
            space = space_for(problem, state.cells, scripts)
            if space is None or (space.follows_scripts and habits.futures != AT_RANDOM):
                return None
            if habits.futures > 0 and not space.merges_numbers:
                return None
            search = Search(space, state.cells, play)
            search.script.dice[0] = dice
            won, moves = search.play(habits, play, bot, most_moves)
            facts = ChainMap[str, Value](problem.vars, rule.facts(state), problem.facts)  # type: ignore[arg-type]
            is_open = not any(each.evaluate(facts) for each in (problem.win, problem.lose) if each)
            score = float(search.script.before[vm.SCORE]) if problem.score else None
            # An outcome with no moves has the engine play that game.
            outcomes.append(
                Outcome(won, moves * (is_open and not search.stuck and not search.is_unsure), score)
            )
    return outcomes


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
