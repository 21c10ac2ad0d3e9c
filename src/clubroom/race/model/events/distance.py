"""How far an event is, and the reading of a distance as people write it."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted
from clubroom.race.model.timing.times import RaceTime

METRES_IN_A_MILE = Decimal("1609.344")
METRES_IN_A_KILOMETRE = Decimal(1000)

# Anything shorter in "m" is surely miles, as in "10m", and must not be taken for metres.
_FEWEST_METRES = 60
_MOST_METRES = 1_000_000
_LONGEST_TEXT = 40
_DISTANCE = re.compile(
    r"""
    (?: (?P<thousands>[0-9]{1,3}(?:,[0-9]{3})+) (?=[ ]?m(?:et|$))  # 1,500 m
      | (?P<number>[0-9]{1,6}(?:[.,][0-9]{1,4})?)
    )
    [ -]?
    (?: (?P<kilometres>k|kms?|kilomet(?:re|er)s?) | (?P<miles>mi|miles?) | m|met(?:re|er)s? )
    """,
    re.VERBOSE,
)


class Distance(NamedTuple):
    """The length of an event, with the words for it in the unit that it was given in."""

    metres: Decimal
    words: str

    def __str__(self) -> str:
        return self.words

    @property
    def miles(self) -> Decimal:
        """The miles on which sums per mile are due: to the nearest tenth, such as 13.1 (R4)."""
        return (self.metres / METRES_IN_A_MILE).quantize(Decimal("0.1"), ROUND_HALF_UP)

    @property
    def in_figures(self) -> str:
        """The distance as a certificate gives it: "26.2 miles" for a marathon, or "10 km"."""
        return f"{self.miles} miles" if self in (MARATHON, HALF_MARATHON) else self.words

    def pace(self, time: RaceTime, metres: Decimal = METRES_IN_A_MILE) -> int:
        """Work out the seconds that a finisher took on average for each mile, or other length."""
        return round(time.official * metres / self.metres / 1000)


MARATHON = Distance(Decimal(42_195), "marathon")
HALF_MARATHON = Distance(Decimal("21097.5"), "half marathon")

_BY_NAME = {
    "marathon": MARATHON,
    "full marathon": MARATHON,
    "full": MARATHON,
    "half marathon": HALF_MARATHON,
    "half-marathon": HALF_MARATHON,
    "half": HALF_MARATHON,
    "mile": Distance(METRES_IN_A_MILE, "1 mile"),
}


def read_distance(text: str) -> Distance:
    """Read `marathon`, `half`, or a length with its unit, such as `10k`, `5mi` or `800m`."""
    line = lower_case_line(text, _LONGEST_TEXT)
    if line in _BY_NAME:
        return _BY_NAME[line]
    if found := _DISTANCE.fullmatch(line):
        distance = _distance_in(found)
        if _FEWEST_METRES <= distance.metres <= _MOST_METRES:
            return distance
    raise ClubroomError(
        f"{quoted(text)} is not a race's distance.",
        "Write marathon, half, or such as 10k, 5mi or 800m. For miles, write mi.",
    )


def _distance_in(found: re.Match[str]) -> Distance:
    if found["thousands"]:
        number = Decimal(found["thousands"].replace(",", ""))
    else:
        number = Decimal(found["number"].replace(",", "."))
    figure = f"{number.normalize():f}"
    if found["kilometres"]:
        return Distance(number * METRES_IN_A_KILOMETRE, f"{figure} km")
    if found["miles"]:
        return Distance(number * METRES_IN_A_MILE, "1 mile" if number == 1 else f"{figure} miles")
    return Distance(number, f"{figure} m")
