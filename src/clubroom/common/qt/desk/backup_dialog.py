"""The dialog that asks which backup to restore."""

from collections.abc import Sequence

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.columns import Column, Item
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph

_WIDTH_EMS = 36
_LIST_HEIGHT_EMS = 14


def ask_for_backup(
    parent: QWidget,
    theme: Theme,
    columns: Sequence[Column[Item]],
    backups: Sequence[Item],
    advice: str,
    if_empty: str,
) -> Item | None:
    """Let the user choose one of the backups. Returns None if they cancel."""
    dialog = QDialog(parent)
    backup_list = RecordList(theme, "Backups", columns, lambda backup: backup)
    backup_list.show_items(backups, if_empty)
    backup_list.setMinimumHeight(_LIST_HEIGHT_EMS * theme.em)
    restore_button = Button("Restore", dialog.accept, "primary")
    restore_button.setEnabled(bool(backups))
    # Not on a double click, which elsewhere only opens a row to look at.
    backup_list.table.enter_pressed.connect(restore_button.click)

    contents = group(column(Paragraph(advice, ink="muted"), (backup_list, 1)))
    buttons = row(None, Button("Cancel", dialog.reject), restore_button)
    is_accepted = fit_and_run(
        dialog, "Restore a backup", contents, buttons, _WIDTH_EMS, backup_list.table.setFocus
    )
    return backup_list.selected if is_accepted else None
