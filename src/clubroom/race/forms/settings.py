"""The fields of the race's own particulars and of its print settings, and the reading of both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_text,
    one_of,
    read_form,
    read_name,
    read_text,
)
from clubroom.race.forms.events import read_placed_by
from clubroom.race.model.events.categories import read_age, read_categories
from clubroom.race.model.events.distance import MARATHON, read_distance
from clubroom.race.model.events.event import Event
from clubroom.race.model.print_settings import (
    LONGEST_DECLARATION,
    PaperSize,
    PrintSettings,
    read_wording,
)
from clubroom.race.model.race import Race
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
    FormField("bands", "Age bands", read_categories),
    FormField("minimum_age", "Minimum age", read_age),
    FormField("event", "Name of the event", read_name),
    FormField("distance", "Distance", read_distance),
    FormField("placed_by", "Placed by", read_placed_by),
)
# The race's fields that belong to its first event, each with its name there.
_EVENT_FIELD_BY_NAME = {
    "bands": "categories",
    "minimum_age": "minimum_age",
    "event": "name",
    "distance": "distance",
    "placed_by": "placed_by",
}
PRINT_SETTINGS_FIELDS = (
    FormField("paper", "Paper", _read_paper),
    FormField("finisher_wording", "For a finisher", _wording_reader(FINISHER_PLACEHOLDERS)),
    FormField("starter_wording", "For another starter", _wording_reader(STARTER_PLACEHOLDERS)),
    FormField("volunteer_wording", "For a volunteer", _wording_reader(VOLUNTEER_PLACEHOLDERS)),
    FormField("signatory", "Under the line for a signature"),
    FormField("declaration", "Gift Aid declaration", partial(read_text, limit=LONGEST_DECLARATION)),
)


def read_race(form: FormData) -> Race:
    """Read a new race, with its first event. What is left blank has its usual value."""
    values = read_form(RACE_FIELDS, form)
    rules = {
        in_event: values[name] for name, in_event in _EVENT_FIELD_BY_NAME.items() if name in values
    }
    event = Event(**rules)
    if "event" not in values and event.distance != MARATHON:
        event = replace(event, name=str(event.distance).capitalize())
    return Race(values["name"], values["date"], (event,))


def read_corrected_race(form: FormData, current: Race) -> Race:
    """Change a race by the fields that a form has. A blank goes back to its usual value."""
    if current.has_several_events and not _EVENT_FIELD_BY_NAME.keys().isdisjoint(form):
        raise ClubroomError(
            "This race has several events, each with its own rules.", "Edit one of the events."
        )
    before = current.first_event
    known = race_form_data(current)
    if "distance" in form and searchable(before.name) == str(before.distance):
        del known["event"]  # A name that only repeats the distance follows it.
    race = read_race({**known, **form})
    event = replace(
        race.first_event,
        numbers=before.numbers,
        code=before.code,
        checkpoints=before.checkpoints,
        stamp=before.stamp,
    )
    return replace(current, name=race.name, date=race.date, events=(event, *current.events[1:]))


def race_form_data(race: Race) -> dict[str, str]:
    """Fill a race's form, with the rules of its first event."""
    form = {"name": race.name, "date": form_text(race.date)}
    for name, in_event in _EVENT_FIELD_BY_NAME.items():
        form[name] = form_text(getattr(race.first_event, in_event))
    return form


def read_print_settings(form: FormData, current: PrintSettings) -> PrintSettings:
    """Change the print settings by the fields that a form has.

    A blank goes back to its usual value, except that a blank signatory means no line to sign on.
    """
    fields = [field for field in PRINT_SETTINGS_FIELDS if field.name in form]
    when_blank = PrintSettings(signatory=None)
    blank_values = {field.name: getattr(when_blank, field.name) for field in fields}
    return replace(current, **read_form(fields, form, **blank_values))
