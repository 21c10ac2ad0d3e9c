"""Starting the board when someone logs in, by the file that each kind of desktop looks for."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from clubroom.common.cli.processes import with_console
from clubroom.common.domain.errors import StorageError
from clubroom.common.files.whole_files import export_file, read_file
from clubroom.sign.controller.ports import LoginStart

# What a Linux desktop's own settings add to a file, to turn it off without removing it.
_SWITCHED_OFF = {b"Hidden=true", b"X-GNOME-Autostart-enabled=false"}


class LoginFile:
    """The file that has the desktop run the board. It fulfils `controller.ports.LoginItem`.

    `contents_for` writes the file for a command line, in the desktop's own format.
    """

    def __init__(
        self, path: Path, command: Sequence[str], contents_for: Callable[[Sequence[str]], bytes]
    ) -> None:
        self._path = path
        self._contents_for = contents_for
        self._commands = {
            LoginStart.BOARD: command,
            LoginStart.BOARD_AND_CLOSING: [*command, "--auto-close"],
        }

    def read(self) -> LoginStart:
        """Say what the file does now. One for a Clubroom that has since moved does nothing."""
        lines = set((read_file(self._path) or b"").splitlines())
        if not lines & _SWITCHED_OFF:
            # The longer is tried first, since on a Mac it has every line of the shorter.
            for start in (LoginStart.BOARD_AND_CLOSING, LoginStart.BOARD):
                # On Windows, a file that an earlier Clubroom wrote names the console program.
                for command in (self._commands[start], with_console(self._commands[start])):
                    if lines.issuperset(self._contents_for(command).splitlines()):
                        return start
        return LoginStart.OFF

    def write(self, start: LoginStart) -> None:
        try:
            if start is LoginStart.OFF:
                self._path.unlink(missing_ok=True)
            else:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                export_file(self._path, self._contents_for(self._commands[start]))
        except OSError as error:
            raise StorageError(
                f"Can't change {self._path}: {error.strerror}.", "Check that you may write there."
            ) from error


def login_file(
    name: str, command: Sequence[str], platform: str, home: Path, environment: Mapping[str, str]
) -> LoginFile:
    """Find the file of this name that would run a command at login, on one `sys.platform`."""
    if platform == "win32":
        roaming = Path(environment.get("APPDATA") or home / "AppData" / "Roaming")
        folder = roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / "Startup"
        return LoginFile(folder / f"{name}.cmd", command, _batch_file)
    if platform == "darwin":
        path = home / "Library" / "LaunchAgents" / f"{name}.plist"
        return LoginFile(path, command, lambda words: _launch_agent(name, words))
    config = Path(environment.get("XDG_CONFIG_HOME") or home / ".config")
    return LoginFile(config / "autostart" / f"{name}.desktop", command, _desktop_entry)


def _batch_file(command: Sequence[str]) -> bytes:
    words = " ".join(f'"{word}"' for word in command).replace("%", "%%")
    # The code page makes the rest be read as UTF-8.
    return f'@chcp 65001 >nul\r\n@start "Shop sign" {words}\r\n'.encode()


def _launch_agent(name: str, command: Sequence[str]) -> bytes:
    import plistlib  # Only a Mac needs it.

    return plistlib.dumps({"Label": name, "ProgramArguments": list(command), "RunAtLoad": True})


def _desktop_entry(command: Sequence[str]) -> bytes:
    quoted = " ".join('"' + re.sub(r'(["`$\\])', r"\\\1", word) + '"' for word in command)
    # The specification has the whole line escaped again, as any value is.
    line = quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
    entry = f"[Desktop Entry]\nType=Application\nName=Shop sign: the board\nExec={line}\n"
    return entry.encode(errors="surrogateescape")
