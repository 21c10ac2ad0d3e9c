"""The columns of each list."""

from collections.abc import Sequence
from datetime import date

from clubroom.common.columns import Column, figure, for_people, words
from clubroom.common.dates import spelled
from clubroom.sign.controller.days import OpenDay
from clubroom.sign.controller.overview import Booked, LowCredit
from clubroom.sign.model.calendar import Holiday
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, Takings
from clubroom.sign.model.message import Message
from clubroom.sign.model.statement import StatementLine
from clubroom.sign.views import wording


def _end(booked: Booked) -> str:
    return for_people(booked.expected_end) + " (credit)" * bool(booked.cut_short)


CLIENT: Sequence[Column[Client]] = (
    words("id", "ID"),
    words("name", "Name", share=1),
    words("address", "Address", share=1),
    words("phone", "Phone"),
    figure("credit", "Credit"),
)
BOOKED: Sequence[Column[Booked]] = (
    Column("client", "Client", lambda each: each.message.client and each.message.client.id),
    Column("whose", "Client", lambda each: wording.whose(each.message)),
    words("text", "Text", "message.text", 1),
    figure("days_left", "Days left", "message.days_left"),
    figure("cost", "Cost a day", "message.cost"),
    words("start", "Start", "message.start"),
    words("last_day", "Last day"),
    Column("end", "Last day", _end, order=lambda each: each.expected_end),
)
ENDED: Sequence[Column[Message]] = (
    Column("client", "Client", lambda each: each.client and each.client.id),
    Column("whose", "Client", wording.whose),
    words("text", "Text", share=1),
    figure("days_used", "Days used"),
    figure("days_left", "Unused"),
    Column("ended", "Removed", lambda each: each.ending and each.ending.day),
    Column("why", "Why", lambda each: each.ending and each.ending.cause),
)
LOW_CREDIT: Sequence[Column[LowCredit]] = (
    words("id", "Client", "client.id", 1),
    figure("credit", "Credit", "client.credit"),
    words("runs_out", "Runs out"),
)
STATEMENT: Sequence[Column[StatementLine]] = (
    words("date", "Date", "day"),
    words("kind", "What"),
    words("note", "Details", share=1),
    figure("showings", "Times shown"),
    Column("money", "Paid", lambda each: (each.entry and each.entry.money) or None, is_number=True),
    Column("units", "Units", lambda each: each.entry and each.entry.units, is_number=True),
    figure("credit", "Credit"),
)
OPEN_DAY: Sequence[Column[OpenDay]] = (
    words("date", "Date", "day"),
    Column("weekday", "Day", lambda each: wording.weekday(each.day)),
    Column("board", "The board", lambda each: wording.board_activity(each.showings), share=1),
    figure("showings", "Showings"),
    figure("messages", "Messages"),
    figure("units", "Units"),
)
HOLIDAY: Sequence[Column[Holiday]] = (
    words("first", "From"),
    words("last", "To"),
    words("name", "Name", share=1),
)


def _month(day: date) -> str:
    return spelled(day).partition(" ")[2]


TAKINGS: Sequence[Column[Takings]] = (
    Column("month", "Month", lambda each: f"{each.month:%Y-%m}"),
    Column(
        "name", "Month", lambda each: _month(each.month), share=1, order=lambda each: each.month
    ),
    figure("top_ups", "Top-ups"),
    figure("units", "Units"),
    figure("money", "Taken"),
)
SALE: Sequence[Column[Entry]] = (
    words("date", "Date", "day"),
    words("client", "Client", "client.id", 1),
    words("kind", "What"),
    figure("units", "Units"),
    figure("money", "Taken"),
)
