"""The keeping of a file's columns that fill no field, such as a shirt size (R1)."""

from collections.abc import Mapping, Sequence

from clubroom.common.domain.errors import AmbiguousInputError
from clubroom.common.domain.names import LONGEST_NAME
from clubroom.common.domain.text import printable, quoted, searchable, shortened
from clubroom.race.controller.imports.layout import KEPT, KEPT_AS_MEDICAL, WAYS_TO_KEEP, Layout
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.repositories.entries import EntryRepository
from clubroom.race.model.entries.extra import ExtraColumn, find_column, looks_medical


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


def _headings_to_keep(layout: Layout, headings: Sequence[str]) -> dict[int, str]:
    """Give the kept columns' headings by their positions, or refuse any that is blank or twice."""
    kept = {}
    first_positions: dict[str, int] = {}
    for position, field in enumerate(layout):
        if field not in WAYS_TO_KEEP:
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
