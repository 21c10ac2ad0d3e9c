"""Asking where a race is, or where it should go."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.db.location import with_password
from clubroom.common.domain.columns import pick_columns
from clubroom.common.domain.errors import field_error
from clubroom.common.parsing.forms import FormData, FormField
from clubroom.common.qt.desk.form import Form, ask_form
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import column, group, row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Button, Paragraph
from clubroom.race.controller.timing.ports import Backup
from clubroom.race.views.backup_columns import BACKUP_COLUMNS

Result = TypeVar("Result")

_SERVER = (FormField("address", "Address"), FormField("password", "Password"))
_RESTORING = (
    "Entries, typed times and all else go back to how they were. The finish line keeps every "
    "later tap. A race that is not open is restored to a new file."
)


def ask_for_server(
    parent: QWidget, title: str, button: str, use: Callable[[str], Result], address: str = ""
) -> Result | None:
    """The password is neither shown nor kept (R10)."""
    inputs = {"address": LineInput("postgresql://USER@HOST/DATABASE"), "password": LineInput()}
    inputs["password"].setEchoMode(LineInput.EchoMode.Password)
    form = Form(_SERVER, list(inputs), inputs)
    form.fill({"address": address})

    def attempt(typed: FormData) -> Result:
        if not (given := typed["address"].strip()).lower().startswith("postgres"):
            raise field_error(
                "address", "That is no server's address.", "Begin it with postgresql://"
            )
        return use(with_password(given, typed["password"]))

    advice = "A PostgreSQL database lets several desks work on one race."
    return ask_form(parent, title, form, attempt, button, advice)


def ask_for_backup(parent: QWidget, theme: Theme, backups: Sequence[Backup]) -> Backup | None:
    dialog = QDialog(parent)
    choices = RecordList(
        theme, "Backups", pick_columns(BACKUP_COLUMNS, "when race"), lambda each: each.location
    )
    choices.show_items(backups, "There are none. On race day, one is made every five minutes.")
    choices.setMinimumHeight(14 * theme.em)
    restoring = Button("Restore", dialog.accept, "primary")
    restoring.setEnabled(bool(backups))
    contents = group(column(Paragraph(_RESTORING, ink="muted"), (choices, 1)))
    buttons = row(None, Button("Cancel", dialog.reject), restoring)
    is_wanted = fit_and_run(
        dialog, "Restore a backup", contents, buttons, 36, choices.table.setFocus
    )
    return choices.selected if is_wanted else None
