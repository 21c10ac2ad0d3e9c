"""The `charity` commands, which account for the money gathered for each charity."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option, save_document
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list, show_one
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.fundraising import HANDOVER_FIELDS, read_handover
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.views.fundraising.columns import ACCOUNT_COLUMNS, DONATION_COLUMNS
from clubroom.race.views.fundraising.gift_aid_export import export_gift_aid, gift_aid_claim


@click.group("charity")
def charity_group() -> None:
    """List and merge charities, and account to them."""


@charity_group.command("list")
@format_option
@click.pass_obj
def list_charities(wiring: Wiring, output_format: str) -> None:
    """List the charities, with the money gathered for each."""
    accounts = wiring.desk.charity_accounts.accounts()
    show_list(ACCOUNT_COLUMNS, accounts, output_format, "No runner has named a charity yet.")


@charity_group.command("merge")
@click.argument("spare")
@click.argument("kept")
@click.pass_obj
def merge(wiring: Wiring, spare: str, kept: str) -> None:
    """Make SPARE another spelling of KEPT."""
    charity_accounts = wiring.desk.charity_accounts
    merged = charity_accounts.merge(charity_accounts.find(spare), charity_accounts.find(kept))
    warn(f"Both are now {merged}.")


@charity_group.command("hand-over")
@click.argument("name")
@options_for(HANDOVER_FIELDS, is_new=True)
@click.pass_obj
def hand_over(wiring: Wiring, /, name: str, **options: str | None) -> None:
    """Record money that the club has passed on."""
    charity_accounts = wiring.desk.charity_accounts
    charity = charity_accounts.find(name)
    charity_accounts.hand_over(read_handover(form_data_from(options), charity, wiring.desk.today()))
    warn(f"The club still holds {_find_account(wiring, name).held}.")


@charity_group.command("statement")
@click.argument("name")
@output_option("a PDF")
@format_option
@click.pass_obj
def statement(wiring: Wiring, name: str, output: Path | None, output_format: str) -> None:
    """Show or print what was collected, handed over and is still held."""
    account = _find_account(wiring, name)
    if output:
        save_document(wiring.fundraising_reports().statements([account]), output)
    else:
        show_one(ACCOUNT_COLUMNS, account, output_format)


@charity_group.command("gift-aid")
@click.argument("name")
@output_option("CSV or XLSX, by its extension")
@format_option
@click.pass_obj
def gift_aid(wiring: Wiring, name: str, output: Path | None, output_format: str) -> None:
    """List or export the paid donations that carry Gift Aid."""
    account = _find_account(wiring, name)
    if output:
        news = export_gift_aid(account, output)
        warn(news)
        return
    claim = gift_aid_claim(account)
    show_list(DONATION_COLUMNS, claim.complete, output_format, "There is nothing to claim yet.")
    for donation in claim.incomplete:
        pledge = donation.pledge
        description = f"{donation.amount} from {pledge.details.sponsor} for {pledge.runner}"
        warn(f"Left out: {description} lacks {', '.join(donation.missing)}.")


def _find_account(wiring: Wiring, name: str) -> CharityAccount:
    charity_accounts = wiring.desk.charity_accounts
    return charity_accounts.account_of(charity_accounts.find(name))
