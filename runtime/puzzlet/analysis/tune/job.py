"""One request to tune a level: its aim, and what must stay as it is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from puzzlet.analysis.budget import Budget
from puzzlet.analysis.edits_api import Aim, Edits
from puzzlet.analysis.tune.result import CannotTune
from puzzlet.analysis.tune.symmetry import symmetries_of
from puzzlet.analysis.tune.version import Revision, Version
from puzzlet.definition.editing import Spot
from puzzlet.grids import GridError


@dataclass(frozen=True)
class Job:
    aim: Aim
    budget: Budget
    seed: int
    keep: Mapping[Spot, frozenset[int]]
    """For each rule that may change, its cells that may not."""
    symmetries: Mapping[Spot, Sequence[Sequence[int]]]
    jobs: int | None = 1

    @classmethod
    def of(
        cls,
        first: Version,
        aim: Aim,
        budget: Budget,
        seed: int,
        keep: Iterable[str],
        node: tuple[str, ...] = (),
    ) -> "Job":
        """`keep` has cells and rectangles, such as `B2:C4`, or `lock.A` on a child. Only `node` and below change."""
        spots = [spot for spot in first.spots if spot.node[: len(node)] == node]
        kept: dict[Spot, frozenset[int]] = dict.fromkeys(spots, frozenset())
        for name in keep:
            *path, cells = name.split(".")
            owners = [spot for spot in spots if spot.node == (*node, *path)] or spots * (
                len(spots) == 1 and not path
            )
            if not owners:
                raise CannotTune(
                    f"There is no board for the kept cell `{name}`. On a child, write `child.{cells}`."
                )
            try:
                kept |= {spot: kept[spot] | set(first.drafts[spot].grid.region(cells)) for spot in owners}
            except GridError as error:
                raise CannotTune(str(error)) from None
        symmetries = {}
        for spot in spots:
            edits, possible = first.edits(spot, aim, budget), symmetries_of(first.drafts[spot].grid)
            with first.guarded(spot):
                symmetries[spot] = list(filter(edits.is_symmetric, possible))
        return cls(aim, budget, seed, kept, symmetries)

    def with_fewer_symmetries(self) -> "Job | None":
        """The job with one mirror a board in place of several, or else with none. None if it has none."""
        most = max(map(len, self.symmetries.values()), default=0)
        fewer = {spot: each[: most > 1] for spot, each in self.symmetries.items()}
        return replace(self, symmetries=fewer) if most else None

    def edits(self, version: Version, spot: Spot, **known: Any) -> Edits[Any]:
        """What a rule's component offers for a version."""
        return version.edits(
            spot, self.aim, self.budget, keep=self.keep[spot], symmetries=self.symmetries[spot], **known
        )

    def revised(self, version: Version, revision: Revision) -> Version | None:
        """The level with this revision, unless that has a fault, touches a kept cell or spoils a symmetry."""
        if any(cell in self.keep.get(spot, ()) for spot, cell in revision.cells):
            return None
        revised = version.revised(revision)
        for spot, symmetries in self.symmetries.items() if revised else ():
            assert revised
            with revised.guarded(spot):
                edits = self.edits(revised, spot)
                if not edits.is_whole() or not all(map(edits.is_symmetric, symmetries)):
                    return None
        return revised
