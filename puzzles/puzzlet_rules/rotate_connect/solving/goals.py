"""What `win` asks of a board."""

from collections.abc import Iterable
from dataclasses import dataclass

from puzzlet import limits
from puzzlet.script import Expression, Range, truth_range
from puzzlet_rules.rotate_connect.power import Power


@dataclass(frozen=True)
class Goal:
    sealed: bool = False
    """No leaks."""
    powered: bool = False
    no_loops: bool = False
    no_shorts: bool = False
    lit: bool = False
    is_all: bool = True
    """Whether `win` asks nothing more than this."""

    def holds(self, power: Power) -> bool:
        return not (
            (self.sealed and power.leaks)
            or (self.powered and power.powered < power.tiles)
            or (self.no_loops and power.loops)
            or (self.no_shorts and power.shorts)
            or (self.lit and not power.all_lit)
        )


CONNECTED = Goal(sealed=True, powered=True, no_loops=True)


def read_goal(terms: Iterable[Expression], tiles: int, sinks: int) -> Goal:
    """A term counts, however it is worded, if it holds only when one fact is at its best."""
    some: Range = (1, limits.NUMBER)
    best_and_worse: dict[str, tuple[int, Range, tuple[str, ...]]] = {
        "all_connected": (True, (False, False), ("sealed", "powered", "no_loops")),
        "all_lit": (True, (False, False), ("lit",)),
        "leaks": (0, some, ("sealed",)),
        "loops": (0, some, ("no_loops",)),
        "shorts": (0, some, ("no_shorts",)),
        "powered": (tiles, (0, tiles - 1), ("powered",)),
    }
    if sinks:
        best_and_worse["lit"] = (sinks, (0, sinks - 1), ("lit",))
    constants: dict[str, Range] = {"tiles": (tiles, tiles), "sinks": (sinks, sinks)}
    wanted = {}
    for term in terms:
        demands: tuple[str, ...] = ()
        names = list(term.names - constants.keys())
        if len(names) == 1 and names[0] in best_and_worse:
            best, worse, meaning = best_and_worse[names[0]]
            holds = truth_range(term.root, (constants | {names[0]: (best, best)}).__getitem__)[0]
            holds_sooner = truth_range(term.root, (constants | {names[0]: worse}).__getitem__)[1]
            demands = meaning if holds and not holds_sooner else ()
        wanted |= dict.fromkeys(demands, True) or {"is_all": False}
    return Goal(**wanted)
