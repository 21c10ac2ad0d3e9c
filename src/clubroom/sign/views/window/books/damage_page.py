"""What the window shows in place of its tasks while the books are damaged."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import DamagedError
from clubroom.common.qt.layout import column, row
from clubroom.common.qt.widgets import ActionButton, Paragraph

_ADVICE = (
    "Restore a backup to go on, and the damaged file is kept aside. "
    "With no backup, move the file away to start afresh."
)


class DamagePage(QWidget):
    """The page that says that the books are damaged, and offers the ways to restore them (S10)."""

    def __init__(self, damage: DamagedError, restore: QAction, restore_file: QAction) -> None:
        super().__init__()
        buttons = row(
            None,
            ActionButton("Restore from a file…", restore_file),
            ActionButton("Restore a backup…", restore, "primary"),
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
