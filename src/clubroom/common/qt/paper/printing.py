"""Sending a document to a printer or a PDF."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QBuffer
from PySide6.QtGui import (
    QGuiApplication,
    QPagedPaintDevice,
    QPainter,
    QPdfWriter,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.common.domain.text import counted
from clubroom.common.files.exports import require_suffix
from clubroom.common.files.whole_files import export_file
from clubroom.common.qt.background import run_in_background
from clubroom.common.qt.file_dialogs import ask_where_to_save
from clubroom.common.qt.look.typeface import load_typeface
from clubroom.common.qt.paper.document import UNITS_PER_INCH, Document, Page


def start_without_screen() -> None:
    """Start Qt for a command that prints, and has no window to have started it."""
    if not QGuiApplication.instance():
        # Offscreen finds none of Windows' fonts, and Windows' own platform needs no screen.
        # On macOS it has the system's fonts, and keeps a command's icon out of the Dock.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication(["clubroom", "-platform", platform])
        load_typeface()


def save_pdf(document: Document, path: Path, progress: Progress = ignore_progress) -> int:
    """Save a document as a PDF, and return how many pages it has."""
    require_suffix(path, [".pdf"])
    pages = document.laid_out()
    # Through memory, since Qt reports success even when the disk is full.
    export_file(path, render_pdf(document, pages, progress))
    return len(pages)


def render_pdf(
    document: Document, pages: Sequence[Page], progress: Progress = ignore_progress
) -> bytes:
    """Make a PDF in memory, of the pages that a document has laid out."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("Clubroom")
    writer.setResolution(UNITS_PER_INCH)
    writer.setPageLayout(document.layout)
    _draw_pages(pages, writer, scale=1, progress=progress)
    return bytes(buffer.data().data())


def ask_and_save_pdf(document: Document, parent: QWidget) -> str | None:
    """Ask where to save a PDF, and save it. Return a sentence saying so, or None if cancelled."""
    path = ask_where_to_save(parent, document.title, {"PDF": "pdf"})
    if not path:
        return None
    run_in_background(parent, "Making the PDF…", partial(save_pdf, document, path))
    return f"Saved {path}."


def ask_and_print(document: Document, parent: QWidget) -> str | None:
    """Ask which printer to use, and print. Return a sentence saying so, or None if cancelled."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    # With no printer, Qt's own dialog on Linux offers a file. The other systems' would not open.
    if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        raise ClubroomError(
            "This computer has no printer.", "Add one in the system's settings, or save a PDF."
        )
    printer.setDocName(document.title)
    printer.setPageSize(document.layout.pageSize())
    printer.setPageOrientation(document.layout.orientation())
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, parent)
    is_accepted = bool(dialog.exec())
    dialog.deleteLater()
    if not is_accepted:
        return None
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat:
        path = Path(printer.outputFileName())
        run_in_background(parent, "Printing…", partial(_print_to_file, printer, document, path))
        return f"Saved {path}."
    run_in_background(parent, "Printing…", partial(print_on, printer, document))
    return "Sent to the printer."


def print_on(printer: QPrinter, document: Document, progress: Progress = ignore_progress) -> None:
    """Print the pages that were asked for, scaled to whatever paper the printer has."""
    pages = document.laid_out()
    wanted = printer.pageRanges()
    if not wanted.isEmpty():
        if wanted.firstPage() > len(pages):
            cause = f"The document has only {counted(len(pages), 'page')}."
            raise ClubroomError(cause, "Choose other pages to print.")
        pages = [page for number, page in enumerate(pages, start=1) if wanted.contains(number)]
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    sheet = document.sheet
    scale = min(paper.width() / sheet.width(), paper.height() / sheet.height())
    if not document.may_be_enlarged:
        scale = min(scale, printer.resolution() / UNITS_PER_INCH)
    _draw_pages(pages, printer, scale, progress)


def _print_to_file(printer: QPrinter, document: Document, path: Path, progress: Progress) -> None:
    """Print a PDF by way of a draft, since Qt reports success even when the disk is full."""
    try:
        with TemporaryDirectory(prefix="clubroom-", ignore_cleanup_errors=True) as folder:
            draft = Path(folder) / "draft.pdf"
            printer.setOutputFileName(str(draft))
            print_on(printer, document, progress)
            contents = draft.read_bytes()
    except OSError:
        contents = b""
    if not contents.rstrip().endswith(b"%%EOF"):
        raise StorageError(
            f"Can't save {path}: the temporary folder has no room.", "Free some disk space."
        )
    export_file(path, contents)


def _draw_pages(
    pages: Sequence[Page], device: QPagedPaintDevice, scale: float, progress: Progress
) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise ClubroomError(
            "Printing could not start.", "Check the printer, or save a PDF instead."
        )
    try:
        painter.scale(scale, scale)
        for index, draw_page in enumerate(pages):
            progress(index / len(pages))
            if index > 0:
                device.newPage()
            draw_page(painter)
    except BaseException:
        if isinstance(device, QPrinter):  # Or it would print the pages that were drawn so far.
            device.abort()
        raise
    finally:
        painter.end()
