"""The line under the score sheet."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubroom.common.qt.drawing import DrawnWidget, write
from clubroom.common.qt.layout import row
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.widgets import Label

_INVITATION = "Point at a box to see what it needs."


class SheetFooter(QWidget):
    """A line that explains the box that is pointed at, and shows that the game is saved (Y3)."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._explanation = _Explanation(theme)
        self._saved = Label(role="strong")
        self._saved.setToolTip("Every move is saved, so you can leave at any time.")
        self.setLayout(row((self._explanation, 1), self._saved))

    def explain(self, text: str) -> None:
        self._explanation.show_text(text)

    def show_saved(self, is_saved: bool) -> None:
        """Show whether the latest step was saved. If it was not, the page says why."""
        if is_saved:
            self._saved.show_text("✓ Saved", "good")
        else:
            self._saved.show_text("Move not saved", "bad")


class _Explanation(DrawnWidget):
    """A line of text that shrinks to fit. Wrapping would move the boxes under the mouse."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 0, 1.3)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName("About the box")
        self.show_text("")

    def show_text(self, text: str) -> None:
        self._text = text
        self.setAccessibleDescription(text)
        self.update()

    def draw(self, painter: QPainter) -> None:
        colours = self._theme.colours
        ink = colours.text if self._text else colours.muted
        write(painter, QRectF(self.rect()), self._text or _INVITATION, self._theme.font(), ink)
