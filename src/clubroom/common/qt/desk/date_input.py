"""A form's input for a date, which can be typed or picked from a calendar."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QEvent, QLocale, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTextCharFormat
from PySide6.QtWidgets import QAbstractButton, QCalendarWidget, QFrame, QToolButton, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import form_text
from clubroom.common.qt.desk.inputs import LineInput
from clubroom.common.qt.drawing import pen, square
from clubroom.common.qt.keys import label_with_key
from clubroom.common.qt.layout import TIGHT, column

# These are multiples of the height of a line of text.
_BUTTON_WIDTH = 1.5
_ROOM_BESIDE_DATE = 2.1
_ICON_SIZE = 0.7
_STROKE_WIDTH = 0.08
_CALENDAR_WIDTH = 15
_CALENDAR_HEIGHT = 13


class DateInput(LineInput):
    """A line for typing a date, with a button that opens a calendar. So do Alt+Down and F4.

    The calendar opens at the date that `read` makes of what is typed, or else at today.
    """

    def __init__(self, hint: str = "DD/MM/YYYY", read: Callable[[str], date] = read_date) -> None:
        super().__init__(hint)
        self._read = read
        self._button = _CalendarButton(self)
        self._button.clicked.connect(self._open_calendar)

    def minimumSizeHint(self) -> QSize:
        """Leave room for a whole date beside the button."""
        metrics = self.fontMetrics()
        room_beside = round(_ROOM_BESIDE_DATE * metrics.height())
        width = metrics.horizontalAdvance("00/00/0000") + room_beside
        return QSize(width, super().minimumSizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        has_alt = bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
        opening_key = Qt.Key.Key_Down if has_alt else Qt.Key.Key_F4
        if event.key() == opening_key:
            self._open_calendar()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width = round(_BUTTON_WIDTH * self.fontMetrics().height())
        self._button.setGeometry(self.width() - width, 0, width, self.height())
        self.setTextMargins(0, 0, width // 2, 0)  # The field's own padding covers the rest.

    def _open_calendar(self) -> None:
        self.setFocus()
        try:
            day = self._read(self.text().strip())
        except ClubroomError:
            day = date.today()
        popup = _CalendarPopup(self, day)
        popup.picked.connect(self._take)
        popup.show_beside(self)

    def _take(self, day: date) -> None:
        self.setText(form_text(day))
        self.textEdited.emit(self.text())


class _CalendarButton(QAbstractButton):
    """The small drawn calendar at the end of a date's field. Tab passes over it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Open the calendar")
        self.setToolTip(label_with_key("Calendar", "Alt+Down"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, _: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        page = square(QRectF(self.rect()).center(), _ICON_SIZE * line)
        step = page.width() / 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            colour = self.palette().placeholderText().color().name()
            painter.setPen(pen(colour, _STROKE_WIDTH * line))
            painter.drawRoundedRect(page, step / 2, step / 2)
            below_heading = QPointF(0, 1.4 * step)
            painter.drawLine(page.topLeft() + below_heading, page.topRight() + below_heading)
            for x in (page.left() + step, page.right() - step):  # The two rings.
                painter.drawLine(QPointF(x, page.top() - step / 2), QPointF(x, page.top()))


class _CalendarPopup(QFrame):
    """A month's calendar over the window. A click or Enter picks a day, and Escape closes it."""

    picked = Signal(date)

    def __init__(self, parent: QWidget, day: date) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "calendar")
        self._calendar = _plain_calendar()
        self._calendar.setSelectedDate(QDate(day.year, day.month, day.day))
        self._calendar.clicked.connect(self._pick)
        self._calendar.activated.connect(self._pick)
        layout = column(self._calendar)
        layout.setContentsMargins(TIGHT, TIGHT, TIGHT, TIGHT)
        self.setLayout(layout)

    def show_beside(self, field: QWidget) -> None:
        """Appear under a field, or over it if the screen ends too soon."""
        line = field.fontMetrics().height()
        self.resize(_CALENDAR_WIDTH * line, _CALENDAR_HEIGHT * line)
        screen = field.screen().availableGeometry()
        corner = field.mapToGlobal(QPoint(0, field.height()))
        if corner.y() + self.height() > screen.bottom():
            corner.setY(max(screen.top(), corner.y() - field.height() - self.height()))
        corner.setX(max(screen.left(), min(corner.x(), screen.right() - self.width())))
        self.move(corner)
        self.show()
        self._calendar.setFocus()

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            event.accept()  # Or the Enter that picks a day would go on to submit the form.
            return True
        return is_handled

    def _pick(self, day: QDate) -> None:
        self.picked.emit(day.toPython())
        self.close()


def _plain_calendar() -> QCalendarWidget:
    """Make Qt's calendar in English, without the colours and icons that ignore the theme."""
    calendar = QCalendarWidget()
    calendar.setAccessibleName("Calendar")
    calendar.setLocale(QLocale(QLocale.Language.English, QLocale.Country.UnitedKingdom))
    calendar.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    for weekday in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
        calendar.setWeekdayTextFormat(weekday, QTextCharFormat())
    today = QTextCharFormat()
    today.setFontUnderline(True)
    calendar.setDateTextFormat(QDate.currentDate(), today)
    for name, arrow in (("qt_calendar_prevmonth", "←"), ("qt_calendar_nextmonth", "→")):
        button = calendar.findChild(QToolButton, name)
        if button:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            button.setText(arrow)
    return calendar
