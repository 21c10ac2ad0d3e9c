"""The fields of the race's own particulars and of its print settings, and the reading of both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    one_of,
    read_form,
    read_text,
)
from clubroom.race.model.print_settings import (
    LONGEST_DECLARATION,
    PaperSize,
    PrintSettings,
    read_wording,
)
from clubroom.race.model.race import AgeBands, Race, read_age
from clubroom.race.model.results.certificate import (
    FINISHER_PLACEHOLDERS,
    STARTER_PLACEHOLDERS,
    VOLUNTEER_PLACEHOLDERS,
)


def _wording_reader(placeholders: tuple[str, ...]) -> Callable[[str], str | None]:
    return lambda text: read_wording(text, placeholders)


_read_paper = one_of(
    "a size of paper", "Write A4 or Letter.", {size: (size,) for size in PaperSize}
)

RACE_FIELDS = (
    FormField("name", "Name of the race", is_required=True),
    FormField("date", "Date", read_date, is_required=True),
    FormField("bands", "Age bands", AgeBands),
    FormField("minimum_age", "Minimum age", read_age),
)
PRINT_SETTINGS_FIELDS = (
    FormField("paper", "Paper", _read_paper),
    FormField("finisher_wording", "For a finisher", _wording_reader(FINISHER_PLACEHOLDERS)),
    FormField("starter_wording", "For another starter", _wording_reader(STARTER_PLACEHOLDERS)),
    FormField("volunteer_wording", "For a volunteer", _wording_reader(VOLUNTEER_PLACEHOLDERS)),
    FormField("signatory", "Under the line for a signature"),
    FormField("declaration", "Gift Aid declaration", partial(read_text, limit=LONGEST_DECLARATION)),
)


def read_race(form: FormData) -> Race:
    """Read a new race. Age bands and a minimum age that are left blank have their usual values."""
    return Race(**read_form(RACE_FIELDS, form, bands=AgeBands()))


def read_corrected_race(form: FormData, current: Race) -> Race:
    """Change a race by the fields that a form has. A blank goes back to its usual value."""
    race = read_race({**form_data_of(current, RACE_FIELDS), **form})
    return replace(race, are_results_final=current.are_results_final, stamp=current.stamp)


def read_print_settings(form: FormData, current: PrintSettings) -> PrintSettings:
    """Change the print settings by the fields that a form has.

    A blank goes back to its usual value, except that a blank signatory means no line to sign on.
    """
    fields = [field for field in PRINT_SETTINGS_FIELDS if field.name in form]
    when_blank = PrintSettings(signatory=None)
    blank_values = {field.name: getattr(when_blank, field.name) for field in fields}
    return replace(current, **read_form(fields, form, **blank_values))
