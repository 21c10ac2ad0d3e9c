"""Chips, readers' inputs and their raw reads, in the database."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import chain
from operator import itemgetter

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.repository import SqlRepository
from clubroom.common.db.table_writer import RowMapper, Stored, row_id_of
from clubroom.common.db.tables import Row
from clubroom.common.db.transaction import Transaction
from clubroom.common.domain.entity import Entity
from clubroom.common.domain.progress import Progress, ignore_progress, in_batches
from clubroom.common.domain.text import natural_order
from clubroom.race.model.chips.assignments import ChipAssignment, number_spelt_like
from clubroom.race.model.chips.chip_timer import JudgedRead
from clubroom.race.model.chips.inputs import InputSummary, ReaderInput, UnknownChip
from clubroom.race.model.chips.read_parser import DamagedLine
from clubroom.race.model.chips.reader_time import dated_spans
from clubroom.race.model.chips.reads import RawRead
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner
from clubroom.race.storage.chips.queries import (
    NUMBER_AS_CHIP,
    assignment_in,
    has_chip_list,
    is_read_of,
    read_assignments,
    read_chip_timer,
    read_chips,
    read_gun_times,
    read_inputs,
)
from clubroom.race.storage.rereading import make_desks_reread_runners
from clubroom.race.storage.tables import (
    CHIP_READS,
    CHIPS,
    DAMAGED_LINES,
    READER_INPUTS,
    RUNNERS,
)

_IS_THEIR_CHIP = sql.and_(RUNNERS.c.prefix == CHIPS.c.prefix, RUNNERS.c.digits == CHIPS.c.digits)


class SqlChipRepository(SqlRepository):
    """The repository of chips, inputs and reads (R2, R10). It fulfils `ChipRepository`."""

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(
            transaction,
            {
                ChipAssignment: RowMapper("chip", CHIPS, _chip_row),
                ReaderInput: RowMapper("reader's file", READER_INPUTS, _input_row),
            },
        )
        self._connection = transaction.connection

    def save(self, entity: Stored) -> Stored:
        is_new_input = isinstance(entity, ReaderInput) and entity.stamp is None
        if not is_new_input:  # A new input has no reads yet, and so moves nobody's time.
            make_desks_reread_runners(self._transaction)
        return super().save(entity)

    def save_all(self, entities: Sequence[Stored], progress: Progress = ignore_progress) -> None:
        if entities:
            make_desks_reread_runners(self._transaction)
        super().save_all(entities, progress)

    def remove(self, entity: Entity) -> None:
        make_desks_reread_runners(self._transaction)
        super().remove(entity)

    def assignments(self) -> list[ChipAssignment]:
        return list(map(assignment_in, self._transaction.rows(CHIPS)))

    def has_list(self) -> bool:
        return has_chip_list(self._transaction)

    def assignment_of(self, chip: str) -> ChipAssignment | None:
        rows = self._transaction.rows(CHIPS, CHIPS.c.chip == chip)
        return assignment_in(rows[0]) if rows else None

    def chips_of(self, number: RaceNumber) -> Sequence[ChipAssignment]:
        return read_assignments(self._transaction, [number])[number]

    def inputs(self) -> list[ReaderInput]:
        return read_inputs(self._transaction)

    def summary_of(self, reader_input: ReaderInput) -> InputSummary:
        time = CHIP_READS.c.time
        query = sql.select(sql.func.count(), sql.func.min(time), sql.func.max(time))
        reads, first, last = self._connection.execute(query.where(_is_in(reader_input))).one()
        times = sql.select(time).where(_is_in(reader_input))
        spans = dated_spans(first, last, lambda: self._connection.scalars(times)) if reads else []
        damaged = self._damaged_count(reader_input)
        return InputSummary(reader_input, reads, damaged, first, last, spans)

    def reads_in(self, reader_input: ReaderInput) -> set[RawRead]:
        query = sql.select(*CHIP_READS.c["chip", "time"]).where(_is_in(reader_input))
        batches = self._transaction.fetch_in_batches(query)
        return {(chip, time) for rows in batches for chip, time in rows}

    def has_read(self, reader_input: ReaderInput, read: RawRead) -> bool:
        chip, time = read
        is_that = sql.and_(
            _is_in(reader_input), CHIP_READS.c.chip == chip, CHIP_READS.c.time == time
        )
        return bool(self._transaction.rows(CHIP_READS, is_that))

    def add_reads(
        self,
        reader_input: ReaderInput,
        reads: Collection[RawRead],
        progress: Progress = ignore_progress,
    ) -> None:
        if not reads:
            return
        self._mark_as_changed(reader_input)
        # Written out, and in the chips' order, this takes a fifth of the time of `table.insert()`.
        mark = "?" if self._connection.dialect.paramstyle == "qmark" else "%s"
        one_row = f"({mark}, {mark}, {row_id_of(reader_input)}, {self._transaction.revision})"
        for batch in in_batches(sorted(reads, key=itemgetter(0)), progress):
            self._connection.exec_driver_sql(
                f"INSERT INTO {CHIP_READS.name} (chip, time, input, revision) "
                f"VALUES {', '.join([one_row] * len(batch))} ON CONFLICT DO NOTHING",
                tuple(chain.from_iterable(batch)),
            )

    def damaged_lines(self, reader_input: ReaderInput) -> list[DamagedLine]:
        rows = self._transaction.rows(DAMAGED_LINES, DAMAGED_LINES.c.owner == reader_input.serial)
        return [DamagedLine(row.line, row.text, row.cause) for row in rows]

    def replace_damaged_lines(
        self, reader_input: ReaderInput, lines: Sequence[DamagedLine]
    ) -> None:
        self._mark_as_changed(reader_input)
        owner = row_id_of(reader_input)
        self._connection.execute(DAMAGED_LINES.delete().where(DAMAGED_LINES.c.owner == owner))
        rows = [
            {"owner": owner, "position": position, "line": number, "text": text, "cause": cause}
            for position, (number, text, cause) in enumerate(lines)
        ]
        if rows:
            self._connection.execute(DAMAGED_LINES.insert(), rows)

    @reports_damage
    def judged_reads(self, runner: Runner) -> list[JudgedRead]:
        timer = read_chip_timer(self._transaction)
        if timer is None:
            return []
        chips = read_chips(self._transaction, [runner.number])[runner.number]
        return timer.judge(runner.details, chips)

    @reports_damage
    def unknown_chips(self, read_by: ReaderInput | None = None) -> list[UnknownChip]:
        is_there_a_list = self.has_list()
        known = sql.select(CHIPS.c.chip).join(RUNNERS, _IS_THEIR_CHIP)
        # Grouping follows the table's own order, and leaves far fewer chips to compare.
        read = sql.select(CHIP_READS.c.chip).group_by(CHIP_READS.c.input, CHIP_READS.c.chip)
        if read_by:
            read = read.where(_is_in(read_by))
        unknown = set(self._connection.scalars(read.except_(known)))
        if unknown and not is_there_a_list:
            as_numbers = sql.select(NUMBER_AS_CHIP).except_(sql.select(CHIPS.c.chip))
            unknown.difference_update(self._connection.scalars(as_numbers))
        points = {each.serial: each.point for each in self.inputs()}
        return [
            chip
            for batch in in_batches(sorted(unknown, key=natural_order), ignore_progress)
            for chip in self._describe(batch, points, may_be_numbers=not is_there_a_list)
        ]

    def gun_times(self) -> dict[str, datetime]:
        return read_gun_times(self._transaction)

    def _describe(
        self, chips: Sequence[str], points: dict[int, str], may_be_numbers: bool
    ) -> list[UnknownChip]:
        assigned = map(assignment_in, self._transaction.rows(CHIPS, CHIPS.c.chip.in_(chips)))
        numbers = {each.chip: each.number for each in assigned}
        # A set, since a shared mat's reads are stored at each of its points.
        times, read_at = defaultdict(set), defaultdict(set)
        for serial, chip, time, _ in self._transaction.rows(CHIP_READS, is_read_of(chips)):
            times[chip].add(time)
            read_at[chip].add(points[serial])
        return [
            UnknownChip(
                chip,
                numbers.get(chip) or (number_spelt_like(chip) if may_be_numbers else None),
                reads=len(times[chip]),
                points=tuple(sorted(read_at[chip])),
                first=min(times[chip]),
                last=max(times[chip]),
            )
            for chip in chips
        ]

    def _damaged_count(self, reader_input: ReaderInput) -> int:
        query = sql.select(sql.func.count()).where(DAMAGED_LINES.c.owner == reader_input.serial)
        return self._connection.scalar(query) or 0

    def _mark_as_changed(self, reader_input: ReaderInput) -> None:
        """Give an input this revision, so that an import's undo knows of what it has gained."""
        row_id = row_id_of(reader_input)
        if observer := self._transaction.observer:
            observer.before_overwriting(READER_INPUTS, [row_id])
        update = READER_INPUTS.update().where(READER_INPUTS.c.id == row_id)
        self._connection.execute(update.values(revision=self._transaction.revision))


def _is_in(reader_input: ReaderInput) -> sql.ColumnElement[bool]:
    return CHIP_READS.c.input == row_id_of(reader_input)


def _chip_row(assignment: ChipAssignment) -> Row:
    return {
        "chip": assignment.chip,
        "prefix": assignment.number.prefix,
        "digits": assignment.number.digits,
        "is_listed": assignment.is_listed,
        "until": assignment.until,
    }


def _input_row(reader_input: ReaderInput) -> Row:
    return {
        "point": reader_input.point,
        "file_name": reader_input.file_name,
        "clock_offset": reader_input.offset,
    }
