import json
import uuid
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet.folders import user_folder
from puzzlet.stage.saves import store as stores
from puzzlet.stage.saves.progress import LevelResult, Progress, Slot
from puzzlet.stage.saves.settings import SettingsFile
from puzzlet.stage.saves.store import Store
from tests.shell.games import LEVEL
from tests.support import EXAMPLES


def open_progress(game="game"):
    return Progress(Store(), game)


def resume(puzzle, progress=None, seed=None):
    progress = progress or open_progress()
    slot = Slot(progress, "level")
    return slot, slot.resume(progress.saved_games("level"), puzzle, seed)


def save(game):
    progress = open_progress()
    Slot(progress, "level").save(game)
    progress.store.flush()
    return progress


def played(moves, text=LEVEL):
    game = puzzlet.loads(text).start()
    game.play(moves)
    return game


def test_results_only_improve_and_take_one_file():
    progress = open_progress()
    for stars, score in (2, 10), (3, 5), (1, 7):
        progress.achieve(LevelResult(level="a", stars=stars, best={"": score}))
    progress.store.flush()
    assert open_progress().result("a") == LevelResult(level="a", stars=3, best={"": 10})
    assert len(list(progress.folder.iterdir())) == 1
    assert open_progress("another game").result("a").stars == 0


@given(
    st.lists(st.tuples(st.booleans(), st.sampled_from("ab"), st.integers(0, 9), st.booleans()), max_size=8),
)
def test_two_windows_lose_no_result(events):
    game = uuid.uuid4()
    windows = open_progress(str(game)), open_progress(str(game))
    for second, level, stars, looks_first in events:
        if looks_first:
            windows[second].refresh()
        windows[second].achieve(LevelResult(level=level, stars=stars))
    for window in windows:
        window.store.close()
    after = open_progress(str(game))
    for level in "ab":
        assert after.result(level).stars == max((each[2] for each in events if each[1] == level), default=0)


def test_two_windows_on_one_level_keep_both_games():
    save(played("down A"))
    puzzle = puzzlet.loads(LEVEL)
    progresses = open_progress(), open_progress()
    windows = [resume(puzzle, progress) for progress in progresses]
    for progress, (slot, game), move in zip(progresses, windows, ("down B", "up A"), strict=True):
        game.play(move)
        slot.save(game)
        progress.store.flush()
    progress = open_progress()
    slot, newest = resume(puzzle, progress)
    assert newest.history == ["down A", "up A"]
    newest.play("up A, up B")
    slot.save(newest)
    progress.store.flush()
    assert resume(puzzle)[1].history == ["down A", "down B"]


def test_a_game_comes_back_with_its_undo_and_redo():
    game = played("down A, down B, up A")
    game.undo()
    save(game)
    _, back = resume(puzzlet.loads(LEVEL))
    assert back.history == ["down A", "down B"]
    assert back.redo()
    assert back.board == [["-1", "-2"]]


def test_a_saved_game_holds_its_board_whatever_the_generator_does_later():
    puzzle = puzzlet.load(EXAMPLES / "net.yaml")
    game = puzzle.start(5)
    game.play(next(game.world.moves()))
    (path,) = save(game).folder.iterdir()
    data = json.loads(path.read_text())
    data["record"]["seed"] = 6
    path.write_text(json.dumps(data))
    assert resume(puzzle)[1].board == game.board != puzzle.start(6).board


def test_rewording_keeps_a_game_and_another_board_does_not():
    save(played("up A"))
    assert resume(puzzlet.loads(LEVEL.replace("Two steps", "Renamed")))[1].history == ["up A"]
    slot, game = resume(puzzlet.loads(LEVEL.replace("[-1, -1]", "[1, 1]")))
    assert game is None
    assert slot.was_outdated


def test_a_game_of_another_seed_is_neither_resumed_nor_lost():
    save(played("up A"))
    assert resume(puzzlet.loads(LEVEL), seed=7)[1] is None
    assert resume(puzzlet.loads(LEVEL), seed=0)[1].history == ["up A"]


def test_a_kill_between_writing_and_removing_leaves_one_game(monkeypatch):
    progress, game = open_progress(), played("down A")
    monkeypatch.setattr(progress.store, "_remove", lambda paths: None)
    slot = Slot(progress, "level")
    slot.save(game)
    game.play("up A")
    slot.save(game)
    progress.store.flush()
    progress = open_progress()
    slot, game = resume(game.puzzle, progress)
    assert game.history == ["down A", "up A"]
    game.play("up A, up B")
    slot.save(game)
    progress.store.flush()
    assert not list(progress.folder.iterdir())


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:40],
        lambda data: b"\xff\xfe\x00",
        lambda data: b"[]",
        lambda data: b'{"format": 1}',
        lambda data: data.replace(b'"up A"', b'"up Q"'),
        lambda data: data.replace(b'"deals"', b'"meals"'),
        lambda data: data.replace(b'"undone": 0', b'"undone": "x"'),
    ],
)
def test_a_damaged_save_is_set_aside_and_reported(damage):
    (path,) = save(played("up A")).folder.iterdir()
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    progress = open_progress()
    slot, game = resume(puzzlet.loads(LEVEL), progress)
    assert game is None
    slot.save(played("down A"))
    progress.store.flush()
    ((message, kept),) = progress.store.warnings
    assert message == stores.DAMAGED
    assert kept.read_bytes() == damaged


def test_files_of_a_newer_format_are_left_alone():
    progress = open_progress()
    progress.achieve(LevelResult(level="a", stars=1))
    SettingsFile(progress.store).change(volume=0.1)
    progress.store.flush()
    paths = [*progress.folder.iterdir(), user_folder("config") / "settings.json"]
    for path in paths:
        path.write_text('{"format": 2}')
    progress = open_progress()
    progress.achieve(LevelResult(level="a", stars=2))
    SettingsFile(progress.store).change(volume=0.2)
    progress.store.flush()
    assert [path.read_text() for path in paths] == ['{"format": 2}'] * 2
    assert [problem.message for problem in progress.store.warnings] == [stores.TOO_NEW] * 2


def test_a_save_that_fails_says_so_once(tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("PUZZLET_DATA_DIR", str(tmp_path / "file"))
    progress = open_progress()
    for stars in 1, 2:
        progress.achieve(LevelResult(level="a", stars=stars))
    progress.store.flush()
    assert [problem.message for problem in progress.store.warnings] == [stores.UNWRITABLE]
    assert progress.result("a").stars == 2


def test_a_failed_save_leaves_no_stale_game_behind(monkeypatch):
    progress, game = open_progress(), played("down A")
    slot, write = Slot(progress, "level"), stores.write_atomically

    def full_disk(path, data):
        raise OSError

    for move, writer in ("up A", write), ("up A", full_disk), ("down B", write):
        monkeypatch.setattr(stores, "write_atomically", writer)
        game.play(move)
        slot.save(game)
        progress.store.flush()
        assert len(list(progress.folder.iterdir())) == 1


def test_a_failed_save_is_tried_again_unless_it_is_outdated(monkeypatch):
    progress, game = open_progress(), played("up A")
    slot = Slot(progress, "level")
    with monkeypatch.context() as full_disk:
        full_disk.setattr(stores, "write_atomically", Mock(side_effect=OSError))
        for stars in 1, 2:
            progress.achieve(LevelResult(level="level", stars=stars))
            slot.save(game)
        game.play("up B")
        slot.save(game)
        progress.store.flush()
    progress.store.close()
    assert open_progress().result("level").stars == 2
    assert len(list(progress.folder.iterdir())) == 1


def test_two_windows_keep_each_others_settings():
    stores_ = Store(), Store()
    first, second = map(SettingsFile, stores_)
    first.change(volume=0.2)
    stores_[0].flush()
    second.change(theme="light")
    stores_[1].flush()
    kept = SettingsFile(Store()).current
    assert (kept.volume, kept.theme) == (0.2, "light")
