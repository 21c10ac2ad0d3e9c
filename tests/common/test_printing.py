"""Sending a document to a printer."""

import pytest
from PySide6.QtPrintSupport import QPrinter

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.qt.paper.printing import print_on
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportText


def test_a_range_beyond_the_last_page_is_refused_and_prints_no_blank_sheet(qapp, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 3)
    report = PrintedReport("List", [ReportSection([ReportText("Runners")], [])], "A4")
    with pytest.raises(ClubroomError, match="has only 1 page"):
        print_on(printer, report)
    assert not (tmp_path / "printed.pdf").exists()
