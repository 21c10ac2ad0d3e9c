"""Who works where, and when."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import searchable
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer, VolunteerType


class Duty(NamedTuple):
    volunteer: Volunteer
    shift: Shift


class Rota:
    """All the types, volunteers and shifts. It lets nobody be in two places at once (R8)."""

    def __init__(
        self,
        types: Sequence[VolunteerType],
        volunteers: Sequence[Volunteer],
        shifts: Sequence[Shift],
    ) -> None:
        self._types = sorted(types, key=lambda each: searchable(each.name))
        self._volunteers = sorted(volunteers, key=lambda each: searchable(each.name))
        self._shifts = sorted(shifts, key=lambda each: (each.start, each.end, each.place))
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
        """Those who have a shift."""
        return list(filter(self.schedule_of, self._volunteers))

    def type_named(self, name: str) -> VolunteerType | None:
        return next((t for t in self._types if searchable(t.name) == searchable(name)), None)

    def shifts_of_type(self, kind: VolunteerType) -> list[Shift]:
        return [each for each in self._shifts if each.type.is_same(kind)]

    def by_place(self) -> list[list[Shift]]:
        places = defaultdict(list)
        for shift in self._shifts:
            places[searchable(shift.place)].append(shift)
        return list(places.values())

    def schedule_of(self, volunteer: Volunteer) -> Sequence[Shift]:
        return self._schedules.get(volunteer.identity, ())

    def time_given_by(self, volunteer: Volunteer) -> timedelta:
        return sum((each.length for each in self.schedule_of(volunteer)), timedelta())

    def roles_of(self, volunteer: Volunteer) -> list[VolunteerType]:
        """The work that they have shifts for or, with no shifts, the work that they offered."""
        worked = list(dict.fromkeys(each.type for each in self.schedule_of(volunteer)))
        return worked or list(volunteer.roles)

    def on_duty(self, moment: datetime) -> list[Duty]:
        current = (each for each in self._shifts if each.start <= moment < each.end)
        return [Duty(volunteer, shift) for shift in current for volunteer in shift.crew]

    def free_for(self, shift: Shift) -> list[Volunteer]:
        """Those who offered this type of work come first."""
        free = (v for v in self._volunteers if not shift.has(v) and not self._clash(v, shift))
        return sorted(free, key=lambda each: not any(map(shift.type.is_same, each.roles)))

    def check(self, shift: Shift) -> Shift:
        """Refuse a new or changed shift that would put any of its crew in two places."""
        clashes = [
            f"{volunteer} is already at {other}."
            for volunteer in shift.crew
            if (other := self._clash(volunteer, shift))
        ]
        if clashes:
            raise ClubroomError(" ".join(clashes), "Take them off one shift, or change its hours.")
        return shift

    def _clash(self, volunteer: Volunteer, shift: Shift) -> Shift | None:
        others = (each for each in self.schedule_of(volunteer) if not each.is_same(shift))
        return next(filter(shift.overlaps, others), None)
