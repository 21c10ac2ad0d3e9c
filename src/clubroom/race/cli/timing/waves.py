"""The `wave` commands, which divide the field into groups that start at different times."""

import click

from clubroom.common.cli.commands import form_data_from, options_for
from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.race.cli.wiring import Wiring
from clubroom.race.forms.timing import WAVE_FIELDS, read_wave
from clubroom.race.views.timing.columns import wave_columns


@click.group("wave")
def wave_group() -> None:
    """List the waves, or say who is in one."""


@wave_group.command("list")
@format_option
@click.pass_obj
def list_waves(wiring: Wiring, output_format: str) -> None:
    """List the waves, with when each started."""
    columns = wave_columns(lambda: wiring.desk.day.line_session)
    show_list(columns, wiring.desk.wave_setup.waves(), output_format, "")


@wave_group.command("add")
@options_for(WAVE_FIELDS, is_new=True, race_class="class")
@click.pass_obj
def add_wave(wiring: Wiring, /, **options: str | None) -> None:
    """Put a class, or a range of numbers, in a wave."""
    wave = wiring.desk.wave_setup.add_wave(read_wave(form_data_from(options)))
    warn(f"{wave.name} has {wave}.")


@wave_group.command("remove")
@click.argument("name")
@click.pass_obj
def remove_wave(wiring: Wiring, name: str) -> None:
    """Remove a wave's rules."""
    wave_setup = wiring.desk.wave_setup
    wave_setup.remove_wave(wave_setup.find_wave(name))
