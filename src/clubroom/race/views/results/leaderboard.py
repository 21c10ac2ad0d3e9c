"""The window that shows spectators the leaders and the latest finishers."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGuiApplication, QHideEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import shortened
from clubroom.common.qt.drawing import SEMIBOLD, DrawnWidget, fill_rounded
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.look.typeface import typeface
from clubroom.race.controller.session import RaceSession
from clubroom.race.model.entries.runner import RaceClass, Runner
from clubroom.race.model.results.placings import Placing, Results, Selection
from clubroom.race.model.timing.waves import Start
from clubroom.race.views import wording
from clubroom.race.views.results.wording import provisional_suffix
from clubroom.race.views.timing.wording import RunningClock, running_clocks, start_title
from clubroom.race.views.window.session_timer import SessionTimer

_LINES_PER_PANEL = 12  # A heading takes a line too.
_WHEELCHAIR_LEADERS = 3
_LONGEST_WAVE_NAME = 14
# Everything is drawn in a unit that lets this many fit across and down the window.
_UNITS_ACROSS = 27
_UNITS_DOWN = 15
_LEFT = Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignRight


class _Row(NamedTuple):
    """A finisher's line on the leaderboard, with the place that is shown beside them."""

    place: int | None
    runner: Runner


class _Section(NamedTuple):
    """A headed list of finishers on the leaderboard, such as "Women" or "Just in"."""

    heading: str
    rows: list[_Row]


class Leaderboard(DrawnWidget):
    """A window for spectators, with the race clock, the leaders and the latest finishers (R2).

    It has two panels side by side, each a list of sections. It never takes the keyboard from the
    finish line.
    """

    def __init__(
        self, parent: QWidget, theme: Theme, session: RaceSession, timer: SessionTimer
    ) -> None:
        super().__init__(theme, 64, 36)
        self.setParent(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle("Leaderboard")
        self.setAccessibleName("Leaderboard")
        self.setMinimumSize(480, 270)
        self._session = session
        self._results: Results | None = None
        self._panels: list[list[_Section]] = []
        self._clock_text = ""
        timer.ticked.connect(self._follow_race)

    def show_beside(self, main_page: QWidget) -> None:
        """Fill a screen other than the one that `main_page` is on, or else open as a window."""
        self._session.is_showing_leaders = True
        other_screens = [
            screen for screen in QGuiApplication.screens() if screen is not main_page.screen()
        ]
        if other_screens:
            self.setGeometry(other_screens[0].geometry())
            self.showFullScreen()
        else:
            self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        # Minimising hides a window spontaneously, and closing does not.
        self._session.is_showing_leaders = event.spontaneous()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()

    def draw(self, painter: QPainter) -> None:
        colours = self._theme.colours
        painter.fillRect(self.rect(), QColor(colours.background))
        if not self._results:
            return
        unit = min(self.height() / _UNITS_DOWN, self.width() / _UNITS_ACROSS)
        gap = unit / 2
        area = QRectF(self.rect()).adjusted(gap, gap / 2, -gap, -gap)

        race = self._results.race
        banner = QRectF(area.x(), area.y(), area.width(), 1.7 * unit)
        title = f"{race.name}{provisional_suffix(race)}"
        clock_width = QFontMetricsF(typeface(1.3 * unit, SEMIBOLD)).horizontalAdvance(
            self._clock_text
        )
        left_of_clock = banner.adjusted(0, 0, -clock_width - unit, 0)
        _draw_text(painter, left_of_clock, title, unit, colours.text, _LEFT)
        _draw_text(painter, banner, self._clock_text, 1.3 * unit, colours.accent, _RIGHT)

        if notices := self._results.published_notices:
            area.adjust(0, 0, 0, -0.7 * unit)
            footer = QRectF(area.x(), area.bottom(), area.width(), unit)
            _draw_text(painter, footer, "  ".join(notices), 0.5 * unit, colours.bad, _LEFT)

        width = (area.width() - gap) / 2
        height = area.height() - banner.height()
        for index, sections in enumerate(self._panels):
            panel = QRectF(area.x() + index * (width + gap), banner.bottom(), width, height)
            fill_rounded(painter, panel, unit / 3, colours.surface)
            line = panel.adjusted(gap, unit / 5, -gap, 0)
            line.setHeight((height - gap) / _LINES_PER_PANEL)
            for section in sections:
                line = self._draw_section(painter, line, section, 0.72 * unit)

    def _draw_section(
        self, painter: QPainter, first_line: QRectF, section: _Section, text_size: float
    ) -> QRectF:
        """Draw a section from `first_line` downwards, and return the line below it."""
        colours = self._theme.colours
        most_digits = max((len(str(row.place)) for row in section.rows), default=1)
        place_width = text_size * (0.6 + 0.55 * most_digits)
        time_width = 3.7 * text_size
        line = first_line
        _draw_text(painter, line, section.heading, text_size, colours.accent, _LEFT)
        for row in section.rows:
            line = _line_below(line)
            name_box = line.adjusted(place_width, 0, -time_width, 0)
            _draw_text(painter, line, str(row.place), text_size, colours.muted, _LEFT)
            _draw_text(painter, name_box, row.runner.name, text_size, colours.text, _LEFT)
            _draw_text(painter, line, str(row.runner.outcome.time), text_size, colours.text, _RIGHT)
        return _line_below(line)

    def _follow_race(self) -> None:
        """Repaint if the results or the race clock have changed."""
        clock_text = _clock_text(running_clocks(self._session.line_session))
        results = self._session.results
        if not self.isVisible() or not results:
            return
        if results is not self._results:
            self._take_results(results)
        elif clock_text == self._clock_text:
            return
        self._clock_text = "" if results.race.are_results_final else clock_text
        self.update()

    def _take_results(self, results: Results) -> None:
        leaders = _leaders_panel(results)
        latest = _latest_panel(results)
        self._results = results
        self._panels = [leaders, latest]
        names = [row.runner.name for section in leaders + latest for row in section.rows]
        self.setAccessibleDescription(", ".join([*names, *results.published_notices]))


def _clock_text(clocks: Sequence[RunningClock]) -> str:
    """Write the first clock's reading, after its start's name unless that is the main start."""
    if not clocks:
        return ""
    title, reading = clocks[0]
    if title == start_title(Start()):
        return reading
    return f"{shortened(title, _LONGEST_WAVE_NAME)}  {reading}"


def _leaders_panel(results: Results) -> list[_Section]:
    """List the leading runners of each sex that has any, or else the overall leaders."""
    sections = []
    for sex, heading in wording.SEXES:
        of_this_sex = filter(Selection(RaceClass.RUNNER, sex).holds, results.placings)
        rows = [_Row(each.sex_place, each.runner) for each in islice(of_this_sex, _LINES_PER_PANEL)]
        if rows:
            sections.append(_Section(heading, rows))
    if not sections:
        sections.append(_Section("Leaders", _overall_rows(results.placings[:_LINES_PER_PANEL])))
    rows_each = _LINES_PER_PANEL // len(sections) - 1
    return [_Section(section.heading, section.rows[:rows_each]) for section in sections]


def _latest_panel(results: Results) -> list[_Section]:
    """List the latest finishers, and below them the leaders of any wheelchair race."""
    sections = []
    free_lines = _LINES_PER_PANEL
    wheelchair_leaders = results.of(Selection(RaceClass.WHEELCHAIR))[:_WHEELCHAIR_LEADERS]
    if wheelchair_leaders:
        sections.append(_Section("Wheelchair", _overall_rows(wheelchair_leaders)))
        free_lines -= 1 + len(wheelchair_leaders)
    latest = nlargest(free_lines - 1, results.placings, key=_arrival_order)
    return [_Section("Just in", _overall_rows(latest)), *sections]


def _overall_rows(placings: Iterable[Placing]) -> list[_Row]:
    return [_Row(each.place, each.runner) for each in placings]


def _arrival_order(placing: Placing) -> tuple[int, object]:
    """Give a key that sorts finishers as they crossed the line.

    Those whose times came from elsewhere sort before all the rest, by their times.
    """
    outcome = placing.runner.outcome
    order_at_line = outcome.order if outcome.is_from_finish_line else -1
    return order_at_line, outcome.time


def _line_below(line: QRectF) -> QRectF:
    return line.translated(0, line.height())


def _draw_text(
    painter: QPainter, box: QRectF, text: str, size: float, colour: str, side: Qt.AlignmentFlag
) -> None:
    """Draw one line of text against one side of a box, cut short if it is too wide."""
    font = typeface(size, SEMIBOLD)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, fitted)
