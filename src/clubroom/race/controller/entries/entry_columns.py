"""The corrections to an entry list's layout that go by a column's neighbours or its purpose."""

from collections.abc import Collection, Sequence

from clubroom.common.imports.headings import has_any_word, words_of
from clubroom.common.imports.layout import Layout, sample_of
from clubroom.common.imports.sheet import Sheet
from clubroom.common.imports.value_kinds import mostly

_LONGEST_WORN = 6


def corrected_layout(
    sheet: Sheet, layout: Layout, chosen: Collection[int], notices: list[str]
) -> Layout:
    """Take a field from each column that only seems to hold it, if it was not `chosen` (R1)."""
    corrected = list(layout)
    for position, field in enumerate(layout):
        if position in chosen:
            continue
        title = sheet.title_of(position)
        heading = sheet.headings[position]
        if field == "number" and _holds_ticket_ids(heading, sample_of(sheet, position)):
            corrected[position] = ""
            notices.append(f"{title} was not taken for the number, as it seems to hold ids.")
        elif field == "category" and _holds_places(heading, sample_of(sheet, position)):
            corrected[position] = ""
        elif field == "phone" and _follows_the_emergency_contact(sheet, layout, position):
            corrected[position] = "emergency_phone"
            notices.append(f"{title} was taken for the emergency contact's, as it follows them.")
    return corrected


def _holds_places(heading: str, cells: Sequence[str]) -> bool:
    return has_any_word(heading, "division, div") and mostly(str.isdigit)(cells)


def _follows_the_emergency_contact(sheet: Sheet, layout: Layout, position: int) -> bool:
    if "emergency_phone" in layout or "emergency_contact" not in layout[:position][-2:]:
        return False
    is_after_relationship = has_any_word(sheet.headings[position - 1], "relationship, relation")
    return is_after_relationship or has_any_word(sheet.headings[position], "contact")


def _holds_ticket_ids(heading: str, cells: Sequence[str]) -> bool:
    """Whether figures are too long to be worn, under a heading that does not say that they are."""
    words = words_of(heading)
    is_too_few_to_tell = len(cells) < 2 and heading.lower() == "number"
    if words & {"bib", "race", "runner", "start"} or is_too_few_to_tell:
        return False
    return bool(cells) and all(cell.isdigit() and len(cell) > _LONGEST_WORN for cell in cells)
