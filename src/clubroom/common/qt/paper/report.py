"""Printed lists and statements, which run over pages with their headings repeated."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from clubroom.common.domain.columns import Column
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker, PrintFont
from clubroom.common.qt.paper.printing import Document, Page

_INK, _FAINT_INK, _RULE = "#16181D", "#555B66", "#9A9EA8"
_PADDING = 4 * POINT
_HANDWRITING = 27 * POINT


class ReportText(NamedTuple):
    text: str
    points: float = 10.5
    is_bold: bool = False


class ReportTable(NamedTuple):
    """A table. One that is `to_fill_in` is ruled for handwriting, with that many spare rows."""

    columns: Sequence[Column[Any]]
    items: Sequence[Any]
    totals: Sequence[str] = ()
    to_fill_in: int | None = None
    ticks: Sequence[str] = ()


class ReportSection(NamedTuple):
    """Begins a new page. Its head comes again on each page that its body needs."""

    head: Sequence[ReportText]
    body: Sequence[ReportText | ReportTable]


class PrintedReport(Document):
    def __init__(
        self,
        title: str,
        parts: Sequence[ReportSection],
        paper: str | None,
        is_landscape: bool = False,
    ) -> None:
        self.title, self.paper, self.is_landscape = title, paper, is_landscape
        self._parts = parts

    @property
    def names(self) -> Iterator[str]:
        for block in (each for part in self._parts for each in (*part.head, *part.body)):
            if isinstance(block, ReportText):
                yield block.text
            else:
                yield from (each.text(item) for item in block.items for each in block.columns)

    def pages(self, area: QRectF) -> Sequence[Page]:
        glyphs = GlyphChecker()
        return [page for part in self._parts for page in _Typesetter(area, glyphs).set(part)]


class _Marks:
    """What is to be drawn on one page."""

    def __init__(self) -> None:
        self.texts: list[tuple[PrintFont, float, float, str]] = []
        self.rules: list[QLineF] = []
        self.ticks: list[QLineF] = []

    def draw(self, footer: str, area: QRectF, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(_RULE), 0.5 * POINT))
        painter.drawLines(self.rules)
        painter.setPen(QPen(QColor(_INK), 1.2 * POINT, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(self.ticks)
        for lettering, x, y, text in self.texts:
            painter.setFont(lettering.font)
            painter.drawText(QPointF(x, y), text)
        small = PrintFont(8.5)
        painter.setFont(small.font)
        painter.setPen(QColor(_FAINT_INK))
        painter.drawText(area.bottomRight() + QPointF(-small.width_of(footer), 16 * POINT), footer)


class _Typesetter:
    """Works down the pages of one part."""

    def __init__(self, area: QRectF, glyphs: GlyphChecker) -> None:
        self._area = area
        self._glyphs = glyphs
        self._plain, self._bold = PrintFont(9.5), PrintFont(9.5, QFont.Weight.DemiBold)
        self._pages: list[_Marks] = []
        self._head: Sequence[ReportText] = ()
        self._top = 0.0

    def set(self, part: ReportSection) -> list[Page]:
        self._head = part.head
        self._turn_page()
        for block in part.body:
            if isinstance(block, ReportTable):
                self._table(block)
            else:
                if self._top + 6 * self._plain.line_height * block.is_bold > self._area.bottom():
                    self._turn_page()  # A heading stays with what follows it.
                self._words(block, may_turn=True)
        count = len(self._pages)
        return [
            partial(marks.draw, f"Page {number} of {count}", self._area)
            for number, marks in enumerate(self._pages, start=1)
        ]

    def _turn_page(self) -> None:
        self._pages.append(_Marks())
        self._top = self._area.top()
        for words in self._head:
            self._words(words, may_turn=False)
        self._top += 2 * _PADDING

    def _words(self, words: ReportText, may_turn: bool) -> None:
        lettering = PrintFont(words.points, QFont.Weight["DemiBold" if words.is_bold else "Normal"])
        for line in lettering.wrapped(self._glyphs.without_boxes(words.text), self._area.width()):
            if may_turn and self._top + lettering.line_height > self._area.bottom():
                self._turn_page()
            place = (self._area.left(), self._top + lettering.baseline)
            self._pages[-1].texts.append((lettering, *place, line))
            self._top += lettering.line_height
        self._top += _PADDING

    def _table(self, table: ReportTable) -> None:
        columns = table.columns
        rows = [[each.text(item) for each in columns] for item in table.items]
        widths = self._widths(table, [*rows, *filter(None, [table.totals])])
        headings = self._wrapped([each.heading for each in columns], widths, self._bold)
        rows += [[""] * len(columns)] * (table.to_fill_in or 0)
        least = 0 if table.to_fill_in is None else _HANDWRITING
        body = [(row, self._plain, table.ticks) for row in rows]
        self._row(table, widths, headings, self._bold, 0, ())
        for texts, lettering, ticks in body + [(list(table.totals), self._bold, ())] * bool(
            table.totals
        ):
            cells = self._wrapped(texts, widths, lettering)
            if self._top + max(least, self._height(cells)) > self._area.bottom():
                self._turn_page()
                self._row(table, widths, headings, self._bold, 0, ())
            self._row(table, widths, cells, lettering, least, ticks)
        self._top += 4 * _PADDING

    def _widths(self, table: ReportTable, rows: Sequence[Sequence[str]]) -> list[float]:
        """A column with a share may wrap, and the others get what their longest text needs."""
        needs = []
        for position, column in enumerate(table.columns):
            longest = sorted({row[position] for row in rows}, key=len)[-20:]
            texts = column.heading.split() if column.share else [column.heading, *longest]
            by_hand = 0 if table.to_fill_in is None or column.name in table.ticks else 56 * POINT
            needs.append(max([by_hand, *map(self._bold.width_of, texts)]) + 2 * _PADDING + POINT)
        spare, shares = self._area.width() - sum(needs), [each.share for each in table.columns]
        if spare < 0 or not any(shares):
            return [each * self._area.width() / sum(needs) for each in needs]
        return [
            need + spare * share / sum(shares) for need, share in zip(needs, shares, strict=True)
        ]

    def _wrapped(
        self, texts: Sequence[str], widths: Sequence[float], lettering: PrintFont
    ) -> list[list[str]]:
        return [
            lettering.wrapped(self._glyphs.without_boxes(text), width - 2 * _PADDING)
            for text, width in zip(texts, widths, strict=True)
        ]

    def _height(self, cells: Sequence[Sequence[str]]) -> float:
        return max(map(len, cells)) * self._plain.line_height + 1.5 * _PADDING

    def _row(
        self,
        table: ReportTable,
        widths: Sequence[float],
        cells: Sequence[Sequence[str]],
        lettering: PrintFont,
        least: float,
        ticks: Sequence[str],
    ) -> None:
        marks, top, left = self._pages[-1], self._top, self._area.left()
        self._top = bottom = top + max(least, self._height(cells))
        for column, width, lines in zip(table.columns, widths, cells, strict=True):
            if column.name in ticks:
                self._tick_box(QPointF(left + width / 2, (top + bottom) / 2), bool(lines[0]))
            elif lines[0]:
                y = (top + bottom - len(lines) * lettering.line_height) / 2 + lettering.baseline
                for line in lines:
                    indent = (
                        width - _PADDING - lettering.width_of(line)
                        if column.is_number
                        else _PADDING
                    )
                    marks.texts.append((lettering, left + indent, y, line))
                    y += lettering.line_height
            if table.to_fill_in is not None and left > self._area.left():
                marks.rules.append(QLineF(left, top, left, bottom))
            left += width
        marks.rules.append(QLineF(self._area.left(), bottom, self._area.right(), bottom))

    def _tick_box(self, centre: QPointF, is_ticked: bool) -> None:
        def lines(*corners: tuple[float, float]) -> Iterator[QLineF]:
            points = [centre + QPointF(*each) * 5 * POINT for each in corners]
            return map(QLineF, points, points[1:])

        self._pages[-1].rules += lines((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
        if is_ticked:
            self._pages[-1].ticks += lines((-0.6, 0), (-0.15, 0.55), (0.7, -0.6))
