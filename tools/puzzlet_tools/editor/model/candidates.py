"""Generate: boards to pick from, each dealt and solved in the background."""

from dataclasses import dataclass, replace

import puzzlet
from puzzlet.analysis.solve import Solution
from puzzlet.analysis.worker import Job
from puzzlet.engine.game import fresh_seed
from puzzlet.faults import PuzzleError, PuzzletError
from puzzlet.plugin import HOLE, write_map
from puzzlet.plugin.brushes import Delete, Edit, Set
from puzzlet_tools.editor.model import jobs
from puzzlet_tools.editor.model.rule_editor import RuleEditor
from puzzlet_tools.editor.model.session import Session

COUNT = 6


@dataclass(eq=False)
class Candidate:
    """One generated board, from its job to its result."""

    seed: int
    job: Job[tuple[str, Solution]]
    text: str = ""
    solution: Solution | None = None
    game: puzzlet.Game | None = None
    failure: str = ""


def has_generator(rule_editor: RuleEditor) -> bool:
    """Whether the rule has a `generate` setting."""
    return bool(
        rule_editor.draft
        and rule_editor.draft.rule
        and "generate" in rule_editor.draft.rule.settings_class.model_fields
    )


def can_generate(rule_editor: RuleEditor) -> bool:
    """Whether another seed could give this rule another board."""
    if rule_editor.revision.game is None or rule_editor.draft is None or rule_editor.draft.rule is None:
        return False
    return (
        has_generator(rule_editor)
        or _is_dealt(rule_editor)
        or bool(rule_editor.layers and rule_editor.draft.rule.plays_with_chance)
    )


def _is_dealt(rule_editor: RuleEditor) -> bool:
    deal = (
        rule_editor.revision.game.world.nodes[rule_editor.node.index].deal
        if rule_editor.revision.game and rule_editor.node
        else None
    )
    return deal is not None and deal.used_chance


def _leaving_to_chance(rule_editor: RuleEditor) -> list[Edit]:
    """A drawn board gives way to a dealt one, of the same size and with the same holes."""
    assert rule_editor.draft and rule_editor.brushes
    if rule_editor.brushes.is_generated or (_is_dealt(rule_editor) and not has_generator(rule_editor)):
        return []
    grid = rule_editor.draft.grid
    edits: list[Edit] = [Delete(layer.path) for layer in rule_editor.layers[:1]]
    edits += [Delete((key,)) for key in rule_editor.brushes.shown_with]
    if not grid.present.all():
        shape = write_map(["x" if each else HOLE for each in grid.present.tolist()], grid.columns)
        edits.append(Set(("shape",), shape.replace(" ", ""), "grid"))
    elif grid.tiling:
        edits.append(
            Set(("size",), grid.columns if grid.tiling.one_row else [grid.columns, grid.rows], "grid")
        )
    return edits + [Set(("generate",), {})] * has_generator(rule_editor)


class Candidates:
    """The recipe is a copy of the draft, which stays as it is until a candidate is picked."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.recipe = session.rule_editor
        self.all: list[Candidate] = []
        self.edit(_leaving_to_chance(session.rule_editor))

    def edit(self, edits: list[Edit]) -> None:
        """Change the recipe, and deal again."""
        self.recipe = self.recipe.beside(str(self.recipe.spot.rule), self.recipe.edited(edits))
        self.deal()

    def deal(self) -> None:
        """Start on a new set of boards."""
        self.close()
        # Copies hold nothing that was loaded, so they are quick to send.
        submit, recipe = self.session.project.survey.submit, replace(self.recipe.revision)
        draft = replace(self.session.revision)
        seeds = [fresh_seed() % 10**6 for _ in range(COUNT)]
        self.all = [
            Candidate(seed, submit(jobs.candidate, draft, recipe, self.recipe.spot, seed)) for seed in seeds
        ]

    @property
    def is_busy(self) -> bool:
        return any(not each.text and not each.failure for each in self.all)

    def poll(self) -> None:
        """Takes in one result at most, so that no frame has to load them all."""
        for each in self.all:
            if each.job.done and not each.text and not each.failure:
                try:
                    each.text, each.solution = each.job.result()
                    each.game = replace(self.recipe.revision.with_text(each.text), seed=each.seed).game
                except PuzzletError as error:
                    each.failure = error.faults[0].message if isinstance(error, PuzzleError) else str(error)
                return

    def pick(self, candidate: Candidate) -> None:
        """Write a board into the draft."""
        self.close()
        self.session.seed = candidate.seed
        self.session.change(candidate.text, "Generate")

    def close(self) -> None:
        for each in self.all:
            each.job.cancel()
