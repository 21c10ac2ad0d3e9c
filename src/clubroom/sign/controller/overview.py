"""How things stand today."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from clubroom.sign.controller.ports import UnitOfWork
from clubroom.sign.model.client import Client
from clubroom.sign.model.forecast import Forecast
from clubroom.sign.model.message import Cause, Message
from clubroom.sign.model.message_set import MessageSet
from clubroom.sign.model.settings import Settings

_SOON = timedelta(7)


class Booked(NamedTuple):
    """`cut_short` is the earlier day on which it will go if its client does not top up."""

    message: Message
    last_day: date | None
    cut_short: date | None

    @property
    def expected_end(self) -> date | None:
        return self.cut_short or self.last_day


class LowCredit(NamedTuple):
    """With no day, they have run out already."""

    client: Client
    runs_out: date | None


class Overview(NamedTuple):
    today: date
    settings: Settings
    messages: MessageSet
    running: Sequence[Booked]
    ending_soon: Sequence[Booked]
    low_credit: Sequence[LowCredit]
    left_open: Sequence[date]
    is_new: bool


def booked_in(messages: MessageSet, forecast: Forecast) -> list[Booked]:
    def booked(message: Message) -> Booked:
        last, dry = forecast.last_day(message), message.client and forecast.runs_out(message.client)
        return Booked(message, last, dry if dry and last and dry < last else None)

    return list(map(booked, messages.current))


def overview(work: UnitOfWork, today: date) -> Overview:
    messages, clients = work.message_set(), work.clients()
    forecast = Forecast(messages)
    booked = {each.message.identity: each for each in booked_in(messages, forecast)}
    # Someone who has only just run out may well want to top up.
    cut_off = {
        each.owner
        for each in work.history(since=today - _SOON)
        if each.ending and each.ending.cause is Cause.NO_CREDIT
    }
    low = (LowCredit(each, forecast.runs_out(each)) for each in clients)
    return Overview(
        today,
        work.settings(),
        messages,
        [booked[each.identity] for each in messages.playlist(today)],
        [each for each in booked.values() if (each.expected_end or today) < today + _SOON],
        [
            each
            for each in low
            if each.client.credit < 0
            or (not each.client.has_credit and each.client.identity in cut_off)
            or (each.runs_out or date.max) < today + _SOON
        ],
        list(messages.unsettled_days(before=today)),
        is_new=not (clients or booked),
    )
