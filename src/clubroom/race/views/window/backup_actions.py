"""The menu's ways of copying, backing up and restoring a race."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import StorageError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.dialogs import confirm, tell
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.look.theme import Theme
from clubroom.race.controller.desk import RaceDesk
from clubroom.race.controller.opener import RaceOpener
from clubroom.race.controller.timing.logbook import Logbook
from clubroom.race.views.window.location_dialogs import ask_for_backup, ask_for_server


class BackupActions:
    """Each that makes a race somewhere returns it, for the window to go on with (R10)."""

    def __init__(
        self, window: QWidget, theme: Theme, opener: RaceOpener, desk: RaceDesk | None
    ) -> None:
        self._window = window
        self._theme = theme
        self._opener = opener
        self._desk = desk

    def copy_to_server(self) -> RaceDesk | None:
        return ask_for_server(
            self._window, "Move the race to a server", "Copy and open", self._copy
        )

    def copy_to_file(self) -> None:
        assert self._desk
        day = self._desk.day
        if path := self._new_file("Copy of the race"):
            run_in_background(self._window, "Copying…", lambda _: day.copy_to(str(path)))
            tell(self._window, "Copied", f"The race has been copied to {path}.")

    def back_up(self) -> None:
        assert self._desk
        day = self._desk.day
        backup = run_in_background(self._window, "Backing up…", lambda _: day.back_up())
        tell(self._window, "Backed up", f"The backup is {backup.location}.")

    def restore(self) -> RaceDesk | None:
        if not (backup := ask_for_backup(self._window, self._theme, self._opener.backups())):
            return None
        if (desk := self._desk) and desk.day.race_id == backup.race_id:
            try:
                run_in_background(self._window, "Restoring…", lambda _: desk.day.restore(backup))
                return desk
            except StorageError as error:
                question = f"{error}\n\nRestore to a new file instead?"
                if not confirm(self._window, "Restore", question, "Choose a file…", "Cancel"):
                    return None
        if not (path := self._new_file(f"{backup.title} restored")):
            return None
        restore = partial(self._opener.restore, backup, str(path), desk)
        return run_in_background(self._window, "Restoring…", lambda _: restore())

    def clear_the_line(self) -> None:
        assert self._desk
        question = "Clear every start, time and number, as after a rehearsal? The log can undo it."
        if confirm(self._window, "Clear the finish line", question, "Clear it", "Keep it"):
            Logbook(self._desk.day.finish).clear()

    def _copy(self, location: str) -> RaceDesk:
        assert self._desk
        self._desk.day.copy_to(location)
        moved, before = self._opener.open(location), self._desk.day.live_page
        with suppress(StorageError):  # The live page goes with the race.
            moved.day.live_page.update(lambda _: before.read())
        return moved

    def _new_file(self, name: str) -> Path | None:
        return ask_where_to_save(self._window, name, {"Races": "race"}, may_replace=False)
