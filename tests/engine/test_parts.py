"""Parts in the engine: presses are moves, and what is not visible takes none."""

import pytest

import puzzlet
from puzzlet import IllegalMove, PuzzleError
from puzzlet.engine.events import PartCalled

PILLARS = "grid: line\nrules: [{type: linked-move, start: [2, 1]}]\n"
HAMMER = (
    PILLARS
    + """
vars: {hammers: 1, struck: ""}
parts:
  hammer: {type: button, text: Hammer, enabled: hammers > 0, pick: cell, free: true}
  skip: {type: button, text: Skip}
  note: {type: label, text: "{hammers} left"}
connections:
  - signal: hammer.pressed
    do: |
      hammers -= 1
      struck = cell
      note.pop("{hammers / 3} at {cell}")
      note.pop(2 ** 3)
win: aligned
"""
)
ROOMS = """
vars: {room: 1}
parts: {door: {type: button, free: true, visible: room == 1}}
connections: [{signal: door.pressed, do: room = 2}]
children:
  cellar:
    visible: room == 2
    parts: {wall: {type: label, text: Damp}, lamp: {type: button, text: Lamp}}
    children:
      lock: {grid: line, rules: [{type: linked-move, start: [1]}], win: aligned, visible: not won}
  view:
    visible: cellar.lock.won
    parts: {sky: {type: label, text: Blue}}
win: cellar.lock.won
"""


def faults(text):
    with pytest.raises(PuzzleError) as caught:
        puzzlet.loads(text)
    return [(fault.place.line, fault.message) for fault in caught.value.faults]


def test_a_press_is_a_move_that_is_undone_and_saved():
    puzzle = puzzlet.loads(HAMMER)
    game = puzzle.start()
    assert {"press hammer A1", "press hammer B1", "press skip"} <= set(game.world.moves())
    game.play("press Hammer b1, press skip")
    assert (game.facts["moves"], game.facts["hammers"], game.facts["struck"]) == (1, 0, "B1")
    assert not any("hammer" in move for move in game.world.moves())
    assert puzzle.resume(game.record()).facts == game.facts
    game.undo()
    game.undo()
    assert game.facts["hammers"] == 1


def test_a_part_is_told_what_to_show():
    events = puzzlet.loads(HAMMER.replace("hammers: 1", "hammers: 2")).start().play("press hammer A")
    assert [each[1:] for each in events if isinstance(each, PartCalled)] == [
        ("note", "pop", ("0.33 at A1",)),
        ("note", "pop", ("8",)),
    ]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("press hamer A1", "Did you mean `hammer`"),
        ("press note", "There is no button `note`"),
        ("press hammer", "`press hammer` takes one cell"),
        ("press hammer Z9", "Z9"),
        ("press skip A1", "takes nothing after it"),
        ("press hammer A1, press hammer A1", "cannot be pressed now"),
    ],
)
def test_a_wrong_press_is_refused(moves, message):
    with pytest.raises(IllegalMove, match=message):
        puzzlet.loads(HAMMER).start().play(moves)


def test_what_is_not_visible_takes_no_moves():
    game = puzzlet.loads(ROOMS).start()
    assert list(game.world.moves()) == ["press door"]
    for move in "cellar.lock.down A", "press cellar.lamp":
        with pytest.raises(IllegalMove, match="not visible"):
            game.play(move)
    game.play("press door, press cellar.lamp, cellar.press lamp, cellar.lock.down A")
    assert (game.status, game.facts["moves"], game.facts["view.lost"]) == ("won", 3, False)


def test_a_game_is_lost_only_when_no_press_is_left_either():
    text = "vars: {n: 0}\nparts: {b: {type: button, enabled: %s}}\nconnections: [{signal: b.pressed, do: n += 1}]\n"
    game = puzzlet.loads(text % "n < 2" + "win: n == 3").start()
    game.play("press b")
    assert game.status == "playing"
    game.play("press b")
    assert game.status == "lost"
    game = puzzlet.loads(text % "seconds >= 2" + "win: n == 1").start()
    game.play("wait 2000, press b")
    assert game.status == "won"


def test_a_var_hides_the_cell_of_a_press():
    game = puzzlet.loads(HAMMER.replace("hammers: 1", "hammers: 1, cell: mine")).start()
    game.play("press hammer A1")
    assert game.facts["struck"] == "mine"


def test_a_layout_gives_each_name_its_block():
    layouts = puzzlet.loads(
        HAMMER + "layout: |\n  note note _\n  board board hammer\n  board board skip\n"
    ).spec.layouts
    assert (layouts.tall.columns, layouts.tall.rows) == (3, 3)
    assert layouts.wide.areas == {
        "note": (0, 0, 2, 1),
        "board": (0, 1, 2, 2),
        "hammer": (2, 1, 1, 1),
        "skip": (2, 2, 1, 1),
    }


@pytest.mark.parametrize(
    ("screen", "message"),
    [
        ("parts: {a: {type: lable}}", "Unknown part type `lable`. Did you mean `label`?"),
        ("parts: {a: {text: Hi}}", "A part needs a `type`."),
        ("parts: {a: {type: bar, value: lif}}", "Unknown name `lif`"),
        ("parts: {a: {type: bar}}", "`value` is missing."),
        ('parts: {a: {type: label, text: "{movs}"}}', "Did you mean `moves`?"),
        ('parts: {a: {type: label, text: "{moves"}}', "Braces hold an expression"),
        ("parts: {a: {type: label, text: {moves}}}", 'Put the text in quotes: "{moves}"'),
        ("parts: {a: {type: picture, image: nothing-at-all}}", "There is no stock picture"),
        ("parts: {a: {type: picture, image: gone.png}}", "There is no file `gone.png`"),
        ("parts: {a: {type: button, at: [10, 10, 50, 50]}}", "in fractions of the picture"),
        ("parts: {board: {type: button}}", "already a word of `layout`"),
        ("visible: moves > 1", "for a child or a part"),
        ("layout: [board bord]", "There is no part or child `bord`. Did you mean `board`?"),
        ("layout: [board _ board]", "must form one rectangle"),
        ("layout: [_ _]", "no place for `board`"),
        ("undo: -1", "at least 0"),
        ("aim: {par: [5, 3]}", "the smaller first"),
        ("lose: 2 ^ moves > 9", "Write `**` for a power."),
    ],
)
def test_a_wrong_screen_is_one_located_fault(screen, message):
    [(line, found)] = faults(f"{PILLARS}win: aligned\n{screen}\n")
    assert line == 4
    assert message in found


def test_every_name_that_a_picture_can_take_is_checked():
    text = (
        'vars: {foe: ""}\nparts: {a: {type: picture, image: "{foe}"}}\n'
        'connections: [{signal: played, do: foe = "nobody" if moves > 1 else foe}]\nwin: aligned\n'
    )
    [(_, message)] = faults(PILLARS + text)
    assert "There is no stock picture `nobody`" in message


def test_a_bonus_for_the_win_counts_toward_its_stars():
    game = puzzlet.loads(
        "grid: line\nrules: [{type: linked-move, start: [1]}]\nvars: {bonus: 0}\nwin: aligned\n"
        "connections: [{signal: won, do: bonus = 5000}]\nscore: bonus\nstars: [score >= 3000]\n"
    ).start()
    game.play("down A")
    assert game.facts["stars"] == 2


def test_one_mistake_is_one_fault():
    assert len(faults(PILLARS)) == 1
    wall = "rules:\n- type: match-cascade\n  pieces: ['? ? ?', '? wall ?', '? ? ?']\n  blockers: {wall: {hits: 1000}}\n"
    assert faults(wall + "win: remaining.wall == 0") == [(4, "`hits` must be at most 99, not `1000`.")]


def test_a_picture_is_followed_through_any_tangle_of_vars():
    names = [f"v{index}" for index in range(40)]
    copies = [f"{one} = {other}" for one in names for other in names]
    text = (
        f"vars: {{{', '.join(f'{name}: bat' for name in names)}}}\n"
        'parts: {a: {type: picture, image: "{v0}"}}\n'
        f"connections: [{{signal: played, do: [{', '.join(copies)}, v39 = 'ghost']}}]\nwin: aligned\n"
    )
    files = puzzlet.loads(PILLARS + text).definition.files
    assert {path.stem for path in files if path.suffix == ".webp"} == {"bat", "ghost"}


def test_parts_are_limited():
    parts = "".join(f"  p{index}: {{type: button}}\n" for index in range(2001))
    [(_, message)] = faults(f"win: moves > 3\nparts:\n{parts}")
    assert "at most 2,000 parts" in message
