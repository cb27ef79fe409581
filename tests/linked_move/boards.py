"""Boards for these tests, and a model of the rule that shares no code with it."""

import json
from collections import deque
from typing import NamedTuple

from hypothesis import strategies as st

import puzzlet

LIMITS = ["clamp", "block", "jam", "wrap"]
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def level(grid="line", win="aligned", more=None, **settings):
    rules = [{"type": "linked-move", **settings}]
    return puzzlet.loads(json.dumps({"grid": grid, "rules": rules, "win": win, **(more or {})}))


def positions(game):
    return [int(token) for row in game.board for token in row if token != "."]


class Model(NamedTuple):
    """A line of pieces, with the keys that a designer writes."""

    range: list[int]
    start: list[int]
    target: list[int] | str
    links: dict[str, dict[str, int]]
    limit: str
    fixed: list[str]
    directions: list[str]

    def level(self, win="aligned", **more):
        return level(win=win, more=more, **self._asdict())

    def moves(self):
        free = [name for name in LETTERS[: len(self.start)] if name not in self.fixed]
        return [f"{verb} {name}" for name in free for verb in self.directions]

    def after(self, position, move):
        (low, high), (verb, name), moved = self.range, move.split(), list(position)
        for other, amount in {name: 1, **self.links.get(name, {})}.items():
            moved[LETTERS.index(other)] += amount if verb == "up" else -amount
        if self.limit == "wrap":
            return tuple((each - low) % (high - low + 1) + low for each in moved)
        if self.limit == "clamp":
            return tuple(min(high, max(low, each)) for each in moved)
        return tuple(moved if low <= min(moved) and max(moved) <= high else position)

    def is_aligned(self, position):
        return len(set(position)) == 1 if self.target == "same" else list(position) == self.target

    def wins(self, won=None, lost=lambda position: False):
        """Each winning position that play can reach, with the fewest moves that it takes."""
        won, moves = won or self.is_aligned, self.moves()
        depths, waiting, wins = {tuple(self.start): 0}, deque([tuple(self.start)]), {}
        while waiting:
            position = waiting.popleft()
            if won(position):
                wins[position] = depths[position]
            elif not lost(position):
                for move in moves:
                    if (onward := self.after(position, move)) not in depths:
                        depths[onward] = depths[position] + 1
                        waiting.append(onward)
        return wins


@st.composite
def models(draw, pieces=(2, 4), sizes=(2, 6), limits=LIMITS):
    names = LETTERS[: draw(st.integers(*pieces))]
    low, size = draw(st.integers(-2, 1)), draw(st.integers(*sizes))
    row = st.lists(st.integers(low, low + size - 1), min_size=len(names), max_size=len(names))
    pulls = st.dictionaries(st.sampled_from(names), st.sampled_from([1, -1, 2, -2, 0, 3]), max_size=2)
    return Model(
        [low, low + size - 1],
        draw(row),
        draw(st.one_of(row, row, st.just("same"))),
        {name: draw(pulls) for name in names},
        draw(st.sampled_from(limits)),
        draw(st.lists(st.sampled_from(names), max_size=1)),
        draw(st.sampled_from([["up", "down"], ["up", "down"], ["down", "up"], ["up"], ["down"]])),
    )
