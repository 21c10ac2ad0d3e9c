"""Weekdays, hours and opening hours as the text of a column.

A schedule is a digit for each weekday, 0 for Monday, and then any hours' start and end in minutes,
as in "56 720 840". Opening hours are schedules with semicolons between.
"""

from clubroom.sign.model.schedule import EVERY_DAY, MINUTES_IN_A_DAY, Hours, OpeningHours, Schedule


def weekdays_text(weekdays: frozenset[int]) -> str:
    return "".join(map(str, sorted(weekdays)))


def schedule_text(schedule: Schedule) -> str:
    return " ".join([weekdays_text(schedule.weekdays), *map(str, schedule.hours or ())])


def schedule_from(text: str) -> Schedule:
    """Read a stored schedule, or raise ValueError if it is damaged."""
    digits, *minutes = text.split()
    weekdays = frozenset(map(int, digits))
    if not weekdays <= EVERY_DAY:
        raise ValueError(f"{digits} are not weekdays.")
    if not minutes:
        return Schedule(weekdays)
    start, end = map(int, minutes)
    if not 0 <= start < end < 2 * MINUTES_IN_A_DAY:
        raise ValueError(f"{text} has no hours of a day.")
    return Schedule(weekdays, Hours(start, end))


def opening_hours_text(opening_hours: OpeningHours) -> str:
    return ";".join(map(schedule_text, opening_hours.schedules))


def opening_hours_from(text: str) -> OpeningHours:
    return OpeningHours(tuple(map(schedule_from, filter(None, text.split(";")))))
