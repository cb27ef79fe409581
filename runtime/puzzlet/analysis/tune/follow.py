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
_USUAL_SHARES = (0.6, 0.25)
"""Of the winners, those who get the second star and the third, where the old level tells nothing of that."""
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
    world, edits = version.world, []
    score, count = world.scene.root.spec.score, len(world.scene.root.spec.stars)
    for index, name, sign, amount, bound in _stars(version):
        is_score = sign[0] == ">" and score is not None and name in ("score", str(score))
        if not is_score and not (name == "moves" and sign[0] == "<"):
            continue
        # Lower is better for both.
        old, new = (
            sorted(-(each.score or 0) if is_score else each.moves for each in games if each.won)
            for games in (before, after)
        )
        mark = -amount if is_score else amount
        share = (bisect_right if sign[1:] else bisect_left)(old, mark) / max(len(old), 1)
        if len(old) < _ENOUGH_WINS or not 0.02 < share < 0.98:
            share = _USUAL_SHARES[index == count - 1]
        if new:
            mark = _mark_for(new, max(share, _RAREST_STAR))
            wanted = min(tidy(max(-mark, 0)), -new[0] - (not sign[1:])) if is_score else mark + (not sign[1:])
            edits += bound.shifted(wanted - amount) if wanted != amount else []
    return [(TOP, Change(edits, cost=0)), *(_solution(version, solution) if solution else [])]


def _mark_for(results: Sequence[float], share: float) -> float:
    """The result that about this share of the sorted results reach. It is never one that nearly all do."""
    shares = {mark: bisect_right(results, mark) / len(results) for mark in results}
    return min(shares, key=lambda mark: (shares[mark] > _COMMONEST_STAR, abs(shares[mark] - share)))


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
