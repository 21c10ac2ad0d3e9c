"""What this computer keeps about a race, apart from its database.

Each race has a folder, named by its id. Files in it that belong to one place where the race has
been kept are named by a digest of that place.
"""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from clubroom.common.db.location import Location, location_digest
from clubroom.common.files.json_file import JsonFile, JsonFormat
from clubroom.race.controller.timing.ports import Backup, ClockOffsets, Journal, LogMirror
from clubroom.race.storage.timing.journal import JournalFile, MirrorFile

_WHEN = "%Y-%m-%d %H.%M.%S"
_BACKUP = re.compile(r"(?P<when>\S+ \S+) (?P<title>.*) (?P<place>\w+)\.race")
_BACKUPS_KEPT = 48


class LocalRaceFolder:
    def __init__(self, folder: Path, location: Location) -> None:
        self._folder = folder
        self._place = location_digest(location)

    def remember(self, race_id: str) -> None:
        with suppress(OSError):
            (self._folder / race_id).mkdir(parents=True, exist_ok=True)
            self._journal_path(race_id, self._place).touch()

    def remembered(self) -> str | None:
        journals = self._folder.glob(f"*/{self._place}.journal")
        latest = max(journals, key=lambda each: each.stat().st_mtime_ns, default=None)
        return latest.parent.name if latest else None

    def journal(self, race_id: str, beside: Backup | None = None) -> JournalFile:
        return JournalFile(self._journal_path(race_id, self._place_of(beside)))

    def mirror(self, race_id: str, beside: Backup | None = None) -> MirrorFile:
        return MirrorFile(self._folder / race_id / f"{self._place_of(beside)}.mirror")

    def elsewhere(self, race_id: str) -> list[tuple[LogMirror, Journal]]:
        paths = sorted((self._folder / race_id).glob("*.journal"))
        others = (each for each in paths if each.stem != self._place)
        return [(MirrorFile(each.with_suffix(".mirror")), JournalFile(each)) for each in others]

    def is_of_here(self, backup: Backup) -> bool:
        return self._place_of(backup) == self._place

    def anchors(self, race_id: str) -> JsonFile[ClockOffsets | None]:
        clock = JsonFormat("race-clock", 1, _decode, _encode)
        return JsonFile(self._folder / race_id / "clock.json", clock)

    def live_page(self, race_id: str) -> JsonFile[str | None]:
        page = JsonFormat("race-live-page", 1, _file_named, lambda file: {"file": file})
        return JsonFile(self._folder / race_id / f"{self._place}.live.json", page)

    def new_backup(self, race_id: str, title: str, when: datetime) -> Backup:
        name = " ".join(re.findall(r"\w+", title))[:40]
        path = self._folder / race_id / f"{when:{_WHEN}} {name} {self._place}.race"
        for oldest in sorted(path.parent.glob(f"* {self._place}.race"))[:-_BACKUPS_KEPT]:
            with suppress(OSError):
                oldest.unlink()
        return Backup(when, name, race_id, str(path))

    def backups(self) -> list[Backup]:
        return backups_in(self._folder)

    def _place_of(self, backup: Backup | None) -> str:
        found = backup and _BACKUP.fullmatch(Path(backup.location).name)
        return found["place"] if found else self._place

    def _journal_path(self, race_id: str, place: str) -> Path:
        return self._folder / race_id / f"{place}.journal"


def backups_in(folder: Path) -> list[Backup]:
    """Of every race, latest first."""
    backups = []
    for path in folder.glob("*/*.race"):
        if found := _BACKUP.fullmatch(path.name):
            with suppress(ValueError):
                when = datetime.strptime(found["when"], _WHEN)
                backups.append(Backup(when, found["title"], path.parent.name, str(path)))
    return sorted(backups, reverse=True)


def _file_named(document: dict[str, Any]) -> str | None:
    return str(file) if (file := document.get("file")) else None


def _encode(anchor: ClockOffsets | None) -> dict[str, Any]:
    return anchor._asdict() if anchor else {}


def _decode(document: dict[str, Any]) -> ClockOffsets | None:
    if not document:
        return None
    numbers = (document[name] and int(document[name]) for name in ClockOffsets._fields[1:])
    return ClockOffsets(document["boot"], *numbers)
