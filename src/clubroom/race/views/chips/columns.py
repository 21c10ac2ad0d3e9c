"""The columns of the lists of chips, inputs, reads, unknown chips and damaged lines."""

from collections.abc import Sequence
from pathlib import Path

from clubroom.common.domain.columns import Column, number_column, pick_columns, text_column
from clubroom.race.controller.chips.allocation import WornChip
from clubroom.race.controller.chips.following import FollowStatus
from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.controller.chips.reader_inputs import InputLine
from clubroom.race.model.chips.chip_timer import JudgedRead
from clubroom.race.model.chips.inputs import InputSummary, UnknownChip, offset_in_words
from clubroom.race.model.chips.passings import Verdict
from clubroom.race.model.chips.reader_time import DAY, reader_time_in_words
from clubroom.race.model.timing.times import RaceTime


def _when(time: int | None) -> str | None:
    return None if time is None else reader_time_in_words(time)


def _seconds(offset: int) -> float:
    return offset / 1000 if offset % 1000 else offset // 1000


def _from_the_gun(read: JudgedRead) -> str | None:
    if read.elapsed is None:
        return None
    sign = "-" if read.elapsed < 0 else ""
    return sign + RaceTime(abs(read.elapsed)).unrounded


def _time_of_day(time: int | None) -> str | None:
    """Write a reader time to the second, with no date."""
    return None if time is None else reader_time_in_words(time % DAY).partition(".")[0]


def _verdict(read: JudgedRead) -> str:
    return "✓ Counts" if read.verdict is Verdict.COUNTS else f"No: {read.verdict}"


def _state(status: FollowStatus) -> str:
    if status.is_waiting:
        return "▲ Waiting for the file"
    if status.trouble:
        return f"▲ Problem: {status.trouble}"
    return "✓ Following, with a note" if status.notices else "✓ Following"


CHIP_COLUMNS: Sequence[Column[WornChip]] = (
    number_column("number", "No.", "assignment.number"),
    text_column("chip", "Chip", "assignment.chip"),
    Column("name", "Name", lambda worn: worn.runner.name if worn.runner else None, share=1),
    Column("swapped", "Swapped at", lambda worn: _when(worn.assignment.until)),
)
INPUT_COLUMNS: Sequence[Column[InputSummary]] = (
    number_column("input", "Input", "input.serial"),
    text_column("point", "Point", "input.point"),
    text_column("file", "File", "input.file_name", share=1),
    Column("offset", "Offset", lambda each: _seconds(each.input.offset), is_number=True),
    number_column("reads", "Reads"),
    number_column("damaged_lines", "Damaged"),
    Column("first", "First read", lambda each: _when(each.first)),
    Column("last", "Last read", lambda each: _when(each.last)),
)
READ_COLUMNS: Sequence[Column[JudgedRead]] = (
    text_column("point", "Point", "input.point"),
    Column("read_at", "Reader's time", lambda read: reader_time_in_words(read.time)),
    Column("from_gun", "From the gun", _from_the_gun, is_number=True, order=lambda r: r.elapsed),
    Column("counts", "Counts", lambda read: read.verdict is Verdict.COUNTS),
    Column(
        "why_not",
        "Why not",
        lambda read: None if read.verdict is Verdict.COUNTS else str(read.verdict),
        share=1,
    ),
    text_column("chip", "Chip"),
    text_column("file", "File", "input.file_name"),
)
UNKNOWN_CHIP_COLUMNS: Sequence[Column[UnknownChip]] = (
    text_column("chip", "Chip"),
    number_column("number", "No. with no entry"),
    number_column("reads", "Reads"),
    Column("points", "Read at", lambda chip: ", ".join(chip.points), share=1),
    Column("first", "First read", lambda chip: reader_time_in_words(chip.first)),
    Column("last", "Last read", lambda chip: reader_time_in_words(chip.last)),
)
DAMAGED_LINE_COLUMNS: Sequence[Column[InputLine]] = (
    text_column("point", "Point", "input.point"),
    text_column("file", "File", "input.file_name"),
    number_column("line", "Line", "line.number"),
    text_column("text", "Text", "line.text", share=1),
    text_column("cause", "Cause", "line.cause", share=1),
)
FOLLOWED_COLUMNS: Sequence[Column[FollowedFile]] = (
    text_column("point", "Point"),
    text_column("file", "File", share=1),
    Column("offset", "Offset", lambda each: _seconds(each.offset), is_number=True),
)

# The window's lists, which have less room than a script has.
BRIEF_INPUT_COLUMNS: Sequence[Column[InputSummary]] = (
    *pick_columns(INPUT_COLUMNS, "point file"),
    Column(
        "offset",
        "Offset",
        lambda each: offset_in_words(each.input.offset),
        is_number=True,
        order=lambda each: each.input.offset,
    ),
    *pick_columns(INPUT_COLUMNS, "reads damaged_lines"),
    Column("first", "First read", lambda each: _time_of_day(each.first), is_number=True),
    Column("last", "Last read", lambda each: _time_of_day(each.last), is_number=True),
)
BRIEF_READ_COLUMNS: Sequence[Column[JudgedRead]] = (
    *pick_columns(READ_COLUMNS, "point read_at from_gun"),
    Column("verdict", "Verdict", _verdict),
    text_column("chip", "Chip", share=1),
    text_column("file", "File", "input.file_name", share=1),
)
BRIEF_UNKNOWN_CHIP_COLUMNS: Sequence[Column[UnknownChip]] = (
    *pick_columns(UNKNOWN_CHIP_COLUMNS, "chip number reads points"),
    Column("first", "First read", lambda chip: _time_of_day(chip.first), is_number=True),
    Column("last", "Last read", lambda chip: _time_of_day(chip.last), is_number=True),
)
FOLLOW_STATUS_COLUMNS: Sequence[Column[FollowStatus]] = (
    text_column("point", "Point", "followed.point"),
    Column("file", "File", lambda status: Path(status.followed.file).name, share=1),
    Column("state", "State", _state, share=2),
    number_column("reads", "Reads"),
    number_column("damaged_lines", "Damaged"),
    Column("last", "Last read", lambda status: _time_of_day(status.last_read), is_number=True),
)
