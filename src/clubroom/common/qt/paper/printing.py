"""Putting pages on paper or into a PDF."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import (
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import quoted
from clubroom.common.files.exports import require_suffix
from clubroom.common.files.whole_files import export_file
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.look.typeface import load_typeface
from clubroom.common.qt.paper.lettering import POINT, GlyphChecker

Page = Callable[[QPainter], None]

FONT_REMEDY = "Install one for its script, such as a Noto font, and print again."

_MARGIN = 48 * POINT


class Document(ABC):
    """`paper` is A4 or Letter. With none, it is whichever is usual here."""

    title: str
    paper: str | None = None
    is_landscape = False

    @property
    @abstractmethod
    def names(self) -> Iterable[str]:
        """The users' own text in it, for which there may be no font."""

    @abstractmethod
    def pages(self, area: QRectF) -> Sequence[Page]:
        """Each draws within the margins, which `area` gives in tenths of a point."""

    @property
    def layout(self) -> QPageLayout:
        country = QLocale.Country
        is_american = QLocale().territory() in (country.UnitedStates, country.Canada)
        size = QPageSize.PageSizeId[self.paper or ("Letter" if is_american else "A4")]
        orientation = QPageLayout.Orientation["Landscape" if self.is_landscape else "Portrait"]
        return QPageLayout(QPageSize(size), orientation, QMarginsF())

    @property
    def sheet(self) -> QRectF:
        return QRectF(self.layout.fullRectPixels(72 * POINT))

    def laid_out(self) -> Sequence[Page]:
        return self.pages(self.sheet.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))


def start_without_screen() -> None:
    """For a command, which has no window to have started Qt."""
    if not QGuiApplication.instance():
        QGuiApplication(["clubroom", "-platform", "offscreen"])
        load_typeface()


def save_pdf(document: Document, path: Path, progress: Progress = ignore_progress) -> int:
    """Returns how many pages there are."""
    require_suffix(path, [".pdf"])
    # Through memory, since Qt reports success even when the disk is full.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("Clubroom")
    writer.setResolution(72 * POINT)
    writer.setPageLayout(document.layout)
    pages = document.laid_out()
    _draw(pages, writer, 1, progress)
    export_file(path, bytes(buffer.data().data()))
    return len(pages)


def ask_and_save_pdf(document: Document, parent: QWidget) -> str | None:
    """Says what was done, if anything was."""
    path = ask_where_to_save(parent, document.title, {"PDF": "pdf"})
    if path:
        run_in_background(parent, "Making the PDF…", lambda done: save_pdf(document, path, done))
    return f"Saved {path}." if path else None


def ask_and_print(document: Document, parent: QWidget) -> str | None:
    """Says what was done, if anything was."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageSize(document.layout.pageSize())
    printer.setPageOrientation(document.layout.orientation())
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, parent)
    is_wanted = bool(dialog.exec())
    dialog.deleteLater()
    if is_wanted:
        run_in_background(parent, "Printing…", lambda done: print_on(printer, document, done))
    file = printer.outputFileName()
    return (f"Saved {file}." if file else "Sent to the printer.") if is_wanted else None


def print_on(printer: QPrinter, document: Document, progress: Progress = ignore_progress) -> None:
    """The pages that were asked for, scaled to whatever paper the printer has."""
    ranges, paper, sheet = (
        printer.pageRanges(),
        printer.paperRect(QPrinter.Unit.DevicePixel),
        document.sheet,
    )
    pages = [
        p for n, p in enumerate(document.laid_out(), 1) if ranges.isEmpty() or ranges.contains(n)
    ]
    scale = min(paper.width() / sheet.width(), paper.height() / sheet.height())
    _draw(pages, printer, scale, progress)


def font_warnings(document: Document) -> list[str]:
    return [
        f"No installed font can print all of {quoted(name)}. {FONT_REMEDY}"
        for name in GlyphChecker().unprintable(document.names)
    ]


def _draw(
    pages: Sequence[Page], device: QPagedPaintDevice, scale: float, progress: Progress
) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise ClubroomError(
            "Printing could not start.", "Check the printer, or save a PDF instead."
        )
    try:
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            progress(number / len(pages))
            if number:
                device.newPage()
            page(painter)
    except BaseException:
        if isinstance(device, QPrinter):
            device.abort()
        raise
    finally:
        painter.end()
