"""What a component's solver and bots are written against."""

from puzzlet.analysis.budget import Budget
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
    "Answer",
    "Bots",
    "Budget",
    "Connection",
    "Difficulty",
    "Fault",
    "Outcome",
    "Person",
    "Problem",
    "Program",
    "Skill",
    "Solver",
    "Statement",
    "Streams",
    "Verdict",
]
