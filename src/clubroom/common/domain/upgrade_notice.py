"""Telling the user that stored data has been upgraded, and where its earlier form is kept.

A database is upgraded by whichever use case first needs it, so none of them can return the news.
The command or the window listens here instead.
"""

from collections.abc import Callable
from pathlib import Path

_listener: Callable[[str], None] | None = None


def send_upgrade_notices_to(listener: Callable[[str], None] | None) -> None:
    """Choose who tells the user, in place of any earlier choice. Any thread may call them."""
    global _listener  # noqa: PLW0603
    _listener = listener


def announce_upgrade(location: str, copy: Path) -> None:
    if _listener:
        _listener(
            f"{location} has been upgraded, so an earlier Clubroom can't open it. "
            f"A copy from before is kept as {copy}, which you can delete once all looks right."
        )
