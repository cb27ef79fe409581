"""What `win` asks of a board."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from puzzlet import limits
from puzzlet.script import Expression, Range, truth_range


@dataclass(frozen=True)
class Goal:
    sealed: bool = False
    """No leaks."""
    powered: bool = False
    no_loops: bool = False
    no_shorts: bool = False
    lit: bool = False
    spare_lamps: int = 0
    """How many may stay dark."""
    is_all: bool = True
    """Whether `win` asks nothing more than this."""


CONNECTED = Goal(sealed=True, powered=True, no_loops=True)


def read_goal(terms: Iterable[Expression], tiles: int, sinks: int) -> Goal:
    """A term counts, however it is worded, if it holds exactly when one fact is good enough."""
    zero, some, yes, no = (0, 0), (1, limits.NUMBER), (True, True), (False, False)
    good_and_bad: dict[str, tuple[Range, Range, tuple[str, ...]]] = {
        "all_connected": (yes, no, ("sealed", "powered", "no_loops")),
        "all_lit": (yes, no, ("lit",)),
        "leaks": (zero, some, ("sealed",)),
        "loops": (zero, some, ("no_loops",)),
        "shorts": (zero, some, ("no_shorts",)),
        "powered": ((tiles, tiles), (0, tiles - 1), ("powered",)),
    }
    constants: dict[str, Range] = {"tiles": (tiles, tiles), "sinks": (sinks, sinks)}

    def truth(term: Expression, name: str, values: Range) -> tuple[bool, bool]:
        return truth_range(term.root, (constants | {name: values}).__getitem__)

    wanted: dict[str, bool] = {}
    lamps: list[int] = []
    for term in terms:
        name, *others = term.names - constants.keys() or [""]
        good, bad, demands = good_and_bad.get(name, (no, no, ()))
        needed = sinks
        if name == "lit" and not others:
            needed = bisect_left(range(sinks), True, key=lambda lit: truth(term, "lit", (0, lit))[1])
            good, bad, demands = (needed, sinks), (0, needed - 1), ("lit",) if needed else ()
        if demands and not others and truth(term, name, good)[0] and not truth(term, name, bad)[1]:
            wanted |= dict.fromkeys(demands, True)
            lamps += [needed] * ("lit" in demands)
        else:
            wanted["is_all"] = False
    return Goal(**wanted, spare_lamps=sinks - max(lamps, default=sinks))
