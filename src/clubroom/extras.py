"""The commands that are about Clubroom as a whole."""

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
from clubroom.common.cli.processes import clubroom_command
from clubroom.common.domain.catalogue import APPLICATIONS, LAUNCHER
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.files.whole_files import export_file
from clubroom.common.qt.display import has_display, require_qt


@click.command()
def demo() -> None:
    """Open all five with invented data, in a scratch folder.

    Your own data is not touched, and the folder goes when the last window closes.
    """
    if in_windows := has_display():
        require_qt()
    folder = Path(tempfile.mkdtemp(prefix="clubroom-demo-"))
    commands = _prepared_in(folder)
    if not in_windows:
        say("There is no display here, so no window can open. To try the commands on the demo's")
        say(f"invented data, set CLUBROOM_HOME={folder}, and delete that folder afterwards.")
        return
    say("All five are opening with invented data. Close them, or press Ctrl-C, to end the demo.")
    windows = [subprocess.Popen(each, stdin=subprocess.DEVNULL) for each in commands]
    try:
        for window in windows:
            window.wait()
    finally:
        for window in windows:
            window.terminate()
            window.wait()
        shutil.rmtree(folder, ignore_errors=True)


def _prepared_in(folder: Path) -> list[list[str]]:
    """The commands that open the demonstration (D8). The first application comes last, on top."""
    os.environ["CLUBROOM_HOME"] = str(folder)
    return [
        clubroom_command(
            each.name, *importlib.import_module(f"clubroom.{each.name}.cli").prepare_demo()
        )
        for each in reversed(APPLICATIONS)
    ]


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
        for path, contents in ((icon, LAUNCHER.icon.read_bytes()), (entry, _desktop_entry())):
            if remove:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                export_file(path, contents)
    except OSError as error:
        raise StorageError(
            f"Can't change {error.filename}: {error.strerror}.", "Check that you may write there."
        ) from error
    say(f"{'Removed' if remove else 'Saved'} {entry}.")


def _desktop_entry() -> bytes:
    # The format escapes an argument once for its quotation marks, and then again as a string.
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", each) + '"' for each in clubroom_command())
    command = " ".join(quoted).replace("\\", "\\\\").replace("%", "%%")
    lines = (
        *("[Desktop Entry]", "Type=Application", f"Name={LAUNCHER.title}"),
        *(
            f"Comment={LAUNCHER.summary}",
            f"Exec={command}",
            "Icon=clubroom",
            "Categories=Game;",
            "",
        ),
    )
    return "\n".join(lines).encode()


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that lets a shell complete the commands."""
    kind = get_completion_class(shell)
    assert kind
    print(kind(context.find_root().command, {}, "clubroom", "_CLUBROOM_COMPLETE").source())
