"""The commands for sponsorship forms."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option, save_document
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import as_fields, format_option, show_json, show_list
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted, searchable
from clubroom.common.parsing.forms import form_data_of
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.fundraising import PAYMENT_FIELDS, pledge_fields
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.views.fundraising.columns import (
    BRIEF_PLEDGE_COLUMNS,
    PLEDGE_COLUMNS,
    SPONSORSHIP_FORM_COLUMNS,
)
from clubroom.race.views.fundraising.wording import miles_note, sponsorship_totals

_FLAGS = ("per_mile", "gift_aid", "is_direct")


@click.group("sponsor")
def sponsor_group() -> None:
    """Add, correct or remove pledges, and record payments.

    SPONSOR is a name, or a position on the collection list counting from 1.
    """


@sponsor_group.command("add")
@click.argument("number")
@options_for(pledge_fields(), _FLAGS, is_new=True, sponsor="name")
@click.pass_obj
def add_sponsor(wiring: Wiring, /, number: str, **options: object) -> None:
    """Add a sponsor to an amateur's form."""
    wiring.desk.sponsorship.add_sponsor(
        wiring.desk.registration.find(number), form_data_from(options)
    )
    warn(f"{sponsorship_totals(_form(wiring, number))}.")


@sponsor_group.command("edit")
@click.argument("number")
@click.argument("which", metavar="SPONSOR")
@options_for(pledge_fields(), _FLAGS, sponsor="name")
@click.pass_obj
def edit_sponsor(wiring: Wiring, /, number: str, which: str, **options: object) -> None:
    """Correct a pledge."""
    pledge = _pledge(wiring, number, which)
    typed = form_data_of(pledge.details, pledge_fields()) | form_data_from(options)
    wiring.desk.sponsorship.correct(pledge, typed)


@sponsor_group.command("pay")
@click.argument("number")
@click.argument("which", metavar="SPONSOR")
@options_for(PAYMENT_FIELDS, _FLAGS, is_new=True, is_direct="direct")
@click.pass_obj
def pay(wiring: Wiring, /, number: str, which: str, **options: object) -> None:
    """Record a payment or a part payment, by default of today."""
    pledge = wiring.desk.sponsorship.pay(_pledge(wiring, number, which), form_data_from(options))
    warn(f"{pledge.details.sponsor} has paid {pledge.paid}, and owes {pledge.owed}.")


@sponsor_group.command("remove")
@click.argument("number")
@click.argument("which", metavar="SPONSOR")
@click.pass_obj
def remove_sponsor(wiring: Wiring, number: str, which: str) -> None:
    """Remove a pledge, with its payments."""
    wiring.desk.sponsorship.remove(_pledge(wiring, number, which))


@click.command("collection-list")
@click.argument("number")
@click.option("--blank", is_flag=True, help="With --output: an empty form to carry round.")
@output_option("a PDF")
@format_option
@click.pass_obj
def collection_list(
    wiring: Wiring, number: str, blank: bool, output: Path | None, output_format: str
) -> None:
    """Show or print an amateur's sponsors, and what each owes."""
    if blank and not output:
        raise click.UsageError("--blank needs --output.")
    form = _form(wiring, number)
    if output:
        reports = wiring.fundraising_reports()
        save_document(reports.blank_form(form) if blank else reports.collection_list(form), output)
    if output_format == "json":
        sponsors = [as_fields(PLEDGE_COLUMNS, each) for each in form.pledges]
        show_json(as_fields(SPONSORSHIP_FORM_COLUMNS, form) | {"sponsors": sponsors})
    elif output_format == "csv":
        show_list(PLEDGE_COLUMNS, form.pledges, output_format, "")
    elif not output:
        show_list(BRIEF_PLEDGE_COLUMNS, form.pledges, output_format, "There are no sponsors yet.")
        say(sponsorship_totals(form))
    if note := miles_note(form):
        warn(note)


def _form(wiring: Wiring, number: str) -> SponsorshipForm:
    return wiring.desk.sponsorship.form_of(wiring.desk.registration.find(number))


def _pledge(wiring: Wiring, number: str, which: str) -> Pledge:
    found = [
        pledge
        for position, pledge in enumerate(_form(wiring, number).pledges, start=1)
        if searchable(which) in (str(position), searchable(pledge.details.sponsor))
    ]
    if len(found) != 1:
        raise ClubroomError(
            f"{counted(len(found), 'pledge answers', 'pledges answer')} to {quoted(which)}.",
            "Give its position on the collection list.",
        )
    return found[0]
