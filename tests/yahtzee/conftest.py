from datetime import date

import pytest

from clubroom.common.db.database import Database
from clubroom.yahtzee.storage.games import SqlGameStore
from clubroom.yahtzee.storage.schema import SCHEMA
from tests.yahtzee.helpers import COMPUTERS


@pytest.fixture
def path(home):
    """The place of the games database in the test's own data folder."""
    (home / "yahtzee").mkdir(parents=True)
    return home / "yahtzee" / "games.db"


@pytest.fixture
def store(path):
    """A store of games in that database, for which it is always 3 May 2026."""
    return SqlGameStore(Database(path, SCHEMA), COMPUTERS, lambda: date(2026, 5, 3))
