import math

import pytest

import puzzlet
from puzzlet.analysis.budget import Budget
from puzzlet.analysis.hints import hint
from puzzlet.analysis.search import search
from puzzlet.plugin import compiled
from puzzlet_rules.rotate_connect.solver.goals import CONNECTED, Goal
from puzzlet_rules.rotate_connect.solver.networks import NetworkSearch
from puzzlet_rules.rotate_connect.solver.routes import RouteSearch
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position, prices_for
from tests.rotate_connect.boards import Reference, random_board, rule_and_state, wires
from tests.support import EXAMPLES

NETWORK_GOALS = (
    "all_connected",
    "leaks == 0",
    "leaks < 1 and not loops",
    "leaks == 0 and powered == tiles",
    "all_connected and shorts == 0",
    "all_connected and all_lit",
    "leaks == 0 and lit == sinks and shorts == 0",
)
LAMP_GOALS = ("all_lit", "all_lit and shorts == 0", "lit >= sinks and loops == 0", "lit >= 1")


@pytest.fixture(autouse=True)
def as_machine_code():
    with compiled():
        yield


def small_games(win, count, first_seed=0, most=600):
    """Games that are in play, each with the reference and its winning arrangements and their prices."""
    seed = first_seed
    while count:
        seed += 1
        puzzle = random_board(f"{win} {seed}", win)
        game = puzzle.start()
        reference = Reference(game)
        if game.status == "playing" and math.prod(map(len, reference.looks)) <= most:
            count -= 1
            holds = puzzle.spec.win.evaluate
            yield (
                puzzle,
                reference,
                {t: price for t, price in reference.arrangements() if holds(reference.facts(t))},
            )


def check_shortest(result, winners):
    assert result.verdict == ("solvable" if winners else "unsolvable")
    if winners:
        assert (result.par, result.optimal) == (min(winners.values()), True)
    else:
        assert result.reason


def check_network(puzzle, reference, winners):
    result = puzzlet.solve(puzzle, seconds=600)
    check_shortest(result, winners)
    if winners:
        assert (result.unique, result.details["solutions"]) == (len(winners) == 1, len(winners))
        varying = [cell for cell, looks in enumerate(zip(*winners, strict=True)) if len(set(looks)) > 1]
        assert result.marked == [reference.grid.name(cell) for cell in varying]
    return result.verdict


def check_lamps(puzzle, reference, winners):
    result = puzzlet.solve(puzzle, seconds=600)
    check_shortest(result, winners)
    if winners and str(puzzle.spec.win) != "lit >= 1":
        routes = set()
        for tiles in {tuple(reference.links(tiles).items()): tiles for tiles in winners}.values():
            routes |= reference.routes(tiles) if len(routes) < 2 else set()
        assert result.unique == (len(routes) == 1)
    return result.verdict


@pytest.mark.parametrize("win", NETWORK_GOALS)
def test_networks_agree_with_trying_every_arrangement(win):
    assert {check_network(*case) for case in small_games(win, 30)} == {"solvable", "unsolvable"}


@pytest.mark.parametrize("win", LAMP_GOALS)
def test_routes_agree_with_trying_every_arrangement(win):
    assert {check_lamps(*case) for case in small_games(win, 40)} == {"solvable", "unsolvable"}


@pytest.mark.parametrize("win", ["all_connected", "all_lit", "powered == tiles"])
def test_it_agrees_with_the_general_search(win):
    for puzzle, _, _ in small_games(win, 15, first_seed=1000, most=150):
        general, special = search(puzzle.start().world, Budget(600)), puzzlet.solve(puzzle, seconds=600)
        assert special.verdict == general.verdict
        assert len(special.moves) == len(general.moves) or not special.optimal


@pytest.mark.parametrize(
    ("tiles", "settings", "reason", "marked"),
    [
        ("e ew nw|o o ew", {}, "7 wire ends, an odd number", []),
        ("es sw|ne nw", {}, "2 wire ends too many", []),
        ("e w|e w", {}, "2 wire ends too few", []),
        ("o e w", {}, "No source has a wire", []),
        ("e ne w", {}, "No turn of B1 fits", ["B1"]),
        ("e ew w", {"walls": "[B1-C1]"}, "No turn of B1 fits", ["B1"]),
        ("e:red ew:blue w", {}, "No turn of B1 fits", ["B1"]),
        ("e ne w", {"win": "all_lit", "sinks": "[C1]"}, "no source that would light C1 reaches it", ["C1"]),
        ("e ew o", {"win": "all_lit", "sinks": "[C1]"}, "No wire leads into C1", ["C1"]),
        ("e ew w", {"win": "all_lit"}, "There are no `sinks`", []),
        ("e ne w|o n o", {"win": "all_lit", "sinks": "[C1, B2]"}, "reaches it", ["C1"]),
        (
            "o s o|e ne o|o n o",
            {"win": "all_lit", "sources": "[A2]", "sinks": "[B1, B3]"},
            "two ways",
            ["B1", "B3"],
        ),
    ],
)
def test_it_says_why_a_level_is_impossible(tiles, settings, reason, marked):
    result = puzzlet.solve(wires(tiles, **{"sources": "[A1]", **settings}))
    assert (result.verdict, result.marked) == ("unsolvable", marked)
    assert reason in result.reason


@pytest.mark.parametrize(("middle", "verdict"), [("ne", "unsolvable"), ("ne/sw", "solvable")])
def test_a_route_passes_a_tile_twice_only_by_two_wires(middle, verdict):
    # Power must leave B2, go round the lamp, and come back through B2.
    puzzle = wires(f"o ne ew ne|e {middle} w ns|o ne ew ne", "all_lit", sources="[A2]", sinks="[C2]")
    assert puzzlet.solve(puzzle).verdict == verdict


def test_the_limit_on_moves_is_weighed():
    def verdict(limit):
        return puzzlet.solve(
            wires("e ns ns w", "all_lit", top=f"lose: moves >= {limit}", sources="[A1]", sinks="[D1]")
        )

    assert verdict(2).verdict == "solvable"
    assert verdict(1).reason == "It takes at least 2 moves, and the limit allows 1."


def test_a_term_that_it_does_not_know_is_never_proved_wrongly():
    puzzle = wires("e ns w", "all_lit and moves >= 3", sources="[A1]", sinks="[C1]")
    result = puzzlet.solve(puzzle)
    assert (result.verdict, result.par) == ("solvable", 3)


def test_moves_are_ordered_so_that_no_short_loses_the_game():
    # Turning B1 first would join red to blue, through C1.
    tiles, terminals = "e ns esw ns w|o o n o o", {"sources": "{A1: red, C2: blue}", "sinks": "{E1: red}"}
    result = puzzlet.solve(wires(tiles, "all_lit and shorts == 0", top="lose: shorts > 0", **terminals))
    assert (result.par, result.optimal) == (4, True)
    assert result.moves.index("cw B1") > result.moves.index("cw C1")


def test_the_example_with_gears_takes_four_moves():
    result = puzzlet.solve(puzzlet.load(EXAMPLES / "geared-wires.yaml"), seconds=600)
    assert (result.par, result.optimal) == (4, True)


@pytest.mark.parametrize("grid", ["square", "hex", "octagonal"])
def test_a_large_board_with_gears_is_solved(grid):
    links = ", ".join(f"{a}{row}: {{{b}{row}: {by}}}" for row in range(1, 8) for a, b, by in ("BC1", "CE2"))
    text = (
        wires(grid=f"{{type: {grid}, size: [7, 7]}}", generate="{unique: true}", sources="[D4]")
        .fixed(3)
        .to_yaml()
    )
    text = text.replace("win:", f"  - {{type: linked-move, drives: turn, links: {{{links}}}}}\nwin:")
    assert puzzlet.solve(puzzlet.loads(text), seconds=600, proving=0).verdict == "solvable"


def test_many_ambiguous_places_are_counted_and_the_shortest_is_proved():
    puzzle = wires(grid="{size: [60, 60]}", generate="{}", sources="[B2]", fixed="[]").fixed(1)
    result = puzzlet.solve(puzzle, seconds=600)
    assert (result.optimal, result.unique) == (True, False)
    assert result.details["solutions"] > 100
    assert 20 < len(result.marked) < 400


def test_with_no_time_the_verdict_is_unknown():
    puzzle = wires(grid="{size: [30, 30]}", generate="{}", sources="[A1]", sinks="[Z30]", win="all_lit")
    assert puzzlet.solve(puzzle, seconds=0).verdict == "unknown"


@pytest.mark.parametrize("win", ["all_connected", "all_lit"])
def test_following_hints_wins_even_after_wrong_moves(win):
    puzzle = wires(None, win, "{size: [4, 4]}", generate="{unique: true}", sources="[A1]", sinks="[D4]")
    game = puzzle.start(5)
    game.play("cw B2, ccw C3")
    for _ in range(puzzlet.solve(puzzle, seed=5).par + 2):
        if game.status == "playing":
            game.play(", ".join(hint(puzzle, game.record(), seconds=600).moves))
    assert game.status == "won"


@pytest.mark.parametrize(
    ("tiles", "difficulty", "decoys"),
    [
        ("e ne o o o o o o o|o n o o o o o o o", "easy", 0),
        ("e nes ew ew w o o o o|o n o o o o o o o", "easy", 1),
        ("e nes ew ew ew w o o o|o n o o o o o o o", "medium", 1),
        ("e nes ew ew ew ew ew ew w|o n o o o o o o o", "hard", 1),
    ],
)
def test_a_route_is_graded_by_its_longest_false_trail(tiles, difficulty, decoys, monkeypatch):
    # These boards are one move from their win, so the rule about `greedy` would hide the solver's grade.
    monkeypatch.setattr("puzzlet.analysis.rating._greedy_always_wins", lambda *_: False)
    result = puzzlet.solve(wires(tiles, "all_lit", sources="[A1]", sinks="[B2]"))
    assert (result.difficulty, result.details["decoys"]) == (difficulty, decoys)


def test_a_win_that_is_not_proved_shortest_is_still_replayed_in_bulk(monkeypatch):
    monkeypatch.setattr("puzzlet_rules.rotate_connect.solver.networks._POLISHING_SHARE", 0)
    puzzle = wires(grid="{size: [30, 30]}", generate="{}", sources="[B2]", fixed="[]").fixed(1)
    result, game = puzzlet.solve(puzzle, seconds=600), puzzle.start()
    assert (result.optimal, result.unique) == (None, False)
    game.play(", ".join(result.moves))
    assert game.status == "won"


def test_a_board_whose_every_dead_end_is_a_lamp_is_won_by_the_last_move():
    net = wires(grid="{size: [12, 12]}", generate="{difficulty: hard}", sources="[F6]", fixed="[]").fixed(2)
    tokens = [token for row in net.start().board for token in row]
    lamps = [name for name, token in zip(net.spec.board.grid.names, tokens, strict=True) if len(token) == 1]
    text = net.to_yaml().replace(
        "fixed: []", f"fixed: []\n    sinks: {[each for each in lamps if each != 'F6']}"
    )
    puzzle = puzzlet.loads(text.replace("all_connected", "all_lit"))
    rule, state = rule_and_state(puzzle.start())
    position = Position(rule.board, rule.poses(state), rule.turnable(state), prices_for(["cw", "ccw"]))
    whole = NetworkSearch(position, CONNECTED).run(Budget(600))
    found = RouteSearch(position, Goal(lit=True), list(rule.board.sinks)).run(Budget(0), whole.turns)
    assert found.is_direct
    game = puzzle.start()
    game.play(", ".join(position.moves(found.turns, found.order)))
    assert game.status == "won"
