"""When volunteers are available (R8): as typed, as imported, and on the rota."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as some

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.forms.availability import availability_text, read_availability
from tests.race.helpers import counts
from tests.race.rota import RACE_DAY, add_shift, add_volunteer


@pytest.fixture
def location(either_database):
    return either_database


def hours_of(desk):
    volunteers = desk.volunteering.rota().volunteers
    return {each.name: availability_text(each.availability, RACE_DAY) for each in volunteers}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("8-12", "08:00–12:00"),
        ("9am to 1pm; 17/04/2027 14:00-16:00", "17/04/2027 14:00–16:00; 09:00–13:00"),
        ("until 12", "until 12:00"),
        ("From 10", "from 10:00"),
        ("9 – 1", "09:00–13:00"),
        ("2-5", "14:00–17:00"),
        ("02:00-05:00", "02:00–05:00"),
        ("5-6.30", "05:00–06:30"),
        ("6-8pm", "18:00–20:00"),
        ("9-1pm", "09:00–13:00"),
        ("7-7", "07:00–19:00"),
        ("12-2", "12:00–14:00"),
        ("from 2", "from 14:00"),
        ("until 5", "until 17:00"),
        ("0830-1130", "08:30–11:30"),
        ("from 8 till noon", "08:00–12:00"),
        ("8am - 12 noon", "08:00–12:00"),
        ("12noon to 2", "12:00–14:00"),
        ("8pm to midnight", "from 20:00"),
        ("8-10; 10-12;", "08:00–12:00"),
        ("8-10, 12-2 and after 5pm", "08:00–10:00; 12:00–14:00; from 17:00"),
        ("2027-04-17", "17/04/2027 all day"),
        ("17-04-2027 8-10", "17/04/2027 08:00–10:00"),
        ("Sat 17 April 2027, 8-10, 12-14", "17/04/2027 08:00–10:00; 17/04/2027 12:00–14:00"),
        ("17/04/2027 from 9pm; until 6am", "17/04/2027 from 21:00; until 06:00"),
        ("All day", "all day"),
        ("Any time", ""),
    ],
)
def test_hours_are_read_as_people_write_them(typed, meant):
    availability = read_availability(typed, RACE_DAY)
    assert availability_text(availability, RACE_DAY) == meant
    assert read_availability(meant or "any", RACE_DAY) == availability


@pytest.mark.parametrize(
    "typed",
    ["Saturday morning", "Yes", "9", "14:00-13:00", "8-25", "17/04/2027 14:00", "not 8-12", ";",
     "8-12 maybe", "31/04/2027 8-12", "8-12; " * 500],
)  # fmt: skip
def test_what_is_not_hours_is_refused(typed):
    with pytest.raises(ClubroomError, match="can't be read as hours"):
        read_availability(typed, RACE_DAY)


@given(
    some.lists(some.sampled_from([*"0129-:;/, ", "12", "am", "pm", "from ", "until ", "1/4/27"]))
)
def test_whatever_is_read_can_be_saved_again_untouched(pieces):
    try:
        availability = read_availability("".join(pieces), RACE_DAY)
    except ClubroomError:
        return
    assert read_availability(availability_text(availability, RACE_DAY), RACE_DAY) == availability


def test_the_rota_offers_first_those_available_for_the_whole_shift(desk):
    add_volunteer(desk, "Ann", availability="until 10", roles="Marshal")
    add_volunteer(desk, "Bo")
    add_volunteer(desk, "Cy", availability="8-10; 10-11", roles="Marshal")
    add_volunteer(desk, "Di", availability="17/04/2027")
    shift = add_shift(desk, "Bridge", "9", "11")
    free = desk.volunteering.rota().free_for(shift)
    assert [(each.name, each.is_available_for(shift)) for each in free] == [
        ("Cy", True),
        ("Bo", True),
        ("Ann", False),
        ("Di", False),
    ]


def test_a_shift_outside_someones_hours_is_allowed_and_stays_marked(desk):
    ann = add_volunteer(desk, "Ann", availability="until 10")
    desk.volunteering.assign(add_shift(desk, "Bridge", "9", "11"), ann)
    (duty,) = desk.volunteering.rota().duties_outside_hours()
    assert (duty.volunteer.name, duty.shift.place) == ("Ann", "Bridge")
    add_volunteer(desk, "Ann", seen=ann)
    assert desk.volunteering.rota().duties_outside_hours() == []


def test_an_import_reads_hours_and_only_notes_what_it_cannot(desk, import_file):
    contents = (
        "name,role,Availability\nAnn,Drinks,8-10\nAnn,Marshal,10-12\n"
        f"Bo,,Saturday morning\nCy,,Yes\nDi,,\nEd,,{'x' * 2000}\n"
    )
    report = import_file("volunteers", contents)
    assert hours_of(desk) == {"Ann": "08:00–12:00", "Bo": "", "Cy": "", "Di": "", "Ed": ""}
    assert "Line 4: “Saturday morning” can't be read as hours." in report.notices
    assert any(each.startswith("The availability on 3 lines was ign") for each in report.notices)
    assert counts(import_file("volunteers", contents)) == (0, 0, 5)


def test_an_import_keeps_hours_it_does_not_give_and_says_what_it_overwrote(desk, import_file):
    ann = add_volunteer(desk, "Ann", availability="8-12")
    add_volunteer(desk, "Bo", availability="8-12")
    add_volunteer(desk, "Cy", availability="8-12")
    desk.volunteering.assign(add_shift(desk, "Bridge", "9", "11"), ann)
    report = import_file("volunteers", "name,available\nAnn,from 10\nBo,\nCy,Yes\n")
    assert hours_of(desk) == {"Ann": "from 10:00", "Bo": "08:00–12:00", "Cy": "08:00–12:00"}
    said = " ".join(report.notices)
    assert "availability of Ann was “08:00–12:00”, and is “from 10:00”" in said
    assert "On a shift outside their hours: Ann." in said


def test_hours_keep_their_date_when_the_race_moves():
    availability = read_availability("8-12", RACE_DAY)
    assert availability_text(availability, date(2027, 4, 25)) == "18/04/2027 08:00–12:00"
