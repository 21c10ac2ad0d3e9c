"""What each form asks for. Imports read their cells through the same fields."""

from functools import partial

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    one_of,
    read_form,
    read_text,
)
from clubroom.race.model.print_settings import (
    LONGEST_DECLARATION,
    PaperSize,
    read_wording,
)
from clubroom.race.model.race import AgeBands, Race, read_age
from clubroom.race.model.results.certificate import (
    FINISHER_PLACEHOLDERS,
    STARTER_PLACEHOLDERS,
    VOLUNTEER_PLACEHOLDERS,
)

_read_paper = one_of(
    "a size of paper", "Write A4 or Letter.", {each: (each,) for each in PaperSize}
)


RACE_FIELDS = (
    FormField("name", "Name of the race", is_required=True),
    FormField("date", "Date", read_date, is_required=True),
    FormField("bands", "Age bands", AgeBands),
    FormField("minimum_age", "Minimum age", read_age),
)
PRINT_SETTINGS_FIELDS = (
    FormField("paper", "Paper", _read_paper),
    FormField(
        "finisher_wording", "For a finisher", partial(read_wording, gaps=FINISHER_PLACEHOLDERS)
    ),
    FormField(
        "starter_wording", "For another starter", partial(read_wording, gaps=STARTER_PLACEHOLDERS)
    ),
    FormField(
        "volunteer_wording", "For a volunteer", partial(read_wording, gaps=VOLUNTEER_PLACEHOLDERS)
    ),
    FormField("signatory", "Under the line for a signature"),
    FormField("declaration", "Gift Aid declaration", partial(read_text, limit=LONGEST_DECLARATION)),
)


def read_race(typed: FormData) -> Race:
    return Race(**read_form(RACE_FIELDS, typed, bands=AgeBands()))
