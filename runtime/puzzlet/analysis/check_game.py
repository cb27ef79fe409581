"""What is wrong with a game as a whole, rather than with one of its levels."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from puzzlet.analysis.check import Check
from puzzlet.definition.catalogue import Catalogue, Chapter
from puzzlet.faults import Fault, Place, PuzzleError, quoted
from puzzlet.script import Constant

_STARS_IF_UNKNOWN = 1_000


class Findings(NamedTuple):
    faults: list[Fault]
    warnings: list[Fault]


def check_game(catalogue: Catalogue, checks: Sequence[Check | None]) -> Findings:
    """`checks` has one for each of the catalogue's levels, or None for a level that is not checked yet."""
    done = [each for each in checks if each]
    first = {each.id: each for each in reversed(done)}
    faults = [
        fault for each in done if first[each.id] is not each for fault in shared_id(each, [first[each.id]])
    ]
    return Findings(faults + closed_chapters(catalogue, checks), unused(done) if all(checks) else [])


def shared_id(level: Check, earlier: Sequence[Check]) -> list[Fault]:
    """A fault if a level is filed under an earlier one's id."""
    message = f"Another level is also filed under {quoted(level.id)}. Give each its own `id`."
    return (
        [Fault(message, Place(level.file))]
        if level.id and any(each.id == level.id for each in earlier)
        else []
    )


def unused(checks: Sequence[Check]) -> list[Fault]:
    """The warnings about things that these levels declare and none of them uses."""
    if any(each.most_stars is None for each in checks):
        return []  # A level that did not load may be the one that uses them.
    used = {_identity(thing) for each in checks for thing, is_used in each.usage.items() if is_used}
    declared = {_identity(thing): thing for each in checks for thing in each.usage}
    return [thing for key, thing in declared.items() if key not in used]


def _identity(thing: Fault) -> object:
    # One file has two spellings where a level is listed and another extends it.
    return thing.message, thing.place and replace(thing.place, file=os.path.realpath(thing.place.file))


def closed_chapters(catalogue: Catalogue, checks: Sequence[Check | None]) -> list[Fault]:
    """The faults of `unlock`: it is out of reach, divides by zero, or is a bare number."""
    most = (
        _STARS_IF_UNKNOWN if each is None or each.most_stars is None else each.most_stars for each in checks
    )
    stars = [sum(islice(most, len(chapter.levels))) for chapter in catalogue.chapters]
    return list(_unlock_faults(catalogue.chapters, stars))


def _unlock_faults(chapters: Sequence[Chapter], stars: Sequence[int]) -> Iterator[Fault]:
    """A chapter's own stars cannot open it, so chapters are opened one by one, as a player would."""
    closed = dict(enumerate(chapters))
    earned = most = 0
    while earned <= most and closed:
        for index, chapter in list(closed.items()):
            try:
                is_open = chapter.is_open(earned)
            except PuzzleError as error:
                yield from (
                    Fault(f"{each.message[:-1]} when `stars` is {earned}.", each.place)
                    for each in error.faults
                )
                is_open = True
            if is_open:
                most += stars[index]
                del closed[index]
        earned += 1
    for index, chapter in enumerate(chapters):
        if not (unlock := chapter.unlock):
            continue
        if isinstance(unlock.root, Constant) and not isinstance(unlock.root.value, bool):
            message = f"`unlock` is a condition, and a bare number is none. Did you mean `stars >= {unlock}`?"
            yield Fault(message, unlock.text.place)
        elif index in closed:
            reach = f"the chapters that can be opened give at most {most} star{'' if most == 1 else 's'}"
            yield Fault(f"The chapter {quoted(chapter.title)} never opens: {reach}.", unlock.text.place)
