"""Whatever goes wrong around it, a command says so plainly and loses nothing."""

import json
import shutil
import signal
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.support.hardship import (
    DISK_FULL,
    INTERRUPTIBLE,
    READ_ONLY,
    contents_of,
    needs_limits,
    start,
)
from tests.support.system import (
    CLUBROOM,
    QUERY_MARK,
    SAMPLES,
    assert_refused,
    clubroom,
    needs_qt,
    needs_signals,
    not_on_windows,
    only_on_linux,
    outcome,
    start_clubroom,
    start_program,
)

DATABASES = {
    "race/default.race": ("race-11.race", "race runner add --name Zoë"),
    "sign/shop.db": ("sign-3.db", "sign advert Buns --days 2"),
    "yahtzee/games.db": ("yahtzee-games-2.db", "yahtzee play --terminal --computer easy"),
}
A_LOST_GAME = "Zoë\np\n1-2\nc\n0\n0\nq\n"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """With data in it, at a path that a URL, a shell or a pattern would misread."""
    home = tmp_path / f"Zoë’s café [100%{QUERY_MARK}#]"
    for name, (sample, _) in DATABASES.items():
        (home / name).parent.mkdir(parents=True)
        shutil.copy(SAMPLES / sample, home / name)
    monkeypatch.setenv("CLUBROOM_HOME", str(home))
    return home


@pytest.fixture(params=[READ_ONLY, DISK_FULL], ids=["read-only", "full"])
def unwritable(request, home):
    """Runs a command that can save nothing, and afterwards checks that nothing changed."""
    before = contents_of(home)
    paths = [home, *home.rglob("*")]
    if request.param == READ_ONLY:
        for path in paths:
            path.chmod(0o555)
    yield lambda command, stdin="": outcome(start([request.param], *command.split()), stdin)
    for path in paths:
        path.chmod(0o755)
    assert contents_of(home) == before


@needs_limits
def test_what_cannot_be_saved_is_refused_and_the_rest_can_still_be_read(unwritable, home):
    for name, (_, command) in DATABASES.items():
        assert_refused(unwritable(command), str(home / name), "try again")
    assert_refused(unwritable(f"race results --output {home.parent}/no/r.csv"), "Can't save")
    assert json.loads(unwritable("race runner list --format json").stdout)
    assert "Can't save" in unwritable("guess play --terminal", A_LOST_GAME).stderr


@needs_limits
def test_a_tap_that_is_saved_nowhere_is_not_confirmed_and_its_time_is_given(unwritable):
    """R10"""
    result = unwritable("race line record", "\n")
    assert result.stdout.startswith("NOT SAVED: Time in row")
    assert result.returncode == 1
    assert result.stderr.splitlines()[-2].count(":") == 2


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])
    return "is damaged"


def from_the_future(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE clubroom_schema SET version = 99")
    return "a newer Clubroom"


def a_folder(path):
    path.unlink()
    path.mkdir()
    return "is a folder"


@pytest.mark.parametrize("spoil", [cut_short, from_the_future, a_folder])
@pytest.mark.parametrize("name", DATABASES)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(home, name, spoil):
    cause, before = spoil(home / name), contents_of(home)
    assert_refused(clubroom(*DATABASES[name][1].split()), str(home / name), cause)
    assert contents_of(home) == before


@pytest.mark.parametrize(("text", "cause"), [("{", "is damaged"), (None, "a newer Clubroom")])
def test_the_race_goes_on_with_a_spoilt_clock_file_and_says_so(home, text, cause):
    clubroom("race", "line", "list")
    (clock,) = home.glob("race/days/*/clock.json")
    clock.write_text(text := text or clock.read_text().replace('"version": 1', '"version": 9'))
    result = clubroom("race", "line", "record", stdin="\n")
    assert (result.returncode, cause in result.stderr, clock.read_text()) == (0, True, text)


@needs_qt
@not_on_windows("Windows has no C locale")
def test_the_c_locale_changes_nothing(home):
    plain = {"LC_ALL": "C", "LANG": "C", "PYTHONIOENCODING": ""}
    number = clubroom("race", "runner", "add", "--name", "Łucja", **plain).stdout.strip()
    assert "Łucja" in clubroom("race", "runner", "show", number, **plain).stdout
    said = clubroom("race", "numbers", number, "--output", home / "é.pdf", **plain).stderr
    assert said == f"Saved 1 page to {home / 'é.pdf'}.\n"


def test_an_old_encoding_gets_the_nearest_letters_but_csv_stays_whole():
    clubroom("race", "runner", "add", "--name", "Łucja")
    for output_format, name in (("table", "Lucja"), ("csv", "Łucja")):
        listing = ("race", "runner", "list", "--format", output_format)
        assert name in clubroom(*listing, PYTHONIOENCODING="ascii").stdout


def test_a_board_stops_quietly_when_its_pipe_closes(tmp_path):
    # New books have no opening hours, so the board has something to print at any time of day.
    run = ("sign", "--db", str(tmp_path / "new.db"), "run", "--board", "dummy")
    board = start_program([*CLUBROOM, *run])  # A forked one would skip Python's last flush.
    board.stdout.readline()
    board.stdout.close()
    with board:
        assert (board.stderr.read(), board.wait()) == ("", 1)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def wait_until_open(process, path):
    descriptors = Path(f"/proc/{process.pid}/fd")

    def is_open():
        with suppress(FileNotFoundError):  # A file was closed while the list was being read.
            return path in (each.resolve() for each in descriptors.iterdir())
        return False

    wait_until(is_open)


@needs_signals
def test_ctrl_c_stops_a_long_import_and_leaves_none_of_it(home, tmp_path):
    rows = "".join(f"{number},Ann Other\n" for number in range(1000, 101_000))
    (entries := tmp_path / "many.csv").write_text(f"number,name\n{rows}")
    before = contents_of(home)
    process = start([INTERRUPTIBLE], "race", "import", "runners", entries)
    wait_until((home / "race/default.race-journal").exists)
    process.send_signal(signal.SIGINT)
    assert_refused(outcome(process), "Stopped.")
    assert contents_of(home) == before


@only_on_linux("needs /proc to see which files a process has open")
def test_ctrl_c_ends_the_wait_for_a_busy_database(home):
    with closing(sqlite3.connect(books := home / "sign/shop.db")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        process = start([INTERRUPTIBLE], "sign", "client", "list")
        wait_until_open(process, books)
        time.sleep(0.3)  # It is now asleep in SQLite.
        process.send_signal(signal.SIGINT)
        process.wait(20)
    assert_refused(outcome(process), "Stopped.")


@needs_signals
def test_ctrl_c_stops_the_solver_and_leaves_no_table(tmp_path):
    advice = ("yahtzee", "advise", "--rules", "yatzy", "--dice", "11666", "--rolls-left", 2)
    process = start([INTERRUPTIBLE], *advice, CLUBROOM_CACHE=str(tmp_path / "cache"))
    assert "Working out" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    assert_refused(outcome(process), "Stopped.")
    assert contents_of(tmp_path / "cache") == {}


def test_two_copies_at_once_keep_both_their_changes():
    def count(listing):
        return len(json.loads(clubroom(*listing.split(), "--format", "json").stdout))

    listings = ("race runner list", "sign message list", "yahtzee history")
    before = list(map(count, listings))
    commands = [each.replace("Buns", f"Buns{n}") for _, each in DATABASES.values() for n in (1, 2)]
    copies = [start_clubroom(*each.split()) for each in commands]
    assert [outcome(each).returncode for each in copies] == [0] * 6
    assert list(map(count, listings)) == [each + 2 for each in before]
