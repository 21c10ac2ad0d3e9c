"""A rescued or moved race gets all its times, and no other race gets any of them (R2, R10)."""

import errno
import shutil

import pytest

from clubroom.common.domain.errors import ClubroomError, UnreachableError
from clubroom.race.controller.timing.missing_changes import MissingChanges
from clubroom.race.forms.settings import read_race
from clubroom.race.forms.timing import read_wave
from clubroom.race.storage.store import SqlRaceStore
from tests.race.day import HOUR, FakeComputer, Station, wait
from tests.race.helpers import correct_settings, enter, names, wearer_of
from tests.support.databases import execute

DAY = 24 * HOUR


@pytest.fixture
def one(at_the_line):
    return at_the_line


@pytest.fixture
def other(one, location):
    return Station(location, FakeComputer("other"))


@pytest.fixture(params=["file", "postgresql"])
def new_place(request, tmp_path):
    if request.param == "file":
        return str(tmp_path / "new.race")
    return request.getfixturevalue("postgres").new_database()


def missing(station):
    return [each.change.words for each in MissingChanges(station.line_session).all()]


def test_a_desk_that_saw_more_than_the_backup_brings_it_all_to_the_new_server(
    one, other, new_place
):
    one.start()
    wait(0, one, other)
    backup = one.desk.backups.make()
    for number in "12":
        one.computer.wait(60_000)
        other.computer.wait(60_000)
        one.recorder.tap()
        other.recorder.add_number(number)
        if number == "1":
            other.line_session.catch_up()
    one.desk_at(new_place).backups.restore(backup)
    one.reopen(new_place)
    other.reopen(new_place)
    assert one.times() == other.times() == {"1": "0:01:00", "2": "0:02:00"}
    assert "lacked 2 changes" in other.line_session.log.news


def test_a_desk_that_stayed_on_the_old_server_brings_its_changes_after_a_move(one, other, postgres):
    one.start()
    wait(0, one, other)
    server = postgres.new_database()
    one.desk.backups.copy_to(server)
    one.reopen(server)
    one.computer.wait(60_000)
    one.recorder.tap()
    other.recorder.add_number("4")
    wait(0, one, other)
    other.reopen(server)
    assert one.times() == {"4": "0:01:00"}


def test_the_place_that_a_race_has_left_says_what_it_lacks(one, location, new_place):
    one.start()
    one.line_session.catch_up()
    one.desk_at(new_place).backups.restore(one.desk.backups.make())
    one.reopen(new_place)
    one.record_finishers(1)
    one.line_session.catch_up()
    one.reopen(location)
    assert one.times() == {}
    assert "2 changes at the finish line are missing" in one.notices()


@pytest.mark.parametrize("by_hand", [True, False])
@pytest.mark.parametrize("is_backed_up_early", [True, False])
def test_a_backup_of_one_copy_is_not_restored_into_another(
    one, location, tmp_path, by_hand, is_backed_up_early
):
    copy = tmp_path / "second.race"
    if by_hand:
        shutil.copy(location, copy)
    else:
        one.desk.backups.copy_to(str(copy))
    early_backup = one.desk.backups.make()
    one.start()
    one.record_finishers(1, 2)
    one.line_session.catch_up()
    backup = early_backup if is_backed_up_early else one.desk.backups.make()
    one.reopen(copy)
    one.start()
    one.record_finishers(3)
    with pytest.raises(ClubroomError, match="another copy of the race"):
        one.desk.backups.restore(backup)
    assert one.times() == {"3": "0:01:00"}
    assert one.notices() == ""

    one.desk_at(tmp_path / "rescued.race").backups.restore(backup)
    one.reopen(tmp_path / "rescued.race")
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}


def test_another_races_backup_is_not_restored_over_this_one(one, tmp_path):
    autumn = one.desk_at(tmp_path / "autumn.race")
    autumn.settings.create(read_race({"name": "Autumn 10K", "date": "2027-10-03"}))
    before = names(one.desk)
    with pytest.raises(ClubroomError, match="a backup of another race"):
        one.desk.backups.restore(autumn.backups.make())
    assert names(one.desk) == before


def test_a_file_that_was_moved_takes_its_own_earlier_backups(one, location, tmp_path):
    one.start()
    one.record_finishers(1)
    one.line_session.catch_up()
    backup = one.desk.backups.make()
    one.reopen(shutil.move(location, tmp_path / "moved.race"))
    one.record_finishers(2)
    one.desk.backups.restore(backup)
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}


@pytest.fixture
def last_years_race(one, location, tmp_path):
    """A race that has been run, after which its template was put back. Gives its last backup."""
    one.start()
    one.start_control.clear()  # The template has had a rehearsal, so its log is not empty.
    one.line_session.catch_up()
    shutil.copy(location, tmp_path / "template.race")
    one.start()
    one.record_finishers(1, 2)
    one.line_session.catch_up()
    backup = one.desk.backups.make()
    one.record_finishers(3)  # This is never sent.
    shutil.copy(tmp_path / "template.race", location)
    return backup


def test_last_years_times_stay_out_of_a_template_that_has_next_years_date(
    one, location, last_years_race
):
    correct_settings(one.desk_at(location), date="2028-04-16")
    one.reopen()
    assert (one.times(), one.rows()) == ({}, [])
    assert "7 changes at the finish line are missing" in one.notices()

    MissingChanges(one.line_session).dismiss(MissingChanges(one.line_session).all())
    one.start()
    one.record_finishers(4)
    one.reopen()
    assert one.times() == {"4": "0:01:00"}
    assert one.notices() == ""
    with pytest.raises(ClubroomError, match="race of 18 April 2027"):
        one.desk.backups.restore(last_years_race)


def test_they_stay_out_of_a_template_that_is_opened_months_later(one, last_years_race):
    one.computer.wait(300 * DAY)
    one.reopen()
    assert (one.times(), len(missing(one))) == ({}, 7)


def test_they_stay_out_while_a_window_is_left_open(one, location, last_years_race):
    correct_settings(one.desk_at(location), date="2028-04-16")
    assert (one.times(), one.rows()) == ({}, [])


def test_an_older_copy_put_back_on_the_same_morning_gets_them_and_says_so(one, last_years_race):
    one.reopen()
    assert list(one.times()) == ["1", "2", "3"]
    assert "lacked 5 changes" in one.line_session.log.news
    assert "clear the finish line" in correct_settings(one.desk, date="2028-04-16")[0]


def test_changes_that_were_left_out_can_be_brought_in(one, last_years_race):
    one.computer.wait(3 * DAY)
    one.reopen()
    use_cases = MissingChanges(one.line_session)
    assert use_cases.bring_in(use_cases.all()) == 7
    one.reopen()
    assert one.times() == {"1": "0:01:00", "2": "0:02:00", "3": "0:03:00"}
    assert missing(one) == []


@pytest.mark.parametrize("sign", ["a corrected date", "a laptop opened days later"])
def test_one_sign_of_another_year_keeps_nothing_out(one, other, sign):
    one.start()
    wait(0, one, other)
    other.record_finishers(1)
    if sign == "a corrected date":
        correct_settings(one.desk, date="2027-04-19")
    else:
        one.computer.wait(3 * DAY)
        other.computer.wait(3 * DAY)
    other.reopen()
    assert one.times() == {"1": "0:01:00"}


@pytest.mark.parametrize("taps_after_the_clear", [False, True])
def test_a_tap_from_a_rehearsal_stays_out_of_the_race(one, other, taps_after_the_clear):
    one.start()
    wait(1000, one, other)
    if taps_after_the_clear:
        one.start_control.clear()
    one.computer.wait(1000)
    other.computer.wait(1000)
    other.recorder.tap()
    one.computer.wait(1000)
    if not taps_after_the_clear:
        one.start_control.clear()
    one.start()
    one.record_finishers(1, 2)
    other.computer.wait(121_000)
    wait(0, one, other)
    assert one.times() == other.times() == {"1": "0:01:00", "2": "0:02:00"}
    assert "before the race was cleared or started" in other.warnings()
    assert missing(other) == ["Time in row 1"]


def test_a_desk_that_was_offline_all_along_keeps_the_numbers_of_the_real_race(one, other):
    one.start()
    wait(1000, one, other)
    one.start_control.clear()
    one.start()
    one.computer.wait(60_000)
    other.computer.wait(60_000)
    one.recorder.tap()
    other.recorder.add_number("5")
    wait(0, one, other)
    assert one.times() == {"5": "0:01:00"}


def test_times_that_a_late_start_cut_off_can_be_brought_in(one, other):
    other.start()
    other.record_finishers(1)
    one.computer.wait(HOUR)
    other.computer.wait(HOUR - 60_000)
    one.start()
    wait(0, one, other)
    one.start(at="10:00:00")
    wait(0, one, other)
    use_cases = MissingChanges(other.line_session)
    assert use_cases.bring_in(use_cases.all()) == 2
    assert other.times() == {"1": "0:01:00"}
    assert missing(other) == ["Set the main start to 10:00:00"]


@pytest.mark.parametrize("is_timed", [True, False])
@pytest.mark.parametrize("is_in_place", [True, False])
def test_a_number_is_not_given_out_again_after_a_restore(one, tmp_path, is_timed, is_in_place):
    one.start()
    backup = one.desk.backups.make()
    assert str(enter(one.desk, "Late Runner").number) == "7"
    if is_timed:
        one.record_finishers(7)
    one.line_session.catch_up()
    place = one.location if is_in_place else tmp_path / "rescued.race"
    warnings = one.desk_at(place).backups.restore(backup)
    one.reopen(place)
    entrant = enter(one.desk, "Next Entrant")
    assert (str(entrant.number), entrant.outcome.time) == ("8", None)
    assert ("Late Runner (number 7)" in " ".join(warnings)) == is_in_place


def test_a_number_that_has_a_time_is_passed_over(one, import_file):
    one.start()
    one.record_finishers(7, 9)
    one.line_session.catch_up()
    enter(one.desk, "Pat Lee")
    import_file("runners", "name\nSam Roe\n")
    assert list(names(one.desk))[-2:] == ["8", "10"]
    assert wearer_of(one.desk, 10).outcome.time is None


def test_a_rehearsal_on_a_desk_that_was_never_cleared_does_not_shift_the_race(one, other):
    one.desk.wave_setup.add_wave(read_wave({"name": "Elite", "first": "6", "last": "6"}))
    other.start("Elite")
    other.computer.wait(1000)
    other.recorder.tap()
    one.computer.wait(HOUR)
    one.start()
    one.record_finishers(1, 2)
    other.computer.wait(HOUR + 119_000)
    wait(0, one, other)
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}
    assert "made offline, long before the others. other: " in one.notices()
    assert "other:" not in " ".join(one.desk.standings.current().published_notices)


def test_a_copy_made_in_mid_race_says_what_it_lacks(one, tmp_path):
    one.start()
    one.record_finishers(1)
    one.desk.backups.copy_to(str(tmp_path / "spare.race"))
    one.record_finishers(2)
    one.line_session.catch_up()
    one.reopen(tmp_path / "spare.race")
    assert one.times() == {"1": "0:01:00"}
    assert missing(one) == ["Time in row 2", "Number 2 in row 2"]


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_change_to_a_copy_is_missing_from_neither_its_original_nor_another_copy(
    one, location, tmp_path, by_hand
):
    one.start()
    one.record_finishers(1)
    one.line_session.catch_up()
    copies = [tmp_path / "first.race", tmp_path / "second.race"]
    for copy in copies:
        if by_hand:
            shutil.copy(location, copy)
        else:
            one.desk.backups.copy_to(str(copy))
    one.reopen(copies[0])
    one.start(at="09:59:00")
    assert one.times() == {"1": "0:02:00"}
    for place in (location, copies[1]):
        one.reopen(place)
        assert (one.times(), one.notices()) == ({"1": "0:01:00"}, "")


def test_two_races_made_from_one_file_on_one_server_stay_apart(one, postgres):
    first, second = postgres.new_database(), postgres.new_database()
    for server in (first, second):
        one.desk.backups.copy_to(server)
        one.computer.wait(1000)
    one.reopen(first)
    one.start()
    one.record_finishers(1)
    one.line_session.catch_up()
    one.reopen(second)
    assert one.rows() == []


@pytest.mark.parametrize("is_cleared_there", [False, True])
def test_a_second_restore_takes_over_from_the_first_unless_that_was_a_trial(
    one, tmp_path, is_cleared_there
):
    one.start()
    one.record_finishers(1)
    one.line_session.catch_up()
    backup = one.desk.backups.make()
    for name in ("first.race", "second.race"):
        one.desk_at(tmp_path / name).backups.restore(backup)
        one.reopen(tmp_path / name)
        if name == "first.race":
            one.record_finishers(2)
            if is_cleared_there:
                one.start_control.clear()
            one.line_session.catch_up()
    assert list(one.times()) == (["1"] if is_cleared_there else ["1", "2"])


def test_an_older_clear_that_arrives_late_does_not_let_a_rehearsal_in(one, other):
    other.start_control.clear()
    other.record_finishers(1)
    one.computer.wait(120_000)
    other.computer.wait(60_000)
    one.start_control.clear()
    wait(0, one, other)
    assert one.rows() == other.rows() == []


def test_another_race_put_in_an_open_one_s_place_is_not_backed_up_as_it_or_restored_over(
    one, location
):
    backup = one.desk.backups.make()
    execute(location, "UPDATE race_day SET race_id = 'abc'")
    with pytest.raises(ClubroomError, match="now holds another race"):
        one.desk.backups.make()
    with pytest.raises(ClubroomError, match="now holds another race"):
        one.desk.backups.restore(backup)
    assert one.desk.backups.all() == [backup]


def test_another_race_put_in_an_open_one_s_place_is_neither_changed_nor_published(one, location):
    one.desk.standings.current()
    execute(location, "UPDATE race_day SET race_id = 'abc'")
    correct_settings(one.desk_at(location), name="Autumn 10k")
    with pytest.raises(ClubroomError, match="now holds another race"):
        enter(one.desk, "Una Late")
    assert one.desk.standings.current_or_last_known().race.name == "Spring Marathon"


def test_a_desk_that_opened_offline_keeps_to_the_race_that_it_remembers(one, location, monkeypatch):
    def be_away(_):
        raise UnreachableError("Can't reach the server.", "Wait.")

    desk = one.desk_at(location)
    with monkeypatch.context() as patch:
        patch.setattr(SqlRaceStore, "reading", be_away)
        assert desk.day.race_id == one.desk.day.race_id
    execute(location, "UPDATE race_day SET race_id = 'abc'")
    with pytest.raises(ClubroomError, match="now holds another race"):
        enter(desk, "Una Late")


def test_a_copy_that_fails_leaves_no_file_to_be_taken_for_a_spare(one, tmp_path, monkeypatch):
    def fill_the_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("clubroom.race.storage.store.copy_rows", fill_the_disk)
    with pytest.raises(ClubroomError, match=r"spare\.race: No space"):
        one.desk.backups.copy_to(str(tmp_path / "stick" / "spare.race"))
    assert list((tmp_path / "stick").iterdir()) == []
