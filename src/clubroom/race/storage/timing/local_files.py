"""The files that this computer keeps about a race, apart from its database.

Each race has a folder, named by the race's id, which holds:

- `clock.json`, the race clock's offsets from this computer's clocks, and `desk.json`, its id.
- For each location at which the race has been open, `CODE.journal`, `CODE.mirror`,
  `CODE.place.json`, `CODE.entries.json`, `CODE.live.json`, `CODE.followed.json`,
  `CODE.phones.json` and `CODE.serving.json`. CODE is the `location_digest` of that file or server.
- Its backups.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from clubroom.common.db.backups import BackupLabel
from clubroom.common.db.location import Location, location_digest
from clubroom.common.files.json_file import JsonFile
from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.controller.timing.place_notes import read_note
from clubroom.race.controller.timing.ports import (
    Backup,
    ClockOffsets,
    LogFiles,
    SavedEntries,
    ServerNote,
)
from clubroom.race.storage.backups import (
    as_race_backup,
    backup_folder,
    backup_name,
    remove_leftovers,
)
from clubroom.race.storage.chips.local_readers import FOLLOWED_FILES
from clubroom.race.storage.timing import local_formats
from clubroom.race.storage.timing.journal import JournalFile, MirrorFile

if TYPE_CHECKING:
    from clubroom.race.model.phones.access import PhoneRegister


class LocalRaceFolder:
    """This computer's journals, clock and backups for the race at one location (R10).

    It fulfils `LocalRaceFiles`. `copy_database` writes the race's database to a backup's path.
    """

    def __init__(
        self, races_folder: Path, location: Location, copy_database: Callable[[Path], None]
    ) -> None:
        self._races_folder = races_folder
        self._location_code = location_digest(location)
        self._copy_database = copy_database

    def remember(self, race_id: str) -> None:
        # The race whose journal for this location was touched last is the one that is there.
        journal = self._races_folder / race_id / f"{self._location_code}.journal"
        with suppress(OSError):  # Writing to the journal will say what is wrong.
            journal.parent.mkdir(parents=True, exist_ok=True)
            journal.touch()

    def remembered(self) -> str | None:
        journals = list(self._races_folder.glob(f"*/{self._location_code}.journal"))
        if not journals:
            return None
        latest = max(journals, key=lambda journal: journal.stat().st_mtime_ns)
        return latest.parent.name

    def log_files(self, race_id: str) -> LogFiles:
        return self._log_files(race_id, self._location_code)

    def log_files_elsewhere(self, race_id: str) -> list[LogFiles]:
        codes = sorted(path.stem for path in (self._races_folder / race_id).glob("*.journal"))
        return [self._log_files(race_id, code) for code in codes if code != self._location_code]

    def log_files_at_source_of(self, backup: Backup) -> LogFiles:
        return self._log_files(backup.race_id, backup.source)

    def clock_offsets(self, race_id: str) -> JsonFile[ClockOffsets | None]:
        return JsonFile(self._races_folder / race_id / "clock.json", local_formats.CLOCK)

    def desk_id(self, race_id: str) -> JsonFile[str | None]:
        return JsonFile(self._races_folder / race_id / "desk.json", local_formats.DESK_ID)

    def saved_entries(self, race_id: str) -> JsonFile[SavedEntries | None]:
        path = self._races_folder / race_id / f"{self._location_code}.entries.json"
        return JsonFile(path, local_formats.SAVED_ENTRIES)

    def live_page_file(self, race_id: str) -> JsonFile[str | None]:
        return JsonFile(self._path_kept_over_moves(race_id, ".live.json"), local_formats.LIVE_PAGE)

    def phone_register(self, race_id: str) -> "JsonFile[PhoneRegister | None]":
        # Imported here, so that a race without phones loads nothing of them.
        from clubroom.race.storage.phones.register_format import PHONE_REGISTER

        return JsonFile(self._path_kept_over_moves(race_id, ".phones.json"), PHONE_REGISTER)

    def followed_files(self, race_id: str) -> JsonFile[Sequence[FollowedFile] | None]:
        folder = self._races_folder / race_id
        path = folder / f"{self._location_code}.followed.json"
        note = JsonFile(path, FOLLOWED_FILES)
        # Or else a move to another server would end the following, and nothing would say so.
        if not path.exists() and (elsewhere := list(folder.glob("*.followed.json"))):
            latest = max(elsewhere, key=lambda each: each.stat().st_mtime_ns)
            inherited = JsonFile(latest, FOLLOWED_FILES).read()
            note.update(lambda own: own or inherited)
        return note

    def serving(self, race_id: str) -> JsonFile[ServerNote | None]:
        return JsonFile(self._path_kept_over_moves(race_id, ".serving.json"), local_formats.SERVING)

    def make_backup(self, race_id: str, title: str, when: datetime) -> Backup:
        label = BackupLabel(when, title, source=self._location_code)
        folder = backup_folder(self._races_folder / race_id)
        return as_race_backup(folder.add(backup_name(label), label, self._copy_database))

    def backups(self, race_id: str) -> list[Backup]:
        return [as_race_backup(file) for file in backup_folder(self._races_folder / race_id).all()]

    def remove_leftover_copies(self, race_id: str) -> None:
        remove_leftovers(self._races_folder / race_id)

    def was_made_from_here(self, backup: Backup) -> bool:
        return backup.source == self._location_code

    def _path_kept_over_moves(self, race_id: str, suffix: str) -> Path:
        """Find a file that stays with the race when it is moved or restored, but not copied."""
        folder = self._races_folder / race_id
        notes = [
            path
            for path in folder.glob(f"*{suffix}")
            if self._has_same_finish_line(race_id, path.name.removesuffix(suffix))
        ]
        return max(
            notes,
            key=lambda path: path.stat().st_mtime_ns,
            default=folder / f"{self._location_code}{suffix}",
        )

    def _has_same_finish_line(self, race_id: str, location_code: str) -> bool:
        """Whether the race was moved or restored between here and a location, and not copied."""
        here = read_note(self.log_files(race_id).note).lineage
        there = read_note(self._log_files(race_id, location_code).note).lineage
        if here is None or there is None:
            return location_code == self._location_code
        return here.id == there.id

    def _log_files(self, race_id: str, location_code: str) -> LogFiles:
        folder = self._races_folder / race_id
        return LogFiles(
            JournalFile(folder / f"{location_code}.journal"),
            MirrorFile(folder / f"{location_code}.mirror"),
            JsonFile(folder / f"{location_code}.place.json", local_formats.PLACE_NOTE),
        )
