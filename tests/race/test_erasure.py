"""Erasing personal details after a race (R10): gone from every file, with the results unchanged."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from clubroom.common.db.sqlite import SqliteFile
from clubroom.race.cli.wiring import Wiring, desk_at
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.categories import read_categories
from clubroom.race.model.events.event import Event
from clubroom.race.model.personal_details import erased_runner
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Placing
from clubroom.race.storage.migrations import SCHEMA
from tests.race.helpers import correct_settings, enter, finish, pay, sponsor, wearer_of
from tests.race.rota import add_volunteer
from tests.support.databases import execute
from tests.support.system import SAMPLES, assert_refused, clubroom

# Everything that is to go holds SECRET, or is a birth date.
ENTRIES = """\
number,name,sex,dob,email,phone,emergency contact,emergency phone,Medical,Street,Notes,Shirt
1,Ann Lee,F,1987-06-05,SECRET@example.org,SECRET1,SECRET Lee,SECRET2,SECRET asthma,SECRET Lane,,M
2,Bo Ray,M,2013-06-05,,,,,,,ring 07700 900123 SECRET,S
3,Cy Ash,M,2007-06-05,,,,,,,,L
4,Di Elm,F,,,,,,,,,
"""
SECRETS = (b"SECRET", b"1987-06-05", b"2013-06-05", b"2007-06-05")


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture(autouse=True)
def _deleted_text_lingers(monkeypatch):
    """Some builds of SQLite zero what is deleted, which would hide a missing purge."""
    connect = SqliteFile._connect  # noqa: SLF001

    def connect_carelessly(file):
        connection = connect(file)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    monkeypatch.setattr(SqliteFile, "_connect", connect_carelessly)


@pytest.fixture
def finished(desk, import_file, location):
    correct_settings(desk, bands="UK", minimum_age="10")
    import_file("runners", ENTRIES, keep_rest=True)
    for number in (1, 2, 3, 4):
        finish(desk, number, f"3:0{number}:00")
    add_volunteer(desk, "Ed Oak", email="SECRET@example.org", phone="SECRET3")
    sponsor(desk, 1, "Flo Yew", "5", address="SECRET Road", postcode="SECRET")
    aided = sponsor(
        desk, 1, "Gus Fir", "5", address="2 Kept St", postcode="AB1 2CD", gift_aid="yes"
    )
    pay(desk, aided, "5")
    desk.backups.make()
    import_file("runners", "name,email\n" + "".join(f"G {n},SECRET{n}@x.org\n" for n in range(300)))
    desk.backups.make()
    execute(location, "DELETE FROM runners WHERE digits > 4")
    return desk


def files_holding(secrets, *folders):
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    return {
        path.name
        for path in files
        if path.name != "import.csv" and any(each in path.read_bytes() for each in secrets)
    }


def results_of(desk):
    return [
        (each.runner.number, each.runner.outcome, *each[1:], each.category_name)
        for each in desk.standings.current().placings
    ]


def erase(desk):
    return desk.erasure.erase(desk.erasure.survey().personal_columns)


def test_details_that_an_import_replaced_go_too(desk, import_file, location, home, tmp_path):
    import_file("runners", "number,name,email\n1,Ann Lee,SECRET@example.org\n")
    import_file("runners", "number,name,email\n1,Ann Lee,ann@example.org\n")
    desk.backups.make()
    erase(desk)
    assert files_holding(SECRETS, home, tmp_path) == set()
    assert execute(location, "SELECT * FROM replaced_rows") == []
    assert desk.import_undo.latest() is None


def test_nothing_is_left_in_any_file_and_the_results_stay(finished, location, home, tmp_path):
    desk = finished
    results = results_of(desk)
    assert [row[-1] for row in results] == ["FV35", "MU16", "MSEN", "F"]
    leftover = Path(desk.backups.all()[0].location + ".clubroom-99")
    shutil.copy(desk.backups.all()[0].location, leftover)
    assert len(files_holding(SECRETS, home, tmp_path)) >= 3

    survey = desk.erasure.survey()
    assert [each.heading for each in survey.personal_columns] == ["Street", "Notes"]
    report = erase(desk)

    assert (report.counts, report.backups_erased, report.failures) == ((3, 1, 1, 1, 0), 2, [])
    assert files_holding(SECRETS, home, tmp_path) == set()
    for table in ("runners", "volunteers", "pledges"):
        assert "SECRET" not in str(execute(location, f"SELECT * FROM {table}"))
    assert results_of(desk) == results_of(desk_at(location)) == results
    assert wearer_of(desk, 1).details.extra == (("Shirt", "M"),)
    (donation,) = desk.charity_accounts.accounts()[0].donations()
    assert (donation.house, donation.postcode) == ("2", "AB1 2CD")

    desk.backups.restore(desk.backups.all()[-1])
    assert results_of(desk) == results
    assert files_holding(SECRETS, home, tmp_path) == set()


def test_the_servers_own_files_are_rewritten_on_postgres(postgres):
    location = postgres.new_database()
    desk = desk_at(location)
    desk.settings.create(Race("Spring", date(2027, 4, 18)))
    enter(desk, "Ann Lee", email="SECRET@example.org")

    def runners_file():
        execute(location, "CHECKPOINT")
        query = "SELECT pg_read_binary_file(pg_relation_filepath('runners'))"
        return bytes(execute(location, query)[0][0])

    assert b"SECRET" in runners_file()
    assert erase(desk).failures == []
    assert b"Ann Lee" in runners_file()
    assert b"SECRET" not in runners_file()
    enter(desk, "Bo Ray")


def test_a_write_ahead_log_that_another_program_keeps_open_is_emptied(tmp_path):
    desk = desk_at(str(tmp_path / "wal.race"))
    desk.settings.create(Race("Spring", date(2027, 4, 18)))
    with closing(sqlite3.connect(tmp_path / "wal.race")) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("SELECT * FROM runners").fetchall()
        enter(desk, "Ann Lee", email="SECRET@example.org")
        assert b"SECRET" in (tmp_path / "wal.race-wal").read_bytes()
        erase(desk)
        assert files_holding(SECRETS, tmp_path) == set()


@pytest.mark.parametrize("version", range(1, len(SCHEMA.migrations)))
def test_what_migrations_made_goes_too(version, home, tmp_path, tmp_path_factory):
    sample = shutil.copy(SAMPLES / f"race-{version}.race", tmp_path_factory.mktemp("sample"))
    with closing(sqlite3.connect(sample)) as old, old:  # Not every sample has an address.
        old.execute("UPDATE runners SET email = 'SECRET@example.org' WHERE email IS NULL")
    desk = desk_at(shutil.copy(sample, tmp_path / "old.race").as_posix())
    results = results_of(desk)
    emails = [each.details.email.encode() for each in desk.roster.runners if each.details.email]
    shutil.copy(sample, desk.backups.make().location)  # As an earlier Clubroom made it.
    assert f"old.race.version-{version}" in files_holding(emails, tmp_path)
    report = erase(desk)
    assert report.copies_removed == [str(tmp_path / f"old.race.version-{version}")]
    assert files_holding(emails, home, tmp_path) == set()
    assert results_of(desk) == results


def test_other_races_keep_their_details(tmp_path):
    desk = desk_at(str(tmp_path / "spring.race"))
    desk.settings.create(Race("Spring", date(2027, 4, 18)))
    enter(desk, "Ann Lee", email="SECRET@example.org")
    earlier_race = shutil.copy(SAMPLES / "race-4.race", tmp_path / "spring.race.version-4")
    desk.backups.copy_to(str(tmp_path / "autumn.race"))
    autumn = desk_at(str(tmp_path / "autumn.race"))
    correct_settings(autumn, date="2027-10-03")
    backup = autumn.backups.make()
    assert erase(desk).other_years == [backup]
    assert b"SECRET" in Path(backup.location).read_bytes()
    assert earlier_race.read_bytes() == (SAMPLES / "race-4.race").read_bytes()


@pytest.mark.parametrize("race_day", [date(2027, 4, 18), date(2027, 8, 31), date(2027, 9, 1)])
@pytest.mark.parametrize("categories", ["UK", "US", "5, 10, …", "U11, U13, MSEN by school year"])
def test_no_child_changes_age_or_category(categories, race_day):
    event = Event(categories=read_categories(categories), minimum_age=0)
    race = Race("Spring", race_day, (event,))
    for days_old in range(0, 23 * 365, 41):
        for sex in (*Sex, None):
            born = race_day - timedelta(days_old)
            runner = Runner(Entry(read_number("1"), "Kid", sex, born, event=event))
            before = Placing.without_places(race, runner)
            after = Placing.without_places(race, erased_runner(runner, race, ()))
            assert (after[1:], after.category_name) == (before[1:], before.category_name)
            assert after.runner.details.birth_date is None or before.category is None


def test_the_command_asks_first_and_finishes_after_a_failure(finished, location, home, tmp_path):
    def race(*arguments):
        return clubroom("race", "--db", location, "erase", *arguments)

    assert_refused(race(), "all that is in “Medical”", "“Street” and “Notes” too", "add --yes")
    assert_refused(race("--yes", "--column", "Town"), "No column “Town”")
    assert wearer_of(finished, 1).details.email

    damaged = Path(Wiring(None).opener.backups()[0].location)
    whole = damaged.read_bytes()
    damaged.write_bytes(b"x" * 100 + whole)
    everything = ("--yes", "--column", "street", "--column", "Notes")
    assert_refused(race(*everything), "3 runners", "may be left", damaged.name, "erase again")
    assert files_holding(SECRETS, home, tmp_path) == {damaged.name}

    damaged.write_bytes(whole)
    again = race(*everything)
    assert again.returncode == 0
    for words in ("nothing to erase", "2 backups", "1 address for Gift Aid", "other computers"):
        assert words in again.stderr
    assert files_holding(SECRETS, home, tmp_path) == set()
