"""Bots. The expert is the runtime's own, which follows the solver."""

import math
from collections.abc import Sequence

import numpy as np

from puzzlet.analysis.kit import Bots, Problem, Skill, count_work
from puzzlet.plugin import Chance
from puzzlet_rules.rotate_connect.power import Power
from puzzlet_rules.rotate_connect.rule import RotateConnect
from puzzlet_rules.rotate_connect.solver.decoys import LONGEST_TRAIL, Arrival, Maze
from puzzlet_rules.rotate_connect.solver.deducer import Deducer
from puzzlet_rules.rotate_connect.solver.deduction import EASY, FAILED
from puzzlet_rules.rotate_connect.solver.goals import Goal
from puzzlet_rules.rotate_connect.solver.move_order import is_geared
from puzzlet_rules.rotate_connect.solver.solver import position_of
from puzzlet_rules.rotate_connect.solver.turns_to_moves import Position

_ATTEMPTS = 8
_PACE = 1000
_WORK_ON_A_CHOICE, _WORK_ON_A_TILE = 400, 60
_WHIM = 1.3
"""How far chance may outweigh a greedy bot's judgement: a little more than one tile."""


class WiresBots(Bots[RotateConnect]):
    def pace(self, problem: Problem[RotateConnect]) -> int:
        return _PACE

    def choose(self, problem: Problem[RotateConnect], skill: Skill, chance: Chance) -> Sequence[str] | None:
        rule = problem.rule
        if skill == "expert" or (skill == "greedy" and is_geared(problem)):
            return None
        if skill == "greedy":
            count_work(_WORK_ON_A_CHOICE + rule.grid.count)
            position, goal = position_of(problem)
            power, has_begun = rule.power(problem.state), bool(problem.state.turns.any())
            if goal.sealed or goal.powered:
                moves = _fit_tiles(position, power, goal, chance)
            elif goal.lit and power.lit < power.sinks:
                moves = next(
                    filter(None, (_chase_lamp(position, power, chance, has_begun) for _ in range(_ATTEMPTS))),
                    [],
                )
            else:
                return None
            if moves:
                return moves
        cells = np.flatnonzero(rule.turnable(problem.state))
        verb, cell = chance.pick(rule.settings.directions), int(cells[chance.below(len(cells))])
        # A greedy bot that is stuck tries a tile's other turns and puts it back. Flailing would win any small board.
        return [f"{verb} {rule.grid.name(cell)}"] * (int(rule.grid.sides[cell]) if skill == "greedy" else 1)


def _fit_tiles(position: Position, power: Power, goal: Goal, chance: Chance) -> list[str]:
    """Set the tiles that the edges force. After that, turn one tile at a fault so that it meets more ends."""
    board, domains = position.board, position.domains
    deducer = Deducer(board, position.poses, position.free, goal)
    if deducer.deduce(position.poses, EASY) != FAILED:
        domains = deducer.domains.astype(np.int32)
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

    def gain(option: tuple[int, int]) -> int:
        cell, turn = option
        ends = board.tables.colours[board.tables.after[position.poses[cell], turn]] != 0
        return int((ends & facing[cell]).sum() - power.joined[cell].sum())

    if not (options := [option for option in options if gain(option) > 0]):
        return []
    cell, turn = chance.pick(options)
    turns = np.zeros(board.count, np.int32)
    turns[cell] = turn
    return position.moves(turns)


def _chase_lamp(position: Position, power: Power, chance: Chance, has_begun: bool) -> list[str]:
    """Lead power toward a dark lamp until it arrives or is stuck.

    It sees through an easy false trail. Once it has begun, it never goes back on a fork that still looks right.
    """
    board, centres = position.board, position.board.grid.centres
    maze = Maze(board, position.poses, position.free)
    sink = chance.pick([cell for cell in board.sinks if cell not in power.lit_cells])
    sources = [cell for cell in board.sources if board.gives[cell] & board.takes[sink]]
    if not sources:
        return []
    here, chosen = Arrival(chance.pick(sources)), dict[int, int]()

    def is_hopeful(arrival: Arrival, sight: int, passed: list[int]) -> bool:
        if arrival.cell in chosen or arrival.cell in passed:
            return False
        further = (
            is_hopeful(there, sight - 1, [*passed, arrival.cell]) for there in maze.next_tiles(arrival)
        )
        return arrival.cell == sink or sight == 0 or any(further)

    def effort(turn: int) -> int:
        return int(position.prices.of_turn[position.periods[here.cell], turn])

    def dislike(option: tuple[int, Arrival]) -> float:
        there = centres[option[1].cell]
        tiles_away = math.dist(there, centres[sink]) / math.dist(there, centres[here.cell])
        return tiles_away + 0.1 * effort(option[0]) + 2 * _WHIM * chance.fraction()

    while here.cell != sink:
        options = [
            each for each in maze.onward(here) if is_hopeful(each[1], LONGEST_TRAIL["easy"], [here.cell])
        ]
        if not options:
            break
        taken = [option for option in options if has_begun and option[0] == 0]
        turn, there = min(taken or options, key=dislike)
        chosen[here.cell], here = turn, there
    else:
        chosen[sink] = min((passage.turn for passage in maze.passages(here)), key=effort)
    count_work(_WORK_ON_A_TILE * len(chosen))
    turns, order = np.zeros(board.count, np.int32), np.array(list(chosen), np.intp)
    turns[order] = list(chosen.values())
    return position.moves(turns, order)
