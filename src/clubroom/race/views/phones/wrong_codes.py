"""Limiting how often one address may try a wrong code."""

from collections import Counter
from collections.abc import Callable
from threading import Lock

MOST_WRONG_CODES_IN_A_MINUTE = 10
_MILLISECONDS_IN_A_MINUTE = 60_000


class WrongCodeCounter:
    """A count of each address's wrong codes in the present minute. `now` gives milliseconds.

    Only a wrong code is ever counted or turned away, so a stranger can't lock a volunteer out.
    """

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._lock = Lock()
        self._minute_began = now()
        self._counts: Counter[str] = Counter()

    def is_one_too_many(self, address: str) -> bool:
        """Count a wrong code, and say whether its address is over the limit."""
        with self._lock:
            if abs(self._now() - self._minute_began) >= _MILLISECONDS_IN_A_MINUTE:
                self._minute_began = self._now()
                self._counts.clear()
            self._counts[address] += 1
            return self._counts[address] > MOST_WRONG_CODES_IN_A_MINUTE
