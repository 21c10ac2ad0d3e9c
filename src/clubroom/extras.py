"""The commands that are about Clubroom as a whole, such as `demo` and `completion`."""

import importlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import platformdirs
from click.shell_completion import get_completion_class

from clubroom.common.cli.console import say
from clubroom.common.cli.processes import clubroom_command, windowed_command
from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.files.whole_files import export_file
from clubroom.common.qt.display import has_display, require_qt
from clubroom.common.windows_desktop import set_on_path


@click.command()
def demo() -> None:
    """Open all five with invented data, in a scratch folder.

    Your own data is not touched, and the folder goes when the last window closes.
    """
    can_open_windows = has_display()
    if can_open_windows:
        require_qt()
    folder = Path(tempfile.mkdtemp(prefix="clubroom-demo-"))
    commands = _prepare_demo(folder)
    if not can_open_windows:
        say("There is no display here, so no window can open. To try the commands on the demo's")
        say(f"invented data, set CLUBROOM_HOME={folder}, and delete that folder afterwards.")
        return
    say(f"All five are opening with invented data, which is in {folder}")
    say("Close them, or press Ctrl-C, to end the demo.")
    windows = [subprocess.Popen(command, stdin=subprocess.DEVNULL) for command in commands]
    try:
        for window in windows:
            window.wait()
    finally:
        for window in windows:
            window.terminate()
            window.wait()
        shutil.rmtree(folder, ignore_errors=True)


def _prepare_demo(folder: Path) -> list[list[str]]:
    """Fill a folder with invented data, and return the commands that open its windows (D8)."""
    os.environ["CLUBROOM_HOME"] = str(folder)
    commands = []
    for application in reversed(APPLICATIONS):  # So that the first one's window ends up on top.
        application_cli = importlib.import_module(f"clubroom.{application.name}.cli")
        arguments = application_cli.prepare_demo()
        commands.append(windowed_command(application.name, *arguments))
    return commands


@click.command("menu-entry")
@click.option("--remove", is_flag=True, help="Take it out again.")
def menu_entry(remove: bool) -> None:
    """Put Clubroom and its icon in the desktop's menu, on Linux."""
    if sys.platform in ("win32", "darwin"):
        raise ClubroomError("Menu entries are for Linux.", "Make a shortcut to clubroom instead.")
    shared = platformdirs.user_data_path()
    entry = shared / "applications" / "clubroom.desktop"
    icon = shared / "icons" / "hicolor" / "scalable" / "apps" / "clubroom.svg"
    try:
        if remove:
            icon.unlink(missing_ok=True)
            entry.unlink(missing_ok=True)
        else:
            _install_file(icon, LAUNCHER.icon.read_bytes())
            _install_file(entry, _desktop_entry().encode())
    except OSError as error:
        raise StorageError(
            f"Can't change {error.filename}: {error.strerror}.", "Check that you may write there."
        ) from error
    say(f"Removed {entry}." if remove else f"Saved {entry}.")


def _install_file(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    export_file(path, contents)


def _desktop_entry() -> str:
    """Write the `.desktop` file by which a Linux desktop's menu starts the launcher."""
    command = " ".join(map(_desktop_argument, clubroom_command()))
    return (
        "[Desktop Entry]\n"
        "Type=Application\n"
        f"Name={LAUNCHER.title}\n"
        f"Comment={LAUNCHER.summary}\n"
        f"Exec={command}\n"
        "Icon=clubroom\n"
        "Categories=Game;\n"
    )


def _desktop_argument(argument: str) -> str:
    """Quote an argument for an `Exec` line, which escapes it as a shell would and then again."""
    escaped_once = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    escaped_twice = escaped_once.replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped_twice}"'


@click.command("path-entry", hidden=True)
@click.option("--remove", is_flag=True, help="Take it off again.")
def path_entry(remove: bool) -> None:
    """Put this executable's folder on the user's PATH, on Windows.

    The installer leaves this to Clubroom, since its own language would cut a long PATH short.
    """
    set_on_path(str(Path(sys.executable).parent), is_wanted=not remove)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that lets a shell complete the commands."""
    completion_class = get_completion_class(shell)
    assert completion_class
    completer = completion_class(
        cli=context.find_root().command,
        ctx_args={},
        prog_name="clubroom",
        complete_var="_CLUBROOM_COMPLETE",
    )
    print(completer.source())
