"""The commands of chip timing, run as real processes (R2)."""

import json
import shlex

import pytest

from tests.support.system import assert_refused, clubroom


@pytest.fixture
def race(race_file, tmp_path):
    def run(command, succeeds=True):
        words = [
            tmp_path / each if each.endswith(".txt") else each for each in shlex.split(command)
        ]
        result = clubroom("race", "--db", race_file, *words)
        if succeeds:
            assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result

    (tmp_path / "runners.txt").write_text("number,name\n1,Ann Ash\n2,Bo Birch\n", "utf-8")
    run("init --name Spring --date 2027-04-18 --distance 5k")
    run("import runners runners.txt")
    return run


def test_a_shared_mat_times_a_race_past_midnight(race, tmp_path):
    (tmp_path / "chips.txt").write_text("9001,1\n9002,2\n", "utf-8")
    reads = "9001,23:45:00\n9001,23:50:12\n9001,00:15:02\n77,00:16:00\n9003,00:20:02\n9002,00:2\n"
    (tmp_path / "mat.txt").write_text(reads, "utf-8")
    imported = race("import reads mat.txt --at start --offset -2")
    assert "Line 6 is damaged" in imported.stderr
    assert "there is no start" in imported.stderr
    race("reads follow mat.txt --at Finish --once")
    race("reads offset 2 -2")
    race("import chips chips.txt")
    race("start --at 2027-04-18T23:50:00")
    assert "later ones do not" in race("chip swap 2 9003 --at 23:00").stderr

    rows = race("results --format json")
    assert [(each["time"], each["chip_time"]) for each in rows] == [
        ("0:25:00", "0:24:50"),
        ("0:30:00", "0:30:00"),
    ]
    counted = [each for each in race("reads show 1 --format json") if each["counts"]]
    assert [(each["point"], each["from_gun"]) for each in counted] == [
        ("start", "0:00:10"),
        ("finish", "0:25:00"),
    ]
    assert [each["chip"] for each in race("chip unknown --format json")] == ["77"]
    assert [each["offset"] for each in race("reads followed --format json")] == [-2]
    assert race("reads damaged --format csv").stdout.count("9002,00:2") == 2
    race("reads remove 2")
    assert race("results --format json") == race("reads followed --format json") == []


def test_a_first_start_on_another_day_says_how_to_give_the_date(race):
    race("set --date 2020-04-19")
    assert "use “start --at 2020-04-19T10:00:00”" in race("start --at 10:00:00").stderr
    assert "use “start" not in race("start --at 2020-04-19T10:00:00").stderr


def test_bad_input_is_refused_with_its_cause(race):
    for command, cause in {
        "import reads runners.txt --at finish": "No line has a chip and a time",
        "import reads gone.txt --at finish": "There is no file",
        "import reads runners.txt --at bridge": "Write start or finish",
        "import reads runners.txt --at finish --offset nan": "is not an offset",
        "chip swap 9 A1": "No runner has number 9",
        "reads remove 1": "There is no input 1",
        "reads follow": "follows no file",
    }.items():
        assert_refused(race(command, succeeds=False), cause)
    assert race("reads list --format json") == []
