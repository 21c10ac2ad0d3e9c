"""Volunteers' hours and calendar files (R8), through commands that run as real processes."""

import json

import pytest

from clubroom.race.views.file_names import distinct_stems
from tests.race.rota import add_shift, add_volunteer
from tests.support.system import assert_refused, clubroom


@pytest.fixture
def race(desk, race_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: clubroom("race", "--db", race_file, *arguments)


def lines_of(path):
    """A calendar's lines, unfolded as RFC 5545 says."""
    return path.read_bytes().replace(b"\r\n ", b"").decode().split("\r\n")


def value_of(name, lines):
    (line,) = (each for each in lines if each.startswith(f"{name}:"))
    return line.removeprefix(f"{name}:")


def test_hours_are_entered_warned_of_listed_and_corrected(race, desk):
    add_shift(desk, "Bridge", "9", "11")
    assert_refused(race("volunteer", "add", "--name", "Ann", "--availability", "Yes"), "as hours")
    added = race("volunteer", "add", "--name", "Ann", "--roles", "Bags", "--availability", "2-5")
    assert "available 14:00–17:00" in added.stderr
    assigned = race("shift", "assign", "Ann", "--place", "Bridge", "--start", "9")
    assert assigned.returncode == 0
    assert "Ann is on at Bridge, 09:00–11:00, but is only available 14:00–17:00" in assigned.stderr
    assert race("shift", "list", "--format", "csv").stdout.splitlines() == [
        "day,start,end,place,type,needed,filled,crew,outside_hours",
        "2027-04-18,09:00,11:00,Bridge,Marshal,1,1,Ann,Ann",
    ]
    assert "only available" in race("volunteer", "edit", "Ann", "--phone", "0123").stderr
    assert race("volunteer", "edit", "Ann", "--availability", "").stderr == "Saved Ann.\n"
    (ann,) = json.loads(race("volunteer", "list", "--format", "json").stdout)
    assert (ann["phone"], ann["roles"], ann["availability"]) == ("0123", "Bags", None)


def test_a_calendar_is_escaped_and_folded_and_updates_when_sent_again(race, desk, tmp_path):
    place = "Bridge; north, by A\\B " + "é" * 70
    shift = add_shift(desk, place, "9", "11", add_volunteer(desk, "Ann"), add_volunteer(desk, "Bo"))
    path = tmp_path / "ann.ics"
    assert race("volunteer", "schedule", "Ann", "--output", path).returncode == 0
    assert max(map(len, path.read_bytes().split(b"\r\n"))) <= 75
    first = lines_of(path)
    assert value_of("LOCATION", first) == r"Bridge\; north\, by A\\B " + "é" * 70
    assert value_of("SUMMARY", first) == "Marshal: Spring Marathon"
    assert value_of("DTSTART", first) == "20270418T090000"
    assert value_of("DTSTAMP", first).endswith("Z")

    add_shift(desk, "Park", "10", "12", seen=shift)
    race("volunteer", "schedule", "Ann", "--output", path)
    second = lines_of(path)
    assert value_of("DTEND", second) == "20270418T120000"
    assert value_of("UID", second) == value_of("UID", first)
    assert int(value_of("SEQUENCE", second)) > int(value_of("SEQUENCE", first))


def test_everyone_with_a_shift_gets_a_file_of_their_own(race, desk, tmp_path):
    add_volunteer(desk, "Idle")
    assert_refused(race("volunteer", "schedule", "--calendars", "out"), "No volunteer has a shift")
    assert_refused(race("volunteer", "schedule", "Idle", "--output", "a.ics"), "has no shifts")
    crew = [add_volunteer(desk, name) for name in ("Ann Lee", "ann lee", "../../Bo")]
    add_shift(desk, "Bridge", "9", "11", *crew)
    assert "Saved 3 calendars" in race("volunteer", "schedule", "--calendars", "out").stderr
    files = sorted((tmp_path / "out").iterdir())
    assert sorted(each.name for each in files) == ["Ann Lee.ics", "Bo.ics", "ann lee 2.ics"]
    assert len({value_of("UID", lines_of(each)) for each in files}) == 3
    assert race("volunteer", "schedule", "--output", "all.ics").returncode == 2
    assert_refused(race("volunteer", "schedule", "--calendars", files[0]), "Can't make the folder")


def test_file_names_are_safe_everywhere_and_distinct():
    names = ["Zoë O'Neil", "Zoe O'Neil", "Zoe O'Neil 2", "CON", "a/b\\c:d*.", "☺", "-rf", "प्रिया"]
    assert distinct_stems(names) == [
        "Zoë O'Neil",
        "Zoe O'Neil 2",
        "Zoe O'Neil 2 2",
        "CON 2",
        "a b c d",
        "Unnamed",
        "rf",
        "प्रिया",
    ]
