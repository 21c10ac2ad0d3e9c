"""The import of a stopwatch's list of times, and of a list of numbers to pair with them.

These files are bare lists with no headings, so they do not go through `Importer`.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from secrets import token_hex
from typing import NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted
from clubroom.race.controller.imports.ports import NumberedLine
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.marks import Bib, Change, Mark, Tap
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.stopwatch import number_in_line, time_in_line
from clubroom.race.model.timing.times import TimeUnit

Value = TypeVar("Value")
# The lines of a file that are not blank.
Lines = Sequence[NumberedLine]

_MARK_ID_BYTES = 8


class ImportedLists(NamedTuple):
    """Finishers' times in milliseconds and their numbers, each in finishing order.

    None stands for a list that is not being imported this time.
    """

    times: Sequence[int] | None = None
    numbers: Sequence[str] | None = None


def read_times(lines: Lines, unit: TimeUnit | None = None, are_laps: bool = False) -> list[int]:
    """Read a stopwatch's list as milliseconds since its start, with the earliest first.

    Running totals may be listed from the first or from the last. Laps are added up.
    """
    race_times = _read_list(lines, "time", lambda text, _position: time_in_line(text, unit))
    times = [time.milliseconds for time in race_times]
    if are_laps:
        return list(accumulate(times))
    rising = sorted(times)
    if times not in (rising, rising[::-1]):
        raise ClubroomError(
            "The times go neither up nor down, so they may be laps.",
            "Say that they are laps, listed from the first, or put them in order.",
        )
    return rising


def read_numbers(lines: Lines) -> list[str]:
    """Read a list of race numbers, in which ? stands for a finisher whose number is unknown."""
    return _read_list(lines, "number", number_in_line)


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


def _read_list(
    lines: Lines, noun: str, read_line: Callable[[str, int], Value | None]
) -> list[Value]:
    """Read one value from each line, and report all the faulty lines at once.

    `read_line` is given a line's text and its position in the list, and returns None if the line
    holds no value. Before the first value or after the last, such a line is a title. Between two
    values it is a fault, since skipping it could give every later finisher the wrong time.
    """
    report = ImportReport()
    values: list[Value] = []
    position = 1
    skipped_since_last_value: list[NumberedLine] = []
    for line, text in lines:
        try:
            value = read_line(text, position)
        except ClubroomError as error:
            report.refuse(line, error)
        else:
            if value is None:
                if position > 1:
                    skipped_since_last_value.append((line, text))
                continue
            values.append(value)
        for skipped_line, skipped_text in skipped_since_last_value:
            cause = f"{quoted(skipped_text)} is no {noun}."
            report.refuse(skipped_line, ClubroomError(cause, "Mend or remove it."))
        skipped_since_last_value.clear()
        position += 1
    report.raise_if_faulty()
    if not values:
        raise ClubroomError(f"There is no {noun} in the file.", "Check that it is the right one.")
    return values
