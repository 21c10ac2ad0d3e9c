"""The columns of the lists of volunteers, their types and their shifts."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.race.forms.availability import availability_text
from clubroom.race.model.results.certificate import duration_in_words
from clubroom.race.model.volunteers.rota import Duty, Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer, VolunteerType


def _joined_names(named: Sequence[Volunteer] | Sequence[VolunteerType]) -> str | None:
    return "; ".join(each.name for each in named) or None


SHIFT_COLUMNS: Sequence[Column[Shift]] = (
    Column("day", "Day", lambda shift: shift.start.date()),
    Column("start", "Start", lambda shift: f"{shift.start:%H:%M}"),
    Column("end", "End", lambda shift: f"{shift.end:%H:%M}"),
    text_column("place", "Place", share=1),
    text_column("type", "Type", "type.name", share=1),
    number_column("needed", "Needed"),
    Column("filled", "Filled", lambda shift: len(shift.crew), is_number=True),
    Column("crew", "Crew", lambda shift: _joined_names(shift.crew), share=2),
    Column(
        "outside_hours",
        "Outside their hours",
        lambda shift: _joined_names(shift.unavailable_crew),
        share=1,
    ),
)
DUTY_COLUMNS: Sequence[Column[Duty]] = (
    text_column("place", "Place", "shift.place", share=1),
    text_column("name", "Volunteer", "volunteer.name", share=1),
    text_column("type", "Type", "shift.type.name", share=1),
    text_column("hours", "Hours", "shift.hours"),
    text_column("phone", "Phone", "volunteer.details.phone"),
)
CONTACT_COLUMNS: Sequence[Column[Volunteer]] = (
    text_column("name", "Name", share=1),
    text_column("email", "Email", "details.email", share=1),
    text_column("phone", "Phone", "details.phone"),
    Column("roles", "Roles", lambda volunteer: _joined_names(volunteer.roles), share=1),
)


def volunteer_columns(
    current_rota: Callable[[], Rota], race_day: Callable[[], date]
) -> list[Column[Volunteer]]:
    """Make the columns of a list of volunteers, with how much work each has and when they can.

    The rota and the day are asked for in each cell, because a page keeps its columns as it reloads.
    """

    def shift_count(volunteer: Volunteer) -> int:
        return len(current_rota().schedule_of(volunteer))

    def time_given(volunteer: Volunteer) -> timedelta:
        return current_rota().time_given_by(volunteer)

    def time_in_words(volunteer: Volunteer) -> str | None:
        return duration_in_words(time_given(volunteer)) or None

    def available(volunteer: Volunteer) -> str | None:
        return availability_text(volunteer.availability, race_day()) or None

    return [
        *CONTACT_COLUMNS,
        Column("shifts", "Shifts", shift_count, is_number=True),
        Column("hours", "Hours", time_in_words, order=time_given),
        Column("availability", "Available", available, share=1),
    ]


def type_columns(current_rota: Callable[[], Rota]) -> list[Column[VolunteerType]]:
    """Make the columns of a list of volunteer types, with how many people each needs."""

    def shift_count(volunteer_type: VolunteerType) -> int:
        return len(current_rota().shifts_of_type(volunteer_type))

    def needed(volunteer_type: VolunteerType) -> int:
        return sum(shift.needed for shift in current_rota().shifts_of_type(volunteer_type))

    def shortfall(volunteer_type: VolunteerType) -> int:
        return sum(shift.shortfall for shift in current_rota().shifts_of_type(volunteer_type))

    return [
        text_column("name", "Type", share=1),
        Column("shifts", "Shifts", shift_count, is_number=True),
        Column("needed", "Needed", needed, is_number=True),
        Column("short", "Short", shortfall, is_number=True),
    ]
