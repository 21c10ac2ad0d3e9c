"""A folder of a database's backups, each labelled with when it was made and what it is of.

The race desk and the shop sign both keep their backups this way. A backup is a whole SQLite file
that opens like any other, with one more table for its label. Its name is only for people.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from clubroom.common.db.sqlite import SYNC_FULLY
from clubroom.common.domain.errors import BackupError

_SECONDS_TO_WAIT_FOR_A_LABEL = 1


class BackupLabel(NamedTuple):
    """The facts about a backup. `source` tells apart the databases that share a folder."""

    when: datetime
    title: str
    source: str


class BackupFile(NamedTuple):
    """A backup on the disk, with its label."""

    path: Path
    label: BackupLabel


class BackupFolder:
    """The backups in one folder whose names match a pattern, of which only the latest are kept.

    A backup may have no label that can be read, because an earlier Clubroom made it or because it
    is damaged. `guess_label` then makes one from its name, or returns None if it is no backup.
    """

    def __init__(
        self,
        folder: Path,
        pattern: str,
        number_kept: int,
        guess_label: Callable[[Path], BackupLabel | None],
    ) -> None:
        self._folder = folder
        self._pattern = pattern
        self._number_kept = number_kept
        self._guess_label = guess_label

    def all(self) -> list[BackupFile]:
        """List the backups, latest first."""
        backups = []
        for path in self._folder.glob(self._pattern):
            label = _read_label(path) or self._guess_label(path)
            if label:
                backups.append(BackupFile(path, label))
        return sorted(backups, key=lambda backup: (backup.label.when, backup.path), reverse=True)

    def add(self, name: str, label: BackupLabel, copy_to: Callable[[Path], None]) -> BackupFile:
        """Make a backup with `copy_to`, label it, and remove the oldest from the same source."""
        path = self._folder / name
        copy_to(path)
        _write_label(path, label)
        others = [
            backup
            for backup in self.all()
            if backup.label.source == label.source and backup.path != path
        ]
        for oldest in others[self._number_kept - 1 :]:
            with suppress(OSError):  # The next backup will try again.
                oldest.path.unlink()
        return BackupFile(path, label)


def _write_label(path: Path, label: BackupLabel) -> None:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            database.execute(SYNC_FULLY)
            database.execute("BEGIN")
            # A database that was itself restored by copying a backup has that backup's label.
            database.execute("DROP TABLE IF EXISTS clubroom_backup")
            database.execute("CREATE TABLE clubroom_backup (made TEXT, title TEXT, source TEXT)")
            database.execute(
                "INSERT INTO clubroom_backup VALUES (?, ?, ?)",
                (label.when.isoformat(), label.title, label.source),
            )
            database.execute("COMMIT")
    except sqlite3.Error as error:
        raise BackupError(f"Can't finish the backup {path}: {error}.") from error


def _read_label(path: Path) -> BackupLabel | None:
    # `Path.as_uri` would name a Windows network folder's computer as a host, which SQLite refuses.
    read_only = f"file:{quote(bytes(path), safe='')}?mode=ro"
    with (
        suppress(sqlite3.Error, ValueError),
        closing(
            sqlite3.connect(read_only, timeout=_SECONDS_TO_WAIT_FOR_A_LABEL, uri=True)
        ) as database,
    ):
        match database.execute("SELECT made, title, source FROM clubroom_backup").fetchone():
            case (str(made), str(title), str(source)):
                return BackupLabel(datetime.fromisoformat(made), title, source)
    return None
