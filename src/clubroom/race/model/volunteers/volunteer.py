"""Those who help, and the work that they do."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from clubroom.common.domain.entity import Entity
from clubroom.common.domain.errors import field_error
from clubroom.race.model.record import ImportableRecord


@dataclass(frozen=True, slots=True)
class VolunteerType(Entity):
    """A kind of work, such as marshalling (R8)."""

    name: str

    def __str__(self) -> str:
        return self.name


class ContactDetails(NamedTuple):
    name: str
    email: str | None = None
    phone: str | None = None


@dataclass(frozen=True, slots=True)
class Volunteer(ImportableRecord[ContactDetails]):
    """A helper (R1). `roles` are the kinds of work that they offer."""

    roles: tuple[VolunteerType, ...] = ()

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.details.name

    def offering(self, *roles: VolunteerType) -> "Volunteer":
        """With these roles as well. Itself if it has them all."""
        more = tuple(
            each for each in dict.fromkeys(roles) if not any(map(each.is_same, self.roles))
        )
        return replace(self, roles=self.roles + more) if more else self


@dataclass(frozen=True, slots=True)
class Shift(Entity):
    """A spell of one type of work at one place, and who does it (R8)."""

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
        return f"{self.start:%H:%M}–{self.end:%H:%M}"

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    @property
    def shortfall(self) -> int:
        return max(0, self.needed - len(self.crew))

    def overlaps(self, other: "Shift") -> bool:
        return self.start < other.end and other.start < self.end

    def has(self, volunteer: Volunteer) -> bool:
        return any(map(volunteer.is_same, self.crew))

    def joined_by(self, volunteer: Volunteer) -> "Shift":
        return self if self.has(volunteer) else replace(self, crew=(*self.crew, volunteer))

    def left_by(self, volunteer: Volunteer) -> "Shift":
        return replace(self, crew=tuple(each for each in self.crew if not each.is_same(volunteer)))
