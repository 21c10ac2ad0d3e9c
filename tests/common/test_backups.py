"""The folder of backups that the race desk and the shop sign share."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from clubroom.common.db.backups import BackupFolder, BackupLabel
from tests.support.system import QUERY_MARK


def label(day, source="here"):
    return BackupLabel(datetime(2027, 4, day, 10), "Ann's “10k”: heats", source)


def guess_label(path):
    return label(1) if path.name == "old.db" else None


def make_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE notes (text)")


@pytest.fixture
def folder(tmp_path):
    return BackupFolder(tmp_path, "*.db", 2, guess_label)


def names(folder):
    return [backup.path.name for backup in folder.all()]


def test_a_backup_keeps_its_time_and_title_whatever_it_is_renamed(folder, tmp_path):
    folder.add("first.db", label(5), make_database).path.rename(
        tmp_path / f"100% mine{QUERY_MARK}.db"
    )
    assert [backup.label for backup in folder.all()] == [label(5)]


def test_only_the_latest_from_each_source_are_kept(folder):
    folder.add("copy.db", label(2, source="elsewhere"), make_database)
    for name, day in (("c.db", 3), ("b.db", 4), ("a.db", 5)):
        folder.add(name, label(day), make_database)
    assert names(folder) == ["a.db", "b.db", "copy.db"]


def test_a_new_backup_is_kept_even_if_the_clock_has_gone_back(folder):
    for name, day in (("a.db", 8), ("b.db", 9), ("c.db", 2)):
        folder.add(name, label(day), make_database)
    assert names(folder) == ["b.db", "c.db"]


def test_an_unlabelled_backup_is_listed_and_a_stranger_is_left_alone(folder, tmp_path):
    make_database(tmp_path / "old.db")
    (tmp_path / "stranger.db").write_text("Not a database.")
    assert names(folder) == ["old.db"]
    for name, day in (("a.db", 8), ("b.db", 9)):
        folder.add(name, label(day), make_database)
    assert sorted(path.name for path in tmp_path.glob("*.db")) == ["a.db", "b.db", "stranger.db"]


def test_a_backup_of_a_restored_backup_gets_its_own_label(folder):
    first = folder.add("a.db", label(2), make_database)
    folder.add("b.db", label(3), lambda path: shutil.copy(first.path, path))
    assert [backup.label for backup in folder.all()] == [label(3), label(2)]
