"""Seeing pages before they are printed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.errors import ClubroomError
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.drawing import Drawing, pen
from clubroom.common.qt.layout import MARGIN, TIGHT, column, row
from clubroom.common.qt.printing import (
    Document,
    Page,
    ask_and_print,
    ask_and_save_pdf,
    font_warnings,
)
from clubroom.common.qt.theme import Theme
from clubroom.common.qt.widgets import Button, Label, Notice

_MOST_WARNINGS = 3


class PageView(Drawing):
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
        self._view = PageView(theme)
        self._position = Label(ink="muted")
        self.notice = Notice()
        self._back = Button("Previous", partial(self._turn, -1))
        self._on = Button("Next", partial(self._turn, 1))
        self._back.setShortcut(Qt.Key.Key_PageUp)
        self._on.setShortcut(Qt.Key.Key_PageDown)
        printing = Button("Print…", partial(self._send, ask_and_print), "primary")
        saving = Button("Save as PDF…", partial(self._send, ask_and_save_pdf))
        buttons = row(
            *(self._back, self._on, self._position, None),
            *(Button("Close", self.reject), saving, printing),
            spacing=TIGHT,
        )
        self.setLayout(column(self.notice, (self._view, 1), buttons))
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

    def _send(self, ask: Callable[[Document, QWidget], bool]) -> None:
        try:
            if ask(self._document, self):
                self.accept()
        except ClubroomError as error:
            self.notice.warn(str(error))


def preview(parent: QWidget, theme: Theme, document: Document) -> bool:
    """Returns whether it was then printed or saved."""
    pages, warnings = run_in_background(
        parent, "Setting the pages…", lambda _: (document.laid_out(), font_warnings(document))
    )
    dialog = _PreviewDialog(parent.window(), theme, document, pages)
    more = f" There are {len(warnings) - _MOST_WARNINGS:,} more." * (len(warnings) > _MOST_WARNINGS)
    dialog.notice.warn("\n".join(warnings[:_MOST_WARNINGS]) + more)
    is_sent = bool(dialog.exec())
    dialog.deleteLater()
    return is_sent
