"""Where races' backups are kept on this computer, and what they are called."""

import re
from datetime import datetime
from pathlib import Path

from clubroom.common.db.backups import BackupFile, BackupFolder, BackupLabel
from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.timing.ports import Backup

_NUMBER_KEPT = 48
_LONGEST_TITLE_IN_A_NAME = 40
_TIME_IN_A_NAME = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(r"(?P<when>\S+ \S+) (?P<title>.*) (?P<source>\w+)\.race")


def backup_folder(race_folder: Path) -> BackupFolder:
    """Open the backups in the folder that this computer keeps for one race."""
    return BackupFolder(race_folder, "*.race", _NUMBER_KEPT, _label_from_name)


def backups_of_every_race(races_folder: Path) -> list[Backup]:
    """List the backups in all the races' folders, latest first."""
    backups: list[Backup] = []
    for race_folder in races_folder.glob("*/"):
        backups += map(as_race_backup, backup_folder(race_folder).all())
    return sorted(backups, reverse=True)


def remove_leftovers(race_folder: Path) -> None:
    """Remove the backups that a crash left unfinished, and the copies made by migrating others."""
    for pattern in ("*.race.clubroom-*", "*.race.version-*"):
        for path in race_folder.glob(pattern):
            remove_copy(path)


def remove_copy(path: Path) -> None:
    """Remove a file that holds a copy of a race, or refuse."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(
            f"Can't remove {path}: {error.strerror}.", "Remove it by hand."
        ) from error


def as_race_backup(file: BackupFile) -> Backup:
    """Describe a backup for the use cases. A race's folder is named by the race's id."""
    return Backup(
        when=file.label.when,
        title=file.label.title,
        race_id=file.path.parent.name,
        location=str(file.path),
        source=file.label.source,
    )


def backup_name(label: BackupLabel) -> str:
    """Make a file name that a person can recognise, and that every system allows."""
    title = " ".join(re.findall(r"\w+", label.title))[:_LONGEST_TITLE_IN_A_NAME]
    return f"{label.when:{_TIME_IN_A_NAME}} {title} {label.source}.race"


def _label_from_name(path: Path) -> BackupLabel | None:
    found = _NAME.fullmatch(path.name)
    if found is None:
        return None
    try:
        when = datetime.strptime(found["when"], _TIME_IN_A_NAME)
    except ValueError:
        return None
    return BackupLabel(when, found["title"], found["source"])
