import pytest

import puzzlet
from puzzlet.analysis.attempts import read_report
from puzzlet.folders import user_folder
from puzzlet.stage import launch, platform
from tests.shell.games import WIN, level

pytestmark = pytest.mark.window


def test_attempts_are_logged_across_sittings_and_replay(start, tmp_path):
    path, log = level(tmp_path), tmp_path / "log.json"
    player = start(path, log=log)
    player.perform("wait 2000", "down A")
    player.keys("r")
    player.perform("down B")
    player.keys("z")
    player.perform("up A")
    player.close()
    player = start(path, log=log)
    player.perform("up B")
    player.close()
    given_up, won = read_report(log).attempts
    assert (given_up.status, given_up.actions[-1]) == ("playing", (2000, "move", "down A"))
    assert (won.status, won.count("undo")) == ("won", 1)
    assert [game.status for _, game in won.replay(puzzlet.load(path))][-1] == "won"
    assert str(tmp_path) not in log.read_text()


def test_nothing_is_logged_unless_it_is_asked_for(start, tmp_path):
    player = start(level(tmp_path))
    player.perform(*WIN)
    player.keys("escape")
    assert "report" not in player.words
    player.close()
    assert not any("actions" in path.read_text() for path in user_folder("data").rglob("*.json"))


def test_a_playtester_saves_a_report_from_the_menu(start, tmp_path, monkeypatch):
    def export(name, data):
        (tmp_path / name).write_bytes(data)

    monkeypatch.setattr(platform.current.storage, "export", export)
    player = start(level(tmp_path), playtest=True)
    player.perform(*WIN)
    player.close()
    player = start(tmp_path / "level.yaml", playtest=True)
    player.click("pause", "report")
    assert [each.status for each in read_report(tmp_path / "Two-steps-playtest.json").attempts] == ["won"]


def test_another_file_is_never_written_over(tmp_path):
    path = level(tmp_path)
    with pytest.raises(puzzlet.PuzzleError, match="This is not a playtest report"):
        launch.play(path, log=path)
