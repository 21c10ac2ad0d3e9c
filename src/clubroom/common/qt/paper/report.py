"""Printed lists and statements, which run over pages with their headings repeated."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFont

from clubroom.common.domain.columns import Column
from clubroom.common.qt.paper.document import Document, Page
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker, PrintFont
from clubroom.common.qt.paper.page_marks import PageMarks

_TABLE_POINTS = 9.5
_PADDING = 4 * POINT
_ROW_PADDING = 1.5 * _PADDING
_SPACE_UNDER_HEAD = 2 * _PADDING
_SPACE_UNDER_TABLE = 4 * _PADDING
# The least size of a cell that is to be filled in by hand.
_HANDWRITING_HEIGHT = 27 * POINT
_HANDWRITING_WIDTH = 56 * POINT
# A heading goes to the next page, unless there is room for this many lines from its top.
_LINES_KEPT_WITH_A_HEADING = 6
# How many of a column's longest texts are measured to find its width.
_TEXTS_MEASURED = 20
# A text that is wider than this part of the page wraps, or it would squeeze the other columns.
_WIDEST_UNBROKEN_TEXT = 0.4


class ReportText(NamedTuple):
    """A paragraph in a printed report. A bold one is a heading, and stays with what follows it."""

    text: str
    points: float = 10.5
    is_bold: bool = False


class ReportTable(NamedTuple):
    """A table in a printed report, with a row for each item and then any row of `totals`.

    If `to_fill_in` is given, the table is ruled for handwriting and has that many blank rows,
    which may be 0. `ticks` names the columns that are printed as tick boxes.
    """

    columns: Sequence[Column[Any]]
    items: Sequence[Any]
    totals: Sequence[str] = ()
    to_fill_in: int | None = None
    ticks: Sequence[str] = ()

    @property
    def is_for_handwriting(self) -> bool:
        return self.to_fill_in is not None


class ReportSection(NamedTuple):
    """A part of a printed report that begins a new page, and numbers its pages from 1.

    Its `head` comes again at the top of each page that its `body` needs.
    """

    head: Sequence[ReportText]
    body: Sequence[ReportText | ReportTable]


class PrintedReport(Document):
    """A document of paragraphs and tables, such as a start list or a client's statement."""

    def __init__(
        self,
        title: str,
        sections: Sequence[ReportSection],
        paper: str | None,
        is_landscape: bool = False,
    ) -> None:
        self.title = title
        self.paper = paper
        self.is_landscape = is_landscape
        self._sections = sections

    @property
    def names(self) -> Iterator[str]:
        for section in self._sections:
            for block in (*section.head, *section.body):
                if isinstance(block, ReportText):
                    yield block.text
                else:
                    yield from (
                        column.text(item) for item in block.items for column in block.columns
                    )

    def pages(self, area: QRectF) -> Sequence[Page]:
        glyphs = GlyphChecker()
        pages = []
        for section in self._sections:
            pages += _Typesetter(section, area, glyphs).set_pages()
        return pages


class _RowStyle(NamedTuple):
    """How one kind of table row is set: the headings, an item or the totals."""

    font: PrintFont
    least_height: float = 0
    tick_columns: Sequence[str] = ()


class _TableRow(NamedTuple):
    """A table's row, or one page's part of it. Each of its `cells` is wrapped into lines.

    A cell has no lines at all where the whole of it was on an earlier page.
    """

    cells: Sequence[Sequence[str]]
    style: _RowStyle
    line_count: int

    @property
    def text_height(self) -> float:
        return self.line_count * self.style.font.line_height

    @property
    def height(self) -> float:
        return max(self.style.least_height, self.text_height + _ROW_PADDING)

    def split(self, room: float) -> tuple["_TableRow", "_TableRow"]:
        """Divide the row into the lines that fit a height, which are one at least, and the rest."""
        count = max(1, int((room - _ROW_PADDING) / self.style.font.line_height))
        first = _TableRow([lines[:count] for lines in self.cells], self.style, count)
        rest = [lines[count:] for lines in self.cells]
        return first, _TableRow(rest, self.style, self.line_count - count)


class _Typesetter:
    """The layout of one report section, which starts a new page when one is full."""

    def __init__(self, section: ReportSection, area: QRectF, glyphs: GlyphChecker) -> None:
        self._section = section
        self._area = area
        self._glyphs = glyphs
        self._plain_font = PrintFont(_TABLE_POINTS)
        self._bold_font = PrintFont(_TABLE_POINTS, QFont.Weight.DemiBold)
        self._pages: list[PageMarks] = []
        # Where the next thing goes on the last page.
        self._top = 0.0
        # The height that a new page has under its head.
        self._room_on_a_page = 0.0

    def set_pages(self) -> list[Page]:
        """Lay the whole section out, and return its pages."""
        self._turn_page()
        for block in self._section.body:
            if isinstance(block, ReportTable):
                self._set_table(block)
            else:
                self._set_body_text(block)
        count = len(self._pages)
        return [
            partial(marks.draw, f"Page {number} of {count}", self._area)
            for number, marks in enumerate(self._pages, start=1)
        ]

    def _has_room_for(self, height: float) -> bool:
        return self._top + height <= self._area.bottom()

    def _turn_page(self) -> None:
        self._pages.append(PageMarks())
        self._top = self._area.top()
        for paragraph in self._section.head:
            self._set_paragraph(paragraph, may_turn_page=False)
        self._top += _SPACE_UNDER_HEAD
        self._room_on_a_page = self._area.bottom() - self._top

    def _set_body_text(self, paragraph: ReportText) -> None:
        lines_needed = _LINES_KEPT_WITH_A_HEADING if paragraph.is_bold else 0
        if not self._has_room_for(lines_needed * self._plain_font.line_height):
            self._turn_page()
        self._set_paragraph(paragraph, may_turn_page=True)

    def _set_paragraph(self, paragraph: ReportText, *, may_turn_page: bool) -> None:
        weight = QFont.Weight.DemiBold if paragraph.is_bold else QFont.Weight.Normal
        font = PrintFont(paragraph.points, weight)
        for line in font.wrapped(self._glyphs.without_boxes(paragraph.text), self._area.width()):
            if may_turn_page and not self._has_room_for(font.line_height):
                self._turn_page()
            self._pages[-1].add_text(line, font, self._area.left(), self._top + font.baseline)
            self._top += font.line_height
        self._top += _PADDING

    def _set_table(self, table: ReportTable) -> None:
        item_texts = [[column.text(item) for column in table.columns] for item in table.items]
        widths = self._column_widths(table, item_texts)
        heading_texts = [column.heading for column in table.columns]
        headings = self._wrap_row(heading_texts, widths, _RowStyle(self._bold_font))
        rows = list(self._rows_under_headings(table, item_texts, widths))
        first_height = self._height_to_begin(rows[0], headings) if rows else 0
        is_page_begun = not self._has_room_for(self._room_on_a_page - POINT)
        if is_page_begun and not self._has_room_for(headings.height + first_height):
            self._turn_page()  # The headings must not be left alone at the foot of a page.
        self._set_row(headings, None, table, widths)
        leaves_room_for_rows = headings.height < self._room_on_a_page / 2
        for row in rows:
            self._set_row(row, headings if leaves_room_for_rows else None, table, widths)
        self._top += _SPACE_UNDER_TABLE

    def _set_row(
        self,
        row: _TableRow,
        headings: _TableRow | None,
        table: ReportTable,
        widths: Sequence[float],
    ) -> None:
        """Place a row on as many pages as it needs, under any `headings` on each new one."""

        def turn_page() -> None:
            self._turn_page()
            if headings:
                self._place_row(headings, table, widths)

        if not self._has_room_for(self._height_to_begin(row, headings)):
            turn_page()
        while row.line_count > 1 and not self._has_room_for(row.height):
            part, row = row.split(self._area.bottom() - self._top)
            self._place_row(part, table, widths)
            turn_page()
        self._place_row(row, table, widths)

    def _height_to_begin(self, row: _TableRow, headings: _TableRow | None) -> float:
        """Give the room that a row needs to begin in: its own height, if a page can hold that."""
        headings_height = headings.height if headings else 0
        if headings_height + row.height <= self._room_on_a_page:
            return row.height
        return _LINES_KEPT_WITH_A_HEADING * row.style.font.line_height

    def _rows_under_headings(
        self, table: ReportTable, item_texts: Sequence[Sequence[str]], widths: Sequence[float]
    ) -> Iterator[_TableRow]:
        """Yield the items' rows, then any blank ones, and then any totals."""
        least_height = _HANDWRITING_HEIGHT if table.is_for_handwriting else 0
        item_style = _RowStyle(self._plain_font, least_height, table.ticks)
        for texts in item_texts:
            yield self._wrap_row(texts, widths, item_style)
        blank_texts = ["" for _column in table.columns]
        for _ in range(table.to_fill_in or 0):
            yield self._wrap_row(blank_texts, widths, item_style)
        if table.totals:
            yield self._wrap_row(table.totals, widths, _RowStyle(self._bold_font, least_height))

    def _column_widths(
        self, table: ReportTable, item_texts: Sequence[Sequence[str]]
    ) -> list[float]:
        """Give each column the least width that it needs, and the rest by the columns' shares.

        If there is too little, or no column has a share, all are scaled to fill the page's width.
        """
        rows = list(item_texts)
        if table.totals:
            rows.append(table.totals)
        least_widths = [
            self._least_width(table, column, {row[position] for row in rows})
            for position, column in enumerate(table.columns)
        ]
        spare = self._area.width() - sum(least_widths)
        all_shares = sum(column.share for column in table.columns)
        if spare < 0 or not all_shares:
            return [width * self._area.width() / sum(least_widths) for width in least_widths]
        return [
            width + spare * column.share / all_shares
            for width, column in zip(least_widths, table.columns, strict=True)
        ]

    def _least_width(self, table: ReportTable, column: Column[Any], texts: set[str]) -> float:
        if column.share:  # Its text may wrap, but no word of its heading may be broken.
            unbroken = column.heading.split()
        else:
            unbroken = [column.heading, *sorted(texts, key=len)[-_TEXTS_MEASURED:]]
        width = max(map(self._bold_font.width_of, unbroken), default=0.0)
        width = min(width, _WIDEST_UNBROKEN_TEXT * self._area.width())
        if table.is_for_handwriting and column.name not in table.ticks:
            width = max(width, _HANDWRITING_WIDTH)
        return width + 2 * _PADDING + POINT  # The extra point keeps an exact fit from wrapping.

    def _wrap_row(
        self, texts: Sequence[str], widths: Sequence[float], style: _RowStyle
    ) -> _TableRow:
        cells = [
            style.font.wrapped(self._glyphs.without_boxes(text), width - 2 * _PADDING)
            for text, width in zip(texts, widths, strict=True)
        ]
        return _TableRow(cells, style, line_count=max(map(len, cells)))

    def _place_row(self, row: _TableRow, table: ReportTable, widths: Sequence[float]) -> None:
        marks = self._pages[-1]
        font = row.style.font
        top = self._top
        bottom = top + row.height
        left = self._area.left()
        has_upright_rules = table.is_for_handwriting
        # Every cell begins level with the first line of the tallest.
        text_top = (top + bottom - row.text_height) / 2
        for column, width, lines in zip(table.columns, widths, row.cells, strict=True):
            has_text = any(lines)
            if column.name in row.style.tick_columns and lines:
                centre = QPointF(left + width / 2, text_top + font.line_height / 2)
                marks.add_tick_box(centre, is_ticked=has_text)
            elif has_text:
                baseline = text_top + font.baseline
                for line in lines:
                    indent: float = _PADDING
                    if column.is_number:  # Numbers align right.
                        indent = width - _PADDING - font.width_of(line)
                    marks.add_text(line, font, left + indent, baseline)
                    baseline += font.line_height
            if has_upright_rules and left > self._area.left():
                marks.add_rule(QLineF(left, top, left, bottom))
            left += width
        marks.add_rule(QLineF(self._area.left(), bottom, self._area.right(), bottom))
        self._top = bottom
