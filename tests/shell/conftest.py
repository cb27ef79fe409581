import pytest

from puzzlet.stage.strings import tr


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield
    tr.use("en")


@pytest.fixture
def start(window):
    """Starts the game on a path. A second call is like starting the program again."""
    from tests.shell.driving import Player, resize
    from tests.support.window import WINDOW

    players = []

    def start(path, **options):
        players.append(Player(path, **options))
        return players[-1]

    yield start
    for player in players:
        player.close()
    resize(window, WINDOW)
