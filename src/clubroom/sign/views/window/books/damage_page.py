"""What the window shows in place of its tasks while the books are damaged or missing."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import DamagedError
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.widgets import ActionButton, Paragraph

_ADVICE = "Restore a backup to go on, or start afresh with empty books. No file is thrown away."


class DamagePage(QWidget):
    """The page that says why the books can't be opened, and offers the ways to go on (S10)."""

    def __init__(
        self, damage: DamagedError, restore: QAction, restore_file: QAction, start_afresh: QAction
    ) -> None:
        super().__init__()
        self._restore_button = ActionButton("Restore a backup…", restore, "primary")
        buttons = row(
            None,
            ActionButton("Start afresh…", start_afresh),
            ActionButton("Restore from a file…", restore_file),
            self._restore_button,
            None,
        )
        self.setLayout(
            column(
                None,
                Paragraph("The books can't be opened", "title", centred=True),
                Paragraph(damage.cause, centred=True),
                Paragraph(_ADVICE, ink="muted", centred=True),
                buttons,
                None,
            )
        )

    def begin(self) -> None:
        """Put the focus on restoring, so that a stray key does not lead to starting afresh."""
        self._restore_button.setFocus()
