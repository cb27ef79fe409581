"""`undo`, `hints`, chapters in sequence, and the games that come with a game."""

import pytest

from tests.shell.games import GAME, LEVEL, WIN, level
from tests.shell.test_layout import SIZES, flaws
from tests.support import CONTENT, write

pytestmark = pytest.mark.window

SAGA = {
    "game.yaml": "title: Saga\nbackdrop: meadow\nchapters: [{order: sequence, levels: ['*.yaml']}]",
    **{f"{number}.yaml": LEVEL.replace("Two steps", f"Level {number}") for number in range(1, 31)},
}


def test_with_no_undo_neither_a_loss_nor_a_move_is_taken_back(start, tmp_path):
    player = start(level(tmp_path, "undo: false\nhints: false"))
    player.perform("down A", "up A")
    player.keys("z", "h")
    assert player.moves == ["down A", "up A"]
    assert not player.shell.screen.session.hints.job
    assert not {"Undo", "Redo", "Hint"} & set(player.words.split())
    player.keys("r", "y")
    assert player.moves == []
    player.perform(*["down A", "up A"] * 3)
    player.finish()
    player.keys("z")
    assert player.game.status == "lost"
    assert "take back" not in player.ui.targets


def test_closing_the_window_gives_no_undo_back_but_a_new_game_does(start, tmp_path):
    path = level(tmp_path, "undo: 2")
    for left in 2, 1, 0:
        player = start(path)
        assert player.shell.screen.session.left("undo") == left
        player.perform("down A")
        player.keys("z")
        assert player.moves == ([] if left else ["down A"])
        player.close()
    player = start(path)
    player.keys("r")
    assert player.shell.screen.session.left("undo") == 2


def test_a_hint_is_paid_for_once_and_stays_paid_for(start, tmp_path):
    path = level(tmp_path, "hints: 1")
    player = start(path)
    session = player.shell.screen.session
    for _ in range(2):
        player.keys("h")
        assert session.hints.job
        player.until(lambda: not session.hints.job)
        assert session.left("hints") == 0
    player.close()
    player = start(path)
    player.keys("h")
    assert not player.shell.screen.session.hints.job


def test_in_a_sequence_a_win_opens_the_next_level(start, tmp_path):
    game = write(tmp_path, SAGA)
    player = start(game, level="2.yaml")
    player.frame()
    assert player.page == "ChaptersScreen"
    assert [name for name in player.ui.targets if name.startswith("level")] == ["level 1"]
    player.click("level 1")
    assert "Chapter 1 · 1" in player.words
    player.perform(*WIN)
    player.finish()
    player.keys("escape", "enter")
    assert player.game.puzzle.title == "Level 2"
    player.close()
    assert start(game, level="2.yaml").page == "PlayScreen"
    assert start(game, level="3.yaml").page == "ChaptersScreen"


@pytest.mark.parametrize("size", SIZES)
def test_swipes_reach_every_level_of_a_map(start, tmp_path, size):
    player, seen = start(write(tmp_path, SAGA), size=size), set()
    player.click("levels")
    for _ in range(2):
        assert flaws(player) == []
        seen |= set(player.words.split())
        player.drag([(300, 200), (100, 200)])
    assert {str(number) for number in range(1, 31)} <= seen


def test_a_game_in_the_games_folder_is_played_with_its_own_stars(start, tmp_path):
    write(tmp_path / "games" / "saga", SAGA)
    player = start(write(tmp_path, GAME))
    player.click("games")
    assert "0 / 90 Saga" in player.words
    player.click("game 0", "play")
    player.perform(*WIN)
    player.finish()
    player.keys("escape", "escape", "escape")
    assert "3 / 90 Saga" in player.words
    player.keys("escape")
    assert (player.shell.library.title, player.shell.unlocks.stars()) == ("Trial", (0, 9))


@pytest.mark.parametrize(("size", "language"), [(SIZES[0], "en"), (SIZES[1], "zh-Hant")])
def test_the_bundled_games_menus_and_stories_fit(start, size, language):
    player, found = start(CONTENT, size=size), []
    player.shell.change_settings(language=language)
    for index in range(len(player.shell.library.other_games)):
        for control in "games", f"game {index}", "levels", "level 1":
            player.click(control)
            found += flaws(player)
        while player.page == "Story":
            player.click("next")
            found += flaws(player)
        player.finish()
        assert ("lesson" in player.ui.targets) == bool(player.game.puzzle.spec.keys.teach)
        found += flaws(player)
        player.shell.show_title()
    assert index >= 2 and found == []
