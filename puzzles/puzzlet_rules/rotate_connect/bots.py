"""Bots. The expert is the runtime's own, which follows the solver."""

from collections.abc import Sequence

import numpy as np

from puzzlet.analysis.kit import Bots, Problem, Skill
from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.rule import RotateConnect
from puzzlet_rules.rotate_connect.solver import position_of
from puzzlet_rules.rotate_connect.solving.deduction import EASY, FAILED
from puzzlet_rules.rotate_connect.solving.goals import Goal
from puzzlet_rules.rotate_connect.solving.playing import is_geared
from puzzlet_rules.rotate_connect.solving.reasoning import Reasoner
from puzzlet_rules.rotate_connect.solving.turning import Position

_WHIM = 1.3
"""How far chance may outweigh a greedy bot's judgement: a little more than one connection, or one tile."""


class WiresBots(Bots[RotateConnect]):
    def choose(self, problem: Problem[RotateConnect], skill: Skill, chance: Chance) -> Sequence[str] | None:
        rule = problem.rule
        if skill == "random":
            cells = np.flatnonzero(rule.turnable(problem.state))
            return [
                f"{chance.pick(rule.settings.directions)} {rule.grid.name(cells[chance.below(len(cells))])}"
            ]
        if skill == "expert" or is_geared(problem):
            return None
        position, goal = position_of(problem)
        power = rule.power(problem.state)
        if goal.sealed or goal.powered:
            return _fit_tiles(position, power, goal, chance)
        return _chase_lamp(position, power, chance) if goal.lit and power.lit < power.sinks else None


def _fit_tiles(position: Position, power: Power, goal: Goal, chance: Chance) -> list[str]:
    """Set the tiles that the edges force. After that, turn one tile at a fault to meet the most ends."""
    board, domains = position.board, position.domains
    reasoner = Reasoner(board, position.poses, position.free, goal)
    if reasoner.deduce(position.poses, EASY) != FAILED:
        domains = reasoner.domains.astype(np.int32)
    if moves := position.moves(position.prices.cheapest[position.periods, domains]):
        return moves
    facing = np.append(power.ends.ravel(), False)[board.opposite].reshape(power.ends.shape)
    faulty = (
        (facing | power.ends) & ~power.joined
        if power.leaks
        else power.looped | (power.ends & (power.live == 0))
    )
    cells = np.flatnonzero(faulty.any(axis=1) & (domains > 1))
    options = [
        (cell, turn) for cell in cells.tolist() for turn in range(1, board.width) if domains[cell] >> turn & 1
    ]
    if not options:
        return []

    def gain(option: tuple[int, int]) -> float:
        cell, turn = option
        ends = board.tables.colours[board.tables.after[position.poses[cell], turn]] != 0
        return int((ends & facing[cell]).sum() - power.joined[cell].sum()) + _WHIM * chance.fraction()

    cell, turn = max((chance.pick(options) for _ in range(8)), key=gain)
    turns = np.zeros(board.count, np.int32)
    turns[cell] = turn
    return position.moves(turns)


def _chase_lamp(position: Position, power: Power, chance: Chance) -> list[str]:
    """Lead power toward a dark lamp, looking one tile ahead, until it arrives or is stuck."""
    board, tables, centres = position.board, position.board.tables, position.board.grid.centres
    sink = chance.pick([cell for cell in board.sinks if cell not in power.lit_cells])
    sources = [cell for cell in board.sources if board.gives[cell] & board.takes[sink]]
    if not sources:
        return []
    cell, entry, turns, order = chance.pick(sources), -1, np.zeros(board.count, np.int32), {}

    def fitting(cell: int, entry: int) -> list[tuple[int, list[int]]]:
        """The turns that take power at a side, each with the sides by which it can leave."""
        found = []
        for turn in range(position.domains.item(cell).bit_length()):
            wire = tables.wire[tables.after[position.poses[cell], turn]].tolist()
            if entry < 0 or wire[entry] >= 0:
                onward = [
                    side
                    for side, index in enumerate(wire)
                    if index >= 0 and (entry < 0 or index == wire[entry])
                ]
                found.append((turn, onward))
        return found

    while True:
        order[cell], options = None, []
        for turn, sides in fitting(cell, entry):
            effort = 0.1 * position.prices.of_turn[position.periods[cell], turn]
            if cell == sink:
                options.append((effort, turn, sink, entry))
            for side in () if cell == sink else sides:
                other, back = board.beside[cell][side], int(board.grid.facing[cell, side])
                if other >= 0 and other not in order and fitting(other, back):
                    tiles_away = np.hypot(*centres[other] - centres[sink]) / np.hypot(
                        *centres[other] - centres[cell]
                    )
                    options.append((effort + tiles_away + 2 * _WHIM * chance.fraction(), turn, other, back))
        if not options:
            break
        _, turns[cell], following, entry = min(options)
        if cell == sink:
            break
        cell = following
    return position.moves(turns, np.array(list(order), np.intp))
