import re

import pytest

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.kit import Knob
from puzzlet.analysis.tune import Aim
from puzzlet.analysis.tune.job import Job
from puzzlet.analysis.tune.level import first_version
from tests.support.tuning import PATH, dealt, tuned

HARVEST = """\
grid: {size: [6, 6]}
rules:
  - {type: match-cascade, input: swap, kinds: [R, B, G, L, D]}
win: cleared.R >= 55  # the goal
goals: [Gather 55 embers]
lose: moves >= 15
stars: [moves <= 14, moves <= 13]
"""
CRATES = """\
rules:
  - type: match-cascade
    input: swap
    kinds: [R, B, G, L, D]
    pieces: |
      ?     ? ?     ?     ? ?
      ?     ? ?     ?     ? ?
      crate ? ?     ?     ? crate
      ?     ? crate crate ? ?
      crate ? ?     ?     ? crate
    blockers: {crate: {hits: 2}}
    covers: {jelly: {layers: ["000000", "011110", "020020", "000000", "000000"]}}
win: remaining.crate == 0 and cleared.D >= 3
lose: moves >= 20
"""


def test_a_goal_is_cut_once_the_limit_is_at_its_bound():
    result, puzzle = tuned(HARVEST, win_rate=60)
    assert abs(puzzlet.playtest(puzzle, 2000, "player", jobs=1).win_rate - 0.6) < 0.045
    amount, limit, star, top_star = map(
        int, re.search(r"R >= (\d+)  # the goal.*>= (\d+).*<= (\d+).*<= (\d+)", result.text, re.S).groups()
    )
    assert amount < 55 and top_star < star < limit <= 25
    assert f"[Gather {amount} embers]" in result.text


def test_every_step_of_every_knob_loads_and_keeps_the_symmetry_and_the_kept_cells():
    first = first_version(PATH, {PATH: CRATES})
    job, [spot] = Job.of(first, Aim(), Budget(60), 0, ["B2"]), first.spots
    knobs = [knob for knob in job.edits(first, spot).knobs() if isinstance(knob, Knob)]
    assert (
        len(job.symmetries[spot]) == 1 and [bool(knob.easier and knob.harder) for knob in knobs] == [True] * 4
    )
    for change in (change for knob in knobs for change in (*knob.easier, *knob.harder)):
        assert job.revised(first, first.revision_with([(spot, change)]))


@pytest.mark.parametrize("input", ["swap", "tap"])
def test_a_board_with_no_refill_is_made_clearable(input):
    rule = f"{{type: match-cascade, input: {input}, kinds: [R, B, G, L], refill: none}}"
    text = dealt(f"grid: {{size: [5, 5]}}\nrules: [{rule}]\nwin: remaining.pieces == 0", 1)
    result, puzzle = tuned(text)
    assert 1 <= len(result.cells) <= 8 and puzzlet.solve(puzzle).verdict == "solvable"
