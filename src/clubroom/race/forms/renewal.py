"""The one field that next year's race needs: its date."""

from datetime import date

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormData, FormField, read_form

RENEWAL_FIELDS = (FormField("date", "Date", read_date, is_required=True),)


def read_renewal_date(form: FormData) -> date:
    """Read the day of next year's race."""
    day: date = read_form(RENEWAL_FIELDS, form)["date"]
    return day
