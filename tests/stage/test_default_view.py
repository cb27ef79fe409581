import pytest

PEGS = "rules: [{type: pegs, cells: [o o _ o]}]\nwin: filled == 1"
COUNTERS = "rules: [{type: counters, cells: [1 2 3, 4 5 6]}]\nwin: total == 0"
DIGITS = "rules: [{type: digits, cells: [_ _ x]}]\nwin: total == 99"


def test_the_two_buttons_play_a_cells_two_moves(staged):
    stage = staged(COUNTERS)
    stage.click("B1")
    stage.click("C2", secondary=True)
    assert stage.moves == ["more B1", "less C2"]


def test_a_move_of_two_cells_is_two_clicks_or_a_drag(staged):
    stage = staged(PEGS)
    stage.click("A1")
    assert stage.moves == []
    stage.click("C1")
    stage.drag([stage.where(cell) for cell in ("D1", "C1", "B1")])
    assert (stage.moves, stage.game.status) == (["jump A1 C1", "jump D1 B1"], "won")


def test_a_second_click_lets_go(staged):
    stage = staged(PEGS)
    for cell in "A1", "A1", "C1":
        stage.click(cell)
    assert stage.moves == []


def test_the_keyboard_alone_wins(staged):
    stage = staged(PEGS)
    stage.keys("space", "right", "right", "enter", "right", "space", "left", "left", "space")
    assert stage.game.status == "won"


def test_other_moves_are_buttons_with_pages_and_number_keys(staged):
    stage = staged(DIGITS)
    stage.click("A1")
    stage.keys("3")
    stage.click("B1")
    stage.keys("9", "4")
    stage.perform(["wipe"])
    assert stage.moves == ["write A1 3", "write B1 12", "wipe"]


def test_a_cell_with_no_move_gets_the_rules_own_reason(staged):
    stage = staged(PEGS)
    stage.click("B1")
    assert stage.refusals == ["No jump B1."]


@pytest.mark.parametrize(
    ("text", "moves"), [(PEGS, ["jump A1 C1"]), (COUNTERS, ["more A1", "more A1", "less B1"])]
)
def test_an_animation_ends_on_the_picture_that_a_refresh_gives(staged, text, moves):
    stage = staged(text, size=(320, 200))
    start = stage.picture()
    for move in moves:
        stage.scene.play(move)
        stage.scene.update(0.03)
    assert stage.scene.busy
    stage.settle(wholly=True)
    animated = stage.picture()
    stage.scene.refresh()
    assert animated == stage.picture() != start
    stage.game.restart()
    stage.scene.refresh()
    assert stage.picture() == start


def test_a_hint_stays_until_the_board_changes(staged):
    stage = staged(PEGS, size=(320, 200))
    start = stage.picture()
    stage.scene.show_hint(["wait 5", "JUMP a1 c1"])
    stage.settle(wholly=True)
    assert stage.picture() != start
    stage.scene.play("jump A1 C1")
    assert not stage.view.highlight.layer


def test_a_rule_with_no_cells_shows_its_facts_and_has_buttons(staged):
    stage = staged("rules: [{type: tally}]\nwin: count == 4")
    start = stage.picture()
    stage.keys("space", "2")
    assert stage.picture() != start
    stage.perform(["double"])
    assert (stage.moves, stage.game.status) == (["add", "double", "double"], "won")
