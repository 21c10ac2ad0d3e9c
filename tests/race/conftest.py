from datetime import date

import pytest

from clubroom.common.db.database import Database
from clubroom.race.cli.wiring import desk_at, sheet_at
from clubroom.race.controller.imports.import_type import ImportChoices
from clubroom.race.forms.settings import read_race
from tests.race.day import FakeComputer, Station
from tests.race.helpers import KINDS


@pytest.fixture
def race_file(tmp_path):
    return tmp_path / "spring.race"


@pytest.fixture
def location(race_file):
    """A module that is to run on both databases has this give `either_database`."""
    return str(race_file)


@pytest.fixture
def desk(location):
    """A race on 18 April 2027, two days afterwards."""
    desk = desk_at(location, lambda: date(2027, 4, 20))
    desk.settings.create(read_race({"name": "Spring Marathon", "date": "2027-04-18"}))
    return desk


@pytest.fixture
def import_file(desk, tmp_path):
    """Imports a file that is given as text, as bytes or by its path."""

    def run(kind, contents, **choices):
        path = tmp_path / "import.csv"
        if isinstance(contents, str | bytes):
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        else:
            path = contents
        return desk.importer(KINDS[kind], sheet_at(path)).run(ImportChoices(**choices))

    return run


@pytest.fixture
def one_clock(monkeypatch):
    """A computer, whose time of day is the database's too."""
    computer = FakeComputer()
    monkeypatch.setattr(Database, "time_of_day", lambda *_: computer.day_clock)
    return computer


@pytest.fixture
def at_the_line(import_file, location, one_clock):
    """At ten on race day, with runners 1 to 6."""
    import_file("runners", "number,name\n" + "".join(f"{n},Entrant {n}\n" for n in range(1, 7)))
    return Station(location, one_clock)
