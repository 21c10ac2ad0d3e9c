"""The commands on a bad morning: scanners of every kind, and a server that is down or frozen."""

import json
import shlex
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from clubroom.common.domain.errors import UnreachableError
from clubroom.race.cli.timing.scanner_input import split_into_entries
from clubroom.race.cli.wiring import desk_at
from clubroom.race.storage.store import SqlRaceStores
from tests.race.helpers import ENTRIES, enter
from tests.race.test_day_commands import comes_true
from tests.support.crashes import Recording
from tests.support.pdf import needs_pdf_reader, pages_of
from tests.support.system import clubroom, needs_pseudo_terminal, needs_qt, only_on_linux

needs_proc = only_on_linux("needs /proc to find the server's processes")


@pytest.fixture
def race_at(desk, import_file, tmp_path, monkeypatch):
    """A function that runs a command on the race at a location, and gives how it went."""
    monkeypatch.chdir(tmp_path)
    import_file("runners", ENTRIES)

    def run(location, command, stdin=""):
        result = clubroom("race", "--db", location, *shlex.split(command), stdin=stdin)
        assert result.returncode == 0, result.stderr
        return result

    return run


@pytest.fixture
def server(race_at, location, postgres):
    """The address of a server to which the race has been moved, an hour after its start."""
    url = postgres.new_database()
    race_at(location, "start --at=-3600")
    race_at(location, f"copy {url}")
    return url


def rows_of(result, *fields):
    return [tuple(row[field] for field in fields) for row in json.loads(result.stdout)]


@pytest.mark.parametrize(
    ("sent", "entries"),
    [
        ("\n10\n\n200", ["", "10", "", "200"]),
        ("\r\n10\r\n\r\n200\r\n", ["", "10", "", "200"]),
        ("\r10\r\r200\r", ["", "10", "", "200"]),
        ("10\t200\t\r\n\n", ["10", "200", ""]),
        ("\x0210\x03\r\n", ["10"]),
        ("10\n\r200\n\r", ["10", "200"]),
        ("10\n\x04", ["10"]),
        ("10\n\x04\n200\x04\n \n", ["10", "200", ""]),
    ],
)
def test_only_a_line_ending_by_itself_takes_a_time(sent, entries):
    assert list(split_into_entries((character, 0) for character in sent)) == entries


def test_enter_a_moment_after_a_scan_that_ended_with_tab_takes_a_time():
    assert list(split_into_entries([("7", 0), ("\t", 0), ("\r", 0.5)])) == ["7", ""]


def test_a_piped_end_of_transmission_takes_no_row(race_at, location):
    """R2"""
    race_at(location, "line record", "10\r\n\x04")
    assert rows_of(race_at(location, "line list --format json"), "number") == [("10",)]


@needs_pseudo_terminal
def test_a_scanner_on_a_terminal_takes_no_time_whatever_it_ends_with(race_at, location):
    """R2"""
    from tests.support.terminal import Terminal

    race_at(location, "start --at=-3600")
    with Terminal("race", "--db", location, "line", "record") as terminal:
        terminal.expect("Ctrl-D ends")
        terminal.press("\r10\r\n200\t")
        terminal.expect("Time in row 1", "Inés Ruiz", "Tom Vale")
        terminal.press("4x\x7f06\r\x04")
        assert terminal.exit_status() == 0
        assert terminal.is_restored()
    rows = rows_of(race_at(location, "line list --format json"), "number", "time")
    assert [(number, bool(time)) for number, time in rows] == [
        ("10", True),
        ("200", False),
        ("406", False),
    ]


@needs_qt
@needs_pdf_reader
def test_what_was_recorded_with_the_server_down_has_names_and_is_in_the_results(
    race_at, server, postgres, tmp_path
):
    """R2, R10"""
    race_at(server, "runner add --name 'Late Entry' --number 7")
    postgres.crash()
    try:
        assert "Number 7 in row 1: Late Entry" in race_at(server, "line record", "\n7\n").stdout
    finally:
        postgres.start()
    race_at(server, "certificates --output all.pdf")
    assert "Late Entry finished" in pages_of(tmp_path / "all.pdf")[0]


@needs_qt
@needs_pdf_reader
def test_every_form_of_the_results_marks_an_unknown_finisher(race_at, location, tmp_path):
    """R2"""
    race_at(location, "start --at=-3600")
    race_at(location, "line record", "\n?\n\n10\n")
    result = race_at(location, "results --format json")
    assert rows_of(result, "place", "number", "name") == [
        (1, "?", "Unknown finisher"),
        (2, "10", "Inés Ruiz"),
    ]
    notice = "1 unknown finisher holds an overall place"
    assert notice in result.stderr
    for command in ("results --output r.csv", "results --output r.xlsx", "results --output r.html"):
        assert notice in race_at(location, command).stderr
    assert notice in (tmp_path / "r.html").read_text("utf-8")
    assert "1,?," in (tmp_path / "r.csv").read_text("utf-8")
    for command in ("results", "prizes", "slip 10"):
        assert notice in race_at(location, f"{command} --output paper.pdf").stderr
        page = pages_of(tmp_path / "paper.pdf")[0]
        is_slip = command.startswith("slip")
        assert (notice in page, "places may change" in page) == (not is_slip, is_slip)


def test_two_desks_times_and_a_missing_change_are_settled_by_command(
    race_at, location, tmp_path, monkeypatch
):
    race_at(location, "start --at=-3600")
    race_at(location, "line record", "\n10\n")
    monkeypatch.setenv("CLUBROOM_HOME", str(tmp_path / "second desk"))
    race_at(location, "line record", "\n")
    assert "more than one desk" in race_at(location, "prizes").stderr
    (first_desk,), *_ = rows_of(race_at(location, "line log --format json"), "desk")
    race_at(location, f"line keep-times {first_desk}")
    assert "more than one desk" not in race_at(location, "prizes").stderr
    assert rows_of(race_at(location, "line missing --format json")) == []


@needs_proc
@pytest.mark.parametrize("answers_new_connections", [False, True])
def test_a_frozen_server_is_out_of_reach_until_it_thaws(server, postgres, answers_new_connections):
    """R10"""
    store = SqlRaceStores().at(server)
    with ExitStack() as freezing, pytest.raises(UnreachableError, match="stopped answering"):
        read_while(store, lambda: freezing.enter_context(postgres.frozen(answers_new_connections)))
    assert comes_true(lambda: can_be_read(store))


def can_be_read(store):
    try:
        return store.has_race
    except UnreachableError:
        return False


def read_while(store, mishap):
    with store.reading() as work:
        mishap()
        work.settings.race()


@needs_proc
def test_commands_end_on_a_frozen_server_with_their_changes_safe(race_at, server, postgres):
    """R10"""
    shop = postgres.new_database()
    clubroom("sign", "--db", shop, "advert", "Buns", "--days", "2")
    recording = Recording(server)
    recording.confirm("", 10)
    with postgres.frozen(), ThreadPoolExecutor() as threads:
        board = threads.submit(clubroom, "sign", "--db", shop, "run", "--board", "dummy")
        assert all(recording.confirm("", 200))
        recording.end()
        assert recording.process.returncode == 0
        assert "Can't use" in board.result(timeout=60).stderr
    assert rows_of(race_at(server, "results --format json"), "number") == [("10",), ("200",)]


def test_a_long_wait_for_another_desk_is_not_taken_for_a_frozen_server(server):
    with ThreadPoolExecutor(1) as thread, SqlRaceStores().at(server).changing():
        entering = thread.submit(enter, desk_at(server), "Pat Lee")
        time.sleep(3)  # Longer than a silence that is looked into.
    assert entering.result().name == "Pat Lee"
