"""The `prizes`, `judged` and `club` commands, run as real processes (R2, R7)."""

import json
import shlex

import pytest

from clubroom.race.forms.events import read_event
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import assert_refused, clubroom, needs_qt

FIELD = """\
number,name,sex,club,costume,time
1,Ann,F,Aldby AC,Bee,2:50:00
2,Bea,F,Aldby Athletic,,2:51:00
101,Cal,M,,,1:20:00
"""


@pytest.fixture
def race(desk, import_file, location):
    """A function that runs a command on a marathon and a half, and gives its JSON or its text."""
    desk.event_setup.save(read_event({"name": "Half", "distance": "half", "numbers": "100-199"}))
    import_file("runners", FIELD)
    import_file("times", FIELD)

    def run(command):
        result = clubroom("race", "--db", location, *shlex.split(command))
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result.stdout

    return run


def test_rules_are_tried_or_saved_for_one_event_or_for_all(race):
    race("prizes --by-sex 0 --save")
    race("prizes --event marathon --overall 1 --save")
    assert race("prizes --event Half --overall 0 --format json") == []
    assert race("prizes --format csv").splitlines() == [
        "prize,place,number,name,result,details,event",
        "Overall,1,1,Ann,2:50:00,Aldby AC,Marathon",
        "Overall,1,101,Cal,1:20:00,,Half",
    ]


def test_clubs_are_merged_into_one_team_and_separated(race):
    race("club merge 'Aldby Athletic' 'Aldby AC'")
    assert race("club list --format json") == [
        {"name": "Aldby AC", "runners": 2, "other_spellings": "Aldby Athletic"}
    ]
    team = race(
        "prizes --event Marathon --women-teams 1 --women-team-size 2 --women-teams-by places "
        "--format json"
    )[-1]
    assert (team["prize"], team["name"], team["result"]) == (
        "Women's teams",
        "Aldby AC",
        "3 points",
    )
    race("club separate 'Aldby Athletic'")
    assert len(race("club list --format json")) == 2


def test_a_judged_prize_is_added_awarded_withdrawn_and_removed(race, location):
    race("judged add 'Best hat'")
    assert [row["costume"] for row in race("judged costumes --format json")] == ["Bee"]
    race("judged award 'best hat' 1")
    race("judged rename 'Best hat' 'Best costume'")
    row = race("prizes --format json")[-1]
    assert (row["prize"], row["name"], row["details"]) == ("Best costume", "Ann", "Bee (Marathon)")
    race("judged withdraw 'Best costume'")
    assert "Not yet judged" in race("judged list")
    race("judged remove 'Best costume'")
    assert_refused(clubroom("race", "--db", location, "judged", "award", "Best costume", "1"))


@needs_qt
@needs_pdf_reader
def test_each_event_starts_a_page_that_reads_up_to_the_winner(race, tmp_path):
    path = tmp_path / "prizes.pdf"
    race(f"prizes --output {shlex.quote(str(path))}")
    marathon, half = pages_of(path)
    assert "Prizes: Half" in half
    assert marathon.index("2nd: Bea") < marathon.index("1st: Ann")
