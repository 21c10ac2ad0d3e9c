"""The commands for when a race is over: `renew` and `erase`."""

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.text import listed
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.renewal import RENEWAL_FIELDS, read_renewal_date
from clubroom.race.model.entries.extra import column_headed
from clubroom.race.views.erasure_wording import (
    AFTER_A_FAILURE,
    erasure_account,
    erasure_failures,
    erasure_warning,
)
from clubroom.race.views.wording import race_and_date


@click.command()
@click.argument("destination", metavar="FILE")
@options_for(RENEWAL_FIELDS, is_new=True)
@click.pass_obj
def renew(wiring: Wiring, /, destination: str, **options: str | None) -> None:
    """Make next year's race from this one, in a new file.

    It has the same events, prizes, wording, charities, waves and shifts, but no runners,
    volunteers, times or money. FILE may also be the address of an empty PostgreSQL database.
    """
    race_day = read_renewal_date(form_data_from(options))
    notices = wiring.desk.renewal.renew(destination, race_day)
    desk = wiring.opener.open(destination)
    warn(f"Made {race_and_date(desk.settings.race())}, in {desk.location}.")
    for notice in notices:
        warn(notice)


@click.command()
@click.option(
    "--column",
    "headings",
    metavar="HEADING",
    multiple=True,
    help="A kept column to empty, besides the medical ones. It may be repeated.",
)
@click.option("--yes", "is_agreed", is_flag=True, help="Really erase. It can't be undone.")
@click.pass_obj
def erase(wiring: Wiring, headings: tuple[str, ...], is_agreed: bool) -> None:
    """Erase contact details, birth dates and medical notes.

    They go from the race and from this computer's backups of it. Results, money and the addresses
    that Gift Aid needs stay. Without --yes, it only says what it would erase.
    """
    erasure = wiring.desk.erasure
    survey = erasure.survey()
    columns = [*survey.medical_columns, *survey.other_columns]
    named = [column_headed(heading, columns) for heading in headings]
    chosen = [column for column in survey.other_columns if column in named]
    if unchosen := [column for column in survey.personal_columns if column not in chosen]:
        warn(f"There may be contact details in {listed(unchosen)} too. Name each with --column.")
    if not is_agreed:
        for paragraph in erasure_warning(survey, chosen, wiring.desk.today()):
            warn(paragraph)
        raise ClubroomError("Nothing was erased.", "To go ahead, add --yes.")

    report = erasure.erase(chosen)
    for paragraph in erasure_account(report):
        warn(paragraph)
    if report.failures:
        raise StorageError(erasure_failures(report), AFTER_A_FAILURE)
