"""The rules that a message must meet to be booked or corrected (S4, S5)."""

from datetime import date

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import field_error
from clubroom.common.domain.text import counted
from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.schedule import Schedule
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.selling.message_set import MessageSet


def check_admissible(messages: MessageSet, message: Message, before: Message | None = None) -> None:
    """Refuse a new message, or the correction of `before`, if it breaks a rule (S4, S5)."""
    client = message.client
    days_before = before.days_left if before else 0
    if client and not client.has_credit and message.days_left > days_before:
        raise field_error("client", f"{client} has no credit.", "Top it up first.")
    if messages.has_repeat_of(message):
        raise field_error(
            "text",
            f"{client or 'The shop'} has that text already.",
            "Extend that message instead.",
        )
    if message.days_left < len(message.shown_days):
        owed = counted(len(message.shown_days), "open day")
        raise field_error("days", f"It has been shown on {owed}.", "Leave it at least that many.")
    _check_dates(messages.calendar, message, before)


def _check_dates(calendar: Calendar, message: Message, before: Message | None) -> None:
    if before is None or message.start != before.start:
        if before and before.has_begun:
            raise field_error("start", "It has begun already.", "Leave its start as it is.")
        _check_not_closed(calendar, "start", message.start)
    if message.last_date and (before is None or message.last_date != before.last_date):
        _check_not_closed(calendar, "last_date", message.last_date)
    _check_has_a_time(calendar, message, before)
    if message.last_date and message.last_date < message.start:
        raise field_error("last_date", "The last date is before the start.", "Check both.")


def _check_has_a_time(calendar: Calendar, message: Message, before: Message | None) -> None:
    """Refuse weekdays or hours that would keep a message from ever being shown."""
    schedule = message.schedule
    is_unchanged = before and (before.schedule, before.last_date) == (
        schedule,
        message.last_date,
    )
    if is_unchanged or schedule == Schedule():
        return
    if not calendar.weekdays_for(Schedule(schedule.weekdays)):
        cause = f"The shop is not open on {schedule.weekdays_text}, so it would never be shown."
        raise field_error("on", cause, "Choose other days.")
    first_day = next(calendar.open_days(message.start, schedule), None)
    if first_day is None:
        cause = f"The shop is not open at {schedule}, so it would never be shown."
        remedy = f"Keep within the opening hours, {calendar.opening_hours}."
        raise field_error("hours", cause, remedy)
    if message.last_date and message.last_date < first_day:
        cause = f"It can't be shown until {date_in_words(first_day)}, after its last date."
        raise field_error("last_date", cause, "Give a later one, or other days.")


def _check_not_closed(calendar: Calendar, field: str, day: date) -> None:
    if calendar.is_closed(day):
        closed = date_in_words(calendar.closed_through)
        raise field_error(field, f"The books are closed up to {closed}.", "Give a later date.")
