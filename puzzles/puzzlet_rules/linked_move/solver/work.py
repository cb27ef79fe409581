"""How much a solution asks of a person, from which the level's rating comes."""

from collections.abc import Sequence

from puzzlet_rules.linked_move.links import Numbers
from puzzlet_rules.linked_move.solver.effort import Press
from puzzlet_rules.linked_move.solver.model import Machine

_MOST_FOR_PLAIN_MOVES = 10
_FOR_A_REPEAT, _FOR_A_DETOUR = 0.4, 3.5
_FOR_A_LEVER = 0.06
"""Each linked move that must be found makes all the others this much harder."""
_MOST_FOLLOWED, _LONGEST_FOLLOWED = 8, 150


def work(machine: Machine, start: Numbers, plan: Sequence[Press]) -> float:
    """What a solution asks of a person: finding the pieces that move others, and the moves that look like mistakes.

    Pieces that move nothing else need no thought, so however many there are, they alone leave a board easy.
    """
    pulled = {cell: len(machine.pulls[cell]) - 1 for cell, _ in plan}
    linked = [press for press in plan if pulled[press[0]]]
    plain, levers = len(plan) - len(linked), set(linked)
    finding = sum(1 + min(pulled[cell], _MOST_FOLLOWED) / 4 for cell, _ in levers)
    detours = _detours(machine, start, plan) if linked else 0
    reasoning = finding + _FOR_A_REPEAT * (len(linked) - len(levers)) + _FOR_A_DETOUR * detours
    return _MOST_FOR_PLAIN_MOVES * plain / (plain + 15) + reasoning * (1 + _FOR_A_LEVER * len(levers))


def _detours(machine: Machine, start: Numbers, plan: Sequence[Press]) -> float:
    """How many moves bring the pieces no nearer. A run of one such move counts once."""
    heights, ends = start.tolist(), start.tolist()
    for press in plan:
        machine.play(ends, press)

    def gain(press: Press) -> int:
        track, total = machine.track, 0
        for piece, amount in machine.pulls[press[0]]:
            for height, sign in (heights[piece], 1), (track.land(heights[piece] + press[1] * amount), -1):
                gap = abs(height - ends[piece])
                total += sign * (min(gap, track.size - gap) if track.wraps else gap)
        return total

    waiting, detours, last = list(plan[:_LONGEST_FOLLOWED]), 0, None
    while waiting:
        # Where order does not matter, a player is free to begin with the moves that look best.
        press = max(dict.fromkeys(waiting), key=gain) if machine.track.wraps else waiting[0]
        detours += gain(press) <= 0 and press != last
        machine.play(heights, press)
        waiting.remove(last := press)
    return detours * max(1, len(plan) / _LONGEST_FOLLOWED)
