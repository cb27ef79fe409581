import os
from unittest.mock import patch

import pytest

from puzzlet_tools.shipping import build, builder
from tests.shipping.browser import SMALL, Visitor, chromium, hosting
from tests.shipping.games import make_game
from tests.support import CONTENT


def build_unchecked(*arguments, **options):
    """`.ci/run` checks the bundled game, and `test_build` that a build checks."""
    with patch.object(builder, "check_levels", return_value=[]):
        return build(*arguments, **options)


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("host")) as server:
        yield server


@pytest.fixture(scope="session")
def bundled(host):
    """The address of the bundled game."""
    build_unchecked(CONTENT, host.folder / "all games" / "bundled")
    return host.url + "all%20games/bundled/"


@pytest.fixture(scope="session")
def trial(host, tmp_path_factory):
    """The address of the game of `games.py`, built for playtests."""
    home = tmp_path_factory.mktemp("designer")
    with patch.dict(os.environ, PUZZLET_CONFIG_DIR=str(home / "config")):
        build_unchecked(make_game(home / "game"), host.folder / "trial", playtest=True)
    return host.url + "trial/"


@pytest.fixture
def visitors(browser):
    """Makes a `Visitor`. None may meet an uncaught error."""
    made = []

    def make(device=SMALL, **options):
        made.append(Visitor(browser, device, stops_clock=True, **options))
        return made[-1]

    yield make
    for visitor in made:
        visitor.context.close()
    assert [error for visitor in made for error in visitor.errors] == []
