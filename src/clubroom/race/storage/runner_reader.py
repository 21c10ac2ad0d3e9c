"""Rows as runners, with their charities and their latest outcomes."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sql

from clubroom.common.database import interpreting
from clubroom.common.entity import Stamp
from clubroom.common.progress import Progress, unwatched
from clubroom.common.transaction import Transaction, stamp_of
from clubroom.race.model.charity import Charity
from clubroom.race.model.numbers import RaceNumber
from clubroom.race.model.outcome import NO_OUTCOME, Outcome, Reason, Source
from clubroom.race.model.runner import Entry, RaceClass, Runner, Sex
from clubroom.race.model.times import RaceTime
from clubroom.race.storage import tables
from clubroom.race.storage.tables import OUTCOMES, RUNNERS

_BATCH = 5000
_NOTHING_TYPED: frozenset[str] = frozenset()


class RunnerReader(Transaction):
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
        runners.append(Runner(entry, typed_fields(typed), outcome, stamp=Stamp(key, revision)))
    return runners


def typed_fields(names: str) -> frozenset[str]:
    return frozenset(names.split()) if names else _NOTHING_TYPED
