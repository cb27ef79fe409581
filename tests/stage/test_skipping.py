"""Where there can be no window, its tests are skipped with the reason, but fail in CI."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT, write

FILES = {
    "conftest.py": "from tests.support.window import pytest_make_collect_report, window",
    "test_display.py": "def test_it(window): ...",
    "test_libraries.py": "raise ImportError('Library \"GL\" not found.')",
}


@pytest.mark.parametrize(("ci", "summary"), [("", "2 skipped"), ("true", "2 errors")])
def test_with_no_display_and_no_opengl(tmp_path, ci, summary):
    command = [sys.executable, "-m", "pytest", "-ra", "--continue-on-collection-errors"]
    environment = os.environ | {"CI": ci, "PATH": str(tmp_path), "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        command, cwd=write(tmp_path, FILES), env=environment, capture_output=True, text=True
    )
    assert summary in done.stdout.splitlines()[-1]
    assert "install Xvfb and xdotool" in done.stdout and 'Library "GL" not found' in done.stdout
