"""The user's request to cancel long work, and the rule for when that request is honoured.

Cancel is pressed in a window, but the work may be waiting far below, for a database's lock. So that
no use case in between need pass it on, the request is kept in a context variable, of which each
thread has its own. `qt.background` sets it for the work's thread, `db` reads it, and so does
any long loop over `cancellable`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from clubroom.common.domain.errors import ClubroomError
from clubroom.common.domain.progress import Item


class CancelledError(ClubroomError):
    """The end of work that the user cancelled before it had committed anything."""

    def __init__(self) -> None:
        super().__init__("Cancelled.", "Nothing was changed.")


class Cancellation:
    """The means by which one thread asks another's piece of work to stop.

    A request is honoured only until the work first commits to a database. From then on the work
    runs to its end, since stopping would leave half of it done.
    """

    def __init__(self) -> None:
        self._is_requested = False
        self._has_committed = False

    @property
    def should_stop(self) -> bool:
        """Whether the work has been asked to stop, and still may."""
        return self._is_requested and not self._has_committed

    def request(self) -> None:
        """Ask the work to stop. Any thread may call this."""
        self._is_requested = True

    def note_commit(self) -> None:
        """Record that the work has changed something for good, and so can't be cancelled."""
        self._has_committed = True

    def raise_if_cancelled(self) -> None:
        """Raise CancelledError if the work should stop."""
        if self.should_stop:
            raise CancelledError

    @contextmanager
    def made_current(self) -> Iterator[None]:
        """Make this the cancellation of whatever this thread does within the block."""
        token = _CURRENT.set(self)
        try:
            yield
        finally:
            _CURRENT.reset(token)


_CURRENT: ContextVar[Cancellation] = ContextVar("cancellation")


def current_cancellation() -> Cancellation:
    """Return the cancellation of this thread's work, or else one that nobody can request."""
    return _CURRENT.get(None) or Cancellation()


def cancellable(items: Iterable[Item]) -> Iterator[Item]:
    """Give a long loop its items, but raise CancelledError once the work should stop."""
    cancellation = current_cancellation()
    for item in items:
        cancellation.raise_if_cancelled()
        yield item
