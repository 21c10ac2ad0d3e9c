"""Tests of the race desk's commands for race day, run as real processes."""

import json
import shlex
import signal
import subprocess
import time
from random import Random

import pytest

from tests.race.helpers import ENTRIES
from tests.support.crashes import kill_while_recording, stop_the_server_while_recording
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.postgres import PASSWORD
from tests.support.system import (
    CLUBROOM,
    IS_WINDOWS,
    assert_refused,
    clubroom,
    needs_program,
    needs_qt,
)


@pytest.fixture
def race(desk, import_file, location, tmp_path, monkeypatch):
    """A function that runs a command on a race of three runners, and gives its JSON or its text."""
    monkeypatch.chdir(tmp_path)
    import_file("runners", ENTRIES)

    def run(command, stdin=""):
        result = clubroom("race", "--db", location, *shlex.split(command), stdin=stdin)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout) if "json" in command else result.stdout

    return run


def comes_true(condition):
    """Wait for up to ten seconds for a condition to hold, and say whether it did."""
    for _ in range(200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def test_a_race_is_timed_mended_and_checked_against_a_stopwatch(race, tmp_path):
    """R2"""
    race("wave add --name Elite --first 200 --last 299")
    race("start --at=-9000")
    race("start elite --at=-9600")
    race("check-in 10 200 406")
    assert "Number 200 in row 1: Tom Vale" in race("line record", "\n\n\n200\n200\n10\n")
    race("line delete-number 2")
    race("line swap 1 2")
    race("line undo")
    times = {each["number"]: each["time"][:5] for each in race("results --format json")}
    assert times == {"10": "2:30:", "200": "2:40:"}
    assert [each["number"] for each in race("on-course --format json")] == ["406"]
    assert [each["state"] for each in race("line log --format json")][-2:] == ["Undone", None]
    (tmp_path / "watch.txt").write_text("Laps\n2:10:00.5\n2:59:00.0\n")
    race("line import --times watch.txt")
    conflict = race("conflicts --format json")[1]
    assert (conflict["stopwatch"], conflict["counts"]) == ("2:10:01", "tapped")
    assert race("prizes --overall 1 --format json")[0]["name"] == "Inés Ruiz"


def test_the_web_page_follows_the_finishers_and_is_provisional_until_declared(
    race, location, tmp_path
):
    page = tmp_path / "live.html"
    command = [*CLUBROOM, "race", "--db", location, "publish", "live.html"]
    with subprocess.Popen(command) as publisher:
        try:
            assert comes_true(page.exists)
            assert comes_true(lambda: "Provisional" in page.read_text("utf-8"))
            race("time set 406 4:00:00")
            assert comes_true(lambda: "Órla Finch" in page.read_text("utf-8"))
            race("declare final")
            assert comes_true(lambda: "Provisional" not in page.read_text("utf-8"))
        finally:
            # Windows can't send Ctrl-C to a process, and this ends it at once instead.
            publisher.send_signal(signal.SIGTERM if IS_WINDOWS else signal.SIGINT)
    assert IS_WINDOWS or publisher.returncode == 0


@needs_qt
@needs_pdf_reader
@needs_program("zbarimg")
def test_race_numbers_scan_as_themselves(race, tmp_path):
    race("runner add --name Pat --number F7")
    race("numbers --output bibs.pdf")
    subprocess.run(["pdftoppm", "-r", "100", "-png", "bibs.pdf", "bib"], check=True)
    scanned = subprocess.check_output(
        ["zbarimg", "-q", "--raw", "--nodbus", *tmp_path.glob("bib-*.png")]
    )
    assert sorted(scanned.split()) == [b"10", b"200", b"406", b"F7"]
    assert "Inés Ruiz" in pages_of(tmp_path / "bibs.pdf")[0]


@needs_qt
@needs_pdf_reader
@needs_program("zbarimg")
def test_numbers_of_every_length_scan_as_themselves_even_if_they_begin_with_99(race, tmp_path):
    """R2"""
    chance = Random(251)
    already_entered = {"10", "200", "406"}
    numbers = set(already_entered)
    for length in range(1, 10):
        # In Code 128 the values 99, 100 and 101 are also commands.
        for opening in ("99", "9999", "100", "101", "199", *"123456789"):
            digits = (opening + str(chance.randrange(10**9)).zfill(9))[:length]
            numbers |= {digits, chance.choice(("F", "WC", "ELITE")) + digits}
    entries = "".join(f"{each},Entrant {each}\n" for each in sorted(numbers - already_entered))
    (tmp_path / "many.csv").write_text("number,name\n" + entries)
    race("import runners many.csv")
    race("numbers --output bibs.pdf")
    subprocess.run(["pdftoppm", "-r", "100", "-gray", "bibs.pdf", "bib"], check=True)
    scanned = subprocess.check_output(
        ["zbarimg", "-q", "--raw", "--nodbus", *tmp_path.glob("bib-*.pgm")], text=True
    )
    assert len(numbers) > 200
    assert sorted(scanned.split()) == sorted(numbers)


@needs_qt
@needs_pdf_reader
def test_race_days_paper(race, tmp_path):
    race("time set 10 3:10:00")
    for command, words in (
        ("slip 10", ["3:10:00", "1st woman aged 35–39", "provisional"]),
        ("start-list", ["Tom Vale", "M 18–34"]),
        ("on-course", ["2 runners", "Emergency"]),
        ("prizes", ["Overall", "Inés Ruiz"]),
    ):
        race(f"{command} --output paper.pdf")
        (page,) = pages_of(tmp_path / "paper.pdf")
        assert [each for each in words if each not in page] == []


def test_no_confirmed_tap_is_lost_or_doubled_by_a_kill(either_database):
    """R10"""
    clubroom("race", "--db", either_database, "init", "--name", "Spring", "--date", "2027-04-18")
    clubroom("race", "--db", either_database, "start")
    assert kill_while_recording(either_database, 3, Random(1)) >= 6


def test_no_confirmed_tap_is_lost_or_doubled_when_the_server_stops(race, postgres):
    """R10"""
    url = postgres.new_database()
    race("start")
    race(f"copy {url}")
    stop_the_server_while_recording(postgres, url, 20)


def test_a_backup_is_restored_by_command(race):
    backup = race("backup make").strip()
    race("runner remove 10")
    race(f"backup restore {shlex.quote(backup)}")
    assert race("runner show 10 --format json")["name"] == "Inés Ruiz"


def test_a_password_is_never_shown_or_kept(postgres, home):
    url = postgres.new_database()
    with_wrong_password = url.replace(PASSWORD, f"{PASSWORD}@/x")
    results = [
        clubroom("race", "--db", url, "init", "--name", "Spring", "--date", "2027-04-18"),
        clubroom("race", "--db", url, "line", "record", stdin="\n"),
        clubroom("sign", "--db", url, "client", "list"),
        clubroom("race", "--db", with_wrong_password, "show"),
        clubroom("race", "--db", f"{url}_gone", "show"),
        clubroom("race", "--db", f"{url}?colour=red", "show"),
        clubroom("race", "--db", url.replace("postgresql", "mysql"), "show"),
        clubroom("race", url, "show"),
    ]
    assert [each.returncode for each in results] == [0, 0, 1, 1, 1, 1, 1, 2]
    refusals = [each for each in results if each.returncode == 1]
    causes = ("another kind", "password", "exist", "colour", "mysql")
    for result, cause in zip(refusals, causes, strict=True):
        assert_refused(result, cause)
    kept = [each.read_bytes() for each in home.rglob("*") if each.is_file()]
    said = [(each.stdout + each.stderr).encode() for each in results]
    assert PASSWORD.encode() not in b"".join(kept + said)
