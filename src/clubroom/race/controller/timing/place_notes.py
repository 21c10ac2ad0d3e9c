"""This computer's note about the race at the location that is open."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Lock

from clubroom.common.domain.errors import StorageError
from clubroom.race.controller.timing.ports import PlaceNote, StoredValue


def read_note(file: StoredValue[PlaceNote]) -> PlaceNote:
    """Read a note. Without one the operator is only asked again, so damage is no error."""
    with suppress(StorageError):
        return file.read() or PlaceNote()
    return PlaceNote()


class PlaceNotebook:
    """The keeper of one `PlaceNote`, which holds it in memory too, in case the disk fails."""

    def __init__(self, file: StoredValue[PlaceNote]) -> None:
        self._file = file
        self._lock = Lock()
        self._note = read_note(file)

    @property
    def note(self) -> PlaceNote:
        return self._note

    def amend(self, change: Callable[[PlaceNote], PlaceNote]) -> None:
        """Change the note, and write it if that makes any difference."""
        with self._lock:
            amended = change(self._note)
            if amended != self._note:
                self._note = amended
                with suppress(StorageError):
                    self._file.update(lambda stored: change(stored or amended))

    def dismiss(self, keys: Iterable[str]) -> None:
        """Note that the operator is done with these changes or warnings."""
        dismissed = frozenset(keys)
        self.amend(lambda note: note._replace(dismissed=note.dismissed | dismissed))

    def read_dismissals(self) -> None:
        """Take in whatever another program on this computer has dismissed."""
        dismissed = read_note(self._file).dismissed
        with self._lock:
            self._note = self._note._replace(dismissed=self._note.dismissed | dismissed)
