"""Timing by chips, through the use cases and on both databases (R2, R10)."""

import random
import shutil
from datetime import date, datetime, time, timedelta

import pytest

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.imports.report import FaultyFileError
from clubroom.race.cli.wiring import desk_at, sheet_at, write_live_page
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.controller.chips.importing import ChipImport
from clubroom.race.controller.imports.choices import RaceImportChoices
from clubroom.race.controller.timing.recorder import FinishRecorder
from clubroom.race.controller.timing.start_control import StartControl
from clubroom.race.forms.events import read_event
from clubroom.race.forms.settings import read_race
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.flags import RefereeList
from clubroom.race.model.chips.passings import Verdict
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.print_settings import PrintSettings
from clubroom.race.model.results.certificate import CertificateWriter, notices_on_batch
from clubroom.race.model.timing.outcome import Outcome, TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import Start
from clubroom.race.storage.store import SqlRaceStore
from tests.race.helpers import KINDS, entry_from, finish, wearer_of
from tests.support.system import ROOT

GUN = datetime(2027, 4, 18, 10)
HALF = Checkpoint("Half", read_distance("half"))
ONE = read_number("1")


class Timer:
    """Someone who times a race of three runners by chips."""

    def __init__(self, desk, folder):
        self.desk = desk
        self.folder = folder
        self.sheet(KINDS["runners"], "number,name\n1,Ann Ash\n2,Bo Birch\n3,Cy Cole\n")
        desk.checkpoint_setup.add(desk.settings.race().first_event, HALF)

    def write(self, text, name="reads.txt"):
        (self.folder / name).write_text(text, "utf-8")
        return str(self.folder / name)

    def sheet(self, kind, text):
        self.write(text, "list.csv")
        return self.desk.importer(kind, sheet_at(self.folder / "list.csv")).run(RaceImportChoices())

    def chips(self, text):
        return self.sheet(ChipImport(self.desk.chip_allocation.numbers_worn), text)

    def reads(self, point, text, offset=0, name="reads.txt"):
        return self.desk.reader_inputs.import_file(self.write(text, name), point, offset)

    def start(self, when=GUN, wave=""):
        StartControl(self.desk.day.line_session).start_at(Start(wave), when)
        self.desk.day.send_journal()

    def results(self):
        """Give each finisher's number, gun time, chip time and splits, in order."""
        return [
            (
                each.number.digits,
                str(each.outcome),
                str(each.outcome.chip_time),
                *(str(split.time) for split in each.splits),
            )
            for each in (placing.runner for placing in self.desk.standings.current().placings)
        ]

    def finishers(self):
        return [row[:2] for row in self.results()]

    def notices(self):
        return " ".join(map(str, self.desk.standings.current().notices))


@pytest.fixture
def timer(desk, tmp_path):
    timer = Timer(desk, tmp_path)
    timer.start()
    return timer


class TestOnBothDatabases:
    @pytest.fixture
    def location(self, either_database):
        return either_database

    def test_reads_give_gun_times_chip_times_and_splits(self, timer):
        timer.chips("Chip,Bib\nA1,1\na2,1\nB,2\nZ9,9\n")
        timer.reads("start", "A1,09:55:00\nA1,10:00:20\nA2,10:00:30\n")
        timer.reads("half", "A2,11:30:30\nB,11:20:00\n")
        report = timer.reads("finish", "A1,13:00:00\nB,12:50:00\nB,12:55:00\nZ9,13:00:00\n3,13:1\n")
        assert report.summary == (
            "4 reads added at finish, 0 there already, 1 unknown chip, 1 damaged line."
        )
        assert timer.results() == [
            (2, "2:50:00", "2:50:00", "1:20:00"),
            (1, "3:00:00", "2:59:30", "1:30:00"),
        ]
        assert "1 number with no entry was read at the finish: 9." in timer.notices()
        assert [each.line.text for each in timer.desk.reader_inputs.damaged_lines()] == ["3,13:1"]
        assert [each.verdict for each in timer.desk.reader_inputs.reads_of(ONE)] == [
            Verdict.BEFORE_THE_GUN,
            Verdict.STILL_AT_THE_START,
            *[Verdict.COUNTS] * 3,
        ]

    @pytest.mark.parametrize(("chips", "chip"), [("", "2"), ("number,chip\n1,1\n2,B7\n", "B7")])
    def test_a_new_read_reaches_another_desk_alone(self, timer, location, chips, chip):
        if chips:
            timer.chips(chips)
        timer.reads("half", "1,11:30:00\n")
        other = desk_at(location)
        before = other.roster.refresh().runners
        timer.reads("finish", f"{chip},13:10:00\n")
        after = other.roster.refresh().runners
        assert str(after[1].outcome) == "3:10:00"
        assert [old is new for old, new in zip(before, after, strict=True)] == [True, False, True]

    def test_undo_takes_back_each_import_in_turn(self, timer):
        timer.chips("number,chip\n1,A\n2,B\n")
        timer.reads("finish", "A,13:00:00\nB,13:1")
        timer.reads("finish", "A,13:00:00\nB,13:10:00\n", offset=2000, name="renamed.txt")
        assert timer.finishers() == [(1, "3:00:02"), (2, "3:10:02")]
        assert timer.desk.reader_inputs.damaged_lines() == []
        assert timer.desk.import_undo.undo().file_name == "renamed.txt"
        assert timer.finishers() == [(1, "3:00:00")]
        assert len(timer.desk.reader_inputs.damaged_lines()) == 1
        assert [timer.desk.import_undo.undo().kind for _ in range(2)] == ["reads", "chips"]
        assert timer.desk.reader_inputs.summaries() == timer.desk.chip_allocation.chips() == []

    def test_final_results_settle_damaged_lines_and_unknown_chips(self, timer):
        timer.chips("number,chip\n1,A\n")
        timer.reads("finish", "A,13:00:00\nZ,13:01:00\nA,13:\n")
        for are_final in (True, False):
            timer.desk.settings.declare_results(are_final)
            for words in ("could not be read", "unknown chip"):
                assert (words in timer.notices()) is not are_final

    def test_a_restore_brings_back_chips_reads_offsets_and_damaged_lines(self, timer):
        timer.chips("number,chip\n1,A\n")
        timer.reads("half", "A,11:30:00\n")
        timer.reads("finish", "A,13:00:00\nA,13:\n", offset=2000)
        backup, inputs = timer.desk.backups.make(), timer.desk.reader_inputs
        inputs.remove(inputs.find(2))
        timer.chips("number,chip\n2,A\n")
        assert timer.results() == []
        timer.desk.backups.restore(backup)
        assert timer.results() == [(1, "3:00:02", "3:00:02", "1:30:00")]
        assert [each.line.text for each in inputs.damaged_lines()] == ["A,13:"]
        assert timer.reads("finish", "A,13:30:00\n").input.serial > 2

    def test_a_copy_has_the_reads_and_next_years_race_has_none(self, timer, tmp_path):
        timer.chips("number,chip\n1,A\n")
        timer.reads("finish", "A,13:00:00\n")
        timer.desk.erasure.erase()
        timer.desk.backups.copy_to(str(tmp_path / "copy.race"))
        assert str(wearer_of(desk_at(str(tmp_path / "copy.race")), 1).outcome) == "3:00:00"
        timer.desk.renewal.renew(str(tmp_path / "next.race"), date(2028, 4, 16))
        renewed = desk_at(str(tmp_path / "next.race"))
        assert renewed.reader_inputs.summaries() == renewed.chip_allocation.chips() == []


@pytest.mark.parametrize(
    "text",
    [
        "1,9001\n1,9002\n2,9003\n",
        "9001,1\n9002,1\n9003,2\n",
        "Tag\tName\tRace No\n09001\tAnn\t1\n9002\tAnn\t1\n9003\tBo\t2\n\tCy\t3\n",
        "number,chip,chip 2\n1,9001,9002\n2,9003,\n",
    ],
)
def test_a_list_of_chips_is_read_in_any_order(timer, text):
    assert "1 runner has no chip: 3." in timer.chips(text).notices
    chips = timer.desk.chip_allocation.chips()
    assert [(each.runner.name[0], each.assignment.chip) for each in chips] == [
        ("A", "9001"),
        ("A", "9002"),
        ("B", "9003"),
    ]
    assert timer.chips(text).unchanged == 3


def test_a_chip_on_two_numbers_is_refused_but_a_later_list_may_move_it(timer):
    with pytest.raises(FaultyFileError) as refusal:
        timer.chips("058000abc123,1\n058000ABC123,2\n")
    assert "given to number 1 on line 1" in refusal.value.faults[0].message
    timer.chips("number,chip\n1,A\n")
    assert "Line 2: Chip A was number 1’s, and is 2’s." in timer.chips("number,chip\n2,A\n").notices


def test_a_chip_that_a_spreadsheet_has_rounded_is_refused(timer):
    with pytest.raises(FaultyFileError) as refusal:
        timer.chips("number,chip\n1,1.23457E+11\n")
    assert "rounded the chip" in refusal.value.faults[0].message


@pytest.mark.parametrize("has_list", [True, False])
def test_a_swapped_chip_counts_until_the_swap(timer, has_list):
    if has_list:
        timer.chips("number,chip\n1,1\n2,2\n")
    timer.reads("start", "1,10:01:00\n")
    timer.reads("finish", "1,12:30:00\nNEW,13:00:00\n2,13:05:00\n")
    timer.desk.chip_allocation.swap(ONE, "NEW", time(11))
    assert timer.results() == [(1, "3:00:00", "2:59:00"), (2, "3:05:00", "3:05:00")]
    assert timer.desk.reader_inputs.reads_of(ONE)[1].verdict is Verdict.SWAPPED
    with pytest.raises(ClubroomError, match="belongs to number 2"):
        timer.desk.chip_allocation.give(ONE, "2")


def test_two_readers_at_a_point_each_have_their_own_offset(timer):
    timer.reads("finish", "1,13:00:00\n2,13:10:00\n", offset=5000)
    timer.reads("finish", "1,13:00:00\n3,13:20:00\n", offset=-1500)
    assert timer.finishers() == [(1, "2:59:58.5"), (2, "3:10:05"), (3, "3:19:58.5")]
    report = timer.reads("finish", "1,13:00:00\n2,13:10:00\n")
    assert "These reads had an offset of +5 s, and now have 0 s." in report.notices
    inputs = timer.desk.reader_inputs
    inputs.set_offset(inputs.find(1), 1000)
    inputs.remove(inputs.find(2))
    assert timer.finishers() == [(1, "3:00:01"), (2, "3:10:01")]


def test_each_wave_counts_from_its_own_gun(timer):
    timer.sheet(KINDS["runners"], "number,name,wave\n2,Bo Birch,Late\n3,Cy Cole,Last\n")
    timer.start(datetime(2027, 4, 18, 10, 30), "Late")
    timer.reads("start", "2,10:05:00\n2,10:31:00\n")
    timer.reads("finish", "1,13:00:00\n2,13:00:00\n")
    assert timer.results() == [(2, "2:30:00", "2:29:00"), (1, "3:00:00", "3:00:00")]
    assert "Last has no start of its own" in timer.notices()


def test_what_keeps_reads_from_counting_is_said(desk, tmp_path):
    timer = Timer(desk, tmp_path)
    report = timer.reads("finish", "1,2027-04-17 13:00:00\n77,2027-04-17 13:01:00\n")
    said = " ".join(report.notices)
    for words in ("dated 17 April 2027", "there is no start", "1 unknown chip was read: 77"):
        assert words in said
    timer.start()
    assert "use “start --at 2027-04-17T10:00:00”." in timer.notices()
    timer.reads("half", "2,09:00:00\n")
    assert "at Half are before the start, at 10:00:00" in timer.notices()
    timer.reads("finish", "3,10:40:00\n")
    assert "too soon for it to count: 3." in timer.notices()


def test_reads_agree_with_a_gun_that_was_set_by_a_desk_whose_clock_is_wrong(timer, monkeypatch):
    monkeypatch.setattr(timer.desk.day.clock, "_ahead_of_day", lambda: 90_000)
    timer.start(datetime(2027, 4, 18, 10, 0, 5))
    timer.reads("finish", "1,13:00:05\n")
    assert timer.finishers() == [(1, "3:00:00")]


def test_typed_beats_chip_beats_tap_and_any_can_be_chosen(one_clock, desk, location, tmp_path):
    desk = desk_at(location, computer=one_clock)
    timer = Timer(desk, tmp_path)
    session = desk.day.line_session
    timer.start()
    one_clock.wait(3 * 3_600_000)
    for number in "123":
        FinishRecorder(session).tap()
        FinishRecorder(session).add_number(number)
    timer.reads("start", "2,10:01:00\n3,10:02:00\n")
    timer.reads("finish", "1,12:59:58.5\n2,12:59:50.0\n")
    assert timer.results() == [
        (2, "2:59:50", "2:58:50"),
        (1, "2:59:58.5", "2:59:59"),
        (3, "3:00:00", "2:58:00"),
    ]

    def choose(source):
        (conflict,) = desk.timekeeping.conflicts()
        chosen = next(each for each in conflict.outcomes if each.source is source)
        desk.timekeeping.prefer(conflict.runner, chosen)
        assert desk.timekeeping.conflicts() == []

    choose(TimeSource.TAPPED)
    assert (2, "3:00:00", "2:59:00") in timer.results()
    finish(desk, 1, "DNF")
    assert len(timer.results()) == 2
    choose(TimeSource.CHIP)
    inputs = desk.reader_inputs
    inputs.set_offset(inputs.find(2), 500)
    assert timer.finishers()[0] == (1, "2:59:59")


def test_the_referee_sees_the_leg_to_a_mat_that_read_a_finisher_too_soon(timer):
    timer.reads("start", "1,10:01:00\n")
    timer.reads("half", "1,10:21:00\n")
    timer.reads("finish", "1,13:00:00\n")
    (flagged,) = RefereeList(timer.desk.standings.current(), {}).waiting
    assert [str(flag.leg.time) for flag in flagged.flags] == ["0:20:00"]
    assert timer.results() == [(1, "3:00:00", "2:59:00")]


@pytest.mark.parametrize(
    ("first", "when", "second"),
    [
        (GUN, time(10, 20), datetime(2027, 4, 18, 10, 20)),
        (GUN, time(23), datetime(2027, 4, 18, 23)),
        (GUN.replace(hour=23), time(0, 10), datetime(2027, 4, 19, 0, 10)),
    ],
)
def test_a_start_with_no_date_goes_by_the_other_guns(timer, first, when, second):
    timer.start(first)
    timer.start(when, "Late")
    day = timer.desk.day
    assert day.clock.time_of_day(day.line_session.line.guns["late"].moment) == second


def test_a_shift_keeps_the_clock_that_the_gun_was_set_by(timer, monkeypatch):
    timer.reads("finish", "1,13:00:00\n")
    monkeypatch.setattr(timer.desk.day.clock, "_ahead_of_day", lambda: 4 * 3_600_000)
    timer.start(timedelta(seconds=1))
    assert timer.finishers() == [(1, "2:59:59")]
    timer.start(GUN)
    assert timer.finishers() == [(1, "3:00:00")]


def test_reads_of_another_day_are_reported_whatever_else_is_in_their_file(timer):
    timer.start(time(10, 20), "Late ones")
    report = timer.reads("finish", "1,2027-04-11 13:00:00\n2,13:05:00\n3,2028-01-01 01:00:00\n")
    commands = '“start --at 2027-04-11T10:00:00” and “start "late ones" --at 2027-04-11T10:20:00”'
    assert commands in " ".join(report.notices)
    assert commands in timer.notices()


def test_with_no_checkpoints_an_impossible_time_is_flagged_if_read_or_typed(timer):
    setup = timer.desk.checkpoint_setup
    setup.remove(setup.checkpoints()[0])
    timer.reads("finish", "1,11:30:00\n3,12:10:00\n")
    finish(timer.desk, 2, "1:31:00")
    waiting = timer.desk.refereeing.flagged().waiting
    assert [str(each.flags[0].leg.time) for each in waiting] == ["1:30:00", "1:31:00"]
    assert timer.desk.standings.current().impossible_times == {ONE, read_number("2")}


def test_readers_that_agree_on_most_reads_are_still_two(timer):
    timer.reads("finish", "1,13:40:00\n2,13:41:00\n3,13:42:00\n")
    timer.reads("finish", "1,13:40:00\n2,13:41:00\n4,13:45:00\n", offset=5000)
    assert [each.input.offset for each in timer.desk.reader_inputs.summaries()] == [0, 5000]
    assert timer.finishers()[0] == (1, "3:40:00")


def test_a_typed_or_imported_time_has_a_chip_time_that_follows_the_start_read(timer):
    desk = timer.desk
    timer.reads("start", "1,10:01:00\n2,10:01:00\n3,10:01:00\n")
    finish(desk, 1, "2:50:00")
    timer.sheet(KINDS["times"], "Bib,Time,Chip time\n2,3:00:00,\n3,3:10:00,3:05:00\n")
    assert [row[2] for row in timer.results()] == ["2:49:00", "2:59:00", "3:05:00"]

    seen = wearer_of(desk, 1)
    desk.timekeeping.correct(seen, Outcome(RaceTime(9_600_000), seen.outcome.chip_time))
    timer.sheet(KINDS["times"], "Bib,Time\n2,3:02:00\n")
    desk.reader_inputs.set_offset(desk.reader_inputs.find(1), 60_000)
    assert [row[2] for row in timer.results()] == ["2:38:00", "3:00:00", "3:05:00"]


def test_the_desk_alone_hears_of_late_starts_early_finishes_and_strangers(timer):
    timer.reads("start", "1,11:05:00\n")
    timer.reads("half", "2,11:30:00\n")
    timer.reads("finish", "1,14:00:00\n2,11:30:40\n3,14:10:00\n777,14:20:00\n")
    finish(timer.desk, 3, "4:00:00")
    for words in (
        "too late for it to count: 1.",
        "too soon for it to count: 2.",
        "777",
        "disagree",
    ):
        assert words in timer.notices()
    assert timer.desk.standings.current().published_notices == []


def test_a_swap_on_another_day_than_the_start_needs_its_time(timer):
    timer.start(datetime(2020, 4, 19, 10))
    with pytest.raises(ClubroomError, match="Say when the chip was swapped"):
        timer.desk.chip_allocation.swap(ONE, "NEW")
    assert timer.desk.chip_allocation.chips() == []


def test_chips_stay_with_the_number(timer):
    timer.reads("finish", "1,13:00:00\n8,13:30:00\n")
    desk = timer.desk
    desk.registration.correct(wearer_of(desk, 2), entry_from(desk, {"name": "Bo", "number": "8"}))
    with pytest.raises(ClubroomError, match="belongs to the number"):
        desk.registration.pass_number(wearer_of(desk, 3), ONE)
    assert desk.registration.pass_number(wearer_of(desk, 8), ONE, with_times=True).name == "Ann Ash"
    timer.start(datetime(2027, 4, 18, 10, 1))
    assert timer.results() == [(1, "2:59:00", "2:59:00"), (8, "3:29:00", "3:29:00")]


def test_reads_follow_a_renamed_checkpoint_and_outlast_a_removed_one(timer):
    timer.reads("half", "1,11:30:00\n")
    setup = timer.desk.checkpoint_setup
    setup.correct(setup.checkpoints()[0], HALF._replace(name="Bridge"))
    assert [each.checkpoint.name for each in wearer_of(timer.desk, 1).splits] == ["Bridge"]
    setup.remove(setup.checkpoints()[0])
    assert "at Bridge are not used" in timer.notices()
    with pytest.raises(ClubroomError, match="Write start or finish"):
        timer.reads("Bridge", "1,11:30:00\n")


def test_a_followed_file_is_kept_up_with_through_rotation_restart_and_restore(timer, location):
    following, path = timer.desk.read_following, timer.folder / "live.txt"
    following.follow(str(path), "Finish", 1000)
    assert "not there yet" in following.poll()[0].trouble
    timer.write("1,13:00:00\n2,13:1", "live.txt")
    following.poll()
    assert timer.finishers() == [(1, "3:00:01")]
    backup = timer.desk.backups.make()

    timer.write("1,13:00:00\n2,13:10:00\n2,13:\n", "live.txt")
    assert following.poll()[0][1:3] == (2, 1)
    with pytest.raises(ClubroomError, match="has gained reads"):
        timer.desk.import_undo.undo()
    timer.desk.backups.restore(backup)
    assert timer.finishers() == [(1, "3:00:01")]
    following.poll()
    assert len(timer.finishers()) == 2

    path.rename(timer.folder / "live.old")
    timer.write("3,13:20:00\n", "live.txt")
    following.poll()
    inputs = timer.desk.reader_inputs
    inputs.set_offset(inputs.find(1), 0)
    timer.write("3,13:20:00\n3,13:20:01\n3,13:20:02\n", "live.txt")
    restarted = desk_at(location)
    restarted.read_following.poll()
    assert [(each.reads, each.damaged_lines) for each in inputs.summaries()] == [(5, 1)]
    assert timer.finishers()[-1] == (3, "3:20:00")
    revision = restarted.revision
    restarted.read_following.poll()
    assert restarted.revision == revision

    inputs.remove(inputs.find(1))
    assert restarted.read_following.poll() == inputs.summaries() == []


def test_followed_reads_come_back_after_a_restore_to_an_import_of_most_of_them(timer):
    earlier = "".join(f"1,13:00:{second:02}\n" for second in range(60))
    timer.reads("finish", earlier)
    backup, following = timer.desk.backups.make(), timer.desk.read_following
    following.follow(timer.write(f"{earlier}2,13:10:00\n"), "finish")
    following.poll()
    timer.desk.backups.restore(backup)
    following.poll()
    assert timer.finishers() == [(1, "3:00:00"), (2, "3:10:00")]


def test_following_goes_on_when_the_race_has_moved(timer):
    timer.desk.read_following.follow(timer.write("1,13:00:00\n"), "finish")
    timer.desk.backups.copy_to(str(timer.folder / "moved.race"))
    moved = desk_at(str(timer.folder / "moved.race"))
    moved.read_following.poll()
    assert str(wearer_of(moved, 1).outcome) == "3:00:00"
    moved.read_following.stop(str(timer.folder / "reads.txt"))
    assert not moved.read_following.followed()
    assert timer.desk.read_following.followed()


def test_reads_wait_for_a_database_that_fails(timer, monkeypatch):
    following = timer.desk.read_following
    following.follow(timer.write("1,13:00:00\n"), "finish")

    def fail(_):
        raise StorageError("The disk is full.", "Make room.")

    with monkeypatch.context() as patch:
        patch.setattr(SqlRaceStore, "changing", fail)
        assert following.poll()[0][1::3] == (0, "The disk is full. Make room.")
    assert following.poll()[0][1::3] == (1, None)
    assert timer.finishers() == [(1, "3:00:00")]


def test_reads_wait_for_a_server_that_has_crashed(timer, postgres):
    url = postgres.new_database()
    timer.desk.backups.copy_to(url)
    timer.desk = desk_at(url)
    following = timer.desk.read_following
    following.follow(timer.write("1,13:00:00\n"), "finish")
    following.poll()
    postgres.crash()
    try:
        timer.write("1,13:00:00\n2,13:10:00\n")
        assert following.poll()[0].trouble
        timer.write("1,13:00:00\n2,13:10:00\n3,13:20:00\n")
    finally:
        postgres.start()
    assert following.poll()[0].trouble is None
    assert timer.finishers() == [(1, "3:00:00"), (2, "3:10:00"), (3, "3:20:00")]
    assert [each.reads for each in timer.desk.reader_inputs.summaries()] == [3]


def test_an_open_race_follows_what_this_computer_remembers(timer, location):
    timer.desk.read_following.follow(timer.write("1,13:00:00\n"), "finish")
    timer.desk.read_following.follow(str(timer.folder / "later.txt"), "start")

    def run_once(work, _seconds):
        work()

    session = RaceSession(desk_at(location), write_live_page, run_once)
    assert timer.finishers() == [(1, "3:00:00")]
    assert "later.txt: The file is not there yet" in session.warnings[-1]


@pytest.mark.parametrize("seed", range(6))
def test_no_order_repeat_or_correction_changes_the_results(tmp_path, seed):
    chance = random.Random(seed)

    def noisy_reads(hour):
        lines = []
        for chip in chance.choices("ABCDX", k=12):
            minute = chance.randrange(hour * 60 - 70, hour * 60 + 70)
            lines.append(f"{chip},{minute // 60}:{minute % 60:02}:{chance.randrange(60):02}\n")
        return lines

    files = {"start": noisy_reads(10), "half": noisy_reads(12), "finish": noisy_reads(14)}
    offsets = {point: chance.randrange(-9000, 9000) for point in files}

    def outcome_of(name, is_shuffled):
        desk = desk_at(str(tmp_path / name))
        desk.settings.create(read_race({"name": "Spring", "date": "2027-04-18"}))
        timer = Timer(desk, tmp_path)

        def importing(point, lines, offset):
            return lambda: timer.reads(point, "".join(lines), offset, f"{chance.random()}.txt")

        steps = [timer.start, lambda: timer.chips("number,chip\n1,A\n1,B\n2,C\n3,D\n")]
        steps += [importing(point, files[point], offsets[point]) for point in files]
        if is_shuffled:
            mistakes = [lambda: timer.start(datetime(2027, 4, 18, 11)), *chance.sample(steps, 2)]
            mistakes += [importing(point, files[point][:7], 60_000) for point in files]
            steps = chance.sample(mistakes, len(mistakes)) + chance.sample(steps, len(steps))
        for step in steps:
            step()
            timer.results()
        return timer.results(), sorted(each.reads for each in desk.reader_inputs.summaries())

    expected = outcome_of("plain.race", is_shuffled=False)
    assert expected[0]
    assert outcome_of("shuffled.race", is_shuffled=True) == expected


@pytest.mark.parametrize("version", [8, 11])
def test_a_stored_race_of_chips_opens_whole_with_its_followed_file(tmp_path, home, version):
    samples = ROOT / "tests" / "samples"
    desk = desk_at(shutil.copy(samples / f"race-{version}.race", tmp_path))
    runner = wearer_of(desk, 1)
    assert (str(runner.outcome), str(runner.outcome.chip_time)) == ("3:00:02", "2:59:32")
    assert [each.chip for each in desk.reader_inputs.unknown_chips()] == ["77"]
    assert len(desk.reader_inputs.damaged_lines()) == 1
    desk.read_following.follow("other.txt", "start")
    (note,) = home.glob("race/days/*/*.followed.json")
    shutil.copy(samples / "race-followed-1.json", note)
    assert desk.read_following.followed() == [("/readers/finish.txt", "finish", 2000)]


def test_a_reinstated_runner_is_timed_by_their_chip_again(timer):
    reader = timer.reads("finish", "1,13:00:00\n").input
    timer.desk.timekeeping.disqualify(wearer_of(timer.desk, 1))
    timer.desk.timekeeping.reinstate(wearer_of(timer.desk, 1))
    timer.desk.reader_inputs.set_offset(reader, 5000)
    assert timer.finishers() == [(1, "3:00:05")]


def test_the_start_mat_stands_in_for_check_in_in_the_events_that_it_read(timer):
    timer.desk.event_setup.save(read_event({"name": "Fun run", "distance": "2k"}))
    timer.sheet(KINDS["runners"], "number,name,event\n4,Di Dunn,Fun run\n")
    timer.reads("start", "1,10:00:05\n2,10:00:09\n")
    assert [str(each.runner.number) for each in timer.desk.attendance.absent()] == ["3"]
    assert timer.desk.attendance.record_non_starters() == 1
    assert str(wearer_of(timer.desk, 3).outcome) == "DNS"


def test_the_start_mat_decides_certificates_only_in_the_events_that_it_read(timer):
    """R9"""
    timer.desk.event_setup.save(read_event({"name": "Fun run", "distance": "2k"}))
    timer.sheet(KINDS["runners"], "number,name,event\n4,Di Dunn,Fun run\n")
    timer.reads("start", "1,10:00:05\n2,10:00:09\n")
    results = timer.desk.standings.current()
    certificates = CertificateWriter(PrintSettings()).for_runners(results)
    assert [each.is_in_batch for each in certificates] == [True, True, False, True]
    left_out, guessed = notices_on_batch(results)
    assert "1 runner has neither a check-in" in left_out.cause
    assert "1 runner has no result" in guessed.cause


def test_events_that_chips_time_from_one_gun_are_named(timer):
    timer.desk.event_setup.save(read_event({"name": "Ten", "distance": "10k"}))
    timer.sheet(KINDS["runners"], "number,name,event\n4,Di Dunn,Ten\n")
    timer.reads("finish", "4,11:00:00\n")
    assert "all count from one start" in timer.notices()


@pytest.mark.parametrize(
    ("laps", "crossings", "is_named"),
    [
        (["half"], ["13:10"], True),
        (["half"], ["12:00"], False),
        (["14k", "28k"], ["12:10", "13:15"], True),
        (["14k", "28k"], ["11:05", "13:15"], True),
        (["14k", "28k"], ["12:10", "14:30"], False),
        (["14k", "28k"], ["11:05", "13:15", "14:20"], False),
    ],
)
def test_a_runner_whom_a_lap_mat_missed_is_named(timer, laps, crossings, is_named):
    setup = timer.desk.checkpoint_setup
    setup.remove(*setup.checkpoints())
    for lap in laps:
        setup.add(timer.desk.settings.race().first_event, Checkpoint(lap, read_distance(lap)))
    steady = ["11:30", "13:00"] if len(laps) == 1 else ["11:00", "12:00", "13:00"]
    by_chip = {1: steady, 2: steady, 3: crossings}
    reads = "".join(f"{chip},{at}:00\n" for chip, times in by_chip.items() for at in times)
    for point in (*laps, "finish"):
        timer.reads(point, reads)
    assert ("Cy Cole (number 3) may be a lap short" in timer.notices()) is is_named
    assert timer.desk.standings.current().published_notices == []


def test_a_slow_leg_between_separate_mats_is_no_missed_lap(timer):
    timer.reads("Half", "1,11:30:00\n2,11:30:00\n3,13:10:00\n")
    timer.reads("finish", "1,13:00:00\n2,13:00:00\n")
    assert timer.notices() == ""


def test_an_unknown_chip_on_a_shared_mat_has_each_read_counted_once(timer):
    for point in ("start", "finish"):
        timer.reads(point, "77,10:00:05.000\n77,13:00:05.000\n")
    (unknown,) = timer.desk.reader_inputs.unknown_chips()
    assert (unknown.reads, unknown.points) == (2, ("finish", "start"))
