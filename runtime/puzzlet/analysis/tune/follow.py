"""What has to follow once a level has changed: its limit, stars, `solution`, `par` and `aim`."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from puzzlet.analysis.edits_api import Aim, Change
from puzzlet.analysis.solve import Solution
from puzzlet.analysis.solver_api import Outcome
from puzzlet.analysis.tune.conditions import Bound, amounts_in, limits_in, tidy
from puzzlet.analysis.tune.version import TOP, Version
from puzzlet.definition.editing import Spot
from puzzlet.plugin.brushes import Set

_SPARE_MOVES = 2
_RAREST_STAR, _COMMONEST_STAR = 0.1, 0.9
_USUAL_SHARE, _OF_THE_STAR_BEFORE = 0.6, 0.4
"""Of the winners, those who get a star, where the old level tells nothing of that."""
_ENOUGH_WINS = 20


def _stars(version: Version) -> Iterator[tuple[int, str, str, float, Bound]]:
    for index, star in enumerate(version.world.scene.root.spec.stars):
        yield from ((index, *each) for each in amounts_in(version.world, ("stars", index), star))


def after_proof(
    version: Version, old_par: int | None, solutions: Sequence[Solution]
) -> list[tuple[Spot, Change]]:
    """A limit rises if it has become tight, and stars keep their distance from par."""
    world, par = version.world, max(each.par or 0 for each in solutions)
    edits: list[Any] = []
    for limit, bound in limits_in(world, "moves"):
        last = limit.last(world.facts)
        spare = last - old_par if old_par is not None and last >= old_par else _SPARE_MOVES
        if bound.is_written and last - par < min(spare, _SPARE_MOVES):
            edits += bound.shifted(par + spare - last)
    # With chance in play, the solver's par is far below any player's.
    for _, name, sign, amount, bound in () if world.scene.plays_with_chance else _stars(version):
        if name == "moves" and sign[0] == "<":
            most = amount - (sign == "<")
            by = par + max(0, most - (par if old_par is None else old_par)) - most
            edits += bound.shifted(by) if by else []
    changes = [(TOP, Change(edits, cost=0)), *_solution(version, solutions[0])]
    for spot, draft in version.drafts.items():
        if "par" in draft.data and len(version.spots) == 1:
            changes.append((spot, Change([Set(("par",), par)], cost=0)))
    return changes


def _solution(version: Version, solution: Solution) -> list[tuple[Spot, Change]]:
    spec = version.world.scene.root.spec
    if not spec.solution or solution.verdict != "solvable":
        return []
    moves = solution.moves if isinstance(spec.keys.solution, list) else ", ".join(solution.moves)
    return [(TOP, Change([Set(("solution",), moves, "puzzle")], cost=0))]


def after_play(
    version: Version, before: Sequence[Outcome], after: Sequence[Outcome], solution: Solution | None
) -> list[tuple[Spot, Change]]:
    """Each star for few moves or a high score goes on being earned by the same share of the winners."""
    score, edits = version.world.scene.root.spec.score, []
    for names, sign, way in (("moves",), "<", 1), (("score", str(score)) if score else (), ">", -1):
        # Results are signed so that lower is better, and the star that is easiest to earn comes first.
        stars = [
            (way * amount, each, bound)
            for _, name, each, amount, bound in _stars(version)
            if name in names and each[0] == sign
        ]
        stars.sort(key=lambda star: -star[0])
        old, new = (
            sorted(each.moves if way > 0 else -(each.score or 0) for each in games if each.won)
            for games in (before, after)
        )
        shares = [
            (bisect_right if each[1:] else bisect_left)(old, mark) / max(len(old), 1)
            for mark, each, _ in stars
        ]
        if len(old) < _ENOUGH_WINS or not all(0.02 < share < 0.98 for share in shares):
            shares = [_USUAL_SHARE * _OF_THE_STAR_BEFORE**index for index in range(len(stars))]
        marks = _marks_for([-tidy(max(-each, 0)) for each in new] if way < 0 else new, shares)
        for (mark, each, bound), wanted in zip(stars, marks, strict=False):
            by = way * (wanted + (not each[1:]) - mark)
            edits += bound.shifted(by) if by else []
    return [(TOP, Change(edits, cost=0)), *(_solution(version, solution) if solution else [])]


def _marks_for(results: Sequence[float], shares: Sequence[float]) -> Iterator[float]:
    """For each share, the result that about so many of the sorted results reach.

    Each is better than the one before, and none is one that nearly all reach.
    """
    reached = {mark: bisect_right(results, mark) / len(results) for mark in results}
    for index, share in enumerate(shares if results else ()):
        # Enough better results must be left for the stars to come.
        marks = sorted(reached)[len(shares) - index - 1 :] or sorted(reached)
        mark = min(
            marks,
            key=lambda each: (reached[each] > _COMMONEST_STAR, abs(reached[each] - max(share, _RAREST_STAR))),
        )
        reached = {each: part for each, part in reached.items() if each < mark} or reached
        yield mark


def written_aim(version: Version, aim: Aim) -> list[tuple[Spot, Change]]:
    """Where the level's own `aim` has a key that was asked for otherwise, it takes the new value."""
    own = version.puzzle.spec.keys.aim
    par = aim.par and (aim.par[0] if aim.par[0] == aim.par[1] else aim.par)
    asked = {"par": par, "unique": aim.unique, "difficulty": aim.difficulty, "win_rate": aim.win_rate}
    edits = [
        Set(("aim", key), value, "puzzle")
        for key, value in asked.items()
        if value is not None and getattr(own, key, None) not in (None, value, aim.par)
    ]
    return [(TOP, Change(edits, cost=0))]
