"""The field in which a player's name is typed, or chosen from those that are known."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QMenu

from clubroom.common.domain.names import PlayerName
from clubroom.common.qt.widgets import TextField

_MOST_IN_MENU = 12
_WIDEST_IN_MENU = 20  # In lines' heights.


class NameField(TextField):
    """A field for a player's name, which offers known names without covering anything (G2).

    The rest of a name that is being typed shows faintly, and Right or Tab takes it. Enter never
    does, or Ann could not play once Anna had. Down and Up step through the names, and the arrow
    at the field's end, or Alt+Down, opens a menu of them.
    """

    def __init__(self, name: str, text: str = "", role: str = "") -> None:
        super().__init__(name, text, role)
        self._known: list[str] = []
        self.setMouseTracking(True)

    def offer(self, names: Iterable[PlayerName | str]) -> None:
        """Offer these names, likeliest first, in place of any earlier ones."""
        self._known = [str(name) for name in names]
        hint = "Down and Up step through the names of earlier players." if self._known else ""
        self.setToolTip(hint)
        self.setAccessibleDescription(hint)
        self.update()

    @property
    def suggestion(self) -> str | None:
        """The known name that is being typed, unless what is typed is a known name already."""
        typed = self.text().lower()
        if not typed or self.hasSelectedText() or self.cursorPosition() < len(self.text()):
            return None
        if any(name.lower() == typed for name in self._known):
            return None
        return next((name for name in self._known if name.lower().startswith(typed)), None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Right and (suggestion := self.suggestion):
            self._take(suggestion)
        elif key not in (Qt.Key.Key_Down, Qt.Key.Key_Up) or not self._known:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._open_menu()
        else:
            self._step(1 if key == Qt.Key.Key_Down else -1)

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        if is_forward and (suggestion := self.suggestion):
            self._take(suggestion)
        return super().focusNextPrevChild(is_forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_on_arrow(event):
            self._open_menu()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if self._is_on_arrow(event) else shapes.IBeamCursor)
        super().mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Set here, since the arrow's size follows the zoom.
        arrow_width = self._arrow_box().width() // 2 if self._known else 0
        if self.textMargins().right() != arrow_width:
            is_centred = bool(self.alignment() & Qt.AlignmentFlag.AlignHCenter)
            self.setTextMargins(arrow_width if is_centred else 0, 0, arrow_width, 0)
        super().paintEvent(event)
        if not self._known:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().placeholderText().color())
            self._draw_suggestion(painter)
            self._draw_arrow(painter)

    def _draw_suggestion(self, painter: QPainter) -> None:
        suggestion = self.suggestion
        if suggestion and self.hasFocus():
            box = self.rect()
            box.setLeft(self.cursorRect().center().x() + 1)
            box.setRight(self._arrow_box().left())
            font = self.font()
            font.setBold(False)
            font.setItalic(True)  # Colour alone would not tell it from what was typed.
            painter.setFont(font)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, suggestion[len(self.text()) :])

    def _draw_arrow(self, painter: QPainter) -> None:
        centre = QPointF(self._arrow_box().center())
        size = self.fontMetrics().height() / 9
        corners = (QPointF(-2 * size, -size), QPointF(2 * size, -size), QPointF(0, size))
        painter.setBrush(painter.pen().color())
        painter.drawPolygon(QPolygonF([centre + corner for corner in corners]))

    def _arrow_box(self) -> QRect:
        width = round(1.4 * self.fontMetrics().height())
        return QRect(self.width() - width, 0, width, self.height())

    def _is_on_arrow(self, event: QMouseEvent) -> bool:
        return bool(self._known) and self._arrow_box().contains(event.position().toPoint())

    def _step(self, direction: int) -> None:
        if self.text() in self._known:
            index = (self._known.index(self.text()) + direction) % len(self._known)
            self._take(self._known[index])
        else:
            self._take(self.suggestion or self._known[0])
        self.selectAll()

    def _open_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setMinimumWidth(self.width())
        metrics = menu.fontMetrics()
        widest = _WIDEST_IN_MENU * metrics.height()
        for name in self._known[:_MOST_IN_MENU]:
            text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, widest)
            menu.addAction(text.replace("&", "&&"), partial(self._take, name))
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _take(self, name: str) -> None:
        """Put a name in as if it had been typed, so that `textEdited` is emitted."""
        self.selectAll()
        self.insert(name)
