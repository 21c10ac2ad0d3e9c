"""What is worked out for published results: places in words, arrivals and Power of 10 (R2)."""

import pytest

from clubroom.race.forms.events import read_event
from clubroom.race.model.results.arrivals import latest_arrivals
from clubroom.race.model.results.field_sizes import FieldSizes
from clubroom.race.model.results.name_parts import split_name
from clubroom.race.model.results.power_of_10 import PowerOf10Return, urn_column_among
from clubroom.race.model.timing.marks import Gun
from clubroom.race.model.timing.waves import Start, StartTimes
from clubroom.race.views.results.finisher_wording import performance_in_words, places_in_words
from clubroom.race.views.results.leaderboard_panels import board_pages
from tests.race.helpers import enter, finish, wearer_of
from tests.race.morning import hold_the_morning

MINUTE = 60_000


@pytest.fixture
def results(desk, import_file):
    hold_the_morning(desk, import_file)
    return desk.standings.current()


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (3, ["3rd of 3 overall", "2nd of 2 women", "2nd of 2 women aged 35–39"]),
        (2, ["2nd of 3 overall", "1st man", "1st man aged 50–54"]),
        (4, ["1st in the wheelchair race", "1st man", "1st man aged 40–44"]),
        (101, ["1st of 3 overall", "1st of 2 women", "1st of 2 in FV45"]),
        (103, ["3rd of 3 overall"]),
    ],
)
def test_places_are_worded_out_of_the_runners_own_event_and_class(desk, results, number, words):
    placing = results.placing_of(wearer_of(desk, number))
    assert places_in_words(placing, FieldSizes(results)) == words


def test_pace_goes_by_the_official_time_in_the_events_own_unit(desk, results):
    def words(number):
        return performance_in_words(results.placing_of(wearer_of(desk, number)))

    assert words(101) == ["Pace 8:01 per mile", "Age grade 64.84%"]
    assert words(201) == ["Pace 4:35 per km"]


def test_the_latest_arrivals_allow_for_each_events_start(results):
    marathon, half, fun_run = results.race.events
    minutes = {marathon: 0, half: 105, fun_run: 600}
    guns = [Gun(Start(event=event).key, at * MINUTE) for event, at in minutes.items()]
    latest = latest_arrivals(results, StartTimes((), guns), now=300 * MINUTE, count=4)
    assert [str(each.runner.number) for each in latest] == ["103", "3", "101", "102"]


def test_the_leaderboard_gives_each_event_its_own_leaders(results):
    pages = board_pages(results, StartTimes(), now=10**12)
    leaders = [
        {section.heading: [str(row.runner.number) for row in section.rows] for section in page.left}
        for page in pages
    ]
    assert leaders == [
        {"Marathon: Women": ["1", "3"], "Marathon: Men": ["2"]},
        {
            "Half: Leaders (chip times)": ["101", "102", "103"],
            "Half: Women (chip times)": ["101", "102"],
        },
        {"Fun run: Leaders": ["201"]},
    ]


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Ann Lee", ("Ann", "Lee", False)),
        ("Dr Anna van der Berg", ("Anna", "van der Berg", False)),
        ("García López, Ana", ("Ana", "García López", False)),
        ("Mary Jane Quill", ("Mary Jane", "Quill", True)),
        ("Kit", (None, "Kit", False)),
        ("Dr", (None, "Dr", False)),
    ],
)
def test_a_name_is_split_and_a_guess_is_owned_up_to(name, parts):
    assert split_name(name) == parts


@pytest.mark.parametrize(
    ("headings", "found"),
    [
        (["Shirt", "URN"], "URN"),
        (["Registration number", "England Athletics No."], "England Athletics No."),
        (["registration_number"], "registration_number"),
        (["Returning runner", "Registration date", "Car registration number"], None),
    ],
)
def test_the_registration_numbers_are_recognised_by_their_heading(headings, found):
    assert urn_column_among(headings) == found


def test_a_stated_category_of_ten_years_is_no_five_year_category(desk):
    desk.event_setup.save(
        read_event({"name": "Ten", "distance": "10k", "categories": "SEN,V40,V50"})
    )
    for name, details in (("Ann Lee", {"category": "FV40"}), ("Bo Lee", {"age": 47, "sex": "M"})):
        finish(desk, enter(desk, name, event="Ten", **details).number, "0:50:00")
    race_return = PowerOf10Return(desk.standings.current(), None)
    assert [row.category for row in race_return.sheets["Ten"]] == [None, "V45"]
    assert "No age or five-year category: Ann Lee (number 1)." in race_return.remarks()
