"""Prizes event by event, for teams and by judges, through the use cases (R2, R4, R7)."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.cli.wiring import desk_at
from clubroom.race.forms.events import read_event
from clubroom.race.forms.prizes import read_judged_prize, read_prize_rules
from clubroom.race.model.results.prize_rules import PrizeRules
from clubroom.race.model.results.teams import TeamRule
from clubroom.race.views.results.prizes.prize_list import prize_rows
from clubroom.race.views.results.prizes.reading_order import announcers_order
from tests.race.helpers import enter, finish, sponsor, wearer_of
from tests.support.system import SAMPLES

MORNING = """\
number,name,sex,age,category,event,costume,time,chip time
1,Abe,M,30,,Marathon,,2:30:00,2:29:00
2,Bea,F,62,,Marathon,Bee,3:10:00,3:09:00
11,Cat,F,36,,Half,,1:20:00,1:19:50
12,Dee,F,37,,Half,,1:20:10,1:19:00
13,Eli,M,25,,Half,,1:30:00,1:29:00
21,Fin,,,U15,Fun run,Fox,0:08:00,0:08:00
22,Gil,,,U15,Fun run,,0:09:00,0:09:00
"""
# By time Hill wins. By places Hill has 1 + 6 and Vale 3 + 4, and among the women 1 + 4 and 2 + 3.
CLUBS = """\
number,name,sex,club,class,time
1,Ann,F,Hill AC,,2:20:00
2,Bob,M,,,2:50:00
3,Cat,F,Vale RC,,2:51:00
4,Dee,F,Vale RC,,2:52:00
5,Eli,M,Moor,,2:53:00
6,Fay,F,Hill AC,,2:54:00
7,Gus,M,Moor,,2:55:00
8,Hal,M,Moor,wheelchair,1:40:00
"""


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def morning(desk, import_file):
    """A marathon, a half that has UK categories and goes by chip time, and a fun run."""
    half = {"name": "Half", "distance": "half", "categories": "UK", "placed_by": "chip"}
    fun_run = {"name": "Fun run", "distance": "2k", "categories": "U12, U15", "minimum_age": "4"}
    for form in (half, fun_run):
        desk.event_setup.save(read_event(form))
    import_file("runners", MORNING)
    import_file("times", MORNING)
    return desk


@pytest.fixture
def clubs(desk, import_file):
    import_file("runners", CLUBS)
    import_file("times", CLUBS)
    return desk


def event_of(desk, name):
    return desk.settings.race().event_named(name) if name else None


def set_rules(desk, event=None, **form):
    scheme = read_prize_rules(form, desk.prizegiving.rules(), event_of(desk, event))
    return desk.prizegiving.set_rules(scheme)


def won(desk, prize, event=None):
    rows = prize_rows(desk.prizegiving.prizes(only=event_of(desk, event)))
    return [(row.name, str(row.result)) for row in rows if row.prize == prize]


def add_judged(desk, title, number=""):
    return desk.prizegiving.judging.save(*read_judged_prize({"title": title, "number": number}))


def test_each_event_has_its_own_rules_and_winners_by_its_official_time(morning):
    set_rules(morning, "Marathon", overall="1")
    assert won(morning, "Overall", "Marathon") == [("Abe", "2:30:00")]
    assert won(morning, "Overall", "Half") == [
        ("Dee", "1:19:00"),
        ("Cat", "1:19:50"),
        ("Eli", "1:29:00"),
    ]


def test_a_named_category_is_its_prizes_title_even_without_a_sex(morning):
    assert won(morning, "FV35") == [("Dee", "1:19:00")]
    assert won(morning, "U15") == [("Fin", "0:08:00")]
    assert won(morning, "Women 60–64") == [("Bea", "3:10:00")]


def test_a_new_event_has_the_usual_rules_even_in_a_removed_ones_place(desk):
    ten = read_event({"name": "Ten", "distance": "10k"})
    desk.event_setup.save(ten)
    set_rules(desk, overall="9", women_teams="2")
    desk.event_setup.remove(event_of(desk, "Ten"))
    desk.event_setup.save(ten)
    marathon_rules, ten_rules = desk.prizegiving.rules().by_event
    assert marathon_rules.overall == 9
    assert ten_rules == PrizeRules(event_of(desk, "Ten"))


def test_a_blank_goes_back_to_the_usual_rule(desk):
    set_rules(desk, overall="9", team_size="5", fundraisers="7", one_each="yes")
    scheme = set_rules(desk, overall="", fundraisers="", one_each="")
    (rules,) = scheme.by_event
    assert (rules.overall, rules.one_each, scheme.fundraisers.prizes) == (3, False, 3)
    assert rules.team_rule_for(None).size == 5


def test_rules_that_another_desk_has_changed_are_not_overwritten(desk):
    seen = desk.prizegiving.rules()
    set_rules(desk, overall="5")
    with pytest.raises(ClubroomError, match="changed elsewhere"):
        desk.prizegiving.set_rules(seen)


def test_a_stored_races_rules_become_those_of_its_one_event(tmp_path):
    path = shutil.copy(SAMPLES / "race-4.race", tmp_path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "UPDATE prize_rules SET overall = 5, by_sex = 4, by_band = 2, one_each = 1, "
            "teams = 6, team_size = 7, fundraisers = 8"
        )
    scheme = desk_at(path).prizegiving.rules()
    (rules,) = scheme.by_event
    assert (rules.overall, rules.by_sex, rules.by_band, rules.one_each) == (5, 4, 2, True)
    assert (rules.age_graded, scheme.fundraisers.prizes) == (0, 8)
    assert rules.team_rules == (TeamRule(None, prizes=6, size=7),)


def test_fundraisers_are_the_whole_races(morning):
    sponsor(morning, 1, "Pat", "20")
    sponsor(morning, 21, "Pat", "30")
    set_rules(morning, "Half", fundraisers="1")
    assert won(morning, "Fundraisers") == [("Fin", "£30.00")]
    assert won(morning, "Fundraisers", "Fun run") == []


def test_the_best_age_grade_need_not_be_the_fastest_time(morning):
    ((name, grade),) = won(morning, "Best age grade", "Marathon")
    assert (name, grade[-1]) == ("Bea", "%")
    assert won(morning, "Best age grade", "Fun run") == []


def test_teams_of_each_sex_have_their_own_size(clubs):
    set_rules(clubs, teams="0", women_teams="3", women_team_size="2", men_teams="1")
    assert won(clubs, "Women's teams") == [("Hill AC", "5:14:00"), ("Vale RC", "5:43:00")]
    assert won(clubs, "Men's teams") == won(clubs, "Teams") == []
    set_rules(clubs, men_team_size="2")
    assert won(clubs, "Men's teams") == [("Moor", "5:48:00")]


def test_teams_by_places_count_everyones_and_a_tie_goes_to_the_first_complete(clubs):
    set_rules(clubs, team_size="2", teams_by="places")
    set_rules(clubs, women_teams="2", women_team_size="2", women_teams_by="places")
    assert won(clubs, "Teams") == [
        ("Vale RC", "7 points"),
        ("Hill AC", "7 points"),
        ("Moor", "12 points"),
    ]
    assert won(clubs, "Women's teams") == [("Vale RC", "5 points"), ("Hill AC", "5 points")]


def test_a_teams_time_goes_by_chip_where_its_event_does(morning):
    for number in (31, 32):
        enter(morning, f"Member {number}", number=number, club="Hill AC", event="Half")
        finish(morning, number, "2:00:00", chip_time="1:50:00")
    set_rules(morning, team_size="2")
    assert won(morning, "Teams") == [("Hill AC", "3:40:00")]


def test_a_judged_prize_is_unjudged_again_once_its_winner_is_removed(morning):
    judging = morning.prizegiving.judging
    assert [runner.name for runner in judging.runners_in_costume()] == ["Bea", "Fin"]
    add_judged(morning, "Best fancy dress", "22")
    assert won(morning, "Best fancy dress") == [("Gil", "None")]
    morning.registration.remove(wearer_of(morning, 22))
    enter(morning, "Newcomer")
    assert judging.find("best FANCY dress").winner is None
    assert prize_rows(morning.prizegiving.prizes())[-1].details == "Not yet judged"


def test_a_judged_prize_needs_its_own_title_and_a_real_runner(morning):
    add_judged(morning, "Best hat")
    with pytest.raises(ClubroomError, match="already"):
        add_judged(morning, "best HAT")
    with pytest.raises(ClubroomError, match="No runner has number 99"):
        add_judged(morning, "Best shoes", "99")


def test_an_announcer_reads_event_by_event_and_up_to_each_winner(morning):
    add_judged(morning, "Best hat")
    sections = announcers_order(morning.prizegiving.prizes())
    assert [each.title for each in sections] == ["Marathon", "Half", "Fun run", "Whole race"]
    half = sections[1].groups
    titles = ["Overall", "Women", "Men", "MSEN", "FV35", "Best age grade"]
    assert [group.title for group in half] == titles
    assert [row.name for row in half[0].rows] == ["Eli", "Cat", "Dee"]


def test_one_events_list_has_no_sections(clubs):
    add_judged(clubs, "Best hat")
    (section,) = announcers_order(clubs.prizegiving.prizes())
    assert (section.title, section.groups[-1].title) == (None, "Best hat")
