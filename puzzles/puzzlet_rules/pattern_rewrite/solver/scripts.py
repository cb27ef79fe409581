"""A level's scripts as the runtime lowers them, with the tables that join them to the board."""

from typing import Any, NamedTuple

import numpy as np

from puzzlet.analysis.kit import Problem, Program
from puzzlet.plugin import vm
from puzzlet_rules.pattern_rewrite.core.tables import PLACES, SIGNALS_ROOM
from puzzlet_rules.pattern_rewrite.language.things import EMPTY
from puzzlet_rules.pattern_rewrite.rule import PatternRewrite


class Script(NamedTuple):
    """A text is its rank among the program's texts."""

    code: Any
    before: Any
    """The program's memory before a move."""
    memory: Any
    """And after it."""
    dice: Any
    """The stream that `random` draws from."""
    queue: Any
    facts: Any
    """The slot for each of `Goal.facts`."""
    deciding: Any
    """The slots that a position's key holds."""
    signals: Any
    """For each rule, the number of its signal, or 0 if no script hears one."""
    things: Any
    """At `bit % PLACES`, a thing's word and its value."""
    cells: Any
    """Each cell's name."""


class Scripts(NamedTuple):
    facts: tuple[str, ...]
    """Those of the board that are read."""
    script: Script


def _numbers(*values: int) -> Any:
    return np.array(values, np.int64)


NO_SCRIPTS = Scripts(
    (),
    Script(
        np.zeros((1, 4), np.int64), np.zeros(0), np.zeros(0), _numbers(0), np.zeros((1, 1)),
        _numbers(), _numbers(), _numbers(), np.zeros((1, 2)), _numbers(),
    ),
)  # fmt: skip


def scripts_of(problem: Problem[PatternRewrite]) -> Scripts | None:
    """None where only the engine can play the game: it has a button, a clock, a method's call or another board."""
    if not problem.is_alone or problem.scripts_call_methods:
        return None
    rule = problem.rule
    program = Program(
        problem, words=[EMPTY, *(str(thing.word) for thing in rule.things.all), *rule.grid.names]
    )
    if not program.is_exact or program.needs_waits or program.buttons:
        return None
    ranks = {text: rank for rank, text in enumerate(program.texts)}
    things = np.tile([float(ranks[EMPTY]), 0], (PLACES, 1))
    for thing in rule.things.all:
        things[thing.bit % PLACES] = ranks[str(thing.word)], thing.value
    numbers = {name: number for number, name in enumerate(rule.signals, 1) if name in program.handlers}
    # The cost measures each goal against how far off it is when it is first assessed.
    vm.run_each.python(program.code, program.memory[None], vm.ON_ASSESS, _numbers(0))
    script = Script(
        program.code,
        program.memory,
        program.memory.copy(),
        _numbers(problem.script_chance),
        np.zeros((SIGNALS_ROOM // 3 + 1, vm.MOST_ARGUMENTS + 1)),
        _numbers(*program.fact_slots.values()),
        _numbers(*(slot for slot in program.deciding if slot not in program.fact_slots.values())),
        _numbers(*(numbers.get(pattern.signal, 0) for pattern in rule.book.patterns)),
        things,
        _numbers(*map(ranks.__getitem__, rule.grid.names)),
    )
    return Scripts(tuple(program.fact_slots), script)
