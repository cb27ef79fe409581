"""A game from a stranger must not be able to print the user's other files."""

import sys

import pytest

import puzzlet
from tests.support import write

LEVEL = "rules: [{type: linked-move, start: [1]}]\nwin: aligned\n"
SECRETS = [
    "password: hunter2",
    "hunter2",
    "title: A\nhunter2: [",
    "hunter2: !tag x",
    "title: A\ntoken: hunter2",
]


def shown_by_check(path):
    result = puzzlet.check(path)
    assert not result.passed
    return "\n".join(map(str, result.faults))


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("line", ["extends: ../private.yaml", "theme: ../private.yaml", "extends: .netrc"])
def test_a_private_file_is_not_quoted(tmp_path, line, secret):
    write(tmp_path, {"private.yaml": secret, "game/.netrc": secret, "game/level.yaml": LEVEL + line})
    shown = shown_by_check(tmp_path / "game" / "level.yaml")
    assert "level.yaml:3:" in shown
    assert "hunter2" not in shown


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets only administrators make links")
@pytest.mark.parametrize("checked", ["level.yaml", "link.yaml"])
def test_a_link_to_a_private_file_is_not_quoted(tmp_path, checked):
    write(tmp_path, {"private.yaml": SECRETS[0], "game/level.yaml": "extends: link.yaml"})
    (tmp_path / "game" / "link.yaml").symlink_to(tmp_path / "private.yaml")
    assert "hunter2" not in shown_by_check(tmp_path / "game" / checked)


def test_a_puzzle_outside_the_game_is_still_extended_and_its_faults_located(tmp_path):
    write(tmp_path, {"base.yaml": LEVEL, "game/level.yaml": "extends: ../base.yaml"})
    assert puzzlet.check(tmp_path / "game" / "level.yaml").passed
    write(tmp_path, {"base.yaml": LEVEL + "lose: mvoes > 3"})
    assert "base.yaml:3:7: Unknown name `mvoes`" in shown_by_check(tmp_path / "game" / "level.yaml")
