"""Age grades (R2)."""

from datetime import date

import pytest

from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import Entry, RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.events.event import Event, PlacedBy
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Results
from clubroom.race.model.timing.outcome import Outcome
from clubroom.race.model.timing.times import read_time


def grade(sex, age, distance, time, chip=None, placed_by=PlacedBy.GUN_TIME, **details):
    event = Event(distance=read_distance(distance), placed_by=placed_by)
    entry = Entry(read_number("1"), "Ada Quill", sex and Sex(sex), age=age, event=event, **details)
    runner = Runner(entry, outcome=Outcome(time and read_time(time), chip and read_time(chip)))
    results = Results(Race("Spring", date(2027, 4, 18), (event,)), [runner])
    return results.placing_of(runner).age_grade


@pytest.mark.parametrize(
    ("sex", "age", "distance", "time", "expected"),
    [
        ("M", 25, "marathon", "3:00:00", 66.99),
        ("M", 50, "marathon", "3:30:00", 64.06),
        ("F", 45, "half", "1:45:00", 64.84),
    ],
)
def test_the_tables_own_examples_come_out_exactly(sex, age, distance, time, expected):
    assert grade(sex, age, distance, time) == expected


def test_the_tables_reach_from_a_mile_to_200_km_and_from_5_to_100_years():
    assert grade("M", 5, "1mi", "0:10:00") == round(100 * 227 / 0.5990 / 600, 2)
    assert grade("M", 5, "200k", "50:00:00") == round(100 * 52_800 / 0.4414 / 180_000, 2)
    assert grade("F", 100, "5k", "2:00:00") == round(100 * 834 / 0.1692 / 7200, 2)


def test_a_distance_between_two_goes_by_its_logarithm():
    # 5,477.2256 m is the geometric mean of 5 km and 6 km.
    standard, factor = (769 * 930) ** 0.5, (0.6080 + 0.5815) / 2
    assert grade("M", 5, "5477.2256m", "0:40:00") == round(100 * standard / factor / 2400, 2)


def test_a_grade_goes_by_the_official_time_rounded_up():
    assert grade("M", 25, "5k", "0:14:59.1") == grade("M", 25, "5k", "0:15:00")
    assert grade("M", 25, "marathon", "3:00:00", "2:50:00") == 66.99
    assert grade("M", 25, "marathon", "3:10:00", "3:00:00", PlacedBy.CHIP_TIME) == 66.99


@pytest.mark.parametrize(
    ("sex", "age", "distance", "time"),
    [
        ("X", 40, "10k", "0:50:00"),
        (None, 40, "10k", "0:50:00"),
        ("F", None, "10k", "0:50:00"),
        ("F", 4, "10k", "0:50:00"),
        ("F", 101, "10k", "0:50:00"),
        ("F", 40, "1600m", "0:08:00"),
        ("F", 40, "201k", "40:00:00"),
        ("F", 40, "10k", None),
    ],
)
def test_there_is_no_grade_outside_the_tables(sex, age, distance, time):
    assert grade(sex, age, distance, time) is None


def test_a_wheelchair_athlete_has_no_grade():
    assert grade("F", 40, "10k", "0:30:00", race_class=RaceClass.WHEELCHAIR) is None
