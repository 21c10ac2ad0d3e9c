"""The warnings that an ignored column may change what ought to be imported."""

from collections.abc import Sequence

from clubroom.common.domain.text import quoted
from clubroom.common.imports.choices import ImportChoices
from clubroom.common.imports.fields import ImportField
from clubroom.common.imports.headings import has_any_word
from clubroom.common.imports.layout import Layout, deciding_cell_in, sample_of
from clubroom.common.imports.sheet import FAULT_HEADING, Sheet


def warnings_of_ignored_columns(
    sheet: Sheet, layout: Layout, fields: Sequence[ImportField], choices: ImportChoices
) -> list[str]:
    """Warn once of each column that fills no field, and seems to tell how some rows ended."""
    field_names = {field.name for field in fields}
    warnings = []
    for position, name in enumerate(layout):
        is_unused = name not in field_names and sheet.headings[position] != FAULT_HEADING
        if is_unused and (cell := _doubtful_cell(sheet, position, fields, choices)):
            title = sheet.title_of(position)
            warnings.append(f"{title} says {quoted(cell)}, but was not acted on. Check those rows.")
    return warnings


def _doubtful_cell(
    sheet: Sheet, position: int, fields: Sequence[ImportField], choices: ImportChoices
) -> str | None:
    for field in fields:
        if field.is_deciding and (cell := deciding_cell_in(sheet, position, field)):
            return cell
    heading = sheet.headings[position]
    if not any(has_any_word(heading, field.warning_words) for field in fields):
        return None
    cells = sample_of(sheet, position)
    explained = [cell for cell in cells if choices.meaning_of(cell)]
    is_the_same_for_all = len(cells) == len(sheet.sample_rows) and len(set(cells)) == 1
    if not cells or is_the_same_for_all:
        return None
    return explained[0] if explained else min(cells, key=cells.count)  # The rarest is the odd one.
