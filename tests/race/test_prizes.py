"""Who wins the prizes (R2, R4)."""

import pytest

from clubroom.race.forms.prizes import read_prize_rules
from clubroom.race.model.results.clubs import alike_clubs
from clubroom.race.model.results.prize_notices import prize_notices
from clubroom.race.views.results.prizes.prize_list import prize_rows
from tests.race.helpers import finish, sponsor

FIELD = """\
number,name,sex,age,club,class,time
1,Abe,M,30,Hill AC,,2:30:00.2
2,Bea,F,30,Vale RC,,2:40:00
3,Cal,M,31,Vale RC,,2:41:00
4,Dan,M,32,hill ac,,2:51:00
5,Eve,F,45,Hill AC,,2:55:00
6,Fay,F,31,Solo,,3:00:00
7,Gus,M,50,Solo,wheelchair,1:40:00
8,Hal,M,30,Solo,,DQ
"""
FEW_PRIZES = {
    "overall": "1",
    "by_sex": "1",
    "by_band": "1",
    "team_size": "2",
    "fundraisers": "2",
    "age_graded": "0",
}


@pytest.fixture
def winners(desk, import_file):
    """A function that sets some prize rules, and gives the winners' names for each prize."""
    import_file("runners", FIELD)
    import_file("times", FIELD)

    def by_prize(**rules):
        desk.prizegiving.set_rules(read_prize_rules(FEW_PRIZES | rules, desk.prizegiving.rules()))
        won = {}
        for row in prize_rows(desk.prizegiving.prizes()):
            won.setdefault(row.prize, []).append(row.name)
        return won

    return by_prize


def test_the_best_win_overall_by_sex_and_by_band(winners):
    """R2"""
    won = winners(teams="0")
    assert {prize: names for prize, names in won.items() if "Wheelchair" not in prize} == {
        "Overall": ["Abe"],
        "Women": ["Bea"],
        "Men": ["Abe"],
        "Women 18–34": ["Bea"],
        "Women 45–49": ["Eve"],
        "Men 18–34": ["Abe"],
    }
    assert won["Wheelchair overall"] == ["Gus"]


def test_with_one_prize_each_the_lesser_ones_pass_down(winners):
    won = winners(one_each="yes", teams="0")
    all_winners = [name for names in won.values() for name in names]
    assert all_winners == ["Abe", "Gus", "Bea", "Cal", "Fay", "Eve", "Dan"]


def test_teams_are_ranked_by_their_best_runners_official_times(winners):
    assert winners()["Teams"] == ["Vale RC", "Hill AC"]
    assert winners(team_size="3")["Teams"] == ["Hill AC"]


def test_fundraisers_are_ranked_by_the_sum_that_is_due(winners, desk):
    """R4"""
    sponsor(desk, 1, "Pat", "20")
    sponsor(desk, 2, "Pat", "1", per_mile="yes")
    sponsor(desk, 3, "Pat", "15")
    sponsor(desk, 3, "Sam", "15")
    assert winners()["Fundraisers"] == ["Cal", "Bea"]


def test_the_desk_is_told_of_an_unlikely_age_grade_and_of_clubs_spelled_alike(desk, import_file):
    field = "number,name,sex,age,club,time\n1,Abe,M,80,Dale AC,2:50:00\n2,Bo,F,30,Dale A.C.,3:00:00"
    import_file("runners", field)
    import_file("times", field)

    def causes():
        return [notice.cause for notice in prize_notices(desk.prizegiving.prizes())]

    assert causes() == [
        "The age grade is over 100% for Abe.",
        "“Dale A.C.” and “Dale AC” may be one club.",
    ]
    desk.prizegiving.clubs.merge("Dale A.C.", "Dale AC")
    assert causes() == ["The age grade is over 100% for Abe."]


@pytest.mark.parametrize("is_typed", [True, False])
def test_an_impossible_time_has_no_age_grade_and_its_certificate_is_named(
    desk, import_file, is_typed
):
    """R2, R9"""
    import_file("runners", "number,name,sex,age\n1,Abe,M,30\n2,Bo,F,30")
    finish(desk, 2, "3:00:00")
    if is_typed:
        finish(desk, 1, "0:00:02")
    else:
        import_file("times", "number,time\n1,0:00:02")
    assert desk.standings.current().placings[0].age_grade is None
    assert [each.runner.name for each in desk.prizegiving.prizes().by_event[0].age_graded] == ["Bo"]
    certificates = desk.certificates()
    assert len(certificates.batch) == 2
    assert certificates.notices[-1].cause == (
        "1 certificate has a time that can't be true: Abe (number 1) in 0:00:02."
    )


def test_clubs_are_alike_only_by_punctuation_or_initials():
    names = ["Vale RR", "Vale Road Runners", "Vale AC", "vale ac", "Vale RC", "N/A", "NA"]
    assert alike_clubs(names) == [["Vale RR", "Vale Road Runners"]]
