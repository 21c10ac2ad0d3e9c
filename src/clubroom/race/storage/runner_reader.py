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
from clubroom.race.model.marks import Gun
from clubroom.race.model.numbers import RaceNumber, read_number
from clubroom.race.model.outcome import NO_OUTCOME, PAIRED_SOURCES, Outcome, Reason, Source
from clubroom.race.model.runner import Entry, RaceClass, Runner, Sex
from clubroom.race.model.times import RaceTime
from clubroom.race.model.waves import Starts, Wave
from clubroom.race.storage import tables
from clubroom.race.storage.tables import OUTCOMES, RUNNERS

_BATCH = 5000
_CROSSINGS = tuple(tables.CROSSINGS.alias() for _ in PAIRED_SOURCES)
_NOTHING_TYPED: frozenset[str] = frozenset()


class RunnerReader(Transaction):
    def runners(self, since: int = 0, progress: Progress = unwatched) -> list[Runner]:
        renamed = sql.select(tables.CHARITIES.c.id).where(tables.CHARITIES.c.revision > since)
        has_changed = (
            (RUNNERS.c.revision > since)
            | (OUTCOMES.c.revision > since)
            | RUNNERS.c.charity.in_(renamed)
            | sql.or_(*(each.c.revision > since for each in _CROSSINGS))
            | sql.exists().where(tables.RACE_DAY.c.starts_revision > since)
        )
        runners: list[Runner] = []
        count, charities, starts = self.runner_count(), self._charities(), self.starts()
        for batch in self._runner_rows(has_changed if since else sql.true()):
            progress(len(runners) / count)
            runners += _runners(batch, charities, starts)
        return runners

    @interpreting
    def waves(self) -> list[Wave]:
        return [
            Wave(
                row.name,
                row.race_class and RaceClass(row.race_class),
                *(each and read_number(each) for each in (row.first, row.last)),
                stamp=stamp_of(row),
            )
            for row in self._rows(tables.WAVES)
        ]

    @interpreting
    def starts(self) -> Starts:
        guns = (Gun(row.wave, int(row.moment)) for row in self._rows(tables.GUNS))
        return Starts(self.waves(), guns)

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
        known = self._charities(), self.starts()
        return [each for rows in self._runner_rows(condition) for each in _runners(rows, *known)]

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
        for source, crossings in zip(PAIRED_SOURCES, _CROSSINGS, strict=True):
            wears_it = (crossings.c[name] == RUNNERS.c[name] for name in ("prefix", "digits"))
            query = query.add_columns(crossings.c.moment, crossings.c.sequence).outerjoin(
                crossings, sql.and_(*wears_it, crossings.c.source == str(source))
            )
        result = self._connection.execute(query)
        while batch := interpreting(result.fetchmany)(_BATCH):
            yield batch


@interpreting
def _runners(
    rows: Iterable[Sequence[Any]], charities: dict[int, Charity], starts: Starts
) -> list[Runner]:
    """By position and by table, since names and enums' own look-ups would double the time."""
    members: dict[str | None, Any] = {None: None}
    members |= {each.value: each for kind in (Sex, RaceClass, Reason, Source) for each in kind}
    runners = []
    for row in rows:
        key, revision, prefix, digits, name, sex, born, age, race_class, *more = row[:-10]
        *optional, charity, costume, typed, is_checked_in = more
        time, chip_time, reason, miles, source, order, tapped, _, watched, _ = row[-10:]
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
        if (tapped or watched) and not outcome.is_known:
            outcome = _paired(entry, outcome, starts, row[-4:])
        stamp = Stamp(key, revision)
        runners.append(Runner(entry, typed_fields(typed), outcome, is_checked_in, stamp=stamp))
    return runners


def _paired(entry: Entry, recorded: Outcome, starts: Starts, crossings: Sequence[Any]) -> Outcome:
    for source, moment, order in zip(PAIRED_SOURCES, crossings[::2], crossings[1::2], strict=True):
        if moment and (time := starts.time_of(entry, source, moment)):
            return Outcome(time, recorded.chip_time, source=source, order=order)
    return recorded


def typed_fields(names: str) -> frozenset[str]:
    return frozenset(names.split()) if names else _NOTHING_TYPED
