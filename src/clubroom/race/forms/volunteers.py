"""The fields of a volunteer (R1), a volunteer type and a shift (R8), and the reading of each.

A type that is read here has only its name, by which `Volunteering` finds or creates it.
"""

import re
from datetime import date, datetime, time

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_text,
    read_form,
    read_name,
    read_text,
    whole_number,
)
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType

_TIME_OF_DAY = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-5][0-9]))?(?::00)? ?(?P<half>am|pm)?"
)


def read_time_of_day(text: str) -> time:
    """Read a time such as 09:30, 9.30, 0930, 9h30 or 1pm."""
    if found := _TIME_OF_DAY.fullmatch(text.lower()):
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        if found["half"] is None and hour <= 23:
            return time(hour, minute)
        if found["half"] == "am" and hour <= 12:
            return time(hour % 12, minute)
        if found["half"] == "pm" and hour <= 12:
            return time(hour % 12 + 12, minute)
    raise ClubroomError(f"{quoted(text)} is not a time of day.", "Write one such as 09:30.")


def _read_type_name(text: str) -> str | None:
    # Semicolons go between a volunteer's roles, so a type's own name can't hold one.
    return read_text(text.replace(";", ","))


def _read_role_names(text: str) -> list[str]:
    names = [read_text(part) for part in text.split(";")]
    return [name for name in names if name]


VOLUNTEER_FIELDS = (
    FormField("name", "Name", read_name, is_required=True),
    FormField("email", "Email"),
    FormField("phone", "Phone"),
    FormField("roles", "Roles", _read_role_names),
)
TYPE_FIELDS = (FormField("name", "Name", _read_type_name, is_required=True),)
MOMENT_FIELDS = (
    FormField("day", "Day", read_date),
    FormField("time", "Time", read_time_of_day, is_required=True),
)
SHIFT_FIELDS = (
    FormField("type", "Type", _read_type_name, is_required=True),
    FormField("place", "Place", is_required=True),
    FormField("day", "Day", read_date),
    FormField("start", "Start", read_time_of_day, is_required=True),
    FormField("end", "End", read_time_of_day, is_required=True),
    FormField("needed", "People needed", whole_number(1, 10_000)),
)


def read_volunteer(form: FormData) -> Volunteer:
    """Read a volunteer's contact details, and the roles that they offer."""
    values = read_form(VOLUNTEER_FIELDS, form, roles=[])
    roles = tuple(VolunteerType(name) for name in values.pop("roles"))
    return Volunteer(ContactDetails(**values), roles=roles)


def read_volunteer_type(form: FormData) -> VolunteerType:
    """Read the name of a kind of work."""
    return VolunteerType(**read_form(TYPE_FIELDS, form))


def read_moment(form: FormData, race_day: date) -> datetime:
    """Read a time of day, which is on race day unless a day is given."""
    values = read_form(MOMENT_FIELDS, form, day=race_day)
    return datetime.combine(values["day"], values["time"])


def read_shift(form: FormData, race_day: date) -> Shift:
    """Read a shift, without a crew. It is on race day unless a day is given."""
    values = read_form(SHIFT_FIELDS, form, day=race_day, needed=1)
    return Shift(
        type=VolunteerType(values["type"]),
        place=values["place"],
        start=datetime.combine(values["day"], values["start"]),
        end=datetime.combine(values["day"], values["end"]),
        needed=values["needed"],
    )


def shift_form_data(shift: Shift) -> dict[str, str]:
    """Fill a shift's form."""
    return {
        "type": shift.type.name,
        "place": shift.place,
        "day": form_text(shift.start.date()),
        "start": f"{shift.start:%H:%M}",
        "end": f"{shift.end:%H:%M}",
        "needed": str(shift.needed),
    }
