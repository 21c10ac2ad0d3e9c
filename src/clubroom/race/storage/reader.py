"""Rows as model objects, linked by references."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sql

from clubroom.common.database import interpreting
from clubroom.common.entity import Stamp
from clubroom.common.money import Money
from clubroom.common.shelf import key_of
from clubroom.common.transaction import stamp_of
from clubroom.race.model.charity import Handover
from clubroom.race.model.race import AgeBands, Race
from clubroom.race.model.rota import Rota
from clubroom.race.model.runner import Runner
from clubroom.race.model.sponsorship import Payment, Pledge, Terms
from clubroom.race.model.stationery import Paper, Stationery
from clubroom.race.model.volunteer import Contact, Shift, Volunteer, VolunteerType
from clubroom.race.storage import tables
from clubroom.race.storage.runner_reader import RunnerReader, typed_fields
from clubroom.race.storage.tables import PLEDGES, RUNNERS


class RaceReader(RunnerReader):
    """The reading half of a transaction on a race (R10)."""

    @interpreting
    def race(self) -> Race:
        (row,) = self._rows(tables.RACES)
        ages = AgeBands(row.bands), int(row.minimum_age)
        return Race(row.name, row.date, *ages, row.are_results_final, stamp=stamp_of(row))

    @interpreting
    def stationery(self) -> Stationery:
        (row,) = self._rows(tables.STATIONERY)
        values = row._asdict() | {"paper": Paper(row.paper)}
        return Stationery(stamp=Stamp(values.pop("id"), values.pop("revision")), **values)

    @interpreting
    def handovers(self) -> list[Handover]:
        charities = self._charities()
        return [
            Handover(
                charities[row.charity],
                Money(int(row.amount)),
                row.date,
                row.note,
                stamp=stamp_of(row),
            )
            for row in self._rows(tables.HANDOVERS)
        ]

    @interpreting
    def pledges(self, runner: Runner | None = None) -> list[Pledge]:
        wanted = PLEDGES.c.runner == key_of(runner) if runner else sql.true()
        sponsored = RUNNERS.c.id.in_(sql.select(PLEDGES.c.runner))
        runners = {key_of(r): r for r in ([runner] if runner else self._runners_where(sponsored))}
        theirs = tables.PAYMENTS.c.owner.in_(sql.select(PLEDGES.c.id).where(wanted))
        payments = self._parts(tables.PAYMENTS, theirs)
        return [
            Pledge(
                Terms(
                    row.sponsor,
                    Money(int(row.amount)),
                    row.per_mile,
                    row.address,
                    row.postcode,
                    row.gift_aid,
                ),
                typed_fields(row.typed),
                tuple(
                    Payment(Money(int(each.amount)), each.date, each.is_direct, each.is_imported)
                    for each in payments.get(row.id, ())
                ),
                runner=runners[row.runner],
                stamp=stamp_of(row),
            )
            for row in self._rows(PLEDGES, wanted)
        ]

    @interpreting
    def rota(self) -> Rota:
        types = {
            row.id: VolunteerType(row.name, stamp=stamp_of(row))
            for row in self._rows(tables.VOLUNTEER_TYPES)
        }
        roles, crews = self._parts(tables.ROLES), self._parts(tables.CREWS)
        volunteers = {
            row.id: Volunteer(
                Contact(row.name, row.email, row.phone),
                typed_fields(row.typed),
                tuple(types[each.type] for each in roles[row.id]),
                stamp=stamp_of(row),
            )
            for row in self._rows(tables.VOLUNTEERS)
        }
        shifts = [
            Shift(
                types[row.type],
                row.place,
                row.starts,
                row.ends,
                int(row.needed),
                tuple(volunteers[each.volunteer] for each in crews[row.id]),
                stamp=stamp_of(row),
            )
            for row in self._rows(tables.SHIFTS)
        ]
        return Rota(list(types.values()), list(volunteers.values()), shifts)

    def _parts(
        self, table: sql.Table, *conditions: sql.ColumnElement[bool]
    ) -> dict[int, list[Any]]:
        by_owner = defaultdict(list)
        for row in self._rows(table, *conditions):
            by_owner[row.owner].append(row)
        return by_owner
