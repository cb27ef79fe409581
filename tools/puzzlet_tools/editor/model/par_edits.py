"""Writing what play and analysis have found into the level: its stars, its limit on moves and its solution."""

import puzzlet
from puzzlet.analysis.playtest_report import Playtest
from puzzlet.analysis.tune.conditions import limits_in
from puzzlet.analysis.tune.version import Reword, reworded
from puzzlet.definition.editing import Spot, get
from puzzlet.plugin.brushes import Edit, Set, stars_for
from puzzlet_tools.editor.model.conditions import Row, joined, rows_of
from puzzlet_tools.editor.model.session import Session

_WIDEST_LINE = 80


def proposed_stars(session: Session) -> list[str]:
    """From par. Where the solver has seen chance that a player cannot, from the bots' wins instead."""
    analysis, game = session.project.analysis, session.revision.game
    if game and game.world.scene.plays_with_chance:
        moves = sorted(analysis.playtest.winning_moves) if analysis.playtest else []
        limits = [moves[len(moves) // 2], moves[len(moves) // 10]] if moves else []
        return [f"moves <= {limit}" for limit in limits]
    if analysis.solution is None or not analysis.solution.par:
        return []
    rule_editor, par = session.rule_editor, analysis.solution.par
    is_whole_level = (
        rule_editor.brushes is not None and not rule_editor.spot.node and not rule_editor.data.get("children")
    )
    return list(rule_editor.brushes.stars(par)) if is_whole_level and rule_editor.brushes else stars_for(par)


def set_stars(session: Session) -> None:
    """Write the `proposed_stars`."""
    session.edit_top([Set(("stars",), proposed_stars(session), "puzzle")], "Set the stars")


def set_move_limit(session: Session, playtest: Playtest, rate: float) -> None:
    """Write the limit on moves at which this share of the bots' games is won."""
    game, wanted = session.revision.game, playtest.move_limit_for(rate)
    assert game and wanted
    data, edits = session.revision.merged_node(Spot()).data, list[Edit]()
    for limit, bound in limits_in(game.world, "moves")[:1]:
        for edit in bound.shifted(wanted - limit.last(game.world.facts)):
            is_in_words = isinstance(edit, Reword)
            edits.append(
                Set(edit.path, reworded(get(data, edit.path), *edit[1:]), "puzzle") if is_in_words else edit
            )
    lose = joined([*rows_of(data.get("lose"), "or"), Row(f"moves >= {wanted}")], "or")
    session.edit_top(edits or [Set(("lose",), lose, "puzzle")], "Set the limit on moves")


def keep_solution(session: Session, won: puzzlet.Game) -> None:
    """Where there is chance, the moves win only with the seed that they were played with."""
    moves = won.history
    if not won.world.scene.is_timed:
        moves = [move for move in moves if not move.startswith("wait ")]
    lines = [""]
    for move in moves:
        if lines[-1] and len(lines[-1]) + len(move) > _WIDEST_LINE:
            lines.append("")
        lines[-1] += f", {move}" if lines[-1] else move
    edits: list[Edit] = [Set(("solution",), "\n".join(lines), "puzzle")]
    if won.world.has_chance:
        edits.append(Set(("seed",), won.seed, "puzzle"))
    session.edit_top(edits, "Keep the solution")


def keep_teaching(session: Session, game: puzzlet.Game, moves: list[str]) -> None:
    """Write moves as the level's `teach` steps. Words that the steps had stay, in their order."""
    old = session.revision.merged.get("teach")
    kept = [dict(each) for each in old if isinstance(each, dict)] if isinstance(old, list) else []
    coming, steps = list(moves), []
    for step in kept:
        if not step.get("move") or coming:
            steps.append({**step, "move": coming.pop(0)} if step.get("move") else step)
    edits: list[Edit] = [Set(("teach",), [*steps, *({"say": "", "move": move} for move in coming)], "puzzle")]
    # On another deal these moves would not be there to make.
    edits += [Set(("seed",), game.seed, "puzzle")] * game.world.has_chance
    session.edit_top(edits, "Record steps")
