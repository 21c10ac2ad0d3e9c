"""The base of the pages that open in a dialog, and not from the sidebar."""

from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.qt.desk.page import TaskPage
from clubroom.common.qt.dialogs import fit_and_run
from clubroom.common.qt.layout import row
from clubroom.common.qt.widgets import Button


class DialogPage(TaskPage):
    """A page that is shown over another, in a dialog with a Close button."""

    width_in_ems = 42

    def show_in_dialog(self, parent: QWidget) -> None:
        """Load and show this page, and return once its dialog is closed."""
        dialog = QDialog(parent.window())
        self.setParent(dialog)
        self.refresh()
        footer = row(None, Button("Close", dialog.accept))
        fit_and_run(dialog, self._title, self, footer, self.width_in_ems, self.begin)
