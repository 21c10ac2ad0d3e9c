"""The shop's printed documents: a client's statement, and a receipt."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from clubroom.common.domain.columns import number_column, text_column
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from clubroom.sign.controller.shop import Shop
from clubroom.sign.model.client import Client
from clubroom.sign.model.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.settings import Settings
from clubroom.sign.model.statement import Period, Statement, StatementLine
from clubroom.sign.views import columns, wording

_TITLE_POINTS = 18
_HEADING_POINTS = 12


class _ReceiptRow(NamedTuple):
    """One row of a receipt's table."""

    label: str
    value: str


def printed_statement(shop: Shop, statement: Statement, period: Period) -> PrintedReport:
    """Lay out a period of a statement, with how often each day's message was shown (S1)."""
    last_day = period.last or shop.today()
    lines = statement.lines_in(period)
    opening_credit = statement.credit_before(period)
    closing_credit = lines[-1].credit if lines else opening_credit
    showings = counted(sum(line.showings or 0 for line in lines), "time")
    shut_dates = _shut_dates(shop, _first_day(shop, period, lines), last_day)

    body: list[ReportText | ReportTable] = []
    if period.first:
        body.append(ReportText(f"Credit brought forward: {counted(opening_credit, 'unit')}"))
    body.append(ReportTable(columns.STATEMENT, lines))
    body.append(ReportText(f"Shown {showings} in all, from the first character to the last."))
    if shut_dates:
        body.append(ReportText(f"The shop was shut, and charged nothing: {shut_dates}."))
    credit = f"Credit: {counted(closing_credit, 'unit')}"
    body.append(ReportText(credit, _HEADING_POINTS, is_bold=True))

    title = _statement_title(period.first, last_day)
    section = ReportSection(_letterhead(title, shop.planning.settings(), statement.client), body)
    return PrintedReport(f"Statement for {statement.client}", [section], paper=None)


def receipt(settings: Settings, entry: LedgerEntry) -> PrintedReport:
    """Lay out the receipt for a top-up, or for money given back."""
    assert entry.client
    if entry.kind is EntryKind.TOP_UP:
        heading = "Top-up"
        total = _ReceiptRow("Paid", str(entry.money))
    else:
        heading = "Refund"
        total = _ReceiptRow("Given back", str(Money() - entry.money))
    rows = [
        _ReceiptRow("Date", date_in_words(entry.day)),
        _ReceiptRow("Units of credit for the sign", f"{entry.units:,}"),
    ]
    table_columns = [text_column("label", heading, share=1), number_column("value", "")]
    body: list[ReportText | ReportTable] = [
        ReportTable(table_columns, rows, total),
        ReportText(entry.note or "Thank you."),
        ReportText(f"At the time of printing, {wording.credit(entry.client)}."),
    ]
    title = f"Receipt {entry.serial}"
    section = ReportSection(_letterhead(title, settings, entry.client), body)
    return PrintedReport(title, [section], paper=None)


def _statement_title(first: date | None, last: date) -> str:
    if first:
        return f"Statement from {date_in_words(first)} up to {date_in_words(last)}"
    return f"Statement up to {date_in_words(last)}"


def _first_day(shop: Shop, period: Period, lines: Sequence[StatementLine]) -> date:
    """Find where a statement begins, which with no date given is at its first line."""
    if period.first:
        return period.first
    return lines[0].day if lines else shop.today()


def _shut_dates(shop: Shop, first: date, last: date) -> str:
    """List in words the past holidays and shut days that touch these dates."""
    return "; ".join(
        wording.holiday_dates(holiday)
        for holiday in shop.planning.past_holidays()
        if holiday.last >= first and holiday.first <= last
    )


def _letterhead(title: str, settings: Settings, client: Client) -> list[ReportText]:
    return [
        ReportText(title, _TITLE_POINTS, is_bold=True),
        ReportText(settings.name, _HEADING_POINTS, is_bold=True),
        ReportText(f"For {client.name} ({client.id}), {client.address}"),
    ]
