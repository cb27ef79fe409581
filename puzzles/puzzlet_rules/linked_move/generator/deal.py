"""Dealing a start, links or both, so that the shortest solution has the length that was asked for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from puzzlet.plugin import Chance, Place, PuzzleError
from puzzlet_rules.linked_move.generator.scramble import scramble
from puzzlet_rules.linked_move.links import Links, Numbers
from puzzlet_rules.linked_move.settings import SIGNS
from puzzlet_rules.linked_move.solver.effort import Effort
from puzzlet_rules.linked_move.solver.model import Machine
from puzzlet_rules.linked_move.solver.shortest import goals_for, nearest, shortest
from puzzlet_rules.linked_move.state import State

if TYPE_CHECKING:
    from puzzlet_rules.linked_move.rule import LinkedMove

_WORK = 4_000_000
_WORK_A_PIECE = 150
_WORK_A_TRY = 5_000
"""More than it takes, so that a hopeless request on a small board is soon given up."""
_LINKS_TRIED_AT_LEAST = 3
_ALL_IN_REACH = 8
_LONG = 0.7


def deal(
    rule: "LinkedMove", lengths: Sequence[int], strength: int, chance: Chance, place: Place | None
) -> State:
    """`lengths` is nothing, one length, or the least and the most."""
    usual = _usual_length(rule)
    least, most = (lengths[0], lengths[-1]) if lengths else (1, usual)
    if rule.track.wraps:
        # Order does not matter, so no piece is moved right round, or more than half way if it can go back.
        turns = rule.track.size // 2 if rule.directions[1:] else rule.track.size - 1
        if least > (bound := turns * (len(rule.grid.cells) - len(rule.fixed))):
            raise PuzzleError.at(place, f"No board of this size and range takes more than {bound} moves.")
    dealer = _Dealer(rule, least, most, strength, chance)
    if rule.drawn is None:
        given = None if rule.settings.links is None else rule.links
        state = dealer.start(chance.between(least, most) if lengths else usual, given)
    else:
        state = dealer.links_for_start()
    if state is None:
        asked = f"{least} to {most} moves" if least < most else f"{least} move{'s' * (least > 1)}"
        longest = f" The longest that it found takes {dealer.longest}." if 0 < dealer.longest < least else ""
        message = f"The generator could not make a board whose shortest solution takes {asked}.{longest}"
        raise PuzzleError.at(place, f"{message} Ask for another length, or change the range or the links.")
    return state


def deal_start(rule: "LinkedMove", links: Links, chance: Chance) -> State | None:
    """For the editor: a start that can be won with these links, if there is one."""
    usual = _usual_length(rule)
    return _Dealer(rule, 1, 2 * usual, 1, chance).start(chance.between(usual, 2 * usual), links)


def _usual_length(rule: "LinkedMove") -> int:
    return min(12, max(4, len(rule.grid.cells) // 3))


class _Dealer:
    def __init__(self, rule: "LinkedMove", least: int, most: int, strength: int, chance: Chance) -> None:
        self.rule, self.least, self.most, self.chance = rule, least, most, chance
        self.strength = min(strength, rule.track.size - 1)
        self.signs = [SIGNS[verb] for verb in rule.directions]
        self.work = _WORK + _WORK_A_PIECE * len(rule.grid.cells)
        self.longest = 0
        # Where pieces are clamped, many or strong links are short cuts: a long solution needs few and weak ones.
        unlinked = len(rule.grid.cells) * (rule.track.size // 2)
        self.is_lean = rule.track.limit == "clamp" and least > _LONG * unlinked

    def machine(self, links: Links) -> Machine:
        self.work -= _WORK_A_TRY + 12 * len(self.rule.grid.cells)
        return Machine.of(self.rule.grid, self.rule.track, self.signs, links, self.rule.fixed)

    def share(self, fraction: float) -> Effort:
        """Set aside a part of the work. The caller adds what is left of it back to `work`."""
        effort = Effort(self.work * fraction)
        self.work -= int(effort.work)
        return effort

    def start(self, wanted: int, given: Links | None) -> State | None:
        rule = self.rule
        while self.work > 0:
            links = given or Links.from_table(rule.grid, self.random_links())
            machine = self.machine(links)
            effort = self.share(1 if given else 1 / _LINKS_TRIED_AT_LEAST)
            start, length = scramble(
                machine, goals_for(machine, rule.target), wanted, self.most, self.chance, effort
            )
            self.work += int(effort.work)
            self.longest = max(self.longest, length)
            if length >= self.least:
                heights = np.zeros(rule.grid.count, np.uint8)
                heights[machine.cells] = start
                return State(heights.tobytes(), links, rule.fixed, par=length)
            if given:
                break
            self.is_lean |= rule.track.limit == "clamp" and self.work < _WORK * 0.9
        return None

    def amount(self) -> int:
        # Most links are weak, since those are the ones that players can follow.
        size = min(self.chance.between(1, self.strength), self.chance.between(1, self.strength))
        return (1 if self.is_lean else size) * self.chance.pick((-1, 1))

    def random_links(self) -> dict[int, dict[int, int]]:
        """On a small board a piece may pull any other, and on a large one those within two steps."""
        grid, chance = self.rule.grid, self.chance
        table: dict[int, dict[int, int]] = {}
        for source in grid.cells:
            table[source] = {}
            for _ in range(1 if self.is_lean else chance.between(1, 2)):
                other = source
                if len(grid.cells) > _ALL_IN_REACH:
                    for _ in range(chance.between(1, 2)):
                        other = chance.pick(grid.beside(other) or [other])
                elif grid.cells[1:]:
                    other = chance.pick([cell for cell in grid.cells if cell != source])
                if other != source:
                    table[source][other] = 1 if self.rule.track == (2, "wrap") else self.amount()
        return table

    def links_for_start(self) -> State | None:
        rule, attempt = self.rule, 0
        assert rule.drawn is not None
        while self.work > 0:
            table, attempt = self.random_links(), attempt + 1
            if attempt % 2 == 0 or len(rule.grid.cells) > _ALL_IN_REACH:
                self.fit(table, rule.drawn.astype(np.int64))
            links = Links.from_table(rule.grid, table)
            machine, effort = self.machine(links), self.share(1 / _LINKS_TRIED_AT_LEAST)
            start = rule.drawn[machine.cells].astype(np.int64)
            found = nearest(shortest(machine, start, goals_for(machine, rule.target), effort))
            self.work += int(effort.work)
            if found.optimal:
                self.longest = max(self.longest, found.length)
                if self.least <= found.length <= self.most:
                    return State(rule.drawn.tobytes(), links, rule.fixed, par=found.length)
        return None

    def fit(self, table: dict[int, dict[int, int]], start: Numbers) -> None:
        """Choose a solution, and bend the links of its pieces until it leads from the start to the target."""
        rule, chance, size = self.rule, self.chance, self.rule.track.size
        gaps = (
            (start[chance.pick(rule.grid.cells)] if rule.target is None else rule.target) - start
        ).tolist()
        if rule.track.wraps:
            gaps = [(gap + (size - 1) // 2) % size - (size - 1) // 2 for gap in gaps]
        # Moving a piece toward its own target needs no link to make up for it.
        steps = [
            (cell, sign)
            for cell in rule.grid.cells
            if cell not in rule.fixed
            for sign in self.signs
            for _ in range(max(0, gaps[cell] * sign))
        ]
        chance.shuffle(steps)
        counts: dict[int, int] = {}
        for cell, sign in steps[: chance.between(self.least, self.most)]:
            counts[cell], table[cell] = counts.get(cell, 0) + sign, {}
            gaps[cell] -= sign
        levers = list(counts)
        for cell in rule.grid.cells if levers else ():
            first = chance.below(len(levers))
            for turn in range(len(levers)):
                lever = levers[(first + turn) % len(levers)]
                if not gaps[cell]:
                    break
                if lever != cell and (
                    amount := max(-self.strength, min(self.strength, int(gaps[cell] / counts[lever])))
                ):
                    table[lever][cell] = amount
                    gaps[cell] -= amount * counts[lever]
