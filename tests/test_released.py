"""Saved games and a progress folder that commit b6a06fe wrote. They must always open: never rewrite them."""

import json
import shutil

import pytest

import puzzlet
from puzzlet.folders import user_folder
from puzzlet.stage.saves.progress import Progress, Slot
from puzzlet.stage.saves.store import Store
from puzzlet.stage.shell.level_index import Library
from tests.support import CONTENT, ROOT

RELEASED = ROOT / "tests" / "released"
RECORDS = [json.loads(line) for line in (RELEASED / "records.jsonl").read_text("utf-8").splitlines()]


def assert_stands_at(game, wanted):
    """Newer versions may have more facts, but none that the release had may differ."""
    assert {name: game.facts.get(name) for name in wanted["facts"]} == wanted["facts"]
    assert game.board == wanted["board"]


@pytest.mark.parametrize("saved", RECORDS, ids=lambda saved: saved["name"])
def test_a_released_record_resumes_to_the_same_game(saved):
    game = puzzlet.loads(saved["puzzle"]).resume(saved["record"])
    assert_stands_at(game, saved)
    while game.redo():
        pass
    assert_stands_at(game, saved["end"])
    assert game.status == saved["end"]["status"]


def test_a_released_progress_folder_opens_with_its_stars_and_its_game():
    shutil.copytree(RELEASED / "data", user_folder("data"))
    library = Library(RELEASED / "game")
    progress = Progress(Store(), library.id)
    progress.follow(library.whereabouts)
    lamp, net = library.entries
    assert (progress.result(lamp.id).stars, progress.result(net.id).stars) == (2, 0)
    game = Slot(progress, net.id).resume(progress.saved_games(net.id), puzzlet.load(net.level), None)
    assert game.history == ["wait 2014", "cw J11", "wait 604", "cw M7"]
    assert game.board[0][:4] == ["4", "14", "3", "23"]
    assert not progress.store.warnings


def test_every_star_of_the_released_bundled_game_is_still_there():
    """A bundled level that is moved must be given its old path as its `id`."""
    library = Library(CONTENT)
    most = {entry.id: entry.most_stars for entry in library.entries}
    released = (line.split() for line in (RELEASED / "bundled-levels.txt").read_text("utf-8").splitlines())
    assert library.id == "puzzlet"
    assert [level for level, stars in released if most.get(level, -1) < int(stars)] == []
