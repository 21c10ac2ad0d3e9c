"""Statements and receipts."""

from datetime import date
from typing import Any

from clubroom.common.columns import Column
from clubroom.common.dates import spelled
from clubroom.common.qt.report import Part, Report, Rows, Words
from clubroom.common.text import counted
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry
from clubroom.sign.model.settings import Settings
from clubroom.sign.model.statement import Statement
from clubroom.sign.views import columns


def printed_statement(
    settings: Settings,
    statement: Statement,
    today: date,
    first: date | None = None,
    last: date | None = None,
) -> Report:
    """Every entry, with how often each day's message was shown (S1)."""
    lines, opening = statement.between(first, last), statement.credit_before(first)
    period = [
        f"{word} {spelled(day)}" for word, day in (("from", first), ("up to", last or today)) if day
    ]
    showings, closing = (
        sum(each.showings or 0 for each in lines),
        lines[-1].credit if lines else opening,
    )
    body: list[Words | Rows] = [
        *[Words(f"Credit brought forward: {counted(opening, 'unit')}")] * bool(first),
        Rows(columns.STATEMENT, lines),
        Words(f"Shown {counted(showings, 'time')} in all, from the first character to the last."),
        Words(f"Credit: {counted(closing, 'unit')}", 12, is_bold=True),
    ]
    head = _head(" ".join(["Statement", *period]), settings, statement.client)
    return Report(f"Statement for {statement.client}", [Part(head, body)], None)


def receipt(settings: Settings, top_up: Entry) -> Report:
    assert top_up.client
    rows = (("Date", spelled(top_up.day)), ("Units of credit for the sign", f"{top_up.units:,}"))
    shown: list[Column[Any]] = [
        Column("what", "Top-up", lambda each: each[0], share=1),
        Column("value", "", lambda each: each[1], is_number=True),
    ]
    body: list[Words | Rows] = [Rows(shown, rows, ("Paid", str(top_up.money))), Words("Thank you.")]
    title = f"Receipt {top_up.serial}"
    return Report(title, [Part(_head(title, settings, top_up.client), body)], None)


def _head(title: str, settings: Settings, client: Client) -> list[Words]:
    return [
        Words(title, 18, is_bold=True),
        Words(settings.name, 12, is_bold=True),
        Words(f"For {client.name} ({client.id}), {client.address}"),
    ]
