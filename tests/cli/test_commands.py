import io
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.support import EXAMPLES, write

FIRST = EXAMPLES / "first-light.yaml"
PILLARS = EXAMPLES / "pillars-classic.yaml"
LEVEL = "rules: [{type: linked-move, start: [1]}]\nwin: aligned\n"


def test_run_prints_status_facts_and_board(command):
    result = command("run", FIRST, "--moves", "cw B1", "--json")
    (data,) = result.objects
    assert (result.status, data["status"], data["facts"]["moves"]) == (0, "playing", 1)
    assert data["board"] == [["2", "24", "12", "."], [".", "o", "34", "4"]]


def test_moves_may_come_from_standard_input(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("cw B1\ncw C1\n"))
    assert "moves: 2" in command("run", FIRST, "--moves", "-").out


def test_a_refused_move_is_named_and_exits_with_1(command):
    result = command("run", FIRST, "--moves", "cw B1, cw A1")
    assert result.status == 1 and "Move 2, `cw A1`, is refused" in result.err and "moves: 1" in result.out


def test_trace_prints_signals_connections_and_vars(command):
    write(Path(), {"a.yaml": LEVEL + "vars: {n: 0}\nconnections: [{signal: moved, do: n -= by}]"})
    lines = command("run", "a.yaml", "--moves", "down A", "--trace").out.splitlines()
    assert lines[2:8] == [
        "down A",
        '  signal moved(cell="A1", by=-1)',
        "    connection at a.yaml:4:24: n -= by",
        "      n: 0 -> 1",
        "  signal played",
        "  signal won",
    ]


@pytest.mark.parametrize(
    "call", [["run"], ["nothing"], ["solve", FIRST, "--seconds", "x"], ["new", "a.yaml", "--type", "nope"]]
)
def test_a_wrong_call_exits_with_2(command, call):
    assert command(*call).status == 2


@pytest.mark.parametrize("name", ["run", "solve", "check", "playtest"])
@pytest.mark.parametrize("path", ["missing.yaml", "."])
def test_a_path_that_holds_no_puzzle_is_a_located_fault(command, name, path):
    result = command(name, path)
    assert result.status == 1 and result.err.startswith(f"{path}:1:1: ")


def test_solve_exits_with_0_whatever_its_verdict(command):
    write(Path(), {"no.yaml": LEVEL.replace("aligned", "at.A == 3")})
    result = command("solve", FIRST, "no.yaml", "--json")
    assert (result.status, [each["verdict"] for each in result.objects]) == (0, ["solvable", "unsolvable"])
    assert {"file", "moves", "optimal", "unique", "difficulty", "seconds"} <= result.objects[0].keys()


def test_check_lists_a_games_levels_and_fails_if_one_does(command):
    write(Path("game"), {"a.yaml": LEVEL, "b.yaml": LEVEL.replace("aligned", "at.A == 3"), "c.yaml": "win:"})
    result = command("check", "game")
    assert [line.split()[:5] for line in result.out.splitlines()] == [
        ["ok", "a.yaml", "solvable", "par", "1"],
        ["FAIL", "b.yaml", "unsolvable"],
        ["FAIL", "c.yaml", "invalid"],
        ["1", "of", "3", "levels", "are"],
    ]
    assert result.status == 1 and "b.yaml:2:6: This level cannot be won" in result.err


def test_check_notices_two_levels_that_would_share_their_progress(command):
    write(Path("game"), dict.fromkeys(["a.yaml", "b.yaml"], LEVEL + "id: same"))
    assert "also filed under `same`" in command("check", "game").err


def test_generate_writes_different_fixed_levels_and_overwrites_only_if_told(command):
    call = "generate", PILLARS, "--count", 3, "--out", "out"
    assert command(*call).status == 0
    files = sorted(Path("out").iterdir())
    texts = [file.read_text("utf-8") for file in files]
    assert len(set(texts)) == 3 and not any("generate" in text for text in texts)
    assert command("check", "out").status == 0
    files[2].write_text("mine")
    assert (command(*call).status, files[2].read_text()) == (1, "mine")
    assert (command(*call, "--force").status, files[2].read_text("utf-8")) == (0, texts[2])


def test_playtest_reports_as_json_a_table_and_a_chart(command):
    (data,) = command("playtest", PILLARS, "--games", 5, "--bot", "Expert", "--json").objects
    assert (data["bot"], data["games"], data["wins"]) == ("expert", 5, 5) and 20 <= data["moves"] <= 30
    result = command("playtest", FIRST, "--games", 30, "--bot", "random", "--chart", "chart.png")
    assert "95% interval" in result.out and "to win 70%" in result.out
    with Image.open("chart.png") as chart:
        assert len(chart.getcolors(1 << 24)) > 3


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="this system has no pseudo-terminals")
def test_ctrl_c_stops_a_batch_that_shows_progress_and_reports_the_finished_games():
    terminal, its_end = os.openpty()
    # A suite that runs in the background passes on an ignored Ctrl+C.
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from puzzlet_tools.cli import main; main()"
    )
    call = ["playtest", EXAMPLES / "vault.yaml", "--bot", "random", "--games", "10000000", "--json"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *call],
        stdout=subprocess.PIPE,
        stderr=its_end,
        env={**os.environ, "TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "100"},
    ) as process:
        os.close(its_end)
        shown = b""
        while not re.search(rb" [1-9]\d*/10000000", shown):
            shown += os.read(terminal, 4096)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
    os.close(terminal)
    assert process.returncode == 130 and 0 < report["games"] < 10_000_000


@pytest.mark.parametrize("call", [["run", "--moves", "down A"], ["check"], ["solve"]])
def test_markup_and_escapes_stay_text_in_the_terminal(command, call):
    name = "[red]\x1b[2J.yaml"
    write(Path(), {name: LEVEL + """connections: [{signal: won, do: 'say("[red]\\x1b[2J")'}]"""})
    out = command(call[0], name, *call[1:]).out
    assert "[red]\\x1b[2J" in out and "\x1b" not in out


def test_commands_with_no_window_import_no_graphics():
    script = (
        f"import puzzlet, sys; level = puzzlet.load({str(PILLARS)!r}); puzzlet.solve(level);"
        "puzzlet.generate(level); puzzlet.playtest(level, 1); print({'arcade', 'pyglet'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
