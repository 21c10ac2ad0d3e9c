"""The columns of the lists of volunteers, their types and their shifts."""

from collections.abc import Callable, Sequence
from typing import Any

from clubroom.common.domain.columns import Column, number_column, text_column
from clubroom.race.model.results.certificate import duration_in_words
from clubroom.race.model.volunteers.rota import Duty, Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer, VolunteerType


def _names(things: Sequence[Volunteer] | Sequence[VolunteerType]) -> str | None:
    return "; ".join(each.name for each in things) or None


SHIFT_COLUMNS: Sequence[Column[Shift]] = (
    Column("day", "Day", lambda shift: shift.start.date()),
    Column("start", "Start", lambda shift: f"{shift.start:%H:%M}"),
    Column("end", "End", lambda shift: f"{shift.end:%H:%M}"),
    text_column("place", "Place", share=1),
    text_column("type", "Type", "type.name", 1),
    number_column("needed", "Needed"),
    Column("filled", "Filled", lambda shift: len(shift.crew), is_number=True),
    Column("crew", "Crew", lambda shift: _names(shift.crew), share=2),
)
DUTY_COLUMNS: Sequence[Column[Duty]] = (
    text_column("place", "Place", "shift.place", 1),
    text_column("name", "Volunteer", "volunteer.name", 1),
    text_column("type", "Type", "shift.type.name", 1),
    text_column("hours", "Hours", "shift.hours"),
    text_column("phone", "Phone", "volunteer.details.phone"),
)
CONTACT_COLUMNS: Sequence[Column[Volunteer]] = (
    text_column("name", "Name", share=1),
    text_column("email", "Email", "details.email", 1),
    text_column("phone", "Phone", "details.phone"),
    Column("roles", "Roles", lambda each: _names(each.roles), share=1),
)


def volunteer_columns(rota: Callable[[], Rota]) -> list[Column[Volunteer]]:
    return [
        *CONTACT_COLUMNS,
        Column("shifts", "Shifts", lambda each: len(rota().schedule_of(each)), is_number=True),
        Column(
            "hours",
            "Hours",
            lambda each: duration_in_words(rota().time_given_by(each)) or None,
            order=lambda each: rota().time_given_by(each),
        ),
    ]


def type_columns(rota: Callable[[], Rota]) -> list[Column[VolunteerType]]:
    def total(attribute: str) -> Any:
        return lambda kind: sum(getattr(each, attribute) for each in rota().shifts_of_type(kind))

    return [
        text_column("name", "Type", share=1),
        Column("shifts", "Shifts", lambda kind: len(rota().shifts_of_type(kind)), is_number=True),
        Column("needed", "Needed", total("needed"), is_number=True),
        Column("short", "Short", total("shortfall"), is_number=True),
    ]
