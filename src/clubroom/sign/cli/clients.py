"""The commands for clients and their money."""

from collections.abc import Sequence
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list, show_one
from clubroom.common.cli.printing import save_document, start_printing
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.exports import SPREADSHEETS, export_list, require_suffix
from clubroom.common.parsing.dates import read_date
from clubroom.sign import forms
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.model.books.ledger import LedgerEntry
from clubroom.sign.model.folding import folded
from clubroom.sign.views import columns, wording
from clubroom.sign.views.backups import void_notice

# Without this, click would take an argument such as -5 for an option.
_TAKES_NEGATIVES = {"ignore_unknown_options": True}


@click.group("client")
def client_group() -> None:
    """Add and look up clients, take their money, and print their statements."""


@client_group.command("add")
@click.argument("id")
@options_for((*forms.CONTACT_FIELDS, forms.OPENING_CREDIT_FIELD, forms.PAID_FIELD), is_new=True)
@click.pass_obj
def add_client(wiring: Wiring, /, **options: str | None) -> None:
    """Add a client to the book."""
    added = wiring.shop.clients.add(forms.read_new_client(form_data_from(options)))
    if added.top_up:
        warn(f"Took {added.top_up.money}. {_credit_after(wiring, added.top_up)}")
    else:
        warn(f"{wording.credit(added.client)}.")


@client_group.command("edit")
@click.argument("client_id", metavar="ID")
@options_for(forms.CLIENT_FIELDS)
@click.pass_obj
def edit_client(wiring: Wiring, /, client_id: str, **options: str | None) -> None:
    """Correct a client's details."""
    client = wiring.shop.clients.find(client_id)
    form_data = forms.client_form_data(client) | form_data_from(options)
    wiring.shop.clients.correct_details(client, forms.read_client_details(form_data))


@client_group.command("show")
@click.argument("client_id", metavar="ID")
@format_option
@click.pass_obj
def show_client(wiring: Wiring, client_id: str, output_format: str) -> None:
    """Look a client up."""
    show_one(columns.CLIENT, wiring.shop.clients.find(client_id), output_format)


@client_group.command("list")
@format_option
@click.pass_obj
def list_clients(wiring: Wiring, output_format: str) -> None:
    """List the clients, by ID."""
    show_list(columns.CLIENT, wiring.shop.clients.all(), output_format, "There are no clients yet.")


@client_group.command("top-up", context_settings=_TAKES_NEGATIVES)
@click.argument("client_id", metavar="ID")
@click.argument("units")
@click.option("--paid", help="The money taken. By default, the units at today's price.")
@click.pass_obj
def top_up(wiring: Wiring, /, client_id: str, **options: str | None) -> None:
    """Sell a client some units."""
    client = wiring.shop.clients.find(client_id)
    entry = wiring.shop.clients.top_up(client, forms.read_top_up(form_data_from(options)))
    warn(f"Took {entry.money}. {_credit_after(wiring, entry)}")


@client_group.command("correct", context_settings=_TAKES_NEGATIVES)
@click.argument("client_id", metavar="ID")
@click.argument("units")
@click.option("--reason", required=True)
@click.option("--refund", help="Any money given back.")
@click.pass_obj
def correct_credit(wiring: Wiring, /, client_id: str, **options: str | None) -> None:
    """Add units to a client's credit, or with a minus take some off. 0 is for money alone."""
    client = wiring.shop.clients.find(client_id)
    correction = forms.read_correction(form_data_from(options))
    warn(_credit_after(wiring, wiring.shop.clients.correct_credit(client, correction)))


@client_group.command("refund")
@click.argument("client_id", metavar="ID")
@click.option("--date", required=True, help="The day that was charged for.")
@click.option("--text", help="The message, if several were charged for that day.")
@click.option("--units", help="Units to give back. With neither units nor money, all of them.")
@click.option("--money", "refund", help="Money to give back, up to what was paid.")
@click.option("--reason", default="Disputed")
@click.pass_obj
def refund_charge(
    wiring: Wiring, /, client_id: str, date: str, text: str | None, **options: str | None
) -> None:
    """Give back a disputed charge, in units or in money."""
    clients = wiring.shop.clients
    client = clients.find(client_id)
    charge = _charge_to_refund(clients.statement(client).charges_on(read_date(date.strip())), text)
    form_data = form_data_from(options)
    if "refund" not in form_data:
        form_data = forms.refund_form_data(charge) | form_data
    warn(_credit_after(wiring, clients.refund(client, charge, forms.read_correction(form_data))))


@client_group.command("receipt")
@click.argument("client_id", metavar="ID")
@output_option("a PDF", required=True)
@click.pass_obj
def print_receipt(wiring: Wiring, client_id: str, output: Path) -> None:
    """Print the receipt for a client's latest top-up."""
    client = wiring.shop.clients.find(client_id)
    latest = wiring.shop.clients.statement(client).latest_top_up()
    start_printing()
    from clubroom.sign.views.paper import receipt

    save_document(receipt(latest), output)


@client_group.command("statement")
@click.argument("client_id", metavar="ID")
@options_for(forms.PERIOD_FIELDS, first="from", last="to")
@output_option("PDF, CSV or XLSX, by its extension")
@format_option
@click.pass_obj
def show_statement(
    wiring: Wiring,
    /,
    client_id: str,
    output: Path | None,
    output_format: str,
    **options: str | None,
) -> None:
    """Show what a client paid, and how often their messages were shown each day."""
    statement = wiring.shop.clients.statement(wiring.shop.clients.find(client_id))
    period = forms.read_period(form_data_from(options))
    if not output:
        show_list(columns.STATEMENT, statement.lines_in(period), output_format, "Nothing yet.")
    elif require_suffix(output, (".pdf", *SPREADSHEETS)) in SPREADSHEETS:
        export_list(output, columns.STATEMENT, statement.lines_in(period))
    else:
        start_printing()
        from clubroom.sign.views.paper import printed_statement

        save_document(printed_statement(wiring.shop, statement, period), output)
    if note := wording.restore_note(statement, period.first):
        warn(note)


def _charge_to_refund(charges: Sequence[LedgerEntry], text: str | None) -> LedgerEntry:
    """Pick the one charge that was meant, among a client's for one day."""
    if text is not None:
        charges = [charge for charge in charges if folded(charge.note or "") == folded(text)]
    if not charges:
        raise ClubroomError("There is no such charge.", "See the client's statement.")
    if len(charges) > 1:
        raise ClubroomError("They were charged for several messages.", "Say which with --text.")
    return charges[0]


def _receipt_issued(entry: LedgerEntry) -> str:
    return f" The receipt is number {entry.receipt.number}." if entry.receipt else ""


def _credit_after(wiring: Wiring, entry: LedgerEntry) -> str:
    assert entry.client
    news = f"{wording.credit(entry.client)}.{_receipt_issued(entry)}"
    if void := wiring.shop.clients.void_numbers_before(entry):
        news += f" {void_notice(void)}"
    return news
