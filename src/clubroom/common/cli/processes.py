"""The command lines that start another copy of Clubroom."""

import sys
from pathlib import Path

# On Windows each program has a twin with no console, whose name ends in w.
_WINDOWED_TWINS = {"clubroom.exe": "clubroomw.exe", "python.exe": "pythonw.exe"}
_CONSOLE_TWINS = {windowed: console for console, windowed in _WINDOWED_TWINS.items()}


def clubroom_command(*arguments: str) -> list[str]:
    """Return the command line that runs this same Clubroom, with output that can be read."""
    return _command(_CONSOLE_TWINS, arguments)


def windowed_command(*arguments: str) -> list[str]:
    """Return the command line that runs this same Clubroom, with no console on Windows."""
    return _command(_WINDOWED_TWINS, arguments)


def is_windowed() -> bool:
    """Whether this is the Windows program that has no console, so that nobody sees its output."""
    return Path(sys.executable).name.lower() in _CONSOLE_TWINS


def _command(twins: dict[str, str], arguments: tuple[str, ...]) -> list[str]:
    program = Path(sys.executable)
    program = program.with_name(twins.get(program.name.lower(), program.name))
    if getattr(sys, "frozen", False):  # In the executable there is no Python to name.
        return [str(program), *arguments]
    # With -P, a file in the working folder can't be imported in place of a library.
    return [str(program), "-P", "-m", "clubroom", *arguments]
