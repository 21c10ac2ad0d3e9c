"""The leaders and the latest finishers, for a second screen."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import chain, islice

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGuiApplication, QHideEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from clubroom.common.qt.drawing import SEMIBOLD, DrawnWidget, fill_rounded
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.look.typeface import typeface
from clubroom.race.model.entries.runner import RaceClass
from clubroom.race.model.results.placings import Category, Placing, Results
from clubroom.race.views import wording
from clubroom.race.views.results.wording import standing
from clubroom.race.views.timing.wording import clock_face
from clubroom.race.views.window.session import RaceSession

_LINES = 12
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
# A heading, and each row's place and runner.
Board = tuple[str, Sequence[tuple[int | None, Placing]]]


class Leaderboard(DrawnWidget):
    """Fills another screen if there is one, and never takes the keys from the finish line (R2)."""

    def __init__(self, parent: QWidget, theme: Theme, session: RaceSession) -> None:
        super().__init__(theme, 64, 36)
        self.setParent(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle("Leaderboard")
        self.setAccessibleName("Leaderboard")
        self.setMinimumSize(480, 270)
        self._session = session
        self._results: Results | None = None
        self._sides: Sequence[list[Board]] = ()
        self._clock = ""
        session.ticked.connect(self._tick)

    def open_up(self, beside: QWidget) -> None:
        self._session.is_showing_leaders = True
        if others := [each for each in QGuiApplication.screens() if each is not beside.screen()]:
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        else:
            self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        self._session.is_showing_leaders = event.spontaneous()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_Escape:
            self.close()

    def draw(self, painter: QPainter) -> None:
        colours, unit = self._theme.colours, min(self.height() / 15, self.width() / 27)
        painter.fillRect(self.rect(), QColor(colours.background))
        area = QRectF(self.rect()).adjusted(unit / 2, unit / 4, -unit / 2, -unit / 2)
        if not self._results:
            return
        race, top = self._results.race, QRectF(area.x(), area.y(), area.width(), 1.7 * unit)
        title = f"{race.name}{standing(race)}"
        _put(painter, top.adjusted(0, 0, -5 * unit, 0), title, unit, colours.text, _LEFT)
        _put(painter, top, self._clock, 1.3 * unit, colours.accent, _RIGHT)
        width, height = (area.width() - unit / 2) / 2, area.height() - top.height()
        for side, boards in enumerate(self._sides):
            box = QRectF(area.x() + side * (width + unit / 2), top.bottom(), width, height)
            fill_rounded(painter, box, unit / 3, colours.surface)
            line = box.adjusted(unit / 2, unit / 5, -unit / 2, 0)
            line.setHeight((height - unit / 2) / _LINES)
            for board in boards:
                self._draw_board(painter, line, board, 0.72 * unit)

    def _draw_board(self, painter: QPainter, line: QRectF, board: Board, size: float) -> None:
        """It moves `line` down past itself."""
        colours, (heading, rows) = self._theme.colours, board
        _put(painter, line, heading, size, colours.accent, _LEFT)
        indent = size * (0.6 + 0.55 * max((len(str(place)) for place, _ in rows), default=1))
        for place, (runner, *_) in rows:
            line.translate(0, line.height())
            name = line.adjusted(indent, 0, -3.7 * size, 0)
            _put(painter, line, str(place), size, colours.muted, _LEFT)
            _put(painter, name, runner.name, size, colours.text, _LEFT)
            _put(painter, line, str(runner.outcome.time), size, colours.text, _RIGHT)
        line.translate(0, line.height())

    def _tick(self) -> None:
        finish, results = self._session.finish, self._session.results
        clock = clock_face(finish.starts, finish.clock.now())
        if self.isVisible() and results and (results is not self._results or clock != self._clock):
            if results is not self._results:
                self._results, self._sides = results, (_leaders(results), _latest(results))
                names = (each.runner.name for _, rows in chain(*self._sides) for _, each in rows)
                self.setAccessibleDescription(", ".join(names))
            self._clock = "" if results.race.are_results_final else clock
            self.update()


def _leaders(results: Results) -> list[Board]:
    """Those of each sex that has any."""
    leaders = {}
    for sex, heading in wording.SEXES:
        placings = filter(Category(RaceClass.RUNNER, sex).holds, results.placings)
        if rows := [(each.sex_place, each) for each in islice(placings, _LINES)]:
            leaders[heading] = rows
    overall = [(each.place, each) for each in results.placings[:_LINES]]
    shown = list(leaders.items()) or [("Leaders", overall)]
    return [(words, rows[: _LINES // len(shown) - 1]) for words, rows in shown]


def _latest(results: Results) -> list[Board]:
    """With the wheelchair race's leaders below them, if there is one."""
    chairs = [(each.place, each) for each in results.of(Category(RaceClass.WHEELCHAIR))[:3]]
    room = _LINES - 1 - (len(chairs) + 1 if chairs else 0)
    latest = [(each.place, each) for each in nlargest(room, results.placings, key=_lateness)]
    return [("Just in", latest), *[("Wheelchair", chairs)] * bool(chairs)]


def _lateness(placing: Placing) -> tuple[int, object]:
    outcome = placing.runner.outcome
    return outcome.order if outcome.is_from_finish_line else -1, outcome.time


def _put(
    painter: QPainter, box: QRectF, text: str, size: float, ink: str, side: Qt.AlignmentFlag
) -> None:
    font = typeface(size, SEMIBOLD)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, fitted)
