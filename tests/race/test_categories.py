"""Distances and categories, as people write them (R2)."""

from datetime import date
from decimal import Decimal

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.entries.numbers import RaceNumber, read_number_span
from clubroom.race.model.entries.runner import Entry
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.categories import read_categories
from clubroom.race.model.events.category import category_named, read_category
from clubroom.race.model.events.distance import METRES_IN_A_KILOMETRE, read_distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race
from clubroom.race.model.timing.times import read_time


def category_of(bands, race_day=date(2027, 4, 18), stated=None, **details):
    race = Race("Spring", race_day, (Event(categories=read_categories(bands), minimum_age=0),))
    entry = Entry(
        RaceNumber("", 1), "Pat Lee", category=stated and read_category(stated), **details
    )
    category = race.category_of(race.admit(entry))
    return category and category.name


@pytest.mark.parametrize(
    ("text", "metres", "miles"),
    [
        ("Marathon", "42195", "26.2"),
        ("half", "21097.5", "13.1"),
        ("Half-Marathon", "21097.5", "13.1"),
        ("10k", "10000", "6.2"),
        ("10 KM", "10000", "6.2"),
        ("2,5 km", "2500", "1.6"),
        ("5mi", "8046.72", "5.0"),
        ("1 mile", "1609.344", "1.0"),
        ("800m", "800", "0.5"),
        ("1,500 m", "1500", "0.9"),
        ("100 miles", "160934.4", "100.0"),
    ],
)
def test_a_distance_is_read_and_reads_back(text, metres, miles):
    distance = read_distance(text)
    assert (distance.metres, str(distance.miles)) == (Decimal(metres), miles)
    assert read_distance(str(distance)) == distance


@pytest.mark.parametrize("text", ["10", "10m", "0k", "-5k", "far", "9999km", "5k 10k"])
def test_a_doubtful_distance_is_refused(text):
    with pytest.raises(ClubroomError, match="For miles, write mi"):
        read_distance(text)


def test_pace_follows_the_distance():
    assert read_distance("10k").pace(read_time("0:50:00"), METRES_IN_A_KILOMETRE) == 300
    assert read_distance("5mi").pace(read_time("0:40:00")) == 480


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        ("MSEN", "MS, MSen, M Sen, SM, Senior Men, Male Open, Men's Open"),
        ("FSEN", "FS, WSEN, SL, SW, Senior Ladies, F Senior"),
        ("M40", "M40, MV40, VM40, V40M, M40+, Male Vet 40"),
        ("M40–44", "M 40-44, M40 to 44"),
        ("F50", "W50, FV50, LV50, VW50, L50, F 50+"),
        ("FU20", "FU20, U20W, U20 Women, F under 20"),
        ("MU15", "U15B, MU15, U15 Boys, M 14 & under"),
        ("XSEN", "XSEN, NB Open"),
        ("U15", "U15, u-15, Under 15"),
        ("V40", "V40, Vet 40"),
    ],
)
def test_a_category_is_known_in_any_usual_spelling(standard, spellings):
    for spelling in spellings.split(", "):
        category = read_category(spelling)
        assert category.in_standard_spelling(category.sex).name == standard, spelling


@pytest.mark.parametrize("text", ["Elite", "M", "F", "40", "10K", "10M", "U0", "M50-40", "V500"])
def test_other_text_is_no_category(text):
    assert category_named(text) is None


def test_named_categories_can_differ_by_sex():
    bands = "SEN, MV40, MV50, FV35, FV45"
    assert [category_of(bands, sex=Sex.MALE, age=age) for age in (39, 40, 49, 90)] == [
        "MSEN",
        "MV40",
        "MV40",
        "MV50",
    ]
    assert [category_of(bands, sex=Sex.FEMALE, age=age) for age in (34, 35, 45)] == [
        "FSEN",
        "FV35",
        "FV45",
    ]
    assert category_of(bands, sex=Sex.NON_BINARY, age=60) == "XSEN"


def test_the_usual_sets():
    ages = (9, 14, 19, 20, 34, 35, 83)
    uk = [category_of("uk", sex=Sex.FEMALE, age=age) for age in ages]
    assert uk == ["FU12", "FU16", "FU20", "FSEN", "FSEN", "FV35", "FV80"]
    us = [category_of("US", sex=Sex.MALE, age=age) for age in ages]
    assert us == ["MU15", "MU15", "M15–19", "M20–24", "M30–34", "M35–39", "M80+"]


def test_a_uk_junior_goes_by_school_year_and_a_veteran_by_race_day():
    def uk(born, race_day=date(2027, 4, 18)):
        return category_of("UK", race_day, sex=Sex.MALE, birth_date=born)

    assert (uk(date(2013, 8, 31)), uk(date(2013, 9, 1))) == ("MU16", "MU14")  # Both are 13.
    assert uk(date(2013, 9, 1), race_day=date(2027, 9, 5)) == "MU16"
    assert uk(date(2007, 6, 1)) == "MSEN"
    assert uk(date(1992, 6, 1)) == "MSEN"  # 34 on the day, though 35 by the end of August.


def test_a_stated_category_stands_in_for_an_age():
    assert category_of("18, 35, 40, ...", stated="MV40") == "40–44"
    assert category_of("18, 35, 40, ...", stated="FS") == "18–34"
    assert category_of("18, 40, 50", stated="FV45") == "F45"  # No band begins there.
    assert category_of("SEN, V40, V50", stated="FV45") == "FV40"
    assert category_of("18, 35, 40, ...", stated="M40-49") == "M40–49"  # It is wider than 40–44.
    assert category_of("UK", stated="U12", age=16, sex=Sex.MALE) == "MU18"
    assert category_of("UK", stated="M40", age=52) == "MV50"
    assert category_of("UK", stated="U16", age=13, sex=Sex.MALE) == "MU16"
    assert category_of("UK", stated="MSEN", age=19) == "MSEN"  # 20 by the end of August.
    assert category_of("UK", stated="MSEN", age=18) == "MU20"


@pytest.mark.parametrize(
    "text", ["SEN, SEN", "M40, MV40", "M40-49, M45", "SEN, Elite", ", by school year"]
)
def test_categories_that_make_no_sense_are_refused(text):
    with pytest.raises(ClubroomError):
        read_categories(text)


def test_a_range_of_numbers():
    assert [str(read_number_span(text)) for text in ("1-499", "1 to 499", "f-1 – F-99")] == [
        "1-499",
        "1-499",
        "F1-F99",
    ]
    for text in ("499-1", "1-F9", "7", "1-2-3"):
        with pytest.raises(ClubroomError, match="no range"):
            read_number_span(text)
