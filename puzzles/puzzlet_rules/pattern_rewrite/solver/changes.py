"""What the rules can and cannot do to each thing, worked out from their patterns alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from puzzlet_rules.pattern_rewrite.language.patterns import PICKED, Pattern, Term
from puzzlet_rules.pattern_rewrite.language.rulebook import Rulebook

Masks = NDArray[np.int64]


def union(masks: Iterable[int]) -> int:
    """All the bits that any of the masks has."""
    return reduce(or_, masks, 0)


class Changes:
    """Each member may claim that more can happen than really can, and never less."""

    def __init__(self, book: Rulebook) -> None:
        self.book, self.things = book, book.things
        puts = [put for pattern in book.in_play for put in pattern.puts]
        self.made = union(put.things for put in puts if put.how != "carry")
        self.carried = union(put.things for put in puts if put.how == "carry")
        self.lost = union(map(self._lost_by, book.in_play))
        """The things that may leave the board."""
        self.loose = self.lost | self.carried
        """The things that may leave their cells."""

    def _may_hold(self, term: Term) -> int:
        held = union(self.things.layers) & ~term.forbids
        for test in (test for test in term.tests if test.wanted):
            layers = self.things.layers_of(test.things) | self.things.main * test.or_empty
            if layers in self.things.layers:
                held &= ~layers | test.things
        return held

    def _lost_by(self, pattern: Pattern) -> int:
        lost = 0
        shifting = [term for index, term in enumerate(pattern.terms) if not pattern.is_aligned(index)]
        for index, (term, result) in enumerate(zip(pattern.terms, pattern.results, strict=True)):
            carried = (put.things for put in pattern.puts if put.how == "carry" and put.source == index)
            lost |= term.lifts & ~union(carried)
            written = result.clears | union(self.things.layers_of(put.things) for put in result.puts)
            for under in [term] if pattern.is_aligned(index) else shifting:
                lost |= written & self._may_hold(under) & ~under.lifts
        return lost

    def roaming(self, cells: Masks) -> int:
        """The things that may come to a cell, from this board on."""
        return union(np.unique(cells).tolist()) & self.loose | self.made

    def possible(self, cells: Masks) -> Masks:
        """For each cell, the things that it may ever hold."""
        fixed, roaming = cells & ~self.loose, self.roaming(cells)
        found = fixed.copy()
        for layer in self.things.layers:
            found[fixed & layer == 0] |= roaming & layer
        return found

    def steps_to(self, movers: int, targets: Sequence[int], cells: Masks) -> tuple[NDArray[np.float64], bool]:
        """For each cell, the fewest applications of rules that could take one of these things to a target.

        Only fixed things stand in the way. Also returns whether an infinite number is a proof.
        """
        carrying = [
            pattern
            for pattern in self.book.in_play
            if any(put.how == "carry" and put.things & movers for put in pattern.puts)
        ]
        is_exact = not movers & self.things.joined and not any(pattern.has_runs for pattern in carrying)
        fixed, possible = cells & ~self.loose, self.possible(cells)
        comes_from: list[set[int]] = [set() for _ in cells]
        if is_exact:
            pairs = [pair for each in carrying for pair in self._carries(each, movers, fixed, possible)]
        else:
            free = np.flatnonzero(possible & movers).astype(np.int64)
            pairs = [(free, steps[free]) for steps in self.book.directions.steps]
        for starts, ends in pairs:
            for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
                if end >= 0:
                    comes_from[end].add(start)
        distances, waiting = dict.fromkeys(targets, 0), list(targets)
        for cell in waiting:
            for start in comes_from[cell] - distances.keys():
                distances[start] = distances[cell] + 1
                waiting.append(start)
        return np.array([distances.get(cell, np.inf) for cell in range(len(cells))], np.float64), is_exact

    def _carries(
        self, pattern: Pattern, movers: int, fixed: Masks, possible: Masks
    ) -> Iterator[tuple[Masks, Masks]]:
        """The cells from and to which a rule with no runs may carry these things."""
        directions = self.book.directions
        every = range(len(directions.names))
        for way in pattern.directions if pattern.directions and not pattern.turns else every:
            places = [directions.orders[way]]
            for _ in pattern.terms[1:]:
                places.append(np.where(places[-1] >= 0, directions.steps[way][places[-1]], -1))
            fits = np.ones(len(places[0]), np.bool_)
            for term, at in zip(pattern.terms, places, strict=True):
                fits &= (at >= 0) & (fixed[at] & term.forbids == 0)
                for test in (test for test in term.tests if test.wanted and test.like != PICKED):
                    may_be_empty = test.or_empty & (fixed[at] & self.things.main == 0)
                    fits &= (possible[at] & test.things != 0) | may_be_empty
            for index, result in enumerate(pattern.results):
                for put in result.puts:
                    if put.how == "carry" and put.things & movers:
                        yield places[put.source][fits], places[index][fits]

    def may_fire(self, present: int) -> tuple[set[Pattern], int]:
        """The rules, those of `start` too, whose things can all be on the board, and those things."""
        firing: set[Pattern] = set()
        while ready := [
            pattern
            for pattern in self.book.patterns
            if pattern not in firing
            and all(
                test.things & present or test.or_empty or test.like == PICKED or not test.wanted
                for term in pattern.terms
                if not term.is_run
                for test in term.tests
            )
        ]:
            firing.update(ready)
            made = (put for each in ready for put in each.puts if put.how in ("new", "next", "random"))
            present |= union(put.things for put in made)
        return firing, present
