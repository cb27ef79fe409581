import os
import shutil

import pytest

import puzzlet
from puzzlet.stage.saves.progress import LevelResult, Progress, Slot
from puzzlet.stage.saves.store import Store
from puzzlet.stage.shell.level_index import Library
from tests.shell.games import LEVEL
from tests.support import write


def opened(path):
    library = Library(path)
    progress = Progress(Store(), library.id)
    progress.follow(library.whereabouts)
    progress.store.flush()
    return library, progress


def stars(path):
    """By each level's title."""
    library, progress = opened(path)
    return {entry.title: progress.result(entry.id).stars for entry in library.entries}


def titled(title):
    return LEVEL.replace("Two steps", title)


@pytest.fixture
def game(tmp_path):
    """A has one star and a game in progress, and B has two stars."""
    folder = write(tmp_path / "game", {"1.yaml": titled("A"), "2.yaml": titled("B")})
    library, progress = opened(folder)
    for count, entry in enumerate(library.entries, 1):
        progress.achieve(LevelResult(level=entry.id, stars=count))
    begun = puzzlet.load(library.entries[0].level).start()
    begun.play("up A")
    Slot(progress, "1.yaml").save(begun)
    progress.store.close()
    return folder


def assert_all_is_kept(path, **others):
    for _ in range(2):
        assert stars(path) == {"A": 1, "B": 2, **others}
    library, progress = opened(path)
    level = next(entry.id for entry in library.entries if entry.title == "A")
    assert [saved.record["moves"] for _, saved in progress.saved_games(level)] == [["up A"]]


@pytest.mark.parametrize(
    "renames",
    [
        [("1.yaml", "first.yaml")],
        [("1.yaml", "easy/1.yaml"), ("2.yaml", "hard/1.yaml")],
        [("1.yaml", "0.yaml"), ("2.yaml", "1.yaml"), ("0.yaml", "2.yaml")],
    ],
)
@pytest.mark.parametrize("folder", ["game", "elsewhere"])
def test_progress_follows_levels_and_games_that_are_moved(game, renames, folder):
    for old, new in renames:
        os.renames(game / old, game / new)
    assert_all_is_kept(game.rename(game.with_name(folder)))


def test_a_level_that_is_put_in_front_does_not_take_the_stars_of_its_place(game):
    (game / "2.yaml").rename(game / "3.yaml")
    (game / "1.yaml").rename(game / "2.yaml")
    assert_all_is_kept(write(game, {"1.yaml": titled("New")}), New=0)


def test_an_edit_keeps_the_stars_and_so_does_a_rename_after_it(game):
    opened(write(game, {"2.yaml": titled("B") + "description: Edited"}))
    (game / "2.yaml").rename(game / "b.yaml")
    assert_all_is_kept(game)


def test_a_level_that_was_broken_for_a_while_is_still_recognised(game):
    opened(write(game, {"2.yaml": "title: ["}))
    (game / "2.yaml").unlink()
    opened(game)
    assert_all_is_kept(write(game, {"b.yaml": titled("B")}))


def test_giving_a_game_and_a_level_an_id_keeps_their_progress(game):
    assert_all_is_kept(write(game, {"game.yaml": "id: mine", "1.yaml": "id: a\n" + titled("A")}))


def test_a_copy_starts_with_nothing_and_takes_nothing(game):
    assert stars(shutil.copytree(game, game.with_name("copy"))) == {"A": 0, "B": 0}
    assert stars(shutil.copy(game / "1.yaml", game / "_twin.yaml")) == {"A": 0}
    assert_all_is_kept(game)


def test_one_puzzle_keeps_its_stars_in_another_folder(game, tmp_path):
    assert stars((game / "2.yaml").rename(tmp_path / "alone.yaml")) == {"B": 2}


def test_drafts_of_a_killed_process_are_removed_but_not_a_live_ones(game):
    folder = write(opened(game)[1].folder, {".saving-old/draft": "", ".saving-new/draft": ""})
    os.utime(folder / ".saving-old", (0, 0))
    opened(game)
    assert [path.name for path in folder.glob(".saving-*")] == [".saving-new"]
