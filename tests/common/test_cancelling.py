"""Waiting for a busy database, and cancelling work before and after it has committed."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial

import pytest
import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.domain.cancellation import Cancellation, CancelledError
from clubroom.common.domain.errors import StorageError
from tests.common.notes import Notes

# Half a second is the aim. The rest is for a busy computer.
SECONDS_TO_STOP = 1.5


@pytest.fixture
def notes(either_database):
    return Notes(either_database)


@pytest.fixture
def other_desk(either_database):
    return Notes(either_database).database


@pytest.fixture
def cancellation():
    return Cancellation()


@pytest.fixture
def start_waiting(cancellation):
    """Starts work on a thread of its own, sees that it is held up, and returns its future."""

    def run(work):
        with cancellation.made_current():
            return work()

    def start(work):
        outcome = threads.submit(run, work)
        assert not wait([outcome], 0.5).done
        return outcome

    with ThreadPoolExecutor(4) as threads:
        yield start


def test_cancel_ends_the_wait_for_another_writer(notes, other_desk, cancellation, start_waiting):
    with other_desk.writing():
        saving = start_waiting(lambda: notes.add("cancelled"))
        cancellation.request()
        with pytest.raises(CancelledError, match=r"^Cancelled\. Nothing was changed\.$"):
            saving.result(SECONDS_TO_STOP)
    notes.add("later")
    assert notes.read() == ["later"]


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM notes"])
def test_cancel_ends_the_wait_for_another_program_that_holds_or_reads_the_file(
    tmp_path, cancellation, start_waiting, hold
):
    notes = Notes(str(tmp_path / "notes.db"))
    with closing(sqlite3.connect(tmp_path / "notes.db")) as other_program:
        other_program.executescript(hold)
        saving = start_waiting(lambda: notes.add("cancelled"))
        cancellation.request()
        with pytest.raises(CancelledError):
            saving.result(SECONDS_TO_STOP)
    assert notes.read() == []


def test_a_save_that_waits_for_a_reader_of_the_file_goes_through_afterwards(
    tmp_path, start_waiting
):
    notes = Notes(str(tmp_path / "notes.db"))
    with closing(sqlite3.connect(tmp_path / "notes.db")) as other_program:
        other_program.executescript("BEGIN; SELECT * FROM notes")
        saving = start_waiting(lambda: notes.add("kept"))
    saving.result()
    assert notes.read() == ["kept"]


def test_cancel_in_mid_change_rolls_it_back(notes, cancellation):
    def change():
        with cancellation.made_current(), notes.database.writing() as connection:
            connection.exec_driver_sql("INSERT INTO notes (words) VALUES ('cancelled')")
            cancellation.request()

    with pytest.raises(CancelledError):
        change()
    assert notes.read() == []


def test_work_that_has_committed_is_finished_in_spite_of_cancel(
    notes, other_desk, cancellation, start_waiting
):
    with cancellation.made_current():
        notes.add("first half")
    with other_desk.writing():
        saving = start_waiting(lambda: notes.add("second half"))
        cancellation.request()
        assert not wait([saving], 0.6).done
    saving.result()
    cancellation.raise_if_cancelled()  # As a report of progress would.
    assert notes.read() == ["first half", "second half"]


def test_work_that_has_only_read_and_backed_up_can_be_cancelled(notes, cancellation, tmp_path):
    with cancellation.made_current():
        notes.read()
        notes.database.back_up(tmp_path / "backup.db")
        cancellation.request()
        with pytest.raises(CancelledError):
            notes.add("cancelled")


def test_cancel_in_a_reader_is_not_called_damage(cancellation):
    cancellation.request()
    with pytest.raises(CancelledError):
        reports_damage(cancellation.raise_if_cancelled)()


def test_a_writer_gives_up_in_the_end(either_database, other_desk, monkeypatch):
    for backend in ("sqlite", "postgres"):
        monkeypatch.setattr(f"clubroom.common.db.{backend}.SECONDS_TO_WAIT", 1)
    notes = Notes(either_database)
    began = time.monotonic()
    with other_desk.writing(), pytest.raises(StorageError, match="has been holding"):
        notes.add("too late")
    assert time.monotonic() - began >= 1


def test_a_server_takes_waiting_writers_in_the_order_they_came(postgres, start_waiting):
    address = postgres.new_database()
    notes = Notes(address)
    with Notes(address).database.writing():
        saves = [start_waiting(partial(notes.add, letter)) for letter in "abcd"]
    wait(saves)
    assert notes.read() == list("abcd")


def test_a_free_server_is_locked_with_one_statement(postgres):
    notes = Notes(postgres.new_database())
    with notes.database.reading() as connection:
        engine = connection.engine
    statements = []

    @sql.event.listens_for(engine, "before_cursor_execute", named=True)
    def record(statement, **_):
        statements.append(statement)

    with notes.database.writing():
        pass
    assert len(statements) == 1
