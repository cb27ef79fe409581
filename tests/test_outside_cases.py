"""Puzzles with answers from other implementations: other people's data, which is not kept here."""

import json
import os
from pathlib import Path

import pytest

import puzzlet
from tests.support import ROOT

FILE = Path(os.environ.get("PUZZLET_CASES", ROOT.parent / "shared" / "cases.jsonl"))
CASES = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()] if FILE.is_file() else []


def cases_with(key):
    return pytest.mark.parametrize(
        "case", [pytest.param(each, id=each["name"]) for each in CASES if key in each]
    )


@cases_with("moves")
def test_moves_give_the_known_facts_and_board(case):
    game = puzzlet.loads(case["puzzle"]).start()
    for move in case["moves"]:
        game.play(move)
    assert {name: game.facts[name] for name in case["facts"]} == pytest.approx(case["facts"], abs=1e-9)
    assert game.board == case.get("board", [])


@cases_with("solve")
def test_the_solver_gives_the_known_verdict(case):
    result = puzzlet.solve(puzzlet.loads(case["puzzle"]), seconds=120)
    found = {key: len(result.moves) if key == "length" else getattr(result, key) for key in case["solve"]}
    assert found == case["solve"]
