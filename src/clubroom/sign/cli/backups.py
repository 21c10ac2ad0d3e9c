"""The commands that back the books up and restore them."""

import shlex
from pathlib import Path

import click

from clubroom.common.cli.console import say, warn
from clubroom.common.cli.listing import format_option, show_list
from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import DamagedError
from clubroom.sign.cli.wiring import Wiring
from clubroom.sign.controller.ports import UnusableBooksError
from clubroom.sign.views.backups import BACKUP_COLUMNS, fresh_start_report, restore_report, time_of


@click.group("backup")
def backup_group() -> None:
    """Make, list or restore backups, or choose a second folder for them."""


@backup_group.command("make")
@click.pass_obj
def make_backup(wiring: Wiring) -> None:
    """Back the books up now, and print where."""
    say(wiring.shop.backups.make().location)
    _warn_of_missing_copy(wiring)


@backup_group.command("list")
@format_option
@click.pass_obj
def list_backups(wiring: Wiring, output_format: str) -> None:
    """List the backups in both folders, latest first."""
    time = "made" if output_format == "table" else "when"
    columns = pick_columns(BACKUP_COLUMNS, f"{time} title is_copied file")
    show_list(columns, wiring.shop.backups.all(), output_format, "There are no backups.")
    _warn_of_missing_copy(wiring)


@backup_group.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@click.pass_obj
def restore_backup(wiring: Wiring, file: Path) -> None:
    """Go back to a backup, without asking. The books that it replaces are kept."""
    restored = wiring.shop.backups.restore(str(file.absolute()))
    warn(f"Restored {wiring.location}.")
    for note in restore_report(restored):
        warn(note)
    _warn_of_missing_copy(wiring)


@backup_group.command("start-afresh")
@click.pass_obj
def start_afresh(wiring: Wiring) -> None:
    """Begin empty books in place of damaged or missing ones. Their backups are kept."""
    for note in fresh_start_report(wiring.shop.backups.start_afresh()):
        warn(note)


@backup_group.command("second-folder")
@click.argument("folder", required=False)
@click.option("--none", "is_stopped", is_flag=True, help="Stop copying backups.")
@click.pass_obj
def choose_second_folder(wiring: Wiring, folder: str | None, is_stopped: bool) -> None:
    """Copy each backup to FOLDER too, such as a memory stick. With none, print which it is."""
    backups = wiring.shop.backups
    if folder and is_stopped:
        raise click.UsageError("Give a folder or --none, but not both.")
    if folder or is_stopped:
        backups.choose_second_folder(folder or None)
    if backups.second_folder:
        say(backups.second_folder)
    else:
        warn("Backups are copied to no second folder.")
    _warn_of_missing_copy(wiring)


def with_commands_to_mend(damage: DamagedError, wiring: Wiring) -> DamagedError:
    """Give an error about the books themselves a remedy that can be typed."""
    if not isinstance(damage, UnusableBooksError):
        return DamagedError(damage.cause, damage.remedy)
    command = f"clubroom sign --db {shlex.quote(str(wiring.location))} backup"
    if damage.backup:
        restore = (
            f"The latest good backup is of {time_of(damage.backup)}. Restore it with:\n"
            f"  {command} restore {shlex.quote(damage.backup.location)}"
        )
    else:
        restore = f"No good backup was found. If you have one:\n  {command} restore FILE"
    afresh = f"Or begin with empty books:\n  {command} start-afresh"
    return DamagedError(damage.cause, f"It is left untouched. {restore}\n{afresh}")


def _warn_of_missing_copy(wiring: Wiring) -> None:
    if warning := wiring.shop.backups.copy_warning():
        warn(warning)
