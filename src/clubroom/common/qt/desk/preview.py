"""Seeing pages before they are printed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.drawing import DrawnWidget, pen
from clubroom.common.qt.layout import MARGIN, TIGHT, column, row, scrolling
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.printing import (
    Document,
    Page,
    ask_and_print,
    ask_and_save_pdf,
    font_warnings,
)
from clubroom.common.qt.widgets import Button, Label, WarningLabel

_MOST_WARNINGS = 3


class PageView(DrawnWidget):
    """One sheet of paper, as large as there is room for."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, 16, 12)
        self._sheet = QRectF()
        self._page: Page | None = None
        self.setAccessibleName("Preview")

    def show_page(self, sheet: QRectF, page: Page | None) -> None:
        self._sheet, self._page = sheet, page
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self._page:
            room, sheet = QRectF(self.rect()).adjusted(1, 1, -1, -1), self._sheet
            scale = min(room.width() / sheet.width(), room.height() / sheet.height())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(room.center())
            painter.scale(scale, scale)
            painter.translate(-sheet.center())
            painter.fillRect(sheet, QColor(Qt.GlobalColor.white))
            painter.setPen(pen(self._theme.colours.outline, 1 / scale))
            painter.drawRect(sheet)
            self._page(painter)


class _PreviewDialog(QDialog):
    def __init__(
        self, window: QWidget, theme: Theme, document: Document, pages: Sequence[Page]
    ) -> None:
        super().__init__(window)
        self._document = document
        self._pages = pages
        self._index = 0
        self.news: str | None = None
        self._view = PageView(theme)
        self._position = Label(ink="muted")
        self.notice = WarningLabel()
        self._back = Button("Previous", partial(self._turn, -1))
        self._on = Button("Next", partial(self._turn, 1))
        self._back.setShortcut(Qt.Key.Key_PageUp)
        self._on.setShortcut(Qt.Key.Key_PageDown)
        printing = Button("Print…", partial(self._send, ask_and_print), "primary")
        saving = Button("Save as PDF…", partial(self._send, ask_and_save_pdf))
        self._zoom = Button("Zoom in", self._toggle_zoom)
        self._area = scrolling(self._view)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        buttons = row(
            *(self._back, self._on, self._zoom, self._position, None),
            *(Button("Close", self.reject), saving, printing),
            spacing=TIGHT,
        )
        self.setLayout(column(self.notice, (self._area, 1), buttons))
        self.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setWindowTitle(document.title)
        self.resize(window.width() * (9 if document.is_landscape else 7) // 10, window.height())
        printing.setFocus()
        self._turn(0)

    def _turn(self, step: int) -> None:
        self._index += step
        self._view.show_page(self._document.sheet, self._pages[self._index])
        self._position.setText(f"Page {self._index + 1:,} of {len(self._pages):,}")
        self._back.setEnabled(self._index > 0)
        self._on.setEnabled(self._index + 1 < len(self._pages))

    def _toggle_zoom(self) -> None:
        sheet, is_zoomed = self._document.sheet, bool(self._view.minimumHeight())
        width = (
            self._area.width() * (1.5 if self._document.is_landscape else 0.96) * (not is_zoomed)
        )
        self._view.setMinimumSize(round(width), round(width * sheet.height() / sheet.width()))
        self._zoom.setText("Zoom in" if is_zoomed else "Zoom out")

    def _send(self, ask: Callable[[Document, QWidget], str | None]) -> None:
        try:
            self.news = ask(self._document, self)
            if self.news:
                self.accept()
        except ClubroomError as error:
            self.notice.warn(str(error))


def preview(parent: QWidget, theme: Theme, document: Document) -> str | None:
    """Says where it went, if it was then printed or saved."""
    pages, warnings = run_in_background(
        parent, "Setting the pages…", lambda _: (document.laid_out(), font_warnings(document))
    )
    dialog = _PreviewDialog(parent.window(), theme, document, pages)
    more = f" There are {len(warnings) - _MOST_WARNINGS:,} more." * (len(warnings) > _MOST_WARNINGS)
    dialog.notice.warn("\n".join(warnings[:_MOST_WARNINGS]) + more)
    dialog.exec()
    dialog.deleteLater()
    return dialog.news
