"""Age grades, which compare a time with the best that is possible at the runner's age and sex."""

from bisect import bisect_left
from decimal import Decimal
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.distance import Distance
from clubroom.race.model.results.age_grade_tables import (
    MENS_FACTORS,
    OPEN_STANDARDS,
    WOMENS_FACTORS,
)
from clubroom.race.model.timing.plausible_times import plausible_times
from clubroom.race.model.timing.times import RaceTime

_METRES = [metres for metres, _, _ in OPEN_STANDARDS]
_OPEN_SECONDS = {
    Sex.MALE: [mens for _, mens, _ in OPEN_STANDARDS],
    Sex.FEMALE: [womens for _, _, womens in OPEN_STANDARDS],
}
_FACTOR_TABLES = {Sex.MALE: MENS_FACTORS, Sex.FEMALE: WOMENS_FACTORS}
_FACTOR_SCALE = 10_000


class _Standard(NamedTuple):
    """The time that would be graded 100%, and the shortest that is graded at all."""

    best_seconds: float
    fewest_seconds: float


def age_grade(sex: Sex, age: int, distance: Distance, time: RaceTime) -> float | None:
    """Grade a time on foot as a percentage to two decimals, such as 64.06 (R2).

    The time is rounded up first. There is no grade for a sex, age or distance outside the tables,
    nor for a time in which nobody could run the distance.
    """
    standard = _standard_for(sex, age, distance.metres)
    seconds = time.official / 1000
    if standard is None or seconds < standard.fewest_seconds:
        return None
    return round(100 * standard.best_seconds / seconds, 2)


@lru_cache(maxsize=2048)  # Thousands of finishers have a few hundred ages and distances.
def _standard_for(sex: Sex, age: int, exact_metres: Decimal) -> _Standard | None:
    """Work out a standard, whose best time is the open one over the age's factor."""
    metres = float(exact_metres)
    if sex not in _FACTOR_TABLES or not _METRES[0] <= metres <= _METRES[-1]:
        return None
    factors = _factors_by_age(sex).get(age)
    if factors is None:
        return None

    # Between two of the tables' distances, their author goes by the logarithm of the distance.
    longer = max(1, bisect_left(_METRES, metres))
    shorter = longer - 1
    share = log(metres / _METRES[shorter]) / log(_METRES[longer] / _METRES[shorter])
    factor = factors[shorter] + share * (factors[longer] - factors[shorter])
    standards = _OPEN_SECONDS[sex]
    standard: float = standards[shorter] * (standards[longer] / standards[shorter]) ** share
    shortest = plausible_times(Distance(exact_metres, ""), RaceClass.RUNNER).shortest
    return _Standard(standard / factor, shortest / 1000)


@cache
def _factors_by_age(sex: Sex) -> dict[int, list[float]]:
    """Read one sex's table into each age's factors, one for every distance."""
    by_age = {}
    for line in _FACTOR_TABLES[sex].splitlines():
        age, *figures = map(int, line.split())
        factors = [figure / _FACTOR_SCALE for figure in figures]
        beyond_the_marathon = [factors[-1]] * (len(_METRES) - len(factors))
        by_age[age] = factors + beyond_the_marathon
    return by_age
