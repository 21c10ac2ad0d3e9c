"""The fields that choose a part of the results or describe an export, and the reading of them."""

import re
from collections.abc import Sequence
from functools import partial

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import listed, quoted, searchable
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    read_form,
)
from clubroom.race.forms.entries import read_class, read_sex
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.categories import read_age
from clubroom.race.model.events.category import read_category
from clubroom.race.model.events.event import Event
from clubroom.race.model.race import Race
from clubroom.race.model.results.placings import Selection


def power_of_10_fields(headings: Sequence[str]) -> list[FormField]:
    """Define what is asked for Power of 10's spreadsheet. `headings` are the kept columns'."""
    return [
        FormField("licence", "Race licence number"),
        FormField("urn_column", "Registration numbers", partial(_read_heading, headings=headings)),
    ]


def read_selection(race: Race, form: FormData) -> Selection:
    """Read which event, class, sex and category of results is wanted. A blank stands for all."""
    fields = [
        FormField("event", "Event", race.event_named),
        FormField("race_class", "Class", read_class),
        FormField("sex", "Sex", read_sex),
    ]
    selection = Selection(**read_form(fields, form))
    events = [selection.event] if selection.event else race.events
    band_field = FormField(
        "band", "Category", partial(_read_band, events=events, sex=selection.sex)
    )
    return selection._replace(**read_form([band_field], form))


def _read_heading(text: str, headings: Sequence[str]) -> str:
    for heading in headings:
        if searchable(heading) == searchable(text):
            return heading
    remedy = "Import the entries again, and keep that column."
    if headings:
        remedy = f"Choose {listed([quoted(each) for each in headings], 'or')}."
    raise ClubroomError(f"No kept column that may be shared is headed {quoted(text)}.", remedy)


def _read_band(text: str, events: Sequence[Event], sex: Sex | None) -> str:
    """Find a category by its name, such as FV35 or 40–44, or by any age in it."""
    names = list(dict.fromkeys(name for event in events for name in event.categories.names))
    for name in names:
        if searchable(name) == searchable(text):
            return name
    if text[0].isdigit():
        age = read_age(re.split("[-–+]", text)[0])
        found = {event.categories.for_age(sex, age) for event in events}
    else:
        stated = read_category(text)
        found = {event.categories.for_stated(sex or stated.sex, stated) for event in events}
    # A named category's name has the sex in it, so without one it would select nobody.
    usable = {
        each.name for each in found if each and (each.sex or each.is_junior or not each.is_named)
    }
    if len(usable) != 1:
        raise ClubroomError(f"No one category holds {quoted(text)}.", f"They are {listed(names)}.")
    return usable.pop()
