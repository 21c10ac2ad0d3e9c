"""The import of a stopwatch's list of times, and of a list of numbers to pair with them.

These files are bare lists with no headings, so they do not go through `Importer`.
"""

from collections.abc import Callable, Collection, Sequence
from secrets import token_hex
from typing import NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted, some_of
from clubroom.common.imports.report import ImportReport
from clubroom.common.imports.sheet import NumberedLine
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.laps import finish_times, line_of_total
from clubroom.race.model.timing.marks import Bib, Change, Mark, Tap
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.stopwatch import (
    has_time,
    is_lap_with_sign,
    is_number_with_sign,
    looks_like_comment,
    number_in_line,
    plain_line,
    starts_timer_file,
    timed_line,
    without_time_of_day,
)
from clubroom.race.model.timing.times import TimeUnit
from clubroom.race.model.timing.token_scans import (
    is_list_of_scans,
    numbers_in_token_order,
    scan_in_line,
    starts_scanner_file,
)

Value = TypeVar("Value")
# The lines of a file that are not blank.
Lines = Sequence[NumberedLine]

_MARK_ID_BYTES = 8


class ImportedLists(NamedTuple):
    """Finishers' times in milliseconds and their numbers, each in finishing order.

    None stands for a list that is not being imported this time. `notices` tell the user what was
    assumed or left out in reading them.
    """

    times: Sequence[int] | None = None
    numbers: Sequence[str] | None = None
    notices: Sequence[str] = ()


def read_times(lines: Lines, unit: TimeUnit | None = None, are_laps: bool = False) -> ImportedLists:
    """Read a stopwatch's list as milliseconds since its start, with the earliest first.

    It may hold laps or running totals, listed from the first or from the last.
    """
    notices: list[str] = []
    lines = _stopwatch_lines(_plain_lines(lines), notices)
    report = ImportReport()
    timed = _values_by_line(lines, lambda text, _position: timed_line(text, unit), report)
    total_line = line_of_total(timed)
    total = timed.pop(total_line).time if total_line else None
    _check_list(lines, timed.keys(), "time", report)
    times = finish_times(list(timed.values()), total, are_laps, notices)
    if not times:
        raise _nothing_found_error("time")
    return ImportedLists(times=times, notices=notices)


def read_numbers(lines: Lines) -> ImportedLists:
    """Read a list of race numbers or a scanner's list of tokens. ? stands for someone unknown."""
    lines = _plain_lines(lines)
    signed = {line for line, text in lines if is_number_with_sign(text)}
    lines = _without_comments(lines, kept=signed)
    if is_list_of_scans([text for _, text in lines]):
        return _read_scans(lines)
    report = ImportReport()
    numbers = _values_by_line(lines, number_in_line, report)
    _check_list(lines, numbers.keys(), "number", report)
    return ImportedLists(numbers=list(numbers.values()))


def import_lists(line_session: FinishLineSession, lists: ImportedLists) -> Change:
    """Record the lists in the finish line's log, each in place of the one imported before.

    A list that has never been imported is borrowed from the finish line's own (R2).
    """
    source = TimeSource.STOPWATCH
    pairing = line_session.line.pairing(source)
    removed: list[Mark] = []
    added: list[Mark] = []
    counts = []
    if lists.times is not None:
        removed.extend(pairing.own_taps)
        for moment in lists.times:
            added.append(Tap(moment, token_hex(_MARK_ID_BYTES), source))
        counts.append(counted(len(lists.times), "time"))
    if lists.numbers is not None:
        removed.extend(pairing.own_bibs)
        for rank, number in enumerate(lists.numbers):
            added.append(Bib(rank, token_hex(_MARK_ID_BYTES), source, number))
        counts.append(counted(len(lists.numbers), "number"))
    return line_session.record(f"Imported {' and '.join(counts)}", removed, added)


def _plain_lines(lines: Lines) -> Lines:
    plain = [(line, plain_line(text)) for line, text in lines]
    return [(line, text) for line, text in plain if text]


def _without_comments(lines: Lines, kept: Collection[int]) -> Lines:
    """Leave out the lines that begin with #, except for those whose line numbers are `kept`."""
    return [(line, text) for line, text in lines if line in kept or not looks_like_comment(text)]


def _stopwatch_lines(lines: Lines, notices: list[str]) -> Lines:
    """Leave out a stopwatch's comments, and the times of day in a file from parkrun's timer."""
    # Some stopwatches number every lap with a #. Among other laps, such a one was commented out.
    signed = [line for line, text in lines if is_lap_with_sign(text)]
    unsigned = _without_comments(lines, kept=())
    if len(signed) >= sum(1 for _, text in unsigned if has_time(text)):
        return _without_comments(lines, kept=set(signed))
    if signed:
        notices.append(_left_out_notice(signed, "a comment"))

    timer_files = sum(1 for _, text in lines if starts_timer_file(text))
    if timer_files > 1:
        raise ClubroomError("The file has the times of several timers.", "Import only one's.")
    if timer_files:
        return [(line, without_time_of_day(text)) for line, text in unsigned]
    return unsigned


def _read_scans(lines: Lines) -> ImportedLists:
    """Read a scanner's list. A stray barcode is no fault here, since it can't move anyone."""
    report = ImportReport()
    scans = []
    strays = []
    for line, text in lines:
        if starts_scanner_file(text):
            continue
        try:
            if scan := scan_in_line(text):
                scans.append(scan)
            elif any(map(str.isdigit, text)):
                strays.append(line)
        except ClubroomError as error:
            report.refuse(line, error)
    report.raise_if_faulty()
    notices: list[str] = []
    numbers = numbers_in_token_order(scans, notices)
    if strays:
        notices.append(_left_out_notice(strays, "neither an athlete nor a token"))
    return ImportedLists(numbers=numbers, notices=notices)


def _left_out_notice(line_numbers: Sequence[int], reason: str) -> str:
    noun = "line" if len(line_numbers) == 1 else "lines"
    return f"Left out, as {reason}: {noun} {some_of(line_numbers, 10)}."


def _nothing_found_error(noun: str) -> ClubroomError:
    return ClubroomError(f"There is no {noun} in the file.", "Check that it is the right one.")


def _values_by_line(
    lines: Lines, read_line: Callable[[str, int], Value | None], report: ImportReport
) -> dict[int, Value]:
    """Read the value in each line that has one, and refuse those that can't be read.

    `read_line` is given a line's text and its position in the list, and returns None if the line
    holds no value.
    """
    values = {}
    position = 1
    for line, text in lines:
        try:
            value = read_line(text, position)
        except ClubroomError as error:
            report.refuse(line, error)
        else:
            if value is None:
                continue
            values[line] = value
        position += 1
    return values


def _check_list(
    lines: Lines, with_values: Collection[int], noun: str, report: ImportReport
) -> None:
    """Raise all of a list's faults at once, or refuse it for being empty.

    Before the first value or after the last, a line that has none is a title. Between two values
    it is a fault, since skipping it could give every later finisher the wrong time.
    """
    in_list = [line for line, _ in lines if line in with_values or report.is_refused(line)]
    if not in_list:
        raise _nothing_found_error(noun)
    for line, text in lines:
        is_skipped = line not in with_values and not report.is_refused(line)
        if is_skipped and in_list[0] < line < in_list[-1]:
            cause = f"{quoted(text)} is no {noun}."
            report.refuse(line, ClubroomError(cause, "Mend or remove it."))
    report.raise_if_faulty()
