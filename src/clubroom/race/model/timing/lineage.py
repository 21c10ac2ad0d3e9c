"""Telling a race that has been rescued or moved from a copy of it, and from next year's.

A computer keeps every change that it has made or seen, at every place where it had the race open.
`sort_out` decides which of them the database that is now open should have.
"""

from collections.abc import Container, Sequence
from datetime import date
from typing import NamedTuple

from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.marks import Change, ChangeKind

_MILLISECONDS_IN_A_DAY = 86_400_000


class Replacement(NamedTuple):
    """One move or restore of a race to a new place, in milliseconds by the time of day.

    The race was put there at `made_at`, as it had been at `as_of`. Any other place that was set up
    between those two moments has been given up for this one.
    """

    as_of: int
    made_at: int


class Lineage(NamedTuple):
    """The identity of one finish line, which goes with it when it is moved or restored (R10).

    `replacements` has each such step on the way to this place. A copy gets another `id`, which
    begins with its original's.
    """

    id: str
    replacements: tuple[Replacement, ...] = ()

    @property
    def generation(self) -> int:
        """When the race was put in this place, or 0 if this is its first."""
        return self.replacements[-1].made_at if self.replacements else 0

    def for_copy(self, mark: str) -> "Lineage":
        """Make the lineage of a copy. `mark` tells it from any other copy."""
        return Lineage(f"{self.id}/{mark}")

    def is_copy_of(self, other: "Lineage") -> bool:
        return self.id.startswith(f"{other.id}/")

    def descends_from(self, other: "Lineage | None") -> bool:
        """Whether the other is this very place, or one that the race passed through to get here."""
        if other is None or other.id != self.id:
            return False
        return self.replacements[: len(other.replacements)] == other.replacements

    def replaces(self, other: "Lineage | None") -> bool:
        """Whether the other place was set up after the backup that this one comes from."""
        if other is None or other.id != self.id:
            return False
        return any(each.as_of <= other.generation < each.made_at for each in self.replacements)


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
        if not _is_related(record, race):
            lacking = [change for change in lacking if change.id not in stored_somewhere]
        may_belong = _may_belong(record, race, lacking, stored_somewhere)
        dates_with_losses = {each.race_date for each in lacking if each.id in stored_somewhere}
        for change in lacking:
            has_lost_changes = change.race_date in dates_with_losses
            has_another_date = change.race_date not in (None, race.date)
            is_old = now - change.moment > _MILLISECONDS_IN_A_DAY
            signs_of_another_year = sum([has_lost_changes, has_another_date, is_old])
            if may_belong and signs_of_another_year < 2:
                to_send[change.id] = change
            else:
                in_doubt[change.id] = change
    undecided = [change for change in in_doubt.values() if change.id not in to_send]
    return SortedChanges(list(to_send.values()), undecided)


def _is_related(record: PlaceRecord, race: OpenRace) -> bool:
    """Whether a place held this same finish line, or one that it was copied from in mid-race.

    Such a copy may be a spare, so it is told what its original has. The original ignores it.
    """
    if record.is_here or (record.lineage is not None and record.lineage.id == race.lineage.id):
        return True
    if record.lineage is not None and not race.lineage.is_copy_of(record.lineage):
        return False
    start = race.line.first_start
    return start is not None and any(change.id == start.id for change in record.seen)


def _may_belong(
    record: PlaceRecord, race: OpenRace, lacking: Sequence[Change], stored: Container[str]
) -> bool:
    """Whether the race has gone on from a place, so that its changes can be sent unasked."""
    if record.is_here or race.lineage.descends_from(record.lineage):
        return True
    if race.lineage.replaces(record.lineage):
        # A place where the finish line was cleared was only for trying things out.
        return not any(change.kind is ChangeKind.CLEAR for change in lacking)
    if any(change.id in stored for change in lacking):
        return False
    # A file that was moved by hand has all that was seen in it, and lacks only what was unsent.
    if not record.seen:
        return not race.line.log
    return all(map(race.line.has, record.seen))
