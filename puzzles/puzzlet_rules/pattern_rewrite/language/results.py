"""Reading the right side of a rule against its left."""

from puzzlet.plugin import Located, quoted
from puzzlet_rules.pattern_rewrite.language.cells import Cell, Part, wrong
from puzzlet_rules.pattern_rewrite.language.patterns import PICKED, Put, Result
from puzzlet_rules.pattern_rewrite.language.things import Things

MOST_RUNS = 4


class ResultReader:
    def __init__(self, things: Things) -> None:
        self.things = things

    def results(self, text: Located, left: list[Cell], right: list[Cell]) -> list[Result]:
        """What each cell on the right puts down, and where that comes from."""
        runs, other_runs = ([at for at, cell in enumerate(side) if cell.is_run] for side in (left, right))
        if len(runs) > MOST_RUNS:
            raise wrong(text, f"A rule may have at most {MOST_RUNS} runs. Split it into two rules.")
        if len(runs) != len(other_runs):
            message = f"The left has {len(runs)} of `...` and the right has {len(other_runs)}."
            raise wrong(right[0].text, f"{message} Write each run on both sides.")
        if len(left) != len(right):
            message = f"The left has {len(left)} cells and the right has {len(right)}."
            raise wrong(
                right[0].text, f"{message} Make them equal: `_` is an empty cell, and `any` stays as it is."
            )
        likes = _paired_runs(left, right, runs, other_runs)
        single = next((at for at, cell in enumerate(left) if not cell.is_run), 0)
        results = []
        for index, cell in enumerate(right):
            clears, puts, used = 0, [], 0
            for part in cell.parts:
                if not part.wanted or (part.or_empty and not part.function):
                    clears |= self._cleared(part)
                if part.wanted and (part.things or part.function):
                    puts.append(self._put(part, left, right, index, likes.get(index)))
                    if used & (layers := self.things.layers_of(part.things)):
                        raise wrong(cell.text, f"{quoted(cell.text)} puts two things on one layer. Keep one.")
                    used |= layers
                if part.function == "random" and part.or_empty:
                    clears |= self.things.main
            results.append(Result(likes.get(index, single), clears, tuple(puts)))
        return results

    def _cleared(self, part: Part) -> int:
        if part.wanted:
            return self.things.main
        if part.function:
            raise wrong(part.text, f"`{part.function}(…)` puts a thing down, so it cannot follow `-`.")
        return 0 if part.is_variable else part.things

    def _put(self, part: Part, left: list[Cell], right: list[Cell], index: int, run: int | None) -> Put:
        if part.function == "random":
            if part.is_variable:
                raise wrong(part.text, "`random(…)` takes a group or alternatives, such as `random(A|B)`.")
            choices = [thing.bit for thing in self.things.within(part.things)] + [0] * part.or_empty
            return Put("random", part.things, choices=tuple(choices))
        found = [at for at, cell in enumerate(left) if cell.has(part.key) and not cell.is_run]
        if run is not None and left[run].has(part.key):
            source = carried = run
        else:
            wanting = [at for at, cell in enumerate(right) if cell.has(part.key) and not cell.is_run]
            partner = _partners(found, wanting).get(index)
            is_one_thing = part.things.bit_count() == 1 and not part.or_empty and part.key != "$picked"
            if partner is None and is_one_thing and not part.function:
                return Put("new", part.things)
            source = _source(part, found, index) if partner is None else partner
            carried = -2 if partner is None else partner
        if part.function == "next":
            return Put("next", part.things, source, self._sequence(part))
        return Put("carry" if source == carried else "copy", part.things, source)

    def _sequence(self, part: Part) -> tuple[int, ...]:
        word, groups = part.key.removeprefix("$"), self.things.groups
        if group := groups.get(word) or (groups.get(word.rstrip("0123456789")) if part.is_variable else None):
            return tuple(thing.bit for thing in group)
        raise wrong(part.text, f"`next(…)` takes a group, and {quoted(part.text)} is none. List its `kinds`.")


def _paired_runs(left: list[Cell], right: list[Cell], runs: list[int], others: list[int]) -> dict[int, int]:
    """For each run on the right, the one on the left that is written alike, or else the next in order."""
    free, likes = list(runs), {}
    for at in others:
        if alike := [run for run in free if left[run].text.lower() == right[at].text.lower()]:
            likes[at] = free.pop(free.index(alike[0]))
    return likes | dict(zip([at for at in others if at not in likes], free, strict=True))


def _partners(found: list[int], wanting: list[int]) -> dict[int, int]:
    """Which cell on the left each on the right comes from. As many keep their order; otherwise some stay."""
    staying = set() if len(found) == len(wanting) else set(found) & set(wanting)
    moving = ([at for at in side if at not in staying] for side in (wanting, found))
    return {at: at for at in staying} | dict(zip(*moving, strict=False))


def _source(part: Part, found: list[int], index: int) -> int:
    if part.key == "$picked":
        return PICKED
    if index in found or (found and (part.is_variable or len(found) == 1)):
        return index if index in found else found[0]
    if found:
        raise wrong(
            part.text, f"The left has {quoted(part.text)} several times. Name the one with a variable."
        )
    cure = "" if part.is_variable else f", or write `random({part.text})` to pick one by chance"
    raise wrong(part.text, f"Which thing is {quoted(part.text)} here? Write it alike on the left{cure}.")
