"""The shop's settings, and the sample."""

from operator import attrgetter

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_one
from clubroom.common.domain.columns import Column
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.fields import SETTINGS_FIELDS
from clubroom.sign.controller.planning import settings_as_typed
from clubroom.sign.model.settings import Settings


@click.command("show")
@format_option
@click.pass_obj
def show(wiring: Wiring, output_format: str) -> None:
    """Show the settings."""
    *plain, shut_on = SETTINGS_FIELDS
    columns: list[Column[Settings]] = [Column(f.name, f.label, attrgetter(f.name)) for f in plain]
    columns.append(
        Column(shut_on.name, shut_on.label, lambda s: settings_as_typed(s)["shut_on"] or None)
    )
    show_one(columns, wiring.shop.planning.settings(), output_format)


@click.command("set")
@options_for(SETTINGS_FIELDS)
@click.pass_obj
def set_command(wiring: Wiring, /, **options: str | None) -> None:
    """Change prices, the idle text, the board or the weekly shut days."""
    if not (typed := form_data_from(options)):
        raise click.UsageError("Give an option to change.")
    wiring.shop.planning.change_settings(typed)


@click.command("sample")
@click.pass_obj
def sample(wiring: Wiring) -> None:
    """Fill a new file with invented clients and messages, to try things on."""
    wiring.fill_with_sample()
    warn(f"Made a sample shop in {wiring.location}.")
