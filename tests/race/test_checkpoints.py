"""Checkpoints, splits, the course and the referee, through the use cases (R2, R4, R10)."""

from datetime import date
from decimal import Decimal

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.cli.wiring import desk_at
from clubroom.race.forms.checkpoints import read_checkpoint
from clubroom.race.forms.events import read_corrected_event, read_event
from clubroom.race.model.checkpoints.splits import Split, TimeAtCheckpoint, splits_that_count
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.results.placings import EVERYONE
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.views.checkpoints.wording import reasons_for, splits_in_words
from clubroom.race.views.results.leaderboard_panels import board_pages
from clubroom.race.views.results.publishing import publish_results
from tests.race.checkpoints import add_bridge_and_mill, add_checkpoint, split, splits_of
from tests.race.helpers import (
    correct_settings,
    counts,
    enter,
    faults,
    finish,
    form_of,
    order,
    sponsor,
    wearer_of,
)

MINUTE = 60_000


@pytest.fixture
def course(desk, import_file):
    """A marathon with Bridge at 10 km and Old Mill at 30 km, and runners 1 to 6."""
    import_file("runners", "number,name\n" + "".join(f"{n},Entrant {n}\n" for n in range(1, 7)))
    add_bridge_and_mill(desk)
    return desk


def add_half(desk):
    desk.event_setup.save(read_event({"name": "Half", "distance": "half"}))
    add_checkpoint(desk, "old mill", "5mi", "Half")


def move(desk, number, event):
    runner = wearer_of(desk, number)
    entry = runner.details._replace(event=desk.settings.race().event_named(event))
    desk.registration.correct(runner, entry)


def flags(desk):
    waiting = desk.refereeing.flagged().waiting
    return {each.placing.runner.number.digits: reasons_for(each) for each in waiting}


class TestOnBothDatabases:
    @pytest.fixture
    def location(self, either_database):
        return either_database

    def test_splits_follow_a_renaming_and_go_with_a_removal_in_one_event_only(self, course):
        add_half(course)
        move(course, 2, "Half")
        split(course, 1, "OLDMILL", "2:30:00")
        split(course, 2, "Old Mill", "40:00")
        setup = course.checkpoint_setup
        setup.correct(setup.checkpoints()[1], read_checkpoint({"name": "Weir", "distance": "31k"}))
        assert splits_of(course, 1) == {"Weir": "2:30:00"}
        assert setup.split_count(setup.checkpoints()[1]) == 1

        setup.remove(setup.checkpoints()[1])
        add_checkpoint(course, "Weir", "31k")
        assert (splits_of(course, 1), splits_of(course, 2)) == ({}, {"Old Mill": "0:40:00"})

    def test_an_undo_brings_back_the_splits_that_an_import_replaced(self, course, import_file):
        split(course, 1, "Bridge", "50:00")
        report = import_file("times", "Bib,Bridge,Old Mill\n1,0:51:00,2:30:00\n2,0:55:00,\n")
        assert counts(report) == (1, 1, 0)
        assert any("was “0:50:00”, and is “0:51:00”" in each for each in report.notices)
        assert splits_of(course, 1) == {"Bridge": "0:51:00", "Old Mill": "2:30:00"}
        assert not wearer_of(course, 1).outcome.is_known

        course.import_undo.undo()
        assert (splits_of(course, 1), splits_of(course, 2)) == ({"Bridge": "0:50:00"}, {})
        with pytest.raises(ClubroomError, match="has been given a split"):
            course.import_undo.undo()
        split(course, 1, "Bridge", None)
        course.import_undo.undo()
        assert course.roster.refresh().runners == []

    def test_the_referee_accepts_only_what_was_seen_or_disqualifies(self, course, import_file):
        import_file(
            "times",
            "Bib,Bridge,Old Mill,Time\n1,0:50:00,1:10:00,2:50:00\n2,,2:10:00,3:00:00\n"
            "3,0:50:00,2:30:00,3:30:00\n",
        )
        assert flags(course) == {
            1: "Too fast from Bridge to Old Mill: 0:20:00, or 1:37 per mile.",
            2: "Not seen at Bridge.",
        }
        results = course.standings.current()
        assert order(course) == ["1", "2", "3"]
        assert "2 finishers are flagged" in results.notices[0].cause
        assert results.published_notices == []

        refereeing = course.refereeing
        refereeing.accept(refereeing.find(wearer_of(course, 1)))
        assert list(flags(course)) == [2]
        split(course, 1, "Old Mill", "0:45:00")
        assert flags(course)[1] == "Timed at Old Mill no later than at Bridge."

        refereeing.disqualify(refereeing.find(wearer_of(course, 1)))
        refereeing.accept(refereeing.find(wearer_of(course, 2)))
        assert (order(course), course.standings.current().notices) == (["2", "3"], [])
        refereeing.reopen(refereeing.find(wearer_of(course, 2)))
        assert list(flags(course)) == [2]

    def test_a_copy_an_erasure_and_a_restore_keep_splits_and_a_renewal_only_checkpoints(
        self, course, tmp_path
    ):
        split(course, 1, "Bridge", "50:00")
        backup = course.backups.make()
        split(course, 1, "Bridge", "55:00")
        assert splits_of(course, 1) == {"Bridge": "0:55:00"}
        course.backups.restore(backup)
        course.erasure.erase()
        course.backups.copy_to(str(tmp_path / "copy.race"))
        copy = desk_at(str(tmp_path / "copy.race"))
        assert splits_of(course, 1) == splits_of(copy, 1) == {"Bridge": "0:50:00"}

        course.renewal.renew(str(tmp_path / "next.race"), date(2028, 4, 16))
        next_year = desk_at(str(tmp_path / "next.race"))
        assert next_year.settings.race().checkpoint_names == ["Bridge", "Old Mill"]
        assert enter(next_year, "Ann Lee", number=1).splits == ()


@pytest.mark.parametrize(
    ("name", "at", "cause"),
    [
        ("Finish", "40k", "Every event has a finish"),
        ("START", "1k", "Every event has a start"),
        ("old-mill", "5k", "There is a checkpoint Old Mill"),
        ("Weir", "10000m", "Bridge is at 10 km"),
        ("Weir", "marathon", "is not before the finish"),
    ],
)
def test_a_checkpoint_that_does_not_fit_is_refused(course, name, at, cause):
    with pytest.raises(ClubroomError, match=cause):
        add_checkpoint(course, name, at)


def test_an_edited_event_keeps_its_checkpoints_and_a_removed_one_takes_its_own(course):
    correct_settings(course, minimum_age="20")
    with pytest.raises(ClubroomError, match="Old Mill is at 30 km"):
        correct_settings(course, distance="half")
    event = course.settings.race().first_event
    course.event_setup.save(read_corrected_event({"name": "Full"}, event))
    add_half(course)
    course.event_setup.remove(course.settings.race().events[1])
    assert [each.checkpoint.name for each in course.checkpoint_setup.checkpoints()] == [
        "Bridge",
        "Old Mill",
    ]


def test_splits_stay_with_a_runner_who_changes_event_or_number(course):
    add_half(course)
    split(course, 1, "Bridge", "0:20:00")
    split(course, 1, "Old Mill", "0:50:00")
    move(course, 1, "Half")
    assert splits_of(course, 1) == {"Old Mill": "0:50:00"}
    move(course, 1, "Marathon")
    course.registration.pass_number(wearer_of(course, 1), read_number("2"))
    assert (splits_of(course, 1), len(splits_of(course, 2))) == ({}, 2)

    split(course, 3, "Bridge", "0:59:00")
    course.registration.pass_number(wearer_of(course, 2), read_number("3"), with_times=True)
    assert wearer_of(course, 2).name == "Entrant 3"
    assert (len(splits_of(course, 2)), splits_of(course, 3)) == (2, {"Bridge": "0:59:00"})


def test_imported_splits_count_as_the_chip_time_does_if_that_leaves_room(course, import_file):
    lines = "1,4:05:00,4:00:00,1:00:00,3:00:00\n2,4:00:00,3:30:00,1:20:00,3:10:00\n"
    import_file("times", f"Bib,Time,Chip time,Bridge,Old Mill\n{lines}")
    assert splits_in_words(wearer_of(course, 1))[-1] == "Finish 4:00:00 (7:55/mile)"
    assert splits_in_words(wearer_of(course, 2))[-1] == "Finish 4:00:00 (6:36/mile)"
    assert flags(course) == {}


def test_a_recorded_split_beats_a_passing_which_counts_from_the_start(course):
    bridge, mill = checkpoints = course.settings.race().first_event.checkpoints
    typed = Split(mill, RaceTime(9000), TimeSource.TYPED)
    passings = [
        TimeAtCheckpoint(mill, 8000, TimeSource.TAPPED),
        TimeAtCheckpoint(bridge, 5000, TimeSource.TAPPED),
    ]
    assert splits_that_count(checkpoints, [typed], passings, start_delay=1000) == (
        Split(bridge, RaceTime(4000), TimeSource.TAPPED),
        typed,
    )
    assert splits_that_count(checkpoints, [], passings, start_delay=8000) == ()


@pytest.mark.parametrize(
    "headings",
    [
        "Bridge,Old Mill",
        "BRIDGE ,old_mill",
        "Bridge split,OldMillTime",
        "Time at the Bridge,Split: Old Mill (h:mm:ss)",
        "10K,30 km",
        "10K Time,Km 30",
    ],
)
def test_a_column_is_known_by_a_checkpoints_name_or_distance(course, import_file, headings):
    import_file("times", f"Bib,{headings},Time\n1,48:10,2:31,3:35:00\n2,-,DNF,DNF\n3,0:00:00,,\n")
    assert splits_of(course, 1) == {"Bridge": "0:48:10", "Old Mill": "2:31:00"}
    assert (order(course), splits_of(course, 2), splits_of(course, 3)) == (["1"], {}, {})


def test_similar_headings_are_told_apart(course, import_file):
    for name, at in (("2.5K", "2.5k"), ("25K", "25k"), ("Half", "half"), ("Time", "40k")):
        add_checkpoint(course, name, at)
    text = "Bib,2.5 km,25 km,Halfway,25K pace,Time\n1,0:12:00,2:00:00,1:40:00,0:04:48,3:30:00\n"
    import_file("times", text)
    assert splits_of(course, 1) == {"2.5K": "0:12:00", "Half": "1:40:00", "25K": "2:00:00"}
    assert order(course) == ["1"]


def test_splits_that_have_no_checkpoint_are_said_and_are_never_the_finish(course, import_file):
    add_half(course)
    move(course, 2, "Half")
    text = "Bib,Bridge,15K Time,20K\n1,0:50:00,1:15:00,1:40:00\n2,0:50:00,1:15:00,1:40:00\n"
    notices = " ".join(import_file("times", text).notices)
    assert "“15K Time” and “20K” seem to hold splits" in notices
    assert "left out for Entrant 2 (number 2)" in notices
    assert order(course) == []


def test_a_faulty_split_stops_the_file(course, import_file):
    assert list(faults(import_file, "times", "Bib,Bridge\n1,0:50:00\n2,0:5o:00\n")) == [3]
    assert splits_of(course, 1) == {}


def test_a_remembered_column_outlives_its_checkpoint(course, import_file):
    text = "Bib,A,Time\n1,0:50:00,3:30:00\n"
    import_file("times", text, columns=((1, "split_bridge"),))
    assert splits_of(course, 1) == {"Bridge": "0:50:00"}
    course.checkpoint_setup.remove(course.checkpoint_setup.checkpoints()[0])
    assert counts(import_file("times", text)) == (0, 0, 1)


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exported_results_come_back_unchanged(course, import_file, tmp_path, suffix):
    split(course, 1, "Bridge", "0:48:10.4")
    split(course, 2, "Bridge", "0:55:00")
    split(course, 3, "Old Mill", "3:00:00")
    finish(course, 1, "3:35:00")
    finish(course, 2, "DNF")
    path = tmp_path / f"results.{suffix}"
    publish_results(course.standings.current(), EVERYONE, True, path)
    report = import_file("times", path)
    assert (counts(report), report.notices) == ((0, 0, 6), [])
    assert splits_of(course, 1) == {"Bridge": "0:48:10.4"}

    split(course, 3, "Old Mill", None)
    import_file("times", path)
    assert splits_of(course, 3) == {"Old Mill": "3:00:00"}


def test_paces_are_per_mile_or_per_km_as_the_distance_is_written(course):
    split(course, 1, "Bridge", "0:50:00")
    runner = split(course, 1, "Old Mill", "2:50:00")
    assert splits_in_words(runner) == ["Bridge 0:50:00 (8:03/mile)", "Old Mill 2:50:00 (9:39/mile)"]
    correct_settings(course, distance="50k")
    assert splits_in_words(wearer_of(course, 1))[1] == "Old Mill 2:50:00 (6:00/km)"


def test_a_drop_outs_miles_are_those_to_the_last_checkpoint_unless_typed(course):
    sponsor(course, 1, "Ann Lee", "1", per_mile="yes")
    finish(course, 1, "DNF")
    assert form_of(course, 1).awaits_miles
    split(course, 1, "Bridge", "50:00")
    split(course, 1, "Old Mill", "2:50:00")
    assert (str(form_of(course, 1).total), form_of(course, 1).awaits_miles) == ("£18.60", False)
    assert finish(course, 1, "DNF", miles="0").sponsored_miles == 0
    assert finish(course, 1, "DNF", miles="20").sponsored_miles == Decimal(20)


def test_a_wheelchair_may_be_faster_than_a_runner(course, import_file):
    enter(course, "Wyn Ash", number=7, race_class="wheelchair")
    times = "0:18:00,0:56:00,1:20:00"
    import_file("times", f"Bib,Bridge,Old Mill,Time\n1,{times}\n7,{times}\n")
    assert list(flags(course)) == [1]
    assert "from Old Mill to the finish" in flags(course)[1]


def test_a_checkpoint_that_recorded_nobody_or_hardly_anyone_flags_nobody(course, import_file):
    numbers = range(10, 30)
    import_file("runners", "number,name\n" + "".join(f"{n},Entrant {n}\n" for n in numbers))
    import_file("times", "Bib,Time\n" + "".join(f"{n},3:{n}:00\n" for n in numbers))
    assert course.standings.current().notices == []
    split(course, 10, "Bridge", "45:00")
    (notice,) = course.standings.current().notices
    assert notice.cause == "Bridge recorded only 1 of the 20 finishers in Marathon."
    assert flags(course) == {}


def test_the_course_has_the_overdue_first_and_whoever_was_seen(at_the_line):
    desk = at_the_line.desk
    add_bridge_and_mill(desk)
    add_checkpoint(desk, "Unmanned", "20k")
    for number in (1, 2, 3):
        desk.attendance.check_in(read_number(str(number)))
    at_the_line.start()
    at_the_line.catch_up()
    split(desk, 1, "Old Mill", "2:30:00")
    split(desk, 2, "Bridge", "1:00:00")
    split(desk, 5, "Bridge", "0:40:00")
    at_the_line.computer.wait(170 * MINUTE)

    report = desk.course_watch.report()
    found = {
        each.runner.number.digits: report.forecast.whereabouts_of(each.runner)
        for each in report.placings
    }
    assert [(number, each.due.checkpoint.name) for number, each in found.items()] == [
        (3, "Bridge"),
        (5, "Old Mill"),
        (2, "Old Mill"),
        (1, "finish"),
    ]
    assert [each.minutes_overdue for each in found.values()] == [50, 41, None, None]
    assert (found[3].last_seen, found[5].last_seen.checkpoint.name) == (None, "Bridge")
    assert [each.runner.number.digits for each in desk.attendance.absent()] == [4, 6]
    assert desk.attendance.record_non_starters() == 2


def test_the_leaderboard_has_the_leaders_at_each_checkpoint_furthest_first(course, import_file):
    text = "Bib,Bridge,Old Mill,Status\n1,0:50:00,,\n2,0:45:00,2:20:00,\n3,0:40:00,,DQ\n"
    import_file("times", text)
    (page,) = board_pages(course.standings.current(), course.day.line_session.starts, 0)
    assert [
        (section.heading, [f"{row.runner.number} {row.time}" for row in section.rows])
        for section in page.left + page.right
    ] == [("Old Mill: Leaders", ["2 2:20:00"]), ("Bridge: Leaders", ["2 0:45:00", "1 0:50:00"])]


def test_events_spell_a_shared_checkpoint_in_one_way(course):
    def spellings():
        return [each.checkpoint.name for each in setup.checkpoints()]

    def rename_the_last(name):
        seen = setup.checkpoints()[-1]
        setup.correct(seen, seen.checkpoint._replace(name=name))

    setup = course.checkpoint_setup
    add_half(course)
    split(course, 1, "Old Mill", "2:30:00")
    assert spellings() == ["Bridge", "Old Mill", "Old Mill"]
    rename_the_last("Old mill")
    assert spellings() == ["Bridge", "Old mill", "Old mill"]
    assert splits_of(course, 1) == {"Old mill": "2:30:00"}
    rename_the_last("BRIDGE")
    assert spellings() == ["Bridge", "Old mill", "Bridge"]


def test_a_reinstated_runner_has_their_imported_times_and_their_place_in_a_tie(course, import_file):
    import_file("times", "Bib,Time,Chip time\n2,3:00:00,2:59:00\n1,3:00:00,2:58:00\n")
    timekeeping, before = course.timekeeping, wearer_of(course, 2)
    with pytest.raises(ClubroomError, match="is not disqualified"):
        timekeeping.reinstate(before)
    for _ in range(2):
        timekeeping.disqualify(wearer_of(course, 2))
        assert order(course) == ["1"]
        assert timekeeping.reinstate(wearer_of(course, 2)).outcome == before.outcome
        assert (order(course), timekeeping.conflicts()) == (["2", "1"], [])
