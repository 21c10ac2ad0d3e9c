"""The `clubroom` command. It loads an application only when that one is asked for."""

import errno
import importlib
import io
import os
import stat
import sys
from functools import partial
from pathlib import Path

import click

from clubroom import __version__
from clubroom.common.cli.commands import SUMMARY_WIDTH, list_commands
from clubroom.common.cli.console import is_interactive, report_failure, say, warn
from clubroom.common.cli.processes import is_windowed, pipe_encoding
from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.folders import data_folder
from clubroom.common.parsing.passwords import without_passwords
from clubroom.common.qt.display import has_display, require_qt

# The commands in `clubroom.extras`. Each is the function of that name, with _ for a hyphen.
_EXTRAS = ("demo", "menu-entry", "completion", "path-entry")


class RootGroup(click.Group):
    """The top group of commands: one for each application in the catalogue, and the extras.

    Each application's `cli` is the one place that joins its model, views and controller (D1).
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*(application.name for application in APPLICATIONS), *_EXTRAS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _EXTRAS:
            return _load_extra(cmd_name)
        if cmd_name not in self.list_commands(ctx):
            return None
        return _load_application(cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        """Run the command, answer Ctrl-C, and keep passwords out of click's complaints."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:  # It may repeat an address that was out of place.
            message = error.format_message()
            safe_message = without_passwords(message)
            if is_windowed():
                report_failure(safe_message)
            if safe_message != message:
                raise click.UsageError(safe_message, error.ctx) from None
            raise
        except KeyboardInterrupt:
            warn("\nStopped. Nothing was left half done.")
            ctx.exit(1)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands for `--help`, from the catalogue, so that no application is loaded."""
        with formatter.section("Applications"):
            formatter.write_dl(
                [
                    (application.name, f"{application.title}. {application.summary}")
                    for application in APPLICATIONS
                ]
            )
        with formatter.section("Other commands"):
            extras = {name: _load_extra(name) for name in _EXTRAS}
            formatter.write_dl(
                [
                    (name, command.get_short_help_str(SUMMARY_WIDTH))
                    for name, command in extras.items()
                    if not command.hidden
                ]
            )


def _load_application(name: str) -> click.Group:
    group: click.Group = importlib.import_module(f"clubroom.{name}.cli").commands
    return group


def _load_extra(name: str) -> click.Command:
    function_name = name.replace("-", "_")
    command: click.Command = getattr(importlib.import_module("clubroom.extras"), function_name)
    return command


@click.group(
    cls=RootGroup,
    invoke_without_command=True,
    subcommand_metavar="[APPLICATION] ...",
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Each application has a --help of its own. CLUBROOM_HOME moves all data.",
)
@click.version_option(__version__, prog_name="clubroom", message="%(prog)s %(version)s")
@click.pass_context
def clubroom(context: click.Context) -> None:
    """Games and tools for the club. With no application named, open the launcher."""
    if context.invoked_subcommand:
        return
    if has_display():
        _open_launcher_window()
    elif is_interactive():
        _open_launcher_menu()
    else:
        _list_all_commands(context)


def _open_launcher_window() -> None:
    require_qt()
    from clubroom.common.qt.startup import run_window
    from clubroom.launcher.desktop import Desktop
    from clubroom.launcher.unfinished import latest_unfinished_game
    from clubroom.launcher.window import LauncherWindow

    folder = data_folder()
    find_game = partial(latest_unfinished_game, folder)
    run_window(LAUNCHER, folder, lambda theme: LauncherWindow(theme, Desktop(folder), find_game))


def _open_launcher_menu() -> None:
    from clubroom.launcher.terminal import offer_applications

    offer_applications(data_folder())


def _list_all_commands(context: click.Context) -> None:
    say(
        "There is no display and no terminal here, so the launcher can't open. These commands work:"
    )
    for application in APPLICATIONS:
        list_commands(context, application.name, _load_application(application.name))


def main() -> None:
    """Run the `clubroom` command, and turn any error into a message, never a traceback.

    It exits with 0 when done, 1 when refused and 2 on wrong usage.
    """
    _prepare_streams()
    try:
        try:
            clubroom(prog_name="clubroom")  # Unless it raises an error, click exits here.
        finally:
            sys.stdout.flush()
    except ClubroomError as error:
        report_failure(f"Error: {error}")
    except MemoryError:
        report_failure(
            "Error: There is not enough memory. Close other programs, or do it in parts."
        )
    except Exception as error:
        _report_unexpected(error)
    sys.exit(1)


def _prepare_streams() -> None:
    """Make streams that are missing, and text that can't be decoded or encoded, raise no error."""
    if is_windowed():  # Its streams are None, or else pipes whose other end is closed.
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
                stream.reconfigure(encoding=pipe_encoding(), errors=stream.errors)


def _report_unexpected(error: Exception) -> None:
    # Stored files raise StorageError, so a broken pipe or a full disk is about standard output.
    if isinstance(error, OSError) and _is_closed_pipe(error):
        _discard_output()
    elif isinstance(error, OSError) and error.errno == errno.ENOSPC:
        _discard_output()
        warn(f"Error: Can't write the result: {error.strerror}. Send it somewhere else.")
    else:
        report_failure(CrashLog(data_folder()).report(error))


def _is_closed_pipe(error: OSError) -> bool:
    """Whether an error means that the program which was reading standard output has gone."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        # Windows says only "invalid argument", as it does of a bad file name too.
        return error.filename is None and stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return error.errno == errno.EPIPE


def _discard_output() -> None:
    """Send standard output nowhere, or Python would flush it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
