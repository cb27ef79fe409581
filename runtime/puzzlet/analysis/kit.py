"""What a component's solver, bots and edits are written against."""

from puzzlet.analysis.budget import Budget, count_work
from puzzlet.analysis.edits_api import Aim, Change, Edits, GoalAmounts, Knob, MoveLimit
from puzzlet.analysis.lowering import Program
from puzzlet.analysis.problem import Problem
from puzzlet.analysis.solver_api import (
    Answer,
    Bots,
    Difficulty,
    Outcome,
    Person,
    Skill,
    Solver,
    Streams,
    Verdict,
)
from puzzlet.definition.spec import Connection, Statement
from puzzlet.faults import Fault

__all__ = [
    "Aim",
    "Answer",
    "Bots",
    "Budget",
    "Change",
    "Connection",
    "Difficulty",
    "Edits",
    "Fault",
    "GoalAmounts",
    "Knob",
    "MoveLimit",
    "Outcome",
    "Person",
    "Problem",
    "Program",
    "Skill",
    "Solver",
    "Statement",
    "Streams",
    "Verdict",
    "count_work",
]
