"""The turn that pages are to show, and the rules for believing that one of them has."""

from collections.abc import Callable
from threading import Lock
from typing import NamedTuple

from clubroom.sign.model.display.look import Colour

_SECONDS_OF_SILENCE = 3
# Any more pages show the turn too, but are not remembered, and so not believed.
_MOST_PAGES = 100


class Turn(NamedTuple):
    """One showing of one text, which is to take `seconds`. No other ever has its `id`."""

    id: str
    text: str
    colour: Colour
    stands_still: bool
    seconds: float


class TurnTracker:
    """The turn that is on offer, and what the pages have reported of it (S6).

    It is finished once any page reports its end, having had it for its whole time. The runner's
    thread and the server's may all use this at once. `now` gives a steady time in seconds.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._lock = Lock()
        self._turn: Turn | None = None
        self._offered_at = self._heard_at = now()
        self._given_at: dict[str, float] = {}  # By each page's id.
        self._is_finished = False

    @property
    def is_finished(self) -> bool:
        return self._is_finished

    @property
    def is_watched(self) -> bool:
        """Whether a page has been heard lately, or there has not yet been time for one to be."""
        return self._now() - self._heard_at <= _SECONDS_OF_SILENCE

    @property
    def seconds_on_offer(self) -> float:
        return self._now() - self._offered_at

    def offer(self, turn: Turn) -> None:
        """Give this turn to every page that reports from now on."""
        with self._lock:
            self._turn = turn
            self._offered_at = self._heard_at = self._now()
            self._given_at = {}
            self._is_finished = False

    def withdraw(self) -> None:
        """Have the pages show nothing."""
        with self._lock:
            self._turn = None

    def report(self, page_id: str, finished_id: str) -> Turn | None:
        """Hear from a page that is in view, with the id of any turn that it has finished.

        Return the turn that it is to show.
        """
        with self._lock:
            now = self._heard_at = self._now()
            if self._turn is None:
                return None
            if len(self._given_at) < _MOST_PAGES:
                self._given_at.setdefault(page_id, now)
            seconds_had = now - self._given_at.get(page_id, now)
            if finished_id == self._turn.id and seconds_had >= self._turn.seconds:
                self._is_finished = True
            return self._turn
