"""Typed and imported splits and accepted flags, in the database."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sql

from clubroom.common.db.appending import append_rows, columns_of
from clubroom.common.db.table_writer import row_id_of
from clubroom.common.db.tables import Columns, Row
from clubroom.common.db.transaction import Transaction
from clubroom.race.model.checkpoints.checkpoint import Checkpoint
from clubroom.race.model.checkpoints.flags import Acceptance
from clubroom.race.model.checkpoints.splits import Split
from clubroom.race.model.entries.runner import Runner
from clubroom.race.model.events.event import Event
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.times import RaceTime
from clubroom.race.storage.phones.sighting_reader import IS_OF_RUNNER
from clubroom.race.storage.tables import (
    ACCEPTED_FLAGS,
    FORMER_CHECKPOINT_NAMES,
    RUNNERS,
    SIGHTINGS,
    SPLITS,
)


class SqlSplitRepository:
    """The repository of typed and imported splits (R2, R10). It fulfils `SplitRepository`."""

    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._connection = transaction.connection

    def record(self, splits: Sequence[tuple[Runner, Split]]) -> None:
        append_rows(self._transaction, SPLITS, splits, _split_columns)

    def clear(self, runner: Runner, checkpoint: Checkpoint) -> None:
        row = _split_row(runner, checkpoint, None, TimeSource.TYPED)
        append_rows(self._transaction, SPLITS, [row], columns_of)

    def count_at(self, event: Event, checkpoint: Checkpoint) -> int:
        latest_ids = (
            sql.select(sql.func.max(SPLITS.c.id))
            .where(_conditions_at(event, checkpoint)[SPLITS])
            .group_by(SPLITS.c.runner)
            .correlate(None)
        )
        recorded = sql.select(SPLITS.c.runner).where(
            SPLITS.c.id.in_(latest_ids), SPLITS.c.milliseconds.is_not(None)
        )
        sighted = sql.select(RUNNERS.c.id).where(
            IS_OF_RUNNER,
            RUNNERS.c.event == row_id_of(event),
            SIGHTINGS.c.checkpoint == checkpoint.key,
            SIGHTINGS.c.moment.is_not(None),
        )
        query = sql.select(sql.func.count()).select_from(recorded.union(sighted).subquery())
        return self._connection.scalar(query) or 0

    def move_to_new_name(self, event: Event, old: Checkpoint, new: Checkpoint) -> None:
        # A runner who came from another event may still have splits under the new name.
        self.remove_all_at(event, new)
        for table, is_there in _conditions_at(event, old).items():
            self._connection.execute(table.update().where(is_there).values(checkpoint=new.key))
        self._forget_former_name(event, old)
        noting = FORMER_CHECKPOINT_NAMES.insert().values(
            event=row_id_of(event), former_key=old.key, former_name=old.name, checkpoint=new.key
        )
        self._connection.execute(noting)

    def former_names(self, event: Event) -> dict[str, Checkpoint]:
        is_its = FORMER_CHECKPOINT_NAMES.c.event == row_id_of(event)
        return {
            row.former_name: checkpoint
            for row in self._transaction.rows(FORMER_CHECKPOINT_NAMES, is_its)
            if (checkpoint := event.checkpoint_with_key(row.checkpoint))
        }

    def remove_all_at(self, event: Event, checkpoint: Checkpoint) -> None:
        for table, is_there in _conditions_at(event, checkpoint).items():
            self._connection.execute(table.delete().where(is_there))
        self._forget_former_name(event, checkpoint)
        if observer := self._transaction.observer:
            observer.after_removing()

    def acceptances(self) -> dict[object, set[Acceptance]]:
        by_runner: dict[object, set[Acceptance]] = defaultdict(set)
        for row in self._transaction.rows(ACCEPTED_FLAGS):
            by_runner[row.runner].add(Acceptance(row.checkpoint, row.leg_milliseconds))
        return by_runner

    def replace_acceptances(self, runner: Runner, acceptances: Sequence[Acceptance]) -> None:
        runner_id = row_id_of(runner)
        self._connection.execute(
            ACCEPTED_FLAGS.delete().where(ACCEPTED_FLAGS.c.runner == runner_id)
        )
        for key, milliseconds in acceptances:
            self._connection.execute(
                ACCEPTED_FLAGS.insert().values(
                    runner=runner_id, checkpoint=key, leg_milliseconds=milliseconds
                )
            )

    def _forget_former_name(self, event: Event, checkpoint: Checkpoint) -> None:
        """Forget that any other checkpoint had this one's name before it."""
        self._connection.execute(
            FORMER_CHECKPOINT_NAMES.delete().filter_by(
                event=row_id_of(event), former_key=checkpoint.key
            )
        )


def _conditions_at(
    event: Event, checkpoint: Checkpoint
) -> dict[sql.Table, sql.ColumnElement[bool]]:
    """Select the rows at one event's checkpoint, in each table that refers to checkpoints."""
    runner_ids = sql.select(RUNNERS.c.id).where(RUNNERS.c.event == row_id_of(event))
    in_event: dict[sql.Table, sql.ColumnElement[bool]] = {
        SPLITS: SPLITS.c.runner.in_(runner_ids),
        ACCEPTED_FLAGS: ACCEPTED_FLAGS.c.runner.in_(runner_ids),
        SIGHTINGS: runner_ids.where(IS_OF_RUNNER).exists(),
        FORMER_CHECKPOINT_NAMES: FORMER_CHECKPOINT_NAMES.c.event == row_id_of(event),
    }
    return {
        table: (table.c.checkpoint == checkpoint.key) & is_in_event
        for table, is_in_event in in_event.items()
    }


def _split_columns(splits: Sequence[tuple[Runner, Split]]) -> Columns:
    return columns_of([_split_row(runner, *split) for runner, split in splits])


def _split_row(
    runner: Runner, checkpoint: Checkpoint, time: RaceTime | None, source: TimeSource
) -> Row:
    """Make one step in the history of a runner's split. Without a time, it clears the split."""
    return {
        "runner": row_id_of(runner),
        "checkpoint": checkpoint.key,
        "milliseconds": time.milliseconds if time else None,
        "source": source.value,
    }
