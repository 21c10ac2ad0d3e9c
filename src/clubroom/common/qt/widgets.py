"""The controls that every window is made of. None of them reads users' text as markup."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from clubroom.common.domain.text import left_to_right
from clubroom.common.qt.drawing import DrawnWidget, square
from clubroom.common.qt.keys import spell
from clubroom.common.qt.layout import MARGIN, TIGHT, column
from clubroom.common.qt.look.theme import Theme


class Label(QLabel):
    """A label of plain text.

    `role` picks its type, such as "title" or "strong", and `ink` its colour, such as "muted" or
    "bad". The style sheet in `look/style.py` defines both.
    """

    def __init__(self, text: str = "", role: str = "", ink: str = "") -> None:
        super().__init__(left_to_right(text))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setProperty("ink", ink)

    def setText(self, text: str) -> None:
        super().setText(left_to_right(text))

    def show_text(self, text: str, ink: str) -> None:
        """Change both the text and its colour."""
        self.setText(text)
        restyle(self, "ink", ink)


class Paragraph(Label):
    """A label whose text wraps."""

    def __init__(
        self, text: str = "", role: str = "", ink: str = "", centred: bool = False
    ) -> None:
        super().__init__(text, role, ink)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # Otherwise one long word would widen the window.
        across = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        self.setAlignment(across | Qt.AlignmentFlag.AlignTop)


class ElidedLabel(Label):
    """A label of one line, which ends in … when there is no room for the rest."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, _: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            painter.drawText(self.rect(), self.alignment(), text)


class WarningLabel(Paragraph):
    """A highlighted label for a warning, which takes no room while there is none."""

    def __init__(self) -> None:
        super().__init__(role="notice")
        self.hide()

    def warn(self, text: str | None) -> None:
        """Show a warning, or hide the label if there is no text."""
        self.setText(f"▲  {text}" if text else "")
        self.setVisible(bool(text))


class Button(QPushButton):
    """A push button that calls `on_click`. `role`, such as "primary", picks its style."""

    def __init__(self, text: str, on_click: Callable[[], object], role: str = "") -> None:
        super().__init__(text)
        self.setProperty("role", role)
        self.setAutoDefault(True)  # So that Enter presses it, as well as Space.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda _checked: on_click())
        self._pressed_at = 0

    @property
    def pressed_at(self) -> int:
        """The timestamp of the latest click on this button, or 0 if there was none."""
        return self._pressed_at

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click whose first half went elsewhere.

        That click turned the page, and the second was not meant for this button.
        """
        if event.timestamp() - self._pressed_at <= QApplication.doubleClickInterval():
            super().mouseDoubleClickEvent(event)

    def set_role(self, role: str) -> None:
        """Change the button's style to that of another role."""
        restyle(self, "role", role)


class ActionButton(Button):
    """A button for a menu's action, enabled when the action is. Its tip names the shortcut."""

    def __init__(self, text: str, action: QAction, role: str = "") -> None:
        super().__init__(text, action.trigger, role)
        self.setToolTip(spell(action.shortcut()))
        self.setEnabled(action.isEnabled())
        action.enabledChanged.connect(self.setEnabled)


class TextField(QLineEdit):
    """A field for one line of text. `name` is what a screen reader calls it."""

    def __init__(self, name: str, text: str = "", role: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setProperty("role", role)


class Card(QFrame):
    """A raised surface that holds one part of a page."""

    def __init__(self, contents: QLayout, margin: int = MARGIN) -> None:
        super().__init__()
        self._own_layout = contents
        self._usual_margin = margin
        self.setLayout(contents)
        self.set_compact(False)

    def set_compact(self, is_compact: bool) -> None:
        """Narrow the card's margin, or give it back its usual one."""
        margin = TIGHT if is_compact else self._usual_margin
        self._own_layout.setContentsMargins(margin, margin, margin, margin)

    def set_prominent(self, is_prominent: bool) -> None:
        """Mark the card out in the accent colour, or make it plain again."""
        restyle(self, "role", "prominent" if is_prominent else "")


class PageStack(QWidget):
    """A container that shows one page at a time.

    Unlike Qt's stacked widget it needs no page before that page's turn, so a window opens sooner.
    """

    def __init__(self) -> None:
        super().__init__()
        self._pages = column()
        self._current: QWidget | None = None
        self.setLayout(self._pages)

    @property
    def current(self) -> QWidget | None:
        """The page in view, if any."""
        return self._current

    def clear(self) -> None:
        """Hide the page in view, and show none."""
        if self._current:
            self._current.hide()
        self._current = None

    def turn_to(self, page: QWidget) -> None:
        """Show this page in place of the one in view, adding it if it is new."""
        if self._current and self._current is not page:
            self._current.hide()
        if page.parent() is not self:
            self._pages.addWidget(page)
        self._current = page
        page.show()


class IconView(DrawnWidget):
    """A widget that shows an icon, at a size in ems."""

    def __init__(self, theme: Theme, icon: QIcon, size: float) -> None:
        super().__init__(theme, size, size)
        self._icon = icon
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect())
        self._icon.paint(painter, square(box.center(), box.height()).toRect())


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Set a property that the style sheet reads, and apply the style again, as Qt would not."""
    widget.setProperty(name, value)
    widget.style().polish(widget)
    widget.update()
