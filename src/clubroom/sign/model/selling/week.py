"""A week of the board: which messages share it at each hour, and how often each comes round."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from clubroom.sign.model.board import FASTEST_LCD, BoardKind
from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.schedule import DAY, MINUTES_IN_A_DAY, WEEKDAYS, Hours, Schedule, Span
from clubroom.sign.model.selling.forecast import Forecast, Rounds
from clubroom.sign.model.selling.message import Message
from clubroom.sign.model.settings import Settings

# A text's turn lasts until it has left the board, so it is longer by the board's width. That is
# not known without the board, so these are the usual ones, in characters.
_WIDTHS: Mapping[BoardKind, int] = {BoardKind.TERMINAL: 40, BoardKind.LCDPROC: 20}
_USUAL_WIDTH = 15


class Slot(NamedTuple):
    """A part of one date's opening hours, throughout which the same messages take turns.

    Each comes round once in `round_seconds`. A slot with no messages is free.
    """

    span: Span
    messages: Sequence[Message]
    round_seconds: int

    @property
    def day(self) -> date:
        return self.span.start.date()

    @property
    def schedule(self) -> Schedule:
        """The weekday and the hours of a message that would be booked for just this slot."""
        midnight = datetime.combine(self.day, time.min)
        start, end = ((edge - midnight) // timedelta(minutes=1) for edge in self.span)
        hours = None if end - start == MINUTES_IN_A_DAY else Hours(start, end)
        return Schedule(frozenset({self.day.weekday()}), hours)


class Week(NamedTuple):
    """Seven days in a row, with their slots in order. Where there is no slot, the shop is shut."""

    days: Sequence[date]
    slots: Sequence[Slot]

    def rounds_of(self, message: Message) -> Rounds | None:
        """Find how often a message comes round, or return None if it is not on in this week."""
        seconds = [
            slot.round_seconds for slot in self.slots if any(map(message.is_same, slot.messages))
        ]
        return Rounds(min(seconds), max(seconds)) if seconds else None


def plan_week(first_day: date, forecast: Forecast, settings: Settings) -> Week:
    """Work out the seven days from this one, if nobody books, withdraws or tops up (S6)."""
    days = [first_day + offset * DAY for offset in range(len(WEEKDAYS))]
    # The night before the first day may run into it.
    messages_by_day = forecast.playlists([first_day - DAY, *days])
    slots: list[Slot] = []
    for day in days:
        messages_by_span: dict[Span, list[Message]] = defaultdict(list)
        for booked_day in (day - DAY, day):
            for message in messages_by_day[booked_day]:
                if span := message.schedule.span_on(booked_day):
                    messages_by_span[span].append(message)
        slots += _slots_of(day, messages_by_span, forecast.calendar, settings)
    return Week(days, slots)


def _slots_of(
    day: date,
    messages_by_span: Mapping[Span, Sequence[Message]],
    calendar: Calendar,
    settings: Settings,
) -> Iterator[Slot]:
    """Cut a date's opening hours wherever a message's hours start or end."""
    edges = {edge for span in messages_by_span for edge in span}
    for opening in calendar.spans_for(Schedule(), day):
        cuts = sorted({*opening, *filter(opening.includes, edges)})
        for start, end in pairwise(cuts):
            messages = _messages_at(start, messages_by_span)
            if messages or not calendar.is_shut(day):
                yield Slot(Span(start, end), messages, _round_seconds(messages, settings))


def _messages_at(
    moment: datetime, messages_by_span: Mapping[Span, Sequence[Message]]
) -> list[Message]:
    spans = [span for span in messages_by_span if span.includes(moment)]
    messages = [message for span in spans for message in messages_by_span[span]]
    return sorted(messages, key=lambda message: message.serial)


def _round_seconds(messages: Sequence[Message], settings: Settings) -> int:
    """Estimate how long the board takes to show each of these messages once."""
    width = _WIDTHS.get(settings.board.kind, _USUAL_WIDTH)
    characters = sum(len(message.text) + width for message in messages)
    is_lcd = settings.board.kind is BoardKind.LCDPROC
    speed = min(settings.speed, FASTEST_LCD) if is_lcd else settings.speed
    return ceil(characters / speed)
