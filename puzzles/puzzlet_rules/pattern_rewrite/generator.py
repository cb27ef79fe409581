"""Dealing a board: the rules of `start`, and then `scramble`."""

from puzzlet.plugin import Chance
from puzzlet_rules.pattern_rewrite.core.machine import Action, Machine

_TRIES = 20


def deal(machine: Machine, drawn: tuple[int, ...], scramble: int, chance: Chance) -> tuple[int, ...]:
    """The first board. A scramble avoids boards that it has been through, for as long as it can."""
    cells = machine.settle(drawn, chance, dealing=True)[0]
    seen = {cells}
    for _ in range(scramble):
        after = _random_move(machine, cells, seen, chance)
        if after is None:
            break
        seen.add(cells := after)
    return cells


def _random_move(
    machine: Machine, cells: tuple[int, ...], seen: set[tuple[int, ...]], chance: Chance
) -> tuple[int, ...] | None:
    # Trying a few candidates is far quicker than listing every legal move of a large board.
    for _ in range(_TRIES):
        outcome = machine.play(cells, Action(*chance.pick(machine.candidates)), chance)
        if outcome and outcome.cells not in seen:
            return outcome.cells
    actions, after = list(machine.legal(cells)), None
    chance.shuffle(actions)
    for action in actions[:_TRIES]:
        if (outcome := machine.play(cells, action, chance)) and (after := outcome.cells) not in seen:
            break
    return after
