"""Giving chips to race numbers at the desk, and swapping them on the day."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import NamedTuple

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError, field_error
from clubroom.race.controller.entries.lookup import runner_wearing
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.chips.assignments import ChipAssignment, number_spelt_like
from clubroom.race.model.chips.reader_time import reader_time_of
from clubroom.race.model.entries.numbers import RaceNumber
from clubroom.race.model.entries.runner import Runner

# A race may run past midnight.
_LONGEST_NIGHT = timedelta(hours=12)


class WornChip(NamedTuple):
    """A chip, with the runner who wears its number, if anyone is entered under it."""

    assignment: ChipAssignment
    runner: Runner | None


class ChipAllocation:
    """The use cases that say which chips a number has (R2). A chip stays with its number."""

    def __init__(self, store: RaceStore, roster: Roster, now: Callable[[], datetime]) -> None:
        self._store = store
        self._roster = roster
        self._now = now

    def numbers_worn(self) -> set[RaceNumber]:
        """List the entered runners' numbers, by which a `ChipImport` may tell its columns apart."""
        with self._store.reading() as work:
            return work.entries.numbers_worn()

    def chips(self) -> list[WornChip]:
        """List every chip that was imported or given out, in order of number."""
        with self._store.reading() as work:
            assignments = sorted(work.chips.assignments(), key=lambda each: each.number)
        runners = {each.number: each for each in self._roster.refresh().unsorted_runners}
        return [WornChip(each, runners.get(each.number)) for each in assignments]

    def has_list(self) -> bool:
        """Whether a list of chips has been imported."""
        with self._store.reading() as work:
            return work.chips.has_list()

    def chips_of(self, number: RaceNumber) -> Sequence[ChipAssignment]:
        """List a number's chips. With no imported list, one of them is the number itself."""
        with self._store.reading() as work:
            return work.chips.chips_of(number)

    def give(self, number: RaceNumber, chip: str) -> None:
        """Give a runner one more chip, all of whose reads count for them."""
        with self._store.changing() as work:
            _give(work, number, chip)

    def swap(
        self, number: RaceNumber, chip: str, at: datetime | time | None = None
    ) -> list[ChipAssignment]:
        """Give a runner a chip in place of those that they have, and return those.

        The old chips' reads count until the swap, which is now unless `at` says otherwise.
        All of the new chip's reads count.
        """
        until = reader_time_of(self._now() if at is None else at)
        with self._store.changing() as work:
            _give(work, number, chip)
            if at is None:
                _require_race_day(self._now(), work.chips.gun_times().values())
            in_use = [each for each in work.chips.chips_of(number) if each.until is None]
            return [
                work.chips.save(replace(each, until=until)) for each in in_use if each.chip != chip
            ]

    def remove(self, chip: str) -> ChipAssignment:
        """Take a chip from its number, so that none of its reads count. They stay on record."""
        with self._store.changing() as work:
            assignment = work.chips.assignment_of(chip)
            if assignment is None:
                raise ClubroomError(f"Chip {chip} has been given to no number.", "Check it.")
            work.chips.remove(assignment)
            return assignment


def _require_race_day(now: datetime, guns: Iterable[datetime]) -> None:
    """Refuse to take the present for the time of a swap, if the race is on another day."""
    gun = min(guns, key=lambda each: abs(now - each), default=None)
    if gun and now.date() != gun.date() and abs(now - gun) > _LONGEST_NIGHT:
        raise field_error(
            "at",
            f"The start is on {date_in_words(gun.date())}, which is not today.",
            f"Say when the chip was swapped, as with “--at {gun:%H:%M}”.",
        )


def _give(work: UnitOfWork, number: RaceNumber, chip: str) -> None:
    runner_wearing(work, number)
    assignment = work.chips.assignment_of(chip) or _as_a_runners_number(work, chip)
    if assignment is None:
        work.chips.save(ChipAssignment(chip, number))
    elif assignment.number != number:
        remedy = "Take it from that number first, or choose another."
        if assignment.stamp is None:
            remedy = "Choose another, or import a list of chips."
        raise field_error("chip", f"Chip {chip} belongs to number {assignment.number}.", remedy)
    elif assignment.until is not None:
        work.chips.save(replace(assignment, until=None))


def _as_a_runners_number(work: UnitOfWork, chip: str) -> ChipAssignment | None:
    """Find the runner's chip that this is by being their number, in a race with no list."""
    number = number_spelt_like(chip)
    if number is None or work.entries.with_number(number) is None:
        return None
    return next((each for each in work.chips.chips_of(number) if each.chip == chip), None)
