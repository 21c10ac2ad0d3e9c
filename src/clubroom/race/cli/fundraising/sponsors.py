"""The commands for an amateur's sponsorship form: `sponsor` and `collection-list`."""

from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from, options_for, output_option
from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import as_fields, format_option, show_json, show_list
from clubroom.common.cli.printing import save_document
from clubroom.common.domain.only_match import only_match
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.forms import form_data_of
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.fundraising import (
    PAYMENT_FIELDS,
    pledge_fields,
    read_payment,
    read_pledge_terms,
)
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.fundraising.gift_aid import split_title
from clubroom.race.model.fundraising.sponsorship import Pledge, SponsorshipForm
from clubroom.race.views.fundraising.columns import (
    BRIEF_PLEDGE_COLUMNS,
    PLEDGE_COLUMNS,
    SPONSORSHIP_FORM_COLUMNS,
)
from clubroom.race.views.fundraising.wording import (
    distance_note,
    gift_aid_warnings,
    miles_note,
    runner_in_event,
    sponsorship_totals,
)

_YES_OR_NO_FIELDS = ("per_mile", "gift_aid", "is_direct")


@click.group("sponsor")
def sponsor_group() -> None:
    """Add, correct or remove pledges, and record payments.

    SPONSOR is a name, or a position on the collection list counting from 1.
    """


@sponsor_group.command("add")
@click.argument("number")
@options_for(pledge_fields(), _YES_OR_NO_FIELDS, is_new=True, sponsor="name")
@click.pass_obj
def add_sponsor(wiring: Wiring, /, number: str, **options: object) -> None:
    """Add a sponsor to an amateur's form."""
    runner = wiring.desk.registration.find(read_number(number))
    wiring.desk.sponsorship.add_sponsor(runner, read_pledge_terms(form_data_from(options)))
    warn(f"{sponsorship_totals(_find_form(wiring, number))}.")


@sponsor_group.command("edit")
@click.argument("number")
@click.argument("name_or_position", metavar="SPONSOR")
@options_for(pledge_fields(), _YES_OR_NO_FIELDS, sponsor="name")
@click.pass_obj
def edit_sponsor(wiring: Wiring, /, number: str, name_or_position: str, **options: object) -> None:
    """Correct a pledge."""
    pledge = _find_pledge(wiring, number, name_or_position)
    form = form_data_of(pledge.details, pledge_fields()) | form_data_from(options)
    corrected = wiring.desk.sponsorship.correct(pledge, read_pledge_terms(form))
    for warning in gift_aid_warnings(corrected):
        warn(warning)


@sponsor_group.command("pay")
@click.argument("number")
@click.argument("name_or_position", metavar="SPONSOR")
@options_for(PAYMENT_FIELDS, _YES_OR_NO_FIELDS, is_new=True, is_direct="direct")
@click.pass_obj
def pay(wiring: Wiring, /, number: str, name_or_position: str, **options: object) -> None:
    """Record a payment or a part payment, by default of today."""
    pledge = _find_pledge(wiring, number, name_or_position)
    payment = read_payment(form_data_from(options), wiring.desk.today())
    pledge = wiring.desk.sponsorship.pay(pledge, payment)
    warn(f"{pledge.details.sponsor} has paid {pledge.paid}, and owes {pledge.owed}.")


@sponsor_group.command("remove")
@click.argument("number")
@click.argument("name_or_position", metavar="SPONSOR")
@click.pass_obj
def remove_sponsor(wiring: Wiring, number: str, name_or_position: str) -> None:
    """Remove a pledge, with its payments."""
    wiring.desk.sponsorship.remove(_find_pledge(wiring, number, name_or_position))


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
    form = _find_form(wiring, number)
    if output:
        reports = wiring.fundraising_reports()
        document = reports.blank_form(form) if blank else reports.collection_list(form)
        save_document(document, output)
    if output_format == "json":
        sponsors = [as_fields(PLEDGE_COLUMNS, each) for each in form.pledges]
        totals = as_fields(SPONSORSHIP_FORM_COLUMNS, form)
        distance = {"event": form.runner.event.name, "miles": str(form.runner.sponsored_miles)}
        show_json(totals | {"sponsors": sponsors} | distance)
    elif output_format == "csv":
        show_list(PLEDGE_COLUMNS, form.pledges, output_format, "")
    elif not output:
        race = wiring.desk.settings.race()
        if race.has_several_events:
            say(f"{runner_in_event(form.runner, race)}. {distance_note([form.runner.event])}")
        show_list(BRIEF_PLEDGE_COLUMNS, form.pledges, output_format, "There are no sponsors yet.")
        say(sponsorship_totals(form))
    if note := miles_note(form):
        warn(note)


def _find_form(wiring: Wiring, number: str) -> SponsorshipForm:
    runner = wiring.desk.registration.find(read_number(number))
    return wiring.desk.sponsorship.form_of(runner)


def _find_pledge(wiring: Wiring, number: str, name_or_position: str) -> Pledge:
    """Find the one pledge on a runner's form that has this sponsor's name, or this position.

    The title may be left out.
    """
    wanted = searchable(name_or_position)
    pledges = _find_form(wiring, number).pledges
    found = [
        pledge
        for position, pledge in enumerate(pledges, start=1)
        if wanted in (str(position), searchable(pledge.details.sponsor))
    ]
    if not found:
        found = [
            pledge
            for pledge in pledges
            if wanted == searchable(split_title(pledge.details.sponsor)[1])
        ]
    return only_match(
        found, name_or_position, "pledge", "pledges", "Give its position on the collection list."
    )
