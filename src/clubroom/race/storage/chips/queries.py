"""The queries of stored chips and reads, which the chips' and the runners' repositories share."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sql

from clubroom.common.db.database import reports_damage
from clubroom.common.db.transaction import Transaction, stamp_of
from clubroom.common.domain.entity import Stamp
from clubroom.race.model.chips.assignments import ChipAssignment, chips_of
from clubroom.race.model.chips.chip_timer import ChipTimer, ReadChip
from clubroom.race.model.chips.inputs import ReaderInput
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.storage.tables import CHIP_READS, CHIPS, GUNS, READER_INPUTS, RUNNERS
from clubroom.race.storage.timing.start_reader import read_start_times

_IS_THERE_A_LIST = sql.exists().where(CHIPS.c.is_listed).correlate(None)
# The chip that is a runner's own number.
NUMBER_AS_CHIP = RUNNERS.c.prefix + sql.cast(RUNNERS.c.digits, sql.Text)
# One row for all of a chip's reads in an input, since a crossing may have dozens.
_TIMES_BY_INPUT = sql.select(
    CHIP_READS.c.chip,
    CHIP_READS.c.input,
    sql.func.aggregate_strings(sql.cast(CHIP_READS.c.time, sql.Text), " "),
).group_by(CHIP_READS.c.input, CHIP_READS.c.chip)


def is_read_of(chips: Iterable[str]) -> sql.ColumnElement[bool]:
    """Select some chips' reads. Naming every input lets the database go by the table's key."""
    return CHIP_READS.c.input.in_(sql.select(READER_INPUTS.c.id)) & CHIP_READS.c.chip.in_(chips)


def is_stored_since(revision: int) -> sql.ColumnElement[bool]:
    """Select the reads that were stored after a revision. Only changed inputs are searched."""
    changed = sql.select(READER_INPUTS.c.id).where(READER_INPUTS.c.revision > revision)
    return CHIP_READS.c.input.in_(changed) & (CHIP_READS.c.revision > revision)


def has_reads_since(revision: int) -> sql.ColumnElement[bool]:
    """Select the runners whose chips may have been read after a revision."""
    chips = sql.select(CHIP_READS.c.chip).where(is_stored_since(revision))
    numbers = sql.select(CHIPS.c.prefix, CHIPS.c.digits).where(CHIPS.c.chip.in_(chips))
    return sql.or_(
        sql.tuple_(RUNNERS.c.prefix, RUNNERS.c.digits).in_(numbers),
        ~_IS_THERE_A_LIST & NUMBER_AS_CHIP.in_(chips),
    )


def has_chip_list(transaction: Transaction) -> bool:
    """Whether any chip came from an imported list."""
    return bool(transaction.connection.scalar(sql.select(_IS_THERE_A_LIST)))


def read_inputs(transaction: Transaction) -> list[ReaderInput]:
    """Read every input, in the order in which they were added."""
    return [
        ReaderInput(row.point, row.file_name, row.clock_offset, stamp=stamp_of(row))
        for row in transaction.rows(READER_INPUTS)
    ]


@reports_damage
def read_gun_times(transaction: Transaction) -> dict[str, datetime]:
    """Read each gun's local time, by its start's key."""
    times = {}
    for row in transaction.rows(GUNS):
        here = datetime.fromtimestamp(row.moment / 1000)
        # The column can't say which of two like hours it means, when the clocks go back.
        times[row.wave] = row.local_time.replace(fold=here.fold) if row.local_time else here
    return times


def read_chip_timer(transaction: Transaction) -> ChipTimer | None:
    """Make the timer of the race's reads, if it has any input."""
    inputs = read_inputs(transaction)
    if not inputs:
        return None
    return ChipTimer(inputs, read_start_times(transaction), read_gun_times(transaction))


def read_assignments(
    transaction: Transaction, numbers: Sequence[RaceNumber]
) -> dict[RaceNumber, Sequence[ChipAssignment]]:
    """Read the chips of a few hundred numbers at most, with any that is the number itself."""
    own = defaultdict(list)
    for row in transaction.rows(CHIPS, CHIPS.c.digits.in_({each.digits for each in numbers})):
        assignment = assignment_in(row)
        own[assignment.number].append(assignment)
    is_there_a_list = has_chip_list(transaction)
    taken: set[str] = set()
    if not is_there_a_list:
        query = sql.select(CHIPS.c.chip).where(CHIPS.c.chip.in_(list(map(str, numbers))))
        taken.update(transaction.connection.scalars(query))
    return {number: chips_of(number, own[number], is_there_a_list, taken) for number in numbers}


@reports_damage
def read_chips(
    transaction: Transaction, numbers: Sequence[RaceNumber]
) -> dict[RaceNumber, list[ReadChip]]:
    """Read the chips of a few hundred numbers at most, with their reads and no others."""
    assignments = read_assignments(transaction, numbers)
    reads: dict[str, dict[int, list[int]]] = {
        each.chip: {} for chips in assignments.values() for each in chips
    }
    for rows in transaction.fetch_in_batches(_TIMES_BY_INPUT.where(is_read_of(reads))):
        for chip, serial, times in rows:
            reads[chip][serial] = list(map(int, times.split()))
    return {
        number: [ReadChip(each, reads[each.chip]) for each in chips]
        for number, chips in assignments.items()
    }


def assignment_in(row: Any) -> ChipAssignment:
    """Make the assignment that a whole row of the chips' table holds."""
    row_id, revision, chip, prefix, digits, is_listed, until = row
    number = RaceNumber(prefix, digits)
    return ChipAssignment(chip, number, is_listed, until, stamp=Stamp(row_id, revision))
