from datetime import date

import pytest

from clubroom.race.cli.wiring import sheet_at
from clubroom.race.controller.desk import Desk
from clubroom.race.controller.imports.kind import Choices
from clubroom.race.controller.settings import read_race
from clubroom.race.storage.store import SqlRaceStore
from tests.race.helpers import KINDS


@pytest.fixture
def race_file(tmp_path):
    return tmp_path / "spring.race"


@pytest.fixture
def desk(race_file):
    """A race on 18 April 2027, two days afterwards."""
    desk = Desk(SqlRaceStore(race_file), lambda: date(2027, 4, 20))
    desk.settings.create(read_race({"name": "Spring Marathon", "date": "2027-04-18"}))
    return desk


@pytest.fixture
def bring_in(desk, tmp_path):
    """Imports a file that is given as text, as bytes or by its path."""

    def run(kind, contents, **choices):
        path = tmp_path / "import.csv"
        if isinstance(contents, str | bytes):
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        else:
            path = contents
        return desk.importer(KINDS[kind], sheet_at(path)).run(Choices(**choices))

    return run
