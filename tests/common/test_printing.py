"""Sending a document to a printer."""

import sys
from pathlib import Path

import pytest
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.printing import ask_and_print, print_on
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportText


def test_a_range_beyond_the_last_page_is_refused_and_prints_no_blank_sheet(qapp, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 3)
    report = PrintedReport("List", [ReportSection([ReportText("Runners")], [])], "A4")
    with pytest.raises(ClubroomError, match="has only 1 page"):
        print_on(printer, report)
    assert not (tmp_path / "printed.pdf").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux's print dialog offers a PDF.")
def test_printing_to_a_file_says_saved_only_if_it_is_whole(qapp, tmp_path, monkeypatch):
    def choose(path):
        def accept(dialog):
            dialog.printer().setOutputFileName(str(path))
            return True

        monkeypatch.setattr(QPrintDialog, "exec", accept)
        return ask_and_print(report, window)

    window = QWidget()
    report = PrintedReport("List", [ReportSection([ReportText("Runners")], [])], "A4")
    path = tmp_path / "printed.pdf"
    assert choose(path) == f"Saved {path}."
    whole = path.read_bytes()
    assert whole.startswith(b"%PDF")

    def print_half(printer, *_):
        Path(printer.outputFileName()).write_bytes(whole[:100])

    monkeypatch.setattr("clubroom.common.qt.paper.printing.print_on", print_half)
    with pytest.raises(ClubroomError, match="Free some disk space"):
        choose(path)
    assert path.read_bytes() == whole
