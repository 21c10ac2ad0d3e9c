"""Runners' entries in the database."""

from collections.abc import Sequence

import sqlalchemy as sql

from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import ColumnMapper, RowMapper, Stored, row_id_of
from clubroom.common.db.tables import Columns, Row
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.progress import Progress, ignore_progress
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.storage.entries.runner_reader import RunnerReader
from clubroom.race.storage.record_rows import typed_text
from clubroom.race.storage.tables import (
    CROSSINGS,
    EXTRA_COLUMNS,
    LOST_NUMBERS,
    OUTCOMES,
    RACE_DAY,
    RUNNERS,
)

_HIGHEST_PLAIN_NUMBER = sql.select(sql.func.max(RUNNERS.c.digits)).where(RUNNERS.c.prefix == "")
_LAST_ENTRY = sql.select(sql.func.max(RUNNERS.c.revision))
_LAST_OUTCOME = sql.select(sql.func.max(OUTCOMES.c.id))


class SqlEntryRepository(SqlRepository):
    """The repository of runners (R1, R10). It saves their entries, and not their times."""

    def __init__(self, transaction: Transaction, runner_reader: RunnerReader) -> None:
        super().__init__(
            transaction,
            {
                Runner: ColumnMapper("runner", RUNNERS, _runner_columns),
                ExtraColumn: RowMapper("column", EXTRA_COLUMNS, _extra_column_row),
            },
        )
        self._reader = runner_reader

    def runners(self, progress: Progress = ignore_progress) -> list[Runner]:
        return self._reader.read_all(progress)

    def changed_since(self, revision: int, progress: Progress = ignore_progress) -> list[Runner]:
        return self._reader.read_changed_since(revision, progress)

    def extra_columns(self) -> list[ExtraColumn]:
        return [
            ExtraColumn(row.heading, row.is_medical, stamp=stamp_of(row))
            for row in self._transaction.rows(EXTRA_COLUMNS)
        ]

    def count(self) -> int:
        return self._reader.count()

    def is_anyone_checked_in(self) -> bool:
        query = sql.select(sql.exists().where(RUNNERS.c.is_checked_in))
        return bool(self._transaction.connection.scalar(query))

    def with_number(self, number: RaceNumber) -> Runner | None:
        has_number = (RUNNERS.c.prefix == number.prefix) & (RUNNERS.c.digits == number.digits)
        found = self._reader.read(has_number)
        return found[0] if found else None

    def highest_number(self) -> RaceNumber:
        worn = self._transaction.connection.scalar(_HIGHEST_PLAIN_NUMBER) or 0
        return max(RaceNumber("", worn), self.highest_reserved())

    def reserve_numbers_up_to(self, digits: int) -> None:
        statement = RACE_DAY.update().where(RACE_DAY.c.highest_number_given < digits)
        self._transaction.connection.execute(statement.values(highest_number_given=digits))

    def numbers_worn(self) -> set[RaceNumber]:
        return self._numbers_in(RUNNERS)

    def numbers_to_pass_over(self) -> set[RaceNumber]:
        timed = self._numbers_in(CROSSINGS, CROSSINGS.c.moment.is_not(None))
        return timed | self._numbers_in(LOST_NUMBERS)

    def note_lost_numbers(self, numbers: set[RaceNumber]) -> None:
        """Note that a restore took away these numbers' runners, who may still be wearing them."""
        rows = [number._asdict() for number in numbers - self._numbers_in(LOST_NUMBERS)]
        if rows:
            self._transaction.connection.execute(LOST_NUMBERS.insert(), rows)

    def highest_reserved(self) -> RaceNumber:
        return RaceNumber("", self._transaction.only_row(RACE_DAY).highest_number_given)

    def last_changes(self) -> object:
        last_entry = self._transaction.connection.scalar(_LAST_ENTRY)
        last_outcome = self._transaction.connection.scalar(_LAST_OUTCOME)
        last_rereading = self._transaction.only_row(RACE_DAY).starts_revision
        return last_entry, last_outcome, last_rereading, self.count()

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        self._free_old_numbers(
            [each for each in entities if each.stamp and isinstance(each, Runner)]
        )
        super().save_all(entities, progress)

    def _numbers_in(
        self, table: sql.Table, *conditions: sql.ColumnElement[bool]
    ) -> set[RaceNumber]:
        query = sql.select(table.c.prefix, table.c.digits).where(*conditions)
        batches = self._transaction.fetch_in_batches(query)
        return {RaceNumber(prefix, digits) for rows in batches for prefix, digits in rows}

    def _free_old_numbers(self, runners: Sequence[Runner]) -> None:
        """Park each runner whose number is changing on a negative one that nobody else has.

        The database checks that numbers are unique row by row, so two could not trade directly.
        """
        if not runners:
            return
        if observer := self._transaction.observer:
            observer.before_overwriting(RUNNERS, [row_id_of(runner) for runner in runners])
        is_renumbered = sql.or_(
            RUNNERS.c.prefix != sql.bindparam("new_prefix"),
            RUNNERS.c.digits != sql.bindparam("new_digits"),
        )
        statement = (
            RUNNERS.update()
            .where(RUNNERS.c.id == sql.bindparam("row_id"), is_renumbered)
            .values(digits=-RUNNERS.c.id)
        )
        parameters = [
            {
                "row_id": row_id_of(runner),
                "new_prefix": runner.number.prefix,
                "new_digits": runner.number.digits,
            }
            for runner in runners
        ]
        self._transaction.connection.execute(statement, parameters)


def _extra_column_row(column: ExtraColumn) -> Row:
    return {"heading": column.heading, "is_medical": column.is_medical}


def _runner_columns(runners: Sequence[Runner]) -> Columns:
    """Make a column for each field of `Entry`, converting those that need it."""
    values_by_field = zip(*(runner.details for runner in runners), strict=True)
    columns: Columns = dict(zip(Entry._fields, values_by_field, strict=True))
    columns["prefix"], columns["digits"] = zip(*columns.pop("number"), strict=True)
    # The driver is slow to see that an enum's member is text.
    columns["sex"] = [str(sex) if sex else None for sex in columns["sex"]]
    columns["race_class"] = [str(race_class) for race_class in columns["race_class"]]
    columns["charity"] = [row_id_of(each) if each else None for each in columns["charity"]]
    columns["event"] = [row_id_of(event) for event in columns["event"]]
    columns["category"] = [each.name if each else None for each in columns["category"]]
    columns["extra"] = [dict(extra) if extra else None for extra in columns["extra"]]
    columns["typed"] = [typed_text(runner.typed) for runner in runners]
    columns["is_checked_in"] = [runner.is_checked_in for runner in runners]
    return columns
