"""The dialog that shows a document's pages before they are printed or saved as a PDF."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.drawing import DrawnWidget, pen
from clubroom.common.qt.layout import MARGIN, TIGHT, column, row, scrolling
from clubroom.common.qt.look.theme import Theme
from clubroom.common.qt.paper.document import Document, Page, font_warnings
from clubroom.common.qt.paper.printing import ask_and_print, ask_and_save_pdf
from clubroom.common.qt.widgets import Button, Label, WarningLabel

_MOST_WARNINGS_SHOWN = 3
# The dialog's width, as a percentage of its window's.
_PORTRAIT_DIALOG_PERCENT = 70
_LANDSCAPE_DIALOG_PERCENT = 90
# A zoomed page's width, as a multiple of the width in view.
_PORTRAIT_ZOOM = 0.96
_LANDSCAPE_ZOOM = 1.5


def preview(parent: QWidget, theme: Theme, document: Document) -> str | None:
    """Show a document's pages, and offer to print them or save them as a PDF.

    Return a sentence that says where the document went, or None if the user only looked.
    """

    def lay_out_and_check_fonts(_: Progress) -> tuple[Sequence[Page], list[str]]:
        return document.laid_out(), font_warnings(document)

    pages, warnings = run_in_background(parent, "Setting the pages…", lay_out_and_check_fonts)
    dialog = _PreviewDialog(parent.window(), theme, document, pages)
    dialog.show_warnings(warnings)
    dialog.exec()
    dialog.deleteLater()
    return dialog.news


class PageView(DrawnWidget):
    """A picture of one printed page, as large as there is room for."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, width=16, height=12)
        self._sheet = QRectF()
        self._page: Page | None = None
        self.setAccessibleName("Preview")

    def show_page(self, sheet: QRectF, page: Page | None) -> None:
        """Show a page on paper of the size of `sheet`, or with None show nothing."""
        self._sheet = sheet
        self._page = page
        self.update()

    def draw(self, painter: QPainter) -> None:
        if not self._page:
            return
        sheet = self._sheet
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)  # Less the outline.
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
    """A dialog that shows one page at a time, over buttons to turn, zoom, print and save.

    Once the document has been printed or saved the dialog closes, and `news` says so.
    """

    def __init__(
        self, window: QWidget, theme: Theme, document: Document, pages: Sequence[Page]
    ) -> None:
        super().__init__(window)
        self.news: str | None = None
        self._document = document
        self._pages = pages
        self._page_index = 0
        self._is_zoomed = False

        self._notice = WarningLabel()
        self._view = PageView(theme)
        self._scroll_area = scrolling(self._view)
        self._scroll_area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._previous_button = Button("Previous", partial(self._turn_by, -1))
        self._previous_button.setShortcut(Qt.Key.Key_PageUp)
        self._next_button = Button("Next", partial(self._turn_by, 1))
        self._next_button.setShortcut(Qt.Key.Key_PageDown)
        self._zoom_button = Button("Zoom in", self._toggle_zoom)
        self._page_label = Label(ink="muted")
        print_button = Button("Print…", partial(self._send, ask_and_print), role="primary")
        buttons = row(
            self._previous_button,
            self._next_button,
            self._zoom_button,
            self._page_label,
            None,
            Button("Close", self.reject),
            Button("Save as PDF…", partial(self._send, ask_and_save_pdf)),
            print_button,
            spacing=TIGHT,
        )
        self.setLayout(column(self._notice, (self._scroll_area, 1), buttons))
        self.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)

        self.setWindowTitle(document.title)
        percent = _LANDSCAPE_DIALOG_PERCENT if document.is_landscape else _PORTRAIT_DIALOG_PERCENT
        self.resize(window.width() * percent // 100, window.height())
        print_button.setFocus()
        self._show_page()

    def show_warnings(self, warnings: Sequence[str]) -> None:
        """Show the first few warnings above the page, and count the rest."""
        text = "\n".join(warnings[:_MOST_WARNINGS_SHOWN])
        if len(warnings) > _MOST_WARNINGS_SHOWN:
            text += f" There are {len(warnings) - _MOST_WARNINGS_SHOWN:,} more."
        self._notice.warn(text)

    def _turn_by(self, steps: int) -> None:
        self._page_index += steps
        self._show_page()

    def _show_page(self) -> None:
        self._view.show_page(self._document.sheet, self._pages[self._page_index])
        page_number = self._page_index + 1
        self._page_label.setText(f"Page {page_number:,} of {len(self._pages):,}")
        self._previous_button.setEnabled(page_number > 1)
        self._next_button.setEnabled(page_number < len(self._pages))

    def _toggle_zoom(self) -> None:
        self._is_zoomed = not self._is_zoomed
        if self._is_zoomed:
            sheet = self._document.sheet
            zoom = _LANDSCAPE_ZOOM if self._document.is_landscape else _PORTRAIT_ZOOM
            width = self._scroll_area.width() * zoom
            self._view.setMinimumSize(round(width), round(width * sheet.height() / sheet.width()))
            self._zoom_button.setText("Zoom out")
        else:
            self._view.setMinimumSize(0, 0)
            self._zoom_button.setText("Zoom in")

    def _send(self, ask_and_send: Callable[[Document, QWidget], str | None]) -> None:
        try:
            self.news = ask_and_send(self._document, self)
        except ClubroomError as error:
            self._notice.warn(str(error))
            return
        if self.news:
            self.accept()
