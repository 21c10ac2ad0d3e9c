"""Keeping, approving and refusing the entries that runners make on their own phones."""

from datetime import datetime

from clubroom.common.domain.errors import ClubroomError
from clubroom.race.controller.entries.registration import enter_runner
from clubroom.race.controller.ports import RaceStore, UnitOfWork
from clubroom.race.controller.timing.attendance import record_check_in
from clubroom.race.model.entries.runner import Entry, Runner
from clubroom.race.model.phones.waiting_entry import MOST_ENTRIES_WAITING, WaitingEntry


class EntryApproval:
    """The use cases that decide on entries from phones (R1). Each is decided once, at any desk."""

    def __init__(self, store: RaceStore) -> None:
        self._store = store

    def waiting(self) -> list[WaitingEntry]:
        """List the entries that wait, oldest first."""
        with self._store.reading() as work:
            return work.phones.waiting_entries()

    def waiting_count(self) -> int:
        """Count the entries that wait, without loading any."""
        with self._store.reading() as work:
            return work.phones.waiting_entry_count()

    def approve(self, seen: WaitingEntry, entry: Entry | None = None) -> Runner:
        """Enter the runner, as they asked or with a corrected `entry`.

        One who asked on race day is within reach of the laptop, and so is checked in. That waits
        for someone else to have been, since the first check-in makes all the others absent.
        """
        with self._store.changing() as work:
            work.phones.remove(seen)
            runner = enter_runner(work, entry or seen.entry)
            asked_on_race_day = seen.received.date() == work.settings.race().date
            if asked_on_race_day and work.entries.is_anyone_checked_in():
                return record_check_in(work, runner.number, is_here=True)
            return runner

    def refuse(self, seen: WaitingEntry) -> None:
        """Remove an entry, with all its details."""
        with self._store.changing() as work:
            work.phones.remove(seen)


def keep_waiting(work: UnitOfWork, entry: Entry, received: datetime) -> None:
    """Keep an entry for approval, unless it breaks a rule or too many are waiting."""
    entry = work.settings.race().admit(entry)
    waiting = work.phones.waiting_entries()
    if any(each.entry == entry for each in waiting):  # The runner was not sure that it had gone.
        return
    if len(waiting) >= MOST_ENTRIES_WAITING:
        raise ClubroomError("Too many entries are waiting.", "Enter at the desk instead.")
    work.phones.save(WaitingEntry(entry, received))
