"""The commands for checkpoints, splits and the referee, run as real processes (R2)."""

import json
import shlex
from datetime import datetime, timedelta

import pytest

from tests.race.checkpoints import add_bridge_and_mill
from tests.race.helpers import ENTRIES
from tests.support.system import assert_refused, clubroom


@pytest.fixture
def race(race_file, import_file):
    import_file("runners", ENTRIES)

    def run(command, *more, succeeds=True):
        result = clubroom("race", "--db", race_file, *shlex.split(command), *more)
        if succeeds:
            assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    return run


def test_checkpoints_are_set_out_and_their_splits_published(race, tmp_path):
    race("checkpoint add Mill --at 30k")
    race("checkpoint add '<Bridge>' --at 10k")
    race("checkpoint edit mill --name 'Old Mill' --at 20mi")
    assert [(each["name"], each["metres"]) for each in race("checkpoint list --format json")] == [
        ("<Bridge>", 10000),
        ("Old Mill", 32186.88),
    ]
    (times := tmp_path / "times.csv").write_text("Bib,Bridge,B,Time\n10,48:10,2:40:00,3:35:00\n")
    race("import times --column B=split_oldmill", times)
    (row,) = race("results --format json")
    assert row["splits"] == {"<Bridge>": "0:48:10", "Old Mill": "2:40:00"}
    headings, line = race("results --format csv").stdout.splitlines()
    assert headings.endswith(",official_time,split_<Bridge>,split_Old Mill,pace")
    assert line.endswith(",0:48:10,2:40:00,8:12 per mile")
    race("results --output", page := tmp_path / "results.html")
    assert "&lt;Bridge&gt; 0:48:10 (7:45/mile)" in page.read_text("utf-8")
    assert [each["leg"] for each in race("split list 10 --format json")] == [
        "0:48:10",
        "1:51:50",
        "0:55:00",
    ]
    assert_refused(race("checkpoint remove oldmill", succeeds=False), "has 1 split")
    assert_refused(race("split set 10 Weir 1:00:00", succeeds=False), "no checkpoint “Weir”")
    race("checkpoint remove oldmill --with-splits")


def test_the_course_and_the_referee(race, desk, import_file):
    add_bridge_and_mill(desk)
    race(f"start --at {datetime.now() - timedelta(hours=5):%Y-%m-%dT%H:%M:%S}")
    import_file("times", "Bib,Bridge,Time\n200,,2:10:00\n10,0:45:00,3:00:00\n")
    race("split set 406 bridge 40:00")
    (row,) = race("on-course --format json")
    assert (row["number"], row["last_seen"], row["due"]) == ("406", "Bridge", "finish")
    assert row["minutes_overdue"] > 100
    assert [each["why"] for each in race("referee list --format json")] == ["Not seen at Bridge."]
    assert "Or use “race referee list”." in race("results").stderr
    assert "referee list" not in " ".join(map(str, desk.unresolved()))
    race("referee accept 200")
    assert race("referee list --format json") == []
    assert_refused(race("referee disqualify 10", succeeds=False), "is not flagged")
    race("referee disqualify 200")
    race("referee reinstate 200")
    assert [each["time"] for each in race("referee list --all --format json")] == ["2:10:00"]
