"""Reading the lines of a stopwatch's list, and of a list of numbers."""

import re

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, bib_text, number_in
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time

_DATE = re.compile(r"\b[0-9]{1,4}([/-])[0-9]{1,2}\1[0-9]{1,4}(?:[ T,]+[0-9]{1,2}:[0-9:.]+)?")
_TIME = re.compile(r"(?<![0-9:])[0-9]{1,3}(?::[0-9]{2}){1,2}(\.[0-9]{1,3}|,[0-9]{1,3}(?![0-9]*:))?")


def time_in_line(line: str, unit: TimeUnit | None) -> RaceTime | None:
    """Of a lap's time and the running total, the total. With a fraction, 18:03.2 is in minutes."""
    found = _TIME.finditer(_DATE.sub(" ", line[:500]))
    times = (
        read_time(each[0], TimeUnit.MINUTES if each[1] else unit)
        for each in found
        if each[0].strip("0:.,")
    )
    return max(times, default=None)


def number_in_line(line: str, position: int) -> str | None:
    """It may follow its position in the list. A line with no digits holds none."""
    words = [each for each in re.split(r"""[\s,;"|]+""", line[:500]) if each]
    if len(words) == 2 and words[0].rstrip(".):") == str(position):
        del words[0]
    if words == [UNKNOWN_FINISHER] or (len(words) == 1 and number_in(words[0])):
        return bib_text(words[0])
    if not any(map(str.isdigit, line)):
        return None
    raise ClubroomError(
        f"{quoted(line.strip())} is not one number.",
        "Give one to a line, or ? for someone unknown.",
    )
