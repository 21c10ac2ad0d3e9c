"""Volunteers, the types of work that they do, and the shifts in which they do it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.race.model.record import ImportableRecord
from clubroom.race.model.volunteers.availability import ANY_TIME, Availability


@dataclass(frozen=True, slots=True)
class VolunteerType(Entity):
    """A kind of work, such as marshalling (R8)."""

    name: str

    def __str__(self) -> str:
        return self.name


class ContactDetails(NamedTuple):
    """A volunteer's name, and the ways to reach them."""

    name: str
    email: str | None = None
    phone: str | None = None


@dataclass(frozen=True, slots=True)
class Volunteer(ImportableRecord[ContactDetails]):
    """A person who helps at the race (R1). `roles` are the types of work that they offer."""

    roles: tuple[VolunteerType, ...] = ()
    availability: Availability = ANY_TIME

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.details.name

    def offering(self, *roles: VolunteerType) -> "Volunteer":
        """Return this volunteer with these roles as well, or this very one if none is new."""
        new_roles = [role for role in dict.fromkeys(roles) if not self.offers(role)]
        if not new_roles:
            return self
        return replace(self, roles=(*self.roles, *new_roles))

    def offers(self, role: VolunteerType) -> bool:
        """Whether this volunteer has offered to do a type of work."""
        return any(role.is_same(offered) for offered in self.roles)

    def is_available_for(self, shift: "Shift") -> bool:
        """Whether the whole of a shift lies within the hours that this volunteer gave (R8)."""
        return self.availability.covers(shift.start, shift.end)

    def with_typed_availability(self, availability: Availability) -> "Volunteer":
        """Return this volunteer with hours that were set by hand, or this very one if no others."""
        if availability == self.availability:
            return self
        return replace(self, availability=availability, typed=self.typed | {"availability"})

    def with_imported_availability(self, availability: Availability) -> "Volunteer":
        """Return this volunteer with the hours in a file, or this very one if they are the same."""
        if availability == self.availability:
            return self
        return replace(self, availability=availability, typed=self.typed - {"availability"})


@dataclass(frozen=True, slots=True)
class Shift(Entity):
    """A spell of one type of work at one place (R8).

    `needed` is how many volunteers it takes, and `crew` are the volunteers who are on it so far.
    """

    type: VolunteerType
    place: str
    start: datetime
    end: datetime
    needed: int = 1
    crew: tuple[Volunteer, ...] = ()

    def __post_init__(self) -> None:
        if self.end <= self.start:
            raise field_error(
                "end", "A shift must end after it starts.", "Split one that runs past midnight."
            )

    def __str__(self) -> str:
        return f"{self.place}, {self.hours}"

    @property
    def hours(self) -> str:
        """The start and the end as text, such as 08:00–11:30."""
        return f"{self.start:%H:%M}–{self.end:%H:%M}"

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    @property
    def shortfall(self) -> int:
        """The number of volunteers who are still needed."""
        return max(0, self.needed - len(self.crew))

    @property
    def unavailable_crew(self) -> list[Volunteer]:
        """Those who are on it outside their hours, which is allowed but needs a look."""
        return [member for member in self.crew if not member.is_available_for(self)]

    def overlaps(self, other: "Shift") -> bool:
        """Whether two shifts share any time. One may start just as the other ends."""
        return self.start < other.end and other.start < self.end

    def has(self, volunteer: Volunteer) -> bool:
        """Whether a volunteer is in this shift's crew."""
        return any(map(volunteer.is_same, self.crew))

    def joined_by(self, volunteer: Volunteer) -> "Shift":
        """Return this shift with a volunteer in its crew."""
        if self.has(volunteer):
            return self
        return replace(self, crew=(*self.crew, volunteer))

    def left_by(self, volunteer: Volunteer) -> "Shift":
        """Return this shift without a volunteer in its crew."""
        remaining = tuple(member for member in self.crew if not member.is_same(volunteer))
        return replace(self, crew=remaining)
