"""A score sheet on screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from clubroom.common.qt.drawing import DrawnWidget
from clubroom.common.qt.look.theme import Theme
from clubroom.yahtzee.views.sheet_painter import Highlights, SheetPainter, least_size
from clubroom.yahtzee.views.sheet_table import SheetTable


class SheetView(DrawnWidget):
    """A widget that shows all players' sheets side by side (Y6)."""

    def __init__(self, theme: Theme, table: SheetTable) -> None:
        super().__init__(theme, 0, 0)
        self.setAccessibleName("Score sheet")
        self._show(table, Highlights())

    def layout_of_cells(self) -> SheetPainter:
        """Lay the sheet out at the widget's present size."""
        return SheetPainter(
            self._table, QRectF(self.rect()), self._theme.colours, self._text_size()
        )

    def draw(self, painter: QPainter) -> None:
        self.layout_of_cells().draw(painter, self._highlights)

    def _text_size(self) -> float:
        return self._theme.em

    def _show(self, table: SheetTable, highlights: Highlights) -> None:
        self._table = table
        self._highlights = highlights
        self.setAccessibleDescription(_describe(table, highlights))
        size = least_size(table)
        self.set_least_size(size.width, size.height)
        self.update()


def _describe(table: SheetTable, highlights: Highlights) -> str:
    """Put the sheet into words for a screen reader, beginning with the box under the cursor."""
    sentences = []
    box = highlights.cursor
    if box and box in highlights.offers:
        sentences.append(f"{box} would score {highlights.offers[box]}")
    if highlights.hinted:
        sentences.append(f"The hint marks {highlights.hinted}")
    if highlights.aimed_at:
        sentences.append(f"The hint aims for {highlights.aimed_at}")
    for row in table.rows():
        cells = ", ".join(cell or "open" for cell in row.cells)
        sentences.append(f"{row.label}: {cells}")
    return ". ".join(sentences)
