"""The command line that starts another copy of Clubroom."""

import sys


def clubroom_command(*arguments: str) -> list[str]:
    """Return the command line that runs this same Clubroom with these arguments."""
    if getattr(sys, "frozen", False):  # In the executable there is no Python to name.
        return [sys.executable, *arguments]
    # With -P, a file in the working folder can't be imported in place of a library.
    return [sys.executable, "-P", "-m", "clubroom", *arguments]
