"""Stories, lessons, what a level says, waiting for the player, goals with pictures, and the end of a game."""

import pytest

from puzzlet.stage.shell.level_index import Library
from puzzlet.stage.shell.play_layout import play_layout
from tests.shell.games import LEVEL, WIN, level
from tests.shell.test_layout import SIZES, flaws, overlap
from tests.support import CONTENT, write

pytestmark = pytest.mark.window

LESSON = """
    teach:
      - say: Welcome.
      - {say: Raise the second., move: up B}
      - say: Now the other.
    """
STACK = "grid: {type: plane, size: [3, 3]}\nrules: [{type: slice-stack}]\nwin: height >= 3\n"


def test_stories_come_before_play_and_after_a_win(start, tmp_path):
    files = {
        "game.yaml": "chapters: [{intro: Once upon a time., outro: The end., levels: [a.yaml, b.yaml]}]",
        "a.yaml": LEVEL + "intro: [{speaker: Dragon, image: dragon, text: Who wakes me?}]\noutro: It sleeps.",
        "b.yaml": LEVEL,
    }
    player = start(write(tmp_path, files))
    player.click("play")
    assert "Once upon a time." in player.words
    player.click("next")
    assert "Dragon" in player.words and "Who wakes me?" in player.words
    player.click("next")
    player.perform("up A")
    player.close()
    player = start(tmp_path)
    player.click("play")
    assert player.page == "PlayScreen", "a game that goes on has no intro"
    player.perform("up B")
    player.finish()
    player.click("onward")
    assert "It sleeps." in player.words
    player.click("next")
    player.perform(*WIN)
    player.finish()
    player.keys("escape")
    assert "The end." in player.words
    player.keys("enter")
    assert player.page == "ChaptersScreen"


@pytest.mark.parametrize("size", SIZES)
def test_every_word_of_a_long_page_or_line_is_shown_and_nothing_is_covered(start, tmp_path, size):
    words = [f"w{number}" for number in range(150)]
    text = " ".join(words)
    more = f"intro: [{{image: dragon, text: {text}}}]\n"
    more += f"""connections: [{{signal: played, do: ['say("{text}")', 'say("Last.")']}}]"""
    player, read = start(level(tmp_path, more), size=size), []
    while player.page == "Story":
        assert flaws(player) == []
        read += player.words.split()
        player.click("next")
    player.perform("up A")
    player.finish()
    while "Last." not in player.words:
        assert flaws(player) == []
        read += player.words.split()
        bubble, layout = player.ui.targets["speech"].box, play_layout(player.ui, True)
        assert not any(overlap(bubble, box) for box in (layout.board, layout.tools, layout.head))
        player.frame(20)
    assert [word for word in read if word in words] == words * 2


def test_a_lesson_accepts_only_its_move_and_follows_an_undo(start, tmp_path):
    player = start(level(tmp_path, LESSON))
    player.frame()
    assert "Welcome." in player.words
    player.click("skip")
    player.perform("up A")
    player.finish()
    assert (player.moves, "Raise the second." in player.words) == ([], True)
    player.perform("up B")
    player.finish()
    assert "Now the other." in player.words
    player.keys("z")
    player.finish()
    assert "Raise the second." in player.words
    player.click("skip")
    player.perform("up A")
    assert player.moves == ["up A"]


def test_a_taught_swap_may_be_made_from_either_end(start, tmp_path):
    text = "rules: [{type: match-cascade, input: swap, refill: none, pieces: R R B R B B}]\nwin: moves >= 2\n"
    player = start(level(tmp_path, "teach: [{move: swap C1 D1}]", text))
    assert player.shell.screen.board.play("swap D1 C1")


def test_a_taught_move_that_cannot_be_played_leaves_the_player_free(start, tmp_path):
    player = start(level(tmp_path, "teach: [{say: Never., move: up Z}]"))
    player.perform("up A")
    assert player.moves == ["up A"]


@pytest.mark.parametrize("chapter", range(len(Library(CONTENT).chapters)))
def test_each_bundled_chapter_begins_with_a_lesson_in_both_languages(start, chapter):
    player = start(CONTENT)
    player.shell.change_settings(language="zh-Hant")
    player.shell.play(player.shell.library.chapters[chapter][0])
    player.ready()
    guide, steps = player.shell.screen.guide, 0
    while guide.lesson.due is not None:
        player.finish()
        assert "lesson" in player.ui.targets and guide.lesson.words[:12] not in player.words
        steps += 1
        player.perform(*guide.lesson.moves) if guide.lesson.moves else player.click("skip")
    assert steps == len(player.game.puzzle.spec.keys.teach) > 0


def test_a_stack_waits_for_the_player_and_a_lesson_stops_it_at_the_right_moment(start, tmp_path):
    player = start(level(tmp_path, "teach: [{say: Now., move: 'wait 900, drop'}]", STACK))
    board = player.shell.screen.board
    player.frame(5)
    player.keys("space")
    assert (board.milliseconds, player.moves) == (0, [])
    player.frame(0.4)
    player.keys("space")
    player.frame(5)
    assert (board.milliseconds, player.moves) == (900, [])
    player.keys("space")
    assert player.game.history == ["wait 900", "drop"]
    player.keys("escape", "escape")
    player.frame(5)
    assert board.milliseconds == 900


def test_stars_arrive_one_by_one_before_any_button(start, tmp_path):
    player = start(level(tmp_path))
    player.perform(*WIN)
    player.until(lambda: player.shell.screen.result, 0.1)
    counts = []
    while "onward" not in player.ui.targets:
        counts.append(player.heard.count("star"))
        player.frame(0.1)
    assert sorted(set(counts)) == [0, 1, 2, 3]
    player.drag([(1200, 100)])
    assert "Solved!" not in player.words and "onward" in player.ui.targets


def test_a_goal_counts_down_as_its_pieces_land(start, tmp_path):
    text = "rules: [{type: match-cascade, input: swap, refill: none, pieces: R R B R G G B G}]\n"
    player = start(level(tmp_path, "win: cleared.R >= 4", text))
    counts = [player.words.split("Goal ")[1][0]]
    player.perform("swap C1 D1")
    for _ in range(120):
        player.frame(1 / 60)
        counts.append(player.words.split("Goal ")[1][0])
    assert list(dict.fromkeys(counts)) == ["4", "3", "2", "1"] and counts == sorted(counts, reverse=True)


def test_a_cascades_result_is_told_once_it_has_been_seen(start, tmp_path):
    level_text = """\
        rules: [{type: match-cascade, input: swap, refill: none, pieces: R R B R G G B G}]
        vars: {health: 100}
        connections: [{signal: played, do: ["health -= 15", 'say("Ouch!")', 'sound("hit")']}]
        win: health <= 85
        show: [health]
        """
    game = "chapters: [{levels: [a.yaml]}, {title: Next, unlock: stars >= 1, levels: [b.yaml]}]"
    player = start(
        write(tmp_path, {"game.yaml": game, "a.yaml": level_text, "b.yaml": LEVEL}), level="a.yaml"
    )
    player.perform("swap C1 D1")
    told = "Health 85", "Ouch!", "A new chapter is open: Next"
    assert "Moves 1 Health 100" in player.words and not any(each in player.words for each in told)
    assert not {"hit", "unlock"} & set(player.heard)
    player.finish()
    assert all(each in player.words for each in told)
    assert {"hit", "unlock"} <= set(player.heard)
