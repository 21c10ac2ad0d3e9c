"""Waves, typed and imported times, and settled conflicts, in the database."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from datetime import datetime
from operator import itemgetter
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.appending import append_rows
from clubroom.common.db.database import reports_damage
from clubroom.common.db.table_writer import RowMapper, TableWriter, row_id_of
from clubroom.common.db.tables import Columns, Row
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.timing.marks import Crossing, Gun
from clubroom.race.model.timing.outcome import NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.reported_times import ReportedTimes, SourceResult
from clubroom.race.model.timing.timed_runner import TimedRunner
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes, Wave
from clubroom.race.storage.entries.runner_reader import RunnerReader, recorded_outcome_in
from clubroom.race.storage.rereading import make_desks_reread_runners
from clubroom.race.storage.tables import (
    CHIP_READS,
    CROSSINGS,
    GUNS,
    OUTCOMES,
    RUNNERS,
    SETTLED_RESULTS,
    WAVES,
)
from clubroom.race.storage.timing.crossing_reader import IS_THE_RUNNERS_CROSSING
from clubroom.race.storage.timing.start_reader import read_start_times, read_waves

_IS_LATEST_OF_ITS_SOURCE = sql.and_(
    OUTCOMES.c.source.is_not(None),
    OUTCOMES.c.id.in_(
        sql.select(sql.func.max(OUTCOMES.c.id)).group_by(OUTCOMES.c.runner, OUTCOMES.c.source)
    ),
)
_SOURCES_IN_USE = sql.union(
    sql.select(OUTCOMES.c.source).distinct(), sql.select(CROSSINGS.c.source).distinct()
)
_ARE_THERE_READS = sql.select(sql.exists().select_from(CHIP_READS))


class SqlTimingRepository:
    """The repository of waves, starts, and the times that were typed or imported (R2, R10)."""

    def __init__(self, transaction: Transaction, runner_reader: RunnerReader) -> None:
        self._transaction = transaction
        self._connection = transaction.connection
        self._runner_reader = runner_reader
        self._waves = TableWriter(transaction, RowMapper("wave", WAVES, _wave_row))

    def waves(self) -> list[Wave]:
        return read_waves(self._transaction)

    def starts(self) -> StartTimes:
        return read_start_times(self._transaction)

    def save_wave(self, wave: Wave) -> Wave:
        make_desks_reread_runners(self._transaction)
        return self._waves.save(wave)

    def remove_wave(self, wave: Wave) -> None:
        make_desks_reread_runners(self._transaction)
        self._waves.remove(wave)

    def replace_guns(
        self, guns: Iterable[Gun], time_of_day: Callable[[int], datetime], set_anew: Set[str]
    ) -> None:
        make_desks_reread_runners(self._transaction)
        earlier = {row.wave: row for row in self._transaction.rows(GUNS) if row.local_time}
        self._connection.execute(GUNS.delete())
        for gun in guns:
            row = earlier.get(gun.wave)
            if row and row.moment == gun.moment:
                local_time = row.local_time
            elif row and gun.wave not in set_anew:
                local_time = row.local_time + (time_of_day(gun.moment) - time_of_day(row.moment))
            else:
                local_time = time_of_day(gun.moment)
            self._connection.execute(GUNS.insert().values(**gun._asdict(), local_time=local_time))

    def timed_runners(self, progress: Progress = ignore_progress) -> list[TimedRunner]:
        return self._runner_reader.read_for_timing(progress)

    def last_order(self) -> int:
        return self._connection.scalar(sql.select(sql.func.max(OUTCOMES.c.sequence))) or 0

    def record_outcomes(
        self,
        outcomes: Sequence[tuple[Runner | TimedRunner, Outcome]],
        progress: Progress = ignore_progress,
    ) -> None:
        with_ids = [(row_id_of(runner), outcome) for runner, outcome in outcomes]
        # In the index's order, so that it is written and read in one run.
        with_ids.sort(key=itemgetter(0))
        append_rows(self._transaction, OUTCOMES, with_ids, _outcome_columns, progress)

    @reports_damage
    def recorded_outcomes(self, runner: Runner) -> list[Outcome]:
        history = OUTCOMES.select().where(OUTCOMES.c.runner == row_id_of(runner))
        rows = self._connection.execute(history.order_by(OUTCOMES.c.id))
        return [recorded_outcome_in(row) for row in rows]

    @reports_damage
    def reported_times(self) -> list[ReportedTimes]:
        # Most large races have their times from one source, and this is far quicker to find out.
        has_reads = bool(self._connection.scalar(_ARE_THERE_READS))
        if len(self._connection.execute(_SOURCES_IN_USE).all()) + has_reads < 2:
            return []
        # Only reading a runner tells whether their chip gives them one more source.
        wanted_ids = _ids_of_runners_with_sources(at_least=1 if has_reads else 2)
        runners = self._runner_reader.read(RUNNERS.c.id.in_(wanted_ids))
        if not runners:
            return []
        recorded, crossings, settled = defaultdict(list), defaultdict(list), defaultdict(list)
        is_wanted = OUTCOMES.c.runner.in_(wanted_ids)
        for row in self._transaction.rows(OUTCOMES, _IS_LATEST_OF_ITS_SOURCE, is_wanted):
            source, time, reason = _source_result(row)
            recorded[row.runner].append(Outcome(time, reason=reason, source=source))
        for row in self._transaction.rows(CROSSINGS):
            number = RaceNumber(row.prefix, row.digits)
            crossing = Crossing(number, TimeSource(row.source), row.moment, row.sequence)
            crossings[number].append(crossing)
        for row in self._transaction.rows(SETTLED_RESULTS):
            settled[row.runner].append(_source_result(row))
        starts = self.starts()
        reported = (
            ReportedTimes(
                runner,
                recorded[row_id_of(runner)],
                crossings[runner.number],
                starts,
                settled[row_id_of(runner)],
            )
            for runner in runners
        )
        return [each for each in reported if not has_reads or len(each.outcomes) > 1]

    def settle(self, reported: ReportedTimes) -> None:
        runner_id = row_id_of(reported.runner)
        is_theirs = SETTLED_RESULTS.c.runner == runner_id
        self._connection.execute(SETTLED_RESULTS.delete().where(is_theirs))
        for result in reported.results:
            self._connection.execute(
                SETTLED_RESULTS.insert().values(
                    runner=runner_id,
                    source=result.source.value,
                    milliseconds=result.time.milliseconds if result.time else None,
                    reason=result.reason.value if result.reason else None,
                )
            )


def _ids_of_runners_with_sources(at_least: int) -> sql.Select[Any]:
    one_row_per_source = sql.union_all(
        sql.select(OUTCOMES.c.runner).where(_IS_LATEST_OF_ITS_SOURCE).correlate(None),
        sql.select(RUNNERS.c.id).join(CROSSINGS, IS_THE_RUNNERS_CROSSING).correlate(None),
    ).subquery()
    runner_id = one_row_per_source.c.runner
    return sql.select(runner_id).group_by(runner_id).having(sql.func.count() >= at_least)


def _source_result(row: Any) -> SourceResult:
    return SourceResult(
        source=TimeSource(row.source),
        time=RaceTime(row.milliseconds) if row.milliseconds else None,
        reason=NonFinishReason(row.reason) if row.reason else None,
    )


def _wave_row(wave: Wave) -> Row:
    return {
        "name": wave.name,
        "race_class": wave.race_class.value if wave.race_class else None,
        "first": str(wave.first) if wave.first else None,
        "last": str(wave.last) if wave.last else None,
    }


def _outcome_columns(with_runner_ids: Sequence[tuple[int, Outcome]]) -> Columns:
    runner_ids, outcomes = zip(*with_runner_ids, strict=True)
    chip_times = (each.recorded_chip_time for each in outcomes)
    return {
        "runner": runner_ids,
        "milliseconds": [each.time.milliseconds if each.time else None for each in outcomes],
        "chip_milliseconds": [time.milliseconds if time else None for time in chip_times],
        "reason": [str(each.reason) if each.reason else None for each in outcomes],
        "miles": [None if each.miles is None else str(each.miles) for each in outcomes],
        "source": [str(each.source) if each.source else None for each in outcomes],
        "sequence": [each.order for each in outcomes],
    }
