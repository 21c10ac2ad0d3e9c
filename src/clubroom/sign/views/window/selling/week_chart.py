"""A week drawn as days by hours, with a block for each slot."""

from datetime import date, datetime, time, timedelta
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter

from clubroom.common.domain.text import counted
from clubroom.common.qt.drawing import SEMIBOLD, DrawnWidget, fill_rounded, pen
from clubroom.common.qt.look.theme import Theme
from clubroom.sign.model.selling.week import Slot, Week
from clubroom.sign.views import wording

# These are in ems.
_LEAST_WIDTH = 30
_LEAST_HEIGHT = 14
_DAY_NAME_WIDTH = 6
_AXIS_HEIGHT = 1.5
_RIGHT_MARGIN = 1.4  # For the half of the last hour's label that overhangs.
_HOUR_LABEL_WIDTH = 3.2
_GAP = 0.1
_CORNER = 0.35
_OUTLINE = 0.13

_SMALL_TYPE = 0.9
_HOURS_BETWEEN_LABELS = (1, 2, 3, 4, 6)
# How strongly the week's quietest and busiest slots are tinted.
_FAINTEST = 0.16
_STRONGEST = 0.4
_HOUR = timedelta(hours=1)


class WeekChart(DrawnWidget):
    """A row for each day, across which each slot says how often its messages come round.

    A busier slot has a stronger tint. A click or the arrow keys select one.
    """

    selection_changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, _LEAST_WIDTH, _LEAST_HEIGHT)
        self._week = Week([], [])
        self._selected: Slot | None = None
        self._first_hour = 0
        self._last_hour = 24
        self.setAccessibleName("The week")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def selected(self) -> Slot | None:
        return self._selected

    def show_week(self, week: Week) -> None:
        """Draw a week, over just the hours that it uses. The selected time stays so if it can."""
        self._week = week
        hours = [_hour_of(edge, slot.day) for slot in week.slots for edge in slot.span]
        self._first_hour = floor(min(hours, default=0))
        self._last_hour = ceil(max(hours, default=24))
        before = self._selected
        same = [slot for slot in week.slots if before and slot.span.includes(before.span.start)]
        self._select(next(iter(same or week.slots), None))

    def draw(self, painter: QPainter) -> None:
        self._draw_hours(painter)
        for day in self._week.days:
            self._draw_day(painter, day)
        rounds = [slot.round_seconds for slot in self._week.slots if slot.messages]
        shortest = min(rounds, default=0)
        spread = max(rounds, default=0) - shortest
        for slot in self._week.slots:
            busyness = (slot.round_seconds - shortest) / spread if spread else 0
            self._draw_slot(painter, slot, busyness)
        if self._selected:
            colours = self._theme.colours
            em = self._theme.em
            painter.setPen(pen(colours.text if self.hasFocus() else colours.accent, _OUTLINE * em))
            painter.drawRoundedRect(self._box_of(self._selected), _CORNER * em, _CORNER * em)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for slot in self._week.slots:
            if self._box_of(slot).contains(event.position()):
                self._select(slot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        selected = self._selected
        if selected is None:
            super().keyPressEvent(event)
            return
        position = self._week.slots.index(selected)
        earlier = self._week.slots[:position][::-1]
        later = self._week.slots[position + 1 :]
        match event.key():
            case Qt.Key.Key_Left:
                self._select(next(iter(earlier), selected))
            case Qt.Key.Key_Right:
                self._select(next(iter(later), selected))
            case Qt.Key.Key_Up:
                self._select(_on_another_day(selected, list(earlier)))
            case Qt.Key.Key_Down:
                self._select(_on_another_day(selected, list(later)))
            case _:
                super().keyPressEvent(event)

    def _select(self, slot: Slot | None) -> None:
        self._selected = slot
        self.setAccessibleDescription(wording.slot_summary(slot) if slot else "")
        self.update()
        self.selection_changed.emit()

    def _draw_hours(self, painter: QPainter) -> None:
        em = self._theme.em
        colours = self._theme.colours
        label_width = _HOUR_LABEL_WIDTH * em
        hour_width = self._x_of(1) - self._x_of(0)
        steps = [step for step in _HOURS_BETWEEN_LABELS if step * hour_width >= label_width]
        step = min(steps, default=_HOURS_BETWEEN_LABELS[-1])
        painter.setFont(self._theme.font(_SMALL_TYPE))
        for hour in range(self._first_hour, self._last_hour + 1, step):
            x = self._x_of(hour)
            painter.setPen(pen(colours.border, 1))
            painter.drawLine(QPointF(x, 0.85 * _AXIS_HEIGHT * em), QPointF(x, self.height()))
            painter.setPen(colours.muted)
            label = QRectF(x - label_width / 2, 0, label_width, _AXIS_HEIGHT * em)
            painter.drawText(label, Qt.AlignmentFlag.AlignHCenter, f"{hour:02}:00")

    def _draw_day(self, painter: QPainter, day: date) -> None:
        row = self._row_of(day)
        painter.setFont(self._theme.font(1, SEMIBOLD))
        painter.setPen(self._theme.colours.text)
        painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, wording.short_date(day))
        if not any(slot.day == day for slot in self._week.slots):
            row.setLeft(self._x_of(self._first_hour) + self._theme.em / 2)
            painter.setFont(self._theme.font(_SMALL_TYPE))
            painter.setPen(self._theme.colours.muted)
            painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, "Shut")

    def _draw_slot(self, painter: QPainter, slot: Slot, busyness: float) -> None:
        """Draw a block, whose `busyness` is 0 for the week's quietest and 1 for its busiest."""
        colours = self._theme.colours
        box = self._box_of(slot)
        if slot.messages:
            strength = _FAINTEST + (_STRONGEST - _FAINTEST) * busyness
            fill, ink = colours.tint(colours.accent, strength), colours.text
            every = wording.duration(slot.round_seconds)
            messages = counted(len(slot.messages), "message")
            labels = [f"{messages}, every {every}", f"every {every}", every]
        else:
            fill, ink = colours.tint(colours.muted, 0.08), colours.muted
            labels = ["Free"]
        fill_rounded(painter, box, _CORNER * self._theme.em, fill)
        font = self._theme.font(_SMALL_TYPE)
        room = box.width() - 4 * _GAP * self._theme.em
        fitting = [text for text in labels if QFontMetricsF(font).horizontalAdvance(text) <= room]
        if fitting:
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, fitting[0])

    def _x_of(self, hour: float) -> float:
        left = _DAY_NAME_WIDTH * self._theme.em
        width = self.width() - left - _RIGHT_MARGIN * self._theme.em
        return left + width * (hour - self._first_hour) / (self._last_hour - self._first_hour)

    def _row_of(self, day: date) -> QRectF:
        top = _AXIS_HEIGHT * self._theme.em
        height = (self.height() - top) / len(self._week.days)
        return QRectF(0, top + self._week.days.index(day) * height, self.width(), height)

    def _box_of(self, slot: Slot) -> QRectF:
        gap = _GAP * self._theme.em
        box = self._row_of(slot.day).adjusted(0, gap, 0, -gap)
        box.setLeft(self._x_of(_hour_of(slot.span.start, slot.day)) + gap / 2)
        right = self._x_of(_hour_of(slot.span.end, slot.day)) - gap / 2
        box.setRight(max(right, box.left() + gap))  # Even one minute can be seen.
        return box


def _hour_of(moment: datetime, day: date) -> float:
    """Count the hours from the start of a day, so that its end is 24."""
    return (moment - datetime.combine(day, time.min)) / _HOUR


def _on_another_day(selected: Slot, candidates: list[Slot]) -> Slot:
    """Find the slot at about the selected time, on the first other day that the candidates have."""
    others = [slot for slot in candidates if slot.day != selected.day]
    if not others:
        return selected
    day = others[0].day
    moment = datetime.combine(day, selected.span.start.time())
    that_day = [slot for slot in others if slot.day == day]
    return min(
        that_day, key=lambda slot: (not slot.span.includes(moment), abs(slot.span.start - moment))
    )
