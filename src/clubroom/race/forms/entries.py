"""The fields of a runner's entry (R1), and the reading of an entry form."""

from datetime import date
from functools import partial

from clubroom.common.parsing.forms import (
    MARKS_FOR_NOTHING,
    FormData,
    FormField,
    one_of,
    read_form,
    read_name,
    read_text,
    whole_number,
)
from clubroom.race.forms.notation import USUAL_NOTATION, Notation
from clubroom.race.model.entries.collection_tables import MOST_TABLES
from clubroom.race.model.entries.numbers import read_number
from clubroom.race.model.entries.runner import NOT_YET_NUMBERED, Entry, RaceClass
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.categories import read_age
from clubroom.race.model.events.category import read_category
from clubroom.race.model.events.event import Event
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.results.clubs import means_no_club

# Entry sites put the kind of ticket in a column headed "class". All of these are runners.
_ENTRY_TYPES = ("affiliated", "unaffiliated", "attached", "unattached", "standard", "elite")
_FEMALE = ("girl", "fem", "femme", "weiblich", "frau", "mujer", "femenino", "vrouw", "kobieta")
_MALE = ("boy", "gent", "homme", "männlich", "mann", "hombre", "masculino", "mężczyzna")
_NO_SEX = ("u", "unknown", "unspecified", "not given", "not specified", "not stated")
_SEX_WITHHELD = ("prefer not to say", "prefer not to answer", "rather not say", "undisclosed")

read_sex = one_of(
    "a sex",
    "Write F, M or X, or leave it blank.",
    {
        Sex.FEMALE: ("f", "female", "w", "woman", "women", "l", "lady", "ladies", *_FEMALE),
        Sex.MALE: ("m", "male", "man", "men", "male/open", "open/male", *_MALE),
        Sex.NON_BINARY: ("x", "nb", "n", "non-binary", "other", "diverse", "divers"),
        None: (*_NO_SEX, *_SEX_WITHHELD, *MARKS_FOR_NOTHING),
    },
)
read_table_count = whole_number(1, MOST_TABLES)
read_class = one_of(
    "a class",
    "Write runner or wheelchair.",
    {
        RaceClass.RUNNER: ("runner", "runners", "run", "running", "r", "open", *_ENTRY_TYPES),
        RaceClass.WHEELCHAIR: ("wheelchair", "wheelchairs", "wheelchair athlete", "wc", "chair"),
    },
)


def runner_fields(race_day: date, notation: Notation = USUAL_NOTATION) -> list[FormField]:
    """List the fields of an entry, each under the name that it has in `Entry`.

    `race_day` settles the century of a birth date whose year has only two digits.
    """
    read_birth_date = partial(notation.read_date, before=race_day)
    return [
        FormField("name", "Name", read_name, is_required=True),
        FormField("number", "Number", read_number),
        FormField("sex", "Sex", read_sex),
        FormField("birth_date", "Date of birth", read_birth_date),
        FormField("age", "Age", read_age),
        FormField("race_class", "Class", read_class),
        FormField("charity", "Charity"),
        FormField("costume", "Costume"),
        FormField("ranking", "World ranking", whole_number(1, 1_000_000)),
        FormField("club", "Club", _read_club),
        FormField("country", "Country"),
        FormField("wave", "Wave"),
        FormField("email", "Email"),
        FormField("phone", "Phone"),
        FormField("emergency_contact", "Emergency contact"),
        FormField("emergency_phone", "Emergency phone"),
        FormField("event", "Event"),
        FormField("category", "Category", read_category),
    ]


def read_entry(form: FormData, race_day: date) -> Entry:
    """Read a whole entry form. Its charity and event are names, for `Registration` to find."""
    values = read_form(runner_fields(race_day), form, number=NOT_YET_NUMBERED)
    if "charity" in values:
        values["charity"] = Charity(values["charity"])
    if "event" in values:
        values["event"] = Event(values["event"])
    return Entry(**values)


def _read_club(text: str) -> str | None:
    return None if means_no_club(text) else read_text(text)


# For labelling and filling a form, which need no race day. Read one with `read_entry`.
RUNNER_FIELDS = tuple(runner_fields(date.max))
