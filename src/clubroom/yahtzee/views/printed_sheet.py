"""A score sheet on paper."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from clubroom.common.domain.catalogue import YAHTZEE
from clubroom.common.qt.drawing import BOLD
from clubroom.common.qt.look.colours import light_colours
from clubroom.common.qt.look.typeface import typeface
from clubroom.common.qt.paper.document import Document, Page
from clubroom.yahtzee.controller.ports import GameSummary
from clubroom.yahtzee.model.rules import RuleSet
from clubroom.yahtzee.views import wording
from clubroom.yahtzee.views.sheet_painter import Highlights, SheetPainter, least_size
from clubroom.yahtzee.views.sheet_table import SheetTable

_EMS_ACROSS = 38
# The height that the title, the caption and the footnote need, with some to spare.
_EMS_AROUND_THE_TABLE = 8


class PrintedSheet(Document):
    """A one-page document: a game's date and whole sheet (Y6), or a blank sheet for a rule set."""

    def __init__(self, subject: GameSummary | RuleSet) -> None:
        if isinstance(subject, RuleSet):
            self._table = SheetTable.blank(subject)
            self._caption = "Date:"
        else:
            self._table = SheetTable.of_summary(subject)
            self._caption = wording.heading(subject)
        self.title = f"{self._table.rules.title} score sheet"

    @property
    def names(self) -> list[str]:
        return [column.name for column in self._table.columns]

    def pages(self, area: QRectF) -> list[Page]:
        return [partial(self._draw, area)]

    def _draw(self, page: QRectF, painter: QPainter) -> None:
        colours = light_colours(YAHTZEE)
        ems_down = least_size(self._table).height + _EMS_AROUND_THE_TABLE
        em = min(page.width() / _EMS_ACROSS, page.height() / ems_down)

        def write_line(text: str, top: float, font: QFont, colour: str) -> None:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(page.adjusted(0, top, 0, 0), Qt.AlignmentFlag.AlignLeft, text)

        write_line(self.title, 0, typeface(em * 2, BOLD), colours.accent)
        write_line(self._caption, em * 2.8, typeface(em), colours.muted)
        table_area = page.adjusted(0, em * 5, 0, -em * 2)
        SheetPainter(self._table, table_area, colours, em).draw(painter, Highlights(), ruled=True)
        footnote_top = page.height() - em * 1.5
        write_line(self._table.footnote, footnote_top, typeface(em * 0.9), colours.muted)
