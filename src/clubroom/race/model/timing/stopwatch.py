"""The reading of one line of a stopwatch's list of times, or of a list of race numbers."""

import re

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.race.model.timing.marks import UNKNOWN_FINISHER, bib_text, number_in
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time

_CHARACTERS_SEARCHED = 500

# A date, with any time of day after it, which must not be taken for a runner's time.
_DATE = re.compile(
    r"""
    \b [0-9]{1,4} (?P<separator>[/-]) [0-9]{1,2} (?P=separator) [0-9]{1,4}  # 18/04/2027
    (?: [ T,]+ [0-9]{1,2}:[0-9:.]+ )?                                       # 10:00:00
    """,
    re.VERBOSE,
)
_TIME = re.compile(
    r"""
    (?<![0-9:]) [0-9]{1,3} (?::[0-9]{2}){1,2}  # 18:03 or 1:18:03
    (?P<fraction>
        \.[0-9]{1,3}                           # .25
      | ,[0-9]{1,3} (?![0-9]*:)                # ,25 unless the comma is followed by another time
    )?
    """,
    re.VERBOSE,
)
_WORD = re.compile(r'[^\s,;"|]+')


def time_in_line(line: str, unit: TimeUnit | None) -> RaceTime | None:
    """Find the time in a line of a stopwatch's list, or return None if there is none above zero.

    Many stopwatches list a lap's time beside the running total, so the longest time is taken.
    A short time that has a fraction, such as 18:03.2, is in minutes whatever the `unit`.
    """
    without_dates = _DATE.sub(" ", line[:_CHARACTERS_SEARCHED])
    times = []
    for found in _TIME.finditer(without_dates):
        text = found.group()
        is_zero = not text.strip("0:.,")
        if not is_zero:
            times.append(read_time(text, TimeUnit.MINUTES if found["fraction"] else unit))
    return max(times, default=None)


def number_in_line(line: str, position: int) -> str | None:
    """Find the race number in a line of a list, or return None if the line has no digits.

    The number may follow its `position` in the list, as in "3. 406". It may also be ? for a
    finisher whose number is unknown.
    """
    words = _WORD.findall(line[:_CHARACTERS_SEARCHED])
    if len(words) == 2 and words[0].rstrip(".):") == str(position):
        del words[0]
    if len(words) == 1:
        word = words[0]
        if word == UNKNOWN_FINISHER or number_in(word):
            return bib_text(word)
    if not any(map(str.isdigit, line)):
        return None
    raise ClubroomError(
        f"{quoted(line.strip())} is not one number.",
        "Give one to a line, or ? for someone unknown.",
    )
