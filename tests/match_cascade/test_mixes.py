"""What must hold whatever mechanics are mixed."""

import random
from collections import Counter

import pytest

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.search import search
from puzzlet.plugin import compiled, vm
from puzzlet_rules.match_cascade.core.layout import EMPTY
from puzzlet_rules.match_cascade.core.phases import MOST_ROUNDS
from puzzlet_rules.match_cascade.effects import Conveyed, Fell
from puzzlet_rules.match_cascade.solver.bounds import COUNTED, fact_ranges, why_impossible
from puzzlet_rules.match_cascade.solver.solver import MatchSolver
from tests.match_cascade.mixes import mixed_level
from tests.match_cascade.test_bots import SKILLS, record, streams_for
from tests.match_cascade.test_properties import random_play
from tests.match_cascade.test_solver import GOALS, problem_of
from tests.support.orbs import level, rule_of, state_of

SEEDS = range(100)


def contents(rule, state):
    return [rule.piece(state, cell) for cell in range(rule.grid.count)]


def assert_is_counted_right(game):
    rule, state = rule_of(game), state_of(game)
    pieces = list(filter(None, contents(rule, state)))
    counts = Counter(piece.kind or piece.blocker for piece in pieces)
    counts["cake"] //= 4
    for name in rule.settings.covers:
        counts[name] = sum(rule.covers(state, cell).get(name, 0) for cell in rule.grid.cells)
    counts["pieces"] = sum(piece.kind is not None for piece in pieces)
    facts = {name: value for name, value in game.facts.items() if name.startswith("remaining.")}
    assert facts == {name: counts[name.partition(".")[2]] for name in facts}
    if "jam" in rule.settings.covers:
        assert game.facts["bare.jam"] == sum(
            "jam" not in rule.covers(state, cell) for cell in rule.grid.cells
        )


def assert_is_at_rest(rule, state):
    """No piece could fall or slide, and no endless spawn cell is empty."""
    layout, off = rule.layout, rule.grid.count
    ways = [(cell, rule.flow.ahead[cell]) for cell in rule.grid.cells]
    ways += [(source, cell) for hand in layout.diagonals for cell, source in enumerate(hand)]
    for source, cell in ways:
        if max(source, cell) < off and state.kind[cell] == EMPTY:
            assert state.kind[source] == EMPTY or not rule.is_free(state, source), (source, cell)
    for cell, queue in enumerate(layout.spawns):
        assert not (queue and layout.endless[queue - 1] and state.kind[cell] == EMPTY)


def test_every_move_settles_with_nothing_lost_doubled_or_left_hanging():
    for seed in SEEDS:
        game = mixed_level(seed).start(seed)
        rule, before = rule_of(game), state_of(game)
        for change in random_play(game, seed):
            last = rule.preview(before, change.step.effects.path)
            for stage in change.step.effects.stages():
                old, new = (
                    [each and each._replace(fuse=0, is_hidden=False) for each in contents(rule, state)]
                    for state in (last, stage.state)
                )
                if isinstance(stage, Fell):
                    for source, cell, _ in stage.legs:
                        assert old[cell] is None and (source < 0 or old[source]), seed
                        old[cell] = "new" if source < 0 else old[source]
                        if source >= 0:
                            old[source] = None
                    assert all(
                        was == now or (was == "new" and now) for was, now in zip(old, new, strict=True)
                    ), seed
                elif isinstance(stage, Conveyed):
                    assert Counter(old) == Counter(new)
                    assert all(old[source] == new[cell] for source, cell in stage.moves)
                last = stage.state
            before = state_of(game)
            assert (last.kind, last.extra, last.layers) == (before.kind, before.extra, before.layers), seed
            assert before.chain < MOST_ROUNDS
            assert_is_counted_right(game)
            assert_is_at_rest(rule, before)


def test_scripts_keep_the_counts_right_and_a_saved_game_resumes():
    for seed in SEEDS[:60]:
        puzzle, chance = mixed_level(seed, scripted=True), random.Random(seed)
        game = puzzle.start(seed)
        while game.status == "playing" and len(game.history) < 5:
            game.play(chance.choice(list(game.world.moves())))
            assert_is_counted_right(game)
        assert state_of(puzzle.resume(game.record())) == state_of(game), seed


@pytest.mark.parametrize("refill", ["random", dict.fromkeys("AC", "BG" * 300)], ids=["by chance", "by turns"])
def test_slides_favour_neither_side(refill):
    settings = {
        "input": "tap",
        "kinds": list("BG"),
        "blockers": {"stone": {"falls": False, "hit_by": "nothing"}},
    }
    keys = {
        "parts": {"dig": {"type": "button"}},
        "connections": [{"signal": "dig.pressed", "do": "clear(B2)"}],
    }
    game = level(
        "B stone B / G G G", **settings, slide=True, refill=refill, keys=keys, lose="moves > 999"
    ).start()
    sides = Counter()
    for _ in range(400):
        change = next(each for each in game.play("press dig") if hasattr(each, "step"))
        falls = (stage for stage in change.step.effects.stages() if isinstance(stage, Fell))
        sides.update(leg.source for stage in falls for leg in stage.legs if not leg.is_fall)
    assert sides[0] + sides[2] == 400
    assert abs(sides[0] - 200) < 30


@pytest.mark.parametrize("scripted", [False, True])
def test_compiled_play_equals_the_engines(scripted):
    presses = 0
    for seed in SEEDS[:90]:
        puzzle = mixed_level(seed, scripted=scripted, win="cleared.total >= 40")
        with compiled():
            moves, state, (status, score) = record(puzzle, SKILLS[seed % 3], streams_for(seed), 5)
        game = puzzle.start(seed)
        for move in moves:
            game.play(move)
        assert status != vm.UNSURE, seed
        assert (state_of(game), game.facts.get("score", 0)) == (state, score), seed
        assert game.status == ["playing", "won", "lost"][int(status)], seed
        presses += sum(move.startswith("press") for move in moves)
    assert bool(presses) == scripted


def test_the_solver_agrees_with_a_search_of_the_played_game():
    verdicts = Counter()
    for seed in SEEDS[:80]:
        goal = GOALS[seed % len(GOALS)]
        game = mixed_level(seed, most=4, max_steps=1, win=goal, lose="moves >= 2").start(seed)
        own, general = MatchSolver().solve(problem_of(game)), search(game.world, Budget(60))
        assert (own.verdict, len(own.moves), own.optimal) == (
            general.verdict,
            len(general.moves),
            general.optimal,
        ), seed
        verdicts[own.verdict] += 1
    assert min(verdicts["solvable"], verdicts["unsolvable"]) > 10


def test_no_fact_leaves_a_range_that_is_claimed_for_it():
    claimed = 0
    for seed in range(200):
        game, ranges = mixed_level(seed, most=5, lose="moves >= 8", specials={}, covers={}).start(seed), []
        if COUNTED.issuperset(rule_of(game).settings.traits()):
            claimed += 1
            ranges.append(fact_ranges(problem_of(game)))
            for _ in random_play(game, seed, 8):
                assert all(
                    low <= game.facts[name] <= high for each in ranges for name, (low, high) in each.items()
                ), seed
                ranges += [fact_ranges(problem_of(game))] if game.status == "playing" else []
    assert claimed > 25


def test_counting_claims_nothing_about_a_trait_that_it_does_not_know():
    def reason(**traits):
        puzzle = level("R B G / choc L D", blockers={"choc": traits}, win="remaining.choc >= 3")
        return why_impossible(problem_of(puzzle.start())), puzzlet.solve(puzzle).verdict

    assert "is at most 1" in reason(falls=False)[0]
    assert reason(falls=False, spreads=True) == (None, "solvable")
