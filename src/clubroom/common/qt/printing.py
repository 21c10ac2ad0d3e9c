"""Putting a page on paper or into a PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import (
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextLayout,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from clubroom.common.errors import ClubroomError
from clubroom.common.files import export_file
from clubroom.common.qt.typeface import load_typeface, typeface
from clubroom.common.text import quoted

_MARGINS_MM = QMarginsF(18, 18, 18, 18)


class Document(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def names(self) -> Sequence[str]:
        """The users' own text in it, for which there may be no font."""

    def draw(self, painter: QPainter, page: QRectF) -> None: ...


def start_without_screen() -> None:
    """For a command, which has no window to have started Qt."""
    if not QGuiApplication.instance():
        QGuiApplication(["clubroom", "-platform", "offscreen"])
        load_typeface()


def save_pdf(document: Document, path: Path) -> None:
    # Through memory, since Qt reports success even when the disk is full.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("Clubroom")
    is_american = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize.PageSizeId.Letter if is_american else QPageSize.PageSizeId.A4)
    _draw(document, writer)
    export_file(path, bytes(buffer.data().data()))


def ask_and_save_pdf(document: Document, parent: QWidget) -> None:
    dialog = QFileDialog(parent, "Save as PDF", filter="PDF (*.pdf)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("pdf")
    dialog.selectFile(f"{document.title}.pdf")
    if dialog.exec():
        save_pdf(document, Path(dialog.selectedFiles()[0]))
    dialog.deleteLater()


def ask_and_print(document: Document, parent: QWidget) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    dialog = QPrintDialog(printer, parent)
    if dialog.exec():
        _draw(document, printer)
    dialog.deleteLater()


def font_warnings(document: Document) -> list[str]:
    """Qt would print a missing letter as a box, and say nothing."""
    return [
        f"No installed font can print all of {quoted(name)}. Install one for its script, such as "
        "a Noto font, and print again."
        for name in document.names
        if not _can_print(name)
    ]


def _can_print(text: str) -> bool:
    layout = QTextLayout(text, typeface(12))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(run.rawFont().familyName() and all(run.glyphIndexes()) for run in layout.glyphRuns())


def _draw(document: Document, device: QPagedPaintDevice) -> None:
    device.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(device):
        raise ClubroomError(
            "Printing could not start.", "Check the printer, or save a PDF instead."
        )
    try:
        document.draw(painter, QRectF(painter.viewport()))
    finally:
        painter.end()
