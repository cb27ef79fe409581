import random

import pytest

from puzzlet import Puzzle
from puzzlet.analysis.worker import Job, Worker
from puzzlet.engine.game import fresh_seed
from puzzlet.folders import user_folder
from tests.shell.games import GAME, LEVEL, WIN, WIN_SLOWLY, level
from tests.support import EXAMPLES, write

pytestmark = pytest.mark.window


@pytest.fixture
def game(tmp_path):
    return write(tmp_path, GAME)


def test_a_win_earns_stars_opens_a_chapter_and_leads_on(start, game):
    player = start(game)
    player.click("levels", "chapter 1")
    assert "Earn 3 stars to open this chapter." in player.words
    assert "level 1" not in player.ui.targets
    player.click("chapter 0", "level 1")
    assert "Moves left 6" in player.words
    player.perform(*WIN)
    player.finish()
    assert "Solved!" in player.words
    assert "A new chapter is open: Second" in player.words
    assert {"win", "unlock"} <= set(player.heard)
    player.click("onward")
    assert player.game.puzzle.title == "Again"
    player.close()
    assert start(game).shell.unlocks.open_chapters() == {0, 1}


def test_a_worse_win_takes_no_star_away_and_a_locked_level_is_not_next(start, game):
    player = start(game)
    player.open("two")
    player.perform(*WIN_SLOWLY)
    player.finish()
    assert player.shell.unlocks.stars() == (2, 9)
    assert "Next level" not in player.words
    for moves in WIN, WIN_SLOWLY:
        player.keys("r")
        player.perform(*moves)
    assert player.shell.unlocks.stars() == (3, 9)


def test_the_keyboard_alone_plays_a_game(start, game):
    player = start(game)
    player.keys("down", "enter", "right", "enter")
    assert player.game.puzzle.title == "Again"
    player.keys("left", "left", "up", "right", "up")
    player.finish()
    assert player.game.status == "won"
    player.keys("escape", "left", "left", "down")
    assert "Last" in player.words
    player.keys("enter", "enter")
    assert player.game.puzzle.title == "Last"
    player.keys("escape", "shift+tab", "enter")
    assert player.has_quit


@pytest.mark.parametrize("way", [[], ["levels"], ["settings"], ["help"], ["play", "pause"]])
def test_the_arrows_reach_every_control(start, tmp_path, way):
    player = start(write(tmp_path, {f"{number}.yaml": LEVEL for number in range(7)}))
    player.click(*way)
    player.frame()
    reached, waiting = set(), [player.ui.focus]
    wanted = {name for name, target in player.ui.targets.items() if target.takes_focus}
    while waiting:
        name = waiting.pop()
        reached.add(name)
        for arrow, symbol in ("up", 0), ("down", 0), ("left", 1), ("right", 1):
            player.ui.focus, player.ui.stale = name, True
            if name in player.ui.targets and not (symbol and player.ui.targets[name].adjust):
                player.keys(arrow)
                waiting += {player.ui.focus} - reached
    assert wanted <= reached


def test_a_loss_says_why_and_can_be_undone(start, tmp_path):
    player = start(level(tmp_path))
    player.perform(*["down A", "up A"] * 3)
    player.finish()
    assert "Not this time" in player.words
    assert "Out of moves." in player.words
    player.click("take back")
    assert player.game.status == "playing"
    assert "Moves left 1" in player.words


def test_undo_redo_and_restart(start, tmp_path):
    player = start(level(tmp_path))
    assert "undo" not in player.ui.targets
    player.perform("down A", "wait 300", "down B")
    player.click("undo")
    assert player.moves == ["down A"]
    player.frame(0.3)
    player.keys("escape", "escape", "ctrl+shift+z")
    assert player.moves == ["down A", "down B"]
    player.keys("r")
    assert player.moves == []
    player.keys("y")
    assert player.moves == ["down A"]


def test_a_new_board_asks_before_it_ends_a_game(start):
    player = start(EXAMPLES / "net.yaml")
    player.perform(next(player.game.world.moves()))
    first = player.game
    player.keys("n", "enter")
    assert player.game is first
    player.keys("n", "right", "enter")
    assert (player.game.seed != first.seed, player.moves) == (True, [])


def test_marks_on_the_board_are_kept_with_the_game(start):
    player = start(EXAMPLES / "net.yaml")
    player.keys("right", "right", "l")
    notes, board = player.shell.screen.board.notes, player.game.board
    assert notes
    player.close()
    player = start(EXAMPLES / "net.yaml")
    player.shell.change_settings(theme="light")
    player.frame()
    assert (player.shell.screen.board.notes, player.game.board) == (notes, board)
    player.keys("n")
    assert player.shell.screen.board.notes == {}


def test_a_slow_deal_leaves_the_window_alive_and_stops_when_the_player_leaves(start, game, monkeypatch):
    player, jobs = start(game), []

    def never(*_):
        while True:
            fresh_seed()

    player.rest()
    monkeypatch.setattr(Puzzle, "start", never)
    monkeypatch.setattr(Worker, "submit", lambda *call: jobs.append(Job(call)) or jobs[-1])
    player.drag([player.where("play")])
    assert "Dealing…" in player.words
    player.click("left")
    assert player.page == "ChaptersScreen"
    assert jobs[0].future.cancelled()


REDEALING = """
vars: {wide: 2}
grid: {size: [wide, 2]}
rules: [{type: rotate-connect, sources: [A1], generate: {}}]
parts: {wider: {type: button, text: Wider}, next: {type: button, text: Next}}
connections:
  - {signal: wider.pressed, do: wide += 1}
  - {signal: next.pressed, do: regenerate()}
  - {signal: tick, if: seconds == 3, do: regenerate()}
lose: seconds >= 60
"""


def test_a_move_waits_for_its_slow_deal_and_so_does_the_clock(start, tmp_path):
    player = start(level(tmp_path, text=REDEALING), seed=3)
    dealer, board = player.shell.dealer, player.shell.screen.board
    dealer._patience = 0
    player.shell.update(0.5)
    assert not board.play("press next")
    assert not board.play("press wider")
    player.shell.update(0.4)
    assert "Dealing…" in player.words
    player.until(lambda: player.moves, step=0.01)
    assert player.game.history == ["wait 500", "press next"]

    # The board that was undone must not come back, since this one is to be wider.
    player.keys("z")
    assert board.play("press wider")
    board.play("press next")
    player.until(lambda: len(player.moves) == 2)
    assert len(player.game.board[0]) == 3

    player.shell.update(3.2)
    assert dealer.busy
    player.until(lambda: player.game.facts["seconds"] == 3)
    direct = player.game.puzzle.start(3)
    direct.play("\n".join(player.game.history))
    assert player.game.record() == direct.record()
    assert (player.shell.notices.error, "refuse" in player.heard) == (None, False)

    board.play("press next")
    player.keys("r")
    player.frame(0.1)
    assert (dealer.busy, player.moves) == (False, [])


def test_a_held_arrow_repeats(start, game):
    player = start(game)
    player.keys("down")
    player.shell.on_key_repeat(0xFF54)
    assert player.ui.focus == "help"


def test_a_given_seed_is_kept(start):
    player = start(EXAMPLES / "net.yaml", seed=4)
    player.keys("n")
    assert player.game.seed == 4


def test_the_clock_runs_on_screen_and_stops_in_a_pause(start, tmp_path):
    player = start(level(tmp_path, text=LEVEL.replace("moves >= 6", "seconds >= 10")))
    player.frame(3.2)
    assert "Time left 0:07" in player.words
    player.keys("escape")
    player.frame(60)
    player.keys("escape")
    assert "Time left 0:07" in player.words
    player.frame(7)
    player.finish()
    assert "Out of time." in player.words


def test_a_timed_game_pauses_when_left_and_comes_back_paused(start, tmp_path):
    path = level(tmp_path, text=LEVEL.replace("moves >= 6", "seconds >= 10"))
    player = start(path)
    player.perform("up A", "wait 2000")
    player.shell.on_deactivate()
    assert player.page == "Menu"
    player.close()
    player = start(path)
    assert (player.page, player.game.facts["seconds"]) == ("Menu", 2)


def test_editing_adding_and_reordering_levels_loses_no_other_progress(start, game):
    player = start(game)
    player.open("one")
    player.perform(*WIN)
    player.open("two")
    player.perform("down A")
    player.close()
    listing = GAME["game.yaml"].replace("one.yaml, two.yaml", "new.yaml, two.yaml, one.yaml")
    player = start(write(game, {"game.yaml": listing, "new.yaml": LEVEL, "three.yaml": "broken: ["}))
    assert [player.shell.unlocks.stars_of(entry) for entry in player.shell.library.entries] == [0, 0, 3, 0]
    assert "Continue: Again" in player.words
    player.click("play")
    assert player.moves == ["down A"]


def test_choices_are_asked_and_each_has_its_own_best(start, tmp_path):
    more = """
        score: 10 - moves
        choices:
          Depth:
            Shallow: {}
            Deep: {rules: [{type: linked-move, start: [-2, -1]}]}
        """
    player = start(level(tmp_path, more))
    player.keys("up", "right", "down", "enter")
    assert player.game.board == [["-2", "-1"]]
    player.perform("up A", *WIN)
    player.finish()
    assert "A new best!" in player.words
    player.keys("escape")
    player.click("choices")
    assert "Best: 7" in player.words
    player.click("choice Depth right")
    assert "Best" not in player.words
    player.click("start")
    assert player.game.board == [["-1", "-1"]]


def test_settings_take_effect_at_once_and_are_kept(start, game):
    player = start(game)
    player.open("one")
    player.perform("up A")
    dark = player.picture().getpixel((5, 400))
    player.click(
        "pause", "settings", "theme right", "theme right", "language left", "volume left", "reduced_motion"
    )
    assert "設定" in player.words
    player.keys("escape", "escape")
    player.frame()
    assert sum(player.picture().getpixel((5, 400))) > 600 > 200 > sum(dark)
    assert player.moves == ["up A"]
    player.close()
    player = start(game)
    assert "關卡" in player.words
    assert (player.shell.sounds.volume, player.ui.look.reduced_motion) == (0.6, True)
    player.keys("m")
    assert player.shell.sounds.volume == 0


def test_help_lists_the_boards_own_controls(start, tmp_path):
    player = start(level(tmp_path))
    player.keys("f1")
    assert all(what in player.words for _, what in player.shell.screen.board.controls)
    player.perform("up A")
    assert player.moves == []


def test_a_hint_comes_from_the_worker(start, tmp_path, monkeypatch):
    player = start(level(tmp_path))
    shown = []
    monkeypatch.setattr(player.shell.screen.board, "show_hint", shown.append)
    player.perform("up A")
    player.keys("h")
    assert "Hint" not in player.words
    assert player.until(lambda: shown) == [["up B"]]
    player.perform("down A", "down A", "down B")
    player.keys("h")
    player.until(lambda: "cannot be won from here" in player.words)


def test_what_a_script_says_is_shown_as_text(start, tmp_path):
    player = start(level(tmp_path, "connections: [{signal: played, do: 'say(\"<b>{x}</b> 你好\")'}]"))
    player.perform("up A")
    assert "<b>{x}</b> 你好" in player.words
    player.frame(20)
    assert "你好" not in player.words


def test_a_damaged_save_is_reported_in_the_window(start, tmp_path):
    write(user_folder("config"), {"settings.json": "{"})
    assert "A save was damaged" in start(level(tmp_path)).words


@pytest.mark.parametrize("way", [[], ["levels"], ["play"], ["play", "pause"]])
def test_a_window_at_rest_draws_nothing(start, game, way):
    player = start(game)
    player.click(*way)
    player.rest()
    for _ in range(40):
        player.frame(0.1)
    assert not any(player.frame(0.1) for _ in range(30))


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_keys_and_clicks_breaks_it(start, game, seed):
    choices = "extends: one.yaml\nscore: moves\nchoices: {Size: {Small: {}, Large: {lose: seconds > 3}}}"
    player, chance = start(write(game, {"two.yaml": choices}), size=(640, 480)), random.Random(seed)
    keys = [
        "up",
        "down",
        "left",
        "right",
        "enter",
        "space",
        "tab",
        "escape",
        "z",
        "y",
        "r",
        "n",
        "f1",
        "pagedown",
    ]
    pages = set()
    for _ in range(300):
        controls = [
            name for name in player.ui.targets if not name.startswith(("fullscreen", "hint", "language"))
        ]
        if chance.random() < 0.4 and controls:
            player.click(chance.choice(controls))
        elif not player.ui.focus.startswith(("fullscreen", "language")):
            player.keys(chance.choice(keys))
        player.frame(chance.choice([0, 0.02, 0.6]))
        pages.add(player.page)
        assert player.shell.notices.error is None
    assert len(pages) >= 6
