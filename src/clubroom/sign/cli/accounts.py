"""The commands for the accounts, the takings and receipts."""

from pathlib import Path

import click

from clubroom.common.cli.commands import output_option
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.cli.printing import save_document, start_printing
from clubroom.common.domain.columns import pick_columns
from clubroom.common.files.exports import SPREADSHEETS, require_suffix
from clubroom.sign import forms
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.model.books.accounts import MonthlyAccounts
from clubroom.sign.views import accounts as lists
from clubroom.sign.views import columns
from clubroom.sign.views.accounts import Part


@click.command("accounts")
@click.option("--month", help="Such as 2027-01. By default, this month.")
@click.option(
    "--part",
    type=click.Choice([part.value for part in Part]),
    help="Only this list. CSV and JSON hold one, which is by default the receipts.",
)
@output_option("PDF, CSV or XLSX, by its extension")
@format_option
@click.pass_obj
def show_accounts(
    wiring: Wiring, month: str | None, part: str | None, output: Path | None, output_format: str
) -> None:
    """Show a month's receipts, their totals, and the credit owed to clients."""
    shop = wiring.shop
    accounts = shop.accounts.of_month(shop.today() if month is None else forms.read_month(month))
    chosen = Part(part or Part.RECEIPTS)
    if output and require_suffix(output, (".pdf", *SPREADSHEETS)) in SPREADSHEETS:
        for notice in lists.export_accounts(output, accounts, chosen):
            warn(notice)
        warn(f"Saved {output}.")
    elif output:
        start_printing()
        from clubroom.sign.views.printed_accounts import printed_accounts

        save_document(printed_accounts(shop.planning.settings(), accounts), output)
    elif output_format != "table":
        sheet = lists.script_sheet_of(accounts, chosen)
        show_list(sheet.columns, sheet.items, output_format, "There is nothing to list.")
        for notice in lists.void_notices(accounts, chosen):
            warn(notice)
    elif part:
        sheet = lists.sheet_of(accounts, chosen)
        show_list(sheet.columns, sheet.items, output_format, "There is nothing to list.")
    else:
        _show_receipts_and_summary(accounts)


@click.command("receipt")
@click.argument("number", type=int)
@output_option("a PDF", required=True)
@click.pass_obj
def print_receipt(wiring: Wiring, number: int, output: Path) -> None:
    """Print any receipt again, as it was when it was issued."""
    sale = wiring.shop.accounts.sale_with_receipt(number)
    start_printing()
    from clubroom.sign.views.paper import receipt

    save_document(receipt(sale), output)


@click.command("takings")
@format_option
@click.pass_obj
def list_takings(wiring: Wiring, output_format: str) -> None:
    """List the money taken in each month."""
    months = wiring.shop.clients.sales().months
    shown = pick_columns(columns.TAKINGS, "month top_ups units money")
    show_list(shown, months, output_format, "Nothing has been taken yet.")


def _show_receipts_and_summary(accounts: MonthlyAccounts) -> None:
    show_list(lists.receipt_columns(accounts), accounts.lines, "table", "No money changed hands.")
    say("")
    summary = lists.sheet_of(accounts, Part.SUMMARY)
    show_list(summary.columns, summary.items, "table", "")
    if accounts.closing.unpriced:
        warn(lists.unpriced_in_words(accounts.closing))
    if not accounts.is_final:
        warn(lists.NOT_FINAL)
