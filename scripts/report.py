"""Typesets the report as a PDF: black 11 pt, 1.5 line spacing and 1-inch margins (D7).

.venv/bin/python -m scripts.report [FILE]    by default, docs/design/report.pdf
"""

import sys
from pathlib import Path

from PySide6.QtCore import QMarginsF, QPointF
from PySide6.QtGui import (
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
)

from clubroom.common.qt.paper.lettering import POINT, PrintFont
from clubroom.common.qt.paper.printing import start_without_screen

SOURCE = Path(__file__).resolve().parents[1] / "docs" / "design" / "report.md"

_POINTS_PER_INCH = 72
_TYPE_SIZE = 11
_LINE_HEIGHT_PER_CENT = 150
_SPACE_AFTER_PARAGRAPH = 6


def typeset_report(path: Path) -> None:
    """Write the report's PDF to this path."""
    start_without_screen()
    writer = _a4_writer(path)
    _draw_lines(_report_laid_out_for(writer), writer)


def _a4_writer(path: Path) -> QPdfWriter:
    writer = QPdfWriter(str(path))
    writer.setTitle("Clubroom: report")
    writer.setResolution(_POINTS_PER_INCH * POINT)
    writer.setPageSize(QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(1, 1, 1, 1), QPageLayout.Unit.Inch)
    return writer


def _report_laid_out_for(writer: QPdfWriter) -> QTextDocument:
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(PrintFont(_TYPE_SIZE).font)
    document.setDocumentMargin(0)
    title, _, body = SOURCE.read_text("utf-8").partition("\n")
    # The title is made bold, since a heading would be in larger type.
    document.setMarkdown(f"**{title.removeprefix('# ')}**\n{body}")
    spacing = QTextBlockFormat()
    spacing.setLineHeight(
        _LINE_HEIGHT_PER_CENT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value
    )
    spacing.setTopMargin(0)
    spacing.setBottomMargin(_SPACE_AFTER_PARAGRAPH)
    everything = QTextCursor(document)
    everything.select(QTextCursor.SelectionType.Document)
    everything.mergeBlockFormat(spacing)
    document.setTextWidth(writer.width())
    return document


def _draw_lines(document: QTextDocument, writer: QPdfWriter) -> None:
    """Draw the document a line at a time, starting a new page whenever one is full.

    Qt's own printing would put a split paragraph, clipped but still there, on both pages.
    """
    document.size()  # Asking for the size makes Qt lay the lines out.
    with QPainter(writer) as painter:
        block = document.begin()
        page_top = 0.0
        while block.isValid():
            layout = block.layout()
            for line in map(layout.lineAt, range(layout.lineCount())):
                top = layout.position().y() + line.y()
                if top + line.height() - page_top > writer.height():
                    writer.newPage()
                    page_top = top
                line.draw(painter, layout.position() - QPointF(0, page_top))
            block = block.next()


if __name__ == "__main__":
    typeset_report(Path(sys.argv[1]) if len(sys.argv) > 1 else SOURCE.with_suffix(".pdf"))
