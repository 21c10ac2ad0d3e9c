"""A file's faulty rows as a table of their own, to be mended and imported later."""

from collections.abc import Iterable
from typing import NamedTuple

from clubroom.race.controller.imports.preview import ImportPreview
from clubroom.race.controller.imports.report import FaultyLine
from clubroom.race.controller.imports.shapes import FAULT_HEADING


class FaultyRows(NamedTuple):
    """The headings and the rows as the file had them, and a last column that says each fault."""

    headings: list[str]
    rows: list[list[str]]

    @classmethod
    def of(cls, preview: ImportPreview, faults: Iterable[FaultyLine]) -> "FaultyRows":
        """Pick the rows out. A file that has no headings gains them, so that none need be named."""
        sheet = preview.sheet
        headings = [each for each in sheet.headings if each != FAULT_HEADING]
        if not sheet.has_headings:
            labels = {field.name: field.form.label for field in preview.fields}
            headings = [labels.get(field, "") for field in preview.layout]
        width = len(headings)

        cells_by_line = {line: cells[:width] for line, cells in sheet.rows}
        cells_by_line |= {each.line: each.cells for each in sheet.damaged_lines}
        rows = []
        for fault in faults:
            cells = list(cells_by_line[fault.line])
            cells += [""] * (width - len(cells))
            # Any cells too many stay beyond the headings, so the row is refused until it is mended.
            rows.append([*cells[:width], f"Line {fault.line}: {fault.message}", *cells[width:]])
        return cls([*headings, FAULT_HEADING], rows)
