"""What must hold on any board, checked against a plain reading of the rules that shares no code with them."""

import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzzlet
from puzzlet_rules.match_cascade.effects import Cleared, Fell
from tests.support import orbs
from tests.support.orbs import loaded, rule_of, state_of

seeds = st.integers(0, 10**6)


def tokens(game):
    return [token for row in game.board for token in row]


def matched(grid, cells):
    """The cells in runs of three."""
    found, half = set(), len(grid.shapes[0]) // 2
    for cell, side in itertools.product(grid.cells, range(half)):
        run = [grid.neighbours[cell, side], cell, grid.neighbours[cell, side + half]]
        if min(run) >= 0 and cells[cell].isalpha() and len({cells[each] for each in run}) == 1:
            found.update(map(int, run))
    return found


def settled(grid, cells):
    """The board after all cascades with no refill, and the sizes of each round's combos."""
    cells, rounds = list(cells), []
    while gone := matched(grid, cells):
        rounds.append([])
        while gone:
            group = [gone.pop()]
            for cell in group:
                near = [each for each in grid.beside(cell) if each in gone and cells[each] == cells[cell]]
                gone.difference_update(near)
                group += near
            rounds[-1].append(len(group))
            for cell in group:
                cells[cell] = "_"
        for column in range(grid.columns):
            places = [cell for cell in range(column, grid.count, grid.columns) if cells[cell] != "."]
            for cell, token in zip(
                places, sorted((cells[each] for each in places), key="_".__ne__), strict=True
            ):
                cells[cell] = token
    return cells, rounds


def random_play(game, seed, count=6):
    chance = random.Random(seed)
    for _ in range(count):
        if game.status != "playing":
            return
        events = game.play(chance.choice(list(game.world.moves())))
        yield next(each for each in events if hasattr(each, "step"))


@given(orbs.settings(plain=True, inputs=["swap", "drag"]), seeds)
def test_a_start_has_a_legal_move_and_no_match(settings, seed):
    game = loaded(**settings).start(seed)
    assert not matched(rule_of(game).grid, tokens(game))
    assert "?" not in tokens(game)
    game.play(next(game.world.moves()))


@given(orbs.settings(plain=True, inputs=["drag"], refills=["none"]), seeds)
def test_a_long_drag_settles_as_the_plain_rules_say(settings, seed):
    game, chance = loaded(**settings).start(seed), random.Random(seed)
    grid, cells = rule_of(game).grid, tokens(game)
    path = [chance.choice([cell for cell in grid.cells if grid.beside(cell)])]
    for _ in range(40):
        path.append(chance.choice(grid.beside(path[-1])))
        cells[path[-2]], cells[path[-1]] = cells[path[-1]], cells[path[-2]]
    game.play("drag " + " ".join(map(grid.name, path)))
    board, rounds = settled(grid, cells)
    assert tokens(game) == board
    assert (game.facts["combos"], game.facts["chain"]) == (sum(map(len, rounds)), len(rounds))
    assert game.facts["points"] == sum(10 * sum(sizes) * at for at, sizes in enumerate(rounds, 1))


@given(orbs.settings(plain=True, inputs=["swap"], most=5), seeds)
def test_a_swap_is_legal_only_between_neighbours_that_match(settings, seed):
    game = loaded(**settings).start(seed)
    grid, before = rule_of(game).grid, (game.facts, game.board)
    listed = set(game.world.moves())
    for first, second in itertools.combinations(grid.cells, 2):
        cells, names = tokens(game), (grid.name(first), grid.name(second))
        cells[first], cells[second] = cells[second], cells[first]
        legal = second in grid.beside(first) and bool(matched(grid, cells))
        assert legal == bool(listed & {"swap {} {}".format(*names), "swap {1} {0}".format(*names)})
        if not legal:
            with pytest.raises(puzzlet.IllegalMove):
                game.play("swap {} {}".format(*names))
    assert (game.facts, game.board) == before


@given(orbs.settings(plain=True, refills=["random"]), seeds)
def test_random_refills_fill_every_cell_and_leave_no_match_and_a_move(settings, seed):
    game = loaded(**settings).start(seed)
    for _ in random_play(game, seed):
        assert "_" not in tokens(game)
        assert settings["input"] == "tap" or not matched(rule_of(game).grid, tokens(game))
        assert game.status == "playing"
        assert list(game.world.moves())


@given(orbs.settings(), seeds)
def test_a_game_goes_on_only_while_there_is_a_move(settings, seed):
    game = loaded(**settings).start(seed)
    for _ in random_play(game, seed, 12):
        assert (game.status == "playing") == bool(rule_of(game).moves(state_of(game)))


@given(orbs.settings(), seeds)
def test_no_free_piece_is_left_above_a_gap_and_the_facts_count_the_board(settings, seed):
    game = loaded(**settings).start(seed)
    rule = rule_of(game)
    for _ in random_play(game, seed):
        state, cells = state_of(game), tokens(game)
        for column in range(rule.grid.columns):
            stack = [cell for cell in range(column, len(cells), rule.grid.columns) if cells[cell] != "."]
            for above, below in itertools.pairwise(stack):
                assert not (cells[below] == "_" and cells[above] != "_" and rule.is_free(state, above))
        for name in [*settings["kinds"], *settings["blockers"]]:
            assert game.facts[f"remaining.{name}"] == sum(token.split(":")[0] == name for token in cells)
        assert game.facts["remaining.ice"] == sum(
            rule.covers(state, cell).get("ice", 0) for cell in rule.grid.cells
        )


@given(orbs.settings(), seeds)
def test_the_stages_lead_to_the_result_and_never_put_two_pieces_in_a_cell(settings, seed):
    game = loaded(**settings).start(seed)
    rule, before = rule_of(game), state_of(game)
    for change in random_play(game, seed):
        last = rule.preview(before, change.step.effects.path)
        for stage in change.step.effects.stages():
            if isinstance(stage, Fell):
                cells = list(last.kind)
                for source, target in stage.falls:
                    assert cells[target] == 0 != cells[source]
                    cells[target], cells[source] = cells[source], 0
                for target in (leg.cell for leg in stage.legs if leg.source < 0):
                    assert cells[target] == 0
                    cells[target] = stage.state.kind[target]
                assert bytes(cells) == stage.state.kind
            elif isinstance(stage, Cleared):
                struck = [cell for each in [*stage.combos, *stage.blasts] for cell in each.cells]
                assert len(struck) == len(set(struck))
            last = stage.state
        before = state_of(game)
        assert (last.kind, last.extra, last.layers) == (before.kind, before.extra, before.layers)


@given(orbs.settings(), seeds)
def test_a_generated_level_and_a_saved_game_play_on_as_the_first_did(settings, seed):
    puzzle = loaded(**settings)
    game = puzzle.start(seed)
    list(random_play(game, seed, 3))
    resumed, written = puzzle.resume(game.record()), puzzlet.loads(puzzle.fixed(seed).to_yaml()).start()
    for move in game.history:
        written.play(move)
    assert (resumed.board, resumed.facts) == (game.board, game.facts) == (written.board, written.facts)
