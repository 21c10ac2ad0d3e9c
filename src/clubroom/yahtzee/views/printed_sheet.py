"""A score sheet on paper."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.common.qt.drawing import BOLD
from clubroom.common.qt.look.colours import light_colours
from clubroom.common.qt.look.typeface import typeface
from clubroom.common.qt.paper.printing import Document, Page
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.sheet_painter import Highlights, SheetPainter, least_size
from clubroom.yahtzee.views.sheet_table import SheetTable

_EMS_ACROSS = 38


class PrintedSheet(Document):
    """One page with the date and the whole sheet (Y6), or a blank one for a rule set."""

    def __init__(self, subject: GameSummary | RuleSet) -> None:
        if isinstance(subject, RuleSet):
            self._table, self._caption = SheetTable.blank(subject), "Date:"
        else:
            self._table, self._caption = SheetTable.of_summary(subject), wording.heading(subject)
        self.title = f"{self._table.rules.title} score sheet"

    @property
    def names(self) -> list[str]:
        return [column.name for column in self._table.columns]

    def pages(self, area: QRectF) -> list[Page]:
        return [partial(self._draw, area)]

    def _draw(self, page: QRectF, painter: QPainter) -> None:
        colours, (_, least_height) = light_colours(YAHTZEE), least_size(self._table)
        em = min(page.width() / _EMS_ACROSS, page.height() / (least_height + 8))

        def line(top: float, text: str, size: float, colour: str) -> None:
            painter.setFont(typeface(em * size, BOLD) if size > 1 else typeface(em * size))
            painter.setPen(QColor(colour))
            painter.drawText(page.adjusted(0, top, 0, 0), Qt.AlignmentFlag.AlignLeft, text)

        line(0, self.title, 2, colours.accent)
        line(em * 2.8, self._caption, 1, colours.muted)
        area = page.adjusted(0, em * 5, 0, -em * 2)
        SheetPainter(self._table, area, colours, em).draw(painter, Highlights(), ruled=True)
        line(page.height() - em * 1.5, self._table.footnote, 0.9, colours.muted)
