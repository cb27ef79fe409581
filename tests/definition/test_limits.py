"""Input past a stated limit is refused, and input at the limit is not."""

import pytest
from PIL import Image

import puzzlet
from puzzlet import limits
from tests.support import faults, puzzle

PILLAR = "rules: [{type: linked-move, start: [1]}]\n"
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)
)
CHILD = "{rules: [{type: linked-move, start: [1]}]}"
PAST = {
    "file": ("#" * limits.FILE_BYTES + "\ntitle: x", "at most 4 MiB"),
    "cells": (
        "grid: {type: square, size: [257, 256]}\nrules: [{type: linked-move}]\nwin: aligned",
        "65,536 cells",
    ),
    "huge size": (
        "grid: {size: [1e12, 1e12]}\nrules: [{type: match-cascade}]\nscore: points",
        "65,536 cells",
    ),
    "map": ("rules: [{type: rotate-connect, tiles: " + "o " * 65_537 + "}]\nwin: all_lit", "65,536 cells"),
    "nesting": ("title: " + "[" * 100_000, "at most 64 levels"),
    "aliases": (BOMB, "counting each alias in full"),
    "nodes": ("win: moves\nchildren:\n" + "".join(f"  c{n}: {CHILD}\n" for n in range(1000)), "1,000 nodes"),
    "expression": (PILLAR + "win: " + "moves + " * 200 + "1", "at most 1,000 characters"),
    "expression depth": (PILLAR + "win: " + "not " * 100 + "moves", "nest at most 60"),
    "number": (PILLAR + "win: moves > 1" + "0" * 16, "at most 1,000,000,000,000,000"),
    "infinite number": (PILLAR + "win: moves > 1e999", "at most 1,000,000,000,000,000"),
    "var": (PILLAR + "win: aligned\nvars: {n: 1" + "0" * 5000 + "}", "at most 1,000,000,000,000,000"),
}


@pytest.mark.parametrize(("text", "phrase"), PAST.values(), ids=PAST)
def test_input_past_a_limit_is_refused(text, phrase):
    assert phrase in faults(text)[0]


def test_the_largest_board_plays():
    game = puzzle(
        "grid: {type: square, size: [256, 256]}\nrules: [{type: linked-move, start: 1}]\nwin: aligned"
    ).start()
    game.play("down IV256")
    assert (game.facts["pieces"], game.facts["on_target"]) == (limits.CELLS, 1)


def test_a_wait_is_limited():
    game = puzzle(PILLAR + "win: aligned").start()
    game.play(f"wait {limits.WAIT_MS}")
    with pytest.raises(puzzlet.IllegalMove, match="at most 3,600,000"):
        game.play(f"wait {limits.WAIT_MS + 1}")


def test_a_var_cannot_grow_without_bound():
    game = puzzle(PILLAR + "win: aligned\nvars: {n: 2}\nconnections: [{signal: tick, do: n = n * n}]").start()
    with pytest.raises(puzzlet.PuzzleError, match="is too large"):
        game.play("wait 60000")
    assert game.facts["n"] == 2


def test_files_that_extend_each_other_many_times_over_are_refused(tmp_path):
    (tmp_path / "0.yaml").write_text(PILLAR + "win: aligned")
    for n in range(1, 30):
        base = f"{{extends: {n - 1}.yaml}}"
        (tmp_path / f"{n}.yaml").write_text(f"win: a.won\nchildren: {{a: {base}, b: {base}}}")
    with pytest.raises(puzzlet.PuzzleError, match="This scene is too large"):
        puzzlet.load(tmp_path / "29.yaml")


def test_an_image_is_limited(tmp_path):
    Image.new("1", (limits.IMAGE_SIDE + 1, 1)).save(tmp_path / "wide.png")
    text = "rules: [{type: match-cascade, kinds: {R: {image: wide.png}, G: {}, B: {}}}]\nscore: points"
    with pytest.raises(puzzlet.PuzzleError, match="at most 4,096 pixels"):
        puzzlet.loads(text, tmp_path / "level.yaml")


def test_cells_are_limited_over_a_whole_scene():
    board = "{grid: {size: [SIZE, SIZE]}, rules: [{type: linked-move, start: 1}]}"
    children = "".join(f"  b{index}: *board\n" for index in range(900))
    text = f"vars: {{side: 2}}\nwin: moves > 9\nchildren:\n  first: &board {board}\n{children}"
    with pytest.raises(puzzlet.PuzzleError, match="at most 1,048,576 cells"):
        puzzlet.loads(text.replace("SIZE", "256"))
    growing = (
        text.replace("SIZE", "side") + "connections: [{signal: started, do: [side = 256, regenerate()]}]"
    )
    with pytest.raises(puzzlet.PuzzleError, match="at most 1,048,576 cells"):
        puzzlet.loads(growing).start()
