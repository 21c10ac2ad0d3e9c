"""The steps of a command that saves a PDF."""

from pathlib import Path
from typing import TYPE_CHECKING

from clubroom.common.cli.console import warn
from clubroom.common.domain.text import counted
from clubroom.common.qt.display import require_qt

if TYPE_CHECKING:
    from clubroom.common.qt.paper.document import Document


def start_printing() -> None:
    """Start Qt without a screen, to make PDFs. Call this before importing a printed document."""
    require_qt()
    from clubroom.common.qt.paper.printing import start_without_screen

    start_without_screen()


def save_document(document: "Document", path: Path) -> None:
    """Save a document as a PDF, and say so, with a warning of any letters that no font has."""
    from clubroom.common.qt.paper.document import font_warnings
    from clubroom.common.qt.paper.printing import save_pdf

    pages = save_pdf(document, path)
    for warning in font_warnings(document):
        warn(warning)
    warn(f"Saved {counted(pages, 'page')} to {path}.")
