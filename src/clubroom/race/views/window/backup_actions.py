"""The Race menu's ways of backing up, restoring, copying and moving a race."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import StorageError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.backup_dialog import ask_for_backup
from clubroom.common.qt.dialogs import confirm, tell
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.backups import OtherRaceError
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.controller.timing.ports import Backup
from clubroom.race.views.backup_columns import BRIEF_BACKUP_COLUMNS
from clubroom.race.views.window.server_dialog import ask_for_server

_ADVICE = (
    "Entries, typed times and all else go back to how they were. The finish line keeps every "
    "later tap. A race that is not open is restored to a new file."
)
_NO_BACKUPS = "There are none. On race day, one is made every five minutes."


class BackupActions:
    """The Race menu's backup, restore, copy and move actions (R10).

    One that moves or restores a race returns it, so that the window can open it. `desk` is the
    race that is open, which every action but `restore` needs.
    """

    def __init__(
        self, window: QWidget, theme: Theme, opener: RaceOpener, desk: RaceDesk | None
    ) -> None:
        self._window = window
        self._theme = theme
        self._opener = opener
        self._desk = desk

    def move_to_server(self) -> RaceDesk | None:
        """Ask for a server, copy the race to it, and return the copy."""
        return ask_for_server(
            self._window, "Move the race to a server", "Copy and open", self._copy_and_open
        )

    def copy_to_file(self) -> None:
        """Ask for a new file and copy the race to it. The original stays open."""
        assert self._desk
        backups = self._desk.backups
        path = self._ask_for_new_file("Copy of the race")
        if not path:
            return
        try:
            run_in_background(self._window, "Copying…", lambda _: backups.copy_to(str(path)))
        except StorageError as error:
            tell(self._window, "Not copied", str(error))
        else:
            tell(self._window, "Copied", f"The race has been copied to {path}.")

    def back_up(self) -> None:
        """Make a backup at once, and say where it is or why there is none."""
        assert self._desk
        backups = self._desk.backups
        try:
            backup = run_in_background(self._window, "Backing up…", lambda _: backups.make())
        except StorageError as error:
            tell(self._window, "Not backed up", str(error))
        else:
            tell(self._window, "Backed up", f"The backup is {backup.location}.")

    def restore(self) -> RaceDesk | None:
        """Ask for a backup, restore it, and return the restored race.

        A backup of the open race is restored in place, and any other to a new file.
        """
        backups = self._opener.backups()
        backup = ask_for_backup(
            self._window, self._theme, BRIEF_BACKUP_COLUMNS, backups, _ADVICE, _NO_BACKUPS
        )
        if not backup:
            return None
        if self._desk and self._desk.day.race_id == backup.race_id:
            return self._restore_in_place(self._desk, backup)
        return self._restore_to_new_file(backup)

    def _restore_in_place(self, desk: RaceDesk, backup: Backup) -> RaceDesk | None:
        """Restore over the open race, or offer a new file if that can't be done."""
        try:
            warnings = run_in_background(
                self._window, "Restoring…", lambda _: desk.backups.restore(backup)
            )
        except (StorageError, OtherRaceError) as error:
            question = f"{error}\n\nRestore to a new file instead?"
            if confirm(self._window, "Restore", question, "Choose a file…", "Cancel"):
                return self._restore_to_new_file(backup)
            return None
        day = date_in_words(backup.when.date())
        news = (
            f"The race is back as it was at {backup.when:%H:%M} on {day}, "
            "but the finish line keeps its later changes. A backup was made first, in case you "
            "change your mind."
        )
        tell(self._window, "Restored", "\n\n".join([news, *warnings]))
        return desk

    def _restore_to_new_file(self, backup: Backup) -> RaceDesk | None:
        path = self._ask_for_new_file(f"{backup.title} restored")
        if not path:
            return None
        restored = run_in_background(
            self._window,
            "Restoring…",
            lambda _: self._opener.restore(backup, str(path), self._desk),
        )
        return restored.desk

    def _copy_and_open(self, location: str) -> RaceDesk:
        assert self._desk
        self._desk.backups.copy_to(location)
        return self._opener.open(location)

    def _ask_for_new_file(self, suggested_name: str) -> Path | None:
        return ask_where_to_save(self._window, suggested_name, {"Races": "race"}, may_replace=False)
