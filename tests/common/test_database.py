"""A database in a file: its writers, its migrations, and the files that it refuses."""

import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import Column, Date, DateTime, ForeignKey, Integer, MetaData, Table, Text

from clubroom.common.db.database import Database, Schema, reports_damage
from clubroom.common.db.location import read_location
from clubroom.common.db.stand_ins import errors_naming
from clubroom.common.db.tables import revision_table
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.errors import StorageError
from tests.support.system import QUERY_MARK


def create_tables(operations):
    operations.create_table(
        "parents", Column("id", Integer, primary_key=True), Column("count", Integer)
    )
    operations.create_table(
        "children", Column("parent", Integer, ForeignKey("parents.id", ondelete="CASCADE"))
    )
    operations.execute("INSERT INTO parents VALUES (1, 0)")
    operations.execute("INSERT INTO children VALUES (1)")


def rebuild_parents(operations):
    with operations.batch_alter_table("parents", recreate="always") as parents:
        parents.add_column(Column("name", Text))


VERSION_1 = Schema("test", [create_tables])
VERSION_2 = Schema("test", [create_tables, rebuild_parents])


@pytest.fixture
def path(tmp_path):
    return tmp_path / f"a café{QUERY_MARK} #1" / "test.db"


def query(database, statement):
    with database.reading() as connection:
        return connection.exec_driver_sql(statement).all()


def test_eight_writers_from_the_very_first_use_lose_nothing(path):
    def count_up(_):
        database = Database(path, VERSION_1)
        for _ in range(15):
            with database.writing() as connection:
                count = connection.exec_driver_sql("SELECT count FROM parents").scalar()
                connection.exec_driver_sql("UPDATE parents SET count = ?", (count + 1,))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(count_up, range(8)))
    assert query(Database(path, VERSION_1), "SELECT count FROM parents") == [(120,)]


def test_a_migration_keeps_children_and_makes_a_backup_first(path):
    query(Database(path, VERSION_1), "SELECT 1")
    assert query(Database(path, VERSION_2), "SELECT * FROM parents, children") == [(1, 0, None, 1)]
    backup = Database(path.with_name("test.db.version-1"), VERSION_1)
    assert query(backup, "SELECT * FROM parents") == [(1, 0)]


@pytest.mark.parametrize(("is_backup", "count"), [(False, 1), (True, 0)])
def test_an_upgrade_is_announced_once_with_its_copy(path, caplog, is_backup, count):
    for schema in (VERSION_1, VERSION_2, VERSION_2):
        query(Database(path, schema, is_backup=is_backup), "SELECT 1")
    assert [f"{path}.version-1" in notice for notice in caplog.messages] == [True] * count


def test_trouble_with_a_draft_names_the_file_that_it_stands_in_for(tmp_path):
    with (
        pytest.raises(StorageError, match=r"next\.race is a folder"),
        errors_naming(tmp_path / "next.race", instead_of=tmp_path),
    ):
        query(Database(tmp_path, VERSION_1), "SELECT 1")


def test_a_migration_that_fails_changes_nothing(path):
    def fail(_):
        raise ZeroDivisionError

    query(Database(path, VERSION_1), "SELECT 1")
    with pytest.raises(ZeroDivisionError):
        query(Database(path, Schema("test", [create_tables, rebuild_parents, fail])), "SELECT 1")
    assert query(Database(path, VERSION_1), "SELECT * FROM parents") == [(1, 0)]


def test_foreign_keys_are_on(path):
    database = Database(path, VERSION_1)
    with database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM parents")
    assert query(database, "SELECT * FROM children") == []


def test_a_full_disk_leaves_no_half_change(path):
    database = Database(path, VERSION_1)

    def overfill():
        with database.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
            connection.exec_driver_sql("DELETE FROM children")
            connection.exec_driver_sql("UPDATE parents SET count = zeroblob(100000)")

    with pytest.raises(StorageError, match="Free some disk space"):
        overfill()
    assert query(database, "SELECT * FROM children") == [(1,)]


def test_ctrl_c_in_mid_query_rolls_the_change_back_at_once(path, monkeypatch):
    """The query is kept alive by the error, and SQLite would not close its connection till then."""
    database = Database(path, VERSION_1)

    def interrupted(cursor, statement, *_):
        cursor.execute(statement)
        raise KeyboardInterrupt

    def change():
        with database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM children")
            with monkeypatch.context() as patches:
                patches.setattr(connection.dialect, "do_execute", interrupted)
                connection.exec_driver_sql("SELECT * FROM sqlite_master")

    with pytest.raises(KeyboardInterrupt) as _kept_alive:
        change()
    assert list(path.parent.iterdir()) == [path]  # No journal is left.
    assert query(database, "SELECT * FROM children") == [(1,)]


def make_newer_version(path):
    query(Database(path, VERSION_2), "SELECT 1")


def test_nothing_is_written_once_a_newer_clubroom_has_upgraded_the_open_data(either_database):
    location = read_location(either_database)
    older = Database(location, VERSION_1)
    query(older, "SELECT 1")
    newer = Schema(VERSION_1.application, [*VERSION_1.migrations, lambda _operations: None])
    query(Database(location, newer), "SELECT 1")
    with pytest.raises(StorageError, match="newer Clubroom"), older.writing() as connection:
        connection.exec_driver_sql("DELETE FROM parents")
    assert query(older, "SELECT id FROM parents") == [(1,)]


def make_other_applications_database(path):
    query(Database(path, Schema("other", [create_tables])), "SELECT 1")


def make_other_programs_database(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def make_spoilt_version(path):
    with Database(path, VERSION_1).writing() as connection:
        connection.exec_driver_sql("UPDATE clubroom_schema SET version = 'x'")


def make_truncated_file(path):
    query(Database(path, VERSION_1), "SELECT 1")
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (make_newer_version, "newer Clubroom"),
        (make_other_applications_database, "another kind of data"),
        (make_other_programs_database, "another kind of data"),
        (make_spoilt_version, "is damaged"),
        (make_truncated_file, "is damaged"),
        (lambda path: path.write_text("Dear diary" * 99), "is damaged"),
        (lambda path: path.write_text("x"), "is damaged"),
    ],
)
def test_a_file_that_is_not_ours_to_use_is_named_and_left_untouched(path, make, cause):
    path.parent.mkdir()
    make(path)
    before = path.read_bytes()
    with (
        pytest.raises(StorageError, match=rf"test\.db .*{cause}"),
        Database(path, VERSION_1).writing(),
    ):
        pass
    assert path.read_bytes() == before


def read_with_a_reader_that_raises(error, path):
    @reports_damage
    def read_rows():
        raise error

    with Database(path, VERSION_1).reading():
        read_rows()


def test_a_stored_value_that_makes_no_sense_is_damage(path):
    with pytest.raises(StorageError, match=r"test\.db is damaged"):
        read_with_a_reader_that_raises(ValueError, path)


@pytest.mark.parametrize("kind", [Date, DateTime])
@pytest.mark.parametrize("stored", ["'May'", "5", "2.5", "x'ff00'"])
def test_a_date_that_is_none_is_damage_whatever_its_type(path, kind, stored):
    def create_diary(operations):
        revision_table(MetaData()).create(operations.get_bind())
        operations.execute("INSERT INTO changes VALUES (0)")
        operations.create_table("diary", Column("day", kind))
        operations.execute(f"INSERT INTO diary VALUES ({stored})")

    database = Database(path, Schema("test", [create_diary]))
    with pytest.raises(StorageError, match=r"test\.db is damaged"), database.reading() as reading:
        Transaction(reading).rows(Table("diary", MetaData(), Column("day", kind)))


@pytest.mark.parametrize("fault", [TypeError, AttributeError])
def test_a_fault_in_a_reader_is_not_called_damage(path, fault):
    with pytest.raises(fault):
        read_with_a_reader_that_raises(fault, path)


def test_a_file_deleted_while_open_is_said_to_be_gone_and_is_not_made_again(path):
    database = Database(path, VERSION_1)
    query(database, "SELECT * FROM children")
    path.unlink()
    with pytest.raises(StorageError, match="has been moved, deleted or emptied"):
        query(database, "SELECT * FROM children")
    assert not path.exists()
