"""Exchanging the finish line's changes between one desk and the database."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.lineage import OpenRace
from clubroom.race.model.timing.marks import Change


class LogUpdate(NamedTuple):
    """A piece of the stored log: the changes that follow its first `start` entries.

    One that starts at 0 takes the place of all that a desk knew before.
    """

    start: int
    changes: Sequence[Change]


class Fetched(NamedTuple):
    """The result of a fetch: the race, and the highest number that it has given out."""

    race: OpenRace
    highest_number: int


class LogSynchroniser:
    """The sender of changes to the stored log, and the fetcher of all other desks' (R10).

    It stores each change exactly once, however often it is offered. It keeps its own copy of the
    finish line as stored, from which it works out the crossings and starts that results read.
    """

    def __init__(
        self,
        store: RaceStore,
        time_of_day: Callable[[int], datetime],
        on_replaced: Callable[[], None] = lambda: None,
    ) -> None:
        """`time_of_day` tells a moment by this desk's clock, to be stored with each new start.

        `on_replaced` is called when the database turns out to be another copy of the race.
        """
        self._time_of_day = time_of_day
        self._on_replaced = on_replaced
        self._store = store
        self._stored_line = FinishLine()
        self._entries_returned: int | None = None
        self._fetched: Fetched | None = None
        self._revision: int | None = None
        self._times_replaced = 0

    @property
    def stored_line(self) -> FinishLine:
        """The finish line as the database had it at the latest `fetch` or `send`."""
        return self._stored_line

    @property
    def times_replaced(self) -> int:
        """How often the log has turned out to be another, as when an older copy is put back."""
        return self._times_replaced

    def fetch(self) -> Fetched:
        """Bring `stored_line` up to date, without holding up other desks."""
        with self._store.reading() as work:
            is_same_log = self._read_log(work)
            if self._fetched is None or not is_same_log or work.revision != self._revision:
                race_date = work.settings.race().date
                race = OpenRace(work.finish_log.lineage(), race_date, self._stored_line)
                self._fetched = Fetched(race, work.entries.highest_number().digits)
                self._revision = work.revision
        return self._fetched

    def send(self, changes: Sequence[Change]) -> None:
        """Store those of these changes that the log lacks. Call `fetch` first.

        If this raises, calling it again does what was left.
        """
        if not self._unstored(changes):
            return
        length_before = None
        try:
            with self._store.changing() as work:
                if not self._read_log(work):
                    raise StorageError(f"{self._store} has just been replaced.", "Try again.")
                length_before = len(self._stored_line.log)
                self._append(work, self._unstored(changes))
        except BaseException:
            # If the commit went through after all, the next fetch will bring the changes back.
            if length_before is not None:
                self._stored_line.retract(length_before)
            raise

    def take_update(self) -> LogUpdate | None:
        """Return the part of the stored log that has not been returned before, if any."""
        log = self._stored_line.log
        if self._entries_returned == len(log):
            return None
        start = self._entries_returned or 0
        self._entries_returned = len(log)
        return LogUpdate(start, [entry.change for entry in log[start:]])

    def _append(self, work: UnitOfWork, changes: Sequence[Change]) -> None:
        """Add changes to the log, and store the crossings and starts that follow from them."""
        if not changes:
            return
        line = self._stored_line
        work.finish_log.append(changes, first_serial=len(line.log) + 1)
        entries = [line.apply(change) for change in changes]
        applied = [entry.change for entry in entries if entry.is_applied]
        work.finish_log.update_crossings(line.crossings_after(applied))
        if any(change.changes_a_start for change in applied):
            set_anew = {key for change in applied for key in change.starts_set_anew}
            work.timing.replace_guns(line.guns.values(), self._time_of_day, set_anew)

    def _unstored(self, changes: Iterable[Change]) -> list[Change]:
        """List, once each, the changes that are not in the stored log."""
        by_id = {change.id: change for change in changes if not self._stored_line.has(change)}
        return list(by_id.values())

    def _read_log(self, work: UnitOfWork) -> bool:
        """Read what is new in the log, and say whether it goes on from what was read before."""
        log = self._stored_line.log
        # The last known change is read again, to check that this is still the same log.
        changes = work.finish_log.changes_from(len(log))
        is_same_log = not log or (bool(changes) and changes[0].id == log[-1].change.id)
        if not is_same_log:
            changes = work.finish_log.changes_from(0)
            self._stored_line.retract(0)
            self._entries_returned = None
            self._times_replaced += 1
            self._on_replaced()
        elif log:
            del changes[0]
        for change in changes:
            self._stored_line.apply(change)
        return is_same_log
