"""Several desks on one race, through clock jumps, restarts and failures of both databases (R10)."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from clubroom.common.domain.errors import ClubroomError, UnreachableError
from clubroom.race.cli.wiring import desk_at, sheet_at
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.line_warnings import quick_warnings
from clubroom.race.forms.entries import read_entry
from clubroom.race.forms.timing import read_outcome
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.phones.actions import AskToEnter, NotePassing, SignInForShift
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.storage.tables import TABLES
from tests.race.checkpoints import rename_checkpoint
from tests.race.day import HOUR, FakeComputer, Station, wait
from tests.race.helpers import KINDS, enter, entry_from, finish, names, wearer_of
from tests.race.phones import Handset
from tests.race.rota import add_shift, add_volunteer
from tests.support.databases import connected, execute
from tests.support.system import SAMPLES


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def one(at_the_line):
    at_the_line.start()
    at_the_line.line_session.catch_up()
    return at_the_line


@pytest.fixture
def other(one, location):
    """Its computer is seven minutes fast."""
    return Station(location, FakeComputer("other", fast_by=420_000))


def test_one_desk_takes_times_and_another_numbers(one, other):
    wait(HOUR, one, other)
    other.recorder.tap()
    one.recorder.add_number("5")
    wait(1000, one, other)
    assert one.rows() == other.rows() == [("1:00:00", "5")]
    assert [each.change.desk for each in one.line_session.line.log] == ["one", "one", "other"]


def test_the_shared_clock_goes_on_when_the_servers_is_adjusted(one, other, location):
    wait(1000, one, other)
    one.computer.day_clock += HOUR
    wait(1000, one, other)
    wait(1000, one, other)
    newcomer = Station(location, FakeComputer("new"))
    assert {
        each.line_session.clock.now() - one.line_session.starts.first
        for each in (one, other, newcomer)
    } == {3000}


def test_a_desk_that_slept_through_the_start_leaves_the_clock_alone(at_the_line, location):
    sleeper = Station(location, FakeComputer("sleeper"))
    at_the_line.computer.wait(HOUR)
    sleeper.computer.wait(HOUR)
    at_the_line.computer.day_clock += 45_000
    at_the_line.computer.restart()
    at_the_line.reopen()
    at_the_line.start()
    wait(0, at_the_line)
    wait(1000, at_the_line, sleeper)
    assert {
        e.line_session.clock.now() - e.line_session.starts.first for e in (at_the_line, sleeper)
    } == {1000}


def test_a_rescued_race_keeps_its_clock(one, tmp_path):
    backup = one.desk.backups.make()
    one.computer.day_clock += 90_000
    one.catch_up()
    one.catch_up()
    one.record_finishers(1, apart=59_000)
    one.computer.restart()
    one.desk_at(tmp_path / "rescued.race").backups.restore(backup)
    one.reopen(tmp_path / "rescued.race")
    one.record_finishers(2)
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}


def test_what_was_never_sent_follows_the_race_to_a_new_address(one, location, tmp_path):
    desk_at(location).backups.copy_to(str(tmp_path / "moved.race"))
    one.record_finishers(1, 2)
    one.reopen(tmp_path / "moved.race")
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}


def test_a_mend_made_on_stale_data_is_caught(one, other):
    one.record_finishers(1, 2)
    wait(0, one, other)
    one.recorder.change_number("3", 0)
    other.recorder.change_number("4", 0)
    other.recorder.add_number("5")
    wait(0, one, other)
    assert one.numbers() == other.numbers() == "3 2 5"
    assert (
        quick_warnings(one.line_session),
        "got there first" in quick_warnings(other.line_session)[0],
    ) == (
        [],
        True,
    )


def test_two_desks_that_insert_the_same_thing_insert_it_once(one, other):
    one.record_finishers(1, 3)
    wait(0, one, other)
    for station in (one, other):
        station.recorder.add_number("2", 1)
        station.recorder.insert_time(None, 0)
    wait(0, one, other)
    assert other.rows() == [("0:01:00", "1"), ("0:01:00", "2"), ("0:02:00", "3")]
    one.recorder.insert_time(None, 0)
    assert len(one.rows()) == 4


def test_a_time_typed_over_another_desks_correction_is_caught(one, other):
    seen = finish(one.desk, 1, "3:00:00")
    other.desk.timekeeping.correct(seen, read_outcome({"time": "3:00:09"}, seen))
    with pytest.raises(ClubroomError, match="changed elsewhere"):
        one.desk.timekeeping.correct(seen, read_outcome({"time": "3:00:05"}, seen))


def test_eight_desks_at_once_lose_nothing(one, location):
    stations = [Station(location, FakeComputer(f"desk {n}")) for n in range(8)]

    def work(station):
        for _ in range(4):
            station.record_finishers(enter(station.desk, "Pat Lee").number)
            station.line_session.catch_up()

    with ThreadPoolExecutor(8) as desks:
        list(desks.map(work, stations))
    assert sorted(map(int, one.times())) == list(range(7, 39))


def test_a_commit_whose_answer_is_lost_is_not_made_twice(one, monkeypatch):
    changing = SqlRaceStore.changing

    @contextmanager
    def deaf(store):
        with changing(store) as work:
            yield work
        raise UnreachableError("Gone.", "Wait.")

    one.record_finishers(1)
    with monkeypatch.context() as patch:
        patch.setattr(SqlRaceStore, "changing", deaf)
        one.line_session.catch_up()
    assert (one.line_session.waiting, one.line_session.trouble) == (2, "Gone. Wait.")
    assert (one.times(), one.line_session.waiting, one.line_session.trouble) == (
        {"1": "0:01:00"},
        0,
        None,
    )
    assert len(one.line_session.line.log) == 3


def test_a_database_that_has_gone_back_in_time_gets_the_changes_again(one, other, location):
    one.record_finishers(1)
    other.recorder.add_number("2")
    wait(0, one, other)
    execute(location, "DELETE FROM log WHERE serial > 1")
    execute(location, "DELETE FROM crossings")
    wait(0, other, one)
    assert (sorted(one.numbers().split()), one.rows()) == (["1", "2"], other.rows())


def test_a_restore_takes_back_everything_but_the_finish_line(one, other):
    one.record_finishers(1)
    one.line_session.catch_up()
    backup, stale = one.desk.backups.make(), wearer_of(one.desk, 3)
    one.desk.registration.remove(wearer_of(one.desk, 2))
    other.desk.registration.correct(
        wearer_of(other.desk, 4), entry_from(other.desk, {"name": "Mistake"})
    )
    assert names(other.desk)["4"] == "Mistake"
    one.record_finishers(2)
    one.line_session.catch_up()
    one.record_finishers(3)
    one.desk.backups.restore(backup)
    assert other.times() == {"1": "0:01:00", "2": "0:02:00", "3": "0:03:00"}
    assert (names(other.desk)["4"], len(one.desk.backups.all())) == ("Entrant 4", 2)
    with pytest.raises(ClubroomError, match="changed elsewhere"):
        one.desk.registration.remove(stale)


def test_a_lost_race_is_restored_to_a_new_file_with_its_later_taps(one, tmp_path):
    backup = one.desk.backups.make()
    one.record_finishers(1, 2)
    one.desk_at(tmp_path / "rescued.race").backups.restore(backup)
    one.reopen(tmp_path / "rescued.race")
    one.record_finishers(3)
    assert one.times() == {"1": "0:01:00", "2": "0:02:00", "3": "0:03:00"}


def test_a_rescue_keeps_what_other_desks_had_recorded(one, other, tmp_path):
    backup = one.desk.backups.make()
    other.recorder.add_number("4")
    wait(0, other, one)
    one.record_finishers(1)
    one.computer.wait(60_000)
    one.recorder.tap()
    one.desk_at(tmp_path / "rescued.race").backups.restore(backup)
    one.reopen(tmp_path / "rescued.race")
    assert one.times() == {"4": "0:01:00", "1": "0:02:00"}


def test_a_race_that_has_moved_is_backed_up_afresh(one, tmp_path):
    one.desk.backups.make()
    one.desk.backups.copy_to(str(tmp_path / "moved.race"))
    one.reopen(tmp_path / "moved.race")
    one.desk.backups.make_if_due()
    assert len(one.desk.backups.all()) == 2


def test_a_desk_that_restarts_with_no_database_knows_the_other_desks_start(one, other, monkeypatch):
    def unreachable(_):
        raise UnreachableError("Gone.", "Wait.")

    monkeypatch.setattr(SqlRaceStore, "reading", unreachable)
    monkeypatch.setattr(SqlRaceStore, "read_clock", unreachable)
    other.reopen()
    other.record_finishers(1)
    assert (other.rows(), other.line_session.waiting) == ([("0:01:00", "1")], 2)


def test_backups_are_made_every_five_minutes_of_change_on_race_day(one):
    backups, counts = one.desk.backups, []
    for minutes, changes in ((0, True), (4, True), (2, False), (6, False), (1, True), (3000, True)):
        one.computer.wait(minutes * 60_000)
        if changes:
            enter(one.desk, "Pat Lee")
        backups.make_if_due()
        counts.append(len(backups.all()))
    assert counts == [1, 1, 2, 2, 3, 3]


def test_a_due_backup_that_fails_does_not_say_that_the_change_before_it_was_not_made(one):
    backups = one.desk.backups
    folder = Path(backups.make().location).parent
    one.computer.wait(HOUR)
    enter(one.desk, "Pat Lee")
    shutil.rmtree(folder)
    folder.touch()  # No backup can be put in a file.
    with pytest.raises(ClubroomError, match=r"Can't make the backup .* The race itself is saved"):
        backups.make_if_due()
    with pytest.raises(ClubroomError, match=r"Can't make the backup .* Nothing was changed"):
        backups.make()


def test_a_rehearsal_on_a_copy_stays_out_of_the_race(one, tmp_path):
    home = one.location
    one.desk.backups.copy_to(str(tmp_path / "rehearsal.race"))
    one.reopen(tmp_path / "rehearsal.race")
    one.record_finishers(1)
    one.line_session.catch_up()
    one.record_finishers(2)
    one.reopen(home)
    assert one.rows() == []


def everything(location):
    with connected(location) as connection:
        tables = (each for each in TABLES.sorted_tables if each.name not in ("changes", "race_day"))
        return {t.name: sorted(connection.execute(t.select()).all(), key=repr) for t in tables}


def use_the_phones(desk):
    service = desk.phone_service()
    volunteer = add_volunteer(desk, "Kit Moss")
    shift = add_shift(desk, "Gate", "08:00", "14:00", volunteer)
    passing = NotePassing(read_number("1"), service.now())
    Handset(desk, service, "checkpoint", "Bridge", name="Ann").send(passing)
    entry = AskToEnter(read_entry({"name": "Zoë Ash"}, desk.today()))
    Handset(desk, service, "enter", name="Zoë").send(entry)
    Handset(desk, service, "shifts", name="Kit").send(
        SignInForShift(volunteer.serial, shift.serial)
    )
    rename_checkpoint(desk, "Bridge", "Ford")


def test_a_race_is_copied_whole_there_and_back(location, tmp_path):
    original, back = shutil.copy(SAMPLES / "race-5.race", tmp_path), str(tmp_path / "back.race")
    (late := tmp_path / "late.csv").write_text("Bib,Name\n1,Pat Lee")
    choices = RaceImportChoices(match="number", meanings=(("K", "F"),))
    # So that the tables about imports have rows too.
    desk_at(original).importer(KINDS["runners"], sheet_at(late)).run(choices)
    desk = desk_at(original)
    (reads := tmp_path / "reads.txt").write_text("9001,13:00:00\n9001,13:0\n")
    desk.reader_inputs.import_file(str(reads), "start")
    desk.chip_allocation.give(read_number("200"), "9001")
    bridge = Checkpoint("Bridge", read_distance("5k"))
    desk.checkpoint_setup.add(desk.settings.race().first_event, bridge)
    desk.split_keeping.record(desk.registration.find(read_number("1")), {bridge: RaceTime(1000)})
    desk.refereeing.accept(desk.refereeing.flagged().waiting[0])
    use_the_phones(desk)
    desk_at(original).backups.copy_to(location)
    desk_at(location).backups.copy_to(back)
    assert everything(original) == everything(location) == everything(back)
    assert all(everything(back).values())
    with pytest.raises(ClubroomError, match="holds a race already"):
        desk_at(back).backups.copy_to(location)


def test_version_2_opens_whole_with_its_journal_and_clock(tmp_path, home):
    location = shutil.copy(SAMPLES / "race-2.race", tmp_path)
    desk = desk_at(location)
    (journal,) = (Path(home) / "race" / "days" / desk.day.race_id).glob("*.journal")
    shutil.copy(SAMPLES / "race-journal-1.journal", journal)
    shutil.copy(SAMPLES / "race-clock-1.json", journal.with_name("clock.json"))
    assert desk.day.clock.now() - time.time() * 1000 == pytest.approx(HOUR, abs=60_000)
    line = desk.day.line_session.line
    assert [each.text for each in line.pairing().bibs] == ["469", "?", "468", "470"]
    assert (quick_warnings(desk.day.line_session), len(desk.wave_setup.waves())) == ([], 2)
    assert wearer_of(desk, 468).is_checked_in
    assert str(wearer_of(desk, 468).outcome.source) == "tapped"


def test_version_3_opens_whole_with_its_live_page(tmp_path, home):
    desk = desk_at(shutil.copy(SAMPLES / "race-3.race", tmp_path))
    desk.day.live_page_file.update(lambda _: None)
    (kept,) = (Path(home) / "race" / "days").glob("*/*.live.json")
    shutil.copy(SAMPLES / "race-live-page-1.json", kept)
    assert (desk.day.live_page_file.read(), desk.timekeeping.conflicts()) == ("results.html", [])
    assert str(wearer_of(desk, 468).outcome) == "DQ"
