"""Numbers to pin on, two to a page, each with a barcode."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from barcode import Code128
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker, PrintFont
from clubroom.common.qt.paper.printing import Document, Page
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.race import Race
from clubroom.race.model.timing.waves import StartTimes

_BLACK = Qt.GlobalColor.black
_NARROWEST_BAR = 2.2 * POINT  # Wide enough to scan when it is wet and creased.


class RaceNumbers(Document):
    """The barcode is Code 128, and says just what the figures do (R2)."""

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
        yield self._race.name
        yield from map(self._caption, self._runners)

    def pages(self, area: QRectF) -> Sequence[Page]:
        firsts = range(0, len(self._runners), 2)
        return [partial(self._draw_page, area, self._runners[n : n + 2]) for n in firsts]

    def _caption(self, runner: Runner) -> str:
        return " · ".join(filter(None, (runner.name, self._starts.wave_of(runner.details))))

    def _draw_page(self, area: QRectF, runners: Sequence[Runner], painter: QPainter) -> None:
        middle = area.center().y()
        painter.setPen(QPen(_BLACK, 0.4 * POINT, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(0, middle, self.sheet.right(), middle))
        for runner, top in zip(runners, (0, middle), strict=False):
            box = QRectF(area.left(), top, area.width(), middle)
            self._write(painter, box, 0.14, self._race.name, 20)
            self._write(painter, box, 0.57, str(runner.number), 190)
            self._write(painter, box, 0.68, self._caption(runner), 24)
            _draw_barcode(painter, box, str(runner.number))

    def _write(self, painter: QPainter, box: QRectF, down: float, text: str, points: float) -> None:
        text = self._glyphs.without_boxes(text)
        room = box.width() / max(1, PrintFont(points, QFont.Weight.Bold).width_of(text))
        lettering = PrintFont(points * min(1, room), QFont.Weight.Bold)
        painter.setPen(_BLACK)
        painter.setFont(lettering.font)
        left = box.center().x() - lettering.width_of(text) / 2
        painter.drawText(QPointF(left, box.top() + down * box.height()), text)


class _CorrectedCode128(Code128):  # type: ignore[misc]
    """A Code 128 barcode that keeps a leading 99.

    python-barcode 0.16.1 mistakes the digits 99 for the command that has the same value, and
    drops them, so that 991 would scan as 1. It is that opener's issue 251.
    """

    def _try_to_optimize(self, encoded: list[int]) -> list[int]:
        if self.code.startswith("99"):
            return encoded
        return list(super()._try_to_optimize(encoded))


def _draw_barcode(painter: QPainter, box: QRectF, text: str) -> None:
    (modules,) = _CorrectedCode128(text).build()
    left, top = (
        box.center().x() - len(modules) * _NARROWEST_BAR / 2,
        box.top() + 0.73 * box.height(),
    )
    for kind, run in groupby(modules):
        width = len(list(run)) * _NARROWEST_BAR
        if kind == "1":
            painter.fillRect(QRectF(left, top, width, 0.17 * box.height()), _BLACK)
        left += width
