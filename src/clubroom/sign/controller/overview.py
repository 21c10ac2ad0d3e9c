"""How things stand today."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from clubroom.sign.controller.ports import Work
from clubroom.sign.model.client import Client
from clubroom.sign.model.forecast import Forecast
from clubroom.sign.model.message import Message
from clubroom.sign.model.message_set import MessageSet
from clubroom.sign.model.settings import Settings

_SOON = timedelta(7)


class Booked(NamedTuple):
    message: Message
    last_day: date | None


class LowCredit(NamedTuple):
    """With no day, they owe the shop."""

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


def overview(work: Work, today: date) -> Overview:
    messages, clients = work.message_set(), work.clients()
    forecast = Forecast(messages)
    booked = {each.identity: Booked(each, forecast.last_day(each)) for each in messages.current}
    low = (LowCredit(each, forecast.runs_out(each)) for each in clients)
    return Overview(
        today,
        work.settings(),
        messages,
        [booked[each.identity] for each in messages.playlist(today)],
        [each for each in booked.values() if (each.last_day or today) < today + _SOON],
        [
            each
            for each in low
            if each.client.credit < 0 or (each.runs_out or date.max) < today + _SOON
        ],
        list(messages.unsettled_days(before=today)),
        is_new=not (clients or booked),
    )
