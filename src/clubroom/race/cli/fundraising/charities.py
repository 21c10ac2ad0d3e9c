"""The `charity` commands, which account for the money gathered for each charity."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list, show_one
from clubroom.common.cli.printing import save_document
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed
from clubroom.common.parsing.dates import read_date
from clubroom.race.cli.wiring import Wiring, sheet_at
from clubroom.race.controller.fundraising.charity_accounts import RepeatedClaimError
from clubroom.race.forms.fundraising import HANDOVER_FIELDS, read_handover
from clubroom.race.model.fundraising.account import CharityAccount
from clubroom.race.views.fundraising.columns import ACCOUNT_COLUMNS, CLAIM_COLUMNS, DONATION_COLUMNS
from clubroom.race.views.fundraising.gift_aid_export import export_gift_aid, files_of_claim
from clubroom.race.views.fundraising.wording import claim_in_words, claimed_note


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
@click.option("--hmrc", is_flag=True, help="With --output: HMRC's columns, 1,000 rows to a file.")
@output_option("CSV or XLSX, by its extension")
@format_option
@click.pass_obj
def gift_aid(
    wiring: Wiring, name: str, hmrc: bool, output: Path | None, output_format: str
) -> None:
    """List or export the paid donations on which Gift Aid is still to claim."""
    if hmrc and not output:
        raise click.UsageError("--hmrc needs --output.")
    account = _find_account(wiring, name).gift_aid
    if output:
        warn(export_gift_aid(account, output, for_hmrc=hmrc))
    else:
        show_list(DONATION_COLUMNS, account.ready, output_format, "There is nothing to claim yet.")
        if note := claimed_note(account):
            warn(note)
    for donation in account.held_back:
        pledge = donation.pledge
        description = f"{donation.amount} from {pledge.details.sponsor} for {pledge.runner}"
        warn(f"Left out: {description} lacks {', '.join(donation.missing)}.")
    if output and account.ready:
        warn("Once the claim has been sent, give its file to `charity mark-claimed`.")


@charity_group.command("mark-claimed")
@click.argument("name")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--date", "day", help="When the claim was made. By default, today.")
@click.option("--again", is_flag=True, help="FILE is a later export that reads like a marked one.")
@click.pass_obj
def mark_claimed(wiring: Wiring, name: str, file: Path, day: str | None, again: bool) -> None:
    """Mark the gifts in an exported FILE, and in its later parts, as claimed."""
    charity_accounts = wiring.desk.charity_accounts
    paths = files_of_claim(file)
    try:
        claim = charity_accounts.mark_claimed(
            charity_accounts.find(name),
            [sheet_at(path) for path in paths],
            read_date(day) if day else wiring.desk.today(),
            again=again,
        )
    except RepeatedClaimError as error:
        raise ClubroomError(str(error), "To do so, add --again.") from error
    warn(f"Read {listed([path.name for path in paths])}. Marked {claim_in_words(claim)}, as made.")


@charity_group.command("claims")
@click.argument("name")
@format_option
@click.pass_obj
def list_claims(wiring: Wiring, name: str, output_format: str) -> None:
    """List the Gift Aid claims that are marked as made."""
    claims = _find_account(wiring, name).gift_aid.claims
    show_list(CLAIM_COLUMNS, claims, output_format, "No claim is marked as made.")


@charity_group.command("take-back-claim")
@click.argument("name")
@click.option("--date", "day", help="When the claim was made. By default, the latest claim.")
@click.pass_obj
def take_back_claim(wiring: Wiring, name: str, day: str | None) -> None:
    """Make the gifts of a claim claimable again."""
    charity_accounts = wiring.desk.charity_accounts
    charity = charity_accounts.find(name)
    claim = charity_accounts.take_back_claim(charity, read_date(day) if day else None)
    warn(f"Took back {claim_in_words(claim)}.")


def _find_account(wiring: Wiring, name: str) -> CharityAccount:
    charity_accounts = wiring.desk.charity_accounts
    return charity_accounts.account_of(charity_accounts.find(name))
