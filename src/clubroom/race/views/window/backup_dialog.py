"""The dialog that asks which backup to restore."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.columns import pick_columns
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.race.controller.timing.ports import Backup
from clubroom.race.views.backup_columns import BACKUP_COLUMNS

_WIDTH_EMS = 36
_LIST_HEIGHT_EMS = 14
_ADVICE = (
    "Entries, typed times and all else go back to how they were. The finish line keeps every "
    "later tap. A race that is not open is restored to a new file."
)


def ask_for_backup(parent: QWidget, theme: Theme, backups: Sequence[Backup]) -> Backup | None:
    """Let the user choose one of the backups. Returns None if they cancel."""
    dialog = QDialog(parent)
    columns = pick_columns(BACKUP_COLUMNS, "when race")
    backup_list = RecordList(theme, "Backups", columns, lambda backup: backup.location)
    backup_list.show_items(backups, "There are none. On race day, one is made every five minutes.")
    backup_list.setMinimumHeight(_LIST_HEIGHT_EMS * theme.em)
    restore_button = Button("Restore", dialog.accept, "primary")
    restore_button.setEnabled(bool(backups))

    contents = group(column(Paragraph(_ADVICE, ink="muted"), (backup_list, 1)))
    buttons = row(None, Button("Cancel", dialog.reject), restore_button)
    is_accepted = fit_and_run(
        dialog, "Restore a backup", contents, buttons, _WIDTH_EMS, backup_list.table.setFocus
    )
    return backup_list.selected if is_accepted else None
