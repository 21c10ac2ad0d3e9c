"""Finding the unfinished game that the launcher offers to resume. Only Yahtzee keeps any."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from clubroom.common.domain.catalogue import YAHTZEE, Application
from clubroom.common.domain.text import printable, shortened

_LONGEST_NAME_SHOWN = 20
_LATEST_GAME = """
    SELECT game, name, total FROM players
    WHERE game = (SELECT number FROM games WHERE NOT is_finished ORDER BY recency DESC LIMIT 1)
    ORDER BY seat
"""


class UnfinishedGame(NamedTuple):
    """A game that can be resumed: by which command's arguments, and how its players stand."""

    application: Application
    arguments: tuple[str, ...]
    standings: str


def latest_unfinished_game(data_folder: Path) -> UnfinishedGame | None:
    """Read the game that was last played and is unfinished, without loading Yahtzee.

    It changes nothing and never waits. A database that is busy or damaged gives no game, and
    Yahtzee explains the trouble when it is opened.
    """
    path = data_folder / YAHTZEE.name / "games.db"
    try:
        if not path.is_file():
            return None
    except OSError:
        return None
    import sqlite3  # Those who never play Yahtzee need not wait for it.

    try:
        with closing(sqlite3.connect(path, timeout=0)) as database:
            database.execute("PRAGMA query_only = ON")
            rows = database.execute(_LATEST_GAME).fetchall()
    except sqlite3.Error:
        return None
    if not rows:
        return None
    standings = ", ".join(
        f"{shortened(str(name), _LONGEST_NAME_SHOWN)}: {total}" for _, name, total in rows
    )
    number = rows[0][0]
    return UnfinishedGame(YAHTZEE, ("resume", str(number)), printable(standings))
