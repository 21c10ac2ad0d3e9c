"""Importing a stopwatch's times, and a list of numbers."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from secrets import token_hex
from typing import NamedTuple, TypeVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted, quoted
from clubroom.race.controller.imports.report import ImportReport
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.model.timing.marks import Bib, Change, Mark, Tap
from clubroom.race.model.timing.outcome import TimeSource
from clubroom.race.model.timing.stopwatch import number_in_line, time_in_line
from clubroom.race.model.timing.times import TimeUnit

Value = TypeVar("Value")
# Each line that is not blank, with its number.
Lines = Sequence[tuple[int, str]]


class ImportedLists(NamedTuple):
    times: Sequence[int] | None = None
    numbers: Sequence[str] | None = None


def read_times(lines: Lines, unit: TimeUnit | None = None, are_laps: bool = False) -> list[int]:
    """In milliseconds. A stopwatch may list them from the first or from the last."""
    times = [
        each.milliseconds for each in _read(lines, "time", lambda line, _: time_in_line(line, unit))
    ]
    if are_laps:
        return list(accumulate(times))
    if sorted(times) not in (times, times[::-1]):
        raise ClubroomError(
            "The times go neither up nor down, so they may be laps.",
            "Say that they are laps, listed from the first, or put them in order.",
        )
    return sorted(times)


def read_numbers(lines: Lines) -> list[str]:
    return _read(lines, "number", number_in_line)


def import_lists(finish: FinishLineSession, lists: ImportedLists) -> Change:
    """Each replaces the one imported before. One never given is the finish line's (R2)."""
    before, (times, numbers) = finish.line.pairing(TimeSource.STOPWATCH), lists
    removed: list[Mark] = []
    added: list[Mark] = []
    words = []
    if times is not None:
        removed += before.own_taps
        added += (Tap(each, token_hex(8), TimeSource.STOPWATCH) for each in times)
        words.append(counted(len(times), "time"))
    if numbers is not None:
        removed += before.own_bibs
        added += (
            Bib(n, token_hex(8), TimeSource.STOPWATCH, each) for n, each in enumerate(numbers)
        )
        words.append(counted(len(numbers), "number"))
    return finish.record(f"Imported {' and '.join(words)}", removed, added)


def _read(lines: Lines, what: str, read: Callable[[str, int], Value | None]) -> list[Value]:
    """Lines before the first value and after the last are titles. One between them is a fault."""
    values: list[Value] = []
    report, passed, position = ImportReport(), [], 1
    for number, line in lines:
        try:
            if (value := read(line, position)) is None:
                passed += [(number, line)] * (position > 1)
                continue
            values.append(value)
        except ClubroomError as error:
            report.refuse(number, error)
        for gap, text in passed:
            report.refuse(gap, ClubroomError(f"{quoted(text)} is no {what}.", "Mend or remove it."))
        passed, position = [], position + 1
    report.raise_faults()
    if not values:
        raise ClubroomError(f"There is no {what} in the file.", "Check that it is the right one.")
    return values
