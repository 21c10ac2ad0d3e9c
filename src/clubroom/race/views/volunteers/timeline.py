"""The Rota page's list of shifts, drawn as bars along the day."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from clubroom.common.domain.columns import Column, pick_columns
from clubroom.common.qt.desk.records import RecordList
from clubroom.common.qt.drawing import SEMIBOLD, fill_rounded, pen, write
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.table_model import Index
from clubroom.race.model.volunteers.volunteer import Shift
from clubroom.race.views.volunteers.columns import SHIFT_COLUMNS

_BAR_COLUMN = 3
_HOURS_WITH_NO_SHIFTS = range(8, 17)
_HOUR_LABEL_EMS = 1.6  # The least room that an hour's label needs.
_BAR_INSET = 3  # Pixels above and below a bar.
_LABEL_GAP = 2  # Pixels between a bar and a label beside it.


class ShiftTimeline(RecordList[Shift]):
    """A list of shifts whose last column draws each one as a bar along the day (R8).

    A bar shows the people needed against those found. A gap is hatched, and labelled with how many
    are short. The label also counts those who are on the shift outside their hours.
    """

    def __init__(self, theme: Theme) -> None:
        columns = [
            *pick_columns(SHIFT_COLUMNS, "place type"),
            Column("when", "When", _day_and_hours, order=lambda shift: shift.start),
            Column("cover", "Cover", _cover_label, share=12, order=lambda shift: -shift.shortfall),
        ]
        self._header = _HoursHeader(theme)
        super().__init__(theme, "Shifts", columns, header=self._header)
        self.table.setItemDelegateForColumn(_BAR_COLUMN, _BarDelegate(self, theme, self._header))

    def show_items(self, items: Sequence[Shift], if_empty: str) -> None:
        self._header.fit_to(items)
        super().show_items(items, if_empty)


class _HoursHeader(QHeaderView):
    """The timeline's column headings, with a scale of hours as the heading of the bars."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._theme = theme
        self.hours = _HOURS_WITH_NO_SHIFTS

    def fit_to(self, shifts: Sequence[Shift]) -> None:
        """Make the scale run over the whole hours that hold all these shifts."""
        if not shifts:
            return
        first_hour = min(shift.start.hour for shift in shifts)
        last_hour = max(ceil(_hour_of_day(shift.end)) for shift in shifts)
        self.hours = range(first_hour, last_hour + 1)
        self.viewport().update()

    def x_of(self, hour: float, cell: QRect) -> float:
        """Find how far across a cell of the bars' column an hour of the day lies."""
        margin = self._theme.em
        fraction = (hour - self.hours.start) / (len(self.hours) - 1)
        return cell.left() + margin + fraction * (cell.width() - 2 * margin)

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:  # noqa: N803
        if logicalIndex != _BAR_COLUMN:
            super().paintSection(painter, rect, logicalIndex)
            return
        em = self._theme.em
        colours = self._theme.colours
        hours_per_label = 1 + int(_HOUR_LABEL_EMS * em * len(self.hours) / rect.width())
        for hour in self.hours[::hours_per_label]:
            box = QRectF(self.x_of(hour, rect) - em, rect.top(), 2 * em, rect.height())
            write(painter, box, f"{hour:02}", self._theme.font(1, SEMIBOLD), colours.muted)
        painter.setPen(QColor(colours.border))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())


class _BarDelegate(QStyledItemDelegate):
    """The painter of the timeline's last column: hour lines, a shift's bar, and its label."""

    def __init__(self, timeline: ShiftTimeline, theme: Theme, header: _HoursHeader) -> None:
        super().__init__(timeline)
        self._timeline = timeline
        self._theme = theme
        self._header = header

    def displayText(self, *_: object) -> str:
        """Keep Qt from writing the cell's text, which `paint` puts by the bar instead."""
        return ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        shift = self._timeline.shown[index.row()]
        cell = option.rect
        painter.save()
        self._draw_hour_lines(painter, cell)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        left = self._header.x_of(_hour_of_day(shift.start), cell)
        right = self._header.x_of(_hour_of_day(shift.end), cell)
        bar = QRectF(left, cell.top() + _BAR_INSET, right - left, cell.height() - 2 * _BAR_INSET)
        self._draw_bar(painter, bar, shift)
        self._draw_label(painter, bar, shift, QRectF(cell))
        painter.restore()

    def _draw_hour_lines(self, painter: QPainter, cell: QRect) -> None:
        painter.setPen(QColor(self._theme.colours.border))
        for hour in self._header.hours:
            x = self._header.x_of(hour, cell)
            painter.drawLine(QLineF(x, cell.top(), x, cell.bottom()))

    def _draw_bar(self, painter: QPainter, bar: QRectF, shift: Shift) -> None:
        colours = self._theme.colours
        radius = self._theme.em / 3
        fill_rounded(painter, bar, radius, colours.tint(colours.good, 0.3))
        if shift.shortfall:
            # It is hatched from the top down, since across the bar would read as part of the time.
            gap = bar.adjusted(0, 0, 0, -bar.height() * len(shift.crew) / shift.needed)
            painter.fillRect(gap, QColor(colours.tint(colours.bad)))
            painter.fillRect(gap, QBrush(QColor(colours.bad), Qt.BrushStyle.BDiagPattern))
            painter.setPen(pen(colours.bad, 1.5))
            painter.drawRoundedRect(bar, radius, radius)

    def _draw_label(self, painter: QPainter, bar: QRectF, shift: Shift, cell: QRectF) -> None:
        colours = self._theme.colours
        label = _cover_label(shift)
        width = self._theme.metrics.horizontalAdvance(label) + self._theme.em / 2
        box = QRectF(_label_left(shift, width, bar, cell), bar.top(), width, bar.height())
        has_problem = shift.shortfall or shift.unavailable_crew
        if has_problem and box.intersects(bar):  # Red can't be read against the bar.
            fill_rounded(painter, box.adjusted(0, 3, 0, -3), 4, colours.surface)
        ink = colours.bad if has_problem else colours.text
        write(painter, box, label, self._theme.font(0.93, SEMIBOLD), ink)


def _label_left(shift: Shift, width: float, bar: QRectF, cell: QRectF) -> float:
    """Choose where a bar's label starts.

    A label that tells of a problem or would overflow the bar goes beside it, if the cell has room.
    """
    if shift.shortfall or shift.unavailable_crew or width > bar.width():
        after_bar = bar.right() + _LABEL_GAP
        before_bar = bar.left() - width - _LABEL_GAP
        for left in (after_bar, before_bar):
            if cell.left() <= left <= cell.right() - width:
                return left
    return bar.center().x() - width / 2


def _day_and_hours(shift: Shift) -> str:
    return f"{shift.start:%a} {shift.start.day}, {shift.hours}"


def _cover_label(shift: Shift) -> str:
    """Say how well a shift is staffed: "3 of 3", or "1 of 3: 2 short, 1 outside hours"."""
    filled = f"{len(shift.crew)} of {shift.needed}"
    problems = []
    if shift.shortfall:
        problems.append(f"{shift.shortfall} short")
    if shift.unavailable_crew:
        problems.append(f"{len(shift.unavailable_crew)} outside hours")
    return f"{filled}: {', '.join(problems)}" if problems else filled


def _hour_of_day(moment: datetime) -> float:
    return moment.hour + moment.minute / 60
