"""A race in its file (R10)."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from clubroom.common.errors import ClubroomError, StorageError
from clubroom.race.cli.wiring import Wiring, desk_at
from clubroom.race.storage.tables import TABLES
from tests.race.helpers import enter, finish, form_of, names
from tests.support.system import SAMPLES


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def test_the_migrations_lead_to_todays_tables(desk, race_file):
    with sql.create_engine(
        f"sqlite:///{race_file}", poolclass=sql.NullPool
    ).connect() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), TABLES)
    assert [(kind, table.name) for kind, table in differences] == [
        ("remove_table", "clubroom_schema")
    ]


def test_version_1_opens_whole(tmp_path):
    desk = desk_at(shutil.copy(SAMPLES / "race-1.race", tmp_path))
    rota, account = (
        desk.volunteering.rota(),
        desk.treasury.account_of(desk.treasury.find("Hospice")),
    )
    assert (len(names(desk)), len(desk.roster.results.placings)) == (120, 112)
    assert (desk.registration.find("406").label, form_of(desk, 406).count) == (
        "Runner 406 (Snow White)",
        6,
    )
    assert (str(account.collected), str(account.held)) == ("£814.90", "£537.14")
    assert (len(rota.volunteers), sum(each.shortfall for each in rota.shifts)) == (26, 5)
    assert desk.settings.stationery().logo.startswith(b"\x89PNG")


def test_version_1_of_the_recent_races_opens(home):
    (home / "race").mkdir(parents=True)
    shutil.copy(SAMPLES / "race-recent-1.json", home / "race" / "recent.json")
    assert Wiring(None).library.recent() == (("Spring Marathon, 18 April 2027", "spring.race"),)


def test_the_database_itself_keeps_numbers_unique(desk, race_file):
    enter(desk, "Pat Lee"), enter(desk, "Sam Roe")
    with pytest.raises(sqlite3.IntegrityError):
        execute(race_file, "UPDATE runners SET digits = 1")


def test_times_are_only_ever_appended(desk, race_file):
    runner = enter(desk, "Pat Lee")
    finish(desk, 1, "3:00:00.5"), finish(desk, 1, "DQ"), desk.timekeeping.clear(runner)
    assert execute(race_file, "SELECT milliseconds, reason, source FROM outcomes ORDER BY id") == [
        (10_800_500, None, "typed"),
        (None, "disqualified", "typed"),
        (None, None, "typed"),
    ]


def test_desks_at_once_never_give_out_the_same_number(desk, race_file):
    with ThreadPoolExecutor(6) as desks:
        list(desks.map(lambda n: enter(desk_at(str(race_file)), f"Pat {n}"), range(30)))
    assert list(names(desk)) == [str(n + 1) for n in range(30)]


def test_opening_a_missing_race_makes_no_file(tmp_path):
    with pytest.raises(ClubroomError, match="There is no race at"):
        enter(desk_at(str(tmp_path / "gone" / "typo.race")), "Pat Lee")
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize(
    "damage", ["sex = 'Q'", "birth_date = 'May'", "digits = 'ten'", "charity = 9", "age = 'old'"]
)
def test_a_spoilt_value_is_named_as_damage(desk, race_file, damage):
    enter(desk, "Pat Lee")
    execute(race_file, f"UPDATE runners SET {damage}")
    with pytest.raises(StorageError, match=r"spring\.race is damaged"):
        desk.roster.refresh()


def test_the_sample_is_made_once_and_recent_races_come_latest_first(desk, race_file):
    library = Wiring(None).library
    enter(library.open_sample(), "Pat Lee")
    library.open(str(race_file))
    assert len(names(library.open_sample())) == 121
    titles = [each.title.partition(",")[0] for each in library.recent()]
    assert titles == ["Millbrook Marathon (invented)", "Spring Marathon"]
