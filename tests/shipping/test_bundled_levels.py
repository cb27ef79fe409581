"""The bundled game in a browser: it plays and looks as on the desktop."""

import json
import zlib
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

import puzzlet
from puzzlet.plugin.registry import Registry
from tests.shell.driving import Player
from tests.shipping import probe
from tests.shipping.browser import PHONE, SMALL
from tests.support import CONTENT
from tests.support.window import wait_for

pytestmark = [pytest.mark.browser, pytest.mark.window]

SIZE = tuple(SMALL["viewport"].values())
BLOCK = 16
TOLERANCE = 24
"""Of 255, in the mean colour of any block. One turned tile makes 160 on a small board, and 18 on a dense one."""


@pytest.fixture
def twin():
    """The game on the desktop."""
    with closing(Player(CONTENT, SIZE)) as player:
        yield player.shell


def test_every_level_replays_to_the_same_facts(visitors, bundled, twin):
    visitor = visitors()
    visitor.visit(bundled)
    levels = probe.levels(twin)
    assert visitor.ask("levels") == levels
    assert len(levels) >= 95
    for level in levels:
        here = json.loads(json.dumps(probe.replay(twin, *level)))
        assert visitor.ask("replay", *level) == here, level


def test_every_level_has_a_hint(visitors, bundled):
    visitor = visitors()
    visitor.visit(bundled)
    verdicts = {tuple(level): visitor.ask("hinted", *level) for level in visitor.ask("levels")}
    assert {level: each for level, each in verdicts.items() if each not in ("solvable", "unknown")} == {}


def picture(text):
    return Image.frombytes("RGB", SIZE, zlib.decompress(bytes.fromhex(text)))


def test_every_level_has_the_same_first_picture(visitors, bundled, twin, tmp_path):
    visitor = visitors()
    visitor.visit(bundled)
    unlike = {}
    for number, level in enumerate(probe.levels(twin)):
        visitor.open(*level)
        probe.open_level(twin, *level)
        wait_for(lambda: probe.reach_board(twin))
        pictures = {
            "web": picture(visitor.ask("first_picture")),
            "desktop": picture(probe.first_picture(twin)),
        }
        web, desktop = (np.asarray(each.reduce(BLOCK), int) for each in pictures.values())
        assert desktop.std(axis=(0, 1)).max() > 3, level
        if (difference := np.abs(web - desktop).max()) > TOLERANCE:
            unlike[number, *level] = int(difference)
            for name, each in pictures.items():
                each.save(tmp_path / f"{number}-{name}.png")
    assert not unlike, f"The pictures are in {tmp_path}"


def levels_to_win(shell):
    """For each component, and for dragging orbs, the first level that has it alone."""
    found = {}
    for level in probe.levels(shell):
        puzzle = puzzlet.load(probe.entry(shell, *level).level)
        rules = puzzle.definition.data.get("rules", [])
        if len(rules) == 1 and puzzle.spec.win and not (puzzle.spec.children or puzzle.spec.parts):
            found.setdefault((rules[0]["type"], rules[0].get("input") == "drag"), (level, puzzle))
    assert {kind for kind, _ in found} >= set(Registry().rules())
    assert ("match-cascade", True) in found
    return found.values()


@pytest.mark.parametrize("device", [SMALL, PHONE], ids=["mouse", "touch"])
def test_a_level_of_each_component_is_won(visitors, bundled, twin, device):
    visitor = visitors(device)
    visitor.visit(bundled)
    for level, puzzle in levels_to_win(twin):
        moves = puzzlet.solve(puzzle, 60, probe.SEED, proving=0.05).moves
        visitor.open(*level)
        visitor.perform(moves)
        assert visitor.state["status"] == "won", (level, moves, visitor.state)
        visitor.until(lambda state: "onward" in state["targets"] or state["page"] == "Story")
