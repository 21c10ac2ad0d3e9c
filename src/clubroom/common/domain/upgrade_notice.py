"""Telling the user that stored data has been upgraded, and where its earlier form is kept.

A database is upgraded by whichever use case first needs it, so none of them can return the news.
It is logged instead. A window adds a handler, and without one Python prints it on standard error.
"""

import logging
from pathlib import Path

from clubroom.common.domain.text import printable

UPGRADE_LOG = logging.getLogger("clubroom.upgrades")


def announce_upgrade(location: str, copy: Path) -> None:
    """Say that the database at `location` was upgraded, and that `copy` has its earlier form."""
    UPGRADE_LOG.warning(
        "%s has been upgraded, so an earlier Clubroom can't open it. "
        "A copy from before is kept as %s, which you can delete once all looks right.",
        printable(location),
        printable(str(copy)),
    )
