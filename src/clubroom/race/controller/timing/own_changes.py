"""The changes that were made at the finish line on this computer."""

from collections import deque
from collections.abc import Sequence
from threading import Lock

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.timing.ports import Journal
from clubroom.race.model.timing.marks import Change


class OwnChanges:
    """The list of this computer's changes, each written to the journal as it is added (R10).

    One thread may `add` while another calls `read_journal`. The list only ever grows.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._lock = Lock()
        self._changes: list[Change] = []
        self._ids: set[str] = set()
        self._count_read = 0
        self._unjournalled: deque[Change] = deque()
        self._write_warning: str | None = None
        self.read_journal()

    @property
    def all(self) -> Sequence[Change]:
        return self._changes

    @property
    def unjournalled(self) -> Sequence[Change]:
        """The changes that the journal has so far refused."""
        return self._unjournalled

    @property
    def warnings(self) -> list[str]:
        """What went wrong in writing or reading the journal."""
        if self._write_warning:
            return [self._write_warning, *self._journal.warnings]
        return self._journal.warnings

    @property
    def latest(self) -> Change | None:
        return self._changes[-1] if self._changes else None

    def has(self, change: Change) -> bool:
        return change.id in self._ids

    def add(self, *changes: Change) -> None:
        """Write changes to the journal, after any that it has refused before, and list them."""
        self._unjournalled.extend(changes)
        self.write_unjournalled()
        for change in changes:
            self._list(change)

    def write_unjournalled(self) -> None:
        """Offer the journal the changes that it lacks. A failure shows in `warnings`."""
        try:
            if self._unjournalled:
                self._journal.append(*self._unjournalled)
                self._unjournalled.clear()
            self._write_warning = None
        except StorageError as error:
            self._write_warning = str(error)

    def read_journal(self) -> None:
        """List the journal's changes, with any that another program has just written to it."""
        journalled = self._journal.read()
        for change in journalled[self._count_read :]:
            self._list(change)
        self._count_read = len(journalled)

    def _list(self, change: Change) -> None:
        with self._lock:
            if change.id not in self._ids:
                self._ids.add(change.id)
                self._changes.append(change)
