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
from clubroom.sign.model.books.ledger import EntryKind, LedgerEntry
from clubroom.sign.model.books.receipt import Party, Vat
from clubroom.sign.model.books.statement import Period, Statement, StatementLine
from clubroom.sign.model.selling.client import Client
from clubroom.sign.model.settings import Settings
from clubroom.sign.views import columns, wording

TITLE_POINTS = 18
HEADING_POINTS = 12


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
    if note := wording.restore_note(statement, period.first):
        body.append(ReportText(note))
    if shut_dates:
        body.append(ReportText(f"The shop was shut, and charged nothing: {shut_dates}."))
    credit = f"Credit: {counted(closing_credit, 'unit')}"
    body.append(ReportText(credit, HEADING_POINTS, is_bold=True))

    title = _statement_title(period.first, last_day)
    section = ReportSection(_letterhead(title, shop.planning.settings(), statement.client), body)
    return PrintedReport(f"Statement for {statement.client}", [section], paper=None)


def receipt(entry: LedgerEntry) -> PrintedReport:
    """Lay out the receipt for a top-up, or for money given back, as it was when it was issued.

    With VAT it has all that a full VAT invoice needs, and so serves for sums over £250 too.
    """
    issued = entry.receipt
    assert issued
    is_top_up = entry.kind is EntryKind.TOP_UP
    sign = 1 if is_top_up else -1  # A refund's sums are printed without their minus.
    money = entry.money * sign
    rows = [_ReceiptRow("Date", date_in_words(entry.day)), *_what_for(entry)]
    head = [
        ReportText(f"Receipt {issued.number}", TITLE_POINTS, is_bold=True),
        *shop_heading(issued.shop, issued.vat),
        ReportText(_addressee(issued.client, issued.client_id)),
    ]
    if issued.vat:
        tax = issued.tax * sign
        if is_top_up and entry.units:
            rows.append(_ReceiptRow("Each, without VAT", _unit_price(money - tax, entry.units)))
        rows.append(_ReceiptRow("Total without VAT", str(money - tax)))
        rows.append(_ReceiptRow(f"VAT at {issued.vat.rate}%", str(tax)))
    total = "Paid" if is_top_up else "Given back"
    if issued.vat:
        total += ", including VAT"
        heading = "Top-up: VAT invoice for advertising" if is_top_up else "Refund: credit note"
    else:
        heading = "Top-up" if is_top_up else "Refund"
    table_columns = [text_column("label", heading, share=1), number_column("value", "")]
    body: list[ReportText | ReportTable] = [
        ReportTable(table_columns, rows, _ReceiptRow(total, str(money))),
        ReportText(entry.note or "Thank you."),
        ReportText(f"After this, {wording.standing(issued.client_id, issued.credit)}."),
    ]
    return PrintedReport(f"Receipt {issued.number}", [ReportSection(head, body)], paper=None)


def shop_heading(shop: Party, vat: Vat | None) -> list[ReportText]:
    """Lay out the shop's name, with its address and VAT number if it has them."""
    lines = [ReportText(shop.name, HEADING_POINTS, is_bold=True)]
    if shop.address:
        lines.append(ReportText(shop.address))
    if vat:
        lines.append(ReportText(f"VAT number {vat.number}"))
    return lines


def _what_for(entry: LedgerEntry) -> list[_ReceiptRow]:
    """Say what a receipt's money is for. Units that go back with a refund are no part of that."""
    units = f"{abs(entry.units):,}"
    if entry.kind is EntryKind.TOP_UP:
        return [_ReceiptRow("Units of credit for the sign", units)]
    if entry.refunded_charge:
        rows = [_ReceiptRow("For advertising on", date_in_words(entry.refunded_charge.day))]
    elif entry.units < 0:
        return [_ReceiptRow("For units of credit for the sign, bought back", units)]
    else:
        rows = [_ReceiptRow("For a reduction in the price of credit for the sign", "")]
    if entry.units > 0:
        rows.append(_ReceiptRow("Units put back on the credit, besides this money", units))
    return rows


def _unit_price(money: Money, units: int) -> str:
    """Write what one of some units cost, to four decimals unless it is a whole number of pence."""
    pence, remainder = divmod(money.pence, units)
    return f"£{money.pounds / units:,.4f}" if remainder else str(Money(pence))


def _addressee(client: Party, client_id: str) -> str:
    named = f"For {client.name} ({client_id})"
    return f"{named}, {client.address}" if client.address else named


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
        ReportText(title, TITLE_POINTS, is_bold=True),
        *shop_heading(Party(settings.name, settings.address), vat=None),
        ReportText(_addressee(Party(client.name, client.address), client.id)),
    ]
