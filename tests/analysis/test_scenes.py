"""Scripts, scenes and buttons do not hide a win or a proof that a component's solver has."""

import pytest

import puzzlet
from puzzlet.analysis.hints import hint
from tests.support import CONTENT, puzzle

NET = "grid: {size: [7, 7]}\nrules: [{type: rotate-connect, generate: {unique: true}, sources: [D4], sinks: [A1]}]\n"
PILLARS = "rules: [{type: linked-move, range: [-3, 3], start: [3, -2, 3, 1, -3, 2], links: {A: {B: 1}, C: {F: -1}}}]"
HAMMER = f"""
{PILLARS}
vars: {{helped: false}}
parts: {{help: {{type: button, text: Help, free: FREE, enabled: at.A == 2}}}}
connections: [{{signal: help.pressed, do: helped = true}}]
win: aligned or helped
"""


def quickly(text):
    return puzzlet.solve(puzzle(text), seconds=60, proving=0)


@pytest.mark.parametrize(
    "scripts",
    [
        """connections:
  - {signal: started, do: ['lock("G7")', 'lock("G6")', 'lock("F7")']}
  - {signal: sink_lit, do: ['unlock("G7")', 'unlock("G6")', 'unlock("F7")']}
win: all_connected""",
        "vars: {n: 0}\nconnections: [{signal: turned, do: n += 1}]\nwin: all_connected and n >= 3",
        "vars: {done: false}\nconnections: [{signal: played, if: all_connected, do: done = true}]\nwin: done",
    ],
)
def test_a_script_that_locks_or_counts_leaves_a_board_solvable(scripts):
    assert quickly(NET + scripts).par == quickly(NET + "win: all_connected").par


def test_a_count_leaves_the_shortest_win_proved():
    counted = quickly(
        PILLARS + "\nvars: {n: 0}\nconnections: [{signal: moved, do: n += 1}]\nwin: aligned and n > 1"
    )
    assert (counted.par, counted.optimal) == (quickly(PILLARS + "\nwin: aligned").par, True)


def test_one_impossible_child_settles_a_scene_and_is_named():
    solution = quickly("""
        children:
          orbs: {grid: {size: [7, 7]}, rules: [{type: match-cascade, input: swap}], win: cleared.R >= 20}
          fuse: {rules: [{type: rotate-connect, tiles: e ne w, sources: [A1], sinks: [C1]}], win: all_lit}
        win: orbs.won and fuse.won
    """)
    assert solution.verdict == "unsolvable" and solution.reason.startswith("`fuse` cannot be won.")


def test_the_childrens_shortest_wins_add_up():
    scene = f"children: {{a: {{{PILLARS}, win: aligned}}, b: {{{PILLARS}}}}}\nwin: a.won and b.aligned\n"
    par = 2 * quickly(PILLARS + "\nwin: aligned").par
    assert (quickly(scene).par, quickly(scene).optimal) == (par, True)
    assert quickly(scene + f"lose: moves >= {par - 1}").reason.startswith(f"It takes at least {par} moves")


@pytest.mark.parametrize(("free", "par"), [("true", 1), ("false", 2)])
def test_a_press_can_be_the_shortest_way(free, par):
    solution = puzzlet.solve(puzzle(HAMMER.replace("FREE", free)), seconds=60)
    assert (solution.moves, solution.par, solution.optimal) == (["down A1", "press help"], par, True)


def test_waiting_is_no_move():
    solution = quickly("""
        rules: [{type: match-cascade, input: swap, refill: none, pieces: [G B G G, R R B R]}]
        win: combos >= 1 or seconds >= 5
    """)
    assert (solution.moves, solution.par, solution.optimal) == (["wait 5000"], 0, True)


ROOMS = f"""
vars: {{room: 1, key: false, out: false}}
parts:
  next: {{type: button, text: Next, free: true}}
  rug: {{type: button, text: Rug, free: true, visible: room == 3}}
  door: {{type: button, text: Door, free: true, visible: room == 1, enabled: chest.won and dial.at.A == 2}}
children:
  chest: {{{PILLARS}, win: aligned, visible: room == 2 and key}}
  dial: {{rules: [{{type: linked-move, range: [-3, 3], start: [-3, 1, 1, 1, 1, 1]}}], visible: room == 3}}
connections:
  - {{signal: next.pressed, do: room = room % 3 + 1}}
  - {{signal: rug.pressed, do: key = true}}
  - {{signal: door.pressed, do: out = true}}
win: out
"""


def test_rooms_are_searched_and_hints_lead_through_them():
    level = puzzle(ROOMS)
    assert quickly(ROOMS).par == quickly(PILLARS + "\nwin: aligned").par + 5
    game = level.start()
    for _ in range(40):
        if game.status == "playing":
            game.play(*hint(level, game.record(), 60).moves)
    assert game.status == "won"


@pytest.mark.parametrize("bot", ["expert", "player"])
def test_bots_find_their_way_through_rooms(bot):
    assert puzzlet.playtest(puzzle(ROOMS), games=2, bot=bot, skill=0.9, jobs=1).wins == 2


@pytest.mark.parametrize("bot", ["greedy", "expert", "player"])
@pytest.mark.parametrize(
    "skill",
    [
        "  skill: {grid: line, rules: [{type: linked-move, range: [0, 1], limit: wrap, start: [0]}]}",
        "parts: {skill: {type: button, text: Skill}}",
    ],
)
def test_bots_weigh_every_board_and_button(bot, skill):
    level = puzzle(f"""
vars: {{boss: 5000}}
children:
  board: {{grid: {{size: [6, 5]}}, rules: [{{type: match-cascade, input: drag, max_steps: 20}}]}}
{skill}
connections:
  - {{signal: board.matched, do: boss -= count}}
  - {{signal: skill.{"pressed" if "button" in skill else "played"}, do: boss = 0}}
win: boss <= 0
lose: moves >= 8
""")
    assert puzzlet.playtest(level, games=3, bot=bot, jobs=1).wins == 3


def test_a_rules_estimate_solves_the_fifteen_puzzle():
    tiles = "[1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 _]"
    level = puzzlet.loads(
        f"rules: [{{type: sliding-tiles, tiles: {tiles}, shuffle: 999}}]\nwin: ordered", CONTENT / "a"
    )
    assert puzzlet.solve(level, seconds=120, proving=0).par > 30
