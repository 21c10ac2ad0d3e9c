"""The printed numbers that runners pin on, two to a page, each with a barcode."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from barcode import Code128
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.document import Document, Page
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker, PrintFont
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race
from clubroom.race.model.timing.waves import StartTimes


class _TextLine(NamedTuple):
    """The place and size of one line of text on a race number.

    `baseline` is a fraction of the number's height, from its top.
    """

    baseline: float
    points: float


_RACE_NAME_LINE = _TextLine(baseline=0.14, points=20)
_DIGITS_LINE = _TextLine(baseline=0.57, points=190)
_CAPTION_LINE = _TextLine(baseline=0.68, points=24)

# These two are fractions of the number's height as well.
_BARCODE_TOP = 0.73
_BARCODE_HEIGHT = 0.17
_NARROWEST_BAR = 2.2 * POINT  # Wide enough to scan when it is wet and creased.

_NUMBERS_PER_PAGE = 2
_CUTTING_LINE_WIDTH = 0.4 * POINT
_BLACK = Qt.GlobalColor.black


class RaceNumbers(Document):
    """A printed document of the numbers that runners pin on, two to a page (R2).

    Each has the race's name, the digits, the runner's name and wave, and a Code 128 barcode
    that scans as those digits. Where there are several events, it names the runner's.
    """

    title = "Race numbers"

    def __init__(
        self, race: Race, paper: str | None, starts: StartTimes, runners: Sequence[Runner]
    ) -> None:
        if not runners:
            raise ClubroomError("There are no runners.", "Enter some first.")
        self.paper = paper
        self._race = race
        self._starts = starts
        self._runners = runners
        self._glyphs = GlyphChecker()

    @property
    def names(self) -> Iterator[str]:
        yield from map(self._title_for, self._race.events)
        yield from map(self._caption, self._runners)

    def pages(self, area: QRectF) -> Sequence[Page]:
        return [
            partial(self._draw_page, area, self._runners[first : first + _NUMBERS_PER_PAGE])
            for first in range(0, len(self._runners), _NUMBERS_PER_PAGE)
        ]

    def _title_for(self, event: Event) -> str:
        if self._race.has_several_events:
            return f"{self._race.name} · {event}"
        return self._race.name

    def _caption(self, runner: Runner) -> str:
        wave = self._starts.wave_of(runner.details)
        return f"{runner.name} · {wave}" if wave else runner.name

    def _draw_page(self, area: QRectF, runners: Sequence[Runner], painter: QPainter) -> None:
        """Draw one number above a dashed line to cut along, and any second one below it."""
        middle = area.center().y()
        painter.setPen(QPen(_BLACK, _CUTTING_LINE_WIDTH, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(0, middle, self.sheet.right(), middle))
        for runner, top in zip(runners, (0, middle), strict=False):
            box = QRectF(area.left(), top, area.width(), middle)
            self._draw_text(painter, box, _RACE_NAME_LINE, self._title_for(runner.event))
            self._draw_text(painter, box, _DIGITS_LINE, str(runner.number))
            self._draw_text(painter, box, _CAPTION_LINE, self._caption(runner))
            _draw_barcode(painter, box, str(runner.number))

    def _draw_text(self, painter: QPainter, box: QRectF, line: _TextLine, text: str) -> None:
        """Draw a line centred in the box, and shrunk if it would be too wide."""
        text = self._glyphs.without_boxes(text)
        full_width = PrintFont(line.points, QFont.Weight.Bold).width_of(text)
        scale = min(1, box.width() / max(1, full_width))
        lettering = PrintFont(line.points * scale, QFont.Weight.Bold)
        painter.setPen(_BLACK)
        painter.setFont(lettering.font)
        left = box.center().x() - lettering.width_of(text) / 2
        painter.drawText(QPointF(left, box.top() + line.baseline * box.height()), text)


class _CorrectedCode128(Code128):  # type: ignore[misc]
    """A Code 128 barcode that keeps a leading 99.

    python-barcode 0.16.1 mistakes the digits 99 for the command that has the same value, and
    drops them, so that 991 would scan as 1. It is that library's issue 251.
    """

    def _try_to_optimize(self, encoded: list[int]) -> list[int]:
        if self.code.startswith("99"):
            return encoded
        return list(super()._try_to_optimize(encoded))


def _draw_barcode(painter: QPainter, box: QRectF, text: str) -> None:
    # A digit for each narrowest bar's width: "1" where there is ink, and "0" where there is none.
    (pattern,) = _CorrectedCode128(text).build()
    left = box.center().x() - len(pattern) * _NARROWEST_BAR / 2
    top = box.top() + _BARCODE_TOP * box.height()
    height = _BARCODE_HEIGHT * box.height()
    for digit, run in groupby(pattern):
        width = len(list(run)) * _NARROWEST_BAR
        if digit == "1":
            painter.fillRect(QRectF(left, top, width, height), _BLACK)
        left += width
