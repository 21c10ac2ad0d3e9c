"""The command that runs the board."""

from contextlib import nullcontext
from pathlib import Path

import click

from clubroom.common.cli.commands import form_data_from
from clubroom.common.cli.console import is_interactive, warn
from clubroom.common.cli.processes import is_windowed
from clubroom.common.domain.errors import ClubroomError
from clubroom.sign import forms
from clubroom.sign.boards.running import marked_as_running
from clubroom.sign.cli.wiring import Wiring, show_on_screen
from clubroom.sign.model.board import BOARD_FORMS
from clubroom.sign.model.settings import SettingsChanges


@click.command("run")
@click.option("--board", help=f"{BOARD_FORMS}.")
@click.option(
    "--cycles", type=click.IntRange(1), help="Stop after showing each message this often."
)
@click.option(
    "--auto-close", is_flag=True, help="Close each past day. It is free if the board did not run."
)
@click.option("--test", is_flag=True, help="Show a test text once, and count nothing.")
@click.option("--show-errors", is_flag=True, help="If it can't run, say why on the screen too.")
@click.option(
    "--stop-file", type=click.Path(path_type=Path), help="Stop cleanly once this file exists."
)
@click.option("--speed", help="Characters a second.")
@click.option("--colour", help="For a screen or a browser: amber, red, green, blue or white.")
@click.option("--monitor", help="For a screen: which, counting from 1.")
@click.pass_obj
def run(
    wiring: Wiring,
    /,
    cycles: int | None,
    auto_close: bool,
    test: bool,
    show_errors: bool,
    stop_file: Path | None,
    **options: str | None,
) -> None:
    """Show the messages that are due on a board. What is not given comes from the settings."""
    overrides = forms.read_settings_overrides(form_data_from(options))
    if test:
        wiring.try_board(overrides, stop_file)
        return
    try:
        _run_board(wiring, overrides, cycles, stop_file, auto_close=auto_close)
    except ClubroomError as error:
        if show_errors:
            show_on_screen(error)
            if is_windowed():  # Raising the error would show it a second time.
                raise SystemExit(1) from error
        raise


def _run_board(
    wiring: Wiring,
    overrides: SettingsChanges,
    cycles: int | None,
    stop_file: Path | None,
    *,
    auto_close: bool,
) -> None:
    runner = wiring.board_runner(overrides, stop_file, auto_close=auto_close)
    if is_interactive():
        warn("Ctrl-C stops the board.")
    # A set number of cycles is only a trial.
    with nullcontext() if cycles else marked_as_running(wiring.board_locks):
        runner.run(cycles)
