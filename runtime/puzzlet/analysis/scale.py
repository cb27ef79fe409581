"""The scale of ratings, from 0 to 100, and the grades that are its thirds."""

import math

from puzzlet.analysis.solver_api import Answer, Difficulty

GRADES: dict[Difficulty, tuple[float, float]] = {"easy": (0, 33.9), "medium": (34, 66.9), "hard": (67, 100)}
"""The least and the greatest rating of each grade."""

_MIDDLE_WORK, _SLOPE = 26, 0.92
_MIDDLE_WORK_IN_A_GRADE, _SLOPE_IN_A_GRADE = 60, 0.7


def grade_of(rating: float) -> Difficulty:
    """The grade that a rating lies in."""
    return next((grade for grade, (_, most) in GRADES.items() if round(rating, 1) <= most), "hard")


def rating_for_work(work: float) -> float:
    """It rises with the logarithm of the work, and flattens toward both ends without reaching them."""
    return 100 * _share(work, _MIDDLE_WORK, _SLOPE)


def work_of(answer: Answer) -> float | None:
    """A solver's `work` and `difficulty` as one amount, which can be added to other boards'."""
    if answer.difficulty is None:
        return answer.work
    least, most = GRADES[answer.difficulty]
    work = len(answer.moves) if answer.work is None else answer.work
    rating = least + (most - least) * _share(work, _MIDDLE_WORK_IN_A_GRADE, _SLOPE_IN_A_GRADE)
    return _MIDDLE_WORK * math.pow(rating / (100 - rating), 1 / _SLOPE)


def _share(work: float, middle: float, slope: float) -> float:
    odds = math.pow(min(max(work, 0), 1e12) / middle, slope)
    return odds / (1 + odds)
