"""Looking up runners and volunteers for a phone, which is told only what its job needs."""

import re
from collections.abc import Sequence
from datetime import datetime
from itertools import islice
from threading import Lock
from typing import NamedTuple

from clubroom.common.domain.text import searchable
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.model.entries.extra import ExtraColumn
from clubroom.race.model.entries.runner import Runner

_SHIRT_WORDS = re.compile(r"shirt|\btee\b|^size$")


class RunnerCard(NamedTuple):
    """All that a phone may learn of a runner."""

    number: str
    name: str
    event: str
    shirt: str | None
    is_checked_in: bool


class ShiftCard(NamedTuple):
    """One of a volunteer's shifts, and when they signed in for it."""

    serial: int
    type: str
    place: str
    start: datetime
    hours: str
    signed_in: datetime | None


class VolunteerCard(NamedTuple):
    """All that a phone may learn of a volunteer."""

    serial: int
    name: str
    shifts: list[ShiftCard]


class PhoneDirectory:
    """The use cases that find runners (R1) and volunteers' shifts (R8) from a phone.

    Only names and numbers are searched, so a search can't be used to probe any other detail.
    """

    def __init__(self, store: RaceStore, roster: Roster) -> None:
        self._store = store
        self._roster = roster
        self._lock = Lock()
        self._searchable_names: dict[str, str] = {}

    def runners(self, query: str, most: int) -> list[RunnerCard]:
        """Find runners by the start of a number or by words of a name, an exact number first."""
        words = searchable(query).split()
        if not words:
            return []
        # Each search would otherwise take a turn at the processor from the finish line's phones.
        with self._lock:
            roster = self._roster.refresh()
            found = [runner for runner in roster.unsorted_runners if self._matches(runner, words)]
        found.sort(key=lambda runner: (str(runner.number).lower() != words[0], runner.number))
        shirts = _shirt_column(roster.extra_columns)
        return [
            RunnerCard(
                str(runner.number),
                runner.name,
                runner.event.name,
                shirts.value_in(runner.details.extra) if shirts else None,
                runner.is_checked_in,
            )
            for runner in found[:most]
        ]

    def volunteers(self, query: str, most: int) -> list[VolunteerCard]:
        """Find volunteers by words of their names, each with their shifts."""
        words = searchable(query).split()
        if not words:
            return []
        with self._store.reading() as work:
            rota = work.volunteers.rota()
            sign_ins = work.phones.sign_ins(rota)
        times = {(each.volunteer.serial, each.shift.serial): each.time for each in sign_ins}
        found = (each for each in rota.volunteers if _has_all(searchable(each.name), words))
        cards = []
        for volunteer in islice(found, most):
            shifts = [
                ShiftCard(
                    shift.serial,
                    shift.type.name,
                    shift.place,
                    shift.start,
                    shift.hours,
                    times.get((volunteer.serial, shift.serial)),
                )
                for shift in rota.schedule_of(volunteer)
            ]
            cards.append(VolunteerCard(volunteer.serial, volunteer.name, shifts))
        return cards

    def _matches(self, runner: Runner, words: Sequence[str]) -> bool:
        if len(words) == 1 and str(runner.number).lower().startswith(words[0]):
            return True
        if runner.name not in self._searchable_names:
            self._searchable_names[runner.name] = searchable(runner.name)
        return _has_all(self._searchable_names[runner.name], words)


def _has_all(text: str, words: Sequence[str]) -> bool:
    return all(word in text for word in words)


def _shirt_column(columns: Sequence[ExtraColumn]) -> ExtraColumn | None:
    for column in columns:
        if not column.is_medical and _SHIRT_WORDS.search(searchable(column.heading)):
            return column
    return None
