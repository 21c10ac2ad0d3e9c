"""The forms for volunteers."""

import re
from datetime import time

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import quoted
from clubroom.common.parsing.dates import read_date
from clubroom.common.parsing.forms import FormField, form_text, read_name, read_text, whole_number
from clubroom.race.model.volunteers.volunteer import Shift


def read_time_of_day(text: str) -> time:
    found = re.fullmatch(r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))?(?::00)? ?(?:([ap])m)?", text.lower())
    if not found or int(found[1]) > (12 if found[3] else 23):
        raise ClubroomError(f"{quoted(text)} is not a time of day.", "Write one such as 09:30.")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return time(hour, int(found[2] or 0))


def _read_type(text: str) -> str | None:
    """Semicolons go between a volunteer's roles."""
    return read_text(text.replace(";", ","))


VOLUNTEER_FIELDS = (
    FormField("name", "Name", read_name, is_required=True),
    FormField("email", "Email"),
    FormField("phone", "Phone"),
    FormField("roles", "Roles", lambda text: [*filter(None, map(read_text, text.split(";")))]),
)
TYPE_FIELDS = (FormField("name", "Name", _read_type, is_required=True),)
MOMENT_FIELDS = (
    FormField("day", "Day", read_date),
    FormField("time", "Time", read_time_of_day, is_required=True),
)
SHIFT_FIELDS = (
    FormField("type", "Type", _read_type, is_required=True),
    FormField("place", "Place", is_required=True),
    FormField("day", "Day", read_date),
    FormField("start", "Start", read_time_of_day, is_required=True),
    FormField("end", "End", read_time_of_day, is_required=True),
    FormField("needed", "People needed", whole_number(1, 10_000)),
)


def shift_form_data(shift: Shift) -> dict[str, str]:
    return {
        "type": shift.type.name,
        "place": shift.place,
        "day": form_text(shift.start.date()),
        "start": f"{shift.start:%H:%M}",
        "end": f"{shift.end:%H:%M}",
        "needed": str(shift.needed),
    }
