"""The backups of one shop's books, in their own folder and in a second one."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path

from clubroom.common.db.backups import BackupFile, BackupFolder, BackupLabel
from clubroom.common.db.database import Database
from clubroom.common.db.location import Location, location_digest
from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import StorageError
from clubroom.common.files.folders import data_folder
from clubroom.common.files.json_file import JsonFile
from clubroom.common.files.whole_files import export_file
from clubroom.sign.controller.ports import Backup
from clubroom.sign.storage.backup_notes import BACKUP_NOTES, BackupNotes
from clubroom.sign.storage.migrations import SCHEMA

_BACKUPS_KEPT = 30
_TIME_IN_A_NAME = "%Y-%m-%d-%H%M%S"


class _Source(StrEnum):
    """Why a backup was made. The latest 30 of each are kept, so closings push out no others."""

    CLOSING = "shop"
    BY_HAND = "backup"
    REPLACED = "replaced"
    RESTORED = "restored"


class BackupFiles:
    """The backups of one shop's books, and the notes that are kept outside the books (S10).

    It fulfils `controller.ports.BackupArchive`. Both are beside a file, or for a server in the data
    folder. Trouble with the second folder or the notes stops nothing, and shows in `copy_warning`.
    No backup is ever written over, since the one of that name may be of other books.
    """

    def __init__(self, location: Location, database: Database) -> None:
        self._location = location
        self._database = database
        if isinstance(location, Path):
            books = location
        else:
            books = data_folder() / "sign" / f"server-{location_digest(location)}"
        self._path = books.with_name(f"{books.name}.backups")
        self._folder = _backups_in(self._path)
        self._notes_file = JsonFile(books.with_name(f"{books.name}.notes.json"), BACKUP_NOTES)

    @property
    def second_folder(self) -> str | None:
        return self._notes.second_folder

    @property
    def last_receipt_number(self) -> int:
        return self._notes.last_receipt_number

    @property
    def restored_revision(self) -> int:
        """The revision that the latest restore left the books at, or 0."""
        return self._notes.restored_revision

    def all(self) -> list[Backup]:
        copies = self._copies()
        copied = {copy.label for copy in copies}
        file_by_label = {file.label: file for file in [*copies, *self._folder.all()]}
        backups = [_listed(file, file.label in copied) for file in file_by_label.values()]
        return sorted(backups, key=lambda backup: backup.when, reverse=True)

    def latest_good(self) -> Backup | None:
        copies = self._copies()
        files = [*self._folder.all(), *copies]
        for file in sorted(files, key=lambda file: file.label.when, reverse=True):
            with suppress(StorageError):
                if Database(file.path, SCHEMA).verify():
                    return _listed(file, any(copy.label == file.label for copy in copies))
        return None

    def choose_second_folder(self, folder: str | None) -> None:
        if folder is not None:
            folder = str(Path(folder).expanduser().absolute())
            if Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(self._path)):
                raise StorageError(
                    f"{self._path} has the backups themselves, so copies there are no safer.",
                    "Choose a folder on another disk, such as a memory stick.",
                )
            try:
                self._copies_within(folder).mkdir(exist_ok=True)
                if latest := self._latest():
                    self._copy(latest, folder)
            except OSError as error:
                raise StorageError(
                    f"Can't keep backups in {folder}: {error.strerror}.",
                    "Choose a folder that is there, and that you may write to.",
                ) from error
        self._notes_file.update(lambda notes: notes._replace(second_folder=folder))

    def copy_warning(self) -> str | None:
        try:
            folder = self._notes_file.read().second_folder
        except StorageError as error:
            return f"No backup is being copied to a second folder. {error}"
        if folder is None:
            return None
        copies = self._copies_within(folder)
        try:
            copied = [copy.label for copy in _backups_in(copies).all()] if copies.is_dir() else None
        except OSError:
            copied = None
        if copied is None:
            return (
                f"Backups are not being copied to {folder}, which is missing. "
                "Plug it in and back up, or choose the second folder again."
            )
        if (latest := self._latest()) and latest.label not in copied:
            return (
                f"The latest backup has not been copied to {folder}. "
                "Check that it has room and that you may write there, and back up."
            )
        return None

    def add_before_closing(self, first: date, last: date) -> Backup:
        path = _unused_path(self._path, f"before-{last}", ".db")
        return self._add(path.name, _closing_title(first, last), _Source.CLOSING)

    def add_by_hand(self) -> Backup:
        return self._add_dated("Made by hand", _Source.BY_HAND)

    def add_before_restoring(self) -> Backup:
        return self._add_dated("Replaced by a restore", _Source.REPLACED)

    def add_after_restoring(self) -> Backup:
        return self._add_dated("Just restored", _Source.RESTORED)

    def set_aside(self) -> list[Path]:
        """Rename the folders of backups, so that new books' neither push these out nor mix in."""
        folders = [self._path]
        if second_folder := self.second_folder:
            folders.append(self._copies_within(second_folder))
        kept = []
        for folder in filter(Path.is_dir, folders):
            aside = unused_dated_path(folder.parent, f"{folder.name}.earlier-")
            try:
                folder.rename(aside)
                folder.mkdir()
            except OSError as error:
                raise StorageError(
                    f"Can't set the backups in {folder} aside: {error.strerror}.",
                    "Check that you may write there, and try again.",
                ) from error
            kept.append(aside)
        return kept

    def note_receipt_number(self, number: int) -> None:
        """Note that receipts have been handed out up to this number."""
        if number > self.last_receipt_number:
            self._note(
                lambda notes: notes._replace(
                    last_receipt_number=max(number, notes.last_receipt_number)
                )
            )

    def note_restore(self, revision: int) -> None:
        self._note(lambda notes: notes._replace(restored_revision=revision))

    @property
    def _notes(self) -> BackupNotes:
        try:
            return self._notes_file.read()
        except StorageError:
            return BACKUP_NOTES.decode({})

    def _note(self, change: Callable[[BackupNotes], BackupNotes]) -> None:
        with suppress(StorageError):  # The change to the books has been made, and must stand.
            self._notes_file.update(change)

    def _add_dated(self, title: str, source: _Source) -> Backup:
        path = unused_dated_path(self._path, f"{source}-", ".db")
        return self._add(path.name, title, source)

    def _add(self, name: str, title: str, source: _Source) -> Backup:
        self._database.verify()  # So that no good backup makes way for one of damaged books.
        label = BackupLabel(datetime.now(), title, source.value)
        backup = self._folder.add(name, label, self._database.back_up)
        if folder := self.second_folder:
            with suppress(StorageError, OSError):
                self._copy(backup, folder)
                return _listed(backup, is_copied=True)
        return _listed(backup, is_copied=False)

    def _copy(self, backup: BackupFile, second_folder: str) -> None:
        folder = self._copies_within(second_folder)
        copies = _backups_in(folder)
        if any(copy.label == backup.label for copy in copies.all()):
            return
        contents = backup.path.read_bytes()
        name = _unused_path(folder, backup.path.stem, ".db").name
        copies.add(name, backup.label, lambda path: export_file(path, contents))

    def _latest(self) -> BackupFile | None:
        return next(iter(self._folder.all()), None)

    def _copies(self) -> list[BackupFile]:
        if folder := self.second_folder:
            with suppress(OSError):
                return _backups_in(self._copies_within(folder)).all()
        return []

    def _copies_within(self, second_folder: str) -> Path:
        """Name these books' own folder there, which is made only when the second one is chosen.

        Where a stick is unplugged there may still be an empty folder, which must get no copies.
        """
        return Path(second_folder) / f"clubroom-sign-{location_digest(self._location)}"


def unused_dated_path(folder: Path, prefix: str, suffix: str = "") -> Path:
    """Name a new file or folder by the time."""
    return _unused_path(folder, f"{prefix}{datetime.now():{_TIME_IN_A_NAME}}", suffix)


def _unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """Name a new file, with a count after its stem if another has that name."""
    path = folder / f"{stem}{suffix}"
    repeats = 1
    while os.path.lexists(path):
        repeats += 1
        path = folder / f"{stem}-{repeats}{suffix}"
    return path


def _closing_title(first: date, last: date) -> str:
    if first == last:
        return f"Before closing {date_in_words(last)}"
    return f"Before closing {date_in_words(first)} to {date_in_words(last)}"


def _backups_in(folder: Path) -> BackupFolder:
    return BackupFolder(folder, "*.db", _BACKUPS_KEPT, _label_from_name)


def _listed(file: BackupFile, is_copied: bool) -> Backup:
    return Backup(str(file.path), file.label.when, file.label.title, is_copied)


def _label_from_name(path: Path) -> BackupLabel | None:
    """Date an unlabelled backup by the day that was about to be closed."""
    try:
        when = datetime.strptime(path.name, "before-%Y-%m-%d.db")
    except ValueError:
        return None
    return BackupLabel(when, _closing_title(when.date(), when.date()), _Source.CLOSING.value)
