"""Keeping the database's log supplied with all that this computer knows of the finish line."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.text import counted
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.log_synchroniser import Fetched, LogSynchroniser, LogUpdate
from clubroom.race.controller.timing.own_changes import OwnChanges
from clubroom.race.controller.timing.place_notes import PlaceNotebook, read_note
from clubroom.race.controller.timing.ports import LogFiles
from clubroom.race.model.timing.finish_line import FinishLine
from clubroom.race.model.timing.lineage import OpenRace, PlaceRecord, sort_out
from clubroom.race.model.timing.marks import Change


class DeskIdentity(NamedTuple):
    """How a desk signs its changes: its computer's name, and an id if one could be kept."""

    name: str
    id: str | None


class DeskLog:
    """This computer's end of the finish line's shared log (R10).

    `exchange` sends whatever this computer has that belongs in the log, and fetches the rest. Any
    thread may call it. `files_elsewhere` opens what is kept of the race's other locations.
    """

    def __init__(
        self,
        synchroniser: LogSynchroniser,
        files: LogFiles,
        files_elsewhere: Callable[[], list[LogFiles]],
        clock: RaceClock,
        desk: DeskIdentity,
    ) -> None:
        self.desk = desk
        self.own = OwnChanges(files.journal)
        self.notebook = PlaceNotebook(files.note)
        self._synchroniser = synchroniser
        self._mirror = files.mirror
        self._files_elsewhere = files_elsewhere
        self._clock = clock
        self._lock = Lock()
        self._updates: deque[LogUpdate] = deque()
        self._error: ClubroomError | None = None
        self._news: str | None = None
        self._left_out: Sequence[Change] = ()
        # An exchange sends the backlog, and then this desk's changes from `_own_position` on.
        self._backlog: list[Change] = []
        self._own_position = 0
        self._sorted_out_for: object = None

    @property
    def error(self) -> ClubroomError | None:
        """Why the latest exchange failed, if it did."""
        return self._error

    @property
    def news(self) -> str | None:
        """A sentence about changes that the database had lost, or that came from elsewhere."""
        return self._news

    @property
    def left_out(self) -> list[Change]:
        """The changes that may be another race's, and that the operator has yet to decide on."""
        dismissed = self.notebook.note.dismissed
        return [change for change in self._left_out if change.id not in dismissed]

    @property
    def unsent_count(self) -> int:
        """How many changes are waiting for an exchange that succeeds."""
        waiting = (*self._backlog, *self.own.all[self._own_position :])
        return sum(not self._synchroniser.stored_line.has(change) for change in waiting)

    def is_own(self, change: Change) -> bool:
        """Whether a change was made on this computer, here or at the race's earlier location."""
        has_this_desks_id = self.desk.id is not None and change.desk_id == self.desk.id
        return has_this_desks_id or self.own.has(change)

    def belongs(self, change: Change) -> bool:
        """Whether a change is to be shown and sent, as far as the latest sorting out could tell."""
        return change.id not in self.notebook.note.kept_back

    def last_seen(self) -> list[Change]:
        """List the stored log as this computer remembers it, for when it can't be fetched."""
        with self._lock:
            return list(filter(self.belongs, self._mirror.read()))

    @contextmanager
    def stored_line(self) -> Iterator[FinishLine]:
        """Lend the finish line as stored, which no exchange will change until the block ends."""
        with self._lock:
            yield self._synchroniser.stored_line

    def take_updates(self) -> Iterator[LogUpdate]:
        """Hand over, once each, the pieces of the log that exchanges have brought."""
        while self._updates:
            yield self._updates.popleft()

    def exchange(self) -> None:
        """Send what the log lacks, and fetch what is new in it. A failure shows in `error`."""
        with self._lock:
            try:
                self._exchange()
                self._error = None
            except ClubroomError as error:
                self._error = error

    def check_clock(self, store: RaceStore) -> None:
        """Have the race clock agree with the database's, in the light of the log as it now is."""
        latest = self.own.latest
        with self._lock:
            start = self._synchroniser.stored_line.first_start
            self._clock.agree_with(store, start, latest.moment if latest else None)

    def _exchange(self) -> None:
        self.own.read_journal()
        self.notebook.read_dismissals()
        own_count = len(self.own.all)  # Another thread may add more meanwhile.
        fetched = self._synchroniser.fetch()
        log_identity = (fetched.race.lineage, self._synchroniser.times_replaced)
        if log_identity != self._sorted_out_for:
            self._sort_out(fetched.race, self.own.all[:own_count])
            self._own_position = own_count
            self._sorted_out_for = log_identity
        self._remember(fetched)
        try:
            self._synchroniser.send([*self._backlog, *self.own.all[self._own_position : own_count]])
            self._backlog = []
            self._own_position = own_count
        finally:  # Other desks' changes are worth showing even if this desk's can't be stored.
            if update := self._synchroniser.take_update():
                self._updates.append(update)
                self._mirror.add_missing(update.changes)

    def _sort_out(self, race: OpenRace, own_changes: Sequence[Change]) -> None:
        """Decide afresh which of all the changes on this computer this database should have."""
        records = []
        for files in self._files_elsewhere():
            note = read_note(files.note)
            records.append(
                PlaceRecord(
                    note.lineage, is_here=False, seen=files.mirror.read(), made=files.journal.read()
                )
            )
            if race.lineage.descends_from(note.lineage):
                self.notebook.dismiss(note.dismissed)
        # In the order in which the race was at each place, since a mend must follow what it mends.
        records.sort(key=lambda record: record.lineage.generation if record.lineage else 0)
        seen_here = self._mirror.read()
        records.append(PlaceRecord(race.lineage, is_here=True, seen=seen_here, made=own_changes))

        dismissed = self.notebook.note.dismissed
        self._backlog, self._left_out = sort_out(records, race, dismissed, self._clock.now())
        kept_back = {
            change.id for change in (*seen_here, *own_changes) if not race.line.has(change)
        }
        kept_back.difference_update(change.id for change in self._backlog)
        self.notebook.amend(lambda note: note._replace(kept_back=frozenset(kept_back)))

        merely_unsent = {change.id for change in own_changes} - {change.id for change in seen_here}
        if recovered := [change for change in self._backlog if change.id not in merely_unsent]:
            self._news = (
                f"This race lacked {counted(len(recovered), 'change')} at the finish line that "
                "this computer had kept, and is given them. If they were a rehearsal's or another "
                "year's, clear the finish line."
            )

    def _remember(self, fetched: Fetched) -> None:
        self.notebook.amend(
            lambda note: note._replace(
                lineage=fetched.race.lineage,
                race_date=fetched.race.date,
                highest_number=fetched.highest_number,
            )
        )
