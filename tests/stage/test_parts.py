"""Parts on the stage: where they go, how they are pressed, and what they show."""

from itertools import combinations

import pytest

import puzzlet
from puzzlet.definition.addons import trust_game
from tests.support import write
from tests.support.stage import Stage, difference

pytestmark = pytest.mark.window

SIZES = [(968, 700), (370, 620), (560, 370)]
FIGHT = """
grid: {size: [4, 3]}
rules: [{type: linked-move, look: switches, range: [0, 1], limit: wrap, start: 1}]
vars: {life: 60, health: 50, hammers: 1, struck: "", foe: slime}
parts:
  monster: {type: picture, image: "{foe}"}
  life: {type: bar, value: life, max: 60, color: red}
  note: {type: label, text: "Health {health} at {seconds}"}
  hammer: {type: button, image: hammer, count: hammers, enabled: hammers > 0, pick: cell, free: true}
  strike: {type: button, text: Strike}
connections:
  - {signal: hammer.pressed, do: [hammers -= 1, struck = cell]}
  - {signal: strike.pressed, do: [life -= 20, monster.shake(), 'monster.pop("-20")']}
  - {signal: strike.pressed, do: [health -= 5, note.flash(), 'foe = "bat"']}
win: life <= 0
"""
LAYOUT = """
layout:
  tall: [monster monster, life life, note note, board board, board board, hammer strike]
  wide: [monster board, monster board, life board, note board, hammer strike]
"""
ROOM = """
vars: {found: false}
parts:
  room: {type: picture, image: study}
  painting: {type: button, at: [0.4, 0.2, 0.2, 0.25], visible: not found, free: true}
  dot: {type: button, at: [0.1, 0.9, 0.01, 0.01]}
children:
  safe:
    at: [0.4, 0.2, 0.2, 0.25]
    visible: found and not won
    grid: line
    rules: [{type: linked-move, look: dials, start: [1, 0, 1]}]
    win: aligned
connections: [{signal: painting.pressed, do: found = true}]
win: moves >= 9
"""


def centre(stage, name):
    rect = stage.scene.parts.hosts[name].rect
    return rect.x, rect.y


def values(stage, name):
    return stage.scene.parts.hosts[name].view.read(stage.scene.parts.facts)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("layout", ["", LAYOUT])
def test_everything_has_a_place_of_its_own_that_a_finger_can_hit(size, layout):
    scene = Stage(puzzlet.loads(FIGHT + layout), size=size).scene
    rects = [*scene.layout.parts.values(), *scene.layout.boards.values()]
    assert len(rects) == 6
    assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
    assert all(r.left > -1 and r.bottom > -1 and r.right < size[0] + 1 and r.top < size[1] + 1 for r in rects)
    assert all(min(host.rect.size) >= 44 for host in scene.parts.placed if host.part.press)


def test_a_button_picks_a_cell_by_mouse_and_a_second_press_takes_that_back():
    stage = Stage(puzzlet.loads(FIGHT))
    stage.drag([centre(stage, "hammer")])
    stage.drag([centre(stage, "hammer")])
    stage.click("A1")
    stage.drag([centre(stage, "hammer")])
    stage.click("C2")
    stage.drag([centre(stage, "hammer")])
    assert stage.moves == ["up A1", "press hammer C2"]
    assert stage.sounds[-1] == "refuse"


def test_a_press_that_slides_off_its_button_is_no_move():
    stage = Stage(puzzlet.loads(FIGHT))
    stage.drag([centre(stage, "strike"), centre(stage, "monster")])
    assert stage.moves == []


def test_buttons_are_pressed_by_keys():
    stage = Stage(puzzlet.loads(FIGHT))
    stage.keys("tab", "space", "right", "right", "enter", "tab", "space")
    assert stage.moves == ["press hammer B1", "press strike"]


def test_a_move_is_shown_one_connection_at_a_time():
    stage = Stage(puzzlet.loads(FIGHT))
    stage.perform(["press strike"])
    assert (values(stage, "life").text, values(stage, "note")) == ("40 / 60", "Health 50 at 0")
    stage.settle()
    assert (values(stage, "monster").stem, values(stage, "note")) == ("bat", "Health 45 at 0")
    stage.scene.update(2.5)
    assert values(stage, "note") == "Health 45 at 2"
    stage.game.undo()
    stage.scene.refresh()
    assert values(stage, "life").text == "60 / 60"


@pytest.mark.parametrize(
    ("text", "moves"), [(FIGHT, ["press strike"]), (ROOM, ["press painting", "safe.down A"])]
)
def test_repainting_only_what_has_changed_gives_the_whole_picture(text, moves):
    stage = Stage(puzzlet.loads(text))
    first = stage.picture()
    for move in moves:
        stage.perform([move])
        for _ in range(6):
            stage.scene.animate(0.12)
            stage.picture()
    last = stage.picture()
    assert difference(last, stage.picture(afresh=True)) <= 3 < difference(last, first)


def test_a_small_lock_on_a_picture_is_played_in_a_close_up():
    stage = Stage(puzzlet.loads(ROOM), size=(370, 620))
    scene, safe = stage.scene, stage.scene.boards["safe"]
    assert safe not in scene.layout.boards
    stage.drag([centre(stage, "painting")])
    assert scene.layout.boards[safe] == pytest.approx(scene.layout.pictures[""].part(0.4, 0.2, 0.2, 0.25))
    stage.drag([(safe.rect.x, safe.rect.y)])
    assert (stage.moves, safe.rect.width) == (["press painting"], 350)
    stage.perform(["safe.down A", "safe.down C"])
    assert scene.close_up is safe
    stage.settle()
    assert scene.close_up is None
    assert safe not in scene.layout.boards
    x, y = centre(stage, "dot")
    stage.drag([(x + 20, y - 20)])
    assert stage.moves[-1] == "press dot"


def test_a_hint_points_at_a_button_and_its_cell():
    stage = Stage(puzzlet.loads(FIGHT))
    plain = stage.picture()
    stage.scene.show_hint(["press hammer B2"])
    around = stage.scene.parts.hosts["hammer"].rect.inset(-8, -8)
    box = around.left, stage.size[1] - around.top, around.right, stage.size[1] - around.bottom
    assert difference(plain.crop(box), stage.picture().crop(box)) > 100
    assert len(stage.view.highlight.layer) == 1


DIAL = """
from puzzlet.plugin import Formula, Part, PartSettings, export
from puzzlet.stage.kit import PartView

class Settings(PartSettings):
    value: Formula = export("Where it points.")

class Dial(Part[Settings]):
    type = "dial"
    view = "DialView"

class DialView(PartView):
    def read(self, facts):
        return self.number(self.part.settings.value, facts)

    def show(self, value):
        self.write(str(1 / (2 - value)), self.box, 30, self.look.colors.text)
"""


def test_a_plugin_adds_a_part_and_its_fault_is_named(tmp_path):
    level = "parts: {d: {type: dial, value: moves}, b: {type: button, text: Go}}\nwin: moves > 5"
    addon = {"addons/dial/plugin.yaml": "script: dial.py", "addons/dial/dial.py": DIAL}
    trust_game(write(tmp_path, {"level.yaml": level, **addon}))
    stage = Stage(puzzlet.load(tmp_path / "level.yaml"), faults=[])
    stage.perform(["press b"])
    assert (values(stage, "d"), stage.faults) == (1, [])
    stage.perform(["press b", "press b"])
    [fault] = stage.faults
    assert "level.yaml:1:12: The plugin `dial` failed: ZeroDivisionError" in fault
