"""A format from another package."""

import re

from tests.support import ROOT, write


def test_the_manuals_format_works_once_it_is_installed(command, monkeypatch, tmp_path):
    page = (ROOT / "docs" / "other-formats.md").read_text("utf-8")
    entries = "[puzzlet.formats]\ndigits = digits\nbroken = not_there\n"
    files = {
        "digits.py": re.search(r"# digits.py\n(.*?)```", page, re.DOTALL)[1],
        "digits-1.dist-info/METADATA": "Name: digits\nVersion: 1\n",
        "digits-1.dist-info/entry_points.txt": entries,
    }
    monkeypatch.syspath_prepend(write(tmp_path / "site", files))
    assert command("import", "digits", "203", "-o", "a.yaml").status == 0
    assert command("export", "digits", "a.yaml") == (0, "203\n", "")
    assert "<digits>:1:2: Expected a digit" in command("import", "digits", "27").err
    assert "`broken` failed to load: ModuleNotFoundError" in command("import", "broken", "1").err
