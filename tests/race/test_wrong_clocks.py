"""A clock that is set wrong moves no time without a word (R2)."""

import pytest

from clubroom.common.domain.errors import UnreachableError
from clubroom.race.controller.timing.missing_changes import MissingChanges
from clubroom.race.storage.store import SqlRaceStore
from tests.race.day import HOUR, FakeComputer, Station, wait


@pytest.fixture
def one(at_the_line):
    at_the_line.start()
    at_the_line.line_session.catch_up()
    return at_the_line


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_one_command_run_with_the_wrong_time_changes_nothing(one, error):
    one.computer.day_clock += error
    one.reopen()
    one.record_finishers(1)
    one.computer.day_clock -= error
    one.reopen()
    one.record_finishers(2)
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}
    assert one.notices() == ""


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_a_desk_that_did_not_see_the_clock_go_wrong_keeps_the_right_time(at_the_line, error):
    one, other = at_the_line, Station(at_the_line.location, FakeComputer("other"))
    one.start()
    wait(1000, one, other)
    one.computer.day_clock += error
    one.reopen()
    one.computer.day_clock -= error
    other.reopen()
    other.record_finishers(1, apart=59_000)
    other.line_session.catch_up()
    assert other.times() == {"1": "0:01:00"}


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_a_computer_that_restarts_with_the_wrong_time_recovers_and_warns(one, error):
    one.record_finishers(1)
    one.computer.restart()
    one.computer.day_clock += error
    one.reopen()
    assert ("Put this computer's clock right" in one.warnings()) == (error < 0)
    one.computer.day_clock -= error
    one.reopen()
    one.record_finishers(2)
    assert one.times() == {"1": "0:01:00", "2": "0:02:00"}
    one.reopen()
    assert "clock was changed by 1:00:00" in one.notices()
    MissingChanges(one.line_session).dismiss([])
    one.reopen()
    assert one.notices() == ""


def test_a_clock_that_is_put_right_by_a_restart_is_warned_of(one):
    one.computer.day_clock += HOUR
    one.reopen()
    one.computer.restart()
    one.computer.day_clock -= HOUR
    one.reopen()
    assert "clock was changed by 1:00:00" in one.warnings()


def test_opening_an_unstarted_copy_does_not_unsettle_the_clock(at_the_line, location, tmp_path):
    one = at_the_line
    one.desk.backups.copy_to(str(tmp_path / "copy.race"))
    one.start()
    one.reopen(tmp_path / "copy.race")
    one.computer.day_clock += HOUR
    one.reopen(location)
    one.record_finishers(1)
    assert one.times() == {"1": "0:01:00"}


def test_results_check_the_clock_of_times_that_were_taken_offline(one, location, monkeypatch):
    def unreachable(_store):
        raise UnreachableError("Gone.", "Wait.")

    other = Station(location, FakeComputer("other"))
    other.computer.restart()
    other.computer.day_clock += HOUR
    with monkeypatch.context() as patch:
        patch.setattr(SqlRaceStore, "reading", unreachable)
        other.reopen()
        other.record_finishers(1)
    one.computer.wait(60_000)
    (notice,) = other.desk_at(location).standings.current().notices
    assert "clock was changed by 1:00:00" in notice.cause


def test_a_time_taken_between_two_restarts_with_the_wrong_clock_is_warned_of(one):
    for error, number in ((HOUR, 1), (-HOUR, 2)):
        one.computer.restart()
        one.computer.day_clock += error
        one.reopen()
        one.record_finishers(number)
    assert "clock was changed by 0:59:00" in one.notices()


def scan(station, number):
    """Read a number as the finish line does with Ctrl+T on."""
    station.recorder.add_number(str(number))
    if station.recorder.last_number_needs_time():
        station.recorder.time_last_number()


def test_a_stale_time_is_flagged_and_deleting_it_gives_every_scan_its_own(one):
    one.computer.wait(60_000)
    one.recorder.tap()
    one.computer.wait(180_000)
    for number in (1, 2):
        scan(one, number)
        one.computer.wait(5000)
    assert (one.recorder.flagged_rows(), one.recorder.arrival(0).flag) == ([0], "Stale time")
    assert "time in row 1 had waited" in one.warnings()
    assert "flagged, from row 1" in one.notices()
    one.recorder.add_number("3")  # Now the lists are even, and still wrong.
    assert one.recorder.flagged_rows() == [0]
    one.recorder.remove_time(0)
    one.recorder.remove_number(None)
    assert one.times() == {"1": "0:04:00", "2": "0:04:05"}
    assert one.notices() == ""


def test_a_bunch_is_tapped_and_then_scanned(one):
    for _ in range(2):
        one.computer.wait(1000)
        one.recorder.tap()
    for number in (1, 2, 3):
        one.computer.wait(20_000)
        scan(one, number)
    assert one.times() == {"1": "0:00:01", "2": "0:00:02", "3": "0:01:02"}
    assert one.notices() == ""
