"""Results have all that this computer knows, or say what is missing (R2)."""

import pytest

from clubroom.common.db.location import read_location
from clubroom.common.domain.errors import ClubroomError, StorageError, UnreachableError
from clubroom.race.controller.timing.double_timing import DoubleTiming
from clubroom.race.controller.timing.missing_changes import MissingChanges
from clubroom.race.forms.timing import read_wave
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.storage.store import SqlRaceStore
from tests.race.day import FakeComputer, Station, wait
from tests.race.helpers import enter, finish


@pytest.fixture
def one(at_the_line):
    at_the_line.start()
    at_the_line.line_session.catch_up()
    return at_the_line


@pytest.fixture
def other(one, location):
    return Station(location, FakeComputer("other"))


def fail_with(error):
    def fail(_store):
        raise error

    return fail


def test_results_prizes_and_certificates_each_send_the_journal_first(one):
    asks = (
        lambda desk: desk.standings.current().placings,
        lambda desk: desk.prizegiving.prizes().by_event[0].awards,
        lambda desk: [each for each in desk.certificates().batch if each.kind == "Finisher"],
    )
    for number, ask in enumerate(asks, start=1):
        one.record_finishers(number)
        assert len(ask(one.desk_at(one.location))) == number


def test_an_open_desk_sends_what_another_program_left_in_the_journal(one):
    killed = Station(one.location, one.computer)
    killed.record_finishers(1)
    assert one.places() == ["1"]


def test_results_say_so_when_the_journal_cannot_be_sent(one, monkeypatch):
    one.record_finishers(1)
    monkeypatch.setattr(SqlRaceStore, "changing", fail_with(StorageError("Read-only.", "Mend it.")))
    assert one.notices() == "2 changes from the finish line could not be sent. Read-only. Mend it."


def test_the_last_results_are_marked_as_out_of_date_while_the_server_is_gone(one, monkeypatch):
    one.record_finishers(1)
    assert one.places() == ["1"]
    one.record_finishers(2)
    monkeypatch.setattr(SqlRaceStore, "reading", fail_with(UnreachableError("Gone.", "Wait.")))
    assert one.desk.standings.current_or_last_known().published_notices == [
        "These results may be out of date, as the database can't be reached.",
        "2 changes from the finish line could not be sent.",
    ]


def test_an_overtaken_mend_is_named_after_a_restart_until_it_is_dismissed(one, other):
    one.record_finishers(1, 2)
    wait(0, one, other)
    other.recorder.change_number("4", 0)
    one.recorder.change_number("3", 0)
    one.line_session.catch_up()
    for _ in range(2):
        other.reopen()
        assert "Not done: Changed number 1 in row 1 to 4" in other.warnings()
        assert "Not done: Changed number 1 in row 1 to 4" in other.notices()
    use_cases = MissingChanges(other.line_session)
    assert use_cases.bring_in(use_cases.all()) == 0
    use_cases.dismiss(use_cases.all())
    other.reopen()
    assert other.warnings() == other.notices() == one.notices() == ""


def test_the_same_mend_at_two_desks_is_not_missing(one, other):
    one.record_finishers(1, 2)
    other.computer.wait(120_000)
    wait(0, one, other)
    for station in (one, other):
        station.recorder.remove_number(1)
    wait(0, one, other)
    assert other.warnings() == ""


def both_time_two_finishers(one, other):
    for number in "12":
        wait(60_000, one, other)
        one.recorder.tap()
        one.recorder.add_number(number)
        wait(300, one, other)
        other.recorder.tap()
    wait(0, one, other)


def test_two_desks_that_both_take_times_are_named_and_one_becomes_the_spare(one, other):
    both_time_two_finishers(one, other)
    for said in (one.notices(), other.notices(), one.warnings()):
        assert "mixed together. The desks are one (2 times) and other (2 times)" in said
    with pytest.raises(ClubroomError, match="Name one or other"):
        DoubleTiming(one.line_session).keep_only("third")
    DoubleTiming(one.line_session).keep_only("one")
    assert one.times() == {"1": "0:01:00", "2": "0:02:01"}
    assert one.notices() == ""
    spare = one.line_session.line.pairing(TimeSource.STOPWATCH).taps
    assert [tap.moment for tap in spare] == [60_300, 120_600]


def test_two_computers_with_one_name_are_told_apart(one, other):
    other.computer.name = "one"
    other.reopen()
    both_time_two_finishers(one, other)
    assert "one (2 times) and one-2 (2 times)" in one.notices()
    DoubleTiming(one.line_session).keep_all()
    assert "mixed" not in one.notices()


def test_a_desk_that_takes_over_or_mends_is_not_a_second_timekeeper(one, other):
    one.record_finishers(1, 2)
    other.computer.wait(120_000)
    wait(0, one, other)
    other.recorder.insert_time(None, 0)
    other.recorder.add_number("3")
    other.record_finishers(4)
    one.computer.wait(60_000)
    wait(0, other, one)
    assert one.notices() == ""


def test_the_answer_that_all_times_count_goes_with_the_race_and_no_name_is_published(
    one, other, tmp_path
):
    both_time_two_finishers(one, other)
    published = one.desk.standings.current().published_notices
    assert published[0] == "Times were taken at more than one desk, and are mixed together."
    DoubleTiming(one.line_session).keep_all()
    one.desk.backups.copy_to(str(tmp_path / "copy.race"))
    assert "mixed" not in other.notices()
    third = Station(tmp_path / "copy.race", FakeComputer("third", fast_by=121_000))
    assert "mixed" not in third.notices()
    third.recorder.tap()
    assert "third (1 time)" in third.notices()


@pytest.mark.parametrize(("apart", "is_mixed"), [(2300, False), (500, True)])
def test_desks_may_hand_over_and_back_unless_both_may_have_timed_one_runner(
    one, other, apart, is_mixed
):
    for station in [one] * 3 + [other] * 3 + [one] * 3:
        wait(apart, one, other)
        station.recorder.tap()
    wait(0, one, other)
    assert ("mixed" in one.notices()) is is_mixed


def test_one_stray_time_from_a_second_desk_is_named(one, other):
    for station in (one, other, one):
        wait(60_000, one, other)
        station.recorder.tap()
    wait(0, one, other)
    assert "one (2 times) and other (1 time)" in one.notices()


def test_names_and_waves_outlast_a_restart_with_the_server_down(one, postgres, monkeypatch):
    one.desk.wave_setup.add_wave(read_wave({"name": "Élite", "first": "1", "last": "2"}))
    finish(one.desk, 6, "DNF")
    server = postgres.new_database()
    one.desk.backups.copy_to(server)
    one.reopen(server)
    monkeypatch.setattr(SqlRaceStore, "reading", fail_with(UnreachableError("Gone.", "Wait.")))
    one.reopen()
    one.computer.wait(60_000)
    one.start("elite")
    one.record_finishers(1, 6)
    arrivals = [one.recorder.arrival(row) for row in range(2)]
    assert [(each.entry.name, str(each.time), each.flag) for each in arrivals] == [
        ("Entrant 1", "0:01:00", None),
        ("Entrant 6", "0:03:00", "Recorded as DNF"),
    ]
    assert [wave.name for wave in one.line_session.waves] == ["", "Élite"]


def test_an_unknown_finisher_keeps_a_place_and_a_prize_but_gets_no_certificate(one):
    one.record_finishers("?", 1, 99, 2)
    results = one.desk.standings.current()
    assert [
        (each.place, str(each.runner.number), each.runner.name) for each in results.placings
    ] == [
        (1, "?", "Unknown finisher"),
        (2, "1", "Entrant 1"),
        (3, "99", "Unknown finisher"),
        (4, "2", "Entrant 2"),
    ]
    assert "2 unknown finishers each hold an overall place" in one.notices()
    assert one.desk.prizegiving.prizes().by_event[0].awards[1].runner.name == "Entrant 1"
    first_certificate = one.desk.certificates().batch[0]
    assert (first_certificate.name, first_certificate.achievement[-9:]) == (
        "Entrant 1",
        "2nd place",
    )

    enter(one.desk, "Late Entry", number=99)
    one.recorder.change_number("3", 0)
    assert (one.places(), one.notices()) == (["3", "1", "99", "2"], "")


def test_an_unknown_finisher_whose_time_is_typed_in_is_not_counted_twice(one):
    one.record_finishers("?", 1)
    finish(one.desk, 5, "0:01:01")
    assert one.places() == ["5", "1"]


def test_times_with_no_start_or_from_before_it_are_not_passed_over(at_the_line):
    at_the_line.record_finishers(1)
    assert "1 time can't be counted, as there is no start" in at_the_line.notices()
    at_the_line.computer.wait(1000)
    at_the_line.start()
    assert "1 time was taken before the start" in at_the_line.notices()


def test_declaring_results_final_takes_doubts_off_them_but_not_what_is_missing(one):
    one.record_finishers("?", 1, 1)
    assert len(one.desk.standings.current().published_notices) == 2
    one.desk.settings.declare_results(are_final=True)
    (published,) = one.desk.standings.current().published_notices
    assert "unknown finisher" in published
    assert "flagged" in one.notices()


def test_where_check_in_was_used_an_absentee_gets_no_certificate(one):
    """R9"""
    one.record_finishers(1)
    one.desk.attendance.check_in(read_number("2"))
    certificates = one.desk.certificates()
    assert [each.name for each in certificates.batch] == ["Entrant 1", "Entrant 2"]
    assert certificates.certificates[-1].achievement == "entered the race"
    assert "4 runners have neither a check-in nor a result" in str(certificates.notices[0])


def test_where_it_was_not_a_notice_counts_those_with_no_result(one):
    """R9"""
    one.record_finishers(1)
    finish(one.desk, 2, "DNF")
    certificates = one.desk.certificates()
    assert len(certificates.batch) == 6
    assert "4 runners have no result" in str(certificates.notices[0])


def test_times_that_are_set_aside_a_second_time_join_the_spare_list(one, other):
    for _ in range(2):
        both_time_two_finishers(one, other)
        DoubleTiming(one.line_session).keep_only("one")
    assert len(one.line_session.line.pairing(TimeSource.STOPWATCH).taps) == 4


def test_timed_runners_agree_with_whole_ones_wherever_their_times_came_from(one, location):
    one.record_finishers(1)
    one.desk.day.send_journal()
    finish(one.desk, 2, "3:00:00")
    enter(one.desk, "Yet To Finish", race_class="wheelchair")
    with SqlRaceStore(read_location(location)).reading() as work:
        timed, whole = work.timing.timed_runners(), work.entries.runners()
    assert {each.outcome.source for each in timed} == {TimeSource.TAPPED, TimeSource.TYPED, None}
    assert {
        each.stamp: (str(each), each.event, each.race_class, each.outcome) for each in timed
    } == {
        each.stamp: (str(each), each.event, each.details.race_class, each.outcome) for each in whole
    }
