"""The commands of Guess the number, and the one place where it is wired together."""

import time
from pathlib import Path
from random import Random

import click

from clubroom.common.cli.console import warn
from clubroom.common.cli.listing import format_option, show_rows
from clubroom.common.domain.catalogue import GUESS
from clubroom.common.domain.errors import StorageError
from clubroom.common.domain.names import PlayerName
from clubroom.common.files.folders import data_folder
from clubroom.common.files.player_names import PlayerNamesFile
from clubroom.common.qt.display import has_display, require_qt
from clubroom.guess.controller.game import GuessController
from clubroom.guess.model.leaderboard import Leaderboard, Record
from clubroom.guess.storage.achievements import achievements_file
from clubroom.guess.storage.records import RecordsFile
from clubroom.guess.views.wording import NO_SCORES


@click.group(GUESS.name, invoke_without_command=True)
@click.pass_context
def commands(context: click.Context) -> None:
    """Guess the number. With no command, play."""
    if not context.invoked_subcommand:
        context.invoke(play)


@commands.command()
@click.option("--terminal", is_flag=True, help="Play here instead of in a window.")
def play(terminal: bool) -> None:
    """Play, in a window if there is a display."""
    controller = new_controller()
    if terminal or not has_display():
        from clubroom.guess.views.terminal.main import GuessTerminal

        GuessTerminal(controller).run()
    else:
        require_qt()
        from clubroom.common.qt.startup import run_window
        from clubroom.guess.views.window.main import GuessWindow

        run_window(GUESS, data_folder(), lambda theme: GuessWindow(theme, controller))


@commands.command()
@click.option(
    "--file",
    type=click.Path(path_type=Path, readable=False),
    help="Read this records file instead of your own.",
)
@format_option
def scores(file: Path | None, output_format: str) -> None:
    """List everyone's wins and losses, best first."""
    stored = RecordsFile(file or _records_path()).load()
    if file and not file.exists():
        raise StorageError(
            f"There is no file {file}.", "Check the name, or leave out --file for your own records."
        )
    for warning in stored.warnings:
        warn(warning)
    rows = [
        {"name": str(record.name), "wins": record.wins, "losses": record.losses}
        for record in Leaderboard(stored.records).ranking()
    ]
    show_rows(("name", "wins", "losses"), rows, output_format, NO_SCORES)


def new_controller() -> GuessController:
    """Make a controller on the user's files, with a generator seeded from the time (G22)."""
    return GuessController(
        RecordsFile(_records_path()),
        achievements_file(data_folder() / "guess" / "achievements.json"),
        PlayerNamesFile(data_folder()),
        Random(time.time_ns()),
    )


def prepare_demo() -> list[str]:
    """Fill the data folder with invented records, and return the arguments that show them."""
    records = [
        Record(PlayerName("Mary Ann"), wins=12, losses=3),
        Record(PlayerName("Ben"), wins=7, losses=4),
        Record(PlayerName("Zoë"), wins=2, losses=2),
    ]
    RecordsFile(_records_path()).add(records)
    return []


def _records_path() -> Path:
    return data_folder() / "guess" / "records.txt"
