"""The rules of a race, tested without a database: numbers, times, ages, places and Gift Aid."""

from contextlib import suppress
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.money import Money
from clubroom.race.model.entries.numbers import RaceNumber, read_number
from clubroom.race.model.entries.runner import Entry, RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.categories import USUAL_BANDS, read_categories
from clubroom.race.model.fundraising.gift_aid import Donation
from clubroom.race.model.fundraising.sponsorship import Payment, Pledge, PledgeTerms
from clubroom.race.model.race import Race
from clubroom.race.model.results.certificate import duration_in_words
from clubroom.race.model.results.place_wording import ordinal
from clubroom.race.model.results.placings import Results, Selection
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome
from clubroom.race.model.timing.times import RaceTime, TimeUnit, read_time

RACE = Race("Spring Marathon", date(2027, 4, 18))


def band_of(bands, age):
    category = read_categories(bands).for_age(None, age)
    return category.name if category else None


def make_runner(number, time=None, order=0, reason=None, **entry):
    outcome = Outcome(read_time(time) if time else None, reason=reason, order=order)
    return Runner(
        Entry(read_number(str(number)), "Pat Lee", event=RACE.first_event, **entry), outcome=outcome
    )


def test_a_runner_is_labelled_by_number_and_standing():
    """R2, R3, R7"""
    runners = (
        make_runner(10),
        make_runner(200, ranking=6, costume="Teapot"),
        make_runner(406, costume="Snow White"),
    )
    assert [runner.label for runner in runners] == [
        "Runner 10",
        "Runner 200 (Ranking 6)",
        "Runner 406 (Snow White)",
    ]
    assert [runner.is_amateur for runner in runners] == [True, False, True]


def test_only_a_time_makes_a_runner_finished():
    """R2"""
    runners = (
        make_runner(1),
        make_runner(2, reason=NonFinishReason.DISQUALIFIED),
        make_runner(3, "3:00:00"),
    )
    assert [runner.status for runner in runners] == ["Not finished", "Not finished", "Finished"]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("010", "10"),
        ("f001", "F1"),
        ("F 1", "F1"),
        ("ab-7", "AB7"),
        ("10.0", "10"),
        ("1,000", "1000"),
        ("No 5", "5"),
    ],
)
def test_case_and_leading_zeros_make_no_difference_to_a_number(text, number):
    assert str(read_number(text)) == number


@pytest.mark.parametrize("text", ["F", "-1", "1.5", "10A", "about 10", "1" * 10, "٣"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(ClubroomError, match="not a race number"):
        read_number(text)


def test_numbers_sort_by_value_with_plain_ones_first():
    numbers = [read_number(text) for text in ("F10", "10", "F2", "9")]
    assert [str(number) for number in sorted(numbers)] == ["9", "10", "F2", "F10"]


@pytest.mark.parametrize(
    "text",
    [
        "3:05:12",
        "03:05:12.000",
        "3:05:11.001",
        "3:05:11,3",
        "3:05:11.0000001",
        "3.05.12",
        "3h05m12s",
        "3 h 5 min 12 sec",
        "3h05'12\"",
        "PT3H5M12S",
        "3:05:12 AM",
        "1899-12-30 03:05:12",
    ],
)
def test_times_are_read_in_their_usual_spellings_and_round_up(text):
    """R2"""
    assert str(read_time(text)) == "3:05:12"


@pytest.mark.parametrize("text", ["3:45", "225", "3.45"])
def test_a_short_time_is_never_guessed(text):
    with pytest.raises(AmbiguousInputError, match="hours or in minutes"):
        read_time(text)


@pytest.mark.parametrize(
    ("text", "unit"),
    [("3:45", "hours"), ("225:00", "minutes"), ("13500", "seconds"), ("0.15625", "days")],
)
def test_a_short_time_is_read_in_the_unit_that_is_named(text, unit):
    assert str(read_time(text, TimeUnit(unit))) == "3:45:00"


@pytest.mark.parametrize(
    "text",
    [
        "3:60:00",
        "3:00:60",
        "0:00:00",
        "-3:00:00",
        "100:00:00",
        "h",
        "3:4:5:6",
        "2h70m",
        "1:45:12 PM",
    ],
)
def test_what_is_no_time_is_refused(text):
    with pytest.raises(ClubroomError, match="time"):
        read_time(text)


@given(st.integers(1, 100 * 3_600_000 - 1))
def test_a_time_reads_back_exactly(milliseconds):
    assert read_time(RaceTime(milliseconds).unrounded) == RaceTime(milliseconds)


@given(st.text("0123456789:.,hms' -F²", max_size=12), st.sampled_from([None, *TimeUnit]))
def test_any_text_is_read_or_refused(text, unit):
    with suppress(ClubroomError):
        assert isinstance(read_time(text, unit), RaceTime)
    with suppress(ClubroomError):
        assert isinstance(read_number(text), RaceNumber)


def test_the_usual_bands_are_18_to_34_and_then_every_five_years():
    bands = [band_of(USUAL_BANDS, age) for age in (17, 18, 34, 35, 39, 40, 99, None)]
    assert bands == [None, "18–34", "18–34", "35–39", "35–39", "40–44", "95–99", None]
    assert read_categories("18,40,50").names == ["18–39", "40–49", "50+"]
    assert band_of("18, 40, 50, ...", 65) == "60–69"


@pytest.mark.parametrize("text", ["40,18", "18,18", "...", "18,...", "young", ","])
def test_bands_must_rise(text):
    with pytest.raises(ClubroomError):
        read_categories(text)


def test_age_is_age_on_race_day():
    """R1"""
    assert RACE.age_of(make_runner(1, birth_date=date(2009, 4, 18)).details) == 18
    with pytest.raises(ClubroomError, match="is 17 on race day"):
        RACE.admit(make_runner(1, birth_date=date(2009, 4, 19)).details)


def test_places_are_by_class_sex_and_band():
    """R2"""
    woman = {"sex": Sex.FEMALE, "age": 30}
    field = [
        make_runner(1, "3:00:00.9", order=1, **woman),
        make_runner(2, "3:00:00.1", order=9, sex=Sex.FEMALE),
        make_runner(3, "1:40:00", order=3, race_class=RaceClass.WHEELCHAIR, **woman),
        make_runner(4, "3:10:00", order=5, age=30),
        make_runner(5, "3:10:00", order=4, **woman),
        make_runner(6, reason=NonFinishReason.DID_NOT_FINISH, **woman),
    ]
    results = Results(RACE, field)
    numbers_and_places = [
        (placing.runner.number.digits, placing.place, placing.sex_place, placing.band_place)
        for placing in results.placings
    ]
    assert numbers_and_places == [
        (2, 1, 1, None),
        (1, 2, 2, 1),
        (5, 3, 3, 2),
        (4, 4, None, None),
        (3, 1, 1, 1),
    ]
    chosen = results.of(Selection(RaceClass.RUNNER, Sex.FEMALE, "18–34"))
    assert [placing.runner.number.digits for placing in chosen] == [1, 5]


@pytest.mark.parametrize(
    ("name", "address", "title", "first_name", "last_name", "house"),
    [
        ("Mrs. Ann Marie Lee", "12a Mill Lane, Millbrook", "Mrs", "Ann Marie", "Lee", "12a"),
        ("Jan van der Berg", "Rose Cottage, Mill Lane", "", "Jan", "van der Berg", "Rose Cottage"),
        ("Lee, Professor Ann", "Flat 2, 14 Mill Lane", "Prof", "Ann", "Lee", "Flat 2, 14"),
        ("Mr and Mrs Lee", "1 Mill Lane", "", "", "Mr and Mrs Lee", "1"),
        ("Dr", "", "Dr", "", "", ""),
    ],
)
def test_a_donor_is_split_as_a_gift_aid_claim_needs(
    name, address, title, first_name, last_name, house
):
    terms = PledgeTerms(name, Money(500), address=address, postcode="zz11zz", gift_aid=True)
    pledge = Pledge(terms, payments=(Payment(Money(500), RACE.date),), runner=make_runner(1))
    (donation,) = Donation.all_from(pledge)
    assert donation.title == title
    assert donation.first_name == first_name
    assert donation.last_name == last_name
    assert donation.house == house
    assert donation.postcode == "ZZ1 1ZZ"
    if first_name:
        assert not donation.missing
    else:
        assert donation.missing


def test_places_and_hours_are_put_into_words():
    assert " ".join(map(ordinal, (1, 2, 3, 11, 12, 21, 113))) == "1st 2nd 3rd 11th 12th 21st 113th"
    assert duration_in_words(timedelta(minutes=90)) == "1 hour 30 minutes"
