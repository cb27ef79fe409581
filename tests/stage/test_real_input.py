from tests.support.window import wait_for

SCENE = """
    children:
      pegs: {rules: [{type: pegs, cells: [o o _ o]}], win: filled == 1}
      dial: {rules: [{type: counters, cells: [1 2]}], win: total == 0, enabled: false}
    connections: [{signal: pegs.won, do: dial.enable()}]
    win: dial.won
"""


def test_a_scene_is_won_by_a_real_mouse_and_real_keys(staged, desktop):
    stage = staged(SCENE)
    window = stage.window
    window.push_handlers(stage.scene)
    try:
        window.set_size(*stage.size)
        desktop.show(window)
        wait_for(lambda: window.dispatch_events() or desktop.geometry[2:] == stage.size)
        desktop.drag([stage.where(cell, "pegs") for cell in ("A1", "B1", "C1")])
        for cell in "D1", "B1":
            desktop.click(*stage.where(cell, "pegs"))
        desktop.click(*stage.where("A1", "dial"), button=3)
        desktop.key("Right", "Right", "shift+space", "shift+Return")
        wait_for(lambda: window.dispatch_events() or stage.game.status == "won", "the win")
    finally:
        window.remove_handlers(stage.scene)
        window.set_visible(False)
    assert stage.moves == [
        "pegs.jump A1 C1",
        "pegs.jump D1 B1",
        "dial.less A1",
        "dial.less B1",
        "dial.less B1",
    ]
