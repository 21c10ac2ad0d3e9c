"""The spellings of clubs, and the words that mean no club (R1, R2)."""

from dataclasses import replace

import pytest

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.model.results.clubs import means_no_club
from clubroom.race.model.results.placings import Results
from clubroom.race.model.results.teams import TeamRule
from clubroom.race.views.results.prizes.prize_list import prize_rows
from tests.race.helpers import enter, wearer_of

FIELD = """\
number,name,club,time
1,Ann,Aldby AC,2:50:00
2,Bob,Aldby Athletic,2:51:00
3,Cat,aldby athletic,2:52:00
4,Dee,Brook RC,2:53:00
5,Eli,Unatt.,2:54:00
"""
NO_CLUB = (
    "Unattached|Unatt.|unatt|U/A|UA|UNA|Un-attached|Unaffiliated|Non-affiliated|Not affiliated|"
    "Independent|No club|None|N/A|#N/A|-|?|Unattached (UNA)|Unatt. (EA)|UNATTACHED [EA 1234567]|"
    "(none)|Unattached runner"
)
REAL_CLUBS = (
    "Independent Harriers|Unattached Runners Club|No Club Like Ours|UA Track Club|Nonesuch AC|"
    "Aldby AC (UNA)|Aldby (Independent)|Independent (Aldby Road Runners)|Nantwich|東京"
)


@pytest.fixture
def location(either_database):
    return either_database


@pytest.fixture
def clubs(desk, import_file):
    import_file("runners", FIELD)
    import_file("times", FIELD)
    return desk.prizegiving.clubs


def shown(desk):
    return [runner.details.club for runner in desk.roster.refresh().runners]


def listed(clubs):
    return {summary.club.name: summary.runners for summary in clubs.summaries()}


def teams(desk):
    return [row.name for row in prize_rows(desk.prizegiving.prizes()) if row.prize == "Teams"]


def test_only_a_whole_way_of_saying_unattached_is_no_club():
    assert [text for text in NO_CLUB.split("|") if not means_no_club(text)] == []
    assert [text for text in REAL_CLUBS.split("|") if means_no_club(text)] == []


def test_unattached_runners_in_a_stored_race_make_no_team(desk, clubs):
    stored = [
        replace(runner, details=runner.details._replace(club="Unatt. (EA)"))
        for runner in desk.roster.refresh().runners
    ]
    assert TeamRule().teams_in(Results(desk.settings.race(), stored).placings) == []


def test_merged_spellings_show_the_kept_name_and_make_one_team(desk, clubs):
    assert listed(clubs) == {"Aldby AC": 1, "Aldby Athletic": 2, "Brook RC": 1}
    assert teams(desk) == []
    clubs.merge("ALDBY ATHLETIC", "aldby ac")
    assert shown(desk) == ["Aldby AC", "Aldby AC", "Aldby AC", "Brook RC", None]
    assert listed(clubs) == {"Aldby AC": 3, "Brook RC": 1}
    assert teams(desk) == ["Aldby AC"]


def test_a_later_entry_or_import_with_the_old_spelling_finds_the_club(desk, clubs, import_file):
    clubs.merge("Aldby Athletic", "Aldby AC")
    assert enter(desk, "Fay", club="Aldby Athletic").details.club == "Aldby AC"
    import_file("runners", FIELD + "9,Gus,ALDBY ATHLETIC,\n")
    assert set(shown(desk)) == {"Aldby AC", "Brook RC", None}


def test_a_merge_is_taken_back_even_after_its_runners_have_checked_in(desk, clubs):
    before = shown(desk)
    clubs.merge("Aldby Athletic", "Aldby AC")
    clubs.merge("Aldby AC", "Brook RC")
    for runner in desk.roster.refresh().runners:
        desk.attendance.check_in(runner.number)
    clubs.separate("Aldby AC")
    assert shown(desk) == ["Aldby AC", "Brook RC", "Brook RC", "Brook RC", None]
    clubs.separate("Aldby Athletic")
    assert shown(desk) == before


def test_separating_leaves_a_runner_who_has_since_changed_club(desk, clubs):
    clubs.merge("Aldby Athletic", "Aldby AC")
    bob = wearer_of(desk, 2)
    desk.registration.correct(bob, bob.details._replace(club="Brook RC"))
    clubs.separate("Aldby Athletic")
    assert shown(desk)[1:3] == ["Brook RC", "aldby athletic"]


def test_only_two_real_clubs_are_merged_and_only_a_merged_one_separated(clubs):
    for spare, cause in (("Nowhere", "no club “"), ("U/A", "means no"), ("brook rc", "already")):
        with pytest.raises(ClubroomError, match=cause):
            clubs.merge(spare, "Brook RC")
    with pytest.raises(ClubroomError, match="has not been merged"):
        clubs.separate("Brook RC")
