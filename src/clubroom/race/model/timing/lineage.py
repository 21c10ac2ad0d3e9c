"""Telling a race that has been rescued or moved from a copy of it, and from next year's.

A computer keeps every change that it has made or seen, at every place where it had the race open.
`sort_out` decides which of them the database that is now open should have.
"""

from collections.abc import Container, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change

_MILLISECONDS_IN_A_DAY = 86_400_000


class Lineage(NamedTuple):
    """The identity of one finish line, which goes with it when it is moved or restored (R10).

    Each move or restore to a new place raises `generation`. A copy gets another `id`.
    """

    id: str
    generation: int

    def goes_on_from(self, other: "Lineage | None") -> bool:
        """Whether this is the same finish line as the other, and is not an earlier state of it."""
        return other is not None and other.id == self.id and other.generation <= self.generation


class OpenRace(NamedTuple):
    """The race in the database that is open, with its finish line as stored."""

    lineage: Lineage
    date: date
    line: FinishLine


class PlaceRecord(NamedTuple):
    """What this computer has kept of the race at one file or server.

    `seen` is all that it saw in the log there, and `made` is its own changes, sent or not.
    `lineage` is None if it is not known. `is_here` says that this is the place which is open.
    """

    lineage: Lineage | None
    is_here: bool
    seen: Sequence[Change]
    made: Sequence[Change]


class SortedChanges(NamedTuple):
    """The changes that a database lacks, as those to send and those to ask the operator about."""

    to_send: list[Change]
    in_doubt: list[Change]


def sort_out(
    records: Sequence[PlaceRecord], race: OpenRace, dismissed: Container[str], now: int
) -> SortedChanges:
    """Decide what to do with each change that this computer knows and the log lacks (R10).

    Those that belong to a separate copy of the race, or that were `dismissed`, are in neither list.
    """
    stored_somewhere = {change.id for record in records for change in record.seen}
    to_send: dict[str, Change] = {}
    in_doubt: dict[str, Change] = {}
    for record in records:
        lacking = [
            change
            for change in (*record.seen, *record.made)
            if not race.line.has(change) and change.id not in dismissed
        ]
        is_same_line = record.lineage is not None and record.lineage.id == race.lineage.id
        if record.is_here or race.lineage.goes_on_from(record.lineage):
            may_belong = True
        elif is_same_line:  # This database is the one that was replaced.
            may_belong = False
        else:
            lacking = [change for change in lacking if change.id not in stored_somewhere]
            may_belong = _looks_moved(record, race.line)

        dates_with_losses = {each.race_date for each in lacking if each.id in stored_somewhere}
        for change in lacking:
            signs_of_another_year = (
                change.race_date in dates_with_losses,
                change.race_date not in (None, race.date),
                now - change.moment > _MILLISECONDS_IN_A_DAY,
            )
            if may_belong and sum(signs_of_another_year) < 2:
                to_send[change.id] = change
            else:
                in_doubt[change.id] = change
    undecided = [change for change in in_doubt.values() if change.id not in to_send]
    return SortedChanges(list(to_send.values()), undecided)


def _looks_moved(record: PlaceRecord, line: FinishLine) -> bool:
    """Whether a log goes on from the one that was seen at another place, as a moved file's does."""
    if not record.seen:
        return not line.log
    return all(map(line.has, record.seen))
