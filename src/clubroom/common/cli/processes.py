"""How to start another copy of Clubroom, and read what it prints."""

import locale
import sys
from collections.abc import Sequence
from pathlib import Path

# On Windows each program also comes without a console, under a name that ends in w.
_WINDOWED_NAMES = {"clubroom.exe": "clubroomw.exe", "python.exe": "pythonw.exe"}
_CONSOLE_NAMES = {windowed: console for console, windowed in _WINDOWED_NAMES.items()}


def clubroom_command(*arguments: str) -> list[str]:
    """Return the command line that runs this same Clubroom, with output that can be read."""
    return _command(_CONSOLE_NAMES, arguments)


def windowed_command(*arguments: str) -> list[str]:
    """Return the command line that runs this same Clubroom, with no console on Windows."""
    return _command(_WINDOWED_NAMES, arguments)


def is_windowed() -> bool:
    """Whether this is the Windows program that has no console, so that nobody sees its output."""
    return Path(sys.executable).name.lower() in _CONSOLE_NAMES


def with_console(command: Sequence[str]) -> list[str]:
    """Return a command line for Clubroom with its windowed program changed for the console one."""
    program, *arguments = command
    name = Path(program).name
    return [program.removesuffix(name) + _CONSOLE_NAMES.get(name.lower(), name), *arguments]


def pipe_encoding() -> str:
    """Return the encoding of what Clubroom prints into a pipe or a file.

    On Windows it is UTF-8, since the system's code page has the letters of only a few languages.
    """
    return "utf-8" if sys.platform == "win32" else locale.getpreferredencoding()


def _command(new_names: dict[str, str], arguments: tuple[str, ...]) -> list[str]:
    program = Path(sys.executable)
    program = program.with_name(new_names.get(program.name.lower(), program.name))
    if getattr(sys, "frozen", False):  # In the executable there is no Python to name.
        return [str(program), *arguments]
    # With -P, a file in the working folder can't be imported in place of a library.
    return [str(program), "-P", "-m", "clubroom", *arguments]
