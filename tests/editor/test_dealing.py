"""Generated boards, dealt in a real worker process."""

import pytest

import puzzlet
from puzzlet.plugin.brushes import Set
from puzzlet_tools.editor.editor_state import EditorState
from puzzlet_tools.editor.model import background_deal
from puzzlet_tools.editor.model.rule_editor import restarted
from tests.support.window import wait_for

GENERATED = "grid: {size: [4, 4]}\nrules:\n  - type: rotate-connect\n    generate: {}\nwin: all_lit\n"


@pytest.fixture
def dealt(bench, monkeypatch):
    monkeypatch.setattr(background_deal, "_PATIENCE_SECONDS", 0)
    bench.editor = EditorState(deals_apart=True)
    session = bench.open(GENERATED)
    wait_for(lambda: session.take_deal() or session.revision.game)
    return bench


def test_the_board_is_the_one_that_a_player_gets(dealt):
    game = dealt.session.revision.game
    assert game.board == restarted(game).board == puzzlet.load(dealt.folder / "level.yaml").start().board
    assert game.world.has_chance


def test_a_title_or_an_undo_deals_nothing_again(dealt, monkeypatch):
    session, board = dealt.session, dealt.board
    monkeypatch.setattr(session.project.dealer._dealer, "deal", None)
    session.edit([Set(("title",), "Maze", "puzzle")], "Title")
    assert "Maze" in dealt.text
    assert dealt.board == board
    dealt.editor.step(back=True)
    assert dealt.board == board


def test_painting_writes_down_the_board_on_show(dealt):
    board = dealt.board
    dealt.stroke("Erase", "A1")
    assert "generate" not in dealt.text
    assert dealt.board[1:] == board[1:]
