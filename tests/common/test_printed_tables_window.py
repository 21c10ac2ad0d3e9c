"""A printed table keeps all of its text on the paper, however tall a row is."""

import re

import pytest

from clubroom.common.domain.columns import Column
from clubroom.common.qt.paper.printing import save_pdf
from clubroom.common.qt.paper.report import PrintedReport, ReportSection, ReportTable, ReportText
from tests.support.pdf import needs_pdf_reader, pages_of


@needs_pdf_reader
@pytest.mark.parametrize("share", [0, 1])
def test_a_row_taller_than_a_page_begins_at_its_name_and_goes_on(qapp, tmp_path, share):
    words = [f"w{number}" for number in range(1500)]
    columns = [
        Column("name", "Name", lambda row: row[0]),
        Column("notes", "Notes", lambda row: row[1], share=share),
    ]
    table = ReportTable(columns, [("Annabel", " ".join(words)), ("Bo", "last")], to_fill_in=0)
    section = ReportSection([ReportText("Sheet")], [table])
    save_pdf(PrintedReport("Sheet", [section], None), tmp_path / "sheet.pdf")
    pages = pages_of(tmp_path / "sheet.pdf")
    assert len(pages) > 1
    assert "Annabel w0" in pages[0]
    assert all(page.startswith("Sheet Name Notes") for page in pages)
    assert re.findall(r"w\d+", " ".join(pages)) == words
    assert "Bo last" in pages[-1]
