"""The summary of how things stand today, which the window opens on."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from clubroom.sign.controller.ports import UnitOfWork
from clubroom.sign.model.calendar import Calendar
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.forecast import BookedMessage, Forecast
from clubroom.sign.model.selling.message import RemovalCause
from clubroom.sign.model.selling.message_set import MessageSet
from clubroom.sign.model.settings import OutOfHours, Settings

_WEEK = timedelta(days=7)


class LowCredit(NamedTuple):
    """A client who needs to top up, and the day on which they run out, or None if they have."""

    client: Client
    runs_out: date | None


class Overview(NamedTuple):
    """What is on the board today, and what needs the shopkeeper's attention within a week.

    `left_open` has the earlier days that are still to be closed. A shop `is_new` while it has
    neither clients nor messages.
    """

    today: date
    settings: Settings
    messages: MessageSet
    running: Sequence[BookedMessage]
    ending_soon: Sequence[BookedMessage]
    low_credit: Sequence[LowCredit]
    left_open: Sequence[date]
    is_new: bool
    backup_warning: str | None

    @property
    def calendar(self) -> Calendar:
        return self.messages.calendar

    def is_dark_when_idle(self, now: datetime) -> bool:
        """Whether a board with no message to show at a moment is dark, or has the idle text."""
        is_out_of_hours = not self.calendar.is_trading_at(now)
        return is_out_of_hours and self.settings.out_of_hours is OutOfHours.DARK

    @classmethod
    def read(cls, work: UnitOfWork, now: datetime, backup_warning: str | None) -> "Overview":
        """Work out how things stand, from one state of the books."""
        today = now.date()
        messages = work.messages.message_set()
        clients = work.clients.all()
        forecast = Forecast(messages, now)
        booked = forecast.booked_messages()
        booked_by_identity = {booking.message.identity: booking for booking in booked}
        running = [
            # One that today's closing removed may still have its hours to come.
            booked_by_identity.get(message.identity) or BookedMessage(message, today, None)
            for message in messages.to_show_on(today)
        ]
        return cls(
            today=today,
            settings=work.planning.settings(),
            messages=messages,
            running=running,
            ending_soon=[
                booking for booking in booked if (booking.expected_end or date.max) < today + _WEEK
            ],
            low_credit=_low_credit(work, clients, forecast, today),
            left_open=list(messages.unsettled_days(before=today)),
            is_new=not clients and not booked,
            backup_warning=backup_warning,
        )


def _low_credit(
    work: UnitOfWork, clients: Sequence[Client], forecast: Forecast, today: date
) -> list[LowCredit]:
    # Someone whose messages have only just gone for want of credit may well want to top up.
    recently_cut_off = {
        message.client_key
        for message in work.messages.history(since=today - _WEEK)
        if message.ending and message.ending.cause is RemovalCause.NO_CREDIT
    }
    low = []
    for client in clients:
        runs_out = forecast.runs_out(client)
        is_in_debt = client.credit < 0
        has_just_run_out = not client.has_credit and client.identity in recently_cut_off
        will_run_out_soon = runs_out is not None and runs_out < today + _WEEK
        if is_in_debt or has_just_run_out or will_run_out_soon:
            low.append(LowCredit(client, runs_out))
    return low
