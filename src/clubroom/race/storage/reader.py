"""Rows as model objects, linked by references."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sql

from clubroom.common.database import interpreting
from clubroom.common.entity import Stamp
from clubroom.common.money import Money
from clubroom.common.progress import Progress, unwatched
from clubroom.common.shelf import key_of
from clubroom.common.transaction import Transaction, stamp_of
from clubroom.race.model.charity import Charity, Handover
from clubroom.race.model.numbers import RaceNumber
from clubroom.race.model.outcome import NO_OUTCOME, Outcome, Reason, Source
from clubroom.race.model.race import AgeBands, Race
from clubroom.race.model.rota import Rota
from clubroom.race.model.runner import Entry, RaceClass, Runner, Sex
from clubroom.race.model.sponsorship import Payment, Pledge, Terms
from clubroom.race.model.stationery import Paper, Stationery
from clubroom.race.model.times import RaceTime
from clubroom.race.model.volunteer import Contact, Shift, Volunteer, VolunteerType
from clubroom.race.storage import tables
from clubroom.race.storage.tables import OUTCOMES, PLEDGES, RUNNERS

_BATCH = 5000
_NOTHING_TYPED: frozenset[str] = frozenset()


class RaceReader(Transaction):
    """The reading half of a transaction on a race (R10)."""

    @interpreting
    def race(self) -> Race:
        (row,) = self._rows(tables.RACES)
        return Race(
            row.name, row.date, AgeBands(row.bands), int(row.minimum_age), stamp=stamp_of(row)
        )

    @interpreting
    def stationery(self) -> Stationery:
        (row,) = self._rows(tables.STATIONERY)
        values = row._asdict() | {"paper": Paper(row.paper)}
        return Stationery(stamp=Stamp(values.pop("id"), values.pop("revision")), **values)

    def runners(self, since: int = 0, progress: Progress = unwatched) -> list[Runner]:
        renamed = sql.select(tables.CHARITIES.c.id).where(tables.CHARITIES.c.revision > since)
        has_changed = (
            (RUNNERS.c.revision > since)
            | (OUTCOMES.c.revision > since)
            | RUNNERS.c.charity.in_(renamed)
        )
        runners: list[Runner] = []
        count, charities = self.runner_count(), self._charities()
        for batch in self._runner_rows(has_changed if since else sql.true()):
            progress(len(runners) / count)
            runners += _runners(batch, charities)
        return runners

    def runner_count(self) -> int:
        return self._connection.scalar(sql.select(sql.func.count()).select_from(RUNNERS)) or 0

    def runner(self, number: RaceNumber) -> Runner | None:
        wears_it = (RUNNERS.c.prefix == number.prefix) & (RUNNERS.c.digits == number.digits)
        return next(iter(self._runners_where(wears_it)), None)

    def highest_number(self) -> RaceNumber:
        query = sql.select(sql.func.max(RUNNERS.c.digits)).where(RUNNERS.c.prefix == "")
        return RaceNumber("", self._connection.scalar(query) or 0)

    def last_order(self) -> int:
        return self._connection.scalar(sql.select(sql.func.max(OUTCOMES.c.sequence))) or 0

    def charities(self) -> list[Charity]:
        return list(self._charities().values())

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
                _typed(row.typed),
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
                _typed(row.typed),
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

    @interpreting
    def _charities(self) -> dict[int, Charity]:
        return {
            row.id: Charity(row.name, tuple(row.other_spellings), stamp=stamp_of(row))
            for row in self._rows(tables.CHARITIES)
        }

    def _runners_where(self, condition: sql.ColumnElement[bool]) -> list[Runner]:
        charities = self._charities()
        return [each for rows in self._runner_rows(condition) for each in _runners(rows, charities)]

    def _runner_rows(self, condition: sql.ColumnElement[bool]) -> Iterator[Sequence[Any]]:
        others = OUTCOMES.alias()
        latest = sql.select(sql.func.max(others.c.id)).where(others.c.runner == RUNNERS.c.id)
        outcome = OUTCOMES.c[
            "milliseconds", "chip_milliseconds", "reason", "miles", "source", "sequence"
        ]
        query = (
            sql.select(RUNNERS, *outcome)
            .select_from(RUNNERS)
            .outerjoin(OUTCOMES, OUTCOMES.c.id == latest.correlate(RUNNERS).scalar_subquery())
            .where(condition)
            .order_by(RUNNERS.c.id)
        )
        result = self._connection.execute(query)
        while batch := interpreting(result.fetchmany)(_BATCH):
            yield batch

    def _parts(
        self, table: sql.Table, *conditions: sql.ColumnElement[bool]
    ) -> dict[int, list[Any]]:
        by_owner = defaultdict(list)
        for row in self._rows(table, *conditions):
            by_owner[row.owner].append(row)
        return by_owner


@interpreting
def _runners(rows: Iterable[Sequence[Any]], charities: dict[int, Charity]) -> list[Runner]:
    """By position and by table, since names and enums' own look-ups would double the time."""
    members: dict[str | None, Any] = {None: None}
    members |= {each.value: each for kind in (Sex, RaceClass, Reason, Source) for each in kind}
    runners = []
    for row in rows:
        key, revision, prefix, digits, name, sex, born, age, race_class, *more = row
        *optional, charity, costume, typed, time, chip_time, reason, miles, source, order = more
        entry = Entry(
            RaceNumber(prefix, int(digits)),
            name,
            members[sex],
            born,
            age and int(age),
            members[race_class],
            *optional,
            charity and charities[charity],  # type: ignore[call-arg]
            costume,
        )
        outcome = NO_OUTCOME
        if order is not None:
            outcome = Outcome(
                time and RaceTime(int(time)),
                chip_time and RaceTime(int(chip_time)),
                members[reason],
                miles and Decimal(miles),
                members[source],
                int(order),
            )
        runners.append(Runner(entry, _typed(typed), outcome, stamp=Stamp(key, revision)))
    return runners


def _typed(names: str) -> frozenset[str]:
    return frozenset(names.split()) if names else _NOTHING_TYPED
