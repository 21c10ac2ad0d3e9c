"""The commands of a race with several events, run as real processes (R1, R2)."""

import json
import shlex
from datetime import datetime, timedelta

import pytest

from tests.support.system import assert_refused, clubroom


@pytest.fixture
def race(race_file):
    def run(command, succeeds=True, **options):
        result = clubroom("race", "--db", race_file, *shlex.split(command), **options)
        if succeeds:
            assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    return run


def test_a_morning_of_three_events(race):
    race("init --name Spring --date 2027-04-18 --event Ten --distance 10k")
    race("event add Half --distance half --numbers 1000-1999 --bands 18,40")
    race("event add 'Fun run' --distance 800m --minimum-age 4 --bands U9,U12")
    assert race("runner add --name Ann --event half --sex F --age 41").stdout == "1000\n"
    assert race("runner add --name Bo").stdout == "1\n"
    assert [
        [each[key] for key in ("name", "metres", "runners")]
        for each in race("event list --format json")
    ] == [["Ten", 10000, 1], ["Half", 21097.5, 1], ["Fun run", 800, 0]]

    now = datetime.now()
    race(f"start --event Ten --at {now - timedelta(minutes=40):%Y-%m-%dT%H:%M:%S}")
    race(f"start --event Half --at {now - timedelta(hours=25):%Y-%m-%dT%H:%M:%S}")
    race("line record", stdin="\n1000\n\n1\n")
    rows = race("results --format json")
    assert [(each["event"], each["category"], each["place"]) for each in rows] == [
        ("Ten", None, 1),
        ("Half", "F 40+", 1),
    ]
    assert [each["time"].rpartition(":")[0] for each in rows] in (
        ["0:40", "25:00"],
        ["0:41", "25:01"],
    )
    assert [each["name"] for each in race("results --event Half --format json")] == ["Ann"]

    assert_refused(race("start --event Ultra", succeeds=False), "no event “Ultra”")
    assert_refused(race("event add Far --distance 10m", succeeds=False), "For miles, write mi")
    assert_refused(race("event remove Half", succeeds=False), "Half has 1 runner")


def test_the_only_event_has_the_main_start(race):
    race("init --name Spring --date 2027-04-18")
    assert "the main start" in race("start --event marathon").stderr
    assert_refused(race("start", succeeds=False), "The main start was at")


def test_init_says_when_the_events_usual_name_does_not_fit_its_distance(race):
    said = race("init --name Spring --date 2027-04-18 --distance half").stderr
    assert "named Marathon, though the distance is half marathon" in said
