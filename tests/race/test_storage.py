"""A race in its file, or on a server (R10)."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sql

from clubroom.common.db.database import Database, Schema, copy_rows
from clubroom.common.db.location import location_digest, read_location
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.files.json_file import JsonFile
from clubroom.race.cli.wiring import Wiring, desk_at, sheet_at
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.opener import RecentRace
from clubroom.race.model.timing.marks import ChangeKind
from clubroom.race.storage.migrations import SCHEMA
from clubroom.race.storage.tables import TABLES
from clubroom.race.storage.timing.local_formats import SAVED_ENTRIES
from tests.race.helpers import KINDS, enter, finish, form_of, names, wearer_of
from tests.support.databases import connected, differences, execute
from tests.support.system import SAMPLES


@pytest.fixture
def location(either_database):
    return either_database


def test_the_migrations_lead_to_todays_tables(desk, location):
    assert differences(location, TABLES) == []


def test_version_1_opens_whole(tmp_path):
    desk = desk_at(shutil.copy(SAMPLES / "race-1.race", tmp_path))
    rota, account = (
        desk.volunteering.rota(),
        desk.charity_accounts.account_of(desk.charity_accounts.find("Hospice")),
    )
    assert (len(names(desk)), len(desk.standings.current().placings)) == (120, 112)
    assert (wearer_of(desk, 406).label, form_of(desk, 406).count) == (
        "Runner 406 (Snow White)",
        6,
    )
    assert (str(account.collected), str(account.held)) == ("£814.90", "£537.14")
    assert (len(rota.volunteers), sum(each.shortfall for each in rota.shifts)) == (26, 5)
    assert desk.settings.print_settings().logo.startswith(b"\x89PNG")


def test_version_1_of_the_recent_races_opens(home):
    (home / "race").mkdir(parents=True)
    shutil.copy(SAMPLES / "race-recent-1.json", home / "race" / "recent.json")
    assert Wiring(None).opener.recent() == (
        RecentRace("Spring Marathon, 18 April 2027", "spring.race"),
    )


def test_the_database_itself_keeps_numbers_unique(desk, location):
    enter(desk, "Pat Lee")
    enter(desk, "Sam Roe")
    with pytest.raises(sql.exc.IntegrityError):
        execute(location, "UPDATE runners SET digits = 1")


def test_times_are_only_ever_appended(desk, location):
    enter(desk, "Pat Lee")
    finish(desk, 1, "3:00:00.5")
    desk.timekeeping.clear(finish(desk, 1, "DQ"))
    assert execute(location, "SELECT milliseconds, reason, source FROM outcomes ORDER BY id") == [
        (10_800_500, None, "typed"),
        (None, "disqualified", "typed"),
        (None, None, "typed"),
    ]


def test_desks_at_once_never_give_out_the_same_number(desk, location):
    with ThreadPoolExecutor(6) as desks:
        list(desks.map(lambda n: enter(desk_at(location), f"Pat {n}"), range(30)))
    assert list(names(desk)) == [str(n + 1) for n in range(30)]


def test_opening_a_missing_race_makes_no_file(tmp_path):
    with pytest.raises(ClubroomError, match="There is no race at"):
        enter(desk_at(str(tmp_path / "gone" / "typo.race")), "Pat Lee")
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize(
    "damage", ["sex = 'Q'", "birth_date = 'May'", "digits = 'ten'", "charity = 9", "age = 'old'"]
)
def test_a_spoilt_value_is_named_as_damage(race_file, damage):
    (desk := desk_at(str(race_file))).create_sample()
    execute(str(race_file), f"UPDATE runners SET {damage} WHERE id = 1")
    with pytest.raises(StorageError, match=r"spring\.race is damaged"):
        desk.roster.refresh()


def test_the_sample_is_made_once_and_recent_races_come_latest_first(desk, location):
    opener = Wiring(None).opener
    enter(opener.open_sample(), "Pat Lee")
    opener.open(location)
    assert len(names(opener.open_sample())) == 121
    titles = [each.title.partition(",")[0] for each in opener.recent()]
    assert titles == ["Millbrook Marathon (invented)", "Spring Marathon"]


def test_version_7_opens_whole(tmp_path):
    desk = desk_at(shutil.copy(SAMPLES / "race-7.race", tmp_path))
    checkpoints = [(str(event), str(each)) for event, each in desk.checkpoint_setup.checkpoints()]
    assert checkpoints == [("Marathon", "Bridge"), ("Marathon", "Mill"), ("Half", "Mill")]
    assert [str(each.time) for each in wearer_of(desk, 5).splits] == ["0:48:10", "2:31:00"]
    assert [str(each.checkpoint) for each in wearer_of(desk, 6).splits] == ["Bridge"]
    assert str(wearer_of(desk, 6).sponsored_miles) == "6.2"


def test_version_6_opens_whole(tmp_path):
    desk = desk_at(shutil.copy(SAMPLES / "race-6.race", tmp_path))
    assert [(each.is_online, str(each.paid)) for each in form_of(desk, 5).pledges] == [
        (False, "£10.00"),
        (True, "£25.00"),
    ]
    assert form_of(desk, 5).pledges[0].payments[0].claimed_on is not None

    (later := tmp_path / "later.csv").write_text("Bib,Name,Sex\n7,Wyn Ash,K\n")
    desk.importer(KINDS["runners"], sheet_at(later)).run(RaceImportChoices())
    assert wearer_of(desk, 7).details.sex == "F"
    for _ in range(2):
        desk.import_undo.undo()
    assert names(desk) == {"5": "Edda Quill", "6": "Bram Sedge"}


def test_version_5_opens_whole(tmp_path):
    desk = desk_at(shutil.copy(SAMPLES / "race-5.race", tmp_path))
    events = [(each.event.name, each.runners) for each in desk.event_setup.events()]
    assert events == [("Marathon", 24), ("Half", 37), ("Fun run", 18)]
    placings = desk.standings.current().placings
    assert [(str(each.runner.number), each.place) for each in placings] == [
        ("1", 1),
        ("212", 1),
        ("200", 2),
    ]
    assert dict(wearer_of(desk, 220).details.extra)["Medical notes"] == "Type 1 diabetes"
    assert wearer_of(desk, 237).details.category.name == "FV45"
    assert desk.prizegiving.judging.find("Best fancy dress").winner.number.digits == 212
    assert "Millbrook H" not in desk.roster.clubs


def test_version_4_opens_whole_with_this_computers_files(tmp_path, home):
    desk = desk_at(shutil.copy(SAMPLES / "race-4.race", tmp_path))
    folder = home / "race" / "days" / desk.day.race_id
    code = location_digest(tmp_path / "race-4.race")
    for sample, name in (
        ("race-desk-1.json", "desk.json"),
        ("race-place-1.json", f"{code}.place.json"),
        ("race-entries-1.json", f"{code}.entries.json"),
    ):
        shutil.copy(SAMPLES / sample, folder / name)
    assert desk.day.log.desk.id == json.loads((SAMPLES / "race-desk-1.json").read_bytes())["id"]
    assert desk.day.log.notebook.note.lineage.generation > 0
    saved = JsonFile(folder / f"{code}.entries.json", SAVED_ENTRIES).read()
    assert {number: entry.name for number, entry in saved.entries.items()} == names(desk)
    assert [wave.name for wave in saved.waves] == [
        each.name for each in desk.wave_setup.waves()[1:]
    ]
    assert desk.timekeeping.conflicts() == []
    assert desk.day.line_session.line.log[-1].change.kind is ChangeKind.TAP


def test_a_backup_that_has_only_its_name_to_go_by_is_listed_and_restored(tmp_path, home):
    """Backups of race database 3 have no label inside them."""
    race_id = desk_at(shutil.copy(SAMPLES / "race-3.race", tmp_path)).day.race_id
    name = "2027-04-18 10.05.00 Spring Marathon 0123abcd.race"
    file = home / "race" / "days" / race_id / name
    shutil.copy(SAMPLES / "race-3.race", file)
    opener = Wiring(None).opener
    (backup,) = opener.backups()
    assert (backup.title, f"{backup.when:%H:%M}") == ("Spring Marathon", "10:05")
    restored = opener.restore(backup, str(tmp_path / "restored.race")).desk
    assert str(wearer_of(restored, 468).outcome) == "DQ"
    assert file.read_bytes() == (SAMPLES / "race-3.race").read_bytes()
    assert not list(file.parent.glob("*.version-*"))


def test_version_3_is_migrated_on_either_database(location):
    with Database(read_location(location), Schema("race", SCHEMA.migrations[:3])).writing() as old:
        tables = sql.MetaData()
        tables.reflect(old)
        with connected(str(SAMPLES / "race-3.race")) as sample:
            copy_rows(sample, old, tables.sorted_tables)
    desk = desk_at(location)
    assert (len(names(desk)), desk.timekeeping.conflicts()) == (120, [])
    assert differences(location, TABLES) == []


def test_a_server_that_has_lost_its_tables_says_to_restore(postgres):
    address = postgres.new_database()
    database = Database(read_location(address), SCHEMA)
    with pytest.raises(ClubroomError, match="lost its tables"), database.reading() as connection:
        connection.exec_driver_sql("SELECT * FROM dropped")
