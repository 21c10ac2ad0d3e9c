"""The reading and writing of a volunteer's hours, such as "8-12; 17/04/2027 from 2pm" (R8)."""

import re
from datetime import date, datetime, time, timedelta

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import lower_case_line, quoted
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import form_text
from clubroom.race.forms.time_of_day import read_time_of_day
from clubroom.race.model.volunteers.availability import ANY_TIME, Availability, Spell

_LONGEST_TEXT = 1000
_WORDS_FOR_ANY_TIME = ("any", "any time", "anytime")
_TIME_IN_WORDS = r"(?:12[ ]?)?(?:noon|midday|midnight)"
_TIME_IN_FIGURES = r"[0-9]{1,2}(?:[:.h]?[0-9]{2})?(?::00)?(?:[ ]?[ap]m)?"
_TIME = rf"(?:{_TIME_IN_WORDS}|{_TIME_IN_FIGURES})"
_HOURS = re.compile(
    rf"""
    (?<![\w:./-])  # So that no part of a date such as 2027-04-17 is taken for hours.
    (?: (?:from[ ])? (?P<start>{_TIME}) [ ]?(?:[-–—]|to|until|till?)[ ]? (?P<end>{_TIME})
      | (?:from|after) [ ] (?P<only_start>{_TIME})
      | (?:until|till?|before) [ ] (?P<only_end>{_TIME})
      | all [ ] day
    )
    (?![\w:/-])
    """,
    re.VERBOSE,
)
_BETWEEN_HOURS = re.compile(r"(?:[ ,.&]|and|or)*")
# An hour with no am or pm and no leading zero, such as 2 or 2:30, may be in either half of the day.
_IN_EITHER_HALF = re.compile(r"(?:[1-9]|1[01])(?:[:.h][0-9]{2})?")

_HALF_A_DAY = timedelta(hours=12)
_WHOLE_DAY = timedelta(days=1)
_TIMES_IN_WORDS = {"noon": _HALF_A_DAY, "midday": _HALF_A_DAY, "midnight": timedelta()}
# "From 2" and "until 5" are surely in the afternoon, but a race's morning may begin at 5.
_EARLIEST_LIKELY_START = timedelta(hours=5)
_EARLIEST_LIKELY_END = timedelta(hours=7)


def read_availability(text: str, race_day: date, month_first: bool = False) -> Availability:
    """Read hours with `;` between them. Each is on race day unless a date stands before it."""
    line = lower_case_line(text, _LONGEST_TEXT)
    if line in _WORDS_FOR_ANY_TIME:
        return ANY_TIME
    spells = []
    try:
        for part in line.strip("; ").split(";"):
            spells += _read_one_day(part.strip(), race_day, month_first)
    except (ValueError, ClubroomError):
        raise ClubroomError(
            f"{quoted(text)} can't be read as hours.",
            "Write such as 8-12, until 1pm, or 17/04/2027 14:00-16:00, with ; between them.",
        ) from None
    return Availability.of(spells)


def availability_text(availability: Availability, race_day: date) -> str:
    """Write hours as `read_availability` reads them back. Any time is a blank."""
    return "; ".join(_spell_text(spell, race_day) for spell in availability.spells)


def _read_one_day(text: str, race_day: date, month_first: bool) -> list[Spell]:
    """Read a date, some hours, or a date and then its hours, or raise ValueError."""
    all_hours = list(_HOURS.finditer(text))
    hours_begin = all_hours[0].start() if all_hours else len(text)
    date_text = text[:hours_begin].strip(" ,:")
    left_over = _HOURS.sub("", text[hours_begin:])
    # `read_date` would pass over a time of day, as in "17/04/2027 14:00".
    if not text or ":" in date_text or not _BETWEEN_HOURS.fullmatch(left_over):
        raise ValueError("Some of it is neither a date nor hours.")
    day = read_date(date_text, month_first) if date_text else race_day
    midnight = datetime.combine(day, time())
    stretches = [_start_and_end(hours) for hours in all_hours] or [(timedelta(), _WHOLE_DAY)]
    return [Spell(midnight + start, midnight + end) for start, end in stretches]


def _start_and_end(hours: re.Match[str]) -> tuple[timedelta, timedelta]:
    """Work out how long after midnight some hours start and end, or raise ValueError."""
    start_text = hours["start"] or hours["only_start"] or "midnight"
    end_text = hours["end"] or hours["only_end"] or "midnight"
    start = _since_midnight(start_text)
    end = _since_midnight(end_text) or _WHOLE_DAY
    if _IN_EITHER_HALF.fullmatch(end_text):
        is_early_morning = _EARLIEST_LIKELY_START <= start < end  # As in "5-6:30".
        if end <= start or (end < _EARLIEST_LIKELY_END and not is_early_morning):
            end += _HALF_A_DAY  # As in "9-1".
    if _IN_EITHER_HALF.fullmatch(start_text) and start + _HALF_A_DAY < end:
        is_like_its_end = end_text.endswith("pm")  # As in "6-8pm".
        if is_like_its_end or start < _EARLIEST_LIKELY_START:
            start += _HALF_A_DAY
    if end <= start:
        raise ValueError("They end before they start.")
    return start, end


def _since_midnight(text: str) -> timedelta:
    word = text.removeprefix("12").strip()
    if word in _TIMES_IN_WORDS:
        return _TIMES_IN_WORDS[word]
    moment = read_time_of_day(text)
    return timedelta(hours=moment.hour, minutes=moment.minute)


def _spell_text(spell: Spell, race_day: date) -> str:
    has_start = spell.start.time() != time()
    has_end = spell.end.time() != time()
    if has_start and has_end:
        hours = f"{spell.start:%H:%M}–{spell.end:%H:%M}"
    elif has_start:
        hours = f"from {spell.start:%H:%M}"
    elif has_end:
        hours = f"until {spell.end:%H:%M}"
    else:
        hours = "all day"
    day = spell.start.date()
    return hours if day == race_day else f"{form_text(day)} {hours}"
