"""The form for a holiday."""

from datetime import date

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    read_form,
)
from clubroom.sign.model.calendar import Holiday

_FIRST_DAY_FIELD = FormField("first", "First day", read_date, is_required=True)
OPTIONAL_HOLIDAY_FIELDS = (FormField("last", "Last day", read_date), FormField("name", "Name"))
HOLIDAY_FIELDS = (_FIRST_DAY_FIELD, *OPTIONAL_HOLIDAY_FIELDS)


def read_holiday(form_data: FormData) -> Holiday:
    """Read a holiday, which is one day long if no last day is given."""
    values = read_form(HOLIDAY_FIELDS, form_data)
    first = values["first"]
    return Holiday(first, values.get("last", first), values.get("name"))


def read_holiday_date(text: str) -> date:
    """Read the one date by which a command names a holiday."""
    return read_holiday({_FIRST_DAY_FIELD.name: text}).first


def holiday_form_data(holiday: Holiday) -> dict[str, str]:
    return form_data_of(holiday, HOLIDAY_FIELDS)
