from datetime import date

import pytest

from clubroom.common.db.database import Database
from clubroom.yahtzee.storage.games import SqlGameStore
from clubroom.yahtzee.storage.schema import SCHEMA


@pytest.fixture
def path(home):
    (home / "yahtzee").mkdir(parents=True)
    return home / "yahtzee" / "games.db"


@pytest.fixture
def store(path):
    return SqlGameStore(Database(path, SCHEMA), lambda: date(2026, 5, 3))
