"""The window that shows spectators the leaders and the latest finishers."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QGuiApplication, QHideEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.text import shortened
from clubroom.common.qt.drawing import SEMIBOLD, DrawnWidget, fill_rounded
from clubroom.common.qt.keys import add_shortcut
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.look.typeface import typeface
from clubroom.race.controller.background.session import RaceSession
from clubroom.race.model.results.placings import Results
from clubroom.race.model.timing.waves import Start
from clubroom.race.views.results.leaderboard_panels import (
    LINES_PER_PANEL,
    BoardPage,
    BoardSection,
    board_pages,
)
from clubroom.race.views.results.wording import provisional_suffix
from clubroom.race.views.timing.wording import RunningClock, running_clocks, start_title
from clubroom.race.views.window.session_timer import SessionTimer

FULL_SCREEN_KEYS = ("F11", "Ctrl+Shift+F")
_MILLISECONDS_PER_EVENT = 10_000
_LONGEST_WAVE_NAME = 14
_LONGEST_EVENT_NAME = 14
# Everything is drawn in a unit that lets this many fit across and down the window.
_UNITS_ACROSS = 27
_UNITS_DOWN = 15
_LEFT = Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignRight


class Leaderboard(DrawnWidget):
    """A window for spectators, with the race clock, the leaders and the latest finishers (R2).

    It has two panels side by side, each a list of sections. Events and checkpoints take turns on
    it. It never takes the keyboard from the finish line.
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
        self._pages: list[BoardPage] = []
        self._worker = ThreadPoolExecutor(1)
        self._next_pages: Future[tuple[Results, list[BoardPage]]] | None = None
        self._turns = 0
        self._clock_text = ""
        timer.ticked.connect(self._follow_race)
        self._page_timer = QTimer(self, interval=_MILLISECONDS_PER_EVENT)
        self._page_timer.timeout.connect(self._turn_page)
        self._page_timer.start()
        add_shortcut(self, self._toggle_full_screen, *FULL_SCREEN_KEYS)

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
        if event.key() == Qt.Key.Key_Right:
            self._page_timer.start()  # So that the next event has its whole turn.
            self._turn_page()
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
        for index, sections in enumerate(self._page):
            if not sections:
                continue
            panel = QRectF(area.x() + index * (width + gap), banner.bottom(), width, height)
            if not self._page.right:  # A checkpoint that has a page to itself.
                panel.moveLeft(area.center().x() - width / 2)
            fill_rounded(painter, panel, unit / 3, colours.surface)
            line = panel.adjusted(gap, unit / 5, -gap, 0)
            line.setHeight((height - gap) / LINES_PER_PANEL)
            for section in sections:
                line = self._draw_section(painter, line, section, 0.72 * unit)

    def _draw_section(
        self, painter: QPainter, first_line: QRectF, section: BoardSection, text_size: float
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
            if row.event:
                event = f" {shortened(row.event, _LONGEST_EVENT_NAME)}  "
                event_size = 0.65 * text_size
                _draw_text(painter, name_box, event, event_size, colours.muted, _RIGHT)
                event_width = QFontMetricsF(typeface(event_size, SEMIBOLD)).horizontalAdvance(event)
                name_box.adjust(0, 0, -event_width, 0)
            _draw_text(painter, line, str(row.place), text_size, colours.muted, _LEFT)
            _draw_text(painter, name_box, row.runner.name, text_size, colours.text, _LEFT)
            _draw_text(painter, line, str(row.time), text_size, colours.text, _RIGHT)
        return _line_below(line)

    def _follow_race(self) -> None:
        """Repaint if the results or the race clock have changed."""
        if not self.isVisible():
            return
        if self._next_pages and self._next_pages.done():
            self._take_pages(*self._next_pages.result())
            self._next_pages = None
        results = self._session.results
        if results and results is not self._results and not self._next_pages:
            self._start_making_pages(results)
        is_over = self._results and self._results.race.are_results_final
        clock_text = "" if is_over else _clock_text(running_clocks(self._session.line_session))
        if clock_text != self._clock_text:
            self._clock_text = clock_text
            self.update()

    def _start_making_pages(self, results: Results) -> None:
        """Search the results on another thread, as a large field would hold up the finish line."""
        line_session = self._session.line_session
        starts = line_session.starts
        now = line_session.clock.now()
        self._next_pages = self._worker.submit(lambda: (results, board_pages(results, starts, now)))

    def _take_pages(self, results: Results, pages: list[BoardPage]) -> None:
        self._results = results
        self._pages = pages
        self._describe_and_repaint()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _turn_page(self) -> None:
        self._turns += 1
        if len(self._pages) > 1:
            self._describe_and_repaint()

    @property
    def _page(self) -> BoardPage:
        return self._pages[self._turns % len(self._pages)]

    def _describe_and_repaint(self) -> None:
        assert self._results
        words = []
        for section in self._page.left + self._page.right:
            words += [section.heading, *(row.runner.name for row in section.rows)]
        self.setAccessibleDescription(", ".join([*words, *self._results.published_notices]))
        self.update()


def _clock_text(clocks: Sequence[RunningClock]) -> str:
    """Write the first clock's reading, after its start's name unless that is the main start."""
    if not clocks:
        return ""
    title, reading = clocks[0]
    if title == start_title(Start()):
        return reading
    return f"{shortened(title, _LONGEST_WAVE_NAME)}  {reading}"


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
