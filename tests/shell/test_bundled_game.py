"""Every bundled level, played by mouse through the whole window."""

import pytest

import puzzlet
from puzzlet.stage.shell.library import Library
from tests.shell.test_layout import flaws
from tests.support import CONTENT

pytestmark = pytest.mark.window

CHAPTERS = [chapter.title for chapter in Library(CONTENT).catalogue.chapters]


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_level_is_won_and_its_words_fit(start, chapter):
    from tests.support.stage import line_of

    player = start(CONTENT, size=(800, 600))
    shell, found = player.shell, []
    for entry in shell.library.chapters[CHAPTERS.index(chapter)]:
        puzzle = puzzlet.load(entry.level)
        shell.seed = puzzle.seed or 0
        shell.play(entry)
        player.ready()
        if puzzle.choices:
            player.click("start")
        found += flaws(player)
        if entry.most_stars:
            player.perform(*line_of(puzzle))
            assert player.game.status == "won", entry.id
            player.finish()
            assert "Solved!" in player.words, entry.id
            assert shell.career.stars_of(entry) >= 1
            found += flaws(player)
        assert shell.notices.error is None, entry.id
    assert found == []
