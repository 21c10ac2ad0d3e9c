"""A file's faulty rows as a table of their own, to be mended and imported later."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.preview import ImportPreview
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import FAULT_HEADING

_NAMESAKE = "No fault. It is here so that the mended line of this name is not taken for it."


class FaultyRows(NamedTuple):
    """The headings and the rows as the file had them, and a last column that says each fault.

    By themselves the rows must mean what they did in the file. So they come with their namesakes,
    and with cells such as dates spelt out.
    """

    headings: list[str]
    rows: list[list[str]]
    fault_count: int

    @classmethod
    def of(
        cls, preview: ImportPreview[Any], report: ImportReport, name_fields: Collection[str]
    ) -> Self:
        """Pick the rows out. A file that has no headings gains them, so that none need be named."""
        sheet = preview.sheet
        headings = [each for each in sheet.headings if each != FAULT_HEADING]
        if not sheet.has_headings:
            labels = {field.name: field.form.label for field in preview.fields}
            headings = [labels.get(field, "") for field in preview.layout]
        width = len(headings)

        faults = {each.line: each.message for each in (*report.faults, *report.skipped_faults)}
        remarks = dict.fromkeys(_namesakes_of(faults, preview, name_fields), _NAMESAKE) | faults
        by_name = {field.name: field for field in report.fields}
        fields = [by_name.get(name) for name in preview.layout]
        cells_by_line: dict[int, Sequence[str]] = {
            line: list(map(_spelt_out, cells[:width], fields))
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


def _namesakes_of(
    lines: Collection[int], preview: ImportPreview[Any], name_fields: Collection[str]
) -> list[int]:
    """List the lines that have the same name as any of these."""
    columns = [position for position, field in enumerate(preview.layout) if field in name_fields]
    names = {
        line: searchable(" ".join(cells[position] for position in columns))
        for line, cells in preview.sheet.rows
    }
    wanted = {names[line] for line in lines if names.get(line)}
    return [line for line, name in names.items() if name in wanted]


def _spelt_out(cell: str, field: ImportField | None) -> str:
    if field and field.spell_out:
        with suppress(ClubroomError):
            return field.spell_out(cell)
    return cell
