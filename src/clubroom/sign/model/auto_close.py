"""Whether the calendar can be trusted to close days with nobody watching."""

from datetime import date, timedelta
from itertools import pairwise

from clubroom.common.domain.dates import date_in_words
from clubroom.sign.model.calendar import DAY
from clubroom.sign.model.message_set import MessageSet

_LONGEST_GAP = timedelta(7)


def first_known_day(messages: MessageSet) -> date | None:
    """Where the open days begin: the latest closing, or else the first start or showing."""
    if messages.calendar.latest:
        return messages.calendar.closed_through
    return min([*messages.shown_days, *(each.start for each in messages.current)], default=None)


def doubt_about(today: date, messages: MessageSet) -> str | None:
    """Why days should be left to the shopkeeper, if they should (S7).

    It goes by the books and not by memory, so that restarting does not hide a jump.
    """
    latest = max([messages.calendar.closed_through, *messages.shown_days])
    if today < latest:
        return f"The date has gone back from {date_in_words(latest)} to {date_in_words(today)}."
    first_open = max(first_known_day(messages) or today, messages.calendar.closed_through + DAY)
    known = [min(first_open, today), *messages.shown_days, today]
    for earlier, later in pairwise(known):
        if later - earlier > _LONGEST_GAP:
            return f"The date has jumped from {date_in_words(earlier)} to {date_in_words(later)}."
    return None
