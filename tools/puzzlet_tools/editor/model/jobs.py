"""What the worker processes do for the editor. Each job loads the level for itself, from the drafts."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

import puzzlet
from puzzlet.analysis import tune
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.check import Check
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.solve import Solution
from puzzlet.analysis.solver_api import BotName
from puzzlet.definition.catalogue import Level
from puzzlet.definition.editing import Spot, apply_edits
from puzzlet.faults import PuzzleError
from puzzlet.plugin import compiled
from puzzlet.plugin.brushes import Delete, Set
from puzzlet_tools.editor.model.pins import pins_under
from puzzlet_tools.editor.model.revision import LevelRevision
from puzzlet_tools.editor.model.rule_editor import RuleEditor

Texts = Mapping[Path, str]
Goal = Literal["unique", "easier", "harder", "aim"]

_BOT_GAMES = 1000
_BOT_SECONDS = 3


class _Enough(Exception):
    pass


def solve(revision: LevelRevision, seed: int, seconds: float, proving: float, is_rated: bool) -> Solution:
    """The verdict on one deal. A rating may take hundreds of games, for which the first verdict does not wait."""
    solution = puzzlet.solve(revision.load(), seconds, seed, proving=proving)
    return solution if is_rated else solution.without_rating()


def playtest(revision: LevelRevision, bot: BotName) -> Playtest:
    """As many games as a few seconds allow. They go on past the limit on moves, so that it can be raised."""
    budget, reports = Budget(_BOT_SECONDS), []

    def progress(report: Playtest) -> None:
        reports.append(report)
        if budget.expired:
            raise _Enough

    with suppress(_Enough):
        return puzzlet.playtest(revision.load(), _BOT_GAMES, bot, wanted_rate=1, jobs=1, progress=progress)
    return reports[-1]


def check(level: Level, texts: Texts, is_glance: bool) -> Check:
    """What `puzzlet check` says. A glance tries one seed, briefly."""
    try:
        puzzle = puzzlet.load(level, texts)
    except PuzzleError as error:
        return Check(str(level.path), faults=list(error.faults))
    return puzzlet.check(puzzle, seconds=1, seeds=1) if is_glance else puzzlet.check(puzzle)


def tunings(
    level: Level, texts: Texts, goal: Goal, pins: Collection[str], seed: int = 0, node: tuple[str, ...] = ()
) -> list[tune.Tuned]:
    """Changes that meet the whole level's aim, or that bring one of its nodes to another goal."""
    node = () if goal == "aim" else node
    keep = pins_under(node, pins, puzzlet.load(level, texts).start(0)) if pins else []
    if goal == "aim":
        return [tune.tune(level, texts, keep=keep, seed=seed)]
    return tune.candidates(level, texts, goal, keep, seed=seed, node=node)


def candidate(draft: LevelRevision, recipe: LevelRevision, spot: Spot, seed: int) -> tuple[str, Solution]:
    """The draft's text with the board that the recipe deals for a seed, and the verdict on that."""
    draft, recipe = _seeded(draft, seed), _seeded(recipe, seed)
    with compiled():
        if recipe.game is None:
            raise PuzzleError(*recipe.loaded.faults)
    dealt = RuleEditor(recipe, recipe, recipe.game, spot)
    assert dealt.brushes
    edits = [*(Delete((key,)) for key in dealt.brushes.shown_with), *dealt.freezing()]
    fixed = dealt.on(apply_edits(draft, edits, spot, dealt.variant)).revision
    assert fixed.game
    return fixed.text, puzzlet.solve(fixed.game.puzzle, 2, seed, proving=0.05)


def _seeded(revision: LevelRevision, seed: int) -> LevelRevision:
    if "seed" in revision.merged:
        revision = revision.with_text(apply_edits(revision, [Set(("seed",), seed, "puzzle")]))
    return replace(revision, seed=seed)
