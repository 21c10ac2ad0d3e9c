"""The keeping of a file's columns that fill no field, such as a shirt size (R1)."""

from collections.abc import Mapping, Sequence

from clubroom.common.domain.errors import AmbiguousInputError, ClubroomError
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.common.domain.text import printable, quoted, searchable, shortened
from clubroom.common.imports.cells import value_or_error
from clubroom.common.imports.layout import Layout
from clubroom.common.imports.lines import ParsedLines
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.subject import WayToKeep
from clubroom.common.parsing.forms import FormField
from clubroom.race.controller.repositories.entries import EntryRepository
from clubroom.race.forms.extra_columns import read_extra_value
from clubroom.race.model.entries.extra import ExtraColumn, ExtraDetail, find_column, looks_medical

# What stands in a layout in place of a field's name.
KEPT = "extra"
KEPT_AS_MEDICAL = "medical"
WAYS_TO_KEEP = (
    WayToKeep(KEPT, "Keep", "a kept column"),
    WayToKeep(KEPT_AS_MEDICAL, "Keep as medical", "a medical column"),
)


def kept_already(headings: Sequence[str], columns: Sequence[ExtraColumn]) -> dict[int, str]:
    """Choose to keep again each of a file's columns that the race keeps, by its position."""
    headings = [_heading_to_keep(heading) for heading in headings]
    chosen = {}
    for position, heading in enumerate(headings):
        column = find_column(heading, columns)
        # An exported list may have both the desk's own "number" and a kept "Number".
        if column and (heading == column.heading or column.heading not in headings):
            chosen[position] = KEPT
    return chosen


def with_the_rest_kept(
    layout: Layout, headings: Sequence[str], chosen: Mapping[int, str]
) -> Layout:
    """Keep each column that has a heading and fills no field, unless it was `chosen` to ignore."""
    completed = list(layout)
    for position, heading in enumerate(headings):
        if heading and not layout[position] and position not in chosen:
            completed[position] = KEPT
    return completed


def with_medical_marked(
    layout: Layout, headings: Sequence[str], columns: Sequence[ExtraColumn]
) -> Layout:
    """Keep as medical each column that is so already, or that is new and looks so."""
    marked = list(layout)
    for position, heading in enumerate(headings):
        if layout[position] == KEPT:
            column = find_column(_heading_to_keep(heading), columns)
            is_medical = column.is_medical if column else looks_medical(heading)
            if is_medical:
                marked[position] = KEPT_AS_MEDICAL
    return marked


def save_kept_columns(
    entries: EntryRepository, layout: Layout, headings: Sequence[str], report: ImportReport
) -> dict[int, str]:
    """Add the file's kept columns to the race's, and return their headings by their positions."""
    on_record = entries.extra_columns()
    saved_headings = {}
    for position, heading in _headings_to_keep(layout, headings).items():
        is_medical = layout[position] == KEPT_AS_MEDICAL
        column = find_column(heading, on_record) or ExtraColumn(heading)
        if is_medical and not column.is_medical:
            entries.save(ExtraColumn(column.heading, is_medical, stamp=column.stamp))
            report.notices.append(
                f"{column} is kept as medical, so it shows beside emergency contacts."
            )
        elif column.stamp is None:
            entries.save(column)
        saved_headings[position] = column.heading
    return saved_headings


def read_kept_cells(
    sheet: Sheet, headings: Mapping[int, str], lines: ParsedLines, report: ImportReport
) -> None:
    """Give each line, as its "extra", what it has in the columns with these positions."""
    for column, heading in headings.items():
        field = FormField("extra", heading, read_extra_value)
        texts = [cells[column] for _, cells in sheet.rows]
        readings = {text: value_or_error(field, text) for text in dict.fromkeys(texts)}
        for (line, given), text in zip(lines.items(), texts, strict=True):
            reading = readings[text]
            if isinstance(reading, ClubroomError):
                report.refuse(line, reading)
            elif reading:
                given["extra"] = (*given.get("extra", ()), ExtraDetail(heading, reading))


def _headings_to_keep(layout: Layout, headings: Sequence[str]) -> dict[int, str]:
    """Give the kept columns' headings by their positions, or refuse any that is blank or twice."""
    kept = {}
    first_positions: dict[str, int] = {}
    for position, field in enumerate(layout):
        if field not in (KEPT, KEPT_AS_MEDICAL):
            continue
        heading = _heading_to_keep(headings[position])
        if not heading:
            cause = f"Column {position + 1} has no heading to be kept under."
            raise AmbiguousInputError(cause, "Give it one.", "columns")
        first = first_positions.setdefault(searchable(heading), position)
        if first != position:
            cause = f"Columns {first + 1} and {position + 1} are both headed {quoted(heading)}."
            raise AmbiguousInputError(cause, "Remove or rename one.", "columns")
        kept[position] = heading
    return kept


def _heading_to_keep(heading: str) -> str:
    # An entry site may head a column with the whole of a long question.
    return shortened(printable(heading), LONGEST_NAME)
