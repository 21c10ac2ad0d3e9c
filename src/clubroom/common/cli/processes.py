"""Starting another Clubroom."""

import sys


def clubroom_command(*arguments: str) -> list[str]:
    if getattr(sys, "frozen", False):  # In the executable there is no Python to name.
        return [sys.executable, *arguments]
    return [sys.executable, "-P", "-m", "clubroom", *arguments]
