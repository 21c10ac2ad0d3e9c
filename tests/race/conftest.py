import shutil
import time
from datetime import date

import pytest

from clubroom.common.db.database import Database
from clubroom.common.domain.catalogue import RACE
from clubroom.race.cli.wiring import Wiring, desk_at, sheet_at, start_session
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.settings import RaceSettings
from clubroom.race.forms.settings import read_race
from clubroom.race.storage.migrations import SCHEMA
from clubroom.race.storage.store import SqlRaceStores
from tests.race.day import FakeComputer, Station
from tests.race.helpers import ENTRIES, KINDS


@pytest.fixture
def race_file(tmp_path):
    return tmp_path / "spring.race"


@pytest.fixture
def location(race_file):
    """A module that is to run on both databases has this give `either_database`."""
    return str(race_file)


def create_race(location):
    race = read_race({"name": "Spring Marathon", "date": "2027-04-18"})
    RaceSettings(SqlRaceStores().at(location)).create(race)


@pytest.fixture(scope="session")
def _new_race_file(tmp_path_factory):
    """Copying this is quicker than creating a race. All the copies have one race id."""
    path = tmp_path_factory.mktemp("new") / "spring.race"
    create_race(str(path))
    return path


@pytest.fixture
def desk(location, give_tables, _new_race_file):
    """A race on 18 April 2027, two days afterwards."""
    if "://" in location:
        give_tables(location, SCHEMA)
        create_race(location)
    else:
        shutil.copy(_new_race_file, location)
    return desk_at(location, lambda: date(2027, 4, 20))


@pytest.fixture
def import_file(desk, tmp_path):
    """Imports a file that is given as text, as bytes or by its path."""

    def run(kind, contents, **choices):
        path = tmp_path / "import.csv"
        if isinstance(contents, str | bytes):
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        else:
            path = contents
        return desk.importer(KINDS[kind], sheet_at(path)).run(RaceImportChoices(**choices))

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


@pytest.fixture
def open_task(theme_for, open_window, import_file, location):
    """A function that opens a race of three runners at a task, and returns the window's user.

    With no task, the window stays on whichever page it opens at.
    """
    # Imported here, since this file is loaded even where Qt can't be.
    from PySide6.QtWidgets import QApplication

    from clubroom.race.views.window.main import RaceWindow

    import_file("runners", ENTRIES)

    def turn_to(task, race_location=location):
        user = open_window(
            RaceWindow(theme_for(RACE), Wiring(None).opener, sheet_at, start_session, race_location)
        )
        user.window.resize(1280, 700)
        QApplication.processEvents()
        if task:
            user.choose(task)
        return user

    return turn_to


@pytest.fixture
def timekeeper(open_task):
    """The window's user at the finish line, with the clock running."""
    user = open_task("Finish line")
    user.press("F12")
    time.sleep(0.002)  # A tap in the gun's own millisecond would have no time.
    return user
