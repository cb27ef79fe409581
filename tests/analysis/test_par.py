"""The fact `par` of dealt boards, and the choice of a fair seed."""

import pytest

import puzzlet
from puzzlet.analysis.fair_deal import moves_lacking, start_fairly

NET = "{type: rotate-connect, generate: {unique: true}, sources: [B2]}"
DEALT = {
    "network": f"grid: {{size: [4, 4]}}\nrules: [{NET}]\nwin: all_connected\n",
    "ambiguous network": "grid: {size: [6, 6], wrap: true}\nwin: all_connected\n"
    "rules: [{type: rotate-connect, generate: {}, sources: [B2], directions: [cw]}]\n",
    "lamp": "grid: {size: [6, 6]}\nwin: all_lit\n"
    "rules: [{type: rotate-connect, generate: {}, sources: [A1], sinks: [F6]}]\n",
    "scrambled": "rules: [{type: rotate-connect, tiles: [e ew sw, es ew nw, ne ew w], scramble: true, "
    "sources: [A1], sinks: [C3]}]\nwin: all_lit\n",
    "pillars": "grid: {type: line, size: 4}\nrules: [{type: linked-move, generate: {moves: [3, 6]}}]\n"
    "win: aligned\n",
}


@pytest.mark.parametrize("text", DEALT.values(), ids=DEALT)
def test_par_is_the_shortest_win_and_outlives_the_generator(text):
    puzzle = puzzlet.loads(text + "lose: moves >= par")
    for seed in range(4):
        game, solution = puzzle.start(seed), puzzlet.solve(puzzle, seed=seed)
        assert (game.facts["par"], solution.optimal) == (solution.par, True)
        game.play(solution.moves[0])
        assert puzzle.resume(game.record()).facts == game.facts
        assert (
            puzzlet.loads(puzzlet.generate(puzzle, seed=seed).to_yaml()).start().facts["par"] == solution.par
        )


@pytest.mark.parametrize("kind", ["network", "pillars"])
def test_a_var_hides_par(kind):
    assert puzzlet.loads(DEALT[kind] + "vars: {par: 99}\nlose: moves >= par").start().facts["par"] == 99


def test_a_drawn_board_has_no_par():
    with pytest.raises(puzzlet.PuzzleError, match="par"):
        puzzlet.loads("rules: [{type: linked-move, start: [1, 2]}]\nwin: aligned\nlose: moves >= par")


def test_a_player_is_dealt_only_boards_within_the_limit():
    puzzle = puzzlet.loads(DEALT["network"] + "lose: moves >= 12")
    assert sum(puzzle.start(seed).facts["par"] > 12 for seed in range(20)) > 5
    assert all(start_fairly(puzzle).facts["par"] <= 12 for _ in range(20))


def test_the_pars_of_children_add_up():
    child = f"{{grid: {{size: [4, 4]}}, rules: [{NET}], win: all_connected}}"
    game = puzzlet.loads(
        f"children: {{a: {child}, b: {child}}}\nwin: a.won and b.won\nlose: moves >= 20"
    ).start()
    assert moves_lacking(game.world) == game.facts["a.par"] + game.facts["b.par"] - 20
