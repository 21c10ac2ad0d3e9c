"""The commands that keep a race safe: `copy`, and `backup` with its subcommands."""

from pathlib import Path

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.db.location import read_location
from clubroom.common.domain.errors import ClubroomError
from clubroom.race.cli.wiring import Wiring, desk_at
from clubroom.race.views.backup_columns import BACKUP_COLUMNS


@click.command()
@click.argument("destination", metavar="FILE|URL")
@click.pass_obj
def copy(wiring: Wiring, destination: str) -> None:
    """Copy the race to a new file, or to an empty PostgreSQL database."""
    wiring.caught_up_desk().backups.copy_to(destination)
    desk_at(destination).day.prepare_for_outage()
    warn(f"Copied the race to {read_location(destination)}.")


@click.group("backup")
def backup_group() -> None:
    """Make, list or restore backups."""


@backup_group.command()
@click.pass_obj
def make(wiring: Wiring) -> None:
    """Back the race up now, and print where."""
    say(wiring.desk.backups.make().location)


@backup_group.command("list")
@format_option
@click.pass_obj
def list_backups(wiring: Wiring, output_format: str) -> None:
    """List this computer's backups of every race, latest first."""
    show_list(BACKUP_COLUMNS, wiring.opener.backups(), output_format, "There are no backups.")


@backup_group.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def restore(wiring: Wiring, file: Path) -> None:
    """Go back to a backup, but keep every later tap. Where there is no race, make one."""
    backups = {Path(each.location).resolve(): each for each in wiring.opener.backups()}
    backup = backups.get(file.resolve())
    if backup is None:
        raise ClubroomError(f"{file} is not one of the backups.", "See: clubroom race backup list")
    desk, warnings = wiring.opener.restore(backup, wiring.location)
    warn(f"Restored {desk.location}.")
    for warning in warnings:
        warn(warning)
    wiring.caught_up_desk()
