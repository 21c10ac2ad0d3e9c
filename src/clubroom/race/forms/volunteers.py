"""The fields of a volunteer (R1), a volunteer type and a shift (R8), and the reading of each.

A type that is read here has only its name, by which `Volunteering` finds or creates it.
"""

from datetime import date, datetime
from functools import partial

from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import (
    FormData,
    FormField,
    form_data_of,
    form_text,
    read_form,
    read_name,
    read_text,
    whole_number,
)
from clubroom.race.forms.availability import availability_text, read_availability
from clubroom.race.forms.time_of_day import read_time_of_day
from clubroom.race.model.volunteers.availability import ANY_TIME
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType


def _read_type_name(text: str) -> str | None:
    # Semicolons go between a volunteer's roles, so a type's own name can't hold one.
    return read_text(text.replace(";", ","))


def _read_role_names(text: str) -> list[str]:
    names = [read_text(part) for part in text.split(";")]
    return [name for name in names if name]


_CONTACT_FIELDS = (
    FormField("name", "Name", read_name, is_required=True),
    FormField("email", "Email"),
    FormField("phone", "Phone"),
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


def volunteer_fields(race_day: date = date.min) -> list[FormField]:
    """List a volunteer's fields. The race's day is needed only for reading what was typed."""
    return [
        *_CONTACT_FIELDS,
        FormField("roles", "Roles", _read_role_names),
        FormField("availability", "Availability", partial(read_availability, race_day=race_day)),
    ]


def read_volunteer(form: FormData, race_day: date) -> Volunteer:
    """Read a volunteer's contact details, and the roles and the hours that they offer."""
    values = read_form(volunteer_fields(race_day), form, roles=[], availability=ANY_TIME)
    availability = values.pop("availability")
    roles = tuple(VolunteerType(name) for name in values.pop("roles"))
    return Volunteer(ContactDetails(**values), roles=roles, availability=availability)


def volunteer_form_data(volunteer: Volunteer, race_day: date) -> dict[str, str]:
    """Fill a volunteer's form."""
    return form_data_of(volunteer.details, _CONTACT_FIELDS) | {
        "roles": form_text(volunteer.roles),
        "availability": availability_text(volunteer.availability, race_day),
    }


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
