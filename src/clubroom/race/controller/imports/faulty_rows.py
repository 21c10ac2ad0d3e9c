"""A file's faulty rows as a table of their own, to be mended and imported later."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from clubroom.common.domain.dates import MONTH_NAMES
from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.race.controller.imports.common_fields import NAME_FIELDS
from clubroom.race.controller.imports.preview import ImportPreview
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.imports.shapes import FAULT_HEADING
from clubroom.race.forms.notation import DateOrder

_NAMESAKE = "No fault. It is here so that the mended line of this name is not taken for it."


class FaultyRows(NamedTuple):
    """The headings and the rows as the file had them, and a last column that says each fault.

    By themselves the rows must mean what they did in the file. So they come with their namesakes,
    and with dates that show their order.
    """

    headings: list[str]
    rows: list[list[str]]
    fault_count: int

    @classmethod
    def of(cls, preview: ImportPreview, report: ImportReport) -> Self:
        """Pick the rows out. A file that has no headings gains them, so that none need be named."""
        sheet = preview.sheet
        headings = [each for each in sheet.headings if each != FAULT_HEADING]
        if not sheet.has_headings:
            labels = {field.name: field.form.label for field in preview.fields}
            headings = [labels.get(field, "") for field in preview.layout]
        width = len(headings)

        faults = {each.line: each.message for each in (*report.faults, *report.skipped_faults)}
        remarks = dict.fromkeys(_namesakes_of(faults, preview), _NAMESAKE) | faults
        cells_by_line: dict[int, Sequence[str]] = {
            line: _with_plain_dates(cells[:width], preview, report)
            for line, cells in sheet.rows
            if line in remarks
        }
        cells_by_line |= {each.line: each.cells for each in sheet.damaged_lines}
        rows = []
        for line, remark in sorted(remarks.items()):
            cells = list(cells_by_line[line])
            cells += [""] * (width - len(cells))
            # Any cells too many stay beyond the headings, so the row is refused until it is mended.
            rows.append([*cells[:width], f"Line {line}: {remark}", *cells[width:]])
        return cls([*headings, FAULT_HEADING], rows, len(faults))


def _namesakes_of(lines: Collection[int], preview: ImportPreview) -> list[int]:
    """List the lines that have the same name as any of these."""
    columns = [position for position, field in enumerate(preview.layout) if field in NAME_FIELDS]
    names = {
        line: searchable(" ".join(cells[position] for position in columns))
        for line, cells in preview.sheet.rows
    }
    wanted = {names[line] for line in lines if names.get(line)}
    return [line for line, name in names.items() if name in wanted]


def _with_plain_dates(
    cells: Sequence[str], preview: ImportPreview, report: ImportReport
) -> list[str]:
    plain = list(cells)
    if report.notation.date_order is DateOrder.DAY_FIRST:
        return plain
    date_fields = [field.name for field in preview.fields if field.notation == "dates"]
    for position, cell in enumerate(cells):
        if preview.layout[position] in date_fields:
            with suppress(ClubroomError):
                day = report.notation.read_date(cell.strip())
                # A short year stays short, since only its field knows the century.
                year = f"{day:%Y}" if f"{day:%Y}" in cell else f"{day:%y}"
                plain[position] = f"{day.day} {MONTH_NAMES[day.month - 1][:3].title()} {year}"
    return plain
