"""Every bundled level, played by mouse through the whole window."""

import pytest

import puzzlet
from puzzlet.stage.shell.level_index import Library
from tests.shell.test_layout import SIDEWAYS, UPRIGHT, flaws
from tests.support import CONTENT

pytestmark = pytest.mark.window

CHAPTERS = [chapter.title for chapter in Library(CONTENT).catalogue.chapters]


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_level_is_won_and_its_words_fit(start, chapter):
    from tests.support.stage import line_of

    player = start(CONTENT, size=(UPRIGHT, SIDEWAYS)[CHAPTERS.index(chapter) % 2])
    shell, found = player.shell, []
    for entry in shell.library.chapters[CHAPTERS.index(chapter)]:
        puzzle = puzzlet.load(entry.level)
        shell.seed = puzzle.seed or 0
        shell.play(entry)
        player.ready()
        if puzzle.choices:
            player.click("start")
        while player.page == "Story":
            found += flaws(player)
            player.click("next")
        found += flaws(player)
        shell.screen.guide.lesson.skip()
        if entry.most_stars:
            player.perform(*line_of(puzzle))
            assert player.game.status == "won", entry.id
            player.finish()
            assert "Solved!" in player.words, entry.id
            assert shell.unlocks.stars_of(entry) >= 1
            found += flaws(player)
        assert shell.notices.error is None, entry.id
    assert found == []


def test_the_boards_of_a_scene_have_their_titles_in_the_players_language(start):
    player = start(CONTENT)
    player.shell.change_settings(language="zh-Hant")
    player.open("vault")
    assert [board.title for board in player.shell.screen.board.boards.values()] == ["電力", "鎖"]


def test_help_lists_the_controls_of_the_board_in_play_alone(start):
    player = start(CONTENT)
    player.open("interlock")
    player.keys("f1")
    assert "Move a piece" in player.words and "Turn a tile" not in player.words
    player.keys("escape", "tab", "f1")
    assert "Move a piece" not in player.words and "Turn a tile" in player.words


@pytest.mark.parametrize("path", sorted(CONTENT.glob("free-play/*.yaml")), ids=lambda path: path.stem)
def test_free_play_offers_sizes_and_difficulties_in_rising_order(path):
    rising = ["Small", "Easy", "Medium", "Large", "Hard", "Huge"]
    choices = puzzlet.load(path).choices
    answers = [list(choices[question]) for question in ("Size", "Difficulty") if question in choices]
    assert answers == [sorted(each, key=rising.index) for each in answers]
