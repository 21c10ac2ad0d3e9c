"""Opening the finish line and the race clock on this computer."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING
from uuid import uuid4

from clubroom.common.domain.errors import PasswordError, StorageError, UnreachableError
from clubroom.race.controller.chips.ports import FollowedFile
from clubroom.race.controller.entries.roster import Roster
from clubroom.race.controller.ports import RaceStore
from clubroom.race.controller.timing.clock import RaceClock
from clubroom.race.controller.timing.desk_log import DeskIdentity, DeskLog
from clubroom.race.controller.timing.entry_cache import EntryCache
from clubroom.race.controller.timing.finish_line_session import FinishLineSession
from clubroom.race.controller.timing.log_synchroniser import LogSynchroniser
from clubroom.race.controller.timing.ports import Computer, LocalRaceFiles, StoredValue

if TYPE_CHECKING:
    from clubroom.race.model.phones.access import PhoneRegister


class RaceDay:
    """The owner of what a desk keeps on its own computer: its clock and its finish line (R10).

    Each is opened on first use. If the race has been open here before, that needs no database.
    """

    def __init__(
        self, store: RaceStore, roster: Roster, local_files: LocalRaceFiles, computer: Computer
    ) -> None:
        self._store = store
        self._roster = roster
        self._local_files = local_files
        self._computer = computer

    @property
    def was_open_here(self) -> bool:
        """Whether this computer has had a race open at this location."""
        return self._local_files.remembered() is not None

    @cached_property
    def race_id(self) -> str:
        """The race's id: from the database or, if that is out of reach, as last seen."""
        try:
            with self._store.reading() as work:
                race_id = work.settings.race_id()
        except (UnreachableError, PasswordError):
            remembered = self._local_files.remembered()
            if remembered is None:
                raise
            self._store.keep_to(remembered)
            return remembered
        self._local_files.remember(race_id)
        return race_id

    @cached_property
    def clock(self) -> RaceClock:
        return RaceClock(self._computer, self._local_files.clock_offsets(self.race_id))

    @cached_property
    def log(self) -> DeskLog:
        """This computer's end of the shared log. Opening it sends nothing yet."""
        return DeskLog(
            LogSynchroniser(self._store, self.clock.time_of_day, self._roster.note_file_replaced),
            self._local_files.log_files(self.race_id),
            partial(self._local_files.log_files_elsewhere, self.race_id),
            self.clock,
            DeskIdentity(self._computer.name, self._desk_id()),
        )

    @cached_property
    def line_session(self) -> FinishLineSession:
        """This desk's finish line. Opening it sends whatever the journal holds, if it can."""
        session = FinishLineSession(self._store, self.log, self._entry_cache, self.clock)
        session.catch_up()
        return session

    @property
    def live_page_file(self) -> StoredValue[str]:
        """The note of which web page this computer keeps up to date with the results."""
        return self._local_files.live_page_file(self.race_id)

    def followed_files(self) -> StoredValue[Sequence[FollowedFile]]:
        """Open the note of which chip readers' files this computer follows."""
        return self._local_files.followed_files(self.race_id)

    @cached_property
    def phone_register(self) -> "StoredValue[PhoneRegister]":
        """The file of the codes that this computer has given out, and the phones that use them."""
        if self.log.notebook.note.lineage is None:
            self.log.exchange()  # That finds out whether the race has been moved here.
        return self._local_files.phone_register(self.race_id)

    def time_of_day(self) -> datetime:
        """Tell the present time by the race clock."""
        return self.clock.time_of_day(self.clock.now())

    def send_journal(self) -> None:
        """Send whatever is waiting, and check the clock that it was recorded by."""
        log = self.log
        log.exchange()
        latest = log.own.latest
        if latest and not log.error and self.clock.has_recorded_unchecked(latest.moment):
            with suppress(StorageError):  # Whatever reads the race next will say so.
                log.check_clock(self._store)

    def prepare_for_outage(self) -> None:
        """Save on this computer what its finish line would need if the race's server were lost."""
        if self._store.is_server and self.line_session.trouble is None:
            self._entry_cache.refresh()

    @cached_property
    def _entry_cache(self) -> EntryCache:
        return EntryCache(self._store, self._roster, self._local_files.saved_entries(self.race_id))

    def _desk_id(self) -> str | None:
        file = self._local_files.desk_id(self.race_id)
        try:
            if file.read() is None:
                file.update(lambda known: known or uuid4().hex)
            return file.read()
        except StorageError:  # The computer's name must do.
            return None
