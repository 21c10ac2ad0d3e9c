"""The columns of each list."""

from collections.abc import Sequence
from datetime import date

from clubroom.common.domain.columns import Column, display_text, number_column, text_column
from clubroom.common.domain.dates import date_in_words
from clubroom.sign.controller.days import OpenDay
from clubroom.sign.controller.overview import Booked, LowCredit
from clubroom.sign.model.calendar import Holiday
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, Takings
from clubroom.sign.model.message import Message
from clubroom.sign.model.statement import StatementLine
from clubroom.sign.views import wording


def _end(booked: Booked) -> str:
    return display_text(booked.expected_end) + " (credit)" * bool(booked.cut_short)


CLIENT: Sequence[Column[Client]] = (
    text_column("id", "ID"),
    text_column("name", "Name", share=1),
    text_column("address", "Address", share=1),
    text_column("phone", "Phone"),
    number_column("credit", "Credit"),
)
BOOKED: Sequence[Column[Booked]] = (
    Column("client", "Client", lambda each: each.message.client and each.message.client.id),
    Column("whose", "Client", lambda each: wording.whose(each.message)),
    text_column("text", "Text", "message.text", 1),
    number_column("days_left", "Days left", "message.days_left"),
    number_column("cost", "Cost a day", "message.cost"),
    text_column("start", "Start", "message.start"),
    text_column("last_day", "Last day"),
    Column("end", "Last day", _end, order=lambda each: each.expected_end),
)
ENDED: Sequence[Column[Message]] = (
    Column("client", "Client", lambda each: each.client and each.client.id),
    Column("whose", "Client", wording.whose),
    text_column("text", "Text", share=1),
    number_column("days_used", "Days used"),
    number_column("days_left", "Unused"),
    Column("ended", "Removed", lambda each: each.ending and each.ending.day),
    Column("why", "Why", lambda each: each.ending and each.ending.cause),
)
LOW_CREDIT: Sequence[Column[LowCredit]] = (
    text_column("id", "Client", "client.id", 1),
    number_column("credit", "Credit", "client.credit"),
    text_column("runs_out", "Runs out"),
)
STATEMENT: Sequence[Column[StatementLine]] = (
    text_column("date", "Date", "day"),
    text_column("kind", "What"),
    text_column("note", "Details", share=1),
    number_column("showings", "Times shown"),
    Column("money", "Paid", lambda each: (each.entry and each.entry.money) or None, is_number=True),
    Column("units", "Units", lambda each: each.entry and each.entry.units, is_number=True),
    number_column("credit", "Credit"),
)
OPEN_DAY: Sequence[Column[OpenDay]] = (
    text_column("date", "Date", "day"),
    Column("weekday", "Day", lambda each: wording.weekday(each.day)),
    Column("board", "The board", lambda each: wording.board_activity(each.showings), share=1),
    number_column("showings", "Showings"),
    number_column("messages", "Messages"),
    number_column("units", "Units"),
)
HOLIDAY: Sequence[Column[Holiday]] = (
    text_column("first", "From"),
    text_column("last", "To"),
    text_column("name", "Name", share=1),
)


def _month(day: date) -> str:
    return date_in_words(day).partition(" ")[2]


TAKINGS: Sequence[Column[Takings]] = (
    Column("month", "Month", lambda each: f"{each.month:%Y-%m}"),
    Column(
        "name", "Month", lambda each: _month(each.month), share=1, order=lambda each: each.month
    ),
    number_column("top_ups", "Top-ups"),
    number_column("units", "Units"),
    number_column("money", "Taken"),
)
SALE: Sequence[Column[Entry]] = (
    text_column("date", "Date", "day"),
    text_column("client", "Client", "client.id", 1),
    text_column("kind", "What"),
    number_column("units", "Units"),
    number_column("money", "Taken"),
)
