"""The columns of each list, which the window, the commands, exports and paper all pick from.

A column's first argument is its name in JSON and CSV, which must not change.
"""

from collections.abc import Sequence
from datetime import date

from clubroom.common.domain.columns import (
    Column,
    display_text,
    number_column,
    pick_columns,
    text_column,
)
from clubroom.common.domain.dates import month_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import shortened, some_of
from clubroom.sign.controller.days import OpenDay
from clubroom.sign.controller.overview import LowCredit
from clubroom.sign.model.books.ledger import Takings
from clubroom.sign.model.books.statement import StatementLine
from clubroom.sign.model.calendar import Holiday, UnchargedDays
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.selling.forecast import BookedMessage
from clubroom.sign.model.selling.message import Message, RemovalCause
from clubroom.sign.model.selling.week import Slot
from clubroom.sign.views import wording

_SHORT_TEXT = 16


def _client_id(message: Message) -> str | None:
    return message.client.id if message.client else None


def _expected_end(booked: BookedMessage) -> str:
    day = display_text(booked.expected_end) or "Never shown"
    return f"{day} (credit)" if booked.cut_short else day


def _round_time(slot: Slot) -> str | None:
    return wording.duration(slot.round_seconds) if slot.messages else None


def _slot_texts(slot: Slot) -> str:
    texts = [shortened(message.text, _SHORT_TEXT) for message in slot.messages]
    return some_of(texts) if texts else "Free"


def _day_removed(message: Message) -> date | None:
    return message.ending.day if message.ending else None


def _removal_cause(message: Message) -> RemovalCause | None:
    return message.ending.cause if message.ending else None


def _times_shown(line: StatementLine) -> int | str | None:
    return "Unknown" if line.may_lack_showings else line.showings


def _money_paid(line: StatementLine) -> Money | None:
    if line.entry and line.entry.money:
        return line.entry.money
    return None


def _receipt_number(line: StatementLine) -> int | None:
    return line.entry.receipt.number if line.entry and line.entry.receipt else None


def _units_added(line: StatementLine) -> int | None:
    return line.entry.units if line.entry else None


CLIENT: Sequence[Column[Client]] = (
    text_column("id", "ID"),
    text_column("name", "Name", share=1),
    Column("address", "Address", lambda client: client.address or None, share=1),
    Column("phone", "Phone", lambda client: client.phone or None),
    number_column("credit", "Credit"),
)
BOOKED_MESSAGE: Sequence[Column[BookedMessage]] = (
    Column("client", "Client", lambda booked: _client_id(booked.message)),
    Column("whose", "Client", lambda booked: wording.client_or_shop(booked.message)),
    Column("name", "Client", lambda booked: wording.name_or_shop(booked.message), share=1),
    text_column("text", "Text", "message.text", share=2),
    Column("when", "When", lambda booked: wording.when(booked.message)),
    Column("on", "On", lambda booked: booked.message.schedule.weekdays_text or None),
    text_column("hours", "Hours", "message.schedule.hours"),
    number_column("days_left", "Days left", "message.days_left"),
    number_column("cost", "Cost a day", "message.cost"),
    text_column("start", "Start", "message.start"),
    text_column("last_day", "Last day"),
    text_column("colour", "Colour", "message.look.colour"),
    text_column("still", "Still", "message.look.stands_still"),
    Column("end", "Last day", _expected_end, order=lambda booked: booked.expected_end),
)
REMOVED_MESSAGE: Sequence[Column[Message]] = (
    Column("client", "Client", _client_id),
    Column("whose", "Client", wording.client_or_shop),
    Column("name", "Client", wording.name_or_shop, share=1),
    text_column("text", "Text", share=2),
    number_column("days_used", "Days used"),
    number_column("days_left", "Unused"),
    Column("ended", "Removed", _day_removed),
    Column("why", "Why", _removal_cause),
)
LOW_CREDIT: Sequence[Column[LowCredit]] = (
    text_column("name", "Client", "client.name", share=1),
    number_column("credit", "Credit", "client.credit"),
    text_column("runs_out", "Runs out"),
)
STATEMENT: Sequence[Column[StatementLine]] = (
    text_column("date", "Date", "day"),
    text_column("kind", "What"),
    text_column("note", "Details", share=1),
    number_column("showings", "Times shown"),
    Column("money", "Paid", _money_paid, is_number=True),
    Column("units", "Units", _units_added, is_number=True),
    number_column("credit", "Credit"),
    Column("receipt", "Receipt", _receipt_number, is_number=True),
)
STATEMENT_IN_WINDOW: Sequence[Column[StatementLine]] = (
    *pick_columns(STATEMENT, "date kind units credit"),
    Column("showings", "Shown", _times_shown, is_number=True, order=lambda line: line.showings),
    *pick_columns(STATEMENT, "note money"),
)
OPEN_DAY: Sequence[Column[OpenDay]] = (
    text_column("date", "Date", "day"),
    Column("weekday", "Day", lambda open_day: wording.weekday(open_day.day)),
    Column("board", "The board", wording.board_activity, share=1),
    number_column("showings", "Showings"),
    number_column("messages", "Messages"),
    number_column("units", "Units"),
)
SLOT: Sequence[Column[Slot]] = (
    text_column("date", "Date", "day"),
    Column("weekday", "Day", lambda slot: wording.weekday(slot.day)),
    Column("from", "From", lambda slot: wording.slot_times(slot)[0]),
    Column("to", "To", lambda slot: wording.slot_times(slot)[1]),
    Column("messages", "Messages", lambda slot: len(slot.messages), is_number=True),
    Column("every_seconds", "Every", lambda slot: slot.round_seconds or None, is_number=True),
    Column("every", "Each about every", _round_time, is_number=True),
    Column("texts", "Texts", lambda slot: [message.text for message in slot.messages]),
    Column("what", "What", _slot_texts, share=1),
)
SLOT_MESSAGE: Sequence[Column[Message]] = (
    Column("name", "Client", wording.name_or_shop, share=1),
    text_column("text", "Text", share=2),
    Column("when", "When", wording.when),
    number_column("cost", "Cost a day"),
)
UNCHARGED_DAYS: Sequence[Column[UnchargedDays]] = (
    text_column("first", "From"),
    text_column("last", "To"),
    text_column("why", "Why", "kind"),
    text_column("name", "Holiday", share=1),
)
HOLIDAY: Sequence[Column[Holiday]] = (
    text_column("first", "From"),
    text_column("last", "To"),
    text_column("name", "Name", share=1),
)
TAKINGS: Sequence[Column[Takings]] = (
    Column("month", "Month", lambda takings: f"{takings.month:%Y-%m}"),
    Column(
        "name",
        "Month",
        lambda takings: month_in_words(takings.month),
        share=1,
        order=lambda takings: takings.month,
    ),
    number_column("top_ups", "Top-ups"),
    number_column("units", "Units"),
    number_column("money", "Taken"),
)
