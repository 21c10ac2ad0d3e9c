"""Tests of the commands for kept columns, collection sheets and events' names, as processes."""

import csv
import json
import shlex

import pytest
from python_calamine import CalamineWorkbook

from clubroom.race.forms.events import read_event
from tests.race.helpers import finish
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import assert_refused, clubroom, needs_qt

ENTRIES = """\
number,name,emergency contact,Shirt size,Notes,=Reg
1,Ann Lee,Sam Lee,M,Asthma,R-17
1001,Bob Roe,,L,,=1+1
"""


@pytest.fixture
def race(desk, race_file, tmp_path, monkeypatch):
    """A function that runs a command on the test's race, and gives its JSON or else its result."""
    monkeypatch.chdir(tmp_path)

    def run(command, succeeds=True):
        result = clubroom("race", "--db", race_file, *shlex.split(command))
        if not succeeds:
            return result
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    return run


@pytest.fixture
def two_events(desk, import_file):
    desk.event_setup.save(read_event({"name": "Half", "distance": "half", "numbers": "1000-1999"}))
    import_file("runners", ENTRIES, columns=((4, "medical"),), keep_rest=True)


def test_columns_are_kept_edited_and_exported(race, desk, tmp_path):
    """R1"""
    (tmp_path / "in.csv").write_text(ENTRIES)
    imported = race("import runners in.csv --column 'Shirt size=extra' --column Notes=medical")
    assert "Columns ignored: “=Reg”." in imported.stderr
    assert race("import runners in.csv --keep-rest").stdout.startswith("0 added, 2 changed")
    race("runner add --name 'Cy Dunn' --number 3")
    race("runner edit 1 --club Striders --extra 'shirt size=XL' --extra '=Reg=a=b'")
    assert_refused(race("runner edit 1 --extra Shoe=9", succeeds=False), "No column “Shoe”")
    assert [each["extra"] for each in race("runner list --format json")] == [
        {"Shirt size": "XL", "Notes": "Asthma", "=Reg": "a=b"},
        {},
        {"Shirt size": "L", "=Reg": "=1+1"},
    ]

    headings, *rows = csv.reader(race("runner list --format csv").stdout.splitlines())
    assert headings[-4:] == ["category", "Shirt size", "Notes", "'=Reg"]
    assert rows[-1][-3:] == ["L", "", "'=1+1"]
    race("runner list --search asthma --column name --column 'shirt size' --output out.xlsx")
    sheet = CalamineWorkbook.from_path(tmp_path / "out.xlsx").get_sheet_by_index(0)
    assert sheet.to_python() == [["name", "Shirt size"], ["Ann Lee", "XL"]]
    assert "Event" not in race("runner list").stdout + race("runner show 1").stdout

    finish(desk, 1, "3:00:00")
    assert "extra" not in race("results --format json")[0]


def test_columns_are_added_counted_and_removed(race, two_events):
    assert race("runner column count 'shirt size' --format json") == [
        {"value": "M", "runners": 1, "events": {"Marathon": 1, "Half": 0}},
        {"value": "L", "runners": 1, "events": {"Marathon": 0, "Half": 1}},
    ]
    assert "kept as medical" in race("runner column add Allergies").stderr
    race("runner column edit Notes --no-medical")
    assert_refused(race("runner column remove =Reg", succeeds=False), "2 runners", "--with-values")
    race("runner column remove =Reg --with-values")
    assert race("runner column list --format json") == [
        {"heading": "Shirt size", "medical": False, "filled_in": 2},
        {"heading": "Notes", "medical": False, "filled_in": 1},
        {"heading": "Allergies", "medical": True, "filled_in": 0},
    ]


def test_lists_name_the_event_after_their_other_columns(race, two_events):
    assert race("start-list --format csv").stdout.startswith(
        "number,name,club,category,wave,event\n"
    )
    assert race("on-course --format csv").stdout.splitlines()[:2] == [
        "number,name,category,phone,emergency_contact,emergency_phone,event,medical",
        "1,Ann Lee,,,Sam Lee,,Marathon,Asthma",
    ]
    assert "Half" in race("runner list").stdout


def test_a_move_is_announced_with_what_comes_along(race, desk, two_events):
    finish(desk, 1001, "1:40:00")
    said = race("runner edit 1001 --event Marathon").stderr
    assert "has moved from Half to Marathon" in said
    assert "Number 1001 is in the range of Half" in said
    assert "1:40:00, which now counts in Marathon" in said


@needs_qt
@needs_pdf_reader
def test_papers_name_the_event_and_only_one_has_medical_notes(race, two_events, tmp_path):
    sheets = "runner collection-sheets --tables 3 --column 'Shirt size'"
    for command in ("on-course", "start-list", "numbers", sheets):
        said = race(f"{command} --output out.pdf").stderr
        pages = pages_of(tmp_path / "out.pdf")
        assert "Half" in " ".join(pages)
        assert ("Asthma" in " ".join(pages)) == (command == "on-course")
    assert "too few initials for 3 tables" in said
    assert "table 1: A–Q" in pages[0]
    assert "Roe, Bob 1001 Half L" in pages[1]
    refused = race("runner collection-sheets --column Notes --output no.pdf", succeeds=False)
    assert_refused(refused, "“Notes” is medical")
    assert not (tmp_path / "no.pdf").exists()
