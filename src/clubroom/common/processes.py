"""Starting another Clubroom."""

import sys


def clubroom_command(*arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", "clubroom", *arguments]
