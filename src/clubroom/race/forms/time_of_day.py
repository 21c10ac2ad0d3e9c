"""The reading of a time of day, as people write one on a rota."""

import re
from datetime import time

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted

_TIME_OF_DAY = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-5][0-9]))?(?::00)? ?(?P<half>am|pm)?"
)


def read_time_of_day(text: str) -> time:
    """Read a time such as 09:30, 9.30, 0930, 9h30 or 1pm."""
    if found := _TIME_OF_DAY.fullmatch(text.lower()):
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        if found["half"] is None and hour <= 23:
            return time(hour, minute)
        if found["half"] == "am" and hour <= 12:
            return time(hour % 12, minute)
        if found["half"] == "pm" and hour <= 12:
            return time(hour % 12 + 12, minute)
    raise ClubroomError(f"{quoted(text)} is not a time of day.", "Write one such as 09:30.")
