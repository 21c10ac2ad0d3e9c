"""Reading runners, each with their event, their charity, and the outcome and splits that count."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import make_dataclass
from decimal import Decimal
from enum import StrEnum
from itertools import starmap
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.table_writer import row_id_of
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.entity import Stamp
from clubroom.common.domain.progress import Progress
from clubroom.common.parsing.stored_json import of_type
from clubroom.race.model.checkpoints.splits import Split, splits_that_count
from clubroom.race.model.chips.chip_timer import ChipTimer, ReadChip, times_at_checkpoints
from clubroom.race.model.chips.mat_times import NO_PASSINGS
from clubroom.race.model.entries.extra import ExtraDetail
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, RaceClass, Runner
from clubroom.race.model.entries.sex import Sex
from clubroom.race.model.events.category import read_category
from clubroom.race.model.events.event import Event
from clubroom.race.model.fundraising.charity import Charity
from clubroom.race.model.phones.sightings import Sighting, times_sighted
from clubroom.race.model.timing.marks import Crossing
from clubroom.race.model.timing.outcome import NO_OUTCOME, NonFinishReason, Outcome, TimeSource
from clubroom.race.model.timing.reported_times import outcome_that_counts
from clubroom.race.model.timing.timed_runner import TimedRunner
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.model.timing.waves import StartTimes
from clubroom.race.storage.checkpoints.split_reader import read_recorded_splits
from clubroom.race.storage.chips.queries import has_reads_since, read_chip_timer, read_chips
from clubroom.race.storage.club_reader import KeptClubNames, read_clubs
from clubroom.race.storage.event_reader import read_events
from clubroom.race.storage.fundraising.charity_reader import read_charities
from clubroom.race.storage.phones.sighting_reader import has_sightings_since, read_sightings
from clubroom.race.storage.record_rows import typed_fields
from clubroom.race.storage.tables import (
    CHARITIES,
    CHIP_READS,
    CLUBS,
    CROSSINGS,
    EVENTS,
    OUTCOMES,
    RACE_DAY,
    RUNNERS,
    SIGHTINGS,
    SPLITS,
)
from clubroom.race.storage.timing.crossing_reader import has_crossing, read_crossings
from clubroom.race.storage.timing.start_reader import read_start_times

_Member = TypeVar("_Member", bound=StrEnum)


def _runner_query() -> sql.Select[*tuple[Any, ...]]:
    """Build the query for each runner's row and latest recorded outcome."""
    history = OUTCOMES.alias()
    latest_id = sql.select(sql.func.max(history.c.id)).where(history.c.runner == RUNNERS.c.id)
    return (
        sql.select(
            RUNNERS,
            *OUTCOMES.c["milliseconds", "chip_milliseconds", "reason", "miles"],
            *OUTCOMES.c["source", "sequence"],
        )
        .select_from(RUNNERS)
        .outerjoin(OUTCOMES, OUTCOMES.c.id == latest_id.correlate(RUNNERS).scalar_subquery())
        .order_by(RUNNERS.c.id)
    )


def _by_stored_text(members: Iterable[_Member]) -> Mapping[str | None, _Member | None]:
    return {None: None, **{member.value: member for member in members}}


_QUERY = _runner_query()
_COUNT = sql.select(sql.func.count()).select_from(RUNNERS)
_TABLES_IN_USE = sql.select(
    *(sql.exists().select_from(table) for table in (SPLITS, SIGHTINGS, CROSSINGS))
)
_TIMED_RUNNER_QUERY = sql.select(
    *RUNNERS.c["id", "revision", "prefix", "digits", "name", "event", "race_class"]
)
# A large race reads millions of values. Both SQLAlchemy's rows and enums find theirs by name
# several times more slowly than slots and a dict do.
_RunnerRow = make_dataclass("_RunnerRow", _QUERY.selected_columns.keys(), slots=True, eq=False)
_SEXES = _by_stored_text(Sex)
_CLASSES = {member.value: member for member in RaceClass}
_REASONS = _by_stored_text(NonFinishReason)
_SOURCES = _by_stored_text(TimeSource)


class _RaceRecords(NamedTuple):
    """What any runner's row may refer to or be timed by, which is read once for all of them."""

    events: Mapping[int, Event]
    charities: Mapping[int, Charity]
    clubs: KeptClubNames
    starts: StartTimes
    timer: ChipTimer | None


class _CourseRecords(NamedTuple):
    """What was recorded of one batch of runners along the course, by their ids or numbers."""

    splits: Mapping[int, list[Split]]
    sightings: Mapping[int, list[Sighting]]
    crossings: Mapping[RaceNumber, list[Crossing]]
    chips: Mapping[RaceNumber, Sequence[ReadChip]]


class RunnerReader:
    """The reader that makes whole `Runner` objects from their rows in several tables (R10).

    It only gathers a runner's times. The model's `outcome_that_counts` chooses among them.
    """

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction

    def count(self) -> int:
        """Count all the runners."""
        return self._transaction.connection.scalar(_COUNT) or 0

    def read(self, condition: sql.ColumnElement[bool]) -> list[Runner]:
        """Read the runners who meet a condition, in the order in which they were entered."""
        return [runner for batch in self._batches(condition) for runner in batch]

    def read_all(self, progress: Progress) -> list[Runner]:
        """Read every runner, in the order in which they were entered."""
        return self._read_with_progress(sql.true(), progress)

    @reports_damage
    def read_for_timing(self, progress: Progress) -> list[TimedRunner]:
        """Read a little of every runner. Only those with an outcome to work out are read whole."""
        has_outcome = sql.or_(
            RUNNERS.c.id.in_(sql.select(OUTCOMES.c.runner).correlate(None)),
            has_crossing(CROSSINGS.c.moment.is_not(None)),
            sql.exists().select_from(CHIP_READS),
        )
        with_outcomes = self._read_with_progress(has_outcome, progress)
        outcomes = {row_id_of(runner): runner.outcome for runner in with_outcomes}
        events = read_events(self._transaction)
        return [
            TimedRunner(
                Stamp(row_id, revision),
                RaceNumber(prefix, digits),
                name,
                events[event],
                _CLASSES[race_class],
                outcomes.get(row_id, NO_OUTCOME),
            )
            for rows in self._transaction.fetch_in_batches(_TIMED_RUNNER_QUERY)
            for row_id, revision, prefix, digits, name, event, race_class in rows
        ]

    def read_changed_since(self, revision: int, progress: Progress) -> list[Runner]:
        """Read the runners whose entry, event, club, charity or time may have changed since."""
        changed_charities = sql.select(CHARITIES.c.id).where(CHARITIES.c.revision > revision)
        changed_events = sql.select(EVENTS.c.id).where(EVENTS.c.revision > revision)
        with_new_splits = sql.select(SPLITS.c.runner).where(SPLITS.c.revision > revision)
        has_changed = sql.or_(
            RUNNERS.c.revision > revision,
            OUTCOMES.c.revision > revision,
            RUNNERS.c.id.in_(with_new_splits),
            RUNNERS.c.charity.in_(changed_charities),
            RUNNERS.c.event.in_(changed_events),
            has_crossing(CROSSINGS.c.revision > revision),
            has_reads_since(revision),
            has_sightings_since(revision),
            # A changed start, wave, chip or offset may move anyone's time, as may an undo.
            sql.exists().where(RACE_DAY.c.starts_revision > revision),
            # A merge may change the name of anyone's club.
            sql.exists().where(CLUBS.c.revision > revision),
        )
        return self._read_with_progress(has_changed, progress)

    def _read_with_progress(
        self, condition: sql.ColumnElement[bool], progress: Progress
    ) -> list[Runner]:
        total = self.count()
        runners: list[Runner] = []
        for batch in self._batches(condition):
            progress(len(runners) / total)
            runners += batch
        return runners

    def _batches(self, condition: sql.ColumnElement[bool]) -> Iterator[list[Runner]]:
        race = _RaceRecords(
            read_events(self._transaction),
            read_charities(self._transaction),
            KeptClubNames(read_clubs(self._transaction)),
            read_start_times(self._transaction),
            read_chip_timer(self._transaction),
        )
        has_splits, has_sightings, has_crossings = self._transaction.fetch(_TABLES_IN_USE)[0]
        for batch in self._transaction.fetch_in_batches(_QUERY.where(condition)):
            rows: list[Any] = list(starmap(_RunnerRow, batch))
            splits = self._recorded_splits(rows, race.events) if has_splits else {}
            ids = [row.id for row in rows]
            sightings = read_sightings(self._transaction, ids) if has_sightings else {}
            crossings = read_crossings(self._transaction, ids) if has_crossings else {}
            chips = {}
            if race.timer:
                numbers = [RaceNumber(row.prefix, row.digits) for row in rows]
                chips = read_chips(self._transaction, numbers)
            yield _runners(rows, race, _CourseRecords(splits, sightings, crossings, chips))

    @reports_damage
    def _recorded_splits(
        self, rows: Sequence[Any], events: Mapping[int, Event]
    ) -> Mapping[int, list[Split]]:
        return read_recorded_splits(self._transaction, {row.id: events[row.event] for row in rows})


@reports_damage
def _runners(rows: Iterable[Any], race: _RaceRecords, course: _CourseRecords) -> list[Runner]:
    events, charities, clubs, starts, timer = race
    recorded_splits, sightings, crossings, chips = course
    runners = []
    for row in rows:
        entry = _entry(row, events, charities, clubs)
        passings = timer.passings_of(entry, chips[entry.number]) if timer else NO_PASSINGS
        outcome = outcome_that_counts(
            entry, recorded_outcome_in(row), crossings.get(entry.number, ()), starts, passings
        )
        splits: tuple[Split, ...] = ()
        if checkpoints := entry.event.checkpoints:
            noticed = times_at_checkpoints(entry.event, passings)
            if seen := sightings.get(row.id):
                noticed += times_sighted(entry.event, starts.gun_for(entry), seen)
            recorded = recorded_splits.get(row.id, ())
            splits = splits_that_count(checkpoints, recorded, noticed, passings.start or 0)
        runners.append(
            Runner(
                entry,
                typed_fields(row.typed),
                outcome,
                row.is_checked_in,
                splits,
                passings,
                stamp=stamp_of(row),
            )
        )
    return runners


def _entry(
    row: Any, events: Mapping[int, Event], charities: Mapping[int, Charity], clubs: KeptClubNames
) -> Entry:
    # In the order of `Entry`'s fields, since passing them by keyword takes twice as long.
    return Entry(
        RaceNumber(row.prefix, row.digits),
        row.name,
        _SEXES[row.sex],
        row.birth_date,
        row.age,
        _CLASSES[row.race_class],
        clubs[row.club],
        row.country,
        row.email,
        row.phone,
        row.emergency_contact,
        row.emergency_phone,
        row.wave,
        row.ranking,
        charities[row.charity] if row.charity else None,
        row.costume,
        events[row.event],
        read_category(row.category) if row.category else None,
        _extra_details(row.extra) if row.extra else (),
        row.surname,
    )


def _extra_details(stored: object) -> tuple[ExtraDetail, ...]:
    values = of_type(stored, dict)
    return tuple(ExtraDetail(heading, of_type(value, str)) for heading, value in values.items())


def recorded_outcome_in(row: Any) -> Outcome:
    """Make the typed or imported outcome that a row has, if it has one."""
    if row.sequence is None:
        return NO_OUTCOME
    return Outcome(
        RaceTime(row.milliseconds) if row.milliseconds else None,
        RaceTime(row.chip_milliseconds) if row.chip_milliseconds else None,
        _REASONS[row.reason],
        Decimal(row.miles) if row.miles else None,
        _SOURCES[row.source],
        row.sequence,
    )
