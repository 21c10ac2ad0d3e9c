"""Volunteers, their types and their shifts, in the database."""

from collections import defaultdict
from collections.abc import Mapping

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import PartsMapper, RowMapper, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.race.model.volunteers.availability import Availability, Spell
from clubroom.race.model.volunteers.rota import Rota
from clubroom.race.model.volunteers.volunteer import ContactDetails, Shift, Volunteer, VolunteerType
from clubroom.race.storage.record_rows import record_row, typed_fields
from clubroom.race.storage.tables import (
    AVAILABILITY,
    CREWS,
    ROLES,
    SHIFTS,
    VOLUNTEER_TYPES,
    VOLUNTEERS,
)


class SqlVolunteerRepository(SqlRepository):
    """The repository of volunteers, their types and their shifts (R8, R10)."""

    def __init__(self, transaction: Transaction) -> None:
        roles = PartsMapper(ROLES, _role_rows)
        hours = PartsMapper(AVAILABILITY, _availability_rows)
        super().__init__(
            transaction,
            {
                VolunteerType: RowMapper("type", VOLUNTEER_TYPES, _type_row),
                Volunteer: RowMapper("volunteer", VOLUNTEERS, record_row, [roles, hours]),
                Shift: RowMapper("shift", SHIFTS, _shift_row, [PartsMapper(CREWS, _crew_rows)]),
            },
        )

    @reports_damage
    def rota(self) -> Rota:
        types = {
            row.id: VolunteerType(row.name, stamp=stamp_of(row))
            for row in self._transaction.rows(VOLUNTEER_TYPES)
        }
        volunteers = self._volunteers_by_id(types)
        shifts = self._shifts(types, volunteers)
        return Rota(list(types.values()), list(volunteers.values()), shifts)

    def _volunteers_by_id(self, types: Mapping[int, VolunteerType]) -> dict[int, Volunteer]:
        roles = defaultdict(list)
        for row in self._transaction.rows(ROLES):
            roles[row.owner].append(types[row.type])
        spells = defaultdict(list)
        for row in self._transaction.rows(AVAILABILITY):
            spells[row.owner].append(Spell(row.starts, row.ends))
        return {
            row.id: Volunteer(
                details=ContactDetails(row.name, row.email, row.phone),
                typed=typed_fields(row.typed),
                roles=tuple(roles[row.id]),
                availability=Availability.of(spells[row.id]),
                stamp=stamp_of(row),
            )
            for row in self._transaction.rows(VOLUNTEERS)
        }

    def _shifts(
        self, types: Mapping[int, VolunteerType], volunteers: Mapping[int, Volunteer]
    ) -> list[Shift]:
        crews = defaultdict(list)
        for row in self._transaction.rows(CREWS):
            crews[row.owner].append(volunteers[row.volunteer])
        return [
            Shift(
                type=types[row.type],
                place=row.place,
                start=row.starts,
                end=row.ends,
                needed=row.needed,
                crew=tuple(crews[row.id]),
                stamp=stamp_of(row),
            )
            for row in self._transaction.rows(SHIFTS)
        ]


def _type_row(volunteer_type: VolunteerType) -> Row:
    return {"name": volunteer_type.name}


def _role_rows(volunteer: Volunteer) -> list[Row]:
    return [{"type": row_id_of(role)} for role in volunteer.roles]


def _availability_rows(volunteer: Volunteer) -> list[Row]:
    return [{"starts": spell.start, "ends": spell.end} for spell in volunteer.availability.spells]


def _shift_row(shift: Shift) -> Row:
    return {
        "type": row_id_of(shift.type),
        "place": shift.place,
        "starts": shift.start,
        "ends": shift.end,
        "needed": shift.needed,
    }


def _crew_rows(shift: Shift) -> list[Row]:
    return [{"volunteer": row_id_of(volunteer)} for volunteer in shift.crew]
