"""Finding where one desk's numbers have gone in above those of a desk that had not seen them.

Numbers are in the order in which they were typed, whenever they arrive. That is wrong if one desk
was catching up with earlier finishers meanwhile, and only a person can tell whether it was.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from clubroom.race.model.timing.finish_line import FinishLine, LogEntry
from clubroom.race.model.timing.marks import Bib, ChangeKind, Tap


class LateNumbers(NamedTuple):
    """Some `late` numbers, and the `displaced` ones that have other times because of them (R2).

    The two desks are named as in the log. `rows` are all that are in doubt, counted from 0.
    `last_serial` is that of the latest entry in the log to add any of these numbers.
    """

    late: Sequence[Bib]
    displaced: Sequence[Bib]
    late_desk: str
    displaced_desk: str
    rows: range
    last_serial: int

    def moved_below(self, bibs: Sequence[Bib]) -> list[Bib]:
        """Give the late numbers the ranks that put them just below the displaced ones in a list."""
        above = self.displaced[-1].rank
        below = next((bib.rank for bib in bibs if bib.rank > above), above + 1)
        step = Fraction(below - above, len(self.late) + 1)
        return [bib._replace(rank=above + step * nth) for nth, bib in enumerate(self.late, 1)]


class _TypedNumber(NamedTuple):
    """A number in the list, with the entry in the log that added it."""

    bib: Bib
    entry: LogEntry


def first_late_numbers(line: FinishLine) -> LateNumbers | None:
    """Find the first late numbers that took times from others, unless a person has answered."""
    typed = [
        _TypedNumber(bib, entry)
        for bib in line.pairing().bibs
        if (entry := line.entry_that_typed(bib))
    ]
    answered = line.answered_up_to(ChangeKind.ORDER_OF_NUMBERS)
    for above, below in pairwise(typed):
        if below.entry.was_made_knowing(above.entry):
            continue
        if max(above.entry.serial, below.entry.serial) <= answered:
            continue
        if _has_time_of_own_scan(below.bib, line):  # Two desks that scan make many such pairs.
            continue
        found = _late_numbers_at(above, below, typed, line)
        if _has_lost_its_time(below, found.late, line):
            return found
    return None


def _late_numbers_at(
    above: _TypedNumber, below: _TypedNumber, typed: Sequence[_TypedNumber], line: FinishLine
) -> LateNumbers:
    """Gather the numbers on both sides of a place where two desks' have met unseen."""
    displaced = [
        bib
        for bib, entry in typed
        if entry.change.desk_id == below.entry.change.desk_id
        and bib >= below.bib
        and not entry.was_made_knowing(above.entry)
    ]
    late = [
        bib
        for bib, entry in typed
        if bib < displaced[-1] and not below.entry.was_made_knowing(entry)
    ]
    pairing = line.pairing()
    rows = range(pairing.row_of(late[0]), pairing.row_of(displaced[-1]) + 1)
    last_serial = max(entry.serial for entry in _entries_that_typed(late + displaced, line))
    desks = above.entry.change.desk, below.entry.change.desk
    return LateNumbers(late, displaced, *desks, rows, last_serial)


def _entries_that_typed(bibs: Sequence[Bib], line: FinishLine) -> list[LogEntry]:
    return [entry for bib in bibs if (entry := line.entry_that_typed(bib))]


def _has_time_of_own_scan(bib: Bib, line: FinishLine) -> bool:
    """Whether a number stands beside the time that scanning it took, and so is rightly placed."""
    pairing = line.pairing()
    own_time = pairing.tap_taken_by(bib)
    return own_time is not None and own_time == pairing.pair(pairing.row_of(bib)).tap


def _has_lost_its_time(number: _TypedNumber, late: Sequence[Bib], line: FinishLine) -> bool:
    """Whether a number would have another time without the late numbers and their desks' times.

    It would not if they came with as many earlier times, as when one desk took over from another.
    """
    late_desks = {entry.change.desk_id for entry in _entries_that_typed(late, line)}

    def came_with_them(tap: Tap) -> bool:
        change = line.change_that_took(tap)
        if change is None or change.desk_id not in late_desks:
            return False
        entry = line.entry_with_id(change.id)
        return entry is not None and not number.entry.was_made_knowing(entry)

    pairing = line.pairing()
    row = pairing.row_of(number.bib)
    former_row = row - sum(bib < number.bib for bib in late)
    former_taps = [tap for tap in pairing.taps if not came_with_them(tap)]
    return former_row < len(former_taps) and former_taps[former_row] != pairing.pair(row).tap
