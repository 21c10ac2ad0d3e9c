"""A month's accounts as three lists, which the window, the command, exports and paper all show.

A column's first argument is its name in JSON and CSV, which must not change.
"""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.common.domain.money import Money
from clubroom.common.domain.text import counted
from clubroom.common.files.exports import (
    SPREADSHEETS,
    Worksheet,
    export_list,
    export_workbook,
    require_suffix,
)
from clubroom.sign.model.books.accounts import (
    AccountsLine,
    Balances,
    ClientBalance,
    MonthlyAccounts,
)
from clubroom.sign.model.books.ledger import EntryKind

NOT_FINAL = "The month has open days, so its credit will change."

_MOVEMENTS = {
    EntryKind.BROUGHT_FORWARD: "Brought forward from earlier books",
    EntryKind.TOP_UP: "Sold",
    EntryKind.CHARGE: "Charged for messages",
    EntryKind.REVERSAL: "Given back by reversing a closing",
    EntryKind.CORRECTION: "Refunds and corrections",
}


class Part(StrEnum):
    """One of the accounts' three lists."""

    RECEIPTS = "receipts"
    SUMMARY = "summary"
    CREDIT = "credit"


class Figure(NamedTuple):
    """One row of the summary."""

    label: str
    units: int | None = None
    money: Money | None = None


def _client_id(line: AccountsLine) -> str | None:
    return line.entry.client.id if line.entry and line.entry.client else None


def _client_name(line: AccountsLine) -> str | None:
    return line.entry.client.name if line.entry and line.entry.client else None


def _tax(line: AccountsLine) -> Money | None:
    return None if line.vat_rate is None else line.tax


RECEIPTS: Sequence[Column[AccountsLine]] = (
    text_column("date", "Date", "day"),
    number_column("receipt", "No.", "number"),
    Column("client", "ID", _client_id),
    text_column("kind", "What"),
    number_column("units", "Units"),
    number_column("money", "Taken"),
    Column("name", "Client", _client_name, share=1),
    number_column("vat_rate", "VAT %"),
    Column("vat", "VAT", _tax, is_number=True),
)
SUMMARY: Sequence[Column[Figure]] = (
    text_column("item", "Item", "label", share=1),
    number_column("units", "Units"),
    number_column("money", "Money"),
)
CREDIT: Sequence[Column[ClientBalance]] = (
    text_column("client", "ID", "client.id"),
    text_column("name", "Client", "client.name", share=1),
    number_column("credit", "Credit at the end", "client.credit"),
    number_column("money", "Paid for it", "worth"),
)


def receipt_columns(accounts: MonthlyAccounts) -> list[Column[AccountsLine]]:
    """Choose the receipts' columns for people to read, with VAT only where there is any."""
    names = "date receipt client name kind units money"
    return pick_columns(RECEIPTS, f"{names} vat" if accounts.tax_by_rate else names)


def money_figures(accounts: MonthlyAccounts) -> list[Figure]:
    """List the totals of the month's receipts."""
    figures = [
        Figure("Top-ups", money=accounts.paid_in),
        Figure("Money given back", money=accounts.paid_back),
        Figure("Takings", money=accounts.takings),
    ]
    for rate, tax in sorted(accounts.tax_by_rate.items()):
        figures.append(Figure(f"VAT included, at {rate}%", money=tax))
    if accounts.tax_by_rate:
        figures.append(Figure("Takings without VAT", money=accounts.takings - accounts.tax))
    return figures


def credit_figures(accounts: MonthlyAccounts) -> list[Figure]:
    """List the steps from the credit at the month's start to that at its end."""
    opening, closing = accounts.opening, accounts.closing
    return [
        Figure("Owed to clients at the start", opening.owed, opening.worth),
        Figure("Clients' debts at the start", -opening.debts),
        Figure("Opening balance", opening.net),
        *(
            Figure(label, accounts.movements[kind])
            for kind, label in _MOVEMENTS.items()
            if kind in accounts.movements
        ),
        Figure("Closing balance", closing.net),
        Figure("Owed to clients at the end", closing.owed, closing.worth),
        Figure("Clients' debts at the end", -closing.debts),
    ]


def owed_in_words(balances: Balances) -> str:
    """Say what the shop owes to clients, and what they owe to it."""
    owed = f"Owed to clients: {counted(balances.owed, 'unit')}"
    if balances.worth:
        owed += f", for which they paid {balances.worth}"
    sentences = [f"{owed}."]
    if balances.unpriced:
        sentences.append(unpriced_in_words(balances))
    if balances.debts:
        sentences.append(f"Clients' debts: {counted(balances.debts, 'unit')}.")
    return " ".join(sentences)


def unpriced_in_words(balances: Balances) -> str:
    """Say how much of the credit that is owed has no price, and why."""
    units = counted(balances.unpriced, "unit")
    return f"The credit includes {units} brought forward or given, with no price in these books."


def sheet_of(accounts: MonthlyAccounts, part: Part) -> Worksheet:
    """Give one of the three lists, with every column that it has."""
    match part:
        case Part.RECEIPTS:
            return Worksheet("Receipts", RECEIPTS, accounts.lines)
        case Part.SUMMARY:
            return Worksheet("Summary", SUMMARY, money_figures(accounts) + credit_figures(accounts))
        case Part.CREDIT:
            return Worksheet("Credit", CREDIT, accounts.closing.clients)


def script_sheet_of(accounts: MonthlyAccounts, part: Part) -> Worksheet:
    """Give one of the lists for JSON or CSV, whose receipts are only those that had money."""
    if part is Part.RECEIPTS:
        return Worksheet("Receipts", RECEIPTS, accounts.payments)
    return sheet_of(accounts, part)


def void_notices(accounts: MonthlyAccounts, part: Part) -> list[str]:
    """Name any void numbers that `script_sheet_of` leaves out."""
    if part is not Part.RECEIPTS or not accounts.void_numbers:
        return []
    numbers = ", ".join(map(str, accounts.void_numbers))
    return [f"Void receipt numbers, lost when a backup was restored, are left out: {numbers}."]


def export_accounts(path: Path, accounts: MonthlyAccounts, part: Part) -> list[str]:
    """Save all three lists as a workbook, or as CSV the one `part`, and return any notices."""
    if require_suffix(path, SPREADSHEETS) == ".xlsx":
        export_workbook(path, [sheet_of(accounts, each) for each in Part])
        return []
    sheet = script_sheet_of(accounts, part)
    export_list(path, sheet.columns, sheet.items)
    return void_notices(accounts, part)
