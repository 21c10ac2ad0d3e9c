"""The commands for the shop's settings, and for making a sample shop."""

from operator import attrgetter

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_one
from clubroom.common.domain.columns import Column
from clubroom.common.parsing.forms import FormField
from clubroom.sign import forms
from clubroom.sign.cli.alphabets import alphabet_for
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.model.settings import Settings
from clubroom.sign.views import wording


@click.command("show")
@format_option
@click.pass_obj
def show_settings(wiring: Wiring, output_format: str) -> None:
    """Show the settings."""
    columns = [_column_for(field) for field in forms.SETTINGS_FIELDS]
    show_one(columns, wiring.shop.planning.settings(), output_format)


@click.command("set")
@options_for(forms.SETTINGS_FIELDS, flags=["show_time"])
@click.pass_obj
def change_settings(wiring: Wiring, /, **options: str | None) -> None:
    """Change prices, VAT, the idle text, the board, or the shop's days and hours.

    Opening hours are such as "Mon-Fri 9am-6pm; Sat 9am-1pm". Out of hours the board is idle or
    dark. The days to charge for are those booked, or only those shown.
    """
    form_data = form_data_from(options)
    if not form_data:
        raise click.UsageError("Give an option to change.")
    settings = wiring.shop.planning.change_settings(forms.read_settings_changes(form_data))
    warn("Saved the settings.")
    warnings = wording.never_shown_warnings(wiring.shop.bookings.current())
    if "vat_rate" in form_data:
        warnings += wording.vat_rate_warnings(settings.vat_rate)
    if "idle_text" in form_data:
        alphabet = alphabet_for(settings.board.kind, settings.idle_text)
        warnings += wording.alphabet_warnings(alphabet, settings.idle_text)
    for warning in warnings:
        warn(f"Warning: {warning}")


@click.command("sample")
@click.pass_obj
def make_sample(wiring: Wiring) -> None:
    """Fill a new file with invented clients and messages, to try things on."""
    wiring.fill_with_sample()
    warn(f"Made a sample shop in {wiring.location}.")


def _column_for(field: FormField) -> Column[Settings]:
    if field is forms.SHUT_ON_FIELD:
        return Column(field.name, field.label, _shut_weekday_names)
    if field.name == "opening_hours":
        return Column(field.name, field.label, lambda settings: str(settings.opening_hours) or None)
    return Column(field.name, field.label, attrgetter(field.name))


def _shut_weekday_names(settings: Settings) -> str | None:
    return forms.settings_form_data(settings)[forms.SHUT_ON_FIELD.name] or None
