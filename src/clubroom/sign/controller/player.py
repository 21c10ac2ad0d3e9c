"""Keeping the board supplied, for months on end."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from datetime import date
from itertools import count

from clubroom.common.domain.dates import date_in_words
from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.domain.text import counted
from clubroom.sign.controller.days import Days
from clubroom.sign.controller.ports import Board, BoardError, Clock, ShopStore, StoppedError
from clubroom.sign.controller.programme import Programme
from clubroom.sign.model.message import Message
from clubroom.sign.model.statement import Showings

_SECONDS_BETWEEN_TRIES = 1
_TRIES_AT_FIRST = 8


class Player:
    """Gives every one of today's messages an equal turn (S6), and counts each whole showing.

    With `days`, it also closes those that are past. Trouble brings a notice, and is outlasted.
    """

    def __init__(
        self,
        store: ShopStore,
        programme: Programme,
        board: Board,
        clock: Clock,
        notify: Callable[[str], None],
        days: Days | None = None,
    ) -> None:
        self._store = store
        self._board = board
        self._clock = clock
        self._notify = notify
        self._days = days if board.is_real else None
        self._programme = programme
        self._uncounted: Counter[tuple[Message, date]] = Counter()
        self._troubles: dict[str, str] = {}
        self._tries_left: int | None = None

    def run(self, cycles: int | None = None) -> None:
        """Until it is stopped. With `cycles`, a board that is not there at first is an error."""
        self._tries_left = _TRIES_AT_FIRST if cycles else None
        with closing(self._board), suppress(StoppedError), ExitStack() as at_the_end:
            at_the_end.callback(self._write_counts)
            self._programme.refresh(self._clock.today())  # Unreadable books are an error at first.
            self._close_past_days()
            for _ in range(cycles) if cycles else count():
                for message in self._cycle():
                    self._count(message)

    def _cycle(self) -> Iterator[Message]:
        """Looks afresh before each turn, so that no message outlives its booking or its day."""
        shown: Message | None = None
        while True:
            self._write_counts()
            self._clock.wait(0)
            self._catch_up()
            # Until an earlier day's showings are in the books, there's no telling what is paid for.
            is_unsure = any(day != self._programme.day for _, day in self._uncounted)
            message = None if is_unsure else self._programme.after(shown)
            if shown and not message:
                return
            if self._show(message.text if message else self._programme.settings.idle_text):
                if not message:
                    return
                yield (shown := message)

    def _catch_up(self) -> None:
        try:
            if self._programme.refresh(self._clock.today()) or "closing" in self._troubles:
                self._close_past_days()
                self._programme.refresh(self._programme.day)
            self._note("reading", None, "The books can be read again.")
        except StorageError as error:
            self._note("reading", error)

    def _close_past_days(self) -> None:
        if not self._days or self._uncounted:  # A day with showings still to count is not shut.
            return
        try:
            for each in self._days.catch_up():
                day = date_in_words(each.closing.day)
                self._notify(f"Marked {day} shut." if each.closing.is_shut else f"Closed {day}.")
                if each.unshown:
                    charged = counted(len(each.unshown), "message was", "messages were")
                    self._notify(f"{charged} charged for {day} without having been shown.")
            self._note("closing", None, "Days are being closed again.")
        except ClubroomError as error:
            self._note("closing", error)

    def _show(self, text: str) -> bool:
        try:
            self._board.show(text)
        except BoardError as error:
            if self._tries_left == 0:
                raise
            self._tries_left = self._tries_left and self._tries_left - 1
            self._note("board", f"{error} Trying again until it is back.")
            self._clock.wait(_SECONDS_BETWEEN_TRIES)
            return False
        self._tries_left = None
        self._note("board", None, "The board is back.")
        return True

    def _count(self, message: Message) -> None:
        if self._board.is_real:
            self._uncounted[message, self._programme.day] += 1

    def _write_counts(self) -> None:
        if not self._uncounted:
            return
        try:
            self._store.count_showings([Showings(*key, n) for key, n in self._uncounted.items()])
            self._uncounted.clear()
            self._note("counting", None, "Showings are being counted again.")
        except StorageError as error:
            self._note("counting", error)

    def _note(self, topic: str, trouble: object, relief: str = "") -> None:
        """Each trouble is told once, and so is its end."""
        before = self._troubles.pop(topic, None)
        if trouble:
            self._troubles[topic] = str(trouble)
        if self._troubles.get(topic) != before:
            self._notify(self._troubles.get(topic, relief))
