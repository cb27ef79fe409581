"""The saga, the dungeon and the escape room, played from their title screens to their last pages."""

import pytest

import puzzlet
from puzzlet.stage.strings import tr
from tests.support import CONTENT
from tests.support.texts import player_texts

GAMES = {"saga": 20, "dungeon": 5, "escape-room": 3}


def read_on(player):
    """Turn the pages of any story, and say how many there were."""
    turned = 0
    player.frame()
    while player.page == "Story":
        player.keys("enter")
        player.rest()
        turned += 1
    return turned


@pytest.mark.window
@pytest.mark.parametrize(("name", "levels"), GAMES.items())
def test_a_game_is_won_level_by_level_by_mouse(start, name, levels):
    player = start(CONTENT / "games" / name, seed=1)
    player.shell.change_settings(reduced_motion=True)
    player.shell.play(player.shell.library.entries[0])
    player.ready()
    assert read_on(player) > 0
    won = []
    for _ in range(levels):
        player.keys("end")
        player.perform(*puzzlet.solve(player.game.puzzle, seed=1, seconds=120, proving=0).moves)
        assert player.game.status == "won", player.game.puzzle.id
        won.append(player.game.puzzle.id)
        player.finish()
        player.click("onward")
        pages = read_on(player)
    assert won == [entry.id for entry in player.shell.library.entries]
    assert pages > 0, "The last win ends the story."


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_translated(name):
    folder = CONTENT / "games" / name
    tr.use("zh-Hant", folder)
    assert [text for text in player_texts(folder) if tr(text) == text and text != "{name} {life}"] == []


@pytest.mark.window
def test_escape_puts_a_booster_back_before_it_opens_the_menu(start):
    player = start(CONTENT / "games" / "saga")
    player.open("level-3")
    read_on(player)
    scene = player.shell.screen.board
    hammer = scene.parts.hosts["hammer"]
    player.drag([(hammer.rect.x, hammer.rect.y)])
    assert scene.buttons.picking is hammer
    player.keys("escape")
    assert (scene.buttons.picking, player.page) == (None, "PlayScreen")
    player.perform("press hammer D4")
    assert player.moves == ["press hammer D4"]
    player.keys("escape")
    assert player.page == "Menu"
