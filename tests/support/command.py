"""Running the `puzzlet` command in this process, as `main` runs it."""

import json
import sys
from typing import NamedTuple

import pytest

from puzzlet.plugin.kernels import Policy
from puzzlet_tools.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Policy, "announce", None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["puzzlet", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        code = stop.value.code
        return Result(1, out, err + code) if isinstance(code, str) else Result(int(code or 0), out, err)

    return run
