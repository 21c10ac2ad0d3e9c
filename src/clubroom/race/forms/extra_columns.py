"""The reading of a kept column's heading, and of what a runner has in such columns (R1)."""

from collections.abc import Iterable, Sequence
from datetime import date

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import quoted, searchable, shortened
from clubroom.common.parsing.forms import FormData, FormField, read_form, read_text, read_yes_or_no
from clubroom.race.forms.entries import RUNNER_FIELDS, read_entry
from clubroom.race.model.entries.extra import ExtraColumn, ExtraDetail, looks_medical
from clubroom.race.model.entries.runner import Entry

_LONGEST_VALUE = 2000  # A medical note may run to a paragraph.
_LONGEST_LABEL = 36

EXTRA_COLUMN_FIELDS = (
    FormField("heading", "Heading", is_required=True),
    FormField("is_medical", "It holds medical notes", read_yes_or_no),
)


def read_extra_column(form: FormData) -> ExtraColumn:
    """Read a new column. If the form does not say whether it is medical, its heading does."""
    values = read_form(EXTRA_COLUMN_FIELDS, form)
    heading = values["heading"]
    # An import would keep such a column, and no longer fill the field from it.
    if any(searchable(heading) == searchable(field.label) for field in RUNNER_FIELDS):
        cause = f"Every entry has a field {quoted(heading)} already."
        raise field_error("heading", cause, "Use that, or choose another heading.")
    return ExtraColumn(heading, values.get("is_medical", looks_medical(heading)))


def read_extra_value(text: str) -> str | None:
    """Read what one runner has in a kept column."""
    return read_text(text, _LONGEST_VALUE)


def extra_fields(columns: Iterable[ExtraColumn]) -> list[FormField]:
    """Make a field of the entry form for each kept column."""
    return [
        FormField(_field_name(column), shortened(column.heading, _LONGEST_LABEL), read_extra_value)
        for column in columns
    ]


def extra_form_data(details: Sequence[ExtraDetail], columns: Iterable[ExtraColumn]) -> FormData:
    """Fill the `extra_fields` from a runner's details."""
    return {_field_name(column): column.value_in(details) or "" for column in columns}


def read_whole_entry(form: FormData, race_day: date, columns: Sequence[ExtraColumn]) -> Entry:
    """Read an entry form with its `extra_fields`. A blank one has an empty value, which erases."""
    entry = read_entry(form, race_day)
    values = read_form(extra_fields(columns), form)
    extra = [ExtraDetail(each.heading, values.get(_field_name(each), "")) for each in columns]
    return entry._replace(extra=tuple(extra))


def read_extra_option(text: str, columns: Iterable[ExtraColumn]) -> ExtraDetail:
    """Read HEADING=VALUE. Either may hold an equals sign, so the kept headings are tried first."""
    headings = {searchable(column.heading) for column in columns}
    signs = [position for position, character in enumerate(text) if character == "="]
    if not signs:
        cause = f"{quoted(text)} has no equals sign."
        raise ClubroomError(cause, "Write a heading, =, and a value, as in Shirt size=M.")
    sign = next((each for each in signs if searchable(text[:each]) in headings), signs[0])
    return ExtraDetail(text[:sign].strip(), read_extra_value(text[sign + 1 :]) or "")


def _field_name(column: ExtraColumn) -> str:
    return f"extra_{column.serial}"
