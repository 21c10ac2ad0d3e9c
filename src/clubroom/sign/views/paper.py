"""Statements and receipts."""

from datetime import date
from typing import Any

from clubroom.common.domain.columns import Column
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import Entry, EntryKind
from clubroom.sign.model.settings import Settings
from clubroom.sign.model.statement import Statement
from clubroom.sign.views import columns, wording


def printed_statement(
    shop: Shop,
    statement: Statement,
    first: date | None = None,
    last: date | None = None,
) -> PrintedReport:
    """Every entry, with how often each day's message was shown (S1)."""
    today = shop.today()
    settings, holidays = shop.planning.settings(), shop.planning.past_holidays()
    lines, opening = statement.between(first, last), statement.credit_before(first)
    period = [
        f"{word} {date_in_words(day)}"
        for word, day in (("from", first), ("up to", last or today))
        if day
    ]
    showings, closing = (
        sum(each.showings or 0 for each in lines),
        lines[-1].credit if lines else opening,
    )
    since = first or min((each.day for each in lines), default=today)
    shut = [wording.spell(e) for e in holidays if e.last >= since and e.first <= (last or today)]
    body: list[ReportText | ReportTable] = [
        *[ReportText(f"Credit brought forward: {counted(opening, 'unit')}")] * bool(first),
        ReportTable(columns.STATEMENT, lines),
        ReportText(
            f"Shown {counted(showings, 'time')} in all, from the first character to the last."
        ),
        *[ReportText(f"The shop was shut, and charged nothing: {'; '.join(shut)}.")] * bool(shut),
        ReportText(f"Credit: {counted(closing, 'unit')}", 12, is_bold=True),
    ]
    head = _head(" ".join(["Statement", *period]), settings, statement.client)
    return PrintedReport(f"Statement for {statement.client}", [ReportSection(head, body)], None)


def receipt(settings: Settings, entry: Entry) -> PrintedReport:
    """For a top-up, or for money given back."""
    assert entry.client
    is_top_up = entry.kind is EntryKind.TOP_UP
    rows = [
        ("Date", date_in_words(entry.day)),
        ("Units of credit for the sign", f"{entry.units:,}"),
    ]
    shown: list[Column[Any]] = [
        Column("what", "Top-up" if is_top_up else "Refund", lambda each: each[0], share=1),
        Column("value", "", lambda each: each[1], is_number=True),
    ]
    total = ("Paid", str(entry.money)) if is_top_up else ("Given back", str(Money() - entry.money))
    credit = f"At the time of printing, {wording.credit(entry.client)}."
    body: list[ReportText | ReportTable] = [
        ReportTable(shown, rows, total),
        ReportText(entry.note or "Thank you."),
        ReportText(credit),
    ]
    title = f"Receipt {entry.serial}"
    return PrintedReport(title, [ReportSection(_head(title, settings, entry.client), body)], None)


def _head(title: str, settings: Settings, client: Client) -> list[ReportText]:
    return [
        ReportText(title, 18, is_bold=True),
        ReportText(settings.name, 12, is_bold=True),
        ReportText(f"For {client.name} ({client.id}), {client.address}"),
    ]
