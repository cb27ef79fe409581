"""`solve` and `check` against an exhaustive search of the played game, over seeded random levels.

`PUZZLET_LEVELS=2000 pytest tests/analysis/test_exhaustive.py` tries more of them for each board.
"""

import os
import random
import re

import pytest

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.stars import why_out_of_reach
from puzzlet.analysis.verdicts import judge
from puzzlet.engine.step import step
from tests.analysis.small_boards import BOARDS
from tests.match_cascade.mixes import mixed_level

LEVELS = int(os.environ.get("PUZZLET_LEVELS", "20"))
MOST_WORLDS = 1_500
ALTERNATIVES = re.compile(r"\{([^{}]*\|[^{}]*)\}")

# Every level ends within four moves and three seconds, so that all of its games can be played.
LIMITS = [
    "moves >= {2|3|4}",
    "moves >= {2|3|4}",
    "moves == {3|4}",
    "moves >= limit",
    "limit < moves or moves > 3",
    "moves >= 4 or HAZARD",
    "moves >= 4 or n >= 2",
    "moves >= 3 or seconds >= 3",
]
WINS = ["GOALS"] * 4 + [
    "GOALS and moves {>= 3|<= 2|% 2}",
    "GOALS and n {>= 1|< 2|== 2}",
    "GOALS or n == 2",
    "GOALS and OTHER",
    "GOALS {and|or} seconds >= 2",
    "n >= 2",
    "score >= 2",
]
STARS = ["moves <= {1|2|3}", "OTHER", "n {== 0|>= 1}", "score >= 2", "n - moves >= -1"]
ACTIONS = [
    "n = min(n + 1, 3)",
    "n = min(n + 1, 3)",
    "n = 2 - min(n, 2)",
    "limit = min(limit + 1, 4)",
    "say('hi')",
]
WHENS = ["true", "true", "moves == 1", "n == 0", "OTHER"]


def random_level(name, seed):
    pick = random.Random(f"{name} {seed}")
    boards = {"": BOARDS[name]}
    if pick.random() < 0.4:
        boards = {
            "a.": BOARDS[name],
            **({"b.": BOARDS[pick.choice(["pillars", "lamps"])]} if seed % 3 else {}),
        }

    def some(field):
        prefix = pick.choice(list(boards))
        options = getattr(boards[prefix], field)
        chosen = pick.choice(options) if options else "say('none')"
        return chosen.replace("@", prefix) if field == "goals" else prefix + chosen

    def action():
        on_node = f"{pick.choice(list(boards))}{pick.choice(['enable', 'enable', 'disable', 'reset'])}()"
        return pick.choice([pick.choice(ACTIONS), pick.choice(ACTIONS), some("calls"), on_node])

    lines, goals = ["vars: {n: 0, limit: 2, charges: {1|2}}", "score: n + (OTHER)"], []
    children = []
    for prefix, board in boards.items():
        goal = pick.choice([board.goals[0], *board.goals])
        if not prefix:
            lines.append(board.keys.replace(", rules:", "\nrules:"))
        has_win = prefix and pick.random() < 0.6
        own = [f'win: "{goal.replace("@", "")}"'] if has_win else []
        own += pick.choice([[], [], [], ["enabled: false"], ["visible: n > 0"], ["lose: moves >= 2"]])
        children += [f"  {prefix[0]}: {{{', '.join([board.keys, *own])}}}"] if prefix else []
        goals.append(f"{prefix}won" if has_win else goal.replace("@", prefix))
    lines += ["children:", *children] if children else []
    connections = [
        (pick.choice([some("signals"), "played", "started", "won"]), pick.choice(WHENS), action())
        for _ in range(pick.choice([0, 1, 1, 2]))
    ]
    if pick.random() < 0.4:
        enabled = pick.choice(["charges > 0", "charges > 0 and OTHER"])
        lines.append(
            f'parts: {{help: {{type: button, text: Help, free: {{true|false}}, enabled: "{enabled}"}}}}'
        )
        connections += [("help.pressed", "true", "charges -= 1"), ("help.pressed", "true", action())]
    lines += ["connections:"] if connections else []
    lines += [f'- {{signal: {signal}, if: "{when}", do: "{do}"}}' for signal, when, do in connections]
    win, lose = pick.choice(WINS).replace("GOALS", " and ".join(goals)), pick.choice(LIMITS)
    lose += " or a.moves >= limit" * (bool(children) and pick.random() < 0.3)
    lines += [f"win: {win}", f"lose: {lose}", f'stars: ["{pick.choice(STARS)}"]']
    text = re.sub("OTHER|HAZARD", lambda _: some("goals"), "\n".join(lines))
    return ALTERNATIVES.sub(lambda found: pick.choice(found[1].split("|")), text)


def every_win(first):
    """The fewest moves of a win for each number of stars, or None if there are too many worlds to visit.

    Two worlds are taken for one only if they are equal in everything.
    """
    waits = ["wait 1000"] if first.scene.is_timed else []
    seen, waiting, fewest = set(), [first], {}
    while waiting:
        world = waiting.pop()
        top = world.nodes[0]
        if world.status == "won":
            fewest[top.stars] = min(top.moves, fewest.get(top.stars, top.moves))
        for move in [*world.moves(), *waits * (top.milliseconds < 3000)] if world.status == "playing" else ():
            try:
                after = step(world, move)[0]
            except puzzlet.PuzzletError:
                continue
            key = tuple(state._replace(vars=tuple(state.vars.values())) for state in after.nodes)
            if key not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > MOST_WORLDS:
            return None
    return fewest


def compare(level, text):
    """The verdict, once it is seen to agree with every game that can be played. None if there are too many."""
    try:
        world = level.start().world
    except puzzlet.PuzzleError:
        return None  # Its scripts set each other off for ever.
    if (fewest := every_win(world)) is None:
        return None
    shortest, is_timed = min(fewest.values(), default=None), world.scene.is_timed
    # Only whole seconds were waited, so with a clock the solver may do better, and may also not know.
    solution = puzzlet.solve(level, seconds=0.1 if is_timed else 60)
    if solution.verdict == "solvable":
        game = level.start()
        for move in solution.moves:
            game.play(move)
        assert (game.status, game.facts["moves"]) == ("won", solution.par), text
    if not is_timed:
        assert (solution.verdict, solution.par) == ("solvable" if fewest else "unsolvable", shortest), text
    elif fewest:
        assert solution.verdict != "unsolvable" and not (solution.optimal and solution.par > shortest), text
    if solution.verdict == "solvable" and solution.moves and level.spec.stars:
        found = judge(world, Budget(0.1 if is_timed else 60))
        reason = found.end and why_out_of_reach(
            world, level.spec.stars[0], found, Budget(0.05 if is_timed else 60)
        )
        assert bool(reason) == (2 not in fewest) or (is_timed and not reason), text
    return solution.verdict


@pytest.mark.parametrize("name", BOARDS)
def test_verdicts_agree_with_every_game_that_can_be_played(name):
    verdicts = [
        compare(puzzlet.loads(text), text) for text in (random_level(name, seed) for seed in range(LEVELS))
    ]
    assert verdicts.count(None) < LEVELS / 2 and "solvable" in verdicts


def test_verdicts_agree_on_mixes_of_match_mechanics():
    goals = ["cleared.R >= 6", "combos >= 4", "cleared.total >= 12", "remaining.G == 0"]
    levels = (
        mixed_level(
            seed, 4, seed % 5 == 4, max_steps=1, win=goals[seed % 4], lose=f"moves >= {1 + (seed % 5 < 4)}"
        )
        for seed in range(LEVELS)
    )
    assert {compare(level, level.to_yaml()) for level in levels} >= {"solvable", "unsolvable"}
