"""The volunteers' rota, which says who works where and when."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer, VolunteerType


class Duty(NamedTuple):
    """One volunteer on one shift."""

    volunteer: Volunteer
    shift: Shift


class Rota:
    """All of a race's volunteers, types of work and shifts, with each person's schedule (R8).

    Types and volunteers are listed by name, and shifts by time. `check` keeps anyone from being in
    two places at once.
    """

    def __init__(
        self,
        types: Sequence[VolunteerType],
        volunteers: Sequence[Volunteer],
        shifts: Sequence[Shift],
    ) -> None:
        self._types = sorted(types, key=lambda work_type: searchable(work_type.name))
        self._volunteers = sorted(volunteers, key=lambda volunteer: searchable(volunteer.name))
        self._shifts = sorted(shifts, key=lambda shift: (shift.start, shift.end, shift.place))
        self._schedules: dict[object, list[Shift]] = defaultdict(list)
        for shift in self._shifts:
            for volunteer in shift.crew:
                self._schedules[volunteer.identity].append(shift)

    @property
    def types(self) -> Sequence[VolunteerType]:
        return self._types

    @property
    def volunteers(self) -> Sequence[Volunteer]:
        return self._volunteers

    @property
    def shifts(self) -> Sequence[Shift]:
        return self._shifts

    @property
    def working(self) -> list[Volunteer]:
        """The volunteers who have at least one shift."""
        return [volunteer for volunteer in self._volunteers if self.schedule_of(volunteer)]

    def type_named(self, name: str) -> VolunteerType | None:
        """Find a type of work by its name, whatever the case and accents."""
        for work_type in self._types:
            if searchable(work_type.name) == searchable(name):
                return work_type
        return None

    def shifts_of_type(self, kind: VolunteerType) -> list[Shift]:
        """List the shifts of one type of work, in order of time."""
        return [shift for shift in self._shifts if shift.type.is_same(kind)]

    def by_place(self) -> list[list[Shift]]:
        """Group the shifts by their place, with the place that starts earliest first."""
        shifts_by_place = defaultdict(list)
        for shift in self._shifts:
            shifts_by_place[searchable(shift.place)].append(shift)
        return list(shifts_by_place.values())

    def schedule_of(self, volunteer: Volunteer) -> Sequence[Shift]:
        """List a volunteer's shifts, in order of time."""
        return self._schedules.get(volunteer.identity, ())

    def time_given_by(self, volunteer: Volunteer) -> timedelta:
        """Add up the lengths of a volunteer's shifts."""
        return sum((shift.length for shift in self.schedule_of(volunteer)), timedelta())

    def roles_of(self, volunteer: Volunteer) -> list[VolunteerType]:
        """List the types of a volunteer's shifts or, if there are none, the types they offered."""
        types_worked = dict.fromkeys(shift.type for shift in self.schedule_of(volunteer))
        return list(types_worked or volunteer.roles)

    def on_duty(self, moment: datetime) -> list[Duty]:
        """List who is on which shift at a moment."""
        current = [shift for shift in self._shifts if shift.start <= moment < shift.end]
        return [Duty(volunteer, shift) for shift in current for volunteer in shift.crew]

    def free_for(self, shift: Shift) -> list[Volunteer]:
        """List the volunteers who are on no shift at this one's time.

        Those who are available come first, and among them any who offered its type of work.
        """

        def suitability(volunteer: Volunteer) -> tuple[bool, bool]:
            return volunteer.is_available_for(shift), volunteer.offers(shift.type)

        free = [
            volunteer
            for volunteer in self._volunteers
            if not shift.has(volunteer) and not self._clashing_shift(volunteer, shift)
        ]
        return sorted(free, key=suitability, reverse=True)

    def duties_outside_hours(self) -> list[Duty]:
        """List who is on which shift although they are not available for all of it."""
        return [Duty(member, shift) for shift in self._shifts for member in shift.unavailable_crew]

    def check(self, shift: Shift) -> Shift:
        """Return a new or changed shift, or refuse it if any of its crew would be in two places."""
        clashes = []
        for volunteer in shift.crew:
            if other := self._clashing_shift(volunteer, shift):
                clashes.append(f"{volunteer} is already at {other}.")
        if clashes:
            raise ClubroomError(" ".join(clashes), "Take them off one shift, or change its hours.")
        return shift

    def _clashing_shift(self, volunteer: Volunteer, shift: Shift) -> Shift | None:
        """Find another of the volunteer's shifts that overlaps this one."""
        for other in self.schedule_of(volunteer):
            if not other.is_same(shift) and other.overlaps(shift):
                return other
        return None
