"""Whatever is done to a layout, each name still covers one rectangle."""

from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet.stage.kit import Rect
from puzzlet_tools.editor.model import layouts

NAMES = ["a", "b", "c", "board"]
LEVEL = "rules: [{type: linked-move, start: [1]}]\nwin: aligned\nparts:\n" + "".join(
    f"  {name}: {{type: label, text: x}}\n" for name in "abc"
)
RECTS = {
    "a": Rect(0, 50, 40, 50),
    "b": Rect(0, 30, 15, 10),
    "c": Rect(20, 30, 20, 10),
    "board": Rect(45, 0, 60, 100),
}
STEPS = st.tuples(
    st.permutations(NAMES),
    st.sampled_from(["left", "right", "top", "bottom", "swap", "grow", "shrink"]),
    st.booleans(),
)


@given(st.lists(STEPS, max_size=8))
def test_any_arrangement_loads(steps):
    cells = layouts.traced(RECTS)
    for (name, target, *_), how, across in steps:
        if how == "swap":
            cells = layouts.swapped(name, target, cells)
        elif how in ("grow", "shrink"):
            cells = layouts.stretched(name, 1 if how == "grow" else -1, cells, across=across)
        else:
            cells = layouts.inserted(name, target, how, 1 + across, layouts.without(name, cells))
        rows = ", ".join(" ".join(row) for row in cells)
        assert set(puzzlet.loads(f"{LEVEL}layout: [{rows}]\n").spec.layouts.wide.areas) == set(NAMES)


def test_a_first_layout_keeps_things_where_they_lie():
    cells = layouts.traced(RECTS)
    assert (cells[0], cells[-1]) == (
        ["a", "a", "board", "board", "board"],
        ["b", "c", "board", "board", "board"],
    )
