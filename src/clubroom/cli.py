"""The `clubroom` command. It loads an application only when that one is asked for."""

import errno
import importlib
import io
import os
import sys

import click

from clubroom import __version__
from clubroom.common.cli.commands import list_commands
from clubroom.common.cli.console import is_interactive, say, warn
from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.files.crash_log import CrashLog
from clubroom.common.files.folders import data_folder
from clubroom.common.parsing.passwords import without_passwords
from clubroom.common.qt.display import has_display, require_qt

_EXTRAS = ("demo", "menu-entry", "completion")


class Applications(click.Group):
    """Has one command for each application in the catalogue, and a few about them all.

    Each application's `cli` is the one place that joins its model, views and controller (D1).
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*(application.name for application in APPLICATIONS), *_EXTRAS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        if cmd_name in _EXTRAS:
            extra: click.Command = getattr(
                importlib.import_module("clubroom.extras"), cmd_name.replace("-", "_")
            )
            return extra
        commands: click.Command = importlib.import_module(f"clubroom.{cmd_name}.cli").commands
        return commands

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:  # It may repeat an address that was out of place.
            if (safe := without_passwords(error.format_message())) != error.format_message():
                raise click.UsageError(safe, error.ctx) from None
            raise
        except KeyboardInterrupt:
            warn("\nStopped. Nothing was left half done.")
            ctx.exit(1)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Applications"):
            formatter.write_dl(
                [(each.name, f"{each.title}. {each.summary}") for each in APPLICATIONS]
            )
        with formatter.section("Other commands"):
            extras = filter(None, (self.get_command(ctx, name) for name in _EXTRAS))
            formatter.write_dl([(str(each.name), each.get_short_help_str(66)) for each in extras])


@click.group(
    cls=Applications,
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
        require_qt()
        from clubroom.common.qt.startup import run_window
        from clubroom.launcher.process import start_application
        from clubroom.launcher.window import LauncherWindow

        run_window(LAUNCHER, data_folder(), lambda theme: LauncherWindow(theme, start_application))
    elif is_interactive():
        from clubroom.launcher.process import run_application
        from clubroom.launcher.terminal import offer_applications

        offer_applications(run_application)
    else:
        _list_commands(context)


def _list_commands(context: click.Context) -> None:
    say(
        "There is no display and no terminal here, so the launcher can't open. These commands work:"
    )
    for application in APPLICATIONS:
        group = clubroom.get_command(context, application.name)
        assert isinstance(group, click.Group)
        list_commands(context, application.name, group)


def main() -> None:
    """Exits with 0 when done, 1 when refused and 2 on wrong usage, and never with a traceback."""
    sys.stdin = sys.stdin or io.StringIO()  # Closed input is input that has ended.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            clubroom(prog_name="clubroom")
        finally:
            sys.stdout.flush()
    except ClubroomError as error:
        warn(f"Error: {error}")
    except MemoryError:
        warn("Error: There is not enough memory. Close other programs, or do it in parts.")
    except Exception as error:
        _explain(error)
    sys.exit(1)


def _explain(error: Exception) -> None:
    # Stored files raise StorageError, so these two can only be about standard output.
    if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.ENOSPC):
        # Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.ENOSPC:
            warn(f"Error: Can't write the result: {error.strerror}. Send it somewhere else.")
    else:
        warn(CrashLog(data_folder()).report(error))
