"""Files and optional libraries, where Windows or macOS differs from Linux."""

import errno
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from clubroom.common.db.sqlite import SqliteFile
from clubroom.common.files import whole_files
from tests.support.system import assert_refused, environment


@pytest.mark.parametrize(("is_offered", "expected"), [(True, ["full"]), (False, ["plain"])])
def test_a_mac_syncs_fully_where_the_disk_can(monkeypatch, is_offered, expected):
    syncs = []

    def fcntl(_descriptor, command):
        if not is_offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        syncs.append(command)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        patch.setattr(os, "fsync", lambda _: syncs.append("plain"))
        whole_files.sync_to_disk(3)
    assert syncs == expected


def test_sqlite_is_told_to_sync_fully(tmp_path):
    with SqliteFile(tmp_path / "any.db").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_a_file_is_replaced_once_its_reader_has_finished(tmp_path, monkeypatch):
    """Only Windows has to wait for that."""
    path = tmp_path / "scores.json"
    path.write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr(whole_files, "time", SimpleNamespace(sleep=lambda _: reader.close()))
        whole_files.update_file(path, lambda _: b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(
    ("library", "arguments", "message"),
    [
        ("curses", ["tictactoe", "play", "--terminal"], "needs curses"),
        ("psycopg", ["sign", "--db", "postgresql://a@127.0.0.1:1/b", "show"], "libpq"),
    ],
)
def test_a_missing_optional_library_is_named(tmp_path, library, arguments, message):
    (tmp_path / f"{library}.py").write_text("raise ImportError('There is none here.')")
    result = subprocess.run(
        [sys.executable, "-m", "clubroom", *arguments],
        cwd=tmp_path,  # With -m, its modules come before the real ones.
        input="",
        capture_output=True,
        encoding="utf-8",
        env=environment(),
        check=False,
    )
    assert_refused(result, message)
