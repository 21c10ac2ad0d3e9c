"""The shifts as bars along the day."""

from collections.abc import Callable, Sequence
from datetime import datetime

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.drawing import SEMIBOLD, fill_rounded, pen, write
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table import Index
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.volunteers.columns import SHIFT_COLUMNS

_BARS = 3


class Timeline(RecordList[Shift]):
    """Needed against filled. A gap is hatched and says how many are short (R8)."""

    def __init__(self, theme: Theme) -> None:
        bars = Column("cover", "Cover", _cover, share=12, order=lambda shift: -shift.shortfall)
        when = Column("when", "When", _when, order=lambda shift: shift.start)
        self._axis = _Axis(theme)
        shown = [*pick_columns(SHIFT_COLUMNS, "place type"), when, bars]
        super().__init__(theme, "Shifts", shown, header=self._axis)
        self.table.setItemDelegateForColumn(
            _BARS, _Bars(self, theme, lambda row: self.shown[row], self._axis)
        )

    def show_items(self, items: Sequence[Shift], if_empty: str) -> None:
        self._axis.span(items)
        super().show_items(items, if_empty)


def _when(shift: Shift) -> str:
    return f"{shift.start:%a} {shift.start.day}, {shift.hours}"


def _cover(shift: Shift) -> str:
    filled = f"{len(shift.crew)} of {shift.needed}"
    return f"{filled}: {shift.shortfall} short" if shift.shortfall else filled


def _hour(moment: datetime) -> float:
    return moment.hour + moment.minute / 60


class _Axis(QHeaderView):
    """The headings, with the hours in place of the last."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme = theme
        self.hours = range(8, 17)

    def span(self, shifts: Sequence[Shift]) -> None:
        if shifts:
            last = max(each.end.hour + bool(each.end.minute) for each in shifts)
            self.hours = range(min(each.start.hour for each in shifts), last + 1)
            self.viewport().update()

    def x_of(self, hour: float, cell: QRect) -> float:
        margin = self._theme.em
        part = (hour - self.hours.start) / (len(self.hours) - 1)
        return cell.left() + margin + part * (cell.width() - 2 * margin)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:  # noqa: N803
        if logicalIndex != _BARS:
            super().paintSection(painter, rect, logicalIndex)
            return
        em, colours = self._theme.em, self._theme.colours
        step = 1 + int(1.6 * em * len(self.hours) / rect.width())
        for hour in self.hours[::step]:
            box = QRectF(self.x_of(hour, rect) - em, rect.top(), 2 * em, rect.height())
            write(painter, box, f"{hour:02}", self._theme.font(1, SEMIBOLD), colours.muted)
        painter.setPen(QColor(colours.border))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())


class _Bars(QStyledItemDelegate):
    def __init__(
        self, parent: Timeline, theme: Theme, shift_in: Callable[[int], Shift], axis: _Axis
    ) -> None:
        super().__init__(parent)
        self._theme = theme
        self._shift_in = shift_in
        self._axis = axis

    def displayText(self, *_: object) -> str:
        """The words go on the bar."""
        return ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        shift, cell, colours = self._shift_in(index.row()), option.rect, self._theme.colours
        painter.save()
        painter.setPen(QColor(colours.border))
        for x in (self._axis.x_of(hour, cell) for hour in self._axis.hours):
            painter.drawLine(QLineF(x, cell.top(), x, cell.bottom()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        left, right = (self._axis.x_of(_hour(each), cell) for each in (shift.start, shift.end))
        bar = QRectF(left, cell.top() + 3, right - left, cell.height() - 6)
        self._draw_bar(painter, bar, shift)
        self._draw_words(painter, bar, shift, QRectF(cell))
        painter.restore()

    def _draw_bar(self, painter: QPainter, bar: QRectF, shift: Shift) -> None:
        colours, radius = self._theme.colours, self._theme.em / 3
        fill_rounded(painter, bar, radius, colours.tint(colours.good, 0.3))
        if shift.shortfall:
            # From the top down, since across the bar would read as part of the time.
            gap = bar.adjusted(0, 0, 0, -bar.height() * len(shift.crew) / shift.needed)
            painter.fillRect(gap, QColor(colours.tint(colours.bad)))
            painter.fillRect(gap, QBrush(QColor(colours.bad), Qt.BrushStyle.BDiagPattern))
            painter.setPen(pen(colours.bad, 1.5))
            painter.drawRoundedRect(bar, radius, radius)

    def _draw_words(self, painter: QPainter, bar: QRectF, shift: Shift, cell: QRectF) -> None:
        """Beside the bar where there is room, so that they hide none of a gap."""
        colours, words = self._theme.colours, _cover(shift)
        width = self._theme.metrics.horizontalAdvance(words) + self._theme.em / 2
        places = [bar.right() + 2, bar.left() - width - 2] * (
            bool(shift.shortfall) or width > bar.width()
        )
        fitting = (x for x in places if cell.left() <= x <= cell.right() - width)
        box = QRectF(next(fitting, bar.center().x() - width / 2), bar.top(), width, bar.height())
        if shift.shortfall and box.intersects(bar):
            fill_rounded(painter, box.adjusted(0, 3, 0, -3), 4, colours.surface)
        ink = colours.bad if shift.shortfall else colours.text
        write(painter, box, words, self._theme.font(0.93, SEMIBOLD), ink)
