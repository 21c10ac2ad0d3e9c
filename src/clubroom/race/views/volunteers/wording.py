"""Phrases about volunteers' hours that the window and the commands share."""

from collections.abc import Iterable
from datetime import date

from clubroom.common.domain.text import listed
from clubroom.race.forms.availability import availability_text
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer


def saved_news(volunteer: Volunteer, race_day: date) -> str:
    """Say that a volunteer was saved, and how any hours were read, since "2-5" is a guess."""
    if hours := availability_text(volunteer.availability, race_day):
        return f"Saved {volunteer}, who is available {hours}."
    return f"Saved {volunteer}."


def hours_warnings(volunteer: Volunteer, shifts: Iterable[Shift], race_day: date) -> list[str]:
    """List a warning if any of these shifts is outside the volunteer's hours (R8)."""
    outside = [shift for shift in shifts if not volunteer.is_available_for(shift)]
    if not outside:
        return []
    hours = availability_text(volunteer.availability, race_day)
    return [f"{volunteer} is on at {listed(outside)}, but is only available {hours}."]


def crew_warnings(shift: Shift, race_day: date) -> list[str]:
    """List a warning for each of a shift's crew who is on it outside their hours."""
    return [each for member in shift.crew for each in hours_warnings(member, [shift], race_day)]
