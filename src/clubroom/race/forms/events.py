"""The fields of an event, and the reading of them."""

from dataclasses import replace

from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    one_of,
    read_form,
    read_name,
)
from clubroom.race.model.entries.numbers import read_number_span
from clubroom.race.model.events.categories import read_age, read_categories
from clubroom.race.model.events.distance import read_distance
from clubroom.race.model.events.event import Event, PlacedBy

read_placed_by = one_of(
    "a time to place by",
    "Write gun or chip.",
    {PlacedBy.GUN_TIME: ("gun", "gun time"), PlacedBy.CHIP_TIME: ("chip", "chip time", "net")},
)

EVENT_FIELDS = (
    FormField("name", "Name of the event", read_name, is_required=True),
    FormField("distance", "Distance", read_distance, is_required=True),
    FormField("categories", "Categories", read_categories),
    FormField("minimum_age", "Minimum age", read_age),
    FormField("numbers", "Numbers", read_number_span),
    FormField("placed_by", "Placed by", read_placed_by),
)


def read_event(form: FormData) -> Event:
    """Read a new event. What is left blank has its usual value."""
    return Event(**read_form(EVENT_FIELDS, form))


def read_corrected_event(form: FormData, current: Event) -> Event:
    """Change an event by the fields that a form has. A blank goes back to its usual value."""
    event = read_event({**form_data_of(current, EVENT_FIELDS), **form})
    return replace(event, code=current.code, checkpoints=current.checkpoints, stamp=current.stamp)
