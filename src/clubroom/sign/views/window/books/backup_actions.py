"""The Shop menu's ways of backing up and restoring."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.desk.backup_dialog import ask_for_backup
from clubroom.common.qt.dialogs import confirm, fit_and_run, tell
from clubroom.common.qt.file_dialogs import ask_which_file, ask_which_folder
from clubroom.common.qt.layout import TIGHT, column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph, WarningLabel
from clubroom.sign.controller.backups import ShopBackups
from clubroom.sign.views.backups import (
    BACKUP_COLUMNS,
    fresh_start_report,
    losses,
    restore_report,
    time_of,
)

Result = TypeVar("Result")

_DIALOG_EMS = 32
_RESTORE_ADVICE = "The books go back to how they were. You are told first what would be lost."
_OTHER_LOSSES = (
    "Any other change since then is lost, such as a refund or correction in units. "
    "Any books that are there now will be kept aside."
)
_NO_BACKUPS = "There are none. One is made before each day is closed."
_AFRESH_QUESTION = (
    "Begin with empty books, which have no clients, credit or messages?\n\n"
    "The backups and any damaged file are kept aside. No receipt number is used again."
)
_SECOND_FOLDER = "Second folder for backups"
_SECOND_FOLDER_ADVICE = (
    "Backups are kept beside the books, where a broken disk would take them too. "
    "A second folder, such as a memory stick, gets a copy of each."
)


class BackupActions:
    """The Shop menu's actions that back up, choose a second folder and restore (S10).

    `show_changes` is called after one has changed what the window should show.
    """

    def __init__(
        self, window: QWidget, theme: Theme, backups: ShopBackups, show_changes: Callable[[], None]
    ) -> None:
        self._window = window
        self._theme = theme
        self._backups = backups
        self._show_changes = show_changes

    def back_up(self) -> None:
        """Make a backup at once, and say where it is or why there is none."""
        try:
            backup = self._run("Backing up…", self._backups.make)
        except StorageError as error:
            tell(self._window, "Not backed up", str(error))
            return
        notes = [f"The backup is {backup.location}."]
        if warning := self._run("Backing up…", self._backups.copy_warning):
            notes.append(warning)
        elif folder := self._backups.second_folder:
            notes.append(f"A copy is in {folder}.")
        self._show_changes()
        tell(self._window, "Backed up", "\n\n".join(notes))

    def choose_second_folder(self) -> None:
        """Say where copies go, and offer to choose another folder or to stop."""
        dialog = QDialog(self._window)
        refusal = WarningLabel()
        folder = self._backups.second_folder

        def use(chosen: str | None) -> None:
            try:
                self._run("Copying…", partial(self._backups.choose_second_folder, chosen))
            except ClubroomError as error:
                refusal.warn(str(error))
            else:
                dialog.accept()

        def choose() -> None:
            if chosen := ask_which_folder(dialog, _SECOND_FOLDER):
                use(str(chosen))

        state = f"Copies go to {folder}." if folder else "None has been chosen."
        paragraphs = (Paragraph(_SECOND_FOLDER_ADVICE, ink="muted"), Paragraph(state), refusal)
        contents = group(column(Paragraph(_SECOND_FOLDER, "heading"), *paragraphs, spacing=TIGHT))
        stop_button = Button("Stop copying", lambda: use(None))
        stop_button.setEnabled(folder is not None)
        choose_button = Button("Choose…", choose, "primary")
        buttons = row(stop_button, None, Button("Cancel", dialog.reject), choose_button)
        if fit_and_run(
            dialog, _SECOND_FOLDER, contents, buttons, _DIALOG_EMS, choose_button.setFocus
        ):
            self._show_changes()

    def restore_listed(self) -> None:
        """Ask for one of the books' backups, and restore it if what that loses is agreed."""
        backups = self._run("Reading…", self._backups.all)
        has_copies = any(backup.is_copied for backup in backups)
        names = "made title is_copied" if has_copies else "made title"
        columns = pick_columns(BACKUP_COLUMNS, names)
        backup = ask_for_backup(
            self._window, self._theme, columns, backups, _RESTORE_ADVICE, _NO_BACKUPS
        )
        if backup:
            question = f"Go back to the backup of {time_of(backup)}?"
            self._restore_if_agreed(backup.location, "Restore a backup", question)

    def restore_file(self) -> None:
        """Ask for any file, such as a backup from another computer, and restore it likewise."""
        if path := ask_which_file(self._window, "Restore from a file", {"Backups": "db"}):
            self._restore_if_agreed(str(path), "Restore from a file", f"Go back to {path.name}?")

    def offer_latest_good(self) -> None:
        """Offer to mend damaged or missing books with the latest good backup, if there is one."""
        if backup := self._run("Looking for a backup…", self._backups.latest_good):
            question = f"Restore the latest good backup, of {time_of(backup)}?"
            self._restore_if_agreed(backup.location, "The books can't be opened", question)

    def start_afresh(self) -> None:
        """Offer to give up damaged or missing books for empty ones."""
        if confirm(self._window, "Start afresh", _AFRESH_QUESTION, "Start afresh", "Cancel"):
            kept = self._run("Starting afresh…", self._backups.start_afresh)
            self._show_changes()
            tell(self._window, "Started afresh", "\n\n".join(fresh_start_report(kept)))

    def _restore_if_agreed(self, location: str, title: str, question: str) -> None:
        loss = self._run("Reading the backup…", partial(self._backups.preview_restore, location))
        notes = [*(losses(loss) or ["No receipt, client or message is lost."]), _OTHER_LOSSES]
        if confirm(self._window, title, "\n\n".join([question, *notes]), "Restore", "Cancel"):
            restored = self._run("Restoring…", partial(self._backups.restore, location))
            self._show_changes()
            report = ["The backup has been restored.", *restore_report(restored)]
            tell(self._window, "Restored", "\n\n".join(report))

    def _run(self, label: str, use_case: Callable[[], Result]) -> Result:
        return run_in_background(self._window, label, lambda _: use_case())
