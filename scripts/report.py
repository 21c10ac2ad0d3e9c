"""Sets the report as a PDF: black 11 pt, 1.5 line spacing and 1-inch margins (D7).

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


def set_report(path: Path) -> None:
    start_without_screen()
    writer = QPdfWriter(str(path))
    writer.setTitle("Clubroom: report")
    writer.setResolution(72 * POINT)
    writer.setPageSize(QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(1, 1, 1, 1), QPageLayout.Unit.Inch)
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(PrintFont(11).font)
    document.setDocumentMargin(0)
    title, _, body = SOURCE.read_text("utf-8").partition("\n")
    document.setMarkdown(f"**{title.removeprefix('# ')}**\n{body}")  # Or it would be larger.
    spacing = QTextBlockFormat()
    spacing.setLineHeight(150, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    spacing.setTopMargin(0)
    spacing.setBottomMargin(6)
    everything = QTextCursor(document)
    everything.select(QTextCursor.SelectionType.Document)
    everything.mergeBlockFormat(spacing)
    document.setTextWidth(writer.width())
    _draw_lines(document, writer)


def _draw_lines(document: QTextDocument, writer: QPdfWriter) -> None:
    """Qt's own printing would put a split paragraph, clipped but still there, on both pages."""
    document.size()  # Which lays it out.
    with QPainter(writer) as painter:
        block, page_top = document.begin(), 0.0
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
    set_report(Path(sys.argv[1]) if sys.argv[1:] else SOURCE.with_suffix(".pdf"))
