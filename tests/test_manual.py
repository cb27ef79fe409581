"""Every example in the manual works. CONTRIBUTING.md has the conventions."""

import ast
import re
import runpy
import shlex
from pathlib import Path
from urllib.parse import unquote

import pytest
import yaml

import puzzlet
from puzzlet import limits
from puzzlet.definition.catalogue import read_catalogue
from tests.support import ROOT, write

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
BLOCK = re.compile(r"^```(yaml|python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def named(page):
    return page.relative_to(ROOT).as_posix()


def try_file(language, text):
    if text.startswith("# part"):
        assert yaml.compose(text) if language == "yaml" else ast.parse(text).body
        return
    saved = re.match(r"# ([\w/.-]+\.(?:yaml|py))\n", text)
    path = Path(saved[1] if saved else f"_example.{language}")
    write(Path(), {path: text})
    if language == "python":
        runpy.run_path(str(path))
    elif path.name == "game.yaml":
        assert [puzzlet.load(level) for level in read_catalogue(path).levels]
    elif not any(Path().glob("**/plugin.yaml")):
        # What needs an addon is run by the page's own command, which trusts it.
        assert puzzlet.load(path).start().status == "playing"


def try_commands(text, command, request):
    for line, expected in re.findall(r"^\$ puzzlet (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
        arguments = shlex.split(line.partition(" > ")[0], comments=True)
        if arguments[0] in ("play", "edit"):
            # These wait for a person, and have window tests of their own.
            assert all(Path(path).exists() for path in arguments[1:2])
            continue
        if arguments[0] == "shot":
            request.getfixturevalue("display")
        result = command(*arguments)
        assert result.status == 0, result.err
        pattern = "(?s:.*)".join(f"^{re.escape(each)}$".replace("…", ".*") for each in expected.splitlines())
        assert re.search(pattern, result.out, re.MULTILINE), result.out


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=named)
def test_the_examples_work(page, command, request):
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        try_commands(text, command, request) if language == "console" else try_file(language, text)


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)|src=\"([^\"]+)", page.read_text("utf-8"))
    assert [link for link in map("".join, links) if not (page.parent / unquote(link)).exists()] == []


def test_the_reference_is_what_the_declarations_give(command):
    assert (ROOT / "docs" / "reference.md").read_text("utf-8") == command("schema", "--markdown").out


def test_the_limits_are_stated():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    page = page.replace("4 MiB", f"{4 << 20:,}").replace("10¹⁵", f"{10**15:,}")
    numbers = re.findall(r"\d+(?:,\d+)*", page)
    assert [
        name for name, value in vars(limits).items() if name.isupper() and f"{value:,}" not in numbers
    ] == []
