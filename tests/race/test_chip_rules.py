"""Which of a runner's reads count, and why (R2)."""

import time
from datetime import date, datetime

import pytest

from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.chips.course_mats import CourseMats
from clubroom.race.model.chips.passings import Verdict, find_passings, verdict_on
from clubroom.race.model.chips.reader_time import GunClock, reader_time
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.events.event import Event

MINUTE = 60_000
HOUR = 60 * MINUTE


def course_of(distance, race_class=RaceClass.RUNNER, **checkpoints):
    points = tuple(Checkpoint(name, read_distance(at)) for name, at in checkpoints.items())
    return CourseMats(Event(distance=read_distance(distance), checkpoints=points), race_class)


def passings_on(course, **minutes):
    reads = {point: [round(each * MINUTE) for each in times] for point, times in minutes.items()}
    return find_passings(reads, course)


def counted_on(course, **minutes):
    """Give the minute that counts at each point."""
    passings = passings_on(course, **minutes)
    times = {"start": passings.start, **passings.times}
    return {point: each / MINUTE for point, each in times.items() if each is not None}


MARATHON = course_of("marathon", ten="10k", half="half", forty="40k")
FIVE_K = course_of("5k")
LAPS = course_of("15k", one="5k", two="10k")


@pytest.mark.parametrize(
    ("course", "reads", "counted"),
    [
        (
            MARATHON,
            {"start": [0, 0.5, 4], "finish": [200, 200.1, 230]},
            {"start": 4, "finish": 200},
        ),
        (MARATHON, {"start": [2, 59, 61]}, {"start": 59}),
        (MARATHON, {"start": [61], "finish": [240]}, {"finish": 240}),
        (MARATHON, {"start": [1, 55], "ten": [50]}, {"start": 1, "ten": 50}),
        (MARATHON, {"ten": [19, 45, 46], "finish": [84, 190]}, {"ten": 45, "finish": 190}),
        (course_of("400m"), {"finish": [0.75]}, {"finish": 0.75}),
    ],
)
def test_the_last_start_in_the_window_counts_and_then_each_first_possible_read(
    course, reads, counted
):
    assert counted_on(course, **reads) == counted


@pytest.mark.parametrize(
    ("minutes", "counted"),
    [
        ([0.1, 0.2, 25, 25.1, 40], {"start": 0.2, "finish": 25}),
        ([0.1, 13], {"start": 0.1, "finish": 13}),
        ([25, 25.5, 60], {"finish": 25}),
        ([14, 14.5], {"finish": 14}),
        ([9, 30], {"start": 9, "finish": 30}),
        ([11], {"start": 11}),
        ([14.75, 35], {"finish": 14.75}),
    ],
)
def test_a_shared_mat_tells_late_starters_from_finishers(minutes, counted):
    assert counted_on(FIVE_K, start=minutes, finish=minutes) == counted


@pytest.mark.parametrize(
    ("minutes", "counted"),
    [
        ([1, 21, 21.1, 42, 64, 70], {"start": 1, "one": 21, "two": 42, "finish": 64}),
        ([1, 21, 42, 45], {"start": 1, "one": 21, "two": 42}),
        ([21, 42, 64], {"one": 21, "two": 42, "finish": 64}),
        ([11, 31, 52, 74], {"start": 11, "one": 31, "two": 52, "finish": 74}),
    ],
)
def test_one_mat_counts_laps_and_finishes_nobody_a_lap_short(minutes, counted):
    reads = dict.fromkeys(("start", "one", "two", "finish"), minutes)
    assert counted_on(LAPS, **reads) == counted
    assert not passings_on(LAPS, **reads).too_soon


def test_a_wheelchair_may_be_faster_than_any_runner():
    reads = {"ten": [15], "finish": [75.5]}
    chair = course_of("marathon", RaceClass.WHEELCHAIR, ten="10k")
    assert counted_on(chair, **reads) == {"ten": 15, "finish": 75.5}
    assert passings_on(MARATHON, **reads).too_soon == {"ten": 15 * MINUTE, "finish": 75.5 * MINUTE}


def test_a_missed_mat_makes_the_next_leg_longer():
    assert counted_on(MARATHON, ten=[50], forty=[100, 200]) == {"ten": 50, "forty": 200}


def test_a_read_that_comes_too_soon_after_the_point_before_is_kept_to_be_reported():
    passings = passings_on(MARATHON, ten=[50], half=[55], forty=[170], finish=[170.5])
    assert passings.times == {"ten": 50 * MINUTE, "forty": 170 * MINUTE}
    assert passings.too_soon == {"half": 55 * MINUTE, "finish": 170.5 * MINUTE}
    assert not passings_on(FIVE_K, start=[0.25], finish=[0.5]).too_soon


def test_a_start_after_the_window_is_kept_to_be_reported_unless_it_is_a_finish():
    assert passings_on(FIVE_K, start=[16], finish=[41]).late_start == 16 * MINUTE
    assert passings_on(FIVE_K, start=[16], finish=[16]).late_start is None
    assert passings_on(FIVE_K, start=[45], finish=[41]).late_start is None


def test_each_read_has_its_reason():
    passings = passings_on(MARATHON, start=[1, 2, 70], ten=[12], half=[9, 105, 106], finish=[210])
    reasons = {
        ("start", 1): Verdict.STILL_AT_THE_START,
        ("start", 2): Verdict.COUNTS,
        ("start", 70): Verdict.AFTER_THE_START_WINDOW,
        ("ten", 12): Verdict.TOO_SOON,
        ("forty", 220): Verdict.OUT_OF_ORDER,
        ("half", 9): Verdict.TOO_SOON,
        ("half", 105): Verdict.COUNTS,
        ("half", 106): Verdict.ALREADY_PASSED,
        ("bridge", 80): Verdict.NOT_ON_THE_COURSE,
    }
    for (point, minute), reason in reasons.items():
        assert verdict_on(point, minute * MINUTE, passings, MARATHON) is reason


@pytest.mark.parametrize(
    ("gun", "hour", "elapsed"),
    [(10, 9.5, -0.5), (10, 13, 3), (23, 1.5, 2.5), (23, 22.5, -0.5), (0, 23.5, -0.5), (10, 3, -7)],
)
def test_a_read_with_no_date_is_near_the_gun_across_midnight(gun, hour, elapsed):
    clock = GunClock(datetime(2027, 4, 18, gun))
    assert clock.elapsed(round(hour * HOUR), 0, MARATHON.latest_dateless_read, 0) == elapsed * HOUR


@pytest.fixture
def in_london(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("Only Unix lets a process change its time zone.")
    monkeypatch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize(
    ("day", "hour", "soonest", "elapsed"),
    [
        (date(2027, 3, 28), 3.5, 0, 2),
        (date(2027, 10, 31), 3.5, 0, 4),
        (date(2027, 10, 31), 1.5, 0, 1),
        (date(2027, 10, 31), 1.5, 1.5, 2),
    ],
)
def test_a_night_when_the_clocks_change(in_london, is_dated, day, hour, soonest, elapsed):
    clock = GunClock(datetime(day.year, day.month, day.day, 0, 30))
    read = reader_time(day if is_dated else None, round(hour * HOUR))
    assert clock.elapsed(read, 0, 12 * HOUR, soonest * HOUR) == elapsed * HOUR
    assert clock.repeats_an_hour(within=3 * HOUR) == (day.month == 10)
