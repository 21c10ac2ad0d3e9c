"""Race day's part of a transaction: the log, what follows from it, the waves and the clock."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import sqlalchemy as sql

from clubroom.common.database import interpreting
from clubroom.common.transaction import stamp_of
from clubroom.race.model.conflicts import Accounts
from clubroom.race.model.marks import Change, Crossing, Gun
from clubroom.race.model.outcome import Outcome, Reason, Source
from clubroom.race.model.prizes import PrizeRules
from clubroom.race.model.times import RaceTime
from clubroom.race.storage.changes import decoded, encoded
from clubroom.race.storage.reader import RaceReader
from clubroom.race.storage.tables import (
    CROSSINGS,
    GUNS,
    LOG,
    OUTCOMES,
    PRIZE_RULES,
    RACE_DAY,
    RUNNERS,
    SETTLED_CONFLICTS,
)


class RaceDayWork(RaceReader):
    @interpreting
    def race_id(self) -> str:
        (row,) = self._rows(RACE_DAY)
        return f"{int(row.race_id, 16):032x}"  # It will name a folder.

    @interpreting
    def clock_correction(self) -> int:
        (row,) = self._rows(RACE_DAY)
        return int(row.clock_correction)

    def correct_clock(self, correction: int) -> None:
        self._connection.execute(RACE_DAY.update().values(clock_correction=correction))

    def entries_state(self) -> object:
        latest = (sql.select(sql.func.max(each)) for each in (RUNNERS.c.revision, OUTCOMES.c.id))
        return *map(self._connection.scalar, latest), self.runner_count()

    @interpreting
    def prize_rules(self) -> PrizeRules:
        (row,) = self._rows(PRIZE_RULES)
        counts = {name: int(value) for name, value in row._asdict().items()}
        del counts["id"], counts["revision"], counts["one_each"]
        return PrizeRules(**counts, one_each=row.one_each, stamp=stamp_of(row))

    @interpreting
    def changes_from(self, serial: int) -> list[Change]:
        query = sql.select(LOG.c.change).where(LOG.c.serial >= serial).order_by(LOG.c.serial)
        return list(map(decoded, self._connection.scalars(query)))

    def append_changes(self, changes: Sequence[Change], serial: int) -> None:
        rows = [
            {"serial": number, "id": change.id, "change": encoded(change)}
            for number, change in enumerate(changes, serial)
        ]
        self._connection.execute(LOG.insert(), rows)

    def record_crossings(self, crossings: Iterable[Crossing]) -> None:
        rows = [
            {"source": str(source), "moment": moment, "sequence": row, "revision": self.revision}
            | number._asdict()
            for number, source, moment, row in crossings
        ]
        if rows:
            keys = (each == sql.bindparam(each.name) for each in CROSSINGS.primary_key)
            self._connection.execute(CROSSINGS.delete().where(*keys), rows)
            self._connection.execute(CROSSINGS.insert(), rows)

    def record_guns(self, guns: Iterable[Gun]) -> None:
        self._connection.execute(GUNS.delete())
        for gun in guns:
            self._connection.execute(GUNS.insert().values(gun._asdict()))
        self._note_new_starts()

    @interpreting
    def accounts(self) -> list[Accounts]:
        latest = sql.select(sql.func.max(OUTCOMES.c.id)).group_by(*OUTCOMES.c["runner", "source"])
        recorded = sql.select(*OUTCOMES.c["runner", "source", "milliseconds", "reason"])
        wears_it = sql.and_(*(RUNNERS.c[n] == CROSSINGS.c[n] for n in ("prefix", "digits")))
        crossed = sql.select(RUNNERS.c.id, *CROSSINGS.c["source", "moment"], sql.null())
        said = sql.union_all(
            recorded.where(OUTCOMES.c.id.in_(latest), OUTCOMES.c.source.is_not(None)),
            crossed.join(CROSSINGS, wears_it),
        ).cte()
        twice = sql.select(said.c.runner).group_by(said.c.runner).having(sql.func.count() > 1)
        by_runner = defaultdict(list)
        for key, *row in self._connection.execute(sql.select(said).where(said.c.runner.in_(twice))):
            by_runner[key].append(row)
        starts, accounts = self.starts(), []
        settled = {row.runner: row.summary for row in self._rows(SETTLED_CONFLICTS)}
        for runner in self._runners_where(RUNNERS.c.id.in_(twice)) if by_runner else ():
            outcomes = []
            for name, value, reason in by_runner[runner.serial]:
                source, time = Source(name), value and RaceTime(value)
                if source.is_paired and time:
                    time = starts.time_of(runner.details, source, value)
                if time or reason:
                    outcomes.append(Outcome(time, reason=reason and Reason(reason), source=source))
            accounts.append(Accounts(runner, outcomes, settled.get(runner.serial)))
        return accounts

    def settle(self, accounts: Accounts) -> None:
        runner, run = accounts.runner.serial, self._connection.execute
        run(SETTLED_CONFLICTS.delete().where(SETTLED_CONFLICTS.c.runner == runner))
        run(SETTLED_CONFLICTS.insert().values(runner=runner, summary=accounts.summary))

    def _note_new_starts(self) -> None:
        self._connection.execute(RACE_DAY.update().values(starts_revision=self.revision))
