"""The check on whether the computer's date can be trusted to close days with nobody watching."""

from datetime import date, timedelta
from itertools import pairwise

from clubroom.common.domain.dates import date_in_words
from clubroom.sign.model.schedule import DAY
from clubroom.sign.model.selling.message_set import MessageSet

_LONGEST_GAP = timedelta(days=7)


def date_jump_warning(today: date, messages: MessageSet) -> str | None:
    """Describe any jump in the date, after which days should be left to the shopkeeper (S7).

    It goes by the books and not by memory, so that restarting does not hide a jump.
    """
    closed_through = messages.calendar.closed_through
    latest = max([closed_through, *messages.shown_days])
    if today < latest:
        return f"The date has gone back from {date_in_words(latest)} to {date_in_words(today)}."
    first_open = max(messages.first_known_day or today, closed_through + DAY)
    known_days = [min(first_open, today), *messages.shown_days, today]
    for earlier, later in pairwise(known_days):
        if later - earlier > _LONGEST_GAP:
            return f"The date has jumped from {date_in_words(earlier)} to {date_in_words(later)}."
    return None
