"""What a designer writes."""

from typing import Literal

from puzzlet.plugin import Exports, Formula, export


class Grow(Exports):
    after: int = export("Which snap in a row is the first to widen the slab.", ge=1)
    by: float = export("How much each such snap widens it, along the axis on which it slid.", gt=0)


class Settings(Exports):
    axes: list[Literal["x", "z"]] = export(
        "The axes that slabs use in turn. `length` is along x, and `width` along z.", ["x", "z"], min_length=1
    )
    travel: float = export("How far a slab slides to each side of the top slab's centre.", 4, gt=0)
    speed: Formula = export(
        "Units a second: a number or an expression, taken when each slab appears.",
        "min(3.8, 6 / max(length, width))",
    )
    tolerance: float = export(
        "A drop that is off by no more than this snaps into place and adds to the combo.", 0.1, ge=0
    )
    thickness: float = export("How tall each slab is. It changes only the look.", 0.25, gt=0)
    grow: Grow | None = export("Snaps in a row widen the slab again, up to the size of the base.", None)
