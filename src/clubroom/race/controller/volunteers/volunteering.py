"""Volunteers, their types and their shifts."""

from dataclasses import replace
from datetime import datetime

from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.common.domain.text import counted, quoted, searchable
from clubroom.common.parsing.forms import FormData, read_form
from clubroom.race.controller.directory import Directory
from clubroom.race.controller.ports import RaceStore
from clubroom.race.forms.volunteers import (
    MOMENT_FIELDS,
    SHIFT_FIELDS,
    TYPE_FIELDS,
    VOLUNTEER_FIELDS,
)
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType


class Volunteering:
    """Registers volunteers (R1), and creates and lists their types and schedules (R8)."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def rota(self) -> Rota:
        with self._store.reading() as work:
            return work.volunteers.rota()

    def moment(self, typed: FormData) -> datetime:
        """On race day, unless a day is given."""
        values = read_form(MOMENT_FIELDS, typed)
        with self._store.reading() as work:
            return datetime.combine(values.get("day", work.settings.race().date), values["time"])

    def find(self, name_or_email: str) -> Volunteer:
        wanted = searchable(name_or_email)
        found = [
            each
            for each in self.rota().volunteers
            if wanted in (searchable(each.name), searchable(each.details.email or each.name))
        ]
        if len(found) != 1:
            raise ClubroomError(
                f"{counted(len(found), 'volunteer answers', 'volunteers answer')} to "
                f"{quoted(name_or_email)}.",
                "Give a name or an email address that is one person's.",
            )
        return found[0]

    def find_shift(self, place: str, start: datetime, type_name: str | None = None) -> Shift:
        found = [
            each
            for each in self.rota().shifts
            if (searchable(each.place), each.start) == (searchable(place), start)
            and searchable(type_name or each.type.name) == searchable(each.type.name)
        ]
        if len(found) != 1:
            raise ClubroomError(
                f"{counted(len(found), 'shift starts', 'shifts start')} at {quoted(place)} then.",
                "Name its type too." if found else "See the list of shifts.",
            )
        return found[0]

    def save_volunteer(self, typed: FormData, seen: Volunteer | None = None) -> Volunteer:
        """A role that is not known becomes a new type."""
        values = read_form(VOLUNTEER_FIELDS, typed)
        names, contact = values.pop("roles", ()), ContactDetails(**values)
        volunteer = seen.corrected(contact) if seen else Volunteer(contact).marked_as_typed()
        with self._store.changing() as work:
            roles = map(Directory(work).volunteer_type, names)
            return work.volunteers.save(replace(volunteer, roles=()).offering(*roles))

    def save_type(self, typed: FormData, seen: VolunteerType | None = None) -> VolunteerType:
        name = read_form(TYPE_FIELDS, typed)["name"]
        with self._store.changing() as work:
            if (other := work.volunteers.rota().type_named(name)) and not other.is_same(seen):
                raise field_error("name", f"{other} is a type already.", "Choose another name.")
            return work.volunteers.save(replace(seen, name=name) if seen else VolunteerType(name))

    def save_shift(self, typed: FormData, seen: Shift | None = None) -> Shift:
        values = read_form(SHIFT_FIELDS, typed)
        with self._store.changing() as work:
            day = values.get("day", work.settings.race().date)
            shift = Shift(
                Directory(work).volunteer_type(values["type"]),
                values["place"],
                datetime.combine(day, values["start"]),
                datetime.combine(day, values["end"]),
                values.get("needed", 1),
                stamp=seen.stamp if seen else None,
            )
            rota = work.volunteers.rota()
            if seen:
                work.volunteers.confirm(seen)
                shift = replace(shift, crew=_current(rota, seen).crew)
            return work.volunteers.save(rota.check(shift))

    def assign(self, seen: Shift, *volunteers: Volunteer) -> Shift:
        with self._store.changing() as work:
            work.volunteers.confirm(seen, *volunteers)
            rota = work.volunteers.rota()
            shift = _current(rota, seen)
            for volunteer in volunteers:
                shift = shift.joined_by(volunteer)
            return work.volunteers.save(rota.check(shift))

    def release(self, seen: Shift, volunteer: Volunteer) -> Shift:
        with self._store.changing() as work:
            work.volunteers.confirm(seen)
            shift = _current(work.volunteers.rota(), seen)
            if not shift.has(volunteer):
                raise ClubroomError(f"{volunteer} is not at {shift}.", "See the list of shifts.")
            return work.volunteers.save(shift.left_by(volunteer))

    def remove(self, seen: Volunteer | VolunteerType | Shift) -> None:
        with self._store.changing() as work:
            if isinstance(seen, VolunteerType) and (
                shifts := work.volunteers.rota().shifts_of_type(seen)
            ):
                raise ClubroomError(
                    f"{seen} has {counted(len(shifts), 'shift')}.", "Remove or change those first."
                )
            work.volunteers.remove(seen)


def _current(rota: Rota, seen: Shift) -> Shift:
    """Its crew may have lost someone who was removed from the race."""
    return next(filter(seen.is_same, rota.shifts))
