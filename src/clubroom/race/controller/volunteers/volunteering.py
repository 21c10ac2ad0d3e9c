"""Keeping the volunteers, the types of work, and the shifts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.only_match import only_match
from clubroom.common.domain.text import counted, quoted, searchable
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.volunteers.type_directory import VolunteerTypeDirectory
from clubroom.race.model.race import Race
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import Shift, Volunteer, VolunteerType


class Schedule(NamedTuple):
    """One volunteer's shifts, with what a calendar needs to recognise a later version of them."""

    volunteer: Volunteer
    shifts: Sequence[Shift]
    race: Race
    race_id: str
    revision: int


class Volunteering:
    """The use cases that register volunteers (R1), and keep their types and schedules (R8).

    A volunteer's roles and a shift's type are matched by name, and an unknown type is created.
    """

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def rota(self) -> Rota:
        """Read all the types, volunteers and shifts."""
        with self._store.reading() as work:
            return work.volunteers.rota()

    def schedules(self, only: Volunteer | None = None) -> list[Schedule]:
        """Read the schedule of one volunteer or of all who have shifts. Refuse if there is none."""
        with self._store.reading() as work:
            rota = work.volunteers.rota()
            race = work.settings.race()
            race_id = work.settings.race_id()
            schedules = [
                Schedule(volunteer, rota.schedule_of(volunteer), race, race_id, work.revision)
                for volunteer in rota.working
                if only is None or volunteer.is_same(only)
            ]
        if not schedules:
            cause = f"{only} has no shifts yet." if only else "No volunteer has a shift yet."
            raise ClubroomError(cause, "Put them on a shift first.")
        return schedules

    def find(self, name_or_email: str) -> Volunteer:
        """Find the one volunteer who has a name or an email address, or refuse."""
        volunteers = self.rota().volunteers
        found = [volunteer for volunteer in volunteers if _answers_to(volunteer, name_or_email)]
        return only_match(
            found,
            name_or_email,
            "volunteer",
            "volunteers",
            "Give a name or an email address that is one person's.",
        )

    def find_shift(self, place: str, start: datetime, type_name: str | None = None) -> Shift:
        """Find the one shift that has a place, a start and any type given, or refuse."""
        found = [
            shift
            for shift in self.rota().shifts
            if shift.start == start and searchable(shift.place) == searchable(place)
        ]
        if type_name:
            wanted = searchable(type_name)
            found = [shift for shift in found if searchable(shift.type.name) == wanted]
        if len(found) != 1:
            raise ClubroomError(
                f"{counted(len(found), 'shift starts', 'shifts start')} at {quoted(place)} then.",
                "Name its type too." if found else "See the list of shifts.",
            )
        return found[0]

    def save_volunteer(self, wanted: Volunteer, seen: Volunteer | None = None) -> Volunteer:
        """Register a volunteer, or give `seen` these details, roles and hours."""
        volunteer = (
            seen.corrected(wanted.details) if seen else Volunteer(wanted.details).marked_as_typed()
        )
        volunteer = volunteer.with_typed_availability(wanted.availability)
        with self._store.changing() as work:
            types = VolunteerTypeDirectory(work.volunteers)
            roles = [types.find_or_create(role.name) for role in wanted.roles]
            return work.volunteers.save(replace(volunteer, roles=()).offering(*roles))

    def save_type(self, wanted: VolunteerType, seen: VolunteerType | None = None) -> VolunteerType:
        """Create a type of work, or rename `seen`."""
        if seen:
            wanted = replace(seen, name=wanted.name)
        with self._store.changing() as work:
            namesake = work.volunteers.rota().type_named(wanted.name)
            if namesake and not namesake.is_same(seen):
                raise field_error("name", f"{namesake} is a type already.", "Choose another name.")
            return work.volunteers.save(wanted)

    def save_shift(self, wanted: Shift, seen: Shift | None = None) -> Shift:
        """Create a shift, or change `seen` and keep its crew, who must be free at the new hours."""
        with self._store.changing() as work:
            types = VolunteerTypeDirectory(work.volunteers)
            shift = replace(wanted, type=types.find_or_create(wanted.type.name))
            rota = work.volunteers.rota()
            if seen:
                work.volunteers.confirm(seen)
                shift = replace(shift, crew=_as_stored(rota, seen).crew, stamp=seen.stamp)
            return work.volunteers.save(rota.check(shift))

    def assign(self, seen: Shift, *volunteers: Volunteer) -> Shift:
        """Put volunteers on a shift, unless one of them is elsewhere at that time.

        It may be outside their hours, since the organiser may have asked them: see
        `Shift.unavailable_crew`.
        """
        with self._store.changing() as work:
            work.volunteers.confirm(seen, *volunteers)
            rota = work.volunteers.rota()
            shift = _as_stored(rota, seen)
            for volunteer in volunteers:
                shift = shift.joined_by(volunteer)
            return work.volunteers.save(rota.check(shift))

    def release(self, seen: Shift, volunteer: Volunteer) -> Shift:
        """Take a volunteer off a shift."""
        with self._store.changing() as work:
            work.volunteers.confirm(seen)
            shift = _as_stored(work.volunteers.rota(), seen)
            if not shift.has(volunteer):
                raise ClubroomError(f"{volunteer} is not at {shift}.", "See the list of shifts.")
            return work.volunteers.save(shift.left_by(volunteer))

    def remove(self, seen: Volunteer | VolunteerType | Shift) -> None:
        """Remove a volunteer, a shift, or a type that no shift has."""
        with self._store.changing() as work:
            if isinstance(seen, VolunteerType):
                shifts = work.volunteers.rota().shifts_of_type(seen)
                if shifts:
                    raise ClubroomError(
                        f"{seen} has {counted(len(shifts), 'shift')}.",
                        "Remove or change those first.",
                    )
            work.volunteers.remove(seen)


def _answers_to(volunteer: Volunteer, name_or_email: str) -> bool:
    known = [volunteer.name]
    if volunteer.details.email:
        known.append(volunteer.details.email)
    return searchable(name_or_email) in map(searchable, known)


def _as_stored(rota: Rota, seen: Shift) -> Shift:
    """Find a shift's present state. Removing a volunteer changes its crew but not its stamp."""
    return next(shift for shift in rota.shifts if shift.is_same(seen))
