"""Timing, through the controllers, on a file."""

import csv
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from random import Random
from unittest import mock

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clubroom.common.db.location import read_location
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.imports.report import FaultyFileError
from clubroom.race.controller.timing.line_warnings import quick_warnings
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.stopwatch import (
    ImportedLists,
    import_lists,
    read_numbers,
    read_times,
)
from clubroom.race.forms.timing import read_optional_time, read_wave
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import TimeUnit, read_time
from clubroom.race.storage.store import SqlRaceStore
from clubroom.race.storage.timing.journal import JournalFile
from tests.race.day import HOUR, Station
from tests.race.helpers import enter, finish, form_of, order, sponsor, wearer_of
from tests.support.system import ROOT, not_on_windows

BOSTON = ROOT.parent / "shared" / "data" / "boston-2014.csv"


@pytest.fixture
def station(at_the_line):
    """An hour after the start, with runners 1 to 6."""
    at_the_line.start()
    at_the_line.computer.wait(HOUR)
    return at_the_line


def flags(station):
    return [station.recorder.arrival(row).flag for row in range(len(station.recorder.pairing))]


def test_times_and_numbers_pair_up_in_order_whichever_comes_first(station):
    """R2"""
    station.recorder.add_number("3")
    for _ in range(3):
        station.computer.wait(1200)
        station.recorder.tap()
    station.recorder.add_number(" 001\r")
    assert station.rows() == [("1:00:01.2", "3"), ("1:00:02.4", "1"), ("1:00:03.6", None)]
    assert station.recorder.arrival(1).entry.name == "Entrant 1"
    assert station.times() == {"3": "1:00:02", "1": "1:00:03"}


def test_a_tap_is_stamped_when_the_key_went_down(station):
    station.recorder.tap()
    station.recorder.tap(delay=1500)
    assert [time for time, _ in station.rows()] == ["0:59:58.5", "1:00:00"]


def test_an_unknown_or_repeated_number_is_kept_and_flagged(station):
    station.record_finishers(1, 99, "?", 1, "1x!", "?")
    assert flags(station) == [
        *("Also in row 4", "Unknown number", "Unknown finisher"),
        *("Also in row 1", "Unknown number", "Unknown finisher"),
    ]
    assert station.times() == {"1": "1:01:00"}
    assert station.places() == ["1", "99", "?", "?", "?"]
    enter(station.desk, "Late Entry", number=99)
    station.catch_up()
    assert (station.times()["99"], station.recorder.flagged_rows()) == ("1:02:00", [0, 2, 3, 4, 5])


@pytest.mark.parametrize(
    ("mend", "expected"),
    [
        (lambda it: it.add_number("4", 1), {"1": 1, "4": 2, "2": 3}),
        (lambda it: it.add_number("?", 0), {"1": 2, "2": 3}),
        (lambda it: it.remove_number(0), {"2": 1, "3": 2}),
        (lambda it: it.change_number("5", None), {"1": 1, "2": 2, "5": 3}),
        (lambda it: it.swap(2), {"1": 1, "3": 2, "2": 3}),
        (lambda it: it.swap(0, 2), {"3": 1, "2": 2, "1": 3}),
        (lambda it: it.remove_time(1), {"1": 1, "2": 3}),
        (lambda it: it.insert_time(read_time("1:00:00"), None), {"1": 0, "2": 1, "3": 2}),
        (lambda it: it.insert_time(None, 0), {"1": 1, "2": 1, "3": 2}),
    ],
)
def test_each_mend_shifts_the_rest_and_can_be_undone_and_redone(station, mend, expected):
    """R2"""
    station.record_finishers(1, 2, 3)
    before, after = station.times(), {n: f"1:0{minutes}:00" for n, minutes in expected.items()}
    mend(station.recorder)
    assert list(station.times().items()) == list(after.items())
    station.history.undo()
    assert station.times() == before
    station.history.redo()
    assert station.times() == after
    assert len(station.line_session.line.log) == 10


@pytest.mark.parametrize("row", [1, None])
def test_an_inserted_time_counts_from_the_start_of_its_rows_runner(station, row):
    """R2"""
    station.desk.wave_setup.add_wave(read_wave({"name": "Late", "first": "2", "last": "2"}))
    station.catch_up()
    station.start("Late")
    station.record_finishers(1)
    station.recorder.add_number("2")
    time = read_optional_time("3:05", station.recorder.entry_in(row))
    station.recorder.insert_time(time, row)
    assert station.times() == {"1": "1:01:01", "2": "3:05:00"}


def test_with_several_starts_an_inserted_time_says_which_it_counts_from(station):
    """R2"""

    def insert(time):
        return station.recorder.insert_time(read_time(time), None).words

    assert insert("1:00:00") == "Inserted a time in row 1"
    station.desk.wave_setup.add_wave(read_wave({"name": "Late", "first": "2", "last": "2"}))
    station.catch_up()
    station.start("Late")
    assert insert("2:00:00") == "Inserted a time in row 2, counted from the main start"
    for number in "132":
        station.recorder.add_number(number)
    assert insert("3:00:00") == "Inserted a time in row 3, counted from the start of number 2"


def test_undo_goes_back_step_by_step_and_stops_short_of_the_start(station):
    station.record_finishers(1)
    station.recorder.remove_time(0)
    for _ in range(3):
        station.history.undo()
    with pytest.raises(ClubroomError, match="nothing to undo"):
        station.history.undo()
    assert (station.rows(), len(station.line_session.line.guns)) == ([], 1)


def test_an_old_change_can_be_undone_from_the_log_unless_it_was_built_on(station):
    station.record_finishers(1, 2, 3)
    station.recorder.change_number("4", 0)
    with pytest.raises(ClubroomError, match="changed since"):
        station.history.reverse(3)
    station.history.reverse(5)
    station.start_control.clear()
    assert station.times() == {}
    station.history.reverse(10)
    assert station.times() == {"4": "1:01:00", "3": "1:02:00"}


# Tapping and catching up are listed twice, so that they are chosen twice as often.
ACTIONS = (
    *("tap", "tap", "undo", "catch up", "add number", "insert number"),
    *("remove number", "remove time", "swap", "catch up"),
)
NUMBER_WITH_NO_ENTRY = "7"
STEPS = st.lists(
    st.tuples(st.sampled_from(ACTIONS), st.integers(0, 5), st.integers(1, 7)), max_size=25
)
SINGLE_LIST_IMPORTS = [
    ImportedLists(times=[HOUR, HOUR + 9000, 2 * HOUR]),
    ImportedLists(numbers=["3", "1", "2"]),
]


def take_steps(station, steps):
    recorder = station.recorder
    for action, row, number in steps:
        station.computer.wait(1000)
        steps_by_action = {
            "tap": recorder.tap,
            "undo": station.history.undo,
            "catch up": station.line_session.catch_up,
            "add number": partial(recorder.add_number, str(number)),
            "insert number": partial(recorder.add_number, str(number), row),
            "remove number": partial(recorder.remove_number, row),
            "remove time": partial(recorder.remove_time, row),
            "swap": partial(recorder.swap, row, number),
        }
        with suppress(ClubroomError):
            steps_by_action[action]()


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=STEPS)
def test_the_results_are_always_what_the_lists_show(station, steps):
    station.start_control.clear()
    station.start()
    take_steps(station, steps)
    first_times = {number: time for time, number in reversed(station.rows())}
    assert station.times() == {
        number: time
        for number, time in first_times.items()
        if time and number not in (None, NUMBER_WITH_NO_ENTRY)
    }


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    before=STEPS, after=STEPS, lists=st.sampled_from(SINGLE_LIST_IMPORTS), is_undone=st.booleans()
)
def test_the_stored_times_are_always_what_both_pairs_of_lists_show(
    station, before, after, lists, is_undone
):
    station.start_control.clear()
    station.start()
    take_steps(station, before)
    import_lists(station.line_session, lists)
    station.line_session.catch_up()
    take_steps(station, after)
    station.start(at="-5")
    station.line_session.catch_up()
    if is_undone:
        station.history.undo(TimeSource.STOPWATCH)
        station.line_session.catch_up()
    shown = set()
    for source in (TimeSource.TAPPED, TimeSource.STOPWATCH):
        recorder = FinishRecorder(station.line_session, source)
        rows = [each for each in map(recorder.arrival, range(len(recorder.pairing))) if each.entry]
        firsts = {str(each.entry.number): each.time for each in reversed(rows)}
        shown |= {(number, source, time) for number, time in firsts.items() if time}
    with SqlRaceStore(read_location(station.location)).reading() as work:
        said = [
            (each.runner, outcome)
            for each in work.timing.reported_times()
            for outcome in each.outcomes
        ]
        said += [(each, each.outcome) for each in work.entries.runners()]
    assert {(str(r.number), o.source, o.time) for r, o in said if o.time} == shown


def test_waves_go_by_import_class_or_number_and_every_time_follows_a_correction(at_the_line):
    """R2"""
    station, wave_setup = at_the_line, at_the_line.desk.wave_setup
    enter(station.desk, "Chair", number=7, race_class="wheelchair")
    enter(station.desk, "Named", number=8, wave="RÉD")
    wave_setup.add_wave(read_wave({"name": "Chairs", "race_class": "wheelchair"}))
    wave_setup.add_wave(read_wave({"name": "Red", "first": "5", "last": "7"}))
    assert [(each.name, each.runners) for each in wave_setup.waves()] == [
        ("", 4),
        ("Chairs", 1),
        ("Red", 3),
    ]
    station.catch_up()
    for wave in ("Chairs", ""):
        station.start(wave)
        station.computer.wait(600_000)
    station.record_finishers(7, 1, 5, 8, apart=0)
    assert flags(station) == [None, None, "Wave not started", "Wave not started"]
    station.start("red", "-300")
    assert station.times() == {"5": "0:05:00", "8": "0:05:00", "1": "0:10:00", "7": "0:20:00"}
    station.start(at="+30")
    wave_setup.remove_wave(wave_setup.find_wave("red"))
    assert station.times() == {"8": "0:05:00", "1": "0:09:30", "5": "0:09:30", "7": "0:20:00"}
    with pytest.raises(ClubroomError, match="To correct it"):
        station.start()


def test_a_wave_that_is_started_twice_is_refused_under_its_own_name(at_the_line):
    at_the_line.start("Elite Women")
    with pytest.raises(ClubroomError, match=r"^The start of Elite Women was at 10:00:00\."):
        at_the_line.start("Elite Women")


def test_an_undo_is_worded_from_the_change_that_it_takes_back(station):
    station.recorder.add_number("bib: 7?")
    words = [
        step().words for step in (station.history.undo, station.history.redo, station.history.undo)
    ]
    original = "Number bib: 7? in row 1"
    assert words == [f"Undid: {original}", f"Redid: {original}", f"Undid: {original}"]


def test_taps_made_before_anyone_pressed_start_are_timed_once_it_is_set(at_the_line):
    at_the_line.record_finishers(1)
    assert (flags(at_the_line), at_the_line.times()) == (["Not started"], {})
    at_the_line.start(at="23:30")
    assert at_the_line.times() == {"1": "10:31:00"}


def test_the_clock_survives_adjustment_restart_sleep_and_midnight(station):
    computer = station.computer
    computer.day_clock -= HOUR
    station.record_finishers(1)
    station.catch_up()
    station.catch_up()
    computer.day_clock += 5 * HOUR  # While Clubroom is closed.
    station.reopen()
    station.record_finishers(2, apart=59_000)
    station.catch_up()
    station.catch_up()
    computer.restart()
    computer.wait(14 * HOUR)
    station.reopen()
    station.record_finishers(3, apart=59_000)
    assert station.times() == {"1": "1:01:00", "2": "1:02:00", "3": "15:03:00"}


def test_a_journal_that_cannot_be_written_warns_and_loses_nothing(station, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("clubroom.race.storage.timing.journal.sync_to_disk", full)
        station.record_finishers(1)
    assert "No space left" in quick_warnings(station.line_session)[0]
    assert station.times() == {"1": "1:01:00"}


def test_what_the_journal_refused_is_at_risk_until_there_is_room_again(station, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(JournalFile, "append", mock.Mock(side_effect=StorageError("Full.", "")))
        station.record_finishers(1)
    assert [each.words for each in station.line_session.at_risk] == [
        "Time in row 1",
        "Number 1 in row 1",
    ]
    station.record_finishers(2)
    assert (station.line_session.at_risk, quick_warnings(station.line_session)) == ([], [])
    station.reopen()
    assert station.numbers() == "1 2"


def test_a_journal_line_that_was_cut_short_spoils_no_other(station, home):
    station.record_finishers(1)
    (journal,) = home.glob("one/race/days/*/*.journal")
    journal.write_bytes(journal.read_bytes() + b'\n1 {"id":"cut')
    station.record_finishers(2)
    station.reopen()
    assert (station.numbers(), quick_warnings(station.line_session)) == ("1 2", [])
    journal.write_bytes(journal.read_bytes() + b'\n2 {"from":"the future"}')
    station.reopen()
    assert "newer Clubroom (1)" in quick_warnings(station.line_session)[0]


def conflicts(desk):
    return [
        (str(each.runner.outcome.source), {str(o.source): str(o) for o in each.outcomes})
        for each in desk.timekeeping.conflicts()
    ]


def test_times_that_disagree_are_shown_with_the_one_that_counts(station, import_file):
    """R2"""
    station.record_finishers(1, 2)
    station.line_session.catch_up()
    desk = station.desk
    import_file("times", "number,time\n1,1:05:00\n2,1:02:01\n")
    finish(desk, 1, "DQ")
    said = {"typed": "DQ", "imported": "1:05:00", "tapped": "1:01:00"}
    assert conflicts(desk) == [("typed", said)]
    for source in (TimeSource.TYPED, TimeSource.IMPORTED, TimeSource.TAPPED):
        finish(desk, 1, {"typed": "DQ", "imported": "DNS", "tapped": "DNF"}[source])
        (accounts,) = desk.timekeeping.conflicts()
        (wanted,) = (each for each in accounts.outcomes if each.source is source)
        desk.timekeeping.prefer(accounts.runner, wanted)
        assert (conflicts(desk), str(wearer_of(desk, 1).outcome)) == ([], said[source])
    station.start(at="-10")
    assert station.times() == {"1": "1:01:10", "2": "1:02:01"}


def test_a_chip_time_goes_beside_a_tapped_one(station, import_file):
    station.record_finishers(1)
    station.line_session.catch_up()
    import_file("times", "number,time,chip time\n1,,1:00:30\n")
    station.start(at="-10")
    assert station.times() == {"1": "1:01:10"}
    assert str(wearer_of(station.desk, 1).outcome.chip_time) == "1:00:30"


def test_a_tapped_time_stays_with_the_number_that_was_read(station):
    station.record_finishers(1)
    station.line_session.catch_up()
    registration = station.desk.registration
    with pytest.raises(ClubroomError, match="tapped list"):
        station.desk.timekeeping.clear(wearer_of(station.desk, 1))
    with pytest.raises(ClubroomError, match="belongs to the number"):
        registration.pass_number(wearer_of(station.desk, 1), read_number("2"))
    taker = registration.pass_number(wearer_of(station.desk, 1), read_number("2"), with_times=True)
    assert (taker.name, str(taker.outcome), order(station.desk)) == ("Entrant 2", "1:01:00", ["1"])


def lines(text):
    return list(enumerate(text.split("\n"), start=1))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("0:18:03.2\n1:02:10", {}),
        ("Lap\tLap time\tOverall\n02\t44:06.80\t1:02:10.00\n01\t18:03.20\t18:03.20", {}),
        ("Saturday 18/04/2027 10:31\n# 1  18:03,2\n# 2  62:10,0\nSent from my phone", {}),
        ("0,18/04/2027 10:00:00\n1,18/04/2027 10:18:03,00:18:03.2\n2,,01:02:10", {}),
        ("Lap 1 18:03.20\nLap 2 44:06.80", {"are_laps": True}),
        ("18:03.2\n62:10", {"unit": TimeUnit.MINUTES}),
    ],
)
def test_a_stopwatch_is_read_as_phones_write_it(text, options):
    assert read_times(lines(text), **options).times == [1_083_200, 3_730_000]


@pytest.mark.parametrize(
    ("read", "text", "faulty"),
    [
        (read_times, "0:18:03\n3:45\nrain\n0:61:00\n1:00:00", [2, 3, 4]),
        (read_numbers, "bib\n12\n13 14\nlost\n15", [3, 4]),
    ],
)
def test_every_faulty_line_of_a_list_is_named(read, text, faulty):
    with pytest.raises(FaultyFileError) as refusal:
        read(lines(text))
    assert [each.line for each in refusal.value.faults] == faulty


def test_laps_are_not_mistaken_for_times():
    with pytest.raises(ClubroomError, match="may be laps"):
        read_times(lines("18:03.2\n00:04.1\n00:09.0"))
    assert read_numbers(lines("Place,Bib\n1,f07\n2. ?\n12")).numbers == ["F7", "?", "12"]


def test_imported_lists_are_paired_and_mended_with_no_clock_at_all(at_the_line):
    """R2"""
    station = at_the_line
    for _ in range(2):
        import_lists(station.line_session, ImportedLists([HOUR, HOUR + 5, 2 * HOUR], ["4", "2"]))
    FinishRecorder(station.line_session, TimeSource.STOPWATCH).remove_time(1)
    assert station.times() == {"4": "1:00:00", "2": "2:00:00"}


def test_a_stopwatch_checks_the_taps_and_fills_in_for_them(station):
    station.record_finishers(1, 2)
    station.recorder.add_number("3")
    import_lists(
        station.line_session, ImportedLists(times=[HOUR + 60_400, HOUR + 130_000, 2 * HOUR])
    )
    assert station.times() == {"1": "1:01:00", "2": "1:02:00", "3": "2:00:00"}
    assert conflicts(station.desk) == [("tapped", {"tapped": "1:02:00", "stopwatch": "1:02:10"})]


def test_numbers_that_the_stopwatch_borrows_follow_every_mend_at_the_line(station):
    station.record_finishers(1, 2, 3)
    slip = station.recorder.change_number("5", 2)
    import_lists(
        station.line_session, ImportedLists(times=[HOUR + n * 60_000 for n in (1, 2, 3, 4)])
    )
    station.recorder.change_number("4", 1)
    station.history.reverse([each.change for each in station.line_session.line.log].index(slip) + 1)
    station.recorder.swap(1)
    station.recorder.add_number("6")
    assert station.times() == {"4": "1:01:00", "1": "1:02:00", "3": "1:03:00", "6": "1:04:00"}
    assert conflicts(station.desk) == []
    with pytest.raises(ClubroomError, match="finish line's"):
        FinishRecorder(station.line_session, TimeSource.STOPWATCH).remove_number(0)
    station.start_control.clear()
    station.history.undo()
    assert len(station.times()) == 4


def test_times_that_the_stopwatch_borrows_follow_the_taps_and_the_start(station):
    station.record_finishers(1, 2)
    station.recorder.insert_time(None, 0)
    import_lists(station.line_session, ImportedLists(numbers=["1", "2"]))
    station.recorder.remove_time(0)
    station.start(at="-5")
    assert (station.times(), conflicts(station.desk)) == ({"1": "1:01:05", "2": "1:02:05"}, [])


def test_a_finisher_whose_wave_was_never_started_is_a_loose_end(station):
    for name, first, last in (("Early", "1", "2"), ("Late", "3", "4")):
        station.desk.wave_setup.add_wave(read_wave({"name": name, "first": first, "last": last}))
    station.start("Early")
    station.record_finishers(1, 3, 5)
    station.catch_up()
    assert station.recorder.flagged_rows() == [1]
    assert "1 row at the finish line is flagged" in station.desk.unresolved()[0].cause


def test_a_start_typed_a_little_ahead_is_todays(at_the_line):
    at_the_line.start(at="10:00:30")
    at_the_line.record_finishers(1)
    assert at_the_line.times() == {"1": "0:00:30"}


@not_on_windows("Windows can't change one process's time zone")
def test_a_start_is_typed_after_summer_time_has_ended(at_the_line):
    with mock.patch.dict(os.environ, TZ="GMT0BST,M3.5.0/1,M10.5.0"):
        time.tzset()
        later = int(datetime(2027, 10, 31, 2, 30, tzinfo=UTC).timestamp() * 1000)
        at_the_line.computer.wait(later - at_the_line.computer.day_clock)
        at_the_line.start(at="00:30")
    time.tzset()
    at_the_line.record_finishers(1)
    assert at_the_line.times() == {"1": "3:01:00"}


def test_check_in_goes_with_a_number_that_was_worn_and_a_typed_time_hides_no_tap(station):
    registration = station.desk.registration
    station.desk.attendance.check_in(read_number("1"))
    assert len(station.desk.attendance.on_the_course()) == 6
    station.record_finishers(1)
    station.line_session.catch_up()
    finish(station.desk, 1, "0:59:00")
    with pytest.raises(ClubroomError, match="belongs to the number"):
        registration.pass_number(wearer_of(station.desk, 1), read_number("2"))
    taker = registration.pass_number(wearer_of(station.desk, 1), read_number("2"), with_times=True)
    assert (taker.is_checked_in, wearer_of(station.desk, 2).is_checked_in) == (True, False)


def test_a_race_timed_by_stopwatch_alone_has_loose_ends_too(station):
    import_lists(station.line_session, ImportedLists([HOUR, HOUR + 1, HOUR + 2], ["1", "1"]))
    assert [notice.cause for notice in station.desk.unresolved()[:2]] == [
        "2 rows at the finish line are flagged, from row 1.",
        "1 time has no number yet.",
    ]


def test_whoever_has_started_and_is_not_accounted_for_is_on_the_course(station):
    """R1, R2"""

    def numbers(placings):
        return "".join(str(each.runner.number) for each in placings)

    attendance = station.desk.attendance
    assert numbers(attendance.on_the_course()) == "123456"
    for number in "1234":
        attendance.check_in(read_number(number))
    sponsor(station.desk, 6, "Pat Lee", "1", per_mile="yes")
    station.record_finishers(1)
    station.line_session.catch_up()
    finish(station.desk, 2, "DNF", miles="9")
    assert (numbers(attendance.on_the_course()), numbers(attendance.absent())) == ("34", "56")
    assert (attendance.record_non_starters(), form_of(station.desk, 6).total.pence) == (2, 0)
    attendance.check_in(read_number("6"))
    assert (numbers(attendance.on_the_course()), attendance.absent()) == ("346", [])


@pytest.mark.outside_data
@pytest.mark.skipif(not BOSTON.exists(), reason="needs the results of Boston 2014")
def test_boston_2014_replayed_with_slips_and_mends_comes_out_as_published(
    desk, import_file, location, one_clock, monkeypatch
):
    """R2"""
    monkeypatch.setattr(JournalFile, "append", lambda *_: None)  # 64,000 waits for the disk.
    with BOSTON.open(encoding="utf-8") as file:
        rows = sorted(csv.DictReader(file), key=lambda r: (r["class"], int(r["published_overall"])))
    entries = (f"{r['bib']},Entrant {r['bib']},{r['class']}\n" for r in rows)
    import_file("runners", "bib,name,class\n" + "".join(entries))
    station, chance, slips = Station(location, one_clock), Random(1), []
    recorder = station.recorder
    station.start()
    started = one_clock.since_boot
    for place, row in enumerate(sorted(rows, key=lambda each: read_time(each["time"]))):
        one_clock.wait(started + read_time(row["time"]).milliseconds - one_clock.since_boot)
        # Now and then a time or a number is missed, or is taken twice.
        counts = [(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)]
        taps, numbers = chance.choices(counts, weights=[400, 1, 1, 1, 1])[0]
        for _ in range(taps):
            recorder.tap()
        for _ in range(numbers):
            recorder.add_number(row["bib"])
        if (taps, numbers) != (1, 1):
            slips.append((place, row, taps, numbers))
        if place % 1000 == 999 or place == len(rows) - 1:
            station.line_session.catch_up()
            mend(recorder, slips)
    assert list(station.times().items()) == [(each["bib"], each["time"]) for each in rows]
    assert recorder.flagged_rows() == []


def mend(recorder, slips):
    """From the top, since each mend brings the rows below it back into line."""
    while slips:
        place, row, taps, numbers = slips.pop(0)
        if taps == 0:
            recorder.insert_time(read_time(row["time"]), place)
        elif taps == 2:
            recorder.remove_time(place)
        elif numbers == 0:
            recorder.add_number(row["bib"], place)
        else:
            recorder.remove_number(place)
